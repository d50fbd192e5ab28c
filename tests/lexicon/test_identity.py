"""Which documents of an input `grow` adds, skips and replaces."""

import json
import shutil
import subprocess
import sys
from collections import Counter

import pytest

import frameind
from frameind import InputError, Lexicon
from frameind.cli import main
from frameind.corpus import tables
from frameind.lexicon.documents import list_fingerprints

LEAK, FALL, SHUT = "The pump leaked.", "A worker fell from the ladder.", "We closed the valve."
TICKETS = [
    {"id": "T1", "text": f"{LEAK} {FALL}", "site": "Mill"},
    {"id": "T2", "text": f"A painter fell into the pit. {SHUT}", "site": "Dock"},
    {"id": "T3", "text": "The driver closed the gate with a chain.", "site": "Mill"},
]
METHOD = {"frames": "lemma", "lexicon.sample": 0, "trainer.enable_progress_bar": False}


@pytest.fixture(scope="module")
def induce(tiny_model, cache_dir):
    def induce(texts, **keys):
        return frameind.induce(texts, encoder=tiny_model, overrides=METHOD | keys | {"cache_dir": cache_dir})

    return induce


@pytest.fixture(scope="module")
def pristine(induce, tmp_path_factory):
    induce(TICKETS).grow([], folder := tmp_path_factory.mktemp("tickets"))
    return folder


@pytest.fixture
def tickets(pristine, tmp_path):
    return shutil.copytree(pristine, tmp_path / "tickets")


@pytest.fixture
def load(cache_dir):
    return lambda folder: Lexicon.load(folder, cache_dir=cache_dir)


@pytest.fixture
def grow(run, tmp_path):
    """Write files, and grow a run by the first one or by ``path``."""

    def grow(folder, files, *keys, path=None):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text)
        return run("grow", f"lexicon={folder}", f"data.path={tmp_path / (path or next(iter(files)))}", *keys)

    return grow


def texts(source):
    """The documents of a run or a lexicon."""
    found = {}
    if isinstance(source, Lexicon):
        pairs = source.uses()[["doc", "sentence"]].drop_duplicates().values
    else:
        records = map(json.loads, (source / "annotations.jsonl").read_bytes().splitlines())
        pairs = [(record["doc"], record["text"]) for record in records]
    for doc, text in pairs:
        found[doc] = f"{found.get(doc, '')} {text}".strip()
    return found


def growth(folder):
    return json.loads((folder / "metrics.json").read_bytes())["growth"]


def check_counts(lexicon):
    """The lexicon's frames have the counts of its text, and examples of that text alone."""
    uses, arguments = lexicon.uses().dropna(subset="frame"), lexicon.arguments().dropna(subset="slot")
    verbs = {(frame.name, verb): n for frame in lexicon.frames for verb, n in frame.verbs.items()}
    assert verbs == Counter(zip(uses["frame"], uses["lemma"], strict=True))
    slots = [(frame.name, slot) for frame in lexicon.frames for slot in frame.slots]
    assert {(frame, s.name): s.uses for frame, s in slots} == Counter(
        zip(arguments["frame"], arguments["slot"], strict=True)
    )
    assert {word for _, slot in slots for word in slot.fillers} == set(arguments["head"])
    assert {example.text for frame in lexicon.frames for example in frame.examples} == set(uses["sentence"])


def test_an_id_is_a_documents_identity(tickets, grow, load, rows, capsys):
    before = {path: path.read_bytes() for path in tickets.rglob("*") if path.is_file()}
    table = (
        f"id,text,site,note\nT1,{LEAK} A welder slipped on the stairs.,Mill,\n"
        f"T2,{TICKETS[1]['text']},Dock,\nT4,{TICKETS[2]['text']},Mill,urgent\n"
    )
    grown = grow(tickets, {"new.csv": table})
    assert texts(grown) == {
        "T2": TICKETS[1]["text"],
        "T3": TICKETS[2]["text"],
        "T1": f"{LEAK} A welder slipped on the stairs.",
        "T4": TICKETS[2]["text"],
    }
    assert [growth(grown)[key] for key in ("documents", "replaced", "skipped")] == [2, ["T1"], ["T2"]]
    assert "Replaced the earlier version of 1 document: T1" in capsys.readouterr().out
    noted = {row["place"]: row["reason"] for row in rows(grown / "left_out.csv")}
    assert noted["document T1"] == "an earlier version of a document"
    check_counts(load(grown))
    assert "ladder" not in (grown / "lexicon/lexicon.json").read_text()
    assert all(path.read_bytes() == content for path, content in before.items())
    assert growth(grow(grown, {"again.csv": table}))["documents"] == 0


