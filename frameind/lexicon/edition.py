"""A lexicon's contents together with its corrections."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from frameind.errors import InputError
from frameind.induction.notes import FrameNote
from frameind.lexicon.annotations import Annotation, Annotations
from frameind.lexicon.contents import RULES, Contents, FrameEntry
from frameind.lexicon.corrections import ANNOTATING, HEADER, KEYS, Correction
from frameind.lexicon.draft import Draft
from frameind.lexicon.first_rules import restore_names
from frameind.lexicon.frames import Frame, describe_frames
from frameind.lexicon.glossary import Glossary
from frameind.lexicon.held_sentences import FindUses
from frameind.lexicon.joining import FOLLOWERS
from frameind.lexicon.moves import Move
from frameind.lexicon.pairing import describe_pairs
from frameind.lexicon.places import overlap
from frameind.lexicon.senses import Sense, tidy
from frameind.lexicon.steps import ACTIONS

_JOINING = {"add_verb", *(action for action, (_, optional) in KEYS.items() if "slots" in optional)}
_OF_SLOTS = {"rename_slot", "merge_slots", "split_slot", "drop_slot", "describe_slot"}


@dataclass(frozen=True, eq=False)
class Edition:
    """It never changes: a correction gives another. Make one with ``Edition.of``."""

    draft: Draft
    steps: Sequence[Correction] = ()
    """Those of corrections.yaml, which come after the built-in ones."""
    remarks: Sequence[Sequence[str]] = ()
    """For each step, what it did that its words do not show."""
    text: str = HEADER
    """corrections.yaml as it was read, so that its comments can be kept."""

    @classmethod
    def of(
        cls,
        contents: Contents,
        steps: Iterable[Correction] = (),
        text: str = HEADER,
        find_in_text: FindUses | None = None,
        *,
        settling: bool = False,
    ) -> Edition:
        edition = cls(Draft.of(contents, find_in_text, settling))
        for step in contents.built_in:
            edition = edition.correct(step)
        edition = cls(edition.draft, text=text)
        for step in steps:
            edition = edition.correct(step)
        edition.draft.settling = False
        return edition

    def admit(self, step: Correction) -> Correction:
        """A step that a person makes now, with the keys that will keep its meaning in corrections.yaml."""
        if step.action in ANNOTATING:
            with suppress(InputError):
                spelling = _do_step(self.draft, step).spelling
                step = Correction.of(step.record() | spelling, step.where)
        if self.draft.contents.rules < RULES and step.action in _JOINING | _OF_SLOTS:
            step = replace(step, values={**step.values, "rules": (str(RULES),)})
        name = step.one("to") or step.one("parent")
        if name in self.draft.given_names or name in self.draft.named_slots:
            with suppress(InputError):
                destinations = _do_step(self.draft, step).destinations[-1]
                step = replace(step, exists=bool(destinations.get(name)))
        return step

    def correct(self, step: Correction) -> Edition:
        try:
            draft = _do_step(self.draft, step)
        except InputError as error:
            raise InputError(f"{step.where}{error}") from None
        remarks = (*draft.remarks, *describe_pairs(draft.pairs, is_merge=step.action == "merge"))
        return Edition(draft, (*self.steps, step), (*self.remarks, tuple(dict.fromkeys(remarks))), self.text)

    def with_steps(self, steps: Iterable[Correction]) -> Edition:
        return Edition.of(self.contents, steps, self.text, self.draft.find_in_text)

    def with_text(self, find_in_text: FindUses) -> Edition:
        return replace(self, draft=replace(self.draft, find_in_text=find_in_text))

    @cached_property
    def contents(self) -> Contents:
        """Before the corrections, with the uses and sentences that these name."""
        sentences = tuple(copy for key in self.draft.annotated for copy in self.draft.sentences.get(key, ()))
        return replace(self.draft.contents, held=tuple(self.draft.held.values()), sentences=sentences)

    @property
    def holds_more(self) -> bool:
        """Whether the corrections name a use or a sentence that the stored contents lack."""
        stored, named = self.draft.contents, self.contents
        return len(named.held) > len(stored.held) or named.sentences != tuple(stored.sentences)

    @cached_property
    def annotations(self) -> Annotations:
        """With the names that all the corrections have left."""
        draft, sentences = self.draft, {}
        for key, annotated in draft.annotated.items():
            first = annotated.copies[0]
            events = tuple(filter(None, map(draft.read_event, filter(annotated.covers, first.uses))))
            others = tuple(p for p in annotated.places if not any(overlap(p, e.spans) for e in events))
            sentences[key] = Annotation(first.text, events, others, annotated.complete, first.tokens)
        return Annotations(sentences, frozenset(draft.non_events))

    def list_labelled(self) -> list[Annotation]:
        """The annotated sentences, and as incomplete ones those of which a person corrected a single use."""
        draft, labelled = self.draft, dict(self.annotations.sentences)
        followers = (answers.get(FOLLOWERS, {}).values() for answers in draft.decisions.values())
        drawn = {name for lists in followers for names in lists for name in names}
        for use in (use for key, use in draft.singled.items() if key not in drawn and not use.gone):
            text, event = use.example.text, draft.read_event(use)
            old = labelled.get(tidy(text), Annotation(text))
            if event and event.frame and old.text == text and not old.covers(text, event.spans):
                events = sorted((*old.events, event), key=lambda event: event.spans)
                labelled[tidy(text)] = replace(old, events=tuple(events))
        return list(labelled.values())

    def settle(self) -> Contents:
        """The contents, with what the corrections left to the counts written down, ready for more counts."""
        return replace(self.contents, decisions=self.draft.decisions)

    @cached_property
    def senses(self) -> Sequence[Sense]:
        """Without those that only keep for the steps what replaced documents had, and without non-events."""
        gone = {key for key, use in self.draft.held.items() if use.gone}
        return [
            sense
            for sense in self.draft.senses
            if sense.uses or (sense.examples[0].id not in gone if sense.examples else sense.row is None)
            if sense.frame is not None or sense.verb not in self.draft.non_events
        ]

    @cached_property
    def entries(self) -> Mapping[str, FrameEntry]:
        """By corrected name. Those that corrections emptied are there too, as other text may have them."""
        return {**self.draft.contents.frames, **self.draft.frames}

    @cached_property
    def glossary(self) -> Glossary:
        return Glossary(self.senses, self.entries, self.draft.contents.provenance.language)

    @cached_property
    def frames(self) -> Mapping[str, Frame]:
        """By name, the largest first."""
        described = describe_frames(
            self.senses, self.draft.frames, self.glossary, self.draft.contents.prototypes
        )
        return {frame.name: frame for frame in described}

    @property
    def built_in_moves(self) -> Sequence[Move]:
        return self.draft.moves[: self.draft.marks[len(self.draft.contents.built_in)]]

    @property
    def own_moves(self) -> Sequence[Move]:
        return self.draft.moves[len(self.built_in_moves) :]

    @property
    def notes(self) -> Mapping[str, FrameNote]:
        return {name: entry.note for name, entry in self.entries.items()}


def _do_step(before: Draft, step: Correction) -> Draft:
    draft = before.begin(str(step))
    if draft.rules < RULES and not draft.is_first:
        _do_under_first_rules(before, draft, step)
    draft.choose_pairs(step)
    ACTIONS[step.action](draft, step)
    if step.exists and not draft.destinations[-1].get(name := step.one("to") or step.one("parent"), True):
        raise InputError(
            f"the step that gave the name {name!r} is gone. Put it back, or write the present name here. "
            'To start a new one of that name, delete the line "exists: true".'
        )
    draft.end(before)
    return draft


def _do_under_first_rules(before: Draft, draft: Draft, step: Correction) -> None:
    """The present rules take over at the first step that says so, or that the first rules refuse."""
    draft.first = draft.first_before = None
    if step.one("rules") or step.slots is not None or step.action in ANNOTATING:
        draft.rules = RULES
    elif before.first or step.action in _JOINING:
        start = replace(
            before.first or before, is_first=True, find_in_text=before.find_in_text, settling=before.settling
        )
        try:
            draft.first, draft.first_before = _do_step(start, step), start
        except InputError:
            draft.rules = RULES
            return
        draft.decisions[draft.step] |= draft.first.decisions[draft.step]
        draft.decisions[draft.step].pop(FOLLOWERS, None)
        restore_names(draft)
