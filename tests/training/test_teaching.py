import json
import re
import sys
from random import Random
from unittest.mock import patch

import numpy as np
import pytest

import frameind
from frameind import InputError, Lexicon
from frameind.cli import main
from frameind.corpus import Sentence
from frameind.formats import Source, objects, records
from frameind.lexicon import store
from frameind.lexicon.taught_network import Event, Phrase
from frameind.lexicon.taught_reader import choose_spans
from frameind.lexicon.taught_uses import Recall
from frameind.training.teaching import learning
from frameind.training.teaching.assessment import assess
from frameind.training.teaching.examples import add_corrected, read_examples
from frameind.training.teaching.lessons import Lesson, draw_batches
from tests.workbench.conftest import Tab
from tests.workbench.test_teaching_routes import wait_for_result


def make_record(text, *events):
    """An event is its words, its frame, and the words of each slot."""

    def find(words):
        return [[start := text.index(words), start + len(words)]]

    predicates = [
        {
            "spans": find(words),
            "frame": frame,
            "arguments": [{"spans": find(w), "slot": s} for s, w in slots.items()],
        }
        for words, frame, slots in events
    ]
    return {"text": text, "predicates": predicates}


def list_events(lines, frames=("Fault", "Swap")):
    def cut(line, phrase):
        return " ".join(line["text"][start:end] for start, end in phrase["spans"])

    return [
        (cut(line, event), event["frame"], {a["slot"]: cut(line, a) for a in event["arguments"]})
        for line in lines
        for event in line["predicates"]
        if event["frame"] in frames
    ]


def read_lines(run):
    return [json.loads(line) for line in (run / "annotations.jsonl").read_text("utf-8").splitlines()]


PARTS = ("pump", "valve", "fan", "motor", "gauge", "boiler")
EXAMPLES = [
    *(make_record(f"The {p} is faulty.", ("faulty", "Fault", {"Part": f"The {p}"})) for p in PARTS),
    *(make_record(f"The {p} was replaced.", ("replaced", "Swap", {"Part": f"The {p}"})) for p in PARTS),
    *(
        make_record(f"The {p} is out of order.", ("out of order", "Fault", {"Part": f"The {p}"}))
        for p in PARTS
    ),
    make_record("Rust-related seal failure.", ("failure", "Fault", {"Part": "seal", "Kind": "seal failure"})),
    make_record("The crew bought a faulty hose.", ("faulty", "Fault", {"Part": "hose"})),
    make_record("The pump is fine."),
]
NEW = ["The heater is faulty.", "The filter was replaced.", "The farmer sold his horse to a neighbour."]
FOUND = [("faulty", "Fault", {"Part": "The heater"}), ("replaced", "Swap", {"Part": "The filter"})]


@pytest.fixture(scope="module", autouse=True)
def short_training():
    with patch.object(learning, "_plan", return_value=(8, 30)):
        yield


@pytest.fixture(scope="module")
def taught(tmp_path_factory, cache_dir, short_training):
    folder = tmp_path_factory.mktemp("taught")
    (path := folder / "examples.jsonl").write_text("".join(json.dumps(e) + "\n" for e in EXAMPLES))
    with patch.object(sys, "argv", ["frameind"]):
        main(
            [
                "teach",
                f"data.path={path}",
                f"hydra.run.dir={folder / 'run'}",
                f"cache_dir={cache_dir}",
                "logger=none",
            ]
        )
    return folder / "run"


@pytest.fixture
def lexicon(taught, cache_dir):
    return Lexicon.load(taught, cache_dir=cache_dir)


@pytest.fixture
def texts(tmp_path):
    (path := tmp_path / "new.jsonl").write_text("".join(json.dumps({"text": text}) + "\n" for text in NEW))
    return f"data.path={path}"


def test_the_run_has_the_examples_and_a_held_out_score(taught, lexicon):
    assert list_events(read_lines(taught)) == list_events(EXAMPLES)
    assert {frame.name: frame.uses for frame in lexicon.frames} == {"Fault": 14, "Swap": 6}
    assert {"faulty", "out of order"} <= set(lexicon.frame("Fault").verbs)
    figures = json.loads((taught / "metrics.json").read_text())["teaching"]
    assert figures["held_out"] == 4 and figures["events"] > 50
    assert sum(path.stat().st_size for path in (taught / "lexicon").iterdir()) < 6e6


def test_taught_sentences_get_their_labels_back_beside_framenets(lexicon):
    lines = lexicon.annotate([example["text"] for example in EXAMPLES])
    assert list_events(lines) == list_events(EXAMPLES)
    assert [words for words, _, _ in list_events(lines, ["Commerce_buy"])] == ["bought"]


