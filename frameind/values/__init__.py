"""The numbers, measures, money, dates and times in a phrase. They are read when needed, and not stored."""

from frameind.values.dates import find_document_date
from frameind.values.phrases import Value, describe_stating, find_values, read_value
from frameind.values.units import KINDS, Unit, convert, list_units, read_unit

__all__ = [
    "KINDS",
    "Unit",
    "Value",
    "convert",
    "describe_stating",
    "find_document_date",
    "find_values",
    "list_units",
    "read_unit",
    "read_value",
]
