"""corrections.yaml: a list of steps, each done on the result of those before it."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any
from unicodedata import normalize

import yaml

from frameind.errors import InputError
from frameind.formats.yaml_text import compose_text, read_text

HEADER = """\
# Corrections to this lexicon, done from top to bottom. Add steps like these below, without the "# ".
# `frameind export RUN` rebuilds the run's annotations, report and tables. `apply` and `grow` follow them too.
# To take a step back, delete it. docs/lexicon.md lists every kind.
#
# - rename: rise_climb_fall
#   to: Change
# - merge: [buy_purchase, sell]
#   to: Commerce
#   slots: {sell: {object: object, subject: null}}   # Optional: the slot that each joins, or none.
# - split: Change
#   verbs: [fall, drop]
#   to: Decrease
# - drop: have
# - move: climb                 # A verb. Add "frame: NAME" to move only its uses in that frame,
#   to: Change                  # or "sentences" to move single uses.
#   sentences:
#     - "Oil prices climbed four percent on Monday."
# - add_verb: plunge
#   to: Decrease
# - drop_use: u3f09c1d27b5e44   # The column use_id of events.csv, or the use's sentence.
# - rename_slot: subject        # Without "frame", in all frames.
#   frame: Change
#   to: Item
# - merge_slots: [by, object]
#   frame: Change
#   to: Difference
# - describe: Decrease
#   definition: A quantity becomes smaller.
#   parent: Change
# - add_event: rally            # Any words. "rally #2" is their second occurrence.
#   sentence: "The rally in oil prices ended."
#   frame: Change
# - add_argument: in oil prices
#   sentence: "The rally in oil prices ended."
#   event: rally
#   slot: Item
# - no_event: say               # Everywhere, or with "sentence" only there.

