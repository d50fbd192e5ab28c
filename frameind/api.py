"""``frameind.induce``."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from frameind import config, formats, runs
from frameind.errors import InputError
from frameind.lexicon import Lexicon


def induce(
    texts: str | Iterable[str | Mapping[str, Any]],
    *,
    encoder: str | None = None,
    overrides: Mapping[str, Any] | None = None,
) -> Lexicon:
    """Induce a lexicon from documents, or from records in the form of annotations.jsonl.

    ``encoder`` is one of the command line's names, a hub id or a folder. ``overrides`` takes any of the command
    line's keys, such as ``{"frames.granularity": 2}``. Nothing is logged unless it names a ``logger``.
    """
    chosen: dict[str, Any] = {"logger": "none"}
    if encoder is not None:
        is_option = (config.CONF / "encoder" / f"{encoder}.yaml").is_file()
        chosen["encoder" if is_option else "encoder.name"] = encoder
    chosen.update(overrides or {})
    settings = config.compose("induce", chosen)
    if not settings.get("lexicon"):
        raise InputError("frameind.induce returns a lexicon, so it does not take lexicon=none")
    items = [texts] if isinstance(texts, str | Mapping) else texts
    result = runs.induce(settings, list(chosen), lambda source, cache: formats.from_records(items, source, cache))
    if chosen["logger"] != "none":
        from frameind.cli.induce import log_from_python

        log_from_python(settings, result)
    assert result.lexicon is not None
    return result.lexicon
