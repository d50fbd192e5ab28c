"""The steps that say which words are events and arguments."""

import json
import shutil
import unicodedata
from collections import Counter

import pytest

from frameind import Lexicon, parsing
from frameind.corpus import Argument, Predicate
from frameind.corpus.views import to_corpus
from frameind.errors import InputError
from frameind.formats import Source
from frameind.lexicon.corrections import Correction
from frameind.lexicon.laying import lay_events
from frameind.lexicon.places import carry_spans, find_words, name_words
from frameind.runs.exporting import export
from frameind.runs.folder import open_lexicon
from frameind.runs.text import RunText
from frameind.workbench.served_run import ServedRun, Stale
from tests.made_runs import find_gold, make_edition, write_folder

FELL = "The roofer fell from the roof after a slip."
RASH = "Rash after aspirin, and a rash after Rash cream."
SAID = "He said that prices fell."


def add_tree(record):
    """The parse of ``RASH``, as far as its first comma."""
    words = [(0, 4, "rash", "NOUN", None, "root"), (5, 10, "after", "ADP", 2, "case")]
    words.append((11, 18, "aspirin", "NOUN", 0, "nmod"))
    keys = "lemma", "pos", "head", "relation"
    return record | {"tokens": [{"span": w[:2], **dict(zip(keys, w[2:], strict=True))} for w in words]}


@pytest.fixture(scope="module")
def records(marked):
    fell = "[The roofer] *fell* [from the roof] after a slip.", "fall", "Fall", ["Theme", "Source"]
    said = marked("[He] *said* [that prices fell].", "say", "Statement", ["Speaker", "Message"], doc="b")
    said["predicates"] += marked("He said that [prices] *fell*.", "fall", "Change", ["Item"])["predicates"]
    return [
        marked(*fell, doc="a"),
        add_tree({"text": RASH, "predicates": [], "doc": "a"}),
        said,
        marked("[She] *said* [no].", "say", "Statement", ["Speaker", "Message"], doc="b"),
        marked(fell[0].replace(" after", "\n after"), *fell[1:], doc="c"),
        marked("[A box] *dropped*.", "drop", "Fall", ["Theme"], doc="c"),
    ]


@pytest.fixture(scope="module")
def write(tmp_path_factory, cache_dir):
    """A run of two parts."""

    def write(records):
        halves = (
            parsing.from_records(half, Source(parse=False), cache_dir) for half in (records[:2], records[2:])
        )
        text = RunText.of_parts(
            [part for half in list(map(find_gold, halves)) for part in half.parts], "en", counted=True
        )
        return write_folder(tmp_path_factory.mktemp("annotated"), text, make_edition(text))

    return write


@pytest.fixture(scope="module")
def original(write, records):
    return write(records)


@pytest.fixture
def run(original, tmp_path):
    return shutil.copytree(original, tmp_path / "run")


def describe(text, spans, frame, arguments):
    def cut(spans):
        return " ".join(" ".join(text[start:end] for start, end in spans).split())

    return cut(spans), frame, {cut(argument["spans"]): argument.get("slot") for argument in arguments}


def list_events(predicates):
    return [describe(p["text"], p["spans"], p["frame"], p["arguments"]) for p in predicates]


def list_shown(view):
    return list_events(view.use_records(range(len(view.uses["frame"]))))


def count_frames(frames):
    return {f.name: (f.uses, {slot.name: slot.uses for slot in f.slots}) for f in frames if f.uses}


def count_events(events):
    uses = Counter(frame for _, frame, _ in events if frame)
    slots = {f: Counter(s for _, frame, a in events if frame == f for s in a.values() if s) for f in uses}
    return {frame: (uses[frame], dict(slots[frame])) for frame in uses}


def annotate_all(lexicon):
    lexicon.add_event(RASH, "Rash #1", "Reaction")
    lexicon.add_argument(RASH, "Rash #1", "after aspirin", "Drug")
    lexicon.add_event(FELL, "slip", "Fall")
    lexicon.change_argument(FELL, "fell", "from the roof", "the roof")
    lexicon.remove_argument(FELL, "fell", "roofer")
    lexicon.no_event("fell", SAID)
    lexicon.no_event("said")
    lexicon.confirm(RASH)


FALLS = [("fell", "Fall", {"the roof": "Source"}), ("slip", "Fall", {})]
ANNOTATED = [
    *FALLS,
    ("Rash", "Reaction", {"after aspirin": "Drug"}),
    *FALLS,
    ("dropped", "Fall", {"A box": "Theme"}),
]


