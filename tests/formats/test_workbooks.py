import datetime
import zipfile

import pytest
from openpyxl import Workbook
from openpyxl.comments import Comment
from openpyxl.styles import Font, PatternFill
from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.worksheet.table import Table

from frameind import InputError
from frameind.formats import Source, table
from frameind.formats.number_formats import format_value

SHEET = "xl/worksheets/sheet1.xml"


def make_book(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


@pytest.fixture
def read(tmp_path):
    """Save a workbook and read it. ``edits`` rewrites its first sheet as other programs would write it."""

    def read(book, edits=(), **keys):
        book.save(tmp_path / "draft.zip")
        with zipfile.ZipFile(tmp_path / "draft.zip") as draft, zipfile.ZipFile(path, "w") as saved:
            for name in draft.namelist():
                content = draft.read(name).decode().replace(" />", "/>").replace("<v></v>", "<v/>")
                for old, new in edits if name == SHEET else ():
                    assert old in content
                    content = content.replace(old, new)
                saved.writestr(name, content)
        return [(s.doc, s.text, s.extra) for s in table.read(Source(path=path, **keys)).sentences]

    path = tmp_path / "a.xlsx"
    return read


def test_one_table_among_other_sheets(read, omissions):
    log = [["Incidents"], [], [None, "ID", "Text", "day"], [None, 7.0, "It ran.", datetime.date(2024, 1, 5)]]
    book = make_book(Cover=[["A cover sheet"]], Log=log, Empty=[])
    assert read(book) == [("7", "It ran.", {"day": "2024-01-05"})]
    assert omissions() == [
        ("sheet Cover", "a sheet without the text column", ""),
        ("sheet Log, row 1", "a row above the header", "Incidents"),
    ]


def test_every_sheet_is_read(read):
    book = make_book(
        May=[["text", "Site"], ["It ran.", "North"]],
        June=[["site", "sheet", "Text"], ["South", "A4", "It sat."]],
    )
    assert read(book) == [
        ("a.xlsx:1", "It ran.", {"Site": "North", "sheet": "May"}),
        ("a.xlsx:June:1", "It sat.", {"Site": "South", "sheet_column": "A4", "sheet": "June"}),
    ]
    assert read(book, sheet="june") == [("a.xlsx:1", "It sat.", {"site": "South", "sheet": "A4"})]
    with pytest.raises(InputError, match="no sheet is named 'July'"):
        read(book, sheet="July")


def test_sheets_do_not_share_an_id(read):
    book = make_book(
        May=[["case", "text"], [1, "It ran."]],
        June=[["case", "text"], [1, "It sat."], [2, "It hid."]],
        July=[["text"], ["It fell."]],
    )
    assert [doc for doc, _, _ in read(book, id_column="case")] == ["1", "June:1", "2", "a.xlsx:July:1"]


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_sheet_is_read_only_by_name(read, omissions, state):
    book = make_book(Log=[["text"], ["It ran."]], Secret=[["text"], ["It sat."]])
    book["Secret"].sheet_state = state
    assert read(book) == [("a.xlsx:1", "It ran.", None)]
    assert omissions() == [("sheet number 2", "a hidden sheet", "")]
    assert read(book, sheet="Secret") == [("a.xlsx:1", "It sat.", None)]
    book["Log"]["A1"] = "notes"
    with pytest.raises(InputError, match="only a hidden sheet has the column 'text'"):
        read(book)


@pytest.mark.parametrize(
    "columns",
    [
        '<col min="1" max="2" hidden="1" outlineLevel="1"/>',
        '<col min="1" max="1" width="0"/><col min="2" max="2" width="9" hidden="true"/>',
    ],
)
def test_a_hidden_column_is_read_only_by_name(read, omissions, columns):
    book = make_book(
        Log=[["x", "y"], ["id", "pay", "text", "site"], ["k", 9, "It ran."], ["m", 8, None, "N"]]
    )
    edits = [("<sheetData>", f"<cols>{columns}</cols><sheetData>")]
    assert read(book, edits) == [("a.xlsx:1", "It ran.", {"site": ""})]
    assert omissions() == [
        ("sheet Log, column A", "a hidden column", ""),
        ("sheet Log, column B", "a hidden column", ""),
        ("sheet Log, row 4", "a row without text", "N"),
    ]
    assert read(book, edits, id_column="ID") == [("k", "It ran.", {"site": ""})]
    with pytest.raises(InputError, match=r"It has 'text', 'site'\.$"):
        read(book, edits, id_column="key")


def test_a_hidden_text_column(read):
    book = make_book(Log=[["id", "text"], [1, "It ran."]])
    book["Log"].column_dimensions["B"].hidden = True
    with pytest.raises(InputError, match=r"is hidden.*data\.column=text"):
        read(book)
    assert read(book, column="text") == [("1", "It ran.", None)]


def test_hidden_rows_and_cells(read, omissions):
    book = make_book(Log=[["text", "pay"], *(["Secret.", 9] for _ in range(5)), ["It ran.", 9]])
    sheet = book["Log"]
    sheet.row_dimensions[2].hidden, sheet.row_dimensions[3].height = True, 0.1
    sheet["A4"].number_format = sheet["B7"].number_format = ";;;"
    sheet["A5"].font = Font(color="FFFFFF")
    sheet["A6"].fill = PatternFill("solid", fgColor="FF000000")
    sheet["A7"].font, sheet["A7"].fill = Font(color="FFFFFF"), PatternFill("solid", fgColor="000080")
    sheet["A7"].comment = Comment("Secret.", "Ann")
    assert read(book, column="text") == [("a.xlsx:6", "It ran.", {"pay": ""})]
    assert omissions() == [
        ("sheet Log, row 7, column B", "a hidden cell", ""),
        ("sheet Log, cell A7", "a comment on a cell", ""),
        *((f"sheet Log, row {number}", "a hidden row", "") for number in (2, 3)),
        *((f"sheet Log, row {number}", "a hidden cell", "9") for number in (4, 5, 6)),
    ]


def test_a_table_style_may_show_white_letters(read):
    book = make_book(Log=[["text"], ["It ran."]])
    book["Log"]["A1"].font = Font(color="FFFFFF")
    book["Log"].add_table(Table(displayName="Log", ref="A1:A2"))
    assert read(book) == [("a.xlsx:1", "It ran.", None)]


def test_merged_cells(read, omissions):
    rows = [
        ["Log of March"],
        ["id", "Place", None, "text"],
        [None, "site", "room"],
        [1, "North", "R1", "It ran."],
        [2, None, "R2", "It sat."],
        [3, None, "R3"],
        [4, "outside", None, "It hid."],
        ["The plant closed."],
    ]
    book = make_book(Log=rows)
    for cells in ("A1:D1", "A2:A3", "B2:C2", "D2:D3", "B4:B6", "D5:D6", "B7:C7", "A8:D8"):
        book["Log"].merge_cells(cells)
    assert read(book) == [
        ("1", "It ran.", {"site": "North", "room": "R1"}),
        ("2", "It sat.", {"site": "North", "room": "R2"}),
        ("4", "It hid.", {"site": "outside", "room": "outside"}),
        ("a.xlsx:6", "The plant closed.", {"site": "", "room": ""}),
    ]
    assert omissions() == [
        ("sheet Log, row 1", "a row above the header", "Log of March"),
        ("sheet Log, row 6", "a row under a merged text cell", "3 | North | R3"),
    ]


def test_a_merge_shows_its_first_value_even_if_that_row_is_hidden(read):
    book = make_book(
        Log=[["site", "text"], ["North", "Secret."], ["Covered", "It ran."], ["Covered", "It sat."]]
    )
    book["Log"].row_dimensions[2].hidden = True
    edits = [("</sheetData>", '</sheetData><mergeCells><mergeCell ref="A2:A1048576"/></mergeCells>')]
    assert [row[1:] for row in read(book, edits)] == [
        ("It ran.", {"site": "North"}),
        ("It sat.", {"site": "North"}),
    ]


def test_formulas_and_error_values(read, omissions):
    rows = [["text", "n"], ["=X1", "=X2"], ["=X3"], ["=X4"], ["=X5", 1], ["#DIV/0!"]]
    edits = [
        ('"A2"><f>X1</f><v/>', '"A2" t="str"><f>X1</f><v>It ran.</v>'),
        ("<f>X4</f><v/>", "<f>X4</f><v>0</v>"),
        ('"A5"><f>X5</f>', '"A5" t="str"><f>X5</f>'),
    ]
    assert read(make_book(Log=rows), edits) == [("a.xlsx:1", "It ran.", {"n": ""})]
    assert omissions() == [
        ("sheet Log, row 2, column B", "a formula without a stored value", ""),
        ("sheet Log, row 3", "a formula without a stored value", ""),
        ("sheet Log, row 4", "a formula without a stored value", ""),
        ("sheet Log, row 5", "a row without text", "1"),
        ("sheet Log, row 6", "an error value in place of text", "#DIV/0!"),
    ]
    with pytest.raises(InputError, match=r"a formula without a stored value\. Open the workbook"):
        read(make_book(Log=rows))


def test_an_id_reads_as_it_is_shown(read):
    book = make_book(Log=[["id", "text"], [7, "It ran."]])
    book["Log"]["A2"].number_format = "0000"
    assert read(book) == [("0007", "It ran.", None)]


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (42, '"INC-"0000', "INC-0042"),
        (123456, r"\A000", "A123456"),
        (12345678, "000-00-0000", "012-34-5678"),
        (5551234, r"[<=9999999]###\-####;\(###\)\ ###\-####", "555-1234"),
        (2125551234, r"[<=9999999]###\-####;\(###\)\ ###\-####", "(212) 555-1234"),
        (8.4, "000.00", "008.40"),
        (0, '"Yes";;"No"', "No"),
        (-1, "0;;0", ""),
        (1234.5678, '"$"#,##0.00', "1234.5678"),
        (-1234.5, BUILTIN_FORMATS[44], "-1234.50"),
        (0, BUILTIN_FORMATS[43], "0"),
        (1234, r'#\ ##0" kg"', "1234"),
        (12.5, '"CHF "0.00', "12.50"),
        (0.125, "0%", "12.5%"),
        (0.1 + 0.2, "General", "0.3"),
        (1e-7, "0.00E+00", "0.0000001"),
        (1.5, "# ?/?", "1.5"),
        (12345678901234567, "General", "12345678901234567"),
        (42, "@", "42"),
        (True, "General", "TRUE"),
        ("n/a", BUILTIN_FORMATS[44], "n/a"),
        ("a", ";;", "a"),
        ("secret", ';;;"***"', "***"),
        (datetime.datetime(2024, 3, 9), "m/d/yy", "2024-03-09"),
        (datetime.datetime(2024, 3, 9, 8, 30), "m/d/yy", "2024-03-09 08:30:00"),
        (datetime.timedelta(hours=26), "[h]:mm:ss", "26:00:00"),
    ],
)
def test_number_formats(value, code, text):
    assert format_value(value, code) == text


def test_a_damaged_or_huge_workbook(read, tmp_path, monkeypatch):
    book = make_book(Log=[["text"], ["It ran."]])
    with monkeypatch.context() as patch, pytest.raises(InputError, match="unzipped is over the limit"):
        patch.setattr("frameind.formats.worksheets.MAX_WORKBOOK_BYTES", 1000)
        read(book)
    with pytest.raises(InputError, match=r"a\.xlsx: not a readable xlsx workbook"):
        read(book, [("</sheetData>", "")])
