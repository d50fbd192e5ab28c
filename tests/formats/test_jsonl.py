import gzip
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from frameind import InputError, parsing
from frameind.corpus import Corpus, Predicate, Sentence
from frameind.corpus.views import to_part
from frameind.formats import Source, jsonl, reading, to_records
from frameind.formats.recording import spell_lines
from frameind.parsing import from_records

FULL = {
    "id": 7,
    "doc": "d1",
    "offset": 40,
    "text": "😀 They built it.",
    "year": {"any": [1, None]},
    "predicates": [
        {
            "spans": [[7, 12]],
            "lemma": "build",
            "pos": "VERB",
            "head": 1,
            "frame": "Building",
            "note": "checked",
            "arguments": [
                {"spans": [[13, 15]], "role": "Result", "weight": 0.5},
                {"spans": [[2, 6]], "head": 0, "slot": "Agent"},
            ],
        },
        {"spans": [[0, 1]], "lemma": "smile", "pos": "NOUN", "frame": "x", "induced": True, "arguments": []}
        | {"negated": False, "hypothetical": False},
    ],
    "tokens": [
        {"span": [2, 6], "lemma": "they", "pos": "PRON", "head": 1, "relation": "nsubj", "ner": "O"},
        {"span": [7, 12], "lemma": "build", "pos": "VERB", "head": None, "relation": "root"},
    ],
}
LINE = json.dumps(FULL, ensure_ascii=False)


def test_every_key_comes_back_and_induced_labels_are_not_gold(write, load, tmp_path):
    corpus = load(write("in.jsonl", LINE))
    assert corpus.gold().frames == ["Building", None]
    jsonl.write(corpus, tmp_path / "out.jsonl")
    assert json.loads((tmp_path / "out.jsonl").read_text("utf-8")) == FULL


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=5,
)


@given(before=st.text() | st.text('\r\n\x85\u2028\ufeff\0"\\😀e\u0301'), extra=VALUES)
def test_any_text_and_any_other_key_round_trip(tmp_path_factory, before, extra):
    predicate = {
        "spans": [[len(before), len(before) + 3]],
        "lemma": "run",
        "pos": "VERB",
        "arguments": [],
        "x": extra,
    }
    token = {"span": predicate["spans"][0], "lemma": before.strip(), "pos": "", "head": None, "relation": ""}
    tokens = [token, token | {"head": 0, "feats": before}, token | {"feats": extra}, token | {"x": extra}]
    record = {"text": before + "ran", "predicates": [predicate], "x": extra, "tokens": tokens}
    path = tmp_path_factory.getbasetemp() / "round-trip.jsonl"
    jsonl.write(from_records([record]), path)
    assert len(path.read_text("utf-8").splitlines()) == 1
    assert list(to_records(parsing.load(Source(path=path)))) == [record]


def test_a_document_comes_back_as_its_sentences_and_they_are_valid_input():
    text = "The pump leaked.  We shut it down.\n\nKim"
    corpus = from_records([{"id": "r", "text": text, "site": "A"}, {"text": "It ran.", "predicates": []}])
    *records, context = to_records(corpus)
    assert [(r["id"], r["doc"], r["offset"], r["text"], r["site"]) for r in records] == [
        ("r:1", "r", 0, "The pump leaked.", "A"),
        ("r:2", "r", 18, "We shut it down.", "A"),
        ("r:3", "r", 36, "Kim", "A"),
    ]
    assert corpus.lemmas == ["leak", "shut down"]
    assert context == {"text": "It ran.", "predicates": []}
    assert list(to_records(from_records([*records, context], Source(parser="absent")))) == [*records, context]


def test_marked_nouns_and_missing_lemmas_need_no_parser():
    spans = [[[4, 14]], [[20, 27], [28, 31]]]
    record = {"text": "The explosions were carried out", "predicates": [{"spans": s} for s in spans]}
    corpus = from_records([record], Source(parser="absent"))
    assert corpus.lemmas == ["explosion", "carry out"]
    assert corpus.sentences[0].tokens is None


def test_data_parse_adds_a_parse_and_keeps_the_phrases():
    predicate = {"spans": [[4, 13]], "arguments": [{"spans": [[14, 27]], "slot": "Item"}]}
    record = {"text": "The explosion of  the boiler. It was loud.", "predicates": [predicate]}
    (sentence,) = from_records([record], Source(parse=True)).sentences
    ((argument,),) = (p.arguments for p in sentence.predicates)
    assert (argument.spans, argument.slot) == (((14, 27),), "Item")
    assert sentence.words([sentence.tokens[argument.head].span]) == "boiler"


