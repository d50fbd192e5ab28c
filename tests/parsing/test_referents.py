"""What pronouns stand for. The texts are model-written and model-labelled."""

import csv

import pytest

import frameind
from frameind.formats import Source
from frameind.parsing import from_records
from frameind.parsing.reader.model import open_reader
from frameind.parsing.referents import pairs
from frameind.parsing.referents.mentions import Kind, find_mentions
from frameind.parsing.referents.names import Names
from frameind.parsing.referents.rivals import find_rivals
from frameind.parsing.referents.scorer import find_scorer

# Each text has the referents of all its words that get one, in order.
PEOPLE = {
    "A sailor climbed the mast. He slipped and broke his arm.": ["A sailor", "A sailor"],
    "Anna Berg thanked Mr. Hill. She gave him a key.": ["Anna Berg", "Mr. Hill"],
    "Mr. Berg met Mrs. Berg at noon. She was late, and he was angry.": ["Mrs. Berg", "Mr. Berg"],
    "Driver #1 stopped. Driver #2 said he had not seen the light.": ["Driver #2"],
    "Patient B was admitted on Monday. She recovered.": ["Patient B"],
    "Before she left, the judge signed the order.": ["the judge"],
    "Paul R. Stone was born in Leeds. In 1950 he moved to Paris, where he died.": ["Paul R. Stone"] * 2,
    "The guard saw the thief and chased him.": ["the thief"],
    "THE CLERK OPENED THE SAFE. HE TOOK THE CASH.": ["THE CLERK"],
    "The Duke of Kent arrived. He waved.": ["Duke of Kent"],
}
OTHERS = {
    "The kettle boiled. It whistled.": ["The kettle"],
    "The crane lifted a beam and dropped it.": ["a beam"],
    "Two sailors went ashore. They bought bread.": ["Two sailors"],
    "Anna and Tom arrived. They sat down.": ["Anna and Tom"],
    "Maria Lopez, a nurse, arrived. The nurse opened the door.": ["Maria Lopez"],
    "Dr. Hill is a surgeon. The surgeon resigned.": ["Dr. Hill"],
    "Pump #3 leaked. The pump was replaced.": ["Pump #3"],
}
UNSURE = [
    "He left early.",
    "The sailors left. He stayed.",
    "The bus stopped. It was found that a tyre had burst.",
    "The match ended. It rained.",
    "Driver #1 hit Driver #2. The driver fled.",
    "Maria Lopez, a nurse, called another nurse. The nurse came.",
    "She thanked Anna Berg.",
    "...",
]
REPORTS = ["A sailor climbed the mast. He fell.", "He fell.", "The sailor fell."]


def list_referents(sentences):
    keys = (getattr(token, "extra", {}) for sentence in sentences for token in sentence.tokens)
    return [own["referent"] for own in keys if "referent" in own]


@pytest.mark.parametrize(("right", "share"), [(PEOPLE, 0.8), (OTHERS, 0.7), ({t: [] for t in UNSURE}, 0.85)])
def test_referents(check, right, share):
    check(right, list_referents, share)


def test_the_shipped_scorer_learnt_from_the_shipped_reader_and_serves_no_other():
    assert find_scorer(open_reader().digest), "Rebuild it, as docs/training.md describes."
    assert find_scorer("another reader") is None


def test_a_long_document_gives_the_same_in_any_batches(cache_dir, monkeypatch):
    def read():
        return list_referents(from_records([" ".join(PEOPLE)], Source(language="en"), cache_dir).sentences)

    whole = read()
    monkeypatch.setattr(pairs, "PRONOUNS_AT_ONCE", 2)
    assert len(whole) > 8 and read() == whole


def test_forms_of_a_name_share_a_key():
    names = Names()
    written = ["anna berg", "mrs berg", "anna", "mr berg", "tom berg", "eva berg", "berg"]
    keys = [
        names.identify([word for word in words if word not in titles], titles)
        for words in map(str.split, written)
        for titles in [{"mr", "mrs"}.intersection(words)]
    ]
    assert [keys.index(key) for key in keys] == [0, 0, 0, 3, 3, 5, 5]


@pytest.mark.parametrize(
    ("parse", "has_rival"),
    [
        ("Tom/PROPN/2/nsubj hit/V/0/root him/PRON/2/obj", True),
        ("Tom/PROPN/2/nsubj hit/V/0/root himself/PRON/2/obj", False),
        ("Tom/PROPN/2/nsubj came/V/0/root and/CCONJ/4/cc hit/V/2/conj him/PRON/4/obj", True),
        ("Tom/PROPN/2/nsubj let/V/0/root us/PRON/2/obj see/INF/2/xcomp him/PRON/4/obj", False),
        ("He/PRON/2/nsubj said/V/0/root Tom/PROPN/4/nsubj fell/V/2/ccomp", True),
        ("Tom/PROPN/2/nsubj said/V/0/root he/PRON/4/nsubj fell/V/2/ccomp", False),
        ("As/SCONJ/3/mark he/PRON/3/nsubj ran/V/5/advcl Tom/PROPN/5/nsubj fell/V/0/root", False),
    ],
)
def test_the_tree_rules_out_a_name(given, parse, has_rival):
    mentions = find_mentions([given(parse)])
    kinds = [mention.kind for mention in mentions.found]
    assert (kinds.index(Kind.NAME) in find_rivals(mentions).get(kinds.index(Kind.HE), ())) == has_rival


def test_a_referent_stays_in_its_document_and_reaches_the_counts_and_files(cache_dir, tmp_path):
    lexicon = frameind.induce(REPORTS, overrides={"cache_dir": str(cache_dir)})
    fillers = lexicon.fillers(verb="fall", slot="subject")
    assert dict(zip(fillers.filler, fillers.uses, strict=True)) == {"sailor": 2, "he": 1}

    falls = [p for record in lexicon.annotate(REPORTS) for p in record["predicates"] if p["lemma"] == "fall"]
    assert [p["arguments"][0].get("referent") for p in falls] == ["A sailor", None, None]

    lexicon.export(REPORTS, tmp_path / "out")
    rows = csv.DictReader((tmp_path / "out/arguments.csv").read_text("utf-8-sig").splitlines())
    assert [(row["text"], row["referent"], row["head"]) for row in rows if row["lemma"] == "fall"] == [
        ("He", "A sailor", "sailor"),
        ("He", "", "he"),
        ("The sailor", "", "sailor"),
    ]


def test_a_referent_that_the_input_gives_is_kept(cache_dir):
    argument = {"spans": [[19, 21]], "referent": "the captain"}
    record = {
        "text": "A sailor said that he fell.",
        "predicates": [{"spans": [[22, 26]], "arguments": [argument]}],
    }
    (use,) = from_records([record], Source(language="en", parse=True), cache_dir).uses
    assert list_referents([use.sentence]) == ["A sailor"]
    assert [(a.referent, a.filler) for a in use.predicate.arguments] == [("the captain", "captain")]
