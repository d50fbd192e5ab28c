"""A lexicon that the shipped known frames made: correcting it, applying it and growing it."""

import csv
import shutil
from pathlib import Path

import pytest

import frameind
from frameind import InputError, Lexicon, parsing
from frameind.cli import main
from frameind.encoders import Extractor
from frameind.formats import Source
from frameind.induction.known.model import shipped_model
from frameind.induction.known.own import collect_seeds
from frameind.induction.known.pipeline import KnownPipeline
from frameind.induction.known.vectors import read_unit_vectors, request_predicates
from frameind.induction.notes import FrameNote
from frameind.lexicon.corrections import Correction
from frameind.lexicon.describe import Describer
from frameind.lexicon.own_frames import read_own_frames
from frameind.workbench.served_run import ServedRun

with (Path(__file__).parents[2] / "docs/tutorial/january.csv").open(encoding="utf-8") as file:
    REPORTS = [row["text"] for row in csv.DictReader(file)]
BUYING = "The firm bought a van."
UNLISTED = "The enzyme phosphorylates the protein."


@pytest.fixture(scope="module")
def induce(cache_dir):
    def induce(texts, overrides=None):
        return frameind.induce(texts, overrides={"cache_dir": str(cache_dir), **(overrides or {})})

    return induce


@pytest.fixture(scope="module")
def january(induce, tmp_path_factory):
    folder = tmp_path_factory.mktemp("january")
    induce(REPORTS).grow([], folder)
    return folder


@pytest.fixture
def lexicon(january, cache_dir):
    return Lexicon.load(january, cache_dir=cache_dir)


@pytest.fixture
def labels(predicates):
    """Each use's frame and slots, in some records or a run."""
    return lambda records: [
        (p["frame"], [a.get("slot") for a in p["arguments"]]) for p in predicates(records)
    ]


def test_it_repeats_its_own_labels(lexicon, january, labels):
    assert labels(lexicon.annotate(REPORTS)) == labels(january)


def test_applying_names_frames_that_the_text_never_had(lexicon, labels):
    assert labels(lexicon.annotate([BUYING, UNLISTED])) == [
        ("Commerce_buy", ["Buyer", "Goods"]),
        (None, [None, None]),
    ]
    assert "Commerce_buy" not in [frame.name for frame in lexicon.frames]


def test_apply_gives_the_labels_that_the_workbench_shows(january, run, labels, tmp_path):
    served = ServedRun(folder := shutil.copytree(january, tmp_path / "corrected"))

    def show():
        view = served.read().view
        return view.use_records(range(len(view.uses["frame"])))

    one, other = list({use["frame"]: use for use in show() if use["arguments"]}.values())[:2]
    steps = [
        {"rename_slot": one["arguments"][0]["slot"], "frame": one["frame"], "to": "Mine"},
        {"rename": one["frame"], "to": "Renamed"},
        {"move_use": other["id"], "to": "Renamed"},
    ]
    served.correct(served.read().name, list(map(Correction.of, steps)))
    applied = labels(run("apply", f"lexicon={folder}", f"data.path={folder / 'annotations.jsonl'}"))
    for use, found in zip(show(), applied, strict=True):
        assert (found[0] == "Renamed") == (use["frame"] == "Renamed")
        if use["id"] in (one["id"], other["id"]):
            assert found == ("Renamed", [argument["slot"] for argument in use["arguments"]])
    assert any("Mine" in slots for _, slots in applied)


def test_a_frame_that_only_applied_text_has_takes_corrections(january, cache_dir, labels, tmp_path):
    (tmp_path / "new.txt").write_text(BUYING)
    run, options = tmp_path / "run", [f"cache_dir={cache_dir}", "logger=none"]
    main(
        ["apply", f"lexicon={january}", f"data.path={tmp_path / 'new.txt'}", f"hydra.run.dir={run}", *options]
    )
    steps = "- rename: Commerce_buy\n  to: Buying\n- rename_slot: subject\n  frame: Buying\n  to: Who"
    (run / "lexicon/corrections.yaml").write_text(steps)
    main(["export", str(run)])
    assert labels(run) == [("Buying", ["Who", "Goods"])]


def test_growing_keeps_old_uses_and_corrections(lexicon, labels, tmp_path, cache_dir):
    lexicon.rename("Killing", "Fatal")
    lexicon.rename_slot("Fatal", "object", "Dead")
    lexicon.drop("Possession")
    lexicon.grow([], tmp_path / "before")
    growth = lexicon.grow([BUYING, UNLISTED, "A gang murdered him.", "He owns a van."], tmp_path / "after")
    *old, buying, unlisted, murdering, owning = labels(tmp_path / "after")
    assert old == labels(tmp_path / "before")
    assert (buying, unlisted) == (
        ("Commerce_buy", ["Buyer", "Goods"]),
        ("phosphorylate", ["Agent", "Theme"]),
    )
    assert (murdering, owning) == (("Fatal", ["Killer", "Dead"]), (None, [None, None]))
    assert set(growth.frames) == {"Commerce_buy", "phosphorylate"}
    grown = Lexicon.load(tmp_path / "after", cache_dir=cache_dir)
    assert (grown.frame("Commerce_buy").known, grown.frame("phosphorylate").known) == (True, False)
    grown.undo()
    assert "own" in grown.frame("Possession").verbs


