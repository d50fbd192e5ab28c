"""A run's exports: making them, and choosing those that may be downloaded."""

from __future__ import annotations

import io
import logging
import threading
import zipfile
from pathlib import Path

from frameind.errors import InputError
from frameind.lexicon import store
from frameind.outputs.choice import ANNOTATIONS, DOCUMENTS
from frameind.outputs.writing import CONLL_PARTS, FRAMENET, VIEWS
from frameind.workbench.documents import draft_documents
from frameind.workbench.table import NotFound

DOWNLOADS = {
    **{f"{name}.zip" if name in (FRAMENET, CONLL_PARTS) else name: name for name in (*VIEWS, ANNOTATIONS)},
    DOCUMENTS: DOCUMENTS,
    store.CORRECTIONS: f"{store.FOLDER}/{store.CORRECTIONS}",
}


class _Warnings(logging.Handler):
    """Those of the thread that made it."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages, self._thread = list[str](), threading.get_ident()

    def emit(self, record: logging.LogRecord) -> None:
        if record.thread == self._thread:
            self.messages.append(record.getMessage())


def export_run(run: Path) -> list[str]:
    """Do what ``frameind export`` does, and return its warnings."""
    from frameind.runs.exporting import export  # It imports SciPy, which the first page need not wait for.

    logger = logging.getLogger("frameind")
    logger.addHandler(warnings := _Warnings())
    try:
        export(run, table=draft_documents)
    except (InputError, OSError) as error:
        raise InputError(f"The export failed: {error}") from error
    finally:
        logger.removeHandler(warnings)
    return warnings.messages


def list_downloads(run: Path) -> list[str]:
    """Those that the run has. ``outputs`` may have left some out."""
    return [name for name, file in DOWNLOADS.items() if (run / file).exists()]


def find_download(run: Path, name: str) -> Path | bytes:
    """A file, or a folder's files as a zip archive. Nothing that a link puts outside the run is read."""
    root = run.resolve()
    if name not in DOWNLOADS:
        raise NotFound(f"There is no export {name!r:.60}. Choose from: {', '.join(DOWNLOADS)}.")
    path = (root / DOWNLOADS[name]).resolve()
    if not path.is_relative_to(root) or not (path.is_dir() if name.endswith(".zip") else path.is_file()):
        raise NotFound(f"The run's folder has no {DOWNLOADS[name]}. Export first.")
    if path.is_file():
        return path
    content = io.BytesIO()
    with zipfile.ZipFile(
        content, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
    ) as archive:
        for file in sorted(path.rglob("*")):
            if file.is_file() and file.resolve().is_relative_to(root):
                archive.write(file, file.relative_to(path.parent))
    return content.getvalue()
