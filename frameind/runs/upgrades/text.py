"""Reading the text of a run in format 1, whose labels.json has lists in the order of annotations.jsonl."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any
from zlib import crc32

from pydantic import BaseModel

from frameind.corpus import Corpus, Labels, Predicate, Use
from frameind.corpus.tables import Part
from frameind.corpus.views import copy_labels, to_part
from frameind.errors import InputError
from frameind.lexicon.contents import Contents
from frameind.outputs.choice import LABELS
from frameind.runs.annotations import read_annotations, refuse_annotations
from frameind.runs.text import RunText

_Labels = tuple[list[str | None], list[str | None], list[str | None]]


class _Lists(BaseModel):
    induced: _Labels
    gold: _Labels | None
    places: list[int]
    written: list[int]
    """This and ``places`` have a checksum for each use, which tells how a user has edited it."""
    lemmas: dict[int, str] = {}
    """Of the uses whose lemma was corrected."""
    counted: bool | None = None
    """The first release did not say."""


def upgrade_text(folder: Path, record: dict[str, Any], contents: Contents) -> RunText:
    """``record`` is what labels.json holds."""
    lists, language, edited = _Lists.model_validate(record), contents.provenance.language, list[str]()
    counted = _is_counted(lists.induced[0], contents) if lists.counted is None else lists.counted
    parts = _restore_parts(folder, read_annotations(folder, language), lists, edited)
    text = RunText.of_parts(parts, language, counted=counted)
    return replace(text, built_in=len(contents.built_in), edited=edited)


def _restore_parts(
    folder: Path, corpora: Iterable[Corpus], lists: _Lists, edited: list[str]
) -> Iterator[Part]:
    gold = lists.gold or [[None] * len(labels) for labels in lists.induced]
    sizes = list(map(len, lists.induced))
    if sizes != list(map(len, gold)) or not sizes[0] == len(lists.places) == len(lists.written):
        raise InputError(f"{folder / LABELS} is damaged (its lists differ in length)")
    uses = fillers = slice(0, 0)
    for written in corpora:
        uses = slice(uses.stop, uses.stop + len(written.uses))
        fillers = slice(fillers.stop, fillers.stop + len(written.fillers))
        if uses.stop > sizes[0] or fillers.stop > min(sizes[1:]):
            raise refuse_annotations(folder, sizes)
        for use, place, labels in zip(written.uses, lists.places[uses], lists.written[uses], strict=True):
            if _sum_place(use) != place:
                raise refuse_annotations(folder, sizes, use.sentence.text)
            if use.predicate.induced and _sum_labels(use) != labels:
                edited.append(use.sentence.text)
        original, answers = (
            written.labelled(Labels(a[uses], b[fillers], c[fillers])) for a, b, c in (lists.induced, gold)
        )
        given = written.with_predicates(
            replace(new.predicate, induced=False) if old.predicate.induced else old.predicate
            for old, new in zip(written.uses, answers.uses, strict=True)
        )
        labelled = written.with_predicates(
            _restore_labels(old.predicate, new.predicate, lists.lemmas.get(number))
            for number, (old, new) in enumerate(zip(written.uses, original.uses, strict=True), uses.start)
        )
        yield copy_labels(labelled, to_part(given))
    if [uses.stop, fillers.stop, fillers.stop] != sizes:
        raise refuse_annotations(folder, sizes)


def _restore_labels(written: Predicate, original: Predicate, lemma: str | None) -> Predicate:
    """A predicate whose mark was removed is the user's own work, and stays as it is."""
    if not written.induced:
        return written
    pairs = zip(written.arguments, original.arguments, strict=True)
    arguments = tuple(replace(old, slot=new.slot, role=new.role) for old, new in pairs)
    return replace(written, frame=original.frame, lemma=lemma or written.lemma, arguments=arguments)


def _is_counted(frames: list[str | None], contents: Contents) -> bool:
    """Whether the lexicon had as many uses in each frame as the run, before it grew."""
    counts: Counter[str | None] = Counter()
    for sense in contents.senses:
        counts[sense.frame] += sense.uses
    found = Counter(frames)
    return found <= counts and None not in found if contents.growths else found == counts


def _sum_place(use: Use) -> int:
    return _sum(use.sentence.text, min(use.predicate.spans)[0], len(use.predicate.arguments))


def _sum_labels(use: Use) -> int:
    return _sum(use.predicate.frame, *(f"{a.slot}\t{a.role}" for a in use.predicate.arguments))


def _sum(*parts: object) -> int:
    return crc32("\n".join(map(str, parts)).encode(errors="backslashreplace"))
