"""What the lexicon and its outputs do with known frames, whichever method or rules name them."""

import json

import numpy as np
import pytest
from nltk.corpus.reader import FramenetCorpusReader

from frameind import Lexicon, parsing
from frameind.cli import main
from frameind.formats import Source
from frameind.induction.notes import CREDIT, FrameNote, berkeley_page
from frameind.lexicon import guessing, labelling
from frameind.lexicon.confidences import Rating
from frameind.lexicon.describe import Describer
from frameind.lexicon.rules import Guesses, Proposal
from frameind.runs import folder as run_folder
from frameind.runs.text import RunText
from frameind.runs.writing import draft_run


def test_a_frame_shows_its_note(noted):
    lexicon = Lexicon.load(noted)
    buying, new = lexicon.frame("Commerce_buy"), lexicon.frame("tweet")
    assert (buying.known, buying.framenet, buying.parent) == (True, "Commerce_buy", "Trade")
    assert (buying.substitutes, buying.relations) == (("purchase",), (("Inheritance", "Getting"),))
    assert {slot.name: slot.core_type for slot in buying.slots}["Seller"] == "Peripheral"
    assert (new.known, new.framenet, new.runners_up) == (False, "Statement", {"Sending": 0.3})
    assert json.loads((noted / "lexicon/lexicon.json").read_bytes())["credit"] == CREDIT


def test_the_annotations_follow_corrections(noted, predicates):
    def marks():
        return [(p["known"], p.get("framenet")) for p in predicates(noted)]

    assert marks() == [(True, "Commerce_buy"), (True, "Getting"), (False, "Statement")]
    steps = "- drop: Getting\n- move: buy\n  to: Mine\n- describe: tweet\n  framenet: Sending"
    (noted / "lexicon/corrections.yaml").write_text(steps)
    main(["export", str(noted)])
    assert marks() == [(False, "Commerce_buy"), (False, None), (False, "Sending")]


def test_the_tables_have_positions_as_well_as_elements(noted, rows):
    bought, _, tweeted = rows(noted / "events.csv")
    assert [bought[key] for key in ("subject", "Buyer", "object", "from", "Seller")] == [
        *("We", "We", "a van"),
        *["from a dealer"] * 2,
    ]
    assert (tweeted["subject"], tweeted["other"]) == ("She", "")
    frames = {row["frame"]: row for row in rows(noted / "frames.csv")}
    assert [frames["tweet"][key] for key in ("known", "framenet", "runners_up")] == [
        "False",
        "Statement",
        "Sending",
    ]


def test_nltk_reads_definitions_core_types_and_relations(noted, monkeypatch):
    lexicon = Lexicon.load(noted)
    lexicon.describe("tweet", definition="Posting <short> texts.", parent="Talk")
    lexicon.describe_slot("tweet", "subject", core_type="extra-thematic", definition="Who posts.")
    lexicon.relate("tweet", "Using", "Getting")
    lexicon.save(noted)
    main(["export", str(noted)])
    monkeypatch.setattr("nltk.data.path", [str(noted)])
    reader = FramenetCorpusReader(str(noted / "framenet"), ["frameIndex.xml"])
    assert {(r.Child.name, r.type.name, r.Parent.name) for r in reader.frame_relations()} == {
        ("Commerce_buy", "Inheritance", "Getting"),
        ("tweet", "Inheritance", "Talk"),
        ("tweet", "Using", "Getting"),
    }
    tweet = reader.frame("tweet")
    assert (
        tweet.definitionMarkup
        == f"Posting <short> texts. Nearest in FrameNet: Statement, {berkeley_page('Statement')}"
    )
    assert (tweet.FE["subject"].coreType, tweet.FE["subject"].definition[:10]) == (
        "Extra-Thematic",
        "Who posts.",
    )
    assert reader.frame("Commerce_buy").FE["Seller"].coreType == "Peripheral" and "Talk" in str(tweet)
    assert (
        CREDIT in (noted / "framenet/README.txt").read_text()
        and CREDIT in (noted / "framenet/frameIndex.xml").read_text()
    )