@pytest.mark.parametrize(
    "content",
    ["\ufeff{0}\r\n{0}\r\n", "\n{0}\n \n\n{0}", "{0}\r{0}\r", "\ufeff{0}\n\ufeff{0}\n", "\n[\n{0},\n\n{0}]"],
    ids=["Windows", "blank lines", "old Mac", "joined files", "one array"],
)
def test_as_people_save_it(write, load, content):
    assert list(to_records(load(write("a.jsonl", content.format(LINE))))) == [FULL, FULL]


def test_stray_spaces_make_no_new_lemma_or_label(write, load):
    padded = LINE.replace('"build"', '" build "').replace('"Building"', '"Building "')
    assert list(to_records(load(write("a.jsonl", padded)))) == [FULL]


def test_a_mistake_in_an_array_is_placed(write, load):
    with pytest.raises(InputError, match=r"a\.json, line 4: not valid JSON"):
        load(write("a.json", f"\n[{LINE},\n\n{{text}}]"))
    with pytest.raises(InputError, match=r'a\.json, item 2: no "text" key'):
        load(write("a.json", f"[{LINE}, {{}}]"))


def test_a_separate_accent_makes_no_new_lemma():
    predicates = [{"spans": [[0, 6]], "lemma": "saute\u0301"}, {"spans": [[0, 6]]}]
    corpus = from_records([{"text": "saute\u0301 it", "predicates": predicates}])
    assert corpus.lemmas == ["saut\xe9"] * 2 and corpus.sentences[0].text == "saute\u0301 it"


@pytest.mark.parametrize(
    ("text", "span", "warned"),
    [("It ran.", [3, 6], False), ("It ran.", [3, 5], True), ("他跑了", [1, 2], False)],
)
def test_a_span_that_cuts_a_word_gets_a_warning(warnings, text, span, warned):
    from_records([{"text": text, "predicates": [{"spans": [span], "lemma": "run"}]}])
    assert ("cuts a word" in warnings()) == warned


def with_predicate(**keys):
    return json.dumps({"text": "It ran", "predicates": [{"spans": [[3, 6]]} | keys]})


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"text": "a",}', "not valid JSON"),
        pytest.param("[" * 100_000, "not valid JSON", id="deep"),
        ('["a"]', "expected an object"),
        ('{"body": "a"}', 'no "text" key'),
        ('{"text": null, "predicates": [{}]}', '"text" must be a string'),
        ('{"text": {"0": "a"}}', '"text" must be a string'),
        ('{"text": "\\ud83d"}', "half of a surrogate pair"),
        ('{"text": "a", "offset": -1}', '"offset"'),
        ('{"text": "a", "predicates": {}}', '"predicates" must be a list'),
        ('{"text": "a", "tokens": [{"span": [0, 1], "head": 4}]}', '"head" is 4'),
        (with_predicate(spans=None), '"spans" must be a list'),
        (with_predicate(spans=[3, 6]), '"spans" must be a list'),
        (with_predicate(spans=[[3, 7]]), "outside the text, which has 6"),
        (with_predicate(spans=[[3, 3]]), "is empty"),
        (with_predicate(spans=[[2, 3]]), "only white space"),
        (with_predicate(spans=[["3", "6"]]), "whole numbers"),
        (with_predicate(frame=["A"]), '"frame" must be a string'),
        (with_predicate(induced="no"), '"induced" must be true or false'),
        (with_predicate(arguments=[{"spans": [[-1, 2]]}]), "outside the text"),
    ],
)
def test_a_broken_record_names_file_line_and_cause(write, load, line, cause):
    with pytest.raises(InputError, match=rf"bad\.jsonl, line 3: .*{cause}"):
        load(write("bad.jsonl", f"{LINE}\n\n{line}\n"))


def test_splits_and_dev(write, load):
    path = write("a.jsonl", "".join(json.dumps(FULL | {"split": s}) + "\n" for s in ("dev", "test", "test")))
    assert [len(load(path, split=split).sentences) for split in ("test", "all", None)] == [2, 3, 3]
    assert len(parsing.load_dev(Source(path=path, split="test", dev="dev")).sentences) == 1
    assert len(parsing.load_dev(Source(path=write("a.txt", "It ran."), dev=path)).sentences) == 3
    with pytest.raises(InputError, match="Splits: dev, test"):
        load(path, split="train")


@pytest.mark.parametrize(
    ("given", "read", "written"),
    [
        (None, "VERB", "VERB"),
        ("NOUN", "NOUN", "NOUN"),
        ("NNS", "NOUN", "NNS"),
        ("v", "VERB", "v"),
        (3, "VERB", 3),
    ],
)
def test_a_predicates_part_of_speech(given, read, written):
    corpus = from_records(
        [{"text": "falls", "predicates": [{"spans": [[0, 5]], "lemma": "fall", "pos": given}]}]
    )
    assert corpus.unlabelled().uses[0].predicate.pos == read
    assert next(jsonl.to_records(corpus))["predicates"][0]["pos"] == written


