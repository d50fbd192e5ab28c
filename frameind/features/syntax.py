"""What the parse, or failing that the order of words, says of each argument."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from frameind.corpus import Corpus, Realisation
from frameind.encoders import Extractor, Request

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


def name_signature(signature: Realisation) -> str:
    """A label for a relation and its marker, such as ``subject`` or ``from``."""
    relation, marker = _NAMES.get(signature.relation, signature.relation), signature.marker.replace(" ", "_")
    if not marker:
        return relation
    return marker if signature.relation == "obl" else f"{marker}_{relation}"


def signatures(corpus: Corpus) -> list[Realisation]:
    """Each filler's relation and marker. Without a parse, its side of the verb stands for the relation."""
    found = [filler.argument.realisation for filler in corpus.fillers]
    reduced = {
        r: Realisation(r.relation, r.marker) if r.relation else Realisation("before" if r.before else "after")
        for r in set(found)
    }
    return [reduced[realisation] for realisation in found]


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
