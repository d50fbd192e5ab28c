from collections import Counter
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from nltk.corpus.reader import FramenetCorpusReader
from pyarrow import parquet

from frameind import InputError, Lexicon
from frameind.corpus import Argument, Corpus, Predicate, Sentence, Token
from frameind.corpus.views import to_part
from frameind.formats import Source, conllu
from frameind.induction.naming import unique
from frameind.induction.notes import FrameNote
from frameind.outputs.exports.conll import require_own_parts, write_conll
from frameind.outputs.exports.framenet import require_own_folder
from frameind.outputs.writing import WRITTEN, Writer
from frameind.parsing.heads import find_phrase_head, find_phrase_heads
from frameind.runs.folder import open_lexicon


@pytest.fixture
def framenet(monkeypatch):
    def framenet(folder):
        monkeypatch.setattr("nltk.data.path", [str(folder)])  # NLTK reads only below its data folders.
        return FramenetCorpusReader(str(folder / "framenet"), ["frameIndex.xml"])

    return framenet


def blocks(folder):
    text = (folder / "annotations.conll09").read_text("utf-8")
    assert text.endswith("\n\n")
    return [[line.split("\t") for line in block.split("\n")] for block in text[:-2].split("\n\n")]


def test_nltk_reads_the_frames(framenet, finished, lexicon):
    reader = framenet(finished)
    assert {frame.name for frame in reader.frames()} == {frame.name for frame in lexicon.frames}
    for frame in lexicon.frames:
        assert set(reader.frame(frame.name).lexUnit) == {f"{verb}.v" for verb in frame.verbs}
        assert set(reader.frame(frame.name).FE) == {slot.name for slot in frame.slots}
    assert {frame.name for frame in reader.frames_by_lemma("climb")} == {"Value_change", "Ascending"}
    elements = reader.frame("Value_change").FE
    assert (elements["Quantity"].coreType, elements["Time"].coreType) == ("Core", "Peripheral")
    assert "Quantity" in str(reader.frame("Value_change"))
    assert not list(reader.frame_relations()) and not list(reader.docs())


def test_nltk_reads_every_use_with_its_offsets(framenet, finished, predicates):
    ours = Counter(
        (
            p["frame"],
            p["text"],
            tuple(map(tuple, p["spans"])),
            frozenset((*span, a["slot"]) for a in p["arguments"] for span in a["spans"]),
        )
        for p in predicates(finished)
    )
    sentences = list(framenet(finished).exemplars())
    assert Counter((s.frame.name, s.text, tuple(s.Target), frozenset(s.FE[0])) for s in sentences) == ours
    assert "***" in str(sentences[0])


@pytest.mark.parametrize("name", ["finished", "noted"])
def test_every_method_of_nltk_s_reader_works(framenet, request, name):
    folder = request.getfixturevalue(name)
    assert [kind.name for kind in framenet(folder).semtypes()] == ["Untyped"]
    reader = framenet(folder)
    reader.buildindexes()
    reader.propagate_semtypes()
    assert reader.semtype("Untyped").rootType.ID == 1 and not reader.semtype_inherits(1, "Untyped")
    assert "frameind" in reader.readme()
    assert len(reader.lus()) == len(reader.lu_ids_and_names()) > 0
    assert len(reader.frames()) == len(reader.frame_ids_and_names()) > 0
    assert len(list(reader.sents())) == len(list(reader.annotations())) == len(list(reader.exemplars())) > 0
    assert len(reader.frame_relations()) == len(reader.frame_relation_types()) == (name == "noted")
    assert not [*reader.fe_relations(), *reader.docs_metadata(), *reader.ft_sents()]
    assert all(reader.lu_basic(unit.ID).name == unit.name for unit in reader.lus())
    for method in ("frames", "fes", "lus", "sents", "annotations", "semtypes", "frame_relations"):
        assert all(str(item) and repr(item) for item in getattr(reader, method)())


