"""KEY=VALUE arguments, for the commands that need no config."""

from collections.abc import Sequence
from pathlib import Path

from frameind.errors import InputError


def options_of(arguments: Sequence[str], known: Sequence[str]) -> dict[str, str]:
    options = {}
    for argument in arguments:
        key, equals, value = argument.partition("=")
        if not equals or key not in known:
            raise InputError(f"{argument!r} is not understood. The keys are: {', '.join(known)}")
        options[key] = value
    return options


def split_folder(arguments: Sequence[str], known: Sequence[str], usage: str) -> tuple[Path, dict[str, str]]:
    """The one folder among the arguments, and the options."""
    # A folder's name may have an equals sign, as those of a sweep do.
    folders = [word for word in arguments if "=" not in word or Path(word).expanduser().exists()]
    options = options_of([word for word in arguments if word not in folders], known)
    if len(folders) != 1 or not folders[0] or folders[0].startswith("--"):
        raise InputError(f"Name one run's folder: {usage}")
    return Path(folders[0]), options
