"""Times the workbench over HTTP on a synthetic run: python -m benchmarks.workbench --uses 1000000.

Each view is asked for once, just after a correction, so that nothing that depends on the corrections is
cached. The second figure is the server's processor time, which other programs distort less.
"""

from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx

from benchmarks.synthetic_run import spell, write_run


class Server:
    def __init__(self, run: Path) -> None:
        command = [sys.executable, "-m", "frameind", "serve", str(run), "browser=false"]
        started, self.process = (
            time.perf_counter(),
            subprocess.Popen(command, stdout=subprocess.PIPE, text=True),
        )
        address, _, token = self.process.stdout.readline().strip().partition("?token=")
        headers = {"Authorization": f"Bearer {token}"}
        self.client = httpx.Client(base_url=f"{address}api/", headers=headers, timeout=600, trust_env=False)
        self.revision = self.get("overview")["revision"]
        self.ready = time.perf_counter() - started, self.read_cpu()

    def read_cpu(self) -> float:
        """In seconds, where there is a /proc."""
        path = Path(f"/proc/{self.process.pid}/stat")
        return sum(map(int, path.read_text().rpartition(")")[2].split()[11:13])) / 100 if path.exists() else 0

    def read_memory(self) -> str:
        path = Path(f"/proc/{self.process.pid}/status")
        lines = path.read_text().splitlines() if path.exists() else []
        return "".join(f"{int(line.split()[1]) >> 10:,} MB at the peak" for line in lines if "VmHWM" in line)

    def get(self, route: str) -> Any:
        return self.client.get(route).raise_for_status().json()

    def post(self, route: str, *steps: dict[str, Any]) -> None:
        answer = self.client.post(route, json={"revision": self.revision, "steps": steps}).json()
        assert "error" not in answer, answer
        self.revision = answer["revision"]

    @contextmanager
    def timing(self, name: str) -> Iterator[None]:
        started, cpu = time.perf_counter(), self.read_cpu()
        yield
        show(name, time.perf_counter() - started, self.read_cpu() - cpu)

    def settle(self) -> None:
        """Wait until it has filled its caches."""
        before = -1.0
        while before != (before := self.read_cpu()):
            time.sleep(2)


@contextmanager
def serving(run: Path, name: str) -> Iterator[Server]:
    server = Server(run)
    try:
        show(name, *server.ready)
        yield server
    finally:
        server.process.terminate()
        server.process.wait()


def show(name: str, seconds: float, cpu: float) -> None:
    print(f"{seconds * 1000:9,.0f} ms {cpu * 1000:9,.0f} ms  {name}", flush=True)


def list_views(frame: str, verb: str) -> list[str]:
    """With the largest frame, verb and filler, and with no filter at all."""
    word, site, own = spell(0), spell(1), f"frame={frame}"
    return [
        *("overview", "corrections", "map", "frames?limit=5000", f"frames?col.site={site}&limit=5000"),
        *(
            f"frame?{own}",
            f"verb?verb={verb}",
            f"slots?{own}",
            f"groups?{own}&slot=subject",
            "fillers",
            "groups",
        ),
        *("uses", f"uses?{own}&offset=2000", "uses?sort=confidence", "uses?sort=filler&slot=subject"),
        *(f"uses?{own}&with.subject={word}&from.date=2020&negated=false", "uses?text=the+day"),
        *("counts?by=doc", "counts?by=verb", "counts?by=filler", "counts?by=slot", "counts?by=col.author"),
        *("counts?by=col.date&per=month&limit=5000", f"counts?by=col.date&per=month&split=col.site&{own}"),
        *(f"counts?by=frame&split=slot&filler={word}", f"marks?col.site={site}", f"together?{own}"),
        *("document?doc=report-7", f"search?q={verb}ed", "search?q=report", "search?q=the+day", "review"),
    ]


def list_steps(frames: list[dict[str, Any]], uses: list[dict[str, Any]]) -> dict[str, dict[str, Any]]:
    first, second, verb = frames[0]["frame"], frames[1]["frame"], frames[0]["verbs"][0][0]
    filler = {"move_filler": uses[0]["arguments"][0]["text"], "use": uses[0]["id"], "to": "Other"}
    return {
        "rename the largest frame": {"rename": first, "to": "Renamed"},
        "merge the two largest": {"merge": [second, first]},
        "drop the largest": {"drop": first},
        "move the commonest verb": {"move": verb, "to": second},
        "move one use": {"move_use": uses[0]["id"], "to": second},
        "move 50 uses": {"move_use": [use["id"] for use in uses], "to": second},
        "move one filler": filler,
        "split a slot": {"split_slot": "subject", "frame": first, "to": "Other", "fillers": [spell(0)]},
        "rename a slot in all frames": {"rename_slot": "subject", "to": "Agent"},
    }


def measure(run: Path, earlier: int) -> None:
    (run / "lexicon/corrections.yaml").write_text("")
    with serving(run, "ready") as server:
        frames = server.get("frames?limit=5000")["rows"]
        for number, use in enumerate(server.get(f"uses?sort=confidence&limit={earlier}")["rows"]):
            to = frames[number % len(frames)]["frame"]
            now = server.get(f"uses?use={use['id']}")["rows"][0]["frame"]
            step = {"move_use": use["id"]} if number % 2 else {"move": use["verb"], "frame": now}
            server.post("correct", step | {"to": to})
    with serving(run, f"ready, with {earlier} corrections") as server:
        with server.timing("idle again, with its caches filled"):
            server.settle()
        frames = server.get("frames")["rows"]
        first, uses = frames[0]["frame"], server.get(f"uses?frame={frames[0]['frame']}&offset=100")["rows"]
        for route in list_views(first, frames[0]["verbs"][0][0]):
            server.post("correct", {"describe": first, "definition": route})
            with server.timing(route):
                server.get(route)
        for name, step in list_steps(frames, uses).items():
            with server.timing(name):
                server.post("correct", step)
            with server.timing("    undo"):
                server.post("undo")
        print(server.read_memory())


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.workbench", description=__doc__)
    parser.add_argument("--uses", type=int, default=1_000_000)
    parser.add_argument(
        "--corrections", type=int, default=100, help="how many the run has already, up to 500"
    )
    parser.add_argument("--keep", type=Path, help="a folder for the run, to use it again")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        run = (given.keep or Path(name)) / f"synthetic-{given.uses}"
        if not (run / "labels.json").exists():
            with ProcessPoolExecutor(1) as pool:  # Its gigabytes are given back before the server starts.
                pool.submit(write_run, run, given.uses).result()
        measure(run, given.corrections)


if __name__ == "__main__":
    main()
