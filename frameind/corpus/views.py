"""From records to a part's tables, and back."""

from __future__ import annotations

import json
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, chain, pairwise, repeat
from operator import attrgetter
from sys import intern
from typing import Any

import numpy as np
import polars as pl
import pyarrow as pa

from frameind.corpus.ids import find_use_ids, split_documents
from frameind.corpus.records import (
    ARGUMENT_OUTPUTS,
    FACTUALITY,
    PREDICATE_OUTPUTS,
    Argument,
    Corpus,
    ExtendedToken,
    MadeUp,
    Numeral,
    Predicate,
    Realisation,
    Sentence,
    Span,
    Token,
)
from frameind.corpus.tables import ARGUMENT_LABELS, REALISATION, SCHEMAS, USE_LABELS, Part

_dump = json.JSONEncoder(default=str, separators=(",", ":"), check_circular=False).encode
_make_realisation = lru_cache(maxsize=1 << 14)(Realisation._make)


def to_part(corpus: Corpus) -> Part:
    """The labels that are not marked as induced are also the gold ones."""
    sentences, documents = corpus.sentences, list(split_documents(corpus.sentences))
    tokens = [token for sentence in sentences for token in sentence.tokens or ()]
    predicates = [use.predicate for use in corpus.uses]
    arguments = [argument for predicate in predicates for argument in predicate.arguments]
    gold, realisations = corpus.gold(), [argument.realisation for argument in arguments]
    return Part(
        _tabulate(
            "documents",
            [document[0] for document in documents],
            doc_is_number=[isinstance(document[0].doc, Numeral) for document in documents],
            doc_is_made_up=[isinstance(document[0].doc, MadeUp) for document in documents],
        ),
        _tabulate(
            "sentences",
            sentences,
            document=number_owners(documents),
            id_is_number=[isinstance(sentence.id, Numeral) for sentence in sentences],
            has_tokens=[sentence.tokens is not None for sentence in sentences],
            has_predicates=[sentence.predicates is not None for sentence in sentences],
            pages=[list(sentence.pages) for sentence in sentences],
        ),
        _tabulate("tokens", tokens, sentence=number_owners(sentence.tokens for sentence in sentences)),
        _tabulate(
            "uses",
            predicates,
            sentence=number_owners(sentence.predicates for sentence in sentences),
            id=find_use_ids(corpus),
            words=[sentence.words(predicate.spans) for _, sentence, predicate in corpus.uses],
            gold_frame=gold.frames,
        ),
        _tabulate(
            "arguments",
            arguments,
            use=number_owners(predicate.arguments for predicate in predicates),
            words=[use.sentence.words(argument.spans) for _, use, argument in corpus.fillers],
            phrase=write_pairs([edge for argument in arguments for edge in argument.phrase]),
            **{key: list(map(attrgetter(key), realisations)) for key in REALISATION},
            gold_slot=gold.slots,
            gold_role=gold.roles,
        ),
        corpus.language,
    )


def copy_labels(labelled: Corpus, part: Part) -> Part:
    """The part with the labels and lemmas of the same text as records. Its gold labels stay."""
    predicates = [use.predicate for use in labelled.uses]
    arguments = [argument for predicate in predicates for argument in predicate.arguments]
    return put_labels(
        part,
        {key: list(map(attrgetter(key), predicates)) for key in ("lemma", *USE_LABELS)},
        {key: list(map(attrgetter(key), arguments)) for key in ARGUMENT_LABELS},
    )


def put_labels(part: Part, uses: Mapping[str, Sequence[Any]], arguments: Mapping[str, Sequence[Any]]) -> Part:
    """The part with these columns.

    A user's own key that has the name of a new one, such as ``confidence``, gets the suffix ``_column``.
    """

    def put(
        table: pl.DataFrame, given: Mapping[str, Sequence[Any]], keys: Mapping[str, type]
    ) -> pl.DataFrame:
        columns = table.to_dict()
        made = {key: make_series(key, values, columns[key].dtype) for key, values in given.items()}
        return pl.DataFrame(columns | made | {"extra": _rename_keys(columns["extra"], keys)})

    return replace(
        part,
        uses=put(part.uses, uses, {**PREDICATE_OUTPUTS, **FACTUALITY}),
        arguments=put(part.arguments, arguments, ARGUMENT_OUTPUTS),
    )


def to_corpus(part: Part) -> Corpus:
    """Equal names, realisations and ``extra`` are one object each."""
    table, names = part.sentences, _read_ids(part.documents, "doc")
    docs = [MadeUp(n) if mark else n for n, mark in zip(names, part.documents["doc_is_made_up"], strict=True)]
    tokens = _group(_read_tokens(part.tokens), part.tokens["sentence"], len(table))
    predicates = _group(_read_predicates(part), part.uses["sentence"], len(table))
    sentences = map(
        Sentence,
        table["text"],
        _read_ids(table, "id"),
        map(docs.__getitem__, table["document"].to_list()),
        table["offset"],
        (own if has else None for own, has in zip(tokens, table["has_tokens"], strict=True)),
        (own if has else None for own, has in zip(predicates, table["has_predicates"], strict=True)),
        _read_distinct(table["extra"], json.loads),
        table["analysed"],
        map(tuple, table["pages"].to_list()),
    )
    return Corpus(list(sentences), part.language)


def _tabulate(name: str, items: Sequence[Any], **given: Any) -> pl.DataFrame:
    """A column that is not ``given`` is the items' field of that name."""
    return pl.DataFrame(
        [
            make_series(key, given[key], kind) if key in given else _make_column(items, key, kind)
            for key, kind in SCHEMAS[name].items()
        ]
    )


