"""Uses that stand in for the text that a lexicon lacks, so that its report can count in the usual way."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, cycle, repeat

from frameind.corpus import Argument, Corpus, Predicate, Realisation, Sentence
from frameind.lexicon.senses import Example, Sense, Valence
from frameind.outputs.report import limit


def make_stand_ins(senses: Sequence[Sense]) -> tuple[Corpus, list[str]]:
    """A wordless use for each that the senses count, and then their examples, whose ids are returned too."""
    most = max(1, limit.USES_HELD // max(len(senses), 1))
    examples = [(sense, example) for sense in senses for example in sense.examples[:most]]
    sentences = [
        *(Sentence("", predicates=tuple(_deal_arguments(sense))) for sense in senses),
        *(restore_sentence(example, sense.frame, sense.pos) for sense, example in examples),
    ]
    return Corpus(sentences), [example.id for _, example in examples]


def restore_sentence(example: Example, frame: str | None, pos: str = "VERB") -> Sentence:
    arguments = tuple(
        Argument(
            a.spans, slot=a.slot, role=a.role, realisation=a.realisation or Realisation(), filler=a.filler
        )
        for a in example.arguments
    )
    predicate = Predicate(
        example.spans, example.verb, frame=frame, arguments=arguments, induced=True, pos=pos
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
        yield Predicate((), sense.verb, frame=sense.frame, arguments=tuple(hand), pos=sense.pos)


def _list_arguments(valence: Valence) -> Iterable[Argument]:
    slot, role, realisation, total, fillers = valence
    unnamed = total - sum(fillers.values())  # Format 1 kept only the commonest head words.
    for filler, uses in (*fillers.items(), ("", unnamed)):
        argument = Argument((), slot=slot, role=role, realisation=realisation, filler=filler)
        yield from repeat(argument, uses)
