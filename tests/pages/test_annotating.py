"""Annotating and teaching in the workbench. What the page did is compared with what is on the disk."""

import threading
from types import SimpleNamespace

import pytest
from selenium.webdriver import ActionChains, Keys

from frameind import Lexicon
from frameind.errors import InputError
from frameind.runs import teaching
from frameind.workbench.served_run import ServedRun
from frameind.workbench.server import Workbench
from tests.pages.accidents import mark, write_run

ENTER, RIGHT = Keys.ENTER, Keys.RIGHT
LEAKS = "😀😀 Oil leaks and gas leaks from the 𝒜 valve."
LONG = "Then, " * 60 + "[a roofer] *slipped* on wet tiles."
# The middles of the first and last UTF-16 unit of the last place where a sentence has these words.
FIND_ENDS = """
const [selector, words] = arguments;
const node = [...document.querySelectorAll(selector)].findLast((one) => one.textContent.includes(words));
node.scrollIntoView({ block: "center" });
const start = node.textContent.lastIndexOf(words);
return [start, start + words.length - 1].map((units) => {
  const [walker, range] = [document.createTreeWalker(node, NodeFilter.SHOW_TEXT), new Range()];
  while (units >= walker.nextNode().length) units -= walker.currentNode.length;
  range.setStart(walker.currentNode, units);
  range.setEnd(walker.currentNode, units + 1);
  const box = range.getBoundingClientRect();
  return [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
});
"""


def list_records(*, is_taught=False):
    yield mark("[A painter] *fell* from a ladder.", "fall", "Fall", "Faller", doc="A")
    yield {"text": LEAKS, "predicates": [], "doc": "A"}, None
    yield mark("[She] *said* so.", "say", "Statement", "Speaker", doc="A")
    yield mark("[He] *said* no.", "say", "Statement", "Speaker", doc="B")
    yield mark(LONG, "slip", "Fall" if is_taught else "Motion", "Faller", doc="B")
    if is_taught:
        yield mark("[The pump] is *unserviceable*.", "unserviceable", "Fault", "Item", doc="C")
    else:
        yield {"text": "The pump is unserviceable.", "predicates": [], "doc": "C"}, None


@pytest.fixture
def workbench(tmp_path, cache_dir):
    with Workbench(write_run(tmp_path / "run", cache_dir, list(list_records()))) as workbench:
        yield workbench


def drag_over(page, words, selector=".sentence"):
    """From inside the first word to inside the last, as a hand would."""
    start, end = page.run(FIND_ENDS, selector, words)
    actions = ActionChains(page.driver, duration=0)
    pointer = actions.w3c_actions.pointer_action
    pointer.move_to_location(*start).pointer_down().move_to_location(*end).pointer_up()
    actions.perform()
    page.expect("[aria-label='Selected words'] b", f"“{words}”")


def read_events(workbench):
    """From a server that has just read the run's files."""
    view = ServedRun(workbench.served_run.place.run).read().view

    def describe(use):
        words = [use["text"][slice(*span)] for span in use["spans"]]
        return use["frame"], words, use["spans"][0][0], *((a["slot"], a["text"]) for a in use["arguments"])

    return list(map(describe, view.use_records(range(len(view.uses["frame"])))))


@pytest.mark.parametrize("browser", ["chromium", "firefox"])
def test_annotating_a_document_with_the_mouse(visit, workbench, browser):
    page, before = visit(f"{workbench.url}#/document/A", browser), read_events(workbench)
    drag_over(page, "leaks", ".document .sentence")
    page.click("button", "Add event")
    page.press("Leak" + ENTER)
    drag_over(page, "valve", ".document .sentence")
    page.press("a", "Source" + ENTER)
    assert read_events(workbench)[1] == ("Leak", ["leaks"], LEAKS.rindex("leaks"), ("Source", "valve"))

    drag_over(page, "leaks from", ".document .sentence")  # It starts on a link.
    page.click("button", "Change the event “leaks”")
    page.click("link", "Annotate sentence 2")
    drag_over(page, "the 𝒜 valve", ".annotation .sentence")
    page.click("button", "Change Source")
    page.press("y")
    page.click("link", "Close")
    assert page.texts(".passage > a") == ["Annotate", "✓ Confirmed", "Annotate"]
    assert read_events(workbench)[1] == ("Leak", ["leaks from"], 21, ("Source", "the 𝒜 valve"))

    assert page.go("history").texts("main td bdi")[::-1] == [
        f"Make “leaks” (occurrence 2) an event of Leak in “{LEAKS}”",
        f"Make “valve” the Source of “leaks” (occurrence 2) in “{LEAKS}”",
        f"Make “leaks from” an event of Leak in “{LEAKS}”",
        f"Change “valve” to “the 𝒜 valve” as an argument of “leaks from” in “{LEAKS}”",
        f"Confirm “{LEAKS}”",
    ]
    page.press(*"uuuuu")
    assert read_events(workbench) == before


