"""Runs that earlier releases wrote from parts of the demo. They are never written again: users have such.

In format-1-run, corrections were made and exported. That release's `apply` then wrote format-1-applied.
format-2-run was corrected and then grew, and format-2-applied has the annotations that it gave new text.
format-2-known started from FrameNet and a list of frames, and was corrected.
format-2-merged has merges and moves whose slots later steps name. That release grew it and applied it too.
format-2-tickets is of tickets.csv. It has corrections of single uses, and a label that was edited by hand.
"""

import json
import shutil
from pathlib import Path

import pytest

from frameind import InputError, Lexicon
from frameind.cli import main
from tests.workbench.conftest import Tab

FIXTURES = Path(__file__).parent / "fixtures"
NEW_TEXT = FIXTURES / "format-1-applied/annotations.jsonl"


@pytest.fixture
def copy(tmp_path):
    return lambda name: shutil.copytree(FIXTURES / name, tmp_path / name)


def labels(predicates):
    return [(p["frame"], [(a.get("slot"), a.get("role")) for a in p["arguments"]]) for p in predicates]


@pytest.mark.parametrize("name", ["format-1-run", "format-1-applied", "format-2-run"])
def test_exporting_changes_no_label_and_leaves_the_lexicon_alone(copy, predicates, name):
    main(["export", str(folder := copy(name))])
    assert labels(predicates(folder)) == labels(predicates(FIXTURES / name))
    assert (folder / "lexicon/lexicon.json").read_bytes() == (
        FIXTURES / name / "lexicon/lexicon.json"
    ).read_bytes()


@pytest.mark.parametrize("name", ["format-1-run", "format-1-applied"])
@pytest.mark.parametrize("upgraded", [False, True])
def test_format_1_labels_new_text_as_its_release_did(run, tmp_path, predicates, name, upgraded):
    lexicon = FIXTURES / name
    if upgraded:
        Lexicon.load(lexicon).save(lexicon := tmp_path / "saved")
    now = predicates(run("apply", f"lexicon={lexicon}", f"data.path={NEW_TEXT}", "trainer.precision=32"))
    then = predicates(NEW_TEXT.parent)
    changed = [(new, old) for new, old in zip(now, then, strict=True) if labels([new]) != labels([old])]
    # It judged a new verb by all of its uses in the text.
    assert sorted(new["lemma"] for new, old in changed if new["frame"] != old["frame"]) == ["ascend", "hurry"]
    # It took slots and roles from the corrected counts, which only the first of these lexicons lacks.
    others = [new["lemma"] for new, old in changed if new["frame"] == old["frame"]]
    assert others == (["go up", "climb", "climb"] if name == "format-1-run" else [])
    assert all(0 < p["confidence"] <= 1 for p in now if p["frame"])


def test_a_format_1_run_grows_and_its_corrections_can_still_be_taken_back(run, predicates):
    old = predicates(FIXTURES / "format-1-run")
    grown = run(
        "grow", f"lexicon={FIXTURES / 'format-1-run'}", f"data.path={NEW_TEXT}", "trainer.precision=32"
    )
    found, applied = predicates(grown), predicates(NEW_TEXT.parent)
    assert labels(found[: len(old)]) == labels(old)
    verbs = {p["lemma"] for p in old}
    pairs = [pair for pair in zip(applied, found[len(old) :], strict=True) if pair[0]["lemma"] in verbs]
    assert [then["frame"] for then, _ in pairs] == [now["frame"] for _, now in pairs]
    assert "# Prices first." in (grown / "lexicon/corrections.yaml").read_text()

    (grown / "lexicon/corrections.yaml").write_text("")
    main(["export", str(grown)])
    induced = json.loads((FIXTURES / "format-1-run/labels.json").read_bytes())["induced"][0]
    assert [p["frame"] for p in predicates(grown)[: len(old)]] == induced
    assert {p["frame"] for p in predicates(grown) if p["lemma"] == "climb"} == {"climb"}


@pytest.mark.parametrize(("alone", "missed"), [(False, 0), (True, 3)])
def test_format_1_knows_its_own_documents(tmp_path, cache_dir, alone, missed):
    folder = FIXTURES / "format-1-run"
    own = map(json.loads, (folder / "annotations.jsonl").read_bytes().splitlines())
    folder = shutil.copytree(folder / "lexicon", tmp_path / "alone") if alone else folder
    lexicon = Lexicon.load(folder, cache_dir=cache_dir)
    growth = lexicon.grow(own)
    assert growth.documents <= missed and len(growth.skipped) > 15
    assert not lexicon.grow(map(json.loads, NEW_TEXT.read_bytes().splitlines())).skipped


