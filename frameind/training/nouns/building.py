"""Builds the model of event nouns from WordNet and SemCor. docs/events.md explains it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import log
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.feature_extraction import DictVectorizer

from frameind.corpus import Sentence
from frameind.parsing.clauses import Clauses
from frameind.parsing.languages import find_language
from frameind.parsing.lemmas import lemmatise_noun
from frameind.parsing.nouns.cues import list_cues, list_general_cues, list_word_cues
from frameind.parsing.nouns.model import ENDINGS, Noun, NounModel
from frameind.training.nouns.judgements import NEVER, ODDS, TRANSITIVE, VERBS
from frameind.training.nouns.senses import befalls, choose_verb, is_event, is_injury

PRIOR_USES = 3.0
"""WordNet's order of senses counts as so many uses."""
SURE = 0.05
"""So many imagined uses of each kind keep the odds finite."""
PENALTY = 1.0
SHARE_OF_ALL_NOUNS = 0.7
LEAST_WEIGHT = 0.1
_LEAST_NOUNS_OF_AN_ENDING, _LEAST_SHARE_OF_AN_ENDING = 8, 0.3


class Example(NamedTuple):
    lemma: str
    document: str | None
    is_event: bool
    tree: Clauses
    word: int


def build_model(wordnet: Any, semcor: Sequence[Sentence]) -> NounModel:
    """``wordnet`` is NLTK's reader, and ``semcor`` is parsed."""
    senses = {
        lemma: common
        for lemma in wordnet.all_lemma_names("n")
        if lemma.replace("-", "").isalpha()
        and (common := [sense for sense in wordnet.lemmas(lemma, "n") if sense.name().islower()])
    }
    shares = {lemma: 0.0 if lemma in NEVER else _share_of_events(own) for lemma, own in senses.items()}
    trees = [Clauses(sentence, find_language("en")) for sentence in semcor]
    examples = list(_list_examples(trees, senses))
    counts = Counter((e.lemma, e.is_event) for e in examples)
    intransitive = _find_intransitive(trees)
    nouns = {}
    for lemma in (lemma for lemma in senses if shares[lemma] or lemma in ODDS):
        events = [sense for sense in senses[lemma] if is_event(sense)] or senses[lemma]
        own = lemma if wordnet.lemmas(lemma, "v") else lemma.endswith("ing") and wordnet.morphy(lemma, "v")
        verb = VERBS.get(lemma) or choose_verb(events) or own or choose_verb(senses[lemma])
        lacks_objects = intransitive.get(verb, _lacks_objects(wordnet.lemmas(verb.replace(" ", "_"), "v")))
        nouns[lemma] = Noun(
            ODDS.get(lemma) or _odds(shares[lemma], counts[lemma, True], counts[lemma, False]),
            next((s.synset().lexname()[5:] for s in senses[lemma] if not is_event(s)), ""),
            verb,
            TRANSITIVE.get(verb, not lacks_objects or is_injury(events[0])),
            befalls(events[0]),
        )
    guessing = NounModel({}, frozenset(), _judge_endings(shares))
    others = frozenset(lemma for lemma in senses if lemma not in nouns and guessing.look_up(lemma))
    return replace(guessing, nouns=nouns, others=others, weights=_weigh_cues(examples, nouns, shares))


def _share_of_events(senses: Sequence[Any]) -> float:
    weights = [1 / rank for rank in range(1, len(senses) + 1)]
    return sum(weight for weight, sense in zip(weights, senses, strict=True) if is_event(sense)) / sum(
        weights
    )


def _odds(share: float, events: float, others: float) -> float:
    return log((events + PRIOR_USES * share + SURE) / (others + PRIOR_USES * (1 - share) + SURE))


def _list_examples(trees: Sequence[Clauses], senses: Mapping[str, Any]) -> Iterator[Example]:
    by_key = {sense.key(): sense for own in senses.values() for sense in own}
    for tree in trees:
        for predicate in tree.sentence.predicates or ():
            if (sense := by_key.get(predicate.frame)) and (word := predicate.head) is not None:
                yield Example(lemmatise_noun(tree, word), tree.sentence.doc, is_event(sense), tree, word)


def _find_intransitive(trees: Sequence[Clauses]) -> dict[str, bool]:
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


def _weigh_cues(
    examples: Sequence[Example], nouns: Mapping[str, Noun], shares: Mapping[str, float]
) -> dict[str, float]:
    """All nouns show which contexts events have. The ambiguous ones then add what tells their senses apart.

    That second step starts from each noun's odds, as the other documents give them.
    """
    cues = [[*list_general_cues(e.tree, e.word, e.lemma), *list_word_cues(e.tree, e.word)] for e in examples]
    events = sum(e.is_event for e in examples)
    first = _regress(examples, cues, [_odds(0.5, events, len(examples) - events)] * len(examples))
    weights = defaultdict(float, {cue: SHARE_OF_ALL_NOUNS * weight for cue, weight in first.items()})

    examples = [e for e in examples if e.lemma in nouns]
    cues = [list_cues(e.tree, e.word, e.lemma, nouns[e.lemma]) for e in examples]
    in_all = Counter((e.lemma, e.is_event) for e in examples)
    in_document = Counter((e.lemma, e.is_event, e.document) for e in examples)
    offsets = [
        _odds(
            shares[e.lemma],
            *(in_all[e.lemma, k] - in_document[e.lemma, k, e.document] for k in (True, False)),
        )
        + sum(weights[cue] for cue in own)
        for e, own in zip(examples, cues, strict=True)
    ]
    for cue, weight in _regress(examples, cues, offsets).items():
        # A noun's own cues would bring back the counts that its judgement replaces.
        if not (cue.startswith("=") and cue[1:].partition(":")[0] in ODDS):
            weights[cue] += weight
    return {cue: weight for cue, weight in weights.items() if abs(weight) >= LEAST_WEIGHT}


def _regress(
    examples: Sequence[Example], cues: Sequence[Sequence[str]], offsets: Sequence[float]
) -> dict[str, float]:
    """Logistic regression with given offsets, on the cues that several documents have."""
    pairs = {(cue, e.document) for e, own in zip(examples, cues, strict=True) for cue in own}
    documents = Counter(cue for cue, _ in pairs)
    vectoriser = DictVectorizer()
    matrix = vectoriser.fit_transform({cue: 1.0 for cue in own if documents[cue] > 1} for own in cues)
    labels = np.array([e.is_event for e in examples], float)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        logits = matrix @ weights + offsets
        value = np.logaddexp(0, logits).sum() - labels @ logits + PENALTY * weights @ weights / 2
        return value, matrix.T @ (expit(logits) - labels) + PENALTY * weights

    weights = minimize(loss, np.zeros(matrix.shape[1]), jac=True, method="L-BFGS-B").x
    return dict(zip(vectoriser.feature_names_, weights.tolist(), strict=True))
