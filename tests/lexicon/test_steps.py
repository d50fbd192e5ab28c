"""The corrections of single uses, fillers, lemmas and descriptions, and any sequence of corrections."""

import shutil
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frameind import InputError, Lexicon, formats, parsing
from frameind.cli import main
from frameind.corpus import Corpus
from frameind.corpus.ids import find_use_ids
from frameind.corpus.views import to_corpus, to_part
from frameind.lexicon.corrections import Correction
from frameind.lexicon.growing import grow_lexicon
from frameind.lexicon.labelling import label
from frameind.runs.folder import open_lexicon
from frameind.runs.text import RunText
from tests.made_runs import join_parts

OIL = "Oil prices climbed four percent on Monday."
TWO = "Gold rose to two thousand dollars, but silver dropped."


def export(lexicon, folder):
    lexicon.save(folder)
    main(["export", str(folder)])


def slots_of(predicate):
    return [argument.get("slot") for argument in predicate["arguments"]]


@pytest.fixture
def lexicon(folder, cache_dir):
    return Lexicon.load(folder, cache_dir=cache_dir)


def test_a_use_that_is_no_example_is_moved_by_its_id(folder, rows, predicates, tmp_path):
    stored = (folder / "lexicon/lexicon.json").read_text("utf-8")
    events = rows(folder / "events.csv")
    number, event = next((n, event) for n, event in enumerate(events) if event["use_id"] not in stored)
    (folder / "lexicon/corrections.yaml").write_text(f"- move_use: {event['use_id']}\n  to: Mine")
    main(["export", str(folder)])
    assert [n for n, p in enumerate(predicates(folder)) if p["frame"] == "Mine"] == [number]
    alone = Lexicon.load(shutil.move(folder / "lexicon", tmp_path / "alone")).frame("Mine")
    assert (alone.uses, alone.examples[0].text, alone.examples[0].id) == (
        1,
        event["sentence"],
        event["use_id"],
    )
    assert sorted(slot.name for slot in alone.slots) == sorted(slots_of(predicates(folder)[number]))


def test_a_sentence_with_two_uses_is_answered_with_their_ids(lexicon):
    with pytest.raises(InputError, match=r"several uses.* u\w+ \(rise\), u\w+ \(drop\)"):
        lexicon.drop_use(TWO)
    lexicon.drop_filler(TWO, "silver")


def test_fillers_are_moved_and_dropped_here_and_in_applying(lexicon, folder, demo, predicates):
    lexicon.move_filler(OIL, "four percent", to="Step")
    lexicon.drop_filler(OIL, "Monday")
    export(lexicon, folder)
    assert slots_of(predicates(folder)[0]) == ["Quantity", "Step", None]
    assert slots_of(predicates(lexicon.annotate(formats.to_records(demo)))[0]) == ["Quantity", "Step", None]
    assert [s.fillers for s in lexicon.frame("Value_change").slots if s.name == "Step"] == [{"percent": 1}]


def test_a_dropped_use_takes_no_other_along(lexicon, demo, predicates):
    lexicon.drop_use(OIL)
    found = predicates(lexicon.annotate(formats.to_records(demo)))
    assert [p["text"] for p in found if p["frame"] is None] == [OIL]


def test_a_slot_is_split_by_realisation_or_by_word(lexicon, predicates):
    lexicon.merge_slots("Value_change", ["New_value", "Old_value"], to="Value")
    lexicon.split_slot("Value_change", "Value", to="Start", realisations=["from"])
    lexicon.split_slot("Value_change", "Quantity", to="Price", fillers=["price"])
    lexicon.drop_slot("Value_change", "Time")
    slots = {slot.name: slot for slot in lexicon.frame("Value_change").slots}
    assert list(slots["Start"].realisations) == ["from …"] and "from …" not in slots["Value"].realisations
    assert list(slots["Price"].fillers) == ["price"] and "Time" not in slots
    found = predicates(lexicon.annotate("Prices fell from a record on Monday. Rents rose to a record."))
    assert list(map(slots_of, found)) == [["Price", "Start", None], ["Quantity", "Value"]]


def test_a_slot_is_renamed_in_all_frames_or_by_its_realisation(lexicon):
    timed = {frame.name for frame in lexicon.frames if "Time" in {slot.name for slot in frame.slots}}
    buyer = next(slot for slot in lexicon.frame("Buying").slots if slot.name == "Buyer")
    lexicon.rename_slot(None, "Time", to="When")
    lexicon.rename_slot("Buying", "subject", to="Customer")
    assert {frame.name for frame in lexicon.frames if "When" in {slot.name for slot in frame.slots}} == timed
    assert len(timed) > 1
    assert [slot.name for slot in lexicon.frame("Buying").slots if slot.id == buyer.id] == ["Customer"]


def test_a_lemma_is_fixed_and_restored(lexicon, folder, finished, predicates):
    lexicon.fix_lemma("purchase", to="buy")
    lexicon.fix_lemma("climb", to="soar", use=OIL)
    export(lexicon, folder)
    assert "purchase" not in {p["lemma"] for p in predicates(folder)} | set(lexicon.frame("Buying").verbs)
    assert [p["text"] for p in predicates(folder) if p["lemma"] == "soar"] == [OIL]
    assert predicates(lexicon.annotate("They purchased a van."))[0]["lemma"] == "buy"
    lexicon.undo(0), lexicon.undo()
    export(lexicon, folder)
    assert predicates(folder) == predicates(finished)


