"""What ``train.py`` asks of a task."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from frameind.corpus import Corpus
from frameind.encoders import Extractor
from frameind.evaluation.table import Table

if TYPE_CHECKING:
    from pytorch_lightning.loggers import Logger


@dataclass
class Outcome:
    metrics: dict[str, Any]
    """The content of metrics.json."""
    tables: dict[str, Table] = field(default_factory=dict)
    """For the logger."""


class Task(Protocol):
    @property
    def needs_dev(self) -> bool:
        """``data.dev`` then defaults to the split ``dev``."""

    def __call__(
        self, corpus: Corpus, dev: Corpus | None, extractor: Extractor, folder: Path, logger: Logger | None
    ) -> Outcome:
        """Learn from the corpus's gold labels, and save the result as ``folder / "model"``."""
