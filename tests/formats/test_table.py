import datetime

import pytest
from openpyxl import Workbook

from frameind import InputError
from frameind.formats import Source, table

EXPECTED = [
    ("7", "The pump leaked, so we closed the café.", {"date": "2024-01-05"}),
    ("8", 'She said "stop".', {"date": "2024-02-17"}),
]
ROWS = ['7,"The pump leaked, so we closed the café.",2024-01-05', '8,"She said ""stop"".",2024-02-17']
CLEAN = "\n".join(["id,text,date", *ROWS, ""])
SEMICOLONS = (
    'id;text;date\n7;The pump leaked, so we closed the café.;2024-01-05\n8;"She said ""stop"".";2024-02-17'
)
SAVED = {
    "clean.csv": CLEAN,
    "windows.csv": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "semicolons.csv": SEMICOLONS,
    "excel hint.csv": "sep=;\n" + SEMICOLONS,
    "tabs.tsv": SEMICOLONS.replace(";", "\t"),
    "unquoted.tsv": SEMICOLONS.replace(";", "\t").replace('""', "'").replace('"', "").replace("'", '"'),
    "title.csv": "Text\nExported in March, by hand\n\n" + CLEAN,
    "empty rows.csv": CLEAN.replace("\n", "\n,,\n\n"),
    "case and spaces.CSV": CLEAN.replace("id,text,", "ID, Text ,"),
    "trailing commas.csv": CLEAN.replace("\n", ",,\n"),
    "repeated header.csv": "\n".join(["id,text,date", ROWS[0], "id,text,date", ROWS[1]]),
}


def rows(corpus):
    return [(s.doc, s.text, s.extra) for s in corpus.sentences]


@pytest.mark.parametrize("name", SAVED)
def test_as_people_save_it(write, load, name):
    assert rows(load(write(name, SAVED[name]))) == EXPECTED


@pytest.fixture
def workbook(tmp_path):
    book = Workbook()
    book.active.append(["A cover sheet"])
    log = book.create_sheet("Log")
    for row in (["Incidents"], [], [None, "ID", "Text", "date"]):
        log.append(row)
    for name, text, extra in EXPECTED:
        log.append([None, float(name), text, datetime.date.fromisoformat(extra["date"])])
    book.create_sheet("Old").append(["text"])
    book["Old"].append(["It exploded."])
    book.save(tmp_path / "log.xlsx")
    return tmp_path / "log.xlsx"


def test_a_workbook(workbook, load, warnings):
    assert rows(load(workbook)) == EXPECTED
    assert "reading sheet 'Log' only" in warnings()
    assert load(workbook, sheet="old").lemmas == ["explode"]
    with pytest.raises(InputError, match="no sheet is named 'New'"):
        load(workbook, sheet="New")


def test_a_damaged_or_huge_workbook(workbook, load, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(InputError, match="unzipped is over the limit"):
        patch.setattr("frameind.formats.grids.MAX_WORKBOOK_BYTES", 1000)
        load(workbook)
    workbook.write_bytes(workbook.read_bytes()[:500])
    with pytest.raises(InputError, match=r"log\.xlsx: not a readable xlsx workbook"):
        load(workbook)


def test_named_columns_and_names_that_clash(write, load, warnings):
    path = write("a.csv", 'Case No,notes,text,doc\nA,"The pump\r\nleaked.",x,y\nB,,x,y\n,It exploded.\n')
    assert rows(load(path, column="Notes", id_column="case_no")) == [
        ("A", "The pump\nleaked.", {"text_column": "x", "doc_column": "y"}),
        ("a.csv:3", "It exploded.", {"text_column": "", "doc_column": ""}),
    ]
    assert "rows without text, left out: 1" in warnings()


def test_one_column_of_unquoted_text(write, load):
    assert [s.text for s in load(write("a.csv", f"text\n{EXPECTED[0][1]}\n")).sentences] == [EXPECTED[0][1]]


@pytest.mark.parametrize(
    ("content", "keys", "message"),
    [
        ("id,notes\n1,It ran.", {}, r": no column is named 'text'.*data\.column: 'id', 'notes'"),
        (CLEAN, {"id_column": "key"}, ", line 1: no column is named 'key'"),
        ("text,text\nIt ran.,It sat.", {}, ", line 1: 2 columns are named 'text'"),
        ("id,text\n1,It ran.\n2,It ran, then it sat.", {}, ", line 3: 3 cells, but the header names 2"),
        ('id,text\n1,It ran.\n2,"It sat.\n3,It hid.', {}, ", line 3: a cell is not closed"),
        ("id,text\n1,\n", {}, ": the column 'text' is empty"),
        ("id,text\n", {}, ": the corpus is empty"),
        ("", {}, ": the corpus is empty"),
    ],
)
def test_mistakes(write, load, content, keys, message):
    with pytest.raises(InputError, match=rf"a\.csv{message}"):
        load(write("a.csv", content), **keys)


STRAY = 'id\ttext\n1\t"We shut it down.\n2\tThe pump leaked.\n3\tThen we left."\n4\tPrices rose.\n'


def docs(path, **keys):
    return [document.doc for document in table.read(Source(path=path, **keys)).sentences]


@pytest.mark.parametrize("delimiter", "\t|")
def test_quotation_marks_that_may_have_joined_rows(write, warnings, delimiter):
    path = write("a.tsv", STRAY.replace("\t", delimiter))
    assert (docs(path, quoting=False), docs(path, quoting=True), warnings()) == ([*"1234"], [*"14"], "")
    assert docs(path) == ["1", "4"]
    assert "one row of lines 2 to 4" in warnings() and "data.quoting=false" in warnings()


@pytest.mark.parametrize(
    "content",
    [
        'id\ttext\n1\t"It leaked.\nWe left."\n',
        'id\ttext\tsite\n1\t"It leaked.\n\nWe left."\tNorth\n',
        'id\ttext\n1\t"Do this:\n\tclose it\nand leave."\n',
        'id,text\n1,"Dear all,\nwe left, at last."\n',
    ],
)
def test_a_cell_of_several_lines_is_in_no_doubt(write, warnings, content):
    assert (docs(write("a.tsv", content)), warnings()) == (["1"], "")


def test_quoting_is_as_the_user_says(write):
    unclosed = 'id\ttext\n1\t"It ran.\n2\tIt sat.\n'
    with pytest.raises(InputError, match=r"line 2: a cell is not closed.*data\.quoting=false"):
        docs(write("a.tsv", unclosed), quoting=True)
    path = write("a.csv", '"Log\n' + unclosed.replace("\t", ","))
    assert [s.text for s in table.read(Source(path=path, quoting=False)).sentences] == ['"It ran.', "It sat."]


@pytest.mark.parametrize(
    "body",
    [
        "1,text,It leaked.\n2,image,We left.",
        "1,image,It leaked.\n2,Text,",
        "a,text,it leaked\nb,voice note,we left the site",
    ],
)
def test_a_value_that_spells_the_column_s_name_is_no_header(write, body):
    with pytest.raises(InputError, match=r"no column is named 'text'.*: 'id', 'type', 'message'\.$"):
        docs(write("a.csv", f"id,type,message\n{body}\n"))


@pytest.mark.parametrize("top", ["Exported by,Ann,HR\nid,text", "Log,of,March\nid,text,2024", "a,b\nid,text"])
def test_a_title_as_wide_as_the_header_is_a_title(write, top):
    assert docs(write("a.csv", f"{top}\n7,The pump leaked\n")) == ["7"]
