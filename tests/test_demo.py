"""The bundled demo corpus, read as plain JSON so that no fault of a reader can hide one of the file."""

import json
from collections import Counter, defaultdict
from importlib.resources import files
from itertools import groupby

import pytest


@pytest.fixture(scope="module")
def sentences():
    text = (files("frameind") / "demo" / "demo.jsonl").read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()]


@pytest.fixture(scope="module")
def uses(sentences):
    return [(sentence, predicate) for sentence in sentences for predicate in sentence["predicates"]]


def grouped(pairs):
    groups = defaultdict(set)
    for key, value in pairs:
        groups[key].add(value)
    return groups


def relations_below(sentence, predicate):
    return {token["relation"] for token in sentence["tokens"] if token["head"] == predicate["head"]}


def test_size(uses):
    frames = Counter(predicate["frame"] for _, predicate in uses)
    assert len(uses) >= 360
    assert len(frames) >= 15
    assert min(frames.values()) >= 15


def test_documents_are_short_consecutive_and_in_one_split(sentences):
    documents = [list(lines) for _, lines in groupby(sentences, key=lambda sentence: sentence["doc"])]
    assert len(documents) == len({sentence["doc"] for sentence in sentences})
    for document in documents:
        assert 4 <= len(document) <= 8
        assert len({sentence["split"] for sentence in document}) == 1


def test_ids_and_texts_are_unique(sentences):
    assert len({sentence["id"] for sentence in sentences}) == len(sentences)
    assert len({sentence["text"] for sentence in sentences}) == len(sentences)


def test_some_sentences_are_context_only(sentences):
    assert sum(sentence["predicates"] == [] for sentence in sentences) >= 3


def test_tokens_spell_the_text_and_form_one_tree(sentences):
    for sentence in sentences:
        text, tokens = sentence["text"], sentence["tokens"]
        assert "".join(text[slice(*token["span"])] for token in tokens) == text.replace(" ", "")
        assert all(0 <= token["span"][0] < token["span"][1] <= len(text) for token in tokens)
        [root] = [index for index, token in enumerate(tokens) if token["head"] is None]
        reached = {root}
        for _ in tokens:
            reached |= {index for index, token in enumerate(tokens) if token["head"] in reached}
        assert len(reached) == len(tokens), sentence["id"]


def test_spans_lie_on_token_boundaries_and_hold_their_head(uses):
    for sentence, predicate in uses:
        starts, ends = zip(*(token["span"] for token in sentence["tokens"]), strict=True)
        phrases = [predicate, *predicate["arguments"]]
        for phrase in phrases:
            assert all(start in starts and end in ends for start, end in phrase["spans"]), sentence["id"]
            start, end = phrase["spans"][0]
            assert start <= starts[phrase["head"]] < end, sentence["id"]
        offsets = [offset for span in sorted(s for p in phrases for s in p["spans"]) for offset in span]
        assert offsets == sorted(offsets), f"phrases overlap in {sentence['id']}"


def test_predicates_are_verbs_with_the_lemma_of_the_parse(uses):
    for sentence, predicate in uses:
        verb = sentence["tokens"][predicate["head"]]
        particles = [sentence["text"][start:end] for start, end in predicate["spans"][1:]]
        assert verb["pos"] == "VERB", sentence["id"]
        assert predicate["lemma"] == " ".join([verb["lemma"].lower(), *particles])


def test_every_slot_has_one_generic_role(uses):
    assert all(predicate["arguments"] for _, predicate in uses)
    roles = grouped(((p["frame"], a["slot"]), a["role"]) for _, p in uses for a in p["arguments"])
    assert all(slot and len(names) == 1 for (_, slot), names in roles.items())
    assert 10 <= len(set().union(*roles.values())) <= 14


def test_every_frame_has_synonyms(uses):
    verbs = grouped((predicate["frame"], predicate["lemma"]) for _, predicate in uses)
    assert all(3 <= len(lemmas) <= 6 for lemmas in verbs.values())


def test_some_homonyms_are_frequent_enough_to_split(uses):
    frames = grouped((predicate["lemma"], predicate["frame"]) for _, predicate in uses)
    counts = Counter(predicate["lemma"] for _, predicate in uses)
    homonyms = [lemma for lemma in frames if len(frames[lemma]) > 1]
    assert len(homonyms) >= 5
    # GRANNy's Combined2 leaves a cluster of under 20 uses whole.
    assert sum(counts[lemma] >= 20 for lemma in homonyms) >= 2


def test_particles_come_adjacent_and_separated(uses):
    phrasal = [(sentence, predicate) for sentence, predicate in uses if len(predicate["spans"]) == 2]
    assert all("prt" in relations_below(*use) for use in phrasal)
    separated = Counter(p["spans"][1][0] - p["spans"][0][1] > 1 for _, p in phrasal)
    assert separated[False] >= 15
    assert separated[True] >= 5


def test_passives_come_with_and_without_agents(uses):
    relations = [relations_below(*use) for use in uses]
    has_agent = Counter("agent" in below for below in relations if "auxpass" in below)
    assert has_agent[True] >= 15
    assert has_agent[False] >= 15


def test_syntax_is_varied(uses):
    relations = Counter(sentence["tokens"][predicate["head"]]["relation"] for sentence, predicate in uses)
    assert min(relations["conj"], relations["relcl"], relations["xcomp"]) >= 10
    assert sum("neg" in relations_below(*use) for use in uses) >= 10


def test_both_splits_hold_every_frame_and_test_has_unseen_verbs(uses):
    frames = grouped((sentence["split"], predicate["frame"]) for sentence, predicate in uses)
    verbs = grouped((sentence["split"], predicate["lemma"]) for sentence, predicate in uses)
    assert set(frames) == {"dev", "test"}
    assert frames["dev"] == frames["test"]
    assert len(verbs["test"] - verbs["dev"]) >= 10
    assert 0.35 <= sum(sentence["split"] == "dev" for sentence, _ in uses) / len(uses) <= 0.45
