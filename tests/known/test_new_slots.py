"""The slots of new frames."""

from dataclasses import replace

import numpy as np
import polars as pl
import pytest

import frameind
from frameind.induction.known.describing import describe_frames
from frameind.induction.known.general import GENERAL_SLOTS, generalise_element
from frameind.induction.known.model import shipped_model
from frameind.induction.known.new_slots import induce_new_slots
from frameind.induction.known.vectors import read_unit_vectors, request_predicates
from frameind.lexicon.counting import count_corpus
from frameind.lexicon.elements import ElementRules
from frameind.lexicon.realisations import name_position

ALTERNATING = (
    "The workers melted the ice with a torch.",
    "The ice melted on Monday.",
    "The wax was melted by the boy.",
    "She melted the butter.",
    "The chocolate melted.",
)
SLOTS = [
    {"The workers": "Agent", "the ice": "Theme", "with a torch": "Instrument"},
    {"The ice": "Theme", "on Monday": "Time"},
    {"The wax": "Theme", "by the boy": "Agent"},
    {"She": "Agent", "the butter": "Theme"},
    {"The chocolate": "Theme"},
]


def by_use(corpus, slots):
    found = [{} for _ in corpus.uses]
    for (owner, use, argument), slot in zip(corpus.fillers, slots, strict=True):
        found[owner][use.sentence.words(argument.spans)] = slot
    return found


@pytest.fixture(scope="module")
def melting(read, extractor):
    """The uses of one verb as a new frame, with their slots."""
    corpus = read(*ALTERNATING)
    frames = ["melt"] * len(corpus.uses)
    slots = [slot for slot, _ in induce_new_slots(corpus, frames, shipped_model("en"), extractor).values()]
    return corpus.labelled(corpus.labels()._replace(frames=frames, slots=slots))


def test_a_participant_has_one_slot_however_it_is_expressed(melting):
    assert by_use(melting, melting.labels().slots) == SLOTS


def test_other_languages_get_no_general_slots(melting, extractor):
    german = replace(melting, language="de")
    assert not induce_new_slots(german, melting.labels().frames, shipped_model("en"), extractor)


def test_an_element_takes_the_name_of_what_it_inherits_from():
    inventory = shipped_model("en").inventory
    assert generalise_element("Ingestion", "Ingestor", inventory) == "Agent"
    names = {element for elements in inventory.frames.values() for element in elements}
    assert {element for slot in GENERAL_SLOTS.values() for element in slot.elements.split()} <= names


def apply_slots(induced, corpus, extractor):
    senses = count_corpus(induced, np.zeros(len(induced.uses)))
    rules = ElementRules(senses, {"melt": "Change_of_phase"}, shipped_model("en"))
    vectors = read_unit_vectors(request_predicates(corpus), extractor)
    frames = ["melt"] * len(vectors)
    slots, _ = rules.guess(corpus, extractor.read(rules.requests(corpus)), vectors, frames, frames)
    return by_use(corpus, [slot for slot, _ in slots])


def test_a_lexicon_gives_the_same_slots_to_new_text(melting, read, extractor):
    assert apply_slots(melting, read("The cheese melted.", "He melted the lead in the shed."), extractor) == [
        {"The cheese": "Theme"},
        {"He": "Agent", "the lead": "Theme", "in the shed": "Place"},
    ]


def test_a_lexicon_with_slots_named_after_positions_keeps_them(melting, read, extractor):
    positions = [name_position(filler.argument.realisation) for filler in melting.fillers]
    old = melting.labelled(melting.labels()._replace(slots=positions))
    assert apply_slots(old, read("He melted the lead in the shed."), extractor) == [
        {"He": "subject", "the lead": "object", "in the shed": "place"}
    ]


def test_a_frame_that_growing_adds_has_general_slots_that_positions_find(cache_dir):
    lexicon = frameind.induce(["She bought a van."], overrides={"cache_dir": str(cache_dir)})
    growth = lexicon.grow(["The enzymes will phosphorylate the receptor."])
    frame = lexicon.frame(growth.frames[0])
    assert not frame.known
    assert {slot.name: slot.core_type for slot in frame.slots} == {"Agent": "Core", "Theme": "Core"}
    assert lexicon.arguments(frame.name, "subject")[["slot", "text"]].values.tolist() == [
        ["Agent", "The enzymes"]
    ]


def test_a_new_frame_is_not_near_a_frame_that_its_word_was_found_not_to_have():
    model = shipped_model("en")
    vectors = model.prototypes[[model.inventory.numbers["Endeavor_failure"]]]
    kept, barred = (
        describe_frames(["collapse"], vectors, 0 * vectors[0], model, (), {}, rejected)["collapse"]
        for rejected in ({}, {"collapse": ["Endeavor_failure"]})
    )
    assert kept.nearest == "Endeavor_failure" and "flop" in kept.words
    assert barred.nearest is None and not barred.words and "Endeavor_failure" not in barred.framenet


def test_a_trench_has_one_slot_whether_it_collapses_or_is_collapsed(cache_dir, tmp_path):
    texts = ["The trench collapsed.", "They collapsed the trench.", "The wall collapsed from the top."]
    lexicon = frameind.induce(texts, overrides={"cache_dir": str(cache_dir)})

    def find(slot):
        return lexicon.arguments("collapse", slot)["text"].tolist()

    assert find("Theme") == ["The trench", "the trench", "The wall"]
    assert (find("subject"), find("from")) == (["The trench", "They", "The wall"], ["from the top"])
    slots = lexicon.frame("collapse").slots
    assert {slot.name: slot.core_type for slot in slots} == dict.fromkeys(
        ("Theme", "Agent", "Source"), "Core"
    )
    lexicon.export(texts, tmp_path / "run")
    events = pl.read_csv(tmp_path / "run/events.csv")
    assert (events["subject"].to_list(), events["from"][2]) == (find("subject"), "from the top")


def test_a_past_tense_is_not_taken_for_a_passive(read):
    corpus = read("The scaffold overturned.", "The patio collapsed.", "Oil filter replaced.")
    assert [name_position(filler.argument.realisation) for filler in corpus.fillers] == [
        *("subject", "subject", "object")
    ]
