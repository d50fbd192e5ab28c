"""A YAML file of the user's own frames, each with verbs or sentences. docs/known.md shows one."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

import yaml

from frameind.errors import InputError
from frameind.formats.yaml_text import compose_yaml

_KEYS = ("verbs", "sentences")
_SENTENCE = re.compile(r"\*|[.!?]$|(\S+\s+){3}")


class Entry(NamedTuple):
    frame: str
    text: str
    is_sentence: bool
    where: str
    """The file and line, to start a message with."""


def read_frame_list(path: Path) -> list[Entry]:
    def where(node: yaml.Node) -> str:
        return f"{path}, line {node.start_mark.line + 1}"

    def text(node: yaml.Node) -> str:
        if not isinstance(node, yaml.ScalarNode) or not node.value.strip():
            raise InputError(
                f"{where(node)}: expected a name, a verb or a sentence. Put quotes around one with a colon."
            )
        return " ".join(normalize("NFC", node.value).split())

    root = compose_yaml(path)
    if not isinstance(root, yaml.MappingNode) or not root.value:
        raise InputError(f'{path}: expected a line for each frame, such as "Falling: [fall, tumble]".')
    entries: list[Entry] = []
    for key, value in root.value:
        frame, before = text(key), len(entries)
        if any(entry.frame == frame for entry in entries):
            raise InputError(f"{where(key)}: the frame {frame!r} is listed twice.")
        for kind, items in value.value if isinstance(value, yaml.MappingNode) else [(None, value)]:
            if kind is not None and text(kind) not in _KEYS:
                raise InputError(f"{where(kind)}: a frame has {' and '.join(_KEYS)}, and no {text(kind)!r}.")
            for item in items.value if isinstance(items, yaml.SequenceNode) else [items] * bool(items.value):
                is_sentence = text(kind) == "sentences" if kind else bool(_SENTENCE.search(text(item)))
                texts = [text(item)] if is_sentence else filter(None, re.split(r" ?, ?", text(item).lower()))
                entries += [Entry(frame, found, is_sentence, where(item)) for found in texts]
        if len(entries) == before:
            raise InputError(f"{where(key)}: the frame {frame!r} needs a verb or a sentence.")
    return entries
