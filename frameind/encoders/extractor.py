"""Serves features from the cache, and runs the encoder for those that are not there."""

from __future__ import annotations

import threading
import time
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

from frameind.encoders.base import Encoder
from frameind.encoders.cache import FeatureCache, Keys, MemoryTable, Table, keys_of
from frameind.encoders.requests import Output, Request, State, Target, TopWords
from frameind.encoders.tuned import Tuned
from frameind.engine import Engine
from frameind.errors import InputError
from frameind.hardware import Hardware
from frameind.hardware.ranks import alone, launched_rank, launched_ranks, local_rank
from frameind.hardware.wheels import warn_once

if TYPE_CHECKING:
    from frameind.encoders.module import EncoderModule

LEAST_SHARED = 1000
"""Targets. Fewer are not worth the memory of a model in each process."""
_LOADING = threading.Lock()
_TUNED: WeakValueDictionary[object, EncoderModule] = WeakValueDictionary()
"""The reader and the known frames have one encoder, which is loaded once."""

Blocks = Iterator[tuple[NDArray[np.intp], NDArray[np.float32]]]


@dataclass
class Usage:
    """The work of one run, over all of its encoders."""

    asked: set[int] = field(default_factory=set)
    computed: set[int] = field(default_factory=set)
    ranks: int = field(default_factory=launched_ranks)
    seconds: float = 0.0
    of_parts: Counter[str] = field(default_factory=Counter)
    """The summaries of a large corpus's parts, which keep only their counts."""

    def summary(self) -> dict[str, int]:
        return {
            "ranks": self.ranks,
            "computed": len(self.computed) + self.of_parts["computed"],
            "cached": len(self.asked - self.computed) + self.of_parts["cached"],
        }