def test_elements_keep_their_names_in_a_frame_that_has_them(publish, marked):
    records = [
        marked("It *cut* [him].", "cut", "Cause_harm", ["Victim"]),
        marked("It *broke* [his arm].", "break", "Cause_harm", ["Body_part"]),
    ]
    note = FrameNote(True, core_types={"Victim": "Core", "Body_part": "Core"})
    lexicon = Lexicon.load(publish(records, {"Cause_harm": note}))
    lexicon.split("Cause_harm", ["cut", "break"], to="Injury")
    assert {slot.name: slot.core_type for slot in lexicon.frame("Injury").slots} == note.core_types


class TableRules:
    """They have frames and elements that the lexicon lacks, and another frame for `get`."""

    def __init__(self, *_):
        self.table = {"buy": "Commerce_buy", "sell": "Commerce_sell", "get": "Arriving", "murder": "Killing"}

    def guess(self, corpus, extractor, given):
        frames = list(map(self.table.get, corpus.lemmas))
        slots = [("Money" if f.argument.realisation.marker else "Buyer", 0.7) for f in corpus.fillers]
        rating = Rating(np.full(len(frames), 0.8), np.full(len(frames), None))
        return Guesses(frames, [False] * len(frames), rating, slots, [(None, 0.0)] * len(slots))

    def propose(self, corpus, extractor):
        notes = {name: FrameNote(True, {name: 1.0}) for name in self.table.values()}
        frames = [self.table.get(lemma, 7) for lemma in corpus.lemmas]
        return Proposal(frames, notes | {7: FrameNote(framenet={"Sleep": 0.4})})


@pytest.mark.parametrize("command", ["apply", "grow"])
def test_corrections_are_laid_over_any_rules(run, bert, marked, tmp_path, monkeypatch, predicates, command):
    monkeypatch.setattr(guessing, "NearestRules", TableRules)
    monkeypatch.setattr(labelling, "find_berkeley_note", lambda name, _: FrameNote(True, {name: 1.0}))
    old = [
        marked("[We] *bought* it.", "buy", "Commerce_buy", ["Buyer"]),
        marked("[We] *got* it.", "get", "Getting", ["Recipient"]),
        marked("[It] *slew* him.", "slay", "slay", ["subject"]),
    ]
    corpus = parsing.from_records(old)
    annotated = corpus.labelled(corpus.gold())
    edition = Describer(0)(annotated, bert, Source(), {"Commerce_buy": FrameNote(True, {"Commerce_buy": 1})})
    with run_folder.replacing(tmp_path / "old") as drafts:
        draft_run(drafts, tmp_path / "old", RunText.of(annotated, corpus, counted=True), edition)
    lexicon = Lexicon.load(tmp_path / "old")
    lexicon.rename("Commerce_buy", "Buying")
    lexicon.rename_slot("Buying", "subject", "Customer")
    lexicon.drop("Getting")
    lexicon.rename("slay", "Killing")
    lexicon.save(tmp_path / "old")

    new = [marked(f"[They] *{verb}* [for cash].", verb) for verb in ("buy", "sell", "get", "murder", "doze")]
    (tmp_path / "new.jsonl").write_text("\n".join(map(json.dumps, new)))
    folder = run(command, f"lexicon={tmp_path / 'old'}", f"data.path={tmp_path / 'new.jsonl'}")
    expected = ["Buying", "Commerce_sell", None, "Killing", "doze" if command == "grow" else None]
    found = predicates(folder)[-5:]
    assert [p["frame"] for p in found] == expected
    assert [a["slot"] for a in found[0]["arguments"]] == ["Customer", "Money"]
    assert [(p["known"], p["framenet"]) for p in found[:2]] == [
        (True, "Commerce_buy"),
        (True, "Commerce_sell"),
    ]
    assert ("Commerce_sell" in {frame.name for frame in Lexicon.load(folder).frames}) == (command == "grow")

    with (folder / "lexicon/corrections.yaml").open("a") as file:
        file.write("- rename: Commerce_sell\n  to: Selling\n")
    main(["export", str(folder)])
    assert [(p["frame"], p["known"]) for p in predicates(folder)[-5:-3]] == [
        ("Buying", True),
        ("Selling", True),
    ]
    again = run("apply", f"lexicon={folder}", f"data.path={tmp_path / 'new.jsonl'}")
    assert [p["frame"] for p in predicates(again)] == ["Buying", "Selling", *expected[2:]]
