"""A text as the tables that the report counts in.

They have the labels of every use, so that all counts are true. Only the sentences are limited.
A label is a code: its place in a sorted list of names, in which 0 stands for none.
"""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import polars as pl

from frameind.corpus.operations import join_texts, list_keys, nest, read_keys
from frameind.corpus.tables import Part
from frameind.outputs.columns import as_text, describe_column
from frameind.outputs.records import name_realisations
from frameind.outputs.report import limit
from frameind.outputs.report.catalogue import pair_forms
from frameind.outputs.report.page import dump

COLUMN_CHARACTERS = 1_000_000
"""A report that lacks some sentences also leaves out a column whose different values are longer than this."""
_COLUMN = "col."


@dataclass
class Survey:
    """What a first pass finds of a text."""

    has_documents: bool
    typical: pl.Series
    """The ids of the frames' examples."""
    chosen: pl.DataFrame = field(default_factory=pl.DataFrame)
    """The uses whose sentences are held, if not all are."""
    names: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    lengths: Counter[str] = field(default_factory=Counter)
    """How many characters the names of each of the user's columns have."""
    forms: set[tuple[str, str]] = field(default_factory=set)
    sentences: int = 0
    uses: int = 0
    characters: int = 0

    @property
    def is_whole(self) -> bool:
        """Whether a report holds all of the text so far."""
        return self.uses <= limit.USES_HELD and self.characters <= limit.CHARACTERS_HELD

    @property
    def omitted(self) -> list[str]:
        """The user's columns that are too long for the report."""
        return [] if self.is_whole else [k for k, size in self.lengths.items() if size > COLUMN_CHARACTERS]

    @property
    def columns(self) -> list[str]:
        """The user's columns that the report has."""
        omitted = self.omitted
        return [key for key, size in self.lengths.items() if size and key not in omitted]

    def add(self, part: Part) -> None:
        omitted = self.omitted
        keys = [key for key in list_keys(part.sentences["extra"]) if key not in omitted]
        for labels in _list_labels(part, self.sentences, keys, self.has_documents).values():
            for kind, column in labels.items():
                self.names[kind] |= (new := set(column.drop_nulls().unique()) - self.names[kind])
                if kind.startswith(_COLUMN):
                    self.lengths[kind.removeprefix(_COLUMN)] += sum(map(len, new))
        self.chosen = limit.choose_uses(self.chosen, part, self.sentences, self.typical)
        self.forms |= pair_forms(part)
        self.sentences += len(part.sentences)
        self.uses += len(part.uses)
        self.characters += int(part.sentences["text"].str.len_chars().sum())

    def sort_names(self) -> dict[str, list[Any]]:
        kinds = [kind for kind in self.names if not kind.startswith(_COLUMN)]
        return {
            kind: [None, *sorted(self.names[kind])] for kind in kinds + [_COLUMN + k for k in self.columns]
        }


def spool_tables(
    folder: Path, parts: Iterable[Part], survey: Survey, names: Mapping[str, list[Any]], held: pl.Series
) -> tuple[dict[int, str], Iterator[bytes]]:
    """The texts of the sentences that are ``held``, and the tables as the members of a JSON object.

    Each list grows with the text, so it waits in a file in ``folder``.
    """
    kinds = {kind: pl.Series(own[1:], dtype=pl.String) for kind, own in names.items()}
    files: dict[str, dict[str, Path]] = defaultdict(dict)
    texts, sentences, uses = dict[int, str](), 0, 0
    for part in parts:
        numbers = pl.int_range(sentences, sentences + len(part.sentences), dtype=pl.UInt32, eager=True)
        is_held = numbers.is_in(held.implode())
        texts.update(zip(numbers.filter(is_held), part.sentences["text"].filter(is_held), strict=True))
        tables = {
            table: {kind: _encode(column, kinds[kind]) for kind, column in labels.items()}
            for table, labels in _list_labels(part, sentences, survey.columns, survey.has_documents).items()
        }
        flags = pl.col("negated", "hypothetical").cast(pl.UInt32) + 1
        tables["uses"] |= part.uses.select(pl.col("sentence") + sentences, flags).to_dict()
        tables["uses"]["details"] = _spell_details(part, is_held)
        tables["arguments"]["use"] = part.arguments["use"] + uses
        for table, columns in tables.items():
            for number, (key, column) in enumerate(columns.items()):
                with files[table].setdefault(key, folder / f"{table}-{number}").open("ab") as file:
                    file.write(b"," if file.tell() and len(column) else b"")
                    file.write(join_texts(column.cast(pl.String), ","))
        sentences, uses = sentences + len(part.sentences), uses + len(part.uses)
    return texts, _read_spooled(files)


