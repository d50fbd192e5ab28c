"""All that is particular to spaCy, which is imported only when a text is not in the cache."""

from __future__ import annotations

import json
import logging
import unicodedata
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from hashlib import sha256
from importlib import metadata, util
from pathlib import Path
from sys import intern
from typing import Any

from rich.console import Console
from rich.progress import track

from frameind.corpus import Token
from frameind.errors import InputError
from frameind.formats.tokens import with_features
from frameind.hardware.ranks import count_cores
from frameind.parsing.cache import ParseCache
from frameind.parsing.parser import Parse
from frameind.parsing.pipelines import list_pipelines
from frameind.plain.characters import straighten_quotes

log = logging.getLogger(__name__)

CACHE_VERSION = 1
BATCH_CHARACTERS = 50_000
TEXTS_AT_ONCE = 48
"""Fewer than spaCy's 256, so that more of the arrays stay in the processor's cache."""


class Pipeline:
    """The ``Parser`` of an installed spaCy pipeline, or of a folder that holds one."""

    def __init__(self, name: str, cache_dir: Path | None) -> None:
        self.name, self.cache_dir = name, cache_dir
        folder = _folder(name)
        try:
            description = (folder / "meta.json").read_bytes()
            self.language: str = json.loads(description)["lang"]
        except (OSError, ValueError, KeyError, TypeError):
            raise InputError(
                f"data.parser={name} is not a spaCy pipeline: {folder} has no valid meta.json."
            ) from None
        # A pipeline in a folder may be trained again under the same name and version.
        written = max(path.stat().st_mtime_ns for path in folder.rglob("*")) if Path(name).is_dir() else 0
        self.identity = (
            f"{CACHE_VERSION} {metadata.version('spacy')} {written} {sha256(description).hexdigest()}"
        )

    def parse(self, texts: Iterable[str], *, whole: bool = False) -> dict[str, Parse]:
        name = sha256(f"{self.identity} {whole}".encode()).hexdigest()[:24]
        cache = ParseCache(self.cache_dir / "parses" / f"{name}.sqlite" if self.cache_dir else None)
        # With a curly apostrophe, en_core_web_sm finds no verb in "The pump didn’t leak."
        plain = {text: straighten_quotes(text) if self.language == "en" else text for text in texts}
        distinct = list(dict.fromkeys(plain.values()))
        parses: dict[str, Parse] = {}
        for batch in _batches(distinct, 20 * BATCH_CHARACTERS):
            parses.update((text, _tokens(rows)) for text, rows in cache.get(batch).items())
        if missing := list(_batches([text for text in distinct if text not in parses], BATCH_CHARACTERS)):
            log.info(
                "Parsing %d passages with %s (%d cached).",
                len(distinct) - len(parses),
                self.name,
                len(parses),
            )
            console = Console(stderr=True)
            hidden = not console.is_terminal
            parsed = self._parse_batches(missing, whole)
            for fresh in track(
                parsed, "Parsing", len(missing), console=console, transient=True, disable=hidden
            ):
                cache.put(fresh)
                parses.update((text, _tokens(rows)) for text, rows in fresh.items())
        return {text: parses[straight] for text, straight in plain.items()}

    def _parse_batches(self, batches: list[list[str]], whole: bool) -> Iterator[dict[str, list[Any]]]:
        """spaCy multiplies without Python's lock, so a second thread helps. It gets a pipeline of its own."""

        def parse(nlp: Any, batch: list[str]) -> dict[str, list[Any]]:
            texts = (_as_one_sentence(nlp.make_doc(text)) if whole else text for text in batch)
            return dict(zip(batch, map(_rows, nlp.pipe(texts, batch_size=TEXTS_AT_ONCE)), strict=True))

        pipelines = [_load(self.name, self.identity)]
        # A transformer is large, and uses every core by itself.
        if (
            len(batches) >= 4
            and count_cores() > 1
            and not any("transformer" in part for part in pipelines[0].pipe_names)
        ):
            pipelines.append(_load.__wrapped__(self.name, self.identity))
        with ThreadPoolExecutor(len(pipelines)) as pool:
            for start in range(0, len(batches), len(pipelines)):
                yield from pool.map(parse, pipelines, batches[start : start + len(pipelines)])


def language_of(name: str | None) -> str | None:
    """A pipeline's language, if it is at hand: input that is parsed already does not need it."""
    try:
        return Pipeline(name, None).language if name else None
    except InputError:
        return None


def _folder(name: str) -> Path:
    if Path(name).is_dir():
        return Path(name)
    if not name.isidentifier():
        raise InputError(
            f"data.parser={name} is neither a folder nor a spaCy pipeline's name, such as en_core_web_sm."
        )
    spec = util.find_spec(name)
    if spec is None or spec.origin is None:
        published = name in list_pipelines(name.partition("_")[0])
        command = f"frameind setup {name}" if published else f"python -m spacy download {name}"
        raise InputError(f"The spaCy pipeline {name} is not installed. Install it with: {command}")
    return Path(spec.origin).parent


@lru_cache(maxsize=1)
def _load(name: str, identity: str) -> Any:
    import spacy

    try:
        nlp = spacy.load(name, exclude=["ner"])
    except (OSError, ValueError, ImportError) as error:
        raise InputError(f"data.parser={name} does not load: {str(error).strip().splitlines()[0]}") from None
    if not any("token.dep" in nlp.get_pipe_meta(part).assigns for part in nlp.pipe_names):
        raise InputError(f"data.parser={name} has no dependency parser, so it cannot find arguments.")
    return nlp


def _batches(texts: list[str], characters: int) -> Iterator[list[str]]:
    start = size = 0
    for end, text in enumerate(texts, 1):
        size += len(text)
        if size >= characters or end == len(texts):
            yield texts[start:end]
            start, size = end, 0


def _as_one_sentence(doc: Any) -> Any:
    for token in doc[1:]:
        token.is_sent_start = False
    return doc


def _rows(doc: Any) -> list[list[list[Any]]]:
    def row(token: Any, first: int) -> list[Any]:
        head = None if token.head.i == token.i else token.head.i - first
        pos = token.pos_ or token.tag_
        lemma = unicodedata.normalize("NFC", token.lemma_)
        return [token.idx, token.idx + len(token), lemma, pos, head, token.dep_, str(token.morph)]

    return [[row(token, sentence.start) for token in sentence] for sentence in doc.sents]


def _tokens(sentences: list[list[list[Any]]]) -> Parse:
    return [
        [
            with_features(Token(start, end, intern(lemma), intern(pos), head, intern(relation)), features)
            for start, end, lemma, pos, head, relation, features in rows
        ]
        for rows in sentences
    ]
