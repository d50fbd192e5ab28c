"""Which GPUs and which search are chosen, with torch's answers about the machine replaced."""

import pickle
import sys
from contextlib import closing
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from frameind.clustering import backends, nearest
from frameind.config.building import build, compose
from frameind.encoders.predict import place
from frameind.engine import Machine
from frameind.errors import InputError
from frameind.formats import Source
from frameind.hardware import Hardware, placement, wheels
from frameind.hardware.placement import find_search_gpus, searching_on
from frameind.parsing.plans import Needs, make_plan

CUDA_12 = ["nvidia-cuda-runtime-cu12<13,>=12.6"]


@pytest.fixture
def machine(monkeypatch):
    def machine(*capabilities, built="sm_75 sm_80 sm_90a", cuda="12.8", packages=None):
        monkeypatch.setattr(placement, "has_cuda", lambda: bool(capabilities))
        monkeypatch.setattr(torch.cuda, "device_count", lambda: len(capabilities))
        monkeypatch.setattr(torch.cuda, "get_device_capability", capabilities.__getitem__)
        monkeypatch.setattr(torch.cuda, "get_device_name", lambda _: "Old Card")
        monkeypatch.setattr(torch.cuda, "get_arch_list", built.split)
        monkeypatch.setattr(torch.version, "cuda", cuda)
        monkeypatch.setattr(wheels, "_requirements", (packages or {}).get)

    wheels.warn_once.cache_clear()
    return machine


@pytest.fixture
def faiss(monkeypatch):
    """Stands for an installed FAISS that sees two GPUs."""
    module = SimpleNamespace(__spec__=True, get_num_gpus=lambda: 2)
    monkeypatch.setitem(sys.modules, "faiss", module)
    monkeypatch.setattr(backends, "load_faiss", lambda: module)
    monkeypatch.setattr(backends, "sys", SimpleNamespace(platform="linux"))
    return module


def test_a_gpu_that_torch_has_no_code_for_is_passed_over(machine, caplog):
    machine((7, 0))
    assert Hardware().device == "cpu" and "no code for the Old Card" in caplog.text
    with pytest.raises(InputError, match="no code for the Old Card"):
        Hardware("gpu").number_format()
    machine((6, 1), (8, 6), (12, 0), (9, 0))
    assert find_search_gpus() == [1, 3] and Hardware().number_format() == "bf16-mixed"
    with pytest.raises(InputError, match=r"has 2 usable GPU\(s\): \[1, 3\]"):
        Hardware(devices=[0]).trainer()
    machine((7, 5), (12, 0), built="sm_75 compute_90")
    assert find_search_gpus() == [0, 1] and Hardware().number_format() == "16-mixed"


@pytest.mark.parametrize(
    ("hardware", "rank", "gpus"),
    [
        ({"accelerator": "cpu"}, None, []),
        ({}, None, [0]),
        ({"devices": [2]}, None, [2]),
        ({"devices": "auto"}, None, [0, 1, 2]),
        ({"devices": "auto"}, 1, [1]),
        ({"devices": [2, 0]}, 1, [0]),
    ],
)
def test_a_search_keeps_to_the_runs_gpus(hardware, rank, gpus, machine, monkeypatch):
    machine((8, 0), (8, 0), (8, 0))
    if rank is not None:
        for name, value in {"LOCAL_RANK": rank, "RANK": rank, "WORLD_SIZE": 2}.items():
            monkeypatch.setenv(name, str(value))
    used, tensor = set(), torch.tensor
    monkeypatch.setattr(torch, "tensor", lambda rows, device: used.add(str(device)) or tensor(rows))
    with searching_on(Hardware(**hardware)):
        nearest(np.eye(3), np.eye(3), 1, backend="torch")
    assert used - {"cpu"} == {f"cuda:{gpu}" for gpu in gpus}


@pytest.mark.parametrize(
    ("keys", "visible", "gpus"),
    [
        ({"engine": "dask"}, "7,5,GPU-a1", {"5", "GPU-a1"}),
        ({"trainer": "ddp"}, None, {"1", "2"}),
    ],
)
def test_each_usable_gpu_gets_a_worker_that_sees_only_it(keys, visible, gpus, machine, monkeypatch, tmp_path):
    machine((6, 1), (8, 0), (8, 0))
    monkeypatch.syspath_prepend(Path(__file__).parent / "plugins")
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    if visible:
        monkeypatch.setenv("CUDA_VISIBLE_DEVICES", visible)
    config = compose("apply", keys)
    (meeting := tmp_path / "meeting").mkdir()
    with closing(build(config, "engine")(Machine(build(config, "trainer")), tmp_path)) as engine:
        assert (
            engine.size == 2 and set(engine.map(import_module("own_steps").meet, [meeting] * 4, "")) == gpus
        )


