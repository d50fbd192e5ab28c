"""A run's folder of any size, made without a parser or a model. Its words follow Zipf's law.

At a million uses it has 100,000 documents, 1,200 frames, 5,000 verbs in 8,000 senses, and 50,000 head words.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from pathlib import Path

import numpy as np
import polars as pl

from frameind.corpus.tables import SCHEMAS, Part
from frameind.features.rows import normalise
from frameind.lexicon.contents import Contents, enter_frames
from frameind.lexicon.counting import count_senses
from frameind.lexicon.edition import Edition
from frameind.lexicon.prototypes import Prototypes
from frameind.lexicon.provenance import Provenance
from frameind.runs.folder import replacing
from frameind.runs.text import RunText
from frameind.runs.writing import draft_run

MARKERS = ("", "in", "from", "to", "with", "on", "at", "for", "by", "into")
_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
_USES_IN_PART = 10_000
"""About as many as in a part of the default size."""


def spell(number: int) -> str:
    return "".join(_SYLLABLES[number // 70**place % 70] for place in range(3))


def draw(random: np.random.Generator, kinds: int, size: int) -> np.ndarray:
    weights = 1 / (np.arange(kinds) + 3)
    return random.choice(kinds, size, p=weights / weights.sum())


def make_parts(uses: int, random: np.random.Generator) -> Iterator[Part]:
    scale = (uses / 1e6) ** 0.5  # Vocabulary grows more slowly than text does.
    frames, verbs, senses, words = (max(round(n * scale), 8) for n in (1200, 5000, 8000, 50000))
    nouns = pl.Series([spell(number) for number in range(max(words, 5000))])
    lemmas = [f"{spell(n)}t" for n in (*range(verbs), *draw(random, verbs, senses - verbs))]
    names = [f"Frame_{spell(n)}" for n in (*range(frames), *draw(random, frames, senses - frames))]
    lemmas = [lemmas[n] for n in np.argsort(np.r_[np.arange(verbs), random.random(senses - verbs) * verbs])]
    table = pl.DataFrame({"lemma": lemmas, "frame": names})
    for first in range(0, uses, _USES_IN_PART):
        size = min(_USES_IN_PART, uses - first)
        chosen = table[draw(random, senses, size)].with_columns(
            rival=table["frame"].gather(draw(random, senses, size)),
            confidence=random.beta(5, 1, size).round(3),
            id=pl.Series([f"u{number:014x}" for number in random.integers(1 << 56, size=size)]),
        )
        owners = np.repeat(np.arange(size), random.choice([1, 2, 2, 3, 3], size))
        arguments = pl.DataFrame({"use": owners}).with_columns(
            filler=nouns.gather(draw(random, words, len(owners))),
            marker=pl.Series(MARKERS).gather(draw(random, len(MARKERS), len(owners))),
        )
        yield _make_part(chosen, arguments, first // 10, nouns)


def _make_part(uses: pl.DataFrame, arguments: pl.DataFrame, first_document: int, nouns: pl.Series) -> Part:
    """Two uses in a sentence, and five sentences in a document. A verb follows its first argument."""
    use, marker, is_first = pl.col("use"), pl.col("marker"), pl.col("use").is_first_distinct()
    ending = pl.when(~use.is_last_distinct()).then(pl.lit(" ")).when(use % 2 == 0).then(pl.lit(", and "))
    verb = pl.when(is_first).then(" " + pl.lit(uses["lemma"]).gather(use) + "ed").otherwise(pl.lit(""))
    piece, length = pl.col("piece").str.len_chars(), pl.col("words").str.len_chars()
    arguments = (
        arguments.with_columns(marker=pl.when(is_first).then(pl.lit("")).otherwise(marker), before=is_first)
        .with_columns(words=(marker + " the " + pl.col("filler")).str.strip_chars(), sentence=use // 2)
        .with_columns(piece=pl.col("words") + verb + ending.otherwise(pl.lit(" that day.")))
        .with_columns(start=(piece.cum_sum() - piece).over("sentence"))
        .with_columns(
            end=pl.col("start") + length,
            slot=pl.when("before").then(pl.lit("subject")).otherwise(marker.replace("", "object")),
        )
    )
    uses = uses.hstack(arguments.filter("before").select("sentence", start=pl.col("end") + 1))
    uses = uses.with_columns(words=pl.col("lemma") + "ed").with_columns(end=pl.col("start") + length)
    sentences = arguments.group_by("sentence", maintain_order=True).agg(text=pl.col("piece").str.join())
    doc = pl.col("sentence") // 5 + first_document
    columns = pl.struct(
        site=pl.lit(nouns).gather(doc % 12),
        date=(date(2015, 1, 1) + pl.duration(days=doc * 7919 % 3650)).dt.strftime("%d/%m/%Y"),
        author=pl.lit(nouns).gather(doc * 31 % 5000),
    )
    span = pl.concat_list("start", "end")
    spans = span.implode().over(pl.int_range(pl.len()))
    return Part(
        _complete("documents", sentences.select(doc=pl.format("report-{}", doc.unique(maintain_order=True)))),
        _complete(
            "sentences",
            sentences,
            document=doc - first_document,
            extra=columns.struct.json_encode(),
            has_predicates=True,
            pages=pl.lit([]),
        ),
        pl.DataFrame(schema=SCHEMAS["tokens"]),
        _complete("uses", uses, spans=spans, pos=pl.lit("VERB"), induced=True),
        _complete(
            "arguments", arguments, spans=spans, phrase=span, relation=pl.lit(""), circumstance=pl.lit("")
        ),
        "en",
    )


def _complete(name: str, table: pl.DataFrame, **more: pl.Expr | bool) -> pl.DataFrame:
    """With the columns of its schema. One that it lacks is false or null."""
    table, schema = table.with_columns(**more), SCHEMAS[name]
    lacking = {key: False if kind == pl.Boolean else None for key, kind in schema.items() if key not in table}
    return table.with_columns(**lacking).select(*schema).cast(schema)


def write_run(folder: Path, uses: int) -> None:
    random = np.random.default_rng(0)
    text = RunText.of_parts(make_parts(uses, random), "en", counted=True)
    text = replace(text, similar={spell(number): number % 1000 for number in range(4000)})
    counted = count_senses(text.parts, lambda part: part.uses["confidence"])
    senses = [replace(sense, row=row) for row, sense in enumerate(counted)]
    vectors = normalise(random.standard_normal((len(senses), 384), np.float32))
    prototypes = Prototypes("middle", np.zeros(384, np.float32), vectors)
    provenance = Provenance({"kind": "custom", "name": "random"}, "random", "en", None, False)
    edition = Edition.of(Contents(senses, enter_frames({}, senses, {}), prototypes, provenance))
    with replacing(folder) as drafts:
        draft_run(drafts, folder, text, edition, chosen=frozenset({"lexicon", "annotations"}))
