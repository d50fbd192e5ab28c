"""ELMo (Peters et al., 2018): a character CNN under a forward and a backward stack of LSTMs."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import h5py
import numpy as np
import torch
from torch import nn
from torch.nn import functional

from frameind.encoders.module import EncoderModule, Pieces

# The characters after the 256 bytes.
SENTENCE_START, SENTENCE_END, WORD_START, WORD_END, FILLER = range(256, 261)
# ELMo was trained on tokenised text: punctuation stands apart, and a clitic keeps its apostrophe.
_WORD = re.compile(
    r"""
    (?:[^\W\d_]\.){2,} | (?:Mrs?|Ms|Dr|St)\. | \d+(?:[.,:]\d+)+
    | \w+(?=n['’]t\b) | n['’]t\b | ['’][^\W\d_]{1,2}\b
    | [\w\u0300-\u036f]+(?:-[\w\u0300-\u036f]+)*
    | ([^\w\s])\1*
    """,
    re.VERBOSE,
)


class ElmoModule(EncoderModule):
    """A sentence starts from a zero state, so its vectors do not depend on what was read before it."""

    def __init__(self, options: Mapping[str, Any], weights: Mapping[str, torch.Tensor]) -> None:
        super().__init__()
        cnn, lstm = options["char_cnn"], options["lstm"]
        self.characters = int(cnn["max_characters_per_token"])
        self.residual = bool(lstm["use_skip_connections"])
        self.prefix, self.suffix = (self._spell([mark])[None] for mark in (SENTENCE_START, SENTENCE_END))
        self.words = CharacterCnn(cnn, weights)
        self.forwards, self.backwards = (
            nn.ModuleList(
                ClippedLstm(lstm, weights, f"RNN_{direction}/RNN/MultiRNNCell/Cell{layer}/LSTMCell")
                for layer in range(lstm["n_layers"])
            )
            for direction in (0, 1)
        )

    @classmethod
    def from_hdf5(cls, options: Mapping[str, Any], path: Path) -> ElmoModule:
        with h5py.File(path, "r") as file:
            names: list[str] = []
            file.visit(names.append)
            weights = {n: torch.from_numpy(file[n][...]) for n in names if isinstance(file[n], h5py.Dataset)}
        return cls(options, weights).eval()

    def depth(self) -> int:
        return len(self.forwards) + 1

    def tokenize(self, texts: Sequence[str]) -> list[Pieces]:
        def pieces(text: str) -> Pieces:
            words = list(_WORD.finditer(text))
            ids = np.array([self.spell(word[0]) for word in words], np.int16).reshape(-1, self.characters)
            return Pieces(ids, np.array([word.span() for word in words], np.int32).reshape(-1, 2))

        return [pieces(text) for text in texts]

    def spell(self, word: str) -> np.ndarray:
        return self._spell(word.encode(errors="ignore")[: self.characters - 2])

    def _spell(self, codes: Sequence[int]) -> np.ndarray:
        fillers = [FILLER] * (self.characters - len(codes) - 2)
        return np.array([WORD_START, *codes, WORD_END, *fillers], np.int16)

    def states(
        self, ids: torch.Tensor, attention: torch.Tensor | None, layers: Sequence[int]
    ) -> list[torch.Tensor]:
        steps = torch.arange(ids.shape[1], device=ids.device).expand(len(ids), -1)
        lengths = ids.shape[1] if attention is None else attention.sum(dim=1, keepdim=True)
        # Reverses each sentence and leaves its padding at the end.
        mirror = torch.where(steps < lengths, lengths - 1 - steps, steps)[..., None]

        ahead = self.words(ids)
        states = [torch.cat([ahead, ahead], dim=-1)]
        behind = ahead.take_along_dim(mirror, dim=1)
        for layer in range(min(max(layers), len(self.forwards))):
            skip = self.residual and layer > 0
            ahead = self.forwards[layer](ahead) + (ahead if skip else 0)
            behind = self.backwards[layer](behind) + (behind if skip else 0)
            states.append(torch.cat([ahead, behind.take_along_dim(mirror, dim=1)], dim=-1))
        states.append(torch.stack(states).sum(dim=0))
        return [states[layer] for layer in layers]


class CharacterCnn(nn.Module):
    def __init__(self, options: Mapping[str, Any], weights: Mapping[str, torch.Tensor]) -> None:
        super().__init__()
        self.activation = {"relu": torch.relu, "tanh": torch.tanh}[options["activation"]]
        self.embeddings = _frozen(weights["char_embed"])
        self.filters, self.offsets = nn.ParameterList(), nn.ParameterList()
        for index, (width, count) in enumerate(options["filters"]):
            kernel = _shaped(weights, f"CNN/W_cnn_{index}", 1, width, options["embedding"]["dim"], count)
            self.filters.append(_frozen(kernel[0].permute(2, 1, 0)))
            self.offsets.append(_frozen(weights[f"CNN/b_cnn_{index}"]))
        self.gates, self.transforms = (
            nn.ModuleList(_linear(weights, f"CNN_high_{i}", part) for i in range(options["n_highway"]))
            for part in ("carry", "transform")
        )
        self.projection = _linear(weights, "CNN_proj", "proj")
        if sum(count for _, count in options["filters"]) != self.projection.in_features:
            raise ValueError("the number of filters differs")

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        """Character ids (batch, length, characters) to vectors (batch, length, width)."""
        distinct, places = ids.flatten(0, 1).unique(dim=0, return_inverse=True)
        characters = functional.embedding(distinct, self.embeddings).transpose(1, 2)
        pairs = zip(self.filters, self.offsets, strict=True)
        words = self.activation(
            torch.cat([functional.conv1d(characters, *p).amax(dim=-1) for p in pairs], dim=-1)
        )
        for gate, transform in zip(self.gates, self.transforms, strict=True):
            share = gate(words).sigmoid()
            words = share * transform(words).relu() + (1 - share) * words
        return self.projection(words)[places].unflatten(0, ids.shape[:2])


class ClippedLstm(nn.Module):
    """TensorFlow's LSTMCell with a projection. ``nn.LSTM`` cannot clip the cell or the output."""

    def __init__(self, options: Mapping[str, Any], weights: Mapping[str, torch.Tensor], name: str) -> None:
        super().__init__()
        width, cells = options["projection_dim"], options["dim"]
        self.cell_clip, self.output_clip = options["cell_clip"], options["proj_clip"]
        self.inward, self.recurrent = map(
            _frozen, _shaped(weights, f"{name}/W_0", 2 * width, 4 * cells).chunk(2)
        )
        self.bias = _frozen(weights[f"{name}/B"])
        self.projection = _frozen(weights[f"{name}/W_P_0"])

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        cell, output = (inputs.new_zeros(len(inputs), size) for size in self.projection.shape)
        outputs = []
        for step in (inputs @ self.inward + self.bias).unbind(dim=1):
            admit, new, forget, emit = (step + output @ self.recurrent).chunk(4, dim=1)
            # TensorFlow adds 1 to the forget gate when it runs, so the saved bias lacks it.
            cell = admit.sigmoid() * new.tanh() + (forget + 1).sigmoid() * cell
            cell = _clip(cell, self.cell_clip)
            output = _clip((emit.sigmoid() * cell.tanh()) @ self.projection, self.output_clip)
            outputs.append(output)
        return torch.stack(outputs, dim=1)


def _clip(values: torch.Tensor, limit: float | None) -> torch.Tensor:
    return values.clamp(-limit, limit) if limit else values


def _frozen(tensor: torch.Tensor) -> nn.Parameter:
    return nn.Parameter(tensor.float().contiguous(), requires_grad=False)


def _shaped(weights: Mapping[str, torch.Tensor], name: str, *shape: int) -> torch.Tensor:
    if weights[name].shape != shape:
        raise ValueError(f"{name} has the shape {tuple(weights[name].shape)}, not {shape}")
    return weights[name]


def _linear(weights: Mapping[str, torch.Tensor], group: str, part: str) -> nn.Linear:
    matrix = weights[f"{group}/W_{part}"]
    layer = nn.Linear(len(matrix), matrix.shape[1], device="meta")
    layer.weight, layer.bias = _frozen(matrix.T), _frozen(weights[f"{group}/b_{part}"])
    return layer
