"""Hidden states at a predicate, at an argument, or at a mask."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from frameind.corpus import Corpus
from frameind.encoders import Extractor, Request, State, Target
from frameind.errors import InputError
from frameind.features.passages import Passages, word_of


@dataclass(frozen=True)
class HiddenStates:
    """Layer n is ``hidden_states[n]``: 0 is the embeddings, -1 the last, and 0.5 the middle one."""

    layers: Sequence[int | float] = (0.5,)
    of: str = "predicate"
    """``predicate`` gives a row per use; ``argument`` and ``governor``, its predicate, one per filler."""
    word: str = "head"
    subword: str = "first"
    combine: str = "concat"
    pattern: str = "T"
    """For predicates: a pattern with a mask gives the mask's state."""
    context: int = 0
    window: int | None = None
    lemmatise: bool = False

    def __post_init__(self) -> None:
        if self.of not in ("predicate", "argument", "governor"):
            raise InputError(f"of must be predicate, argument or governor, not {self.of!r}")
        if self.of == "argument" and self.pattern != "T":
            raise InputError("A pattern takes the place of a predicate, so it cannot go with of=argument")
        if self.combine not in ("concat", "sum"):
            raise InputError(f"combine must be concat or sum, not {self.combine!r}")
        if not isinstance(self.layers, Sequence) or not self.layers:
            raise InputError(f"layers must be a list such as [6] or [9,10], not {self.layers!r}")

    def targets(self, corpus: Corpus) -> list[Target]:
        passages = Passages(corpus, self.context, self.window, self.lemmatise)
        if self.of == "argument":
            return [
                passages.word(f.use, word_of(f.use.sentence, f.argument, self.word)) for f in corpus.fillers
            ]
        uses = corpus.uses if self.of == "predicate" else [filler.use for filler in corpus.fillers]
        if self.pattern != "T":
            return [passages.pattern(use, self.pattern) for use in uses]
        return [passages.word(use, word_of(use.sentence, use.predicate, self.word)) for use in uses]

    def requests(self, corpus: Corpus) -> list[Request]:
        targets = self.targets(corpus)
        return [Request(State(layer, self.subword), targets) for layer in self.layers]

    def __call__(self, corpus: Corpus, extractor: Extractor) -> NDArray[np.floating]:
        requests = self.requests(corpus)
        if len(requests) == 1:
            return extractor.rows(requests[0])
        extractor.prepare(requests)
        layers = [extractor.rows(request) for request in requests]
        return np.hstack(layers) if self.combine == "concat" else np.sum(layers, axis=0)
