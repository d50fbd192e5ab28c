"""Whom a pronoun cannot stand for, by the shape of its sentence."""

from __future__ import annotations

from collections import defaultdict

from frameind.parsing.referents.mentions import Kind, Mentions
from frameind.parsing.tree import Tree

_COMPLEMENTS = ("obj", "iobj", "obl", "ccomp", "xcomp", "nsubj", "nmod")


def find_rivals(mentions: Mentions) -> dict[int, list[int]]:
    """For a pronoun's number, those of the mentions that are someone else.

    Tom is a rival in "Tom hit him", "he hit Tom" and "he said that Tom fell", but not in "Tom hit himself".
    """
    subjects, rivals = dict[tuple[int, int | None], int](), defaultdict[int, list[int]](list)
    for number, mention in enumerate(mentions.found):
        tree, word = mentions.trees[mention.sentence], mention.top
        if mention.kind is Kind.NAME:
            while tree.relation[word] in _COMPLEMENTS and (head := tree.head[word]) is not None:
                if (subject := subjects.get((mention.sentence, word := head))) is not None:
                    rivals[subject].append(number)
        elif tree.relation[word] in ("obj", "iobj") and not tree.form[word].endswith(("self", "selves")):
            verb = tree.head[word]
            while verb is not None and _shares_subject(tree, verb):
                verb = tree.head[verb]
            if (subject := subjects.get((mention.sentence, verb))) is not None:
                rivals[number].append(subject)
        if tree.relation[mention.top] == "nsubj":
            subjects[mention.sentence, tree.head[mention.top]] = number
    return rivals


def _shares_subject(tree: Tree, verb: int) -> bool:
    """With the verb above it, as in "came and hit him" or "tried to hit him"."""
    if (head := tree.head[verb]) is None or tree.below(verb, "nsubj"):
        return False
    relation = tree.relation[verb]
    return relation == "conj" or (relation == "xcomp" and not tree.below(head, "obj", "iobj"))
