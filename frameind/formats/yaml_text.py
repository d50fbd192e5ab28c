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
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path} is larger than {MAX_BYTES >> 20} MB")
    try:
        text = "\n".join(line.rstrip() for line in path.read_text("utf-8-sig").split("\n"))
        return yaml.compose(_LINE_START.sub(lambda start: start[0].translate(_SPACES), text), yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else "?"
        raise InputError(f"{path}, line {line}: not valid YAML ({error.problem})") from None
    except (yaml.YAMLError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(f"{path}: not YAML in UTF-8 ({str(error).splitlines()[0]})") from None
