"""What ``train.py task=known`` makes: FrameNet's inventory, a tuned encoder, and heads that name things."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from frameind.encoders import Transformer
from frameind.encoders.tuned import Tuned
from frameind.errors import InputError
from frameind.features.rows import Vectors
from frameind.induction.known.inventory import Inventory, Unit
from frameind.storage.models import SHIPPED, is_model, load_model, save_model


@dataclass(frozen=True, eq=False)
class KnownModel(Tuned):
    """docs/training.md lists its arrays."""

    inventory: Inventory
    cues: tuple[str, ...]
    name: str = ""
    """Of a shipped model, or else its folder. A lexicon finds it again by this."""
    reader: Mapping[str, Sequence[str]] | None = None
    """The tags and relations of a model that ``task=reader`` made."""

    @classmethod
    def read(cls, folder: str | Path) -> KnownModel:
        settings, arrays = load_model(folder, "known")
        try:
            base = Transformer(str(settings["base"]), settings["revision"])
            inventory = Inventory.from_record(settings["inventory"])
            name = str(Path(folder).expanduser().resolve())
            return cls(base, arrays, inventory, tuple(settings["cues"]), name, settings.get("reader"))
        except (KeyError, TypeError, ValueError) as error:
            raise InputError(f"{folder} is damaged: model.json has no usable {error}") from error

    def save(self, folder: Path) -> None:
        settings: dict[str, object] = {
            "base": self.base.name,
            "revision": self.base.revision,
            "cues": self.cues,
        }
        settings |= {"reader": self.reader} if self.reader else {}
        save_model(folder, "known", settings | {"inventory": self.inventory.to_record()}, self.arrays)

    @cached_property
    def prototypes(self) -> Vectors:
        """A unit vector for each frame of the inventory."""
        return self.arrays["prototypes"].astype(np.float32)

    @cached_property
    def running_vectors(self) -> dict[Unit, Vectors]:
        """The mean vector of each unit that has uses in the dev documents."""
        units = [unit for unit in self.inventory.units if unit.running]
        return dict(zip(units, self.arrays["running"].astype(np.float32), strict=True))


def shipped_model(language: str) -> KnownModel:
    return _read_shipped("reader" if language == "en" else "multilingual")


def find_model(name: str) -> KnownModel:
    """The inverse of ``KnownModel.name``."""
    if name.isidentifier() and is_model(SHIPPED / name):
        return _read_shipped(name)
    if not is_model(Path(name)):
        raise InputError(
            f"This lexicon's known frames were in {name}, which is not there. "
            "Say where they are with encoder.name=FOLDER, or Lexicon.load(folder, encoder=FOLDER)."
        )
    return KnownModel.read(name)


@cache
def _read_shipped(name: str) -> KnownModel:
    return replace(KnownModel.read(SHIPPED / name), name=name)
