"""Every view in both browsers, at both widths, light and dark."""

import pytest

from tests.pages.accidents import FALL

VIEWS = (
    *(
        "families",
        "verbs",
        "verb/fall",
        f"frame/{FALL}",
        f"slot/{FALL}/Source",
        "filler/ladder",
        "document/S-1",
    ),
    *("uses?tab=counts", "compare?col.site=Mill", "scores", "search/a", "review", "history"),
    *("review?queue=sentences", "document/S-1?annotate=1", "teach"),
)
# Lines of the map's tiles that stick out of them.
CUT_LINES = """
return [...document.querySelectorAll(".map span")].filter((line) => {
  const [own, tile] = [document.createRange(), line.closest("a").getBoundingClientRect()];
  own.selectNodeContents(line);
  return own.getBoundingClientRect().right > tile.right || own.getBoundingClientRect().bottom > tile.bottom;
}).map((line) => line.textContent);
"""
REDS = (
    "return ['backgroundColor', 'color'].map((key) => +getComputedStyle(document.body)[key].match(/\\d+/)[0])"
)


@pytest.mark.parametrize(
    ("browser", "source", "width", "scheme"),
    [
        ("chromium", "workbench", 340, "light"),
        ("chromium", "workbench", 1280, "dark"),
        ("firefox", "report", 340, "dark"),
        ("firefox", "report", 1280, "light"),
    ],
)
def test_every_view_fits(visit, accidents, served, browser, source, width, scheme):
    address = (accidents / "report.html").as_uri() if source == "report" else served.url
    page = visit(address, browser, width=width, scheme=scheme)
    paper, ink = page.run(REDS)
    assert (paper > 200 > 60 > ink) if scheme == "light" else (ink > 200 > 60 > paper)
    tiles = page.texts(".map a")
    assert len(set(tiles)) == len(tiles) >= (3 if width < 400 else 5) and page.run(CUT_LINES) == []
    assert f"{FALL}62 · fall, drop, land " in tiles
    for view in VIEWS:
        page.go(view)
        assert page.texts("main [role=alert]") == [], view
        assert page.run("return document.documentElement.scrollWidth <= innerWidth"), view


def test_on_a_phone_each_cell_says_its_heading(visit, accidents):
    page = visit(f"{(accidents / 'report.html').as_uri()}#/frame/Impact", width=340)
    script = """return [...arguments[0].rows[1].querySelectorAll("td")].map(
        (cell) => getComputedStyle(cell, "::before").content)"""
    headings = page.run(script, page.find("table", "Slots"))
    assert [heading.strip('": ') for heading in headings] == ["Fillers", "Expressed as", "Uses"]
