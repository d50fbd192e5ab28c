import os
from dataclasses import fields
from pathlib import Path

import pandas
import pytest
from hydra import compose, initialize_config_dir
from hydra.utils import instantiate

from frameind import InputError, parsing
from frameind.config.composing import CONF
from frameind.formats import Source, limits, text
from frameind.formats.base import NO_KEYS
from frameind.parsing import from_records

OPTIONS = "auto demo text jsonl table conllu semeval framenet_fulltext framenet_exemplars latvian up"


def test_every_data_option_has_every_key_and_its_own_reader():
    with initialize_config_dir(str(CONF), version_base="1.3"):
        configs = [compose(f"data/{option}").data for option in OPTIONS.split()]
    assert all(
        set(config) == {"_target_", *(field.name for field in fields(Source))} - set(NO_KEYS)
        for config in configs
    )
    sources = [instantiate(config) for config in configs]
    assert all(source == Source(source.reader) for source in sources)
    assert len({source.reader for source in sources}) == len(configs)


def test_the_demo_is_the_default(load):
    whole, dev, test = (len(load(None, split=split).uses) for split in (None, "dev", "test"))
    assert whole == dev + test and dev and test


def test_paths_that_cannot_be_read(write, load, tmp_path):
    write("mixed/a.txt", "It exploded.")
    write("mixed/b.csv", "text\nIt ran.")
    (tmp_path / "empty").mkdir()
    for path, message in [
        (tmp_path / "absent.txt", "no such file or folder"),
        ("A whole text in place of a path. " * 20, "no such file or folder"),
        (write("a.pptx", "PK"), r"frameind reads \.txt"),
        (tmp_path / "empty", "no file to read"),
    ]:
        with pytest.raises(InputError, match=message):
            load(path)
    assert load(tmp_path / "mixed").lemmas == ["explode", "run"]
    assert load(tmp_path / "mixed", reader=text.read).lemmas == ["explode"]


def test_keys_that_do_not_apply(write, load, warnings):
    path = write("a.txt", "It exploded.")
    load(path, column="notes")
    load(None, parser="en_core_web_sm")
    assert "data.column is ignored" in warnings() and "data.parser is ignored" in warnings()
    with pytest.raises(InputError, match=r"data\.dev=dev: this input has no splits"):
        parsing.load_dev(Source(path=path, dev="dev"))
    with pytest.raises(InputError, match=r"data\.encoding=klingon"):
        load(path, encoding="klingon")


@pytest.mark.parametrize("name", ["a.txt", "a.jsonl", "a.csv", "a.conllu"])
def test_a_file_over_the_limit_is_refused_by_its_size(write, load, name):
    os.truncate(path := write(name, ""), limits.MAX_FILE_BYTES + 1)  # Sparse, so it takes no room.
    with pytest.raises(InputError, match=f"{name}: 8,589,934,593 bytes is over the limit"):
        load(path)
    path.unlink()


@pytest.mark.parametrize(
    ("name", "content", "place"),
    [("a.txt", "%s", ""), ("a.jsonl", '{"text": "%s"}', ", line 1"), ("a.csv", "text\n%s", ", line 2")],
)
def test_a_document_over_the_limit_is_refused_before_parsing(write, load, monkeypatch, name, content, place):
    monkeypatch.setattr(limits, "MAX_DOCUMENT_CHARACTERS", 100)
    with pytest.raises(InputError, match=f"{name}{place}: the document is over the limit"):
        load(write(name, content % ("It ran. " * 20)), parser="absent")


@pytest.mark.parametrize(
    ("items", "message"),
    [
        (b"It ran.", "Expected a list"),
        (["It ran.", 7], "Item 1: expected an object"),
        ([{"body": "It ran."}], 'Item 0: no "text" key'),
        (Path("reports"), "reports is a path"),
        ([Path("a.txt")], "a.txt is a path"),
        ([None], "is empty"),
    ],
)
def test_bad_items_from_python(items, message):
    with pytest.raises(InputError, match=message):
        from_records(items)


def test_a_file_name_from_python_gets_a_warning(write, warnings):
    from_records(["It ran.\0", "x" * 5000])
    assert not warnings()
    from_records(str(write("a.txt", "It ran.")), allow_empty=True)
    assert "is taken for a text" in warnings()


@pytest.mark.parametrize("convert", [pandas.DataFrame.copy, pandas.DataFrame.convert_dtypes])
def test_a_data_frames_empty_cells(convert, warnings):
    texts, days = ["It ran.", None, "It fell."], pandas.to_datetime([None] * 3)
    table = convert(
        pandas.DataFrame({"id": ["a", "b", None], "text": texts, "cost": [None, 1, 2], "day": days})
    )
    assert [(s.doc, s.text) for s in from_records(table.text).sentences] == [
        ("0", "It ran."),
        ("2", "It fell."),
    ]
    assert "Left out item 1: a record without text" in warnings()
    assert [(s.doc, s.extra) for s in from_records(table.to_dict("records")).sentences] == [
        ("a", {"cost": None, "day": None}),
        ("2", {"cost": 2, "day": None}),
    ]
