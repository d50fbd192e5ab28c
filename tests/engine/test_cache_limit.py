import math
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from frameind.cli import main
from frameind.encoders import State, Target
from frameind.encoders.cache import FeatureCache, keys_of, write_shard
from frameind.errors import InputError
from frameind.parsing.cache import ParseCache
from frameind.storage import cache_limit
from frameind.storage.cache_limit import clear, evict, read_limit, running, set_limit
from frameind.storage.cache_use import mark_used

KEYS = keys_of(Target("text", 0, end) for end in range(3))


def age(path, days):
    for inner in [*path.rglob("*"), path]:
        os.utime(inner, (1e9 - 86400 * days,) * 2)
    return path


def entry(root, name, days, part="downloads"):
    """A kilobyte that was last used so many days before some time long ago."""
    (path := root / part / (name * 24)).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(bytes(1000))
    return age(path, days)


def left(root):
    return "".join(sorted(path.name[0] for path in root.glob("[dp]*/*")))


def test_the_least_recently_used_go_first_and_only_the_caches_own(tmp_path):
    oldest = entry(tmp_path, "a", 9)
    entry(tmp_path, "b", 3), entry(tmp_path, "c", 1, "parses")
    entry(tmp_path, "d", 0, "parts/" + "d" * 32), age(tmp_path / "parts" / ("d" * 32), 2)
    theirs = [entry(tmp_path, "e", 20, "runs"), entry(tmp_path, "x", 20)]
    mark_used(oldest)
    assert (evict(tmp_path, 3000), left(tmp_path)) == (3000, "acdx")
    assert (evict(tmp_path, 2500), left(tmp_path)) == (2000, "acx")
    assert clear(tmp_path) == 0 and left(tmp_path) == "x" and all(path.exists() for path in theirs)


def test_reading_features_and_parses_counts_as_use(tmp_path):
    table = FeatureCache(tmp_path, "model", "32-true").table(State(1))
    for key in KEYS:
        write_shard(table.folder, np.array([key], "S16"), np.ones((1, 4), np.float32))
    read, unread = (ParseCache(tmp_path / "parses" / f"{name * 24}.sqlite") for name in "ab")
    read.put({"text": 1}), unread.put({"text": 2})
    age(tmp_path, 1)
    assert not table.missing(KEYS[[0]]).any()
    age(tmp_path, 1)
    with running(tmp_path, 0):
        assert not table.missing(KEYS[[1]]).any() and read.get(["text"])
    assert table.missing(KEYS).tolist() == [True, False, True]
    assert read.get(["text"]) == {"text": 1} and not unread.get(["text"])


def test_old_parses_go_though_their_pipeline_is_still_in_use(tmp_path, monkeypatch):
    monkeypatch.setattr("frameind.parsing.cache.FILE_BYTES", 1)
    parses = ParseCache(tmp_path / "parses" / f"{'a' * 24}.sqlite")
    parses.put({"old": 1}), parses.put({"read": 2})
    assert parses.get(["old", "read"]) == {"old": 1, "read": 2}
    age(tmp_path, 1)
    with running(tmp_path, 0):
        assert parses.get(["read", "new"]) == {"read": 2}
        parses.put({"new": 3})
    assert parses.get(["old", "read", "new"]) == {"read": 2, "new": 3}


def test_another_processs_entries_are_spared_until_it_is_killed(run, tmp_path, capsys):
    needed = entry(tmp_path, "a", 9)
    entry(tmp_path, "b", 1)
    script = """
import sys, pathlib
from frameind.storage.cache_use import holding, mark_used
entry = pathlib.Path(sys.argv[1])
with holding(entry.parents[1]):
    mark_used(entry)
    entry.with_name("c" * 24).write_bytes(bytes(1000))
    print(flush=True)
    input()
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": Path(__file__).parents[2]}
    with subprocess.Popen([sys.executable, "-c", script, needed], **pipes) as other:
        try:
            assert other.stdout.readline()
            assert (evict(tmp_path, 0), left(tmp_path)) == (2000, "ac")
            main(["cache", "clear", f"cache_dir={tmp_path}"])
            assert left(tmp_path) == "ac" and "running jobs" in capsys.readouterr().out
        finally:
            other.kill()
    assert (evict(tmp_path, 0), left(tmp_path)) == (0, "")


def test_a_job_that_writes_nothing_counts_nothing(tmp_path, monkeypatch):
    first, counts = entry(tmp_path, "a", 2), []
    age(first.parent, 2)
    monkeypatch.setattr(cache_limit, "evict", lambda *given: counts.append(given) or evict(*given))
    for _ in range(3):
        with running(tmp_path, "1.5kB"):
            mark_used(first)
    assert len(counts) == 1
    age(first, 1)
    with running(tmp_path):
        first.with_name("b" * 24).write_bytes(bytes(1000))
    assert len(counts) == 2 and left(tmp_path) == "b"


@pytest.mark.parametrize(
    ("typed", "size"), [("500MB", 5e8), ("1.5 gb", 1.5e9), (0, 0), ("1GiB", 2**30), ("none", math.inf)]
)
def test_a_limit_is_remembered(typed, size, tmp_path):
    assert read_limit(tmp_path) == 20e9
    set_limit(tmp_path, typed)
    for wrong in ("-1GB", "lots", 500, "", True):
        with pytest.raises(InputError, match="cache_limit must be a size"):
            set_limit(tmp_path, wrong)
    assert read_limit(tmp_path) == size


def test_a_run_over_the_limit_keeps_its_own_features_and_evicts_the_rest(run, job, result, tmp_path, capsys):
    run("induce", *job("frames.features.layers=[1]"))
    run("induce", *job("frames.features.layers=[2]", "cache_limit=1kB"))
    said = capsys.readouterr().err
    assert "over its limit" in said and "no effect" not in said
    assert [path.parent.name[:7] for path in tmp_path.glob("cache/features/*/*/*")] == ["State-2"]
    assert result(run("induce", *job("frames.features.layers=[2]")))[1]["computed"] == 0
    main(["cache", f"cache_dir={tmp_path / 'cache'}", "cache_limit=3GB"])
    assert "a limit of 3.0 GB" in capsys.readouterr().out