def test_a_frame_and_verbs_are_added_before_any_use(lexicon, predicates):
    lexicon.add_frame("Empty")
    lexicon.add_frame("Sleep", verbs=["dream"])
    lexicon.add_verb("snore", to="Sleep")
    assert (lexicon.frame("Empty").verbs, lexicon.frame("Sleep").verbs) == ({}, {"dream": 0, "snore": 0})
    assert [p["frame"] for p in predicates(lexicon.annotate("She dreamed. He snored."))] == ["Sleep"] * 2


def test_a_parent_follows_its_frame(lexicon):
    lexicon.describe("Ascending", parent="Hurrying")
    lexicon.describe("Hurrying", parent="Motion")
    lexicon.rename("Hurrying", "Running")
    assert lexicon.frame("Ascending").families == ("Running", "Motion")
    with pytest.raises(InputError, match="own ancestor"):
        lexicon.describe("Motion", parent="Ascending")
    with pytest.raises(InputError, match="earlier correction made it 'Running'"):
        lexicon.drop("Hurrying")
    lexicon.drop("Running")
    assert lexicon.frame("Ascending").parent is None


def test_a_step_that_another_needs_is_not_taken_back(lexicon):
    lexicon.rename("Buying", "Commerce")
    lexicon.drop("Commerce")
    with pytest.raises(InputError, match=r"depends on .*there is no frame 'Commerce'"):
        lexicon.undo(0)
    assert lexicon.corrections == [{"rename": "Buying", "to": "Commerce"}, {"drop": ["Commerce"]}]


def test_export_says_what_a_merge_joined_and_which_frame_is_new(folder, capsys):
    (folder / "lexicon/corrections.yaml").write_text(
        "- merge: [Ascending, Hurrying]\n- move: fry\n  to: Cookin"
    )
    main(["export", str(folder)])
    said = capsys.readouterr().err
    assert "line 1: Slots of Hurrying joined those of Ascending: Runner → Climber" in said
    assert "line 2: Cookin is a new frame. Did you mean 'Cooking'?" in said


def test_a_merge_says_what_a_slot_of_the_same_name_brings(publish, marked):
    records = [
        marked("He *fell* [from a roof].", "fall", "fall", ["from"]),
        marked("It *dropped* [on the second level].", "drop", "drop", ["from"]),
    ]
    assert Lexicon.load(publish(records)).merge(["fall", "drop"]) == (
        "Slots of drop joined those of fall: from → from (now also 'on').",
    )


def draw_step(data, corpus):
    """A correction that names things which the corpus has now."""
    ids = find_use_ids(corpus)
    framed = [n for n, use in enumerate(corpus.uses[:25]) if use.predicate.frame and use.predicate.arguments]
    number, other = (data.draw(st.sampled_from(framed or [0])) for _ in range(2))
    (_, sentence, predicate), use = corpus.uses[number], ids[number]
    frame, verb, argument = predicate.frame, predicate.lemma, data.draw(st.sampled_from(predicate.arguments))
    to = data.draw(st.sampled_from([corpus.uses[other].predicate.frame, "A", "repair_fix"]))
    slot = data.draw(st.sampled_from(["X", "to", "subject", "Time"]))
    steps = [
        {"rename": frame, "to": to},
        {"merge": [frame, to]},
        {"split": frame, "verbs": verb, "to": to},
        {"drop": frame},
        {"move": verb, "to": to},
        {"move": verb, "to": to, "sentences": sentence.text},
        {"drop_verb": verb, "frame": frame},
        {"add_verb": "grill", "to": to},
        {"fix_lemma": verb, "to": "buy"},
        {"move_use": use, "to": to},
        {"drop_use": use},
        {"move_filler": argument.filler, "use": use, "to": slot},
        {"rename_slot": argument.slot, "frame": frame, "to": slot},
        {"rename_slot": argument.slot, "to": slot},
        {"rename_slot": "subject", "frame": frame, "to": slot},
        {"split_slot": argument.slot, "frame": frame, "to": slot, "fillers": argument.filler},
        {"drop_slot": argument.slot, "frame": frame},
    ]
    return data.draw(st.sampled_from(steps))


def assert_counts_agree(edition, corpus):
    frames, found = edition.frames.values(), [use.predicate for use in corpus.uses if use.predicate.frame]
    verbs = {(frame.name, verb): uses for frame in frames for verb, uses in frame.verbs.items() if uses}
    assert verbs == Counter((p.frame, p.lemma) for p in found)
    slots = {(frame.name, slot.name): slot.uses for frame in frames for slot in frame.slots}
    assert slots == Counter((p.frame, a.slot) for p in found for a in p.arguments if a.slot)


@pytest.fixture(scope="module")
def months(more):
    return [parsing.from_records(part) for part in (more[:60], more[60:120])]


@given(st.data())
@settings(max_examples=15)
def test_any_corrections_count_right_and_survive_growing(first, months, bert, data):
    _, edition, read_text = open_lexicon(first)
    text = read_text()
    for month in months:
        for _ in range(data.draw(st.integers(2, 6))):
            with suppress(InputError):
                edition = edition.correct(Correction.of(draw_step(data, join_parts(text.correct(edition)))))
        assert_counts_agree(edition, before := join_parts(text.correct(edition)))
        grown = grow_lexicon(edition, month, bert)
        whole = Corpus([*text.join().sentences, *grown.proposed.sentences])
        edition, text = grown.edition, RunText.of(whole, whole, counted=True)
        assert_counts_agree(edition, after := join_parts(text.correct(edition)))
        assert after.sentences[: len(before.sentences)] == before.sentences
        applied = to_corpus(label(edition, to_part(month), bert))
        assert applied.labels() == Corpus(after.sentences[len(before.sentences) :]).labels()
