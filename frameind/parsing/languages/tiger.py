"""The TIGER scheme of spaCy's German pipelines, in the names that ``Tree`` knows."""

from __future__ import annotations

from collections.abc import Sequence

from frameind.corpus import Token
from frameind.formats.tokens import features_of

_RELATIONS = {
    "ag": "nmod:poss",
    "cd": "cc",
    "cj": "conj",
    "cp": "mark",
    "da": "iobj",
    "ep": "expl",
    "mnr": "prep",
    "ng": "advmod:neg",
    "oa": "obj",
    "og": "obj",
    "op": "prep",
    "pd": "xcomp",
    "pm": "mark",
    "rc": "acl:relcl",
    "sb": "nsubj",
    "sbp": "agent",
    "svp": "compound:prt",
}
_MODIFIERS = {"ADP": "prep", "ADV": "advmod", "ADJ": "advmod", "VERB": "advcl", "AUX": "advcl"}
_ATTRIBUTES = {"DET": "det", "ADJ": "amod", "VERB": "amod", "NUM": "nummod"}
_OWN_NAMES = frozenset({"sb", "oa", "nk", "mo", "oc", "svp"})


def is_tiger(tokens: Sequence[Token]) -> bool:
    return any(token.relation in _OWN_NAMES for token in tokens)


def converted(tokens: Sequence[Token]) -> tuple[list[int | None], list[str]]:
    """Each word's head and relation. A verb takes the place of its auxiliaries."""
    heads = [token.head for token in tokens]
    labels = [_label(token, tokens) for token in tokens]
    for word, token in enumerate(tokens):
        if token.relation == "cj" and token.head is not None and tokens[token.head].relation == "cd":
            heads[word], heads[token.head] = tokens[token.head].head, word
    clauses = {token.head for token in tokens if token.relation in ("sb", "ep", "cp")}
    for word, token in enumerate(tokens):
        while labels[word] == "oc" and (head := heads[word]) is not None and tokens[head].pos == "AUX":
            if labels[head].startswith("aux") or ("VerbForm=Fin" in features_of(token) and word in clauses):
                break
            passive = tokens[head].lemma == "werden" and "VerbForm=Part" in features_of(token)
            heads = [word if other == head else other for other in heads]
            heads[word], labels[word] = heads[head], labels[head]
            heads[head], labels[head] = word, "aux:pass" if passive else "aux"
    with_subject = {head for head, label in zip(heads, labels, strict=True) if label == "nsubj"}
    for word, label in enumerate(labels):
        if label == "oc":
            labels[word] = "ccomp" if word in with_subject else "xcomp"
    return heads, labels


def _label(token: Token, tokens: Sequence[Token]) -> str:
    if token.relation == "mo":
        return _MODIFIERS.get(token.pos, "obl")
    if token.relation == "nk" and token.head is not None and tokens[token.head].pos == "ADP":
        return "pobj"
    if token.relation == "nk":
        return _ATTRIBUTES.get(token.pos, "nmod")
    return _RELATIONS.get(token.relation, token.relation.lower())
