"""Finding events with a taught network, and with what a few examples show better by themselves."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from frameind.corpus import Argument, Predicate, Span
from frameind.encoders import Transformer
from frameind.encoders.batching import cut_batches, pad
from frameind.encoders.products import fastest_products
from frameind.encoders.tuned import pack, unpack
from frameind.errors import InputError
from frameind.lexicon.taught import Taught, TaughtFrame
from frameind.lexicon.taught_network import Event, Phrase, States, TaughtNetwork

FIRST_ARGUMENT, FURTHER = -2.0, 1.0
"""The least log-odds of a slot's first argument, and of any further argument or event."""
WORD_WEIGHT, DOMAIN_WEIGHT, SHARPNESS = 0.75, 1500.0, 18.0
"""What multiplies a word's log-ratio, a squared shortfall from the domain, and a cosine with a mark."""
_WORDS_AT_ONCE = 768
_STEPS = ".steps"


class Summary(NamedTuple):
    """Of the examples. It is counted, and not trained."""

    marks: Tensor
    """The vector (marks, width) of each distinct event's words alone, and of each frame's name."""
    counts: Tensor
    """How often (marks, frames) each of them has each frame."""
    domain: Tensor
    """The direction from ordinary sentences to the examples, among the results of ``average_forms``."""
    border: Tensor
    """The place along it where the examples' domain begins."""
    least: Tensor
    """The least log-odds of a passage's first event."""
    context: Tensor
    """The weight of the network's choice of frame, beside that of the marks."""


