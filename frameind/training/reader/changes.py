"""Changes that make edited prose look like what people write: capitals, notes, logs and missing commas."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise
from random import Random

from frameind.parsing.reader.network import JUDGES
from frameind.training.reader.examples import Example, Word, cut_words

ARTICLES = ("a", "an", "the")
_CASES: dict[Callable[[str], str], float] = {
    str: 0.76,
    str.lower: 0.12,
    str.upper: 0.08,
    str.capitalize: 0.04,
}
_CURLY = {'"': "“”", "'": "‘’"}
_BULLETS = ("-", "*", "•", "–", "+", "1.", "2)", "(a)", "3.", "[x]", ">")
_LEVELS = ("ERROR", "WARN", "WARNING", "INFO", "DEBUG", "FATAL", "[error]", "[INFO]", "NOTICE:", "")
_SOURCES = ("", "", "sshd[412]:", "[main]", "kernel:", "app.worker -", "db01")


def vary(example: Example, random: Random) -> Example:
    """With any of the changes, each at its own rate."""
    for change, rate in _RATES.items():
        if random.random() < rate and (changed := change(example, random)).words:
            example = changed
    return recase(example, random)


def recase(example: Example, random: Random) -> Example:
    (case,) = random.choices(list(_CASES), list(_CASES.values()))
    return (
        example
        if case is str
        else example._replace(words=[w._replace(form=case(w.form)) for w in example.words])
    )


def drop_commas(example: Example, random: Random) -> Example:
    return example.keep(word for word in example.words if word.form != ",")


def drop_stop(example: Example, random: Random) -> Example:
    return example.keep(example.words[:-1]) if example.words[-1].form == "." else example


def shorten(example: Example, random: Random) -> Example:
    """As in a note or a headline: "pump replaced after leak"."""
    return example.keep(
        word
        for word in example.words
        if word.form.lower() not in ARTICLES
        and not (word.lemma == "be" and word.relation.startswith(("aux", "cop")))
    )


def space_marks(example: Example, random: Random) -> Example:
    """As in a corpus that comes cut into words."""
    words = example.words
    hyphens = {key for a, b in pairwise(words) if b.form == "-" for key in (a.key, b.key)}
    return example._replace(words=[w if w.key in hyphens else w._replace(is_spaced=True) for w in words])


def curl_quotes(example: Example, random: Random) -> Example:
    def curl(word: Word) -> Word:
        form = _CURLY[word.form][word.is_spaced] if word.form in _CURLY else word.form.replace("'", "’")
        return word if form == word.form else word._replace(form=form)

    return example._replace(words=list(map(curl, example.words)))


def add_prefix(example: Example, random: Random) -> Example:
    """A bullet, or the start of a log's record."""
    day = f"{random.randint(1990, 2039)}-{random.randint(1, 12):02}-{random.randint(1, 28):02}"
    clock = ":".join(f"{random.randrange(limit):02}" for limit in (24, 60, 60))
    stamp = random.choice([f"{day} {clock}", f"[{day}T{clock}Z]", f"Mar {random.randint(1, 28)} {clock}"])
    log = f"{stamp} {random.choice(_LEVELS)} {random.choice(_SOURCES)}"
    root = next((word.key for word in example.words if word.head == word.key), None)
    added = _make_asides(random.choice([log, random.choice(_BULLETS)]), root, "dep", -100)
    return example._replace(words=[*added, *example.words])


def add_citation(example: Example, random: Random) -> Example:
    """After a name, as in "Berg et al. [7] found", or after the sentence's stop."""
    words, number = list(example.words), random.randint(1, 99)
    names = [n for n, w in enumerate(words[:-1]) if w.pos == "PROPN" and words[n + 1].pos in ("VERB", "AUX")]
    if names:
        name = words[place := random.choice(names)]
        cited = _make_asides(random.choice([f"[{number}]", f"({1920 + number})", ""]), name.key, "dep", -200)
        others = Word(-201, "et", True, "X ", -202, "cc"), Word(-202, "al.", True, "X ", name.key, "conj")
        words[place : place + 1] = name._replace(is_spaced=True), *others, *cited
        events = [
            event._replace(
                phrases=event.phrases
                and [p._replace(words=[*p.words, -202]) if name.key in p.words else p for p in event.phrases]
            )
            for event in example.events
        ]
        return example._replace(words=words, events=events)
    if words[-1].form == ".":
        cited = _make_asides(
            random.choice([f"{number}", f"[{number}]", f"{number},{number + 3}"]), words[-1].head, "dep", -200
        )
        words[-1:] = words[-1]._replace(is_spaced=False), *cited
    return example._replace(words=words)


def _make_asides(text: str, head: int | None, relation: str, key: int) -> list[Word]:
    """Words that are no part of the sentence. Their keys count down from 3 below ``key``."""
    judged = dict.fromkeys(JUDGES, False)
    return [
        Word(key - 3 - word.key, word.form, word.is_spaced, tag, head, name, is_event=judged)
        for word in cut_words(text)[0]
        for tag, name in [("X ", relation) if word.form[0].isalnum() else ("PUNCT ", "punct")]
    ]


_RATES = {
    drop_commas: 0.15,
    shorten: 0.08,
    add_citation: 0.015,
    drop_stop: 0.1,
    space_marks: 0.06,
    curl_quotes: 0.2,
    add_prefix: 0.015,
}
