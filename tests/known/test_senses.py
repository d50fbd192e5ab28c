"""Senses that FrameNet lacks, with the shipped models, on sentences written for these tests."""

from itertools import cycle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform
from sklearn.metrics import adjusted_rand_score

import frameind
from frameind.features.rows import normalise
from frameind.induction.known.dictionary import Verb, shipped_dictionary
from frameind.induction.known.grouping import cut_tree, join_neighbours
from frameind.induction.known.meanings import MOST_READ
from frameind.induction.known.model import shipped_model
from frameind.induction.known.words import Word

FALLING = [f"The {thing} [collapsed]." for thing in ("trench", "wall", "roof")]


@pytest.fixture
def frames_of(read, label, record):
    """For each sentence, its frame and whether FrameNet has that."""

    def frames_of(**marked):
        corpus, notes = label(read(*(record(text, lemma) for lemma, own in marked.items() for text in own)))
        return [(frame, notes[frame].known) for frame in corpus.labels().frames]

    return frames_of


def test_uses_that_fit_no_listed_frame_are_one_new_sense(frames_of):
    assert set(frames_of(collapse=FALLING)) == {("collapse", False)}


def test_the_same_verb_keeps_its_frame_in_its_listed_sense(frames_of):
    failing = [f"The {what} [collapsed] last year." for what in ("peace talks", "negotiations", "company")]
    assert set(frames_of(collapse=failing)) == {("Endeavor_failure", True)}


def test_synonyms_that_framenet_lacks_share_a_frame_and_a_stranger_stays_alone(frames_of):
    first, second, third = frames_of(
        renovate=["They [renovated] the kitchen."],
        refurbish=["We [refurbished] the hotel."],
        procrastinate=["The shepherd [procrastinated] all week."],
    )
    assert first == second != third


def test_a_listed_verbs_new_sense_joins_a_synonym(frames_of):
    digging = ["They [dug] a trench.", "She [dug] a hole in the garden."]
    assert set(frames_of(dig=digging, excavate=["They [excavated] the pit."])) == {("dig_excavate", False)}


def test_a_word_that_framenet_lacks_can_have_two_senses(frames_of):
    found = frames_of(
        draft=[
            "She [drafted] the first chapter of the report.",
            "The lawyers [drafted] a new contract.",
            "He was [drafted] into the army at eighteen.",
            "The government [drafted] young men into military service.",
        ]
    )
    assert found[0] == found[1] != found[2] == found[3]


def test_later_text_gets_the_new_sense(record):
    lexicon = frameind.induce([record(text, "collapse") for text in FALLING])
    (sentence,) = lexicon.annotate([record("The tunnel [collapsed].", "collapse")])
    assert sentence["predicates"][0]["frame"] == "collapse"
    assert sentence["predicates"][0]["known"] is False


def test_confidence_in_a_new_frame_grows_with_its_uses(record):
    def confidence(count):
        texts = [f"{text} It was day {n}." for n, text in zip(range(count), cycle(FALLING))]
        lexicon = frameind.induce([record(text, "collapse") for text in texts])
        return lexicon.annotate([record(FALLING[0], "collapse")])[0]["predicates"][0]["confidence"]

    one, read, unread = map(confidence, (1, MOST_READ - 1, MOST_READ))
    assert one < 0.75 and unread > max(one, read - 0.1)


def test_a_noun_and_a_verb_with_an_unlisted_particle_have_the_verbs_senses():
    look_up = shipped_dictionary().look_up
    rows = look_up(Word("inspect")).rows.tolist()
    assert look_up(Word("inspection", "NOUN")).rows.tolist() == rows
    assert look_up(Word("inspect about")).rows.tolist() == rows
    assert look_up(Word("zzyzx")) is None


def test_pooled_uses_lean_to_each_others_sense():
    senses, priors = np.eye(2, dtype=np.float32), np.array([0.7, 0.3], np.float32)
    verb = Verb(np.arange(2), np.zeros(2, bool), senses, priors, (), np.empty((2, 0)))
    uses = normalise(np.array([[1, 1], *[[0, 1]] * 10], np.float32))
    assert verb.weigh_senses(uses)[0] == pytest.approx(priors)
    assert verb.weigh_senses(uses, pooled=True)[0, 1] > 0.7


def test_a_new_frame_joins_a_known_neighbour_unless_its_word_did_not_fit_that():
    inventory = shipped_model("en").inventory
    vectors = normalise(np.array([[1, 0], [1, 0.2], [1, 0.2], [0, 1]], np.float32))
    units = [[], [], inventory.units_of("collapse", "VERB"), []]
    joined = join_neighbours(["Endeavor_failure", 0, 1, 2], vectors, np.ones(4, int), units, inventory)
    assert joined == ["Endeavor_failure", "Endeavor_failure", 1, 2]


@given(st.integers(0, 1000), st.integers(2, 30))
def test_the_groups_are_scipys(seed, count):
    random = np.random.default_rng(seed)
    rows = normalise(random.normal(size=(count, 4)))
    tree = linkage(squareform(1 - rows @ rows.T, checks=False), "average")
    (groups,) = cut_tree(rows.astype(np.float32), 0.6)
    assert adjusted_rand_score(fcluster(tree, 0.6, "distance"), groups) == 1
