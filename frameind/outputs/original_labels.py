"""labels.json: a run's labels before any correction, so that one can be taken back, and its gold ones.

The labels are lists in the order of annotations.jsonl, which users may edit. Checksums tell how they did.
"""

from __future__ import annotations

import json
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from frameind.corpus import Corpus, Labels, Use
from frameind.errors import InputError
from frameind.storage.atomic import atomically

FORMAT_VERSION = 1


class OriginalLabels(NamedTuple):
    induced: Labels
    gold: Labels


def write(path: Path, original: OriginalLabels, written: Corpus) -> None:
    """``written`` is what annotations.jsonl holds now."""
    kept = {
        "format_version": FORMAT_VERSION,
        "induced": original.induced,
        "gold": original.gold if any(map(any, original.gold)) else None,
        "places": list(map(_place, written.uses)),
        "written": list(map(_labels, written.uses)),
    }
    with atomically(path) as draft:
        draft.write_text(json.dumps(kept), encoding="utf-8")


def read(path: Path, written: Corpus) -> tuple[OriginalLabels, list[Use]]:
    """Also the uses that are still marked as induced, but whose labels someone has changed."""
    try:
        kept = json.loads(path.read_bytes())
        if (version := kept["format_version"]) > FORMAT_VERSION:
            raise InputError(f"{path} has format {version}, which needs a newer frameind")
        induced = Labels(*kept["induced"])
        gold = Labels(*(kept["gold"] or ([None] * len(labels) for labels in induced)))
        places, labels = list(kept["places"]), list(kept["written"])
        sizes = list(map(len, induced))
    except InputError:
        raise
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path} is damaged ({error})") from error

    uses, fillers = written.uses, sum(len(use.predicate.arguments) for use in written.uses)
    annotations = path.with_name("annotations.jsonl")
    problem = f"{annotations} no longer has the run's {sizes[0]} verbs and {sizes[1]} arguments"
    advice = "Use `frameind apply` on it instead."
    if sizes != [len(uses), fillers, fillers]:
        raise InputError(f"{problem}. {advice}")
    if sizes != list(map(len, gold)) or not len(uses) == len(places) == len(labels):
        raise InputError(f"{path} is damaged (its lists differ in length)")
    for use, place in zip(uses, places, strict=True):
        if _place(use) != place:
            raise InputError(f"{problem} in their order: see {use.sentence.text[:60]!r}. {advice}")
    changed = (use for use, former in zip(uses, labels, strict=True) if _labels(use) != former)
    return OriginalLabels(induced, gold), [use for use in changed if use.predicate.induced]


def _place(use: Use) -> int:
    return _checksum(use.sentence.text, min(use.predicate.spans)[0], len(use.predicate.arguments))


def _labels(use: Use) -> int:
    return _checksum(use.predicate.frame, *(f"{a.slot}\t{a.role}" for a in use.predicate.arguments))


def _checksum(*parts: object) -> int:
    return crc32("\n".join(map(str, parts)).encode(errors="backslashreplace"))