@dataclass
class Extractor:
    encoder: Encoder
    cache_dir: Path | None
    """Without one, rows stay in memory for as long as the extractor lives."""
    hardware: Hardware = field(default_factory=Hardware)
    usage: Usage = field(default_factory=Usage)
    engine: Engine | None = field(default=None, kw_only=True, repr=False)
    _others: dict[str, Extractor] = field(default_factory=dict, init=False, repr=False)
    _tables: dict[Output, MemoryTable] = field(default_factory=dict, init=False, repr=False)
    _lender: Extractor | None = field(default=None, init=False, repr=False)

    def __post_init__(self) -> None:
        # A CPU's lower precisions change the weights in place, and ``precise`` would share this very module.
        is_loaded = hasattr(self.encoder, "predict_step")
        if is_loaded and self.hardware.precision == "auto" and self.hardware.device == "cpu":
            self.hardware = replace(self.hardware, precision=32)

    @property
    def folder(self) -> Path:
        """The cache's, for work that cannot do without one."""
        assert self.cache_dir is not None
        return Path(self.cache_dir)

    def in_memory(self) -> Extractor:
        """A cheap copy for one call. It shares the loaded models, and neither reads nor writes the cache."""
        lender = self._lender or self
        copy = Extractor(lender.encoder, None, lender.hardware)
        copy._lender, copy.identity = lender, lender.identity
        copy._hardware, copy._depth = lender._hardware, lender._depth
        return copy

    def using(self, encoder: Encoder) -> Extractor:
        """The extractor of a companion, with the same cache, devices and account."""
        identity = encoder.identity()
        if identity not in self._others and self._lender and identity != self.identity:
            self._others[identity] = self._lender.using(encoder).in_memory()
        elif identity not in self._others:
            self._others[identity] = self if identity == self.identity else replace(self, encoder=encoder)
        return self._others[identity]

    @cached_property
    def precise(self) -> Extractor:
        """In float32 unless a precision was named, for methods that rest on small differences of vectors."""
        if self.hardware.precision != "auto" or self.hardware.number_format() == "32-true":
            return self
        if self._lender:
            return self._lender.precise.in_memory()
        return replace(self, hardware=replace(self.hardware, precision=32))

    @cached_property
    def identity(self) -> str:
        return self.encoder.identity()

    @cached_property
    def vocabulary(self) -> list[str]:
        """The word of each id, with ``##`` before one that continues a word. Empty without an MLM head."""
        if self._cache is None:
            return (self._lender or self)._words
        words = self._cache.read_vocabulary()
        if words is None:
            self._cache.write_vocabulary(words := self._words)
        return words

    @property
    def module(self) -> EncoderModule:
        """The model on its device, in its number format. It is loaded once. Run it inside ``inferring``."""
        from frameind.encoders.predict import place

        with _LOADING:
            return place((self._lender or self)._module, self._hardware)

    def inferring(self) -> AbstractContextManager[None]:
        """Inside it, ``module`` computes as it does for the cache."""
        from frameind.encoders.predict import inferring

        return inferring(self._hardware)

    def keep(self, request: Request, rows: NDArray[np.floating]) -> None:
        """Store a row for each of the request's targets, so that later requests need not compute them."""
        if len(rows) != len(request.targets):
            raise ValueError(f"There are {len(rows)} rows for {len(request.targets)} targets")
        self._leave_faulty_int8()
        table, keys = self._table(self._resolve(request.output)), keys_of(request.targets)
        if (is_new := table.missing(keys)).any():
            table.add(keys[is_new], np.asarray(rows, np.float32)[is_new])

    def prepare(self, requests: Iterable[Request]) -> None:
        """Compute whatever is not cached, in one pass of the model over each distinct input."""
        self._prepare(list(requests))

    def _prepare(self, requests: Sequence[Request]) -> list[Keys]:
        """Returns the keys of each request. Those for several layers often share their list of targets."""
        keys: dict[int, Keys] = {}
        wanted: dict[Target, set[Output]] = defaultdict(set)
        for output, targets in requests:
            output = self._resolve(output)
            if id(targets) not in keys:
                keys[id(targets)] = keys_of(targets)
                self.usage.asked.update(self._inputs(targets))
            for index in np.flatnonzero(self._table(output).missing(keys[id(targets)])).tolist():
                wanted[targets[index]].add(output)
        if wanted and self._leave_faulty_int8():
            return self._prepare(requests)
        if wanted:
            self._compute(wanted)
        return [keys[id(request.targets)] for request in requests]

    def _compute(self, wanted: Mapping[Target, set[Output]]) -> None:
        started = time.perf_counter()
        if self.cache_dir is None:
            ranks = self._predict(wanted)
        elif self.engine and self.engine.is_running and len(wanted) >= LEAST_SHARED:
            shares = list(filter(None, _deal(wanted, ranks := self.engine.size)))
            list(self.engine.map(partial(_predict_share, Portable(self)), shares, "Encoding"))
        elif (ranks := launched_ranks()) > 1:
            # Each rank runs the whole program. It does what the others have not yet done, and never waits.
            own = _deal(wanted, ranks)[launched_rank()]
            devices = self._hardware.list_devices()
            hardware = self._hardware.narrow([devices[local_rank() % len(devices)]])
            with alone():
                self._predict(own, hardware)
                self._predict(self._find_missing(wanted), hardware)
        else:
            ranks = self._predict(wanted)
        self.usage.ranks = max(self.usage.ranks, ranks)
        self.usage.computed.update(self._inputs(wanted))
        self.usage.seconds += time.perf_counter() - started

    def _predict(self, wanted: Mapping[Target, set[Output]], hardware: Hardware | None = None) -> int:
        from frameind.encoders.predict import predict, predict_rows

        if self._cache is None:
            for output, keys, rows in predict_rows(self.module, wanted, self._hardware):
                self._table(output).add(keys, rows)
            return 1
        return predict(self._module, wanted, self._cache, hardware or self._hardware) if wanted else 1

    def _find_missing(self, wanted: Mapping[Target, set[Output]]) -> dict[Target, set[Output]]:
        missing: dict[Target, set[Output]] = defaultdict(set)
        for output in set().union(*wanted.values()):
            targets = [target for target in wanted if output in wanted[target]]
            for index in np.flatnonzero(self._table(output).missing(keys_of(targets))).tolist():
                missing[targets[index]].add(output)
        return missing

    def blocks(self, request: Request) -> Blocks:
        """Positions among the request's targets and their rows, a few at a time and in no fixed order."""
        return self.read([request])[0]

    def read(self, requests: Sequence[Request]) -> list[Blocks]:
        """The ``blocks`` of each request, after one ``prepare`` for all of them."""
        pairs = zip(requests, self._prepare(requests), strict=True)
        return [self._table(self._resolve(request.output)).blocks(keys) for request, keys in pairs]

    def rows(self, request: Request) -> NDArray[np.floating]:
        """A row for each of the request's targets."""
        rows = np.empty((len(request.targets), 0), np.float32)
        for positions, block in self.blocks(request):
            if not rows.size:
                rows = np.empty((len(rows), block.shape[1]), np.float32)
            rows[positions] = block
        return rows

    @cached_property
    def _hardware(self) -> Hardware:
        """``auto`` gives int8 only to an encoder that it suits. Asking may download the config."""
        if self.hardware.precision != "auto" or self.hardware.number_format() != "int8":
            return self.hardware
        suits = getattr(self.encoder, "suits_int8", False)
        return self.hardware if suits else replace(self.hardware, precision=32)

    def _leave_faulty_int8(self) -> bool:
        """Change to float32 and its cache if torch cannot compute in int8. Returns whether it did.

        Asking imports torch, so it waits until there is something to compute.
        """
        if self._hardware.number_format() != "int8":
            return False
        from frameind.encoders.int8 import find_fault

        if (fault := find_fault()) is None:
            return False
        if self.hardware.precision != "auto":
            raise InputError(f"trainer.precision=int8 cannot be used: {fault}. Use trainer.precision=32.")
        warn_once(f"The encoder runs in float32, which is slower than int8, since {fault}.")
        self.hardware = self._hardware = replace(self.hardware, precision=32)
        vars(self).pop("_cache", None)
        return True

    @cached_property
    def _module(self) -> EncoderModule:
        self._leave_faulty_int8()
        key = self.identity, self._hardware.device, self._hardware.number_format()
        if (module := _TUNED.get(key)) is None:
            module = self.encoder.load()
            if self._hardware.number_format() == "int8":
                module.quantise()
            if isinstance(self.encoder, Tuned):
                _TUNED[key] = module
        return module

    @cached_property
    def _words(self) -> list[str]:
        return self._module.vocabulary()

    @cached_property
    def _depth(self) -> int:
        return self.encoder.depth()

    @cached_property
    def _cache(self) -> FeatureCache | None:
        if self.cache_dir is None:
            return None
        return FeatureCache(Path(self.cache_dir), self.identity, self._hardware.number_format())

    def _table(self, output: Output) -> Table | MemoryTable:
        return self._cache.table(output) if self._cache else self._tables.setdefault(output, MemoryTable())

    def _inputs(self, targets: Iterable[Target]) -> Iterator[int]:
        return (hash((self.identity, target.input)) for target in targets)

    def _resolve(self, output: Output) -> Output:
        if isinstance(output, TopWords):
            if not self.vocabulary:
                raise InputError(
                    "Substitutes need a masked language model, and this encoder has no such head. "
                    "Choose another encoder, or a method on hidden states alone, such as frames=cluster."
                )
            return TopWords(min(output.k, len(self.vocabulary)), output.bias)
        depth, layer = self._depth, output.layer
        if isinstance(layer, float) and 0 < layer < 1:
            layer = round(layer * depth)
        if not isinstance(layer, int) or not -depth - 1 <= layer <= depth:
            raise InputError(f"There is no layer {layer!r}: this encoder has layers 0 to {depth}")
        return State(layer % (depth + 1), output.subword)


