"""A sentence from its JSON record, and back."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from numbers import Integral
from sys import intern
from typing import Any

from frameind.corpus import Argument, Numeral, Predicate, Sentence, Span, Token
from frameind.corpus.records import ARGUMENT_OUTPUTS, FACTUALITY, PREDICATE_OUTPUTS
from frameind.errors import InputError
from frameind.formats.json_values import make_valid
from frameind.formats.tokens import extended
from frameind.values import Value, find_document_date, read_value

SENTENCE_KEYS = frozenset({"id", "doc", "offset", "text", "tokens", "predicates"})
TOKEN_KEYS = frozenset({"span", "lemma", "pos", "head", "relation"})
PREDICATE_KEYS = frozenset({"spans", "lemma", "pos", "head", "frame", "arguments", "induced"})
ARGUMENT_KEYS = frozenset({"spans", "head", "slot", "role"})
VALUE_KEYS = frozenset({"value", "unit"})
"""A run computes these when it writes. In its input they pass through, like any other key."""

Record = Mapping[str, Any]
_LISTS = (list, tuple)


def decode(record: Any) -> Sentence:
    """Raises an InputError with the cause, for the caller to say where."""
    if not isinstance(record, Mapping):
        raise InputError(f'expected an object such as {{"text": "…"}}, not {_show(record)}')
    text = record.get("text")
    if not isinstance(text, str):
        raise InputError(f'"text" must be a string, not {_show(text)}')
    if not text.isascii():
        try:
            text.encode()
        except UnicodeEncodeError as error:
            raise InputError(f'"text" has half of a surrogate pair at character {error.start}') from None
    offset = record.get("offset")
    if offset is not None and not (_is_integer(offset) and 0 <= offset < 2**62):
        raise InputError(f'"offset" must be a count of characters, not {_show(offset)}')
    given = _objects(record, "tokens")
    tokens = tuple([_token(token, i, len(given), len(text)) for i, token in enumerate(given)]) or None
    predicates = None
    if record.get("predicates") is not None:
        predicates = tuple([_predicate(p, text, len(given)) for p in _objects(record, "predicates")])
    return Sentence(
        text,
        _identifier(record, "id"),
        _identifier(record, "doc"),
        None if offset is None else int(offset),
        tokens,
        predicates,
        _extra(record, SENTENCE_KEYS),
    )


def encode(sentence: Sentence, language: str = "en") -> dict[str, Any]:
    """What ``recording`` spells from tables, which take longer to make than a few sentences to label."""
    date = find_document_date(sentence.extra or {})

    def read(argument: Argument) -> Value | None:
        return read_value(sentence.words(argument.spans), date, language)

    predicates = [_encode_predicate(p, sentence.tokens is not None, read) for p in sentence.predicates or ()]
    names = (
        json.loads(name) if isinstance(name, Numeral) else name and str(name)
        for name in (sentence.id, sentence.doc)
    )
    return {
        **_keep_given(**dict(zip(("id", "doc"), names, strict=True)), offset=sentence.offset),
        "text": sentence.text,
        "predicates": predicates,
        **_encode_extra(sentence.extra, SENTENCE_KEYS),
        **_keep_given(tokens=list(map(_encode_token, sentence.tokens or ())) or None),
    }


def _encode_token(token: Token) -> dict[str, Any]:
    start, end, lemma, pos, head, relation = token
    extra = _encode_extra(getattr(token, "extra", None), TOKEN_KEYS)
    return {"span": [start, end], "lemma": lemma, "pos": pos, "head": head, "relation": relation, **extra}


def _encode_predicate(
    predicate: Predicate, has_parse: bool, read: Callable[[Argument], Value | None]
) -> dict[str, Any]:
    pos = (predicate.extra or {}).get("pos", predicate.pos)
    is_output = predicate.induced or predicate.known is not None
    is_judged = has_parse and is_output
    return {
        "spans": list(map(list, predicate.spans)),
        **_keep_given(lemma=predicate.lemma or None, pos=pos, head=predicate.head, frame=predicate.frame),
        **({"frame": predicate.frame, "induced": True} if predicate.induced else {}),
        "arguments": [_encode_argument(a, read(a) if is_output else None) for a in predicate.arguments],
        **_encode_extra(predicate.extra, PREDICATE_KEYS),
        **_keep_given(**{key: getattr(predicate, key) for key in PREDICATE_OUTPUTS}),
        **{key: getattr(predicate, key) for key in FACTUALITY if is_judged},
    }


def _encode_argument(argument: Argument, value: Value | None) -> dict[str, Any]:
    is_free = VALUE_KEYS.isdisjoint(argument.extra or ())
    return {
        "spans": list(map(list, argument.spans)),
        **_keep_given(head=argument.head, slot=argument.slot, role=argument.role),
        **_keep_given(referent=argument.referent),
        **_encode_extra(argument.extra, ARGUMENT_KEYS),
        **(_keep_given(value=value.value, unit=value.unit) if value and is_free else {}),
        **_keep_given(**{key: getattr(argument, key) for key in ARGUMENT_OUTPUTS}),
    }


def _encode_extra(extra: Record | None, taken: frozenset[str]) -> dict[str, Any]:
    """A copy, in which a value that JSON lacks, such as a date, is a string."""
    return {
        key: value if type(value) is str else json.loads(json.dumps(value, default=str))
        for key, value in (extra or {}).items()
        if key not in taken
    }


def _keep_given(**members: Any) -> dict[str, Any]:
    return {key: value for key, value in members.items() if value is not None}


def _token(record: Record, index: int, count: int, length: int) -> Token:
    head = record.get("head")
    if type(head) is not int or not 0 <= head < count:
        head = None if head == -1 else _head(record, count)
    start, end = _span(record.get("span"), length)
    token = Token(
        start,
        end,
        _name(record, "lemma") or "",
        _name(record, "pos") or "",
        None if head == index else head,
        _name(record, "relation") or "",
    )
    return extended(token, _extra(record, TOKEN_KEYS))


def _predicate(record: Record, text: str, tokens: int) -> Predicate:
    induced = record.get("induced")
    if induced not in (None, True, False):
        raise InputError(f'"induced" must be true or false, not {_show(induced)}')
    # In any other predicate, keys with the names of a run's are the user's own.
    is_output = bool(induced) or (type(record.get("known")) is bool and "confidence" in record)
    arguments = [_argument(item, text, tokens, is_output) for item in _objects(record, "arguments")]
    written = _find_written(record, PREDICATE_OUTPUTS) if is_output else {}
    # A run writes both of these, so one alone is the user's own.
    if is_output and len(judged := _find_written(record, FACTUALITY)) == len(FACTUALITY):
        written |= judged
    # Another tag set's "n" or "VBD" is understood, and passes through as it is spelt.
    pos = record.get("pos")
    known = PREDICATE_KEYS if pos in (None, "VERB", "NOUN") else PREDICATE_KEYS - {"pos"}
    return Predicate(
        _spans(record, text),
        _name(record, "lemma") or "",
        _head(record, tokens),
        _name(record, "frame"),
        tuple(arguments),
        bool(induced),
        _extra(record, known.union(written) if written else known),
        "NOUN" if isinstance(pos, str) and pos.upper().startswith(("N", "PROPN")) else "VERB",
        **written,
    )


def _argument(record: Record, text: str, tokens: int, is_output: bool) -> Argument:
    if len(record) == 1:
        return Argument(_spans(record, text))
    written = _find_written(record, ARGUMENT_OUTPUTS) if is_output else {}
    # Any other value than words is the user's own, and passes through.
    if isinstance(referent := record.get("referent"), str) and referent.strip():
        written["referent"] = make_valid(referent)
    labels = _name(record, "slot"), _name(record, "role")
    extra = _extra(record, ARGUMENT_KEYS.union(written))
    return Argument(_spans(record, text), _head(record, tokens), *labels, extra, **written)


def _find_written(record: Record, kinds: Mapping[str, type]) -> dict[str, Any]:
    """The keys that a run has added. A program that rewrites JSON may spell 1.0 as 1."""
    return {
        key: kind(value)
        for key, kind in kinds.items()
        if type(value := make_valid(record.get(key))) is kind or (kind, type(value)) == (float, int)
    }


def _objects(record: Record, key: str) -> Sequence[Record]:
    items = record.get(key)
    if items is None:
        return ()
    if not isinstance(items, _LISTS) or [
        i for i in items if type(i) is not dict and not isinstance(i, Mapping)
    ]:
        raise InputError(f'"{key}" must be a list of objects, not {_show(items)}')
    return items


def _spans(record: Record, text: str) -> tuple[Span, ...]:
    given = record.get("spans")
    if not (isinstance(given, _LISTS) and given and isinstance(given[0], _LISTS)):
        raise InputError(
            f'"spans" must be a list of [start, end] pairs, such as [[9, 17]], not {_show(given)}'
        )
    spans, has_words = [], False
    for span in given:
        spans.append(pair := _span(span, len(text)))
        has_words = has_words or not text[pair[0] : pair[1]].isspace()
    if not has_words:
        raise InputError(f'"spans" {_show(given)} cover only white space')
    return tuple(spans)


def _span(span: Any, length: int) -> Span:
    if not (isinstance(span, _LISTS) and len(span) == 2):
        raise InputError(f"a span must be [start, end], not {_show(span)}")
    start, end = span
    if type(start) is not int or type(end) is not int:
        if not (_is_integer(start) and _is_integer(end)):
            raise InputError(f"a span must be two whole numbers, not {_show(span)}")
        start, end = int(start), int(end)
    if not 0 <= start < end <= length:
        raise InputError(
            f"the span {_show(span)} is empty or outside the text, which has {length} characters"
        )
    return start, end


def _head(record: Record, tokens: int) -> int | None:
    head = record.get("head")
    if head is None:
        return None
    if not (_is_integer(head) and 0 <= head < tokens):
        raise InputError(
            f'"head" is {_show(head)}, but must index the line\'s {tokens} "tokens", counting from 0'
        )
    return int(head)


def _name(record: Record, key: str) -> str | None:
    name = record.get(key)
    if type(name) is str:
        return intern(name if key in ("id", "doc") else name.strip()) or None
    if name is None:
        return None
    if not (isinstance(name, str) or _is_integer(name)):
        raise InputError(f'"{key}" must be a string, not {_show(name)}')
    return intern(str(name))


def _identifier(record: Record, key: str) -> str | None:
    if type(name := record.get(key)) is str or name is None:
        return _name(record, key)
    name = make_valid(name)
    return Numeral(name) if isinstance(name, float) or _is_integer(name) else _name({key: name}, key)


def _is_integer(number: Any) -> bool:
    if isinstance(number, float):
        return number.is_integer()
    return type(number) is int or (isinstance(number, Integral) and not isinstance(number, bool))


def _extra(record: Record, known: frozenset[str]) -> Record | None:
    if known.issuperset(record):
        return None
    try:
        return {intern(str(key)): make_valid(item) for key, item in record.items() if key not in known}
    except RecursionError:
        raise InputError("a value is nested too deeply") from None


def _show(item: Any) -> str:
    text = json.dumps(item, ensure_ascii=False, default=repr)
    return text if len(text) <= 60 else text[:59] + "…"
