"""Installations of FAISS that cannot work, told from the packages' records without importing FAISS."""

import logging
import re
from functools import cache
from importlib import metadata

log = logging.getLogger(__name__)


def find_faiss_fault(torch_cuda: str | None) -> str | None:
    """What is wrong and how to mend it, or None. ``torch_cuda`` is ``torch.version.cuda``, given a GPU."""
    if (needs := _requirements("faiss-gpu")) is None:
        return None
    if _requirements("faiss-cpu") is not None:
        return (
            "faiss-cpu and faiss-gpu are both installed, and overwrite each other's files.\n"
            "Run `pip uninstall faiss-cpu faiss-gpu`, and then install one of them."
        )
    built_for = re.search(r"nvidia-cuda-runtime-cu(\d+)", " ".join(needs))
    if built_for and torch_cuda and torch_cuda.partition(".")[0] != built_for[1]:
        return (
            f"faiss-gpu is built for CUDA {built_for[1]} and torch for CUDA {torch_cuda}, which breaks "
            f"torch's CUDA compiler.\nInstall a torch for CUDA {built_for[1]}, or run "
            f"`pip uninstall faiss-gpu nvidia-cuda-nvrtc-cu{built_for[1]}`."
        )
    return None


@cache
def warn_once(message: str) -> None:
    log.warning("%s", message)


@cache
def _requirements(package: str) -> list[str] | None:
    try:
        return metadata.requires(package) or []
    except metadata.PackageNotFoundError:
        return None
