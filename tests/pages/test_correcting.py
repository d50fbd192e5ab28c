"""Correcting in the workbench. What the page shows is compared with what Python reads from the disk."""

import threading
import zipfile

import pytest
from selenium.webdriver import Keys

from frameind import Lexicon
from frameind.lexicon.corrections import KEYS
from frameind.runs.exporting import export
from frameind.workbench import desk
from tests.pages.accidents import FALL

ENTER = Keys.ENTER
CORRECT_WHILE_EXPORTING = """
const [done] = arguments;
Promise.all(["exports", "changes"].map((name) => import(`/static/editing/${name}.js`))).then(
  async ([{ showExports }, { correct }]) => {
    showExports();
    while (!document.body.classList.contains("changing")) await new Promise((go) => setTimeout(go, 20));
    correct([{ drop: "Impact" }]).then(() => done("ignored"), (error) => done(error.message));
  },
);
"""


@pytest.fixture
def run(served):
    folder = served.desk.place.run
    (folder / "lexicon/corrections.yaml").write_text("")
    return folder


@pytest.fixture(params=["chromium", "firefox"])
def page(request, visit, served, run):
    return visit(f"{served.url}#/frame/{FALL}", request.param)


def read_steps(run):
    return Lexicon.load(run).corrections


def fill_in(page, key, *typed):
    """Press an action's key, and fill in its form."""
    page.press(key)
    page.wait(lambda: page.texts("dialog"), "dialog")
    page.press(*typed)
    assert page.texts("dialog[open]") == []


def test_rename_undo_and_redo(page, run):
    fill_in(page, "r", "fall_from_height" + ENTER)
    assert (page.title, page.address) == ("fall_from_height", "#/frame/fall_from_height")
    assert read_steps(run) == [{"rename": FALL, "to": "fall_from_height"}]
    page.press("u")
    assert (page.title, read_steps(run)) == (FALL, [])
    page.press("U")
    assert page.go("").texts(".map b").count("fall_from_height") == 1
    assert page.go(f"frame/{FALL}").title == "fall_from_height"
    page.press("h")
    assert page.rows("Corrections")[0][1] == f"Rename {FALL} to fall_from_height."
    page.click("button", "Take back step 1")
    assert read_steps(run) == []


@pytest.mark.parametrize(("browser", "width"), [("chromium", 1280), ("firefox", 360)])
def test_a_selection_by_mouse(visit, served, run, browser, width):
    page = visit(f"{served.url}#/frame/{FALL}?col.site=Mill&negated=true", browser, width=width)
    page.click("checkbox", "Select fall in “A painter*")
    page.click("checkbox", "Select fall in “A roofer*")
    page.expect(".selection", "2 uses selected")
    page.click("button", "Move")
    page.type("To the frame", "impa")
    page.click("option", "Impact*")
    page.click("button", "Move")
    page.expect(".notice", "Saved: Put 2 uses in Impact.")
    assert "No use passes" in page.text("main") and Lexicon.load(run).frame("Impact").uses == 4

    page.go("verb/land")
    page.driver.find_element("css selector", "mark[data-label=Goal]").click()
    page.type("Slot of “on a van”", "Source")
    page.click("button", "Save")
    assert page.texts("mark[data-label=Source]") == ["on a van"]
    page.click("button", "Undo this correction")
    assert len(read_steps(run)) == 1


