import json
import os
import subprocess
import sys
import threading
from contextlib import ExitStack, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import load_file

ROOT = Path(__file__).parents[2]
PLUGINS = Path(__file__).parent / "plugins"


@pytest.fixture
def job(tiny_model, tmp_path):
    """The overrides of a small job on the demo, with a cache of its own. The last word on a key wins."""

    def job(*overrides):
        usual = [f"encoder.name={tiny_model}", f"cache_dir={tmp_path / 'cache'}", "logger=none"]
        usual += ["frames=cluster", "roles=none", "slots=none", "lexicon=none"]
        usual += ["trainer.accelerator=cpu", "trainer.precision=32"]
        return list({word.partition("=")[0]: word for word in [*usual, *overrides]}.values())

    return job


@pytest.fixture
def own_job(job, monkeypatch):
    """The same with a user's own module and config folder, which are in plugins/, in place of the model."""
    monkeypatch.syspath_prepend(PLUGINS)

    def own_job(*overrides):
        words = [word for word in job(*overrides) if not word.startswith("encoder.name")]
        return [*words, "frames.features.layers=[0]", "--config-dir", str(PLUGINS)]

    return own_job


@pytest.fixture
def start(tmp_path):
    """Starts Python with the given arguments. Whatever is still running at the end of the test is killed."""
    started = []

    def start(*arguments, **variables):
        path = os.pathsep.join([str(ROOT), str(PLUGINS)])
        environment = (
            os.environ
            | {"PYTHONPATH": path, "OMP_NUM_THREADS": "1", "HF_HUB_OFFLINE": "1", "WANDB_SERVICE": None}
            | variables
        )
        process = subprocess.Popen(
            [sys.executable, *map(str, arguments)],
            cwd=tmp_path,
            env={name: value for name, value in environment.items() if value is not None},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )
        started.append(process)
        return process

    yield start
    for process in started:
        if process.poll() is None:
            process.terminate()  # torchrun passes it on to its ranks.
            with suppress(subprocess.TimeoutExpired):
                process.wait(10)
            process.kill()
        process.stdout.close()


@pytest.fixture(scope="session")
def output_of():
    def output_of(process, status=0):
        output = process.communicate(timeout=400)[0]
        assert process.returncode == status, output
        return output

    return output_of


@pytest.fixture(scope="session")
def result():
    """A run's annotations, and the `encoding` of its metrics."""

    def result(folder):
        metrics = json.loads((folder / "metrics.json").read_bytes())
        return (folder / "annotations.jsonl").read_bytes(), metrics["encoding"]

    return result


@pytest.fixture(scope="session")
def stored():
    """All rows of a cache in the order of their keys, with any repeats."""

    def stored(cache):
        shards = [load_file(path) for path in cache.glob("features/*/*/*.safetensors")]
        keys = np.concatenate([shard["keys"].view("S16") for shard in shards])
        return np.concatenate([shard["rows"] for shard in shards])[np.argsort(keys)]

    return stored


@pytest.fixture
def serve():
    """Starts a server on loopback, and returns its address and the paths that it is asked for.

    ``answer(path, content)`` gives the status, headers and body, or None to hang up.
    """
    with ExitStack() as stack:

        def serve(answer):
            asked = []

            class Handler(BaseHTTPRequestHandler):
                def respond(self):
                    asked.append(self.path)
                    content = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                    if (reply := answer(self.path, content)) is not None:
                        status, headers, body = reply
                        self.send_response(status)
                        for header in (headers | {"Content-Length": str(len(body))}).items():
                            self.send_header(*header)
                        self.end_headers()
                        self.wfile.write(b"" if self.command == "HEAD" else body)

                do_GET = do_HEAD = do_POST = do_PUT = respond

                def log_message(self, *_):
                    pass

            server = stack.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
            threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
            stack.callback(server.shutdown)
            return f"http://127.0.0.1:{server.server_port}", asked

        yield serve
