import json
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest

from frameind import InputError
from frameind.formats import Source, demo, to_records
from frameind.parsing import from_records, spacy_parser
from frameind.parsing.cache import ParseCache

TEXTS = ["The valve was replaced by the crew.", "Prices rose."]


@pytest.fixture
def parse(spacy_english, tmp_path, monkeypatch):
    """The records, and how many passages spaCy was given for them."""
    rows, calls = spacy_parser._rows, []
    monkeypatch.setattr(spacy_parser, "_rows", lambda doc: calls.append(doc) or rows(doc))

    def parse(texts=TEXTS):
        calls.clear()
        corpus = from_records(texts, Source(parser=spacy_english, nouns=False), tmp_path)
        return list(to_records(corpus)), len(calls)

    return parse


def test_only_new_text_is_parsed(parse):
    records, count = parse()
    assert count == 2
    assert parse() == (records, 0)
    assert parse(["It exploded.", "Prices\nrose.", "It exploded."])[1] == 1


def test_another_version_of_the_pipeline_parses_again(parse, monkeypatch):
    parse()
    monkeypatch.setattr(spacy_parser, "metadata", SimpleNamespace(version=lambda name: "0.0"))
    assert parse()[1] == 2


def test_cached_text_does_not_import_spacy(parse, tmp_path):
    parse()
    script = (
        "import sys; from frameind.formats import Source; from frameind.parsing import from_records; "
        "corpus = from_records(sys.argv[2:], Source(parser='en_core_web_sm', nouns=False), sys.argv[1]); "
        "print(*corpus.lemmas, {'spacy', 'torch'} & set(sys.modules))"
    )
    output = subprocess.check_output([sys.executable, "-c", script, tmp_path, *TEXTS], text=True)
    assert output == "replace rise set()\n"


@pytest.mark.parametrize("damage", ["substr(value, 1, 20)", "NULL", "'text'", "zeroblob(9)"])
def test_a_damaged_entry_is_parsed_again_and_mended(parse, tmp_path, damage):
    records, _ = parse()
    with closing(sqlite3.connect(next(tmp_path.rglob("*.sqlite")))) as database, database:
        database.execute(f"UPDATE parses SET value = {damage} WHERE rowid = 1")
    assert [parse(), parse()] == [(records, 1), (records, 0)]


@pytest.mark.parametrize(
    "damage", [lambda data: b"junk" * 999, lambda data: data[:5000]], ids=["junk", "cut"]
)
def test_a_damaged_file_is_made_again(parse, tmp_path, warnings, damage):
    records, _ = parse()
    (file,) = tmp_path.rglob("*.sqlite")
    file.write_bytes(damage(file.read_bytes()))
    assert [parse(), parse()] == [(records, 2), (records, 0)]
    assert "is damaged" in warnings()


def test_a_cache_that_cannot_be_written_costs_only_time(parse, tmp_path, warnings):
    (tmp_path / "parses").touch()
    assert [record["predicates"][0]["lemma"] for record in parse()[0]] == ["replace", "rise"]
    assert "not cached" in warnings()


def test_two_writers_lose_nothing(tmp_path, warnings):
    path = tmp_path / "new" / "parses.sqlite"

    def fill(name):
        for number in range(15):
            ParseCache(path).put({f"{name}{number}": [number], "shared": [0]})
            assert ParseCache(path).get(["shared"]) == {"shared": [0]}

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(fill, "ab"))
    expected = {f"{name}{number}": [number] for name in "ab" for number in range(15)}
    assert ParseCache(path).get(expected) == expected
    assert not warnings()


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"parser": "lv_core_news_sm"}, "Install it with: python -m spacy download lv_core_news_sm$"),
        ({"parser": "en_core_web_trf"}, "Install it with: frameind setup en_core_web_trf$"),
        ({"parser": "a; b"}, "neither a folder nor"),
        ({"parser": "json"}, "not a spaCy pipeline"),
    ],
)
def test_a_missing_pipeline(keys, message):
    with pytest.raises(InputError, match=message):
        from_records(TEXTS, Source(**keys))


def test_a_pipeline_without_a_parser(tmp_path):
    import spacy

    spacy.blank("en").to_disk(tmp_path)
    with pytest.raises(InputError, match="has no dependency parser"):
        from_records(TEXTS, Source(parser=tmp_path))


def test_two_threads_parse_as_one_does(spacy_english, monkeypatch):
    texts = [json.loads(line)["text"] for line in demo.PATH.read_text("utf-8").splitlines()[:60]]
    alone = spacy_parser.Pipeline(spacy_english, None).parse(texts)
    monkeypatch.setattr(spacy_parser, "BATCH_CHARACTERS", 400)
    assert spacy_parser.Pipeline(spacy_english, None).parse(texts) == alone and len(alone) == 60
