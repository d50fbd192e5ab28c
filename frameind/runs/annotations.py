"""Reading a run's annotations.jsonl, which users may edit."""

from __future__ import annotations

import hashlib
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, repeat
from pathlib import Path

import polars as pl

from frameind.corpus import Corpus
from frameind.corpus.ids import make_use_ids
from frameind.corpus.tables import ARGUMENT_LABELS, USE_LABELS, Part, Parts, find_start
from frameind.corpus.views import to_part
from frameind.errors import InputError
from frameind.formats import Source, jsonl
from frameind.lexicon.correcting import annotate, correct, mark_annotated, restore_uses
from frameind.lexicon.edition import Edition
from frameind.outputs.choice import ANNOTATIONS
from frameind.parsing import analyse_sentences

CHECKSUM = ".annotations.sha256"
"""Of annotations.jsonl, for as long as it holds nothing of a user's."""
_SENTENCES_AT_ONCE = 5000


def is_edited(folder: Path) -> bool:
    checksum = (folder / CHECKSUM).read_bytes() if (folder / CHECKSUM).is_file() else None
    return checksum != hash_file(folder / ANNOTATIONS)


def hash_file(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest().encode()


def read_annotations(folder: Path, language: str, sizes: Iterable[int] = ()) -> Iterator[Corpus]:
    """The analysed sentences, so many at a time. An empty file gives one empty corpus."""
    source, earlier = Source(path=folder / ANNOTATIONS), Counter[str]()
    lines = jsonl.lines(source)
    for number, size in enumerate(sizes or repeat(_SENTENCES_AT_ONCE)):
        if not (batch := list(islice(lines, size))) and number and size:
            return
        corpus = Corpus(analyse_sentences(jsonl.assemble(batch, source).sentences, language), language)
        ids = make_use_ids(corpus, earlier)
        yield corpus.with_predicates(
            replace(u.predicate, id=n) for u, n in zip(corpus.uses, ids, strict=True)
        )


def refuse_annotations(folder: Path, sizes: Sequence[int], sentence: str | None = None) -> InputError:
    problem = f"{folder / ANNOTATIONS} no longer has the run's {sizes[0]} verbs and {sizes[1]} arguments"
    where = "" if sentence is None else f" in their order: see {sentence[:60]!r}"
    return InputError(f"{problem}{where}. Use `frameind apply` on it instead.")


def take_edits(folder: Path, parts: Parts, exported: Edition, edited: list[str]) -> Iterator[Part]:
    """The parts with the text, the keys and the own labels of annotations.jsonl.

    The file followed the steps of ``exported``. ``edited`` gets the sentences whose changed labels are not
    taken: those that are still marked as induced, and those that a step annotates.
    """
    annotations = exported.annotations

    def show(part: Part) -> Part:
        return annotate(annotations, correct(exported.own_moves, part))

    counts = [(len(part.sentences), len(part.uses), len(part.arguments)) for part in map(show, parts)]
    sizes, *totals = zip(*counts, strict=True)
    corpora = read_annotations(folder, parts.language, [*sizes[:-1], sys.maxsize])
    for stored in parts:
        written, shown = to_part(next(corpora, Corpus([], parts.language))), show(stored)
        if (len(written.uses), len(written.arguments)) != (len(shown.uses), len(shown.arguments)) or (
            annotations and len(written.sentences) != len(stored.sentences)
        ):
            raise refuse_annotations(folder, list(map(sum, totals)))
        texts = written.of_sentences("text")
        for sentence in texts.filter(_describe_places(written) != _describe_places(shown)):
            raise refuse_annotations(folder, list(map(sum, totals)), sentence)
        is_changed = _describe_labels(written).ne_missing(_describe_labels(shown))
        is_annotated = pl.Series(mark_annotated(annotations, shown)) & shown.uses["induced"]
        edited.extend(texts.filter(is_changed & (written.uses["induced"] | is_annotated)))
        if annotations:
            written = replace(written, uses=written.uses.with_columns(shown.uses["id"]))
            written = restore_uses(annotations, written, stored)
        yield replace(
            written,
            uses=_restore(
                written.uses, stored.uses, written.uses["induced"], ["lemma", *USE_LABELS, "gold_frame"]
            ).with_columns(stored.uses["id"]),
            arguments=_restore(
                written.arguments,
                stored.arguments,
                written.of_uses("induced"),
                [*ARGUMENT_LABELS, "gold_slot", "gold_role"],
            ),
        )


def _restore(
    written: pl.DataFrame, stored: pl.DataFrame, induced: pl.Series, keys: Sequence[str]
) -> pl.DataFrame:
    return written.with_columns(stored[key].zip_with(induced, written[key]) for key in keys)


def _describe_places(part: Part) -> pl.Series:
    count = pl.int_range(len(part.uses), dtype=pl.UInt32, eager=True)
    return part.uses.select(
        pl.struct(
            find_start(), text=part.of_sentences("text"), first=part.arguments["use"].search_sorted(count)
        )
    ).to_series()


def _describe_labels(part: Part) -> pl.Series:
    labels = pl.concat_str(pl.col("slot", "role").fill_null(""), separator="\t").str.join("\n")
    slots = part.arguments.group_by("use").agg(labels)
    uses = part.uses.select("frame").with_row_index("use").join(slots, "use", "left", maintain_order="left")
    return uses.to_struct()
