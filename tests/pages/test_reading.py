"""Reading and asking, in the report and in the workbench."""

import pytest
from selenium.webdriver import Keys

from frameind.induction.notes import berkeley_page
from tests.pages.accidents import FALL, FORMULA, HEBREW, MARKUP


@pytest.fixture(params=[("chromium", "report"), ("firefox", "workbench")], ids="-".join)
def page(request, visit, accidents, served):
    browser, source = request.param
    return visit((accidents / "report.html").as_uri() if source == "report" else served.url, browser)


def count_uses(page):
    return int(page.text("section:has(table[aria-label=Uses]) h2 .count"))


def test_what_workers_fall_from(page):
    page.click("link", f"{FALL}, 62 uses")
    # One use has two sources, and still counts once.
    assert [(row[0].split()[0], row[-1]) for row in page.rows("Slots")] == [
        ("Faller", "62"),
        ("Source", "61"),
        ("Goal", "1"),
    ]
    page.click("link", "Source")
    assert page.rows("Groups of fillers")[:2] == [["ladder 30stepladder 10", "40"], ["roof", "20"]]
    page.click("link", "stepladder 10")
    assert page.texts(".line mark[data-label=Source]") == ["from a stepladder"] * 10
    page.click("link", "Remove the filter Filler: stepladder")
    page.click("button", "Other slots")
    page.click("button", "Faller")
    page.click("checkbox", "painter 30")
    assert page.rows("Groups of fillers") == [["ladder", "20"], ["roof", "10"]]
    page.click("checkbox", "Mill 10")
    page.click("button", "Negated")
    page.click("checkbox", "no 9")
    assert count_uses(page) == 9
    [row] = page.download_rows("button", "Download Groups of fillers as CSV")
    assert (row["slot"], row["fillers"], row["uses"]) == ("Source", "ladder (9)", "9")


def test_from_a_use_to_its_document(page):
    page.go("frame/Impact?sort=verb")
    source = "S-1 p.\u00a03A beam dropped from a crane off a hook."
    assert page.rows("Uses")[0][::2] == ["The collision was loud.", source]
    page.click("link", "S-1")
    assert page.texts(".event") == ["dropped", "landed", "hit", "collision"]
    assert page.texts(".page") == ["Page 1", "Page 2", "Page 3"]
    assert "All was quiet." in page.texts(".document .sentence")
    assert "noun" in page.text(".event-card")
    page.click("link", "landed")
    assert page.texts(".document mark") == ["A brick", "on a van"]


def test_counts_and_comparisons(page):
    page.go(f"frame/{FALL}")
    page.click("link", "Count")
    months = [["2024-01", "20"], ["2024-02", "20"], ["2024-04", "20"], ["undated", "2"]]
    assert [row[:2] for row in page.rows("Uses by date")] == months
    assert "2024-03" in page.texts("svg text")
    page.choose("Count by", "site")
    assert page.rows("Uses by site")[0] == ["Harbour", "22", "1", "", "21", "100% of 21"]
    page.click("link", "Occurs with")
    assert page.rows("Frames in the same documents")[0][:3] == ["Cause_harm", "32.8% (20)", "0% (0)"]
    page.click("link", "Compare")
    page.click("link", "Mill 20")
    assert page.rows("Frames that mark them out")[0][:3] == ["Cause_harm", "100% (20)", "0% (0)"]
    page.go("uses")
    page.type("date from", "2024-02")
    page.type("date up to", "2024-02-03" + Keys.ENTER)
    assert count_uses(page) == 4


def test_search_by_keyboard(page):
    wanted = {
        "ran": "run",
        "fell": "fall",
        "ladders": "ladder",
        "cause harm": "Cause_harm",
        "r-07": "A roofer fell from a ladder.",
    }
    for typed, title in wanted.items():
        page.press("/", typed + Keys.ENTER)
        page.wait(lambda title=title: page.title == title, title)
    page.press("/", "was loud")
    page.expect(".line", "The collision was loud.")
    page.settle().press(Keys.DOWN, Keys.ENTER)
    assert count_uses(page) == 1
    assert "transport" not in page.go("search/ran").text("main")


def test_back_restores_the_place(page):
    page.click("button", "Show more")
    name = page.rows("Frames")[149][0]
    page.run("arguments[0].scrollIntoView({block: 'center'})", page.find("link", name))
    scroll = page.run("return scrollY")
    page.click("link", name)
    assert (page.title, page.run("return scrollY")) == (name, 0)
    page.back()
    assert page.run("return [scrollY, document.activeElement.textContent]") == [scroll, name]
    page.driver.refresh()
    assert len(page.settle().rows("Frames")) > 150

    page.click("link", "Scores")
    page.click("button", f"{FALL}*")
    page.expect(".cases + .more", "6 of 10 shown")
    page.click("link", FALL)
    page.back()
    assert page.texts("details[open] b") == [FALL]


def test_scores_and_gold_frames(page):
    page.go("scores")
    # Of the 62 uses of one frame, 52 share a gold frame, as do 2 more, and 8 are alone. 249 uses have gold.
    precision = 100 * (249 - 62 + (52**2 + 2**2 + 8) / 62) / 249
    assert page.rows("Scores")[0][3] == f"{precision:.1f}"
    assert page.texts(".errors b") == [FALL, "Moving"]
    assert "and 4 more" in page.texts(".errors summary")[0]
    page.go(f"frame/{FALL}").expect(".about", "6 of 10 shown")


def test_known_frames_families_and_old_links(page):
    assert "CC BY 3.0" in page.text("footer")
    page.click("link", "2 known")
    page.click("link", "Cause_harm")
    assert page.text(".kind") == "Known frame"
    assert "bruise" in page.text(".about")
    page.click("link", "Harm")
    assert [row[0] for row in page.rows("Frames")] == ["Cause_harm", "Impact"]
    page.go("families").click("button", "Harm*")
    page.expect("details[open]", "hit")
    assert page.go(f"frame/{FALL}").text(".kind") == "New frame"
    page.click("button", "Linguistic details")
    assert page.find("link", "Change_posture").get_attribute("href") == berkeley_page("Change_posture")
    assert page.go("unframed").texts("tbody .line") == ["She dreamed."]
    assert page.go("verb/collision").text(".kind") == "Noun"
    assert page.go("frame/nothing").text(".facts") == "Nothing found"


def test_users_text_stays_text(page):
    page.press("/", MARKUP + Keys.ENTER)
    page.wait(lambda: page.title == MARKUP)
    assert (page.texts(".line mark"), page.texts(".line strong")) == ([MARKUP], ["rose"])
    for table in ("Senses", "Slots", "Uses"):
        assert page.title == MARKUP
        page.click("link", MARKUP, page.find("table", table))
    assert page.title == f"😀😀 {MARKUP} rose e\u0301" and page.text(".facts").startswith(MARKUP)
    assert page.texts(".columns dt") == [MARKUP] and page.texts("img") == []

    page.go("verb/sum")
    [row] = page.download_rows(
        "link" if page.has("link", "Download Uses*") else "button", "Download Uses as CSV"
    )
    assert (row["frame"], row["doc"]) == (f"'{FORMULA}", "'-2+3")
    assert row["sentence"] == f"'{FORMULA} sums, “it”; and\nmore."

    page.go("verb/נפל?layout=aligned")
    assert page.texts("tbody .line") == [HEBREW]
    first, last = page.run("return [...document.querySelectorAll('mark')].map((m) => m.offsetLeft)")
    assert first > last
