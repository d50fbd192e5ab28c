"""Who does what in raw English, where spaCy's parse alone would mislead."""

import pytest

from frameind.formats import Source
from frameind.parsing import from_records

# For each sentence, some of its verbs with all their arguments.
EVENTS = {
    "The crane hit Worker #2 in the back.": {"hit": "nsubj The crane; obj Worker #2; obl in the back"},
    "She was stung and fainted.": {"sting": "obj She", "faint": "nsubj She"},
    "The pump was repaired and restarted.": {"restart": "obj The pump"},
    "He was treated at a clinic and discharged the same day.": {"discharge": "obj He; obl the same day"},
    "A steel plate slid down the chute striking the worker.": {
        "slide": "nsubj A steel plate; obl down the chute",
        "strike": "nsubj A steel plate; obj the worker",
    },
    "He was painting the wall when a pipe fell from the rack, hitting his foot.": {
        "hit": "nsubj a pipe; obj his foot"
    },
    "She was hit by a loader breaking two ribs.": {"hit": "obj She; nsubj by a loader"},
    "He was pinned by a truck carrying gravel.": {"pin": "obj He; nsubj by a truck carrying gravel"},
    "The car was hit by a train, killing the driver.": {"kill": "nsubj a train; obj the driver"},
    "He was hit by a brick, suffering a cut.": {"suffer": "nsubj He; obj a cut"},
    "He was struck by a forklift while walking across the yard.": {"walk": "nsubj He; obl across the yard"},
    "The employee was run over by a dump truck backing up.": {"back up": "nsubj a dump truck"},
    "He was taken to the hospital, where he died.": {"take": "obj He; obl to the hospital"},
    "On June 3, a mechanic reached into the press and lost two fingers.": {
        "reach": "obl On June 3; nsubj a mechanic; obl into the press",
        "lose": "obl On June 3; nsubj a mechanic; obj two fingers",
    },
    "He fell through a skylight to the floor.": {
        "fall": "nsubj He; obl through a skylight; obl to the floor"
    },
    "He stepped back from the edge.": {"step": "nsubj He; obl back from the edge"},
    "The pipe rolled off the rack.": {"roll": "nsubj The pipe; obl off the rack"},
    "He cut the rope with a knife.": {"cut": "nsubj He; obj the rope; obl with a knife"},
    "He used a grinder to cut the bolt.": {"cut": "nsubj He; obj the bolt"},
    "The truck hit a parked car.": {"park": "obj a car"},
    "There was a hole in the pipe.": {"there be": "nsubj a hole; obl in the pipe"},
    "It seems that the guard slipped.": {"seem": "ccomp that the guard slipped"},
    "In fact the rope broke.": {"break": "nsubj the rope"},
}
ONLY_VERBS = {
    "According to the driver, the brakes failed.": ["fail"],
    "We sell tools, including drills.": ["sell"],
    "The crew had to evacuate the building.": ["evacuate"],
    "They are going to close the plant.": ["close"],
    "We left the following day.": ["leave"],
}
HEADS = {
    "Anna Berg resigned.": ("Anna", "Berg", "nsubj"),
    "The Security Council met.": ("Council", "Council", "nsubj"),
    "We paid $500.": ("$", "$", "obj"),
    "We said that the rope was old.": ("old", "old", "ccomp"),
}


@pytest.fixture(scope="module")
def sentences():
    corpus = from_records(
        [*EVENTS, *ONLY_VERBS, *HEADS, "They ate at a place where we met."], Source(nouns=False)
    )
    return {sentence.text: sentence for sentence in corpus.sentences}


@pytest.mark.parametrize("text", EVENTS)
def test_arguments(sentences, text):
    sentence = sentences[text]
    found = {
        p.lemma: "; ".join(f"{a.realisation.relation} {sentence.words(a.spans)}" for a in p.arguments)
        for p in sentence.predicates
    }
    assert {verb: found.get(verb) for verb in EVENTS[text]} == EVENTS[text]


@pytest.mark.parametrize("text", ONLY_VERBS)
def test_words_that_only_look_like_events(sentences, text):
    assert [predicate.lemma for predicate in sentences[text].predicates] == ONLY_VERBS[text]


@pytest.mark.parametrize("text", HEADS)
def test_heads_are_those_of_ud(sentences, text):
    sentence = sentences[text]
    argument = sentence.predicates[0].arguments[-1]
    head = sentence.words([sentence.tokens[argument.head].span])
    assert (head, argument.filler, argument.realisation.relation) == HEADS[text]


def test_the_noun_of_where_is_a_place(sentences):
    noun = sentences["They ate at a place where we met."].predicates[1].arguments[0]
    assert (noun.filler, noun.realisation.circumstance) == ("place", "place")


@pytest.mark.parametrize(
    ("parse", "lemma", "markers"),
    [
        ("She/PRON/2/nsubj tumbled:tumble/V/0/ROOT down/P/2/prt stairs/N/3/pobj", "tumble", ["", "down"]),
        ("We/PRON/2/nsubj use:use/V/0/ROOT it/PRON/2/dobj on/P/2/prt", "use", ["", ""]),
        ("We/PRON/2/nsubj get:get/V/0/ROOT welfare/N/2/prt", "get", [""]),
        ("We/PRON/2/nsubj put:put/V/0/ROOT it/PRON/2/dobj on/P/2/prt", "put on", ["", ""]),
    ],
)
def test_only_particles_join_their_verb(given, parse, lemma, markers):
    (predicate,) = given(parse).predicates
    assert (predicate.lemma, [a.realisation.marker for a in predicate.arguments]) == (lemma, markers)
