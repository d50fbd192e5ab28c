"""Ids of frames, slots, senses and uses.

An id is a digest of what its owner was when it first appeared. So a format 1 lexicon, which stored none, gets
the same ones whenever it is read, and a frame that a correction makes gets the same one at every replay.
"""

import re
from collections.abc import Container
from hashlib import blake2b
from itertools import count


def digest(*parts: object, size: int = 8) -> str:
    text = "\0".join(map(str, parts))
    return blake2b(text.encode(errors="backslashreplace"), digest_size=size).hexdigest()


def make_id(prefix: str, *parts: object, taken: Container[str] = ()) -> str:
    """``prefix`` is ``f`` for a frame, ``e`` for a slot (a frame element), and ``s`` for a sense."""
    return next(made for n in count() if (made := prefix + digest(*parts, n, size=5)) not in taken)


def is_use_id(text: str) -> bool:
    return bool(re.fullmatch("u[0-9a-f]{14}", text))