def documents(path, **keys):
    corpus = jsonl.read(Source(path=path, **keys))
    return [(s.doc, s.text, s.extra) for s in corpus.sentences], dict(corpus.flaws)


NOTES = [{"case": "7", "Notes": "It ran.", "text": "x"}, {"case": 8, "Notes": "It sat.", "id": 1}]


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(NOTES),
        "\n".join(map(json.dumps, NOTES)),
        "".join(map(json.dumps, NOTES)),
        "\n".join(json.dumps(note, indent=2) for note in NOTES),
        json.dumps({"count": 2, "fields": [{"name": "case"}], "data": NOTES}),
        json.dumps({"count": 2, "data": NOTES}, indent=2),
    ],
    ids=["array", "lines", "no line ends", "indented", "wrapped", "wrapped and indented"],
)
def test_keys_for_the_text_and_the_id_in_any_layout(write, content):
    expected = [("7", "It ran.", {"text_column": "x"}), ("8", "It sat.", {"id_column": 1})]
    assert documents(write("a.json", content), column="notes", id_column="case") == (expected, {})


def test_a_missing_key_is_named_beside_those_that_are_there(write):
    with pytest.raises(InputError, match=r"""item 1: no "body" key.*data\.column: 'case', 'Notes'\.$"""):
        documents(write("a.json", '[{"case": 1, "Notes": "It ran."}]'), column="body")
    path = write("a.jsonl", LINE)
    flaw = f'records that lack "body" (data.column), read by "text" (first: {path}, line 1)'
    assert documents(path, column="body")[1] == {flaw: 1}


def test_records_without_text_are_noted(write, omissions):
    texts = "It ran.", None, " ", float("nan"), "#N/A"
    path = write("a.jsonl", "\n".join(json.dumps({"text": text}) for text in texts))
    assert documents(path) == ([("a.jsonl:1", "It ran.", None)], {})
    assert omissions() == [
        *((f"line {number}", "a record without text", "") for number in (2, 3, 4)),
        ("line 5", "an error value in place of text", "#N/A"),
    ]


def test_what_stands_beside_a_list_of_records_is_noted(write, omissions):
    documents(write("a.json", '{"summary": "It fell.", "data": [{"text": "It ran."}]}'))
    assert omissions() == [("key summary", "a key beside the list of records", "")]


def test_numbers_that_json_lacks(write):
    line = '{"id": Infinity, "doc": "007", "text": "It ran.", "a": NaN, "b": [{"c": -1e999}, 1.5]}'
    corpus = jsonl.read(Source(path=write("a.jsonl", line)))
    assert json.loads(spell_lines(to_part(corpus))[0], parse_constant=pytest.fail) == {
        "id": "Infinity",
        "doc": "007",
        "text": "It ran.",
        "predicates": [],
        "a": None,
        "b": [{"c": "-Infinity"}, 1.5],
    }


def test_items_from_python(omissions):
    values = {"a": np.float32("nan"), "b": np.array([0.5, np.inf]), "c": {"d": (float("nan"), np.int64(3))}}
    (sentence,) = reading.read_records([None, {"text": "It ran.", **values}], Source()).sentences
    assert sentence.extra == {"a": None, "b": [0.5, "Infinity"], "c": {"d": [None, 3]}}
    assert omissions() == [("item 0", "a record without text", "")]


def test_compressed_partitions(write, tmp_path):
    write("split=dev/day=1/a.jsonl.gz", gzip.compress(b'{"id": "007", "text": "It ran."}'))
    write("split=test/day=2/a.jsonl", '{"text": "It sat."}')
    assert documents(tmp_path, split="dev") == ([("007", "It ran.", {"split": "dev", "day": "1"})], {})


def test_an_array_of_strings_is_one_of_documents(write):
    assert documents(write("a.json", '["It ran."]')) == ([("a.json:1", "It ran.", None)], {})


def test_pages_come_back(write, load, tmp_path):
    predicates = (Predicate(((3, 6),), "run"), Predicate(((11, 14),), "hide"))
    sentence = Sentence("It ran and hid.", offset=20, predicates=predicates, pages=(0, 10, 30))
    jsonl.write(Corpus(parsing.analyse_sentences([sentence], "en")), tmp_path / "a.jsonl")
    [record] = to_records(load(tmp_path / "a.jsonl"))
    assert [part.get("page") for part in (record, *record["predicates"])] == [2, None, 3]
