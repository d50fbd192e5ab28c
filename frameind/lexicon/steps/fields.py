"""The steps that declare the fields of the table of documents. They change no label."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from frameind.errors import InputError
from frameind.lexicon.corrections import Correction
from frameind.lexicon.draft import Draft

EVIDENCE = "_evidence"
"""It follows a field's name in that of the column with its sentences."""
Fields = Mapping[str, Mapping[str, Any]]
"""For each field's name, its filters and what it takes from the events that pass them."""


def field(_: Draft, step: Correction) -> None:
    require_free_name(step.one("field"), ())


def drop_field(_: Draft, step: Correction) -> None:
    """A field that is already gone is no mistake, so the step that declared it can be taken back."""


def require_free_name(name: str, others: Collection[str]) -> None:
    """Spreadsheets and databases compare the names of columns without regard to case."""
    taken = {"doc", *(other.casefold() + end for other in others for end in ("", EVIDENCE))}
    if name.casefold() in taken or name.casefold().endswith(EVIDENCE):
        raise InputError(f"A field cannot be named {name!r:.60}, since another column has that name.")


def replace_fields(old: Fields, new: Fields) -> list[Correction]:
    """The steps after which a lexicon with the ``old`` fields has just the ``new`` ones, in their order."""
    steps = {name: Correction.of({"field": name, "takes": takes}) for name, takes in new.items()}
    kept = _find_prefix(steps, old)
    dropped = [name for name in old if name not in kept]
    changed = [step for name, step in steps.items() if name not in kept or step.takes != old[name]]
    return [Correction.of({"drop_field": dropped}), *changed] if dropped else changed


def _find_prefix(names: Iterable[str], old: Fields) -> list[str]:
    """The first of the names, as far as ``old`` has them in the same order."""
    left, found = iter(old), []
    for name in names:
        if name not in left:
            break
        found.append(name)
    return found
