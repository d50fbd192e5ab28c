"""What goes along when a user has moved a sense or a use: the new verbs and uses that are most like it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace

import numpy as np

from frameind.corpus import Corpus
from frameind.corpus.ids import find_use_ids
from frameind.encoders import Extractor
from frameind.lexicon.contents import Contents, Held
from frameind.lexicon.draft import Draft, Lead
from frameind.lexicon.ids import make_id
from frameind.lexicon.joining import FOLLOWERS
from frameind.lexicon.moves import find_fate
from frameind.lexicon.senses import SenseKey, make_example


def add_followers(contents: Contents, draft: Draft, proposed: Corpus, extractor: Extractor) -> Contents:
    """Write into the decisions of ``draft``'s corrections what each of them takes along from ``proposed``."""
    decisions = {step: deepcopy(dict(answers)) for step, answers in contents.decisions.items()}
    held, ids = list(contents.held), find_use_ids(proposed) if draft.leads else []
    for follower, leads in _find_followers(draft, proposed, extractor):
        if isinstance(follower, SenseKey):
            name = make_id("s", *follower)
        else:
            name, use = ids[follower], proposed.uses[follower]
            held.append(Held(make_example(use, name), use.predicate.frame, use.predicate.pos))
        for lead in leads:
            decisions[lead.step].setdefault(FOLLOWERS, {}).setdefault(lead.key, []).append(name)
    return replace(contents, decisions=decisions, held=tuple({u.example.id: u for u in held}.values()))


def _find_followers(
    draft: Draft, proposed: Corpus, extractor: Extractor
) -> Iterator[tuple[SenseKey | int, list[Lead]]]:
    """A new verb follows as a whole sense, and a use of an old verb as itself, by its index."""
    if not draft.leads:
        return
    senses = [sense for sense in draft.senses if not sense.aside and (sense.pinned or sense.row is not None)]
    of_verb: dict[str, list[int]] = defaultdict(list)
    of_origin: dict[str | None, list[int]] = defaultdict(list)
    for number, sense in enumerate(senses):
        of_verb[sense.verb].append(number)
        of_origin[draft.origins[sense.id]].append(number)
    leads = [draft.leads.get(sense.id, ()) for sense in senses]
    old_verbs = {sense.verb for sense in draft.contents.senses}

    def list_rivals(key: SenseKey) -> list[int]:
        """The senses that might draw uses with this proposal. Empty if none of them would move any."""
        if key.frame is None:
            return []
        own = of_verb[find_fate(draft.moves, key.frame, key.verb).verb]
        if key.verb in old_verbs:
            is_moved = any(lead.is_single for number in own for lead in leads[number])
            return own if is_moved and not set(own).isdisjoint(of_origin[key.frame]) else []
        rivals = own or of_origin[key.frame]
        moved = [bool(leads[number]) for number in rivals]
        # A known frame is more than the verbs that it happened to have.
        is_known = key.frame in draft.contents.frames and draft.contents.frames[key.frame].note.known
        return rivals if any(moved) and not (is_known and all(moved) and not own) else []

    members: dict[SenseKey, list[int]] = defaultdict(list)
    for index, (_, _, predicate) in enumerate(proposed.uses):
        members[SenseKey(predicate.lemma, predicate.pos, predicate.frame)].append(index)
    rivals = {key: found for key in members if (found := list_rivals(key))}
    if not rivals:
        return
    prototypes, indexes = draft.contents.prototypes, [index for key in rivals for index in members[key]]
    vectors = prototypes.of_senses(senses, extractor)
    placed = np.zeros((len(indexes), vectors.shape[1]), np.float32)
    for positions, rows in prototypes.place_uses(proposed.select(indexes), extractor):
        placed[positions] = rows
    ends = np.cumsum([len(members[key]) for key in rivals])
    for (key, numbers), rows in zip(rivals.items(), np.split(placed, ends[:-1]), strict=True):
        similarities = rows @ vectors[numbers].T
        if key.verb not in old_verbs:
            yield key, list(leads[numbers[similarities.sum(axis=0).argmax()]])
            continue
        for index, best in zip(members[key], similarities.argmax(axis=1).tolist(), strict=True):
            if single := [lead for lead in leads[numbers[best]] if lead.is_single]:
                yield index, single
