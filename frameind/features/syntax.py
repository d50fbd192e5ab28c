"""What the parse, or failing that the order of words, says of each argument."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from frameind.corpus import Corpus, Filler
from frameind.encoders import Extractor, Request
from frameind.parsing import link

_NAMES = {
    "nsubj": "subject",
    "csubj": "subject",
    "obj": "object",
    "iobj": "indirect_object",
    "obl": "oblique",
    "ccomp": "clause",
    "xcomp": "complement",
    "advcl": "adverbial_clause",
    "advmod": "adverb",
}


class Signature(NamedTuple):
    """The relation in an active clause, or without a parse the side of the verb, and the preposition."""

    relation: str
    marker: str

    @property
    def name(self) -> str:
        relation, marker = _NAMES.get(self.relation, self.relation), self.marker.replace(" ", "_")
        if not marker:
            return relation
        return marker if self.relation == "obl" else f"{marker}_{relation}"


def signatures(corpus: Corpus) -> list[Signature]:
    shared: dict[Signature, Signature] = {}
    return [shared.setdefault(found, found) for found in map(_signature, corpus.fillers)]


def _signature(filler: Filler) -> Signature:
    relation, marker, _, before = link(filler.use.sentence, filler.use.predicate, filler.argument)
    return Signature(relation or ("before" if before else "after"), marker)


@dataclass(frozen=True)
class Signatures:
    """One-hot rows for the fillers. Those outside the ``most`` commonest signatures share a column."""

    most: int = 100

    def requests(self, corpus: Corpus) -> list[Request]:
        return []

    def __call__(self, corpus: Corpus, extractor: Extractor) -> NDArray[np.floating]:
        found = signatures(corpus)
        columns = {signature: at for at, (signature, _) in enumerate(Counter(found).most_common(self.most))}
        return np.eye(len(columns) + 1, dtype=np.float32)[[columns.get(s, len(columns)) for s in found]]
