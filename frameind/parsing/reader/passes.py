"""The encoder's one pass over a sentence, which gives both its reading and its vectors."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch

from frameind.corpus import Sentence, Span
from frameind.encoders import Extractor, Request, State, Target
from frameind.encoders.batching import cut_batches, tokenize
from frameind.encoders.cache import keys_of
from frameind.encoders.module import Batch, Pieces, Reading
from frameind.encoders.predict import count_batch_tokens, plain_errors, to_rows
from frameind.parsing.reader import readings
from frameind.parsing.reader.decoding import decode
from frameind.parsing.reader.model import ReaderModel
from frameind.parsing.reader.network import Words, batch_words, place_spans
from frameind.parsing.reader.words import code_words

_MEAN, _FIRST = State(-1, "mean"), State(-1, "first")


class Stretch(NamedTuple):
    """Plain text that the network reads at once, and its words."""

    text: str
    words: tuple[Span, ...]
    events: tuple[int, ...] = ()
    """Words whose arguments are wanted, whether or not the network takes them for events."""


class Pass(NamedTuple):
    reading: readings.Reading
    pieces: Pieces
    states: np.ndarray
    """Of each subword, unless there are more of those than the encoder takes."""


def read_stretches(
    stretches: Sequence[Stretch], model: ReaderModel, extractor: Extractor
) -> dict[Stretch, Pass]:
    if not stretches:
        return {}
    encoder, passes = extractor.module, {}
    room, shift = encoder.max_length - len(encoder.prefix) - len(encoder.suffix), len(encoder.prefix)
    pieces = dict(zip(stretches, tokenize(encoder, [stretch.text for stretch in stretches]), strict=True))
    lengths = {stretch: len(found.ids) for stretch, found in pieces.items()}
    for batch in cut_batches(lengths, count_batch_tokens(encoder, extractor.hardware)):
        ids = [pieces[s].ids[:room] if len(pieces[s].ids) else np.array([encoder.pad_id]) for s in batch]
        places = [place_spans(pieces[s], s.words).clip(max=room - 1) for s in batch]
        words = batch_words(
            encoder, ids, places, [code_words(stretch.text, stretch.words) for stretch in batch]
        )
        words = Words._make(tensor if tensor is None else tensor.to(encoder.device) for tensor in words)
        rows = torch.arange(len(batch), device=encoder.device)
        everything = Reading(
            keys_of(()), rows, 0 * rows, rows.new_tensor([shift + len(own) - 1 for own in ids])
        )
        with extractor.inferring():
            (states,) = encoder.read_states(
                Batch(words.ids, words.attention, {_MEAN: everything}), [encoder.depth()]
            )
        vectors = to_rows(states)
        with plain_errors(), torch.inference_mode():
            forms = [[text[start:end] for start, end in spans] for text, spans, _ in batch]
            found = decode(model, states.float(), words, forms, [stretch.events for stretch in batch])
        for stretch, reading, own, count in zip(batch, found, vectors, map(len, ids), strict=True):
            passes[stretch] = Pass(reading, pieces[stretch], own[shift : shift + count])
    return passes


def average_words(stretch: Stretch, own: Pass) -> np.ndarray:
    """The vector (words, width) of each word."""
    first, last = place_spans(own.pieces, stretch.words).clip(max=len(own.states) - 1).T[:, :, None]
    inside = (first <= (places := np.arange(len(own.states)))) & (places <= last)
    return (inside / inside.sum(axis=1, keepdims=True)).astype(np.float32) @ own.states


def keep_vectors(sentences: Sequence[Sentence], passes: Mapping[str, Pass], extractor: Extractor) -> None:
    """Those that known frames ask for. ``passes`` are by their text, so markup's sentences are not found."""
    means, firsts = {}, {}
    for sentence in sentences:
        own = passes.get(sentence.text)
        if not sentence.predicates or own is None or len(own.states) != len(own.pieces.ids):
            continue
        phrases = [argument.phrase for predicate in sentence.predicates for argument in predicate.arguments]
        spans = [*phrases, *(span for predicate in sentence.predicates for span in predicate.spans)]
        for number, (span, (first, last)) in enumerate(
            zip(spans, place_spans(own.pieces, spans).tolist(), strict=True)
        ):
            means[target := Target(sentence.text, *span)] = own.states[first : last + 1].sum(axis=0) / (
                last + 1 - first
            )
            if number < len(phrases):
                firsts[target] = own.states[first]
    for state, rows in (_MEAN, means), (_FIRST, firsts):
        if rows:
            extractor.keep(Request(state, list(rows)), np.stack(list(rows.values())))
