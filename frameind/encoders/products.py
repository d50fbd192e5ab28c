"""Float32 matrix products on AMD processors with AVX-512.

torch gives them to Intel's MKL, which is slow there: on a Zen 4, oneDNN, which torch also ships, multiplies
half as fast again. On Intel's processors it gains nothing, and on a Zen 3, which lacks AVX-512, it loses
a fifth.
"""

import torch
from torch import nn

from frameind.hardware.detection import is_amd_with_avx512


def linear(inputs: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor | None) -> torch.Tensor:
    """``torch.nn.functional.linear``, by whichever library is faster."""
    is_plain = inputs.is_cpu and inputs.dtype == weight.dtype == torch.float32 and inputs.numel() > 0
    # oneDNN's operator has no gradient, and autocast does not know it.
    is_wanted = is_plain and not torch.is_grad_enabled() and not torch.is_autocast_enabled("cpu")
    if is_wanted and is_amd_with_avx512() and torch.backends.mkldnn.is_available():
        return torch.ops.mkldnn._linear_pointwise(inputs, weight, bias, "none", [], "")
    return nn.functional.linear(inputs, weight, bias)


class Linear(nn.Linear):
    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        return linear(inputs, self.weight, self.bias)


def adopt(model: nn.Module) -> None:
    """Make the model's linear layers use ``linear``. They keep their parameters, so tied ones stay tied."""
    for layer in model.modules():
        if type(layer) is nn.Linear:
            layer.__class__ = Linear
