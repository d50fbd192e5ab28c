"""Each figure says what it counts, and opens just that. pandas counts the run's tables for comparison."""

from itertools import cycle

import pandas as pd
import pytest
from selenium.webdriver import Keys

from frameind import InputError, Lexicon
from frameind.left_out import LeftOut
from frameind.workbench.server import Workbench
from tests.pages.accidents import mark, write_run

DATES = ("1999-12-31", "2024-02-29", "2024-03-02", "2024-03-20", "2024-03-20", "2024-03", "unknown", None)
HEIGHTS = ("1", "2", "2.0", "3", "4", "10", "10 ft", None, "950")
LEFT_OUT = [LeftOut("a.pdf", f"page {n}", "a page header") for n in range(3)] + [
    LeftOut("b.zip", "", "<b>odd</b>")
]
BARS = """return [...document.querySelectorAll(".chart a")].map((bar) => {
  const { x, width } = bar.querySelector("rect").getBoundingClientRect();
  return [bar.getAttribute("aria-label"), bar.getAttribute("href"), x + width / 2];
})"""


def list_records():
    for n, date, height in zip(range(120), cycle(DATES), cycle(HEIGHTS)):
        keys = {"doc": f"D{n}", "date": date, "height": height, "site": "Yard" if n < 3 else "Dock"}
        verb = "drop" if n % 4 == 0 else "topple" if n == 1 else "fall"
        yield mark(f"[Crate {n}] *{verb}s* [from a ladder].", verb, "Fall", "Theme", "Source", **keys)
        if n in (2, 50):
            yield mark("[Prices] *fall*.", "fall", "Change", "Item", **keys)
        if n == 60:
            yield mark("[It] *broke*.", "break", "Breaking", "Whole", **keys)
    sentence = "[He] *falls* [from a ladder] [onto a stepladder], twice."
    record, frame = mark(sentence, "fall", "Fall", "Theme", "Source", "Source", doc="E", site="Dock")
    record["predicates"].append(record["predicates"][0] | {"spans": [[42, 47]], "arguments": []})
    yield record, frame


@pytest.fixture(scope="module")
def run(tmp_path_factory, cache_dir):
    return write_run(tmp_path_factory.mktemp("figures"), cache_dir, list_records(), LEFT_OUT)


@pytest.fixture(scope="module")
def events(run):
    table = pd.read_csv(run / "events.csv", dtype={"date": str, "height": str})
    day = pd.to_datetime(table.date, format="%Y-%m-%d", errors="coerce")
    return table.assign(day=day, is_undated=day.isna() & (table.date != "2024-03"))


@pytest.fixture(scope="module", params=["report", "workbench"])
def address(request, run):
    if request.param == "report":
        yield (run / "report.html").as_uri()
    else:
        with Workbench(run) as workbench:
            yield workbench.url


@pytest.fixture
def page(visit, address):
    return visit(address)


def count_uses(page):
    return int(page.text("section:has(table[aria-label=Uses]) h2 .count"))


def read_bars(page):
    """Each bar's uses by its label, and their places. Each is opened, and must give those uses."""
    bars, uses = page.run(BARS), {}
    for name, href, _ in bars:
        label, count = name.split(": ")
        uses[label] = count_uses(page.go(href[2:]))
        assert uses[label] == int(count)
    first, last = bars[0][2], bars[-1][2]
    return uses, [(x - first) / (last - first or 1) for *_, x in bars]


def open_figure(page, uses):
    page.click("link", f"{uses} uses")
    assert count_uses(page) == uses
    page.back()


def test_a_chart_of_days_has_a_true_axis_and_names_what_it_lacks(page, events):
    undated, dayless = events.is_undated.sum(), (events.date == "2024-03").sum()
    page.go("uses?tab=counts&by=col.date&per=day")
    assert f"{undated} uses with no date, and {dayless} uses with a date that has no day" in page.text(
        ".note"
    )
    open_figure(page, undated)
    open_figure(page, dayless)
    days = events.groupby("day").size()
    uses, places = read_bars(page)
    assert uses == dict(zip(days.index.strftime("%Y-%m-%d"), days, strict=True))
    offsets = (days.index - days.index[0]).days
    assert places == pytest.approx(list(offsets / offsets[-1]), abs=2e-4)


def test_a_bar_under_a_range_opens_its_own_uses(page, events):
    page.go("uses?tab=counts&by=col.date&per=month&from.date=2024-02&to.date=2024-03-10")
    unplaced = (events.is_undated | (events.date == "2024-03")).sum()
    assert f"leaves out {unplaced} uses with no date, or none that is exact enough" in page.text(".note")
    open_figure(page, unplaced)
    inside = events[events.day.between("2024-02-01", "2024-03-10")]
    assert read_bars(page)[0] == dict(inside.day.dt.strftime("%Y-%m").value_counts())
    page.go("uses?from.date=2024-03-01&to.date=2024-03-31")
    assert count_uses(page) == events.date.str.startswith("2024-03").sum()
    assert f"leaves out {events.is_undated.sum()} uses with no date." in page.text(".note")


