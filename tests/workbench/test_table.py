import csv
import shutil
from dataclasses import replace

import pytest

from frameind import InputError, Lexicon, parsing
from frameind.cli import main
from frameind.formats import Source
from frameind.induction.notes import FrameNote
from frameind.lexicon.edition import Edition
from frameind.runs.folder import open_lexicon
from tests.made_runs import find_gold, make_edition, write_folder
from tests.workbench.conftest import make_record

FIELDS = """\
who: {verb: sink, slot: Theme}
near: {verb: sink, slot: Place}
metres: {verb: sink, value: length, unit: m}
sank: {frame: Sinking, value: any}
"""


def sink(doc, sentence, *slots, pos="VERB", referent=None, **columns):
    record = make_record(sentence, "sink", "Sinking", slots, doc=doc, **{"port": "Leith"} | columns)
    record["predicates"][0]["pos"] = pos
    if referent:
        record["predicates"][0]["arguments"][0]["referent"] = referent
    return record


@pytest.fixture(scope="module")
def wrecks(tmp_path_factory):
    rowed = sink("other", "The crew rowed 90 m, and [the skiff] *sank*.", "Theme")
    rowed["predicates"] += make_record("The crew *rowed* [90 m]", "row", "Rowing", ["Distance"])["predicates"]
    lay = make_record("The bed *lay* [15 m below].", "lie", "Lying", ["Place"], doc="earlier")
    records = [
        sink("agree", "[The boat] *sank* [about 30 m].", "Theme", "Distance"),
        sink("agree", "[A small lifeboat] *sank* [30.4 metres].", "Theme", "Distance"),
        sink("agree", "[It] *sank* [100 feet] [near a 9 m mast].", "Theme", "Distance", "Place"),
        sink("disagree", "[Barge 1] *sank* [five metres].", "Theme", "Distance"),
        sink("disagree", "[Barge 2] *sank* [8 m].", "Theme", "Distance"),
        sink("denied", "[The tug] did not *sink* [4 m].", "Theme", "Distance"),
        sink("feared", "[The tug] may *sink*.", "Theme"),
        sink("pronoun", "[She] *sank* [past a 3-metre buoy].", "Theme", "Place", referent="The ferry"),
        sink("inside", "[A 20-metre yacht] *sank* [through the weed about 6 m].", "Theme", "Path"),
        sink("noun", "A 7-metre *sinking* bent a 2-metre rail.", pos="NOUN"),
        sink("beside", "Anchored 40 m from a 12-metre pier, [a dinghy] *sank*.", "Theme"),
        rowed,
        lay,
        make_record("[A punt] *sailed* in.", "sail", "Sailing", ["Theme"], doc="earlier"),
        sink("earlier", "[The punt] *sank*.", "Theme"),
        make_record("The pond's depth *was* [2 m].", "be", "Being", ["Size"], doc="depth"),
        make_record("[The bank] *lay* [9 m away].", "lie", "Lying", ["Theme", "Place"], doc="depth"),
        {"doc": "depth", "text": "A gull stood 4 m from it.", "predicates": []},
        sink("depth", "[A toy] *sank* [by the 3 m] by 5 m raft.", "Theme", "Place"),
        lay | {"doc": "last"},
        sink("next", "[A raft] *sank*.", "Theme"),
        sink("=1+1", "[=SUM(A1)] *sank*.", "Theme", port="@home"),
        {"doc": "quiet", "text": "Calm seas.", "predicates": [], "port": "Oban", "empty": ""},
    ]
    corpus = parsing.from_records(records, Source(parse=False), None)
    text = find_gold(
        corpus.with_predicates(
            replace(predicate, negated=" not " in sentence.text, hypothetical=" may " in sentence.text)
            for _, sentence, predicate in corpus.uses
        )
    )
    notes = {"Sinking": FrameNote(framenet={"Motion_directional": 1.0})}
    return write_folder(tmp_path_factory.mktemp("wrecks"), text, make_edition(text, notes))


@pytest.fixture
def folder(wrecks, tmp_path):
    (tmp_path / "fields.yaml").write_text(FIELDS)
    return shutil.copytree(wrecks, tmp_path / "run")


def tabulate(folder, text=FIELDS):
    (path := folder.parent / "fields.yaml").write_text(text)
    main(["table", str(folder), f"fields={path}"])
    return read(folder)


