"""No command loses a user's work, however it ends."""

import errno
import itertools
import json
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from frameind import InputError, Lexicon, parsing
from frameind.cli import main
from frameind.formats import Source
from frameind.lexicon.describe import Describer
from frameind.runs import folder as run_folder
from frameind.runs.exporting import export
from frameind.runs.text import RunText
from frameind.runs.writing import draft_run
from frameind.storage.scratch import Scratch
from tests.made_runs import write_folder

WRITES = ("os.rename", "os.remove", "os.mkdir", "os.rmdir", "shutil.copyfile")


def kill_at_each_write(work, source, place):
    """Copies of ``source`` as a kill just before each write of ``work`` would leave it, and as it ends.

    A forked process could be killed, but Polars hangs in one.
    """
    folder, copies, idle = shutil.copytree(source, place / "working"), [], threading.Lock()

    def watch(event, arguments):
        is_write = event in WRITES or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR))
        if is_write and idle.acquire(blocking=False):
            copies.append(shutil.copytree(folder, place / str(len(copies))))
            idle.release()

    sys.addaudithook(watch)
    try:
        work(folder)
    finally:
        idle.acquire()  # A hook cannot be removed.
    return [*copies, folder]


def files(folder):
    """Without the drafts that a killed process leaves, or their lock."""
    found = (path for path in folder.rglob("*") if path.is_file() and ".partial" not in str(path))
    return {
        str(path.relative_to(folder)): path.read_bytes() for path in found if path.suffix != ".frameind-claim"
    }


def names(folder):
    return tuple(frame.name for frame in Lexicon.load(folder).frames)


@pytest.fixture
def small(publish, marked):
    """A run with a correction that is not exported yet."""
    folder = publish([marked("[It] *rose*.", "rise", "rise", ["subject"])])
    run_folder.write_metrics(folder, {"frames": {"clusters": 1}})
    (folder / "lexicon/corrections.yaml").write_text("- rename: rise\n  to: Old\n")
    return folder


@pytest.fixture
def other(publish, marked):
    return publish([marked("[We] *ate*.", "eat", "eat", ["subject"]), marked("[We] *ran*.", "run", "run")])


def test_a_killed_save_leaves_the_old_lexicon_or_the_new(small, other, tmp_path):
    (small / "lexicon/notes.txt").write_text("mine")
    lexicon, seen = Lexicon.load(other), []
    lexicon.rename("eat", "New")
    for folder in kill_at_each_write(lexicon.save, small / "lexicon", tmp_path):
        seen.append(names(folder))
        assert any(b"to: Old" in content for content in files(folder).values())
        lexicon.save(folder)
        assert names(folder) == ("New", "run") and (folder / "notes.txt").read_text() == "mine"
    assert [kind for kind, _ in itertools.groupby(seen)] == [("Old",), ("New", "run")] and len(seen) > 10


def test_a_killed_export_leaves_the_old_run_or_the_new(small, tmp_path):
    (small / "lexicon/corrections.yaml").write_text("- drop: rise\n")
    before = files(small)
    export(finished := shutil.copytree(small, tmp_path / "finished"))
    after, seen = files(finished), set()
    for folder in kill_at_each_write(export, small, tmp_path):
        if (folder / "metrics.json").exists():
            assert files(folder) in (before, after)
        Lexicon.load(folder)
        found = files(folder)
        seen.add(found == after)
        assert found == after or found | {"metrics.json": before["metrics.json"]} == before
    assert seen == {False, True}


def test_a_run_killed_while_it_replaces_another_keeps_the_edits(small, other, tmp_path):
    path = small / "annotations.jsonl"
    path.write_bytes(
        edited := path.read_bytes().replace(b'"frame": "rise", "induced": true', b'"frame": "Mine"')
    )
    _, edition, read_text = run_folder.open_lexicon(other)
    text, seen = read_text(), set()

    def replace(folder):
        with run_folder.replacing(folder) as drafts:
            run_folder.write_metrics(drafts, draft_run(drafts, folder, text, edition))

    for folder in kill_at_each_write(replace, small, tmp_path):
        frames = names(folder / "lexicon")
        seen.add(frames)
        assert len(run_folder.open_lexicon(folder).read_text().join().uses) == len(frames)
        kept = files(folder).values()
        assert edited in kept and b"- rename: rise\n  to: Old\n" in kept
    assert seen == {("Old",), ("eat", "run")}


def test_a_killed_save_of_a_grown_lexicon_leaves_the_old_run_or_the_new(marked, bert, cache_dir, tmp_path):
    corpus = parsing.from_records([marked("[It] *rose*.", "rise", "rise", ["subject"])])
    annotated, seen = corpus.labelled(corpus.gold()), set()
    edition = Describer(sample=0)(annotated, bert, Source())
    run = write_folder(tmp_path / "run", RunText.of(annotated, corpus, counted=True), edition)

    def grow(folder):
        lexicon = Lexicon.load(folder, cache_dir=cache_dir)
        lexicon.grow(marked("[Prices] *rose*.", "rise"))
        lexicon.save(folder)

    for folder in kill_at_each_write(grow, run, tmp_path):
        _, edition, read_text = run_folder.open_lexicon(folder)
        seen.add((edition.frames["rise"].uses, len(read_text().join().uses)))
    assert seen == {(1, 1), (2, 2)}


