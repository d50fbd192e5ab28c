import datetime
import json
from decimal import Decimal

import pandas as pd
import pyarrow as pa
import pytest
from pyarrow.parquet import read_table, write_table, write_to_dataset

from frameind import parsing
from frameind.corpus.views import to_part
from frameind.errors import InputError
from frameind.formats import Source, auto, demo, to_records
from frameind.formats.recording import spell_lines, write_parquet

RECORDS = [
    {"id": 7, "doc": "a", "text": "Bare.", "predicates": [], "tags": ["x", {"y": None}]},
    {
        "doc": 2.5,
        "offset": 3,
        "text": "Zoë gave up",
        "predicates": [
            {
                "spans": [[4, 8], [9, 11]],
                "frame": "Quit",
                "induced": True,
                "confidence": 0.25,
                "arguments": [{"spans": [[0, 3]], "head": 0, "slot": "who", "note": "\ud800"}],
            }
        ],
        "tokens": [
            {"span": [0, 3], "lemma": "Zoë", "pos": "PROPN", "head": 1, "relation": "nsubj"},
            {"span": [4, 8], "lemma": "give", "pos": "VERB", "relation": "root", "feats": "Tense=Past"},
        ],
    },
]


@pytest.fixture(scope="module", params=["odd", "demo"])
def corpus(request):
    return parsing.from_records(RECORDS) if request.param == "odd" else parsing.load(Source(demo.read))


def test_annotations_have_the_analysis_too(corpus, tmp_path):
    write_parquet(path := tmp_path / "annotations.parquet", [to_part(corpus)])
    rows = [row for own in read_table(path)["predicates"].to_pylist() for row in own]
    for row, (_, _, predicate) in zip(rows, corpus.uses, strict=True):
        assert (row["negated"], row["hypothetical"]) == (predicate.negated, predicate.hypothetical)
        assert json.loads(row["extra"] or "{}").get("confidence") == predicate.confidence
        assert [(a["realisation"], a["filler"], tuple(a["phrase"])) for a in row["arguments"]] == [
            (a.realisation._asdict(), a.filler, a.phrase) for a in predicate.arguments
        ]


def test_annotations_come_back_as_from_json_lines_even_through_pandas(corpus, tmp_path):
    write_parquet(path := tmp_path / "annotations.parquet", [to_part(corpus)])
    assert list(to_records(auto.read(Source(path=path)))) == list(to_records(corpus))
    pd.read_parquet(path).to_parquet(path)
    assert list(to_records(auto.read(Source(path=path)))) == list(to_records(corpus))


def test_a_data_frame_is_a_table_of_documents(tmp_path, omissions):
    columns = {"Body": ["One.", None, "Two."], "day": [datetime.datetime(2024, 3, 9)] * 3, "n": [1, 2, 3]}
    pd.DataFrame(columns, index=[5, 3, 9]).to_parquet(path := tmp_path / "a.parquet")
    corpus = auto.read(Source(path=path, column="body"))
    assert [(s.text, s.doc, s.extra) for s in corpus.sentences] == [
        ("One.", "a.parquet:1", {"day": "2024-03-09", "n": 1}),
        ("Two.", "a.parquet:3", {"day": "2024-03-09", "n": 3}),
    ]
    assert [(place, reason) for place, reason, _ in omissions()] == [
        ("column __index_level_0__", "a data frame's index without a name"),
        ("row 2", "a record without text"),
    ]
    with pytest.raises(InputError, match=r"a.parquet, row 1: no \"text\" key.*'Body'"):
        auto.read(Source(path=path))
    path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(InputError, match=r"a.parquet: not a readable Parquet file"):
        auto.read(Source(path=path))


def test_columns_give_way_to_the_keys_of_a_record_and_bytes_make_an_id(tmp_path):
    columns = {"text": [b"One."], "key": [b"\xff\x00"], "tokens": [["One", "."]], "offset": ["+01:00"]}
    write_table(pa.table(columns), path := tmp_path / "a.parquet")
    (sentence,) = auto.read(Source(path=path, id_column="key")).sentences
    assert (sentence.text, sentence.doc) == ("One.", "ff00")
    assert sentence.extra == {"tokens_column": ["One", "."], "offset_column": "+01:00"}


@pytest.mark.parametrize(
    ("columns", "names", "message"),
    [
        ([["a"], ["b"]], ["text", "text"], "several columns are named 'text'"),
        ([[b"a", b"\xe9"]], ["text"], "column 'text', row 2: not utf-8 text.*data.encoding"),
        ([["a"], pa.array([2**31 - 1], pa.date32())], ["text", "day"], "column 'day', row 1"),
        ([["a"], [[]], ["3"], [0]], ["text", "predicates", "extra", "numerals"], "row 1: an `extra` must"),
    ],
)
def test_a_bad_column_is_named(tmp_path, columns, names, message):
    write_table(pa.table(columns, names=names), path := tmp_path / "a.parquet")
    with pytest.raises(InputError, match=message):
        auto.read(Source(path=path))


def test_bytes_are_text_in_the_encoding_that_is_named(tmp_path, omissions):
    write_table(pa.table({"text": [b"One."], "site": [b"Z\xfcrich"]}), path := tmp_path / "a.parquet")
    assert auto.read(Source(path=path, encoding="cp1252")).sentences[0].extra == {"site": "Zürich"}
    assert not omissions()
    assert auto.read(Source(path=path)).sentences[0].extra == {"site": None}
    assert [place for place, _, _ in omissions()] == ["column site"]


def test_numbers_keep_their_digits_and_make_valid_json(tmp_path):
    nan, long = float("nan"), "12345678901234567.891"
    columns = {
        "id": ["0042"],
        "text": ["One."],
        "a": [nan],
        "b": [{"c": [nan, float("inf")]}],
        "d": [Decimal(long)],
    }
    write_table(pa.table(columns), path := tmp_path / "a.parquet")
    record = json.loads(spell_lines(to_part(auto.read(Source(path=path))))[0], parse_constant=pytest.fail)
    assert [record[key] for key in ("id", *"abd")] == ["0042", None, {"c": [None, "Infinity"]}, long]


def test_partitions_are_columns(tmp_path):
    columns = {"text": ["One.", "Two."], "site": ["Zürich/Süd 1=2", None], "lot": ["007", "008"]}
    write_to_dataset(pa.table(columns), root := tmp_path / "run=1", ["site", "lot"])
    assert {s.text: s.extra for s in auto.read(Source(path=root)).sentences} == {
        "One.": {"site": "Zürich/Süd 1=2", "lot": "007"},
        "Two.": {"site": None, "lot": "008"},
    }


def test_a_table_s_copy_in_parquet_is_not_read_twice(tmp_path):
    pd.DataFrame({"text": ["One."]}).to_parquet(tmp_path / "a.parquet")
    (tmp_path / "README.md").write_text("A data set.")
    assert [sentence.doc for sentence in auto.read(Source(path=tmp_path)).sentences] == ["a.parquet:1"]
    (tmp_path / "a.csv").write_text("text\nOne.")
    assert [sentence.doc for sentence in auto.read(Source(path=tmp_path)).sentences] == ["a.csv:1"]