def test_a_changed_column_replaces_the_row_and_keeps_its_labels(tickets, load):
    lexicon = load(tickets)
    frames, before = lexicon.frames, lexicon.uses(doc="T1")
    assert lexicon.grow(TICKETS[0] | {"site": "Yard"}).replaced == ("T1",)
    assert lexicon.uses(doc="T1").equals(before.assign(site="Yard")) and lexicon.frames == frames


def test_corrections_of_an_unchanged_sentence_hold_and_the_others_do_no_harm(tickets, load, tmp_path):
    lexicon = load(tickets)
    lexicon.move_use(LEAK, to="Spill")
    lexicon.move_filler(LEAK, "The pump", to="Vessel")
    lexicon.move_filler(FALL, "ladder", to="Height")
    lexicon.move_use(FALL, to="Accident")
    lexicon.rename_slot("Accident", "Height", to="Source")
    others, steps = lexicon.arguments(doc=["T2", "T3"]), lexicon.corrections
    lexicon.grow(TICKETS[0] | {"text": f"A welder sneezed. {LEAK}"}, tmp_path / "grown")
    main(["export", str(tmp_path / "grown")])
    for grown in (lexicon, load(tmp_path / "grown")):
        assert grown.arguments(verb="leak")[["frame", "slot"]].values.tolist() == [["Spill", "Vessel"]]
        assert grown.arguments(doc=["T2", "T3"]).equals(others) and grown.corrections == steps
        assert "Accident" not in {frame.name for frame in grown.frames}
        check_counts(grown)
    assert load(shutil.copytree(tmp_path / "grown/lexicon", tmp_path / "alone")).frames == lexicon.frames
    lexicon.grow(TICKETS[0])
    assert "Source" in set(lexicon.arguments("Accident")["slot"])
    check_counts(lexicon)


@pytest.mark.parametrize(
    "step",
    [
        "drop_verb: [leak, close]",
        "move: leak\n  to: close",
        f"move: fall\n  to: Accident\n  sentences: [{FALL}]",
        "merge: [leak, fall]\n  to: Mishap",
        "merge: [close, leak]",
        "split: leak\n  verbs: [leak]\n  to: Spill",
        "fix_lemma: leak\n  to: seep",
        "rename_slot: subject\n  frame: leak\n  to: Vessel",
        "merge_slots: [from, into]\n  frame: fall\n  to: Path",
        "split_slot: subject\n  frame: fall\n  fillers: [worker, painter]\n  to: Victim",
        f"drop_use: {FALL}",
    ],
)
def test_a_step_outlasts_the_only_document_that_had_its_subject(tickets, load, step):
    (tickets / "lexicon/corrections.yaml").write_text(f"- {step}\n")
    lexicon = load(tickets)
    before, others = lexicon.arguments(doc="T1"), lexicon.arguments(doc=["T2", "T3"])
    lexicon.grow(TICKETS[0] | {"text": "A welder sneezed."})
    lexicon.save(tickets)
    lexicon = load(tickets)
    assert lexicon.arguments(doc=["T2", "T3"]).equals(others)
    check_counts(lexicon)
    lexicon.grow(TICKETS[0])
    labels = ["use_id", "frame", "lemma", "slot"]
    assert lexicon.arguments(doc="T1")[labels].equals(before[labels])
    check_counts(lexicon)


def test_a_users_own_label_stays_with_its_sentence_and_leaves_the_counts_with_it(tickets, load):
    path = tickets / "annotations.jsonl"
    for verb in ("leak", "fall"):
        path.write_text(path.read_text().replace(f'"frame": "{verb}", "induced": true', '"frame": "Mine"', 1))
    lexicon = load(tickets)
    lexicon.grow(TICKETS[0] | {"text": LEAK})
    assert lexicon.uses(doc="T1")[["frame", "lemma"]].values.tolist() == [["Mine", "leak"]]
    assert lexicon.frame("fall").uses == 1


