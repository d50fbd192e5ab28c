"""Where a run's metrics and tables are logged: nowhere, or in CSV files."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from omegaconf import DictConfig

from frameind.evaluation.table import Table
from frameind.outputs.spreadsheet import write_csv

if TYPE_CHECKING:
    from pytorch_lightning.loggers import Logger


def flatten(metrics: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in metrics.items():
        flat |= flatten(value, f"{prefix}{key}/") if isinstance(value, Mapping) else {f"{prefix}{key}": value}
    return flat


class Tracker:
    """Logs nothing."""

    sentences = False
    """Whether the user's text may be logged."""

    @contextmanager
    def run(
        self, config: DictConfig, folder: Path, sweep: str | None, name: str | None = None
    ) -> Iterator[None]:
        self.folder = folder
        yield

    def log(self, metrics: Mapping[str, Any], tables: Mapping[str, Table]) -> None:
        pass

    def curves(self) -> Logger | None:
        """The Lightning logger for training curves."""
        return None


class CsvTracker(Tracker):
    def log(self, metrics: Mapping[str, Any], tables: Mapping[str, Table]) -> None:
        summary = Table(["metric", "value"], [list(pair) for pair in flatten(metrics).items()])
        for name, table in {"summary": summary, **tables}.items():
            write_csv(self.folder / "logs" / f"{name}.csv", table.columns, table.rows)

    def curves(self) -> Logger | None:
        from pytorch_lightning.loggers import CSVLogger

        return CSVLogger(self.folder, name="logs", version="curves")
