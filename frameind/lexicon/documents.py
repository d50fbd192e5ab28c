"""The fingerprints by which a lexicon knows the documents that it counts, without their names or text."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import polars as pl

from frameind.corpus.tables import count_rows, read_table, tidy_text
from frameind.lexicon.contents import Contents
from frameind.lexicon.ids import digest

NONE = "-"
_FILE_NAME = re.compile(
    r"\.(te?xt|pdf|doc[xm]|x?html?|md|markdown|[ct]sv|tab|xls[xm]|jsonl?|ndjson|parquet|pq|conll\w*)\b", re.I
)
"""The extensions that earlier releases read."""


class Fingerprint(NamedTuple):
    """Digests, none of which depends on the parser. Earlier releases stored only the first two."""

    named: str
    """Of the name and the text."""
    content: str
    """Of the text and the other columns."""
    name: str = ""
    identity: str = ""
    """Of the id that the input gave, or of the path of a whole file. Any other document has ``NONE``."""
    keys: str = ""
    """Of the names of the columns."""

    @classmethod
    def read(cls, line: str) -> Fingerprint:
        return cls(*[*line.split(), "", ""][: len(cls._fields)])

    def __str__(self) -> str:
        return " ".join(self).strip()


@dataclass(frozen=True)
class Document:
    name: str | None
    """None for a sentence that has neither a document nor an id."""
    is_given: bool
    """Its name is an id of the input's."""
    sentences: Sequence[str]
    """Without their spaces."""
    extras: Sequence[str | None]
    """The distinct ones of its sentences."""
    targets: str
    """Where its uses are, if it is a sentence by itself."""
    opening: str
    """Its first words."""
    rows: int = 1
    """How many of the parts' documents it is. A long one lies in several parts."""

    def sign(self, root: Path | None = None) -> Fingerprint:
        """``root`` is the file or folder that it was read from."""
        text, records = self._digest_text(), [json.loads(extra or "{}") for extra in self.extras]
        cells = dict.fromkeys(map(_spell_cells, records))
        return Fingerprint(
            digest("name", self.name, text, self.targets),
            digest("cells", *cells, text, self.targets),
            digest_name(self.name),
            digest_name(self.name) if self.is_given else _digest_path(root, self.name),
            digest(*sorted(records[0]), size=3),
        )

    def digest_first_content(self) -> str:
        """A fingerprint's ``content`` as earlier releases made it."""
        columns = json.dumps(json.loads(self.extras[0] or "{}"), sort_keys=True)
        return digest("columns", columns, self._digest_text(), self.targets)

    def _digest_text(self) -> str:
        return digest("".join(self.sentences), size=16)


def is_whole(line: str) -> bool:
    """Whether a stored fingerprint has more than those of earlier releases."""
    return line.count(" ") > 1


def digest_name(name: str | None) -> str:
    return NONE if name is None else digest(name)


def read_documents(folders: Iterable[Path]) -> Iterator[Document]:
    """Those of a text's parts, in their order."""
    last, end = None, None
    for folder in folders:
        for number, row in enumerate(_group_sentences(folder)):
            doc, is_made_up, own_id, opening, texts, extras, start, stop, spans = row
            targets = "" if doc is not None else str([tuple(map(tuple, own)) for own in spans or ()])
            restarts = start is not None and end is not None and start <= end
            if last and not number and doc is not None and doc == last.name and not restarts:
                extras = list(dict.fromkeys([*last.extras, *extras]))
                last = replace(last, sentences=[*last.sentences, *texts], extras=extras, rows=last.rows + 1)
            else:
                yield from [last] if last else ()
                name = own_id if doc is None else doc
                last = Document(name, name is not None and not is_made_up, texts, extras, targets, opening)
            end = stop
    yield from [last] if last else ()


def list_fingerprints(folders: Iterable[Path], root: Path | None = None) -> list[str]:
    return list(dict.fromkeys(str(document.sign(root)) for document in read_documents(folders)))


def complete_fingerprints(contents: Contents, folders: Sequence[Path]) -> Contents:
    """The contents with whole fingerprints of the text that they count, where an earlier release made them.

    That did not note which ids were given. A file's name, and a number in a text that starts with the
    document 0, are taken for made up, so that no other document can replace them.
    """
    if contents.documents and all(map(is_whole, contents.documents)) and not contents.unlisted:
        return contents
    lines = {Fingerprint.read(line).named: line for line in contents.documents if not is_whole(line)}
    whole = list(filter(is_whole, contents.documents))
    listed, is_numbered = {Fingerprint.read(line).named for line in whole}, None
    for document in read_documents(folders):
        name = document.name or ""
        is_numbered = name == "0" if is_numbered is None else is_numbered
        is_made_up = _FILE_NAME.search(name) or (is_numbered and name.isdecimal())
        found = replace(document, is_given=document.is_given and not is_made_up).sign()
        lines.pop(found.named, None)
        whole += [str(found)] * (found.named not in listed)
    has_all = count_rows(folders, "uses") == sum(sense.uses for sense in contents.senses)
    documents = tuple(dict.fromkeys([*lines.values(), *whole]))
    return replace(contents, documents=documents, unlisted=contents.unlisted and not has_all)


def strip_spaces(text: pl.Expr) -> pl.Expr:
    return tidy_text(text).str.replace_all(" ", "", literal=True)


def _group_sentences(folder: Path) -> Iterator[tuple[Any, ...]]:
    documents = read_table(folder, "documents", ["doc", "doc_is_made_up"]).with_row_index("document")
    sentences = read_table(folder, "sentences", ["document", "id", "offset", "text", "extra"])
    grouped = (
        sentences.with_columns(strip_spaces(pl.col("text")), opening=tidy_text(pl.col("text").str.head(40)))
        .group_by("document")
        .agg(
            pl.first("id", "opening"),
            "text",
            pl.col("extra").unique(maintain_order=True),
            start=pl.first("offset"),
            stop=pl.last("offset"),
        )
    )
    table = documents.join(grouped, "document", maintain_order="left")
    if documents["doc"].has_nulls():
        uses = read_table(folder, "uses", ["sentence", "spans"])
        spans = uses.group_by(document=sentences["document"].gather(uses["sentence"])).agg("spans")
        table = table.join(spans, "document", "left", maintain_order="left")
    else:
        table = table.with_columns(spans=None)
    return table.drop("document").iter_rows()


def _spell_cells(record: dict[str, Any]) -> str:
    """A row is the same in any format: a number equals its digits, and an empty cell a missing one."""
    cells = ((key, value) for key, value in record.items() if value not in (None, "") and value == value)
    return json.dumps({key: v if isinstance(v, dict | list) else str(v) for key, v in cells}, sort_keys=True)


def _digest_path(root: Path | None, name: str | None) -> str:
    if root is None or name is None:
        return NONE
    path = root if name == root.name and root.is_file() else root / name
    return digest("file", path.resolve()) if os.path.isfile(path) else NONE  # noqa: PTH113 (never raises)
