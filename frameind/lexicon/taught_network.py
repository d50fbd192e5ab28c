"""The network that teaching trains. It scores every run of words as an event, and as each slot's argument."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from frameind.corpus import Span
from frameind.encoders.batching import pad
from frameind.encoders.transformer import TransformerModule

TUNED_BLOCKS = 4
LONGEST_EVENT, LONGEST_ARGUMENT = 8, 48
"""In words."""

_WORD = re.compile(r"[\w\u0300-\u036f]+|\S")
_WORD_PIECES, _PASSAGE_PIECES = 8, 240
_WIDTH, _DISTANCES = 128, (1, 2, 3, 4, 6, 9, 14, 22)
_NEVER = -1e4


class Phrase(NamedTuple):
    """Some words of a passage, with the number of their frame or slot."""

    start: int
    end: int
    label: int
    confidence: float = 1.0


class Event(NamedTuple):
    words: Phrase
    arguments: Sequence[Phrase]


class States(NamedTuple):
    """A batch of passages. Each is (passages, words, ...)."""

    context: Tensor
    forms: Tensor
    """The unit vector of the word alone."""
    is_word: Tensor


class TaughtNetwork(nn.Module):
    def __init__(self, encoder: TransformerModule, has_slot: Sequence[Sequence[bool]]) -> None:
        """``has_slot`` (frames, slots) says which slots each frame has."""
        super().__init__()
        self.encoder, width = encoder.requires_grad_(False), encoder.model.config.hidden_size
        for block in encoder.blocks()[-TUNED_BLOCKS:]:
            block.requires_grad_(True)
        frames, slots = len(has_slot), len(has_slot[0])
        self.has_slot: Tensor
        self.register_buffer("has_slot", torch.tensor(has_slot, dtype=torch.bool), persistent=False)
        self.dropout, self.shapes = nn.Dropout(0.15), nn.Embedding(4, width)
        self.event_edges, self.event_forms = nn.Linear(width, 3), nn.Linear(width, 1)
        self.topic = nn.Linear(width, 1 + frames)
        self.naming = nn.Linear(width, frames)
        self.of_word, self.of_event = nn.Linear(width, _WIDTH), nn.Linear(width, _WIDTH)
        self.of_frame = nn.Embedding(frames, _WIDTH)
        self.of_distance = nn.Embedding(2 * len(_DISTANCES) + 1, _WIDTH)
        self.forwards, self.backwards = (nn.LSTM(_WIDTH, _WIDTH, batch_first=True) for _ in range(2))
        self.argument_edges = nn.Linear(2 * _WIDTH + width, 3 * max(slots, 1))
        for layer in self.shapes, self.event_edges, self.topic, self.naming, self.of_frame:
            nn.init.zeros_(layer.weight)
        nn.init.normal_(self.of_distance.weight, std=0.3)
        self._pieces: dict[str, np.ndarray] = {}

    def cut_passages(self, text: str) -> Iterator[list[Span]]:
        """The text's words, in runs that the encoder reads at once. A long text is cut after a stop."""
        spans = [match.span() for match in _WORD.finditer(text)]
        words = [text[start:end] for start, end in spans]
        totals, start = np.cumsum([0, *map(len, self.tokenize(words))]), 0
        while start < len(words):
            end = int(np.searchsorted(totals, totals[start] + _PASSAGE_PIECES, "right")) - 1
            if end < len(words):
                end = next((n for n in range(end, (start + end) // 2, -1) if words[n - 1] in ".!?;"), end)
            yield spans[start:end]
            start = end

    def tokenize(self, words: Sequence[str]) -> list[np.ndarray]:
        known = self._pieces if len(self._pieces) < 1 << 17 else {}
        if new := list(set(words).difference(known)):
            unknown = np.array([self.encoder.tokenizer.unk_token_id], np.int32)
            for word, pieces in zip(new, self.encoder.tokenize(new), strict=True):
                known[word] = pieces.ids[:_WORD_PIECES] if len(pieces.ids) else unknown
        self._pieces = known
        return [known[word] for word in words]

    def forward(self, passages: Sequence[Sequence[str]], hidden: float = 0.0) -> States:
        """``hidden`` is the share of the words that are masked."""
        encoder, device = self.encoder, self.has_slot.device
        rows, owners, shapes = [], [], []
        for words in passages:
            pieces = self.tokenize(words)
            rows.append(np.concatenate([encoder.prefix, *pieces, encoder.suffix])[: encoder.max_length])
            places = np.repeat(np.arange(len(words)), list(map(len, pieces)))
            owners.append(np.pad(places, (len(encoder.prefix), len(encoder.suffix)), constant_values=-1))
            shapes.append(
                np.array([word[0].isupper() + word.isupper() + 3 * word.isdigit() for word in words])
            )
        (ids, attention), count = pad(rows, encoder.pad_id), max(map(len, passages))
        inside = pad(owners, -1)[0][:, None, : ids.shape[1]] == torch.arange(count)[:, None]
        if hidden:
            is_hidden = (inside & (torch.rand(len(ids), count, 1) < hidden)).any(dim=1)
            ids = ids.masked_fill(is_hidden, encoder.mask_id or 0)
        ids, inside = ids.to(device), inside.to(device)
        (states,) = encoder.states(
            ids, None if attention is None else attention.to(device), [encoder.depth()]
        )
        shares = inside / inside.sum(dim=2, keepdim=True).clamp(min=1)
        context = shares @ states.float() + self.shapes(pad(shapes, 0)[0].clamp(max=3).to(device))
        forms = functional.normalize(shares @ encoder.model.get_input_embeddings()(ids), dim=2)
        return States(self.dropout(context), forms, inside.any(dim=2))

    def score_events(self, states: States) -> Tensor:
        """Log-odds (passages, first word, further words)."""
        edges = self.event_edges(states.context) + 4 * self.event_forms(states.forms)
        topic = self.topic(_average(states.context, states.is_word))[:, :1, None]
        return _score_spans(edges, states.is_word, LONGEST_EVENT, 2.0) + topic

    def score_frames(self, states: States, events: Tensor) -> Tensor:
        """Logits (events, frames). A row of ``events`` has a passage, a start and an end."""
        rows, is_inside = events[:, 0], _measure_distances(events, states.is_word.shape[1]) == 0
        of_passage = self.topic(_average(states.context, states.is_word))[rows, 1:]
        return self.naming(_average(states.context[rows], is_inside)) + of_passage

    def score_arguments(self, states: States, events: Tensor, frames: Tensor) -> Tensor:
        """Log-odds (events, slots, first word, further words)."""
        context, is_word = states.context[events[:, 0]], states.is_word[events[:, 0]]
        distances = _measure_distances(events, is_word.shape[1])
        grades = torch.bucketize(distances.abs(), distances.new_tensor(_DISTANCES), right=True)
        of_event = self.of_event(_average(context, distances == 0)) + self.of_frame(frames)
        vectors = self.of_word(context) + self.of_distance(len(_DISTANCES) + grades * distances.sign())
        vectors = functional.gelu(vectors + of_event[:, None])
        # Each passage is mirrored within its own length, so that padding comes last in both directions.
        places = torch.arange(is_word.shape[1], device=is_word.device)
        mirror = ((is_word.sum(dim=1, keepdim=True) - 1 - places) % len(places))[..., None].expand_as(vectors)
        backwards = self.backwards(vectors.gather(1, mirror))[0].gather(1, mirror)
        edges = self.argument_edges(torch.cat([self.forwards(vectors)[0], backwards, context], dim=2))
        edges = edges.unflatten(2, (-1, 3)).transpose(1, 2)[:, : self.has_slot.shape[1]]
        is_open = is_word[:, None] & self.has_slot[frames][..., None]
        return _score_spans(edges, is_open, LONGEST_ARGUMENT, 0.2)


def _score_spans(edges: Tensor, is_open: Tensor, longest: int, cost: float) -> Tensor:
    """From each word's scores (..., words, 3) as a span's first, last and inner one, and its ``cost``."""
    first, last, inner = edges.float().unbind(dim=-1)
    longest, totals = min(longest, first.shape[-1]), (inner - cost).cumsum(dim=-1)
    endings = functional.pad((last + totals).masked_fill(~is_open, _NEVER), (0, longest - 1), value=_NEVER)
    return (first + inner - totals - 3)[..., None] + endings.unfold(-1, longest, 1)


def _measure_distances(events: Tensor, count: int) -> Tensor:
    """Of each word from each event: below 0 before it, and 0 within."""
    places = torch.arange(count, device=events.device)
    return (places - events[:, 1:2]).clamp(max=0) + (places - events[:, 2:3] + 1).clamp(min=0)


def _average(vectors: Tensor, chosen: Tensor) -> Tensor:
    return (vectors * chosen[..., None]).sum(dim=1) / chosen.sum(dim=1, keepdim=True).clamp(min=1)
