"""Sentences as an Arrow table and back, with their analysis. It has the keys of JSON Lines, nested alike.

The keys that pass through differ from one sentence to the next, so each ``extra`` has them as JSON.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, pairwise, repeat
from operator import attrgetter
from sys import intern
from typing import Any

import numpy as np
import pyarrow as pa

from frameind.corpus import Argument, ExtendedToken, Numeral, Predicate, Realisation, Sentence, Span, Token
from frameind.corpus.records import ARGUMENT_OUTPUTS, PREDICATE_OUTPUTS

ANALYSIS = ("negated", "hypothetical", "realisation", "filler", "content_head", "phrase", "numerals")
"""The fields that JSON Lines lacks."""
_dump = json.JSONEncoder(default=str, separators=(",", ":"), check_circular=False).encode


def to_table(sentences: Sequence[Sentence]) -> pa.Table:
    tokens = [token for sentence in sentences for token in sentence.tokens or ()]
    predicates = [predicate for sentence in sentences for predicate in sentence.predicates or ()]
    numerals = [isinstance(s.id, Numeral) + 2 * isinstance(s.doc, Numeral) for s in sentences]
    return pa.table(
        {
            **_columns(sentences, id=pa.string(), doc=pa.string(), offset=pa.int64(), text=pa.string()),
            "predicates": _nest(_write_predicates(predicates), [s.predicates for s in sentences]),
            "tokens": _nest(_write_tokens(tokens), [s.tokens for s in sentences]),
            "extra": _write_extras([sentence.extra for sentence in sentences]),
            "numerals": pa.array(numerals, pa.int8()),
            **_columns(sentences, analysed=pa.bool_(), pages=pa.list_(pa.int64())),
        }
    )


def from_table(table: pa.Table) -> list[Sentence]:
    """For a table that ``to_table`` made. Nothing is checked."""
    columns = {name: table[name].combine_chunks() for name in table.column_names}
    names, docs, offsets, texts, analysed, pages = (
        columns[key].to_pylist() for key in ("id", "doc", "offset", "text", "analysed", "pages")
    )
    for number, kind in enumerate(columns["numerals"].to_pylist()):
        if kind:
            names[number] = Numeral(names[number]) if kind & 1 else names[number]
            docs[number] = Numeral(docs[number]) if kind & 2 else docs[number]
    tokens = _unnest(columns["tokens"], _read_tokens(columns["tokens"].flatten()))
    predicates = _unnest(columns["predicates"], _read_predicates(columns["predicates"].flatten()))
    extras = _read_extras(columns["extra"])
    return list(
        map(Sentence, texts, names, docs, offsets, tokens, predicates, extras, analysed, map(tuple, pages))
    )


def _write_tokens(tokens: Sequence[Token]) -> pa.Array:
    starts, ends, lemmas, tags, heads, relations = zip(*tokens, strict=True) if tokens else [()] * 6
    return _struct(
        span=_pairs(np.array([starts, ends], np.int32).T.ravel()),
        lemma=_array(lemmas, pa.string()),
        pos=_array(tags, pa.string()),
        head=_array(heads, pa.int32()),
        relation=_array(relations, pa.string()),
        extra=_write_extras([token.extra if type(token) is ExtendedToken else None for token in tokens]),
    )


def _read_tokens(array: pa.Array) -> list[Token]:
    edges, extras = array.field("span").flatten().to_numpy(), _read_extras(array.field("extra"))
    lemmas, tags, relations = (_read_names(array.field(key)) for key in ("lemma", "pos", "relation"))
    heads = array.field("head").to_pylist()
    rows = zip(edges[::2].tolist(), edges[1::2].tolist(), lemmas, tags, heads, relations, strict=True)
    tokens = list(map(tuple.__new__, [ExtendedToken if extra else Token for extra in extras], rows))
    for token, extra in zip(tokens, extras, strict=True):
        if extra:
            token.extra = extra  # type: ignore[attr-defined]
    return tokens


def _write_predicates(predicates: Sequence[Predicate]) -> pa.Array:
    arguments = [argument for predicate in predicates for argument in predicate.arguments]
    kinds = {kind: number for number, kind in enumerate({argument.realisation: 0 for argument in arguments})}
    text, flag = pa.string(), pa.bool_()
    realisations = _columns(kinds, relation=text, marker=text, circumstance=text, passive=flag, before=flag)
    of_arguments = _struct(
        spans=_write_spans([argument.spans for argument in arguments]),
        **_columns(arguments, head=pa.int32(), slot=text, role=text, filler=text, content_head=pa.int32()),
        realisation=_struct(**realisations).take(
            pa.array([kinds[a.realisation] for a in arguments], "int32")
        ),
        phrase=_pairs([edge for argument in arguments for edge in argument.phrase]),
        extra=_write_extras([_with_outputs(argument, ARGUMENT_OUTPUTS) for argument in arguments]),
    )
    return _struct(
        spans=_write_spans([predicate.spans for predicate in predicates]),
        **_columns(predicates, lemma=text, pos=text, head=pa.int32(), frame=text),
        **_columns(predicates, induced=flag, negated=flag, hypothetical=flag),
        arguments=_nest(of_arguments, [predicate.arguments for predicate in predicates]),
        extra=_write_extras([_with_outputs(predicate, PREDICATE_OUTPUTS) for predicate in predicates]),
    )


def _read_predicates(array: pa.Array) -> list[Predicate]:
    nested = array.field("arguments").flatten()
    kinds = zip(*(field.to_pylist() for field in nested.field("realisation").flatten()), strict=True)
    arguments = map(
        Argument,
        _read_spans(nested.field("spans")),
        nested.field("head").to_pylist(),
        _read_names(nested.field("slot")),
        _read_names(nested.field("role")),
        _read_extras(nested.field("extra")),
        map(_make_realisation, kinds),
        _read_names(nested.field("filler")),
        nested.field("content_head").to_pylist(),
        _read_pairs(nested.field("phrase")),
    )
    return list(
        map(
            Predicate,
            _read_spans(array.field("spans")),
            _read_names(array.field("lemma")),
            array.field("head").to_pylist(),
            _read_names(array.field("frame")),
            _unnest(array.field("arguments"), list(arguments)),
            array.field("induced").to_pylist(),
            _read_extras(array.field("extra")),
            _read_names(array.field("pos")),
            array.field("negated").to_pylist(),
            array.field("hypothetical").to_pylist(),
        )
    )


_make_realisation = lru_cache(maxsize=1 << 14)(Realisation._make)


def _with_outputs(phrase: Predicate | Argument, keys: Iterable[str]) -> dict[str, Any]:
    return {**(phrase.extra or {}), **{k: value for k in keys if (value := getattr(phrase, k)) is not None}}


def _array(values: Sequence[Any], kind: pa.DataType) -> pa.Array:
    try:
        return pa.array(values, kind)
    except (UnicodeEncodeError, pa.ArrowTypeError):  # Half of a surrogate pair, or a number for a name.
        texts = [None if value is None else str(value).encode(errors="backslashreplace") for value in values]
        return pa.array(texts, kind)


def _columns(items: Iterable[Any], **kinds: pa.DataType) -> dict[str, pa.Array]:
    return {key: _array(list(map(attrgetter(key), items)), kind) for key, kind in kinds.items()}


def _struct(**fields: pa.Array) -> pa.Array:
    return pa.StructArray.from_arrays(list(fields.values()), list(fields))


def _nest(items: pa.Array, groups: Sequence[Sequence[Any] | None]) -> pa.Array:
    ends = np.cumsum([0, *(len(group or ()) for group in groups)], dtype=np.int32)
    return pa.ListArray.from_arrays(ends, items, mask=pa.array([group is None for group in groups], "bool"))


def _unnest(lists: pa.Array, items: Sequence[Any]) -> list[Any]:
    offsets, whole = lists.offsets.to_numpy(), tuple(items)
    groups = zip(pairwise((offsets - offsets[0]).tolist()), lists.is_valid().to_pylist(), strict=True)
    return [whole[start:end] if is_given else None for (start, end), is_given in groups]


def _pairs(edges: Any) -> pa.Array:
    return pa.ListArray.from_arrays(
        np.arange(0, len(edges) + 1, 2, dtype=np.int32), pa.array(edges, pa.int32())
    )


def _read_pairs(array: pa.Array) -> Iterator[Span]:
    edges = array.flatten().to_numpy()
    return zip(edges[::2].tolist(), edges[1::2].tolist(), strict=True)


def _write_spans(groups: Sequence[Sequence[Span]]) -> pa.Array:
    return _nest(_pairs(list(chain.from_iterable(chain.from_iterable(groups)))), groups)


def _read_spans(array: pa.Array) -> list[tuple[Span, ...]]:
    return _unnest(array, list(_read_pairs(array.flatten())))


def _write_extras(extras: Sequence[Mapping[str, Any] | None]) -> pa.Array:
    """Most tokens share theirs."""
    distinct = dict(zip(map(id, extras), extras, strict=True))
    texts = {
        key: _dump(extra if type(extra) is dict else dict(extra)) for key, extra in distinct.items() if extra
    }
    return pa.array(list(map(texts.get, map(id, extras))), pa.string())


def _read_extras(array: pa.Array) -> list[Any]:
    return _read_distinct(array, json.loads)


def _read_names(array: pa.Array) -> list[Any]:
    return _read_distinct(array, intern)


def _read_distinct(array: pa.Array, make: Any) -> list[Any]:
    if array.null_count == len(array):
        return list(repeat(None, len(array)))
    coded = array.dictionary_encode()
    values = [*map(make, coded.dictionary.to_pylist()), None]
    return list(map(values.__getitem__, coded.indices.fill_null(-1).to_numpy().tolist()))
