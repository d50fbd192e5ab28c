import json
import shutil
from collections import Counter
from itertools import islice
from pathlib import Path
from urllib.parse import parse_qsl

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.review import Person, ask_first, correct, follow_offer, list_frames, review
from frameind import parsing
from frameind.errors import InputError
from frameind.formats import Source
from frameind.induction.known.model import KnownModel
from frameind.lexicon import corrections
from frameind.runs import folder as run_folder
from frameind.runs.exporting import export
from frameind.runs.text import RunText
from frameind.workbench import routes
from frameind.workbench.index import Index
from frameind.workbench.query import Query
from frameind.workbench.review import list_items, offer_similar
from frameind.workbench.served_run import ServedRun
from frameind.workbench.view import View
from tests.made_runs import find_gold, make_edition, write_folder

OLD_RUNS = Path(__file__).parents[1] / "lexicon/fixtures"
SENSES = {
    ("buy", "buy"): (20, [1, 0, 0, 0]),
    ("purchase", "purchase"): (10, [1, 0.2, 0, 0]),
    ("fall", "fall"): (12, [0, 1, 0, 0]),
    ("drop", "fall"): (6, [0, 1, 0, 0.1]),
    ("repair", "fall"): (4, [0, 0, 1, 0]),
    ("mend", "fall"): (2, [0, 0.1, 1, 0]),
    ("fix", "fix"): (5, [0, 0, 1, 0.1]),
    ("take", "take"): (9, [0, 0, 0, 1]),
}
TAKES = [
    ("care", "a", 0.1, "fix"),
    ("pains", "a", 0.5, "fix"),
    ("pains", "b", 0.5, "fix"),
    ("steps", "b", 0.3, "fix"),
    ("care", "b", 0.85, "buy"),
    ("care", "b", 0.95, "buy"),
    ("money", "a", 0.3, "buy"),
]
"""The object, document, confidence and rival of the first uses of "take"."""


def make_record(verb, frame, number):
    is_listed = verb == "take" and number < len(TAKES)
    thing, doc, confidence, rival = TAKES[number] if is_listed else ("things", "c", 1.0, None)
    words = [f"Team{number}", verb, thing]
    starts = np.cumsum([0, *(len(word) + 1 for word in words)]).tolist()
    spans = [[start, start + len(word)] for start, word in zip(starts, words, strict=False)]
    parse = zip(spans, words, ("NOUN", "VERB", "NOUN"), (1, None, 1), ("nsubj", "root", "obj"), strict=True)
    predicate = {"spans": [spans[1]], "lemma": verb, "frame": frame, "confidence": confidence, "rival": rival}
    predicate["arguments"] = [
        {"spans": [spans[0]], "slot": "subject"},
        {"spans": [spans[2]], "slot": "object"},
    ]
    tokens = [dict(zip(("span", "lemma", "pos", "head", "relation"), token, strict=True)) for token in parse]
    return {"text": " ".join(words), "doc": doc, "tokens": tokens, "predicates": [predicate]}


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """A run in which buy and purchase belong together, and two words for repairs lie among the falls."""
    records = [make_record(*key, number) for key, (uses, _) in SENSES.items() for number in range(uses)]
    corpus = parsing.from_records(records, Source(), tmp_path_factory.mktemp("parses"))
    text = find_gold(corpus)
    text = RunText.of(text.join(), text.join(), counted=True)
    edition = make_edition(text, place=lambda sense: SENSES[sense.verb, sense.frame][1])
    return write_folder(tmp_path_factory.mktemp("made"), text, edition)


@pytest.fixture(scope="module")
def view(made):
    return open_view(made)


def open_view(folder):
    _, edition, read_text = run_folder.open_lexicon(folder)
    index = Index(read_text())
    return View.of(index, edition.with_text(index.find_held))


def list_all(view, kind=None):
    pages = range(0, list_items(view, kind, limit=0)["total"], 50)
    return [item for offset in pages for item in list_items(view, kind, offset, 50)["rows"]]


def list_ids(view):
    return {item["id"] for item in list_all(view)}


def find(view, kind, frame=None, verb=None):
    return next(i for i in list_all(view, kind) if frame in (None, i["frame"]) and verb in (None, i["verb"]))


def choose(item, key_or_frame):
    choices = item["choices"]
    return next(
        c
        for c in choices
        if c["key"] == key_or_frame or (c["frame"], c["key"] != "y") == (key_or_frame, True)
    )


def save(folder, view):
    (folder / "lexicon/corrections.yaml").write_text(corrections.dump(view.edition.steps), "utf-8")


