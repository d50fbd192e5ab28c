"""The reader's layers above the encoder. docs/events.md describes them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from frameind.corpus import Span
from frameind.encoders.batching import pad
from frameind.encoders.module import EncoderModule, Pieces, between
from frameind.parsing.reader.paths import LEVELS, trace_paths
from frameind.parsing.reader.words import ENDINGS, FORMS, SHAPES

OUTSIDE, BEGINS, INSIDE = range(3)
JUDGES = ("verbs", "semcor", "propbank", "litbank", "framenet")
"""Each says whether a word is an event. The four corpora draw the line between nouns differently."""
STYLES = ("mixed", "running", "exemplar", "propbank")
"""Whose conventions the spans follow. Half of each corpus is learnt as ``mixed``."""
BEFORE_AN_END, AFTER_AN_END = 5, 3
_CODE, _CONTEXT, _ARC, _RELATION, _EVENT, _SPAN, _SPAN_CONTEXT = 24, 96, 112, 64, 64, 112, 80
_DISTANCES = (1, 2, 3, 4, 5, 6, 8, 11, 16, 24, 40)


class Words(NamedTuple):
    """A batch of sentences. The last three are (sentences, words, ...), and codes are 0 after the end."""

    ids: Tensor
    attention: Tensor | None
    first: Tensor
    """A word's first position in ``ids``."""
    last: Tensor
    codes: Tensor

    @property
    def lengths(self) -> Tensor:
        return (self.codes[..., 0] > 0).sum(dim=1)


def place_spans(pieces: Pieces, spans: Sequence[Span]) -> np.ndarray:
    """The first and last subword (spans, 2) of each. One that has none gets the next."""
    starts, ends = np.array(spans).reshape(-1, 2).T
    first = np.searchsorted(pieces.spans[:, 1], starts, "right").clip(max=max(len(pieces.ids) - 1, 0))
    return np.stack([first, np.maximum(np.searchsorted(pieces.spans[:, 0], ends) - 1, first)], axis=1)


def batch_words(
    encoder: EncoderModule,
    ids: Sequence[np.ndarray],
    places: Sequence[np.ndarray],
    codes: Sequence[Sequence[tuple[int, int, int]]],
) -> Words:
    """For each sentence its subwords, and the results of ``place_spans`` and ``code_words``."""
    whole = [np.concatenate([encoder.prefix, own, encoder.suffix]) for own in ids]
    placed, coded = (pad([np.asarray(row) for row in rows], 0)[0] for rows in (places, codes))
    first, last = (placed + len(encoder.prefix)).unbind(dim=2)
    return Words(*pad(whole, encoder.pad_id), first, last, coded)


def average(states: Tensor, first: Tensor, last: Tensor) -> Tensor:
    """The mean (sentences, spans, width) of the states from each ``first`` to its ``last``."""
    inside = between(first, last, states.shape[1]).to(states.dtype)
    return inside / inside.sum(dim=2, keepdim=True) @ states


class Scores(NamedTuple):
    """Each is (sentences, words, ...)."""

    tags: Tensor
    heads: Tensor
    """For each word, a score of every word as its head. A root is its own."""
    events: Tensor
    relating: Tensor
    spanning: Tensor