@pytest.mark.parametrize(("command", "key"), [("apply", "lexicon"), ("grow", "lexicon"), ("induce", "known")])
def test_new_text_gets_taught_events_and_keeps_the_others(run, taught, texts, command, key):
    folder = run(command, f"{key}={taught}", texts, "outputs=[lexicon,annotations,events]")
    lines = read_lines(folder)[-len(NEW) :]
    assert list_events(lines) == FOUND
    assert [event["frame"] for line in lines[1:] for event in line["predicates"]] == ["Swap", "Commerce_sell"]
    assert store.read_contents(folder / "lexicon").taught
    if command != "apply":
        assert Lexicon.load(folder).frame("Swap").uses == (7 if command == "grow" else 1)


def test_corrections_outrank_what_was_taught(lexicon, run, texts, tmp_path):
    lexicon.rename("Fault", "Defect")
    lexicon.rename_slot("Defect", "Part", "Unit")
    renamed = [("faulty", "Defect", {"Unit": "The heater"})]
    assert list_events(lexicon.annotate(NEW), ["Defect"]) == renamed
    lexicon.save(tmp_path / "renamed")
    folder = run("induce", f"known={tmp_path / 'renamed'}", texts, "outputs=[lexicon,annotations]")
    assert list_events(read_lines(folder), ["Defect", "Fault"]) == renamed
    lexicon.no_event("faulty", NEW[0])
    assert not list_events(lexicon.annotate(NEW), ["Defect"])


def test_a_run_learns_from_its_corrections_and_keeps_them(run, tmp_path, cache_dir):
    logs = [*(f"The {part} was replaced by a faulty one." for part in PARTS), NEW[2]]
    (path := tmp_path / "log.jsonl").write_text("".join(json.dumps({"text": text}) + "\n" for text in logs))
    folder = run("induce", f"data.path={path}", "outputs=[lexicon,annotations]")
    with pytest.raises(InputError, match="nothing to learn from"):
        Lexicon.load(folder, cache_dir=cache_dir).teach()
    lexicon = Lexicon.load(folder, cache_dir=cache_dir)
    for text, part in zip(logs[:4], PARTS, strict=False):
        lexicon.add_event(text, "faulty", "Flaw")
        lexicon.add_argument(text, "faulty", part, "Part")
        lexicon.confirm(text)
    lexicon.rename("Flaw", "Fault")
    lexicon.save(folder)

    workbench = lexicon.serve(browser=False, block=False)
    tab = Tab(workbench.url)
    with workbench, patch("platformdirs.user_cache_path", return_value=cache_dir):
        tab.change("teaching/start")
        status = wait_for_result(tab)
        assert (status["changed"], status["frames"]) == (2, [{"frame": "Fault", "before": 4, "after": 6}])
        assert store.read_contents(folder / "lexicon").taught is None
        tab.change("correct", {"rename": "Commerce_sell", "to": "Sale"})
        before, steps = {frame.name: frame.uses for frame in lexicon.frames}, lexicon.corrections
        stale = Lexicon.load(folder)
        assert tab.change("teaching/accept").is_success
        assert tab.read("review/sentence")["sentence"]["text"] in logs[4:6]

    lines, after = read_lines(folder), Lexicon.load(folder, cache_dir=cache_dir)
    assert list_events(lines) == [("faulty", "Fault", {"Part": part}) for part in PARTS]
    assert after.corrections == steps
    assert {frame.name: frame.uses for frame in after.frames} == before | {"Fault": 6}
    after.undo()
    assert after.frame("Commerce_sell").uses == 1
    with pytest.raises(InputError, match="has changed since this lexicon was loaded"):
        stale.save(folder)
    lexicon.grow(NEW[2], tmp_path / "grown")
    assert list_events(read_lines(tmp_path / "grown")) == list_events(lines)

    lexicon.add_argument(logs[0], "faulty", "one", "Kind")
    lexicon.save(tmp_path / "grown")
    seeded = frameind.induce(logs, overrides={"known": str(tmp_path / "grown"), "cache_dir": cache_dir})
    assert list_events(seeded.annotate(logs[0])) == [("faulty", "Fault", {"Part": "pump", "Kind": "one"})]
    with patch.object(learning, "_plan", return_value=(8, 2)):
        assert seeded.teach(EXAMPLES[6:7]).frames == 2


def test_events_that_a_person_left_alone_stay_events(lexicon):
    lexicon.grow([text := "The heater is faulty, says Ann.", "The boiler is faulty, wrote Bob."])
    lexicon.add_event(text, "Ann", "Name")
    (use,) = (use for frame in lexicon.frames for use in frame.examples if use.verb == "write")
    lexicon.move_use(use.id, "Log")
    found = [{event.frame for event in lesson.predicates} for lesson in add_corrected([], lexicon._edition)]
    assert found == [{"Fault", "Name"}, {"Fault", "Log"}]


