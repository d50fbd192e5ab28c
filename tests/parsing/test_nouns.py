"""Event nouns and their arguments."""

import json
from dataclasses import replace

import pytest

from frameind import formats, parsing
from frameind.corpus import Argument, Predicate
from frameind.formats import Source
from frameind.parsing.nouns.model import NounModel, find_verb, shipped_nouns

EVENTS = {
    "The blast left cuts on her arms.": ["blast", "cut"],
    "The building has a table, a ladder and a lift.": [],
    "The building of the dam lasted a decade.": ["building"],
    "His fall was stopped by a rope.": ["fall"],
    "He was injured in the fall.": ["fall"],
    "The school opens in the fall.": [],
    "Last fall they hired a cook.": [],
    "The painting hangs near the opening.": [],
    "The nation has a station and a department.": [],
    "As a result, they left in addition to us.": [],
    "Burns covered his arms.": ["burn"],
    "Burns said so.": [],
    "They work the night shift.": [],
    "We measured the overexpression of the gene.": ["overexpression"],
}
ARGUMENTS = {
    "We read about the city's inspection of the lift.": {
        "inspection": {"the city": "subject", "of the lift": "object"}
    },
    "We awaited the approval of the loan by the bank.": {
        "approval": {"of the loan": "object", "by the bank": "subject"}
    },
    "They heard the explosion of the boiler.": {"explosion": {"of the boiler": "subject"}},
    "They heard the gas pipe explosion.": {"explosion": {"gas pipe": "subject"}},
    "We discussed the bridge inspection.": {"inspection": {"bridge": "object"}},
    "They regret his injury.": {"injury": {"his": "object"}},
    "They regret his decision.": {"decision": {"his": "subject"}},
    "They noted an increase of 5 percent.": {"increase": {"of 5 percent": "of …"}},
    "They condemned the attack on the camp.": {"attack": {"on the camp": "on …"}},
}
SUPPORTED = {
    "The roofer suffered a fall from the ladder.": {
        "fall": {"The roofer": "subject", "from the ladder": "from …"}
    },
    "The judge made a decision.": {"decision": {"The judge": "subject"}},
    "She sustained burns and a fracture.": {"burn": {"She": "object"}, "fracture": {"She": "object"}},
    "A review was conducted by the board.": {"review": {"by the board": "subject"}},
    "The crew carried out repairs.": {"repair": {"The crew": "subject"}},
    "The coach gave him a warning.": {"warning": {"The coach": "subject", "him": "object"}},
    "The board gave its approval.": {"approval": {"The board": "subject", "its": "subject"}},
    "The sides reached an agreement.": {"agreement": {"The sides": "subject"}},
    "The nurse paid him a visit.": {"visit": {"The nurse": "subject", "him": "object"}},
    "There was an explosion on Monday.": {"explosion": {"on Monday": "on … (time)"}},
    "The fitter sustained a fracture and lacerations.": {
        "fracture": {"The fitter": "object"},
        "laceration": {"The fitter": "object"},
    },
    "She made a cake.": {"make": {"She": "subject", "a cake": "object"}},
    "She took the key.": {"take": {"She": "subject", "the key": "object"}},
}
# Whether the explosion is negated, and whether it is hypothetical.
FACTS = {
    "The spark caused an explosion.": [(False, False)],
    "No explosion was reported.": [(True, False)],
    "The spark did not cause an explosion.": [(True, False)],
    "The valve prevented an explosion.": [(True, False)],
    "The valve did not prevent the explosion.": [(False, False)],
    "A spark may cause an explosion.": [(False, True)],
    "They spoke of the risk of an explosion.": [(False, True)],
    "They may investigate the explosion.": [(False, False)],
    "There was no explosion.": [(True, False)],
}


def describe(sentences, kinds=("NOUN",)):
    return {
        p.lemma: {s.words(a.spans): a.realisation.name for a in p.arguments}
        for s in sentences
        for p in s.predicates
        if p.pos in kinds
    }


def test_the_context_decides(check):
    check(EVENTS, lambda sentences: list(describe(sentences)), 0.55)


def test_arguments_have_the_relations_of_the_verb(check):
    check(ARGUMENTS, describe, 0.6)


def test_a_support_verb_gives_its_arguments_and_is_an_event_only_beside_a_thing(check):
    check(SUPPORTED, lambda sentences: describe(sentences, ("NOUN", "VERB")), 0.7)


def test_whether_it_happened(check):
    def judge(sentences):
        return [
            (p.negated, p.hypothetical) for s in sentences for p in s.predicates if p.lemma == "explosion"
        ]

    check(FACTS, judge, 0.75)


@pytest.mark.parametrize(
    ("parse", "realisations"),
    [
        ("her/PRON/2/nmod:poss inspection/N/0/root of/P/4/case lifts/N/2/nmod", ["subject", "object"]),
        ("bank/N/2/compound approval/N/0/root by/P/4/case us/PRON/2/nmod", ["object", "subject"]),
        ("boiler/N/2/compound explosion/N/0/root on/P/4/case impact/N/2/nmod", ["subject", "on …"]),
        ("his/PRON/2/nmod:poss injury/N/0/root in/P/4/case games/N/2/nmod", ["object", "in …"]),
        ("night/N/2/compound increase/N/0/root of/P/4/case 5/NUM/2/nmod", ["compound", "of …"]),
        ("electric/ADJ/2/amod shock/N/0/root from/P/4/case wires/N/2/nmod", ["compound", "from …"]),
    ],
)
def test_the_relations_in_a_given_parse(given, parse, realisations):
    sentence = given(parse)
    first, noun, marker, last = sentence.tokens
    arguments = Argument((first.span,)), Argument(((marker.start, last.end),))
    marked = replace(sentence, predicates=(Predicate((noun.span,), arguments=arguments, pos="NOUN"),))
    (sentence,) = parsing.analyse_sentences([marked], "en")
    assert [argument.realisation.name for argument in sentence.predicates[0].arguments] == realisations


@pytest.mark.parametrize(("noun", "relation"), [("injury", "object"), ("fall", "subject")])
def test_the_subject_of_another_verb_is_the_object_of_what_befalls_it(given, noun, relation):
    sentence = given(f"He/PRON/2/nsubj survived/V/0/root {noun}/N/2/obj")
    subject, _, last = sentence.tokens
    marked = (Predicate((last.span,), arguments=(Argument((subject.span,)),), pos="NOUN"),)
    (sentence,) = parsing.analyse_sentences([replace(sentence, predicates=marked)], "en")
    assert sentence.predicates[0].arguments[0].realisation.name == relation


def test_nouns_can_be_left_out_and_parsed_input_has_them_on_request():
    text = "The roofer suffered an injury."
    (verbs,) = parsing.from_records([text], Source(nouns=False)).sentences
    assert [p.lemma for p in verbs.predicates] == ["suffer"]
    (record,) = formats.to_records(parsing.from_records([text]))
    parse = {"text": text, "tokens": record["tokens"]}
    assert parsing.from_records([parse]).lemmas == ["suffer"]
    assert parsing.from_records([parse], Source(nouns=True)).lemmas == ["injury"]


def test_written_annotations_are_analysed_alike():
    corpus = parsing.from_records(["Anna Berg made no decision on the city's inspection of the lift."])
    again = parsing.from_records(json.loads(json.dumps(list(formats.to_records(corpus)))))
    assert describe(again.sentences) == describe(corpus.sentences)
    assert describe(again.sentences)["decision"]["Anna Berg"] == "subject"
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
