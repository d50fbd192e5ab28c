"""Each process takes seconds to import Lightning, so a test here checks several things."""

import csv
import json
import socket

import numpy as np
import pytest

from frameind.errors import InputError
from frameind.hardware import Hardware, is_first_rank
from frameind.hardware.detection import has_bfloat16


@pytest.fixture
def alone(run, job, tmp_path, result):
    """The annotations from one rank, whose cache is tmp_path/alone."""
    return lambda *overrides: result(run("induce", *job(f"cache_dir={tmp_path / 'alone'}", *overrides)))[0]


def test_two_ranks_in_a_multirun_give_what_one_gives(run, job, alone, result, stored, tmp_path, capfd):
    sweep = run("induce", "-m", *job("trainer=ddp", "trainer.devices=2", "frames.clusterer.k=10,20"))
    assert "Warning" not in capfd.readouterr().err
    assert sorted(path.name for path in sweep.iterdir()) == ["0", "1", "multirun.yaml", "sweep.csv"]
    (first, cold), (second, warm) = result(sweep / "0"), result(sweep / "1")
    assert cold["ranks"] == 2 and cold["computed"] == warm["cached"] > 300 and not warm["computed"]
    assert [first, second] == [alone("frames.clusterer.k=10"), alone()]
    np.testing.assert_allclose(stored(tmp_path / "cache"), stored(tmp_path / "alone"), atol=1e-5)


def test_one_batch_takes_one_rank(run, job, alone, result, tmp_path):
    record = {"text": "they build and run", "predicates": [{"spans": [[5, 10]]}, {"spans": [[15, 18]]}]}
    (path := tmp_path / "one.jsonl").write_text(json.dumps(record))
    folder = run("induce", *job("trainer=ddp", "trainer.devices=2", f"data.path={path}"))
    assert result(folder) == (alone(f"data.path={path}"), {"ranks": 1, "computed": 1, "cached": 0})


def test_two_nodes_under_torchrun_train_as_one_rank_does(run, tiny_model, start, output_of, stored, tmp_path):
    """The second job of the sweep finds all features in the cache."""
    keys = ("task=roles", f"encoder.name={tiny_model}", "trainer.accelerator=cpu", "trainer.precision=32")
    keys += ("task.folds=2", "task.l2=10")
    expected = json.loads(
        (run("train", *keys, f"cache_dir={tmp_path / 'alone'}") / "metrics.json").read_bytes()
    )
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    overrides = (
        *keys,
        "trainer=ddp",
        "trainer.num_nodes=2",
        "seed=1337,1",
        "cache_dir=cache",
        "logger=wandb",
    )
    launcher = f"-m torch.distributed.run --nnodes=2 --master-addr=127.0.0.1 --master-port={port}"
    command = ["-m", "frameind", "train", "-m", *overrides]
    nodes = [
        start(*launcher.split(), f"--node-rank={node}", *command, GLOO_SOCKET_IFNAME=socket.if_indextoname(1))
        for node in (0, 1)
    ]
    assert ["Comparison:" in output_of(node) for node in nodes] == [True, False]

    (sweep,) = tmp_path.glob("multirun/*/*")
    assert len(list(tmp_path.rglob("offline-run-*"))) == 2
    cold, warm = (json.loads((sweep / number / "metrics.json").read_bytes()) for number in "01")
    assert cold["encoding"]["ranks"] == 2 and not warm["encoding"]["computed"]
    assert cold["cross_validation"] == pytest.approx(expected["cross_validation"], abs=0.5)
    shared, single = stored(tmp_path / "cache"), stored(tmp_path / "alone")
    assert len(single) <= len(shared) <= 2 * len(single)
    assert max(np.abs(shared - row).max(axis=1).min() for row in single) < 1e-5


def test_submitit_runs_a_sweep_in_local_mode(job, start, output_of, alone, result, tmp_path):
    expected = [alone("frames.clusterer.k=10"), alone()]
    overrides = job(
        "hydra/launcher=submitit_local",
        "frames.clusterer.k=10,20",
        "cache_dir=alone",
        "hydra.sweep.dir=sweep",
    )
    assert "Comparison:" in output_of(start("-m", "frameind", "induce", "-m", *overrides))
    assert [result(tmp_path / "sweep" / number)[0] for number in "01"] == expected
    with (tmp_path / "sweep/sweep.csv").open(encoding="utf-8-sig") as file:
        assert [row["frames.clusterer.k"] for row in csv.DictReader(file)] == ["10", "20"]


@pytest.mark.parametrize(
    ("variables", "first"),
    [
        ({"RANK": "1"}, True),
        ({"LOCAL_RANK": "0", "WORLD_SIZE": "4", "RANK": "2"}, False),
        ({"SLURM_NTASKS": "4", "SLURM_PROCID": "0"}, True),
        ({"SLURM_STEP_NUM_TASKS": "4", "SLURM_PROCID": "0"}, True),
        ({"SLURM_STEP_NUM_TASKS": "4", "SLURM_PROCID": "3"}, False),
    ],
)
def test_one_rank_writes(variables, first, monkeypatch):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert is_first_rank() == first


def test_under_srun_the_trainer_takes_slurms_ranks(monkeypatch):
    slurm = {"NTASKS": 4, "STEP_NUM_TASKS": 4, "PROCID": 3, "LOCALID": 1, "NODEID": 1, "JOB_NAME": "induce"}
    for name, value in (slurm | {"NTASKS_PER_NODE": 2, "NNODES": 2}).items():
        monkeypatch.setenv(f"SLURM_{name}", str(value))
    from pytorch_lightning.utilities import rank_zero_only

    monkeypatch.setattr(rank_zero_only, "rank", 0)
    trainer = Hardware("cpu", "auto", num_nodes=2).trainer(batches=1)
    assert (trainer.world_size, trainer.global_rank, trainer.num_devices) == (4, 3, 2)
    with pytest.raises(InputError, match=r"4 ranks were started.*trainer=ddp"):
        Hardware("cpu").trainer()


def test_the_processor_is_judged_as_torch_judges_it():
    import torch

    assert has_bfloat16() == torch.cpu._is_avx512_bf16_supported()
    assert Hardware().device == ("cuda" if torch.cuda.is_available() else "cpu")
    assert ("bf16" in Hardware("cpu").number_format(training=True)) == has_bfloat16()