def test_numbers_in_a_chart_and_in_a_range(page, events):
    heights = pd.to_numeric(events.height, errors="coerce")
    page.go("uses?from.height=2&to.height=3")
    assert count_uses(page) == heights.between(2, 3).sum()
    open_figure(page, heights.isna().sum())
    open_figure(page.go("uses?tab=counts&by=col.height"), heights.isna().sum())
    assert "far from the rest (950)" in page.text(".note")
    open_figure(page, (heights == 950).sum())
    uses, places = read_bars(page)
    assert {float(label): n for label, n in uses.items()} == dict(heights[heights < 950].value_counts())
    assert places == pytest.approx([0, 1 / 9, 2 / 9, 3 / 9, 1], abs=1e-3)


def test_a_date_that_the_calendar_lacks_is_refused(page):
    page.go("uses").type("date from", "2010-13" + Keys.ENTER)
    assert "not '2010-13'" in page.text("[role=alert]")


def test_a_ratio_is_that_of_the_shares_beside_it(page):
    page.go("compare?col.site=Yard").click("button", "1 frame that they have less often")
    assert page.rows("Frames that mark them out")[0][:4] == ["Change", "33.3% (1)", "0.847% (1)", "39×"]
    assert page.rows("Rarer frames")[0][:4] == ["Breaking", "0% (0)", "0.847% (1)", "0×"]
    page.click("link", "1")
    assert [row[1] for row in page.rows("Documents")] == ["D2"]
    assert page.go("compare?doc=D60").rows("Frames that mark them out")[0][3] == "only here"


def test_a_use_with_two_words_of_a_group_counts_once(page):
    assert page.go("slot/Fall/Source").rows("Groups of fillers") == [["ladder 121stepladder 1", "121"]]
    page.click("link", "121")
    assert count_uses(page) == 121


def test_counts_of_verbs_and_slots_open_as_many_uses(page, events):
    falls = events[(events.lemma == "fall") & (events.frame == "Fall")]
    page.go("frame/Fall").click("link", f"fall {len(falls)}")
    assert count_uses(page) == len(falls)
    assert [row[-1] for row in page.go("verb/fall?col.site=Yard").rows("Senses")] == ["1", "1"]
    page.go("frame/Fall?with.Source=stepladder").click("link", "Source")
    assert count_uses(page) == 1


def test_the_most_typical_uses_are_sure_and_of_the_common_verbs(page, run, events):
    falls = events[events.frame == "Fall"]
    surest = [falls[falls.lemma == verb].nlargest(n, "confidence") for verb, n in (("fall", 8), ("drop", 2))]
    page.go("frame/Fall").click("link", "Most typical")
    assert {row[0] for row in page.rows("Uses")} == set(pd.concat(surest).sentence)
    typical = Lexicon.load(run).uses("Fall", sort="typical")
    assert set(typical.use_id[:10]) == set(pd.concat(surest).use_id)
    assert (typical.confidence < 0.5).is_monotonic_increasing


def test_a_search_for_words_tells_sentences_from_uses(page):
    assert page.go("search/onto").rows("Results") == [["onto", "words all uses in 1 sentence", "", "2"]]


def test_the_first_page_says_what_was_not_read(page):
    page.click("button", "4 files, rows or passages of the input were not read")
    page.expect(".left-out", "left_out.csv")
    assert page.texts(".left-out li") == ["A page header: 3", "<b>odd</b>: 1"]


def test_python_gives_the_figures_of_the_pages(run, events, caplog, monkeypatch):
    monkeypatch.setattr("frameind.workbench.keywords.log.handlers", [caplog.handler])
    lexicon = Lexicon.load(run)
    uses = lexicon.uses(between={"date": ("2024-02", "2024-03-10")})
    assert list(uses.use_id) == list(events.use_id[events.day.between("2024-02-01", "2024-03-10")])
    assert f"exact enough: {(events.is_undated | (events.date == '2024-03')).sum()}." in caplog.text
    assert list(lexicon.fillers("Fall", "Source", grouped=True).uses) == [121]
    assert list(lexicon.marks({"site": "Yard"}).ratio) == pytest.approx([118 / 3, 1, 0])
    assert lexicon.marks(doc="D60").ratio[0] == float("inf")
    with pytest.raises(InputError, match="is a number"):
        lexicon.uses(between={"height": ("nan", None)})
