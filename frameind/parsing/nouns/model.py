"""What is known of English nouns: how often each names an event, and its verb."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from frameind.parsing.languages import english_verbs

SHIPPED = Path(__file__).with_name("english.json")
ENDINGS = range(6, 2, -1)
"""The lengths of the endings by which a noun that WordNet lacks is judged."""
_SHORTEST_STEM = 5
_DERIVATIONS = [
    (r"ification$", "ify"),
    (r"(i[sz])ation$", r"\1e"),
    (r"ation$", "ate"),
    (r"(ct|pt|ss)ion$", r"\1"),
]


class Noun(NamedTuple):
    odds: float
    """The log odds that it names an event, whatever its context."""
    verb: str = ""
    transitive: bool = True
    """Its verb mostly has an object."""
    befalls: bool = False
    """It happens to the one who has it, as an injury does."""


@dataclass(frozen=True)
class NounModel:
    nouns: Mapping[str, Noun]
    """Those that have an event among their senses."""
    others: frozenset[str]
    """Those that have none, though their ending suggests one."""
    endings: Mapping[str, float]

    def look_up(self, lemma: str) -> Noun | None:
        """None for a noun that is never an event. "Overexpression" is judged as "expression" is."""
        if lemma in self.nouns or lemma in self.others:
            return self.nouns.get(lemma)
        odds = next((self.endings[end] for n in ENDINGS if (end := lemma[-n:]) in self.endings), None)
        prefix, hyphen, last = lemma.rpartition("-")
        if hyphen and (found := self.look_up(last)):
            return found._replace(verb=found.verb and prefix + hyphen + found.verb)
        if odds is None or len(lemma) <= _SHORTEST_STEM:
            return None
        if lemma.endswith("ing") and (verb := english_verbs.find_verb(lemma)) != lemma:
            return Noun(odds, verb=verb)
        for start in range(2, len(lemma) - _SHORTEST_STEM):
            if (found := self.nouns.get(lemma[start:])) and found.verb:
                return found._replace(odds=max(odds, found.odds), verb=lemma[:start] + found.verb)
        verbs = (re.sub(old, new, lemma) for old, new in _DERIVATIONS)
        return Noun(odds, verb=next((verb for verb in verbs if verb != lemma), ""))

    @classmethod
    def read(cls, path: Path) -> NounModel:
        record = json.loads(path.read_bytes())
        rows = (line.split("|") for line in record["nouns"])
        nouns = {
            lemma: Noun(float(odds), verb, "i" not in marks, "b" in marks)
            for lemma, odds, verb, marks in rows
        }
        return cls(nouns, frozenset(record["others"].split()), record["endings"])

    def save(self, path: Path) -> None:
        record = {
            "nouns": [
                f"{lemma}|{odds:.1f}|{verb}|{'i' * (not transitive)}{'b' * befalls}"
                for lemma, (odds, verb, transitive, befalls) in sorted(self.nouns.items())
            ],
            "others": " ".join(sorted(self.others)),
            "endings": {ending: round(odds, 1) for ending, odds in sorted(self.endings.items())},
        }
        path.write_text(json.dumps(record, indent=0) + "\n", "utf-8")


@cache
def shipped_nouns() -> NounModel:
    return NounModel.read(SHIPPED)


@cache
def find_verb(lemma: str) -> str:
    """The verb that an English noun is derived from, or gave rise to. Empty if it has none."""
    found = shipped_nouns().look_up(lemma)
    return found.verb if found else ""
