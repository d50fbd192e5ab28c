"""Corrections that annotate a sentence: which of its words are events, and which are their arguments.

Each use that they write is a sense of its own, so later corrections move it like any other.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from frameind.corpus import Argument, Predicate, Sentence, Use
from frameind.errors import InputError
from frameind.features.lemmas import lemma_of
from frameind.lexicon.annotations import carry_event, make_event
from frameind.lexicon.contents import Held, HeldSentence
from frameind.lexicon.corrections import Correction, Events
from frameind.lexicon.draft import Draft
from frameind.lexicon.held_sentences import Annotated
from frameind.lexicon.hints import suggest_name
from frameind.lexicon.ids import is_use_id, make_id
from frameind.lexicon.joining import join_uses, set_apart
from frameind.lexicon.laying import place_events
from frameind.lexicon.moves import Move
from frameind.lexicon.places import Spans, find_words, name_offsets, name_words, overlap
from frameind.lexicon.senses import Sense, Valence, make_example, tidy


def add_event(draft: Draft, step: Correction) -> None:
    key = _open_sentence(draft, step.one("sentence"))
    spans = _find_words(draft, key, step, "add_event")
    event = _find_event(draft, key, spans, step.one("frame"))
    # The step lists them, since the later steps of a file without that key may name such a slot.
    draft.spelling["without"] = step.all("without") or [p.name for p in draft.pairs if not p.to] or None
    draft.pairs = [pair for pair in draft.pairs if pair.name not in step.all("without")]
    arguments = tuple(replace(a, slot=None) if a.slot in step.all("without") else a for a in event.arguments)
    if event.spans != spans:
        event = Predicate(spans, frame=event.frame)
    _write_events(draft, key, spans, [replace(event, arguments=arguments)])


def add_argument(draft: Draft, step: Correction) -> None:
    key, event = _open_event(draft, step)
    spans = _find_words(draft, key, step, "add_argument")
    _write_argument(
        draft, key, event, spans, Argument(spans, slot=_find_slot(draft, event, step.one("slot")))
    )


def change_argument(draft: Draft, step: Correction) -> None:
    key, event = _open_event(draft, step)
    spans, new = (_find_words(draft, key, step, name) for name in ("change_argument", "words"))
    old = _find_argument(event, spans)
    if old is None and not step.one("slot"):
        raise InputError(_describe_absence(draft, key, event, step))
    argument = Argument(new, slot=old.slot, role=old.role) if old else Argument(new)
    if step.one("slot"):
        argument = replace(argument, slot=_find_slot(draft, event, step.one("slot")))
    draft.spelling["slot"] = argument.slot
    _write_argument(draft, key, event, spans, argument)


def remove_argument(draft: Draft, step: Correction) -> None:
    key, event = _open_event(draft, step)
    spans = _find_words(draft, key, step, "remove_argument")
    if _find_argument(event, spans) is None:  # Another reader may have left it out by itself.
        draft.remarks.append(_describe_absence(draft, key, event, step))
    _write_argument(draft, key, event, spans, None)


def no_event(draft: Draft, step: Correction) -> None:
    if step.one("sentence"):
        key = _open_sentence(draft, step.one("sentence"))
        _write_events(draft, key, _find_words(draft, key, step, "no_event"), [])
        return
    word, verbs = step.names[0], set(draft.sense_verbs)
    forms = word, word.lower(), lemma_of(word.lower(), draft.contents.provenance.language)
    lemma = next((form for form in forms if form in verbs), word)
    if lemma not in verbs:  # Other text may have it, and so may this text under another reader.
        draft.remarks.append(f"The lexicon has no event {word!r}.{suggest_name(word, verbs)}")
    draft.do(Move(verb=lemma, to=None))
    draft.non_events.add(lemma)
    draft.spelling["no_event"] = lemma


def confirm(draft: Draft, step: Correction) -> None:
    key = _open_sentence(draft, step.names[0])
    annotated = draft.annotated[key]
    text, first = annotated.text, annotated.copies[0]
    if step.events is not None:
        events = _read_events(draft, text, step.events)
    elif first.tokens is None and not (first.counted or first.uses or annotated.places):
        raise InputError(f"there is no sentence {key!r:.70}. To confirm a new one, list its events")
    else:
        events = [event for use in first.uses if (event := draft.read_event(use))]
    draft.spelling = {"confirm": key, "events": _spell_events(text, events)}
    _write_events(draft, key, ((0, len(text)),), events)
    draft.annotated[key] = draft.annotated[key]._replace(places=annotated.places, complete=True)


def _open_sentence(draft: Draft, name: str) -> str:
    """The tidied sentence that has this text, or the use with this id. The draft then has it as annotated."""
    if is_use_id(key := tidy(name)):
        if not (uses := draft.find_uses(key)):
            raise InputError(f"there is no use {key!r}. Give a use_id of events.csv, or a sentence")
        key = tidy(uses[0].example.text)
    if key not in draft.annotated:
        if key not in draft.sentences and draft.find_in_text:
            draft.sentences |= (
                {key: tuple(found)} if (found := draft.find_in_text.find_sentences([key])) else {}
            )
        if not (copies := draft.sentences.get(key)):
            draft.remarks.append(
                f"This run has no sentence {key!r:.70}, so the step counts only in new text."
            )
        draft.annotated[key] = Annotated(copies or (HeldSentence(key, counted=False),))
    draft.spelling["sentence"] = key
    return key


def _find_words(draft: Draft, key: str, step: Correction, name: str) -> Spans:
    """The words that the step gives under this name."""
    text = draft.annotated[key].text
    draft.spelling[name] = name_words(text, spans := find_words(text, step.one(name)))
    return spans


def _open_event(draft: Draft, step: Correction) -> tuple[str, Predicate]:
    """With a ``frame``, the step stands even if the reader has missed the event or has given it another."""
    key = _open_sentence(draft, step.one("sentence"))
    spans = _find_words(draft, key, step, "event")
    is_found = bool(draft.annotated[key].find_uses(spans))
    draft.note_destination(f"the event {step.one('event')}", is_found)
    if not is_found and not step.one("frame"):
        raise InputError(f"{step.one('event')!r:.60} is no event in {key!r:.70}. Add it with add_event")
    event = _find_event(draft, key, spans, step.one("frame"))
    draft.spelling["frame"] = event.frame
    return key, event


def _find_event(draft: Draft, key: str, spans: Spans, frame: str) -> Predicate:
    """The event that has these words, or else a new one. It is moved to ``frame`` unless that is empty."""
    annotated = draft.annotated[key]
    to = draft.find_or_add_frame(frame) if frame else None
    uses = annotated.find_uses(spans)
    uses.sort(key=lambda use: (annotated.locate(use) != spans, to is not None and draft.follow(use)[0] != to))
    if not uses:
        return Predicate(spans, frame=to)
    if to is not None and draft.follow(uses[0])[0] != to:
        join_uses(draft, uses[:1], to, pin=False)
    to, example = draft.follow(uses[0])
    return carry_event(make_event(example, to, uses[0].pos), example.text, annotated.text)


def _find_argument(event: Predicate, spans: Spans) -> Argument | None:
    found = [argument for argument in event.arguments if overlap(argument.spans, spans)]
    return min(found, key=lambda argument: argument.spans != spans, default=None)


def _describe_absence(draft: Draft, key: str, event: Predicate, step: Correction) -> str:
    names = ", ".join(repr(name_words(draft.annotated[key].text, a.spans)) for a in event.arguments)
    return f"{step.one('event')!r:.60} has no argument {step.names[0]!r:.60}. It has: {names or 'none':.200}."


def _find_slot(draft: Draft, event: Predicate, name: str) -> str:
    """The frame's slot that has this name or id, or else a new one."""
    if event.frame is None:
        raise InputError("this event has no frame, and so no slots. Give it one with 'frame'")
    entry = draft.frames[event.frame].with_slots(slots := draft.slots_of(event.frame))
    name = next((slot for slot, found in entry.slots.items() if found.id == name), name)
    draft.note_destination(name, name in slots)
    if name not in slots and name not in entry.note.core_types:
        draft.remarks.append(f"{name} is a new slot of {event.frame}.{suggest_name(name, slots, cutoff=0.8)}")
        draft.named_slots.add(name)
    return name


