"""corrections.yaml: a list of steps, each done on the result of those before it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from unicodedata import normalize

import yaml

from frameind.errors import InputError

HEADER = """\
# Corrections to this lexicon, done from top to bottom. Add steps like these below, without the "# ".
# `frameind export RUN` rebuilds the run's annotations, report and tables. `frameind apply` follows them too.
#
# - rename: rise_climb_fall
#   to: Change
# - merge: [buy_purchase, sell]
#   to: Commerce
# - split: Change
#   verbs: [fall, drop]
#   to: Decrease
# - drop: have
# - move: climb                 # A verb. Add "frame: NAME" to move only its uses in that frame,
#   to: Change                  # or "sentences" to move single uses.
#   sentences:
#     - "Oil prices climbed four percent on Monday."
# - rename_slot: slot_1
#   frame: Change
#   to: Item
# - merge_slots: [slot_2, slot_4]
#   frame: Change
#   to: Difference

"""

# Each step's keys that are needed, and those that may be left out.
_KEYS: Mapping[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "rename": (("to",), ()),
    "merge": ((), ("to",)),
    "split": (("verbs", "to"), ("sentences",)),
    "drop": ((), ()),
    "move": (("to",), ("frame", "sentences")),
    "rename_slot": (("frame", "to"), ()),
    "merge_slots": (("frame",), ("to",)),
}
_LISTS = ("merge", "drop", "merge_slots", "verbs", "sentences")
MAX_BYTES = 2 << 20
# Editors indent with tabs, and text copied from a web page has no-break spaces. YAML takes neither here.
_LINE_START = re.compile(r"^[- \t\xa0]*(\w+:[ \t\xa0]+)?", re.MULTILINE)
_SPACES = str.maketrans({"\t": "  ", "\xa0": " "})


@dataclass(frozen=True)
class Correction:
    action: str
    names: tuple[str, ...]
    """The frames, verb or slots that it acts on."""
    frame: str | None = None
    verbs: tuple[str, ...] = ()
    sentences: tuple[str, ...] = ()
    to: str | None = None
    where: str = field(default="", compare=False)

    @classmethod
    def of(cls, step: Mapping[str, Any], where: str = "") -> Correction:
        given = {key: value for key, value in step.items() if value is not None}
        actions = [key for key in given if key in _KEYS]
        if len(actions) != 1:
            raise InputError(f"a step starts with a dash and has exactly one of: {', '.join(_KEYS)}")
        action = actions[0]
        needed, optional = _KEYS[action]
        if unknown := [key for key in given if key not in (action, *needed, *optional)]:
            raise InputError(
                f"{action} takes no {unknown[0]!r}. Its keys are: {', '.join((action, *needed, *optional))}"
            )
        if missing := [key for key in needed if key not in given]:
            raise InputError(f"{action} needs {missing[0]!r}")
        texts = {key: _texts(key, value) for key, value in given.items()}
        frame, to = (texts[key][0] if key in texts else None for key in ("frame", "to"))
        return cls(
            action, texts[action], frame, texts.get("verbs", ()), texts.get("sentences", ()), to, where
        )

    def record(self) -> dict[str, Any]:
        names = list(self.names) if self.action in _LISTS else self.names[0]
        others = {
            "frame": self.frame,
            "verbs": list(self.verbs),
            "sentences": list(self.sentences),
            "to": self.to,
        }
        return {self.action: names} | {key: value for key, value in others.items() if value}


def _texts(key: str, value: Any) -> tuple[str, ...]:
    several = key in _LISTS and isinstance(value, Iterable) and not isinstance(value, str)
    texts = list(value) if several else [value]
    if not texts or not all(isinstance(text, str) and text.strip() for text in texts):
        raise InputError(
            f"{key} needs {'a list of texts' if key in _LISTS else 'one name'}, not {value!r:.60}"
        )
    return tuple(dict.fromkeys(normalize("NFC", text).strip() for text in texts))


def read(path: Path) -> list[Correction]:
    """Every value is read as text, so the verb "no" and the frame "1" need no quotes."""
    if not path.exists():
        return []
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path} is larger than {MAX_BYTES >> 20} MB")
    try:
        text = "\n".join(line.rstrip() for line in path.read_text("utf-8-sig").split("\n"))
        text = _LINE_START.sub(lambda start: start[0].translate(_SPACES), text)
        root = yaml.compose(text, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else "?"
        raise InputError(f"{path}, line {line}: not valid YAML ({error.problem})") from None
    except (yaml.YAMLError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(f"{path}: not YAML in UTF-8 ({str(error).splitlines()[0]})") from None
    if root is None or root.value == "":
        return []
    steps = []
    for node in root.value if isinstance(root, yaml.SequenceNode) else [root]:
        where = f"{path}, line {node.start_mark.line + 1}: "
        try:
            steps.append(Correction.of(_step(node), where))
        except InputError as error:
            raise InputError(f"{where}{error}") from None
    return steps


def _step(node: yaml.Node) -> dict[str, Any]:
    def text(node: yaml.Node) -> str:
        if not isinstance(node, yaml.ScalarNode):
            raise InputError("expected a name or a list of names. Put quotes around a text that has a colon")
        return str(node.value)

    if not isinstance(node, yaml.MappingNode):
        raise InputError('expected a step such as "- drop: have"')
    step = {
        text(key): list(map(text, value.value)) if isinstance(value, yaml.SequenceNode) else text(value)
        for key, value in node.value
    }
    if len(step) < len(node.value):
        raise InputError("a key occurs twice. Each step starts with a dash")
    return step


def dump(steps: Sequence[Correction]) -> str:
    records = (
        yaml.safe_dump([step.record()], allow_unicode=True, sort_keys=False, width=10_000) for step in steps
    )
    return HEADER + "".join(records)