"""

ANNOTATING: Mapping[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "add_event": (("sentence", "frame"), ("without",)),
    "add_argument": (("sentence", "event", "slot"), ("frame",)),
    "change_argument": (("sentence", "event", "words"), ("frame", "slot")),
    "remove_argument": (("sentence", "event"), ("frame",)),
    "no_event": ((), ("sentence",)),
    "confirm": ((), ("events",)),
}
# Each step's keys that are needed, and those that may be left out.
KEYS: Mapping[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "rename": (("to",), ()),
    "merge": ((), ("to", "slots")),
    "split": (("verbs", "to"), ("sentences", "slots")),
    "drop": ((), ()),
    "add_frame": ((), ("verbs", "slots")),
    "describe": ((), ("definition", "parent", "framenet")),
    "relate": (("relation", "to"), ()),
    "move": (("to",), ("frame", "sentences", "slots")),
    "add_verb": (("to",), ()),
    "drop_verb": ((), ("frame", "sentences")),
    "fix_lemma": (("to",), ("use",)),
    "move_use": (("to",), ("slots",)),
    "drop_use": ((), ()),
    "move_filler": (("use", "to"), ()),
    "drop_filler": (("use",), ()),
    "rename_slot": (("to",), ("frame",)),
    "merge_slots": (("frame",), ("to",)),
    "split_slot": (("frame", "to"), ("realisations", "fillers")),
    "drop_slot": (("frame",), ()),
    "describe_slot": (("frame",), ("core_type", "definition")),
    "field": (("takes",), ()),
    "drop_field": ((), ()),
    **ANNOTATING,
}
_LISTS = (
    *("merge", "drop", "add_verb", "drop_verb", "move_use", "drop_use", "merge_slots", "drop_slot"),
    *("drop_field", "verbs", "sentences", "realisations", "fillers", "without"),
)
_NO_SLOT = ("", "~", "null", "none")

SlotPairs = Mapping[str, Mapping[str, str | None]]
"""For each frame that uses leave, the slot that each of its slots joins. None keeps one apart."""
Events = Mapping[str, Mapping[str, Any]]
"""For the words of each event of a sentence, its ``frame`` and its ``arguments``: the slot of some words."""
_DEPTHS = {"slots": 2, "events": 3, "takes": 4}
"""The keys whose values are mappings, and how far these nest."""


@dataclass(frozen=True)
class Correction:
    action: str
    values: Mapping[str, tuple[str, ...]]
    """The texts of each key, the action's among them. Those of ``events`` and ``takes`` are JSON."""
    where: str = field(default="", compare=False)
    slots: SlotPairs | None = None
    exists: bool = field(default=False, compare=False)
    """The frame or slot that it sends uses to had its name from an earlier step, and is not to be made."""

    @classmethod
    def of(cls, step: Mapping[str, Any], where: str = "") -> Correction:
        given = {key: value for key, value in step.items() if value is not None}
        exists = given.pop("exists", False) in (True, "true")
        actions = [key for key in given if key in KEYS]
        if len(actions) != 1:
            raise InputError(f"a step starts with a dash and has exactly one of: {', '.join(KEYS)}")
        action = actions[0]
        needed, optional = KEYS[action]
        keys = (action, *needed, *optional)
        if unknown := [key for key in given if key not in (*keys, "rules")]:
            raise InputError(f"{action} takes no {unknown[0]!r}. Its keys are: {', '.join(keys)}")
        if missing := [key for key in needed if key not in given]:
            raise InputError(f"{action} needs {missing[0]!r}")
        slots = _read_pairs(given.pop("slots")) if "slots" in given else None
        if "events" in given:
            given["events"] = json.dumps(_read_events(given["events"]), ensure_ascii=False)
        if "takes" in given:
            given["takes"] = json.dumps(_spell_takes(given["takes"]), ensure_ascii=False)
        values = {key: _texts(key, given[key]) for key in (*keys, "rules") if key in given}
        return cls(action, values, where, slots, exists)

    @property
    def names(self) -> tuple[str, ...]:
        """The frames, verbs, slots or uses that it acts on."""
        return self.values[self.action]

    @property
    def events(self) -> Events | None:
        return json.loads(self.one("events")) if "events" in self.values else None

    @property
    def takes(self) -> Mapping[str, Any]:
        """A field's filters and options: texts, lists of texts, and mappings of those."""
        return json.loads(self.one("takes") or "{}")

    def one(self, key: str) -> str:
        """Empty if the key was left out."""
        return self.values.get(key, ("",))[0]

    def all(self, key: str) -> tuple[str, ...]:
        return self.values.get(key, ())

    def record(self) -> dict[str, Any]:
        record: dict[str, Any] = {
            key: list(texts) if key in _LISTS else texts[0] for key, texts in self.values.items()
        }
        if self.events is not None:
            record["events"] = self.events
        if "takes" in record:
            record["takes"] = self.takes
        if self.slots is None:
            return record
        return {**record, "slots": {frame: dict(pairs) for frame, pairs in self.slots.items()}}

    def __str__(self) -> str:
        return json.dumps(self.record(), ensure_ascii=False, sort_keys=True)


def _texts(key: str, value: Any) -> tuple[str, ...]:
    several = key in _LISTS and isinstance(value, Iterable) and not isinstance(value, str)
    texts = list(value) if several else [value]
    if not texts or not all(isinstance(text, str) and text.strip() for text in texts):
        raise InputError(
            f"{key} needs {'a list of texts' if key in _LISTS else 'one name'}, not {value!r:.60}"
        )
    return tuple(dict.fromkeys(normalize("NFC", text).strip() for text in texts))


def _read_pairs(value: Any) -> SlotPairs:
    def read(name: Any) -> str:
        return _texts("slots", name)[0]

    if not isinstance(value, Mapping) or not all(isinstance(pairs, Mapping) for pairs in value.values()):
        raise InputError("slots needs pairs for each frame, as in {Killing: {Victim: Protagonist}}")
    return {
        read(frame): {
            read(slot): None if to is None or to in _NO_SLOT else read(to) for slot, to in pairs.items()
        }
        for frame, pairs in value.items()
    }


