"""Answering a wrong name with the one that was probably meant."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable
from difflib import get_close_matches

from frameind.errors import InputError
from frameind.lexicon.senses import Sense

FRAMES_SUGGESTED = 4


def require_name(name: str, names: Collection[str], complaint: str, advice: str = "") -> str:
    if name not in names:
        raise InputError(f"{complaint} {name!r}.{suggest_name(name, names)}{advice}")
    return name


def suggest_name(name: str, names: Collection[str], cutoff: float = 0.6) -> str:
    """A question to add to a message, or nothing if no name is spelt much like this one."""
    folded = {known.casefold(): known for known in sorted(names)}
    wanted = name[:100].casefold()
    # To difflib, "form" is more like "for" than like "from".
    swaps = (wanted[:n] + wanted[n + 1] + wanted[n] + wanted[n + 2 :] for n in range(len(wanted) - 1))
    close = [swap for swap in swaps if swap in folded] or get_close_matches(wanted, folded, 1, cutoff)
    return f" Did you mean {folded[close[0]]!r}?" if close else ""


def suggest_frames(name: str, senses: Iterable[Sense]) -> str:
    """The frames that hold the verb ``name``, or the first known verb of a name such as ``die_kill``."""
    frames: dict[str, Counter[str]] = {}
    for sense in senses:
        if sense.frame is not None:
            frames.setdefault(sense.verb.casefold(), Counter())[sense.frame] += sense.uses
    wanted = name.casefold()
    for verb in (wanted, *(part.replace("-", " ") for part in re.split("_", wanted))):
        if verb in frames:
            listed = ", ".join(frame for frame, _ in frames[verb].most_common(FRAMES_SUGGESTED))
            return f" The verb {verb!r} is in: {listed}{', …' * (len(frames[verb]) > FRAMES_SUGGESTED)}."
    return ""
