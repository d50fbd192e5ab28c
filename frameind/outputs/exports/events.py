"""events.csv, with a row for each use."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import polars as pl

from frameind.corpus import Realisation
from frameind.corpus.operations import list_keys, map_distinct, nest
from frameind.corpus.tables import Part, find_end, find_start, rank_spans, tidy_spaces, tidy_text
from frameind.features.syntax import name_signature
from frameind.induction.naming import unique
from frameind.induction.roles.positions import VERB_TAGS, find_position
from frameind.induction.roles.word_order import Phrases, find_markers, guess_relations
from frameind.lexicon.frames import summed
from frameind.lexicon.senses import Sense
from frameind.outputs.exports.definitions import look_up_definitions
from frameind.outputs.exports.uses import describe_uses, read_columns, show_excerpts
from frameind.outputs.records import name_realisations
from frameind.outputs.spreadsheet import write_tables

_CIRCUMSTANCES = ("time", "place")
_EVENT_COLUMNS = (
    *("sentence_id", "offset", "sentence", "start", "end"),
    *("verb", "lemma", "frame", "confidence", "negated", "hypothetical"),
)
SLOT_COLUMNS = 100
"""Rarer slots go in the column ``other``."""

_KIND = pl.Schema(dict.fromkeys(("slot", "circumstance", "position"), pl.String))
"""What decides a filler's columns. It has a position only where slots may be frame elements."""
_Kind = tuple[str | None, str, str | None]
_Places = tuple[str | None, str | None]
"""The columns that a filler goes in: its frame element's, and its position's or its induced slot's."""


def write_events(
    path: Path, parts: Iterable[Part], slots: Sequence[str], definitions: pl.DataFrame, *, has_elements: bool
) -> None:
    """A row's slots are those of its frame, so one column means different things in different frames.

    ``slots`` are those of ``list_slots``, which count only if there are no frame elements.
    """
    seen, kinds, has_nouns = dict[str, None](), Counter[_Kind](), False
    for part in parts:
        seen |= list_keys(part.sentences["extra"])
        has_nouns |= (part.uses["pos"] != "VERB").any()
        counts = _list_kinds(part, has_elements).group_by(pl.all(), maintain_order=True).len()
        kinds.update({row[:3]: row[3] for row in counts.iter_rows()})
    positions = {position for _, _, position in kinds}
    places = {kind: _place_filler(*kind, positions) for kind in kinds}
    if has_elements and kinds:
        counted = [
            summed(((p[n], kinds[k]) for k, p in places.items() if p[n]), SLOT_COLUMNS) for n in (1, 0)
        ]
        slots = [name for name in {**counted[0], **counted[1]} if name and name not in _CIRCUMSTANCES]
    # The first release's columns keep their names, so that a script can rely on them. Later ones give way.
    ours, keys, last = (
        ["doc", *_EVENT_COLUMNS, *_CIRCUMSTANCES, "other"],
        list(seen),
        ["use_id", *["pos"] * has_nouns, "frame_definition"],
    )
    names = unique([*ours, *keys, *slots, *last])[len(ours) :]
    of_keys, of_slots, of_last = names[: len(keys)], names[len(keys) : -len(last)], names[-len(last) :]
    columns = ["doc", *of_keys, *_EVENT_COLUMNS, *_CIRCUMSTANCES, *of_slots, "other", *of_last]
    layout = _lay_out(places, dict(zip(slots, of_slots, strict=True)))

    def tabulate(part: Part) -> list[pl.Series]:
        rows = show_excerpts(
            describe_uses(part).with_columns(start=find_start(), end=find_end(), verb="words")
        ).with_columns(frame_definition=look_up_definitions(definitions, part.uses["frame"], None))
        fillers = _fill_slots(part, _list_kinds(part, has_elements), layout, len(_CIRCUMSTANCES) + len(slots))
        return [
            rows["doc"],
            *read_columns(part, keys),
            *rows.select(_EVENT_COLUMNS),
            *fillers,
            *rows.select(last),
        ]

    write_tables(path, columns, map(tabulate, parts))


def list_slots(senses: Iterable[Sense]) -> list[str]:
    core = (v for sense in senses for v in sense.valences if not v.realisation.circumstance)
    return list(
        summed(((v.slot, v.uses) for v in core if v.slot and v.slot not in _CIRCUMSTANCES), SLOT_COLUMNS)
    )


def _list_kinds(part: Part, has_elements: bool) -> pl.DataFrame:
    positions = _name_positions(part) if has_elements else pl.lit(None, pl.String)
    return part.arguments.select("slot", "circumstance", position=positions)


