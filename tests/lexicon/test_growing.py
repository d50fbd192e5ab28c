import json
import shutil
from collections import Counter

import pytest

from frameind import InputError, Lexicon, formats, parsing
from frameind.cli import main
from frameind.formats import Source
from frameind.lexicon.describe import Describer

OIL = "Oil prices climbed four percent on Monday."
STEPS = """\
- merge: [Ascending, Hurrying]
  to: Motion
- rename_slot: subject
  frame: Value_change
  to: Item
- split: Value_change
  verbs: [fall, drop]
  to: Decrease
- drop: Dismissing
- drop_verb: tell
- add_verb: grill
  to: Barbecue
"""


@pytest.fixture
def corrected(first, tmp_path):
    folder = shutil.copytree(first, tmp_path / "corrected")
    (folder / "lexicon/corrections.yaml").write_text(STEPS)
    main(["export", str(folder)])
    return folder


def counts(lexicon):
    return {
        (frame.name, verb): uses for frame in lexicon.frames for verb, uses in frame.verbs.items() if uses
    }


def frames_of(predicates, lemma):
    return {p["frame"] for p in predicates if p["lemma"] == lemma}


def test_old_uses_stay_and_new_ones_follow_every_correction(run, corrected, predicates, rows, capsys):
    grown = run("grow", f"lexicon={corrected}", "data.split=test")
    old, found = predicates(corrected), predicates(grown)
    assert found[: len(old)] == old
    assert [row["use_id"] for row in rows(grown / "events.csv")][: len(old)] == [
        row["use_id"] for row in rows(corrected / "events.csv")
    ]
    new = found[len(old) :]
    assert frames_of(new, "fall") == frames_of(new, "slip") == {"Decrease"}
    assert frames_of(new, "sprint") == {"Motion"} and frames_of(new, "grill") == {"Barbecue"}
    assert frames_of(new, "tell") == frames_of(new, "dismiss") == {None}
    assert {p["lemma"] for p in new if p["frame"] is None} == {"tell", "dismiss", "fire", "lay off"}
    assert "Item" in {a["slot"] for p in new if p["frame"] == "Decrease" for a in p["arguments"]}

    before, after = Lexicon.load(corrected), Lexicon.load(grown)
    assert counts(after) == Counter((p["frame"], p["lemma"]) for p in found if p["frame"])
    for frame in before.frames:
        assert after.frame(frame.id).name == frame.name
        assert {(s.id, s.name) for s in frame.slots} <= {(s.id, s.name) for s in after.frame(frame.id).slots}
    growth = json.loads((grown / "metrics.json").read_bytes())["growth"]
    [repairing] = frames_of(new, "repair")
    assert repairing in growth["frames"] and growth["verbs"]["repair"] == repairing
    assert growth["uses"] == len(new) and repairing in capsys.readouterr().out


def test_new_verbs_that_are_alike_found_one_frame(first, marked, cache_dir):
    lexicon = Lexicon.load(first, cache_dir=cache_dir)
    verbs = {"apologise": "apologised", "apologize": "apologized", "sneeze": "sneezed"}
    growth = lexicon.grow(marked(f"[She] *{form}* twice.", verb) for verb, form in verbs.items())
    assert growth.frames == ("apologise_apologize", "sneeze")
    assert [slot.name for slot in lexicon.frame("sneeze").slots] == ["subject"]


def test_only_the_new_text_is_encoded(run, first, tmp_path, marked):
    (tmp_path / "new.jsonl").write_text(json.dumps(marked("[Shares] *plunged*.", "plunge")))
    grown = run("grow", f"lexicon={first}", f"data.path={tmp_path / 'new.jsonl'}")
    assert (
        sum(json.loads((grown / "metrics.json").read_bytes())["encoding"][k] for k in ("computed", "cached"))
        == 1
    )


def test_a_correction_is_taken_back_for_new_uses_too(run, corrected, first, predicates):
    grown, plain = (run("grow", f"lexicon={folder}", "data.split=test") for folder in (corrected, first))
    (grown / "lexicon/corrections.yaml").write_text("")
    main(["export", str(grown)])
    pairs = zip(predicates(grown), predicates(plain), strict=True)
    # This one resembles only verbs that were dropped, and so founded a frame.
    assert {p["lemma"] for p, q in pairs if p["frame"] != q["frame"]} <= {"sack"}
    assert frames_of(predicates(grown), "slip") == {"Value_change"}


def test_a_later_correction_takes_no_verb_along(first, more, cache_dir):
    lexicon = Lexicon.load(first, cache_dir=cache_dir)
    assert lexicon.grow(more).verbs["slip"] == "Value_change"
    lexicon.split("Value_change", ["fall", "drop"], to="Decrease")
    assert set(lexicon.frame("Decrease").verbs) == {"fall", "drop"}


