"""Every frame and slot is explained, and the reader can tell by whom."""

import json

import pytest
from pyarrow import parquet

from frameind import Lexicon
from frameind.cli import main
from frameind.corpus import Realisation
from frameind.induction.known.model import shipped_model
from frameind.induction.naming import name_frames
from frameind.induction.notes import NEAR, FrameNote
from frameind.lexicon.contents import FrameEntry
from frameind.lexicon.glossary import Glossary, read_written
from frameind.lexicon.senses import Sense, Valence

SUBJECT, OBJECT, FROM = Realisation("nsubj"), Realisation("obj"), Realisation("obl", "from")


def sense(verb, uses, *valences, pos="VERB"):
    """Each valence is a slot, a realisation and its fillers, which occur once each."""
    counted = [Valence(s, None, r, len(w.split()), dict.fromkeys(w.split(), 1)) for s, r, w in valences]
    return Sense("", verb, pos, "new", uses, valences=counted)


def explain(*senses, language="en"):
    return Glossary(senses, {"new": FrameEntry("f", FrameNote(framenet={"Removing": 0.1}))}, language)


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_frame_and_element_of_framenet_has_a_sentence(language):
    written, frames = read_written(), shipped_model(language).inventory.frames
    assert written.frames.keys() == frames.keys() and all(written.frames.values())
    assert not [(f, e) for f in frames for e in frames[f] if not written.find_element(f, e)]


def test_a_new_frame_is_drafted_from_its_words_and_slots():
    glossary = explain(
        sense("unbolt", 2, ("Agent", SUBJECT, "he she"), ("Theme", OBJECT, "flange it")),
        sense("pry off", 1, ("Source", FROM, "pipe it")),
    )
    assert glossary.define_frame("new") == (
        "Someone unbolts or pries off something (such as “flange”) from a place (such as “pipe”).",
        "draft",
    )
    assert [glossary.define_slot("new", slot).text for slot in ("Agent", "Theme", "Source")] == [
        "Who unbolts something.",
        "What someone unbolts: “flange”, for example.",
        "Where something comes from: “pipe”, for example.",
    ]


@pytest.mark.parametrize(
    ("subjects", "start"),
    [
        ("nurse surgeon operator", "Someone"),
        ("acid it", "Something (such as “acid”)"),
        ("nurse acid", "Someone or something (such as “acid”)"),
        ("they", "Someone"),
    ],
)
def test_a_draft_tells_people_from_things(subjects, start):
    assert (
        explain(sense("fizz", 2, ("Agent", SUBJECT, subjects))).define_frame("new").text == f"{start} fizzes."
    )


def test_what_mostly_happens_by_itself_is_drafted_without_an_object():
    themes = ("Theme", SUBJECT, "wall roof"), ("Theme", OBJECT, "wall roof")
    glossary = explain(sense("sag", 4, *themes, ("Agent", SUBJECT, "he")))
    assert glossary.define_frame("new").text == "Something (such as “roof” or “wall”) sags."
    assert [glossary.define_slot("new", slot).text for slot in ("Theme", "Agent")] == [
        "What sags: “roof” or “wall”, for example.",
        "Who sags something.",
    ]


def test_only_nouns_of_the_right_kind_are_examples():
    over = "Path", Realisation("advmod"), "over"
    glossary = explain(sense("lob", 4, ("Theme", OBJECT, "rock stone vase nurse"), over))
    assert [glossary.define_slot("new", slot).text for slot in ("Theme", "Path")] == [
        "What someone lobs: “rock” or “stone”, for example.",
        "The way along which something moves.",
    ]


def test_a_name_does_not_repeat_a_verb_as_its_noun():
    lemmas = ["dig", "dig", "excavation", "excavation", "excavate", "digging", "excavation"]
    assert name_frames([0] * 6 + [1], lemmas)[-2:] == ["dig_excavate", "excavation"]


def test_two_slots_in_one_position_have_different_drafts():
    glossary = explain(sense("lob", 3, ("Theme", OBJECT, "it this"), ("Recipient", OBJECT, "him")))
    assert [glossary.define_slot("new", slot).text for slot in ("Theme", "Recipient")] == [
        "What someone lobs.",
        "Who gets something, or is addressed.",
    ]


