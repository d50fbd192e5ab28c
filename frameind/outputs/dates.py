"""The orders of a date's parts."""

from frameind.values.dates import ORDERS

__all__ = ["ORDERS"]
