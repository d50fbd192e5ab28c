"""What the parse, or failing that the order of words, says of each argument."""

from typing import NamedTuple

from frameind.corpus import Corpus, Filler, Token
from frameind.syntax import link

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
    """An argument's relation in an active clause, or without a parse its side of the verb, and its preposition."""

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


def head_tokens(corpus: Corpus) -> list[Token | None]:
    """Each filler's head word, as the parse has it."""
    heads = ((f.use.sentence.tokens, f.use.sentence.head_of(f.argument)) for f in corpus.fillers)
    return [None if head is None or not tokens else tokens[head] for tokens, head in heads]
