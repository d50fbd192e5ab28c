"""The one file that holds the front end and a report's data."""

from __future__ import annotations

import json
import zlib
from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader

from frameind.outputs.report.bundle import bundle_script, bundle_style
from frameind.storage.atomic import atomically

dump = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


def write_page(path: Path, names: Mapping[str, Any], texts: Mapping[int, str], rest: Iterable[bytes]) -> None:
    """Names and sentences stay readable, so that the file can be searched like any other.

    ``rest`` is the JSON of all else, in pieces.
    """
    script, style = bundle_script("report.js"), bundle_style("style.css")
    environment = Environment(loader=PackageLoader(__package__, "."), autoescape=True)
    # Jinja's tojson escapes every <, so no text can end the script element that holds it.
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    page = environment.get_template("page.html.j2").render(
        data={"names": names, "texts": texts, "packed": ""},
        script=script,
        style=style,
        script_hash=_hash(script),
        style_hash=_hash(style),
    )
    start, key, end = page.partition('"packed":"')
    with atomically(path) as draft, draft.open("w", encoding="utf-8", errors="replace") as file:
        file.writelines(chain([start, key], _pack(rest), [end]))


def _pack(pieces: Iterable[bytes]) -> Iterator[str]:
    """Compressed and in Base64, which can be cut after every third byte."""
    packer, left = zlib.compressobj(3), b""
    for piece in pieces:
        left += packer.compress(piece)
        whole = len(left) // 3 * 3
        yield b64encode(left[:whole]).decode()
        left = left[whole:]
    yield b64encode(left + packer.flush()).decode()


def _hash(code: str) -> str:
    """As a Content-Security-Policy names the one script or style that may run."""
    return "sha256-" + b64encode(sha256(code.encode()).digest()).decode()
