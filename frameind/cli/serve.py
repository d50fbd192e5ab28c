"""``frameind serve``."""

import gc
from collections.abc import Sequence

from frameind.cli.messages import show_warnings
from frameind.cli.options import split_folder
from frameind.errors import InputError
from frameind.workbench.server import Workbench

_KEYS = ("port", "browser", "dates")


def main(arguments: Sequence[str]) -> None:
    usage = "frameind serve RUN, or frameind serve RUN port=8000 browser=false"
    folder, options = split_folder(arguments, _KEYS, usage)
    port, browser = options.get("port", "0"), options.get("browser", "true").lower()
    if browser not in ("true", "false"):
        raise InputError(f"browser is true or false, not {options['browser']!r}")
    if not (port.isascii() and port.isdigit() and len(port) < 9):
        raise InputError(f"port is a number from 0 to 65535, not {port!r}")
    show_warnings()
    gc.set_threshold(100_000, 20, 100)  # A full collection of a large lexicon would stall a request.
    workbench = Workbench(folder, int(port), options.get("dates"))
    workbench.announce(browser=browser == "true")
    workbench.wait()
