"""What FrameNet says of a frame that a correction names before any text had it."""

from __future__ import annotations

from frameind.errors import InputError
from frameind.induction.known.inventory import Inventory
from frameind.induction.notes import FrameNote
from frameind.lexicon.provenance import Provenance, find_known_model


def find_berkeley_note(name: str, provenance: Provenance) -> FrameNote | None:
    """None if FrameNet has no such frame, or if the lexicon did not start from known frames."""
    from frameind.induction.known.describing import describe_berkeley_frame  # It imports Numba.

    inventory = find_inventory(provenance)
    return describe_berkeley_frame(name, inventory) if inventory and name in inventory.frames else None


def list_berkeley_frames(provenance: Provenance) -> list[str]:
    return sorted(inventory.frames) if (inventory := find_inventory(provenance)) else []


def find_inventory(provenance: Provenance) -> Inventory | None:
    if provenance.known is None:
        return None
    try:
        return find_known_model(provenance.encoder).inventory
    except InputError:  # Corrections must work even where a user's own model has moved.
        return None
