import errno
import hashlib
import json
import os
import signal
from collections import Counter
from pathlib import Path

import pytest

from frameind.cli import main
from frameind.storage.atomic import atomically

DEMO = Path(__file__).parents[2] / "frameind/demo/demo.jsonl"
FRAMEIND = ("-m", "frameind", "induce")
WITHOUT_WAITS = "import time; time.sleep = lambda _: None; from frameind.cli import main; main()"


def test_a_killed_run_resumes(run, own_job, start, output_of, result, tmp_path):
    """Two runs die at once in one cache: by SIGKILL, and by the SIGTERM that Lightning would ignore."""
    own = own_job("encoder=doomed")
    deaths = (signal.SIGKILL, signal.SIGTERM)
    doomed = [start(*FRAMEIND, *own, "hydra.run.dir=killed", DOOM=death.name) for death in deaths]
    for process, death in zip(doomed, deaths, strict=True):
        output_of(process, -death)
    assert [path.name for path in (tmp_path / "killed").iterdir()] == [".hydra"]
    resumed, partly = result(run("induce", *own))
    whole, wholly = result(run("induce", *own, f"cache_dir={tmp_path / 'fresh'}"))
    assert resumed == whole
    assert 3 <= partly["cached"] == wholly["computed"] - partly["computed"] < wholly["computed"]


def test_added_documents_alone_are_encoded(run, job, result, tmp_path):
    lines, path = DEMO.read_text("utf-8").splitlines(), tmp_path / "corpus.jsonl"
    texts = [{r["text"] for r in map(json.loads, part) if r["predicates"]} for part in (lines[40:], lines)]
    path.write_text("\n".join(lines[40:]), "utf-8")
    run("induce", *job(f"data.path={path}"))
    path.write_text("\n".join(lines), "utf-8")
    annotations, encoding = result(run("induce", *job(f"data.path={path}")))
    assert encoding == {"ranks": 1, "computed": len(texts[1] - texts[0]), "cached": len(texts[0])}
    assert (
        annotations == result(run("induce", *job(f"data.path={path}", f"cache_dir={tmp_path / 'fresh'}")))[0]
    )


def test_a_damaged_shard_is_computed_again(run, job, result, tmp_path, capsys):
    annotations, _ = result(run("induce", *job()))
    shard = next(tmp_path.glob("cache/features/*/*/*.safetensors"))
    content = bytearray(shard.read_bytes())
    content[len(content) // 2] ^= 0x40
    shard.write_bytes(content)
    again, encoding = result(run("induce", *job()))
    assert again == annotations and encoding["computed"] > 0
    assert f"{shard} is damaged" in capsys.readouterr().err
    assert result(run("induce", *job()))[1]["computed"] == 0


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("name", [".safetensors", "annotations.jsonl", "metrics.json"])
def test_a_full_disk_leaves_a_message_and_no_half_file(name, run, job, result, tmp_path, monkeypatch):
    path_open = Path.open

    def fill(path, mode="r", *arguments, **options):
        if "w" in mode and path.name.endswith(name):
            with path_open(path, "wb") as half:
                half.write(b"half")
            path = Path("/dev/full")
        return path_open(path, mode, *arguments, **options)

    with (
        monkeypatch.context() as patch,
        pytest.raises(SystemExit, match=f"^error: .*{name}: the disk is full$") as stop,
    ):
        patch.setattr(Path, "open", fill)
        run("induce", *job())
    assert ".partial" not in str(stop.value)
    assert not [
        path for path in tmp_path.rglob("*") if path.name.endswith((name, ".partial", "metrics.json"))
    ]
    assert result(run("induce", *job()))[0]


def test_a_failed_write_keeps_the_folder_that_was_there(tmp_path):
    for content in ("old", "new"):
        with atomically(tmp_path / "lexicon") as draft:
            draft.mkdir()
            (draft / content).touch()
    with pytest.raises(OSError) as failure, atomically(tmp_path / "lexicon") as draft:
        draft.mkdir()
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(draft / "frames.json"))
    assert failure.value.filename == str(tmp_path / "lexicon/frames.json")
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["lexicon", "new"]