def test_exports_counts_and_workbench_agree_and_undo_restores_all(run, original, predicates, rows):
    annotate_all(lexicon := Lexicon.load(run))
    lexicon.save(run)
    export(run)
    assert list_events(predicates(run)) == ANNOTATED
    rash = predicates(run)[2]
    assert (rash["lemma"], rash["pos"], rash["head"], rash["confidence"]) == ("rash", "NOUN", 0, 1)
    assert count_frames(lexicon.frames) == count_events(ANNOTATED)
    assert lexicon.frame("Reaction").slots[0].fillers == {"aspirin": 1}
    alone = Lexicon.load(shutil.copytree(run / "lexicon", run.parent / "alone"))
    assert alone.frames == lexicon.frames

    served = ServedRun(run)
    view, ids = served.read().view, [row["use_id"] for row in rows(run / "events.csv")]
    assert list_shown(view) == ANNOTATED
    assert view.use_ids(range(6)) == ids and len(set(ids)) == 6
    assert ids[0] == rows(original / "events.csv")[0]["use_id"]
    assert view.confirmed.nonzero()[0].tolist() == [1]
    assert view.uses["annotated"].tolist() == [True] * 5 + [False]
    for _ in lexicon.corrections:
        edition = (view := served.undo(served.read().name).view).edition
        assert count_frames(edition.frames.values()) == count_events(list_shown(view))
    export(run)
    assert (run / "annotations.jsonl").read_bytes() == (original / "annotations.jsonl").read_bytes()


def test_later_steps_apply_to_added_events(run, predicates):
    annotate_all(lexicon := Lexicon.load(run))
    lexicon.save(run)
    served = ServedRun(run)
    slip, rash = served.read().view.use_ids([4, 2])
    steps = [
        {"rename": "Reaction", "to": "Effect"},
        {"rename_slot": "Drug", "to": "Cause"},
        {"move_use": slip, "to": "Slipping"},
        {"move_filler": "aspirin", "use": rash, "to": "Trigger"},
        {"merge": ["Effect", "Slipping"], "to": "Harm"},
        {"move": "drop", "to": "Harm", "slots": {"Fall": {"Theme": "Theme"}}},
        {"add_event": "said", "sentence": "She said no.", "frame": "Refusal"},
    ]
    for step in steps:
        view = served.correct(served.read().name, [Correction.of(step)]).view
        assert count_frames(view.edition.frames.values()) == count_events(list_shown(view))
    export(run)
    assert list_events(predicates(run)) == list_shown(view)
    assert [event[:2] for event in list_shown(view)] == [
        *(("fell", "Fall"), ("slip", "Harm"), ("Rash", "Harm"), ("said", "Refusal")),
        *(("fell", "Fall"), ("slip", "Harm"), ("dropped", "Harm")),
    ]
    assert list_shown(view)[2][2] == {"after aspirin": "Trigger"}


def test_steps_mean_the_same_under_another_reader(run, write, records, marked, predicates):
    annotate_all(lexicon := Lexicon.load(run))
    lexicon.save(run)
    missed = [r | {"predicates": []} if "roofer" in r["text"] else r for r in records]
    missed[1] = marked(
        "Rash [after aspirin, and a rash] after Rash *cream*.", "cream", "Fall", ["Theme"], doc="a"
    )
    other = write(missed)
    shutil.copy(run / "lexicon" / "corrections.yaml", other / "lexicon")
    export(other)
    assert list_events(predicates(other)) == ANNOTATED


def test_a_page_names_characters_and_the_file_has_words(run):
    served = ServedRun(run)
    steps = [
        {"add_event": "@25-30", "sentence": RASH, "frame": "Reaction"},
        {"add_argument": "@37-41", "sentence": RASH, "event": "@26-30", "slot": "Drug"},
        {"confirm": RASH},
        {"no_event": "@20-24", "sentence": served.read().view.use_ids([1])[0]},
    ]
    served.correct(served.read().name, list(map(Correction.of, steps)))
    alone = Lexicon.load(shutil.copytree(run / "lexicon", run.parent / "alone"))
    assert alone.corrections[2:] == [
        {"confirm": RASH, "events": {"rash": {"frame": "Reaction", "arguments": {"Rash #2": "Drug"}}}},
        {"no_event": "fell", "sentence": SAID},
    ]
    assert alone.frame("Reaction").uses == 1 and "Change" not in count_frames(alone.frames)