def test_a_document_is_replaced_under_built_in_corrections(tickets, run, grow, load, tmp_path):
    (tickets / "lexicon/corrections.yaml").write_text("- merge: [close, fall]\n  to: Event\n")
    (tmp_path / "a.txt").write_text(LEAK)
    applied = run("apply", f"lexicon={tickets}", f"data.path={tmp_path / 'a.txt'}")
    first = grow(applied, {"a.csv": "id,text\nT9,A brick fell from the roof.\n"})
    second = grow(first, {"a.csv": "id,text\nT9,The hose leaked.\n"})
    assert texts(second) == {"T9": "The hose leaked."}
    assert load(second).frame("Event").slots == load(tickets).frame("Event").slots


def test_lost_examples_are_made_good_from_other_documents(induce):
    records = [{"id": n, "text": f"The pump of hall {n} leaked again."} for n in range(9)]
    lexicon = induce(records)
    shown = {example.text for example in lexicon.frame("leak").examples}
    lexicon.grow(record | {"text": SHUT} for record in records if record["text"] in shown)
    assert lexicon.frame("leak").uses == 3
    check_counts(lexicon)


def test_all_that_an_input_has_under_one_id_is_that_document(tickets, load, caplog):
    lexicon = load(tickets)
    records = [
        {"id": name, "text": text} for name, text in (("A", LEAK), ("B", SHUT), ("A", FALL), ("B", SHUT))
    ]
    assert lexicon.grow(records).documents == 2 and "come more than once" in caplog.text
    assert (texts(lexicon)["A"], len(lexicon.uses(doc="B"))) == (f"{LEAK} {FALL}", 1)
    assert lexicon.grow(records[::-1]).documents == lexicon.grow(records[0]).documents == 0
    assert lexicon.grow({"id": "A", "text": SHUT}).replaced == ("A",) and texts(lexicon)["A"] == SHUT
    assert "replace earlier ones with the same id or file: A." in caplog.text
    check_counts(lexicon)


def test_a_document_of_several_lines_may_lose_one(tickets, load):
    lexicon, lines = load(tickets), [{"doc": "A", "text": text} for text in (LEAK, FALL)]
    lexicon.grow(lines)
    assert lexicon.grow(lines[0]).replaced == ("A",) and texts(lexicon)["A"] == LEAK


def test_without_its_run_a_lexicon_leaves_a_new_version_out(tickets, load, tmp_path, caplog):
    lexicon = load(shutil.copytree(tickets / "lexicon", tmp_path / "alone"))
    found = lexicon.grow([TICKETS[0] | {"text": "A welder sneezed."}, {"id": "T4", "text": LEAK}])
    assert (found.documents, found.skipped, found.replaced, found.verbs) == (1, ("T1",), (), {})
    assert "their new versions are left out: T1." in caplog.text
    assert lexicon.grow({"id": "T4", "text": SHUT}).replaced == ("T4",)
    assert (lexicon.frame("leak").uses, lexicon.frame("close").uses) == (1, 3)


def test_strings_get_numbers_that_no_other_document_has(induce, load, tmp_path):
    lexicon = induce([LEAK, FALL])
    assert lexicon.grow([SHUT, LEAK, {"id": "3", "text": "It broke."}, "It rained."]).skipped == ("1",)
    assert texts(lexicon) == {"0": LEAK, "1": FALL, "2": SHUT, "3": "It broke.", "4": "It rained."}
    lexicon.save(tmp_path)
    lexicon = load(tmp_path)
    lexicon.grow(["It snowed.", SHUT])
    assert texts(lexicon) == {"5": "It snowed."}


def test_an_id_neither_replaces_nor_joins_a_document_with_that_made_up_name(induce):
    lexicon = induce([{"id": "1", "text": LEAK}, FALL, SHUT])
    assert texts(lexicon) == {"1": LEAK, "item 1": FALL, "2": SHUT}
    assert not lexicon.grow({"id": 2, "text": "It broke."}).replaced
    assert lexicon.grow({"id": 2, "text": "It rained."}).replaced == ("2 (2)",)
    assert texts(lexicon) == {"1": LEAK, "item 1": FALL, "2": SHUT, "2 (2)": "It rained."}


