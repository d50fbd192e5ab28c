"""The table that ends a multirun."""

import json
import sys
from pathlib import Path
from typing import Any

from hydra.experimental.callback import Callback
from omegaconf import DictConfig, OmegaConf

from frameind.cli.display import print_table
from frameind.hardware import is_first_rank
from frameind.outputs.spreadsheet import write_csv
from frameind.tracking.tracker import flatten


class Comparison(Callback):
    """It reads the jobs' folders, so it works wherever a launcher ran them."""

    def on_multirun_start(self, config: DictConfig, **kwargs: Any) -> None:
        self.folder = Path(config.hydra.sweep.dir)
        self.before = {path: path.stat().st_mtime_ns for path in self.folder.rglob("*") if path.is_file()}

    def on_multirun_end(self, config: DictConfig, **kwargs: Any) -> None:
        if not is_first_rank():
            return
        jobs = [
            path.parent.parent for path in self.folder.rglob(".hydra/overrides.yaml") if self._is_new(path)
        ]
        jobs.sort(key=lambda job: (len(job.name), job.name))
        typed = [
            dict(str(o).partition("=")[::2] for o in OmegaConf.load(job / ".hydra/overrides.yaml"))
            for job in jobs
        ]
        varied = [key for key in _keys(typed) if len({options.get(key) for options in typed}) > 1]
        results = [
            flatten(json.loads(path.read_bytes())) if self._is_new(path := job / "metrics.json") else {}
            for job in jobs
        ]
        rows = [
            {"job": job.name, **{key: options.get(key, "").strip("'") for key in varied}, **result}
            for job, options, result in zip(jobs, typed, results, strict=True)
        ]
        columns = _keys(rows)
        write_csv(self.folder / "sweep.csv", columns, ([row.get(key) for key in columns] for row in rows))
        headline = [
            key
            for key in _keys(results)
            if key.endswith(("clusters", "bcubed_f1")) and any(r.get(key) for r in results)
        ]
        shown = ["job", *varied, *headline]
        print_table(shown, [[row.get(key, "-") for key in shown] for row in rows])
        print(f"Comparison: {self.folder / 'sweep.csv'}")
        if failed := [job.name for job, result in zip(jobs, results, strict=True) if not result]:
            sys.exit(f"error: {len(failed)} of {len(jobs)} jobs failed: {', '.join(failed)}")

    def _is_new(self, path: Path) -> bool:
        """An earlier sweep may have used the same folder."""
        return path.is_file() and path.stat().st_mtime_ns != self.before.get(path)


def _keys(rows: list[dict[str, Any]]) -> list[str]:
    return list(dict.fromkeys(key for row in rows for key in row))
