"""``frameind export``."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from frameind.cli.messages import show_warnings
from frameind.cli.results import print_scores
from frameind.engine import Machine, open_pool
from frameind.errors import InputError
from frameind.hardware import Hardware
from frameind.lexicon import store
from frameind.outputs.choice import choose_outputs
from frameind.outputs.writing import REPORT
from frameind.runs.exporting import export
from frameind.runs.folder import is_run
from frameind.workbench.documents import draft_documents


def main(arguments: Sequence[str]) -> None:
    named = [word.removeprefix("outputs=") for word in arguments if word.startswith("outputs=")]
    arguments = [word for word in arguments if not word.startswith("outputs=")]
    chosen = choose_outputs(named or "all")
    if len(arguments) != 1:
        raise InputError("Name one run's folder: frameind export RUN")
    show_warnings()
    folder = Path(arguments[0]).expanduser()
    if not is_run(folder) and (folder.name in store.FILES or (folder / store.INDEX).is_file()):
        lexicon = store.locate(folder)
        folder = lexicon.resolve().parent
        if lexicon.resolve() != (folder / store.FOLDER).resolve():
            raise InputError(
                f"{lexicon} is a lexicon, not a run. To label text with it, use `frameind apply`."
            )
    with closing(open_pool(Machine(Hardware("cpu")))) as engine:
        print_scores(export(folder, chosen, engine, draft_documents))
    print(f"Report: {folder / REPORT}" if "report" in chosen else f"Output: {folder}")
