"""Corrections of a verb: of all its uses, of those in one frame, or of those in some sentences."""

from collections.abc import Sequence

from frameind.errors import InputError
from frameind.lexicon.corrections import Correction
from frameind.lexicon.draft import Draft
from frameind.lexicon.hints import require_name, suggest_frames
from frameind.lexicon.ids import make_id
from frameind.lexicon.joining import find_usual_slots, join, set_apart
from frameind.lexicon.moves import ANY, Move
from frameind.lexicon.senses import Sense, tidy
from frameind.lexicon.singles import find_example, make_bare_example
from frameind.lexicon.steps.uses import find_use


def split(draft: Draft, step: Correction) -> None:
    frame = draft.find_frame(step.names[0])
    to = draft.add_frame(step.one("to"), like=frame)
    draft.given_names.add(to)
    verbs = [_find_verb(draft, verb, frame) for verb in step.all("verbs")]
    if step.all("sentences") and len(verbs) > 1:
        raise InputError("split takes sentences for one verb at a time")
    for verb in verbs:
        _move_verb(draft, verb, frame, to, step.all("sentences"))


def move(draft: Draft, step: Correction) -> None:
    frame = draft.find_frame(step.one("frame")) if step.one("frame") else None
    verb = _find_verb(draft, step.names[0], frame)
    to = draft.find_or_add_frame(step.one("to"), like=frame or _frames_of(draft, verb)[0])
    _move_verb(draft, verb, frame, to, step.all("sentences"))


def add_verb(draft: Draft, step: Correction) -> None:
    to = draft.find_or_add_frame(step.one("to"))
    for verb in step.names:
        if frames := [frame for frame in _frames_of(draft, verb) if frame not in (None, to)]:
            draft.refuse_clash(verb, f"{verb!r} is already in {frames[0]}. To move it, use move")
        enter_verb(draft, verb, to)


def drop_verb(draft: Draft, step: Correction) -> None:
    frame = draft.find_frame(step.one("frame")) if step.one("frame") else None
    for name in step.names:
        _move_verb(draft, _find_verb(draft, name, frame), frame, None, step.all("sentences"))


def fix_lemma(draft: Draft, step: Correction) -> None:
    if not step.one("use"):
        draft.do(Move(verb=_find_verb(draft, step.names[0], None), lemma=step.one("to")))
        return
    for use in find_use(draft, step.one("use"), lambda e: e.verb == step.names[0], f" of {step.names[0]!r}"):
        chosen = set_apart(draft, use, pin=False)
        draft.do(Move(verb=chosen.verb, uses=chosen.uses, lemma=step.one("to")))


def enter_verb(draft: Draft, verb: str, to: str) -> None:
    """Give all of a verb's uses a frame, though the lexicon may have seen none yet."""
    _move_verb(draft, verb, None, to, ())
    if not _frames_of(draft, verb):
        draft.add_sense(Sense(make_id("s", "by hand", verb), verb, "VERB", to, 0), None)


def _frames_of(draft: Draft, verb: str) -> list[str | None]:
    return list(dict.fromkeys(sense.frame for sense in draft.senses_of(verb)))


def _find_verb(draft: Draft, verb: str, frame: str | None) -> str:
    verbs = set(draft.sense_verbs) if frame is None else {sense.verb for sense in draft.senses_in(frame)}
    if verb not in verbs and _frames_of(draft, verb):
        raise InputError(f"{frame} has no verb {verb!r}.{suggest_frames(verb, draft.senses)}")
    return require_name(verb, verbs, f"{frame or 'the lexicon'} has no verb", " To add one, use add_verb.")


def _move_verb(draft: Draft, verb: str, frame: str | None, to: str | None, sentences: Sequence[str]) -> None:
    for sentence in map(tidy, sentences) if sentences else [None]:
        if sentence:
            _set_sentence_apart(draft, verb, frame, sentence, pin=to is not None)
        elif frame:
            join(draft, Move(frame, verb, to=to))
            continue
        for source in _frames_of(draft, verb):
            join(draft, Move(source, verb, sentence, to=to))
        # In text that the lexicon was only applied to, the verb may have other frames, or none.
        draft.do(
            Move(ANY, verb, sentence, to=to, by_signature=None if to is None else find_usual_slots(draft, to))
        )


def _set_sentence_apart(draft: Draft, verb: str, frame: str | None, sentence: str, *, pin: bool) -> None:
    """Make senses of the verb's uses in a sentence. Of a use that it cannot find, only the verb is known."""

    def set_apart_found() -> bool:
        uses = [use for use in draft.find_uses(sentence) if draft.follow(use)[1].verb == verb]
        for use in uses:
            set_apart(draft, use, pin=pin)
        return bool(uses)

    # Format 1 looked no further than its examples, and its corrections must go on meaning the same.
    gone = (tidy(use.example.text) for use in draft.held.values() if use.gone)
    if (not draft.contents.upgraded or sentence in gone) and set_apart_found():
        return
    senses = draft.senses_of(verb)
    chosen = [sense for sense in senses if frame in (None, sense.frame)]
    stored = [(sense, example) for sense in senses if (example := find_example(sense, sentence))]
    for sense, example in stored:
        draft.detach(sense, example, pin=pin)
    if any(frame in (None, sense.frame) for sense, _ in stored):
        return

    def choose_source() -> str | None:
        frames = {sense.frame for sense in chosen} - {None}
        return max(chosen, key=lambda s: (s.frame is not None, s.uses)).id if len(frames) < 2 else None

    example, by_id = (
        make_bare_example(verb, sentence, draft.contents.provenance.language),
        {s.id: s for s in chosen},
    )
    if source := draft.decide(f"source {sentence}", choose_source, by_id.__contains__):
        draft.detach(by_id[source], example, pin=pin)
    elif not set_apart_found():
        frames = ", ".join(sorted({sense.frame for sense in chosen if sense.frame}))
        raise InputError(f"say with 'frame' which frame this use of {verb!r} is in: {frames}")