def test_the_answer_that_mends_most_comes_first(view):
    items = list_all(view)
    assert [(item["question"], item["uses"]) for item in items[:3]] == [
        ("Should purchase stay apart from buy?", 10),
        ("Does “repair” belong in fall?", 4),
        ("Should fix stay apart from fall?", 5),
    ]
    assert [item["expected"] for item in items] == sorted((item["expected"] for item in items), reverse=True)
    assert [(choice["key"], choice["label"], choice["steps"]) for choice in items[0]["choices"]] == [
        ("y", "Yes, right as it is", [{"rename": "purchase", "to": "purchase"}]),
        ("1", "Merge into buy", [{"merge": ["buy", "purchase"]}]),
        ("d", "Drop the frame", [{"drop": ["purchase"]}]),
    ]
    assert [use["verb"] for use in items[0]["examples"]] == ["purchase"] * 5
    assert [use["frame"] for use in items[0]["choices"][1]["examples"]] == ["buy"] * 2
    assert items[1]["choices"][1]["label"] == "Move to fix"
    counts = {kind["kind"]: kind["count"] for kind in list_items(view)["kinds"] if kind["count"]}
    assert counts == Counter(item["kind"] for item in items)


def test_the_least_sure_use_comes_first_with_its_rival(view):
    item = find(view, "uses")
    assert item["question"] == "In this sentence, does “take” belong in take?"
    assert [use["text"] for use in item["examples"]] == ["Team0 take care"]
    assert [choice["frame"] for choice in item["choices"]] == ["take", "fix", "take_2", None]


@pytest.mark.parametrize("asked", [{"kind": "frames"}, {"offset": -1}, {"limit": 51}])
def test_a_bad_request_is_refused(view, asked):
    with pytest.raises(InputError):
        list_items(view, **asked)


@given(st.lists(st.tuples(st.integers(0, 30), st.integers(0, 7), st.booleans()), max_size=8))
def test_any_answer_does_what_it_says_and_is_not_asked_again(view, answers):
    start, answered = view, set()
    for place, key, takes_offer in answers:
        if not (items := list_all(view)):
            break
        assert answered.isdisjoint(item["id"] for item in items)
        item = items[place % len(items)]
        choice, before = item["choices"][key % len(item["choices"])], list_frames(view)
        view = correct(view, choice["steps"])
        answered.add(item["id"])
        after = list_frames(view)
        assert {after[use] for use in view.use_numbers(e["id"] for e in item["examples"])} == {
            choice["frame"]
        }
        changed = sum(old != new for old, new in zip(before, after, strict=True))
        assert changed == (0 if choice["key"] == "y" else item["uses"])
        if takes_offer and (offer := follow_offer(view, choice)):
            view = correct(view, offer["choices"][0]["steps"])
            assert sum(old != new for old, new in zip(after, list_frames(view), strict=True)) == offer["uses"]
    assert answered.isdisjoint(list_ids(view))
    assert list_all(view.after(view.edition.with_steps([]))) == list_all(start)


def test_right_as_it_is_lasts_through_renaming_merging_and_exporting(made, view, tmp_path):
    folder, before = shutil.copytree(made, tmp_path / "run"), view
    items = [find(view, "together", "purchase"), find(view, "sense", verb="repair"), find(view, "uses")]
    for item in items:
        view = correct(view, choose(item, "y")["steps"])
    save(folder, view)
    export(folder)
    assert (folder / "annotations.jsonl").read_bytes() == (made / "annotations.jsonl").read_bytes()
    assert list_ids(open_view(folder)) == list_ids(before) - {item["id"] for item in items}

    steps = [{"rename": "purchase", "to": "Getting"}, {"merge": ["take", "fall"], "to": "Other"}]
    save(folder, correct(view, [*steps, {"fix_lemma": "repair", "to": "overhaul"}]))
    export(folder)
    left = list_all(open_view(folder))
    asked = {(item["frame"], item["verb"]) for item in left}
    assert ("Other", "mend") in asked and asked.isdisjoint({("Getting", None), ("Other", "overhaul")})
    uses = [item["examples"][0]["text"] for item in left if item["kind"] == "uses"]
    assert "Team3 take steps" in uses and "Team0 take care" not in uses


def test_a_renamed_frame_is_still_asked_about_under_its_new_name(view):
    view = correct(view, [{"rename": "buy", "to": "Buying"}, {"rename": "purchase", "to": "buy"}])
    assert list_all(view)[0]["question"] == "Should buy (purchase) stay apart from Buying (buy)?"


def test_a_moved_use_offers_its_close_calls_and_those_with_its_object(view):
    choice = choose(find(view, "uses"), "fix")
    view = correct(view, choice["steps"])
    offer = follow_offer(view, choice)
    assert offer["question"] == "Move these 3 similar uses of “take” to fix too?"
    assert [use["text"] for use in offer["examples"]] == [
        "Team3 take steps",
        "Team1 take pains",
        "Team4 take care",
    ]
    view = correct(view, offer["choices"][0]["steps"])
    assert follow_offer(view, offer["choices"][0]) is None


