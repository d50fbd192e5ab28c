"""A text in parts gives what it gives whole, in any number of processes, and after being cut short."""

import base64
import csv
import json
import re
import shutil
import zlib
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frameind import Lexicon
from frameind.corpus import Sentence
from frameind.formats import demo
from frameind.parsing import parts
from frameind.parsing.cutting import cut_documents, cut_parts
from frameind.runs import labelling
from frameind.storage.atomic import together

IN_PARTS = ("parts.whole=1200", "parts.characters=1200", "parts.processes=1")
PRECISE = ("trainer.accelerator=cpu", "trainer.precision=32")


@pytest.fixture(scope="module")
def text(tmp_path_factory):
    """Documents that parts must cut, a column that only late ones have, and sentences that come twice."""
    records = [json.loads(line) for line in demo.PATH.read_text("utf-8").splitlines()][::3]
    records = [record | {"doc": f"d{n // 70}", "id": n} for n, record in enumerate(records)]
    records += [record | {"note": 'late, "quoted"'} for record in records[:20]]
    path = tmp_path_factory.mktemp("text") / "text.jsonl"
    path.write_text("\n".join(map(json.dumps, records)), "utf-8")
    return path


@pytest.fixture
def induce(run, text, tiny_model):
    return lambda *keys: run("induce", f"data.path={text}", f"encoder.name={tiny_model}", *PLAIN, *keys)


PLAIN = ("frames=cluster", *PRECISE)
_MADE = []


@pytest.fixture
def lexicon(induce):
    _MADE[:] = _MADE or [induce()]
    return _MADE[0]


@pytest.fixture
def apply(run, text, lexicon):
    return lambda *keys: run("apply", f"lexicon={lexicon}", f"data.path={text}", *PRECISE, *keys)


def read_files(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and ".hydra" not in path.parts)
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    files = {
        name: content for name, content in files.items() if not name.startswith(("parts/", "labels.json"))
    }
    metrics = json.loads(files.pop("metrics.json"))
    return files | {task: metrics[task] for task in ("frames", "slots", "roles")}


def read_report(page):
    data = json.loads(re.search(rb"<script[^>]*application/json[^>]*>(.*?)</script>", page, re.DOTALL)[1])
    return data | json.loads(zlib.decompress(base64.b64decode(data.pop("packed")))) | {"packed": None}


def read_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_joined_parts_are_the_files_of_the_whole(apply):
    from pyarrow import parquet

    folders = apply(), apply(*IN_PARTS)
    whole, joined = map(read_files, folders)
    assert read_report(joined.pop("report.html")) == read_report(whole.pop("report.html"))
    one, several = (parquet.ParquetFile(folder / "annotations.parquet") for folder in folders)
    assert one.num_row_groups == 1 < 3 < several.num_row_groups and one.read().equals(several.read())
    assert whole.keys() == joined.keys()
    for name in whole.keys() - {"annotations.parquet"}:
        assert joined[name] == whole[name], name


def test_a_report_in_parts_counts_all_uses_and_holds_some_of_each_verb(apply, monkeypatch):
    monkeypatch.setattr("frameind.outputs.report.limit.USES_HELD", 90)
    folder = apply(*IN_PARTS)
    report, rows = read_report((folder / "report.html").read_bytes()), read_rows(folder / "events.csv")
    held = [row["lemma"] for row, details in zip(rows, report["details"], strict=True) if details]
    assert report["counted"] == len(rows) > 90 >= len(held) > 80
    assert len(set(held)) > 0.9 * len({row["lemma"] for row in rows})


def test_a_run_that_was_cut_short_does_only_what_is_left(apply, tmp_path, monkeypatch):
    expected, keys, labelled = (
        read_files(apply(*IN_PARTS)),
        (*IN_PARTS, f"cache_dir={tmp_path / 'cache'}"),
        [],
    )
    label = labelling.label

    def label_until_interrupted(edition, part, extractor):
        labelled.append(part.uses["id"][0])
        if len(labelled) == 3:
            raise KeyboardInterrupt
        return label(edition, part, extractor)

    monkeypatch.setattr(labelling, "label", label_until_interrupted)
    with pytest.raises(SystemExit):
        apply(*keys)
    paths = sorted(
        (tmp_path / "cache/parts").glob("*/uses.parquet"), key=lambda path: path.stat().st_mtime_ns
    )
    damaged, *sound = paths
    damaged.write_bytes(damaged.read_bytes()[:-50])
    files = [path.stat().st_ino for path in sound]
    assert read_files(apply(*keys)) == expected
    assert sorted(Counter(labelled).values()) == [1] * (len(paths) - 3) + [2]
    assert files == [path.stat().st_ino for path in sound]


def test_a_corpus_within_the_limit_is_clustered_whole_though_read_in_parts(induce, lexicon):
    cut, whole = (
        read_files(folder) | {"annotations.parquet": None} for folder in (induce(*IN_PARTS), lexicon)
    )
    assert cut == whole


