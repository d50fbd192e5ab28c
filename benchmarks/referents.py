"""How many pronouns get the right referent, as a table for benchmarks/results.py.

python -m benchmarks.referents CORPORA WORK dev    prints it for LitBank's held-out novels
python -m benchmarks.referents CORPORA WORK test   for GUM's news and biographies, with the time taken
"""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from time import process_time
from typing import Any
from unittest.mock import patch

import conllu

from benchmarks.work import Work
from frameind import parsing
from frameind.corpus import Sentence
from frameind.formats import Source
from frameind.parsing.reader import reading
from frameind.parsing.referents import marking
from frameind.parsing.referents.scorer import Scorer
from frameind.training.referents.litbank import Marked, read_novels

Rows = Iterator[Sequence[object]]
GROUPS = {
    "**he, she, him**": ("he", "she", "him"),
    "his, her": ("his", "her"),
    "it, its": ("it", "its"),
    "they, them, their": ("they", "them", "their"),
}


def pronouns(work: Work, split: str = "test") -> Rows:
    """From the raw text. A pronoun counts if the corpus marks it, and marks other words for its entity."""
    documents = _read_documents(work, split)
    read = parsing.from_records([text for text, _ in documents], Source(), work.folder / "cache")
    counts = Counter[tuple[str, str]]()
    for number, document in enumerate(documents):
        counts.update(_judge(document, [s for s in read.sentences if int(s.doc) == number]))
    yield ["pronouns", "count", "right", "wrong", "given none", "precision"]
    for name, forms in GROUPS.items():
        own = [sum(counts[form, verdict] for form in forms) for verdict in ("right", "wrong", "none")]
        shares = [count / max(sum(own), 1) for count in own] + [own[0] / max(own[0] + own[1], 1)]
        yield [name, sum(own), *(f"{100 * share:.1f}" for share in shares)]


def measure_time(work: Work, split: str) -> float:
    """The processor time that referents add to reading without a cache, as a share of the rest."""
    texts, spent = [text for text, _ in _read_documents(work, split)], []

    def timed(function: Callable[..., Any]) -> Callable[..., Any]:
        def run(*arguments: Any) -> Any:
            start, result = process_time(), function(*arguments)
            spent.append(process_time() - start)
            return result

        return run

    parsing.from_records(["The models are loaded."], Source())
    with ExitStack() as stack:
        for owner, name in (
            (marking, "mark_referents"),
            (reading, "average_words"),
            (Scorer, "write_sketches"),
        ):
            stack.enter_context(patch.object(owner, name, timed(getattr(owner, name))))
        timed(parsing.from_records)(texts, Source())
    whole = spent.pop()
    return sum(spent) / (whole - sum(spent))


def _read_documents(work: Work, split: str) -> list[Marked]:
    if split == "dev":
        return [_join(novel, " ") for novel in read_novels(work.corpora / "litbank", "dev")]
    paths = sorted((work.corpora / "gum/not-to-release/sources").glob("GUM_*.conllu"))
    return [_read_gum(path) for path in paths if path.name.split("_")[1] in ("news", "bio")]


def _judge(document: Marked, sentences: Sequence[Sentence]) -> Iterator[tuple[str, str]]:
    """A referent's words are sought before the pronoun, and then after it.

    It is right if the shortest marked phrase around them is of the pronoun's entity and shares an edge.
    """
    text, mentions = document
    found = {
        sentence.offset + token.start: getattr(token, "extra", {}).get("referent")
        for sentence in sentences
        for token in sentence.tokens
    }
    forms = {form for group in GROUPS.values() for form in group}
    named = {entity for start, end, entity in mentions if text[start:end].lower() not in forms}
    for start, end, entity in mentions:
        if (form := text[start:end].lower()) not in forms or entity not in named:
            continue
        if not (words := found.get(start)):
            yield form, "none"
            continue
        places = [match.span() for match in re.finditer(rf"(?<!\w){re.escape(words)}(?!\w)", text)]
        first, last = max((p for p in places if p[0] < start), default=places[0] if places else (0, 0))
        around = [(b - a, a == first or b == last, own) for a, b, own in mentions if a <= first and last <= b]
        yield form, "right" if around and min(around)[1:] == (True, entity) else "wrong"


def _join(sentences: Sequence[Marked], gap: str) -> Marked:
    text, mentions = "", []
    for own in sentences:
        mentions += [(start + len(text), end + len(text), entity) for start, end, entity in own.mentions]
        text += own.text + gap
    return Marked(text, mentions)


def _read_gum(path: Path) -> Marked:
    text, mentions, starts = "", [], defaultdict(list)
    for sentence in conllu.parse(path.read_text("utf-8")):
        text += "\n\n" * bool(text and ("newpar" in sentence.metadata or "newpar_block" in sentence.metadata))
        joined, after_joined = range(0), ""
        for token in sentence:
            misc, number = token["misc"] or {}, token["id"]
            gap = "" if misc.get("SpaceAfter") == "No" else " "
            if not isinstance(number, int):
                if number[1] == "-":  # A contraction, whose words follow.
                    joined, after_joined = range(number[0], number[2] + 1), gap
                continue
            start, text = len(text), text + token["form"]
            for opened, closes, closed in re.findall(r"\((\d+)[^()]*(\)?)|(\d+)\)", misc.get("Entity", "")):
                if opened:
                    starts[opened].append(start)
                if closes or closed:
                    mentions.append((starts[opened or closed].pop(), len(text), opened or closed))
            text += gap if number not in joined else after_joined * (number == joined[-1])
    return Marked(text, mentions)


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in "corpora", "work":
        options.add_argument(name, type=Path)
    options.add_argument("split", choices=("dev", "test"))
    given = options.parse_args()
    work = Work(given.corpora, given.work)
    for row in pronouns(work, given.split):
        print(*row, sep=" | ", flush=True)
    if given.split == "test":
        print(f"Referents add {measure_time(work, given.split):.1%} to the time of reading.")
