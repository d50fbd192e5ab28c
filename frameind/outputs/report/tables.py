"""A text as the tables that the report counts in.

They have the labels of every use, so that all counts are true. Only the sentences are limited.
A label is a code: its place in a sorted list of names, in which 0 stands for none.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from frameind.corpus import Corpus, Use
from frameind.corpus.ids import find_use_ids
from frameind.lexicon.frames import Frame
from frameind.lexicon.senses import Sense
from frameind.outputs.columns import as_text, describe_column
from frameind.outputs.records import document_name, find_page
from frameind.outputs.report.limit import choose_sentences
from frameind.outputs.report.stand_ins import make_stand_ins

COLUMN_CHARACTERS = 1_000_000
"""A report that lacks some sentences also leaves out a column whose different values are longer than this."""

Tables = dict[str, Any]


def tabulate_text(frames: Sequence[Frame], annotated: Corpus, gold: Sequence[str | None] | None) -> Tables:
    ids, gold = find_use_ids(annotated), gold or [None] * len(annotated.uses)
    typical = {example.id for frame in frames for example in frame.examples}
    held = choose_sentences(annotated, [use_id in typical for use_id in ids], gold)
    documents = [document_name(sentence, position) for position, sentence in enumerate(annotated.sentences)]
    tables = tabulate(frames, annotated, held, ids, gold, documents)
    _add_columns(tables, annotated, is_whole=len(held) == len(annotated.sentences))
    return tables


def tabulate_senses(frames: Sequence[Frame], senses: Sequence[Sense]) -> Tables:
    """For a lexicon without its text. Its examples come after the uses that are counted."""
    corpus, ids = make_stand_ins(senses)
    counted = len(corpus.uses) - len(ids)
    held = {use.position for use in corpus.uses[counted:]}
    nothing = [None] * len(corpus.uses), [None] * len(corpus.sentences)
    return tabulate(frames, corpus, held, [""] * counted + ids, *nothing) | {"counted": counted}


def tabulate(
    frames: Sequence[Frame],
    corpus: Corpus,
    held: set[int],
    ids: Sequence[str],
    gold: Sequence[str | None],
    documents: Sequence[str | None],
) -> Tables:
    names: dict[str, list[str | None]] = {}
    predicates = [use.predicate for use in corpus.uses]
    arguments = [argument for predicate in predicates for argument in predicate.arguments]
    realisations = {realisation: realisation.name for realisation in {a.realisation for a in arguments}}
    return {
        "names": names,
        "texts": {position: corpus.sentences[position].text for position in sorted(held)},
        "counted": len(predicates),
        "columns": [],
        "omitted_columns": [],
        "sentences": {"doc": encode(names, "doc", documents)},
        "uses": {
            "sentence": [use.position for use in corpus.uses],
            "frame": encode(names, "frame", [p.frame for p in predicates], (frame.name for frame in frames)),
            "verb": encode(names, "verb", [p.lemma for p in predicates]),
            "pos": encode(names, "pos", [p.pos for p in predicates]),
            "gold": encode(names, "gold", gold),
            "negated": [1 + p.negated for p in predicates],
            "hypothetical": [1 + p.hypothetical for p in predicates],
        },
        "arguments": {
            "use": [number for number, p in enumerate(predicates) for _ in p.arguments],
            "slot": encode(names, "slot", [a.slot for a in arguments]),
            "role": encode(names, "role", [a.role for a in arguments]),
            "filler": encode(names, "filler", [a.filler or None for a in arguments]),
            "realisation": encode(names, "realisation", [realisations[a.realisation] for a in arguments]),
        },
        "details": [
            _detail(use, use_id) if use.position in held else 0
            for use, use_id in zip(corpus.uses, ids, strict=True)
        ],
    }


def encode(
    names: dict[str, list[str | None]], kind: str, labels: Sequence[str | None], more: Iterable[str] = ()
) -> list[int]:
    """The labels' codes. Their names are entered in ``names``."""
    names[kind] = [None, *sorted(label for label in {*labels, *more} if label is not None)]
    codes = {name: code for code, name in enumerate(names[kind])}
    return list(map(codes.__getitem__, labels))


def _detail(use: Use, use_id: str) -> tuple[Any, ...]:
    """What only a use that is shown needs. sources/embedded/concordance.js reads it."""
    predicate, page = use.predicate, find_page(use)
    facts = use_id, page if type(page) in (int, str) else None, predicate.confidence, not predicate.induced
    return *facts, predicate.spans, *[argument.spans for argument in predicate.arguments]


def list_cells(corpus: Corpus) -> Iterator[tuple[str, list[str | None]]]:
    """Each of the user's columns, with a cell for each sentence."""
    rows: list[Mapping[str, Any]] = [sentence.extra or {} for sentence in corpus.sentences]
    for name in dict.fromkeys(key for row in rows for key in row):
        yield name, [as_text(row.get(name)) or None for row in rows]


def describe_kind(name: str, values: Sequence[Any]) -> dict[str, Any]:
    """``values`` are a column's names, the first of which stands for none."""
    _, kind, note, keys = describe_column(name, values[1:])
    return {"name": name, "kind": kind, "note": note, "keys": list(map(keys.get, values)) if keys else []}


def _add_columns(tables: Tables, corpus: Corpus, *, is_whole: bool) -> None:
    for name, cells in list_cells(corpus):
        distinct = {cell for cell in cells if cell}
        if not is_whole and sum(map(len, distinct)) > COLUMN_CHARACTERS:
            tables["omitted_columns"].append(name)
        elif distinct:
            key = f"col.{name}"
            tables["sentences"][key] = encode(tables["names"], key, cells)
            tables["columns"].append(describe_kind(name, tables["names"][key]))
