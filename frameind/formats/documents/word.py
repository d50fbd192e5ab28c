"""The prose of a Word file, as it reads with every tracked change accepted.

python-docx opens the package. Its paragraphs skip insertions, text boxes, content controls and notes, so the
XML is walked here. The elements are those of ECMA-376, part 1, section 17.
"""

from __future__ import annotations

import re
import zipfile
import zlib
from collections.abc import Iterator
from itertools import count, groupby, repeat
from pathlib import Path
from typing import Any

from docx.opc.oxml import parse_xml
from docx.opc.packuri import PACKAGE_URI, PackURI
from docx.opc.phys_pkg import PhysPkgReader

from frameind.errors import InputError
from frameind.formats import files, limits
from frameind.formats.documents import prose
from frameind.formats.documents.prose import CONTENTS, DELETED, EMBEDDED, HIDDEN, PAGE_BREAK, Extract
from frameind.formats.documents.word_styles import Element, Styles, get_attribute, get_name, is_on
from frameind.left_out import leave_out
from frameind.plain.code import CODE
from frameind.plain.passages import COMMENT, MARGIN

PLACEHOLDER, FORMULA = "a form's prompt", "a formula"

_COMPOUND_FILE = bytes.fromhex("d0cf11e0a1b11ae1")
_CHARACTERS = {"tab": " ", "ptab": " ", "cr": "\n", "br": "\n", "noBreakHyphen": "-"}
_PROPERTIES = {"pPr", "rPr", "sdtPr", "trPr", "tcPr", "tblPr", "sectPr", "rt", "moveFrom"}
_SKIPPED = {
    "del": DELETED,
    "oMathPara": FORMULA,
    "commentReference": COMMENT,
    "chart": EMBEDDED,
    "OLEObject": EMBEDDED,
}
_BACKDROPS = ("{*}background", "{*}anchor", "{*}pict", "{*}relIds")
_PARTS = {"styles", "footnotes", "endnotes", "header", "footer", "diagramData"}


def extract(path: Path, encoding: str | None, language: str) -> Extract:
    files.check_size(path, limits.MAX_DOCUMENT_BYTES)
    try:
        names = _list_package(path)
        package: Any = PhysPkgReader(str(path))
        main = {kind: name for _, kind, name in _find_parts(package, PACKAGE_URI)}["officeDocument"]
        body = parse_xml(package.blob_for(main)).find("{*}body")
        parts = {
            key if kind in ("header", "footer", "diagramData") else kind: parse_xml(package.blob_for(name))
            for key, kind, name in _find_parts(package, main)
            if kind in _PARTS and name.membername in names
        }
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, SyntaxError):
        body = None
    if body is None:
        raise InputError(f"{path}: the file is damaged, or is no Word file. Open it and save it again.")
    roots = (body.getparent(), *parts.values())
    is_painted = any(next(root.iter(*_BACKDROPS), None) is not None for root in roots)
    walker = _Walker(path, parts, Styles(parts.get("styles"), is_painted=is_painted))
    paragraphs = list(walker.paragraphs(body))
    walker.leave_out_margins(body)
    return prose.assemble(
        block for text in paragraphs for block in prose.split_at_line_breaks(text, language)
    )


def _list_package(path: Path) -> set[str]:
    """The names of its parts. An encrypted or oversized package is refused."""
    with path.open("rb") as file:
        if file.read(8) == _COMPOUND_FILE:
            raise InputError(
                f"{path}: the file is encrypted, or in the old Word format. "
                "Save it as .docx, without a password."
            )
    with zipfile.ZipFile(path) as archive:
        names = set(archive.namelist())
        size = sum(part.file_size for part in archive.infolist() if part.filename.endswith((".xml", ".rels")))
    if size > limits.MAX_MARKUP_BYTES:
        raise InputError(
            f"{path}: unzipped, {size:,} bytes is over the limit of {limits.MAX_MARKUP_BYTES:,}. Split it."
        )
    return names


