"""No file of an input folder is left out in silence."""

import json

import pytest

from frameind import InputError
from frameind.formats import folders


def record(word):
    return json.dumps({"text": word, "predicates": [{"spans": [[0, len(word)]], "lemma": word}]})


def test_a_subfolder_that_was_a_runs_gives_all_but_the_runs_files(write, load, run, tiny_model):
    own = [write("in/a.jsonl", record("go")), write("in/march/b.jsonl", record("run"))]
    cheap = ["frames=lemma", "roles=signature", "slots=signature", f"encoder.name={tiny_model}"]
    run("induce", *cheap, "logger=csv", f"hydra.run.dir={own[1].parent}")
    assert (own[1].parent / "annotations.jsonl").exists()
    assert folders.list_folder(own[0].parent).inputs == own
    assert load(own[0].parent).lemmas == ["go", "run"]


def test_a_runs_files_are_named_when_they_are_left_out(write, load, tmp_path, warnings):
    write("in/old/.hydra/config.yaml", "")
    write("in/old/annotations.jsonl", record("go"))
    message = "1 files are taken for a run's output and not read, such as old/annotations.jsonl"
    with pytest.raises(InputError, match="no file to read"):
        load(tmp_path / "in")
    assert warnings().count(message) == 1
    write("in/new/annotations.jsonl", record("run"))
    assert load(tmp_path / "in").lemmas == ["run"] and warnings().count(message) == 2


def test_links_to_folders_and_files_are_followed(write, load, tmp_path, warnings):
    write("in/a.jsonl", record("go"))
    (tmp_path / "in/b").symlink_to(write("elsewhere/deep/b.jsonl", record("run")).parents[1])
    (tmp_path / "in/c.jsonl").symlink_to(write("c.jsonl", record("fly")))
    assert load(tmp_path / "in").lemmas == ["go", "run", "fly"] and not warnings()


@pytest.mark.parametrize(
    ("target", "reason"),
    [
        ("z", "is read as"),
        (".", "is read as"),
        ("..", "leads to a folder above"),
        ("unmounted", "leads to no file"),
        ("link", "leads to no file"),
    ],
)
def test_a_link_that_is_not_followed_is_named(write, load, tmp_path, warnings, target, reason):
    write("outside.jsonl", record("run"))
    own = write("in/z/a.jsonl", record("go"))
    (tmp_path / "in/link").symlink_to(target)
    assert folders.list_folder(tmp_path / "in").inputs == [own]
    assert load(tmp_path / "in").lemmas == ["go"]
    assert f"link is left out: it {reason}" in warnings()
