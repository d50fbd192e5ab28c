"""Which of FrameNet's frames a sense may have. Of the known frames' model, only tables are read."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from scipy.special import softmax

from frameind.errors import InputError
from frameind.features.rows import normalise
from frameind.induction.known.chances import SCALE, find_offset
from frameind.induction.known.choosing import UNLISTED, score_frames
from frameind.induction.known.inventory import Unit, plain
from frameind.induction.known.model import KnownModel
from frameind.induction.known.words import Word, is_listed, list_units
from frameind.lexicon.contents import Contents
from frameind.lexicon.provenance import find_known_model
from frameind.lexicon.senses import Sense

TARGETS = 5
"""The most frames that a question offers."""
_SENSES_AT_ONCE = 1024


def find_berkeley_model(contents: Contents) -> KnownModel | None:
    """None if the lexicon did not start from known frames, or if a user's own model has moved."""
    if contents.provenance.known is None or contents.prototypes.kind != "known":
        return None
    try:
        model = find_known_model(contents.provenance.encoder)
    except InputError:
        return None
    return model if model.prototypes.shape[1:] == contents.prototypes.centre.shape else None


def weigh_berkeley_frames(
    senses: Sequence[Sense], contents: Contents, model: KnownModel
) -> Iterator[tuple[float, dict[str, float]]]:
    """For each sense in a Berkeley frame, that frame's probability, and those of the likeliest others.

    They are what induction would make of one use that had the sense's vector.
    """
    inventory, listed = model.inventory, is_listed(contents.provenance.language)
    names = list(inventory.frames)
    offset = find_offset(contents.prototypes.vectors, contents.provenance.language)
    idioms: dict[tuple[str, str, str | None], list[Unit]] = defaultdict(list)
    for unit in inventory.units:
        idioms[plain(unit.lemma).partition(" ")[0], unit.pos, unit.frame].append(unit)

    def list_own_units(sense: Sense) -> list[Unit]:
        """A verb may owe its frame to an idiom, as "take" does in "take place"."""
        units = list_units(Word(sense.verb, sense.pos), inventory)
        return units if any(u.frame == sense.frame for u in units) else units + idioms[sense.key][:1]

    for start in range(0, len(senses), _SENSES_AT_ONCE):
        part = senses[start : start + _SENSES_AT_ONCE]
        vectors, rows = contents.prototypes.of_senses(part), np.arange(len(part))
        frames, scores = score_frames(
            vectors, rows, [list_own_units(s) if listed else [] for s in part], model
        )
        shares = softmax(scores, axis=1)
        chances = shares[:, -1:] * softmax(SCALE * normalise(vectors - offset) @ model.prototypes.T, axis=1)
        owners, columns = np.nonzero(frames != UNLISTED)
        chances[owners, frames[owners, columns]] += shares[owners, columns]
        for sense, row in zip(part, chances, strict=True):
            own = inventory.numbers[sense.frame or ""]
            kept, row[own] = float(row[own]), -1
            best = (
                np.argsort(-row)[:TARGETS]
                if len(row) <= TARGETS
                else np.argpartition(-row, TARGETS)[:TARGETS]
            )
            yield kept, {names[other]: float(row[other]) for other in best if other != own}
