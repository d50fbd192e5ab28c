"""CoNLL-2009 (Hajič et al., 2009): frames as predicate senses, and slots on the heads of their arguments."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import polars as pl

from frameind.corpus.operations import join_texts, map_distinct, nest, read_keys
from frameind.corpus.tables import Part
from frameind.corpus.views import to_corpus
from frameind.errors import InputError
from frameind.outputs.exports.cutting import describe_pieces
from frameind.outputs.exports.words import UNPARSED, add_words
from frameind.parsing.heads import find_phrase_heads
from frameind.storage.atomic import atomically

PART_SENTENCES = 19_999
"""INCEpTION's default limit for a document is 20,000."""
_PART = re.compile(r"part-\d+\.conll09|\..*|Thumbs\.db|desktop\.ini")


def require_own_parts(folder: Path) -> None:
    if folder.exists() and not (folder.is_dir() and all(_PART.fullmatch(p.name) for p in folder.iterdir())):
        raise InputError(f"{folder} holds files that frameind did not write, so it is not replaced")


def write_conll(path: Path, parts: Iterable[Part], folder: Path) -> None:
    """One file, and the same sentences again in ``folder``, in files that INCEpTION takes."""
    with atomically(folder) as files, atomically(path) as draft, draft.open("wb") as whole:
        files.mkdir()
        for number, blocks in enumerate(_fill_files(parts), 1):
            whole.write(content := join_texts(blocks))
            (files / f"part-{number:04}.conll09").write_bytes(content)


def _fill_files(parts: Iterable[Part]) -> Iterator[pl.Series]:
    """Each file's blocks of lines. A document is cut only if it is too long for one file."""
    waiting = pl.DataFrame(schema={"doc": pl.String, "lines": pl.String})
    for part in parts:
        blocks = describe_pieces(part, _spell_blocks)
        docs = part.documents["doc"].gather(part.sentences["document"].gather(blocks["sentence"]))
        waiting = pl.concat([waiting, pl.DataFrame([docs, blocks["lines"]])])
        while len(waiting) > PART_SENTENCES:
            docs = waiting["doc"].head(PART_SENTENCES + 1)
            end = (docs != docs.shift()).fill_null(True).arg_true()[-1] or PART_SENTENCES
            yield waiting["lines"].head(end)
            waiting = waiting.slice(end)
    if len(waiting):
        yield waiting["lines"]


def _spell_blocks(part: Part) -> pl.DataFrame:
    """A word holds one predicate at most, so a sentence is repeated for any others on the same word."""
    part = add_words(fill_heads(part))
    uses = (
        part.uses.select("sentence", "frame", word="head")
        .with_row_index("use")
        .drop_nulls()
        .with_columns(layer=pl.int_range(pl.len(), dtype=pl.UInt32).over("sentence", "word"))
        .with_columns(
            column=pl.col("word").rank("ordinal").over("sentence", "layer"),
            width=pl.len().over("sentence", "layer"),
        )
    )
    words = _spell_words(part)
    layers = words.select(pl.col("sentence").unique(), layer=pl.lit(0, pl.UInt32), width=pl.lit(0, pl.UInt32))
    blocks = (
        pl.concat([uses.select(layers.columns), layers])
        .unique(["sentence", "layer"], keep="first")
        .sort("sentence", "layer")
        .with_row_index("block")
    )
    uses = uses.join(blocks, ["sentence", "layer"], maintain_order="left")
    frames = uses.select("block", "word", frame="Y\t" + pl.lit(_spell_fields(uses["frame"])))
    blanks = pl.Series(["\t_" * count for count in range(max(blocks["width"], default=0) + 1)])
    lines = (
        blocks.join(words, "sentence", maintain_order="left_right")
        .join(frames, ["block", "word"], "left", maintain_order="left")
        .join(_spell_labels(part, uses, blanks), ["block", "word"], "left", maintain_order="left")
        .select(
            "block",
            line=pl.concat_str(
                "fields",
                pl.col("frame").fill_null("_\t_"),
                pl.col("labels").fill_null(""),
                pl.lit(blanks).gather(pl.col("width") - pl.col("column").fill_null(0)),
            ),
        )
    )
    return blocks.select(
        "sentence", lines=nest(lines["line"], lines["block"], len(blocks)).list.join("\n") + "\n\n"
    )