def read(folder):
    with (folder / "documents.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["doc"]: row for row in csv.DictReader(file)}


def test_only_a_movement_up_or_down_takes_an_earlier_height(folder):
    row = tabulate(folder, "far: {verb: sail, value: length}\ndeep: {verb: sink, value: length}")["earlier"]
    assert (row["far"], row["deep"]) == ("", "15 m")


def test_each_document_has_a_row_with_one_value_for_mentions_that_agree(folder):
    rows = tabulate(folder)
    assert list(rows["quiet"])[:5] == ["doc", "port", "empty", "who", "who_evidence"]
    assert {doc: (row["who"], row["metres"], row["sank"]) for doc, row in rows.items()} == {
        "agree": ("A small lifeboat", "30.4", "True"),
        "disagree": ("Barge 1 | Barge 2", "5 | 8", "True"),
        "denied": ("", "", "False"),
        "feared": ("", "", "False"),
        "pronoun": ("The ferry", "3", "True"),
        "inside": ("A 20-metre yacht", "6", "True"),
        "noun": ("", "7", "True"),
        "beside": ("a dinghy", "40", "True"),
        "other": ("the skiff", "", "True"),
        "earlier": ("The punt", "15", "True"),
        "depth": ("A toy", "2", "True"),
        "last": ("", "", "False"),
        "next": ("A raft", "", "True"),
        "'=1+1": ("'=SUM(A1)", "", "True"),
        "quiet": ("", "", "False"),
    }
    assert rows["agree"]["who_evidence"] == "A small lifeboat sank 30.4 metres."
    assert rows["disagree"]["metres_evidence"] == "Barge 1 sank five metres. | Barge 2 sank 8 m."
    assert rows["earlier"]["metres_evidence"] == "The bed lay 15 m below. A punt sailed in. The punt sank."
    assert (rows["'=1+1"]["port"], rows["'=1+1"]["who_evidence"]) == ("'@home", "'=SUM(A1) sank.")


def test_python_takes_the_filters_of_its_questions_and_saves_nothing(wrecks):
    lexicon = Lexicon.load(wrecks)
    fields = {
        "Port": {"verb": "sink", "negated": True, "where": {"port": "Leith"}},
        "size": {"verb": "sink", "slot": "Place", "value": "length"},
        "all": {"hypothetical": [True, False], "having": {"Theme": "tug"}, "value": "frame"},
        "sailed": {"verb": "sail", "value": "length"},
        "unseen": {"verb": "sink", "slot": "beneath"},
    }
    table = lexicon.table(fields).set_index("doc")
    assert {name: table[name].dropna().to_dict() for name in fields} == {
        "Port": {"denied": "sink"},
        "size": {"agree": "9 m", "pronoun": "3 m"},
        "all": {"feared": "Sinking"},
        "sailed": {},
        "unseen": {},
    }
    assert table.port_2["quiet"] == "Oban"
    assert not lexicon.corrections and list(lexicon.table().columns) == ["doc", "port", "empty"]


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("a: {vrb: sink}", "'verb'"),
        ("a: {verb: sank}", "'sink'"),
        ("a: {verb: sinks}", "'sink'"),
        ("a: {frame: Sinkin}", "'Sinking'"),
        ("a: {slot: Plaice}", "'Place'"),
        ("a: {slot: paht}", "'Path'"),
        ("a: {where: {prot: Oban}}", "'port'"),
        ("a: {port: Oban}", "where: {port"),
        ("a: {having: {Thme: tug}}", "'Theme'"),
        ("a: {among: {verb: sank}}", "'sink'"),
        ("a: {verb: sink, sail}", "in brackets"),
        ("a: {frame: 'Sinking, Rowing'}", "in brackets"),
        ("a: {value: lenght}", "'length'"),
        ("a: {value: length, unit: metrs}", "'met"),
        ("a: {value: length, unit: kg}", "value: mass"),
        ("a: {negated: perhaps}", "true, false"),
        ("a: sink", "needs filters"),
        ("Who: {verb: sink}", "cannot be named"),
        ("doc: {verb: sink}", "cannot be named"),
    ],
)
def test_a_bad_field_is_named_with_the_nearest_right_one(folder, line, hint):
    with pytest.raises(SystemExit, match=rf"fields.yaml, line 2: field '{line.split(':')[0]}': .*{hint}"):
        tabulate(folder, f"who: {{slot: Theme}}\n{line}\n")
    assert not (folder / "documents.csv").exists() and not Lexicon.load(folder).fields


