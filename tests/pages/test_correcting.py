"""Correcting in the workbench. What the page shows is compared with what Python reads from the disk."""

import threading
import zipfile

import pytest
from selenium.webdriver import Keys

from frameind import Lexicon
from frameind.lexicon.corrections import ANNOTATING, KEYS, Correction
from frameind.runs.exporting import export
from frameind.workbench import served_run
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
    folder = served.served_run.place.run
    (folder / "lexicon/corrections.yaml").write_text("")
    (folder / "lexicon/saved_steps.json").unlink(missing_ok=True)
    return folder


@pytest.fixture(params=["chromium", "firefox"])
def page(request, visit, served, run):
    return visit(f"{served.url}#/frame/{FALL}", request.param)


def read_steps(run):
    return Lexicon.load(run).corrections


def correct_elsewhere(run, *steps):
    (other := served_run.ServedRun(run)).correct(other.read().name, list(map(Correction.of, steps)))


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
    page.click("button", "Next")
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
    page.go("uses?verb=injure").press("j", "x", "j", "x")
    fill_in(page, "d", ENTER)
    page.go("uses?verb=land").press("j")
    fill_in(page, "m", "Landing" + ENTER, ENTER)

    fill_in(page.go("frame/Fall"), "s", "Dropping" + tab + tab + space, ENTER)
    fill_in(page.go("verb/run"), "m", "bring", Keys.DOWN, ENTER, ENTER)
    fill_in(page.go("verb/sum"), "d", ENTER)
    fill_in(page.go("frame/Dropping"), "m", "Landing" + ENTER, ENTER)
    assert page.title == "Landing"
    fill_in(page, "d", ENTER)
    assert "is gone" in page.text("main")
    fill_in(page.go(""), "n", "Dreaming" + tab + "dream" + ENTER)
    assert page.title == "Dreaming"

    lexicon = Lexicon.load(run)
    elsewhere = {*ANNOTATING, "field", "drop_field"}
    assert {key for step in lexicon.corrections for key in step if key in KEYS} == KEYS.keys() - elsewhere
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
    sentences = [row[1] for row in page.go("history").rows("Corrections")]
    assert len(sentences) == len(lexicon.corrections)
    assert not [text for text in sentences if "undefined" in text or "null" in text or "[object" in text]


def test_a_refused_correction_says_why(page, run):
    page.click("button", "Rename")
    page.type("New name", "Impact" + ENTER)
    assert "already a frame 'Impact'" in page.text("dialog [role=alert]")
    page.press(Keys.ESCAPE, "?")
    assert "Fix lemma" in page.text("dialog[open]") and read_steps(run) == []


def test_a_form_keeps_its_text_and_its_frame_when_another_tab_saves(page, run):
    page.type("Words in the sentence", "roof")
    page.click("button", "Describe")
    page.type("Definition", "To go down, unwillingly.")
    correct_elsewhere(run, theirs := {"rename": FALL, "to": "Theirs"})
    page.click("button", "Save")
    assert f"Rename {FALL} to Theirs. Your correction is not saved" in page.text("dialog [role=alert]")
    assert (page.title, read_steps(run)) == ("Theirs", [theirs])
    page.click("button", "Save")
    assert read_steps(run) == [theirs, {"describe": "Theirs", "definition": "To go down, unwillingly."}]
    assert page.text(".notice p") == "Saved: Describe Theirs: definition “To go down, unwillingly.”"
    assert page.find("field", "Words in the sentence").get_property("value") == "roof"


def test_a_filtered_page_corrects_only_what_it_shows(visit, served, run):
    page = visit(f"{served.url}#/verb/fall?negated=true")
    page.press("d")
    assert page.text(".scope [role=status]") == "This touches 4 uses."
    page.press(ENTER)
    assert Lexicon.load(run).frame(FALL).uses == 58

    page.go("verb/fall?col.site=Mill&frame=" + FALL).press("d")
    assert page.text(".scope [role=status]") == "This touches 18 uses."
    page.click("radio", "All 60 uses")
    assert page.text(".scope [role=status]") == "This touches 60 uses."
    page.click("button", "Drop")
    assert read_steps(run)[-1] == {"drop_verb": ["fall"]}


def test_every_form_says_how_many_uses_it_touches(visit, served, run):
    page = visit(served.url)
    frame, slot = "This concerns the whole frame: 62 uses", "This concerns the whole slot: 61 uses"
    some, beyond = "This touches 20 uses.", ", though the filter shows only 20."
    for view, expected in {
        f"frame/{FALL}": dict.fromkeys("rmepl", frame + beyond) | {"d": some},
        f"slot/{FALL}/Source": dict.fromkeys("rme", slot + beyond) | {"d": some},
        "verb/fall": dict.fromkeys("mfd", some),
    }.items():
        page.go(f"{view}?col.site=Mill")
        for key, line in expected.items():
            page.press(key)
            assert (view, key, page.text(".scope [role=status]")) == (view, key, line)
            page.press(Keys.ESCAPE)

    page.go(f"frame/{FALL}?col.site=Mill").press("s")
    page.click("checkbox", "fall*")
    assert page.text(".scope [role=status]") == some
    page.go(f"slot/{FALL}/Source?fillers=flat&negated=true&filler=roof")
    page.click("checkbox", "Select ladder")
    page.press("m", "Rung")
    assert page.text(".scope [role=status]") == "This touches 3 uses."
    page.press(ENTER)
    assert {slot.name: slot.uses for slot in Lexicon.load(run).frame(FALL).slots}["Rung"] == 3