def test_the_framenet_files_name_only_what_they_contain(framenet, noted):
    reader = framenet(noted)
    named = [
        (path.stem, relation.get("type"), other.text, reader.frame(int(other.get("ID"))).name)
        for path in (noted / "framenet/frame").iterdir()
        for relation in ElementTree.parse(path).findall("{*}frameRelation")
        for other in relation
    ]
    assert named == [("Commerce_buy", "Inherits from", "Getting", "Getting")]  # Their family is no frame.
    assert [(r.Child.name, r.Parent.name) for r in reader.frame_relations()] == [("Commerce_buy", "Getting")]
    for path in (noted / "framenet/lu").iterdir():
        unit = ElementTree.parse(path).getroot()
        frame = reader.frame(int(unit.get("frameID")))
        assert (frame.name, frame.lexUnit[unit.get("name")].ID) == (unit.get("frame"), int(unit.get("ID")))
        labels = {(label.get("name"), int(label.get("feID"))) for label in unit.findall(".//*[@feID]")}
        assert labels == {(name, element.ID) for name, element in frame.FE.items()}


def test_a_frame_s_file_keeps_vowel_signs_and_joiners(framenet, publish, marked):
    names = ["खाना", "खोना", "กิน", "می\u200cرود"]
    folder = publish([marked("[राम] *खाता* है", "खाना", name, ["कर्ता"]) for name in names])
    assert {path.stem for path in (folder / "framenet/frame").iterdir()} == set(names)
    assert [list(framenet(folder).frame(name).FE) for name in names] == [["कर्ता"]] * 4
    assert [row[1] for row in blocks(folder)[0]] == ["राम", "खाता", "है"]


def test_a_long_record_s_exemplars_are_its_sentences(framenet, publish, marked):
    record = marked("It was calm. " * 200 + "[Prices] *rose*. It was calm.", "rise", "Change", ["Item"])
    [sentence] = framenet(publish([record])).exemplars()
    assert (sentence.text, sentence.Target, sentence.FE[0]) == ("Prices rose.", [(7, 11)], [(0, 6, "Item")])


def test_any_name_and_text_make_valid_framenet_files(framenet, publish, marked):
    names = ["../up", "Rise", "rise", "12", "con", "<a & 'b'>", "é" * 300]
    sentence = '\x0b😀 [<b> & "c"]\r\n*rose*'
    folder = publish([marked(sentence, "r<i>se", name, ['a "slot"']) for name in names])
    reader = framenet(folder)
    assert len({path.name.casefold() for path in (folder / "framenet/frame").iterdir()}) == len(names)
    assert {unit.name for unit in reader.lus()} == {"r<i>se.v"}
    found = [(s.text[slice(*s.Target[0])], s.text[slice(*s.FE[0][0][:2])]) for s in reader.exemplars()]
    assert found == [("rose", '<b> & "c"')] * len(names)


def test_a_noun_is_a_noun_in_framenet(framenet, publish, marked):
    tokens = [{"span": [0, 1], "pos": "DET", "head": 1}, {"span": [2, 6], "pos": "NOUN"}]
    folder = publish([marked("A *rise*", "rise", "Change", tokens=tokens)])
    assert [(unit.name, unit.POS) for unit in framenet(folder).lus()] == [("rise.n", "N")]


def test_a_users_own_framenet_is_not_replaced(tmp_path):
    (tmp_path / "luIndex.xml").write_text("mine")
    with pytest.raises(InputError, match="did not write"):
        require_own_folder(tmp_path)
    assert (tmp_path / "luIndex.xml").read_text() == "mine"


def test_conll_2009_has_a_column_for_each_predicate(finished, demo):
    for block, sentence in zip(blocks(finished), demo.sentences, strict=True):
        ordered = sorted(sentence.predicates, key=lambda predicate: predicate.head)
        assert {len(row) for row in block} == {14 + len(ordered)}
        assert [row[0] for row in block] == [str(n + 1) for n in range(len(sentence.tokens))]
        assert [n for n, row in enumerate(block) if row[12] == "Y"] == [p.head for p in ordered]
        for column, predicate in enumerate(ordered, 14):
            labels = {n: row[column] for n, row in enumerate(block) if row[column] != "_"}
            assert labels == {argument.head: argument.slot for argument in predicate.arguments}
    assert [" ".join(row) for row in blocks(finished)[0][1:3]] == [
        "2 prices price price NOUN NOUN _ _ 3 3 nsubj nsubj _ _ Quantity",
        "3 climbed climb climb VERB VERB _ _ 0 0 ROOT ROOT Y Value_change _",
    ]


