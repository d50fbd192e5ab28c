"""Uses that stand in for the text that a lexicon lacks, so that its report can count in the usual way."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, cycle, repeat

from frameind.corpus import Argument, Corpus, Predicate, Realisation, Sentence
from frameind.corpus.tables import Part
from frameind.corpus.views import to_part
from frameind.lexicon.senses import Example, Sense, Valence
from frameind.outputs.report import limit

_NO_ID = "-"


def make_stand_ins(senses: Sequence[Sense]) -> Part:
    """A wordless use for each that the senses count, and then their examples."""
    most = max(1, limit.USES_HELD // max(len(senses), 1))
    sentences = [
        *(Sentence("", predicates=tuple(_deal_arguments(sense))) for sense in senses),
        *(restore_sentence(e, sense.frame, sense.pos) for sense in senses for e in sense.examples[:most]),
    ]
    return to_part(Corpus(sentences))


def restore_sentence(example: Example, frame: str | None, pos: str = "VERB") -> Sentence:
    arguments = tuple(
        Argument(
            a.spans, slot=a.slot, role=a.role, realisation=a.realisation or Realisation(), filler=a.filler
        )
        for a in example.arguments
    )
    predicate = Predicate(
        example.spans,
        example.verb,
        frame=frame,
        arguments=arguments,
        induced=True,
        pos=pos,
        id=example.id or _NO_ID,
    )
    return Sentence(example.text, predicates=(predicate,))


def _deal_arguments(sense: Sense) -> Iterator[Predicate]:
    """A sense does not record which arguments went together. Those of one slot go to different uses."""
    hands: list[list[Argument]] = [[] for _ in range(sense.uses)]
    valences = sorted(sense.valences, key=lambda valence: valence.slot or "")
    for hand, argument in zip(
        cycle(hands), chain.from_iterable(map(_list_arguments, valences)), strict=False
    ):
        hand.append(argument)
    for hand in hands:
        yield Predicate(
            (), sense.verb, frame=sense.frame, arguments=tuple(hand), induced=True, pos=sense.pos, id=_NO_ID
        )


def _list_arguments(valence: Valence) -> Iterable[Argument]:
    slot, role, realisation, total, fillers = valence
    unnamed = total - sum(fillers.values())  # Format 1 kept only the commonest head words.
    for filler, uses in (*fillers.items(), ("", unnamed)):
        argument = Argument((), slot=slot, role=role, realisation=realisation, filler=filler)
        yield from repeat(argument, uses)