def test_an_answer_and_its_undoing_through_the_routes(made, tmp_path):
    served = ServedRun(shutil.copytree(made, tmp_path / "run"), None)

    def get(path):
        route, _, query = path.removeprefix("/api/").partition("?")
        return routes.read(served, route, Query.of(parse_qsl(query, keep_blank_values=True)))

    def post(route, **body):
        routes.change(served, route, json.dumps(body | {"revision": get("review")["revision"]}).encode())

    (item,) = get("review?kind=uses&limit=1")["rows"]
    choice = choose(json.loads(json.dumps(item)), "d")
    post("correct", steps=choice["steps"])
    assert get("review?kind=uses")["rows"][0]["id"] != item["id"]
    assert get(choice["offer"])["item"]["question"] == "Leave this similar use of “take” without a frame too?"
    post("undo")
    assert get("review?kind=uses&limit=1")["rows"] == [item]


def test_a_moved_verb_offers_the_verbs_that_are_like_it(view):
    choice = choose(find(view, "sense", verb="repair"), "fix")
    offer = follow_offer(correct(view, choice["steps"]), choice)
    assert offer["question"] == "Move “mend” to fix too?"
    assert offer["choices"][0]["steps"] == [{"move": "mend", "frame": "fall", "to": "fix"}]


@pytest.mark.parametrize(
    "asked",
    [
        ("gone", "fix", (), "repair"),
        ("fall", "gone", (), "repair"),
        ("take", "fix", ["u0"], None),
        ("fall", None),
    ],
)
def test_an_offer_for_something_that_is_gone_is_empty(view, asked):
    assert offer_similar(view, *asked) is None


@pytest.mark.parametrize("name", ["format-1-run", "format-1-applied", "format-2-run"])
def test_every_answer_works_in_an_old_run(name, tmp_path):
    view = open_view(shutil.copytree(OLD_RUNS / name, tmp_path / name))
    items = list_all(view)
    assert items
    for item in items[:8]:
        for choice in item["choices"]:
            after = correct(view, choice["steps"])
            assert item["id"] not in list_ids(after)
            frames = list_frames(after)
            assert {frames[n] for n in after.use_numbers(e["id"] for e in item["examples"])} == {
                choice["frame"]
            }


def test_a_person_who_knows_the_frames_mends_the_run(view):
    meanings = {"purchase": "buy", "drop": "fall", "repair": "fix", "mend": "fix"}
    gold = [meanings.get(verb, verb) for (verb, _), (uses, _) in SENSES.items() for _ in range(uses)]
    person = Person(dict(zip(view.use_ids(range(len(gold))), gold, strict=True)), reads_names=False)
    *_, (mended, _, _) = islice(review(view, person, ask_first, 0), 3)
    assert list_frames(view) != gold == list_frames(mended)


def test_known_frames_and_what_grow_added(run, tmp_path, monkeypatch):
    texts = {
        "old": "They took the city. We take action. She takes a pill. He tweeted the news. They retweet it. "
        "The cells phosphorylate the protein. Prices climbed again. We bought a van.",
        "new": "She purchased a ladder. The cells ubiquitinate the enzyme. They take the town. He moonwalks.",
    }
    for name, text in texts.items():
        (tmp_path / f"{name}.txt").write_text(text, "utf-8")
    first = run("induce", f"data.path={tmp_path / 'old.txt'}", "data.nouns=false")
    with monkeypatch.context() as patch:
        patch.setattr(KnownModel, "load", None)
        view = open_view(first)
        assert all(0 < use["confidence"] <= 1 for use in view.use_records(range(8)))
        item = find(view, "known", "phosphorylate")
        choice = next(choice for choice in item["choices"][1:] if not choice["in_lexicon"])
        assert choice["label"] == f"It is FrameNet's {choice['frame']}" and choice["verbs"]
        merged = correct(view, choice["steps"]).edition.frames
        assert merged[choice["frame"]].known and item["frame"] not in merged
        assert merged[choice["frame"]].uses == item["uses"]
        assert not list_all(view, "grown")
        answered = set()
        while item := ask_first(view, None):
            answered.add(item["id"])
            view = correct(view, choose(item, "y")["steps"])
    save(first, view)

    grown = open_view(run("grow", f"lexicon={first}", f"data.path={tmp_path / 'new.txt'}"))
    assert answered.isdisjoint(list_ids(grown))
    verbs = {use["verb"] for item in list_all(grown, "grown") for use in item["examples"]}
    assert verbs - {"take"} == {"purchase", "ubiquitinate", "moonwalk"}
