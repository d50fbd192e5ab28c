"""Which slots join when uses change frames, and what else a merge keeps."""

from dataclasses import replace
from pathlib import Path

import pytest

from frameind import InputError, Lexicon
from frameind.lexicon.contents import RULES
from frameind.lexicon.corrections import Correction
from frameind.lexicon.edition import Edition
from frameind.lexicon.labelling import build_in
from frameind.runs.folder import open_lexicon

PIE = "The chef baked a pie in the oven."


@pytest.fixture(scope="module")
def opened():
    """Some thirty sentences under FrameNet's frames, without corrections."""
    _, edition, read_text = open_lexicon(Path(__file__).parent / "fixtures/format-2-merged")
    return Edition.of(replace(edition.contents, rules=RULES)), read_text


@pytest.fixture
def lexicon(opened, cache_dir, tmp_path):
    Lexicon(*opened).save(tmp_path / "lexicon")
    return Lexicon.load(tmp_path / "lexicon", cache_dir=cache_dir)


def fillers(lexicon, frame):
    return {slot.name: set(slot.fillers) for slot in lexicon.frame(frame).slots}


@pytest.mark.parametrize(
    ("frames", "expected"),
    [
        (["Death", "Killing"], {"Victim": "Protagonist", "Time": "Time", "Killer": None, "Cause": None}),
        (["Killing", "Death"], {"Protagonist": "Victim", "Time": "Time", "Place": "Place"}),
        (["Cause_harm", "Experience_bodily_harm"], {"Experiencer": "Victim", "Body_part": "Body_part"}),
        (["Cause_harm", "Reshaping"], {"Cause": "Cause", "Patient": None}),
        (["Commerce_buy", "Commerce_sell"], {"Seller": "Seller", "Buyer": "Buyer", "Goods": "Goods"}),
        (["Killing", "Removing"], {"Agent": "Killer", "Theme": "Victim"}),
        (["Motion_directional", "Cause_motion"], {"Theme": "Theme", "Agent": None, "Goal": "Goal"}),
        (["Possession", "Cooking_creation"], {"Cook": None, "Produced_food": None}),
        (["Hiring", "repair"], {"subject": "Employer", "object": "Employee", "with": "Instrument"}),
        (["Death", "repair"], {"subject": None}),
    ],
)
def test_slots_join_on_evidence(opened, frames, expected):
    pairs = {pair.slot: pair.to for pair in opened[0].correct(Correction.of({"merge": frames})).draft.pairs}
    assert {slot: pairs[slot] for slot in expected} == expected


def test_two_slots_of_a_frame_never_become_one(opened):
    edition = opened[0]
    for target in edition.frames:
        for source in {"Killing", "Cause_motion", "repair"} - {target}:
            pairs = edition.correct(Correction.of({"merge": [target, source]})).draft.pairs
            assert len({pair.name for pair in pairs}) == len(edition.frames[source].slots)


def test_whoever_hires_is_not_the_one_who_works(lexicon):
    lexicon.move("die", "Work", slots={"Death": {"Protagonist": "Agent"}})
    lexicon.merge(["Work", "Hiring"])
    assert fillers(lexicon, "Work")["Employer"] == {"company"}


def test_a_renamed_slot_is_still_its_element(lexicon):
    lexicon.rename("Death", "Dying at work")
    lexicon.rename_slot("Dying at work", "Protagonist", "Dead")
    lexicon.merge(["Dying at work", "Killing"])
    assert fillers(lexicon, "Dying at work")["Dead"] >= {"roofer", "guard"}


def test_stored_pairs_outrank_the_evidence_in_applying_and_growing(lexicon, predicates, tmp_path, cache_dir):
    lexicon.merge(
        ["Death", "Killing"], slots={"Killing": {"Victim": None, "Killer": "Explanation", "Time": None}}
    )
    lexicon.save(tmp_path / "saved")
    lexicon, text = (
        Lexicon.load(tmp_path / "saved", cache_dir=cache_dir),
        "A soldier killed the spy on Sunday.",
    )
    (use,) = predicates(lexicon.annotate(text))
    assert [argument["slot"] for argument in use["arguments"]] == ["Explanation", "Victim", "Time_2"]
    Lexicon(build_in(lexicon._edition, {})).save(tmp_path / "applied")
    assert Lexicon.load(tmp_path / "applied").frames == lexicon.frames
    lexicon.grow(text)
    found = fillers(lexicon, "Death")
    assert (found["Explanation"], found["Time_2"]) == ({"gang", "soldier"}, {"Friday", "Sunday"})