def _read_events(value: Any) -> Events:
    def read_mapping(given: Any) -> dict[str, Any]:
        if not isinstance(given, Mapping):
            raise InputError("events needs this form: {fell: {frame: Motion, arguments: {He: Theme}}}")
        return {_texts("events", key)[0]: None if item in _NO_SLOT else item for key, item in given.items()}

    def read_name(name: Any) -> str | None:
        return None if name is None else _texts("events", name)[0]

    events = {}
    for words, given in read_mapping(value).items():
        if unknown := (labels := read_mapping(given)).keys() - {"frame", "arguments"}:
            raise InputError(f"an event takes no {min(unknown)!r}. Its keys are: frame, arguments")
        slots = {k: read_name(slot) for k, slot in read_mapping(labels.get("arguments") or {}).items()}
        events[words] = {"frame": read_name(labels.get("frame")), "arguments": slots}
    return events


def _spell_takes(given: Any) -> dict[str, Any]:
    """With each value as a text, which is how YAML is read here. The workbench's page sends JSON."""

    def spell(value: Any) -> Any:
        if isinstance(value, Mapping):
            return {str(key): spell(item) for key, item in value.items() if item is not None}
        if isinstance(value, Iterable) and not isinstance(value, str):
            return list(map(spell, value))
        text = str(value.date() if isinstance(value, datetime) else value)
        return "" if value is None else text.lower() if isinstance(value, bool) else text

    with suppress(TypeError, ValueError):
        given = json.loads(given)
    if not isinstance(given, Mapping):
        raise InputError("takes needs this form: {verb: buy, slot: object}")
    return spell(given)


def read(path: Path) -> tuple[list[Correction], str]:
    """The steps, and the file's text."""
    if not path.exists():
        return [], HEADER
    text = read_text(path)
    return parse(text, str(path)), text


def parse(text: str, path: str = "") -> list[Correction]:
    root = compose_text(text, path)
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
    if not isinstance(node, yaml.MappingNode):
        raise InputError('expected a step such as "- drop: have"')
    return _read_mapping(node)


def read_takes(node: yaml.Node) -> dict[str, Any] | None:
    """A field's filters and options, or None if the node is no mapping."""
    return _read_mapping(node, _DEPTHS["takes"] - 1) if isinstance(node, yaml.MappingNode) else None


def _read_mapping(node: yaml.MappingNode, depth: int | None = None) -> dict[str, Any]:
    """``depth`` is how far its values may nest. It is None for a step, where that depends on the key."""

    def text(node: yaml.Node) -> str:
        if not isinstance(node, yaml.ScalarNode):
            raise InputError("expected a name or a list of names. Put quotes around a text that has a colon")
        return str(node.value)

    found: dict[str, Any] = {}
    for key, value in node.value:
        left = _DEPTHS.get(text(key), 0) if depth is None else depth
        if isinstance(value, yaml.MappingNode) and left:
            found[text(key)] = _read_mapping(value, left - 1)
        else:
            is_list = isinstance(value, yaml.SequenceNode)
            found[text(key)] = list(map(text, value.value)) if is_list else text(value)
    if len(found) < len(node.value):
        raise InputError("a key occurs twice" + ". Each step starts with a dash" * (depth is None))
    return found


def dump(steps: Sequence[Correction], text: str = HEADER) -> str:
    """The steps as YAML. If ``text`` has the first of them, it is kept with its comments and continued."""
    with suppress(InputError):
        more = "".join(map(dump_step, steps[len(parse(text)) :]))
        continued = text + ("\n" if more and not text.endswith("\n") else "") + more
        if parse(continued) == list(steps):
            return continued
    return HEADER + "".join(map(dump_step, steps))


def encode_like(text: str, old: bytes | None) -> bytes:
    """In UTF-8, with the line ends that the user's editor gave the file."""
    return (text.replace("\n", "\r\n") if old and b"\r\n" in old else text).encode()


def dump_step(step: Correction) -> str:
    record = step.record() | ({"exists": True} if step.exists else {})
    return yaml.safe_dump([record], allow_unicode=True, sort_keys=False, width=10_000)
