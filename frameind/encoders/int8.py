"""Linear layers that multiply 8-bit integers, for x86 processors without bfloat16.

torch's dynamic quantisation scales a whole batch by its largest value. BERT has a few huge dimensions, so
that ruins its upper layers, and makes a vector depend on its batch. Here each token has its own scale, and
part of those dimensions' size moves into the weights first (SmoothQuant; Xiao et al., 2023).
"""

from collections.abc import Callable, Iterable
from contextlib import ExitStack
from functools import cache
from typing import Any

import numpy as np
import torch
from torch import nn

from frameind.hardware.compiler import compiled

# Without VNNI, sums of products of two full bytes overflow 16 bits, so the weights keep to seven.
_WEIGHT_LIMIT = 63
_INPUT_LIMIT = 127
_INPUT_ZERO = 128


class Int8Linear(nn.Module):
    def __init__(self, linear: nn.Linear, damping: torch.Tensor | None = None) -> None:
        """``damping`` divides each input dimension and multiplies its weights."""
        super().__init__()
        weight = linear.weight.detach() if damping is None else linear.weight.detach() * damping
        self.scales = weight.abs().amax(dim=1).clamp(min=1e-12) / _WEIGHT_LIMIT
        self.weight = (weight / self.scales[:, None]).round().to(torch.int8)
        self.zeros = torch.zeros(len(weight), dtype=torch.long)
        self.bias = (torch.zeros(len(weight)) if linear.bias is None else linear.bias.detach()).numpy()
        self.gain = (torch.ones(linear.in_features) if damping is None else 1 / damping).numpy()
        self.packed: torch.Tensor | None = None

    def __getstate__(self) -> dict[str, Any]:
        """A spawned rank packs the weights again, as oneDNN's layout cannot be pickled."""
        return self.__dict__ | {"packed": None}

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        if self.packed is None:
            self.packed = torch.ops.onednn.qlinear_prepack(self.weight, None)
        steps, peaks = _to_bytes(inputs.detach().flatten(0, -2).contiguous().numpy(), self.gain)
        quantised = (
            torch.from_numpy(steps),
            1 / _INPUT_LIMIT,
            _INPUT_ZERO,
            self.packed,
            self.scales,
            self.zeros,
        )
        sums = torch.ops.onednn.qlinear_pointwise(*quantised, None, 1.0, 0, torch.float32, "none", [], "")
        _restore(sums.numpy(), peaks, self.bias)
        return sums.view(*inputs.shape[:-1], len(self.bias))


@cache
def find_fault() -> str | None:
    """Why ``Int8Linear`` cannot be used with this torch, or None. The operators that it calls are private."""
    if not torch.backends.mkldnn.is_available():
        return "this build of torch has no oneDNN"
    with torch.random.fork_rng(devices=[]), torch.no_grad():
        torch.default_generator.manual_seed(0)
        linear, rows = nn.Linear(128, 64), torch.randn(16, 128)
        exact = linear(rows)
        try:
            is_right = bool((Int8Linear(linear)(rows) - exact).norm() < 0.05 * exact.norm())
        except Exception as error:  # A changed operator may raise anything.
            return f"the 8-bit operators of torch {torch.__version__} fail ({type(error).__name__})"
    return None if is_right else f"the 8-bit operators of torch {torch.__version__} give wrong results"


@compiled
def _to_bytes(rows: np.ndarray, gain: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each row in steps of its own peak. One loop keeps a row in the processor's cache, as torch cannot."""
    steps, peaks = np.empty(rows.shape, np.uint8), np.empty(len(rows), np.float32)
    row = np.empty(rows.shape[1], np.float32)
    # Sizes of floats sort as their bits do, and a maximum of integers is vectorised.
    bits, peak_bits = row.view(np.int32), peaks.view(np.int32)
    for i in range(len(rows)):
        for j in range(len(row)):
            row[j] = rows[i, j] * gain[j]
        peak = np.int32(0)
        for j in range(len(row)):
            peak = max(peak, np.int32(bits[j] & 0x7FFFFFFF))
        peak_bits[i] = peak
        scale = np.float32(_INPUT_LIMIT / (peaks[i] + 1e-12))
        for j in range(len(row)):
            # The conversion truncates, so half a step is added.
            steps[i, j] = np.int32(row[j] * scale + np.float32(_INPUT_ZERO + 0.5))
    return steps, peaks


@compiled
def _restore(sums: np.ndarray, peaks: np.ndarray, bias: np.ndarray) -> None:
    for i in range(len(sums)):
        row, peak = sums[i], peaks[i]
        for j in range(len(row)):
            row[j] = row[j] * peak + bias[j]


@torch.no_grad()
def quantise(blocks: Iterable[nn.Module], sample: Callable[[], object]) -> None:
    """Replace the blocks' linear layers. ``sample`` runs text through them, to find large dimensions."""
    places = [
        (block, name, layer)
        for block in blocks
        for name, layer in block.named_modules()
        if type(layer) is nn.Linear
    ]
    if not places:
        return
    sizes: dict[nn.Module, torch.Tensor] = {}

    def measure(layer: nn.Module, args: tuple[torch.Tensor, ...]) -> None:
        sizes[layer] = args[0].flatten(0, -2).square().mean(dim=0).sqrt()

    with ExitStack() as hooks:
        for _, _, layer in places:
            hooks.enter_context(layer.register_forward_pre_hook(measure))
        sample()
    for block, name, layer in places:
        # A layer that never ran has its weights read directly by the model's code.
        if (size := sizes.get(layer)) is not None:
            # The wide activations before a narrowing layer are sparse, and a sample says little of them.
            narrows = layer.in_features > layer.out_features
            damping = None if narrows else (size / size.median().clamp(min=1e-12)).clamp(min=1).sqrt()
            block.set_submodule(name, Int8Linear(layer, damping))
