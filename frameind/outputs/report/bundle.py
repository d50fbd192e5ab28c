"""The front end as one script and one style sheet, since a page on disk may not import modules."""

from __future__ import annotations

import json
import re
from graphlib import TopologicalSorter
from pathlib import Path

WEB = Path(__file__).resolve().parents[2] / "web"
"""The front end. Its modules import and export by name only, and in no circle."""

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async function|function|const|class) (\w+))", re.MULTILINE)
_STYLE_IMPORT = re.compile(r'^@import "([^"]+)";$', re.MULTILINE)


def bundle_script(entry: str) -> str:
    """Each module becomes a block that reads its imports from ``modules``, and leaves its exports there."""
    needs: dict[str, list[str]] = {}
    blocks: dict[str, str] = {}
    waiting = [entry]
    while waiting:
        if (name := waiting.pop()) not in blocks:
            blocks[name], needs[name] = _wrap_module(name)
            waiting += needs[name]
    return "const modules = {};\n" + "".join(blocks[name] for name in TopologicalSorter(needs).static_order())


def bundle_style(entry: str) -> str:
    return _STYLE_IMPORT.sub(
        lambda match: (WEB / match[1]).read_text("utf-8"), (WEB / entry).read_text("utf-8")
    )


def _wrap_module(name: str) -> tuple[str, list[str]]:
    """The block, and the names of the modules that it imports."""
    code, imported = (WEB / name).read_text("utf-8"), []

    def link(match: re.Match[str]) -> str:
        imported.append((WEB / name).parent.joinpath(match[2]).resolve().relative_to(WEB).as_posix())
        return f"const {match[1]} = modules[{json.dumps(imported[-1])}];"

    body, exports = _EXPORT.sub("", _IMPORT.sub(link, code)), ", ".join(_EXPORT.findall(code))
    return f"{{\n{body}\nmodules[{json.dumps(name)}] = {{ {exports} }};\n}}\n", imported