def test_an_event_is_not_taken_back_from_under_its_argument(run):
    annotate_all(lexicon := Lexicon.load(run))
    with pytest.raises(InputError, match="take back 'add_argument"):
        lexicon.undo(0)
    lexicon.undo(2)
    assert "slip" not in lexicon.frame("Fall").verbs


def test_new_words_for_an_event_keep_its_arguments(run):
    (lexicon := Lexicon.load(run)).add_event("A box dropped.", "box dropped", "Fall")
    lexicon.save(run)
    assert list_shown(ServedRun(run).read().view)[-1] == ("box dropped", "Fall", {"A box": "Theme"})


def test_an_event_in_another_frame_keeps_only_the_slots_that_join_that_frames(run, predicates):
    (lexicon := Lexicon.load(run)).add_event("She said no.", "said", "Refusal")
    lexicon.add_argument("She said no.", "said", "She", "Speaker")
    lexicon.add_event(SAID, "said", "Refusal")
    lexicon.save(run)
    export(run)
    assert [event for event in list_events(predicates(run)) if event[1] == "Refusal"] == [
        ("said", "Refusal", {"He": "Speaker", "that prices fell": None}),
        ("said", "Refusal", {"She": "Speaker", "no": None}),
    ]
    assert count_frames(Lexicon.load(run).frames)["Refusal"] == (2, {"Speaker": 2})


def test_a_stored_step_may_name_a_slot_that_an_event_brought_along(run):
    (run / "lexicon" / "corrections.yaml").write_text(
        "- {add_event: said, sentence: She said no., frame: Refusal}\n"
        "- {rename_slot: Message, frame: Refusal, to: Answer}\n"
    )
    assert count_frames(Lexicon.load(run).frames)["Refusal"] == (1, {"Speaker": 1, "Answer": 1})


def test_two_events_may_have_the_same_words(run):
    (run / "lexicon" / "corrections.yaml").write_text(
        "- confirm: A box dropped.\n  events: {dropped: {frame: Fall}, '@6-13': {frame: Change}}\n"
    )
    (lexicon := Lexicon.load(run)).add_argument("A box dropped.", "dropped", "box", "Theme")
    lexicon.confirm("A box dropped.")
    lexicon.save(run)
    view = ServedRun(run).read().view
    assert list_shown(view)[-2:] == [("dropped", "Fall", {"box": "Theme"}), ("dropped", "Change", {})]
    assert len(set(view.use_ids(range(7)))) == 7
    assert count_frames(lexicon.frames) == count_events(list_shown(view))


def test_labelled_sentences_say_which_are_complete(run):
    annotate_all(lexicon := Lexicon.load(run))
    lexicon.move_use("A box dropped.", "Dropping")
    lexicon.save(run)
    labelled = {found.text: found for found in open_lexicon(run).edition.list_labelled()}
    assert {text: found.complete for text, found in labelled.items()} == {
        RASH: True,
        FELL: False,
        SAID: False,
        "A box dropped.": False,
    }
    assert (labelled[SAID].events, labelled[SAID].non_events) == ((), (((20, 24),),))
    (rash,) = labelled[RASH].sentence.predicates
    assert (rash.frame, rash.induced, rash.arguments[0].slot) == ("Reaction", False, "Drug")


def test_edited_annotations_and_steps_both_count(run, predicates):
    annotate_all(lexicon := Lexicon.load(run))
    lexicon.save(run)
    export(run)
    lines = list(map(json.loads, (run / "annotations.jsonl").read_bytes().splitlines()))
    lines[-1]["predicates"][0] |= {"frame": "Mine", "induced": False}
    (run / "annotations.jsonl").write_text("\n".join(map(json.dumps, lines)))
    export(run)
    assert list_events(predicates(run)) == [*ANNOTATED[:-1], ("dropped", "Mine", {"A box": "Theme"})]
    (run / "lexicon" / "corrections.yaml").write_text("")
    export(run)
    assert [p["frame"] for p in predicates(run)] == [
        "Fall",
        "Statement",
        "Change",
        "Statement",
        "Fall",
        "Mine",
    ]