def _write_argument(draft: Draft, key: str, event: Predicate, spans: Spans, new: Argument | None) -> None:
    """Put ``new`` in the place of the argument at ``spans``, and of any other that shares words with it."""
    old = _find_argument(event, spans)
    kept = [a for a in event.arguments if a is not old and not (new and overlap(a.spans, new.spans))]
    found = filter(None, map(draft.read_event, draft.annotated[key].copies[0].uses))
    others = [
        e for e in found if overlap(e.spans, event.spans) and (e.spans, e.frame) != (event.spans, event.frame)
    ]
    written = replace(event, arguments=(*kept, *filter(None, [new])))
    _write_events(draft, key, event.spans, [written, *others])


def _read_events(draft: Draft, text: str, listed: Events) -> list[Predicate]:
    events = []
    for words, labels in listed.items():
        frame = labels.get("frame")
        event = Predicate(find_words(text, words), frame=frame and draft.find_or_add_frame(frame))
        arguments = (
            Argument(find_words(text, phrase), slot=slot and _find_slot(draft, event, slot))
            for phrase, slot in labels.get("arguments", {}).items()
        )
        events.append(replace(event, arguments=tuple(arguments)))
    return events


def _spell_events(text: str, events: Iterable[Predicate]) -> Events:
    """A second event with the same words is named by its offsets."""
    spelt: dict[str, dict[str, object]] = {}
    for event in events:
        name = name_offsets(event.spans) if (name := name_words(text, event.spans)) in spelt else name
        arguments = {name_words(text, argument.spans): argument.slot for argument in event.arguments}
        spelt[name] = {"frame": event.frame, "arguments": arguments}
    return spelt


