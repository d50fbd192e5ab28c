"""Each command lists what it did not read, and gives the total."""

import csv
import json
import re
import zlib
from base64 import b64decode
from collections import Counter

import pytest

from frameind.cli import main

ENGLISH = "The crew closed the valve before noon. Nobody was hurt, and the plant opened again on Monday."
GERMAN = "Die Mannschaft schloss das Ventil am Vormittag. Niemand wurde verletzt, und das Werk läuft wieder."
LISTED = {
    "=slides.pptx": "a file of a format that is not read",
    "berlin/bericht.txt": "a document in another language",
    "latin.txt": "a file that cannot be read",
}


@pytest.fixture
def reports(tmp_path):
    (folder := tmp_path / "reports" / "berlin").mkdir(parents=True)
    (folder / "bericht.txt").write_text(GERMAN, "utf-8")
    for number in range(4):
        (folder.parent / f"a{number}.txt").write_text(f"{ENGLISH} It leaked {number} times.")
    (folder.parent / "latin.txt").write_bytes(b"The caf\xe9 burned.")
    (folder.parent / "=slides.pptx").write_bytes(b"PK")
    return folder.parent


@pytest.fixture
def induce(run, tiny_model):
    cheap = ["frames=lemma", "roles=signature", "slots=signature", f"encoder.name={tiny_model}"]
    return lambda *overrides: run("induce", *cheap, *overrides)


def listed(folder):
    with (folder / "left_out.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["file"].removeprefix("'"): row["reason"] for row in csv.DictReader(file)}


def reported(folder):
    """Whether the report has the totals of left_out.csv."""
    packed = re.search(r'"packed": ?"([^"]*)"', (folder / "report.html").read_text("utf-8"))[1]
    return json.loads(zlib.decompress(b64decode(packed)))["facts"]["left_out"] == Counter(
        listed(folder).values()
    )


@pytest.mark.parametrize(
    "sizes", [[], ["parts.whole=400", "parts.characters=200", "parts.processes=1", "parts.uses=4"]]
)
def test_induce_and_apply_list_what_they_leave_out(induce, run, reports, capsys, sizes):
    made = induce(f"data.path={reports}", *sizes)
    applied = run("apply", f"lexicon={made}", f"data.path={reports}", *sizes[:3])
    printed = capsys.readouterr().out
    for folder in (made, applied):
        assert listed(folder) == LISTED and reported(folder)
        assert f"Left out: 3 files, rows or passages of the input, listed in {folder}" in printed
        assert json.loads((folder / "metrics.json").read_text())["left_out"] == 3
        assert "Mannschaft" not in (folder / "annotations.jsonl").read_text("utf-8")
    text = (made / "left_out.csv").read_text("utf-8")
    assert "data.encoding" in text and "'=slides.pptx" in text and str(reports) not in text


def test_export_and_grow_keep_the_list(induce, run, reports, tmp_path):
    made = induce(f"data.path={reports}")
    (made / "report.html").unlink()
    main(["export", str(made)])
    assert listed(made) == LISTED and reported(made)
    (new := tmp_path / "march").mkdir()
    (new / "b.txt").write_text("The roof collapsed.")
    (new / "plan.dwg").write_bytes(b"")
    grown = run("grow", f"lexicon={made}", f"data.path={new}")
    assert listed(grown) == LISTED | {"plan.dwg": "a file of a format that is not read"} and reported(grown)


def test_a_run_that_reads_everything_replaces_an_earlier_list(induce, reports, capsys):
    made = induce(f"data.path={reports}", "lexicon=none")
    assert listed(made) == LISTED and "Left out: 3" in capsys.readouterr().out
    induce(f"data.path={reports / 'a0.txt'}", "lexicon=none", f"hydra.run.dir={made}")
    assert listed(made) == {} and "Left out" not in capsys.readouterr().out
