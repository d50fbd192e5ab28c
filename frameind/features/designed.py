"""GRANNy's features of an argument: hidden states and seven designed ones (Arefyev et al., 2019, 4.1, B)."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix

from frameind.corpus import Corpus, Filler
from frameind.encoders import Request
from frameind.errors import InputError
from frameind.features.hidden import HiddenStates

_BY = re.compile(r"(?<![\w-])by(?![\w-])", re.IGNORECASE)


def _is_left(filler: Filler) -> bool:
    return min(filler.argument.spans) < min(filler.use.predicate.spans)


def _by_between(filler: Filler) -> bool:
    """Up to the argument's head, since a span may hold its own preposition."""
    sentence, argument = filler.use.sentence, filler.argument
    head = sentence.head_of(argument)
    end = max(argument.spans)[1] if head is None or not sentence.tokens else sentence.tokens[head].end
    return bool(_BY.search(sentence.text, *sorted((min(filler.use.predicate.spans)[1], end))))


def _argument_relation(filler: Filler) -> str:
    tokens, head = filler.use.sentence.tokens, filler.use.sentence.head_of(filler.argument)
    return "" if head is None or not tokens else tokens[head].relation


def _relation_at_verb(filler: Filler) -> str:
    """The last step on the way from the argument to the verb. ``^`` marks one down from the verb's head."""
    sentence = filler.use.sentence
    tokens, verb = sentence.tokens, sentence.head_of(filler.use.predicate)
    word = sentence.head_of(filler.argument)
    if word is None or verb is None or not tokens:
        return ""
    steps = (tokens[index] for index in (word, *sentence.ancestors(word)))
    return next((step.relation for step in steps if step.head == verb), f"^{tokens[verb].relation}")


def _first_tag(filler: Filler) -> str:
    tokens, covered = filler.use.sentence.tokens, filler.use.sentence.covered(filler.argument.spans)
    return tokens[covered[0]].pos if tokens and covered else ""


def _words(filler: Filler) -> list[str]:
    return filler.use.sentence.words(filler.argument.spans).split()


DESIGNED: dict[str, Callable[[Filler], bool | str]] = {
    "arg_is_left": _is_left,
    "by_between": _by_between,
    "arg_output_rel": _argument_relation,
    "verb_input_rel": _relation_at_verb,
    "first_pos": _first_tag,
    "words": lambda filler: str(len(_words(filler))),
    "capitalised": lambda filler: str(sum(word[0].isupper() for word in _words(filler))),
}
PARTS = ("verb", "argument", "designed", *DESIGNED)


@dataclass(frozen=True)
class RoleFeatures:
    """States at the verb's first subword and the argument's last, then one-hot columns times ``scale``."""

    layers: Sequence[int | float] = (-4, -3, -2, -1)
    scale: float = 10.0
    without: Sequence[str] = ()
    """Any of ``PARTS``, for ablations."""

    def __post_init__(self) -> None:
        if not isinstance(self.without, list | tuple) or not set(self.without) <= set(PARTS):
            raise InputError(f"without must be a list of some of {', '.join(PARTS)}; not {self.without!r}")
        if not isinstance(self.scale, int | float) or not 0 < self.scale < np.inf:
            raise InputError(f"scale must be a number above 0, not {self.scale!r}")
        if not isinstance(self.layers, list | tuple) or not self.layers:
            raise InputError(f"layers must be a list such as [6] or [9,10], not {self.layers!r}")
        if not self._states() and not self._designed():
            raise InputError("without leaves the role head no features")

    def _states(self) -> list[HiddenStates]:
        parts = {
            "verb": HiddenStates(self.layers, "governor", word="first", subword="first"),
            "argument": HiddenStates(self.layers, "argument", word="last", subword="last"),
        }
        return [states for name, states in parts.items() if name not in self.without]

    def _designed(self) -> list[str]:
        return [name for name in DESIGNED if not {name, "designed"} & set(self.without)]

    @property
    def uses_encoder(self) -> bool:
        return bool(self._states())

    def requests(self, corpus: Corpus) -> list[Request]:
        """In the order of their columns."""
        return [request for states in self._states() for request in states.requests(corpus)]

    def facts(self, filler: Filler) -> list[str]:
        """The names of the filler's one-hot columns, such as ``words=2``."""
        values = ((name, DESIGNED[name](filler)) for name in self._designed())
        return [name if value is True else f"{name}={value}" for name, value in values if value]

    def one_hot(self, corpus: Corpus, columns: Sequence[str]) -> csr_matrix:
        """A fact that has no column is left out."""
        places = {name: place for place, name in enumerate(columns)}
        indexes, ends = [], [0]
        for filler in corpus.fillers:
            indexes += [places[fact] for fact in self.facts(filler) if fact in places]
            ends.append(len(indexes))
        values = np.full(len(indexes), self.scale, np.float32)
        return csr_matrix((values, indexes, ends), shape=(len(corpus.fillers), len(columns)))
