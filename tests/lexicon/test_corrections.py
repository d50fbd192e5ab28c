import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from frameind import InputError, Lexicon, formats
from frameind.cli import main
from frameind.lexicon import corrections
from frameind.lexicon.corrections import Correction
from frameind.runs.exporting import export
from frameind.runs.folder import is_exported, open_lexicon

OIL = "Oil prices climbed four percent on Monday."
STEPS = f"""\
- rename: Value_change
  to: Change
- merge: [Ascending, Hurrying]
  to: Motion
- split: Change
  verbs: [fall, drop]
  to: Decrease
- drop: Cooking
- move: pick up
  frame: Buying
  to: Lifting
- move: climb
  to: Motion
  sentences:
    - {OIL}
- rename_slot: Quantity
  frame: Change
  to: Item
- merge_slots: [Old_value, New_value]
  frame: Change
  to: Value
"""


def correct(lexicon):
    lexicon.rename("Value_change", "Change")
    lexicon.merge(["Ascending", "Hurrying"], to="Motion")
    lexicon.split("Change", ["fall", "drop"], to="Decrease")
    lexicon.drop("Cooking")
    lexicon.move("pick up", to="Lifting", frame="Buying")
    lexicon.move("climb", to="Motion", sentences=[OIL])
    lexicon.rename_slot("Change", "Quantity", to="Item")
    lexicon.merge_slots("Change", ["Old_value", "New_value"], to="Value")
    return lexicon


def expected(predicate):
    frame, lemma = predicate["frame"], predicate["lemma"]
    if predicate["text"] == OIL or frame in ("Ascending", "Hurrying"):
        return "Motion"
    if frame == "Value_change":
        return "Decrease" if lemma in ("fall", "drop") else "Change"
    return None if frame == "Cooking" else "Lifting" if lemma == "pick up" else frame


def edit(folder, steps):
    with (folder / "lexicon/corrections.yaml").open("a", encoding="utf-8") as file:
        file.write(steps)


def slots(frame):
    return {slot.name: slot.uses for slot in frame.slots}


def test_corrections_from_python(lexicon, finished, predicates):
    correct(lexicon)
    counts = Counter((expected(p), p["lemma"]) for p in predicates(finished) if expected(p))
    assert {(f.name, verb): uses for f in lexicon.frames for verb, uses in f.verbs.items()} == counts
    change = lexicon.frame("Change")
    assert slots(change)["Item"] == change.uses
    assert {"Quantity", "Old_value", "New_value"} & set(slots(change)) == set()
    assert {"Item", "Value"} <= {a.slot for example in change.examples for a in example.arguments}
    assert all(name in {f.name for f in lexicon.frames} for f in lexicon.frames for name in f.neighbours)


def test_merged_frames_join_the_slots_that_have_one_role_and_position(lexicon):
    climbers, runners = (slots(lexicon.frame(name)) for name in ("Ascending", "Hurrying"))
    lexicon.merge(["Ascending", "Hurrying"])
    assert slots(lexicon.frame("Ascending"))["Climber"] == climbers["Climber"] + runners["Runner"]


def test_the_file_and_python_agree_and_survive_saving(lexicon, folder, tmp_path):
    edit(folder, STEPS)
    correct(lexicon).save(tmp_path / "saved")
    assert Lexicon.load(folder).frames == lexicon.frames == Lexicon.load(tmp_path / "saved").frames


def test_export_follows_the_file_and_a_step_can_be_taken_back(folder, finished, predicates, rows):
    edit(folder, STEPS)
    main(["export", str(folder)])
    frames = [expected(predicate) for predicate in predicates(finished)]
    assert [predicate["frame"] for predicate in predicates(folder)] == frames
    assert [event["frame"] or None for event in rows(folder / "events.csv")] == frames
    assert {row["frame"] for row in rows(folder / "frames.csv")} == set(frames) - {None}
    assert json.loads((folder / "metrics.json").read_bytes())["frames"]["clusters"] == len(set(frames)) - 1
    assert (folder / "framenet/frame/Motion.xml").exists()
    assert not (folder / "framenet/frame/Cooking.xml").exists()
    for name in ("report.html", "annotations.conll09", "events.csv"):
        text = (folder / name).read_text("utf-8")
        assert "Decrease" in text and "Item" in text

    (folder / "lexicon/corrections.yaml").write_text("")
    main(["export", str(folder)])
    for name in ("annotations.jsonl", "events.csv", "frames.csv", "annotations.conll09"):
        assert (folder / name).read_bytes() == (finished / name).read_bytes()


