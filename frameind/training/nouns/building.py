"""Builds the table of event nouns from WordNet and SemCor."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from math import log
from typing import Any

import numpy as np

from frameind.corpus import Sentence
from frameind.parsing.clauses import Clauses
from frameind.parsing.languages import find_language
from frameind.parsing.nouns.model import ENDINGS, Noun, NounModel
from frameind.training.nouns.judgements import NEVER, ODDS, TRANSITIVE, VERBS
from frameind.training.nouns.senses import befalls, choose_verb, is_event, is_injury

PRIOR_USES = 3.0
"""WordNet's order of senses counts as so many uses."""
SURE = 0.05
"""So many imagined uses of each kind keep the odds finite."""
_LEAST_NOUNS_OF_AN_ENDING, _LEAST_SHARE_OF_AN_ENDING = 8, 0.3


def build_model(wordnet: Any, keys: Counter[str], sentences: Sequence[Sentence]) -> NounModel:
    """``wordnet`` is NLTK's reader, ``keys`` counts the uses of its senses, and ``sentences`` are parsed."""
    senses = {
        lemma: common
        for lemma in wordnet.all_lemma_names("n")
        if lemma.replace("-", "").isalpha()
        and (common := [sense for sense in wordnet.lemmas(lemma, "n") if sense.name().islower()])
    }
    shares = {lemma: 0.0 if lemma in NEVER else _share_of_events(own) for lemma, own in senses.items()}
    intransitive = _find_intransitive(Clauses(sentence, find_language("en")) for sentence in sentences)
    nouns = {}
    for lemma in (lemma for lemma in senses if shares[lemma] or lemma in ODDS):
        events = [sense for sense in senses[lemma] if is_event(sense)] or senses[lemma]
        own = lemma if wordnet.lemmas(lemma, "v") else lemma.endswith("ing") and wordnet.morphy(lemma, "v")
        verb = VERBS.get(lemma) or choose_verb(events) or own or choose_verb(senses[lemma])
        lacks_objects = intransitive.get(verb, _lacks_objects(wordnet.lemmas(verb.replace(" ", "_"), "v")))
        uses = sum(keys[sense.key()] for sense in senses[lemma])
        as_event = sum(keys[sense.key()] for sense in senses[lemma] if is_event(sense))
        nouns[lemma] = Noun(
            ODDS.get(lemma) or _odds(shares[lemma], as_event, uses - as_event),
            verb,
            TRANSITIVE.get(verb, not lacks_objects or is_injury(events[0])),
            befalls(events[0]),
        )
    guessing = NounModel({}, frozenset(), _judge_endings(shares))
    others = frozenset(lemma for lemma in senses if lemma not in nouns and guessing.look_up(lemma))
    return replace(guessing, nouns=nouns, others=others)


def _share_of_events(senses: Sequence[Any]) -> float:
    weights = [1 / rank for rank in range(1, len(senses) + 1)]
    return sum(weight for weight, sense in zip(weights, senses, strict=True) if is_event(sense)) / sum(
        weights
    )


def _odds(share: float, events: float, others: float) -> float:
    return log((events + PRIOR_USES * share + SURE) / (others + PRIOR_USES * (1 - share) + SURE))


def _find_intransitive(trees: Iterable[Clauses]) -> dict[str, bool]:
    """For each verb that was seen often enough, whether it mostly has no object."""
    uses: dict[str, list[bool]] = defaultdict(list)
    for tree in trees:
        for word, pos in enumerate(tree.pos):
            if pos == "VERB":
                uses[tree.lemma[word]].append(word in tree.passive or bool(tree.below(word, "obj", "ccomp")))
    return {verb: sum(found) < 0.4 * len(found) for verb, found in uses.items() if len(found) >= 3}


def _lacks_objects(senses: Sequence[Any]) -> bool:
    """WordNet's sentence frames 1 and 2 are "Something ----s" and "Somebody ----s"."""
    return bool(senses) and not {1, 2}.isdisjoint(senses[0].frame_ids())


def _judge_endings(shares: Mapping[str, float]) -> dict[str, float]:
    """The odds of the endings that suggest an event. One that its last letters predict is left out."""
    of_ending: dict[str, list[float]] = defaultdict(list)
    for lemma, share in shares.items():
        for length in ENDINGS:
            if len(lemma) > length + 2:
                of_ending[lemma[-length:]].append(share)
    odds: dict[str, float] = {}
    for ending in sorted(of_ending, key=len):
        found = of_ending[ending]
        own = _odds(0.5, sum(found), len(found) - sum(found))
        shorter = next((odds[ending[-n:]] for n in ENDINGS if ending[-n:] in odds), None)
        matters = np.mean(found) >= _LEAST_SHARE_OF_AN_ENDING if shorter is None else abs(own - shorter) > 0.5
        if len(found) >= _LEAST_NOUNS_OF_AN_ENDING and matters:
            odds[ending] = own
    return odds