def _name_positions(part: Part) -> pl.Series:
    """Each argument's position, such as ``subject``. Without a parse, it is guessed from word order."""
    arguments, sentences = part.arguments, part.of_uses("sentence")
    found = arguments.select("relation", "marker", "circumstance")
    if (is_unparsed := arguments["relation"] == "").any():
        phrases, is_bare = _list_phrases(arguments), ~part.sentences["has_tokens"].gather(sentences)
        markers = find_markers(phrases if is_bare.all() else _list_phrases(arguments.filter(is_bare)))
        guesses = guess_relations(phrases, list(map(markers.__contains__, phrases.firsts)))
        found = found.with_columns(
            pl.Series(key, values).zip_with(is_unparsed, found[key])
            for key, values in zip(("relation", "marker"), guesses, strict=True)
        )
    tags = part.tokens["pos"].gather(part.locate_tokens().gather(sentences) + arguments["content_head"])
    relations = nest(found["relation"], arguments["use"], len(part.uses)).list.join("\n")
    is_verb = (found["relation"] == "xcomp") & tags.str.contains(f"^({'|'.join(VERB_TAGS)})")
    return map_distinct(
        found.with_columns(is_verb=is_verb, others=relations.gather(arguments["use"])), _name_position
    )


def _list_phrases(arguments: pl.DataFrame) -> Phrases:
    words = tidy_spaces(pl.col("words")).str.to_lowercase().str.splitn(" ", 3).struct.unnest().fill_null("")
    *numbers, firsts, seconds, _ = arguments.select(
        pl.col("use").cast(pl.Int64), rank_spans(), "before", words
    )
    owners, starts, before = (column.to_numpy() for column in numbers)
    return Phrases(owners, starts, before, firsts.to_list(), seconds.to_list())


@lru_cache(maxsize=1 << 16)
def _name_position(relation: str, marker: str, circumstance: str, is_verb: bool | None, others: str) -> str:
    realisation = Realisation(relation, marker, circumstance)
    return name_signature(find_position(realisation, bool(is_verb), frozenset(others.split("\n"))))


def _place_filler(slot: str | None, circumstance: str, position: str | None, positions: set[Any]) -> _Places:
    """An induced slot is already named after a position, and needs no second column."""
    if slot is None or position is None or slot.rstrip("_0123456789") in positions:
        return None, slot if slot in _CIRCUMSTANCES else circumstance or slot
    return slot.lower() if slot.lower() in _CIRCUMSTANCES else slot, position


def _lay_out(places: Mapping[_Kind, _Places], names: Mapping[str, str]) -> pl.DataFrame:
    """A row for each ``column`` that each kind of filler goes in. ``names`` has the slots' headings.

    The circumstances come first, and ``other`` last. It has each filler that no column's heading names.
    """
    numbers: dict[str | None, int] = {name: number for number, name in enumerate([*_CIRCUMSTANCES, *names])}
    named = {slot: slot for slot, name in names.items() if slot == name}
    named |= {spelling: name for name in _CIRCUMSTANCES for spelling in (name, name.capitalize())}
    rows = []
    for kind, own in places.items():
        slot, columns = kind[0], {numbers[name] for name in own if name in numbers}
        if not columns or (slot and not (slot in named and named[slot] in own)):
            columns.add(len(numbers))
        rows += [(*kind, column) for column in columns]
    return pl.DataFrame(rows, {**_KIND, "column": pl.UInt32}, orient="row")


def _fill_slots(part: Part, kinds: pl.DataFrame, layout: pl.DataFrame, other: int) -> list[pl.Series]:
    """The columns of the layout, of which the last is number ``other``."""
    name = pl.coalesce("slot", "realisation")
    cells = (
        part.arguments.select("use", tidy_text(pl.col("words")), *kinds, realisation=name_realisations(part))
        .join(layout, list(_KIND), nulls_equal=True, maintain_order="left")
        .with_columns(
            words=pl.when(pl.col("column") == other).then(name + ": " + pl.col("words")).otherwise("words")
        )
        .group_by("column", "use")
        .agg("words")
        .with_columns(pl.col("words").list.join("; "))
        .sort("use")
    )
    columns = [pl.Series(dtype=pl.String).extend_constant(None, len(part.uses))] * (other + 1)
    for (number,), own in cells.partition_by("column", as_dict=True).items():
        columns[number] = columns[number].clone().scatter(own["use"], own["words"])
    return columns