def test_each_rank_and_worker_reads_on_its_own_gpu(machine, monkeypatch):
    def find_gpu(plan):
        moves = []
        module = SimpleNamespace(device=None, dtype=None, training=False, to=lambda to, _: moves.append(to))
        place(module, plan.hardware)
        return moves[0].index

    machine((9, 0), (9, 0), (9, 0))
    plan = make_plan("en", Needs(split=True), Source(), None, Hardware(devices=[1, 2]))
    assert find_gpu(plan) == 1
    monkeypatch.setenv("LOCAL_RANK", "1")
    assert find_gpu(plan) == 2
    machine((9, 0))
    assert find_gpu(pickle.loads(sent := pickle.dumps(plan))) == 0
    assert bytes(plan.reader.folder) not in sent


def test_several_processes_share_the_one_gpu_that_was_named(machine, monkeypatch):
    machine((8, 0), (8, 0), (8, 0))
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    own = Machine(Hardware(devices=[2]), processes=3)
    assert [share["CUDA_VISIBLE_DEVICES"] for share in own.divide(own.count_workers())] == ["2"] * 3


def test_a_command_on_the_cpu_searches_on_the_cpu(machine, run, job, monkeypatch):
    run("induce", *job())
    machine((8, 0))
    seen = []
    monkeypatch.setattr(backends, "find_search_gpus", lambda: seen.append(find_search_gpus()) or [])
    run("induce", *job())
    assert seen and not any(seen)


def test_torch_searches_where_faiss_cannot(machine, faiss, monkeypatch):
    machine((8, 0), packages={"faiss-gpu": CUDA_12})
    assert backends.choose_backend("auto", 20) is backends.faiss_gpu_search
    assert backends.choose_backend("auto", 2049) is backends.torch_search
    faiss.get_num_gpus = lambda: 0
    assert backends.choose_backend("auto", 20) is backends.torch_search
    monkeypatch.setitem(sys.modules, "faiss", None)
    assert backends.choose_backend("auto", 20) is backends.torch_search
    with pytest.raises(InputError, match="pip install faiss-cpu"):
        backends.choose_backend("faiss", 20)


@pytest.mark.parametrize(
    ("others", "said"), [({"faiss-cpu": []}, "both installed"), ({}, "CUDA 12 and torch for CUDA 13.0")]
)
def test_a_broken_installation_of_faiss_is_explained_once(others, said, machine, faiss, caplog):
    machine((9, 0), cuda="13.0", packages={"faiss-gpu": CUDA_12} | others)
    assert {backends.choose_backend("auto", 20) for _ in range(2)} == {backends.torch_search}
    assert caplog.text.count(said) == 1
    with pytest.raises(InputError, match=said):
        backends.choose_backend("faiss", 20)


@pytest.mark.parametrize(("has_nccl", "backend"), [(True, "nccl"), (False, "gloo")])
def test_ranks_talk_through_gloo_where_there_is_no_nccl(has_nccl, backend, machine, monkeypatch):
    monkeypatch.setattr("pytorch_lightning.Trainer", SimpleNamespace)
    machine((8, 0), (8, 0))
    monkeypatch.setattr(torch.distributed, "is_nccl_available", lambda: has_nccl)
    assert Hardware(devices=2).trainer().strategy.process_group_backend == backend


@pytest.mark.parametrize("name", ["interactive", "bash", "induce"])
def test_srun_with_only_a_count_of_tasks_gives_each_its_rank(name, monkeypatch):
    """The step has two of its job's three nodes."""
    slurm = {"JOB_NAME": name, "NTASKS": 4, "PROCID": 3, "LOCALID": 1, "NODEID": 1, "NODELIST": "n[1-3]"}
    slurm |= {"STEP_NUM_TASKS": 4, "STEP_NUM_NODES": 2, "STEP_NODELIST": "n[2-3]"}
    for key, value in slurm.items():
        monkeypatch.setenv(f"SLURM_{key}", str(value))
    monkeypatch.delenv("MASTER_ADDR", raising=False)
    monkeypatch.setattr("pytorch_lightning.utilities.rank_zero_only.rank", 0)
    trainer = Hardware("cpu", "auto").trainer()
    assert (trainer.world_size, trainer.global_rank, trainer.local_rank, trainer.num_nodes) == (4, 3, 1, 2)
    assert trainer.strategy.cluster_environment.main_address == "n2"
