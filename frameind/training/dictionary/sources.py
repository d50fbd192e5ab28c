"""Reads the senses of verbs, and their uses, from WordNet, SemCor, VerbNet and PropBank."""

from __future__ import annotations

import logging
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from frameind.encoders import Target
from frameind.errors import InputError
from frameind.formats.framenet import read_xml
from frameind.induction.known.inventory import plain
from frameind.training.reader.examples import Example
from frameind.training.reader.nouns import list_files

log = logging.getLogger(__name__)

_WORD = re.compile(r"[A-Za-z]+(?:-[A-Za-z]+)*")


class Entry(NamedTuple):
    """A synset of WordNet's, or a roleset of PropBank's."""

    name: str
    verbs: Sequence[str]
    gloss: str
    classes: Sequence[str]
    """What it shares with other entries: its hypernyms, its lexicographer's file and its VerbNet classes."""
    frames: Sequence[str] = ()
    """Those of FrameNet's that PropBank links it to."""


class Citation(NamedTuple):
    """A use of a verb, whose first word is the ``target``."""

    verb: str
    entry: str
    target: Target
    is_running: bool
    """It is from running text, and so shows how common its sense is."""


def read_wordnet(wordnet: Any, verbnet: Path) -> tuple[list[Entry], list[Citation]]:
    """``wordnet`` is NLTK's reader."""
    members: dict[str, list[str]] = defaultdict(list)
    for path in list_files(verbnet, "*.xml", "nltk"):
        for member in read_xml(path).iter("MEMBER"):
            for key in member.get("wn", "").split():
                members[f"{key.lstrip('?')}::"] += _name_classes(path.stem)
    entries, citations = list[Entry](), list[Citation]()
    for synset in sorted(wordnet.all_synsets("v")):
        verbs = list(dict.fromkeys(plain(name) for name in synset.lemma_names()))
        above = [other.name() for other in (synset, *synset.closure(lambda s: s.hypernyms()))]
        classes = [name for lemma in synset.lemmas() for name in members[lemma.key()]]
        entries.append(
            Entry(synset.name(), verbs, synset.definition(), sorted({synset.lexname(), *above, *classes}))
        )
        of_first = {verb.partition(" ")[0]: verb for verb in reversed(verbs)}
        for text in synset.examples():
            found = (
                Citation(of_first[form], synset.name(), Target(text, *word.span()), False)
                for word in _WORD.finditer(text)
                for form in (word[0].lower(), *wordnet._morphy(word[0].lower(), "v"))
                if form in of_first
            )
            citations += filter(None, [next(found, None)])
    return entries, citations


def read_semcor(folder: Path, wordnet: Any) -> Iterator[Citation]:
    names = {lemma.key(): synset.name() for synset in wordnet.all_synsets("v") for lemma in synset.lemmas()}
    for path in list_files(folder, "brown*/tagfiles/*.xml", "nltk"):
        for sentence in read_xml(path).iter("s"):
            forms = [(word.text or "").replace("_", " ").strip() for word in sentence]
            for place, word in enumerate(sentence):
                lemma = word.get("lemma", "")
                if name := names.get(f"{lemma}%{word.get('lexsn', '').partition(';')[0]}"):
                    yield Citation(plain(lemma), name, _point_at(forms, place), True)


def read_propbank(folder: Path, treebank: Sequence[Example]) -> tuple[list[Entry], list[Citation]]:
    """``folder`` is the repository propbank-frames, and ``treebank`` has uses with their rolesets."""
    entries: dict[str, Entry] = {}
    citations = []
    for path in list_files(folder, "frames/*.xml", "rolesets"):
        for roleset in _list_rolesets(path):
            entry = _read_roleset(roleset)
            if entry.verbs and not entry.name.endswith(".LV") and entries.setdefault(entry.name, entry):
                for example in roleset.iter("example"):
                    forms, place = example.findtext("text", "").split(), example.find("propbank/rel")
                    first = "" if place is None else place.get("relloc", "").partition(" ")[0]
                    if first.isdigit() and int(first) < len(forms):
                        target = _point_at(forms, int(first))
                        citations.append(Citation(entry.verbs[0], entry.name, target, False))
    return list(entries.values()), [*citations, *_cite_treebank(treebank, entries)]


def _list_rolesets(path: Path) -> list[Element]:
    try:
        return list(read_xml(path).iter("roleset"))
    except InputError as error:  # One of the published files is not valid.
        log.warning("Left out %s", error)
        return []


def _read_roleset(roleset: Element) -> Entry:
    def list_links(resource: str) -> list[str]:
        links = roleset.iter("lexlink")
        return sorted({link.attrib["class"] for link in links if link.get("resource") == resource})

    name = roleset.attrib["id"]
    verbs = {plain(alias.text or "") for alias in roleset.iter("alias") if alias.get("pos") == "v"}
    roles = ", ".join(role.get("descr", "") for role in roleset.iter("role"))
    return Entry(
        name,
        sorted(verbs - {""}, key=lambda verb: (verb != plain(name.rpartition(".")[0]), verb)),
        f"{roleset.get('name', '')}; {roles}",
        sorted({found for link in list_links("VerbNet") for found in _name_classes(link)}),
        list_links("FrameNet"),
    )


def _cite_treebank(treebank: Sequence[Example], entries: Mapping[str, Entry]) -> Iterator[Citation]:
    for example in treebank:
        text, spans = example.spell()
        for event in example.events or ():
            if entry := entries.get(event.sense or ""):
                yield Citation(entry.verbs[0], entry.name, Target(text, *spans[event.word]), True)


def _name_classes(name: str) -> list[str]:
    """The class "break-45.1-1" lies in 45.1, and that in 45."""
    number = re.search(r"-(\d+)((?:\.\d+)*)", name)
    return [f"verbnet {number[1]}", f"verbnet {number[1]}{number[2]}"] if number else []


def _point_at(forms: Sequence[str], place: int) -> Target:
    start = sum(map(len, forms[:place])) + place
    return Target(" ".join(forms), start, start + len(forms[place].partition(" ")[0]))
