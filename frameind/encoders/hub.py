"""A Hugging Face model, found on disk or on the hub without importing transformers."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from frameind.errors import InputError

if TYPE_CHECKING:
    import numpy as np

    from frameind.encoders.transformer import TransformerModule

REVISIONS = {
    "FacebookAI/roberta-base": "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
    "FacebookAI/xlm-roberta-base": "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089",
    "answerdotai/ModernBERT-base": "8949b909ec900327062f0ebf497f51aef5e6f0c8",
    "google-bert/bert-base-multilingual-cased": "3f076fdb1ab68d5b2880cb87a0886f315b8146f8",
    "google-bert/bert-base-uncased": "86b5e0934494bd15c9632b12f734a8a67f723594",
    "google-bert/bert-large-uncased": "6da4b6a26a1877e173fca3225479512db81a5e5b",
    "sentence-transformers/LaBSE": "836121a0533e5664b21c7aacc5d22951f2b8b25b",
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "sentence-transformers/all-mpnet-base-v2": "e8c3b32edf5434bc2275fc9bab85f82640a19130",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
}
"""The commit of each model that a preset names. It goes by the name, so no other model inherits one."""

_TOKENIZERS = (
    "tokenizer.json",
    "vocab.txt",
    "merges.txt",
    "sentencepiece.bpe.model",
    "spiece.model",
    "spm.model",
)


@dataclass(frozen=True)
class Transformer:
    """``name`` is a hub id or a folder. A model that was downloaded before is used without the network.

    Without a ``revision``, it is the commit in ``REVISIONS``, or else the main branch.
    """

    name: str
    revision: str | None = None

    def identity(self) -> str:
        if not self._is_local:
            return f"{self.name}@{self._commit}"
        files = sorted(path for path in Path(self.name).iterdir() if path.is_file())
        stamps = [(str(path.resolve()), path.stat().st_size, path.stat().st_mtime_ns) for path in files]
        return hashlib.sha256(repr(stamps).encode()).hexdigest()

    def identity_with(self, weights: Iterable[np.ndarray]) -> str:
        """The identity of this model after these arrays, in this order, have changed it."""
        digest = hashlib.sha256()
        for array in weights:
            digest.update(array.tobytes())
        return f"{self.identity()}+{digest.hexdigest()}"

    def pinned(self) -> Transformer:
        """The same model wherever and whenever it is loaded."""
        return Transformer(str(Path(self.name).resolve()) if self._is_local else self.name, self._commit)

    def depth(self) -> int:
        try:
            config = json.loads(self._config.read_bytes())
            return int(
                next(config[key] for key in ("num_hidden_layers", "n_layers", "n_layer") if key in config)
            )
        except (ValueError, StopIteration) as error:
            raise InputError(f"{self._config} does not give an encoder's number of layers") from error

    @property
    def suits_int8(self) -> bool:
        """BERT keeps its scores in 8 bits, and XLM-R does not."""
        try:
            return json.loads(self._config.read_bytes()).get("model_type") == "bert"
        except ValueError as error:
            raise InputError(f"{self._config} is not JSON") from error

    def load(self) -> TransformerModule:
        from safetensors import SafetensorError

        from frameind.encoders.transformer import TransformerModule

        folder = self._config.parent
        # The tokenizer comes last, so a download that was cut off lacks it, and goes on.
        has_weights = any(folder.glob("*.safetensors")) or any(folder.glob("*.bin"))
        complete = self._is_local or (has_weights and any((folder / name).exists() for name in _TOKENIZERS))
        try:
            return TransformerModule.from_pretrained(self.name, self._commit, download=not complete)
        except (OSError, ValueError, RuntimeError, AttributeError, SafetensorError) as error:
            raise InputError(f"The encoder {self.name} did not load: {_first_line(error)}") from error

    @property
    def _is_local(self) -> bool:
        return Path(self.name).is_dir()

    @property
    def _commit(self) -> str | None:
        """The hub's cache files each download under its commit."""
        return None if self._is_local else self._config.parent.name

    @cached_property
    def _config(self) -> Path:
        if self._is_local:
            if not (path := Path(self.name) / "config.json").is_file():
                raise InputError(f"{self.name} is not a model's folder: it has no config.json")
            return path
        from huggingface_hub import hf_hub_download, try_to_load_from_cache

        revision = self.revision or REVISIONS.get(self.name)
        try:
            cached = try_to_load_from_cache(self.name, "config.json", revision=revision)
            if isinstance(cached, str):
                return Path(cached)
            return Path(hf_hub_download(self.name, "config.json", revision=revision))
        except Exception as error:  # The hub's client raises its HTTP library's errors as well as its own.
            raise InputError(
                f"The encoder {self.name} is neither a folder nor downloaded, and the hub did not give it. "
                f"Check encoder.name and the network ({type(error).__name__})."
            ) from error


def is_hub_model(name: str) -> bool:
    """Whether ``name`` is known to be a hub id. A mistyped folder looks like one, but has no download."""
    from huggingface_hub.constants import HF_HUB_CACHE

    snapshots = Path(HF_HUB_CACHE, "--".join(["models", *name.split("/")]), "snapshots")
    is_downloaded = os.path.isdir(snapshots)  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
    return name in REVISIONS or (is_downloaded and not Path(name).exists())


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]
