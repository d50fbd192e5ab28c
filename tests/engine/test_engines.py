"""The engines by themselves. Every cluster is on loopback, and Slurm's commands are stand-ins."""

import os
import signal
import socket
import sys
import threading
import time
from contextlib import ExitStack, closing, suppress
from functools import partial
from importlib import import_module
from pathlib import Path

import dask
import psutil
import pytest

from frameind.config.building import build, compose
from frameind.engine import Machine, clusters, open_engine
from frameind.errors import InputError
from frameind.hardware import Hardware
from frameind.tracking.public import select_settings

PLUGINS = Path(__file__).parent / "plugins"
ON_LOOPBACK = {"engine": "slurm", "engine.host": "127.0.0.1", "engine.timeout": 60}


@pytest.fixture
def steps(monkeypatch):
    monkeypatch.syspath_prepend(PLUGINS)
    return import_module("own_steps")


@pytest.fixture
def engine_of(tmp_path, steps):
    """Opens the engine of some config keys, for two processes."""
    machine = Machine(Hardware("cpu", enable_progress_bar=False), 2)
    with ExitStack() as stack:
        yield lambda keys: stack.enter_context(
            closing(build(compose("apply", keys), "engine")(machine, tmp_path))
        )


@pytest.fixture
def slurm(tmp_path, monkeypatch):
    """Puts stand-ins for sbatch and scancel on the path, and returns the folder that keeps their input."""

    def slurm(submit):
        (folder := tmp_path / "slurm").mkdir()
        bodies = {"sbatch": f'cp "$1" {folder}/$$.job\n{submit}', "scancel": f"touch {folder}/$1.cancelled"}
        for name, body in bodies.items():
            (folder / name).write_text(f"#!/bin/sh\n{body}\n")
            (folder / name).chmod(0o700)
        monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
        monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, [PLUGINS.parents[2], PLUGINS])))
        return folder

    import_module("dask_jobqueue")  # It adds its defaults to Dask's config.
    with dask.config.set({"jobqueue.slurm.worker-extra-args": ["--host", "127.0.0.1"]}):
        yield slurm


def wait_for_end(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            for _ in range(600):
                if process.status() == psutil.STATUS_ZOMBIE:
                    break
                time.sleep(0.1)
            else:
                process.kill()
                pytest.fail(f"{process} was left running")


def list_listening(pids):
    found = (link for pid in pids for link in psutil.Process(pid).net_connections())
    return {link.laddr.ip for link in found if link.status == psutil.CONN_LISTEN}


@pytest.mark.parametrize("name", ["pool", "dask"])
def test_workers_share_a_step(name, engine_of, steps, monkeypatch, caplog, capfd):
    monkeypatch.setattr("frameind.engine.machine.count_cores", lambda: 3)
    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)
    engine, lock = engine_of({"engine": name}), threading.Lock()
    assert list(engine.map(lambda _: os.getpid(), [1], "")) == [os.getpid()] and not engine.is_running
    assert list(engine.map(lambda _: lock.locked(), [1, 2], "")) == [False] * 2 and not engine.is_running
    assert "One process does the work" in caplog.text

    items, pids, received, threads = zip(*engine.map(steps.Counted(), range(20), ""), strict=True)
    assert list(items) == list(range(20)) and os.getpid() not in pids
    assert set(received) == {1} and set().union(*threads) == {1} and "OMP_NUM_THREADS" not in os.environ
    assert caplog.text.count("an odd text") == 1
    assert list_listening({os.getpid(), *pids}) <= {"127.0.0.1"}

    with pytest.raises(InputError, match=r"^notes.txt, line 2: not text$"):
        list(engine.map(steps.refuse, range(30), ""))
    workers = list(map(psutil.Process, set(pids)))
    engine.close()
    wait_for_end(workers)
    assert not capfd.readouterr().err


def test_a_pool_keeps_a_worker_that_loads_a_model_late_and_tells_of_a_death(engine_of):
    def grow(size):
        sys.kept = b"x" * size
        time.sleep(1.1 * bool(size))  # loky looks at a worker's memory once a second.
        return os.getpid()

    engine = engine_of({})
    assert len(set(engine.map(grow, [0] * 50 + [350_000_000] * 2 + [350_000_000] * 2, ""))) <= 2
    with pytest.raises(InputError, match=r"has died.*parts\.processes"):
        list(engine.map(os._exit, [9, 9], ""))


def test_dask_gives_a_killed_workers_items_to_others_but_not_for_ever(engine_of, steps, tmp_path):
    engine, step = engine_of({"engine": "dask"}), partial(steps.die_once, tmp_path / "killed", abs)
    assert list(engine.map(step, range(0, -9, -1), "")) == list(range(9)) and (tmp_path / "killed").exists()
    with pytest.raises(InputError, match="has died"):
        list(engine.map(os._exit, [9], ""))


