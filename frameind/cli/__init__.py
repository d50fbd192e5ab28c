"""The ``frameind`` command. It imports nothing slow before it knows what to do."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from frameind.cli.help import COMMANDS, OVERVIEW
from frameind.cli.process import restoring_state
from frameind.errors import InputError

EXPECTED = (InputError, OSError, MemoryError)
"""The errors that get a message and no traceback."""


def main(arguments: Sequence[str] | None = None) -> None:
    command, *rest = (sys.argv[1:] if arguments is None else arguments) or ["--help"]
    if command in ("-h", "--help", "help"):
        print(OVERVIEW)
    elif command == "--version":
        from importlib.metadata import version

        print(version("frameind"))
    elif command not in COMMANDS:
        sys.exit(f"error: there is no command {command!r}. Choose from: {', '.join(COMMANDS)}")
    elif {"-h", "--help"} & set(rest):
        print(COMMANDS[command])
    else:
        if isinstance(sys.stdout, io.TextIOWrapper):  # A pipe on Windows may not take every verb's letters.
            sys.stdout.reconfigure(errors="replace")
        try:
            with restoring_state():
                import_module(f"frameind.cli.{command}").main(rest)
        except EXPECTED as error:
            if os.environ.get("FRAMEIND_TRACEBACK"):
                raise
            sys.exit(f"error: {message_of(error)}")
        except KeyboardInterrupt:
            print("Interrupted. What was encoded is cached, so the same command resumes.", file=sys.stderr)
            sys.exit(130)


def message_of(error: Exception) -> str:
    if isinstance(error, MemoryError):
        return f"out of memory. {error}"
    if not isinstance(error, OSError) or not error.strerror:
        return str(error)
    cause = "the disk is full" if error.errno in (errno.ENOSPC, errno.EDQUOT) else error.strerror
    return f"{error.filename}: {cause}" if error.filename else cause
