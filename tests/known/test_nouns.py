"""Event nouns share their verbs' frames and slots."""

import pytest

import frameind
from frameind.induction.kin import follow_verbs


@pytest.mark.parametrize(
    ("verb", "noun", "frame"),
    [
        ("The boiler exploded.", "We heard the explosion of the boiler.", "Explosion"),
        ("The city inspected the lift.", "We read of the city's inspection of the lift.", "Inspecting"),
        (
            "The roofer fell from the ladder.",
            "The roofer suffered a fall from the ladder.",
            "Motion_directional",
        ),
        ("The judge decided to resign.", "The judge made a decision to resign.", "Deciding"),
    ],
)
def test_a_noun_has_its_verbs_frame_and_elements(read, label, verb, noun, frame):
    uses = [use for use in label(read(verb, noun))[0].uses if use.predicate.frame == frame]
    assert [use.predicate.pos for use in uses] == ["VERB", "NOUN"]
    assert len({frozenset(a.slot for a in use.predicate.arguments) for use in uses}) == 1


def test_a_noun_that_framenet_lacks_follows_its_verb(read, label):
    texts = "The kinase phosphorylates the protein.", "Phosphorylation of the protein is slow."
    verb, noun = (use.predicate for use in label(read(*texts))[0].uses)
    assert (noun.lemma, noun.pos, noun.frame) == ("phosphorylation", "NOUN", verb.frame)


def test_only_free_nouns_follow_and_they_take_the_largest_sense():
    words = [("fall", "VERB"), ("fall", "VERB"), ("fall", "NOUN"), ("fall", "NOUN"), ("war", "NOUN")]
    assert follow_verbs(words, "abcde", [1, 5, 9, 9, 1], [0, 2, 4]) == list("abbde")


@pytest.mark.parametrize(
    ("overrides", "lemmas"), [({}, ["explosion", "kill"]), ({"data.nouns": False}, ["kill"])]
)
def test_a_saved_lexicon_reads_new_text_as_it_read_its_own(tmp_path, cache_dir, overrides, lemmas):
    texts = ["The boiler exploded.", "The beam killed a worker."]
    frameind.induce(texts, overrides={"cache_dir": str(cache_dir), **overrides}).save(tmp_path / "lexicon")
    lexicon = frameind.Lexicon.load(tmp_path / "lexicon", cache_dir=cache_dir)
    (record,) = lexicon.annotate("The explosion killed a cook.")
    assert [predicate["lemma"] for predicate in record["predicates"]] == lemmas
