"""Telling which documents of an input are new to a lexicon, which it has, and which are new versions.

An id in the input is a document's identity, and all that the input has under it is that document. A name that
a reader made up says nothing: such a document is known by its content, and gets a name that is still free.
"""

from __future__ import annotations

import logging
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

import polars as pl

from frameind.corpus.tables import read_table
from frameind.lexicon.contents import Contents
from frameind.lexicon.documents import (
    NONE,
    Document,
    Fingerprint,
    digest_name,
    is_whole,
    read_documents,
    strip_spaces,
)
from frameind.parsing.parts import AnalysedText

log = logging.getLogger(__name__)


@dataclass
class Choice:
    """What growing does with an input's documents."""

    added: dict[int, str | None] = field(default_factory=dict)
    """The names that they get, by their rows in the parts' tables of documents, counted through all parts."""
    replaced: dict[str, set[Path]] = field(default_factory=dict)
    """The names of the old versions, and the parts that have them."""
    skipped: list[str] = field(default_factory=list)
    stuck: list[str] = field(default_factory=list)
    """The ids of new versions whose old ones are not in the text at hand."""
    fingerprints: Sequence[str] = ()
    """Those of the grown lexicon."""
    count: int = 0
    """How many documents are added."""


class _Arrival(NamedTuple):
    """A document of the input, without its text."""

    name: str | None
    shown: str
    is_given: bool
    rows: range
    fingerprint: Fingerprint
    first_content: str


def choose_documents(contents: Contents, old: Sequence[Path], text: AnalysedText) -> Choice:
    """``old`` are the parts of the text that the lexicon counts, as far as it is at hand."""
    groups, choice = _group_arrivals(contents, text), Choice()
    known = _Known(contents, [arrival for group in groups for arrival in group])
    covered = _find_covered(contents, text) if contents.unlisted else set()
    fresh = []
    for group in groups:
        distinct = list({arrival.fingerprint.content: arrival for arrival in group[::-1]}.values())[::-1]
        if known.has(distinct) or covered.issuperset(row for arrival in group for row in arrival.rows):
            choice.skipped.append(group[0].shown)
        else:
            choice.skipped += [group[0].shown] * (len(distinct) < len(group))
            fresh.append(sorted(distinct, key=lambda arrival: arrival.rows.start))
    formers = [known.find_former(group[0]) for group in fresh]
    names, places = _locate_documents(old, set(formers) - {None})
    files = {
        group[0].name: names[former]
        for group, former in zip(fresh, formers, strict=True)
        if former in names and not group[0].is_given
    }
    edited = _find_edited(files, {folder for name in files.values() for folder in places[name]}, text)
    namer, renamed = _Namer(contents, known.names, fresh, from_python=text.root is None), []
    for group, former in zip(fresh, formers, strict=True):
        first = group[0]
        if former in names and (first.is_given or first.name in edited):
            name: str | None = names[former]
            choice.replaced[names[former]] = places[names[former]]
        elif former and first.is_given:
            choice.stuck.append(first.shown)
            continue
        elif (name := namer.name(first)) != first.name and not namer.is_number(first):
            renamed.append(f"{first.name!r} as {name!r}")
        choice.added |= {row: name for arrival in group for row in arrival.rows}
        choice.count += 1
    warn("Added under another name, since the lexicon has another document of the same one", renamed)
    warn(
        "These ids come more than once with different text or columns, and each is kept as one document",
        [group[0].shown for group in fresh if len(group) > 1],
    )
    gone = set(map(digest_name, choice.replaced))
    kept = [line for line in contents.documents if not gone or Fingerprint.read(line).name not in gone]
    choice.fingerprints = tuple(dict.fromkeys([*kept, *_sign_added(text, choice)]))
    return choice


def warn(complaint: str, names: Sequence[str], advice: str = "") -> None:
    if names:
        log.warning("%s: %s.%s", complaint, list_names(names), advice and f" {advice}")


def list_names(names: Iterable[str], most: int = 6) -> str:
    names = list(names)
    shown = ("".join(c if c.isprintable() else "?" for c in name) for name in names[:most])
    return ", ".join(shown) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def _number_documents(text: AnalysedText) -> Iterable[tuple[range, Document]]:
    rows = range(0)
    for document in read_documents(part.folder for part in text.parts):
        yield (rows := range(rows.stop, rows.stop + document.rows)), document


def _group_arrivals(contents: Contents, text: AnalysedText) -> list[list[_Arrival]]:
    """Those with one given id are a group, and each other is one by itself."""
    groups: dict[str | int | None, list[_Arrival]] = defaultdict(list)
    has_first = not all(map(is_whole, contents.documents))
    for rows, document in _number_documents(text):
        name, is_given = document.name, document.is_given
        first = document.digest_first_content() if has_first else ""
        groups[name if is_given else rows.start].append(
            _Arrival(name, name or document.opening, is_given, rows, document.sign(text.root), first)
        )
    return list(groups.values())


def _sign_added(text: AnalysedText, choice: Choice) -> Iterable[str]:
    for rows, document in _number_documents(text) if choice.added else ():
        if rows.start in choice.added:
            renamed = replace(document, name=choice.added[rows.start]).sign()
            yield str(renamed._replace(identity=document.sign(text.root).identity))


