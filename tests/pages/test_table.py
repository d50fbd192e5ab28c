import shutil
from urllib.parse import quote

import pytest

from frameind import Lexicon
from frameind.workbench.server import Workbench
from tests.pages.accidents import FALL, MARKUP


@pytest.mark.parametrize("browser", ["chromium", "firefox"])
def test_a_filter_becomes_a_field_whose_cells_open_their_sentences(accidents, tmp_path, visit, browser):
    with Workbench(run := shutil.copytree(accidents, tmp_path / "run")) as workbench:
        page = visit(workbench.url, browser).go(f"slot/{FALL}/Source")
        page.click("button", "Add as a field")
        page.click("button", "Change fall_drop_land_source")
        page.type("Name", "doc")
        page.click("button", "Save")
        page.expect("dialog", "cannot be named")
        page.type("Name", "source")
        page.choose("Value", "head")
        page.click("button", "Save")
        page.go("uses?frame=Cause_harm&col.site=Mill").click("button", "Add as a field")
        page.find("button", "Change cause_harm")
        assert page.rows("Documents")[3:7] == [
            ["R-03A roofer did not fall from a roof.", "", "yes"],
            ["R-04A painter fell from a roof.", "roof", "no"],
            ["R-05A roofer fell from a stepladder.", "stepladder", "no"],
            ["R-06A painter fell from a ladder.", "ladder", "yes"],
        ]

        page.click("link", "1", page.find("table", "Fields"))
        page.click("button", "crane | hook")
        assert page.texts("dialog .sentence") == ["A beam dropped from a crane off a hook."] * 2
        page.click("button", "Close")
        [row] = page.download_rows("link", "Download Documents as CSV")
        assert (row["doc"], row["site"], row["source"]) == ("S-1", "Harbour", "crane | hook")

        page.go(f"uses?slot={quote(MARKUP)}").click("button", "Add as a field")
        page.expect("table[aria-label=Fields]", MARKUP)
        page.click("button", "Undo")
        page.click("button", "Drop cause_harm")
        assert [row[0] for row in page.rows("Fields")] == ["source"]
    assert Lexicon.load(run).fields == {"source": {"frame": FALL, "slot": "Source", "value": "head"}}
