"""``frameind export``."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from frameind.cli.launch import show_warnings
from frameind.cli.results import print_scores, write_metrics
from frameind.errors import InputError
from frameind.lexicon.store import INDEX
from frameind.outputs.rebuilding import rebuild


def main(arguments: Sequence[str]) -> None:
    if len(arguments) != 1:
        raise InputError("Name one run's folder: frameind export RUN")
    show_warnings()
    folder = Path(arguments[0]).expanduser()
    if (folder / INDEX).is_file():
        lexicon, folder = folder, folder.resolve().parent
        if lexicon.resolve() != (folder / "lexicon").resolve():
            raise InputError(
                f"{lexicon} is a lexicon, not a run. To label text with it, use `frameind apply`."
            )
    metrics = {}
    with suppress(FileNotFoundError, NotADirectoryError, ValueError, TypeError):
        metrics = dict(json.loads((folder / "metrics.json").read_bytes()))
    metrics |= rebuild(folder)
    write_metrics(folder, metrics)
    print_scores(metrics)
    print(f"Report: {folder / 'report.html'}")
