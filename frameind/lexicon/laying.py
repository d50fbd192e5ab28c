"""Giving sentences other events than those that the reader found, such as a person's or a taught model's."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from frameind.corpus import Argument, Corpus, Predicate, Sentence
from frameind.corpus.coded_text import CodedText
from frameind.corpus.codes import Codes, Mask
from frameind.corpus.ids import make_use_ids
from frameind.corpus.tables import SCHEMAS, Part, find_end, find_start
from frameind.corpus.views import to_corpus, to_part
from frameind.lexicon.ids import digest
from frameind.parsing.analysis import Analyser


def lay_events(part: Part, events: Mapping[int, Sequence[Predicate]]) -> Part:
    """The part in which the sentences with these rows have just these events, as in ``place_events``."""
    if not events:
        return part
    rows, repeats = pl.Series(sorted(events), dtype=pl.UInt32), Counter[str]()
    old = part.filter_sentences(is_chosen := part.mark_sentences(rows))
    placed = [
        place_events(sentence, events[row], part.language, repeats)
        for row, sentence in zip(rows, to_corpus(old).sentences, strict=True)
    ]
    new = _copy_gold(to_part(Corpus(placed, part.language)), old)
    new = replace(new, uses=new.uses.with_columns(sentence=rows.gather(new.uses["sentence"])))
    is_kept = ~is_chosen.gather(part.uses["sentence"]).to_numpy()
    return gather_uses(part, new, order_uses(part.uses["sentence"].to_numpy(), is_kept, new))


def place_events(
    sentence: Sentence, events: Iterable[Predicate], language: str, repeats: Counter[str] | None = None
) -> Sentence:
    """The sentence with these events, which need only spans and labels, and get their analysis and ids.

    An event or argument with the spans of one that is there keeps that one's analysis and keys.
    ``repeats`` is as in ``make_use_ids``.
    """
    old = {predicate.spans: predicate for predicate in sentence.predicates or ()}
    ordered = sorted(events, key=lambda event: min(event.spans))
    placed = [_complete(event, old.get(event.spans), sentence, language) for event in ordered]
    made = make_use_ids(Corpus([sentence.having(tuple(placed))]), repeats)
    ids, taken = {min(spans)[0]: predicate.id for spans, predicate in old.items()}, {e.id for e in placed}
    for number, (event, key) in enumerate(zip(placed, made, strict=True)):
        if not event.id:  # Several events may start at one place.
            choices = ids.get(min(event.spans)[0]), key, "u" + digest(key, number, size=7)
            taken.add(free := next(choice for choice in choices if choice and choice not in taken))
            placed[number] = replace(event, id=free)
    return sentence.having(tuple(placed))


def order_uses(sentences: Codes, is_kept: Mask, new: Part) -> Codes:
    """For ``gather_uses``, the kept and the new uses in reading order. ``sentences`` has the old ones'."""
    rows = np.flatnonzero(np.concatenate([is_kept, np.ones(len(new.uses), bool)]))
    return rows[np.argsort(np.concatenate([sentences, new.uses["sentence"].to_numpy()])[rows], kind="stable")]


def gather_uses(part: Part, other: Part, rows: Codes) -> Part:
    """``CodedText.gather_uses`` for a part."""
    text = CodedText.of(part).gather_uses(other, rows)
    uses, arguments = (pl.DataFrame([text.read(n, key) for key in SCHEMAS[n]]) for n in ("uses", "arguments"))
    return replace(part, uses=uses, arguments=arguments)


def _complete(event: Predicate, old: Predicate | None, sentence: Sentence, language: str) -> Predicate:
    if event is old or (event.id and event == old):
        return event
    kept = {argument.spans: argument for argument in old.arguments} if old else {}
    if old:
        event = replace(event, lemma=event.lemma or old.lemma, head=old.head, pos=old.pos)
    elif not event.lemma and sentence.tokens and (head := sentence.head_of(event)) is not None:
        tag = sentence.tokens[head].pos
        event = replace(event, pos="VERB" if not tag or tag.startswith(("V", "AUX")) else "NOUN")
    if old is None or any(argument.spans not in kept for argument in event.arguments):
        (event,) = Analyser(language)(sentence.having((event,)), align=True).predicates or ()
    if old:
        extra = {**(old.extra or {}), **(event.extra or {})} or None
        event = replace(event, extra=extra, negated=old.negated, hypothetical=old.hypothetical)
    arguments = (_relabel(kept[a.spans], a) if a.spans in kept else a for a in event.arguments)
    return replace(event, arguments=tuple(sorted(arguments, key=lambda argument: min(argument.spans))))


def _relabel(old: Argument, new: Argument) -> Argument:
    return old.labelled(new.slot, new.role or old.role, new.slot_confidence, old.role_confidence)


def _copy_gold(new: Part, old: Part) -> Part:
    """Records have no gold labels beside their induced ones."""

    def copy(name: str, owners: Sequence[pl.Series], *columns: str) -> pl.DataFrame:
        table, source = getattr(new, name), getattr(old, name)
        places = table.select(id=owners[0], start=find_start(), end=find_end())
        gold = source.select(*columns, id=owners[1], start=find_start(), end=find_end())
        found = places.join(gold.unique(places.columns), places.columns, "left", maintain_order="left")
        return table.with_columns(pl.col(column).fill_null(found[column]) for column in columns)

    return replace(
        new,
        uses=copy("uses", [new.uses["id"], old.uses["id"]], "gold_frame"),
        arguments=copy("arguments", [new.of_uses("id"), old.of_uses("id")], "gold_slot", "gold_role"),
    )
