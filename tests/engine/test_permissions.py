import os
import shutil
import stat
from pathlib import Path

import pytest

from frameind.cli import main
from frameind.storage.atomic import atomically, keep_copy, together, write_bytes, write_durably
from frameind.storage.cache_limit import running

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Windows has no modes")


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


def make(path, mode):
    """A file if the name has an extension, and else a folder."""
    path.write_text("old") if path.suffix else path.mkdir()
    path.chmod(mode)
    return path


@pytest.mark.parametrize("mode", [0o600, 0o664, 0o400])
def test_a_file_and_its_copy_keep_its_mode(mode, tmp_path):
    path, other = make(tmp_path / "a.txt", mode), make(tmp_path / "b.txt", 0o640)
    with atomically(path) as draft:
        draft.write_text("new")
        assert mode_of(draft.parent) & 0o077 == 0
    assert (path.read_text(), mode_of(path), mode_of(keep_copy(path))) == ("new", mode, mode)
    for written in (path, tmp_path / "c.txt"):
        write_durably(written, b"", like=other)
    write_bytes(tmp_path / "d.txt", b"")
    assert [mode_of(tmp_path / f"{name}.txt") for name in "acd"] == [mode, 0o640, 0o644]


def test_a_new_file_among_private_ones_is_private(tmp_path):
    make(make(tmp_path / "frames", 0o750) / "Old.xml", 0o640)
    with together(tmp_path, ["frames"]) as drafts:
        assert mode_of(drafts) & 0o077 == 0
        write_bytes(drafts / "frames/Renamed.xml", b"")
        write_bytes(drafts / "frames/more/New.xml", b"")
    names = "frames", "frames/Renamed.xml", "frames/more/New.xml"
    assert [mode_of(tmp_path / name) for name in names] == [0o750, 0o640, 0o640]


def test_the_parts_that_an_earlier_run_gains_are_as_private_as_its_annotations(tmp_path):
    folder = shutil.copytree(Path(__file__).parents[1] / "lexicon/fixtures/format-2-run", tmp_path / "run")
    (folder / "annotations.jsonl").chmod(0o600)
    main(["export", str(folder)])
    assert {mode_of(path) for path in folder.glob("parts/*/*")} == {0o600}


@pytest.mark.parametrize(("may_set_group", "mode"), [(True, 0o640), (False, 0o600)])
def test_the_groups_rights_go_to_no_other_group(may_set_group, mode, tmp_path, monkeypatch):
    if not (groups := ({4242} if os.geteuid() == 0 else set(os.getgroups())) - {tmp_path.stat().st_gid}):
        pytest.skip("this user has only one group")
    os.chown(path := make(tmp_path / "a.txt", 0o640), -1, group := groups.pop())
    if not may_set_group:
        monkeypatch.setattr(os, "chown", lambda *_: None)
    write_bytes(path, b"")
    assert (path.stat().st_gid == group, mode_of(path)) == (may_set_group, mode)


def test_every_file_of_a_run_keeps_its_mode(run, job):
    overrides = job("frames=lemma", "roles=dep", "slots=lemma_dep", "lexicon=default", "lexicon.sample=1")
    folder = run("induce", *overrides)
    paths = sorted(folder.rglob("*"))
    modes = {path: (0o600, 0o660)[i % 2] | 0o100 * path.is_dir() for i, path in enumerate(paths)}
    for path, mode in modes.items():
        path.chmod(mode)
    assert len(modes) > 30
    main(["export", str(folder)])
    assert {path: mode_of(path) for path in paths} == modes
    run("induce", *overrides, f"hydra.run.dir={folder}")
    assert {path: mode_of(path) for path in paths} == modes


@pytest.mark.parametrize(
    ("before", "after"),
    [(None, 0o700), (0o755, 0o700), (0o775, 0o700), (0o2755, 0o2700), (0o2775, 0o2770), (0o770, 0o770)],
)
def test_a_cache_is_closed_to_all_but_a_group_that_shares_it(before, after, tmp_path):
    root = tmp_path / "cache"
    if before:
        make(make(root, before) / "parses", 0o755)
    with running(root, "1GB"):
        assert mode_of(root) == after


def test_a_folder_with_other_things_keeps_its_mode_and_the_caches_parts_are_closed(tmp_path):
    root = make(tmp_path / "project", 0o755)
    notes = make(root / "notes.txt", 0o644)
    make(root / "parses", 0o755)
    main(["cache", f"cache_dir={root}"])
    assert (mode_of(root), mode_of(notes)) == (0o755, 0o644)
    assert [mode_of(root / part) for part in ("features", "parses", "parts")] == [0o700] * 3
