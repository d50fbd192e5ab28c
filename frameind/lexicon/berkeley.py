"""What FrameNet says of a frame that a correction names before any text had it."""

from __future__ import annotations

from frameind.errors import InputError
from frameind.induction.known.inventory import plain
from frameind.induction.known.model import find_model
from frameind.induction.notes import FrameNote
from frameind.lexicon.provenance import Provenance


def find_berkeley_note(name: str, provenance: Provenance) -> FrameNote | None:
    """None if FrameNet has no such frame, or if the lexicon did not start from known frames."""
    if provenance.known is None:
        return None
    try:
        inventory = find_model(provenance.encoder.get("model") or "").inventory
    except InputError:  # Corrections must work even where a user's own model has moved.
        return None
    if name not in inventory.frames:
        return None
    units = sorted((u for u in inventory.units if u.frame == name), key=lambda u: -u.running - u.exemplars)
    return FrameNote(
        known=True,
        framenet={name: 1.0},
        words=tuple(dict.fromkeys(plain(unit.lemma) for unit in units if unit.pos == "VERB")),
        core_types=inventory.frames[name],
        relations=tuple((r.kind, r.parent) for r in inventory.relations if r.child == name),
    )
