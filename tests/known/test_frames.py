"""Frames, slots, roles and levels with the shipped models, on sentences written for these tests."""

import random
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

import pytest

from frameind import parsing
from frameind.corpus import Corpus
from frameind.formats import Source
from frameind.induction.known.model import shipped_model
from frameind.induction.known.pipeline import KnownPipeline


@pytest.fixture(scope="module")
def demo():
    return parsing.load(Source())


def events(corpus):
    return [(p.frame, {s.words(a.spans): a.slot for a in p.arguments}) for _, s, p in corpus.uses]


def test_slots_are_frame_elements(read, label):
    texts = (
        "The worker died.",
        "The beam killed the worker.",
        "He fell from the roof.",
        "Prices rose.",
        "They raised prices.",
    )
    died, killed, fell, rose, raised = events(label(read(*texts))[0])
    assert died == ("Death", {"The worker": "Protagonist"})
    assert killed == ("Killing", {"The beam": "Cause", "the worker": "Victim"})
    assert fell == ("Motion_directional", {"He": "Theme", "from the roof": "Source"})
    # FrameNet calls a price the Attribute, and what has the price the Item.
    assert rose == ("Change_position_on_a_scale", {"Prices": "Attribute"})
    assert raised == ("Cause_change_of_position_on_a_scale", {"They": "Agent", "prices": "Attribute"})


def test_converses_and_passives_agree_on_their_elements(read, label):
    found = events(label(read("Ann bought the car from Bob.", "The car was sold to Ann by Bob."))[0])
    assert found == [
        ("Commerce_buy", {"Ann": "Buyer", "the car": "Goods", "from Bob": "Seller"}),
        ("Commerce_sell", {"The car": "Goods", "to Ann": "Buyer", "by Bob": "Seller"}),
    ]


def test_roles_follow_the_elements_across_syntax(read, label):
    corpus, _ = label(read("Ann loves the film.", "The film frightened Bob.", "Ann gave the key to Bob."))
    assert corpus.labels().roles == [
        "experiencer",
        "stimulus",
        "stimulus",
        "experiencer",
        "agent",
        "theme",
        "recipient",
    ]


def test_the_sentence_chooses_among_a_verbs_frames(read, label):
    texts = "The soldiers fired their rifles at the crowd.", "The company fired its manager for incompetence."
    first, second = label(read(*texts))[0].labels().frames
    assert first in ("Shoot_projectiles", "Use_firearm") and second == "Firing"


def test_an_idiom_has_its_own_frame(read, label):
    assert label(read("The meeting took place in Oslo."))[0].labels().frames[-1] == "Event"


def test_a_verb_that_framenet_lacks_joins_a_frame_or_founds_one(read, label, record):
    strange = [
        record(f"The kinase [phosphorylates] {what}.", "phosphorylate") for what in ("the receptor", "tau")
    ]
    corpus, notes = label(read(record("She [gifted] the painting to her niece.", "regift"), *strange))
    joined, new, same = corpus.labels().frames
    assert (joined, new, same) == ("Giving", "phosphorylate", "phosphorylate")
    assert notes[joined].known and next(iter(notes[joined].framenet)) == "Giving"
    assert not notes[new].known and not notes[new].core_types
    assert (
        len(notes[new].framenet) == 4
        and notes[new].framenet.keys() <= shipped_model("en").inventory.frames.keys()
    )


def test_a_new_frames_slots_are_induced(read, label):
    corpus, _ = label(read("The enzymes will phosphorylate the receptor."))
    assert events(corpus) == [("phosphorylate", {"The enzymes": "Agent", "the receptor": "Theme"})]


def test_a_known_verb_leaves_its_frames_in_a_sense_that_they_lack(read, extractor):
    model = shipped_model("en")
    units = [unit._replace(running=0) for unit in model.inventory.units if unit.frame != "Firing"]
    lacking = replace(
        model, inventory=replace(model.inventory, units=units), arrays={**model.arrays, "running": []}
    )
    corpus = read("The company fired its manager for incompetence.")
    assert "Firing" not in {unit.frame for unit in lacking.inventory.units_of("fire", "VERB")}
    assert KnownPipeline()(corpus, replace(extractor, encoder=lacking)).labels.frames == ["Firing"]


def test_the_corpus_sets_the_priors(read, label):
    doubtful, places = (
        "It climbed again.",
        ("the ladder", "a tree", "the wall", "the mountain", "the stairs", "a cliff"),
    )
    prices = [
        f"The {what} climbed by {n} percent."
        for n, what in enumerate(("price", "index", "rate", "cost", "rent", "tax"), 2)
    ]
    among = [
        label(read(" ".join([*others, doubtful])))[0].labels().frames
        for others in (prices, [f"She climbed {p}." for p in places])
    ]
    assert among[0][-1] == among[0][0] == "Change_position_on_a_scale" != among[1][-1] == among[1][0]


def test_neither_gold_labels_nor_the_order_of_sentences_matter(demo, label):
    def found(sentences):
        corpus, _ = label(Corpus(sentences))
        return sorted(
            (s.text, p.spans, p.frame, [(a.slot, a.role) for a in p.arguments]) for _, s, p in corpus.uses
        )

    assert found(demo.sentences) == found(
        random.Random(0).sample(demo.unlabelled().sentences, len(demo.sentences))
    )


def test_levels_nest_and_the_families_are_the_coarser_levels(demo, label):
    results = {granularity: label(demo, granularity=granularity) for granularity in (4, 2, 1, 0.5, 0.25)}
    levels = [corpus.labels().frames for corpus, _ in results.values()]
    for finer, coarser in pairwise(levels):
        assert len(set(zip(finer, coarser, strict=True))) == len(set(finer)) > len(set(coarser))
    notes, members = results[1][1], defaultdict(set)
    for frame, coarsest in zip(levels[2], levels[-1], strict=True):
        members[coarsest].add((frame, *notes[frame].families)[-1])
    assert all(len(tops) == 1 for tops in members.values()) and len(set.union(*members.values())) == len(
        members
    )


def test_another_language_is_grouped_and_then_named(extractor, record):
    records = [
        record("Anna [kaufte] das Auto von ihrem Nachbarn.", "kaufen"),
        record("Die Firma hat zwei Schiffe für eine Million [erworben].", "erwerben"),
        record("Der Arbeiter [starb] im Krankenhaus.", "sterben"),
    ]
    corpus, pipeline = parsing.from_records(records, Source(language="de")), KnownPipeline()
    labels, notes, *_ = pipeline(corpus, pipeline.extractor_for(corpus, extractor))
    assert [next(iter(notes[frame].framenet)) for frame in labels.frames] == [
        "Commerce_buy",
        "Commerce_buy",
        "Death",
    ]


def test_each_sentence_is_read_once_by_the_reader(tmp_path, monkeypatch, run):
    from frameind.encoders import predict

    passes, original = [], predict.predict
    monkeypatch.setattr(predict, "predict", lambda *given: passes.append(given) or original(*given))
    run("induce", f"cache_dir={tmp_path}")
    (module, *_), (dictionary, *_), (same, head_words, *_) = passes
    assert same is module and not module.has_head and dictionary is not module
    assert all(target.text[target.start : target.end] == target.text for target in head_words)
    run("induce", f"cache_dir={tmp_path}", "frames.granularity=2")
    assert len(passes) == 3