@pytest.mark.parametrize(
    ("slots", "message"),
    [
        ("{Victim: Protagonist}", "pairs for each frame"),
        ("{Killing: {Victm: Protagonist}}", "no slot 'Victm'. Did you mean 'Victim'"),
        ("{Kiling: {Victim: null}}", "no frame 'Kiling'"),
        ("{Death: {Protagonist: Victim}}", "no uses leave Death"),
        ("{Killing: {Victim: [A, B]}}", "slots needs one name"),
    ],
)
def test_a_mistake_in_the_pairs_is_named(lexicon, tmp_path, slots, message):
    (tmp_path / "lexicon/corrections.yaml").write_text(f"- merge: [Death, Killing]\n  slots: {slots}")
    with pytest.raises(InputError, match=f"line 1: .*{message}"):
        Lexicon.load(tmp_path / "lexicon")


def test_a_moved_use_gets_the_elements_of_its_new_frame(lexicon):
    lexicon.add_frame("Apply_heat")
    lexicon.move_use(PIE, "Apply_heat")
    assert fillers(lexicon, "Apply_heat") == {"Cook": {"chef"}, "Food": {"pie"}, "Place": {"oven"}}
    lexicon.move("repair", "Damaging")
    assert set(fillers(lexicon, "Damaging")) == {"Agent", "Patient", "Instrument"}


@pytest.mark.parametrize("dropped", [False, True])
def test_a_foreign_element_is_not_passed_off_as_the_new_frames(lexicon, dropped):
    if dropped:
        lexicon.drop("Possession")
    lexicon.move("own", "Sleep")
    slots = {slot.name: slot.core_type for slot in lexicon.frame("Sleep").slots}
    assert slots == {"subject": None, "object": None}


def test_uses_that_move_one_by_one_share_their_slots(lexicon):
    lexicon.move_use("A painter fell from a ladder.", "Sleep")
    lexicon.move_use("A brick fell from the roof.", "Sleep")
    assert [slot.uses for slot in lexicon.frame("Sleep").slots] == [2, 2]
    lexicon.move("eat", "Sleep")
    lexicon.move("buy", "Sleep")
    assert fillers(lexicon, "Sleep")["object"] == {"apple", "van"}


def test_a_part_of_a_frame_keeps_its_slots(lexicon):
    lexicon.split("Cause_motion", "push", to="Shoving")
    assert {s.name: s.core_type for s in lexicon.frame("Shoving").slots} == dict.fromkeys(
        ["Agent", "Theme", "Goal"], "Core"
    )


def test_a_merge_keeps_what_a_person_said(lexicon):
    lexicon.describe("Killing", definition="A life is ended.", parent="Harm", framenet="Execution")
    lexicon.relate("Killing", "Using", "Cause_harm")
    lexicon.describe_slot("Killing", "Victim", definition="Who is killed.", core_type="Peripheral")
    lexicon.describe("Death", definition="A life ends.")
    lexicon.rename("Cause_harm", "Hurting")
    lexicon.merge(["Death", "Killing"], to="Fatality")
    frame = lexicon.frame("Fatality")
    assert (frame.definition, frame.parent, frame.framenet) == (
        "A life ends. A life is ended.",
        "Harm",
        "Execution",
    )
    assert ("Using", "Hurting") in frame.relations and (
        "Inheritance",
        "Transitive_action",
    ) not in frame.relations
    assert (frame.slots[0].definition, frame.slots[0].core_type) == ("Who is killed.", "Peripheral")


def test_a_second_parent_becomes_a_relation(lexicon):
    lexicon.describe("Hiring", parent="Start")
    lexicon.describe("Employing", parent="State")
    lexicon.merge(["Hiring", "Employing"])
    assert lexicon.frame("Hiring").parent == "Start"
    assert ("Inheritance", "State") in lexicon.frame("Hiring").relations


def test_merged_slots_keep_their_definitions(lexicon):
    lexicon.describe_slot("Killing", "Cause", definition="A thing.")
    lexicon.merge_slots("Killing", ["Killer", "Cause"])
    assert [s.definition for s in lexicon.frame("Killing").slots if s.name == "Killer"] == ["A thing."]


