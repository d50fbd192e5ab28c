"""The tables that are made straight from given predicates, against those that their records give."""

import json
from collections import Counter

import polars as pl
import pytest
from polars.testing import assert_frame_equal

from frameind import parsing
from frameind.corpus.tables import SCHEMAS
from frameind.corpus.views import to_part
from frameind.engine import Engine
from frameind.errors import InputError
from frameind.formats import Source, given, reading
from frameind.outputs.exports.words import add_words
from frameind.parsing.parts import Sizes, analyse_input
from frameind.parsing.unparsed import is_unparsed


def give(text, verb, *arguments, **keys):
    """A phrase is its words, or a tuple of several pieces."""

    def place(phrase):
        pieces = [phrase] if isinstance(phrase, str) else phrase
        return [[text.index(piece), text.index(piece) + len(piece)] for piece in pieces]

    found = [{"spans": place(argument), "slot": f" s{n}", "role": ""} for n, argument in enumerate(arguments)]
    return {"text": text, "predicates": [{"spans": place(verb), "lemma": "go", "arguments": found} | keys]}


RECORDS = [
    give(
        "Ann picked it up In  the U.S.-led O’Neil yard.", ("up", "picked"), "Ann", " In  the U.S.-led O’Neil"
    ),
    give(
        "😀 ΟΔΟΣ ﬂew to\x1cİzmir; हिन्दी ½ …", "ﬂew", "😀 ΟΔΟΣ", "to\x1cİzmir", "हिन्दी", "½", "…", lemma="ﬂy"
    ),
    give("The fall of Rome.", "fall", "fall of", "fa", ("Rome", "The"), pos="NOUN", frame="End ") | {"id": 7},
    {"text": "Nothing happened.", "predicates": [], "year": 1999},
    {"doc": "d", "text": "Run!", "predicates": [{"spans": [[0, 3]], "lemma": " run"}] * 2},
]
ODD = [{"note": 1}, {"pos": "n"}, {"lemma": ""}, {"lemma": 5}, {"arguments": None}, {"spans": [[0.0, 2]]}]


@pytest.mark.parametrize("added", [[], *([give("We left.", "left", "We", **keys)] for keys in ODD)])
def test_columns_give_the_tables_of_records(added, tmp_path):
    records, source = [*RECORDS, *added], Source(language="en")
    [part] = analyse_input(source, tmp_path, Sizes(), Engine(), texts=records).parts
    expected = to_part(parsing.from_records(records, source))
    for name in SCHEMAS:
        assert_frame_equal(getattr(part.read(), name), getattr(expected, name))


def test_plain_predicates_need_no_records(monkeypatch):
    monkeypatch.delattr(given, "decode_deferred")
    part = given.tabulate(list(reading.stream_records(RECORDS, Source()).sentences), flaws := Counter())
    assert is_unparsed(part) and part.uses["gold_frame"].to_list() == [None, None, "End", None, None]
    assert not flaws
    given.tabulate(list(reading.stream_records([give("We left.", "eft")], Source()).sentences), flaws)
    assert flaws.total() == 1


@pytest.mark.parametrize(
    "spans", [[], [[2, 3]], [[3, 9]], [[-1, 2]], [[4, 4]], [[0, 2, 3]], [[False, True]], [0, 2], [[0, 2**40]]]
)
@pytest.mark.parametrize("key", ["spans", "arguments"])
def test_a_bad_span_is_refused_with_its_line(spans, key, tmp_path):
    bad = give("We left.", "left", **{key: spans if key == "spans" else [{"spans": spans}]})
    (path := tmp_path / "given.jsonl").write_text("\n".join(map(json.dumps, [*RECORDS[:2], bad, RECORDS[2]])))
    with pytest.raises(InputError, match=r"given\.jsonl, line 3: .*span"):
        analyse_input(Source(path=path, language="en"), tmp_path, Sizes(), Engine())


def test_use_ids_do_not_depend_on_the_cuts(tmp_path):
    named = [give("We left.", "left", "We") | {"doc": doc} for doc in "aabca"]
    records, source = [*RECORDS, *named, *RECORDS], Source(language="en")
    parts = analyse_input(source, tmp_path, Sizes(characters=9, whole=9), Engine(), texts=records).parts
    ids = pl.concat(part.read().uses["id"] for part in parts)
    assert (
        len(parts) > 10
        and ids.to_list() == to_part(parsing.from_records(records, source)).uses["id"].to_list()
    )


def test_words_are_cut_at_the_edges_of_phrases():
    parsed = {"text": "Go", "tokens": [{"span": [0, 2]}], "predicates": [{"spans": [[0, 2]], "head": 0}]}
    records = [give("हिन्दी re-fills a_b…", "fill", ("हिन्दी", "a_b")), parsed, give("It ends", "ends", "It ")]
    part = add_words(to_part(parsing.from_records(records, Source(language="en"))))
    words = [records[row]["text"][a:b] for row, a, b in part.tokens["sentence", "start", "end"].iter_rows()]
    assert words == ["हिन्दी", "re", "-", "fill", "s", "a_b", "…", "Go", "It", "ends"]
    assert (part.uses["head"].to_list(), part.arguments["head"].to_list()) == ([3, 0, 1], [5, 0])
