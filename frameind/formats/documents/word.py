"""The prose of a Word file, as it reads with every tracked change accepted.

python-docx opens the package. Its paragraphs skip insertions, text boxes, content controls and notes, so the
XML is walked here. The elements are those of ECMA-376, part 1, section 17.
"""

from __future__ import annotations

import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from docx.opc.oxml import parse_xml
from docx.opc.packuri import PACKAGE_URI, PackURI
from docx.opc.phys_pkg import PhysPkgReader

from frameind.errors import InputError
from frameind.formats import files, limits
from frameind.formats.documents.prose import PAGE_BREAK, Extract, assemble, split_at_line_breaks

Element = Any
"""Of lxml. Names are matched in any namespace, since the strict form of the format has its own."""

_COMPOUND_FILE = bytes.fromhex("d0cf11e0a1b11ae1")
_CHARACTERS = {"tab": " ", "ptab": " ", "cr": "\n", "br": "\n", "noBreakHyphen": "-"}
_UNSEEN = {"del", "moveFrom", "pPr", "rPr", "sdtPr", "rt", "oMathPara"}
_NO_PROSE_STYLES = re.compile(r"toc \d|table of figures|html preformatted|macro|(?:source )?code(?: ?block)?")


def extract(path: Path, encoding: str | None, language: str) -> Extract:
    files.check_size(path, limits.MAX_DOCUMENT_BYTES)
    try:
        _check_package(path)
        package: Any = PhysPkgReader(str(path))
        main = _find_parts(package, PACKAGE_URI)["officeDocument"]
        body = parse_xml(package.blob_for(main)).find("{*}body")
        names = _find_parts(package, main)
        wanted = names.keys() & {"styles", "footnotes", "endnotes"}
        parts = {kind: parse_xml(package.blob_for(names[kind])) for kind in wanted}
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, SyntaxError):
        body = None
    if body is None:
        raise InputError(f"{path}: the file is damaged, or is no Word file. Open it and save it again.")
    paragraphs = _Walker(parts).paragraphs(body)
    found = assemble(block for paragraph in paragraphs for block in split_at_line_breaks(paragraph, language))
    if body.find(".//{*}altChunk") is not None:
        return found._replace(
            warnings=["a file that it embeds is not read. Open it in Word and save it again."]
        )
    return found


def _check_package(path: Path) -> None:
    with path.open("rb") as file:
        if file.read(8) == _COMPOUND_FILE:
            raise InputError(
                f"{path}: the file is encrypted, or in the old Word format. "
                "Save it as .docx, without a password."
            )
    with zipfile.ZipFile(path) as archive:
        size = sum(part.file_size for part in archive.infolist() if part.filename.endswith((".xml", ".rels")))
    if size > limits.MAX_MARKUP_BYTES:
        raise InputError(
            f"{path}: unzipped, {size:,} bytes is over the limit of {limits.MAX_MARKUP_BYTES:,}. Split it."
        )


def _find_parts(package: Any, source: PackURI) -> dict[str, PackURI]:
    """The parts that one refers to, by their kind."""
    relations = package.rels_xml_for(source)
    return {
        relation.get("Type").rpartition("/")[2]: PackURI.from_rel_ref(source.baseURI, relation.get("Target"))
        for relation in (parse_xml(relations) if relations else ())
        if relation.get("TargetMode") != "External"
    }


class _Walker:
    """Gives paragraphs in reading order. A note or a text box follows the paragraph that it belongs to."""

    def __init__(self, parts: dict[str, Element]) -> None:
        self._notes = {
            (f"{kind}Reference", _attribute(note, "id")): note
            for kind in ("footnote", "endnote")
            for note in parts.get(f"{kind}s", ())
        }
        self._no_prose = {
            _attribute(style, "styleId")
            for style in parts.get("styles", ())
            if _NO_PROSE_STYLES.fullmatch(_attribute(style.find("{*}name"), "val").lower())
        }
        self._at_top = True
        """No text has come since the last page break."""

    def paragraphs(self, parent: Element) -> Iterator[str]:
        text = ""
        asides: list[Element] = []
        for element in _children(parent, ("p", "tr")):
            if _name(element) == "tr":
                yield from (text, *self._row(element))
                text = ""
                continue
            if _is_on(element.find("{*}pPr/{*}pageBreakBefore")):
                text += self._implied_break()
            content = "".join(self._characters(element, asides))
            is_prose = _attribute(element.find("{*}pPr/{*}pStyle"), "val") not in self._no_prose
            text += content if is_prose else PAGE_BREAK * content.count(PAGE_BREAK)
            if element.find("{*}pPr/{*}rPr/{*}del") is None:  # Deleting its mark joins it to the next.
                yield from (text, *self._asides(asides))
                text, asides = "", []
            if _ends_page(element):
                yield self._implied_break()
        yield from (text, *self._asides(asides))

    def _row(self, row: Element) -> Iterator[str]:
        """Word records a page break within a row in each of its cells."""
        if row.find("{*}trPr/{*}del") is not None:
            return
        counted, at_top = 0, self._at_top
        for cell in _children(row, ("tc",)):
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
        for element in _children(parent):
            name = _name(element)
            if name == "t":
                self._at_top &= not element.text
                yield (element.text or "").replace("\n", " ")
            elif name == "br" and _attribute(element, "type") == "page":
                self._at_top = True
                yield " " + PAGE_BREAK
            elif name == "lastRenderedPageBreak":
                yield self._implied_break()
            elif name in _CHARACTERS:
                yield _CHARACTERS[name]
            elif name == "txbxContent":
                asides.append(element)
            elif name in ("footnoteReference", "endnoteReference"):
                if (note := self._notes.pop((name, _attribute(element, "id")), None)) is not None:
                    asides.append(note)
            elif not _is_on(element.find("{*}rPr/{*}vanish")):
                yield from self._characters(element, asides)

    def _implied_break(self) -> str:
        """Word records where a page began even if a typed break has said so already."""
        was_at_top, self._at_top = self._at_top, True
        return "" if was_at_top else PAGE_BREAK


def _children(parent: Element, names: tuple[str, ...] = ()) -> Iterator[Element]:
    """Those that a reader sees. With ``names``, the nearest of these names, through any wrappers."""
    for child in parent.iterchildren("{*}*"):
        name = _name(child)
        is_copy = name in ("Choice", "Fallback") and child.getprevious() is not None
        is_placeholder = name == "sdt" and _is_on(child.find("{*}sdtPr/{*}showingPlcHdr"))
        if name in _UNSEEN or is_copy or is_placeholder:
            continue
        if not names or name in names:
            yield child
        else:
            yield from _children(child, names)


def _ends_page(paragraph: Element) -> bool:
    """It ends a section, and the next one starts on a new page. A section's properties stand at its end."""
    if paragraph.find("{*}pPr/{*}sectPr") is None:
        return False
    following = paragraph.xpath("following::*[local-name()='sectPr'][1]")
    kind = _attribute(following[0].find("{*}type"), "val") if following else ""
    return kind not in ("continuous", "nextColumn")


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _attribute(element: Element | None, name: str) -> str:
    values = () if element is None else element.items()
    return next((value for key, value in values if key.rpartition("}")[2] == name), "")


def _is_on(switch: Element | None) -> bool:
    return switch is not None and _attribute(switch, "val") not in ("0", "false", "off")