def test_an_added_verb_has_slots_in_applying_as_in_growing(lexicon, labels, predicates, tmp_path):
    lexicon.add_verb("phosphorylate", "Chemistry")
    applied = lexicon.annotate(UNLISTED)
    lexicon.grow(UNLISTED, tmp_path)
    assert labels(applied) == labels(tmp_path)[-1:] == [("Chemistry", ["subject", "object"])]
    assert predicates(applied)[0]["confidence"] == 1


def test_a_correction_that_names_a_frame_of_framenet_gets_that_frame(lexicon):
    lexicon.move("ignite", "Explosion")
    lexicon.move("report", "Paperwork")
    frame = lexicon.frame("Explosion")
    assert (frame.known, frame.framenet) == (True, "Explosion")
    assert "explode" in frame.substitutes
    assert not lexicon.frame("Paperwork").known


@pytest.fixture
def prices(publish, marked):
    """Most subjects are an Attribute, and two realisations are one Difference."""
    frame = "Change"
    records = [
        marked("[The price] *rose* [by a third].", "rise", frame, ["Attribute", "Difference"]),
        marked("[The cost] *gained* [a third].", "gain", frame, ["Attribute", "Difference"]),
        marked("[Oil] *fell*.", "fall", frame, ["Item"]),
    ]
    note = FrameNote(True, core_types={"Item": "Core", "Attribute": "Core"})
    return Lexicon.load(publish(records, {frame: note}, parse=True))


def test_steps_that_name_realisations_work_whatever_the_elements_are(prices):
    with pytest.raises(InputError, match="already has a slot"):
        prices.rename_slot("Change", "Attribute", "Item")
    prices.rename_slot("Change", "subject", "Item")
    prices.merge_slots("Change", ["by", "object"], "Amount")
    assert {slot.name: slot.uses for slot in prices.frame("Change").slots} == {"Item": 3, "Amount": 2}


def test_renaming_one_element_twice_by_its_realisations_is_remarked_on(prices, caplog):
    prices.rename_slot("Change", "by", "Step")
    prices.rename_slot("Change", "object", "Amount")
    assert "an earlier correction named Step" in caplog.text


def test_new_text_gets_no_frame_that_a_coarser_level_merged(induce, tmp_path):
    induce(REPORTS, {"frames.granularity": 0.5}).save(tmp_path)
    text, fine, coarse = "He sprained his ankle.", induce(REPORTS), Lexicon.load(tmp_path)
    assert fine.annotate(text)[0]["predicates"][0]["frame"] == "Experience_bodily_harm"
    assert coarse.annotate(text)[0]["predicates"][0]["frame"] == "Cause_harm"
    assert coarse.grow(text).verbs == {"sprain": "Cause_harm"}


@pytest.mark.parametrize("granularity", [0.5, 2])
def test_a_verb_keeps_its_slots_at_any_level(induce, labels, tmp_path, granularity):
    lexicon = induce(REPORTS, {"frames.granularity": granularity})
    lexicon.grow([], tmp_path)
    assert labels(lexicon.annotate(REPORTS)) == labels(tmp_path)
    # No exception holds for a sentence that differs, if only by a space.
    spaced = [report.replace(" ", "  ") for report in REPORTS]
    pairs = list(zip(labels(lexicon.annotate(spaced)), labels(tmp_path), strict=True))
    assert sum(new == old for new, old in pairs) >= 0.9 * len(pairs)


def test_a_first_text_without_arguments_does_not_turn_slots_off(induce, labels):
    assert labels(induce("Run!").annotate(BUYING)) == [("Commerce_buy", ["Buyer", "Goods"])]
    assert labels(induce("He ran.", {"slots": "none"}).annotate(BUYING)) == [("Commerce_buy", [None, None])]


def test_own_frames_hold_for_text_that_comes_later(tmp_path, cache_dir, labels):
    (tmp_path / "frames.yaml").write_text("Procurement: [buy]\nMishap: [fall]")
    examples = read_own_frames(tmp_path / "frames.yaml", Source(), cache_dir)
    extractor = Extractor(shipped_model("en"), cache_dir)
    corpus = parsing.from_records("A roofer fell from a ladder.", cache_dir=cache_dir)
    found = KnownPipeline(examples=examples)(corpus, extractor)
    seeds = collect_seeds(examples, read_unit_vectors(request_predicates(examples.corpus), extractor))
    edition = Describer()(
        corpus.labelled(found.labels),
        extractor,
        Source(),
        found.notes,
        seeds=seeds,
        known="framenet",
        vectors="known",
    )
    Lexicon(edition).save(tmp_path / "lexicon")

    lexicon, later = Lexicon.load(tmp_path / "lexicon", cache_dir=cache_dir), [BUYING, "Prices fell sharply."]
    assert [frame for frame, _ in labels(lexicon.annotate(later))] == ["Procurement", "Mishap"]
    lexicon.grow("The boiler exploded.")
    assert lexicon.grow(later).verbs == {"buy": "Procurement"}
    assert lexicon.frame("Procurement").known