def _spell_words(part: Part) -> pl.DataFrame:
    """Each token's columns from ID to PDEPREL."""
    tokens = part.tokens
    texts = part.sentences["text"].gather(tokens["sentence"])
    # The words of a contraction have their own forms.
    [own] = read_keys(tokens["extra"], ["form"], _spell_form)
    forms = own.fill_null(texts.str.slice(tokens["start"], tokens["end"] - tokens["start"]))
    form, lemma, pos, relation = map(
        _spell_fields, (forms, tokens["lemma"], tokens["pos"], tokens["relation"])
    )
    head, blank = pl.col("head"), pl.lit("_")
    governor = pl.when(head == UNPARSED).then(blank).otherwise((head + 1).fill_null(0).cast(pl.String))
    fields = (
        pl.col("word") + 1,
        form,
        lemma,
        lemma,
        pos,
        pos,
        blank,
        blank,
        governor,
        governor,
        relation,
        relation,
    )
    word = pl.int_range(pl.len()) - part.locate_tokens().gather(tokens["sentence"])
    return tokens.with_columns(word=word.cast(pl.Int32)).select(
        "sentence", "word", fields=pl.concat_str(*fields, pl.lit(""), separator="\t")
    )


def _spell_labels(part: Part, uses: pl.DataFrame, blanks: pl.Series) -> pl.DataFrame:
    """For each word that has a label in a block, its ``labels`` up to the last ``column`` that has one.

    A label stands for the subtree under its word.
    """
    names = _spell_fields(part.arguments["slot"].fill_null(part.arguments["role"]).fill_null("argument"))
    skipped = pl.col("column") - pl.col("column").shift(fill_value=0).over("block", "word") - 1
    return (
        part.arguments.select("use", word=find_phrase_heads(part), label=names)
        .join(uses.select("use", "block", "column"), "use", maintain_order="left")
        .group_by("block", "word", "column")
        .agg("label")
        .sort("column")
        .with_columns(labels=pl.lit(blanks).gather(skipped) + "\t" + pl.col("label").list.join("|"))
        .group_by("block", "word")
        .agg("labels", pl.col("column").last())
        .with_columns(pl.col("labels").list.join(""))
    )


def fill_heads(part: Part) -> Part:
    """The part with a head for each use and argument that has tokens, also where the input names none."""
    owners = {"uses": part.uses["sentence"], "arguments": part.of_uses("sentence")}
    lacking = pl.concat(rows.filter(getattr(part, name)["head"].is_null()) for name, rows in owners.items())
    chosen = part.mark_sentences(lacking) & part.sentences["has_tokens"]
    if not chosen.any():
        return part
    corpus = to_corpus(part.filter_sentences(chosen))
    heads = {
        "uses": [use.sentence.head_of(use.predicate) for use in corpus.uses],
        "arguments": [use.sentence.head_of(argument) for _, use, argument in corpus.fillers],
    }
    for name, rows in owners.items():
        table, found = getattr(part, name), pl.Series(heads[name], dtype=pl.Int32)
        filled = table["head"].clone().scatter(chosen.gather(rows).arg_true(), found)
        part = replace(part, **{name: table.with_columns(filled)})
    return part


def _spell_form(form: object) -> str | None:
    return str(form).encode(errors="replace").decode() if form else None


def _spell_fields(texts: pl.Series) -> pl.Series:
    return map_distinct(texts.to_frame(), lambda text: "_".join(text.split()) or "_")
