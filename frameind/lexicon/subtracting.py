"""Taking the uses of a replaced document out of a lexicon's counts and examples.

A correction may name a verb, a slot or a use that only that document had. So a lexicon with corrections keeps
these in senses without uses, where the steps find them and ``Edition.senses`` does not show them.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

import polars as pl

from frameind.corpus.tables import Part, Parts, read_table
from frameind.lexicon.contents import Contents
from frameind.lexicon.counting import count_senses, prefer_examples
from frameind.lexicon.edition import Edition
from frameind.lexicon.ids import make_id
from frameind.lexicon.moves import Move, find_fate
from frameind.lexicon.senses import EXAMPLES_KEPT, Example, Sense, SenseKey, Valence, add_tallies


def release_uses(edition: Edition, gone: Collection[str]) -> Contents:
    """The settled contents, in which the uses with these ids are held only if a correction needs them."""
    draft, named = edition.draft, list(edition.draft.singled.values())
    if gone and draft.contents.upgraded and draft.find_in_text:  # Format 1's steps hold no uses.
        sentences = sorted({move.sentence for move in draft.moves if move.sentence})
        named += [use for sentence in sentences for use in draft.find_in_text(sentence)]
    held = {key: use for key, use in draft.held.items() if key not in gone}
    held |= {u.example.id: replace(u, counted=False, gone=True) for u in named if u.example.id in gone}
    return replace(edition.settle(), held=tuple(held.values()))


def subtract_uses(edition: Edition, gone: Sequence[Part], text: Parts) -> Contents:
    """The contents without the uses of ``gone``. Those of ``text`` take the place of lost examples."""
    contents, moves = edition.settle(), edition.built_in_moves
    ids = {key for part in gone for key in part.uses["id"]}
    places = {
        (sentence, tuple(map(tuple, spans)))
        for part in gone
        for sentence, spans in zip(part.of_sentences("text"), part.uses["spans"].to_list(), strict=True)
    }

    def is_gone(example: Example) -> bool:
        return example.id in ids if example.id else (example.text, example.spans) in places

    left = _subtract_tallies(contents.senses, count_senses(gone, prefer_examples(())), moves)
    steps = (*contents.built_in, *edition.steps)
    words = {word for step in steps for word in step.all("fillers")}
    senses, traces, short = [], [], []
    for old, new in zip(contents.senses, left, strict=True):
        examples = tuple(example for example in new.examples if new.uses and not is_gone(example))
        senses.append(replace(new, examples=examples, pinned=new.pinned and bool(examples)))
        if len(examples) < min(len(old.examples), new.uses):
            short += [] if find_fate(moves, old.frame, old.verb).moves else [senses[-1]]
        if steps and new is not old and (lost := _list_lost(old, new, words)):
            key = make_id("s", old.id, "gone", contents.growths)
            traces.append(Sense(key, *old.key, 0, (), lost, row=old.row, added=old.added))
    senses = add_tallies(senses, _find_examples(short, text))
    return replace(contents, senses=[*senses, *traces] if steps else [s for s in senses if s.uses] or senses)


def _subtract_tallies(
    senses: Sequence[Sense], tallies: Iterable[Sense], moves: Sequence[Move]
) -> list[Sense]:
    """The tallies' labels follow the built-in ``moves`` or are a person's own, so a match may be inexact."""
    left, fates = list(senses), [find_fate(moves, sense.frame, sense.verb) for sense in senses]
    of_verb: dict[str, list[int]] = defaultdict(list)
    for number, fate in enumerate(fates):
        of_verb[fate.verb].append(number)

    def is_exact(tally: Sense, number: int) -> bool:
        return (fates[number].frame, senses[number].pos) == (tally.frame, tally.pos)

    for tally in sorted(tallies, key=lambda t: not any(is_exact(t, number) for number in of_verb[t.verb])):
        uses, fillers = tally.uses, _count_fillers(tally.valences)
        ranks = {
            n: (is_exact(tally, n), any(e in senses[n].examples for e in tally.examples), left[n].uses)
            for n in of_verb[tally.verb]
        }
        for number in sorted(ranks, key=ranks.__getitem__, reverse=True):
            if taken := min(uses, (sense := left[number]).uses):
                valences = _take_fillers(sense.valences, fillers) * (taken < sense.uses)
                left[number], uses = replace(sense, uses=sense.uses - taken, valences=valences), uses - taken
    return left


def _count_fillers(valences: Iterable[Valence]) -> Counter[tuple[object, ...]]:
    return Counter({(*v[:3], word): uses for v in valences for word, uses in v.fillers.items()})


def _take_fillers(valences: Sequence[Valence], wanted: Counter[tuple[object, ...]]) -> tuple[Valence, ...]:
    """What is left of the valences. ``wanted`` loses what they give, first under the same labels."""
    counts = [Counter(valence.fillers) for valence in valences]
    for compared in (slice(0, 3), slice(2, 3)):
        for key in +wanted:
            for valence, words in zip(valences, counts, strict=True):
                if valence[compared] == key[compared]:
                    taken = min(wanted[key], words[word := str(key[3])])
                    words[word], wanted[key] = words[word] - taken, wanted[key] - taken
    left = (
        valence._replace(
            uses=valence.uses - sum(valence.fillers.values()) + words.total(),
            fillers=dict((+words).most_common()),
        )
        for valence, words in zip(valences, counts, strict=True)
    )
    return tuple(valence for valence in left if valence.uses > 0)


def _list_lost(old: Sense, new: Sense, words: Collection[str]) -> tuple[Valence, ...]:
    """The valences that ``new`` lacks, or in which it lacks one of the head words that steps name."""
    left, lost = {valence[:3]: valence.fillers for valence in new.valences}, []
    for valence in old.valences:
        named = [word for word in valence.fillers if word in words and word not in left.get(valence[:3], ())]
        if named or valence[:3] not in left:
            lost.append(valence._replace(uses=len(named) or 1, fillers=dict.fromkeys(named, 1)))
    return tuple(lost)


def _find_examples(senses: Sequence[Sense], text: Parts) -> list[Sense]:
    """Tallies that have only examples, for these senses. The newest parts are read first, and few of them."""
    wanted = Counter({sense.key: min(sense.uses, 2 * EXAMPLES_KEPT) for sense in senses})

    def read() -> Iterator[Part]:
        for folder in text.folders[::-1]:
            if not (keys := +wanted):
                return
            uses = read_table(folder, "uses", ["lemma", "pos", "frame", "induced", "sentence"])
            uses = uses.filter("induced", pl.col("lemma").is_in([key.verb for key in keys])).drop("induced")
            if rows := [row for row in uses.iter_rows() if row[:3] in keys]:
                wanted.subtract(SenseKey(*row[:3]) for row in rows)
                part = Part.read(folder, text.language)
                yield part.filter_sentences(
                    part.mark_sentences(pl.Series([r[3] for r in rows], dtype=pl.UInt32))
                )

    tallies = count_senses(read(), prefer_examples(senses))
    return [replace(tally, uses=0, valences=()) for tally in tallies if tally.key in wanted]
