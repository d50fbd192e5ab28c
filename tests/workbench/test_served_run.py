"""Corrections: the page, corrections.yaml, Python and the exports never disagree."""

import json
import os
import random
import shutil
import stat
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frameind import InputError, Lexicon
from frameind.corpus.ids import find_use_ids
from frameind.lexicon import corrections
from frameind.lexicon.corrections import Correction
from frameind.lexicon.moves import find_fate, move_example
from frameind.lexicon.senses import make_example, tidy
from frameind.outputs.records import use_record
from frameind.runs import annotations
from frameind.runs import folder as run_folder
from frameind.runs.exporting import export
from frameind.workbench.served_run import ServedRun, Stale
from tests.made_runs import join_parts
from tests.workbench.conftest import make_record, write_run

DROP, RENAME = {"drop": ["Damaging"]}, {"rename": "Bringing", "to": "Carrying"}


def list_uses(served):
    view = served.read().view
    return view.use_records(range(len(view.uses["frame"])))


def read_exported(folder):
    """The uses as annotations.jsonl has them, without any of the workbench's code."""
    _, edition, read_text = run_folder.open_lexicon(folder)
    corpus = join_parts(parts := list(read_text().correct(edition)))
    gold = [frame for part in parts for frame in part.uses["gold_frame"]]
    lines = map(json.loads, (folder / "annotations.jsonl").read_bytes().splitlines())
    assert [p["frame"] for line in lines for p in line["predicates"]] == list(corpus.labels().frames)
    return list(map(use_record, corpus.uses, find_use_ids(corpus), gold))


def follow_moves(folder):
    """Each use's frame, verb and slots, by asking each move about each use."""
    _, edition, read_text = run_folder.open_lexicon(folder)
    for use in read_text().join().uses:
        example = make_example(use, use.predicate.id)
        fate = find_fate(edition.own_moves, use.predicate.frame, example.verb, tidy(example.text), example.id)
        for move in fate.moves:
            example = move_example(move, example)
        yield fate.frame, fate.verb, [fate.frame and phrase.slot for phrase in example.arguments]


def make_step(choose, uses):
    use, other = choose.choice([use for use in uses if use["arguments"]]), choose.choice(uses)
    frame, verb, argument = use["frame"] or "None", use["verb"], choose.choice(use["arguments"])
    to, slot = choose.choice([other["frame"] or "New", "New"]), argument["slot"] or "subject"
    new_slot = choose.choice(["Other", "subject", "object"])
    steps = [
        {"rename": frame, "to": f"{frame}2"},
        {"merge": [frame, to]},
        {"split": frame, "verbs": [verb], "to": f"{verb}2"},
        {"drop": frame},
        {"add_frame": f"{verb}3", "verbs": [verb]},
        {"describe": frame, "parent": to, "definition": "One line\n- and: another # too"},
        {"move": verb, "to": to, "frame": choose.choice([None, frame])},
        {"move": verb, "to": to, "sentences": [use["text"]]},
        {"add_verb": verb, "to": to},
        {"drop_verb": verb},
        {"fix_lemma": verb, "to": other["verb"], "use": choose.choice([None, use["id"]])},
        {"move_use": [use["id"], other["id"]], "to": to},
        {"drop_use": use["id"]},
        {"move_filler": argument["text"], "use": use["id"], "to": new_slot},
        {"drop_filler": argument["text"], "use": use["id"]},
        {"rename_slot": slot, "to": new_slot, "frame": choose.choice([None, frame])},
        {"merge_slots": [slot, new_slot], "frame": frame},
        {"split_slot": slot, "frame": frame, "to": new_slot, "fillers": [argument["filler"]]},
        {"split_slot": slot, "frame": frame, "to": new_slot, "realisations": [argument["realisation"]]},
        {"drop_slot": slot, "frame": frame},
    ]
    return Correction.of(choose.choice(steps))


