"""Telling times and places from other arguments, by English word lists."""

from __future__ import annotations

import re
from typing import Literal

from frameind.corpus import Argument, Sentence
from frameind.parsing.clauses import analyse
from frameind.parsing.links import content_head
from frameind.parsing.tree import Tree

Circumstance = Literal["time", "place"]


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_TIME_NOUNS = _words("""
    monday tuesday wednesday thursday friday saturday sunday january february march april may june july august
    september october november december jan feb mar apr jun jul aug sep sept oct nov dec spring summer autumn
    winter second minute hour day night week weekend weekday fortnight month quarter year decade century
    morning noon afternoon evening midnight midday dawn dusk sunrise sunset today tonight yesterday tomorrow
    time moment period date deadline season shift era past future meantime christmas easter am pm a.m. p.m.
    o'clock q1 q2 q3 q4
""")
_TIME_ADVERBS = _words("""
    now then today tonight yesterday tomorrow ago later earlier soon recently lately afterwards afterward
    previously currently immediately overnight daily weekly monthly yearly annually early late meanwhile
""")
_TIME_MARKERS = _words("during after before until till when whenever while once")
_TIME_PREPOSITIONS = _words(
    "in on at by for since from to over within through throughout around between about"
)
_CLOCK = re.compile(
    r"\d{1,2}:\d\d(:\d\d)?([ap]m)?|\d{1,2}[ap]m|\d{4}-\d\d-\d\d|\d{1,2}[./]\d{1,2}[./]\d{2,4}"
)
_YEAR = re.compile(r"(1[5-9]|20)\d\ds?")

_PLACE_NOUNS = _words("""
    place area region zone site location country state county province district city town village neighborhood
    neighbourhood suburb capital world street road avenue lane highway motorway junction corner square bridge
    tunnel track platform runway building house home flat apartment room hall corridor kitchen bathroom
    bedroom basement cellar attic garage roof floor ground wall door gate entrance stair office factory plant
    mill mine refinery warehouse depot workshop laboratory lab yard dock bay port harbor harbour airport
    station terminal hospital ward clinic school university campus library museum church court prison shop
    store market mall restaurant cafe hotel stadium park garden farm field forest wood hill mountain valley
    desert island coast shore beach sea ocean river lake north south east west center centre table desk shelf
    bed tank pit deck cabin car bus train ship plane
""")
_PLACE_ADVERBS = _words("""
    here there everywhere somewhere elsewhere abroad overseas nearby outside inside indoors outdoors upstairs
    downstairs downtown offshore onshore underground
""")
_PLACE_PREPOSITIONS = _words(
    "near inside outside beside behind beneath underneath aboard alongside atop opposite"
)
_MAYBE_PLACE_PREPOSITIONS = _words("in at on across along around throughout within under above below")


def circumstance(sentence: Sentence, argument: Argument) -> Circumstance | None:
    """Whether the argument says when or where. Subjects, objects, sources and goals do not."""
    word = content_head(sentence, argument)
    return None if word is None else circumstance_of(analyse(sentence), word)


def circumstance_of(tree: Tree, word: int) -> Circumstance | None:
    relation, lemma, marker = tree.relation[word], tree.lemma[word], tree.marker(word)
    if relation == "advcl":
        openers = {marker, *(tree.form[child] for child in tree.below(word, "advmod"))}
        return "time" if openers & _TIME_MARKERS else "place" if openers & {"where", "wherever"} else None
    if relation == "advmod":
        return "time" if tree.form[word] in _TIME_ADVERBS else "place" if lemma in _PLACE_ADVERBS else None
    if relation not in ("obl", "nmod"):
        return None
    if tree.label[word].endswith(":tmod") or marker in _TIME_MARKERS or marker in ("since", "prior to"):
        return "time"
    if (not marker or marker in _TIME_PREPOSITIONS) and _names_a_time(tree, word, marker):
        return "time"
    if marker in _PLACE_PREPOSITIONS or marker in ("next to", "in front of", "outside of"):
        return "place"
    named = tree.pos[word] == "PROPN" and marker != "on"  # "rely on Anna"
    labelled = tree.pos[word] == "NUM" and any(tree.lemma[c] in _PLACE_NOUNS for c in tree.children[word])
    if marker in _MAYBE_PLACE_PREPOSITIONS and (named or labelled or _is_among(tree, word, _PLACE_NOUNS)):
        return "place"
    return None


def _names_a_time(tree: Tree, word: int, marker: str) -> bool:
    form = tree.form[word]
    if _is_among(tree, word, _TIME_NOUNS) or _CLOCK.fullmatch(form):
        return True
    if _YEAR.fullmatch(form):
        return marker not in ("to", "at", "by", "")  # "rose to 2000"
    parts = tree.below(word, "compound", "nmod", "flat") if tree.pos[word] == "NUM" else ()
    return any(tree.lemma[part] in _TIME_NOUNS for part in parts)


def _is_among(tree: Tree, word: int, nouns: frozenset[str]) -> bool:
    return tree.lemma[word] in nouns or tree.form[word].removesuffix("s") in nouns
