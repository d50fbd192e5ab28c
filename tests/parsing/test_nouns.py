"""Event nouns and their arguments, with spaCy's real parses of sentences written for these tests."""

import json

import pytest

from frameind import formats, parsing
from frameind.formats import Source
from frameind.parsing.nouns.model import NounModel, find_verb, shipped_nouns


def nouns(sentence):
    return {
        p.lemma: {sentence.words(a.spans): a.realisation.name for a in p.arguments}
        for p in sentence.predicates
        if p.pos == "NOUN"
    }


@pytest.mark.parametrize(
    ("text", "events"),
    [
        ("The blast left cuts on her arms.", ["blast", "cut"]),
        ("The building has a table, a ladder and a lift.", []),
        ("The building of the dam lasted a decade.", ["building"]),
        ("His fall was stopped by a rope.", ["fall"]),
        ("He was injured in the fall.", ["fall"]),
        ("The school opens in the fall.", []),
        ("Last fall they hired a cook.", []),
        ("The painting hangs near the opening.", []),
        ("The nation has a station and a department.", []),
        ("As a result, they left in addition to us.", []),
        ("Burns covered his arms.", ["burn"]),
        ("Burns said so.", []),
        ("They work the night shift.", []),
        ("We measured the overexpression of the gene.", ["overexpression"]),
    ],
)
def test_the_context_decides(parsed, text, events):
    assert list(nouns(parsed(text))) == events


@pytest.mark.parametrize(
    ("text", "lemma", "arguments"),
    [
        (
            "We read about the city's inspection of the lift.",
            "inspection",
            {"the city": "subject", "of the lift": "object"},
        ),
        (
            "We awaited the approval of the loan by the bank.",
            "approval",
            {"of the loan": "object", "by the bank": "subject"},
        ),
        ("They heard the explosion of the boiler.", "explosion", {"of the boiler": "subject"}),
        ("They heard the gas pipe explosion.", "explosion", {"gas pipe": "subject"}),
        ("We discussed the bridge inspection.", "inspection", {"bridge": "object"}),
        ("They regret his injury.", "injury", {"his": "object"}),
        ("They regret his decision.", "decision", {"his": "subject"}),
        ("They noted an increase of 5 percent.", "increase", {"of 5 percent": "of …"}),
        ("They condemned the attack on the camp.", "attack", {"on the camp": "on …"}),
    ],
)
def test_arguments_have_the_relations_of_the_verb(parsed, text, lemma, arguments):
    assert nouns(parsed(text))[lemma] == arguments


@pytest.mark.parametrize(
    ("text", "events"),
    [
        (
            "The roofer suffered a fall from the ladder.",
            {"fall": {"The roofer": "subject", "from the ladder": "from …"}},
        ),
        ("The judge made a decision.", {"decision": {"The judge": "subject"}}),
        ("She sustained burns and a fracture.", {"burn": {"She": "object"}, "fracture": {"She": "object"}}),
        ("A review was conducted by the board.", {"review": {"by the board": "subject"}}),
        ("The crew carried out repairs.", {"repair": {"The crew": "subject"}}),
        ("The coach gave him a warning.", {"warning": {"The coach": "subject", "him": "object"}}),
        ("The board gave its approval.", {"approval": {"The board": "subject"}}),
        ("The sides reached an agreement.", {"agreement": {"The sides": "subject"}}),
        ("The nurse paid him a visit.", {"visit": {"The nurse": "subject", "him": "object"}}),
        ("There was an explosion on Monday.", {"explosion": {"on Monday": "on … (time)"}}),
    ],
)
def test_a_support_verb_gives_its_arguments_and_is_no_event(parsed, text, events):
    sentence = parsed(text)
    assert nouns(sentence) == events
    assert {p.pos for p in sentence.predicates} == {"NOUN"}


def test_the_same_verb_is_an_event_beside_a_thing(parsed):
    assert [p.lemma for p in parsed("She made a cake and took the key.").predicates] == ["make", "take"]
    assert [p.lemma for p in parsed("She paid for the visit.").predicates] == ["pay", "visit"]
    assert [p.lemma for p in parsed("They reached the explosion.").predicates] == ["reach", "explosion"]


def test_each_injury_of_a_list_has_its_victim(parsed):
    found = nouns(parsed("The fitter sustained a fracture of the left wrist and multiple lacerations."))
    assert found["laceration"] == {"The fitter": "object"}


def test_a_compound_that_describes_is_no_object(parsed):
    assert nouns(parsed("They oppose the long-term expansion."))["expansion"] == {"long-term": "compound"}


@pytest.mark.parametrize(
    ("text", "negated", "hypothetical"),
    [
        ("The spark caused an explosion.", False, False),
        ("No explosion was reported.", True, False),
        ("The spark did not cause an explosion.", True, False),
        ("The valve prevented an explosion.", True, False),
        ("The valve did not prevent the explosion.", False, False),
        ("A spark may cause an explosion.", False, True),
        ("They spoke of the risk of an explosion.", False, True),
        ("They may investigate the explosion.", False, False),
        ("There was no explosion.", True, False),
    ],
)
def test_whether_it_happened(parsed, text, negated, hypothetical):
    (noun,) = (p for p in parsed(text).predicates if p.lemma == "explosion")
    assert (noun.negated, noun.hypothetical) == (negated, hypothetical)


def test_nouns_can_be_left_out_and_parsed_input_has_them_on_request():
    text = "The roofer suffered a fall."
    (verbs,) = parsing.from_records([text], Source(nouns=False)).sentences
    assert [p.lemma for p in verbs.predicates] == ["suffer"]
    (record,) = formats.to_records(parsing.from_records([text]))
    parse = {"text": text, "tokens": record["tokens"]}
    assert parsing.from_records([parse]).lemmas == ["suffer"]
    assert parsing.from_records([parse], Source(nouns=True)).lemmas == ["fall"]


def test_written_annotations_are_analysed_alike():
    corpus = parsing.from_records(["Anna Berg made no decision on the city's inspection of the lift."])
    again = parsing.from_records(json.loads(json.dumps(list(formats.to_records(corpus)))))
    assert nouns(again.sentences[0]) == nouns(corpus.sentences[0])
    assert nouns(again.sentences[0])["decision"]["Anna Berg"] == "subject"
    assert [use.predicate.negated for use in again.uses] == [True, False]


def test_nouns_know_their_verbs():
    verbs = {
        "death": "die",
        "approval": "approve",
        "marriage": "marry",
        "drowning": "drown",
        "sale": "sell",
        "explosion": "explode",
        "table": "",
        "accident": "",
    }
    unlisted = {"overexpression": "overexpress", "up-regulation": "up-regulate", "transfection": "transfect"}
    assert {noun: find_verb(noun) for noun in verbs | unlisted} == verbs | unlisted


def test_the_model_is_read_as_it_was_saved(tmp_path):
    shipped_nouns().save(tmp_path / "nouns.json")
    assert NounModel.read(tmp_path / "nouns.json") == shipped_nouns()
