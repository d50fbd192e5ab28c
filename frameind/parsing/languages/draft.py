"""A parse as a language's own rules see it, and the repairs that several languages share."""

from __future__ import annotations

from collections.abc import Container, Mapping
from typing import Protocol


class Draft(Protocol):
    """A ``Tree`` that has UD's names but is not yet final. A rule may change any item, by word index."""

    form: list[str]
    lemma: list[str]
    pos: list[str]
    feats: list[str]
    head: list[int | None]
    label: list[str]
    children: list[list[int]]
    markers: dict[int, str]
    """A phrase's marker, where it is not simply the preposition or subordinator below it."""


def find_below(tree: Draft, word: int, *labels: str) -> list[int]:
    """The word's dependents with these labels, named with or without a subtype."""
    return [
        c for c in tree.children[word] if tree.label[c] in labels or tree.label[c].split(":")[0] in labels
    ]


def attach(tree: Draft, word: int, head: int | None, label: str) -> None:
    if (old := tree.head[word]) is not None:
        tree.children[old].remove(word)
    if head is not None:
        tree.children[head] = sorted([*tree.children[head], word])
    tree.head[word], tree.label[word] = head, label


def add_feature(tree: Draft, word: int, feature: str) -> None:
    if feature.split("=")[0] not in tree.feats[word]:
        tree.feats[word] = f"{tree.feats[word]}|{feature}".lstrip("|")


def make_auxiliary(tree: Draft, auxiliary: int, verb: int, label: str = "aux") -> None:
    """The verb takes the place and the dependents of the word that headed it."""
    attach(tree, verb, tree.head[auxiliary], tree.label[auxiliary])
    for child in list(tree.children[auxiliary]):
        attach(tree, child, verb, tree.label[child])
    attach(tree, auxiliary, verb, label)
    tree.pos[auxiliary] = "AUX"


def expand_contractions(tree: Draft, prepositions: Mapping[str, str]) -> None:
    """A preposition that has merged with its article marks the same slot as the plain one."""
    for word, form in enumerate(tree.form):
        if form in prepositions and tree.label[word].startswith(("case", "fixed")):
            tree.form[word] = prepositions[form]


def drop_reflexives(tree: Draft, always: Container[str]) -> None:
    """Parsers can't tell "washes himself" from "complains", so no reflexive pronoun is an argument."""
    for word, label in enumerate(tree.label):
        reflexive = tree.form[word] in always or "Reflex=Yes" in tree.feats[word]
        if label == "expl:pv" or (
            reflexive and label in ("obj", "iobj", "obl:arg") and not tree.children[word]
        ):
            tree.label[word] = "dep"


def mark_pronominal_adverbs(tree: Draft, prepositions: Mapping[str, str]) -> None:
    """German "darauf" and Dutch "erop" fill the slot of their preposition."""
    for word, form in enumerate(tree.form):
        if form in prepositions and tree.label[word].startswith(("advmod", "obl")):
            tree.label[word], tree.markers[word] = "obl", prepositions[form]


def mark_tenses(tree: Draft, future_auxiliaries: Container[str]) -> None:
    """Taggers of German and Dutch give no tense to a past participle, nor to an infinitive in the future."""
    for word, features in enumerate(tree.feats):
        if "VerbForm=Part" in features and not tree.form[word].endswith(("end", "ende")):
            add_feature(tree, word, "Tense=Past")
        for auxiliary in find_below(tree, word, "aux"):
            future = tree.label[auxiliary] == "aux" and "VerbForm=Fin" in tree.feats[auxiliary]
            if future and tree.lemma[auxiliary] in future_auxiliaries:
                add_feature(tree, word, "Tense=Fut")
