"""CoNLL-U: the verbs, their particles and their arguments come from the parse."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from frameind.corpus import MadeUp, Sentence
from frameind.errors import InputError
from frameind.formats import conll, files
from frameind.formats.base import Source, reads, streams

__all__ = ["read"]

EXTENSIONS = (".conllu", ".conll")


@reads("path", "split", "encoding", extensions=EXTENSIONS)
@streams
def read(source: Source, flaws: Counter[str]) -> Iterator[Sentence]:
    return (sentence for sentence, _ in parsed(source, flaws))


def parsed(source: Source, flaws: Counter[str]) -> Iterator[tuple[Sentence, conll.Block]]:
    """A file is one document, until a ``# newdoc`` comment starts another."""
    root = source.location()
    for path in _split_files(source):
        name = files.document_name(path, root)
        doc: str = MadeUp(name)
        for block in conll.blocks(path, source.encoding, columns=10):
            metadata = block.metadata
            if "newdoc id" in metadata or "newdoc" in metadata:
                doc = metadata.get("newdoc id") or MadeUp(f"{name}:{block.lines[0]}")
            text, tokens = block.parse(flaws)
            yield Sentence(text, metadata.get("sent_id"), doc, tokens=tokens, predicates=None), block


def _split_files(source: Source) -> list[Path]:
    """A treebank has a file for each split, such as en_ewt-ud-dev.conllu."""
    root, split, paths = source.location(), source.split, source.list_files(EXTENSIONS)
    if split in (None, "all"):
        return paths
    if not (chosen := [path for path in paths if f"-{_strip_extensions(path)}".endswith(f"-{split}")]):
        raise InputError(f"{root}: no split {split!r}, which would be a file named like *-{split}.conllu.")
    return chosen


def _strip_extensions(path: Path) -> str:
    return Path(path.stem).stem if files.is_compressed(path) else path.stem
