"""Ids of frames, slots, senses and uses.

An id is a digest of what its owner was when it first appeared. So a format 1 lexicon, which stored none, gets
the same ones whenever it is read, and a frame that a correction makes gets the same one at every replay.
"""

import re
from collections import Counter
from collections.abc import Container
from hashlib import blake2b
from itertools import count

from frameind.corpus import Corpus


def digest(*parts: object, size: int = 8) -> str:
    text = "\0".join(map(str, parts))
    return blake2b(text.encode(errors="backslashreplace"), digest_size=size).hexdigest()


def make_id(prefix: str, *parts: object, taken: Container[str] = ()) -> str:
    """``prefix`` is ``f`` for a frame, ``e`` for a slot (a frame element), and ``s`` for a sense."""
    return next(made for n in count() if (made := prefix + digest(*parts, n, size=5)) not in taken)


def is_use_id(text: str) -> bool:
    return bool(re.fullmatch("u[0-9a-f]{14}", text))


def find_use_ids(corpus: Corpus, earlier: Counter[tuple[object, ...]] | None = None) -> list[str]:
    """An id for each use, from its document's name, its sentence and its place there.

    For a text that is read in parts, pass the same counter as ``earlier`` with each of them.
    """
    if earlier is None and "use_ids" in vars(corpus):  # Each of a run's files asks for them.
        return vars(corpus)["use_ids"]
    repeats = Counter() if earlier is None else earlier
    ids, last = [], None
    for _, sentence, predicate in corpus.uses:
        name, start = sentence.doc or sentence.id, min(predicate.spans)[0]
        if sentence is not last:  # As ``digest``, but a long text is read once.
            begun = blake2b(f"{name}\0{sentence.text}\0".encode(errors="backslashreplace"), digest_size=7)
        last, place, hashed = sentence, (name, sentence.text, start), begun.copy()
        repeat = repeats.get(place, 0)
        repeats[place] = repeat + 1
        hashed.update(b"%d\0%d" % (start, repeat + (sentence.repeats or {}).get(start, 0)))
        ids.append("u" + hashed.hexdigest())
    if earlier is None:
        vars(corpus)["use_ids"] = ids
    return ids
