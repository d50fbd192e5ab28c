import logging
from pathlib import Path

import pytest

from frameind import left_out, parsing
from frameind.formats import Source


@pytest.fixture
def official():
    return Path(__file__).parent / "fixtures" / "semeval_official"


@pytest.fixture
def write(tmp_path):
    """Save text as UTF-8, with its line ends as they are, or bytes."""

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def load(cache_dir):
    return lambda path, **keys: parsing.load(Source(path=path, **keys), cache_dir)


@pytest.fixture
def omissions():
    """The place, reason and text of all that has been left out so far."""
    with left_out.collect() as found:
        yield lambda: [(item.place, item.reason, item.text) for item in found]


@pytest.fixture
def warnings(caplog):
    """The messages logged so far."""
    return lambda: "\n".join(r.getMessage() for r in caplog.records if r.levelno >= logging.WARNING)