def test_conll_2009_gives_a_contraction_s_words_their_own_forms(tmp_path):
    rows = ["1 Sale salir VERB _ _ 0 root", "2-3 del _ _ _ _ _ _", "2 de de ADP _ _ 4 case"]
    rows += ["3 el el DET _ _ 4 det", "4 bar bar NOUN _ _ 1 obl"]
    (tmp_path / "a.conllu").write_text("".join(f"{row} _ _\n" for row in rows))
    part = to_part(conllu.read(Source(path=tmp_path / "a.conllu")))
    write_conll(tmp_path / "annotations.conll09", [part], tmp_path / "parts")
    assert [row[1] for row in blocks(tmp_path)[0]] == ["Sale", "de", "el", "bar"]


def test_conll_2009_labels_the_top_of_a_phrase(tmp_path):
    tokens = (Token(0, 3, "", "PROPN", 1, "compound"), Token(4, 6, "", "PROPN", 2, "nsubj"))
    predicate = Predicate(((7, 10),), "run", 2, "Motion", (Argument(((0, 6),), 0, "Theme"),))
    sentence = Sentence(
        "Ann Li ran", tokens=(*tokens, Token(7, 10, "", "", None, "")), predicates=(predicate,)
    )
    write_conll(tmp_path / "annotations.conll09", [to_part(Corpus([sentence]))], tmp_path / "parts")
    assert [row[14] for row in blocks(tmp_path)[0]] == ["_", "Theme", "_"]


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.data())
def test_the_tops_of_phrases_are_those_that_the_analysis_takes(data):
    tags, relations = st.sampled_from(["PROPN", "NOUN"]), st.sampled_from(["compound", "pobj", "nsubj"])
    order, sentences = data.draw(st.permutations(range(6))), []
    heads = {word: above for above, word in pairwise(order)}
    tokens = tuple(
        Token(
            n,
            n + 1,
            data.draw(st.sampled_from(["be", "x", "y"])),
            data.draw(tags),
            heads.get(n),
            data.draw(relations),
        )
        for n in range(6)
    )
    for spans in (((0, 6),), ((1, 4),), ((0, 2), (3, 6))):
        predicate = Predicate(((0, 1),), arguments=tuple(Argument(spans, head) for head in range(6)))
        sentences.append(Sentence("abcdef", tokens=tokens, predicates=(predicate,)))
    corpus = Corpus(sentences)
    expected = [find_phrase_head(use.sentence, a, a.head) for _, use, a in corpus.fillers]
    assert find_phrase_heads(to_part(corpus)).to_list() == expected


def test_conll_2009_in_parts_that_end_with_documents(tmp_path, monkeypatch):
    def write(docs):
        corpora = [
            Corpus([Sentence(doc, doc=doc.strip("-") or None) for doc in some]) for some in docs.split()
        ]
        write_conll(tmp_path / "whole", map(to_part, corpora), tmp_path / "parts")
        parts = [path.read_text() for path in sorted((tmp_path / "parts").iterdir())]
        assert "".join(parts) == (tmp_path / "whole").read_text()
        return ["".join(line.split("\t")[1] for line in part.splitlines() if line) for part in parts]

    assert [len(part) for part in write("a" * 20_000)] == [19_999, 1]
    monkeypatch.setattr("frameind.outputs.exports.conll.PART_SENTENCES", 4)
    assert write("aabbbcddddde----") == write("aa bbb cddddde- ---") == ["aa", "bbbc", "dddd", "de--", "--"]
    assert write("ab") == ["ab"]
    require_own_parts(tmp_path / "parts")
    (tmp_path / "parts" / "mine.conll09").touch()
    with pytest.raises(InputError, match="did not write"):
        require_own_parts(tmp_path / "parts")


