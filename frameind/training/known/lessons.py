"""Which examples the known frames' encoder is trained on. docs/training.md gives the reasons."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, cycle, islice
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from frameind.corpus import Predicate, Sentence
from frameind.errors import InputError
from frameind.formats.tokens import features_of
from frameind.induction.known.inventory import Inventory, Unit, plain
from frameind.training.known.examples import Example, common_cues, examples_of
from frameind.training.known.release import Release

if TYPE_CHECKING:
    from frameind.encoders.module import EncoderModule

_Item = TypeVar("_Item")

MOST_EXEMPLARS = {"VERB": 60, "NOUN": 4}
FEW_EXEMPLARS = 8
"""A verb with fewer borrows sentences from the other verbs of its frame."""
SHARES = {"verbs": 0.66, "borrowed": 0.15, "illustrations": 0.07, "nouns": 0.07, "definitions": 0.05}
MASKED, SWAPPED, WHOLE = 0.12, 0.04, 0.08
WITHOUT_SYNTAX, WITHOUT_ORDER = 0.25, 0.15
LONGEST_SIDE = 48


@dataclass(frozen=True)
class Course:
    examples: int
    checkpoints: int
    batch_size: int
    learning_rate: float
    seed: int

    def __post_init__(self) -> None:
        for name in ("examples", "checkpoints", "batch_size", "learning_rate"):
            if not 0 < getattr(self, name) < np.inf:
                raise InputError(f"task.schedule.{name} must be above 0, not {getattr(self, name)!r}")


@dataclass(frozen=True)
class Lessons:
    examples: Sequence[Example]
    """In the order of training."""
    cues: Sequence[str]


def plan_lessons(
    release: Release,
    inventory: Inventory,
    parse: Callable[[Sequence[Sentence]], Sequence[Sentence]],
    encoder: EncoderModule,
    count: int,
    seed: int,
) -> Lessons:
    """About ``count`` examples of the inventory's frames."""
    random = np.random.default_rng(seed)
    own = {u: s[: MOST_EXEMPLARS[u.pos]] for u, s in release.exemplars.items() if u.frame in inventory.frames}
    illustrations = [s for s in release.illustrations if _only(s).frame in inventory.frames]
    sentences = parse([*chain(*own.values()), *illustrations])
    cues = common_cues(sentences)
    encoded = list(examples_of(sentences, encoder, inventory, cues))
    rest = iter(encoded)
    exemplars = {unit: list(islice(rest, len(found))) for unit, found in own.items()}
    verbs = [unit for unit in own if unit.pos == "VERB"]
    senses = {unit: min(len(inventory.units_of(plain(unit.lemma), "VERB")), 9) for unit in verbs}

    def draw(kind: str, groups: Sequence[tuple[Sequence[_Item], float]]) -> Iterator[_Item]:
        """Each group gets draws by its weight, and repeats an item only once it has used them all."""
        groups = [(items, weight) for items, weight in groups if items]
        weights = np.array([weight for _, weight in groups])
        quotas = SHARES[kind] * count * weights / max(weights.sum(), 1e-9) + random.random(len(groups))
        for (items, _), quota in zip(groups, quotas.astype(int).tolist(), strict=True):
            yield from islice(cycle([items[index] for index in random.permutation(len(items))]), quota)

    attested = [
        *draw("verbs", [(exemplars[u], len(exemplars[u]) ** 0.6 * senses[u] ** 0.5) for u in verbs]),
        *draw("nouns", [(found, len(found)) for unit, found in exemplars.items() if unit.pos == "NOUN"]),
        *draw("illustrations", [(list(rest), 1)]),
    ]
    borrowed = _borrowed(verbs, sentences, encoded, encoder)
    weights = {unit: (1 - unit.exemplars / FEW_EXEMPLARS) * senses[unit] ** 0.75 for unit in borrowed}
    examples = [
        *(_disguised(example, attested, encoder.mask_id, random) for example in attested),
        *draw("borrowed", [(found, weights[unit]) for unit, found in borrowed.items()]),
        *draw("definitions", [(_defined(u, release.definitions[u], inventory, encoder), 1) for u in verbs]),
    ]
    return Lessons([_varied(examples[index], random) for index in random.permutation(len(examples))], cues)


