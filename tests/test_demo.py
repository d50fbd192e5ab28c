"""The bundled demo, as frameind reads and analyses it."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from frameind import parsing
from frameind.formats import Source, demo, to_records


@pytest.fixture(scope="module")
def corpus():
    return parsing.load(Source())


def test_reading_it_changes_and_mends_nothing(corpus):
    lines = [json.loads(line) for line in demo.PATH.read_text("utf-8").splitlines()]
    for line in lines:
        for predicate in line["predicates"]:
            predicate["pos"] = "VERB"
    assert list(to_records(corpus)) == lines and not corpus.flaws


def test_the_splits_share_the_frames_but_no_document_and_test_has_new_verbs(corpus):
    dev, test = (parsing.load(Source(split=split)) for split in ("dev", "test"))
    assert len(dev.uses) + len(test.uses) == len(corpus.uses)
    assert set(dev.gold().frames) == set(test.gold().frames) and len(set(dev.gold().frames)) == 16
    assert {s.doc for s in dev.sentences}.isdisjoint(s.doc for s in test.sentences)
    assert set(test.lemmas) - set(dev.lemmas)


def test_its_verbs_and_arguments_are_found_again_from_its_parses(corpus):
    def marked(sentences):
        uses = [(s.id, p) for s in sentences for p in s.predicates]
        verbs = {(name, p.spans, p.lemma) for name, p in uses}
        return verbs, {(name, p.spans, a.content_head) for name, p in uses for a in p.arguments}

    bare = [replace(sentence, predicates=None) for sentence in corpus.sentences]
    verbs, arguments = marked(corpus.sentences)
    found_verbs, found_arguments = marked(parsing.analyse_sentences(bare, "en"))
    assert verbs <= found_verbs
    assert len(arguments & found_arguments) > 0.95 * len(arguments)


@pytest.mark.parametrize("passive", [False, True])
def test_its_agents_are_subjects_in_either_voice(corpus, passive):
    agents = (filler.argument.realisation for filler in corpus.fillers if filler.argument.role == "Agent")
    relations = Counter(found.relation for found in agents if found.passive == passive)
    assert relations.total() >= 10 and relations.keys() == {"nsubj"}