@pytest.mark.parametrize(
    "step",
    [
        "merge: [Hiring, Employing]\n  to: Death",
        "rename: Hiring\n  to: Death",
        "split: Cause_motion\n  verbs: push\n  to: Death",
        "merge_slots: [Killer, Cause]\n  frame: Killing\n  to: Victim",
        "rename_slot: Killer\n  to: Victim",
        "rename_slot: subject\n  to: object",
    ],
)
def test_a_new_name_takes_in_nothing_that_has_it(lexicon, tmp_path, step):
    (tmp_path / "lexicon/corrections.yaml").write_text(f"- {step}")
    with pytest.raises(InputError, match=r"already (a frame|has a slot)"):
        Lexicon.load(tmp_path / "lexicon")


@pytest.mark.parametrize("frames", [["Hiring"], ["Hiring", "Employing"]])
def test_a_merge_may_name_the_frame_that_it_merges_into(lexicon, frames):
    lexicon.merge(frames, to="Employing")
    assert set(lexicon.frame("Employing").verbs) == {"hire", "employ"}


GIVING_NAMES = {
    "rename": lambda lexicon: lexicon.rename("Hiring", "Jobs"),
    "merge": lambda lexicon: lexicon.merge(["Hiring", "Employing"], to="Jobs"),
    "split": lambda lexicon: lexicon.split("Cause_motion", "push", to="Jobs"),
    "add_frame": lambda lexicon: lexicon.add_frame("Jobs"),
    "rename_slot": lambda lexicon: lexicon.rename_slot("Cooking_creation", "Cook", "Jobs"),
}
USING_NAMES = {
    "move": lambda lexicon: lexicon.move("own", "Jobs"),
    "move_use": lambda lexicon: lexicon.move_use(PIE, "Jobs"),
    "add_verb": lambda lexicon: lexicon.add_verb("recruit", "Jobs"),
    "parent": lambda lexicon: lexicon.describe("Death", parent="Jobs"),
    "move_filler": lambda lexicon: lexicon.move_filler(PIE, "pie", "Jobs"),
    "split_slot": lambda lexicon: lexicon.split_slot("Cooking_creation", "Place", "Jobs", fillers="oven"),
}


@pytest.mark.parametrize(
    ("giving", "using"),
    [
        *(("rename", using) for using in ("move", "move_use", "add_verb", "parent")),
        *((giving, "move") for giving in ("merge", "split", "add_frame")),
        *(("rename_slot", using) for using in ("move_filler", "split_slot")),
    ],
)
def test_a_name_that_a_later_step_uses_is_not_taken_back(lexicon, tmp_path, giving, using):
    GIVING_NAMES[giving](lexicon)
    lexicon.save(tmp_path / "lexicon")
    first = (path := tmp_path / "lexicon/corrections.yaml").read_text()
    USING_NAMES[using](lexicon)
    frames = lexicon.frames
    with pytest.raises(
        InputError, match=r"later correction depends on this one, so take back .\w+: "
    ) as refusal:
        lexicon.undo(0)
    assert lexicon.frames == frames and "exists" not in str(refusal.value)

    lexicon.save(tmp_path / "lexicon")
    path.write_text(path.read_text().removeprefix(first))
    with pytest.raises(InputError, match="line 1: the step that gave the name 'Jobs' is gone"):
        Lexicon.load(tmp_path / "lexicon")


def test_a_freed_name_is_not_given_back_to_its_first_owner(lexicon):
    lexicon.rename("repair", "Mending")
    lexicon.move("own", "repair")
    with pytest.raises(InputError, match="later correction depends"):
        lexicon.undo(0)


def test_the_first_of_two_moves_to_a_new_frame_can_be_taken_back(lexicon):
    lexicon.move("own", "Mine")
    lexicon.move("eat", "Mine")
    lexicon.undo(0)
    assert list(lexicon.frame("Mine").verbs) == ["eat"]


def test_serving_without_a_folder_keeps_the_run_out_of_the_cache(opened, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    lexicon = Lexicon(*opened)
    with lexicon.serve(browser=False, block=False):
        lexicon.drop("Death")
    (run,) = (tmp_path / "data/runs").iterdir()
    assert str(run) in caplog.text and run.stat().st_mode & 0o777 == 0o700
    assert Lexicon.load(run).corrections == [{"drop": ["Death"]}]


def test_other_pairs_are_not_served_from_the_cache(lexicon, predicates, tmp_path):
    for slot in ("Explanation", "Protagonist"):
        lexicon.merge(["Death", "Killing"], slots={"Killing": {"Victim": None, "Killer": slot}})
        lexicon.export("A soldier killed the spy.", tmp_path / slot)
        assert predicates(tmp_path / slot)[0]["arguments"][0]["slot"] == slot
        lexicon.undo()