def test_every_correction_by_keyboard(visit, served, run):
    page = visit(f"{served.url}#/frame/{FALL}")
    tab, space = Keys.TAB, Keys.SPACE
    fill_in(page, "e", "To go down." + tab + "Impact" + ENTER)
    fill_in(page, "l", "Using" + tab + "Bringing" + ENTER)
    fill_in(page, "a", "tumble, plunge" + ENTER)
    assert page.texts(".lead a")[-2:] == ["plunge 0", "tumble 0"]
    fill_in(page, "r", "Fall" + ENTER)

    page.press("j")
    fill_in(page, "r", "Theme" + ENTER)
    fill_in(page, "e", "What falls." + tab + "Core" + tab, ENTER)
    page.press("j")
    fill_in(page, "s", "Rung" + tab, tab, tab, "ladder" + ENTER)
    page.go("slot/Fall/Goal")
    fill_in(page, "m", "Rung" + ENTER)
    assert page.title == "Rung"
    page.go("slot/Fall/Source").press("j")
    fill_in(page, "m", "Roof" + ENTER)
    fill_in(page.go("slot/Fall/Roof"), "d", ENTER)

    page.go("uses?verb=hit").press("j")
    fill_in(page, "a", "Impactee" + tab, Keys.DELETE, ENTER)
    fill_in(page, "f", "strike" + ENTER)
    page.go("uses?verb=injure").press("j", "x", "j", "x", "d")
    page.go("uses?verb=land").press("j")
    fill_in(page, "m", "Landing" + ENTER)

    fill_in(page.go("frame/Fall"), "s", "Dropping" + tab + tab + space, ENTER)
    fill_in(page.go("verb/run"), "m", "bring", Keys.DOWN, ENTER)
    fill_in(page.go("verb/sum"), "d", ENTER)
    fill_in(page.go("frame/Dropping"), "m", "Landing" + ENTER)
    assert page.title == "Landing"
    fill_in(page, "d", ENTER)
    assert "is gone" in page.text("main")
    fill_in(page.go(""), "n", "Dreaming" + tab + "dream" + ENTER)
    assert page.title == "Dreaming"

    lexicon = Lexicon.load(run)
    assert {key for step in lexicon.corrections for key in step if key in KEYS} == set(KEYS)
    fall = lexicon.frame("Fall")
    assert (fall.definition, fall.parent, fall.relations) == (
        "To go down.",
        "Impact",
        (("Using", "Bringing"),),
    )
    assert {slot.name: slot.uses for slot in fall.slots} == {"Theme": 60, "Rung": 30, "Source": 10}
    assert (fall.slots[0].core_type, fall.slots[0].definition) == ("Core", "What falls.")
    assert lexicon.frame("Cause_harm").uses == 18 and "run" in lexicon.frame("Bringing").verbs
    shown = {row[0]: int(row[-1]) for row in page.go("").rows("Frames")}
    assert shown == {frame.name: frame.uses for frame in lexicon.frames[:60]}
    assert len(page.go("history").rows("Corrections")) == len(lexicon.corrections)


def test_a_refused_correction_says_why(page, run):
    page.click("button", "Rename")
    page.type("New name", "Impact" + ENTER)
    assert "already a frame 'Impact'" in page.text("dialog [role=alert]")
    page.press(Keys.ESCAPE, "?")
    assert "Fix lemma" in page.text("dialog[open]") and read_steps(run) == []


def test_a_stale_tab_is_told_so(page, run):
    lexicon = Lexicon.load(run)
    lexicon.rename(FALL, "Theirs")
    lexicon.save(run)
    fill_in(page, "r", "Mine" + ENTER)
    assert "nothing was written" in page.text("header [role=alert]")
    assert (page.title, read_steps(run)) == ("Theirs", [{"rename": FALL, "to": "Theirs"}])


def test_exports_are_a_button(page, run):
    fill_in(page, "r", "Fall" + ENTER)
    page.click("button", "Export")
    assert page.download_rows("link", "frames.csv")[0]["frame"] == "Fall"
    assert any(
        name.endswith("Fall.xml")
        for name in zipfile.ZipFile(page.download("link", "framenet.zip")).namelist()
    )


def test_export_writes_what_the_run_lacks_and_gives_its_warnings(visit, served, run, monkeypatch):
    def export_run(folder):
        allowed.wait(60)
        export(folder)
        return ["A warning."]

    allowed = threading.Event()
    export(run)
    (run / "events.csv").unlink()
    monkeypatch.setattr(desk, "export_run", export_run)
    page = visit(served.url)
    answer = page.driver.execute_async_script(CORRECT_WHILE_EXPORTING)
    allowed.set()
    assert "An export is running" in answer
    page.expect("dialog", "A warning.")
    assert len(page.download_rows("link", "events.csv")) == 250


def test_an_answer_is_one_key(page, run):
    page.click("link", "Review")
    first = page.text(".question")
    page.press("s")
    second = page.text(".question")
    assert second != first and read_steps(run) == []
    page.press("y")
    assert page.text(".question") not in (first, second) and read_steps(run)
    page.press("u")
    assert page.text(".question") == second and read_steps(run) == []


def test_an_answer_offers_similar_uses(page, run):
    page.go("review?kind=uses")
    while "“fall”" not in page.text(".asked"):
        page.press("s")
        assert page.texts(".question")
    page.press("1")
    [first] = read_steps(run)
    offered = page.texts(".evidence .sentence")
    assert "similar uses" in page.text(".asked") and len(offered) > 1
    page.click("checkbox", "Include*")
    page.press("y")
    _, second = read_steps(run)
    assert (second["to"], len(second["move_use"])) == (first["to"], len(offered) - 1)
    assert "similar" not in page.text(".asked")