def test_conll_2009_without_a_parse_and_with_two_frames_on_a_word(publish, marked):
    record = marked("[Oil\tprices] *rose*.", "rise", "Going up", ["The item"])
    record["predicates"].append(record["predicates"][0] | {"frame": "Other", "arguments": []})
    first, second = ([(row[1], *row[12:]) for row in block] for block in blocks(publish([record])))
    assert first[1:3] == [("prices", "_", "_", "The_item"), ("rose", "Y", "Going_up", "_")]
    assert second[2] == ("rose", "Y", "Other", "_")


def test_the_event_table_of_a_spreadsheet(run, finished, rows, tmp_path):
    notes = [
        "😀 What a week. In the garage, the mechanic repaired the pump on Monday.",
        "The mechanic did not repair the valve.",
        "If the mechanic repairs the boiler, we will be glad.",
    ]
    lines = [f'T-{n},"{note}",north,{n}' for n, note in enumerate(notes)]
    (tmp_path / "log.csv").write_text("\n".join(["ticket,notes,site,frame", *lines]), "utf-8")
    keys = [f"data.path={tmp_path / 'log.csv'}", "data.column=notes", "data.id_column=ticket"]
    events = rows(run("apply", f"lexicon={finished / 'lexicon'}", *keys) / "events.csv")
    repairs = [event for event in events if event["lemma"] == "repair"]
    columns = ("doc", "site", "frame_2", "frame", "negated", "hypothetical", "Damaged_item", "time", "place")
    assert [tuple(map(event.get, columns)) for event in repairs] == [
        ("T-0", "north", "0", "Repairing", "False", "False", "the pump", "on Monday", "In the garage"),
        ("T-1", "north", "1", "Repairing", "True", "False", "the valve", "", ""),
        ("T-2", "north", "2", "Repairing", "False", "True", "the boiler", "", ""),
    ]
    for event, note in zip(repairs, notes, strict=True):
        assert event["sentence"][int(event["start"]) : int(event["end"])] == event["verb"]
        assert note.startswith(event["sentence"], int(event["offset"]))
        assert 0.5 < float(event["confidence"]) <= 1


def test_the_columns_that_scripts_rely_on(publish, marked):
    record = marked(
        "[We] *shut* [it] *down*.", "shut down", "Halt", ["Agent", None], id="s1", doc="d", site="N"
    )
    folder = publish([record | {"offset": 7}])
    assert (folder / "events.csv").read_text("utf-8-sig").splitlines() == [
        "doc,site,sentence_id,offset,sentence,start,end,verb,lemma,frame,confidence,negated,hypothetical,"
        "time,place,Agent,other,use_id,frame_definition",
        "d,N,s1,7,We shut it down.,3,15,shut down,shut down,Halt,,,,,,We,after the verb: it,ud65080c212d68f,"
        "Someone shuts down something. (Draft.)",
    ]
    assert (folder / "frames.csv").read_text("utf-8-sig").splitlines() == [
        "frame,uses,verbs,substitutes,slots,neighbours,example,id,known,framenet,runners_up,parent,definition,"
        "definition_source,title,slot_definitions",
        "Halt,1,shut down (1),,Agent: we,,We shut it down.,f523f277299,False,,,,"
        "Someone shuts down something.,draft,Halt,Agent: Who shuts down something. (Draft.)",
    ]


def test_the_event_table_has_every_use_and_filler(finished, rows, predicates):
    for event, predicate in zip(rows(finished / "events.csv"), predicates(finished), strict=True):
        assert (event["frame"], event["lemma"]) == (predicate["frame"], predicate["lemma"])
        cells = "|".join(cell for column, cell in event.items() if column != "sentence")
        assert all(predicate["text"][slice(*a["spans"][0])] in cells for a in predicate["arguments"])