def describe_kind(name: str, names: Mapping[str, list[Any]]) -> dict[str, Any]:
    values = names[_COLUMN + name]
    _, kind, note, keys = describe_column(name, values[1:])
    return {"name": name, "kind": kind, "note": note, "keys": list(map(keys.get, values)) if keys else []}


def _list_labels(
    part: Part, before: int, keys: Sequence[str], has_documents: bool
) -> dict[str, dict[str, pl.Series]]:
    """The three tables' labels, in a part that has so many sentences ``before`` it."""
    numbers = "#" + pl.int_range(before + 1, before + 1 + len(part.sentences), eager=True).cast(pl.String)
    documents = part.name_documents().fill_null(numbers)
    cells = read_keys(part.sentences["extra"], keys, lambda value: as_text(value) or None)
    return {
        "sentences": {
            "doc": documents if has_documents else documents.clear(len(documents)),
            **{_COLUMN + key: column for key, column in zip(keys, cells, strict=True)},
        },
        "uses": part.uses.select("frame", "pos", verb="lemma", gold="gold_frame").to_dict(),
        "arguments": part.arguments.select(
            "slot",
            "role",
            "referent",
            pl.col("filler").replace("", None),
            realisation=name_realisations(part),
        ).to_dict(),
    }


def _encode(labels: pl.Series, names: pl.Series) -> pl.Series:
    """``names`` are sorted. An ``Enum`` of them would cost their number for each part."""
    distinct = labels.drop_nulls().unique()
    return labels.replace_strict(
        distinct, names.search_sorted(distinct) + 1, default=0, return_dtype=pl.UInt32
    )


def _spell_page(page: Any) -> str | None:
    return json.dumps(page) if type(page) in (int, str) else None


def _spell_details(part: Part, is_held: pl.Series) -> pl.Series:
    """What only a use that is shown needs, or else 0. sources/embedded/concordance.js reads it."""
    shown = is_held.gather(part.uses["sentence"]).arg_true()
    [own] = read_keys(part.uses["extra"].gather(shown), ["page"], _spell_page)
    [inherited] = read_keys(part.of_sentences("extra").gather(shown), ["page"], _spell_page)
    uses = part.uses.select(
        "id",
        "confidence",
        ~pl.col("induced"),
        "spans",
        phrases=nest(part.arguments["spans"], part.arguments["use"], len(part.uses)),
    )[shown]
    details = [
        f"[{dump(use_id)},{page or 'null'},{dump([*facts, *phrases])[1:]}"
        for (use_id, *facts, phrases), page in zip(uses.iter_rows(), own.fill_null(inherited), strict=True)
    ]
    return pl.repeat("0", len(part.uses), eager=True).scatter(shown, pl.Series(details, dtype=pl.String))


def _read_spooled(files: Mapping[str, dict[str, Path]]) -> Iterator[bytes]:
    def read(key: str, path: Path) -> Iterator[bytes]:
        yield f"{dump(key)}:[".encode(errors="replace")
        with path.open("rb") as file:
            yield from iter(lambda: file.read(1 << 20), b"")
        yield b"]"

    yield from read("details", files["uses"].pop("details"))
    for table, columns in files.items():
        for number, (key, path) in enumerate(columns.items()):
            yield b"," if number else f',"{table}":{{'.encode()
            yield from read(key, path)
        yield b"}"
