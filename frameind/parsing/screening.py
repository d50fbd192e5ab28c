"""Choosing a corpus's language, and noting the raw documents and passages that are not parsed."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from frameind.corpus import Corpus, Sentence
from frameind.errors import InputError
from frameind.formats import Source, files
from frameind.left_out import leave_out
from frameind.parsing import spacy_parser
from frameind.parsing.detection import WINDOWS_OF_CORPUS, find_foreign, find_wholly_foreign
from frameind.parsing.languages.codes import name_language, normalise_code
from frameind.parsing.pipelines import explain_missing, find_pipeline
from frameind.parsing.sentences import is_raw
from frameind.plain import UNQUOTED, find_left_out

log = logging.getLogger(__name__)


class Screen(NamedTuple):
    language: str
    keeps_foreign: bool
    root: Path | None
    """The input's file or folder."""

    def pass_documents(self, sentences: Iterable[Sentence]) -> Iterator[Sentence]:
        """Yield the sentences that are to be analysed, and note the others as left out."""
        for (doc, raw), group in groupby(sentences, lambda s: (s.doc, is_raw(s))):
            if not raw:
                yield from group
                continue
            for document in ([one] for one in group) if doc is None else [list(group)]:
                text = " ".join(sentence.text for sentence in document)
                if not self.keeps_foreign and (found := find_wholly_foreign(text, self.language)):
                    detail = (
                        f"it seems to be in {name_language(found)}, not {name_language(self.language)}. "
                        f"Give it a run of its own, with data.language={found}."
                    )
                    leave_out(*self._locate(document[0]), "a document in another language", text, detail)
                    continue
                for sentence in document:
                    self._note_passages(sentence)
                    yield sentence

    def _note_passages(self, sentence: Sentence) -> None:
        """The parser skips these, but in another process, or not at all if its parses are cached."""
        for start, end, reason in find_left_out(sentence.text):
            file, place = self._locate(sentence)
            at = f"character {(sentence.offset or 0) + start}"
            quoted = "" if reason in UNQUOTED else sentence.text[start:end]
            leave_out(file, f"{place}, {at}" if place else at, reason, quoted)

    def _locate(self, sentence: Sentence) -> tuple[Path | str, str]:
        """The file that a document is or lies in, and its place there."""
        name = sentence.doc or sentence.id or ""
        if self.root and name == self.root.name:
            return self.root, ""
        if self.root and os.path.isfile(self.root / name):  # noqa: PTH113 (never raises)
            return self.root / name, ""
        return self.root or "", f"document {name}".strip()


def choose_screen(sample: Corpus, source: Source, name: str) -> Screen:
    """``sample`` is the corpus as it was read, or enough of it to show its language.

    Raw text that is mostly in another language is refused, unless the user or a lexicon named one.
    """
    chosen = source.language or sample.language or spacy_parser.language_of(source.parser)
    language, root = normalise_code(chosen or "en"), find_root(source)
    text = " ".join(sentence.text for sentence in sample.sentences)
    found = language != sample.language and find_foreign(text, language, WINDOWS_OF_CORPUS)
    has_raw = any(is_raw(sentence) and sentence.text.strip() for sentence in sample.sentences)
    if not found or (has_raw and (source.inherits_language or _is_outnumbered(sample, language))):
        return Screen(language, False, root)
    foreign, own = name_language(found), name_language(language)
    message = f"{name}: the text seems to be in {foreign}, not {own}. Set data.language={found}"
    if has_raw and not chosen and not source.parser:
        message += f", or data.language={language} to read it as {own} all the same."
        raise InputError(message if find_pipeline(found) else f"{message}\n{explain_missing(found)}")
    log.warning("%s to read it as %s.", message, foreign)
    return Screen(language, True, root)


def _is_outnumbered(sample: Corpus, language: str) -> bool:
    """Whether the foreign text lies in a few long documents, and most are in ``language``."""
    groups = groupby(sample.sentences, lambda sentence: sentence.doc or id(sentence))
    texts = [" ".join(sentence.text for sentence in group) for _, group in groups]
    texts = texts[:: len(texts) // WINDOWS_OF_CORPUS + 1]
    own = [text for text in texts if not find_wholly_foreign(text, language)]
    return len(texts) > len(own) > len(texts) / 2 and not find_foreign(
        " ".join(own), language, WINDOWS_OF_CORPUS
    )


def find_root(source: Source) -> Path | None:
    return files.expanded(str(source.path)) if source.path else None