def test_apply_follows_the_file(run, folder, finished, predicates):
    edit(folder, STEPS)
    applied = run("apply", f"lexicon={folder / 'lexicon'}", "data=demo")
    assert [p["frame"] for p in predicates(applied)] == list(map(expected, predicates(finished)))
    named = {a["slot"] for p in predicates(applied) if p["frame"] == "Change" for a in p["arguments"]}
    assert {"Item", "Value"} <= named and "Quantity" not in named
    assert Lexicon.load(applied).frames == Lexicon.load(folder).frames


def test_a_sense_split_by_sentences_draws_new_uses(lexicon, demo, marked, predicates):
    built = [
        u.sentence.text
        for u in demo.uses
        if (u.predicate.frame, u.predicate.lemma) == ("Constructing", "build")
    ]
    lexicon.split("Manufacturing", ["build"], to="Constructing", sentences=built)
    assert lexicon.frame("Constructing").verbs == {"build": len(built)}
    own = predicates(lexicon.annotate(r for r in formats.to_records(demo) if r["text"] in built))
    assert {p["frame"] for p in own if p["lemma"] == "build"} == {"Constructing"}
    near = marked("The men had *built* a cabin inside the forest.", "build")
    assert predicates(lexicon.annotate([near]))[0]["frame"] == "Constructing"


def test_export_keeps_a_label_that_the_user_made_gold(folder, predicates):
    first, *rest = (folder / "annotations.jsonl").read_text("utf-8").splitlines(keepends=True)
    first = first.replace('"induced": true, ', "").replace("Value_change", "Mine")
    (folder / "annotations.jsonl").write_text(first + "".join(rest), "utf-8")
    main(["export", str(folder)])
    assert (predicates(folder)[0]["frame"], predicates(folder)[0].get("induced")) == ("Mine", None)


def test_export_keeps_a_copy_of_hand_edits_that_it_replaces(folder, predicates, capsys):
    edit(folder, STEPS)
    main(["export", str(folder)])
    main(["export", str(folder)])
    assert not list(folder.glob("annotations.*.jsonl"))
    path = folder / "annotations.jsonl"
    edited = path.read_bytes().replace(b'"Buying"', b'"Mine"', 1)
    path.write_bytes(edited)
    main(["export", str(folder)])
    assert (folder / "annotations.1.jsonl").read_bytes() == edited
    assert "are replaced: 1," in capsys.readouterr().err
    assert "Mine" not in {p["frame"] for p in predicates(folder)}


def test_export_refuses_annotations_in_another_order(folder):
    path = folder / "annotations.jsonl"
    path.write_bytes(backwards := b"".join(reversed(path.read_bytes().splitlines(keepends=True))))
    with pytest.raises(SystemExit, match="in their order"):
        main(["export", str(folder)])
    assert path.read_bytes() == backwards


def test_export_does_not_take_another_lexicon_for_the_runs(lexicon, folder):
    lexicon.save(folder / "mine")
    with pytest.raises(SystemExit, match="is a lexicon, not a run"):
        main(["export", str(folder / "mine")])


def test_names_come_in_any_collection(lexicon):
    names, verbs = lexicon.to_dataframe().frame[:2], lexicon.frame("Cooking").verbs
    uses = sum(lexicon.frame(name).uses for name in names)
    lexicon.merge(names, to="Both")
    lexicon.split("Cooking", (verb for verb in verbs if verb == "fry"), to="Frying")
    assert (lexicon.frame("Both").uses, list(lexicon.frame("Frying").verbs)) == (uses, ["fry"])


def test_saving_keeps_a_copy_of_edits_that_it_replaces(lexicon, folder):
    edit(folder, "- drop: Cooking\n")
    lexicon.save(folder / "lexicon")
    assert (folder / "lexicon/corrections.1.yaml").read_text().endswith("- drop: Cooking\n")