def test_new_counts_do_not_change_which_slots_a_correction_meant(bert, marked, tmp_path, predicates):
    old = [
        marked("[He] *fell* [into the road].", "fall", "Fall", ["subject", "Goal"]),
        marked("[He] *ran*.", "run", "Run", ["subject"]),
        marked("[She] *ran* [into a wall].", "run", "Run", ["subject", "Crash"]),
        marked("[They] *walked* [home].", "walk", "Run", ["subject", "Path"]),
        marked("[We] *walked* [into town].", "walk", "Run", ["subject", "Path"]),
    ]
    corpus = parsing.from_records(old)
    edition = Describer(sample=0)(corpus.labelled(corpus.gold()), bert, Source())
    early, late = Lexicon(edition, extractor=bert), Lexicon(edition, extractor=bert)
    new = [marked(f"[They] *walked* [into {place}].", "walk") for place in ("town", "class", "the road")]
    assert early.merge(["Run", "Fall"]) == (
        "Slots of Fall joined those of Run: subject → subject.",
        "Slots of Fall stay apart in Run: Goal.",
    )
    early.grow(new), late.grow(new)
    assert "Goal → Path" in late.merge(["Run", "Fall"])[0]
    early.save(tmp_path)
    [goal] = [slot for slot in Lexicon.load(tmp_path).frame("Run").slots if slot.name == "Goal"]
    assert goal.fillers == {"road": 1}


def test_a_lexicon_grows_without_its_run(run, corrected, tmp_path, predicates, capsys):
    whole = run("grow", f"lexicon={corrected}", "data.split=test")
    alone = run(
        "grow", f"lexicon={shutil.move(corrected / 'lexicon', tmp_path / 'alone')}", "data.split=test"
    )
    assert "only the new text" in capsys.readouterr().err
    assert Lexicon.load(alone).frames == Lexicon.load(whole).frames
    assert predicates(alone) == predicates(whole)[len(predicates(corrected)) :]


def test_python_writes_the_run_that_the_command_does(run, corrected, cache_dir, tmp_path, predicates):
    lexicon = Lexicon.load(corrected, cache_dir=cache_dir)
    records = list(formats.to_records(parsing.load(Source(split="test"))))
    with pytest.raises(InputError, match="holds a run"):
        lexicon.grow(records, corrected)
    lexicon.grow(records, tmp_path / "grown")
    assert predicates(tmp_path / "grown") == predicates(
        run("grow", f"lexicon={corrected}", "data.split=test")
    )
    assert Lexicon.load(tmp_path / "grown").frames == lexicon.frames


def test_a_moved_use_draws_the_same_uses_as_in_applying(first, more, cache_dir, tmp_path, predicates):
    lexicon = Lexicon.load(first, cache_dir=cache_dir)
    again = [
        record for record in formats.to_records(parsing.load(Source(split="dev"))) if record["text"] == OIL
    ]
    lexicon.move_use(OIL, to="Oil")
    texts = [*more, again[0] | {"doc": "again"}]
    applied = [p["text"] for p in predicates(lexicon.annotate(texts)) if p["frame"] == "Oil"]
    lexicon.grow(texts, tmp_path / "grown")
    assert [p["text"] for p in predicates(tmp_path / "grown") if p["frame"] == "Oil"] == [OIL, *applied]
    assert lexicon.frame("Oil").uses == 1 + len(applied) > 1


def test_a_verb_that_apply_found_can_be_added_and_is_kept_by_growing(run, corrected, predicates):
    applied = run("apply", f"lexicon={corrected}", "data.split=test")
    assert frames_of(predicates(applied), "mend") == {None}
    (applied / "lexicon/corrections.yaml").write_text("- add_verb: mend\n  to: Repair")
    main(["export", str(applied)])
    grown = run("grow", f"lexicon={applied}", "data.split=test")
    for folder in (applied, grown):
        mends = [p for p in predicates(folder) if p["lemma"] == "mend"]
        assert {p["frame"] for p in mends} == {"Repair"} and frames_of(predicates(folder), "fall") == {
            "Decrease"
        }
        assert "object" in {a["slot"] for p in mends for a in p["arguments"]}
    before = predicates(grown)
    main(["export", str(grown)])
    assert [p["frame"] for p in predicates(grown)] == [p["frame"] for p in before]


def test_a_users_own_label_comes_along(run, corrected, predicates):
    path = corrected / "annotations.jsonl"
    path.write_text(path.read_text().replace('"Value_change", "induced": true', '"Mine"', 1))
    assert predicates(run("grow", f"lexicon={corrected}", "data.split=test"))[0]["frame"] == "Mine"