@settings(max_examples=12)
@given(seed=st.integers(), name=st.sampled_from(["format-1-run", "format-1-applied", "format-2-run"]))
def test_any_corrections_undos_and_redos_equal_a_fresh_index_of_the_export(old_runs, seed, name):
    choose = random.Random(seed)
    with tempfile.TemporaryDirectory() as place:
        served = ServedRun(folder := shutil.copytree(old_runs / name, Path(place) / "run"))
        seen = {}
        for action in choose.choices(["correct", "undo", "undo one", "redo"], [8, 2, 1, 2], k=25):
            revision, uses = served.read(), list_uses(served)
            assert seen.setdefault(revision.name, uses) == uses
            with suppress(InputError):
                if action == "correct":
                    served.correct(
                        revision.name, [make_step(choose, uses) for _ in range(choose.choice([1, 1, 2]))]
                    )
                elif action == "redo":
                    served.redo(revision.name)
                else:
                    served.undo(revision.name, None if action == "undo" else choose.randrange(12))
        uses, edition = list_uses(served), served.read().view.edition
        assert len(seen) > 3
        assert Lexicon.load(shutil.copytree(folder / "lexicon", Path(place) / "alone")).frames == list(
            edition.frames.values()
        )
        labels = [(use["frame"], use["verb"], [a["slot"] for a in use["arguments"]]) for use in uses]
        assert labels == list(follow_moves(folder))
        export(folder)
        assert uses == read_exported(folder) == list_uses(ServedRun(folder))


def test_reading_in_parts_changes_nothing(old_runs, tmp_path, monkeypatch):
    monkeypatch.setattr(annotations, "_SENTENCES_AT_ONCE", 7)
    folder = shutil.copytree(old_runs / "format-2-run", tmp_path / "run")
    assert list_uses(ServedRun(folder)) == read_exported(folder)
    assert len(run_folder.open_lexicon(folder).read_text().parts) > 2


@pytest.mark.parametrize("filler", ["a <b>tall</b> ladder", "a tall ladder"])
def test_a_filler_is_named_with_or_without_its_markup(tmp_path, filler):
    record = make_record("He *climbed*  [a <b>tall</b> ladder].", "climb", "Climbing", ["Path"])
    served = ServedRun(write_run([record], tmp_path))
    step = {"move_filler": filler, "use": "He climbed a <b>tall</b> ladder.", "to": "Goal"}
    served.correct(served.read().name, [Correction.of(step)])
    assert list(Lexicon.load(tmp_path).arguments().slot) == ["Goal"]


@pytest.mark.parametrize(
    "content",
    [
        b"# Mine\n- drop: Self_motion  # Why\n\n# The end",
        b"\xef\xbb\xbf# Mine\r\n  - drop: Self_motion  # Why\r\n# The end\r\n",
        b"# Mine\n[{drop: Self_motion}]  # Why\n# The end\n",
        b"---\n# Mine\n- drop: &a Self_motion  # Why\n...\n# The end\n",
        b"# Mine\n- drop:\n    [Self_motion]  # Why\n# The end\n",
        b"# Mine\ndrop: Self_motion  # Why\n# The end\n",
        b"# Mine\ndrop:\n  - Self_motion  # Why\n# The end\n",
    ],
)
def test_comments_survive_correcting_and_undoing(folder, content):
    (path := folder / "lexicon/corrections.yaml").write_bytes(content)
    path.chmod(0o640)
    served, own = ServedRun(folder), Correction.of({"drop": "Self_motion"})
    served.correct(served.read().name, list(map(Correction.of, [DROP, RENAME])))
    assert corrections.read(path)[0] == [own, *map(Correction.of, [DROP, RENAME])]
    served = ServedRun(folder)  # The two steps are one change after a restart too.
    served.undo(served.read().name)
    assert corrections.read(path)[0] == [own] and path.stat().st_mode & 0o777 == 0o640
    assert all(comment in path.read_text("utf-8") for comment in ("# Mine", "# Why", "# The end"))
    assert b"Workbench" not in path.read_bytes() and (b"\r\n" in path.read_bytes()) == (b"\r\n" in content)