@pytest.mark.parametrize("name", ["lexicon.json", "labels.json", "events.csv", "luIndex.xml", "metrics.json"])
def test_a_full_disk_is_named_and_changes_nothing(small, monkeypatch, name):
    (small / "lexicon/corrections.yaml").write_text("- drop_use: It rose.\n")
    before, path_open = files(small), Path.open

    def fill(path, mode="r", *arguments, **options):
        if "w" in mode and path.name == name:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return path_open(path, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", fill)
    shown = "framenet" if name.endswith("xml") else name
    with pytest.raises(SystemExit, match=f"^error: {small}/(lexicon/)?{shown}: the disk is full$"):
        main(["export", str(small)])
    assert files(small) == before


def test_a_file_that_cannot_be_replaced_is_named_and_leaves_no_metrics(small, predicates):
    (small / "events.csv").unlink()
    (small / "events.csv").mkdir()
    with pytest.raises(SystemExit, match=r"events\.csv: Is a directory"):
        main(["export", str(small)])
    assert not (small / "metrics.json").exists() and names(small) == ("Old",)
    (small / "events.csv").rmdir()
    main(["export", str(small)])
    assert predicates(small)[0]["frame"] == "Old" and "Old" in (small / "events.csv").read_text()


@pytest.mark.parametrize("command", ["apply", "grow"])
@pytest.mark.parametrize("lexicon", ["", "lexicon", "lexicon/lexicon.json"])
def test_no_command_replaces_the_lexicon_that_it_reads(run, small, tmp_path, command, lexicon):
    before, link = files(small), tmp_path / "link"
    link.symlink_to(small)
    with pytest.raises(SystemExit, match="would replace what it reads"):
        run(command, f"lexicon={small / lexicon}", f"hydra.run.dir={link}", "data=demo")
    assert files(small) == before


def test_python_does_not_export_over_a_run(small):
    before = files(small)
    with pytest.raises(InputError, match="holds a run"):
        Lexicon.load(small).export("It rose.", small)
    assert files(small) == before


def test_saving_to_a_run_saves_its_lexicon(small, predicates):
    lexicon = Lexicon.load(small / "lexicon/lexicon.json")
    lexicon.rename("Old", "New")
    lexicon.save(small)
    main(["export", str(small)])
    assert predicates(small)[0]["frame"] == "New" and not (small / "lexicon.json").exists()


def test_a_run_that_an_earlier_release_saved_into_can_be_exported(small, predicates, capsys):
    shutil.copytree(small / "lexicon", small, dirs_exist_ok=True)
    main(["export", str(small)])
    assert predicates(small)[0]["frame"] == "Old" and "is not the run's lexicon" in capsys.readouterr().err


@pytest.mark.parametrize("exported", [False, True])
def test_inducing_again_copies_annotations_only_if_they_were_edited(run, tiny_model, tmp_path, exported):
    folder = tmp_path / "run"
    usual = [
        f"hydra.run.dir={folder}",
        f"encoder.name={tiny_model}",
        "frames=lemma",
        "roles=none",
        "slots=none",
    ]
    for split in ("test", "dev"):
        run("induce", *usual, "lexicon.sample=0", f"data.split={split}")
    assert not list(folder.glob("annotations.*.jsonl"))
    path = folder / "annotations.jsonl"
    path.write_bytes(path.read_bytes().replace(b'"climb", "induced": true', b'"Mine"', 1))
    if exported:
        main(["export", str(folder)])
    run("induce", *usual, "lexicon=none")
    assert (
        json.loads((folder / "annotations.1.jsonl").read_text().splitlines()[0])["predicates"][0]["frame"]
        == "Mine"
    )


@pytest.mark.parametrize("command", ["apply", "grow"])
def test_text_must_be_named_and_need_have_no_verb(run, first, tmp_path, command):
    with pytest.raises(SystemExit, match="Name the text"):
        run(command, f"lexicon={first}")
    (tmp_path / "new.txt").write_text("Good morning.")
    folder = run(command, f"lexicon={first}", f"data.path={tmp_path / 'new.txt'}")
    last = json.loads((folder / "annotations.jsonl").read_text().splitlines()[-1])
    assert (last["text"], last["predicates"]) == ("Good morning.", [])
    main(["export", str(folder)])


@pytest.mark.parametrize("name", ["2024/notes.txt", "1", "00000/notes.txt", ".git/HEAD"])
def test_a_users_own_parts_are_not_replaced(other, tmp_path, name):
    (mine := tmp_path / "parts" / name).parent.mkdir(parents=True)
    mine.write_text("mine")
    _, edition, read_text = run_folder.open_lexicon(other)
    with pytest.raises(InputError, match="did not write"):
        write_folder(tmp_path, read_text(), edition)
    assert mine.read_text() == "mine"


def test_export_does_not_drop_annotations_that_came_without_a_lexicon(small, other, predicates):
    write_folder(small, run_folder.open_lexicon(other).read_text(), None)
    with pytest.raises(InputError, match="no longer has the run's"):
        export(small)
    assert [use["lemma"] for use in predicates(small)] == ["eat", "run"]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks")
def test_temporary_text_outlasts_a_fork_but_not_a_kill(tmp_path, monkeypatch):
    program = """
import os, sys
from frameind.storage.scratch import Scratch
scratch = Scratch()
(scratch.path / "text").touch()
if not os.fork():
    sys.exit()
os.wait()
Scratch()
os._exit(0)
"""
    subprocess.run([sys.executable, "-c", program], env=os.environ | {"TMPDIR": str(tmp_path)}, check=True)
    (left,) = tmp_path.glob("*/text")
    assert left.parent.stat().st_mode & 0o077 == 0
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    Scratch()
    assert not list(tmp_path.iterdir())
