"""The general names that the slots of new frames take, and the frame elements that each stands for."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from frameind.induction.known.inventory import Inventory


class GeneralSlot(NamedTuple):
    is_core: bool | None
    """None if that depends on the frame."""
    gloss: str
    elements: str = ""
    """The names of the elements that it stands for, besides its own."""


GENERAL_SLOTS = {
    "Agent": GeneralSlot(
        True,
        "Who or what brings it about",
        "Cause Force Speaker Communicator Cognizer Self_mover Perpetrator Authority Authorities Creator "
        "Employer Judge Actor Perceiver_agentive Assailant Buyer Seller Donor Driver Leader Author Killer "
        "Supplier Sender Helper Healer Teacher Inspector Party_1 Parties Partner_1 Partners Participant_1 "
        "Participants Interlocutor_1 Interlocutors Side_1 Sides Controlling_entity Hindrance Medium",
    ),
    "Experiencer": GeneralSlot(True, "Who feels or notices it", "Perceiver Perceiver_passive"),
    "Theme": GeneralSlot(
        True,
        "Who or what it happens to, or is about",
        "Entity Patient Item Items Protagonist Victim Phenomenon Goods Evaluee Stimulus Figure "
        "Text Employee Food Created_entity Product Fluid Mass_theme Suspect Defendant Sought_entity Object "
        "Possession Impactor Part_1 Parts Resource Clothing Ingestibles Whole_patient Artifact Individuals "
        "Body_part Sound_source Salient_entity Focal_entity Focal_participant Affected Governed Substance",
    ),
    "Content": GeneralSlot(
        True,
        "The act, event or message in question",
        "Message Event Action Act Activity State_of_affairs Process Situation Proposition Information Fact "
        "Opinion Behavior Task Eventuality Effect Desired_state_of_affairs Dependent_situation Endeavor",
    ),
    "Topic": GeneralSlot(None, "What it is about", "Issue"),
    "Recipient": GeneralSlot(None, "Who gets something, or is addressed", "Addressee Audience"),
    "Beneficiary": GeneralSlot(None, "For whom it is done", "Benefited_party"),
    "Partner": GeneralSlot(
        None,
        "The other party or thing that takes part",
        "Co-participant Cotheme Party_2 Partner_2 Participant_2 Interlocutor_2 Side_2 Part_2 Item_2",
    ),
    "Attribute": GeneralSlot(
        None,
        "What something is like, or counts as",
        "Role State Category Depictive Descriptor Characterization Feature Function Position Type Name",
    ),
    "Result": GeneralSlot(
        None,
        "What comes of it",
        "Outcome Final_category Final_state Final_quality Final_value Final_situation Pieces",
    ),
    "Source": GeneralSlot(
        None, "Where something comes from", "Initial_state Initial_value Initial_category Origin Material"
    ),
    "Goal": GeneralSlot(None, "Where something ends up", "Impactee Intended_goal"),
    "Path": GeneralSlot(None, "The way along which something moves", "Direction Area Road"),
    "Instrument": GeneralSlot(
        None, "What it is done with", "Connector Device Vehicle Mode_of_transportation"
    ),
    "Amount": GeneralSlot(
        None, "How much, or how far", "Degree Distance Difference Value Money Asset Rate Extent"
    ),
    "Means": GeneralSlot(False, "The action by which it is done", "Method"),
    "Manner": GeneralSlot(False, "How it happens", "Speed"),
    "Purpose": GeneralSlot(False, "What it is done for", "Imposed_purpose"),
    "Reason": GeneralSlot(False, "Why it happens", "Explanation Internal_cause External_cause"),
    "Circumstances": GeneralSlot(
        False, "The conditions under which it happens", "Containing_event Concessive Condition Occasion"
    ),
    "Time": GeneralSlot(False, "When it happens"),
    "Duration": GeneralSlot(False, "How long it lasts", "Period_of_iterations Duration_of_final_state"),
    "Frequency": GeneralSlot(False, "How often it happens", "Iterations Particular_iteration"),
    "Place": GeneralSlot(False, "Where it happens", "Location Ground Locus Location_of_event Subregion"),
}
_OF_ELEMENTS = {
    element: name for name, slot in GENERAL_SLOTS.items() for element in (name, *slot.elements.split())
}


def generalise_element(frame: str, element: str, inventory: Inventory) -> str:
    """Its own general name, or that of the nearest element above it. Empty if none has one."""
    lineage = (name for _, name in inventory.trace([(frame, element)]))
    return next((_OF_ELEMENTS[name] for name in lineage if name in _OF_ELEMENTS), "")
