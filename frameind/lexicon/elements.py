"""Slots and roles in a lexicon that started from known frames."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence

import numpy as np

from frameind.corpus import Corpus, Realisation
from frameind.encoders import Request
from frameind.encoders.extractor import Blocks
from frameind.features.rows import Vectors
from frameind.features.syntax import name_signature
from frameind.induction.known.elements import load_head
from frameind.induction.known.general import GENERAL_SLOTS
from frameind.induction.known.model import KnownModel
from frameind.induction.known.new_slots import OBJECT, SUBJECT, Kind, name_new_slots, reduce_realisation
from frameind.induction.known.roles import refine_roles
from frameind.induction.known.slots import pair_elements
from frameind.induction.known.vectors import request_arguments
from frameind.induction.roles.default import name_role
from frameind.induction.roles.positions import complete_realisations, find_positions
from frameind.lexicon.arguments import ArgumentModel, Guess
from frameind.lexicon.rules import cut_uses
from frameind.lexicon.senses import Sense


class ElementRules:
    """The network's elements and the roles that follow from them, unless the lexicon's counts differ."""

    def __init__(self, senses: Sequence[Sense], links: Mapping[str, str], model: KnownModel) -> None:
        """``links`` has the Berkeley frame that is nearest to each of the lexicon's."""
        self._model, self._links = model, links
        self._of_frame: dict[str | None, set[str]] = defaultdict(set)
        self._of_verb: dict[tuple[str | None, str], set[str]] = defaultdict(set)
        roles: dict[Hashable, Counter[str]] = defaultdict(Counter)
        for sense in senses:
            slots = {valence.slot for valence in sense.valences if valence.slot}
            self._of_frame[sense.frame] |= slots
            self._of_verb[sense.frame, sense.verb] |= slots
            for slot, role, realisation, uses, _ in sense.valences:
                if role is not None:
                    roles[sense.frame, sense.verb, slot, realisation.signature][role] += uses
        # A lexicon that has arguments and no slots was made with slots=none. One without any cannot tell.
        is_bare = not any(sense.valences for sense in senses)
        self._has_slots = is_bare or any(self._of_frame.values())
        has_default_roles = is_bare or any({"agent", "theme"} & seen.keys() for seen in roles.values())
        self._roles = {key: _find_usual(seen) for key, seen in roles.items()}
        # A frame whose slots are named after positions, or by the user, keeps to those.
        unlisted = links.keys() - model.inventory.frames.keys()
        self._general = {frame for frame in unlisted if self._of_frame[frame] <= GENERAL_SLOTS.keys()}
        self._usual = _share_slots(sense for sense in senses if sense.frame in self._general)
        self._slot_model = ArgumentModel(senses, "slot")
        self._role_model = None if has_default_roles else ArgumentModel(senses, "role")

    def requests(self, corpus: Corpus) -> Sequence[Request]:
        is_needed = corpus.fillers and (self._has_slots or not self._role_model)
        return request_arguments(corpus) if is_needed else ()

    def guess(
        self,
        corpus: Corpus,
        arguments: Sequence[Blocks],
        vectors: Vectors,
        frames: Sequence[str | None],
        sources: Sequence[str | None],
    ) -> tuple[list[Guess], list[Guess]]:
        """Each filler's slot, and each one's role.

        ``arguments`` has the rows of ``requests``. ``vectors`` and ``frames`` have each use's.
        ``sources`` has its frame before a coarser level merged that into another.
        """
        if not corpus.fillers:
            return [], []
        slots = self._slot_model.guess_all(corpus, frames)
        if self._role_model and not self._has_slots:
            return slots, self._role_model.guess_all(corpus, frames)
        nearest = self._find_nearest(vectors, sources)
        head = load_head(self._model)
        hidden = head.encode(corpus, vectors, arguments)
        names, confidences = head.name(corpus, hidden, nearest)
        positions = find_positions(corpus, complete_realisations(corpus, learns_markers=False))
        senses = [(frames[owner], use.predicate.lemma) for owner, use, _ in corpus.fillers]
        if self._has_slots:
            paired, owners = pair_elements(self._model.inventory), (f.owner for f in corpus.fillers)
            own = (paired.get((sources[n], frames[n], e), e) for n, e in zip(owners, names, strict=True))
            elements = zip(own, confidences.tolist(), strict=True)
            slots = list(map(self._choose_slot, senses, elements, slots, positions))
            new = [frame if frame in self._general else None for frame in frames]
            for row, guess in name_new_slots(corpus, new, vectors, hidden, head, self._usual).items():
                slots[row] = guess
        if self._role_model:
            return slots, self._role_model.guess_all(corpus, frames)
        roles = refine_roles(corpus, list(map(name_role, positions)), nearest, names, self._model.inventory)
        keys = (
            (*sense, slot, filler.argument.realisation.signature)
            for sense, (slot, _), filler in zip(senses, slots, corpus.fillers, strict=True)
        )
        return slots, list(map(self._roles.get, keys, zip(roles, confidences.tolist(), strict=True)))

    def _find_nearest(self, vectors: Vectors, frames: Sequence[str | None]) -> list[str]:
        """For each use, the Berkeley frame whose elements the network chooses from."""
        berkeley = self._model.inventory.frames
        nearest = [f if f and f in berkeley else self._links.get(f or "", "") for f in frames]
        names = list(berkeley)
        for uses in cut_uses([use for use, name in enumerate(nearest) if name not in berkeley]):
            for use, row in zip(uses, (vectors[uses] @ self._model.prototypes.T).argmax(axis=1), strict=True):
                nearest[use] = names[row]
        return nearest

    def _choose_slot(
        self, sense: tuple[str | None, str], element: Guess, counted: Guess, position: Realisation
    ) -> Guess:
        """In FrameNet's frames the element, unless the lexicon has a name of its own in its place.

        A verb from a frame that a coarser level merged in has that frame's elements, and keeps them.
        """
        if (elements := self._model.inventory.frames.get(sense[0] or "")) is None:
            return counted if counted[0] else (name_signature(position), 0.0)
        if counted[0] == element[0]:
            return element
        seen = self._of_verb.get(sense, ())
        is_renamed = counted[0] and counted[0] not in elements and element[0] not in self._of_frame[sense[0]]
        is_merged = element[0] not in seen and counted[0] in seen and any(s not in elements for s in seen)
        return counted if is_renamed or is_merged else element


def _share_slots(senses: Iterable[Sense]) -> dict[Kind, Vectors]:
    """The share of each general slot in each kind of argument.

    Valences do not say whether a subject had an object. One in the objects' slot is taken to have had none.
    """
    counts: dict[Kind, Counter[str | None]] = defaultdict(Counter)
    for sense in senses:
        for valence in (valence for valence in sense.valences if valence.slot):
            counts[Kind(sense.frame, reduce_realisation(valence.realisation))][valence.slot] += valence.uses
    for kind, subjects in [pair for pair in counts.items() if pair[0].position == SUBJECT]:
        for undergoer, _ in counts[Kind(kind.frame, OBJECT)].most_common(1):
            undergoers = Counter({undergoer: subjects[undergoer]})
            counts[kind], counts[kind._replace(is_transitive=True)] = +undergoers, subjects - undergoers
    return {
        kind: np.array([found[slot] / found.total() for slot in GENERAL_SLOTS], np.float32)
        for kind, found in counts.items()
        if found
    }


def _find_usual(roles: Counter[str]) -> Guess:
    """The role that a verb's slot has in the lexicon when so expressed."""
    usual = max(roles, key=roles.__getitem__)
    return usual, roles[usual] / (roles.total() + len(roles))
