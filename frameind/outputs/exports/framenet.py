"""A folder in the layout of FrameNet 1.7, with every use as an exemplar of its lexical unit."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, PackageLoader
from markupsafe import Markup, escape

from frameind.corpus import Corpus, Predicate, Span, Use
from frameind.errors import InputError
from frameind.lexicon.frames import Frame
from frameind.storage.atomic import atomically

_README = "Frames induced by frameind, in the layout of FrameNet 1.7.\n"
# What XML forbids or its readers rewrite. A space in its place keeps the offsets.
_UNWRITABLE = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


class _Unit(NamedTuple):
    id: int
    verb: str
    pos: str
    uses: Sequence[Use]


class _Entry(NamedTuple):
    id: int
    name: str
    frame: Frame
    elements: dict[str, tuple[int, str]]
    """Each slot's id and name."""
    units: Sequence[_Unit]


def write_framenet(folder: Path, frames: Sequence[Frame], annotated: Corpus) -> None:
    readme = folder / "README.txt"
    if (
        folder.exists()
        and any(folder.iterdir())
        and not (readme.exists() and readme.read_bytes() == _README.encode())
    ):
        raise InputError(f"{folder} holds files that frameind did not write, so it is not replaced")
    uses: dict[tuple[str | None, str], list[Use]] = defaultdict(list)
    for use in annotated.uses:
        uses[use.predicate.frame, use.predicate.lemma].append(use)
    ids, entries = count(1), []
    for frame, name in zip(frames, _identifiers(frame.name for frame in frames), strict=True):
        slots = [slot.name for slot in frame.slots]
        elements = {
            slot: (next(ids), element) for slot, element in zip(slots, _identifiers(slots), strict=True)
        }
        units = [_unit(next(ids), verb, uses[frame.name, verb]) for verb in frame.verbs]
        entries.append(_Entry(next(ids), name, frame, elements, units))

    environment = Environment(
        loader=PackageLoader(__package__, "."), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(text=_text, elements=_elements)
    indexes, frame_file, unit_file = (
        environment.get_template(f"{name}.xml.j2") for name in ("index", "frame", "lu")
    )
    with atomically(folder) as draft:
        for part in ("frame", "lu", "fulltext"):
            (draft / part).mkdir(parents=True)
        (draft / readme.name).write_bytes(_README.encode())
        for name in ("frameIndex", "luIndex", "fulltextIndex", "frRelation", "semTypes"):
            indexes.stream(name=name, entries=entries).dump(str(draft / f"{name}.xml"), "utf-8")
        for entry in entries:
            frame_file.stream(entry=entry).dump(str(draft / "frame" / f"{entry.name}.xml"), "utf-8")
            for unit in entry.units:
                stream = unit_file.stream(entry=entry, unit=unit, ids=ids.__next__)
                stream.enable_buffering(1024)
                stream.dump(str(draft / "lu" / f"lu{unit.id}.xml"), "utf-8")


def _unit(number: int, verb: str, uses: Sequence[Use]) -> _Unit:
    """A noun or an adjective if its first uses are all tagged so. One tag may be the parser's slip."""
    heads = ((sentence.tokens, sentence.head_of(predicate)) for _, sentence, predicate in uses[:10])
    tags = {tokens[head].pos if tokens and head is not None else "" for tokens, head in heads}
    return _Unit(number, verb, "N" if tags == {"NOUN"} else "A" if tags == {"ADJ"} else "V", uses)


def _identifiers(names: Iterable[str]) -> list[str]:
    """Safe as file names on any system, distinct whatever the case, and never a number to NLTK."""
    taken: dict[str, str] = dict.fromkeys(
        ["con", "prn", "aux", "nul", *(f"{port}{digit}" for port in ("com", "lpt") for digit in range(10))],
        "",
    )
    for name in names:
        stem = re.sub(r"[^\w-]", "_", name)[:60]
        stem = f"_{stem}" if stem.isdigit() else stem
        numbered = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
        free = next(candidate for candidate in numbered if candidate.casefold() not in taken)
        taken[free.casefold()] = free
    return list(filter(None, taken.values()))


def _text(text: str) -> Markup:
    return escape(_UNWRITABLE.sub(" ", text))


def _elements(predicate: Predicate) -> list[tuple[Span, str]]:
    return sorted({(span, a.slot) for a in predicate.arguments if a.slot is not None for span in a.spans})
