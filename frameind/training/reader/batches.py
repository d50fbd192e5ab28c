"""From examples to the tensors of a training step."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch

from frameind.corpus import Argument, Predicate, Sentence
from frameind.encoders.module import EncoderModule, Pieces
from frameind.induction.known.cues import cues_of
from frameind.induction.known.inventory import Inventory
from frameind.parsing.reader.network import BEGINS, INSIDE, JUDGES, OUTSIDE, STYLES, batch_words, place_spans
from frameind.parsing.reader.words import code_words
from frameind.training.reader.examples import Example

UNKNOWN = -100
"""What torch's losses skip."""
RAREST = 3
CUES = tuple(
    f"{side} {kind} {grade}"
    for side in ("before", "after")
    for kind, grades in (("rank", 4), ("gap", 5))
    for grade in range(grades)
)
"""Word order alone. The states show the syntax, since the tree is learnt from them too."""


class Encoded(NamedTuple):
    example: Example
    pieces: Pieces

    @property
    def ids(self) -> np.ndarray:
        return self.pieces.ids


class Names(NamedTuple):
    """The number of each label that the treebank has."""

    tags: Mapping[str, int]
    relations: Mapping[str, int]
    roles: Mapping[str, int]
    senses: Mapping[str, int]

    @classmethod
    def collect(cls, treebank: Sequence[Example]) -> Names:
        def number(names: Iterable[str]) -> dict[str, int]:
            common = sorted(name for name, count in Counter(names).items() if name and count >= RAREST)
            return {name: number for number, name in enumerate(common)}

        words = [word for example in treebank for word in example.words]
        events = [event for example in treebank for event in example.events]
        return cls(
            number(word.tag for word in words),
            number(word.relation for word in words),
            number(phrase.label for event in events for phrase in event.phrases or ()),
            number(event.sense for event in events),
        )


def encode(examples: Sequence[Example], encoder: EncoderModule) -> list[Encoded]:
    pieces = encoder.tokenize([example.spell()[0] for example in examples])
    fitting = range(1, encoder.max_length - 1)
    return [Encoded(*pair) for pair in zip(examples, pieces, strict=True) if len(pair[1].ids) in fitting]


def collate(
    batch: Sequence[Encoded], encoder: EncoderModule, names: Names, inventory: Inventory
) -> dict[str, Any]:
    """A row of ``frames``, ``senses``, ``events`` or ``elements`` starts with a sentence and a word."""
    shape = len(batch), max(len(example.words) for example, _ in batch)
    heads, relations = np.full((2, *shape), UNKNOWN)
    tags, judged = (
        np.ones((*shape, len(names.tags)), bool),
        np.full((*shape, len(JUDGES)), np.nan, np.float32),
    )
    rows: dict[str, list[Any]] = {
        key: [] for key in ("frames", "senses", "events", "spans", "elements", "cues")
    }
    ids, places, codes = [], [], []
    for row, (example, pieces) in enumerate(batch):
        text, spans = example.spell()
        at = {word.key: place for place, word in enumerate(example.words)}
        ids.append(pieces.ids.copy())
        places.append(place_spans(pieces, spans))
        codes.append(code_words(text, spans))
        for first, last in places[-1][[at[key] for key in example.masked if key in at]]:
            ids[-1][first : last + 1] = encoder.mask_id or encoder.pad_id
        for place, word in enumerate(example.words):
            if word.head is not None and word.head in at:
                heads[row, place] = at[word.head]
                relations[row, place] = names.relations.get(word.relation, UNKNOWN)
            if word.tag and (
                fits := [tag == word.tag or tag.startswith(f"{word.tag} ") for tag in names.tags]
            ).count(True):
                tags[row, place] = fits
            for judge, is_event in word.is_event.items():
                judged[row, place, JUDGES.index(judge)] = is_event
        for event in example.events:
            place = at[event.word]
            if event.frame:
                rows["frames"].append((row, place, inventory.numbers[event.frame]))
            if event.sense in names.senses:
                rows["senses"].append((row, place, names.senses[event.sense]))
            if event.phrases is None:
                continue
            kept = (
                ([at[key] for key in phrase.words if key in at], phrase.label) for phrase in event.phrases
            )
            phrases = sorted((min(own), max(own), label) for own, label in kept if own)
            marks = np.full((2, shape[1]), UNKNOWN)
            marks[0, : len(spans)] = OUTSIDE
            arguments = tuple(Argument((), phrase=(spans[a][0], spans[b][1])) for a, b, _ in phrases)
            found = cues_of(Sentence(text), Predicate((spans[place],), arguments=arguments))
            for (first, last, label), cues in zip(phrases, found, strict=True):
                marks[:, first : last + 1] = [[INSIDE], [names.roles.get(label, UNKNOWN)]]
                marks[0, first] = BEGINS
                if (element := inventory.elements.get((event.frame, label))) is not None:
                    rows["elements"].append(
                        (row, place, first, last, inventory.numbers[event.frame], element)
                    )
                    rows["cues"].append([cue in cues.order for cue in CUES])
            rows["events"].append((row, place, STYLES.index(example.style)))
            rows["spans"].append(marks)
    arrays = {"heads": heads, "relations": relations, "tags": tags, "judged": judged}
    arrays |= {key: np.array(own) for key, own in rows.items() if own}
    words = batch_words(encoder, ids, places, codes)
    return {"words": words, **{key: torch.from_numpy(array) for key, array in arrays.items()}}
