"""From targets to length-sorted batches of token ids."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

import numpy as np
import torch
from numpy.typing import NDArray

from frameind.encoders.cache import keys_of
from frameind.encoders.module import Batch, EncoderModule, Pieces, Reading
from frameind.encoders.requests import Output, Target, TopWords
from frameind.errors import InputError

_Key = TypeVar("_Key")
_TEXTS_PER_CALL = 2000
# JSON can spell half of a surrogate pair, which tokenizers refuse.
_SURROGATE = re.compile("[\ud800-\udfff]")


class Spot(NamedTuple):
    """A target, and its first and last position in an input."""

    target: Target
    first: int
    last: int


class Input(NamedTuple):
    ids: NDArray[np.integer]
    spots: list[Spot]


def inputs_for(module: EncoderModule, targets: Collection[Target]) -> list[Input]:
    """One input for each distinct text, or for each window of a long text that holds a target."""
    grouped: dict[tuple[str, int | None], list[Target]] = defaultdict(list)
    for target in targets:
        grouped[target.input].append(target)
    sources = list(grouped)
    inputs: list[Input] = []
    for start in range(0, len(sources), _TEXTS_PER_CALL):
        chunk = sources[start : start + _TEXTS_PER_CALL]
        # The two sides of a mask are tokenised apart, so that "[MASK]" in a user's text stays text.
        parts = ([text] if at is None else [text[:at].rstrip(), text[at:]] for text, at in chunk)
        pieces = iter(tokenize(module, [part for sides in parts for part in sides]))
        for source in chunk:
            if source[1] is None:
                whole = next(pieces)
                ids, spots = whole.ids, [_spot(whole, target) for target in grouped[source]]
            elif module.mask_id is None:
                raise InputError("This method puts a mask in the text, and the encoder has no mask token")
            else:
                left, right = next(pieces).ids, next(pieces).ids
                ids = np.concatenate([left, np.array([module.mask_id], left.dtype), right])
                spots = [Spot(grouped[source][0], len(left), len(left))]
            inputs.extend(_windows(module, ids, spots))
    return inputs


def tokenize(module: EncoderModule, texts: Sequence[str]) -> list[Pieces]:
    return module.tokenize([_SURROGATE.sub("\ufffd", text) for text in texts])


def _spot(pieces: Pieces, target: Target) -> Spot:
    starts, ends = pieces.spans.T
    inside = np.flatnonzero((starts < target.end) & (ends > target.start))
    if len(inside):
        return Spot(target, int(inside[0]), int(inside[-1]))
    # Zero-width characters give no subword, so the nearest one stands in.
    nearest = int(np.abs(starts - target.start).argmin()) if len(starts) else 0
    return Spot(target, nearest, nearest)


def _windows(module: EncoderModule, ids: NDArray[np.integer], spots: Sequence[Spot]) -> Iterator[Input]:
    """Windows lie on a grid of half-steps, so a target's window does not depend on the other targets."""
    if not len(ids):
        ids = np.full((1, *ids.shape[1:]), module.pad_id, ids.dtype)
    room = module.max_length - len(module.prefix) - len(module.suffix)
    step = max(room // 2, 1)
    windows: dict[int, list[Spot]] = defaultdict(list)
    for spot in spots:
        start = max(min(round((spot.first - room / 2) / step) * step, len(ids) - room), 0)
        shift = len(module.prefix) - start
        windows[start].append(Spot(spot.target, spot.first + shift, min(spot.last, start + room - 1) + shift))
    for start, inside in windows.items():
        parts = [
            np.asarray(p, ids.dtype)
            for p in (module.prefix, ids[start : start + room], module.suffix)
            if len(p)
        ]
        yield Input(np.concatenate(parts), inside)


def pad(rows: Sequence[NDArray[np.integer]], pad_id: int) -> tuple[torch.Tensor, torch.Tensor | None]:
    """Ids of one length, and the attention mask if any row was padded."""
    lengths = torch.tensor([len(row) for row in rows])
    ids = torch.nn.utils.rnn.pad_sequence(
        [torch.from_numpy(row).long() for row in rows], batch_first=True, padding_value=pad_id
    )
    attention = torch.arange(ids.shape[1]) < lengths[:, None]
    return ids, None if attention.all() else attention.long()


def cut_batches(lengths: Mapping[_Key, int], tokens: int) -> Iterator[list[_Key]]:
    """The keys of texts, the longest first, in batches of about so many tokens."""
    ordered, start = sorted(lengths, key=lambda key: -lengths[key]), 0
    while start < len(ordered):
        count = max(tokens // (lengths[ordered[start]] + 2), 1)
        yield ordered[start : start + count]
        start += count


class Batches(torch.utils.data.Dataset[Batch]):
    """The inputs of the wanted targets, longest first, so that a lack of memory shows at once.

    A batch has at most ``tokens`` ids, padding included, and only inputs that need the same layers. Without
    ``padding`` they also have one length, for a model that would spend time on it.
    """

    def __init__(
        self, module: EncoderModule, wanted: Mapping[Target, Collection[Output]], tokens: int, padding: bool
    ) -> None:
        self.wanted, self.pad_id = wanted, module.pad_id
        depth = module.depth()

        def top_layer(item: Input) -> int:
            return max(
                depth if isinstance(o, TopWords) else int(o.layer)
                for s in item.spots
                for o in wanted[s.target]
            )

        ranked = [(top_layer(item), item) for item in inputs_for(module, wanted)]
        ranked.sort(key=lambda pair: (-pair[0], -len(pair[1].ids), pair[1].ids.tobytes()))
        self.groups: list[list[Input]] = []
        layer_before = length = -1
        for layer, item in ranked:
            fits = layer == layer_before and (len(self.groups[-1]) + 1) * length <= tokens
            if not (fits and (padding or len(item.ids) == length)):
                self.groups.append([])
                layer_before, length = layer, len(item.ids)
            self.groups[-1].append(item)

    def __len__(self) -> int:
        return len(self.groups)

    def __getitem__(self, index: int) -> Batch:
        group = self.groups[index]
        places: dict[Output, list[tuple[int, Spot]]] = defaultdict(list)
        for row, item in enumerate(group):
            for spot in item.spots:
                for output in self.wanted[spot.target]:
                    places[output].append((row, spot))
        readings = {
            output: Reading(
                keys_of(spot.target for _, spot in found),
                *torch.tensor([(row, spot.first, spot.last) for row, spot in found]).T,
            )
            for output, found in places.items()
        }
        return Batch(*pad([item.ids for item in group], self.pad_id), readings)
