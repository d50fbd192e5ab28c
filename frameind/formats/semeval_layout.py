"""Where a SemEval corpus keeps its parses and its task files."""

from __future__ import annotations

from pathlib import Path

from frameind.errors import InputError
from frameind.formats.base import Source
from frameind.formats.semeval_tasks import entries, is_task_file, starts_with_task, task_of
from frameind.left_out import collect, leave_out

TASK_KEYS = {"1": "task_1", "2.1": "task_2_1", "2.2": "task_2_2"}
_PARSES = (".conll", ".conllu", ".conllx", ".conll.txt")
_SPLITS = ("train", "dev", "test", "trial", "blind")


def sentence_file(source: Source) -> Path:
    """The file of parses, or a folder of such files."""
    if source.sentences:
        return source.location("sentences")
    path = source.location("path" if source.path else "sentences")
    if found := sentences_near(path):
        return found
    raise InputError(
        f"{path}: no sentences.conll or dep-stx/*.conll.txt in this folder. "
        "Name the file of parses with data.sentences."
    )


def sentences_near(path: Path) -> Path | None:
    """The parses in a corpus's folder. ``path`` is that folder, a split's folder in it, or a task file."""
    folder = path.absolute() if path.is_dir() else path.absolute().parent
    if found := _find_parses(folder, by_any_name=True):
        return found
    if folder.name.lower() not in _SPLITS or _find_splits(folder, None):
        return None
    has_other_splits = any((folder.parent / name).is_dir() for name in _SPLITS if name != folder.name.lower())
    return _find_parses(folder.parent, by_any_name=has_other_splits)


def _find_parses(folder: Path, *, by_any_name: bool) -> Path | None:
    if (folder / "sentences.conll").is_file():
        return folder / "sentences.conll"
    if _list_files(folder / "dep-stx", _PARSES):
        return folder / "dep-stx"
    return found[0] if by_any_name and len(found := _list_files(folder, _PARSES)) == 1 else None


def parse_files(path: Path) -> list[Path]:
    """The file itself, or a folder's files: first those with "gold" in their names."""
    if not path.is_dir():
        return [path]
    return sorted(_list_files(path, _PARSES), key=lambda file: "gold" not in file.name.lower())


def _list_files(folder: Path, endings: tuple[str, ...]) -> list[Path]:
    paths = folder.glob("[!.]*")
    return sorted(path for path in paths if path.name.lower().endswith(endings) and path.is_file())


def _list_texts(folder: Path) -> list[Path]:
    return [path for path in _list_files(folder, (".txt",)) if not path.name.lower().endswith(_PARSES)]


def _find_splits(root: Path, encoding: str | None) -> list[str]:
    folders = sorted(root.glob("[!.]*/"))
    return [f.name for f in folders if any(is_task_file(path, encoding) for path in _list_texts(f))]


def _find_task(path: Path, encoding: str | None) -> str:
    with collect():  # What the file leaves out is noted when it is read for its verbs.
        return task_of(list(entries(path, encoding)))


def task_files(source: Source) -> dict[str, Path]:
    """The files named one by one, if there are any, or else the split's."""
    if named := {task: source.location(key) for task, key in TASK_KEYS.items() if getattr(source, key)}:
        return named
    root = source.location()
    if root.is_file():
        return {_find_task(root, source.encoding): root}
    folder = root / (source.split or "")
    if found := {task: path for task in TASK_KEYS if (path := folder / f"task-{task}.txt").is_file()}:
        return found
    # Whatever its name, a file's lines show its task.
    texts = _list_texts(folder)
    others = [path for path in texts if starts_with_task(path, source.encoding)]
    found = {_find_task(path, source.encoding): path for path in others}
    if found and len(found) == len(others):
        for path in (path for path in texts if path not in others):
            leave_out(path, "", "a file that is empty, or does not start with a task's line")
        return dict(sorted(found.items()))
    if not others and (splits := _find_splits(root, source.encoding)):
        problem = f"no split {source.split!r}" if source.split else "data.split is not set"
        raise InputError(f"{root}: {problem}. The splits are {', '.join(splits)}.")
    raise InputError(
        f"{folder}: no task-1.txt, task-2.1.txt or task-2.2.txt. "
        "Name other files with data.task_1, data.task_2_1 and data.task_2_2."
    )
