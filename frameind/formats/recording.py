"""A part's sentences as the records that ``records`` reads: in JSON Lines, or nested alike in Parquet."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable
from pathlib import Path

import polars as pl
from pyarrow import parquet

from frameind.corpus import Corpus
from frameind.corpus.operations import join_texts, map_distinct, nest, read_keys
from frameind.corpus.records import ARGUMENT_OUTPUTS, FACTUALITY, PREDICATE_OUTPUTS
from frameind.corpus.tables import REALISATION, Part
from frameind.corpus.views import to_part
from frameind.formats.argument_values import tabulate_values
from frameind.formats.records import ARGUMENT_KEYS, PREDICATE_KEYS, SENTENCE_KEYS, TOKEN_KEYS, VALUE_KEYS

_dump = json.JSONEncoder(ensure_ascii=False).encode
# Valid in JSON, but str.splitlines and some editors end a line at them.
_LINE_ENDS = {separator: f"\\u{ord(separator):04x}" for separator in "\x85\u2028\u2029"}
_IS_OUTPUT = pl.col("induced") | pl.col("known").is_not_null()


def write_jsonl(path: Path, parts: Iterable[Part]) -> None:
    with path.open("wb") as file:
        file.writelines(join_texts(spell_lines(part) + "\n") for part in parts)


def write_parquet(path: Path, parts: Iterable[Part], metadata: dict[str, str] | None = None) -> None:
    """Each part is a row group."""
    schema = _nest_records(to_part(Corpus([]))).to_arrow().schema
    with (
        path.open("wb") as file,
        parquet.ParquetWriter(file, schema, compression="zstd", store_schema=False) as writer,
    ):
        writer.add_key_value_metadata(metadata or {})
        for part in parts:
            writer.write_table(_nest_records(part).to_arrow())


def spell_lines(part: Part) -> pl.Series:
    """Each sentence as JSON."""
    sentences = part.sentences.hstack(part.documents[part.sentences["document"]])
    predicates = nest(_spell_predicates(part), part.uses["sentence"], len(sentences))
    tokens = nest(_spell_tokens(part.tokens), part.tokens["sentence"], len(sentences))
    line = _spell_object(
        *(
            _member(key, pl.when(f"{key}_is_number").then(key).otherwise(_spell(key)))
            for key in ("id", "doc")
        ),
        *map(_member, ("offset", "text")),
        _member("predicates", _spell_list(predicates)),
        _spell_extra(sentences, SENTENCE_KEYS),
        _member("tokens", pl.when(tokens.list.len() > 0).then(_spell_list(tokens))),
    )
    lines = sentences.select(line).to_series()
    return (
        lines.str.replace_many(_LINE_ENDS) if lines.str.contains(f"[{''.join(_LINE_ENDS)}]").any() else lines
    )


def _spell_predicates(part: Part) -> pl.Series:
    argument = _spell_object(
        _member("spans", _spell_spans()),
        *map(_member, ("head", "slot", "role")),
        _member_unless_own("referent"),
        _spell_extra(part.arguments, ARGUMENT_KEYS),
        _spell_values(part),
        *map(_member, ARGUMENT_OUTPUTS),
    )
    arguments = nest(part.arguments.select(argument).to_series(), part.arguments["use"], len(part.uses))
    [own_tag] = read_keys(part.uses["extra"], ["pos"], lambda tag: None if tag is None else _dump(tag))
    # An earlier release's run may have a user's own key of either name, which must not be repeated.
    is_taken = pl.col("extra").str.contains_any([f'"{key}":' for key in FACTUALITY]).fill_null(False)
    is_judged = pl.lit(part.of_sentences("has_tokens")) & _IS_OUTPUT & ~is_taken
    predicate = _spell_object(
        _member("spans", _spell_spans()),
        _member("lemma", pl.when(pl.col("lemma") != "").then(_spell("lemma"))),
        _member("pos", pl.coalesce(own_tag, _spell("pos"))),
        _member("head"),
        _member("frame", pl.coalesce(_spell("frame"), pl.when("induced").then(pl.lit("null")))),
        pl.when("induced").then(_member("induced")),
        _member("arguments", _spell_list(arguments)),
        _spell_extra(part.uses, PREDICATE_KEYS),
        *map(_member, PREDICATE_OUTPUTS),
        *(pl.when(is_judged).then(_member(key)) for key in FACTUALITY),
    )
    return part.uses.select(predicate).to_series()


def _spell_values(part: Part) -> pl.Expr:
    """The members ``value`` and ``unit`` of a run's arguments. A user's own key of either name stays."""
    is_free = map_distinct(
        part.arguments.select("extra"),
        lambda extra: VALUE_KEYS.isdisjoint(json.loads(extra or "{}")),
        pl.Boolean,
    )
    is_output = part.uses.select(_IS_OUTPUT).to_series().gather(part.arguments["use"])
    members = pl.concat_str(
        _member("value", pl.col("value")), _member("unit"), separator=", ", ignore_nulls=True
    )
    chosen = pl.when(pl.col("value").is_not_null() & is_free & is_output).then(members)
    return pl.lit(tabulate_values(part).select(chosen).to_series())


def _spell_tokens(tokens: pl.DataFrame) -> pl.Series:
    token = _spell_object(
        _member("span", pl.format("[{}, {}]", "start", "end")),
        *map(_member, ("lemma", "pos")),
        _member("head", pl.col("head").cast(pl.String).fill_null("null")),
        _member("relation"),
        _spell_extra(tokens, TOKEN_KEYS),
    )
    return tokens.select(token).to_series()


def _spell(column: str) -> pl.Expr:
    """Each value as JSON. A null stays null."""
    whole = pl.struct(v=column).struct.json_encode()
    return pl.when(pl.col(column).is_not_null()).then(whole.str.strip_prefix('{"v":').str.strip_suffix("}"))


def _spell_spans() -> pl.Expr:
    return _spell("spans").str.replace_all(",", ", ", literal=True)


def _member(key: str, value: pl.Expr | None = None) -> pl.Expr:
    """A key with its value, which is the column of that name unless it is given as JSON."""
    return pl.lit(f'"{key}": ') + (_spell(key) if value is None else value)


def _member_unless_own(key: str) -> pl.Expr:
    """A user's own key of that name stays, and must not be repeated."""
    return pl.when(~pl.col("extra").fill_null("").str.contains(f'"{key}":', literal=True)).then(_member(key))


