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
    relation: list[str]
    children: list[list[int]]
    markers: dict[int, str]

    def attach(self, word: int, head: int | None, label: str) -> None: ...

    def below(self, word: int, *relations: str) -> list[int]: ...

    def marker(self, word: int) -> str: ...


def relabel(tree: Draft, word: int, label: str) -> None:
    tree.attach(word, tree.head[word], label)


def add_feature(tree: Draft, word: int, feature: str) -> None:
    if feature.split("=")[0] not in tree.feats[word]:
        tree.feats[word] = f"{tree.feats[word]}|{feature}".lstrip("|")


def make_auxiliary(tree: Draft, auxiliary: int, verb: int, label: str = "aux") -> None:
    """The verb takes the place and the dependents of the word that headed it."""
    tree.attach(verb, tree.head[auxiliary], tree.label[auxiliary])
    for child in list(tree.children[auxiliary]):
        tree.attach(child, verb, tree.label[child])
    tree.attach(auxiliary, verb, label)
    tree.pos[auxiliary] = "AUX"


def demote_verbs(tree: Draft, modals: Container[str], copulas: Container[str]) -> None:
    """A modal above an infinitive is no event, and nor is a copula, although the tagger calls them verbs."""
    for word, lemma in enumerate(tree.lemma):
        if tree.pos[word] not in ("VERB", "AUX"):
            continue
        if lemma in copulas:
            tree.pos[word] = "AUX"
        elif lemma in modals:
            verbs = [verb for verb in tree.below(word, "xcomp") if "VerbForm=Inf" in tree.feats[verb]]
            if verbs:
                make_auxiliary(tree, word, verbs[0])


def expand_contractions(tree: Draft, prepositions: Mapping[str, str]) -> None:
    """A preposition that has merged with its article marks the same slot as the plain one."""
    for word, form in enumerate(tree.form):
        if form in prepositions and tree.relation[word] in ("case", "fixed"):
            tree.form[word] = prepositions[form]


def drop_reflexives(tree: Draft, always: Container[str]) -> None:
    """Parsers can't tell "washes himself" from "complains", so no bare reflexive pronoun is an argument."""
    for word, label in enumerate(tree.label):
        reflexive = tree.form[word] in always or "Reflex=Yes" in tree.feats[word]
        bare = label in ("obj", "iobj", "obl:arg") and not tree.children[word]
        if label == "expl:pv" or (reflexive and bare):
            relabel(tree, word, "dep")


def mark_pronominal_adverbs(tree: Draft, prepositions: Mapping[str, str]) -> None:
    """German "darauf" and Dutch "erop" fill the slot of their preposition."""
    for word, form in enumerate(tree.form):
        if form in prepositions and tree.relation[word] in ("advmod", "obl"):
            relabel(tree, word, "obl")
            tree.markers[word] = prepositions[form]


def mark_tenses(tree: Draft, future_auxiliary: str) -> None:
    """Taggers of German and Dutch give no tense to a past participle, nor to an infinitive in the future."""
    for word, features in enumerate(tree.feats):
        if "VerbForm=Part" in features and not tree.form[word].endswith(("ende", "enden")):
            present = tree.form[word].endswith("end") and "ge" not in tree.form[word]
            add_feature(tree, word, "Tense=Pres" if present else "Tense=Past")
        for auxiliary in tree.below(word, "aux"):
            finite = tree.label[auxiliary] == "aux" and "VerbForm=Fin" in tree.feats[auxiliary]
            if finite and tree.lemma[auxiliary] == future_auxiliary:
                tree.feats[auxiliary] = tree.feats[auxiliary].replace("Tense=Pres", "Tense=Fut")
