"""What corrections mean for new text: what is most like a moved sense or use goes along with it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import NamedTuple, TypeVar

import numpy as np

from frameind.corpus import Corpus
from frameind.corpus.ids import find_use_ids
from frameind.encoders import Extractor
from frameind.lexicon.contents import Contents, Held
from frameind.lexicon.draft import Draft, Lead
from frameind.lexicon.ids import make_id
from frameind.lexicon.joining import FOLLOWERS
from frameind.lexicon.moves import Move, find_fate
from frameind.lexicon.senses import Sense, SenseKey, make_example

_Frame = TypeVar("_Frame", bound=Hashable)


class _Candidates(NamedTuple):
    """The uses of one word in one frame, and the senses that might draw them."""

    key: SenseKey
    is_new: bool
    """The lexicon lacks the word."""
    uses: Sequence[int]
    senses: Sequence[Sense]
    cosines: np.ndarray


def widen_moves(draft: Draft, guessed: Corpus, extractor: Extractor) -> list[Move]:
    """The corrections' moves, each followed by one for the uses of ``guessed`` that it takes along.

    Each use is judged by itself. That of a new verb is dropped if it is most like a dropped sense.
    """
    ids, lost = find_use_ids(guessed), set()
    followers: dict[int, set[str]] = defaultdict(set)
    for key, is_new, uses, senses, cosines in _list_candidates(draft, guessed, extractor):
        for use, best in zip(uses, cosines.argmax(axis=1).tolist(), strict=True):
            if is_new and senses[best].frame is None and not _is_known(draft, key.frame):
                lost.add(ids[use])
            for lead in (
                draft.leads.get(senses[best].id, ()) if is_new else _list_singles(draft, senses[best])
            ):
                followers[lead.move].add(ids[use])
    pairs = {(predicate.lemma, predicate.frame) for _, _, predicate in guessed.uses}
    moves = [Move(frame, verb, to=None) for verb, frame in find_strays(draft, pairs)]
    for number, move in enumerate(draft.moves):
        moves.append(move)
        if number in followers:
            moves.append(replace(move, verb=None, sentence=None, uses=frozenset(followers[number])))
    return [*moves, Move(uses=frozenset(lost), to=None)]


def add_followers(contents: Contents, draft: Draft, guessed: Corpus, extractor: Extractor) -> Contents:
    """Write into the decisions of ``draft``'s corrections what each of them takes along in growing.

    A new verb follows a moved sense as a whole, and a use follows a moved use by itself.
    """
    decisions = {step: deepcopy(dict(answers)) for step, answers in contents.decisions.items()}
    held, ids = {use.example.id: use for use in contents.held}, find_use_ids(guessed) if draft.leads else []

    def note(name: str, leads: Iterable[Lead]) -> None:
        for lead in leads:
            decisions[lead.step].setdefault(FOLLOWERS, {}).setdefault(lead.key, []).append(name)

    for key, is_new, uses, senses, cosines in _list_candidates(draft, guessed, extractor) if ids else ():
        if is_new:
            leads = draft.leads.get(senses[cosines.sum(axis=0).argmax()].id, ())
            note(make_id("s", *key), (lead for lead in leads if not lead.is_single))
        for use, best in zip(uses, cosines.argmax(axis=1).tolist(), strict=True):
            if ids[use] not in draft.singled and (singles := _list_singles(draft, senses[best])):
                held[ids[use]] = Held(make_example(guessed.uses[use], ids[use]), key.frame, key.pos)
                note(ids[use], singles)
    return replace(contents, decisions=decisions, held=tuple(held.values()))


def find_strays(draft: Draft, pairs: Iterable[tuple[str, _Frame]]) -> dict[tuple[str, _Frame], str | None]:
    """Those pairs of a verb and a frame in which a dropped verb has another frame than those that it had.

    Each comes with the verb's commonest old frame.
    """
    if not any(move.to is None for move in draft.moves):
        return {}
    origins: dict[str, list[str | None]] = defaultdict(list)
    for sense in sorted(draft.contents.senses, key=lambda sense: -sense.uses):
        origins[sense.verb].append(sense.frame)
    return {
        (verb, frame): origins[verb][0]
        for verb, frame in pairs
        if frame is not None and verb in origins and frame not in origins[verb]
        if all(find_fate(draft.moves, origin, verb).frame is None for origin in origins[verb])
    }


def _list_singles(draft: Draft, sense: Sense) -> list[Lead]:
    return [lead for lead in draft.leads.get(sense.id, ()) if lead.is_single]


def _is_known(draft: Draft, frame: str | None) -> bool:
    entry = draft.contents.frames.get(frame or "")
    return entry is not None and entry.note.known


def _list_candidates(draft: Draft, guessed: Corpus, extractor: Extractor) -> Iterator[_Candidates]:
    """Only those of which a sense has been moved or dropped."""
    of_origin: dict[str | None, list[Sense]] = defaultdict(list)
    for sense in draft.senses:
        if not sense.aside and (sense.pinned or sense.row is not None):
            of_origin[draft.origins[sense.id]].append(sense)
    touched = {
        origin
        for origin, senses in of_origin.items()
        if origin and any(sense.id in draft.leads or sense.frame is None for sense in senses)
    }
    members: dict[SenseKey, list[int]] = defaultdict(list)
    for index, (_, _, predicate) in enumerate(guessed.uses if touched else ()):
        if predicate.frame in touched:
            members[SenseKey(predicate.lemma, predicate.pos, predicate.frame)].append(index)
    old_verbs, verbs = {sense.verb for sense in draft.contents.senses}, set(draft.sense_verbs)

    def list_rivals(key: SenseKey) -> list[Sense]:
        senses = of_origin[key.frame]
        if key.verb in old_verbs:
            verb = find_fate(draft.moves, key.frame, key.verb).verb
            own = [sense for sense in senses if sense.verb == verb]
            return own if any(_list_singles(draft, sense) for sense in own) else []
        is_added = key.verb in verbs and all(sense.verb != key.verb for sense in senses)
        # A known frame is more than the verbs that it happened to have.
        is_left = _is_known(draft, key.frame) and all(sense.id in draft.leads for sense in senses)
        return [] if is_added or is_left else senses

    rivals = {key: found for key in members if (found := list_rivals(key))}
    prototypes, indexes = draft.contents.prototypes, [index for key in rivals for index in members[key]]
    placed = np.zeros((len(indexes), len(prototypes.centre)), np.float32)
    for positions, rows in prototypes.place_uses(guessed.select(indexes), extractor):
        placed[positions] = rows
    ends = np.cumsum([len(members[key]) for key in rivals], dtype=np.intp)
    for (key, senses), rows in zip(rivals.items(), np.split(placed, ends), strict=False):
        cosines = rows @ prototypes.of_senses(senses, extractor).T
        yield _Candidates(key, key.verb not in old_verbs, members[key], senses, cosines)