def _only(sentence: Sentence) -> Predicate:
    (predicate,) = sentence.predicates or ()
    return predicate


def _inflection(sentence: Sentence, index: int) -> tuple[str, bool]:
    token = (sentence.tokens or ())[index]
    return features_of(token), sentence.text[token.end - 1] == "s" and not token.lemma.endswith("s")


def _borrowed(
    verbs: Sequence[Unit], sentences: Sequence[Sentence], examples: Sequence[Example], encoder: EncoderModule
) -> Mapping[Unit, list[Example]]:
    """For each verb with few exemplars, sentences of its frame with the verb put in, inflected to fit."""
    forms: dict[tuple[str, tuple[str, bool]], Counter[str]] = defaultdict(Counter)
    lenders = defaultdict(list)
    for sentence, example in zip(sentences, examples, strict=True):
        tokens, predicate = sentence.tokens or (), _only(sentence)
        for index, token in enumerate(tokens):
            if token.pos in ("VERB", "AUX") and (form := sentence.words([token.span]).lower()).isalpha():
                forms[token.lemma.lower(), _inflection(sentence, index)][form] += 1
        head = predicate.head
        if (
            head is not None
            and predicate.spans == (tokens[head].span,)
            and tokens[head].pos == predicate.pos == "VERB"
        ):
            lenders[predicate.frame].append((example, _inflection(sentence, head)))

    borrowed = {}
    for unit in verbs:
        if unit.exemplars < FEW_EXEMPLARS and (found := lenders.get(unit.frame)):
            word, _, particles = plain(unit.lemma).partition(" ")
            chosen = found[:: -(-len(found) // MOST_EXEMPLARS["VERB"])]
            words = [
                max(seen, key=seen.__getitem__) if (seen := forms.get((word, how))) else word
                for _, how in chosen
            ]
            after, *inflected = (pieces.ids.tolist() for pieces in encoder.tokenize([particles, *words]))
            borrowed[unit] = [e.with_word(ids, after) for (e, _), ids in zip(chosen, inflected, strict=True)]
    return borrowed


def _defined(unit: Unit, definition: str, inventory: Inventory, encoder: EncoderModule) -> list[Example]:
    """The verb alone, and before its definition."""
    lemma = plain(unit.lemma)
    predicate = Predicate(((0, len(lemma.split()[0])),), frame=unit.frame)
    texts = lemma, f"{lemma}: {definition}"
    return list(examples_of([Sentence(t, predicates=(predicate,)) for t in texts], encoder, inventory, ()))


def _disguised(
    example: Example, others: Sequence[Example], mask_id: int | None, random: np.random.Generator
) -> Example:
    """Now and then the predicate is hidden, or is another one, so that the context has to tell the frame."""
    chance, other = random.random(), others[int(random.integers(len(others)))]
    if chance < SWAPPED:
        return example.with_word(other.ids[other.first : other.last + 1].tolist())
    return example.with_word([mask_id]) if mask_id is not None and chance < SWAPPED + MASKED else example


def _varied(example: Example, random: np.random.Generator) -> Example:
    """Cues are left out at times, since some input has no parse, and some languages another order."""
    chance, whole = random.random(2)
    if chance < WITHOUT_SYNTAX:
        example = example._replace(phrases=tuple(p._replace(syntax=()) for p in example.phrases))
    elif chance < WITHOUT_SYNTAX + WITHOUT_ORDER:
        example = example._replace(phrases=tuple(p._replace(order=()) for p in example.phrases))
    if whole < WHOLE:
        return example.cropped(LONGEST_SIDE, LONGEST_SIDE, LONGEST_SIDE)
    return example.cropped(*random.integers(3, size=2).tolist())
