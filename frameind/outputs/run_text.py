"""A run's text, with the labels that it had before its lexicon's corrections."""

from __future__ import annotations

import logging
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

from frameind.corpus import Corpus, Labels, Use
from frameind.encoders import Extractor
from frameind.errors import InputError
from frameind.left_out import LeftOut
from frameind.lexicon.contents import Held
from frameind.lexicon.edition import Edition, mark_known
from frameind.lexicon.ids import find_use_ids
from frameind.lexicon.moves import move_uses
from frameind.lexicon.senses import make_example, tidy
from frameind.lexicon.similar import find_similar

if TYPE_CHECKING:
    from frameind.lexicon.growing import Grown

log = logging.getLogger(__name__)

_ALREADY_READ = "a document that the lexicon already has"


@dataclass(frozen=True)
class RunText:
    corpus: Corpus
    """With the ``original`` labels, except on predicates whose ``induced`` mark a user has removed."""
    original: Labels
    """They follow the lexicon's built-in corrections, and none of corrections.yaml."""
    answers: Labels
    """The gold labels that the input came with."""
    gold: Corpus
    """With the ``answers``, and with the labels that a user has made gold since."""
    counted: bool
    """The lexicon counts these uses, and was not only applied to them."""
    built_in: int = 0
    """How many built-in corrections the lexicon has."""
    described: bool = False
    """The lexicon has just been made from this very corpus, so its senses need no second tally."""
    edited: Sequence[Use] = ()
    """Uses whose labels were changed in annotations.jsonl, though they are still marked as induced."""
    similar: Mapping[str, int] = field(default_factory=dict)
    """For its fillers' commonest head words, the numbers of their groups of similar ones."""
    left_out: Sequence[LeftOut] = ()
    """What its input had, but was not read."""

    @classmethod
    def of(
        cls,
        annotated: Corpus,
        gold: Corpus,
        *,
        counted: bool,
        described: bool = False,
        left_out: Sequence[LeftOut] = (),
    ) -> RunText:
        labels = annotated.labels(), gold.gold()
        return cls(annotated, *labels, gold, counted, described=described, left_out=left_out)

    def with_similar(self, extractor: Extractor) -> RunText:
        """It runs the encoder, so every rank has to call it."""
        return replace(self, similar=find_similar(self.corpus, extractor))

    def correct(self, edition: Edition) -> Corpus:
        """The corpus as annotations.jsonl is to have it."""
        moved = move_uses(self.corpus, edition.own_moves) if edition.steps or self.built_in else self.corpus
        return mark_known(moved, edition.notes)


ReadText = Callable[[], RunText | None]
"""Gives a lexicon's text, if it has its run. Reading is slow, and seldom needed."""


def read_counted(read_text: ReadText) -> Corpus | None:
    """The text that a lexicon was made from, and not one that it was applied to."""
    return text.corpus if (text := read_text()) and text.counted else None


def extend_text(old: RunText | None, grown: Grown, left_out: Sequence[LeftOut] = ()) -> RunText:
    """The text of a grown lexicon: what it had, if that is at hand, and then the new documents."""
    new = move_uses(grown.proposed, grown.edition.built_in_moves, keep_slots=True)
    skipped = [LeftOut("", f"document {name}", _ALREADY_READ) for name in grown.growth.skipped]
    text = RunText.of(new, grown.source, counted=True, left_out=[*left_out, *skipped])
    text = replace(text, built_in=len(grown.edition.contents.built_in))
    if old is None or not old.counted:
        return text
    again = set(left_out)
    earlier = [item for item in old.left_out if item.reason != _ALREADY_READ and item not in again]
    return replace(
        text,
        left_out=[*earlier, *text.left_out],
        corpus=Corpus([*old.corpus.sentences, *new.sentences], old.corpus.language),
        original=_join_labels(old.original, text.original),
        answers=_join_labels(old.answers, text.answers),
        gold=Corpus([*old.gold.sentences, *grown.source.sentences], old.corpus.language),
    )


def _join_labels(first: Labels, second: Labels) -> Labels:
    return Labels(*([*a, *b] for a, b in zip(first, second, strict=True)))


class UseFinder:
    """Finds in a run's text the uses that corrections name."""

    def __init__(self, read_text: ReadText) -> None:
        self._read_text = read_text

    def __call__(self, key: str) -> Sequence[Held]:
        """All the uses of the sentence ``key``, or of the sentence that has the use with that id."""
        if (text := self._text) is None:
            return ()
        ids, by_sentence, sentence_of = self._index
        uses = ((text.corpus.uses[n], ids[n]) for n in by_sentence.get(sentence_of.get(key, key), ()))
        return [
            Held(
                make_example(use, use_id), use.predicate.frame, use.predicate.pos, text.counted, text.built_in
            )
            for use, use_id in uses
            if use.predicate.induced
        ]

    @cached_property
    def _text(self) -> RunText | None:
        try:
            return self._read_text()
        except InputError as error:  # The lexicon itself is sound, and its examples may be enough.
            log.warning("%s", error)
            return None

    @cached_property
    def _index(self) -> tuple[list[str], dict[str, list[int]], dict[str, str]]:
        assert self._text is not None
        corpus = self._text.corpus
        ids, texts = find_use_ids(corpus), [tidy(use.sentence.text) for use in corpus.uses]
        by_sentence: dict[str, list[int]] = defaultdict(list)
        for number, text in enumerate(texts):
            by_sentence[text].append(number)
        return ids, by_sentence, dict(zip(ids, texts, strict=True))