def test_teaching_again_from_python_keeps_the_earlier_examples(tmp_path, cache_dir):
    with patch.object(learning, "_plan", return_value=(8, 2)):
        lexicon = frameind.teach(EXAMPLES[18:19], overrides={"cache_dir": cache_dir})
        assert "too few examples" in str(lexicon.assessment)
        lexicon.rename("Fault", "Defect")
        assert lexicon.teach(EXAMPLES[6:7]).sentences == 2
    lexicon.save(tmp_path)
    lines = Lexicon.load(tmp_path, cache_dir=cache_dir).annotate([EXAMPLES[n]["text"] for n in (18, 6)])
    assert [event[:2] for event in list_events(lines, ["Defect", "Swap"])] == [
        ("failure", "Defect"),
        ("replaced", "Swap"),
    ]
    assert lexicon.frame("Defect").uses == 1
    with pytest.raises(InputError, match="An earlier correction renames, merges or drops the frame Fault"):
        lexicon.teach(EXAMPLES[:1])
    lexicon.undo()
    assert list_events(lexicon.annotate(EXAMPLES[18]["text"])) == list_events(EXAMPLES[18:19])


@pytest.mark.parametrize(
    ("event", "complaint"),
    [
        ({"spans": [[3, 9]]}, "line 2: the event 'leaked' has no \"frame\""),
        ({"spans": [[3, 90]], "frame": "Fault"}, "line 2: the span [3, 90] is empty or outside"),
        (
            {"spans": [[3, 9]], "frame": "Fault", "arguments": [{"spans": [[0, 2]]}]},
            "line 2: the argument 'It'",
        ),
        (
            {"spans": [[3, 9]], "frame": "Fault", "args": [{"spans": [[0, 2]], "slot": "Part"}]},
            "line 2: an event has 'args' in place of",
        ),
        ({"spans": [[3, 9]], "frame": "Fault", "induced": True}, "there is no event to learn"),
    ],
)
def test_a_bad_example_is_named(run, tmp_path, event, complaint):
    lines = [EXAMPLES[-1], {"text": "It leaked.", "predicates": [event]}]
    (path := tmp_path / "bad.jsonl").write_text("\n".join(map(json.dumps, lines)))
    with pytest.raises(SystemExit, match=re.escape(complaint)):
        run("teach", f"data.path={path}")


def test_doubtful_examples_get_a_warning(caplog):
    lines = [EXAMPLES[0], {"text": EXAMPLES[0]["text"]}]
    assert [len(s.predicates) for s in read_examples(objects.numbered(lines), Source())] == [1, 0]
    assert 'without "predicates"' in caplog.text and "with other labels" in caplog.text


def test_a_key_that_is_not_learnt_gets_one_warning(caplog):
    argument = {"spans": [[0, 2]], "slot": "Part", "rol": "theme"}
    event = {"spans": [[3, 9]], "frame": "Fault", "arguments": [argument], "tags": ["new"], "taught": True}
    read_examples(objects.numbered([{"text": "It leaked.", "predicates": [event]}] * 2), Source())
    assert caplog.messages == [
        "Item 0: the key 'tags' is not learnt.",
        "Item 0: the key 'rol' is not learnt. Did you mean 'role'?",
    ]


def test_an_example_that_was_cut_into_sentences_is_recalled():
    example = records.decode(make_record("Pump 2. Seal is faulty.", ("faulty", "Fault", {"Part": "2. Seal"})))
    other, first, (event,) = Recall([example])(
        list(map(Sentence, ["Pump 2.", "Pump 2.", "Seal  is faulty."]))
    )
    assert (other, first, event.spans, event.arguments[0].spans) == (None, [], ((9, 15),), ((0, 4),))


def test_doubt_about_an_edge_does_not_lose_a_span():
    scores = np.full((6, 3), -20.0)
    scores[0, 0], scores[0, 1], scores[1, 0], scores[4, 0] = -0.6, -0.5, -0.7, -1.0
    assert [span[:2] for span in choose_spans(scores, 0.0)] == [(0, 2)]
    assert choose_spans(scores, 2.0) == []


def test_swapped_arguments_keep_their_labels():
    lessons = [
        Lesson(["fan", "broke", "today"], [Event(Phrase(1, 2, 0), [Phrase(0, 1, 0), Phrase(2, 3, 1)])]),
        Lesson(["the", "old", "pump", "died"], [Event(Phrase(3, 4, 0), [Phrase(0, 3, 0)])]),
    ]
    batches = draw_batches(lessons, [], 8, Random(0))
    drawn = [lesson for _ in range(8) for lesson in next(batches)]
    found = {tuple(" ".join(w[p.start : p.end]) for p in (e.words, *e.arguments)) for w, (e,) in drawn}
    parts = "fan", "the old pump"
    assert found == {*(("broke", part, "today") for part in parts), *(("died", part) for part in parts)}


def test_the_advice_names_what_went_wrong():
    gold = list(map(records.decode, EXAMPLES[:12]))
    answer = [*gold[:9], *(sentence.having(()) for sentence in gold[9:])]
    assessment = assess(gold, gold, answer)
    assert assessment.events == pytest.approx(100 * 18 / 21, abs=0.1)
    assert assessment.advice[0] == "the frame Swap: 3 held-out mistakes, with 6 examples"