def test_format_2_labels_new_text_as_its_release_did_and_keeps_its_ids(run, predicates):
    new_text, folder = FIXTURES / "format-2-applied/annotations.jsonl", FIXTURES / "format-2-run"
    now = predicates(run("apply", f"lexicon={folder}", f"data.path={new_text}", "trainer.precision=32"))
    assert labels(now) == labels(predicates(new_text.parent))
    lexicon = Lexicon.load(folder)
    assert [lexicon.frame(name).id for name in ("Change", "Decrease")] == ["fb4168db532", "fc6c01ea77b"]
    assert lexicon.frame("Decrease").parent == "Change"


def test_format_2_with_known_frames_keeps_its_seeds_and_corrections(cache_dir):
    lexicon = Lexicon.load(FIXTURES / "format-2-known", cache_dir=cache_dir)
    assert [(frame.name, frame.framenet) for frame in lexicon.frames] == [("Fall", "Motion_directional")]
    records = lexicon.annotate("A brick fell from the wall. We bought a van. The driver died.")
    found = [(p["frame"], p["arguments"][0]["slot"]) for record in records for p in record["predicates"]]
    assert found == [("Fall", "Faller"), ("Procurement", "subject"), ("Death", "Protagonist")]


def fillers(frame):
    return {slot.name: set(slot.fillers) for slot in frame.slots}


@pytest.mark.parametrize("name", ["format-2-merged", "format-2-merged-grown", "format-2-merged-applied"])
@pytest.mark.parametrize("saved", [False, True])
def test_every_step_after_an_old_merge_takes_effect_and_victims_are_no_times(name, saved, tmp_path):
    lexicon = Lexicon.load(FIXTURES / name)
    if saved:
        lexicon.save(tmp_path)
        lexicon = Lexicon.load(tmp_path)
    found = {frame.name: fillers(frame) for frame in lexicon.frames}
    assert found["Death"]["When"] == {"day", "Monday", "Friday"}
    assert found["Death"]["Protagonist"] >= {"roofer", "guard", "miner", "welder"}
    assert [s.core_type for s in lexicon.frame("Death").slots if s.name == "Killer"] == ["Peripheral"]
    assert lexicon.frame("Death").definition == "Someone or something ends a life."
    assert (found["Injury"]["Limb"], found["Work"]["Hired"]) == ({"foot"}, {"plumber"})
    assert set(lexicon.frame("Possession").verbs) == {"buy", "sell", "own"}
    assert found["Cause_motion"]["Mover"] == {"crane", "council"}
    assert set(found["Placing"]) == {"Mover", "Theme"}
    assert (found["Apply_heat"]["Food"], found["Sending"]["Meal"]) == ({"pie"}, {"apple"})


@pytest.mark.parametrize("name", ["format-2-merged", "format-2-merged-grown"])
def test_an_old_merge_keeps_its_frames_and_changes_only_unlike_joins(copy, predicates, name):
    main(["export", str(folder := copy(name))])
    pairs = list(zip(predicates(FIXTURES / name), predicates(folder), strict=True))
    assert [old["frame"] for old, _ in pairs] == [new["frame"] for _, new in pairs]
    changed = {old["lemma"] for old, new in pairs if labels([old]) != labels([new])}
    assert changed - {"murder"} == {"kill", "amputate", "employ", "eat"}


@pytest.mark.parametrize(
    ("step", "slot", "words"),
    [
        ("split_slot: Time\n  fillers: [guard, miner]\n  to: Slain", "Slain", {"guard", "miner"}),
        ("split_slot: Time\n  realisations: subject of a passive\n  to: Slain", "Slain", {"welder"}),
        ("drop_slot: Protagonist", "Protagonist", {"guard", "miner", "welder"}),
        ("rename_slot: Cause\n  to: Means", "Means", {"blast"}),
        ("merge_slots: [Killer, Cause]\n  to: Place", "Place", {"gang", "blast", "site", "hospital"}),
    ],
)
def test_a_step_that_mended_an_old_merge_still_does(copy, step, slot, words):
    folder = copy("format-2-merged")
    (folder / "lexicon/corrections.yaml").write_text(f"- merge: [Death, Killing]\n- {step}\n  frame: Death")
    assert fillers(Lexicon.load(folder).frame("Death"))[slot] == words


