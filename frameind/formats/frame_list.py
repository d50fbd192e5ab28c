"""A YAML file of the user's own frames, each with verbs or sentences. docs/methods.md shows one."""

from __future__ import annotations

import logging
import re
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

import yaml

from frameind.errors import InputError
from frameind.formats.yaml_text import compose_yaml

log = logging.getLogger(__name__)

_KEYS = ("verbs", "sentences")
_SENTENCE = re.compile(r"\*|[.!?]$|([^\s,;]+ ){3}")
# As a dictionary or FrameNet would list it: "to buy", "buy.v".
_CITATION = re.compile(r"^to |\.v$")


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
            if kind is not None and text(kind).lower() not in _KEYS:
                raise InputError(f"{where(kind)}: a frame has {' and '.join(_KEYS)}, and no {text(kind)!r}.")
            for item in items.value if isinstance(items, yaml.SequenceNode) else [items] * bool(items.value):
                written = text(item)
                is_sentence = text(kind).lower() == "sentences" if kind else bool(_SENTENCE.search(written))
                if is_sentence and _is_cut_at_comma(item, items):
                    raise InputError(f"{where(item)}: put quotes around a sentence that has a comma.")
                texts = [written] if is_sentence else _split_verbs(written)
                entries += [Entry(frame, found, is_sentence, where(item)) for found in texts]
        if len(entries) == before:
            raise InputError(f"{where(key)}: the frame {frame!r} needs a verb or a sentence.")
    _warn_of_shared_verbs(entries)
    return entries


def _split_verbs(text: str) -> list[str]:
    return [_CITATION.sub("", verb) for verb in re.split(r" ?[,;] ?", text.lower()) if verb]


def _is_cut_at_comma(item: yaml.Node, items: yaml.Node) -> bool:
    """Between brackets a comma ends an item, so the rest of a sentence looks like another one."""
    in_brackets = isinstance(items, yaml.SequenceNode) and bool(items.flow_style)
    is_plain = isinstance(item, yaml.ScalarNode) and item.style is None
    return in_brackets and is_plain and item is not items.value[0] and item.value[0].islower()


def _warn_of_shared_verbs(entries: list[Entry]) -> None:
    with_sentences = {entry.frame for entry in entries if entry.is_sentence}
    frames: dict[str, str] = {}
    for frame, verb, _, where in entries:
        if frame not in with_sentences and (first := frames.setdefault(verb, frame)) != frame:
            log.warning("%s: %r is in %s too. Give sentences, to tell its senses apart.", where, verb, first)