class _Known:
    """Those of a lexicon's fingerprints that have a digest in common with an input's."""

    def __init__(self, contents: Contents, arrivals: Iterable[_Arrival]) -> None:
        wanted = {key for a in arrivals for key in (*a.fingerprint[:4], a.first_content)} - {NONE, ""}
        self.names: set[str] = set()
        self._contents: set[str] = set()
        self._named: dict[str, list[Fingerprint]] = defaultdict(list)
        self._versions: dict[str, dict[int, Fingerprint]] = defaultdict(dict)
        for place, old in enumerate(map(Fingerprint.read, contents.documents)):
            self.names.add(old.name)
            if old.content in wanted:
                self._contents.add(old.content)
            if old.named in wanted:
                self._named[old.named].append(old)
            if old.identity in wanted:
                self._versions[old.identity][place] = old

    def has(self, group: Sequence[_Arrival]) -> bool:
        first, new = group[0], group[0].fingerprint
        if not first.is_given:
            # Under the same name, it is also the same row after a column was added or removed.
            is_reshaped = any(old.keys != new.keys for old in self._named.get(new.named, ()))
            return is_reshaped or not self._contents.isdisjoint((new.content, first.first_content))
        if versions := self._versions.get(new.identity):
            had, sent = {old.content for old in versions.values()}, {a.fingerprint.content for a in group}
            # Rows that lay apart may be from files whose ids each start at 1, and one file may come again.
            return sent <= had if max(versions) - min(versions) >= len(versions) else sent == had
        return all(arrival.fingerprint.named in self._named for arrival in group)

    def find_former(self, arrival: _Arrival) -> str | None:
        """The digest of the name of the last document that had its id, or came from its file."""
        versions = self._versions.get(arrival.fingerprint.identity)
        return versions[max(versions)].name if versions else None


class _Namer:
    """Gives new documents names that no other has."""

    def __init__(
        self, contents: Contents, taken: set[str], fresh: Sequence[Sequence[_Arrival]], *, from_python: bool
    ) -> None:
        self._taken, self._from_python, self._suffix = taken, from_python, contents.growths + 2
        self._given = {group[0].name for group in fresh if group[0].is_given}
        unlisted = sum(sense.uses for sense in contents.senses) * contents.unlisted
        self._numbers = map(str, count(len(contents.documents) + unlisted))

    def is_number(self, arrival: _Arrival) -> bool:
        return self._from_python and not arrival.is_given

    def name(self, arrival: _Arrival) -> str | None:
        if arrival.name is None:
            return None
        if self.is_number(arrival):
            name = next(filter(self._is_free, self._numbers))
        elif digest_name(arrival.name) not in self._taken and (
            arrival.is_given or self._is_free(arrival.name)
        ):
            name = arrival.name
        else:
            name = next(filter(self._is_free, (f"{arrival.name} ({n})" for n in count(self._suffix))))
        self._taken.add(digest_name(name))
        return name

    def _is_free(self, name: str) -> bool:
        return name not in self._given and digest_name(name) not in self._taken


def _read_sentences(folder: Path, *columns: str) -> pl.DataFrame:
    """With the ``name`` of each one's document."""
    sentences = read_table(folder, "sentences", ["document", "id", *columns])
    docs = read_table(folder, "documents", ["doc"])["doc"].gather(sentences["document"])
    return sentences.with_columns(name=docs.fill_null(sentences["id"]))


def _locate_documents(
    folders: Sequence[Path], digests: Collection[str | None]
) -> tuple[dict[str | None, str], dict[str, set[Path]]]:
    """The names that have these digests, and the parts that have each of them."""
    names: dict[str | None, str] = {}
    places: dict[str, set[Path]] = defaultdict(set)
    for folder in folders if digests else ():
        for name in _read_sentences(folder)["name"].drop_nulls().unique():
            if (key := digest_name(name)) in digests:
                names[key] = name
                places[name].add(folder)
    return names, places


def _find_edited(files: dict[str | None, str], old: Iterable[Path], text: AnalysedText) -> set[str | None]:
    """``files`` has the old names of files that were read before. One is edited if most of its text stays."""

    def collect(folders: Iterable[Path], names: Iterable[str | None]) -> dict[str | None, set[str]]:
        found: dict[str | None, set[str]] = defaultdict(set)
        for folder in folders if files else ():
            own = _read_sentences(folder, "text").filter(pl.col("name").is_in(list(names)))
            for name, sentence in own.select("name", strip_spaces(pl.col("text"))).iter_rows():
                found[name].add(sentence)
        return found

    before, after = collect(old, files.values()), collect((part.folder for part in text.parts), files)
    return {
        name
        for name, former in files.items()
        if sum(map(len, before[former] & after[name])) > sum(map(len, before[former] - after[name]))
    }


def _find_covered(contents: Contents, text: AnalysedText) -> set[int]:
    """The rows of documents that format 1's examples give away, since it kept no fingerprints.

    Half of their uses or more are examples, and the counts leave room for the others.
    """
    stored = {(sense.verb, example.text) for sense in contents.senses for example in sense.examples}
    unstored: Counter[str] = Counter()
    for sense in contents.senses:
        unstored[sense.verb] += sense.uses - len(sense.examples)
    covered, first = set(), 0
    for part in (analysed.read() for analysed in text.parts):
        uses = part.uses.select("lemma", part.of_sentences("text"), part.of_sentences("document")).unique()
        for (row,), own in uses.group_by("document"):
            others = Counter(verb for verb, sentence, _ in own.iter_rows() if (verb, sentence) not in stored)
            if len(own) >= 2 * others.total() and others <= +unstored:
                covered.add(first + row)
        first += len(part.documents)
    return covered