def test_a_merge_shows_its_pairs_of_slots_and_stores_what_was_chosen(page, run):
    page.go("frame/Cause_harm").press("m", "Impact" + ENTER)
    assert read_steps(run) == [] and len(page.rows("Slots of Cause_harm")) == 2
    page.choose("Victim of Cause_harm joins", "Impactee")
    page.choose("Cause of Cause_harm joins", "(stays apart)")
    correct_elsewhere(run, {"drop": ["Bringing"]})
    for label in ("Merge", "Next", "Merge"):
        page.click("button", label)
    assert read_steps(run)[-1]["slots"] == {"Cause_harm": {"Victim": "Impactee", "Cause": None}}
    slots = {slot.name: slot.uses for slot in Lexicon.load(run).frame("Impact").slots}
    assert slots == {"Impactee": 21, "Cause": 20, "Impactor": 1}
    assert "Victim → Impactee" in page.go("history").rows("Corrections")[0][1]


def test_a_filtered_move_pairs_the_slots_of_the_uses_shown(visit, served, run):
    page = visit(f"{served.url}#/verb/fall?negated=true")
    page.press("m", "Bringing" + ENTER)
    page.type("To the frame", "Impact")
    assert not page.has("table", f"Slots of {FALL}")
    page.press(ENTER)
    page.choose(f"Faller of {FALL} joins", "Impactor")
    page.click("button", "Move")
    assert {slot.name: slot.uses for slot in Lexicon.load(run).frame("Impact").slots}["Impactor"] == 5


def test_taking_back_splits_no_frame_and_redo_names_its_step(visit, served, run):
    page = visit(f"{served.url}#/frame/Impact")
    fill_in(page, "r", "Hit" + ENTER)
    fill_in(page.go("verb/run"), "m", "Hit" + ENTER, ENTER)
    fill_in(page.go("frame/Bringing"), "d", ENTER)
    page.go("history").click("button", "Take back step 1")
    assert "depends on this one" in page.text("header [role=alert]") and len(read_steps(run)) == 3
    page.click("button", "Take back step 2")
    page.press("U")
    assert page.text(".notice p").startswith("Done again: Move “run” to Hit.")


def test_a_merge_takes_in_no_third_frame_and_keeps_a_definition(visit, served, run):
    correct_elsewhere(run, {"describe": "Impact", "definition": "A blow."})
    page = visit(served.url)
    for frame in ("Cause_harm", "Impact"):
        page.click("checkbox", f"Select {frame}")
    page.press("m", "Bringing" + ENTER)
    assert "already a frame 'Bringing'" in page.text("dialog [role=alert]")
    page.type("Name of the merged frame", "Harming" + ENTER)
    page.press(ENTER)
    assert page.go("frame/Harming").text(".definition") == "A blow. (your definition)"
    assert Lexicon.load(run).frame("Bringing").uses == 1


def test_steps_that_an_editor_erased_are_offered_back(visit, served, run):
    page = visit(f"{served.url}#/frame/{FALL}")
    fill_in(page, "r", "Fall" + ENTER)
    fill_in(page.go("frame/Impact"), "d", ENTER)
    (run / "lexicon/corrections.yaml").write_text("- drop: Bringing\n")
    assert "lacks 2 steps" in page.go("").text("header")
    page.click("link", "Show them")
    assert [row[0] for row in page.rows("Erased steps")] == [f"Rename {FALL} to Fall.", "Drop Impact."]
    page.click("button", "Dismiss erased step 2")
    page.click("button", "Put it back")
    assert read_steps(run) == [{"drop": ["Bringing"]}, {"rename": FALL, "to": "Fall"}]
    assert "lacks" not in page.text("header")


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
    monkeypatch.setattr(served_run, "export_run", export_run)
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
    page.go("review?queue=uses")
    while "“fall”" not in page.text(".asked"):
        page.press("s")
        assert page.texts(".question")
    page.press("1")
    assert read_steps(run) == [] and page.has("table", f"Slots of {FALL}")
    page.press(ENTER)
    [first] = read_steps(run)
    assert set(first["slots"][FALL]) == {"Faller", "Source"}
    offered = page.texts(".evidence .sentence")
    assert "similar uses" in page.text(".asked") and len(offered) > 1
    page.click("checkbox", "Include*")
    assert page.text(".asked .scope") == f"An answer touches {len(offered) - 1} uses."
    page.press("y", ENTER)
    _, second = read_steps(run)
    assert (second["to"], len(second["move_use"])) == (first["to"], len(offered) - 1)
    assert "similar" not in page.text(".asked")
