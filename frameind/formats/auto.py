"""Picking a reader from a file's extension or a folder's contents."""

from __future__ import annotations

from frameind.corpus import Corpus
from frameind.errors import InputError
from frameind.formats import conllu, demo, folders, jsonl, latvian, semeval, semeval_tasks, table, text
from frameind.formats.base import Reader, Source

READERS = {
    "text": text.read,
    "jsonl": jsonl.read,
    "table": table.read,
    "conllu": conllu.read,
    "latvian": latvian.read,
}
_BY_EXTENSION = {
    extension: name for name, reader in READERS.items() for extension in vars(reader)["extensions"]
}


def read(source: Source) -> Corpus:
    return choose(source)(source)


def choose(source: Source) -> Reader:
    if any(getattr(source, key) for key in ("sentences", *semeval.TASK_KEYS.values())):
        return semeval.read
    if source.path is None:
        return demo.read
    path = source.location()
    known = f"frameind reads {', '.join(_BY_EXTENSION)}"
    if not path.is_dir():
        name = _BY_EXTENSION.get(path.suffix.lower(), "text" if path.suffix.lower() in ("", ".md") else None)
        if name is None:
            raise InputError(f"{path}: {known}. Save it as one of them, or name its format, as in data=text.")
        return semeval.read if name == "text" and semeval_tasks.is_task_file(path) else READERS[name]
    if (path / "luIndex.xml").exists():
        raise InputError(f"{path} is FrameNet. Choose data=framenet_fulltext or data=framenet_exemplars.")
    if (path / "sentences.conll").exists() and any(path.glob("*/task-*.txt")):
        return semeval.read
    listing = folders.list_folder(path)
    found = [file for file in listing.inputs if file.suffix.lower() in _BY_EXTENSION]
    names = sorted({_BY_EXTENSION[file.suffix.lower()] for file in found})
    if not names:
        folders.warn_of_unread(path, listing, _BY_EXTENSION)
        raise InputError(f"{path}: the folder has no file to read; {known}.")
    texts = [file for file in found if file.suffix.lower() in text.EXTENSIONS]
    if any(map(semeval_tasks.is_task_file, texts[:5])):
        return semeval.read
    if len(names) > 1:
        choices = " or ".join(f"data={name}" for name in names)
        raise InputError(
            f"{path}: the folder has files of several formats. Choose {choices}, or name one file."
        )
    return READERS[names[0]]
