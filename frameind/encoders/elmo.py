"""ELMo's two published files, found on disk or downloaded, without importing torch."""

from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from frameind.errors import InputError
from frameind.storage.atomic import atomically
from frameind.storage.cache_use import mark_used

if TYPE_CHECKING:
    from frameind.encoders.elmo_module import ElmoModule


@dataclass(frozen=True)
class Elmo:
    """``options`` and ``weights`` are paths or URLs. A URL is fetched once, into ``cache_dir``/downloads.

    Layer 0 is the characters' vector, then come the LSTMs, and the last layer is the sum of them all.
    """

    options: str
    weights: str
    cache_dir: str | Path

    def identity(self) -> str:
        return f"elmo {json.dumps(self._settings, sort_keys=True)} {self._digest}"

    def depth(self) -> int:
        return int(self._settings["lstm"]["n_layers"]) + 1

    def load(self) -> ElmoModule:
        from frameind.encoders.elmo_module import ElmoModule

        path = self._file("weights")
        try:
            return ElmoModule.from_hdf5(self._settings, path)
        except (OSError, KeyError, ValueError) as error:
            cause = str(error).partition("\n")[0]
            raise InputError(
                f"{path} does not hold ELMo weights that fit encoder.options: {cause}"
            ) from error

    @cached_property
    def _digest(self) -> str:
        with self._file("weights").open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()

    @cached_property
    def _settings(self) -> dict[str, Any]:
        path = self._file("options")
        try:
            options = json.loads(path.read_bytes())
            lstm, cnn = options["lstm"], options["char_cnn"]
            int(lstm["n_layers"])
            return {"lstm": dict(lstm), "char_cnn": dict(cnn)}
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(
                f"{path} is not ELMo's options.json ({type(error).__name__}: {error})"
            ) from error

    def _file(self, key: str) -> Path:
        name = str(getattr(self, key))
        if not name.startswith(("http://", "https://")):
            if not (path := Path(name).expanduser()).is_file():
                raise InputError(f"{path}: no such file (encoder.{key})")
            return path
        path = (
            Path(self.cache_dir).expanduser() / "downloads" / hashlib.sha256(name.encode()).hexdigest()[:24]
        )
        mark_used(path)
        if not path.is_file():
            try:
                _download(name, path)
            except (OSError, ValueError) as error:
                raise InputError(
                    f"{name} could not be downloaded: {error}.\nFetch it, and set encoder.{key}=FILE."
                ) from error
        return path


def _download(url: str, path: Path) -> None:
    from frameind.storage.downloads import RetryingSession

    with RetryingSession() as session, session.get(url, stream=True) as response:
        response.raise_for_status()
        with atomically(path) as draft, draft.open("wb") as file:
            file.writelines(response.iter_content(1 << 20))
