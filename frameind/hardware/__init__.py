"""Devices, precisions and ranks."""

from frameind.hardware.placement import Hardware
from frameind.hardware.ranks import is_first_rank

__all__ = ["Hardware", "is_first_rank"]
