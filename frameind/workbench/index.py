"""A run's text and its labels before any correction, as the arrays that the questions count."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np
import polars as pl
from numpy.typing import NDArray

from frameind.corpus.coded_text import CodedText, Rows
from frameind.corpus.codes import Coded, Codes, Mask, encode, mark
from frameind.corpus.tables import Part
from frameind.lexicon.annotations import Annotations
from frameind.lexicon.correcting import annotate, mark_annotated
from frameind.lexicon.laying import order_uses
from frameind.lexicon.senses import tidy
from frameind.outputs.columns import as_text
from frameind.outputs.forms import match_word
from frameind.outputs.groups import group_words
from frameind.runs.text import RunText, UseFinder
from frameind.values.dates import ORDERS
from frameind.workbench.query import require_choice

_Value = TypeVar("_Value")
_USE_LABELS = {"frame": "frame", "verb": "lemma", "pos": "pos", "gold": "gold_frame", "rival": "rival"}
"""Each kind of label, with its column."""


class Memo(dict[Any, Any]):
    def keep(self, key: Any, compute: Callable[[], _Value]) -> _Value:
        if key not in self:
            self[key] = compute()
        return self[key]


class Index:
    """``sentences``, ``uses`` and ``arguments`` have arrays of codes, and ``names`` the labels of those.

    A record is a row of the user's table. Sentences with the same ``extra`` share one.
    """

    def __init__(self, run_text: RunText, dates: str | None = None) -> None:
        """``dates`` is the order of ambiguous dates."""
        self.text = text = CodedText.load(run_text.parts.folders)
        self._run_text = kept = replace(run_text, scratch=())  # Its temporary files can go.
        self.language = run_text.parts.language
        self.find_held = UseFinder(lambda: kept, text)
        self.dates, self.memo, self._shared = dates, Memo(), Memo()
        self._source: Index | None = None
        """The index without annotations that it was made from."""
        sentences = {"doc": _name_documents(text), "record": text.code("sentences", "extra")}
        self.sentences = _list_codes(sentences)
        self.names = {kind: coded.names for kind, coded in sentences.items()}
        self.columns = _code_columns(self.read_extras(range(len(self.names["record"]))))
        """The user's columns, with a cell for each record."""
        self._code_uses(text, np.zeros(len(text.is_own), bool))

    def _code_uses(self, text: CodedText, is_annotated: Mask) -> None:
        uses = {kind: text.code("uses", column) for kind, column in _USE_LABELS.items()}
        uses["form"] = text.code("uses", "words").rename(lambda words: tidy(words).lower())
        arguments = {
            "slot": text.code("arguments", "slot"),
            "role": text.code("arguments", "role"),
            "filler": text.code("arguments", "filler").rename(lambda word: word or None),
            "syntax": text.realisations,
            "realisation": text.realisations.rename(lambda realisation: realisation.name),
        }
        self.names = self.names | {kind: coded.names for kind, coded in (uses | arguments).items()}
        self.text, self.arguments = text, _list_codes(arguments)
        self.arguments["use"] = text.read_numbers("arguments", "use")
        owners = text.read_numbers("uses", "sentence")
        self.uses = _list_codes(uses) | {"sentence": owners, "own": text.is_own, "annotated": is_annotated}
        self.uses |= {kind: codes[owners] for kind, codes in self.sentences.items()}
        for key in ("negated", "hypothetical", "confidence"):
            self.uses[key] = text.read("uses", key).to_numpy()
        self.first_uses, self.first_arguments = text.first_uses, text.first_arguments

    def annotate(self, annotations: Annotations, is_non_event: Mask) -> Index:
        """Another index, with a person's events and without these uses. Sentences keep their numbers."""
        text, owners = self.text, self.uses["sentence"].astype(np.intp, copy=False)
        rows, part = self._read_sentences(text.locate_sentences(annotations.sentences))
        is_replaced = mark(rows, len(self.first_uses))[owners]
        dropped = text.read_rows("uses", "id", np.flatnonzero(is_replaced & is_non_event))
        part = annotate(Annotations(annotations.sentences), part)
        is_annotated = mark_annotated(annotations, part) & part.uses["induced"].to_numpy()
        is_kept = is_annotated | ~part.uses["id"].is_in(dropped).to_numpy()
        part = part.filter_uses(pl.Series(is_kept))
        sentences = pl.Series(rows[part.uses["sentence"].to_numpy()], dtype=pl.UInt32)
        part = replace(part, uses=part.uses.with_columns(sentence=sentences))
        order = order_uses(owners, ~is_replaced & ~is_non_event, part)
        other = copy(self)
        other.memo, other._source = Memo(), self
        marks = np.concatenate([self.uses["annotated"], is_annotated[is_kept]]).astype(bool)
        other._code_uses(text.gather_uses(part, order), marks[order])
        return other

    def _read_sentences(self, wanted: Codes) -> tuple[Codes, Part]:
        """The rows of these sentences and of all that were wanted before, and those sentences as a part."""
        language = self.language
        rows, part = self._shared.get("read") or (wanted[:0], self.text.read_sentences(wanted[:0], language))
        if len(new := np.setdiff1d(wanted, rows)):
            rows, part = np.concatenate([rows, new]), part.extend(self.text.read_sentences(new, language))
            self._shared["read"] = rows, part
        return rows, part

    def with_dates(self, dates: str | None) -> Index:
        """The same without annotations, reading ambiguous dates in this order."""
        other = copy(self._source or self)
        other.dates, other.memo = dates and require_choice("dates", dates, ORDERS), Memo()
        return other

    def read_extras(self, records: Iterable[int]) -> list[dict[str, Any]]:
        return json.loads(f"[{','.join(self.names['record'][number] or '{}' for number in records)}]")

    def read_records(self, records: Sequence[int]) -> list[dict[str, str]]:
        """Without their empty cells."""
        extras = self.read_extras(records)
        return [{key: text for key, value in extra.items() if (text := as_text(value))} for extra in extras]

    def read_pages(self, uses: Rows) -> list[int | str | None]:
        """A use has a page of its own only where its sentence began on an earlier one."""
        extras = self.read_extras(self.uses["record"][np.asarray(uses, np.intp)].tolist())
        pairs = zip(extras, self.text.code("uses", "extra").read(uses), strict=True)
        pages = ((json.loads(own) if own else {}).get("page", extra.get("page")) for extra, own in pairs)
        return [page if type(page) in (int, str) else None for page in pages]

    def mark_sentences(self, words: Iterable[str]) -> Mask:
        """For each sentence, whether it has all of these words. None has an empty list of them."""
        tests = [pl.col("text").str.contains(match_word(word)) for word in set(words)]
        if not tests:
            return np.zeros(len(self._lower_texts), bool)
        return self._lower_texts.select(pl.all_horizontal(tests)).to_series().to_numpy()

    @property
    def groups(self) -> Codes:
        """For each filler, the number of its group of similar ones."""

        def number_groups() -> Codes:
            numbers = group_words(self.names["filler"][1:], self._run_text.similar)
            return np.array([len(numbers), *numbers.values()])

        return self.memo.keep("groups", number_groups)

    @property
    def _lower_texts(self) -> pl.DataFrame:
        return self._shared.keep("lower", lambda: self.text.tidied.str.to_lowercase().to_frame())


def _name_documents(text: CodedText) -> Coded:
    """A sentence that has no document is one by itself."""
    docs = text.read("documents", "doc").gather(text.read("sentences", "document"))
    if (is_unnamed := docs.fill_null("") == "").any():
        number = pl.format("#{}", pl.int_range(1, len(docs) + 1))
        own = pl.lit(text.read("sentences", "id").replace("", None)).fill_null(number)
        docs = pl.select(pl.when(is_unnamed).then(own).otherwise(docs)).to_series()
    return encode(docs.rechunk().to_arrow())


def _code_columns(records: Sequence[dict[str, Any]]) -> dict[str, Coded]:
    """Those that have a value somewhere."""
    keys = dict.fromkeys(key for record in records for key in record)
    columns = {key: Coded.of([as_text(record.get(key)) or None for record in records]) for key in keys}
    return {key: column for key, column in columns.items() if len(column.names) > 1}


def _list_codes(columns: dict[str, Coded]) -> dict[str, NDArray[Any]]:
    return {kind: coded.codes for kind, coded in columns.items()}