def test_the_cache_command_shows_and_clears_only_the_cache(run, job, result, tmp_path, capsys):
    run("induce", *job("frames.features.layers=[1,2,3,4]"))
    cache = tmp_path / "cache"
    size = sum(path.stat().st_size for path in cache.rglob("*") if path.is_file())
    theirs = [cache / "notes.txt", cache / "features/mine.csv", cache / f"downloads/{'a1' * 16}.pdf"]
    for path in theirs:
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(bytes(200_000))
    capsys.readouterr()
    main(["cache", f"cache_dir={cache}"])
    assert capsys.readouterr().out.splitlines()[-1].split()[:4] == ["In", "all", f"{size / 1e6:.1f}", "MB"]
    assert size > 150_000 and any(cache.rglob("*.safetensors"))
    main(["cache", "clear", f"cache_dir={cache}"])
    assert {path for path in cache.rglob("*") if path.is_file()} == set(theirs)
    with pytest.raises(SystemExit, match="not understood"):
        main(["cache", "claer", f"cache_dir={cache}"])
    with pytest.raises(SystemExit, match="cache_dir= is empty"):
        main(["cache", "cache_dir="])


def test_a_busy_hub_is_asked_again_and_without_it_only_a_downloaded_model_loads(
    job, tiny_model, serve, start, output_of, tmp_path
):
    """One sweep: the hub is busy at first, gives a model, and refuses everything after the first job."""
    first = tmp_path / "sweep/0/metrics.json"
    late, times = [], Counter()

    def hub(path, _):
        if first.exists():
            late.append(path)
            return 403, {}, b""
        times[path] += 1
        if times[path] == 1:
            return 429, {"Retry-After": "0"}, b""
        file, headers = tiny_model / path.rpartition("/")[2], {"X-Repo-Commit": "c0" * 20}
        if "/resolve/" not in path or not file.is_file():
            return 404, headers | {"X-Error-Code": "EntryNotFound"}, b""
        return 200, headers | {"ETag": hashlib.sha256(file.read_bytes()).hexdigest()}, file.read_bytes()

    address, _ = serve(hub)
    overrides = job(
        "encoder.name=lab/tiny,lab/other", "frames.features.layers=[1],[2]", "hydra.sweep.dir=sweep"
    )
    variables = {
        "HF_ENDPOINT": address,
        "HF_HOME": str(tmp_path / "hf"),
        "HF_HUB_CACHE": None,
        "HF_TOKEN": None,
    }
    command = "-c", WITHOUT_WAITS, "induce", "-m", *overrides
    output = output_of(start(*command, HF_HUB_OFFLINE=None, NO_PROXY="127.0.0.1", **variables), 1)
    assert times[f"/lab/tiny/resolve/{'c0' * 20}/model.safetensors"] > 1
    assert json.loads((tmp_path / "sweep/1/metrics.json").read_bytes())["encoding"]["computed"] > 300
    assert late and all("lab/other" in path for path in late)
    assert "error: The encoder lab/other is neither a folder nor downloaded" in output
    assert "2 of 4 jobs failed: 2, 3" in output and "Traceback" not in output


@pytest.mark.parametrize("frames", ["granny", "granny_maxsil", "l2f"])
def test_what_would_not_fit_is_refused_before_encoding(frames, run, job, tmp_path, monkeypatch):
    monkeypatch.setattr("frameind.clustering.limits.usable_memory", lambda: 1000)
    with pytest.raises(SystemExit, match=r"GB of memory.*\n.*`knn_agglomerative`"):
        run("induce", *job(f"frames={frames}"))
    assert not list(tmp_path.rglob("*.safetensors"))
