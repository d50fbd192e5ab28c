"""Lexicons of the model `english`, whose text spaCy parsed. No test rests on what today's weights choose.

format-2-parts is of reports.csv, with a list of frames: Procurement has the bare verb "buy", and Maintenance
has sentences with "tighten" and "grease". It was corrected and exported.
format-2-reader is of sites.csv, by the release 9f7a271, which had the reader and no dictionary.
"""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from frameind import Lexicon
from frameind.encoders import Extractor
from frameind.formats import Source
from frameind.induction.known.model import shipped_model
from frameind.lexicon import store
from frameind.lexicon.prototypes import Prototypes
from frameind.lexicon.senses import number_senses
from frameind.runs.folder import open_lexicon
from frameind.runs.teaching import Teacher
from frameind.runs.upgrades.lexicon import upgrade_lexicon
from tests.workbench.conftest import Tab

FIXTURES = Path(__file__).parent / "fixtures"
RUN = FIXTURES / "format-2-parts"


@pytest.fixture
def old(tmp_path):
    return shutil.copytree(RUN, tmp_path / "old")


@pytest.fixture(scope="module")
def reader(cache_dir):
    return Extractor(shipped_model("en"), cache_dir)


def read_files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def labels(predicates):
    return [
        (p["frame"], [(p["text"][slice(*a["spans"][0])], a.get("slot"), a["role"]) for a in p["arguments"]])
        for p in predicates
    ]


def as_stored(predicates):
    """The earlier release wrote no factuality, and gave a nearest frame however far that was."""
    return [{key: p[key] for key in p.keys() - {"negated", "hypothetical", "framenet"}} for p in predicates]


def read_unlabelled(folder):
    """A run's sentences with their uses and arguments, and without a parse."""
    records = list(map(json.loads, (folder / "annotations.jsonl").read_bytes().splitlines()))
    for record in records:
        del record["tokens"]
        record["predicates"] = [
            {key: p[key] for key in ("spans", "lemma", "pos") if key in p}
            | {"arguments": [{"spans": a["spans"]} for a in p["arguments"]]}
            for p in record["predicates"]
        ]
    return records


@pytest.mark.parametrize("place", [".", "lexicon"])
def test_its_own_sentences_keep_their_labels_and_only_saving_changes_a_file(
    old, tmp_path, cache_dir, predicates, place
):
    folder = shutil.copytree(old / place, tmp_path / "opened")
    before, lexicon = read_files(folder), Lexicon.load(folder, cache_dir=cache_dir)
    assert labels(predicates(lexicon.annotate(read_unlabelled(RUN)))) == labels(predicates(RUN))
    assert read_files(folder) == before

    lexicon.save(folder)
    assert store.read_contents(store.locate(folder)).provenance.encoder["model"] == "reader"
    saved = Lexicon.load(folder, cache_dir=cache_dir)
    assert saved.corrections == Lexicon.load(RUN).corrections
    assert labels(predicates(saved.annotate(read_unlabelled(RUN)))) == labels(predicates(RUN))
    saved.undo(0)
    assert predicates(saved.annotate(read_unlabelled(RUN)))[2]["frame"] == "Motion_directional"


def test_the_stored_text_gives_the_prototypes_and_labels_that_no_example_has(reader):
    _, edition, read_text = open_lexicon(RUN)
    senses = [replace(sense, examples=()) for sense in edition.contents.senses]
    edition = edition.of(replace(edition.contents, senses=senses, held=()))
    upgraded, text = upgrade_lexicon(edition, read_text, reader), read_text().join()
    fresh = Prototypes.fit("known", text, reader, number_senses(text).of_uses)
    assert np.allclose(upgraded.contents.prototypes.of_senses(senses), fresh.vectors, atol=2e-3)
    assert np.allclose(np.linalg.norm(upgraded.contents.prototypes.vectors, axis=1), 1, atol=2e-3)
    assert [use.frame for use in upgraded.contents.earlier.values()] == text.labels().frames
    assert upgrade_lexicon(upgraded, read_text, reader) is upgraded


