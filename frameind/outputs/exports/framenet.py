"""A folder in the layout of FrameNet 1.7, with every use as an exemplar of its lexical unit."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import count
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from jinja2 import Environment, PackageLoader, Template
from markupsafe import Markup, escape

from frameind.corpus import Corpus, Use
from frameind.errors import InputError
from frameind.induction.notes import CREDIT, berkeley_page
from frameind.lexicon.frames import Frame
from frameind.outputs.exports.conll import is_mark
from frameind.outputs.exports.cutting import cut_uses
from frameind.storage.atomic import atomically

_README = "Frames induced by frameind, in the layout of FrameNet 1.7.\n"
# What XML forbids or its readers rewrite. A space in its place keeps the offsets.
_UNWRITABLE = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
# Each kind's id, what FrameNet calls its two frames, and how the child's own file puts it.
_RELATIONS = {
    "Inheritance": (1, "Parent", "Child", "Inherits from"),
    "Subframe": (2, "Complex", "Component", "Subframe of"),
    "Using": (3, "Parent", "Child", "Uses"),
    "See_also": (4, "MainEntry", "ReferringEntry", "See also"),
    "ReFraming_Mapping": (5, "Source", "Target", "Reframed from"),
    "Inchoative_of": (9, "Inchoative", "Stative", "Has Inchoative"),
    "Causative_of": (10, "Causative", "Inchoative/state", "Has Causative"),
    "Precedes": (11, "Earlier", "Later", "Is Preceded by"),
    "Perspective_on": (12, "Neutral", "Perspectivized", "Perspective on"),
    "Metaphor": (13, "Source", "Target", "Metaphor of"),
}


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


class _Relation(NamedTuple):
    id: int
    child: _Entry
    parent: _Entry


def require_own_folder(folder: Path) -> None:
    readme = folder / "README.txt"
    is_ours = readme.is_file() and readme.read_bytes().startswith(_README.encode())
    if folder.exists() and not is_ours and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} holds files that frameind did not write, so it is not replaced")


def write_framenet(folder: Path, frames: Sequence[Frame], annotated: Corpus) -> None:
    uses: dict[tuple[str | None, str], dict[str, list[Use]]] = defaultdict(lambda: defaultdict(list))
    for use in cut_uses(annotated):
        uses[use.predicate.frame, use.predicate.lemma][use.predicate.pos].append(use)
    ids, entries = count(1), []
    for frame, name in zip(frames, _identifiers(frame.name for frame in frames), strict=True):
        slots = [slot.name for slot in frame.slots]
        elements = {
            slot: (next(ids), element) for slot, element in zip(slots, _identifiers(slots), strict=True)
        }
        groups = ((verb, group) for verb in frame.verbs for group in uses[frame.name, verb].values() or [[]])
        units = [_unit(next(ids), verb, group) for verb, group in groups]
        entries.append(_Entry(next(ids), name, frame, elements, units))

    credit = CREDIT if any(frame.framenet for frame in frames) else None
    shared = {"credit": credit, "names": {entry.frame.name: entry.name for entry in entries}}
    relations = _link_entries(entries, ids)
    indexes, frame_file, unit_file = map(_load_template, ("index", "frame", "lu"))
    with atomically(folder) as draft:
        for part in ("frame", "lu", "fulltext"):
            (draft / part).mkdir(parents=True)
        (draft / "README.txt").write_bytes((_README + (f"{credit}\n" if credit else "")).encode())
        for name in ("frameIndex", "luIndex", "fulltextIndex", "frRelation", "semTypes"):
            index = indexes.render(shared, name=name, entries=entries, relations=relations)
            (draft / f"{name}.xml").write_bytes(index.encode())
        for entry in entries:
            (draft / "frame" / f"{entry.name}.xml").write_bytes(
                frame_file.render(shared, entry=entry).encode()
            )
            for unit in entry.units:
                sentences = "".join([_write_sentence(use, entry, ids) for use in unit.uses])
                content = unit_file.render(entry=entry, unit=unit, sentences=sentences)
                (draft / "lu" / f"lu{unit.id}.xml").write_bytes(content.encode())


def _write_sentence(use: Use, entry: _Entry, ids: Iterator[int]) -> str:
    """Not a template, which is several times slower. Ends are inclusive.

    Readers take a sentence's first set for its parts of speech, and NLTK prints none without GF and PT.
    """
    _, sentence, predicate = use
    filled = sorted({(span, a.slot) for a in predicate.arguments if a.slot is not None for span in a.spans})
    target_labels = element_labels = ""
    for start, end in dict.fromkeys(predicate.spans):
        target_labels += f'          <label start="{start}" end="{end - 1}" name="Target"/>\n'
    for (start, end), slot in filled:
        number, name = entry.elements[slot]
        element_labels += (
            f'          <label start="{start}" end="{end - 1}" name="{name}" feID="{number}"/>\n'
        )
    return f"""\
    <sentence ID="{next(ids)}" sentNo="0" aPos="0">
      <text>{_text(sentence.text)}</text>
      <annotationSet ID="{next(ids)}" status="UNANN"><layer rank="1" name="PENN"/></annotationSet>
      <annotationSet ID="{next(ids)}" status="AUTO_APP">
        <layer rank="1" name="Target">\n{target_labels}        </layer>
        <layer rank="1" name="FE">\n{element_labels}        </layer>
        <layer rank="1" name="GF"/><layer rank="1" name="PT"/>
      </annotationSet>
    </sentence>
"""


@cache
def _load_template(name: str) -> Template:
    environment = Environment(
        loader=PackageLoader(__package__, "."), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(text=_text, relations=_list_relations, page=berkeley_page)
    return environment.get_template(f"{name}.xml.j2", globals={"kinds": _RELATIONS})


def _list_relations(frame: Frame) -> list[tuple[str, str]]:
    """A frame inherits from its parent."""
    parent = [("Inheritance", frame.parent)] if frame.parent else []
    return [relation for relation in dict.fromkeys([*parent, *frame.relations]) if relation[0] in _RELATIONS]


def _link_entries(entries: Sequence[_Entry], ids: Iterator[int]) -> dict[str, list[_Relation]]:
    """By kind, the relations of which both frames are here. Readers fail on any other."""
    by_name = {entry.frame.name: entry for entry in entries}
    relations: dict[str, list[_Relation]] = defaultdict(list)
    for entry in entries:
        for kind, parent in _list_relations(entry.frame):
            if parent in by_name and parent != entry.frame.name:
                relations[kind].append(_Relation(next(ids), entry, by_name[parent]))
    return relations


def _unit(number: int, verb: str, uses: Sequence[Use]) -> _Unit:
    """A noun or an adjective if its first uses are all tagged so. One tag may be the parser's slip."""
    if uses and uses[0].predicate.pos == "NOUN":
        return _Unit(number, verb, "N", uses)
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
        stem = re.sub(r"[^\w-]", lambda sign: sign[0] if is_mark(sign[0]) else "_", name[:60])
        stem = f"_{stem}" if stem.isdigit() else stem
        numbered = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
        free = next(candidate for candidate in numbered if _fold(candidate) not in taken)
        taken[_fold(free)] = free
    return list(filter(None, taken.values()))


def _fold(name: str) -> str:
    """Names that macOS takes for one are equal."""
    return normalize("NFD", name).casefold()


def _text(text: str) -> Markup:
    return escape(text if text.isprintable() else _UNWRITABLE.sub(" ", text))
