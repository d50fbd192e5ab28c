"""A folder in the layout of FrameNet 1.7, with every use as an exemplar of its lexical unit."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import accumulate, count
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

import polars as pl
from jinja2 import Environment, PackageLoader, Template
from markupsafe import Markup, escape

from frameind.corpus.operations import nest
from frameind.corpus.tables import Part
from frameind.errors import InputError
from frameind.induction.notes import CREDIT, berkeley_page
from frameind.lexicon.frames import Frame
from frameind.outputs.exports.conll import fill_heads
from frameind.outputs.exports.cutting import describe_pieces
from frameind.outputs.exports.definitions import mark_definition
from frameind.outputs.exports.words import is_mark
from frameind.storage.atomic import atomically

_README = "Frames induced by frameind, in the layout of FrameNet 1.7.\n"
# What XML forbids or its readers rewrite. A space in its place keeps the offsets.
_CONTROLS = "\x00-\x1f\ufffe\uffff"
_UNWRITABLE = re.compile(f"[{_CONTROLS}\ud800-\udfff]")
_ESCAPES = {sign: str(escape(sign)) for sign in "&<>'\""}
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
# Ends are inclusive. Readers take a sentence's first set for its parts of speech, and NLTK prints none
# without GF and PT.
_SENTENCE = """\
    <sentence ID="{}" sentNo="0" aPos="0">
      <text>{}</text>
      <annotationSet ID="{}" status="UNANN"><layer rank="1" name="PENN"/></annotationSet>
      <annotationSet ID="{}" status="AUTO_APP">
        <layer rank="1" name="Target">\n{}        </layer>
        <layer rank="1" name="FE">\n{}        </layer>
        <layer rank="1" name="GF"/><layer rank="1" name="PT"/>
      </annotationSet>
    </sentence>
"""
_LABEL = '          <label start="{}" end="{}" {}/>\n'
_KEY = ("frame", "lemma", "pos")
_TAGS_HEEDED = 10
_USES_AT_ONCE = 30_000
"""So many exemplars wait in memory, so that a unit's file is not opened for every part."""

_Key = tuple[str | None, str, str]


class _Unit(NamedTuple):
    id: int
    verb: str
    pos: str
    uses: int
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


def write_framenet(folder: Path, parts: Iterable[Part], frames: Sequence[Frame]) -> None:
    uses = _count_units(parts)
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
        _write_units(draft / "lu", parts, entries, next(ids))


def _count_units(parts: Iterable[Part]) -> dict[tuple[str | None, str], dict[_Key, tuple[int, list[str]]]]:
    """By frame and lemma, how many uses each unit has, and the tags of the first."""
    units: dict[tuple[str | None, str], dict[_Key, tuple[int, list[str]]]] = defaultdict(dict)
    for part in parts:
        heads = part.locate_tokens().gather(part.uses["sentence"]) + fill_heads(part).uses["head"]
        uses = part.uses.select(*_KEY, tag=part.tokens["pos"].gather(heads))
        found = uses.group_by(_KEY, maintain_order=True).agg(pl.len(), pl.col("tag").head(_TAGS_HEEDED))
        for frame, lemma, pos, size, tags in found.iter_rows():
            earlier, first = units[frame, lemma].get(key := (frame, lemma, pos), (0, []))
            units[frame, lemma][key] = earlier + size, (first + tags)[:_TAGS_HEEDED]
    return units


def _write_units(folder: Path, parts: Iterable[Part], entries: Sequence[_Entry], first_id: int) -> None:
    """Each part adds its sentences to the files of the units that it has. A sentence takes three ids."""
    units = [(entry, unit) for entry in entries for unit in entry.units]
    rows = [(*unit.key, unit.id) for _, unit in units]
    keys = pl.DataFrame(rows, {**dict.fromkeys(_KEY, pl.String), "unit": pl.Int64}, orient="row")
    named = [
        (e.frame.name, s, f'name="{name}" feID="{n}"') for e in entries for s, (n, name) in e.elements.items()
    ]
    elements = pl.DataFrame(named, dict.fromkeys(("frame", "slot", "element"), pl.String), orient="row")
    starts = accumulate((3 * unit.uses for _, unit in units), initial=first_id)
    next_ids = dict(zip(keys["unit"], starts, strict=False))
    ends = {}
    for entry, unit in units:
        start, ends[unit.id] = _load_template("lu").render(entry=entry, unit=unit, sentences="\0").split("\0")
        (folder / f"lu{unit.id}.xml").write_bytes(start.encode())

    def append(number: int, content: bytes) -> None:
        with (folder / f"lu{number}.xml").open("ab") as file:
            file.write(content)

    for uses in _gather(describe_pieces(part, partial(_spell_layers, elements)) for part in parts):
        own = pl.col("unit").replace_strict(next_ids, return_dtype=pl.Int64) + 3 * pl.int_range(
            pl.len()
        ).over("unit")
        sentence = pl.format(
            _SENTENCE, "id", "text", pl.col("id") + 1, pl.col("id") + 2, "targets", "elements"
        )
        uses = uses.join(keys, _KEY, maintain_order="left").with_columns(id=own).select("unit", xml=sentence)
        files = (
            uses.group_by("unit")
            .agg("xml", pl.len())
            .with_columns(pl.col("xml").list.join("").cast(pl.Binary))
        )
        for number, content, size in files.iter_rows():
            append(number, content)
            next_ids[number] += 3 * size
    for number, end in ends.items():
        append(number, end.encode())


def _gather(tables: Iterable[pl.DataFrame]) -> Iterator[pl.DataFrame]:
    waiting = []
    for table in tables:
        waiting.append(table)
        if sum(map(len, waiting)) >= _USES_AT_ONCE:
            yield pl.concat(waiting)
            waiting = []
    if waiting:
        yield pl.concat(waiting)


def _spell_layers(elements: pl.DataFrame, part: Part) -> pl.DataFrame:
    """Each use's text and labels as XML. ``elements`` has the attributes of each frame's slots."""

    def list_spans(phrases: pl.DataFrame) -> pl.DataFrame:
        span = pl.col("spans").list
        spans = phrases.explode("spans").with_columns(start=span.first(), end=span.last() - 1)
        return spans.drop("spans").unique(maintain_order=True)

    def spell(spans: pl.DataFrame) -> pl.Series:
        labels = spans.select(pl.format(_LABEL, "start", "end", "element")).to_series()
        return nest(labels, spans["use"], len(part.uses)).list.join("")

    targets = part.uses.select("spans", element=pl.lit('name="Target"')).with_row_index("use")
    fillers = part.arguments.select("use", "spans", "slot", part.of_uses("frame")).join(
        elements, ["frame", "slot"]
    )
    texts = part.sentences["text"].str.replace_all(f"[{_CONTROLS}]", " ").str.replace_many(_ESCAPES)
    return part.uses.select(
        "sentence",
        *_KEY,
        text=texts.gather(part.uses["sentence"]),
        targets=spell(list_spans(targets)),
        elements=spell(list_spans(fillers).sort("use", "start", "end", "slot")),
    )


@cache
def _load_template(name: str) -> Template:
    environment = Environment(
        loader=PackageLoader(__package__, "."), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(definition=mark_definition, text=_text, page=berkeley_page)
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
    return _Unit(number, key[1], pos, uses, key)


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
