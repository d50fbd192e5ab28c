"""Finding one's way as a newcomer: the search, the terms, titles, and what has changed in the lexicon."""

import shutil
from dataclasses import replace

import pytest
from selenium.webdriver import Keys

from frameind import Lexicon
from frameind.lexicon.edition import Edition
from frameind.workbench.server import Workbench
from tests.made_runs import make_edition, write_folder
from tests.pages.accidents import FALL, NOTES, make_text, mark

TITLE = "Storm closes the north quay"
IN_SIGHT = """
const box = document.querySelector(arguments[0]).getBoundingClientRect();
return box.top >= document.querySelector("header").offsetHeight && box.bottom <= innerHeight
  && box.left >= 0 && box.right <= innerWidth;
"""
HUES = """return Object.fromEntries([...document.querySelectorAll(".sentence mark[data-label]")].map(
    (mark) => [mark.dataset.label, mark.style.getPropertyValue("--hue")]))"""


def list_records():
    first = {"doc": "1", "Headline": TITLE}
    yield mark("[At noon] [a clerk] *sailed*.", "sail", "Travel", "Time", "Traveller", **first)
    for n in range(40):
        yield mark(f"[Crew {n}] *waited*.", "wait", "Waiting", "Waiter", **first)
    for n, goal in enumerate(("the harbour", "the harbour", "the mouth of a harbour", "the island"), 2):
        yield mark(f"[A ferry] *sailed* [to {goal}].", "sail", "Travel", "Traveller", "Goal", doc=str(n))
    yield mark("[A tug] *sailed* [from the harbour].", "sail", "Travel", "Traveller", "Source", doc="6")
    yield mark("[A tug] *drifted* [to the harbour].", "drift", "Travel", "Traveller", "Goal", doc="7")
    yield mark("The *harbour* froze.", "harbour", "harbour", doc="8")


@pytest.fixture(scope="module")
def harbour(tmp_path_factory, cache_dir):
    """A run in which "harbour" is once misread as an event. That, and "drift", came with growing."""
    text = make_text(list_records(), cache_dir)
    contents = make_edition(text, NOTES).contents
    senses = [replace(sense, added=int(sense.verb in ("drift", "harbour"))) for sense in contents.senses]
    frames = {name: replace(entry, added=int(name == "harbour")) for name, entry in contents.frames.items()}
    edition = Edition.of(replace(contents, senses=senses, frames=frames))
    return write_folder(tmp_path_factory.mktemp("harbour"), text, edition)


@pytest.fixture(scope="module")
def workbench(harbour, tmp_path_factory):
    with Workbench(shutil.copytree(harbour, tmp_path_factory.mktemp("served") / "run")) as workbench:
        yield workbench


@pytest.fixture(params=[("firefox", "report"), ("chromium", "workbench")], ids="-".join)
def page(request, visit, harbour, workbench):
    browser, source = request.param
    return visit((harbour / "report.html").as_uri() if source == "report" else workbench.url, browser)


def search(page, typed, title):
    page.press("/", typed + Keys.ENTER)
    page.wait(lambda: page.title == title, title)
    page.settle()


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("harbour", ("filler", "harbour", 4)),
        ("Waiting", ("frame", "Waiting", 40)),
        ("sailed to the harbour", ("filters", "verb=sail&phrase=to+harbour", 3)),
        ("tug sails from harbour", ("filters", "verb=sail&phrase=from+harbour&text=tug", 1)),
        ("tug sailing", ("filters", "verb=sail&phrase=tug", 1)),
        ("sail ferry island", ("filters", "verb=sail&text=ferry+island", 1)),
        ("yacht sailed to island", ("filters", "verb=sail&phrase=to+island", 1)),
        ("north storm", ("doc", "1", 41)),
        ("quay", ("doc", "1", 41)),
        ("the harbour froze", ("doc", "8", 1)),
    ],
)
def test_the_likeliest_result_is_first(harbour, typed, first):
    assert tuple(Lexicon.load(harbour).search(typed).iloc[0][:3]) == first