@pytest.mark.parametrize("by", ["page", "python"])
def test_the_comments_of_a_step_that_is_taken_back_stay_comments(folder, by):
    (path := folder / "lexicon/corrections.yaml").write_text(
        "# Mine\n- describe: Damaging\n  definition: |\n    Harm.\n"
        "- rename: Bringing\n    # Ask first\n  to: Carrying\n- drop: Self_motion  # Why\n"
    )
    if by == "page":
        (served := ServedRun(folder)).undo(served.read().name, 1)
    else:
        (lexicon := Lexicon.load(folder)).undo(1)
        lexicon.save(folder)
    left = [{"describe": "Damaging", "definition": "Harm."}, {"drop": ["Self_motion"]}]
    assert Lexicon.load(folder).corrections == left
    assert all(comment in path.read_text() for comment in ("# Mine", "# Ask first", "# Why"))


def test_python_keeps_the_line_ends_of_the_users_editor(folder):
    own = b"# Mine\r\n- drop: Damaging\r\n"
    (path := folder / "lexicon/corrections.yaml").write_bytes(b"\xef\xbb\xbf" + own)
    (lexicon := Lexicon.load(folder)).rename("Bringing", "Carrying")
    lexicon.save(folder)
    assert path.read_bytes() == own + b"- rename: Bringing\r\n  to: Carrying\r\n"


def test_a_drive_that_cannot_sync_a_folder_still_takes_corrections(folder, monkeypatch):
    def sync(descriptor):
        if stat.S_ISDIR(os.fstat(descriptor).st_mode):
            raise OSError(22, "Invalid argument")

    served = ServedRun(folder)
    monkeypatch.setattr(os, "fsync", sync)
    served.correct(served.read().name, [Correction.of(DROP)])
    assert Lexicon.load(folder).corrections == [DROP]


def test_a_correction_is_synced_before_it_is_confirmed(folder, monkeypatch):
    served, synced = ServedRun(folder), []
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(os.fstat(descriptor).st_ino))
    served.correct(served.read().name, [Correction.of(DROP)])
    names = "lexicon/saved_steps.json", "lexicon", "lexicon/corrections.yaml", "lexicon"
    assert synced == [(folder / name).stat().st_ino for name in names]