def _make_column(items: Sequence[Any], key: str, kind: pl.DataType) -> pl.Series:
    if key == "extra":
        if not any(extras := [getattr(item, "extra", None) for item in items]):
            return pl.Series(key, dtype=kind).clear(len(items))
        distinct = dict(zip(map(id, extras), extras, strict=True))  # Most tokens share theirs.
        texts = {number: _dump(dict(extra)) for number, extra in distinct.items() if extra}
        return pl.Series(key, list(map(texts.get, map(id, extras))), kind)
    values = list(map(attrgetter(key), items))
    if key == "spans":
        pairs = write_pairs(list(chain.from_iterable(chain.from_iterable(values))))
        return pl.Series(
            key, pa.ListArray.from_arrays(pa.array(accumulate(map(len, values), initial=0), "int32"), pairs)
        )
    return make_series(key, values, kind)


def make_series(key: str, values: Any, kind: pl.DataType) -> pl.Series:
    if len(values) and values[0] is None and values.count(None) == len(values):
        return pl.Series(key, dtype=kind).clear(len(values))
    if kind != pl.String:
        return pl.Series(key, values, kind)
    try:
        return pl.Series(key, pa.array(values, pa.string()))
    except (UnicodeEncodeError, pa.ArrowTypeError):  # Half of a surrogate pair, or a number for a name.
        texts = [None if value is None else str(value).encode(errors="replace") for value in values]
        return pl.Series(key, pa.array(texts, pa.string()))


def write_pairs(edges: Sequence[int]) -> pa.Array:
    """Spans, from their starts and ends in turn."""
    return pa.ListArray.from_arrays(
        np.arange(0, len(edges) + 1, 2, dtype=np.int32), pa.array(edges, pa.int32())
    )


def number_owners(groups: Iterable[Sequence[Any] | None]) -> np.ndarray:
    """For each item of the groups, its group's number."""
    sizes = np.array([len(group or ()) for group in groups], np.intp)
    return np.repeat(np.arange(len(sizes), dtype=np.uint32), sizes)


def _rename_keys(extras: pl.Series, taken: Mapping[str, type]) -> pl.Series:
    if extras.null_count() == len(extras):
        return extras
    clashing = extras.filter(extras.str.contains_any([f'"{key}":' for key in taken])).unique()
    renamed = {}
    for text in clashing:
        own = json.loads(text)
        names = {key: key for key in own}
        for key in own.keys() & taken.keys():
            while names[key] in own:
                names[key] += "_column"
        renamed[text] = _dump({names[key]: value for key, value in own.items()})
    return extras.replace(renamed) if renamed else extras


def _read_tokens(table: pl.DataFrame) -> list[Token]:
    extras = _read_distinct(table["extra"], json.loads)
    rows = zip(*(_read_column(table[key]) for key in Token._fields), strict=True)
    tokens = list(map(tuple.__new__, [ExtendedToken if extra else Token for extra in extras], rows))
    for token, extra in zip(tokens, extras, strict=True):
        if extra:
            token.extra = extra  # type: ignore[attr-defined]
    return tokens


def _read_predicates(part: Part) -> list[Predicate]:
    table = part.arguments
    realisations = list(map(_make_realisation, table[REALISATION.names()].iter_rows()))
    arguments = _read_records(Argument, table, realisation=realisations, phrase=_read_pairs(table["phrase"]))
    return _read_records(Predicate, part.uses, arguments=_group(arguments, table["use"], len(part.uses)))


def _read_records(kind: Any, table: pl.DataFrame, **given: Sequence[Any]) -> list[Any]:
    """A field that is not ``given`` is the column of that name."""
    # Filling the slots a column at a time takes a third of the time of a frozen class's constructor.
    records = list(map(object.__new__, repeat(kind, len(table))))
    for key in kind.__slots__:
        column = given[key] if key in given else _read_column(table[key])
        deque(map(getattr(kind, key).__set__, records, column), 0)
    return records


def _read_column(column: pl.Series) -> Sequence[Any]:
    if column.null_count() == len(column):
        return [None] * len(column)
    if column.name == "spans":
        ends = accumulate(column.list.len().to_list(), initial=0)
        pairs = tuple(_read_pairs(pl.Series(column.to_arrow().flatten())))
        return [pairs[start:end] for start, end in pairwise(ends)]
    if column.name == "extra":
        return _read_distinct(column, json.loads)
    return (
        _read_distinct(column, intern)
        if column.dtype == pl.String and column.name != "id"
        else column.to_list()
    )


def _read_pairs(column: pl.Series) -> list[Span]:
    edges = column.to_arrow().flatten().to_numpy()
    return list(zip(edges[::2].tolist(), edges[1::2].tolist(), strict=True))


def _read_ids(table: pl.DataFrame, key: str) -> list[str | None]:
    names = zip(_read_distinct(table[key], str), table[f"{key}_is_number"], strict=True)
    return [Numeral(name) if is_number else name for name, is_number in names]


def _read_distinct(column: pl.Series, make: Callable[[str], Any]) -> list[Any]:
    coded = column.to_arrow().dictionary_encode()
    values = [*map(make, coded.dictionary.to_pylist()), None]
    return list(map(values.__getitem__, coded.indices.fill_null(-1).to_numpy().tolist()))


def _group(items: Sequence[Any], owners: pl.Series, count: int) -> list[tuple[Any, ...]]:
    starts, whole = np.searchsorted(owners.to_numpy(), np.arange(count + 1)).tolist(), tuple(items)
    return [whole[start:end] for start, end in pairwise(starts)]