def test_a_value_that_the_text_lacks_is_warned_of_with_the_nearest(wrecks, caplog):
    field = {"where": {"port": ["Leith", "Obn"]}, "pos": "noun", "filler": "tugs", "having": {"Theme": "*"}}
    Lexicon.load(wrecks).table({"a": field})
    assert sorted(caplog.messages[:-1]) == [
        "The text has no filler 'tugs'. Did you mean 'tug'?",
        "The text has no port 'Obn'. Did you mean 'Oban'?",
        "The text has no pos 'noun'. Did you mean 'NOUN'?",
    ]


def test_fields_are_saved_follow_corrections_and_can_be_taken_back(folder):
    before = tabulate(folder)
    assert tabulate(folder) == before and len(Lexicon.load(folder).corrections) == 4
    lexicon = Lexicon.load(folder)
    lexicon.rename_slot("Sinking", "Theme", to="Vessel")
    lexicon.rename("Sinking", to="Loss")
    lexicon.save(folder)
    (folder / "documents.csv").unlink()
    main(["export", str(folder)])
    assert read(folder) == before

    rows = tabulate(folder, "sank: {verb: sink, value: any}\nwho: {slot: Vessel, value: head}")
    lexicon = Lexicon.load(folder)
    assert list(rows["quiet"])[3::2] == list(lexicon.fields) == ["sank", "who"]
    while lexicon.corrections:
        lexicon.undo()
    lexicon.save(folder)
    main(["export", str(folder)])
    assert not (folder / "documents.csv").exists()


def write_sentences(folder, *records):
    text = find_gold(parsing.from_records(records, Source(parse=False), None))
    return Lexicon.load(write_folder(folder, text, make_edition(text)))


def test_a_count_and_a_year_are_found_wherever_their_argument_stands(tmp_path):
    record = sink("a", "[In 1912] the storm *sank* [three ships].", "Time", "Theme")
    table = write_sentences(tmp_path, record).table({kind: {"value": kind} for kind in ("number", "date")})
    assert (table.number[0], table.date[0]) == (3, "1912")


def test_every_slot_of_a_field_follows_a_renaming_by_position_and_a_merge(tmp_path):
    lexicon = write_sentences(
        tmp_path,
        sink("a", "[The tug] *sank*.", "Theme"),
        make_record("[The punt] *foundered*.", "founder", "Foundering", ["Wreck"], doc="b"),
    )
    lexicon.set_fields(
        {
            "what": {"verb": "sink", "slot": "Theme"},
            "tug": {"having": {"Theme": "tug"}, "value": "any"},
            "as_the_page_spells_it": {"with.Theme": "tug", "value": "any"},
            "beside": {"among": {"slot": "Theme"}, "value": "any"},
            "wreck": {"verb": "founder", "slot": "Wreck"},
        }
    )
    before = lexicon.table()
    assert list(before.tug) == list(before.beside) == [True, False] and before.wreck[1] == "The punt"
    lexicon.rename_slot("Sinking", "subject", to="Vessel")
    assert lexicon.table().equals(before)
    lexicon.merge(["Sinking", "Foundering"], to="Sinking", slots={"Foundering": {"Wreck": "Vessel"}})
    assert (
        lexicon.table()
        .drop(columns=["beside", "beside_evidence"])
        .equals(before.drop(columns=["beside", "beside_evidence"]))
    )


def test_a_file_of_the_users_own_is_not_replaced(folder):
    (folder / "documents.csv").write_text(own := "doc,text\n1,Mine.\n")
    main(["export", str(folder), "outputs=documents"])
    with pytest.raises(SystemExit, match="not a table that frameind wrote"):
        tabulate(folder)
    assert (folder / "documents.csv").read_text() == own


def test_a_field_may_name_a_frame_and_a_slot_of_framenet_that_the_text_lacks(wrecks, tmp_path):
    _, edition, read_text = open_lexicon(wrecks)
    provenance = replace(edition.contents.provenance, encoder={"model": "reader"}, known="framenet")
    known = Edition.of(replace(edition.contents, provenance=provenance))
    folder = write_folder(tmp_path / "run", read_text(), known)
    rows = tabulate(folder, "lost: {frame: [Sinking, Killing], slot: [Theme, Victim]}")
    assert rows["next"]["lost"] == "A raft"
    with pytest.raises(SystemExit, match="Did you mean 'Killing'"):
        tabulate(folder, "lost: {frame: Kiling}")


def test_python_refuses_a_bad_field(wrecks):
    with pytest.raises(InputError, match=r"field 'a': .*Did you mean 'Theme'"):
        Lexicon.load(wrecks).set_fields({"a": {"slot": "Them"}})
