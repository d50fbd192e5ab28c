"""CoNLL-2009 (Hajič et al., 2009): frames as predicate senses, and slots on the heads of their arguments."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

from frameind.corpus import Argument, Corpus, Predicate, Sentence, Token
from frameind.storage.atomic import atomically

_WORD = re.compile(r"\w+|\S")


def write_conll(path: Path, annotated: Corpus) -> None:
    with atomically(path) as draft, draft.open("w", encoding="utf-8", errors="replace", newline="\n") as file:
        for sentence in annotated.sentences:
            file.writelines(_blocks(sentence))


def _blocks(sentence: Sentence) -> Iterator[str]:
    """A word holds one predicate at most, so a sentence is repeated for any others on the same word."""
    parsed = bool(sentence.tokens)
    if not parsed:
        sentence = replace(sentence, tokens=_words(sentence))
    if not sentence.tokens:
        return
    layers: list[dict[int, Predicate]] = [{}]
    for predicate in sentence.predicates or ():
        if predicate.frame is not None and (head := sentence.head_of(predicate)) is not None:
            if all(head in layer for layer in layers):
                layers.append({})
            next(layer for layer in layers if head not in layer)[head] = predicate

    words = []
    for index, token in enumerate(sentence.tokens, 1):
        form, lemma = _field(sentence.text[token.start : token.end]), _field(token.lemma)
        pos, relation = _field(token.pos), _field(token.relation)
        governor = "_" if not parsed else 0 if token.head is None else token.head + 1
        words.append(
            f"{index}\t{form}\t{lemma}\t{lemma}\t{pos}\t{pos}\t_\t_\t"
            f"{governor}\t{governor}\t{relation}\t{relation}"
        )
    for layer in layers:
        frames = ["_\t_"] * len(words)
        columns = [["_"] * len(words) for _ in layer]
        for head, column in zip(sorted(layer), columns, strict=True):
            frames[head] = f"Y\t{_field(layer[head].frame)}"
            for index, label in _labels(sentence, layer[head], parsed).items():
                column[index] = label
        yield "\n".join(map("\t".join, zip(words, frames, *columns, strict=True))) + "\n\n"


def _labels(sentence: Sentence, predicate: Predicate, parsed: bool) -> dict[int, str]:
    labels: dict[int, str] = {}
    for argument in predicate.arguments:
        if (head := _head(sentence, argument, parsed)) is not None:
            label = _field(argument.slot or argument.role or "argument")
            labels[head] = f"{labels[head]}|{label}" if head in labels else label
    return labels


def _head(sentence: Sentence, argument: Argument, parsed: bool) -> int | None:
    return sentence.head_of(argument) if parsed else max(sentence.covered(argument.spans), default=None)


def _words(sentence: Sentence) -> tuple[Token, ...]:
    """For text without a parse: words and signs, cut wherever a predicate or an argument starts or ends."""
    spans = (p.spans + tuple(s for a in p.arguments for s in a.spans) for p in sentence.predicates or ())
    cuts = sorted({0, len(sentence.text), *(edge for some in spans for span in some for edge in span)})
    words = (word for start, end in pairwise(cuts) for word in _WORD.finditer(sentence.text, start, end))
    return tuple(Token(*word.span(), "", "", None, "") for word in words)


@lru_cache(maxsize=1 << 16)
def _field(text: str | None) -> str:
    return "_".join((text or "").split()) or "_"
