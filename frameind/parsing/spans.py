"""The stretches of a sentence that some of its words take up."""

from collections.abc import Iterable

from frameind.corpus import Sentence, Span


def find_spans(sentence: Sentence, run: Iterable[int]) -> list[Span]:
    """One span for a run of neighbouring tokens, or several where markup or a page header cuts it."""
    tokens = sentence.tokens or ()
    spans: list[Span] = []
    for word in run:
        start, end = tokens[word].span
        if spans and not sentence.text[spans[-1][1] : start].strip():
            spans[-1] = spans[-1][0], max(end, spans[-1][1])
        else:
            spans.append((start, end))
    return spans