class ReaderNetwork(nn.Module):
    cue_starts: Tensor

    def __init__(self, width: int, tags: int, relations: int) -> None:
        super().__init__()
        self.ends = Ends()
        self.shapes, self.endings = nn.Embedding(SHAPES, _CODE), nn.Embedding(ENDINGS, _CODE)
        self.context = _BothWays(width + 2 * _CODE, _CONTEXT)
        self._widths = [tags, 2 * _ARC, _EVENT, 2 * _RELATION, 3 * _SPAN]
        self.spread = nn.Linear(width + 2 * _CONTEXT, sum(self._widths))
        self.arcs, self.root = nn.Linear(_ARC, _ARC), nn.Linear(_ARC, 1)
        self.arc_lengths = nn.Linear(_ARC, 2 * len(_DISTANCES) + 1)
        self.events = nn.Linear(_EVENT, len(JUDGES))
        self.relations = nn.Linear(2 * _RELATION, relations)
        # The values of the cues in ``score_spans``, in their order.
        counts = [len(STYLES), 2 * len(_DISTANCES) + 1, 2 * LEVELS, 8, 4, 3 * relations, 2 * relations]
        self.cues = nn.EmbeddingBag(sum(counts), _SPAN, mode="sum")
        self.register_buffer("cue_starts", torch.tensor([0, *counts[:-1]]).cumsum(0), persistent=False)
        self.span_context = nn.ModuleList(_BothWays(n, _SPAN_CONTEXT) for n in (_SPAN, 2 * _SPAN_CONTEXT))
        self.spans = nn.Linear(2 * _SPAN_CONTEXT, 3)
        self.dropout = nn.Dropout(0.1)
        for table in self.shapes, self.endings, self.cues:
            nn.init.normal_(table.weight, std=0.2)

    def forward(self, states: Tensor, words: Words) -> Scores:
        """``states`` are those of the encoder's top layer."""
        vectors = self.dropout(average(states, words.first, words.last))
        codes = self.shapes(words.codes[..., 0]), self.endings(words.codes[..., 1])
        context = self.context(torch.cat([vectors, *codes], dim=2), words.lengths)
        tags, arcs, events, relating, spanning = self.spread(torch.cat([vectors, context], dim=2)).split(
            self._widths, dim=2
        )
        dependents, heads = functional.gelu(arcs).chunk(2, dim=2)
        places = torch.arange(tags.shape[1], device=tags.device)
        lengths = _grade_distances(places - places[:, None]).expand(len(tags), -1, -1)
        scores = self.arcs(dependents) @ heads.mT + self.arc_lengths(dependents).gather(2, lengths)
        scores = torch.where(places == places[:, None], self.root(dependents), scores).float()
        scores = scores.masked_fill((places >= words.lengths[:, None])[:, None], -torch.inf)
        return Scores(tags, scores, self.events(functional.gelu(events)), relating, spanning)

    def score_relations(self, scores: Scores, heads: Tensor) -> Tensor:
        """Of each word to the given head."""
        own, above = scores.relating.chunk(2, dim=2)
        is_root = heads == torch.arange(heads.shape[1], device=heads.device)
        above = _take(above, heads) * ~is_root[..., None]
        return self.relations(functional.gelu(torch.cat([own + above, own * above], dim=2)))

    def score_spans(
        self, scores: Scores, heads: Tensor, relations: Tensor, lengths: Tensor, events: Tensor
    ) -> tuple[Tensor, Tensor]:
        """For each event and word, whether it is outside, begins or is inside an argument, and its vector.

        A row of ``events`` has a sentence, a word and a style.
        """
        rows, places, styles = events.T
        sureness = scores.heads.detach().softmax(dim=2).gather(2, heads[..., None])[rows, :, 0]
        branch, level, link = trace_paths(heads[rows], places)
        words, lengths = torch.arange(heads.shape[1], device=heads.device), lengths[rows]
        opens = (branch != branch.roll(1, 1)) | (words == 0)
        closes = (branch != branch.roll(-1, 1)) | (words == lengths[:, None] - 1)
        relation, is_spine = relations[rows], level >= LEVELS
        cues = (
            styles[:, None].expand_as(branch),
            _grade_distances(words - places[:, None]),
            level,
            4 * opens + 2 * closes + (branch == words),
            torch.bucketize(sureness.gather(1, branch), sureness.new_tensor([0.6, 0.85, 0.97])),
            3 * relation.gather(1, branch) + (level > 0) + is_spine,
            2 * relation.gather(1, link) + is_spine,
        )
        of_word, of_branch, of_event = scores.spanning.chunk(3, dim=2)
        vectors = self.cues((torch.stack(cues, dim=2) + self.cue_starts).flatten(0, 1)).view(*level.shape, -1)
        vectors = vectors + of_word[rows] + _take(of_branch[rows], branch) + of_event[rows, places][:, None]
        lower = self.span_context[0](functional.gelu(vectors), lengths)
        vectors = lower + self.span_context[1](lower, lengths)
        return self.spans(vectors), vectors


class Ends(nn.Module):
    """Whether a sentence ends here, by the codes (places, words, 3) of the words around."""

    def __init__(self) -> None:
        super().__init__()
        self.tables = nn.ModuleList(nn.Embedding(count, _CODE) for count in (SHAPES, ENDINGS, FORMS))
        width = (BEFORE_AN_END + AFTER_AN_END) * _CODE
        self.layers = nn.Sequential(nn.Dropout(0.2), nn.Linear(width, 96), nn.GELU(), nn.Linear(96, 1))
        for table in self.tables.parameters():
            nn.init.normal_(table, std=0.05)

    def forward(self, codes: Tensor) -> Tensor:
        vectors = torch.stack([table(codes[..., kind]) for kind, table in enumerate(self.tables)]).sum(dim=0)
        return self.layers(vectors.flatten(1))[:, 0]


def surround_stops(codes: Sequence[tuple[int, int, int]], stops: Sequence[int]) -> np.ndarray:
    """The input of ``ReaderNetwork.ends`` for these words of a text."""
    padded = np.pad(np.array(codes, np.int64).reshape(-1, 3), ((BEFORE_AN_END - 1, AFTER_AN_END), (0, 0)))
    return padded[np.array(stops, np.intp)[:, None] + np.arange(BEFORE_AN_END + AFTER_AN_END)]


class _BothWays(nn.Module):
    """A bidirectional LSTM that padding does not reach. torch's packed sequences are slow on a CPU."""

    def __init__(self, inputs: int, width: int) -> None:
        super().__init__()
        self.forwards, self.backwards = (nn.LSTM(inputs, width, batch_first=True) for _ in range(2))

    def forward(self, vectors: Tensor, lengths: Tensor) -> Tensor:
        mirror = (
            lengths[:, None] - 1 - torch.arange(vectors.shape[1], device=vectors.device)
        ) % vectors.shape[1]
        backwards = _take(self.backwards(_take(vectors, mirror))[0], mirror)
        return torch.cat([self.forwards(vectors)[0], backwards], dim=2)


def _take(vectors: Tensor, places: Tensor) -> Tensor:
    """The vectors (rows, words, width) at each row's ``places``."""
    starts = vectors.shape[1] * torch.arange(len(vectors), device=vectors.device)
    return vectors.flatten(0, 1).index_select(0, (places + starts[:, None]).flatten()).view(*places.shape, -1)


def _grade_distances(distances: Tensor) -> Tensor:
    grades = torch.bucketize(distances.abs(), distances.new_tensor(_DISTANCES), right=True)
    return len(_DISTANCES) + grades * distances.sign()
