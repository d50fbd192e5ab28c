"""Which files a run writes: the key ``outputs``."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from frameind.errors import InputError

OUTPUTS: Mapping[str, tuple[str, ...]] = {
    "lexicon": ("lexicon",),
    "annotations": ("annotations.jsonl", "labels.json", "parts", "fillers.json"),
    "parquet": ("annotations.parquet",),
    "report": ("report.html",),
    "frames": ("frames.csv",),
    "events": ("events.csv",),
    "arguments": ("arguments.csv",),
    "documents": ("documents.csv",),
    "conll": ("annotations.conll09", "conll09"),
    "framenet": ("framenet",),
}
"""Each name with its files. metrics.json is always written."""
ANNOTATIONS, LABELS, PARTS, FILLERS = OUTPUTS["annotations"]
[DOCUMENTS] = OUTPUTS["documents"]
Chosen = frozenset[str]
ALL: Chosen = frozenset(OUTPUTS)
_OTHER_NAMES = {"jsonl": "annotations", "xml": "framenet", "html": "report"} | {
    file: name for name, files in OUTPUTS.items() for file in files
}


def choose_outputs(given: object) -> Chosen:
    """``given`` is ``all``, names, or names with a minus sign before them for all but those."""
    words = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    added, removed = set[str](), set[str]()
    listed = [word.strip() for item in words for word in str(item).strip("[]").split(",") if word.strip()]
    for word in listed:
        name = word.removeprefix("-").lower()
        if (name := _OTHER_NAMES.get(name, name)) not in (*OUTPUTS, "all", "metrics", "metrics.json"):
            raise InputError(f"outputs has no {word!r}. Choose from: all, {', '.join(OUTPUTS)}.")
        (removed if word.startswith("-") else added).update(ALL if name == "all" else [name])
    if not (chosen := (added or (ALL if removed else set())) - removed):
        raise InputError("outputs chooses no file. For metrics.json alone, write outputs=metrics.")
    return ALL.intersection(chosen)
