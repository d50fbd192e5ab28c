"""``frameind table``."""

from collections.abc import Sequence

from frameind.cli.display import print_table
from frameind.cli.messages import show_warnings
from frameind.cli.options import split_folder
from frameind.errors import InputError
from frameind.lexicon import store
from frameind.lexicon.steps.fields import replace_fields
from frameind.outputs.choice import DOCUMENTS
from frameind.runs.folder import EXPORTED, hash_steps, is_exported, open_lexicon, replacing
from frameind.storage.atomic import write_bytes
from frameind.workbench.documents import fill_columns, write_documents
from frameind.workbench.fields import check_fields, list_fields
from frameind.workbench.index import Index
from frameind.workbench.opening import find_place
from frameind.workbench.view import View


def main(arguments: Sequence[str]) -> None:
    name, options = split_folder(arguments, ("fields", "dates"), "frameind table RUN fields=fields.yaml")
    show_warnings()
    run, home, _ = find_place(name)
    if home is None:
        raise InputError(f"{run} has no lexicon. A run needs `lexicon` and `annotations` among its outputs.")
    _, old, read_text = open_lexicon(run)
    text = read_text()
    assert text is not None
    view, saved = View.of(Index(text, options.get("dates")), old), list_fields(old)
    fields = check_fields(view, options["fields"]) if "fields" in options else saved
    if not fields:
        raise InputError(f"{run} has no fields yet. Declare some: frameind table RUN fields=fields.yaml")
    edition = old
    for step in replace_fields(saved, fields):
        edition = edition.correct(step)
    with store.guarding(home, edition, old.steps), replacing(run) as drafts:
        write_documents(drafts, run, view, fields)
        if edition is not old:
            store.draft_edition(drafts / store.FOLDER, edition, home)
            if is_exported(run, old):
                write_bytes(drafts / EXPORTED, hash_steps(edition))
    counts = [(name, *column.count_cells().values()) for name, column in fill_columns(view, fields).items()]
    print_table(["field", f"found in, of {len(view.names['doc']) - 1:,} documents", "disagree"], counts)
    if dropped := [name for name in saved if name not in fields]:
        print(f"Dropped the saved fields that the file lacks: {', '.join(dropped)}")
    print(f"Table: {run / DOCUMENTS}")