def _write_events(draft: Draft, key: str, spans: Spans, events: Sequence[Predicate]) -> None:
    """In every copy of the sentence, put these events in the place of those that have words in ``spans``."""
    annotated, language = draft.annotated[key], draft.contents.provenance.language
    replaced, copies, repeats = annotated.find_uses(spans), [], Counter[str]()
    for copy in annotated.copies:
        old = [use for use in copy.uses if use in replaced]
        had = (replace(make_event(*draft.follow(use)[::-1], use.pos), id=use.example.id) for use in old)
        sentence = Sentence(copy.text, doc=copy.name, tokens=copy.tokens, predicates=tuple(had))
        senses = {use.example.spans: _take_sense(draft, use) for use in old[::-1]}
        carried = (carry_event(event, annotated.text, copy.text) for event in events)
        uses = [use for use in copy.uses if use not in old]
        for event in place_events(sentence, carried, language, repeats).predicates or ():
            example = make_example(Use(0, sentence, event), event.id)
            uses.append(Held(example, event.frame, event.pos, copy.counted, after=len(draft.marks)))
            _add_sense(draft, uses[-1], senses.pop(event.spans, None))
        copies.append(replace(copy, uses=tuple(sorted(uses, key=lambda use: use.example.spans))))
    places = (*annotated.places, spans, *map(annotated.locate, replaced))
    draft.annotated[key] = annotated._replace(copies=tuple(copies), places=tuple(dict.fromkeys(places)))


def _take_sense(draft: Draft, use: Held) -> Sense:
    """Take a use out of the counts, and return it as a sense."""
    chosen = set_apart(draft, use, pin=False)
    senses = (sense for sense in draft.senses_of(str(chosen.verb)) if sense.uses <= 1)
    sense = next(s for s in senses if [example.id for example in s.examples] == [use.example.id])
    draft.replace_sense(sense, [])
    return sense


def _add_sense(draft: Draft, use: Held, old: Sense | None) -> None:
    """A use that was there before keeps its sense's id and prototype."""
    example = use.example
    sense = old or Sense(
        make_id("s", "annotated", example.id), example.verb, use.pos, None, int(use.counted), aside=True
    )
    valences = tuple(
        Valence(phrase.slot, phrase.role, phrase.realisation, 1, {phrase.filler: 1})
        for phrase in example.arguments
        if phrase.realisation
    )
    written = replace(sense, verb=example.verb, frame=use.frame, examples=(example,), valences=valences)
    draft.add_sense(written, draft.origins.get(sense.id))