def test_annotating_in_a_list_of_uses(visit, workbench):
    page = visit(f"{workbench.url}#/uses")
    drag_over(page, "wet tiles")  # The list leaves out the start of this sentence.
    page.press("a", "Place" + ENTER)
    drag_over(page, "roofer")
    page.click("button", "Remove Faller")
    assert read_events(workbench)[-1][3:] == (("Place", "wet tiles"),)

    page.go("uses?verb=say").press("j", "n")
    page.expect("dialog", "This touches 1 use.")
    page.click("checkbox", "Everywhere*")
    page.expect("dialog", "This touches 2 uses.")
    page.click("button", "Save")
    assert [event[0] for event in read_events(workbench)] == ["Fall", "Motion"]
    page.expect(".notice", "Mark “say” as no event anywhere.")
    page.press("u", "j", "n")
    page.click("button", "Save")
    assert [event[0] for event in read_events(workbench)] == ["Fall", "Statement", "Motion"]


def test_the_queue_of_sentences_by_keyboard(visit, workbench):
    page = visit(f"{workbench.url}#/search/unserviceable")
    page.click("link", "Annotate the sentences with these words")
    page.press("j", RIGHT * 4, "e", "Fault" + ENTER, RIGHT)
    ActionChains(page.driver, duration=0).key_down(Keys.SHIFT).send_keys(RIGHT).key_up(Keys.SHIFT).perform()
    page.press("a", "Item" + ENTER, "y")
    assert read_events(workbench)[-1] == ("Fault", ["unserviceable"], 12, ("Item", "The pump"))
    assert "No sentence is left" in page.text("main")

    page.go("review?queue=sentences")
    offered = []
    for key in "ysysy":
        offered.append(page.text(".annotation > .sentence"))
        page.press(key)
    assert len(set(offered)) == 5 and "No sentence is left" in page.text("main")
    steps = Lexicon.load(workbench.served_run.place.run).corrections
    assert [step["confirm"] for step in steps[3:]] == offered[::2]
    page.press("u")
    assert page.text(".annotation > .sentence") == offered[-1]


def test_teaching_is_shown_before_it_is_accepted(visit, workbench, monkeypatch, tmp_path, cache_dir):
    records = list(list_records(is_taught=True))
    taught = write_run(tmp_path / "taught", cache_dir, records)
    failures, may_end = [InputError("Nothing is annotated.")], threading.Event()

    def teach_run(run, progress):
        if failures:
            raise failures.pop()
        while not may_end.wait(0.02):
            progress("Learning", 0.4)
        return SimpleNamespace(folder=taught, lines=["Annotate more of Fault."])

    monkeypatch.setattr(teaching, "teach_run", teach_run)
    monkeypatch.setattr(teaching, "accept", lambda _, run, __: write_run(run, cache_dir, records))
    page, before = visit(workbench.url), read_events(workbench)
    page.click("link", "Teach")
    page.click("button", "Teach")
    page.expect("main [role=alert]", "Teaching failed, and nothing was changed. Nothing is annotated.")
    page.click("button", "Teach")
    page.click("button", "Stop")
    page.click("button", "Teach")
    page.expect(".tools", "Teach 40%")
    assert page.go("frame/Motion").title == "Motion"
    may_end.set()
    page.click("link", "Show")
    assert "change 2 of 6 sentences: 1 event found, 1 event with another" in page.text("main")
    assert page.texts(".differences small") == [
        *("Before: no event", "After: Fault"),
        *("Before: Motion", "After: Fall"),
    ]
    assert page.rows("Uses of each frame") == [["Fall", "1", "2"], ["Fault", "0", "1"], ["Motion", "1", "0"]]
    page.click("button", "Discard")
    page.click("button", "Teach")
    page.find("button", "Accept")
    assert read_events(workbench) == before
    page.click("button", "Accept")
    page.expect(".facts", "Those that would teach most come first")
    assert [event[0] for event in read_events(workbench)][-2:] == ["Fall", "Fault"]
    assert (page.go("frame/Fault").title, page.text(".warning")) == ("Fault", " ")