@pytest.mark.parametrize("on_dask", [False, True], ids=["pool", "dask"])
@pytest.mark.parametrize("ending", ["interrupted", "killed"])
def test_workers_do_not_run_a_script_again_and_end_with_it(on_dask, ending, start, output_of, tmp_path):
    (script := tmp_path / "script.py").write_text(f"""
import contextlib, pathlib, signal, own_steps
from frameind.engine import Machine, open_engine
from frameind.hardware import Hardware
signal.signal(signal.SIGINT, signal.default_int_handler)
print("started", flush=True)
engine = open_engine(Machine(Hardware("cpu"), 2), pathlib.Path("cache"), dask={on_dask})
with contextlib.suppress(KeyboardInterrupt), contextlib.closing(engine):
    list(engine.map(own_steps.hang, range(9), ""))
""")
    process = start(script)
    first, *pids = (process.stdout.readline().strip() for _ in range(3))
    children = psutil.Process(process.pid).children(recursive=True)
    assert first == "started" and set(pids) < {str(child.pid) for child in children}
    if ending == "killed":
        process.kill()
    else:
        os.killpg(process.pid, signal.SIGINT)  # As a terminal does.
        output = output_of(process)
        # The signal may land inside one of Dask's own calls, which can then have something to say.
        assert "started" not in output if on_dask else not output
    wait_for_end(children)


def test_a_running_cluster_is_joined_and_left_running(engine_of, steps):
    from distributed import LocalCluster

    options = {"host": "127.0.0.1", "dashboard_address": None, "n_workers": 0, "protocol": "tcp"}
    with LocalCluster(
        **options, scheduler_kwargs={"dashboard_address": "127.0.0.1:0"}, processes=False
    ) as own:
        keys = {"engine": "dask", "engine.address": own.scheduler_address, "engine.timeout": 1}
        with pytest.raises(InputError, match=r"no worker for engine\.timeout=1 seconds"):
            list(engine_of(keys).map(abs, [-1, -2], ""))
        own.scale(2)
        own.wait_for_workers(2)
        for _ in range(2):
            with closing(engine_of({"engine.address": own.scheduler_address})) as engine:
                names = engine.map(lambda _: threading.current_thread().name, [1, 2], "")
                assert all("Dask" in name for name in names)
                assert engine.size == 2 and not isinstance(engine.local, clusters.Cluster)
        results = engine_of({"engine.address": own.scheduler_address}).map(time.sleep, [0, *[0.2] * 50], "")
        next(results)
    with pytest.raises(InputError, match="scheduler is gone"):
        list(results)


def test_an_address_without_a_scheduler_is_named(engine_of):
    with socket.socket() as deaf, dask.config.set({"distributed.comm.timeouts.connect": "1s"}):
        deaf.bind(("127.0.0.1", 0))
        for address in (
            f"tcp://127.0.0.1:{deaf.getsockname()[1]}",
            "tcp://127.0.0.1:port",
            "ftp://127.0.0.1:1",
        ):
            with pytest.raises(InputError, match=f"engine.address={address} reaches no Dask scheduler"):
                engine_of({"engine.address": address})


def test_without_dask_the_extra_is_named(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(InputError, match=r"pip install .*\[dask\]"):
        open_engine(Machine(Hardware("cpu")), tmp_path, dask=True)


def test_slurm_gets_a_job_for_each_worker(engine_of, slurm):
    folder = slurm("echo Submitted batch job $$")
    keys = {"engine.workers": 3, "engine.queue": "long", "engine.account": "2024", "engine.timeout": 1}
    with (
        closing(engine_of(ON_LOOPBACK | keys)) as engine,
        pytest.raises(InputError, match="still in the queue"),
    ):
        list(engine.map(abs, [-1, -2], ""))
    jobs = list(folder.glob("*.job"))
    assert len(jobs) == 3 and {job.stem for job in jobs} == {job.stem for job in folder.glob("*.cancelled")}
    script = jobs[0].read_text()
    for line in ("-p long", "-A 2024", "--cpus-per-task=4", "--mem=15G", "-t 04:00:00", "--gres=gpu:1"):
        assert f"\n#SBATCH {line}\n" in script
    assert "\nexport OMP_NUM_THREADS=4\n" in script
    assert " tls://127.0.0.1:" in script and " --nthreads 1 " in script and " --tls-key " in script
    assert " --host 127.0.0.1 " in script


def test_slurms_job_script_starts_a_worker(engine_of, slurm, steps):
    folder = slurm('sh "$(dirname "$0")/$$.job" >/dev/null 2>&1 &\necho $$')
    engine = engine_of(ON_LOOPBACK | {"engine.workers": 1, "engine.gpu": False, "engine.cores": 2})
    _, (pid, _), _, threads = zip(*engine.map(steps.Counted(), [1, 2], ""), strict=True)
    assert threads[0] == {min(2, os.cpu_count())} and "gres" not in next(folder.glob("*.job")).read_text()
    assert list_listening({os.getpid(), pid}) == {"127.0.0.1"}
    processes = [psutil.Process(pid), psutil.Process(pid).parent()]
    engine.close()
    wait_for_end(processes)


def test_a_job_that_slurm_refuses_gives_its_reason(engine_of, slurm, capfd):
    slurm("echo 'sbatch: error: invalid partition specified: lnog' >&2; exit 1")
    with closing(engine_of(ON_LOOPBACK)) as engine, pytest.raises(InputError, match="partition") as refusal:
        list(engine.map(abs, [-1, -2], ""))
    assert "\n" not in str(refusal.value) and not capfd.readouterr().err


@pytest.mark.parametrize(
    "keys",
    [
        {"engine": "dask", "engine.address": "tcp://lab-7:8786"},
        {"engine": "slurm", "engine.host": "lab-7", "engine.queue": "lab-7", "engine.account": "lab-7"},
    ],
)
def test_a_clusters_names_are_not_logged(keys):
    settings = select_settings(compose("apply", keys))
    assert "timeout" in settings["engine"] and "lab-7" not in str(settings)