def _find_parts(package: Any, source: PackURI) -> Iterator[tuple[str, str, PackURI]]:
    """The id, kind and name of each part that one refers to."""
    relations = package.rels_xml_for(source)
    for relation in parse_xml(relations) if relations else ():
        if relation.get("TargetMode") != "External":
            name = PackURI.from_rel_ref(source.baseURI, relation.get("Target"))
            yield relation.get("Id"), relation.get("Type").rpartition("/")[2], name


class _Walker:
    """Gives paragraphs in reading order. A note or a text box follows the paragraph that it belongs to."""

    def __init__(self, path: Path, parts: dict[str, Element], styles: Styles) -> None:
        """The notes in ``parts`` go by their kind, and the rest by their id."""
        self._path, self._parts, self._styles = path, parts, styles
        self._notes = {
            (f"{kind}Reference", get_attribute(note, "id")): note
            for kind in ("footnote", "endnote")
            for note in parts.get(f"{kind}s", ())
        }
        self._at_top = True
        """No text has come since the last page break."""
        self._places: Iterator[str] = (f"paragraph {number}" for number in count(1))
        self._place = "at the start"
        self._noted: set[tuple[str, str, str]] = set()

    def paragraphs(self, parent: Element) -> Iterator[str]:
        """Paragraphs in the style of code, or of a table of contents, are judged together."""
        for kind, group in groupby(self._find_paragraphs(parent), key=lambda found: found[0]):
            _, places, texts = zip(*group, strict=True)
            if not kind:
                yield from texts
                continue
            passage = "\n".join(texts)
            for text, is_out in prose.split_preformatted(passage) if kind == CODE else [(passage, True)]:
                if is_out and text.strip():
                    self._leave_out(kind, text, places[0])
                yield PAGE_BREAK * text.count(PAGE_BREAK) if is_out else text

    def leave_out_margins(self, body: Element) -> None:
        """Those for first and even pages are not quoted, since a file keeps them when they are turned off."""
        for reference in body.iter("{*}headerReference", "{*}footerReference"):
            if (part := self._parts.get(get_attribute(reference, "id"))) is not None:
                self._place = f"the {get_name(reference).removesuffix('Reference')}"
                self._places = repeat(self._place)
                if (text := " ".join(self.paragraphs(part))).strip():
                    self._leave_out(MARGIN, text if get_attribute(reference, "type") == "default" else "")

    def _find_paragraphs(self, parent: Element) -> Iterator[tuple[str, str, str]]:
        """Each one's place and text, after the reason that its style gives for leaving it out, if any."""
        text = ""
        asides: list[Element] = []
        for element in self._children(parent, ("p", "tr")):
            if get_name(element) == "tr":
                yield from (("", "", found) for found in (text, *self._row(element)))
                text = ""
                continue
            self._place = next(self._places)
            if is_on(element.find("{*}pPr/{*}pageBreakBefore")):
                text += self._implied_break()
            text += "".join(self._characters(element, asides))
            if not _runs_on(element):
                is_contents, is_code = (
                    self._styles.is_contents(element),
                    self._styles.is_preformatted(element),
                )
                yield CONTENTS if is_contents else CODE if is_code else "", self._place, text
                yield from (("", "", found) for found in self._asides(asides))
                text, asides = "", []
            if _ends_page(element):
                yield "", "", self._implied_break()
        yield from (("", "", found) for found in (text, *self._asides(asides)))

    def _row(self, row: Element) -> Iterator[str]:
        """Word records a page break within a row in each of its cells."""
        counted, at_top = 0, self._at_top
        for cell in self._children(row, ("tc",)):
            self._at_top, repeats = at_top, counted
            for paragraph in self.paragraphs(cell):
                kept = paragraph.replace(PAGE_BREAK, "", repeats)
                repeats -= len(paragraph) - len(kept)
                counted += kept.count(PAGE_BREAK)
                yield kept
        self._at_top = False

    def _asides(self, asides: list[Element]) -> list[str]:
        at_top = self._at_top
        found = [text.replace(PAGE_BREAK, "") for aside in asides for text in self.paragraphs(aside)]
        self._at_top = at_top
        return found

    def _characters(self, parent: Element, asides: list[Element]) -> Iterator[str]:
        for element in self._children(parent):
            name = get_name(element)
            if name == "t":
                self._at_top &= not element.text
                yield (element.text or "").replace("\n", " ")
            elif name == "br" and get_attribute(element, "type") == "page":
                self._at_top = True
                yield " " + PAGE_BREAK
            elif name == "lastRenderedPageBreak":
                yield self._implied_break()
            elif name in _CHARACTERS:
                yield _CHARACTERS[name]
            elif name == "txbxContent":
                asides.append(element)
            elif name in ("footnoteReference", "endnoteReference"):
                if (note := self._notes.pop((name, get_attribute(element, "id")), None)) is not None:
                    asides.append(note)
            elif name == "relIds" and get_attribute(element, "dm") in self._parts:  # SmartArt.
                asides.append(self._parts[get_attribute(element, "dm")])
            else:
                yield from self._characters(element, asides)

    def _implied_break(self) -> str:
        """Word records where a page began even if a typed break has said so already."""
        was_at_top, self._at_top = self._at_top, True
        return "" if was_at_top else PAGE_BREAK

    def _children(self, parent: Element, names: tuple[str, ...] = ()) -> Iterator[Element]:
        """Those that a reader sees. With ``names``, the nearest of these names, through any wrappers."""
        for child in parent.iterchildren("{*}*"):
            name = get_name(child)
            if name in _PROPERTIES or (name in ("Choice", "Fallback") and child.getprevious() is not None):
                continue
            if name == "altChunk":
                leave_out(
                    self._path, self._place, EMBEDDED, detail="open the file in Word and save it again."
                )
            elif reason := _SKIPPED.get(name) or self._find_reason(child, name):
                if name in _SKIPPED or "".join(child.itertext()).strip():
                    self._leave_out(reason)
            elif not names or name in names:
                yield child
            else:
                yield from self._children(child, names)

    def _find_reason(self, element: Element, name: str) -> str | None:
        """Why a run, row, content control or shape is not read, if it is not."""
        match name:
            case "r" if self._styles.is_hidden(element):
                return HIDDEN
            case "tr" if element.find("{*}trPr/{*}del") is not None:
                return DELETED
            case "tr" if is_on(element.find("{*}trPr/{*}hidden")):
                return HIDDEN
            case "sdt" if is_on(element.find("{*}sdtPr/{*}showingPlcHdr")):
                return PLACEHOLDER
            case "anchor" | "inline" if get_attribute(element.find("{*}docPr"), "hidden") in ("1", "true"):
                return HIDDEN
            case "shape" | "rect" if re.search("visibility: *hidden", element.get("style", "")):
                return HIDDEN
        return None

    def _leave_out(self, reason: str, text: str = "", place: str = "") -> None:
        """Word cuts text into many runs, so a paragraph has one note for each reason."""
        if (note := (place or self._place, reason, text)) not in self._noted:
            self._noted.add(note)
            leave_out(self._path, *note)


def _runs_on(paragraph: Element) -> bool:
    """Whether the next paragraph continues it: its mark is deleted, or it is a drop cap."""
    is_drop_cap = get_attribute(paragraph.find("{*}pPr/{*}framePr"), "dropCap") in ("drop", "margin")
    return is_drop_cap or paragraph.find("{*}pPr/{*}rPr/{*}del") is not None


def _ends_page(paragraph: Element) -> bool:
    """It ends a section, and the next one starts on a new page. A section's properties stand at its end."""
    if paragraph.find("{*}pPr/{*}sectPr") is None:
        return False
    following = paragraph.xpath("following::*[local-name()='sectPr'][1]")
    kind = get_attribute(following[0].find("{*}type"), "val") if following else ""
    return kind not in ("continuous", "nextColumn")
