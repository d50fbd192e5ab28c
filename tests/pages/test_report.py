"""What is particular to report.html: one file, its limit, and a lexicon without its text."""

import re
import shutil

from frameind import Lexicon
from frameind.corpus import Corpus
from frameind.corpus.views import to_corpus
from frameind.outputs.report import WEB, limit
from frameind.runs import folder as run_folder
from frameind.runs.exporting import export
from frameind.runs.text import RunText
from frameind.runs.writing import draft_views
from tests.pages.accidents import FALL


def test_no_text_can_end_the_data_and_nothing_is_loaded(visit, accidents):
    report = accidents / "report.html"
    embedded = report.read_text("utf-8").partition('id="data">')[2].partition("</script>")[0]
    assert "onerror" in embedded and "<" not in embedded
    page = visit(f"{report.as_uri()}#/frame/{FALL}")
    assert page.run("return performance.getEntriesByType('resource')") == []
    assert not page.has("button", "Rename")
    page.click("link", "How to correct it")
    assert "frameind serve RUN" in page.text("main") and "corrections.yaml" in page.text("main")


def test_no_module_turns_text_into_markup():
    code = "".join(path.read_text("utf-8") for path in WEB.rglob("*.js"))
    assert "createElement" in code
    assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|\beval\(", code)


def test_past_the_limit_the_counts_stay_true(visit, accidents, tmp_path, monkeypatch):
    monkeypatch.setattr(limit, "USES_HELD", 200)
    export(run := shutil.copytree(accidents, tmp_path / "run"))
    page = visit(f"{(run / 'report.html').as_uri()}#/slot/{FALL}/Source")
    held = len(page.rows("Uses"))
    assert 9 < held < 61
    assert f"holds {held} of 61 uses" in page.text(".note") and "frameind serve" in page.text(".note")
    assert [row[1] for row in page.rows("Groups of fillers")] == ["40", "20", "1", "1"]
    assert page.go("uses?col.site=Mill&tab=counts&by=frame").rows("Uses by frame")[0] == [
        "Cause_harm",
        "20",
        "",
        "",
        "20",
    ]
    assert "holds 200 of 250 uses" in page.go("uses").text(".note")
    assert "only in the 200 of 250" in page.go("uses?text=ladder").text(".note")
    assert "holds 4 of 5 sentences" in page.go("document/S-1").text(".note")


def test_a_lexicon_without_its_text(visit, accidents, tmp_path):
    lexicon = Lexicon.load(shutil.copytree(accidents / "lexicon", tmp_path / "alone"))
    lexicon.rename(FALL, "Fall")
    lexicon.write_report(tmp_path / "alone.html")
    page = visit(f"{(tmp_path / 'alone.html').as_uri()}#/frame/{FALL}")
    assert page.title == "Fall" and not page.has("link", "Documents")
    assert page.texts("td .words")[1] == "ladder 30roof 20stepladder 10crane 1hook 1"
    assert page.rows("Slots")[1][2:] == ["from … 61off … 1", "61"]
    assert {example.text for example in lexicon.frame("Fall").examples} == set(page.texts("tbody .line"))
    assert f"examples for {len(page.rows('Uses'))} of 62 uses" in page.text(".note")
    assert page.go("search/fell").rows("Results")[0][0] == "fall"


def test_a_frame_that_the_text_lacks_shows_the_lexicons_examples(visit, accidents, tmp_path):
    _, edition, read_text = run_folder.open_lexicon(accidents)
    first = Corpus(to_corpus(next(iter(read_text().correct(edition)))).sentences[:1])
    with run_folder.replacing(tmp_path) as drafts:
        draft_views(drafts, tmp_path, RunText.of(first, first, counted=False), edition)
    page = visit(f"{(tmp_path / 'report.html').as_uri()}#/frame/Cause_harm")
    assert page.texts(".sentence") == ["The blow injured him."] and "not used in this text" in page.text(
        ".note"
    )
    assert "(1 in this text)" in page.go("").text(".facts")
