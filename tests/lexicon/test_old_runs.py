"""Runs that earlier releases wrote from parts of the demo. They are never written again: users have such.

In format-1-run, corrections were made and exported. That release's `apply` then wrote format-1-applied.
format-2-run was corrected and then grew, and format-2-applied has the annotations that it gave new text.
format-2-known started from FrameNet and a list of frames, and was corrected.
"""

import json
import shutil
from pathlib import Path

import pytest

from frameind import Lexicon
from frameind.cli import main

FIXTURES = Path(__file__).parent / "fixtures"
NEW_TEXT = FIXTURES / "format-1-applied/annotations.jsonl"


@pytest.fixture
def copy(tmp_path):
    return lambda name: shutil.copytree(FIXTURES / name, tmp_path / name)


def labels(predicates):
    return [(p["frame"], [(a.get("slot"), a.get("role")) for a in p["arguments"]]) for p in predicates]


def confidences(predicates):
    keys = ("slot_confidence", "role_confidence")
    return [n for p in predicates for n in (p["confidence"], *(a[k] for a in p["arguments"] for k in keys))]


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
    # That release did not see an object in "climbed a ladder".
    assert labels([now.pop(1), then.pop(1)]) == [
        ("climb", [("subject", "agent"), ladder, ("to", "to")])
        for ladder in (("object", "theme"), ("to", "oblique"))
    ]
    assert labels(now) == labels(then)
    assert confidences(now) == pytest.approx(confidences(then), abs=0.01)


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
    records = lexicon.annotate("A brick dropped from the wall. We bought a van. The driver died.")
    found = [(p["frame"], p["arguments"][0]["slot"]) for record in records for p in record["predicates"]]
    assert found == [("Fall", "Faller"), ("Procurement", "subject"), ("Death", "Protagonist")]
