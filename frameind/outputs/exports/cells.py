"""Rows of CSV that are spelt out before their table's columns are known."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from frameind.corpus import Corpus
from frameind.outputs.records import find_page
from frameind.outputs.spreadsheet import as_cell, encode_cell, encode_csv
from frameind.storage.atomic import atomically


def join_cells(*cells: Any) -> str:
    return ",".join(map(encode_cell, cells))


def list_keys(annotated: Corpus) -> list[str]:
    """The user's columns, and ``page`` if the documents have pages."""
    return list(dict.fromkeys(key for sentence in annotated.sentences for key in sentence.extra or ()))


def encode_keys(annotated: Corpus) -> Iterator[Mapping[str, str]]:
    """For each use, the cells of those columns that it has."""
    extra, cells = None, dict[str, str]()
    for use in annotated.uses:
        if use.sentence.extra is not extra:
            extra = use.sentence.extra
            cells = {key: encode_cell(as_cell(value)) for key, value in (extra or {}).items()}
        has_page = "page" in (use.predicate.extra or ())
        yield cells | {"page": encode_cell(as_cell(find_page(use)))} if has_page else cells


def fill_keys(cells: Mapping[str, str], keys: Sequence[str]) -> str:
    """Each cell has a comma before it."""
    return "".join([f",{cells.get(key, '')}" for key in keys]) if keys else ""


def write_lines(path: Path, columns: Sequence[str], lines: Iterable[str]) -> None:
    with atomically(path) as draft, draft.open("wb") as file:
        file.writelines(encode_csv(columns, ()))
        file.writelines(f"{line}\r\n".encode(errors="replace") for line in lines)
