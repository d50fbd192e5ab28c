"""Corrections laid over the index's labels. It does to arrays what ``move_uses`` does to a corpus."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from frameind.lexicon.moves import ANY, Move
from frameind.lexicon.realisations import name_position
from frameind.workbench.index import Index
from frameind.workbench.names import Codes, Names, spread_ranges


class _Done(NamedTuple):
    """A move, and the labels that it replaced."""

    move: Move
    replaced: Sequence[tuple[str, Codes, Codes]]


@dataclass(frozen=True)
class Overlay:
    """It never changes. The next one costs only the moves in which the two differ."""

    index: Index
    labels: dict[str, Codes]
    """The ``frame`` and ``verb`` of each use, and the ``slot`` of each argument."""
    names: dict[str, Names]
    done: Sequence[_Done] = ()

    @classmethod
    def of(cls, index: Index) -> Overlay:
        labels = {"frame": index.uses["frame"], "verb": index.uses["verb"], "slot": index.arguments["slot"]}
        return cls(index, labels, {kind: index.names[kind] for kind in labels})

    def after(self, moves: Sequence[Move]) -> Overlay:
        """The labels after these moves, in place of those that it has had."""
        pairs = enumerate(zip(self.done, moves, strict=False))
        shared = next((n for n, (done, move) in pairs if done.move != move), min(len(self.done), len(moves)))
        if shared == len(self.done) == len(moves):
            return self
        labels = {kind: codes.copy() for kind, codes in self.labels.items()}
        for done in reversed(self.done[shared:]):
            for kind, positions, codes in done.replaced:
                labels[kind][positions] = codes
        overlay = replace(self, labels=labels, names=dict(self.names))
        return replace(overlay, done=[*self.done[:shared], *map(overlay._do, moves[shared:])])

    def _do(self, move: Move) -> _Done:
        uses = self._choose_uses(move)
        changes: list[tuple[str, Codes, Codes | int]] = []
        if move.slots or move.by_signature is not None:
            changes.append(("slot", *self._move_slots(move, uses)))
        if move.to is not ANY:
            changes.append(("frame", uses, self._enter("frame", [move.to])[0]))
        if move.lemma:
            changes.append(("verb", uses, self._enter("verb", [move.lemma])[0]))
        replaced = []
        for kind, positions, codes in changes:
            changed = positions[self.labels[kind][positions] != codes].astype(np.int32)
            replaced.append((kind, changed, self.labels[kind][changed]))
            self.labels[kind][positions] = codes
        return _Done(move, replaced)

    def _choose_uses(self, move: Move) -> Codes:
        tests = [("verb", move.verb)] * (move.verb is not None) + [("frame", move.frame)] * (
            move.frame is not ANY
        )
        uses: Codes
        if move.uses is not None:
            uses = np.array(self.index.number_uses(move.uses), np.intp)
            if move.sentence is not None:
                uses = np.intersect1d(uses, self.index.find_sentence(move.sentence))
        elif move.sentence is not None:
            uses = self.index.find_sentence(move.sentence)
        elif tests:
            kind, name = tests.pop(0)
            uses = np.flatnonzero(self.labels[kind] == self.names[kind].code(name))
        else:
            uses = np.arange(len(self.labels["frame"]))
        for kind, name in tests:
            uses = uses[self.labels[kind][uses] == self.names[kind].code(name)]
        if move.by_signature is not None:
            uses = uses[self.labels["frame"][uses] != self.names["frame"].code(move.to)]
        return uses[~self.index.uses["own"][uses]]

    def _move_slots(self, move: Move, uses: Codes) -> tuple[Codes, Codes]:
        index = self.index
        arguments, syntaxes = spread_ranges(index.first_arguments, uses), index.names["syntax"]
        if (usual := move.by_signature) is not None:
            present, kinds = np.unique(index.arguments["syntax"][arguments], return_inverse=True)
            slots = [usual.get(syntaxes[n].signature) or name_position(syntaxes[n]) for n in present]
            return arguments, self._enter("slot", slots)[kinds]
        if (only := move.only) and only.spans:
            spans = [spans for use in index.read_uses(uses.tolist()) for spans in use.arguments]
            arguments = arguments[np.array([found == only.spans for found in spans], bool)]
        elif only:
            by_syntax = np.array([only.takes(syntax, "") for syntax in syntaxes])
            by_filler = index.names["filler"].choose(only.fillers)
            kinds, fillers = index.arguments["syntax"][arguments], index.arguments["filler"][arguments]
            arguments = arguments[by_syntax[kinds] | by_filler[fillers]]
        old, new = self._enter("slot", list(move.slots)), self._enter("slot", list(move.slots.values()))
        renamed = np.arange(len(self.names["slot"]), dtype=np.int32)
        renamed[old] = new
        return arguments, renamed[self.labels["slot"][arguments]]

    def _enter(self, kind: str, names: Sequence[str | None]) -> Codes:
        self.names[kind] = self.names[kind].extended(names)
        return np.array([self.names[kind].code(name) for name in names], np.int32)
