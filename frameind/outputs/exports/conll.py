"""CoNLL-2009 (Hajič et al., 2009): frames as predicate senses, and slots on the heads of their arguments."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import lru_cache
from itertools import chain, groupby, islice, pairwise
from pathlib import Path

from frameind.corpus import Argument, Corpus, Predicate, Sentence, Token
from frameind.errors import InputError
from frameind.formats.tokens import form_of
from frameind.outputs.exports.cutting import cut_record
from frameind.parsing.heads import find_phrase_head
from frameind.storage.atomic import atomically

PART_SENTENCES = 19_999
"""INCEpTION's default limit for a document is 20,000."""
_PART = re.compile(r"part-\d+\.conll09|\..*|Thumbs\.db|desktop\.ini")
_WORD = re.compile(r"\w+|\S")
_SIGN = re.compile(r"[^\w\s\x00-\u02ff]")

_Record = tuple[str | None, list[str]]
"""A sentence's document, and its blocks of lines."""


def require_own_parts(folder: Path) -> None:
    if folder.exists() and not (folder.is_dir() and all(_PART.fullmatch(p.name) for p in folder.iterdir())):
        raise InputError(f"{folder} holds files that frameind did not write, so it is not replaced")


def write_conll(path: Path, annotated: Corpus, parts: Path | None = None) -> None:
    """One file, and the same sentences again in the folder ``parts``, in files that INCEpTION takes."""
    join_conll(path, [_list_records(annotated)], parts)


def draft_conll(annotated: Corpus) -> tuple[None, list[_Record]]:
    return None, list(_list_records(annotated))


def _list_records(annotated: Corpus) -> Iterator[_Record]:
    for record in annotated.sentences:
        yield record.doc, [block for piece in cut_record(record) for block in _blocks(piece)]


def join_conll(path: Path, bodies: Iterable[Iterable[_Record]], parts: Path | None) -> None:
    with ExitStack() as stack:
        if folder := parts and stack.enter_context(atomically(parts)):
            folder.mkdir()
        whole = stack.enter_context(stack.enter_context(atomically(path)).open("wb"))
        for number, blocks in enumerate(_fill_parts(chain.from_iterable(bodies)), 1):
            content = "".join(blocks).encode(errors="replace")
            whole.write(content)
            if folder:
                (folder / f"part-{number:04}.conll09").write_bytes(content)


def _fill_parts(text: Iterable[_Record]) -> Iterator[list[str]]:
    """A document is cut only if it is too long for one part."""
    part: list[str] = []
    for _, records in groupby(text, lambda record: record[0] or object()):
        blocks = (block for _, own in records for block in own)
        while document := list(islice(blocks, PART_SENTENCES)):
            if len(part) + len(document) > PART_SENTENCES:
                yield part
                part = []
            part += document
    if part:
        yield part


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

    words = [
        f"{index}\t{_word(form_of(sentence, token), token.lemma, token.pos)}\t"
        f"{_arc(token.head, token.relation, parsed)}"
        for index, token in enumerate(sentence.tokens, 1)
    ]
    for layer in layers:
        frames = ["_\t_"] * len(words)
        columns = [["_"] * len(words) for _ in layer]
        for head, column in zip(sorted(layer), columns, strict=True):
            frames[head] = f"Y\t{_field(layer[head].frame)}"
            for index, label in _labels(sentence, layer[head], parsed).items():
                column[index] = label
        yield "\n".join(map("\t".join, zip(words, frames, *columns, strict=True))) + "\n\n"


@lru_cache(maxsize=1 << 16)
def _word(form: str, lemma: str, pos: str) -> str:
    """The columns from FORM to PFEAT."""
    lemma, pos = _field(lemma), _field(pos)
    return f"{_field(form)}\t{lemma}\t{lemma}\t{pos}\t{pos}\t_\t_"


@lru_cache(maxsize=1 << 14)
def _arc(head: int | None, relation: str, parsed: bool) -> str:
    """The columns from HEAD to PDEPREL."""
    governor, relation = "_" if not parsed else 0 if head is None else head + 1, _field(relation)
    return f"{governor}\t{governor}\t{relation}\t{relation}"


def _labels(sentence: Sentence, predicate: Predicate, parsed: bool) -> dict[int, str]:
    labels: dict[int, str] = {}
    for argument in predicate.arguments:
        if (head := _head(sentence, argument, parsed)) is not None:
            label = _field(argument.slot or argument.role or "argument")
            labels[head] = f"{labels[head]}|{label}" if head in labels else label
    return labels


def _head(sentence: Sentence, argument: Argument, parsed: bool) -> int | None:
    """A label stands for the subtree under its word."""
    if not parsed:
        return max(sentence.covered(argument.spans), default=None)
    head = sentence.head_of(argument)
    return None if head is None else find_phrase_head(sentence, argument, head)


def _words(sentence: Sentence) -> tuple[Token, ...]:
    """For text without a parse: words and signs, cut wherever a predicate or an argument starts or ends."""
    spans = (p.spans + tuple(s for a in p.arguments for s in a.spans) for p in sentence.predicates or ())
    cuts = sorted({0, len(sentence.text), *(edge for some in spans for span in some for edge in span)})
    text = _SIGN.sub(lambda sign: "a" if is_mark(sign[0]) else sign[0], sentence.text)
    words = (word for start, end in pairwise(cuts) for word in _WORD.finditer(text, start, end))
    return tuple(Token(*word.span(), "", "", None, "") for word in words)


def is_mark(character: str) -> bool:
    r"""A vowel sign, an accent or a joiner: part of a word, though ``\w`` does not match it."""
    return unicodedata.category(character).startswith("M") or character in "\u200c\u200d"


@lru_cache(maxsize=1 << 12)
def _field(text: str | None) -> str:
    return "_".join((text or "").split()) or "_"
