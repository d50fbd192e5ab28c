"""An argument's value and unit in a run's files."""

import csv

import pytest

from frameind.corpus import Corpus
from frameind.corpus.views import to_part
from frameind.formats import to_records
from frameind.formats.records import decode, encode
from frameind.outputs.exports.arguments import write_arguments
from frameind.outputs.exports.definitions import tabulate_definitions

PHRASES = ["A 2-ton buoy", "twelve feet", "last Monday", "at 4 pm"]
TEXT = "A 2-ton buoy sank twelve feet last Monday at 4 pm."


def make_corpus(text=TEXT, phrases=PHRASES, language="en", induced=True, **own):
    arguments = [{"spans": [[text.index(words), text.index(words) + len(words)]], **own} for words in phrases]
    start = text.index("sank")
    predicate = {"spans": [[start, start + 4]], "lemma": "sink", "frame": "F", "induced": induced}
    record = {"text": text, "filed": "13 March 2024", "predicates": [predicate | {"arguments": arguments}]}
    return Corpus([decode(record)], language)


def list_values(corpus):
    (record,) = to_records(corpus)
    assert record == encode(corpus.sentences[0], corpus.language)
    return [(a.get("value"), a.get("unit")) for a in record["predicates"][0]["arguments"]]


def test_annotations_have_values_and_are_the_same_when_read_back():
    assert list_values(make_corpus()) == [(None, None), (12, "ft"), ("2024-03-11", None), ("16:00", None)]
    (record,) = to_records(make_corpus())
    assert list(to_records(Corpus([decode(record)]))) == [record]


def test_numbers_are_read_in_the_runs_language():
    assert list_values(make_corpus("Die Boje sank 1,5 m.", ["1,5 m"], "de")) == [(1.5, "m")]


@pytest.mark.parametrize(
    ("keys", "right"), [({"unit": "B"}, (None, "B")), ({"induced": False}, (None, None))]
)
def test_a_users_own_keys_and_labels_stay_as_they_are(keys, right):
    assert list_values(make_corpus(**keys)) == [right] * 4


def test_arguments_csv_has_values(tmp_path):
    write_arguments(tmp_path / "a.csv", [to_part(make_corpus())], tabulate_definitions([]))
    rows = csv.DictReader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines())
    assert [(r["value"], r["unit"]) for r in rows] == [
        ("", ""),
        ("12", "ft"),
        ("2024-03-11", ""),
        ("16:00", ""),
    ]