@pytest.mark.parametrize("notes", [{}, {"Fall": FrameNote(True, {"Fall": 1})}], ids=["induced", "elements"])
def test_an_event_s_row_names_each_of_its_slots(publish, marked, rows, notes, monkeypatch):
    monkeypatch.setattr("frameind.outputs.exports.events.SLOT_COLUMNS", 3)
    records = [
        *[
            marked(
                "[He] *fell* [from a roof] [by accident].",
                "fall",
                "Fall",
                ["Theme", "Source", "Cause"],
                cause="x",
            )
        ]
        * 2,
        marked("[Rain] *fell* [on Monday].", "fall", "Fall", ["Precipitation", "on"]),
    ]
    first, _, second = rows(publish(records, notes, parse=True) / "events.csv")
    assert (first["Theme"], first["Source"]) == ("He", "from a roof")
    assert (first["Cause_2"], first["other"]) == ("by accident", "Cause: by accident")
    assert (second["time"], second["other"]) == ("on Monday", "Precipitation: Rain; on: on Monday")
    assert second.get("subject") == ("Rain" if notes else None)


def test_no_cell_is_a_formula_or_too_long_for_excel(publish, marked, rows):
    extra = {"doc": "@doc", "=key": "\t=2+2", "list": ["=1"], "change": "-4.5", "long": "x" * 40_000}
    folder = publish([marked("[=1+1] *+rose*", "+rise", "-frame", ["@slot"], **extra)])
    [event], [frame] = rows(folder / "events.csv"), rows(folder / "frames.csv")
    assert (event["'@slot"], event["'=key"], frame["frame"]) == ("'=1+1", "'\t=2+2", "'-frame")
    assert event.pop("change") == "-4.5"
    for cell in (*event, *event.values(), *frame.values()):
        assert not cell.lstrip().startswith(("=", "+", "-", "@")) and len(cell) < 32_767


@pytest.mark.parametrize("name", WRITTEN)
def test_a_file_does_not_depend_on_how_its_text_is_cut_into_parts(name, marked, publish, tmp_path):
    records = [
        {"text": "Nothing here", "predicates": []},
        marked(
            "[We] *bought* [a van].", "buy", "Commerce_buy", ["Buyer", "Goods"], **{"site\ud800": "North"}
        ),
        marked("It was calm. " * 200 + "[Prices] *rose*.", "rise", "Change", ["subject"], page=3),
        marked("They *bought*.", "buy", "Commerce_buy"),
    ]
    _, edition, read_text = open_lexicon(publish(records))
    [whole], frames, found = read_text().parts, list(edition.frames.values()), []
    single = [whole.filter_sentences(whole.mark_sentences(pl.Series([n], dtype=pl.UInt32))) for n in range(4)]
    for parts in ([whole], [to_part(Corpus([])), *single]):
        (folder := tmp_path / str(len(parts))).mkdir()
        Writer(folder, parts, frames, has_elements=True)(name)
        read = (lambda path: parquet.read_table(path).to_pylist()) if name == "parquet" else Path.read_bytes
        found.append({path.relative_to(folder): read(path) for path in folder.rglob("*.*")})
    assert found[0] and found[0] == found[1]


def test_a_rare_verb_s_examples_come_after_those_of_a_common_one(publish, marked):
    verbs = ["fall"] * 12 + ["drop"] * 5 + ["sink"]
    records = [marked(f"[Crate {n}] *{verb}s*.", verb, "Fall", ["Theme"]) for n, verb in enumerate(verbs)]
    [frame] = Lexicon.load(publish(records)).frames
    assert " ".join(example.verb for example in frame.examples[:6]) == "fall fall drop fall fall drop"
    assert "sink" not in {example.verb for example in frame.examples}


def test_frames_csv_is_the_data_frame(finished, lexicon, rows):
    assert lexicon.to_dataframe().astype(str).to_dict("records") == rows(finished / "frames.csv")


def test_names_differ_by_more_than_case():
    assert unique(["frame", "Frame", "FRAME", "frame_2"]) == ["frame", "Frame_2", "FRAME_3", "frame_2_2"]
