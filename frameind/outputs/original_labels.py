"""labels.json: a run's labels before any correction, so that one can be taken back, and its gold ones.

The labels are lists in the order of annotations.jsonl, which users may edit. Checksums tell how they did.
"""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import chain, pairwise
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from pydantic import BaseModel, ValidationError

from frameind.corpus import Corpus, Labels, Use
from frameind.errors import InputError
from frameind.lexicon.contents import Contents
from frameind.outputs.run_text import RunText
from frameind.storage.atomic import atomically

FORMAT_VERSION = 1

_Labels = tuple[list[str | None], list[str | None], list[str | None]]


class _Kept(BaseModel):
    format_version: int
    induced: _Labels
    gold: _Labels | None
    places: list[int]
    written: list[int]
    lemmas: dict[int, str] = {}
    """Of the uses whose lemma was corrected."""
    counted: bool | None = None
    """The first release did not say."""


class _Head(NamedTuple):
    has_gold: bool
    lemmas: dict[int, str]
    counted: bool


def write(path: Path, text: RunText, written: Corpus) -> None:
    """``written`` is what annotations.jsonl holds now."""
    head, body = draft(text, written, 0)
    join(path, [head], lambda: [body])


def draft(text: RunText, written: Corpus, first_use: int) -> tuple[_Head, list[bytes]]:
    """For a part of a run: the items of each of the file's eight lists."""
    lemmas = enumerate(zip(text.corpus.lemmas, written.lemmas, strict=True), first_use)
    head = _Head(
        any(map(any, text.answers)), {n: old for n, (old, new) in lemmas if old != new}, text.counted
    )
    lists = *text.original, *text.answers, list(map(_place, written.uses)), list(map(_labels, written.uses))
    return head, [json.dumps(items)[1:-1].encode() for items in lists]


def join(path: Path, heads: Iterable[_Head], read_bodies: Callable[[], Iterable[list[bytes]]]) -> None:
    has_gold, lemmas, counted = zip(*heads, strict=True)
    layout = {
        "format_version": FORMAT_VERSION,
        "induced": ["#0", "#1", "#2"],
        "gold": ["#3", "#4", "#5"] if any(has_gold) else None,
        "places": "#6",
        "written": "#7",
    }
    rest = {"lemmas": {n: lemma for some in lemmas for n, lemma in some.items()}, "counted": counted[0]}
    start, *gaps = re.split(r'"#(\d)"', json.dumps(layout)[:-1])
    with atomically(path) as place, place.open("wb") as file:
        file.write(start.encode())
        for number, gap in zip(gaps[::2], gaps[1::2], strict=True):
            file.write(b"[")
            for index, items in enumerate(filter(None, (body[int(number)] for body in read_bodies()))):
                file.write(b", " * bool(index) + items)
            file.write(f"]{gap}".encode())
        file.write(f", {json.dumps(rest)[1:]}".encode())


def read(path: Path, written: Corpus, contents: Contents) -> RunText:
    """``written`` is what annotations.jsonl holds, and ``contents`` those of the run's lexicon."""
    (text,) = read_parts(path, [written], contents)
    return text


def read_parts(path: Path, parts: Iterable[Corpus], contents: Contents) -> Iterator[RunText]:
    """As ``read``, for annotations that come a few sentences at a time."""
    kept = _load(path)
    induced = Labels(*kept.induced)
    gold = Labels(*(kept.gold or ([None] * len(labels) for labels in induced)))
    sizes = list(map(len, induced))
    annotations = path.with_name("annotations.jsonl")
    problem = f"{annotations} no longer has the run's {sizes[0]} verbs and {sizes[1]} arguments"
    advice = "Use `frameind apply` on it instead."
    if sizes != list(map(len, gold)) or not sizes[0] == len(kept.places) == len(kept.written):
        raise InputError(f"{path} is damaged (its lists differ in length)")
    counted = _is_counted(induced, contents) if kept.counted is None else kept.counted
    uses = fillers = slice(0, 0)
    for written, following in pairwise(chain(parts, [None])):
        assert written is not None
        uses = slice(uses.stop, uses.stop + len(written.uses))
        fillers = slice(fillers.stop, fillers.stop + len(written.fillers))
        left = [size - end for size, end in zip(sizes, (uses.stop, fillers.stop, fillers.stop), strict=True)]
        if min(left) < 0 or (following is None and any(left)):
            raise InputError(f"{problem}. {advice}")
        for use, place in zip(written.uses, kept.places[uses], strict=True):
            if _place(use) != place:
                raise InputError(f"{problem} in their order: see {use.sentence.text[:60]!r}. {advice}")
        original, answers = (Labels(a[uses], b[fillers], c[fillers]) for a, b, c in (induced, gold))
        corpus = _restore(written, original, kept.lemmas, uses.start)
        with_gold = _restore_gold(written, answers) if kept.gold else corpus
        checks = zip(written.uses, kept.written[uses], strict=True)
        edited = [use for use, was in checks if use.predicate.induced and _labels(use) != was]
        yield RunText(corpus, original, answers, with_gold, counted, len(contents.built_in), edited=edited)


def _restore(written: Corpus, original: Labels, lemmas: Mapping[int, str], first: int) -> Corpus:
    """A predicate whose mark was removed is the user's own work, and stays as it is."""
    pairs = enumerate(zip(written.uses, written.labelled(original, corrected=True).uses, strict=True), first)
    return written.with_predicates(
        replace(new.predicate, lemma=lemmas.get(n, old.predicate.lemma))
        if old.predicate.induced
        else old.predicate
        for n, (old, new) in pairs
    )


def _restore_gold(written: Corpus, answers: Labels) -> Corpus:
    return written.with_predicates(
        replace(new.predicate, induced=False) if old.predicate.induced else old.predicate
        for old, new in zip(written.uses, written.labelled(answers).uses, strict=True)
    )


def _load(path: Path) -> _Kept:
    try:
        record = json.loads(path.read_bytes())
        if (version := record["format_version"]) > FORMAT_VERSION:
            raise InputError(f"{path} has format {version}, which needs a newer frameind")
        return _Kept.model_validate(record)
    except InputError:
        raise
    except ValidationError as error:
        raise InputError(
            f"{path} is damaged ({error.errors()[0]['loc'][0]}: {error.errors()[0]['msg']})"
        ) from error
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path} is damaged ({error})") from error


def _is_counted(induced: Labels, contents: Contents) -> bool:
    """Whether the lexicon had as many uses in each frame as the run, before it grew."""
    counts: Counter[str | None] = Counter()
    for sense in contents.senses:
        counts[sense.frame] += sense.uses
    found = Counter(induced.frames)
    return found <= counts and None not in found if contents.growths else found == counts


def _place(use: Use) -> int:
    rest = f"\n{min(use.predicate.spans)[0]}\n{len(use.predicate.arguments)}"
    return crc32(rest.encode(), _checksum_text(use.sentence.text))


def _labels(use: Use) -> int:
    return _checksum(use.predicate.frame, *(f"{a.slot}\t{a.role}" for a in use.predicate.arguments))


def _checksum(*parts: object) -> int:
    return crc32("\n".join(map(str, parts)).encode(errors="backslashreplace"))


_checksum_text = lru_cache(maxsize=1)(_checksum)