def test_its_own_sentences_keep_the_frames_that_were_chosen_without_the_dictionary(cache_dir, predicates):
    folder = FIXTURES / "format-2-reader"
    lexicon = Lexicon.load(folder, cache_dir=cache_dir)
    assert labels(predicates(lexicon.annotate(read_unlabelled(folder)))) == labels(predicates(folder))
    assert predicates(folder)[0]["frame"] == "Endeavor_failure"


def test_annotating_upgrades_without_the_cache(tmp_path):
    assert Lexicon.load(RUN, cache_dir=tmp_path).annotate("The pump leaked.")[0]["predicates"]
    assert not list(tmp_path.iterdir())


def test_it_is_upgraded_before_it_is_taught(cache_dir, reader, monkeypatch):
    def teach(_, edition, *rest):
        raise LookupError(edition.contents.provenance.identity == reader.identity)

    monkeypatch.setattr(Teacher, "teach_lexicon", teach)
    with pytest.raises(LookupError, match="True"):
        Lexicon.load(RUN, cache_dir=cache_dir).teach()


def test_a_damaged_text_leaves_the_examples(old, cache_dir, predicates, caplog):
    (old / "parts/00000/uses.parquet").write_bytes(b"")
    found = Lexicon.load(old, cache_dir=cache_dir).annotate(read_unlabelled(RUN))
    assert labels(predicates(found)) == labels(predicates(RUN))
    assert "from its examples" in caplog.text


def test_own_frames_and_corrections_reach_new_text(cache_dir, marked, predicates):
    new = [
        marked("[They] *bought* [a crane].", "buy"),
        marked("[We] *greased* [the axle].", "grease"),
        marked("[The plumber] *tightened* [the nut].", "tighten"),
        marked("[The pump] *leaked*.", "leak", doc="another"),
    ]
    found = predicates(Lexicon.load(RUN, cache_dir=cache_dir).annotate(new))
    assert [p["frame"] for p in found] == ["Procurement", "Maintenance", "Maintenance", "Spill"]


def test_arguments_with_other_spans_keep_the_labels_of_those_that_they_overlap(cache_dir, marked, predicates):
    record = marked("The [plumber] *tightened* [the valve with] [a] [wrench].", "tighten")
    (found,) = predicates(Lexicon.load(RUN, cache_dir=cache_dir).annotate(record))
    frame, arguments = labels([found])[0]
    assert frame == "Maintenance" and arguments[2][1] != "\0"
    assert [arguments[n][1:] for n in (0, 1, 3)] == [
        ("subject", "agent"),
        ("object", "theme"),
        ("with", "instrument"),
    ]


@pytest.mark.parametrize(
    ("sentence", "doc", "slots"),
    [
        ("[A roofer] *fell* [from the ladder on Monday].", "1", ["Theme", "Height", "Time"]),
        ("Sadly: [A roofer] *fell* from the ladder on Monday. The end", "1", ["Theme", "Height", "Time"]),
        ("A roofer *fell* from the ladder", "1", ["Theme", "Height"]),
        ("A roofer *fell* from the ladder", "2", []),
        ("A roofer *fell* from the roof", "1", []),
    ],
)
def test_a_corrected_use_is_found_in_a_sentence_that_was_read_otherwise(
    cache_dir, marked, predicates, sentence, doc, slots
):
    record = marked(sentence, "fall", doc=doc, offset=0)
    (found,) = predicates(Lexicon.load(RUN, cache_dir=cache_dir).annotate(record))
    assert [argument["slot"] for argument in found["arguments"]] == slots


