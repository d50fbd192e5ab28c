import os
import shutil

import pytest

from frameind.workbench.server import Workbench
from tests.pages.accidents import write_run
from tests.pages.browsers import PROGRAMS, find_programs, launch
from tests.pages.page import Page


@pytest.fixture(scope="session")
def accidents(tmp_path_factory, cache_dir):
    """A run that no test changes."""
    return write_run(tmp_path_factory.mktemp("accidents"), cache_dir)


@pytest.fixture(scope="module")
def served(accidents, tmp_path_factory):
    """A workbench on a copy of that run."""
    with Workbench(shutil.copytree(accidents, tmp_path_factory.mktemp("served") / "run")) as workbench:
        yield workbench


@pytest.fixture(scope="session")
def find_tab(tmp_path_factory):
    """Each browser is started once, when a test first needs it."""
    tabs = {}

    def find_tab(name):
        if not find_programs(name):
            stop = pytest.fail if os.environ.get("FRAMEIND_REQUIRE_BROWSER") else pytest.skip
            stop(f"no browser: install {name} and {PROGRAMS[name][1]}")
        if name not in tabs:
            downloads = tmp_path_factory.mktemp("downloads")
            tabs[name] = Page(launch(name, downloads), downloads)
        return tabs[name]

    yield find_tab
    for tab in tabs.values():
        tab.driver.quit()


@pytest.fixture
def visit(find_tab):
    """Open an address. A test fails if the page raises an error, logs anything or breaks its policy."""
    opened = []

    def visit(address, browser="chromium", **look):
        opened.append(page := find_tab(browser))
        page.faults.clear()
        page.look(**look)
        return page.open(address)

    yield visit
    assert [fault for page in opened for fault in page.faults] == []
