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
CUES, VALUES = 29, 12
"""A pair has so many cues, each of which is a number below ``VALUES``."""
PRONOUNS_AT_ONCE = 500
UNKNOWN, NEVER, SOMETIMES, MOSTLY = range(4)
_CLAUSES = {"root": 0, "advcl": 1, "acl": 2, "ccomp": 3, "conj": 4, "parataxis": 5, "csubj": 6}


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
    if not any(mention.kind < Kind.NAME for mention in mentions.found):
        return
    facts = _Facts._make(np.array(list(_describe(mentions, people)), np.int32).T)
    kind, is_one, is_thing = facts.kind, facts.plural == 0, facts.human < MOSTLY
    of_nouns = np.stack([is_one, is_one, is_one & is_thing, ~is_one | is_thing])
    agrees = np.where(kind >= Kind.NAME, of_nouns, kind == np.arange(Kind.NAME)[:, None])
    every, describe = np.flatnonzero(kind < Kind.NAME), _Cues(facts)
    for done in range(0, len(every), PRONOUNS_AT_ONCE):
        pronouns = every[done : done + PRONOUNS_AT_ONCE]
        window = pronouns[:, None] + np.r_[-BEFORE:0, 1 : AFTER + 1]
        candidates, own = window.clip(0, len(kind) - 1), pronouns[:, None]
        is_near, word = facts.sentence[candidates] == facts.sentence[own], facts.first[own]
        is_placed = (candidates < own) | (is_near & (kind[candidates] >= Kind.NAME))
        is_around = is_near & (facts.first[candidates] <= word) & (word <= facts.last[candidates])
        is_allowed = (window == candidates) & is_placed & ~is_around & agrees[kind[own], candidates]
        cues = describe(np.broadcast_to(own, window.shape)[is_allowed], candidates[is_allowed])
        yield Pairs(pronouns, candidates, is_allowed, np.stack(cues, axis=1).astype(np.int8))


class _Facts(NamedTuple):
    """Each has a number for each mention. Words are numbered within their sentence."""

    sentence: np.ndarray
    first: np.ndarray
    last: np.ndarray
    kind: np.ndarray
    plural: np.ndarray
    role: np.ndarray
    """Its place in ``ROLES``, so 0 for a subject."""
    human: np.ndarray
    key: np.ndarray
    repeats: np.ndarray
    """Earlier mentions with its key."""
    quoted: np.ndarray
    reflexive: np.ndarray
    governor: np.ndarray
    clause: np.ndarray
    outer_clause: np.ndarray
    clause_kind: np.ndarray
    depth: np.ndarray
    opens: np.ndarray
    """Whether it is its sentence's first."""
    start: np.ndarray
    end: np.ndarray
    """Of its governor's phrase."""


class _Cues:
    """Holds the counts over a whole document that its pairs' cues need."""

    def __init__(self, facts: _Facts) -> None:
        self._facts, kind, key = facts, facts.kind, facts.key
        is_subject, is_noun = facts.role == 0, kind >= Kind.NAME
        self._passed = np.cumsum([is_subject, kind == Kind.NAME, facts.human == MOSTLY], axis=1)
        self._pronouns = np.cumsum(kind[:, None] == np.arange(Kind.NAME), axis=0)
        self._topic = key[np.argmax(is_subject & is_noun)]
        self._as_subject = np.bincount(key, is_subject & is_noun)
        # A pronoun mostly stands for the subject before it, which hints at that subject's gender.
        subject = np.maximum.accumulate(np.where(is_subject, np.arange(len(kind)), 0))
        before = np.r_[0, subject[:-1]]
        follows = ~is_noun & is_noun[before]
        self._followers = np.zeros((key.max() + 1, Kind.NAME))
        np.add.at(self._followers, (key[before[follows]], kind[follows]), 1)

    def __call__(self, p: np.ndarray, c: np.ndarray) -> tuple[np.ndarray, ...]:
        """``CUES`` numbers for each pair of a pronoun ``p`` and a candidate ``c``."""
        f = self._facts
        is_near, followers = f.sentence[p] == f.sentence[c], self._followers[f.key[c], f.kind[p]]
        others = self._followers.sum(axis=1)[f.key[c]] - followers
        return (
            *(f.kind[p], f.role[p], f.reflexive[p], f.opens[p], f.depth[p]),
            *(f.kind[c], f.role[c], f.plural[c], f.opens[c], f.depth[c]),
            _grade(f.sentence[p] - f.sentence[c]),
            np.where(c > p, VALUES - 1, _grade(p - c)),
            *_grade(self._passed[:, p] - self._passed[:, c]),
            _grade(self._pronouns[p, f.kind[p]] - self._pronouns[c, f.kind[p]]),
            *_grade(np.stack([f.repeats[c], self._as_subject[f.key[c]], followers, others])),
            f.key[c] == self._topic,
            2 * f.quoted[p] + f.quoted[c],
            is_near * (1 + (f.governor[p] == f.governor[c])),
            is_near * (1 + (f.clause[p] == f.clause[c])),
            is_near * (f.outer_clause[p] == f.clause[c]) * (1 + f.clause_kind[p]),
            is_near * (f.outer_clause[c] == f.clause[p]) * (1 + f.clause_kind[c]),
            is_near * (1 + ((f.start[c] <= f.start[p]) & (f.end[p] <= f.end[c]))),
            f.role[p] == f.role[c],
            f.human[c] + 4 * np.maximum(f.kind[p] - Kind.SHE, 0),
        )


def _describe(mentions: Mentions, people: Mapping[str, int]) -> Iterator[tuple[int, ...]]:
    """Each mention's ``_Facts``."""
    keys, repeats, humans, previous = dict[str, int](), Counter[str](), dict[str, int](), -1
    quoted, extents = list(_mark_quoted(mentions.trees)), list(map(_find_extents, mentions.trees))
    for number, word, first, last, kind, key, is_plural, top, nouns, _ in mentions.found:
        tree = mentions.trees[number]
        relation = tree.label[top] if tree.label[top] in ROLES else tree.relation[top]
        relation = "conj" if is_plural and tree.relation[word] == "conj" else relation
        above = list(tree.above(top)) or [top]
        clauses = [w for w in above if tree.relation[w] in _CLAUSES] or above[-1:]
        human = max((people.get(noun, NEVER) for noun in nouns), default=UNKNOWN)
        if kind is Kind.NAME:  # What it was said to be still holds.
            human = humans[key] = max(human, humans.get(key, UNKNOWN))
        yield (
            *(number, first, last, kind, is_plural),
            *(ROLES.index(relation) if relation in ROLES else len(ROLES), human),
            *(keys.setdefault(key, len(keys)), repeats[key] if key else 0, quoted[number][word]),
            *(tree.form[word].endswith(("self", "selves")), above[0], *[*clauses, -1][:2]),
            *(_CLAUSES.get(tree.relation[clauses[0]], 0), min(len(clauses), 4), number > previous),
            *extents[number][above[0]],
        )
        repeats[key] += 1
        previous = number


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
