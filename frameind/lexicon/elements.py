"""Slots and roles in a lexicon that started from known frames."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence

from frameind.corpus import Corpus, Realisation
from frameind.encoders import Extractor, Request
from frameind.features.rows import Vectors
from frameind.features.syntax import name_signature
from frameind.induction.known.elements import name_elements
from frameind.induction.known.model import KnownModel
from frameind.induction.known.roles import refine_roles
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
        self._roles: dict[Hashable, Counter[str]] = defaultdict(Counter)
        for sense in senses:
            slots = {valence.slot for valence in sense.valences if valence.slot}
            self._of_frame[sense.frame] |= slots
            self._of_verb[sense.frame, sense.verb] |= slots
            for slot, role, realisation, uses, _ in sense.valences:
                if role is not None:
                    self._roles[sense.frame, sense.verb, slot, realisation.signature][role] += uses
        # A lexicon that has arguments and no slots was made with slots=none. One without any cannot tell.
        is_bare = not any(sense.valences for sense in senses)
        has_slots = is_bare or any(self._of_frame.values())
        has_default_roles = is_bare or any(
            "agent" in seen or "theme" in seen for seen in self._roles.values()
        )
        self._slot_model = ArgumentModel(senses, "slot") if has_slots else None
        self._role_model = None if has_default_roles else ArgumentModel(senses, "role")
        self._needs_elements = has_slots or has_default_roles

    def requests(self, corpus: Corpus) -> Sequence[Request]:
        return request_arguments(corpus) if self._needs_elements and corpus.fillers else ()

    def guess(
        self, corpus: Corpus, extractor: Extractor, vectors: Vectors, frames: Sequence[str | None]
    ) -> tuple[list[Guess], list[Guess]]:
        slots: list[Guess] = [(None, 0.0)] * len(corpus.fillers)
        if self._needs_elements and corpus.fillers:
            nearest = self._find_nearest(vectors, frames)
            names, confidences = name_elements(corpus, vectors, nearest, self._model, extractor)
            elements = list(zip(names, confidences.tolist(), strict=True))
            positions = find_positions(corpus, complete_realisations(corpus, learns_markers=False))
            if self._slot_model:
                counted = self._slot_model.guess_all(corpus, frames)
                slots = [
                    self._choose_slot(frames[owner], use.predicate.lemma, *options)
                    for (owner, use, _), *options in zip(
                        corpus.fillers, elements, counted, positions, strict=True
                    )
                ]
        if self._role_model or not corpus.fillers:
            return slots, self._role_model.guess_all(corpus, frames) if self._role_model else []
        roles = refine_roles(corpus, list(map(name_role, positions)), nearest, names, self._model.inventory)
        keys = (
            (frames[owner], use.predicate.lemma, slot, argument.realisation.signature)
            for (owner, use, argument), (slot, _) in zip(corpus.fillers, slots, strict=True)
        )
        return slots, list(map(self._choose_role, keys, roles, confidences.tolist()))

    def _find_nearest(self, vectors: Vectors, frames: Sequence[str | None]) -> list[str]:
        """For each use, the Berkeley frame whose elements the network chooses from."""
        berkeley = self._model.inventory.frames
        nearest = [frame if frame in berkeley else self._links.get(frame or "", "") for frame in frames]
        names = list(berkeley)
        for uses in cut_uses([use for use, name in enumerate(nearest) if name not in berkeley]):
            for use, row in zip(uses, (vectors[uses] @ self._model.prototypes.T).argmax(axis=1), strict=True):
                nearest[use] = names[row]
        return nearest

    def _choose_slot(
        self, frame: str | None, verb: str, element: Guess, counted: Guess, position: Realisation
    ) -> Guess:
        """In FrameNet's frames the element, unless the lexicon has a name of its own in its place.

        A verb from a frame that a coarser level merged in has that frame's elements, and keeps them.
        """
        if (elements := self._model.inventory.frames.get(frame or "")) is None:
            return counted if counted[0] else (name_signature(position), 0.0)
        seen = self._of_verb.get((frame, verb), ())
        is_renamed = counted[0] and counted[0] not in elements and element[0] not in self._of_frame[frame]
        is_merged = element[0] not in seen and counted[0] in seen and any(s not in elements for s in seen)
        return counted if is_renamed or is_merged else element

    def _choose_role(self, key: Hashable, role: str, confidence: float) -> Guess:
        """The role that the verb's slot has in the lexicon when so expressed, or else the given one."""
        if not (seen := self._roles.get(key)):
            return role, confidence
        usual = max(seen, key=seen.__getitem__)
        return usual, seen[usual] / (seen.total() + len(seen))
