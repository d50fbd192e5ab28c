"""``frameind.induce``."""

from __future__ import annotations

import logging
import os
from collections.abc import Mapping
from contextlib import nullcontext
from functools import cache
from typing import Any

from frameind.api.forks import refuse_broken_fork
from frameind.api.lexicon import Lexicon, PathName, Texts
from frameind.config import building, wiring
from frameind.config.composing import CONF
from frameind.config.resources import start_engine, using
from frameind.engine import Engine
from frameind.errors import InputError
from frameind.runs.text import UseFinder

log = logging.getLogger(__name__)

_KEYS_OF_FILES = ("data", "data.path", "data.encoding", "data.column", "data.id_column", "data.sheet")


def induce(
    texts: Texts,
    *,
    encoder: PathName | None = None,
    overrides: Mapping[str, Any] | None = None,
) -> Lexicon:
    """Induce a lexicon from documents, or from records in the form of annotations.jsonl.

    ``encoder`` is one of the command line's names, a hub id or a folder. ``overrides`` takes any of its
    keys, such as ``{"frames.granularity": 2}``. Nothing is logged unless it names a ``logger``, and no
    worker starts unless it has ``engine`` or ``parts.processes``.
    """
    refuse_broken_fork()
    chosen: dict[str, Any] = {"logger": "none"}
    if encoder is not None:
        name = os.fspath(encoder)
        is_option = (CONF / "encoder" / f"{name}.yaml").is_file()
        chosen |= {"encoder": name} if is_option else {"encoder": "bert", "encoder.name": name}
    chosen.update(overrides or {})
    settings = building.compose("induce", chosen)
    if not settings.get("lexicon"):
        raise InputError("frameind.induce returns a lexicon, so it does not take lexicon=none")
    for key in chosen.keys() & _KEYS_OF_FILES:
        log.warning("%s has no effect: frameind.induce reads the texts that it is given", key)
    if "outputs" in chosen:
        log.warning("outputs has no effect: frameind.induce writes no files")
    typed = [f"{key}={value}" for key, value in chosen.items()]
    wants_workers = any(key == "parts.processes" or key.startswith("engine") for key in chosen)
    with using(settings), start_engine(settings) if wants_workers else nullcontext(Engine()) as engine:
        result, watch = wiring.run_induction(settings, typed, engine, texts=texts)
        text = result.text.copy()
    if chosen["logger"] != "none":
        from frameind.tracking.results import log_from_python

        log_from_python(settings, result, watch)
    assert result.lexicon is not None
    edition = result.lexicon.with_text(UseFinder(lambda: text))
    read_text = cache(lambda: result._replace(text=text).with_similar().text)
    return Lexicon(edition, read_text, extractor=result.extractor, parser=edition.contents.provenance.parser)
