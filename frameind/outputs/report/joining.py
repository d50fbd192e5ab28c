"""The report of a text that comes in parts. Its tables pass through a column at a time."""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from frameind.corpus import Corpus
from frameind.corpus.ids import find_use_ids
from frameind.lexicon.frames import Frame
from frameind.outputs.records import document_name
from frameind.outputs.report import limit
from frameind.outputs.report.catalogue import group_fillers, list_forms, pair_forms
from frameind.outputs.report.page import dump, write_page
from frameind.outputs.report.tables import COLUMN_CHARACTERS, describe_kind, encode, list_cells, tabulate

Numbers = NDArray[np.integer]


class Codes(NamedTuple):
    """A part's tables, whose codes stand for its own names."""

    names: dict[str, list[str | None]]
    tables: dict[str, dict[str, Numbers]]
    ids: NDArray[np.bytes_]
    lengths: Numbers
    first_sentence: int


class Details(NamedTuple):
    texts: dict[int, str]
    uses: list[Any]
    forms: set[tuple[str, str]]


ReadCodes = Callable[[], Iterator[Codes]]


def draft_report(
    annotated: Corpus, gold: Sequence[str | None], first_sentence: int, first_use: int
) -> tuple[Codes, Details]:
    sentences, ids = annotated.sentences, find_use_ids(annotated)
    documents = [document_name(s, position) for position, s in enumerate(sentences, first_sentence)]
    found = tabulate((), annotated, set(range(len(sentences))), ids, gold, documents)
    for name, cells in list_cells(annotated):
        found["sentences"][f"col.{name}"] = encode(found["names"], f"col.{name}", cells)
    tables: dict[str, dict[str, Numbers]] = {
        table: {key: np.array(codes, np.int32) for key, codes in found[table].items()}
        for table in ("sentences", "uses", "arguments")
    }
    tables["uses"]["sentence"] += first_sentence
    tables["arguments"]["use"] += first_use
    lengths = np.array([len(sentence.text) for sentence in sentences], np.int32)
    codes = Codes(found["names"], tables, np.array(ids, "S15"), lengths, first_sentence)
    return codes, Details(found["texts"], found["details"], pair_forms(annotated))


def join_report(
    path: Path,
    read_codes: ReadCodes,
    details: Iterable[Details],
    frames: Sequence[Frame],
    catalogue: Mapping[str, Any],
    similar: Mapping[str, int],
) -> None:
    """``catalogue`` is what ``describe_lexicon`` says of the lexicon without any text."""
    held, is_whole = _choose_sentences(read_codes, frames)
    names, omitted = _gather_names(read_codes, frames, is_whole=is_whole)
    texts: dict[int, str] = {}
    forms: set[tuple[str, str]] = set()

    def list_details() -> Iterator[list[Any]]:
        for codes, part in zip(read_codes(), details, strict=True):
            first, positions = codes.first_sentence, codes.tables["uses"]["sentence"].tolist()
            texts.update((first + n, text) for n, text in part.texts.items() if first + n in held)
            forms.update(part.forms)
            yield [use if position in held else 0 for use, position in zip(part.uses, positions, strict=True)]

    def list_codes(table: str, key: str) -> Iterator[list[int]]:
        numbers = {name: code for code, name in enumerate(names.get(key, ()))}
        for codes in read_codes():
            if (own := codes.tables[table].get(key)) is None:
                yield [0] * len(codes.lengths)
            else:
                yield (np.array([numbers[n] for n in codes.names[key]])[own] if numbers else own).tolist()

    def spell() -> Iterator[str]:
        columns = [key for key in names if key.startswith("col.")]
        yield '{"details":'
        yield from _spell_list(list_details())
        for table, keys in (next(read_codes()).tables | {"sentences": ["doc", *columns]}).items():
            for number, key in enumerate(keys):
                yield ("," if number else f',"{table}":{{') + f"{json.dumps(key)}:"
                yield from _spell_list(list_codes(table, key))
            yield "}"
        rest = {
            "counted": sum(len(codes.ids) for codes in read_codes()),
            "columns": [describe_kind(key.removeprefix("col."), names[key]) for key in columns],
            "omitted_columns": omitted,
            "groups": group_fillers(names["filler"], similar),
            "forms": list_forms(forms),
        }
        yield "," + dump({**catalogue, **rest})[1:]

    write_page(path, names, texts, spell())


def _spell_list(parts: Iterable[list[Any]]) -> Iterator[str]:
    yield "["
    for number, items in enumerate(filter(None, parts)):
        yield "," * bool(number) + dump(items)[1:-1]
    yield "]"


def _gather_names(
    read_codes: ReadCodes, frames: Sequence[Frame], *, is_whole: bool
) -> tuple[dict[str, list[Any]], list[str]]:
    found: dict[str, set[Any]] = defaultdict(set, frame={frame.name for frame in frames})
    sizes: Counter[str] = Counter()
    for codes in read_codes():
        for kind, names in codes.names.items():
            if sizes[kind] <= COLUMN_CHARACTERS:
                found[kind] |= (new := {name for name in names if name is not None} - found[kind])
                sizes[kind] += sum(map(len, new)) if kind.startswith("col.") and not is_whole else 0
    large = [kind for kind, size in sizes.items() if size > COLUMN_CHARACTERS]
    kept = (kind for kind in found if kind not in large and (found[kind] or not kind.startswith("col.")))
    return {kind: [None, *sorted(found[kind])] for kind in kept}, [
        kind.removeprefix("col.") for kind in large
    ]


def _choose_sentences(read_codes: ReadCodes, frames: Sequence[Frame]) -> tuple[set[int], bool]:
    """As ``limit.choose_sentences``, and whether they are all. Only the best so far are held."""
    sizes: Counter[tuple[Any, ...]] = Counter()
    sentences = characters = 0
    for codes in read_codes():
        sizes.update(_list_senses(codes))
        sentences, characters = sentences + len(codes.lengths), characters + int(codes.lengths.sum())
    if sizes.total() <= limit.USES_HELD and characters <= limit.CHARACTERS_HELD:
        return set(range(sentences)), True
    typical = {example.id.encode() for frame in frames for example in frame.examples}
    random, best = np.random.default_rng(0), np.empty((0, 4))
    for codes in read_codes():
        # About the place that a use would have among those of its sense, if they were shuffled.
        ranks = random.random(len(codes.ids)) * np.array([sizes[sense] for sense in _list_senses(codes)])
        ranks[[use_id in typical for use_id in codes.ids.tolist()]] /= np.maximum(ranks.max(initial=1), 1)
        positions, starts, uses = np.unique(
            codes.tables["uses"]["sentence"], return_index=True, return_counts=True
        )
        if len(positions):
            lengths = codes.lengths[positions - codes.first_sentence]
            best = np.vstack(
                [best, np.column_stack([np.minimum.reduceat(ranks, starts), positions, uses, lengths])]
            )
            best = best[np.argsort(best[:, 0], kind="stable")]
            best = best[(best[:, 2:].cumsum(axis=0) <= (limit.USES_HELD, limit.CHARACTERS_HELD)).all(axis=1)]
    return set(best[:, 1].astype(int).tolist()), False


def _list_senses(codes: Codes) -> Iterator[tuple[Any, ...]]:
    uses, names = codes.tables["uses"], codes.names
    return zip(
        *(map(names[key].__getitem__, uses[key].tolist()) for key in ("verb", "frame", "gold")), strict=True
    )
