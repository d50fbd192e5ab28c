"""Writing a file or a folder so that it appears whole or not at all."""

import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def atomically(path: Path) -> Iterator[Path]:
    """Yield a path to make a file or folder at. It replaces ``path`` if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    staging = path.with_name(f".{uuid.uuid4().hex}.partial")
    staging.mkdir()
    draft, former = staging / path.name, staging / f"{path.name}.former"
    try:
        yield draft
        if draft.is_dir() and path.is_dir():
            path.rename(former)  # A rename cannot overwrite a folder that holds files.
        draft.replace(path)
    except OSError as error:
        error.filename = str(error.filename or path).replace(str(draft), str(path))
        raise
    finally:
        if former.exists() and not path.exists():
            former.rename(path)
        shutil.rmtree(staging, ignore_errors=True)
