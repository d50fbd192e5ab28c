"""A sentence as its JSON record."""

from __future__ import annotations

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from frameind.corpus import Argument, ExtendedToken, Numeral, Predicate, Sentence, Token
from frameind.corpus.records import ARGUMENT_OUTPUTS, PREDICATE_OUTPUTS
from frameind.formats.records import Record

_dump = json.JSONEncoder(ensure_ascii=False, default=str).encode
_quote = lru_cache(maxsize=1 << 16)(_dump)


def encode(sentence: Sentence) -> dict[str, Any]:
    record = _encode_without_tokens(sentence)
    if sentence.tokens:
        record["tokens"] = list(map(_encode_token, sentence.tokens))
    return record


def dump(sentence: Sentence) -> str:
    """``encode``'s record as JSON. Tokens are most of it, and are quicker to spell out than to encode."""
    record = _encode_without_tokens(sentence)
    if not sentence.tokens:
        return _dump(record)
    return f'{_dump(record)[:-1]}, "tokens": [{", ".join(map(_dump_token, sentence.tokens))}]}}'


def _encode_without_tokens(sentence: Sentence) -> dict[str, Any]:
    name, doc = (json.loads(key) if isinstance(key, Numeral) else key for key in (sentence.id, sentence.doc))
    predicates = [_encode_predicate(predicate) for predicate in sentence.predicates or ()]
    return _record(
        sentence.extra, id=name, doc=doc, offset=sentence.offset, text=sentence.text, predicates=predicates
    )


def _encode_token(token: Token) -> dict[str, Any]:
    start, end, lemma, pos, head, relation = token
    record = {"span": [start, end], "lemma": lemma, "pos": pos, "head": head, "relation": relation}
    return record | getattr(token, "extra", {})


def _dump_token(token: Token) -> str:
    start, end, lemma, pos, head, relation = token
    rest = ""
    if isinstance(token, ExtendedToken):
        if len(token.extra) > 1 or type(features := token.extra.get("feats")) is not str:
            return _dump(_encode_token(token))
        rest = f', "feats": {_quote(features)}'
    return (
        f'{{"span": [{start}, {end}], "lemma": {_quote(lemma)}, "pos": {_quote(pos)}, '
        f'"head": {"null" if head is None else head}, "relation": {_quote(relation)}{rest}}}'
    )


def _encode_predicate(predicate: Predicate) -> dict[str, Any]:
    record = _record(
        predicate.extra,
        spans=list(map(list, predicate.spans)),
        lemma=predicate.lemma or None,
        pos=(predicate.extra or {}).get("pos", predicate.pos),
        head=predicate.head,
        frame=predicate.frame,
        induced=predicate.induced or None,
        arguments=list(map(_encode_argument, predicate.arguments)),
    )
    record |= _list_outputs(predicate, PREDICATE_OUTPUTS)
    return record | {"frame": predicate.frame} if predicate.induced else record


def _encode_argument(argument: Argument) -> dict[str, Any]:
    spans = list(map(list, argument.spans))
    record = _record(argument.extra, spans=spans, head=argument.head, slot=argument.slot, role=argument.role)
    return record | _list_outputs(argument, ARGUMENT_OUTPUTS)


def _list_outputs(phrase: Predicate | Argument, keys: Iterable[str]) -> dict[str, Any]:
    return {key: value for key in keys if (value := getattr(phrase, key)) is not None}


def _record(extra: Record | None, **known: Any) -> dict[str, Any]:
    record = {key: item for key, item in known.items() if item is not None}
    if extra:
        record.update((key, item) for key, item in extra.items() if key not in known)
    return record
