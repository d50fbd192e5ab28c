"""The cells of a workbook's sheets as text, and which of them a person would see."""

from __future__ import annotations

import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any, NamedTuple

from defusedxml.ElementTree import iterparse, parse

from frameind.errors import InputError
from frameind.formats.limits import MAX_WORKBOOK_BYTES
from frameind.formats.number_formats import format_value

_TRUE = ("1", "true")
_LEAST_WIDTH, _LEAST_HEIGHT = 0.5, 1.0
"""In characters and in points. Anything smaller shows no letter."""
_USUAL_WIDTH, _USUAL_HEIGHT = 8, 15
_WHITE, _BLACK = "FFFFFF", "000000"


class Block(NamedTuple):
    """Cells that are merged."""

    rows: range
    columns: range


@dataclass
class Worksheet:
    """Rows count from 1, as on the screen, and columns from 0."""

    title: str
    is_visible: bool
    rows: dict[int, dict[int, str]] = field(default_factory=dict)
    """The cells that have a value. One whose format or colour hides it is empty."""
    hidden_rows: set[int] = field(default_factory=set)
    widths: list[tuple[range, float]] = field(default_factory=list)
    """Of ranges of columns, with 0 for hidden ones."""
    default_width: float = _USUAL_WIDTH
    merged: list[Block] = field(default_factory=list)
    uncalculated: set[tuple[int, int]] = field(default_factory=set)
    """The row and column of each formula whose value the file lacks."""
    is_painted: bool = False
    """Whether a table style, a conditional format or a picture may change the cells' colours."""
    comments: list[str] = field(default_factory=list)
    """The cells that have one, such as B4."""
    text_boxes: int = 0

    def hides_column(self, column: int) -> bool:
        widths = (width for columns, width in self.widths if column in columns)
        return next(widths, self.default_width) < _LEAST_WIDTH


def read_worksheets(path: Path) -> list[Worksheet]:
    from openpyxl.reader.excel import ExcelReader

    try:
        with zipfile.ZipFile(path) as archive:
            size = sum(member.file_size for member in archive.infolist())
        if size > MAX_WORKBOOK_BYTES:
            raise InputError(
                f"{path}: {size:,} bytes unzipped is over the limit of {MAX_WORKBOOK_BYTES:,}. Use CSV."
            )
        reader = ExcelReader(path, read_only=True, data_only=True, keep_links=False)
        # openpyxl warns about styles and extensions that it drops, which only a writer would miss.
        with warnings.catch_warnings(action="ignore"), closing(reader.archive):
            reader.read()
            return list(_read_sheets(reader))
    except InputError:
        raise
    except Exception as error:  # A damaged workbook raises whatever its zip, XML or number parser does.
        raise InputError(
            f"{path}: not a readable xlsx workbook ({error}). Save it again, with no password."
        ) from None


def _read_sheets(reader: Any) -> Iterator[Worksheet]:
    """openpyxl streams the values, but gives a sheet's layout only if it holds every cell as an object."""
    settings = parse(reader.archive.open(reader.parser.workbook_part_name)).find("{*}calcPr")
    is_stale = settings is not None and settings.get("fullCalcOnLoad") in _TRUE
    for entry, part in reader.parser.find_sheets():
        sheet = Worksheet(entry.name, entry.state not in ("hidden", "veryHidden"))
        if part.Type.endswith("/worksheet"):
            with reader.archive.open(part.target) as file:
                _read_layout(file, sheet, is_stale)
            _read_values(reader.wb[entry.name], sheet)
            _find_remarks(reader.archive, part.target, sheet)
        yield sheet


