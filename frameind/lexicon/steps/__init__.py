"""What each kind of correction does. A function has its kind's name, and raises InputError for a mistake."""

from collections.abc import Callable, Mapping

from frameind.lexicon.corrections import KEYS, Correction
from frameind.lexicon.draft import Draft
from frameind.lexicon.steps import events, fields, frames, slots, uses, verbs

ACTIONS: Mapping[str, Callable[[Draft, Correction], None]] = {
    name: function
    for module in (frames, verbs, uses, slots, events, fields)
    for name, function in vars(module).items()
    if name in KEYS
}