@pytest.mark.parametrize(("uses", "core_type"), [(2, "Core"), (9, "Peripheral")])
def test_a_source_is_core_where_it_is_common(uses, core_type):
    glossary = explain(sense("unbolt", uses, ("Source", FROM, "pipe"), ("Theme", OBJECT, "nut")))
    assert [glossary.find_core_type("new", slot) for slot in ("Source", "Theme")] == [core_type, "Core"]


def test_a_draft_inflects_no_noun_and_no_word_of_another_language():
    noun = explain(sense("rupture", 1, ("of", Realisation("nmod", "of"), "hose"), pos="NOUN"))
    assert noun.define_frame("new").text == "A case of rupture of something (such as “hose”)."
    german = explain(sense("lösen", 1, ("object", OBJECT, "Mutter")), language="de")
    assert german.define_frame("new").text == (
        "An event or state that the text calls “lösen” (with words such as “Mutter”)."
    )


@pytest.mark.parametrize(
    ("name", "title"),
    [("rise_go-up_fall", "Rise, go up or fall"), ("rise_2", "Rise (2)"), ("Price_change", "Price change")],
)
def test_a_title_spells_out_a_name(name, title):
    senses = [Sense("", verb, "VERB", name, 1) for verb in ("rise", "go up", "fall")]
    assert Glossary(senses, {}, "en").title_frame(name) == title


def test_a_persons_definition_wins_until_it_is_cleared(noted):
    def read():
        frame = lexicon.frame("Buying")
        slot = next(slot for slot in frame.slots if slot.name == "Customer")
        return [(found.definition, found.definition_source) for found in (frame, slot)]

    lexicon, written = Lexicon.load(noted), read_written()
    lexicon.rename("Commerce_buy", "Buying")
    lexicon.rename_slot("Buying", "Buyer", "Customer")
    shipped = [
        (written.frames["Commerce_buy"], "model"),
        (written.elements["Commerce_buy"]["Buyer"], "model"),
    ]
    assert read() == shipped
    for text, expected in (("Ours.", [("Ours.", "person")] * 2), ("none", shipped)):
        lexicon.describe("Buying", definition=text)
        lexicon.describe_slot("Buying", "Customer", definition=text)
        assert read() == expected


def test_the_exports_say_whose_a_definition_is(noted, rows):
    frames = {row["frame"]: row for row in rows(noted / "frames.csv")}
    assert [frames["tweet"][key] for key in ("title", "definition", "definition_source")] == [
        *("Tweet", "Someone tweets.", "draft")
    ]
    assert frames["tweet"]["slot_definitions"] == "subject: Who tweets. (Draft.)"
    for name, key, text in (("events", "frame", "Someone tweets."), ("arguments", "slot", "Who tweets.")):
        found = {row["frame"]: row[f"{key}_definition"] for row in rows(noted / f"{name}.csv")}
        assert found["tweet"] == f"{text} (Draft.)" and found["Commerce_buy"].endswith(". (Model-written.)")
    stored = json.loads(parquet.read_metadata(noted / "annotations.parquet").metadata[b"definitions"])
    assert {"frame": "tweet", "slot": "subject", "definition": "Who tweets. (Draft.)"} in stored
    assert "Someone tweets. (Draft.)" in (noted / "framenet/frame/tweet.xml").read_text("utf-8")
    assert (noted / "framenet/frame/Commerce_buy.xml").read_text("utf-8").count("(Model-written.)") == 4
    assert set(Lexicon.load(noted).slots("Commerce_buy")["definition_source"]) == {"model"}


def test_a_berkeley_frame_is_shown_only_where_it_is_near(publish, marked, predicates):
    notes = {"squash": FrameNote(framenet={"Motion_noise": NEAR - 0.01, "Reshaping": 0.1})}
    run = publish([marked("It *squashed* [it].", "squash", "squash", ["object"])], notes)
    frame = Lexicon.load(run).frame("squash")
    assert (frame.framenet, frame.runners_up, predicates(run)[0].get("framenet")) == (None, {}, None)
    (run / "lexicon/corrections.yaml").write_text("- describe: squash\n  framenet: Reshaping")
    main(["export", str(run)])
    assert predicates(run)[0]["framenet"] == "Reshaping"
