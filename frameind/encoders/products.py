"""Float32 linear layers through oneDNN, on the processors where that beats torch's default, Intel's MKL."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

from frameind.hardware.detection import is_amd


def fastest_products(device: torch.device) -> AbstractContextManager[Any]:
    """Inside it, ``nn.Linear`` takes the faster kernel. oneDNN's has neither gradients nor autocast."""
    is_plain = device.type == "cpu" and not torch.is_autocast_enabled("cpu") and not torch.is_grad_enabled()
    return _OneDnn() if is_plain and is_amd() and _has_kernel() else nullcontext()


@cache
def _has_kernel() -> bool:
    """Whether this torch has oneDNN's operator, which is private, and it gives the right product."""
    numbers = torch.arange(16, dtype=torch.float32)
    arguments = numbers.view(2, 8), numbers.flip(0).view(2, 8), numbers[:2]
    try:
        with _OneDnn():
            product = torch.nn.functional.linear(*arguments)
        return torch.allclose(product, torch.nn.functional.linear(*arguments))
    except Exception:  # A changed operator may raise anything.
        return False


class _OneDnn(TorchFunctionMode):
    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: Sequence[Any] = (), kwargs: Any = None
    ) -> Any:
        if func is torch.nn.functional.linear and len(args) == 3 and args[0].dtype == torch.float32:
            return torch.ops.mkldnn._linear_pointwise(*args, "none", [], "")
        return func(*args, **(kwargs or {}))
