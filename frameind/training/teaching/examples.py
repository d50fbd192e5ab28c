"""The sentences that teaching learns from: those of a file, and those that a person has corrected."""

from __future__ import annotations

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from frameind.corpus import Sentence
from frameind.errors import InputError
from frameind.formats import Source, jsonl
from frameind.formats.records import ARGUMENT_KEYS, PREDICATE_KEYS
from frameind.lexicon.edition import Edition
from frameind.lexicon.hints import suggest_name
from frameind.lexicon.places import overlap
from frameind.lexicon.senses import tidy
from frameind.lexicon.taught import MARK, is_taught, strip_example
from frameind.lexicon.taught_examples import correct_examples, keep_frames

log = logging.getLogger(__name__)


def read_examples(items: Iterable[jsonl.Item], source: Source) -> list[Sentence]:
    """Of a run's induced events, only those in the frames that are being taught are kept."""
    places, flaws, name = list[jsonl.Place](), Counter[str](), source.path or "The examples"

    def note_places() -> Iterator[jsonl.Item]:
        for item in items:
            places.append(item[0])
            yield item

    read = [(sentence, places[-1]) for sentence in jsonl.decode_items(note_places(), source, flaws)]
    read = [(sentence, place) for sentence, place in read if sentence.text.strip()]
    events = [event for sentence, _ in read for event in sentence.predicates or ()]
    for sentence, place in read:
        _require_labels(sentence, place)
    _check_keys(read)
    if not (frames := {e.frame for e in events if e.frame and (not e.induced or is_taught(e))}):
        raise InputError(
            f'{name}: there is no event to learn. Give each line "predicates" with "spans" and a "frame", '
            'and without "induced": true.'
        )
    for flaw, count in flaws.items():
        log.warning("%s: %s: %d.", name, flaw, count)
    if bare := [place for sentence, place in read if sentence.predicates is None]:
        log.warning(
            '%s: without "predicates", it is taken to have no event. Such lines: %d.', bare[0], len(bare)
        )
    examples = [keep_frames(sentence, frames) for sentence, _ in read]
    _warn_of_conflicts(examples, [place for _, place in read])
    return examples


def add_corrected(examples: Sequence[Sentence], edition: Edition) -> list[Sentence]:
    """``correct_examples`` for the frames of the examples, and of the events that were added or corrected.

    If there are none, it is for every frame of the confirmed sentences.
    """
    chosen = {event.frame for example in examples for event in example.predicates or ()}
    confirmed = set[str | None]()
    for annotation in edition.list_labelled():
        places = edition.draft.annotated[tidy(annotation.text)].places if annotation.complete else None
        for event in (event for event in annotation.events if event.frame):
            is_corrected = places is None or any(overlap(event.spans, place) for place in places)
            (chosen if is_corrected else confirmed).add(event.frame)
    if taught := edition.contents.taught:
        chosen.update(frame.name for frame in taught.follow(edition.draft.moves).frames)
    for frames in chosen, confirmed:
        sentences = correct_examples(examples, edition, frames)
        if any(sentence.predicates for sentence in sentences):
            return sentences
    raise InputError(
        "There is nothing to learn from: no sentence with an event has been corrected or confirmed. "
        "Annotate some in the workbench, or give labelled examples."
    )


def _require_labels(sentence: Sentence, place: jsonl.Place) -> None:
    for event in (event for event in sentence.predicates or () if not event.induced):
        words = sentence.words(event.spans)
        if event.frame is None:
            raise InputError(f'{place}: the event {words!r:.60} has no "frame".')
        for argument in (argument for argument in event.arguments if argument.slot is None):
            raise InputError(f'{place}: the argument {sentence.words(argument.spans)!r:.60} has no "slot".')


def _check_keys(read: Iterable[tuple[Sentence, jsonl.Place]]) -> None:
    """Keys of the user's own are allowed, unless one has an event's arguments, as "args" may."""
    seen = {MARK, "page", "pos"}
    events = ((e, place) for sentence, place in read for e in sentence.predicates or () if not e.induced)
    for event, place in events:
        for key, value in (event.extra or {}).items():
            if not event.arguments and value and isinstance(value, list) and suggest_name(key, ["arguments"]):
                raise InputError(f'{place}: an event has {key!r:.60} in place of "arguments".')
        extras = [(event.extra, PREDICATE_KEYS), *((a.extra, ARGUMENT_KEYS) for a in event.arguments)]
        for key, known in ((key, known) for extra, known in extras for key in extra or () if key not in seen):
            seen.add(key)
            log.warning("%s: the key %.60r is not learnt.%s", place, key, suggest_name(key, known))


def _warn_of_conflicts(examples: Sequence[Sentence], places: Sequence[jsonl.Place]) -> None:
    firsts, conflicts = dict[str, tuple[Sentence, jsonl.Place]](), []
    for example, place in zip(map(strip_example, examples), places, strict=True):
        first, earlier = firsts.setdefault(example.text, (example, place))
        if first != example:
            conflicts.append(f"{place} has the text of {earlier.record} with other labels")
    if conflicts:
        log.warning("%s. In new text, the last one counts. Such lines: %d.", conflicts[0], len(conflicts))