@dataclass(frozen=True)
class Portable:
    """An extractor to send to other processes, each of which loads its model only once."""

    extractor: Extractor

    def __reduce__(self) -> tuple[Any, ...]:
        own = self.extractor
        cache_dir = Path(own.cache_dir).absolute() if own.cache_dir else None
        settings = cache_dir, own.hardware.narrow(), own.hardware.number_format()
        return _receive, (own.identity, own.encoder, *settings)


_RECEIVED: dict[object, Extractor] = {}


def _receive(
    identity: str, encoder: Encoder, cache_dir: Path | None, hardware: Hardware, precision: str
) -> Portable:
    if hardware.number_format() != precision:  # The sender would not find its features in the cache.
        raise InputError(
            f"trainer.precision=auto is {hardware.number_format()} on a worker, but {precision} for the run. "
            "Name one for all, such as trainer.precision=32, or bf16-mixed for GPUs."
        )
    if (key := (identity, cache_dir, repr(hardware))) not in _RECEIVED:
        _RECEIVED.clear()
        _RECEIVED[key] = Extractor(encoder, cache_dir, hardware)
    return Portable(_RECEIVED[key])


def _predict_share(portable: Portable, wanted: Mapping[Target, set[Output]]) -> None:
    portable.extractor._predict(wanted)


def _deal(wanted: Mapping[Target, set[Output]], ranks: int) -> list[dict[Target, set[Output]]]:
    """A text's hash names its rank, so ranks agree on it even if they find different things missing."""
    shares: list[dict[Target, set[Output]]] = [{} for _ in range(ranks)]
    texts = {target.text for target in wanted}
    owners = {text: zlib.crc32(text.encode(errors="surrogatepass")) % ranks for text in texts}
    for target, outputs in wanted.items():
        shares[owners[target.text]][target] = outputs
    return shares
