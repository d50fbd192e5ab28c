"""Reads what known frames are built from, out of a release of FrameNet. It opens no running text."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from frameind.corpus import Argument, Predicate, Sentence, Span
from frameind.formats import Source, splits
from frameind.formats.framenet import NS, find_part, read_predicate, read_xml, with_target
from frameind.induction.known.inventory import Inventory, Relation, Unit

_POS = {"v": "VERB", "n": "NOUN"}
_EXAMPLE = re.compile(r"<ex>(.*?)</ex>", re.DOTALL)
_TAG = re.compile(r"<(/?)(\w+)(?:\s+name=\"([^\"]*)\")?[^>]*>")
_DICTIONARY = re.compile(r"^\s*\w{2,4}\s*:")


class Release(NamedTuple):
    inventory: Inventory
    exemplars: Mapping[Unit, list[Sentence]]
    """Each with one predicate, in an order that is random but fixed."""
    illustrations: list[Sentence]
    """The examples in the definitions of frames and elements. Their predicates have no lemma."""
    definitions: Mapping[Unit, str]


def read_release(source: Source) -> Release:
    running = {d.get("ID") for d in read_xml(find_part(source, "fulltextIndex.xml")).iter(f"{NS}document")}
    frames: dict[str, dict[str, str]] = {}
    illustrations: list[Sentence] = []
    listed: list[tuple[Unit, str, list[Sentence]]] = []
    barred: set[str] = set()
    folder = find_part(source, "lu")
    for path in sorted(find_part(source, "frame").glob("*.xml")):
        frame = read_xml(path)
        name = frame.attrib["name"]
        frames[name] = {e.attrib["name"]: e.attrib["coreType"] for e in frame.iterfind(f"{NS}FE")}
        illustrations += _illustrations(frame)
        for entry in frame.iterfind(f"{NS}lexUnit"):
            lemma, _, tag = entry.attrib["name"].rpartition(".")
            if tag in _POS:
                unit = Unit(lemma, _POS[tag], name)
                definition = _DICTIONARY.sub("", entry.findtext(f"{NS}definition", "")).strip()
                found = list(_exemplars(folder / f"lu{entry.get('ID')}.xml", unit, running, barred))
                listed.append((unit, definition, found))

    # A few sentences of the running text were also filed as exemplars, or quoted in a definition.
    def allowed(sentences: list[Sentence]) -> list[Sentence]:
        return [sentence for sentence in sentences if _letters(sentence.text) not in barred]

    exemplars, definitions = {}, {}
    for unit, definition, found in listed:
        kept = sorted(allowed(found), key=lambda sentence: splits.digest(sentence.id or ""))
        counted = unit._replace(exemplars=len(kept))
        exemplars[counted], definitions[counted] = kept, definition
    relations = list(_relations(find_part(source, "frRelation.xml")))
    return Release(
        Inventory(frames, relations, list(exemplars)), exemplars, allowed(illustrations), definitions
    )


def _letters(text: str) -> str:
    return re.sub(r"\W+", "", text.lower())


def _exemplars(path: Path, unit: Unit, running: set[str | None], barred: set[str]) -> Iterator[Sentence]:
    """The sentences of the running text go to ``barred``, and nowhere else."""
    for sentence in read_xml(path).iter(f"{NS}sentence") if path.exists() else ():
        text = sentence.findtext(f"{NS}text", "")
        if sentence.get("docID") in running:
            barred.add(_letters(text))
            continue
        for annotation in with_target(sentence):
            predicate = read_predicate(annotation, text, unit.lemma, unit.frame, Counter())
            yield Sentence(text, annotation.get("ID"), predicates=(replace(predicate, pos=unit.pos),))


def _illustrations(frame: Element) -> Iterator[Sentence]:
    names = {e.get(key): e.get("name") for key in ("abbrev", "name") for e in frame.iterfind(f"{NS}FE")}
    owners = [frame, *frame.iterfind(f"{NS}FE")]
    examples = (m for owner in owners for m in _EXAMPLE.findall(owner.findtext(f"{NS}definition", "")))
    for markup in dict.fromkeys(examples):
        text, marked = _unmarked(" ".join(markup.split()))
        if targets := tuple(span for tag, _, span in marked if tag == "t"):
            arguments = tuple(
                Argument((span,), slot=names[name])
                for tag, name, span in marked
                if tag == "fex" and name in names and text[slice(*span)] not in ("INI", "DNI", "CNI")
            )
            yield Sentence(
                text, predicates=(Predicate(targets, frame=frame.get("name"), arguments=arguments),)
            )


def _unmarked(markup: str) -> tuple[str, list[tuple[str, str | None, Span]]]:
    """The text without its tags, and each tag with its name and span. The markup is not always valid XML."""
    text, done, marked = "", 0, []
    opened: dict[str, tuple[str | None, int]] = {}
    for match in _TAG.finditer(markup):
        text, done = text + markup[done : match.start()], match.end()
        closes, tag, name = match.groups()
        if not closes:
            opened[tag] = name, len(text)
        elif tag in opened:
            name, start = opened.pop(tag)
            if text[start:].strip():
                marked.append((tag, name, (start, len(text))))
    return text + markup[done:], marked


def _relations(path: Path) -> Iterator[Relation]:
    for kind in read_xml(path).iter(f"{NS}frameRelationType"):
        if kind.get("name") != "ReFraming_Mapping":  # It records FrameNet's editing, and no meaning.
            for relation in kind:
                elements = {e.attrib["subFEName"]: e.attrib["superFEName"] for e in relation}
                parent, child = relation.attrib["superFrameName"], relation.attrib["subFrameName"]
                yield Relation(kind.attrib["name"], parent, child, elements)
