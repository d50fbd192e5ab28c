"""What this machine's processor and GPU can do.

On Linux without a GPU driver, asking does not import torch, which takes seconds.
"""

from __future__ import annotations

import ctypes
import re
import sys
from functools import cache
from pathlib import Path


@cache
def may_have_gpu() -> bool:
    """False only on Linux with neither NVIDIA's driver nor AMD's."""
    if sys.platform != "linux" or Path("/dev/kfd").exists():
        return True
    try:
        ctypes.CDLL("libcuda.so.1")
    except OSError:
        return False
    return True


def has_cuda() -> bool:
    if not may_have_gpu():
        return False
    import torch

    return torch.cuda.is_available()


def find_usable_gpus() -> list[int]:
    """The GPUs that torch's build has code for. It lists the others too, and fails at their first kernel."""
    import torch

    gpus = list(range(torch.cuda.device_count()))
    built = re.findall(r"(sm|compute)_(\d+)(\d)", " ".join(torch.cuda.get_arch_list()))
    if torch.version.hip or not built:
        return gpus

    def can_run(capability: tuple[int, int]) -> bool:
        # Machine code runs on later GPUs of its own generation, and PTX on all later ones.
        return any(
            (int(major), int(minor)) <= capability and (kind == "compute" or int(major) == capability[0])
            for kind, major, minor in built
        )

    return [gpu for gpu in gpus if can_run(torch.cuda.get_device_capability(gpu))]


@cache
def _cpu_words() -> frozenset[str]:
    """The words of Linux's description of the processor, its vendor and flags among them. Empty elsewhere."""
    info = Path("/proc/cpuinfo")
    return frozenset(info.read_text().split() if info.exists() else ())


def is_amd() -> bool:
    return "AuthenticAMD" in _cpu_words()


def has_bfloat16() -> bool:
    """Whether the processor multiplies bfloat16 itself. One that does not is slower at it than at float32."""
    if words := _cpu_words():
        return "avx512_bf16" in words
    import torch

    return torch.cpu._is_avx512_bf16_supported()


def has_int8() -> bool:
    """Whether oneDNN has its fast integer kernels, which need AVX2."""
    if words := _cpu_words():
        return "avx2" in words
    import torch

    return torch.backends.mkldnn.is_available() and torch.backends.cpu.get_cpu_capability().startswith("AVX")