@pytest.mark.parametrize(
    ("step", "message"),
    [
        (f"add_event: tumble\n  sentence: {FELL}\n  frame: Fall", "'tumble' does not occur in 'The roofer"),
        (
            f"add_event: after\n  sentence: {RASH}\n  frame: Fall",
            'occurs 2 times. Say which, as in "after #2"',
        ),
        (f"add_event: '@40-400'\n  sentence: {FELL}\n  frame: Fall", "no words from character 40 to 400"),
        (f"add_event: slip\n  sentence: {FELL}", "add_event needs 'frame'"),
        (f"add_argument: a\n  sentence: {FELL}\n  event: slip\n  slot: X", "'slip' is no event"),
        (f"change_argument: slip\n  sentence: {FELL}\n  event: fell\n  words: a", "It has: 'The roofer', "),
        ("confirm: Nobody wrote this.", "there is no sentence"),
        ("confirm: u00000000000000", "there is no use"),
        (f"confirm: {FELL}\n  events: [fell]", "events needs this form"),
        (f"confirm: {FELL}\n  events: {{fell: {{slot: X}}}}", "an event takes no 'slot'"),
    ],
)
def test_a_bad_step_is_named_by_its_line(run, step, message):
    (run / "lexicon" / "corrections.yaml").write_text(f"- no_event: say\n- {step}\n")
    with pytest.raises(InputError, match=f"corrections.yaml, line 2: .*{message}"):
        Lexicon.load(run)


def test_any_characters_have_a_name_that_finds_them():
    text = "aa a #2 … a\n@1-2 é"
    for start in range(len(text)):
        for end in range(start + 1, len(text) + 1):
            if text[start:end] == text[start:end].strip():
                assert find_words(text, name_words(text, ((start, end),))) == ((start, end),)
    assert name_words("He picked it up", ((3, 9), (13, 15))) == "picked … up"
    copy = unicodedata.normalize("NFD", " Zoé\n  a  déjà vu")
    assert carry_spans(((6, 10),), "Zoé a déjà vu", copy) == find_words(copy, "déjà") == ((11, 17),)


def test_laying_events_keeps_the_gold_labels_and_the_other_sentences(original):
    part = list(open_lexicon(original).read_text().parts)[1]
    said = Predicate(((3, 7),), frame="Telling", arguments=(Argument(((0, 2),), slot="Who"),), induced=True)
    laid = lay_events(part, {0: [said]})
    assert laid.uses.select("id", "lemma", "frame", "gold_frame").row(0) == (
        *(part.uses["id"][0], "say", "Telling", "Statement"),
    )
    assert laid.arguments.select("slot", "gold_slot").row(0) == ("Who", "Speaker")
    assert to_corpus(laid).sentences[1:] == to_corpus(part).sentences[1:]


def test_a_run_cannot_be_corrected_while_it_is_rewritten(run):
    served = ServedRun(run)
    name = served.read().name

    def work():
        (run / "lexicon" / "corrections.yaml").write_text("- no_event: say\n")
        assert served.read().name == name
        with pytest.raises(Stale):
            served.correct(name, [Correction.of({"drop": "Fall"})])

    assert "Statement" not in served.rewrite(name, work).view.frames


def test_annotate_apply_and_grow_follow_the_steps(folder, demo, cache_dir, predicates, tmp_path):
    use = next(u for u in demo.uses if u.predicate.arguments and len(u.sentence.predicates) == 1)
    text, lexicon = use.sentence.text, Lexicon.load(folder, cache_dir=cache_dir)
    word, other = name_words(text, use.predicate.arguments[0].spans), demo.lemmas[-1]
    lexicon.no_event(name_words(text, use.predicate.spans), text)
    lexicon.add_event(text, word, "Mine")
    lexicon.no_event(other)
    lexicon.rename("Mine", "Ours")
    last = demo.uses[-1].sentence
    given = [
        {"text": s.text, "predicates": [{"spans": s.predicates[-1].spans}]} for s in (use.sentence, last)
    ]
    given = [record | {"doc": "new"} for record in given]
    assert list_events(predicates(lexicon.annotate(given))) == [(word, "Ours", {})]
    lexicon.export(given, tmp_path / "applied")
    assert list_events(predicates(tmp_path / "applied")) == [(word, "Ours", {})]

    lexicon.grow(given, tmp_path / "grown")
    grown, found = Lexicon.load(tmp_path / "grown"), predicates(tmp_path / "grown")
    assert [p["frame"] for p in found if p["text"] == text] == ["Ours", "Ours"]
    assert other not in {p["lemma"] for p in found}
    assert count_frames(grown.frames) == count_events(list_events(found))
    lexicon.grow([given[1]])
    assert lexicon.frame("Ours").uses == 1
