"""A run's exports: making them, and choosing those that may be downloaded."""

from __future__ import annotations

import io
import os
import subprocess
import sys
import zipfile
from pathlib import Path

from frameind.errors import InputError
from frameind.lexicon import store
from frameind.outputs.choice import ANNOTATIONS
from frameind.outputs.writing import CONLL_PARTS, FRAMENET, VIEWS
from frameind.workbench.table import NotFound

DOWNLOADS = {
    **{f"{name}.zip" if name in (FRAMENET, CONLL_PARTS) else name: name for name in (*VIEWS, ANNOTATIONS)},
    store.CORRECTIONS: f"{store.FOLDER}/{store.CORRECTIONS}",
}


def export_run(run: Path) -> list[str]:
    """Run ``frameind export``, and return its warnings. It holds the whole text, so it runs apart."""
    program = f"import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r}); import frameind.cli"
    command = [sys.executable, "-P", "-c", f"{program}; frameind.cli.main()", "export", str(run)]
    environment = os.environ | {"PYTHONIOENCODING": "utf-8"}
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", env=environment)
    if done.returncode:
        cause = done.stderr.partition("error: ")[2] or done.stderr.strip().rpartition("\n")[2]
        raise InputError(f"The export failed: {cause.strip() or 'its process was stopped.'}")
    return [
        line.removeprefix("warning: ") for line in done.stderr.splitlines() if line.startswith("warning: ")
    ]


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