def _read_layout(file: IO[bytes], sheet: Worksheet, is_stale: bool) -> None:
    from openpyxl.utils.cell import range_boundaries

    number = 0
    for _, element in iterparse(file):
        name, get = element.tag.rpartition("}")[2], element.get
        if name == "row":
            number = int(float(get("r", number + 1)))
            if get("hidden") in _TRUE or float(get("ht", _USUAL_HEIGHT)) < _LEAST_HEIGHT:
                sheet.hidden_rows.add(number)
            sheet.uncalculated.update((number, column) for column in _find_uncalculated(element, is_stale))
            element.clear()
        elif name == "col" and get("min"):
            width = 0 if get("hidden") in _TRUE else float(get("width", _USUAL_WIDTH))
            sheet.widths.append((range(int(get("min")) - 1, int(get("max", get("min")))), width))
        elif name == "sheetFormatPr":
            sheet.default_width = float(get("defaultColWidth", _USUAL_WIDTH))
        elif name == "mergeCell":
            left, top, right, bottom = range_boundaries(get("ref"))
            rows, columns = range(top or 1, (bottom or number) + 1), range((left or 1) - 1, right or 2**14)
            sheet.merged.append(Block(rows, columns))
        elif name in ("tablePart", "conditionalFormatting", "picture"):
            sheet.is_painted = True
    if not sheet.widths:  # Some programs write a default width of 0 to mean that there is none.
        sheet.default_width = _USUAL_WIDTH


def _find_uncalculated(row: Any, is_stale: bool) -> Iterator[int]:
    """A program that cannot calculate stores no value, or stores 0 and marks the workbook as stale."""
    from openpyxl.utils.cell import coordinate_to_tuple

    prefix, column = row.tag.removesuffix("row"), 0
    if next(row.iter(f"{prefix}f"), None) is None:
        return
    for cell in row:
        column = coordinate_to_tuple(cell.get("r"))[1] if cell.get("r") else column + 1
        if cell.find(f"{prefix}f") is None or cell.find(f"{prefix}is") is not None:
            continue
        value = cell.findtext(f"{prefix}v")
        if value is None or (not value and cell.get("t") != "str") or (is_stale and value == "0"):
            yield column - 1


def _read_values(source: Any, sheet: Worksheet) -> None:
    from openpyxl.utils.escape import unescape

    source.reset_dimensions()  # Some programs write a wrong size, which would cut the sheet short.
    codes: dict[int, str] = {}
    for number, cells in enumerate(source.iter_rows(), 1):
        for column, cell in enumerate(cells):
            if (value := cell.value) is None or (number, column) in sheet.uncalculated:
                continue
            if isinstance(value, str) and not (value := unescape(value).replace("\r\n", "\n").strip()):
                continue
            if (style := id(cell.style_array)) not in codes:
                codes[style] = ";;;" if not sheet.is_painted and _is_camouflaged(cell) else cell.number_format
            sheet.rows.setdefault(number, {})[column] = format_value(value, codes[style]).strip()


def _is_camouflaged(cell: Any) -> bool:
    """Whether the letters have the colour of their background."""
    pattern = getattr(cell.fill, "patternType", "gradient")
    if pattern not in (None, "solid") or re.search(r"\[[a-z]{3}", cell.number_format, re.IGNORECASE):
        return False
    background = _name_colour(cell.fill.fgColor) if pattern else _WHITE
    return background == (_name_colour(cell.font.color) if cell.font.color else _BLACK)


def _name_colour(colour: Any) -> object:
    from openpyxl.styles.colors import COLOR_INDEX

    if colour.tint:
        return colour.type, colour.value, colour.tint
    if colour.type == "rgb":
        return colour.value[-6:].upper()
    if colour.type == "indexed" and colour.value < len(COLOR_INDEX):
        return COLOR_INDEX[colour.value][-6:]
    if colour.type == "theme":
        return {0: _WHITE, 1: _BLACK}.get(colour.value, colour.value)
    return object()  # The system's colour, which may be any.


def _find_remarks(archive: zipfile.ZipFile, part: str, sheet: Worksheet) -> None:
    from openpyxl.packaging.relationship import get_dependents, get_rels_path

    names = archive.namelist()
    for link in get_dependents(archive, get_rels_path(part)) if get_rels_path(part) in names else ():
        if link.Type.endswith(("/comments", "/drawing")) and link.target in names:
            root = parse(archive.open(link.target))
            sheet.comments += [comment.get("ref") for comment in root.iterfind(".//{*}comment")]
            sheet.text_boxes += sum(box.find(".//{*}t") is not None for box in root.iterfind(".//{*}txBody"))
