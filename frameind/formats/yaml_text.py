"""YAML files that people write by hand."""

import re
from pathlib import Path

import yaml

from frameind.errors import InputError

MAX_BYTES = 2 << 20
# Editors indent with tabs, and text copied from a web page has no-break spaces. YAML takes neither here.
_LINE_START = re.compile(r"^[- \t\xa0]*(\w+:[ \t\xa0]+)?", re.MULTILINE)
_SPACES = str.maketrans({"\t": "  ", "\xa0": " "})


def compose_yaml(path: Path) -> yaml.Node | None:
    """Nodes know their lines, and every value is text, so the verb "no" and the frame "1" need no quotes."""
    return compose_text(read_text(path), str(path))


def read_text(path: Path) -> str:
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path} is larger than {MAX_BYTES >> 20} MB")
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: not YAML in UTF-8 ({error})") from None


def compose_text(text: str, path: str) -> yaml.Node | None:
    """``path`` is for messages."""
    text = "\n".join(line.rstrip() for line in text.split("\n"))
    try:
        return yaml.compose(_LINE_START.sub(lambda start: start[0].translate(_SPACES), text), yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else "?"
        raise InputError(f"{path}, line {line}: not valid YAML ({error.problem})") from None
    except (yaml.YAMLError, RecursionError) as error:
        raise InputError(f"{path}: not YAML in UTF-8 ({str(error).splitlines()[0]})") from None
