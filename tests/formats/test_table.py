import gzip

import pytest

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


def test_all_that_is_left_out_is_noted(write, omissions):
    lines = ["March log", "id,text", "1,It ran.", "id,text", "2,", "3,#N/A", "4,#WERT!", "#REF!,#1 won!"]
    assert docs(write("a.csv", "\n".join(lines))) == ["1", "a.csv:5"]
    assert omissions() == [
        ("line 1", "a row above the header", "March log"),
        ("line 4", "a repeated header", "id | text"),
        ("line 5", "a row without text", "2"),
        ("line 6", "an error value in place of text", "3 | #N/A"),
        ("line 7", "an error value in place of text", "4 | #WERT!"),
    ]


def test_compressed_partitions(write, tmp_path):
    write("site=A%2FB/lot=007/a.csv.gz", gzip.compress(b"id,text,lot\n0042,It ran.,7"))
    write("site=__HIVE_DEFAULT_PARTITION__/lot=008/a.tsv", "text\nIt sat.")
    assert rows(table.read(Source(path=tmp_path))) == [
        ("0042", "It ran.", {"lot": "7", "site": "A/B"}),
        ("site=__HIVE_DEFAULT_PARTITION__/lot=008/a.tsv:1", "It sat.", {"site": "", "lot": "008"}),
    ]
    assert docs(tmp_path, id_column="lot") == ["7", "008"]


def test_named_columns_and_names_that_clash(write, load, omissions):
    path = write("a.csv", 'Case No,notes,text,doc\nA,"The pump\r\nleaked.",x,y\nB,,x,y\n,It exploded.\n')
    assert rows(load(path, column="Notes", id_column="case_no")) == [
        ("A", "The pump\nleaked.", {"text_column": "x", "doc_column": "y"}),
        ("a.csv:3", "It exploded.", {"text_column": "", "doc_column": ""}),
    ]
    assert omissions() == [("line 4", "a row without text", "B | x | y")]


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


@pytest.mark.parametrize("delimiter", ",;\t|")
def test_quotation_marks_that_may_have_fused_rows_are_refused(write, delimiter):
    path = write("a.csv", STRAY.replace("\t", delimiter))
    assert (docs(path, quoting=False), docs(path, quoting=True)) == ([*"1234"], [*"14"])
    with pytest.raises(InputError, match=r"a\.csv, lines 2 to 4: .*data\.quoting=false"):
        docs(path)


@pytest.mark.parametrize(
    "content",
    [
        'text,site\n"Run he said,North\nIt was 12",South',
        'site,text\nNorth,"Run he said.\nSouth,We left."',
        'id,text,site\n1,"Run he said,North\n2,We left",South',
        'id,text,site\n1,"Run he said,North\n2,We left,South"',
        'id,text,site\n1,"Run he said\n2,We left",South',
        'id,text,site\n1,"Run he said,\n2,We left",',
        'id,text\n1,"Run, he said.\n2,We left."',
        'id, text\n1, "Run he said.\n2, We left."',
        'id,cost,text\n1,100,"Run he said.\n2,200,We left."',
        'text\n"Run he said.\nWe left."\nIt ran, and fell.',
    ],
)
def test_fused_rows_in_any_layout(write, content):
    with pytest.raises(InputError, match=r"lines 2 to 3: .*data\.quoting"):
        docs(write("a.csv", content))


@pytest.mark.parametrize(
    "content",
    [
        'id\ttext\n1\t"It leaked.\nWe left."\n',
        'id\ttext\tsite\n1\t"It leaked.\n\nWe left."\tNorth\n',
        'id\ttext\n1\t"Do this:\n\tclose it\nand leave."\n',
        'id,text\n1,"Dear all,\nwe left, at last."\n',
        'id,text\n1,"It leaked on May\n5, 2024."\n',
        'id,text\n1,"We paid.\n1,200 dollars were lost."\n',
        'id,text\n1,"it leaked,we left\nthen,it fell"\n',
        'site,text,id\nNorth,"It leaked.\nThen, we left.\nRegards,",1\n',
        'text,id\n"it leaked,we left\nit fell",1\n',
        'id,text,note\n1,"It leaked.\nWe left.","a\nb"\n',
        'id,text\n1,"It leaked.\n"\n',
        'text,id\n"Dear all,\nwe left.",1\n',
        '"id","text"\n"1","We ordered:\n2,apples\n3,pears"\n',
        'id,text,site\n1,"It leaked.\nIt lost 15 litres.",North\n',
        'id,text,site\n1,"It leaked in\n2024",North\n',
        'site,text,id\nNorth,"""Run,"" he said.\n""No,"" she said,""never.""",1\n',
    ],
)
def test_a_cell_of_several_lines_is_in_no_doubt(write, warnings, content):
    assert (docs(write("a.tsv", content)), warnings()) == (["1"], "")


def test_a_letter_is_one_row(write):
    assert docs(write("a.csv", 'text,site\n"Dear all,\nwe left.",North')) == ["a.csv:1"]
    assert docs(write("a.csv", 'site,text\nNorth,"We left.\nBest regards,"')) == ["a.csv:1"]


def test_one_column_may_have_cells_of_several_lines(write):
    assert docs(write("a.csv", 'text\n"It leaked.\nWe left."\n"It ran, and fell."')) == ["a.csv:1", "a.csv:2"]


def test_many_proper_cells_vouch_for_one_in_doubt(write):
    content = "id,text\n" + '1,"It leaked.\nWe left."\n' * 20 + '2,"Readings:\n3,40"'
    assert docs(write("a.csv", content)) == ["1"] * 20 + ["2"]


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
