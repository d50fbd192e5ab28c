"""Runs that lack what most have, or whose names and columns are unusual."""

import json
from contextlib import suppress

import pytest

from frameind import InputError, Lexicon
from frameind.corpus import Corpus, Sentence
from frameind.runs import folder as run_folder
from frameind.runs.text import RunText
from frameind.runs.writing import draft_run
from frameind.workbench import routes
from frameind.workbench.query import Query
from frameind.workbench.served_run import ServedRun
from frameind.workbench.table import Table
from tests.workbench.conftest import make_record, write_run

ODD = "../a \"b\" 'c' +%é墜落"


def ask_everything(folder, frame):
    """The routes that answer. The others may only refuse."""
    served, answered = ServedRun(folder), set()
    needed = {"by": "filler", "split": "slot", "q": "fell", "sort": "filler"}
    for route in routes.READS:
        for more in ({}, {"frame": frame, "verb": "fall", "doc": "d"}, {"doc": "d", "format": "csv"}):
            with suppress(InputError):
                answer = routes.read(served, route, Query.of((needed | more).items()))
                cells = list(answer.list_cells()[1]) if isinstance(answer, Table) else answer
                json.dumps(cells, allow_nan=False)
                answered.add(route)
    return answered


def test_a_run_without_arguments(tmp_path):
    write_run([make_record("It *fell*.", "fall", "F", [], doc="d")], tmp_path)
    assert ask_everything(tmp_path, "F") == set(routes.READS)


@pytest.mark.parametrize("texts", [[], ["Hello."]])
def test_a_lexicon_that_was_applied_to_a_text_without_uses(reports, tmp_path, texts):
    corpus, edition = Corpus([Sentence(text) for text in texts]), run_folder.open_lexicon(reports).edition
    with run_folder.replacing(tmp_path) as drafts:
        draft_run(drafts, tmp_path, RunText.of(corpus, corpus, counted=False), edition)
    assert ask_everything(tmp_path, "Bringing") == set(routes.READS) - {"document"}
    assert Lexicon.load(tmp_path).fillers(slot="subject").empty


def test_odd_names_and_columns_that_clash_with_ours(tmp_path):
    record = make_record("[It] *fell*.", "fall", ODD, [ODD], doc="d") | {"frame": "mine", "uses": "many"}
    lexicon = Lexicon.load(write_run([record], tmp_path))
    assert ask_everything(tmp_path, ODD) == set(routes.READS)
    (row,) = lexicon.arguments(ODD, ODD).to_dict("records")
    assert (row["frame"], row["slot"], row["frame_2"]) == (ODD, ODD, "mine")
    assert lexicon.counts("uses").values.tolist() == [["many", 1, 1, 1, 0, 0]]


def test_the_page_is_told_which_exports_a_run_was_written_with(tmp_path, serve):
    record = make_record("[It] *fell*.", "fall", "F", ["Theme"])
    tab = serve(write_run([record], tmp_path, frozenset({"lexicon", "annotations", "frames"})))
    assert tab.read("overview")["files"] == ["frames.csv", "annotations.jsonl", "corrections.yaml"]