def test_a_change_that_fails_or_cannot_be_written_changes_nothing(folder, serve, monkeypatch):
    tab, before = serve(folder), (folder / "lexicon/corrections.yaml").read_bytes()
    answer = tab.change("correct", DROP, {"drop": "Bringin"})
    assert answer.status_code == 400 and "Did you mean 'Bringing'" in answer.json()["error"]

    def fail(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    assert "No space left" in tab.change("correct", DROP).json()["error"]
    assert (folder / "lexicon/corrections.yaml").read_bytes() == before
    assert tab.read("frame", frame="Damaging")["revision"] == tab.revision


def test_undo_and_redo(folder, serve):
    tab = serve(folder)
    assert tab.change("undo").status_code == tab.change("redo").status_code == 400
    for step in (RENAME, {"describe": "Carrying", "definition": "=1"}, DROP):
        tab.change("correct", step)
    assert "depends on" in tab.change("undo", index=0).json()["error"]
    assert [row["step"] for row in tab.change("undo", index=1).json()["rows"]] == [RENAME, DROP]
    redone = tab.change("redo").json()
    assert (redone["total"], redone["steps"]) == (3, [{"describe": "Carrying", "definition": "=1"}])
    assert tab.change("undo").json()["can_redo"] and not tab.change("correct", DROP).json()["can_redo"]
    assert tab.read("frame", frame="Bringing")["frame"] == "Carrying"
    assert "dropped" in tab.get("api/frame?frame=Damaging").json()["error"]


@pytest.mark.parametrize("other", ["server", "python", "hand"])
def test_a_stale_tab_overwrites_nothing(folder, serve, other):
    tab = serve(folder)
    if other == "server":
        serve(folder).change("correct", DROP)
    elif other == "python":
        (lexicon := Lexicon.load(folder)).drop("Damaging")
        lexicon.save(folder)
    else:
        (folder / "lexicon/corrections.yaml").write_text("- drop: Damaging\n")
    assert tab.change("correct", RENAME).status_code == 409
    assert Lexicon.load(folder).corrections == [DROP] and not tab.read("uses", frame="Damaging")["total"]
    assert tab.change("correct", RENAME).is_success and Lexicon.load(folder).corrections == [DROP, RENAME]


def test_a_stale_python_overwrites_nothing(folder, serve):
    (lexicon := Lexicon.load(folder)).drop("Damaging")
    serve(folder).change("correct", RENAME)
    with pytest.raises(InputError, match="has changed since"):
        lexicon.save(folder)
    assert Lexicon.load(folder).corrections == [RENAME]


def test_of_two_servers_that_correct_at_once_one_is_told(folder):
    servers = [ServedRun(folder) for _ in range(4)]
    names = [served.read().name for served in servers]

    def correct(number):
        with suppress(Stale):
            return servers[number].correct(names[number], [Correction.of({"add_frame": f"F{number}"})])

    with ThreadPoolExecutor(4) as pool:
        (winner,) = filter(None, pool.map(correct, range(4)))
    assert corrections.read(folder / "lexicon/corrections.yaml")[0] == list(winner.view.edition.steps)


def test_a_broken_edit_by_hand_is_named_and_left_alone(folder, serve):
    tab, path = serve(folder), folder / "lexicon/corrections.yaml"
    path.write_text("- drop: Damaging\n- rename: [")
    assert "line 2" in tab.change("correct", RENAME).json()["error"] and path.read_text().endswith("[")
    path.write_text("- drop: Damaging\n")
    assert tab.read("corrections")["total"] == 1


def test_python_and_the_page_correct_one_lexicon(folder, connect):
    (lexicon := Lexicon.load(folder)).drop("Damaging")
    with lexicon.serve(browser=False, block=False) as workbench:
        tab = connect(workbench.url)
        tab.change("correct", RENAME)
        assert lexicon.corrections == [DROP, RENAME] and len(lexicon.uses("Carrying"))
        lexicon.undo(0)
        lexicon.drop_use(use := lexicon.uses().use_id[5])
        assert [row["id"] for row in tab.read("uses", frame="")["rows"]] == [use]
    lexicon.drop("Damaging")
    assert len(Lexicon.load(folder).corrections) == 2
    lexicon.save(folder)
    assert Lexicon.load(folder).frames == lexicon.frames


def test_the_page_follows_an_edit_of_the_annotations(folder):
    served, path = ServedRun(folder), folder / "annotations.jsonl"
    served.correct(served.read().name, [Correction.of({"drop": list(served.read().view.frames)})])
    assert list_uses(ServedRun(folder)) == list_uses(served)
    path.write_text(path.read_text("utf-8").replace('"induced": true, ', "", 1), "utf-8")
    assert [use["own"] for use in list_uses(served) if use["frame"]] == [True]


def test_a_view_outlasts_its_runs_files(folder):
    view, expected = ServedRun(folder).read().view, list_uses(ServedRun(folder))
    shutil.rmtree(folder)
    assert view.use_records(range(120)) == expected


def test_a_damaged_part_is_named(folder):
    (folder / "parts/00000/uses.parquet").write_bytes(b"damaged")
    with pytest.raises(InputError, match=r"uses\.parquet is missing or damaged"):
        ServedRun(folder)


@pytest.mark.parametrize("command", [ServedRun, export])
def test_an_earlier_releases_copy_of_the_text_is_deleted(folder, command):
    (index := folder / ".workbench.sqlite").write_text("The roofer fell.")
    command(folder)
    assert not index.exists()
