"""An analyst's tasks: two things against each other, two groups, values, and what did not happen."""

import shutil

import pytest
from selenium.webdriver import Keys

from frameind.workbench.server import Workbench
from tests.pages.accidents import mark, write_run

SOURCES = ("a ladder", "the top of a stepladder", "a truck")
HEIGHTS = ("4 ft", "two meters", "about 12 feet", "96 in")

LINKS = """return [...document.querySelectorAll(arguments[0])].map(
  (link) => [link.getAttribute("aria-label") ?? link.textContent, link.getAttribute("href")])"""


def list_records():
    """Twelve reports, of which the first four are of roofers. The first tells of its fall twice."""
    for n in (0, *range(12)):
        keys = {
            "doc": f"D{n}",
            "trade": "Roofer" if n < 4 else "Mason" if n < 10 else "Cook",
            "code": 500 + n,
        }
        verb = "did not *fall*" if n == 11 else "*fell*"
        sentence = f"[A man] {verb} [{HEIGHTS[n % 4]}] [from {SOURCES[n % 3]}]."
        yield mark(sentence, "fall", "Fall", "Theme", "Distance", "Source", **keys)
        if n in (1, 2, 3, 4, 10):
            record, frame = mark("[He] *died*.", "die", "Death", "Theme", **keys)
            record["predicates"][0]["arguments"][0]["referent"] = "A man"
            yield record, frame


@pytest.fixture(scope="module")
def run(tmp_path_factory, cache_dir):
    return write_run(tmp_path_factory.mktemp("asking"), cache_dir, list_records())


@pytest.fixture(scope="module")
def address(run):
    with Workbench(run) as workbench:
        yield workbench.url


@pytest.fixture(params=["chromium", "firefox"])
def page(request, visit, address):
    return visit(address + "#/verb/fall", request.param)


def follow_counts(page, selector, table):
    """Each link's figure, which must be the length of the list that it opens."""
    start, links = page.address, page.run(LINKS, selector)
    counts = [int(name.rpartition(" ")[2]) for name, _ in links]
    assert [len(page.go(href[2:]).rows(table)) for _, href in links] == counts
    page.go(start[2:])
    return counts


def test_fillers_by_trade(page):
    page.click("link", "Count")
    page.choose("Count by", "Filler of Source")
    page.choose("Against", "trade")
    assert page.rows("Uses by Source and trade")[0] == ["ladder", "5", "2", "3", ""]
    page.choose("In", "documents")
    assert follow_counts(page, ".scrolls tbody tr:first-child a", "Documents") == [4, 2, 2]
    name = "Download Documents by Source and trade as CSV"
    assert page.download("button", name).name == "documents-by-source-and-trade-verb-fall.csv"
    assert page.download_rows("button", name)[0] == {
        **{"Source": "ladder", "all documents": "4", "Mason": "2", "Roofer": "2", "Cook": "0"},
        "question": "Documents by Source and trade; Verb: fall",
    }


def test_a_word_anywhere_in_a_phrase_and_what_did_not_happen(page):
    page.click("link", "Leave them out")
    page.click("button", "One filler")
    page.type("Phrase has", "ladder" + Keys.ENTER)
    assert "9 of 13 uses, in 8 documents" in page.text(".facts")
    file = page.download("link", "Download Uses as CSV")
    assert file.name == "uses-verb-fall-negated-no-phrase-has-ladder.csv"
    assert file.read_text("utf-8-sig").count("Uses; Verb: fall; Negated: no; Phrase has: ladder") == 9


def test_values_in_bins(page):
    page.go("slot/Fall/Distance?least=5+ft&step=4&unit=ft")
    assert follow_counts(page, ".chart a", "Uses") == [3, 3, 3]
    page.choose("Unit", "m")
    page.choose("In steps of", "0.5")
    assert [name.partition(":")[0] for name in page.texts(".chart title")] == [
        "2 to under 2.5 m",
        "3.5 to under 4 m",
    ]


def test_values_and_words_of_the_document_become_fields(visit, run, tmp_path):
    with Workbench(shutil.copytree(run, tmp_path / "run")) as workbench:
        page = visit(workbench.url + "#/slot/Fall/Distance?unit=in")
        page.click("button", "Add as a field")
        page.find("button", "Change fall_distance")
        page.go("search/die by truck").click("link", "Verb: die; In documents with: (Words: truck)")
        assert page.texts(".sentence mark") == ["He"]
        assert page.run("return document.querySelector('.sentence mark').dataset.label") == "Theme (A man)"
        page.go("documents?verb=die").type("Words in the document", "ladder" + Keys.ENTER)
        page.click("button", "Add as a field")
        page.find("button", "Change die")
        cells = [row[1:] for row in page.rows("Documents")[:4]]
        assert cells == [["48", "no"], ["78.74", "no"], ["144", "no"], ["96", "yes"]]


def test_two_groups(page):
    page.go("compare").click("link", "Roofer 4")
    page.choose("Against", "trade: Mason")
    assert page.rows("Frames that mark them out")[0][:4] == ["Death", "75% (3)", "16.7% (1)", "4.5×"]
    assert follow_counts(page, "tbody tr:first-child td a", "Documents") == [3, 1]
    page.click("link", "Keep as the second group")
    page.click("link", "510 1")
    assert page.rows("Frames that mark them out")[0][:3] == ["Death", "100% (1)", "75% (3)"]


def test_a_report_opens_what_occurs_with_a_filter_and_offers_no_more_than_it_can_answer(visit, run):
    page = visit((run / "report.html").as_uri() + "#/frame/Fall?with.Source=truck&tab=together")
    page.click("button", "1 frame that they have less often")
    assert follow_counts(page, "tbody td a", "Documents") == [1, 4]
    page.go("frame/Fall?slot=Source&tab=counts")
    assert page.has("field", "Against") and not page.has("field", "Phrase has")
    assert not page.has("option", "Value")