def _spell_object(*members: pl.Expr) -> pl.Expr:
    """Polars' own encoder can neither leave out a null nor take keys that differ from row to row."""
    return "{" + pl.concat_str(members, separator=", ", ignore_nulls=True) + "}"


def _spell_list(items: pl.Series) -> pl.Expr:
    return "[" + pl.lit(items.list.join(", ")) + "]"


def _spell_extra(table: pl.DataFrame, taken: Collection[str] = ()) -> pl.Expr:
    """The members of each row's ``extra``. A lone surrogate comes out as its JSON escape."""

    def spell(extra: str | None) -> str | None:
        own = {key: value for key, value in json.loads(extra or "{}").items() if key not in taken}
        return _dump(own)[1:-1].encode(errors="backslashreplace").decode() or None

    return pl.lit(map_distinct(table.select("extra"), spell))


def _nest_records(part: Part) -> pl.DataFrame:
    """The keys that pass through differ from one row to the next, so each ``extra`` has them as JSON."""
    sentences = part.sentences.hstack(part.documents[part.sentences["document"]])
    arguments = part.arguments.select(
        *("spans", "head", "slot", "role", "filler", "content_head", "referent"),
        realisation=pl.struct(*REALISATION),
        phrase="phrase",
        extra=_add_outputs(part.arguments, ARGUMENT_OUTPUTS, _spell_values(part)),
    )
    predicates = part.uses.select(
        *("spans", "lemma", "pos", "head", "frame", "induced", "negated", "hypothetical"),
        arguments=nest(arguments.to_struct(), part.arguments["use"], len(part.uses)),
        extra=_add_outputs(part.uses, PREDICATE_OUTPUTS),
    )
    tokens = part.tokens.select(
        pl.concat_list("start", "end").alias("span"), "lemma", "pos", "head", "relation", "extra"
    )
    count = len(sentences)
    return sentences.select(
        *("id", "doc", "offset", "text"),
        predicates=pl.when("has_predicates").then(nest(predicates.to_struct(), part.uses["sentence"], count)),
        tokens=pl.when("has_tokens").then(nest(tokens.to_struct(), part.tokens["sentence"], count)),
        extra="extra",
        numerals=pl.col("id_is_number").cast(pl.Int8) + 2 * pl.col("doc_is_number").cast(pl.Int8),
    )


def _add_outputs(table: pl.DataFrame, keys: Iterable[str], *members: pl.Expr) -> pl.Expr:
    return _spell_object(_spell_extra(table), *members, *map(_member, keys)).replace("{}", None)
