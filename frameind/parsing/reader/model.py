"""What ``train.py task=reader`` makes, as far as reading needs it. The rest is a model of known frames."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any

from frameind.encoders import Transformer
from frameind.encoders.tuned import Tuned
from frameind.errors import InputError
from frameind.storage.models import SHIPPED, load_model

if TYPE_CHECKING:
    import torch

    from frameind.parsing.reader.network import ReaderNetwork

DEFAULT = SHIPPED / "reader"
NETWORK = "reader."
"""The start of the names of the network's arrays."""


@dataclass(frozen=True, eq=False)
class ReaderModel(Tuned):
    tags: Sequence[str]
    """Each is a part of speech, a space, and its features."""
    relations: Sequence[str]
    folder: Path

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker reads the folder once. On another machine, frameind may be installed in another place."""
        return open_reader, () if self.folder == DEFAULT.absolute() else (self.folder,)

    @cached_property
    def digest(self) -> str:
        """Changes whenever what it reads would."""
        weights = (array.tobytes() for name, array in sorted(self.arrays.items()) if name.startswith(NETWORK))
        return self.identity() + sha256(b"".join(weights)).hexdigest()

    def place(self, device: torch.device) -> ReaderNetwork:
        """The network on that device, where it is built once."""
        return _build_network(self, device)


@lru_cache(maxsize=2)
def _build_network(model: ReaderModel, device: torch.device) -> ReaderNetwork:
    import torch

    from frameind.parsing.reader.network import ReaderNetwork

    own = {n.removeprefix(NETWORK): torch.tensor(a) for n, a in model.arrays.items() if n.startswith(NETWORK)}
    with torch.random.fork_rng(devices=[]):
        network = ReaderNetwork(model.arrays["prototypes"].shape[1], len(model.tags), len(model.relations))
    network.load_state_dict(own)
    return network.to(device).eval().requires_grad_(False)


def open_reader(folder: Path = DEFAULT) -> ReaderModel:
    """``folder`` is a model's, or its run's."""
    files = (path for path in (folder / "model.json", folder / "model/model.json") if path.exists())
    return _read_model(folder.absolute(), max((path.stat().st_mtime_ns for path in files), default=0))


@lru_cache(maxsize=2)
def _read_model(folder: Path, written: int) -> ReaderModel:
    settings, arrays = load_model(folder, "known")
    if not (names := settings.get("reader")):
        raise InputError(f"data.parser={folder} is no reader. `frameind train task=reader` makes one.")
    base = Transformer(str(settings["base"]), settings["revision"])
    return ReaderModel(base, arrays, names["tags"], names["relations"], folder)