def test_from_a_word_to_its_frame(page):
    page.press("/", "har")
    page.wait(lambda: page.title == "har")
    page.press("bour" + Keys.ENTER)
    page.wait(lambda: page.text(".kind") == "Filler")
    page.back()
    assert page.title == page.find("field", "Search").get_attribute("value") == "harbour"
    page.click("link", "Travel")
    assert len(page.rows("Uses")) == 4 and "4 of 7 uses" in page.text(".facts")
    page.click("link", "sail 3")
    assert len(page.rows("Uses")) == 3


def test_documents_by_their_titles(page):
    rows = page.go("documents").rows("Documents")
    assert [row[:2] for row in rows[:2]] == [[TITLE, "1"], ["A ferry sailed to the harbour.", "2"]]
    search(page, "storm closes", TITLE)
    for _ in range(2):  # The second time, the address stays the same.
        page.run("arguments[0].scrollIntoView()", events := page.find("table", "Events"))
        page.click("link", "Show in the text", events)
        assert page.run(IN_SIGHT, "[data-arrive]")
        assert page.run("return document.activeElement.textContent") == "sailed"


def test_terms_and_details(page):
    page.go("frame/Travel")
    page.run("arguments[0].focus()", page.find("button", "Slots, explain"))
    page.press(Keys.ENTER)
    assert "plays in an event" in page.text(".explanation")
    page.press(Keys.ESCAPE)
    assert page.text(".explanation") == "" and not page.has("link", "to … 5")
    page.click("button", "Linguistic details")
    assert page.has("link", "to … 5")
    page.look(width=340)
    page.go("").click("button", "slots, explain")
    page.run("document.querySelector('.explanation').scrollIntoView({block: 'center'})")
    assert page.run(IN_SIGHT, ".explanation:not(:empty)")
    page.click("link", "Verbs")
    assert page.text(".explanation") == ""


def test_a_slot_keeps_its_colour(page):
    first = page.go("uses").run(HUES)  # Its first sentence begins with the frame's rarest slot.
    del first["Waiter"]
    assert len(set(first.values())) == 4 and page.go("frame/Travel").run(HUES) == first


def test_the_first_page_leaves_out_what_did_not_happen(visit, served):
    page = visit(served.url)
    page.click("link", "Leave them out")
    assert "246 of 250 uses" in page.text(".facts")
    page.click("link", f"{FALL}, 58 uses")
    assert "58 of 62 uses" in page.text(".facts")


def test_what_grow_added_is_marked(page):
    def list_marked(table):
        return [row[0].split()[0] for row in page.rows(table) if "added by grow" in row[0]]

    assert list_marked("Frames") == ["harbour"]
    page.click("link", "Added by grow")
    assert page.rows("Verbs that it added to earlier frames") == [["drift", "Travel"]]
    page.go("frame/Travel?tab=verbs")
    assert list_marked("Verbs") == ["drift"]
    page.go("verbs")
    assert list_marked("Verbs") == ["drift", "harbour"]


@pytest.mark.parametrize("browser", ["chromium", "firefox"])
def test_several_words_become_filters(visit, workbench, browser):
    page = visit(workbench.url, browser)
    search(page, "sail to harbour", "Uses")
    assert page.texts(".line mark[data-label=Goal]") == ["to the harbour"] * 2 + ["to the mouth of a harbour"]


def test_history_has_the_sentence_and_the_old_frame(visit, harbour, tmp_path):
    lexicon = Lexicon.load(harbour)
    use = lexicon.uses(verb="drift").use_id[0]
    lexicon.move_filler(use, "to the harbour", "Source")
    lexicon.move_use(use, "Waiting")
    lexicon.rename("Travel", "Voyage")
    lexicon.drop_use(use)
    lexicon.move("sail", "Waiting")
    lexicon.write_report(tmp_path / "report.html")
    page = visit(f"{(tmp_path / 'report.html').as_uri()}#/history")
    was_in = [row[2] for row in page.rows("Corrections")]
    assert was_in[::-1] == ["Goal in Travel", "Travel", "Travel", "Waiting", "Voyage"]
    assert page.texts("td .sentence") == ["A tug drifted to the harbour."] * 3
    assert page.texts("td .sentence strong") == ["drifted"] * 3