@dataclass
class TaughtReader:
    network: TaughtNetwork
    frames: Sequence[TaughtFrame]
    summary: Summary = field(init=False)
    words: Mapping[str, float] = field(init=False)

    def __post_init__(self) -> None:
        """The network is still untuned. A copy of its encoder stays so, and shares the frozen weights."""
        frozen = {id(weight): weight for weight in self.network.parameters() if not weight.requires_grad}
        encoder = self.network.encoder
        self._plain = deepcopy(encoder, {**frozen, id(encoder.tokenizer): encoder.tokenizer})

    @classmethod
    def start(cls, encoder: Transformer, frames: Sequence[TaughtFrame]) -> TaughtReader:
        has_slot = [[slot is not None for slot in frame.slots] for frame in frames]
        return cls(TaughtNetwork(encoder.load(), has_slot), frames)

    @classmethod
    def load(cls, taught: Taught) -> TaughtReader:
        with torch.random.fork_rng(devices=[]):
            reader, arrays = (
                cls.start(Transformer(taught.encoder, taught.revision), taught.frames),
                taught.arrays,
            )
        try:
            for name, weight in reader._list_tuned():
                array = (
                    unpack(arrays[name], arrays[name + _STEPS]) if name + _STEPS in arrays else arrays[name]
                )
                start = weight.data if name.startswith("encoder.") else 0
                weight.data = start + torch.tensor(array, dtype=torch.float32).view_as(weight)
            reader.summary = Summary(*(torch.tensor(arrays[k], dtype=torch.float32) for k in Summary._fields))
        except (KeyError, RuntimeError) as error:
            raise InputError(f"This lexicon's taught weights do not fit {taught.encoder}.") from error
        reader.words = taught.words
        return reader

    def dump_arrays(self) -> dict[str, np.ndarray]:
        """The encoder's weights are kept as their differences from the published ones."""
        arrays = {name: array.numpy() for name, array in self.summary._asdict().items()}
        arrays["marks"], plain = (
            arrays["marks"].astype(np.float16),
            dict(self._plain.named_parameters("encoder")),
        )
        for name, weight in self._list_tuned():
            array = (
                (weight.detach().cpu() - (plain[name].detach().cpu() if name in plain else 0)).float().numpy()
            )
            if name in plain and array.ndim == 2:
                arrays[name], arrays[name + _STEPS] = pack(array)
            else:
                arrays[name] = array.astype(np.float16)
        return {name: np.ascontiguousarray(array) for name, array in arrays.items()}

    def _list_tuned(self) -> list[tuple[str, Tensor]]:
        return [(name, weight) for name, weight in self.network.named_parameters() if weight.requires_grad]

    @torch.no_grad()
    def read(self, texts: Sequence[str]) -> list[list[Predicate]]:
        """Each text's events, with only their spans, labels and confidences."""
        passages = [(n, spans) for n, text in enumerate(texts) for spans in self.network.cut_passages(text)]
        words = [[texts[number][start:end] for start, end in spans] for number, spans in passages]
        found: list[list[Predicate]] = [[] for _ in texts]
        self.network.eval()
        with fastest_products(self.network.has_slot.device):
            for rows in cut_batches(dict(enumerate(map(len, words))), _WORDS_AT_ONCE):
                for row, events in zip(rows, self._find_events([words[row] for row in rows]), strict=True):
                    number, spans = passages[row]
                    found[number] += [self._name_event(event, spans) for event in events]
        return [sorted((event for event in events if event.frame), key=lambda e: e.spans) for events in found]

    @torch.no_grad()
    def embed_marks(self, marks: Sequence[Sequence[str]]) -> Tensor:
        """A unit vector for each phrase alone: the untuned encoder's, and beside it ``average_forms``."""
        plain, distinct = self._plain.to(self.network.has_slot.device), list(dict.fromkeys(map(tuple, marks)))
        vectors: dict[Any, torch.Tensor] = {}
        for rows in cut_batches(dict(enumerate(map(len, distinct))), _WORDS_AT_ONCE):
            pieces = ([plain.prefix, *self.network.tokenize(distinct[row]), plain.suffix] for row in rows)
            ids, mask = pad(list(map(np.concatenate, pieces)), plain.pad_id)
            mask = (torch.ones_like(ids) if mask is None else mask).to(plain.device)
            (states,) = plain.states(ids.to(plain.device), mask, [plain.depth()])
            sums = (states * mask[..., None]).sum(dim=1).float().cpu()
            vectors.update(zip((distinct[row] for row in rows), sums, strict=True))
        meanings = functional.normalize(torch.stack([vectors[tuple(mark)] for mark in marks]), dim=1)
        return functional.normalize(torch.cat([meanings, self.average_forms(marks)], dim=1), dim=1)

    def average_forms(self, passages: Sequence[Sequence[str]]) -> Tensor:
        """For each passage, the unit vector of its bag of subwords."""
        table = self._plain.model.get_input_embeddings().weight
        ids = (torch.from_numpy(np.concatenate(self.network.tokenize(words))).long() for words in passages)
        return functional.normalize(torch.stack([table[own].sum(dim=0) for own in ids]).float().cpu(), dim=1)

    def _find_events(self, passages: Sequence[Sequence[str]]) -> list[list[Event]]:
        states, found = self.network(passages), list[list[Event]]([] for _ in passages)
        if not (chosen := self._choose_events(passages, states)):
            return found
        events = torch.tensor([span[:3] for span in chosen], device=states.is_word.device)
        cosines = (
            self.embed_marks([passages[row][start:end] for row, start, end, _ in chosen])
            @ self.summary.marks.T
        )
        votes = ((SHARPNESS * cosines).exp() @ self.summary.counts).log()
        logits = votes + self.summary.context * self.network.score_frames(states, events).float().cpu()
        chances, frames = logits.softmax(dim=1).max(dim=1)
        scores = self.network.score_arguments(states, events, frames.to(events.device)).cpu().numpy()
        for (row, start, end, sure), frame, chance, of_slots in zip(
            chosen, frames.tolist(), chances.tolist(), scores, strict=True
        ):
            arguments = [
                Phrase(first, last, slot, confidence)
                for slot, own in enumerate(of_slots)
                for first, last, confidence in choose_spans(own, FIRST_ARGUMENT)
            ]
            found[row].append(Event(Phrase(start, end, frame, sure * chance), sorted(arguments)))
        return found

    def _choose_events(
        self, passages: Sequence[Sequence[str]], states: States
    ) -> list[tuple[int, int, int, float]]:
        """The words' counts share out a passage's odds anew, and a passage of another domain loses some."""
        scores, ratios = self.network.score_events(states).cpu(), torch.zeros(states.is_word.shape)
        for row, words in enumerate(passages):
            ratios[row, : len(words)] = torch.tensor([self.words.get(word.lower(), 0.0) for word in words])
        leaning = scores + WORD_WEIGHT * ratios[..., None]
        shortfalls = (self.average_forms(passages) @ self.summary.domain - self.summary.border).clamp(max=0)
        shifts = scores.logsumexp(dim=(1, 2)) - leaning.logsumexp(dim=(1, 2)) - DOMAIN_WEIGHT * shortfalls**2
        return [
            (row, *span)
            for row, own in enumerate((leaning + shifts[:, None, None]).numpy())
            for span in choose_spans(own, float(self.summary.least))
        ]

    def _name_event(self, event: Event, words: Sequence[Span]) -> Predicate:
        def locate(phrase: Phrase) -> tuple[Span]:
            return ((words[phrase.start][0], words[phrase.end - 1][1]),)

        (name, slots), sure = self.frames[event.words.label], event.words.confidence
        arguments = tuple(
            Argument(locate(a), slot=slots[a.label], slot_confidence=round(a.confidence * sure, 3))
            for a in event.arguments
        )
        return Predicate(locate(event.words), frame=name, arguments=arguments, confidence=round(sure, 3))


def choose_spans(scores: np.ndarray, least: float) -> list[tuple[int, int, float]]:
    """The best spans that do not overlap, as start, end and confidence, from log-odds (first word, further).

    There is a first one if all the odds together reach ``least``. A span's own odds include those of the
    spans that overlap it, so that doubt about an edge does not lose it.
    """
    starts = np.arange(len(scores))[:, None]
    ends, odds = starts + 1 + np.arange(scores.shape[1]), np.exp(scores.clip(max=50), dtype=float)
    chosen: list[tuple[int, int, float]] = []
    while odds.sum() > np.exp(least):
        start, further = map(int, np.unravel_index(odds.argmax(), odds.shape))
        overlaps = (starts <= start + further) & (start < ends)
        if (own := odds[overlaps].sum()) > np.exp(FURTHER) or not chosen:
            chosen.append((start, start + further + 1, float(own / (1 + own))))
        odds[overlaps], least = 0, FURTHER
    return sorted(chosen)
