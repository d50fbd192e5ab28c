"""English Universal Propositions 1.0: CoNLL-U, the roleset, then a column of roles for each predicate."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from frameind.corpus import Argument, Corpus, Predicate, Sentence, Span
from frameind.formats import conll, conllu
from frameind.formats.base import Source, reads

__all__ = ["read"]

ROLESET = 10


@reads("path", "split", "encoding", extensions=conllu.EXTENSIONS)
def read(source: Source) -> Corpus:
    """Every marked predicate, nouns and adjectives too, with its roleset as the frame."""
    flaws: Counter[str] = Counter()
    sentences = []
    for sentence, block in conllu.parsed(source, flaws):
        if block.metadata.get("propbank") == "no-up":
            flaws["sentences without PropBank labels, kept as context"] += 1
        predicates = []
        for column, (head, roleset) in enumerate(_cells(block, ROLESET).items(), ROLESET + 1):
            if len(block.rows[head]) <= column:
                raise block.error(head, f"the predicate {roleset} has no column of roles")
            predicates.append(_predicate(sentence, head, roleset, _cells(block, column)))
        sentences.append(replace(sentence, predicates=tuple(predicates)))
    return Corpus(sentences, "en", flaws)


def _cells(block: conll.Block, column: int) -> dict[int, str]:
    rows = enumerate(block.rows)
    return {index: cell for index, row in rows if len(row) > column and (cell := conll.value(row[column]))}


def _predicate(sentence: Sentence, head: int, roleset: str, labels: dict[int, str]) -> Predicate:
    """C- continues a phrase. R- marks a relative pronoun, whose noun is the argument."""
    tokens = sentence.tokens or ()
    words = {head, *(index for index, label in labels.items() if label in ("V", "C-V"))}
    words |= {
        index for index, token in enumerate(tokens) if token.head == head and token.relation == "compound:prt"
    }
    phrases: list[tuple[str, int, list[Span]]] = []
    for index, label in labels.items():
        begun = [spans for slot, _, spans in phrases if f"C-{slot}" == label]
        if begun:
            begun[-1].append(tokens[index].span)
        elif label not in ("V", "C-V") and not (label.startswith("R-") and label[2:] in labels.values()):
            phrases.append((label.removeprefix("C-").removeprefix("R-"), index, [tokens[index].span]))
    arguments = tuple(Argument(tuple(spans), index, slot) for slot, index, spans in phrases)
    pos = "NOUN" if tokens[head].pos in ("NOUN", "PROPN") else "VERB"
    marked = tuple(tokens[index].span for index in sorted(words))
    return Predicate(marked, "", head, roleset, arguments, pos=pos)
