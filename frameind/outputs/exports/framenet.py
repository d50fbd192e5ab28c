"""A folder in the layout of FrameNet 1.7, with every use as an exemplar of its lexical unit."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate, chain, count
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from jinja2 import Environment, PackageLoader, Template
from markupsafe import Markup, escape

from frameind.corpus import Corpus, Span, Use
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


_Key = tuple[str | None, str, str]
"""A unit's frame, lemma and part of speech."""
_Head = dict[_Key, tuple[int, list[str]]]
"""How many uses each unit has, and the tags of the first."""
_Sentence = tuple[str, str, list[tuple[Span, str]]]
"""A use's text and target as XML, and the spans of its slots."""
_TAGS_HEEDED = 10


class _Unit(NamedTuple):
    id: int
    verb: str
    pos: str
    uses: range
    key: _Key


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
    head, body = draft_framenet(annotated)
    join_framenet(folder, frames, [head], [body])


def draft_framenet(annotated: Corpus) -> tuple[_Head, dict[_Key, list[_Sentence]]]:
    body: dict[_Key, list[_Sentence]] = defaultdict(list)
    tags: dict[_Key, list[str]] = defaultdict(list)
    last = text = ""
    for use in cut_uses(annotated):
        _, sentence, predicate = use
        if sentence.text is not last:
            last, text = sentence.text, str(_text(sentence.text))
        body[key := (predicate.frame, predicate.lemma, predicate.pos)].append(_draft_sentence(use, text))
        if len(tags[key]) < _TAGS_HEEDED:
            head = sentence.head_of(predicate)
            tags[key].append(sentence.tokens[head].pos if sentence.tokens and head is not None else "")
    return {key: (len(body[key]), tags[key]) for key in body}, body


def join_framenet(
    folder: Path,
    frames: Sequence[Frame],
    heads: Iterable[_Head],
    bodies: Iterable[Mapping[_Key, list[_Sentence]]],
) -> None:
    uses: dict[tuple[str | None, str], _Head] = defaultdict(dict)
    for head in heads:
        for key, (size, tags) in head.items():
            earlier, first = uses[key[:2]].get(key, (0, []))
            uses[key[:2]][key] = earlier + size, (first + tags)[:_TAGS_HEEDED]
    ids, entries = count(1), []
    for frame, name in zip(frames, _identifiers(frame.name for frame in frames), strict=True):
        slots = [slot.name for slot in frame.slots]
        elements = {
            slot: (next(ids), element) for slot, element in zip(slots, _identifiers(slots), strict=True)
        }
        groups = (uses[frame.name, verb] or {(frame.name, verb, ""): (0, [])} for verb in frame.verbs)
        units = [_unit(next(ids), key, *found) for group in groups for key, found in group.items()]
        entries.append(_Entry(next(ids), name, frame, elements, units))

    credit = CREDIT if any(frame.framenet for frame in frames) else None
    relations = _link_entries(entries, ids)
    parents: dict[int, dict[str, list[_Entry]]] = defaultdict(lambda: defaultdict(list))
    for kind, related in relations.items():
        for _, child, parent in related:
            parents[child.id][kind].append(parent)
    indexes, frame_file = map(_load_template, ("index", "frame"))
    with atomically(folder) as draft:
        for part in ("frame", "lu", "fulltext"):
            (draft / part).mkdir(parents=True)
        (draft / "README.txt").write_bytes((_README + (f"{credit}\n" if credit else "")).encode())
        for name in ("frameIndex", "luIndex", "fulltextIndex", "frRelation", "semTypes"):
            index = indexes.render(credit=credit, name=name, entries=entries, relations=relations)
            (draft / f"{name}.xml").write_bytes(index.encode())
        for entry in entries:
            (draft / "frame" / f"{entry.name}.xml").write_bytes(
                frame_file.render(credit=credit, entry=entry, parents=parents[entry.id]).encode()
            )
        _write_units(draft / "lu", entries, bodies, next(ids))


def _write_units(
    folder: Path, entries: Sequence[_Entry], bodies: Iterable[Mapping[_Key, list[_Sentence]]], first_id: int
) -> None:
    """Each part adds its sentences to the files of the units that it has. A sentence takes three ids."""
    units = {unit.key: (entry, unit) for entry in entries for unit in entry.units}
    sizes = (3 * len(unit.uses) for _, unit in units.values())
    starts = dict(zip(units, accumulate(sizes, initial=first_id), strict=False))
    written, ends = dict.fromkeys(units, 0), {}
    empty = {key: list[_Sentence]() for key, (_, unit) in units.items() if not unit.uses}
    for key, sentences in (
        item for body in chain([empty], bodies) for item in body.items() if item[0] in units
    ):
        (entry, unit), ids, start = units[key], count(starts[key] + 3 * written[key]), ""
        if not written[key]:
            start, ends[key] = _load_template("lu").render(entry=entry, unit=unit, sentences="\0").split("\0")
        written[key] += len(sentences)
        content = "".join([_write_sentence(sentence, entry, ids) for sentence in sentences])
        with (folder / f"lu{unit.id}.xml").open("ab") as file:
            file.write((start + content + ends[key] * (written[key] == len(unit.uses))).encode())


def _draft_sentence(use: Use, text: str) -> _Sentence:
    predicate, labels = use.predicate, ""
    filled = sorted({(span, a.slot) for a in predicate.arguments if a.slot is not None for span in a.spans})
    for start, end in dict.fromkeys(predicate.spans):
        labels += f'          <label start="{start}" end="{end - 1}" name="Target"/>\n'
    return text, labels, filled


def _write_sentence(sentence: _Sentence, entry: _Entry, ids: Iterator[int]) -> str:
    """Not a template, which is several times slower. Ends are inclusive.

    Readers take a sentence's first set for its parts of speech, and NLTK prints none without GF and PT.
    """
    (text, target_labels, filled), element_labels = sentence, ""
    for (start, end), slot in filled:
        number, name = entry.elements[slot]
        element_labels += (
            f'          <label start="{start}" end="{end - 1}" name="{name}" feID="{number}"/>\n'
        )
    return f"""\
    <sentence ID="{next(ids)}" sentNo="0" aPos="0">
      <text>{text}</text>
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
    environment.filters.update(text=_text, page=berkeley_page)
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


def _unit(number: int, key: _Key, uses: int, tags: Sequence[str]) -> _Unit:
    """A noun or an adjective if its first uses are all tagged so. One tag may be the parser's slip."""
    pos = "N" if key[2] == "NOUN" or set(tags) == {"NOUN"} else "A" if set(tags) == {"ADJ"} else "V"
    return _Unit(number, key[1], pos, range(uses), key)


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