def test_a_file_is_known_by_its_text_and_replaced_only_by_an_edit_of_itself(tickets, grow, load):
    report = f"{FALL} {SHUT} It rained."
    folder = grow(tickets, {"march/report.txt": report}, path="march")
    folder = grow(folder, {"april/report.txt": f"{report} It broke.", "april/copy.txt": report}, path="april")
    assert growth(folder)["skipped"] == ["copy.txt"]
    folder = grow(folder, {"april/report.txt": f"{report} It burst."})
    assert growth(folder)["replaced"] == ["report.txt (3)"]
    folder = grow(folder, {"march/report.txt": "The crane toppled. It rained."})
    assert list(texts(folder).items())[3:] == [
        ("report.txt", report),
        ("report.txt (3)", f"{report} It burst."),
        ("report.txt (5)", "The crane toppled. It rained."),
    ]
    check_counts(load(folder))


def test_rows_without_ids_are_known_by_their_cells(tickets, grow, rows):
    folder = grow(tickets, {"log.csv": f"text,day\n{LEAK},1\n"})
    folder = grow(folder, {"log.csv": f"text,day,shift\n{LEAK},1,late\n"})
    assert growth(folder)["skipped"] == ["log.csv:1"]
    folder = grow(folder, {"log.csv": f"text,day\n{LEAK},2\n{LEAK},1\n"})
    events = rows(folder / "events.csv")
    assert [(row["doc"], row["day"]) for row in events if row["day"]] == [
        ("log.csv:1", "1"),
        ("log.csv:1 (3)", "2"),
    ]
    assert len({row["use_id"] for row in events}) == len(events)


def test_a_treebank_has_an_identity_only_where_it_names_a_document(tickets, grow):
    def write(verb):
        block = f"1\tIt\tit\tPRON\t_\t_\t2\tnsubj\t_\t_\n2\t{verb}s\t{verb}\tVERB\t_\t_\t0\troot\t_\t_\n\n"
        return f"# newdoc\n{block}# newdoc id = d\n{block}"

    folder = grow(grow(tickets, {"a.conllu": write("rain")}), {"a.conllu": write("snow")})
    assert growth(folder)["replaced"] == ["d"]
    assert list(texts(folder).values())[3:] == ["It rains", "It snows", "It snows"]


def test_sentences_without_names_keep_their_uses_apart(tickets, load, marked):
    lexicon = load(tickets)
    added = [lexicon.grow(marked("[It] *fell*.", "fall", day=day)).documents for day in (1, 2, 1)]
    assert added == [1, 1, 0] and lexicon.uses()["use_id"].is_unique


def test_a_correction_in_applied_text_holds_though_growing_renames_its_file(
    tickets, run, grow, load, tmp_path
):
    folder = grow(tickets, {"march/report.txt": "It rained."})
    (tmp_path / "report.txt").write_text("A brick fell.")
    lexicon = load(applied := run("apply", f"lexicon={folder}", f"data.path={tmp_path / 'report.txt'}"))
    lexicon.drop_use("A brick fell.")
    lexicon.save(applied)
    assert load(grow(applied, {}, path="report.txt")).uses(frame="")["doc"].tolist() == ["report.txt (3)"]


def test_a_document_that_lies_in_several_parts_is_one(induce, tmp_path):
    text = "\n\n".join(f"The pump of hall {n} leaked." for n in range(12))
    records = [{"doc": "long", "text": text}, TICKETS[1]]
    lexicon = induce(records, **{"parts.characters": 100, "parts.whole": 100})
    assert lexicon.grow(records, tmp_path).documents == 0
    assert len(list_fingerprints(parts := sorted((tmp_path / "parts").iterdir()))) == 2 < len(parts)
    assert lexicon.grow({"doc": "long", "text": LEAK}).replaced == ("long",)
    check_counts(lexicon)


