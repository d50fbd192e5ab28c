"""Whole commands give with any engine what they give in one process."""

import json
import os
import pickle
import signal

import pytest

from frameind.encoders import Extractor, Transformer
from frameind.encoders.extractor import Portable
from frameind.engine.clusters import LocalCluster
from frameind.errors import InputError
from frameind.formats import demo
from frameind.hardware import Hardware

IN_PARTS = ("parts.whole=1200", "parts.characters=1200")
PRECISE = ("trainer.accelerator=cpu", "trainer.precision=32")


@pytest.fixture
def data(tmp_path):
    records = map(json.loads, demo.PATH.read_text("utf-8").splitlines()[::3])
    lines = (json.dumps(record | {"doc": f"d{n // 10}"}) for n, record in enumerate(records))
    (tmp_path / "text.jsonl").write_text("\n".join(lines), "utf-8")
    return f"data.path={tmp_path / 'text.jsonl'}"


def read_run(folder):
    """Its tables and annotations, and how many workers encoded."""
    files = {path.name: path.read_bytes() for path in (*folder.glob("*.csv"), folder / "annotations.jsonl")}
    return files, json.loads((folder / "metrics.json").read_bytes())["encoding"]["ranks"]


def test_two_devices_induce_what_one_does(run, data, tiny_model, tmp_path, monkeypatch):
    monkeypatch.setattr("frameind.encoders.extractor.LEAST_SHARED", 1)
    keys = (data, f"encoder.name={tiny_model}", "frames=cluster", *PRECISE, *IN_PARTS)
    expected, _ = read_run(run("induce", *keys, "parts.processes=1"))
    monkeypatch.setattr(Extractor, "_predict", lambda *_: pytest.fail("The workers did not encode"))
    folder = run("induce", *keys, "trainer=ddp", "trainer.devices=2", f"cache_dir={tmp_path / 'cache'}")
    assert read_run(folder) == (expected, 2)


def test_dask_applies_as_one_process_does_though_a_worker_is_killed(
    run, data, tiny_model, tmp_path, monkeypatch, capfd
):
    lexicon = run("induce", data, f"encoder.name={tiny_model}", "frames=cluster", *PRECISE)
    keys, killed = (f"lexicon={lexicon}", data, *PRECISE, *IN_PARTS), []
    expected, _ = read_run(run("apply", *keys, "parts.processes=1"))
    share = LocalCluster.map

    def share_and_kill(engine, step, items, title):
        for result in share(engine, step, items, title):
            if title == "Labelling" and not killed:
                busy = next(worker for worker, tasks in engine._client.processing().items() if tasks)
                killed.append(engine._client.run(os.getpid, workers=[busy])[busy])
                os.kill(killed[0], signal.SIGKILL)
            yield result

    monkeypatch.setattr(LocalCluster, "map", share_and_kill)
    capfd.readouterr()
    folder = run("apply", *keys, "engine=dask", "parts.processes=2", f"cache_dir={tmp_path / 'cache'}")
    assert killed and read_run(folder) == (expected, 2)
    assert not capfd.readouterr().err


@pytest.mark.parametrize("command", ["induce", "apply", "grow"])
@pytest.mark.parametrize("variables", [{"LOCAL_RANK": "0", "WORLD_SIZE": "4"}, {"SLURM_STEP_NUM_TASKS": "4"}])
def test_a_launchers_ranks_are_told_of_the_engines(command, variables, run, monkeypatch):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(SystemExit, match=r"started this command 4 times.*engine=slurm"):
        run(command, "trainer=ddp")


def test_a_worker_keeps_its_extractor_and_refuses_another_precision(tiny_model, tmp_path, monkeypatch):
    monkeypatch.setattr("frameind.hardware.placement.has_bfloat16", lambda: True)
    sent = pickle.dumps(Portable(Extractor(Transformer(str(tiny_model)), tmp_path, Hardware("cpu", 2))))
    first, second = (pickle.loads(sent).extractor for _ in range(2))
    assert first is second and first.hardware.devices == 1
    monkeypatch.setattr("frameind.hardware.placement.has_bfloat16", lambda: False)
    with pytest.raises(InputError, match=r"on a worker, but bf16-mixed for the run.*trainer\.precision=32"):
        pickle.loads(sent)
