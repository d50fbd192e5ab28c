"""The package's warnings and remarks, as a command shows them."""

import logging
import sys

from frameind.hardware import is_first_rank


class _Plain(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        prefix = f"{record.levelname.lower()}: " if record.levelno >= logging.WARNING else ""
        return prefix + super().format(record)


def show_warnings() -> None:
    logger = logging.getLogger("frameind")
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_Plain())
    logger.handlers, logger.propagate = [handler], False
    logger.setLevel(logging.INFO if is_first_rank() else logging.ERROR)
    logging.getLogger().setLevel(logging.WARNING)
