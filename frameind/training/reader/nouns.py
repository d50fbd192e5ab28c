"""Which nouns name events, by SemCor's senses and by LitBank's marks."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from frameind.errors import InputError
from frameind.formats.framenet import read_xml
from frameind.training.nouns.senses import is_event
from frameind.training.reader.examples import Example, Word, cut_words


def read_semcor(folder: Path, wordnet: Any) -> Iterator[Example]:
    """``wordnet`` is NLTK's reader."""

    @cache
    def list_senses(lemma: str) -> dict[str, bool]:
        return {sense.key(): is_event(sense) for sense in wordnet.lemmas(lemma, "n")}

    def label(token: Element) -> Word:
        word = Word(0, (token.text or "").replace("_", " "), lemma=token.get("lemma", ""))
        key = token.get("lexsn", "").partition(";")[0]
        if "pn" in token.attrib:
            return word._replace(is_event={"verbs": False, "semcor": False})
        if key[:1] == "1" and (judged := list_senses(word.lemma).get(f"{word.lemma}%{key}")) is not None:
            return word._replace(
                tag="NOUN" * word.form.islower(), is_event={"verbs": False, "semcor": judged}
            )
        if key[:1] == "2" and word.lemma not in ("be", "have", "go") and " " not in word.form:
            return word._replace(tag="VERB", is_event={"verbs": True})
        return word

    for path in list_files(folder, "brown[12]/tagfiles/*.xml", "nltk"):
        yield from (_recut(map(label, sentence)) for sentence in read_xml(path).iter("s"))


def read_litbank(folder: Path) -> Iterator[Example]:
    """It marks the events that really happen."""
    for path in list_files(folder, "events/tsv/*.tsv", "litbank"):
        for block in path.read_text("utf-8").strip().split("\n\n"):
            rows = (line.split("\t") for line in block.splitlines())
            yield _recut(Word(0, form, is_event={"litbank": mark == "EVENT"}) for form, mark, *_ in rows)


def _recut(tokens: Iterable[Word]) -> Example:
    """Where the reader has several words for one token, the last gets its labels."""
    words: list[Word] = []
    for token in tokens:
        if parts := cut_words(token.form)[0]:
            parts[-1] = token._replace(form=parts[-1].form)
            words += parts
    return Example([word._replace(key=key) for key, word in enumerate(words)])


def list_files(folder: Path, pattern: str, key: str) -> list[Path]:
    if not (paths := sorted(folder.glob(pattern))):
        raise InputError(f"task.{key}: there is no {folder / pattern}.")
    return paths
