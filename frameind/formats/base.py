"""Where a corpus is and how to read it: the ``data.*`` keys."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, fields
from pathlib import Path

from frameind.corpus import Corpus, Sentence
from frameind.errors import InputError
from frameind.formats import files, folders

__all__ = ["Reader", "Source", "reads", "streams"]

Reader = Callable[["Source"], Corpus]
PathName = str | os.PathLike[str]
NO_KEYS = ("inherits_language", "selected")
_SWITCHES = ("nouns", "quoting")


def reads(*keys: str, extensions: tuple[str, ...] = ()) -> Callable[[Reader], Reader]:
    """Declare the keys that a reader heeds, so that any other gets a warning, and its files' extensions."""

    def declare(reader: Reader) -> Reader:
        vars(reader).update(keys=frozenset(keys), extensions=extensions)
        return reader

    return declare


def streams(stream: Callable[[Source, Counter[str]], Iterator[Sentence]]) -> Reader:
    """Make a reader of a function that yields documents or sentences, and counts flaws as it goes.

    The reader returns a corpus like any other. A large run calls its ``stream``, and holds only a part.
    """

    def read(source: Source) -> Corpus:
        flaws: Counter[str] = Counter()
        return Corpus(list(stream(source, flaws)), "", flaws)

    read.__module__, read.__name__, read.__qualname__ = (
        stream.__module__,
        stream.__name__,
        stream.__qualname__,
    )
    read.__doc__ = stream.__doc__
    vars(read).update(stream=stream)
    return read


@dataclass(frozen=True)
class Source:
    """An input and how to read it: the ``data.*`` keys, which docs/formats.md explains."""

    reader: Reader | None = None
    """None leaves the choice to ``formats.auto``."""
    path: PathName | None = None
    split: str | None = None
    dev: PathName | None = None
    encoding: str | None = None
    column: str | None = None
    id_column: str | None = None
    sheet: str | None = None
    parser: str | None = None
    parse: bool = False
    language: str | None = None
    sentences: PathName | None = None
    task_1: PathName | None = None
    task_2_1: PathName | None = None
    task_2_2: PathName | None = None
    nouns: bool | None = None
    quoting: bool | None = None
    inherits_language: bool = False
    """``language`` is a lexicon's, and not the user's choice. This and ``selected`` are no keys."""
    selected: tuple[Path, ...] | None = None
    """The files to read, where several readers share a folder."""

    def __post_init__(self) -> None:
        for key in _SWITCHES:
            if not isinstance(value := getattr(self, key), bool | None):
                raise InputError(f"data.{key} is true or false, not {value!r}.")
        if not isinstance(self.parse, bool):
            raise InputError(
                f"data.parse is true or false, not {self.parse!r}; data.parser names a pipeline."
            )
        # A command line makes a number of data.column=2024.
        for field in fields(self):
            value = getattr(self, field.name)
            if field.name not in ("reader", "parse", *_SWITCHES, *NO_KEYS) and value is not None:
                object.__setattr__(self, field.name, str(value))

    def location(self, key: str = "path") -> Path:
        """The existing file or folder that a key names."""
        name = getattr(self, key)
        if not name:
            raise InputError(f"This format needs data.{key}, which is not set.")
        path = files.expanded(name)
        if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
            raise InputError(f"{path}: no such file or folder (data.{key}).")
        return path

    def list_files(self, extensions: Collection[str]) -> list[Path]:
        """The file that ``path`` names, or the files of that folder that have one of these extensions."""
        if self.selected is None:
            return folders.find_files(self.location(), extensions)
        return list(self.selected)