def test_growing_reads_few_old_parts_and_leaves_few_new_ones(induce, load, tmp_path, monkeypatch):
    records = [{"id": n, "text": f"The pump of hall {n} leaked."} for n in range(6)]
    induce(records, **{"parts.characters": 30, "parts.whole": 30}).grow([], tmp_path)
    lexicon, read, read_part = load(tmp_path), [], tables.Part.read
    monkeypatch.setattr(
        tables.Part, "read", lambda folder, *rest: read.append(folder) or read_part(folder, *rest)
    )
    for number in range(3):
        lexicon.grow(f"Crane {number} toppled.")
    assert [folder.name for folder in read if tmp_path in folder.parents] == ["00005"]
    lexicon.save(tmp_path)
    assert len(list((tmp_path / "parts").iterdir())) == 6 and len(texts(tmp_path)) == 9


@pytest.mark.parametrize("place", ["", "lexicon"])
def test_saving_to_its_run_keeps_the_new_text(tickets, load, rows, place):
    lexicon = load(tickets)
    for number, text in enumerate(("It rained.", "It snowed."), 4):
        lexicon.grow([{"id": f"T{number}", "text": text}, TICKETS[0] | {"text": text}])
        lexicon.save(tickets / place)
        assert texts(tickets)[f"T{number}"] == texts(tickets)["T1"] == text
        assert text in {row["sentence"] for row in rows(tickets / "events.csv")}
    assert growth(tickets)["replaced"] == ["T1"] and load(tickets).frames == lexicon.frames
    check_counts(load(tickets))


@pytest.mark.parametrize("change", ["text", "corrections"])
def test_a_run_that_changed_meanwhile_is_not_saved_over(tickets, load, change):
    mine, theirs = load(tickets), load(tickets)
    mine.grow("It rained.")
    if change == "text":
        theirs.grow("It snowed.")
    else:
        (tickets / "lexicon/.lock").touch()
        theirs.rename("leak", "Spill")
    theirs.save(tickets)
    with pytest.raises(InputError, match="has changed since this lexicon was loaded"):
        mine.save(tickets)
    assert load(tickets).frames == theirs.frames and "It rained." not in texts(tickets).values()


def test_saving_to_an_applied_run_keeps_its_text(tickets, run, load, tmp_path, caplog):
    (tmp_path / "a.txt").write_text(LEAK)
    lexicon = load(applied := run("apply", f"lexicon={tickets}", f"data.path={tmp_path / 'a.txt'}"))
    lexicon.grow("It rained.")
    lexicon.save(applied)
    assert texts(applied) == {"a.txt": LEAK} and "but not the added text" in caplog.text


@pytest.mark.parametrize("was_read", [False, True])
def test_a_lexicon_does_not_take_the_text_that_replaced_its_own(tickets, load, tmp_path, was_read):
    mine, theirs = load(tickets), load(tickets)
    if was_read:
        mine.write_report(tmp_path / "report.html")
    main(["export", str(tickets)])
    theirs.grow("It snowed.")
    theirs.save(tickets)
    for ask in (mine.uses, lambda: mine.grow("It rained.")):
        with pytest.raises(InputError, match="has changed since this lexicon was loaded"):
            ask()
    assert mine.annotate(LEAK)[0]["predicates"][0]["frame"] == "leak"


def test_a_forked_process_labels_or_says_why_not(tickets, cache_dir):
    if sys.platform != "linux":
        pytest.skip("only Linux forks by default")
    program = """
import multiprocessing, sys, frameind
lexicon = frameind.Lexicon.load(sys.argv[1], cache_dir=sys.argv[2])
def label(text):
    try:
        return lexicon.annotate(text)[0]["predicates"][0]["frame"]
    except frameind.InputError as error:
        return str(error)
for _ in range(2):
    with multiprocessing.get_context("fork").Pool(1) as pool:
        print(pool.apply_async(label, [sys.argv[3]]).get(120))
    print(label(sys.argv[3]))
    lexicon.uses()
"""
    found = subprocess.check_output([sys.executable, "-c", program, tickets, cache_dir, LEAK], text=True)
    early, parent, late, again = found.splitlines()
    assert early == parent == again == "leak" and "spawn" in late


def test_a_renamed_key_takes_the_place_of_no_other(tickets, load):
    own = {"confidence": "high", "confidence_column": 3}
    (record,) = load(tickets).annotate({"text": LEAK, "predicates": [{"spans": [[9, 15]], **own}]})
    (use,) = record["predicates"]
    assert (use["confidence_column_column"], use["confidence_column"]) == ("high", 3)