def test_a_lexicon_from_a_sample_counts_all_of_the_text(induce, lexicon, run, text, capsys):
    folder = induce(*IN_PARTS, "parts.uses=60")
    rows, whole = read_rows(folder / "events.csv"), read_rows(lexicon / "events.csv")
    assert int(re.search(r"a sample of (\d+) of", capsys.readouterr().err)[1]) < 0.7 * len(rows)
    assert [row["use_id"] for row in rows] == [row["use_id"] for row in whole]
    counts = {(f.name, verb): uses for f in Lexicon.load(folder).frames for verb, uses in f.verbs.items()}
    assert counts == Counter((row["frame"], row["lemma"]) for row in rows)
    grown = run("grow", f"lexicon={folder}", f"data.path={text}", *PRECISE)
    assert json.loads((grown / "metrics.json").read_bytes())["growth"]["uses"] == 0
    assert (grown / "annotations.jsonl").read_bytes() == (folder / "annotations.jsonl").read_bytes()


@pytest.mark.parametrize("keys", [(), IN_PARTS], ids=["whole", "parts"])
def test_outputs_chooses_the_files(apply, keys):
    def list_names(choice):
        return {path.name for path in apply(choice, *keys).iterdir()} - {
            ".hydra",
            "metrics.json",
            "left_out.csv",
        }

    assert list_names("outputs=events,parquet") == {"events.csv", "annotations.parquet"}
    assert list_names("outputs=all") - list_names("outputs=[-framenet]") == {"framenet"}
    with pytest.raises(SystemExit, match=r"outputs has no 'event'.*events"):
        apply("outputs=event")
    for nothing in ("outputs=", "outputs=[-all]"):
        with pytest.raises(SystemExit, match="outputs chooses no file"):
            apply(nothing)
    assert not list_names("outputs=metrics")


def test_a_lexicon_never_lies_beside_another_runs_annotations(induce, lexicon, tmp_path):
    before = read_files(folder := shutil.copytree(lexicon, tmp_path / "used"))
    for half in ("lexicon", "annotations"):
        with pytest.raises(SystemExit, match=f"would not match this run's {half}"):
            induce(f"outputs=[{half},events]", f"hydra.run.dir={folder}")
    assert read_files(folder) == before


def test_known_frames_from_a_sample_are_as_unsure_as_of_the_whole(run):
    keys = (f"data.path={Path(__file__).parents[2] / 'docs/tutorial/january.csv'}", *PRECISE)
    whole, sampled = (
        read_rows(run("induce", *keys, *more) / "events.csv") for more in ((), (*IN_PARTS, "parts.uses=60"))
    )
    pairs = [(a, b) for a, b in zip(whole, sampled, strict=True) if a["frame"] == b["frame"]]
    assert len(pairs) > 0.9 * len(whole) and sum(float(a["confidence"]) < 0.5 for a, _ in pairs) > 5
    assert not [
        a["lemma"] for a, b in pairs if float(a["confidence"]) < 0.5 and float(b["confidence"]) > 0.95
    ]


def test_a_raw_text_that_is_cut_has_the_uses_of_the_whole(run, lexicon, tmp_path):
    code = "```\n" + "value = print(run(x));\n\n" * 30 + "```\n\n"
    prose = (f"Crew {n} bought a van.\n\nThe driver left *early* and ran home.\n\n" * 9 for n in range(6))
    (path := tmp_path / "notes.txt").write_text(code.join(prose))
    whole, cut = (
        read_rows(run("apply", f"lexicon={lexicon}", f"data.path={path}", *PRECISE, *keys) / "events.csv")
        for keys in ((), ("parts.whole=400", "parts.characters=400", "parts.processes=1"))
    )
    assert len(whole) == 6 * 9 * 3 and cut == whole


def test_the_drafts_of_a_killed_run_are_removed_and_those_of_a_living_one_stay(start, tmp_path):
    script = """
import pathlib, time
from frameind.storage.atomic import together
with together(pathlib.Path("run"), ["a"]) as drafts:
    (drafts / "a").touch(), print(flush=True), time.sleep(400)
"""

    def count_drafts():
        with together(tmp_path / "run", ["a"]):
            return len(list(tmp_path.glob("run/*/a")))

    (process := start("-c", script)).stdout.readline()
    assert count_drafts() == 1
    process.kill(), process.wait()
    assert count_drafts() == 0 and not list((tmp_path / "run").iterdir())


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.text("aB. \n", max_size=300), max_size=5), st.integers(8, 60))
def test_cuts_lose_no_letter_and_bound_each_part(texts, size):
    documents = [Sentence(text, doc=str(n), predicates=None) for n, text in enumerate(texts)]
    found = list(cut_parts(cut_documents(documents, size), size))
    assert all(sum(len(piece.text) for piece in part) <= 1.25 * size for part in found)
    pieces = [piece for part in found for piece in part]
    assert all(texts[int(piece.doc)].startswith(piece.text, piece.offset or 0) for piece in pieces)
    assert "".join("".join(piece.text for piece in pieces).split()) == "".join("".join(texts).split())


def test_sizes_are_whole_numbers():
    with pytest.raises(ValueError, match=r"parts\.characters must be a whole number"):
        parts.Sizes(characters=0)