@pytest.mark.parametrize(
    "read",
    [
        {0: "A roofer *fell* [from the ladder on Monday].", 41: "The *foreman* called an ambulance."},
        {0: "A roofer *fell* from the ladder on Monday. [The foreman] called an ambulance."},
        {0: "A roofer *fell* from the ladder", 30: "on Monday. The foreman *called* an ambulance."},
    ],
)
def test_a_new_version_of_a_document_keeps_the_sentences_and_uses_of_its_unchanged_text(
    old, cache_dir, marked, predicates, read
):
    lexicon = Lexicon.load(old, cache_dir=cache_dir)
    version = [marked(text, "fall", doc="1", offset=offset, status="closed") for offset, text in read.items()]
    assert lexicon.grow(version).replaced == ("1",)
    assert set(lexicon.uses(doc="1")["status"]) == {"closed"}
    lexicon.save(old)
    before = labels(predicates(RUN))
    assert labels(predicates(old)) == before[2:] + before[:2]


def test_it_grows_by_new_text(old, cache_dir, marked, predicates):
    lexicon = Lexicon.load(old, cache_dir=cache_dir)
    assert lexicon.grow(marked("[They] *bought* [a crane].", "buy")).verbs == {"buy": "Procurement"}
    lexicon.save(old)
    assert as_stored(predicates(old)[:-1]) == as_stored(predicates(RUN))


def test_the_commands_read_its_text_again_and_count_it_once(run, old, predicates):
    before, data = read_files(old), f"data.path={FIXTURES / 'reports.csv'}"
    stored = {(p["text"], p["spans"][0][0]): p["frame"] for p in predicates(RUN)}
    applied = run("apply", f"lexicon={old}", data, "outputs=[lexicon,annotations]")
    found = {(p["text"], p["spans"][0][0]): p["frame"] for p in predicates(applied)}
    assert len(shared := found.keys() & stored.keys()) > len(stored) / 2
    assert all(found[place] == stored[place] for place in shared)

    grown = run("grow", f"lexicon={old}", data, "outputs=[lexicon,annotations]")
    assert as_stored(predicates(grown)) == as_stored(predicates(RUN))
    assert [(f.name, f.uses) for f in Lexicon.load(grown).frames] == [
        (f.name, f.uses) for f in Lexicon.load(RUN).frames
    ]
    for folder in (applied, grown):
        provenance = store.read_contents(folder / "lexicon").provenance
        assert (provenance.encoder["model"], provenance.parser) == ("reader", None)
    assert read_files(old) == before


@pytest.mark.parametrize("name", ["format-2-merged-grown", "format-2-merged-applied"])
def test_grown_and_applied_runs_keep_their_labels(cache_dir, predicates, name):
    _, _, read_text = open_lexicon(FIXTURES / name)
    found = Lexicon.load(FIXTURES / name, cache_dir=cache_dir).annotate(read_unlabelled(FIXTURES / name))
    assert [p["frame"] for p in predicates(found)] == [p["frame"] for p in predicates(FIXTURES / name)]
    assert [a["role"] for p in predicates(found) for a in p["arguments"]] == read_text().join().labels().roles


def test_reading_correcting_and_serving_need_no_encoder(old, monkeypatch):
    monkeypatch.delattr(Extractor, "_prepare")
    lexicon = Lexicon.load(old)
    lexicon.move("die", to="Killing")
    assert lexicon.frame("Killing").known
    with lexicon.serve(browser=False, block=False) as workbench:
        assert "Killing" in {row["frame"] for row in Tab(workbench.url).read("uses")["rows"]}
        assert Tab(workbench.url).read("review")
    assert (old / "lexicon/vectors.safetensors").read_bytes() == (
        RUN / "lexicon/vectors.safetensors"
    ).read_bytes()


@pytest.mark.parametrize(
    ("recorded", "parser"),
    [
        ({}, None),
        ({"parser": "en_core_web_md"}, "en_core_web_md"),
        ({"has_reader": True}, "en_core_web_sm"),
    ],
)
def test_only_the_earlier_default_parser_gives_way_to_the_reader(recorded, parser):
    source = replace(store.read_contents(RUN / "lexicon").provenance, **recorded).complete(Source())
    assert (source.parser, source.nouns) == (parser, True)