def test_a_new_step_in_an_old_lexicon_follows_the_present_rules(copy):
    (folder := copy("format-2-merged")).joinpath("lexicon/corrections.yaml").write_text(
        "- merge: [Death, Killing]"
    )
    lexicon = Lexicon.load(folder)
    with pytest.raises(InputError, match="already a frame 'Death'"):
        lexicon.merge(["Hiring", "Employing"], to="Death")
    lexicon.split_slot("Death", "Time", realisations="object", to="Day")
    lexicon.merge(
        ["Experience_bodily_harm", "Cause_harm"], slots={"Cause_harm": {"Cause": "Injuring_entity"}}
    )
    lexicon.save(folder)
    assert Lexicon.load(folder).frames == lexicon.frames
    assert fillers(lexicon.frame("Death"))["Day"] == {"day"}


def test_an_old_merge_means_the_same_after_growing_again(cache_dir, tmp_path):
    lexicon = Lexicon.load(FIXTURES / "format-2-merged-grown", cache_dir=cache_dir)
    lexicon.grow("A soldier killed the spy on Sunday.", tmp_path)
    found = fillers(Lexicon.load(tmp_path).frame("Death"))
    assert "spy" in found["Protagonist"]
    assert set(map(str.lower, found["When"])) == {"day", "monday", "friday", "sunday"}


def test_a_corrected_run_exports_serves_and_applies_whole(copy, run, predicates):
    path = (folder := copy("format-2-tickets")) / "annotations.jsonl"
    path.write_text(path.read_text().replace('"frame": "Closure", "induced": true', '"frame": "Mine"'))
    old = predicates(folder)
    for _ in ("format 1 of the text", "its parts"):
        with Lexicon.load(folder).serve(browser=False, block=False) as workbench:
            rows = Tab(workbench.url).read("uses")["rows"]
        assert [row["frame"] for row in rows] == [p["frame"] for p in old]
        main(["export", str(folder)])
        assert labels(predicates(folder)) == labels(old)
    applied = predicates(run("apply", f"lexicon={folder}", f"data.path={FIXTURES / 'tickets.csv'}"))
    assert labels(applied[:3]) == labels(old[:3])
    assert [p["frame"] for p in applied[3:]] == ["Closure", "Closure", "Leak"]


@pytest.mark.parametrize("alone", [False, True])
def test_format_2_knows_its_own_documents(copy, run, tmp_path, alone):
    folder = copy("format-2-tickets")
    folder = shutil.move(folder / "lexicon", tmp_path / "alone") if alone else folder
    renamed = shutil.copy(FIXTURES / "tickets.csv", tmp_path / "renamed.csv")
    metrics = json.loads(
        (run("grow", f"lexicon={folder}", f"data.path={renamed}") / "metrics.json").read_bytes()
    )
    assert metrics["growth"]["skipped"] == ["1", "2", "3", "renamed.csv:4"]


def test_a_ticket_of_format_2_is_replaced_and_its_made_up_name_is_not(copy, predicates, cache_dir):
    lexicon = Lexicon.load(folder := copy("format-2-tickets"), cache_dir=cache_dir)
    texts = {"1": "The pump leaked. It rained.", "tickets.csv:4": "It snowed."}
    assert lexicon.grow({"id": name, "text": text} for name, text in texts.items()).replaced == ("1",)
    lexicon.save(folder)
    assert [p["frame"] for p in predicates(folder)[:5]] == [None, "Closure", "Locking", "Leak", "Spill"]
    assert {f.name for f in Lexicon.load(folder).frames} >= {"Leak", "Spill"}
    lexicon = Lexicon.load(folder, cache_dir=cache_dir)
    assert "fall" not in {verb for frame in lexicon.frames for verb in frame.verbs}
    lexicon.grow({"id": "1", "text": "A roofer fell from the ladder."})
    assert lexicon.arguments(doc="1")["slot"].tolist() == ["Theme", "Height"]


@pytest.mark.parametrize("name", ["format-1-run", "format-2-run"])
def test_every_document_of_an_old_run_can_be_replaced(copy, cache_dir, marked, name):
    lexicon = Lexicon.load(folder := copy(name), cache_dir=cache_dir)
    uses, names = lexicon.uses(), sorted(set(lexicon.uses()["doc"]))
    for gone in (["markets-oil"], names):
        lexicon.grow(marked("[She] *sneezed*.", "sneeze", doc=doc) for doc in gone)
        lexicon.save(folder)
        lexicon, kept = Lexicon.load(folder, cache_dir=cache_dir), uses[~uses["doc"].isin(gone)]
        found = lexicon.uses()
        assert (
            found[: len(kept)][["use_id", "frame"]].values.tolist()
            == kept[["use_id", "frame"]].values.tolist()
        )
        assert {f.name: f.uses for f in lexicon.frames if f.uses} == dict(found["frame"].value_counts())
        assert {e.text for frame in lexicon.frames for e in frame.examples} <= set(found["sentence"])
