"""Generic roles from frame elements and what they inherit from. See docs/methods.md."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from frameind.corpus import Corpus
from frameind.induction.known.inventory import Inventory

# An entry is an element's name in any frame, or Frame.Element. The nearest ancestor that is listed counts.
_OF_SUBJECTS = {
    "agent": "Agent Speaker Communicator Cognizer",
    "experiencer": "Experiencer Cogitation.Cognizer Trust.Cognizer",
    "stimulus": "Stimulus Give_impression.Phenomenon",
    "pivot": "Needing.Cognizer Have_as_requirement.Dependent Possession.Owner Have_associated.Topical_entity",
    "theme": "Self_mover Performance Performers_and_roles.Performer Motion.Theme Arriving.Theme",
    "patient": "Victim Death.Protagonist Undergo_change.Entity",
}
_OF_OBJECTS = {
    "experiencer": "Experiencer",
    "stimulus": "Stimulus Experiencer_focus.Content Perception_active.Phenomenon Emotional_state "
    "Judgment.Evaluee",
    "topic": "Message Text Attempt_suasion.Content",
    "patient": "Victim Undergoer Ingestibles Damaging.Patient Destroying.Patient Cause_change.Entity",
    "attribute": "Role State Category",
    "action": "Act",
    "recipient": "Telling.Addressee Request.Addressee Questioning.Addressee",
    "theme": "Theme Goods",
}
_OF_OBLIQUES = {
    **_OF_OBJECTS,
    "topic": "Message Text Topic",
    "recipient": "Recipient Addressee",
    "result": "Result Final_quality Final_category",
    "asset": "Money Asset",
    "beneficiary": "Beneficiary Benefited_party",
    "goal": "Goal Sending.Recipient",
    "source": "Source",
    "path": "Path",
    "instrument": "Instrument",
    "time": "Time Duration",
    "place": "Place",
    "manner": "Manner",
    "purpose": "Purpose",
}
_SUBJECTS, _OBJECTS, _OBLIQUES = (
    {entry: role for role, entries in table.items() for entry in entries.split()}
    for table in (_OF_SUBJECTS, _OF_OBJECTS, _OF_OBLIQUES)
)


def refine_roles(
    corpus: Corpus, roles: Sequence[str], frames: Sequence[str], elements: Sequence[str], inventory: Inventory
) -> list[str]:
    """``roles`` come from syntax, and stay where the element says no more. ``frames`` are the uses'."""
    return [
        _refine(role, filler.argument.realisation.relation, frames[filler.owner], element, inventory)
        for role, element, filler in zip(roles, elements, corpus.fillers, strict=True)
    ]


@lru_cache(maxsize=1 << 16)
def _refine(role: str, relation: str, frame: str, element: str, inventory: Inventory) -> str:
    table = (
        _SUBJECTS if relation == "nsubj" or role == "agent" else _OBJECTS if role == "theme" else _OBLIQUES
    )
    lineage = [(frame, element), *inventory.ancestors(frame, element)]
    entries = (entry for owner, name in lineage for entry in (f"{owner}.{name}", name))
    return next((table[entry] for entry in entries if entry in table), role)
