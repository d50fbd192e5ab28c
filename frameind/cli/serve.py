"""``frameind serve``."""

import gc
from collections.abc import Sequence
from pathlib import Path

from frameind.cli.messages import show_warnings
from frameind.cli.options import options_of
from frameind.errors import InputError
from frameind.workbench.server import Workbench

_KEYS = ("port", "browser", "dates")


def main(arguments: Sequence[str]) -> None:
    # A folder's name may have an equals sign, as those of a sweep do.
    folders = [word for word in arguments if "=" not in word or Path(word).expanduser().exists()]
    options = options_of([word for word in arguments if word not in folders], _KEYS)
    if len(folders) != 1 or not folders[0] or folders[0].startswith("--"):
        raise InputError(
            "Name one run's folder: frameind serve RUN, or frameind serve RUN port=8000 browser=false"
        )
    port, browser = options.get("port", "0"), options.get("browser", "true").lower()
    if browser not in ("true", "false"):
        raise InputError(f"browser is true or false, not {options['browser']!r}")
    if not (port.isascii() and port.isdigit() and len(port) < 9):
        raise InputError(f"port is a number from 0 to 65535, not {port!r}")
    show_warnings()
    gc.set_threshold(100_000, 20, 100)  # A full collection of a large lexicon would stall a request.
    workbench = Workbench(Path(folders[0]), int(port), options.get("dates"))
    workbench.announce(browser=browser == "true")
    workbench.wait()
