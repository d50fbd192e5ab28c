"""KEY=VALUE arguments, for the commands that need no config."""

from collections.abc import Sequence

from frameind.errors import InputError


def options_of(arguments: Sequence[str], known: Sequence[str]) -> dict[str, str]:
    options = {}
    for argument in arguments:
        key, equals, value = argument.partition("=")
        if not equals or key not in known:
            raise InputError(f"{argument!r} is not understood. The keys are: {', '.join(known)}")
        options[key] = value
    return options
