"""Plain text: each file is a document."""

from __future__ import annotations

from frameind.corpus import Corpus, Sentence
from frameind.formats import files, folders
from frameind.formats.base import Source, reads
from frameind.formats.limits import MAX_DOCUMENT_CHARACTERS, check_length
from frameind.formats.paragraphs import unwrap

__all__ = ["read"]

EXTENSIONS = (".txt", ".text")


@reads("path", "encoding", extensions=EXTENSIONS)
def read(source: Source) -> Corpus:
    root = source.location()
    documents = []
    for path in folders.find_files(root, EXTENSIONS):
        files.check_size(path, 4 * MAX_DOCUMENT_CHARACTERS)
        text = "".join(line for _, line in files.numbered_lines(path, source.encoding))
        check_length(text, str(path))
        documents.append(Sentence(unwrap(text), doc=files.document_name(path, root), predicates=None))
    return Corpus(documents, language="")