def test_a_correction_that_fails_changes_nothing(lexicon, finished, tmp_path):
    with pytest.raises(InputError, match="does not occur"):
        lexicon.move("climb", to="Buying", frame="Value_change", sentences=[OIL, "Nothing here."])
    lexicon.save(tmp_path)
    assert lexicon.frames == Lexicon.load(tmp_path).frames == Lexicon.load(finished).frames


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("- drop: Cookng", "no frame 'Cookng'. Did you mean 'Cooking'"),
        ("- drop: COOKING", "no frame 'COOKING'. Did you mean 'Cooking'"),
        ("- rename: Buying\n  to: Cooking", "already a frame 'Cooking'"),
        ("- rename: Buying", "rename needs 'to'"),
        ("- rename: Buying\n  into: X", "takes no 'into'"),
        ("- delete: Buying", "exactly one of"),
        ("- merge: [Buying]", "two frames"),
        ("- split: Buying\n  verbs: [fry]\n  to: X", "Buying has no verb 'fry'"),
        ("- drop: build", "no frame 'build'. The verb 'build' is in: Manufacturing"),
        ("- drop: fry_bake", "The verb 'fry' is in: Cooking"),
        ("- move: plunge\n  to: Buying", "use add_verb"),
        ("- add_verb: buy\n  to: Cooking", "already in Buying"),
        ("- drop_use: u123", "there is no use 'u123'"),
        ("- describe: Buying\n  parent: Buying", "its own ancestor"),
        ("- describe_slot: Buyer\n  frame: Buying\n  core_type: main", "no core type 'Main'"),
        ("- split_slot: Buyer\n  frame: Buying\n  to: X\n  realisations: with", "no realisation 'with'"),
        ("- rename_slot: Xyz\n  to: X", "no frame has a slot 'Xyz'"),
        ("- move: climb\n  to: Buying\n  sentences: We climbed.", "say with 'frame'"),
        ("- rename_slot: Buyer\n  frame: Buying\n  to: Goods", "use merge_slots"),
        ("- merge_slots: [Buyer, Xyz]\n  frame: Buying", "Buying has no slot 'Xyz'"),
        ("- drop: Buying\n  drop: Cooking", "occurs twice"),
        ("- drop: a: b", "not valid YAML"),
        ("- drop: !!python/object/apply:os.getcwd []", "needs a list of texts"),
    ],
)
def test_a_mistake_is_named_with_its_line(finished, tmp_path, step, message):
    Lexicon.load(finished).save(tmp_path)
    (tmp_path / "corrections.yaml").write_text(f"# Mine\n- drop: Placing\n{step}\n")
    with pytest.raises(InputError, match=rf"corrections\.yaml, line 3: .*{message}"):
        Lexicon.load(tmp_path)


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + STEPS.replace("\n", "\r\n"),
        STEPS.replace("\n", " \t\n\n").rstrip(),
        "".join(f"  {line}\n" for line in STEPS.splitlines()),
        STEPS.replace("\n  ", "\n\u00a0\u00a0").replace(": ", ":\u00a0"),
        STEPS.replace("\n  ", "\n\t"),
    ],
    ids=["windows", "white space", "indented", "pasted", "tabs"],
)
def test_the_file_as_editors_save_it(tmp_path, saved):
    (tmp_path / "clean").write_bytes(STEPS.encode())
    (tmp_path / "saved").write_bytes(saved.encode())
    assert corrections.read(tmp_path / "saved")[0] == corrections.read(tmp_path / "clean")[0]


def test_accents_match_however_they_are_stored(publish, marked):
    records = [
        marked("Jose\u0301 *sauteed* it.", "saute\u0301", "Frying"),
        marked("It *rose*.", "rise", "\xc9"),
    ]
    lexicon = Lexicon.load(publish(records))
    lexicon.move("saut\xe9", to="E\u0301", sentences=["Jos\xe9 sauteed it."])
    assert [(frame.name, frame.uses) for frame in lexicon.frames] == [("\xc9", 2)]


def test_the_examples_in_the_header_are_valid_steps(tmp_path):
    lines = corrections.HEADER.partition("#\n")[2].splitlines()
    (tmp_path / "steps").write_text("\n".join(line[2:] for line in lines))
    assert len(corrections.read(tmp_path / "steps")[0]) == 13


@given(
    st.text(min_size=1).filter(str.strip) | st.sampled_from(["no", "null", "1", "a: b", "a\u00a0b", "a \nb"])
)
def test_any_name_is_read_as_it_was_written(tmp_path_factory, name):
    steps = [Correction.of({"move": name, "to": name, "sentences": [name]})]
    path = tmp_path_factory.getbasetemp() / "steps.yaml"
    path.write_bytes(corrections.dump(steps).encode())
    assert corrections.read(path)[0] == steps


def test_deleting_a_rename_that_was_written_by_hand_splits_no_frame(folder):
    path, move = folder / "lexicon/corrections.yaml", "- move: hurry\n  to: Change\n"
    path.write_text(f"- rename: Value_change\n  to: Change\n{move}")
    export(folder)
    path.write_text(move)
    for use in (export, Lexicon.load):
        with pytest.raises(InputError, match="line 1: the step that gave the name 'Change' is gone"):
            use(folder)
    path.write_text(f"- add_frame: Change\n{move}")
    export(folder)
    assert list(Lexicon.load(folder).frame("Change").verbs) == ["hurry"]


def test_changing_only_the_pairs_of_a_merge_outdates_the_exports(folder):
    path, merge = folder / "lexicon/corrections.yaml", "- merge: [Ascending, Value_change]\n"
    path.write_text(merge)
    export(folder)
    assert is_exported(folder, open_lexicon(folder).edition)
    path.write_text(merge + "  slots: {Value_change: {Quantity: Item}}\n")
    assert not is_exported(folder, open_lexicon(folder).edition)
