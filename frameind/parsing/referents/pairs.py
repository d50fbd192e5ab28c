"""Each pronoun's candidates, and what the scorer is told about each pair."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from frameind.parsing.referents.mentions import ROLES, Kind, Mentions
from frameind.parsing.tree import Tree

BEFORE, AFTER = 48, 6
"""How many mentions around a pronoun are its candidates. Those after it must be in its sentence."""
CUES, VALUES = 23, 12
"""A pair has so many cues, each of which is a number below ``VALUES``."""
PRONOUNS_AT_ONCE = 500
UNKNOWN, NEVER, SOMETIMES, MOSTLY = range(4)
_CLAUSES = ("root", "advcl", "acl", "ccomp", "conj", "parataxis", "csubj")


class Pairs(NamedTuple):
    """Pronouns and candidates are numbers of mentions."""

    pronouns: np.ndarray
    candidates: np.ndarray
    """(pronouns, ``BEFORE`` + ``AFTER``)."""
    is_allowed: np.ndarray
    """Like ``candidates``."""
    cues: np.ndarray
    """(allowed pairs, ``CUES``)."""


def list_pairs(mentions: Mentions, people: Mapping[str, int]) -> Iterator[Pairs]:
    """``people`` says how surely a noun means a person, as ``SOMETIMES`` or ``MOSTLY``."""
    human = np.array([max((people.get(n, NEVER) for n in m.nouns), default=UNKNOWN) for m in mentions.found])
    facts = np.array(list(_describe(mentions)), np.int32).reshape(-1, 14).T
    (
        sentence,
        kind,
        plural,
        role,
        key,
        repeats,
        quoted,
        reflexive,
        governor,
        clause,
        depth,
        opens,
        start,
        end,
    ) = facts
    subjects, names = np.cumsum(role == 0), np.cumsum(kind == Kind.NAME)
    own_kind = np.cumsum(kind[:, None] == np.arange(Kind.NAME), axis=0)
    topic = key[np.argmax((role == 0) & (kind >= Kind.NAME))] if len(key) else 0
    is_noun, is_one = kind >= Kind.NAME, plural == 0
    of_nouns = np.stack([is_one, is_one, is_one & (human < MOSTLY), ~is_one | (human < MOSTLY)])
    agrees = np.where(is_noun, of_nouns, kind == np.arange(Kind.NAME)[:, None])
    every = np.flatnonzero(kind < Kind.NAME)
    for done in range(0, len(every), PRONOUNS_AT_ONCE):
        pronouns = every[done : done + PRONOUNS_AT_ONCE]
        window = pronouns[:, None] + np.r_[-BEFORE:0, 1 : AFTER + 1]
        candidates, own = window.clip(0, len(kind) - 1), pronouns[:, None]
        is_placed = (candidates < own) | (is_noun[candidates] & (sentence[candidates] == sentence[own]))
        is_allowed = (window == candidates) & is_placed & agrees[kind[own], candidates]
        p, c = np.broadcast_to(own, window.shape)[is_allowed], candidates[is_allowed]
        is_near = sentence[p] == sentence[c]
        cues = (
            *(kind[p], role[p], reflexive[p], opens[p], depth[p]),
            *(kind[c], role[c], plural[c], opens[c], depth[c]),
            _grade(sentence[p] - sentence[c]),
            np.where(c > p, VALUES - 1, _grade(p - c)),
            _grade(subjects[p] - subjects[c]),
            _grade(names[p] - names[c]),
            _grade(own_kind[p, kind[p]] - own_kind[c, kind[p]]),
            _grade(repeats[c]),
            key[c] == topic,
            2 * quoted[p] + quoted[c],
            is_near * (1 + (governor[p] == governor[c])),
            is_near * (1 + (clause[p] == clause[c])),
            is_near * (1 + ((start[c] <= start[p]) & (end[p] <= end[c]))),
            role[p] == role[c],
            human[c] + 4 * np.maximum(kind[p] - Kind.SHE, 0),
        )
        yield Pairs(pronouns, candidates, is_allowed, np.stack(cues, axis=1).astype(np.int8))


def _describe(mentions: Mentions) -> Iterator[tuple[int, ...]]:
    """The columns that ``list_pairs`` names. ``start`` and ``end`` are those of its governor's phrase."""
    keys, repeats, last = dict[str, int](), Counter[str](), -1
    quoted, extents = list(_mark_quoted(mentions.trees)), list(map(_find_extents, mentions.trees))
    for number, word, _, _, kind, key, is_plural, top, *_ in mentions.found:
        tree = mentions.trees[number]
        relation = tree.label[top] if tree.label[top] in ROLES else tree.relation[top]
        relation = "conj" if is_plural and tree.relation[word] == "conj" else relation
        above = list(tree.above(top)) or [top]
        clauses = [w for w in above if tree.relation[w] in _CLAUSES] or above[-1:]
        yield (
            *(number, kind, is_plural, ROLES.index(relation) if relation in ROLES else len(ROLES)),
            *(keys.setdefault(key, len(keys)), repeats[key] if key else 0, quoted[number][word]),
            *(tree.form[word].endswith(("self", "selves")), above[0], clauses[0], min(len(clauses), 4)),
            *(number > last, *extents[number][above[0]]),
        )
        repeats[key] += 1
        last = number


def _find_extents(tree: Tree) -> list[tuple[int, int]]:
    extents = [(word, word) for word in range(len(tree.head))]
    for word in reversed(tree.top_down):
        if (head := tree.head[word]) is not None:
            extents[head] = min(extents[head][0], extents[word][0]), max(extents[head][1], extents[word][1])
    return extents


def _mark_quoted(trees: Sequence[Tree]) -> Iterator[list[bool]]:
    """For each word of each sentence, whether it stands within double quotation marks."""
    is_open = False
    for tree in trees:
        marks = []
        for form, token in zip(tree.form, tree.tokens, strict=True):
            if form in ('"', "“", "”"):
                is_open = form == "“" or (
                    form == '"' and tree.sentence.text[token.end : token.end + 1].isalnum()
                )
            marks.append(is_open)
        yield marks


def _grade(counts: np.ndarray) -> np.ndarray:
    return np.searchsorted([1, 2, 3, 4, 6, 9, 14, 22, 34], counts, "right")
