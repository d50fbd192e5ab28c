"""report.html: the workbench's pages in one offline file, with a run's data in place of the server."""

from __future__ import annotations

import json
import zlib
from base64 import b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader

from frameind.corpus import Corpus
from frameind.evaluation.scores import Scores
from frameind.formats.reading import without_collector
from frameind.lexicon.edition import Edition
from frameind.lexicon.frames import Frame
from frameind.lexicon.senses import Sense
from frameind.outputs.report.bundle import WEB, bundle_script, bundle_style
from frameind.outputs.report.catalogue import describe_lexicon
from frameind.outputs.report.tables import tabulate_senses, tabulate_text
from frameind.storage.atomic import atomically

__all__ = ["WEB", "write_report"]


@without_collector()
def write_report(
    path: Path,
    frames: Sequence[Frame],
    senses: Sequence[Sense],
    edition: Edition,
    *,
    annotated: Corpus | None = None,
    gold: Sequence[str | None] | None = None,
    scores: Scores | None = None,
    similar: Mapping[str, int] | None = None,
) -> None:
    """Without ``annotated``, the report has the counts and examples of ``senses``, and no documents.

    ``gold`` has a gold frame or None for each use, and ``similar`` the groups of similar head words.
    """
    tables = tabulate_senses(frames, senses) if annotated is None else tabulate_text(frames, annotated, gold)
    # Names and sentences stay readable, so that the file can be searched like any other.
    plain = {key: tables.pop(key) for key in ("names", "texts")}
    lexicon = describe_lexicon(frames, edition, plain["names"], annotated, scores or {}, similar or {})
    script, style = bundle_script("report.js"), bundle_style("style.css")
    environment = Environment(loader=PackageLoader(__package__, "."), autoescape=True)
    # Jinja's tojson escapes every <, so no text can end the script element that holds it.
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    page = environment.get_template("page.html.j2").render(
        data=plain | {"packed": _pack(tables | lexicon)},
        script=script,
        style=style,
        script_hash=_hash(script),
        style_hash=_hash(style),
    )
    with atomically(path) as draft:
        draft.write_text(page, encoding="utf-8", errors="replace")


def _pack(data: Mapping[str, Any]) -> str:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"), check_circular=False)
    return b64encode(zlib.compress(text.encode(errors="replace"), 3)).decode()


def _hash(code: str) -> str:
    """As a Content-Security-Policy names the one script or style that may run."""
    return "sha256-" + b64encode(sha256(code.encode()).digest()).decode()
