"""The index in a run's folder."""

import shutil
import sqlite3
from pathlib import Path

import pytest

from frameind.workbench import index_file
from frameind.workbench.opening import find_place, open_view


@pytest.mark.parametrize("name", ["a?mode=rw", "b#c", "100%41", "é 墜落"])
def test_the_index_is_kept_and_only_read_under_any_path(reports, tmp_path, monkeypatch, name):
    run = shutil.copytree(reports, tmp_path / name)
    # On a Windows network share, a path's address has a host.
    monkeypatch.setattr(Path, "as_uri", lambda path: f"file://server{path}")
    open_view(find_place(run), None)
    (run / "annotations.jsonl").touch()
    index_file.renew_stamp(run)
    monkeypatch.setattr(index_file, "write_index", None)
    index = open_view(find_place(run), None).index
    assert len(index.uses["frame"]) == 120
    with pytest.raises(sqlite3.OperationalError, match="readonly"):
        index.query("DELETE FROM facts")
    assert list(tmp_path.iterdir()) == [run]
