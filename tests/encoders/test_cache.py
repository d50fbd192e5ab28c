import hashlib
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from frameind.encoders import State, Target, TopWords, cache
from frameind.encoders.cache import FeatureCache, Table, keys_of, write_shard
from frameind.errors import InputError

KEYS = keys_of(Target("text", 0, end) for end in range(60))
ROWS = np.arange(120, dtype=np.float32).reshape(60, 2)


def read(table, keys):
    rows = np.full((len(keys), 2), np.nan)
    for positions, block in table.blocks(keys):
        rows[positions] = block
    return rows


def test_keys_and_folders_stay_as_released(tmp_path):
    assert (
        keys_of([Target("ēst", 0, 3)]).tobytes()
        == hashlib.blake2b("0 3 ēst".encode(), digest_size=16).digest()
    )
    features = FeatureCache(tmp_path, "model@commit", "32-true")
    assert (
        features.folder == tmp_path / "features" / hashlib.sha256(b"1 32-true model@commit").hexdigest()[:24]
    )
    assert features.table(State(7)).folder == features.folder / "State-7-first"
    assert features.table(TopWords(40, False)).folder == features.folder / "TopWords-40-False"


def test_keys_that_differ_only_at_the_end_stay_apart(tmp_path):
    keys = np.array([b"\xff" * 8 + end for end in (b"b", b"", b"\0a", b"a")] + [b""], "S16")
    write_shard(tmp_path, keys[:3], ROWS[:3])
    write_shard(tmp_path, keys[4:], ROWS[4:5])
    assert Table(tmp_path).missing(keys).tolist() == [False, False, False, True, False]
    assert np.array_equal(read(Table(tmp_path), keys[[4, 2, 0, 1]]), ROWS[[4, 2, 0, 1]])


def test_writers_that_overlap_never_disturb_a_reader(tmp_path):
    def work(start):
        table = Table(tmp_path)
        for end in range(start + 1, 61, 3):
            write_shard(tmp_path, KEYS[start:end], ROWS[start:end])
            assert np.array_equal(read(table, KEYS[start:end]), ROWS[start:end])

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, [0, 0, 1, 2]))
    assert np.array_equal(read(Table(tmp_path), KEYS), ROWS)
    assert {path.suffix for path in tmp_path.iterdir()} == {".safetensors"}


@given(st.integers(0, 859), st.sampled_from([0, 1, 128]))
@example(0, 0)
def test_a_damaged_shard_is_missing_and_never_wrong(place, flip):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_shard(folder, KEYS[:30], ROWS[:30])
        (path,) = folder.iterdir()
        write_shard(folder, KEYS[30:], ROWS[30:])
        content = bytearray(path.read_bytes())
        content[place % len(content)] ^= flip
        path.write_bytes(content if flip else content[: place % len(content)])
        table = Table(folder)
        assert table.missing(KEYS).tolist() == [True] * 30 + [False] * 30
        write_shard(folder, KEYS[:30], ROWS[:30])
        assert np.array_equal(read(table, KEYS), ROWS)


def test_a_damaged_vocabulary_is_missing(tmp_path):
    features = FeatureCache(tmp_path, "model", "32-true")
    features.write_vocabulary(["rise", "##s"])
    assert features.read_vocabulary() == ["rise", "##s"]
    next(features.folder.glob("*.json")).write_text('["rose", "##s"]')
    assert features.read_vocabulary() is None


def test_a_cache_cleared_in_use_is_explained(tmp_path):
    write_shard(tmp_path, KEYS, ROWS)
    table = Table(tmp_path)
    assert not table.missing(KEYS).any()
    next(tmp_path.iterdir()).unlink()
    with pytest.raises(InputError, match="cleared during the run"):
        read(table, KEYS)


def test_a_lookup_opens_only_new_shards_and_a_read_only_its_own(tmp_path, monkeypatch):
    for start in range(59):
        write_shard(tmp_path, KEYS[start : start + 1], ROWS[start : start + 1])
    table, opened, safe_open = Table(tmp_path), [], cache.safe_open
    assert table.missing(KEYS).sum() == 1
    monkeypatch.setattr(cache, "safe_open", lambda *given: opened.append(given) or safe_open(*given))
    write_shard(tmp_path, KEYS[59:], ROWS[59:])
    assert not table.missing(KEYS).any() and len(opened) == 1
    assert np.array_equal(read(table, KEYS[[5, 3, 5]]), ROWS[[5, 3, 5]]) and len(opened) == 3
