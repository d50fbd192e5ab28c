"""From a source to a corpus of analysed sentences."""

from __future__ import annotations

import logging
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from frameind.corpus import Corpus
from frameind.encoders import Extractor
from frameind.errors import InputError
from frameind.formats import Source, reading
from frameind.hardware import Hardware
from frameind.left_out import reporting
from frameind.parsing.plans import Needs, Plan, make_plan
from frameind.parsing.screening import choose_screen, find_root

log = logging.getLogger(__name__)

_DEFAULTS, _ANY_HARDWARE = Source(), Hardware()


def load(source: Source, cache_dir: Path | None = None, hardware: Hardware = _ANY_HARDWARE) -> Corpus:
    """Read a corpus and parse what needs it. Parses are kept under ``cache_dir``, if there is one."""
    source = reading.with_reader(source)
    reading.warn_of_ignored(source)
    corpus, plan = _read_files(source, cache_dir, hardware)
    warn_of_parser(source, plan)
    return corpus


def load_dev(
    source: Source, cache_dir: Path | None = None, hardware: Hardware = _ANY_HARDWARE
) -> Corpus | None:
    """The labelled examples that ``source.dev`` names: a split of the same corpus, or a file or folder."""
    if not source.dev:
        return None
    try:
        return _read_files(reading.dev_source(reading.with_reader(source)), cache_dir, hardware)[0]
    except InputError as error:
        raise InputError(f"data.dev={source.dev}: {error}") from None


def from_records(
    items: Iterable[str | Mapping[str, Any]],
    source: Source = _DEFAULTS,
    cache_dir: Path | None = None,
    *,
    allow_empty: bool = False,
    extractor: Extractor | None = None,
) -> Corpus:
    """A corpus of strings (documents) or of JSON Lines records. A document's id defaults to its index.

    ``extractor`` is the one that will label it, which then need not encode what the reader has.
    """
    hardware = extractor.hardware if extractor else _ANY_HARDWARE
    with reporting(None):
        corpus = reading.read_records(items, source)
        return _complete(corpus, source, cache_dir, hardware, "The input", allow_empty, extractor)[0]


def require_text(needs: Needs, name: str) -> None:
    if not needs.has_text:
        raise InputError(f"{name}: the corpus is empty.")


def name_input(source: Source) -> str:
    return f"{source.path or 'The input'}" + (f", split {source.split}" if source.split else "")


def warn_of_parser(source: Source, plan: Plan) -> None:
    if source.parser and not plan.parses:
        log.warning("data.parser is ignored: the input gives its predicates or its parses. See data.parse.")


def conclude(flaws: Counter[str], name: str, *, has_uses: bool) -> None:
    for flaw, count in flaws.items():
        log.warning("%s: %s: %d.", name, flaw, count)
    if not has_uses:
        raise InputError(f"{name}: no verb was found, so there is nothing to group into frames.")


def _read_files(source: Source, cache_dir: Path | None, hardware: Hardware) -> tuple[Corpus, Plan]:
    with reporting(find_root(source)):
        corpus = reading.read_corpus(source)
        return _complete(corpus, source, cache_dir, hardware, name_input(source), allow_empty=False)


def _complete(
    corpus: Corpus,
    source: Source,
    cache_dir: Path | None,
    hardware: Hardware,
    name: str,
    allow_empty: bool,
    extractor: Extractor | None = None,
) -> tuple[Corpus, Plan]:
    screen = choose_screen(corpus, source, name)
    kept = list(screen.pass_documents(corpus.sentences))
    plan = make_plan(screen.language, Needs().add(kept, source), source, cache_dir, hardware)
    if not allow_empty:
        require_text(plan.needs, name)
    sentences = plan.analyse(kept, extractor)
    conclude(corpus.flaws, name, has_uses=allow_empty or any(sentence.predicates for sentence in sentences))
    return Corpus(sentences, plan.language, corpus.flaws), plan
