"""A lexicon in other people's programs: threads, spaCy and HTTP."""

import json
import pickle
import re
import shutil
import socket
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from importlib.metadata import EntryPoint
from pathlib import Path

import httpx
import pytest
import spacy
import uvicorn
from spacy.tokens import Doc

from frameind import InputError, Lexicon, parsing
from frameind.corpus.views import to_part
from frameind.formats import Source
from frameind.formats.recording import spell_lines
from frameind.formats.records import decode, encode
from frameind.lexicon.correcting import link_frames
from frameind.lexicon.labelling import label

ROOT = Path(__file__).parents[2]
TEXTS = ["Prices did not rise.", "The firm may buy a van. Prices fell.", "She sneezed.", "No verb here."]


@pytest.fixture(scope="module")
def warm(finished, tmp_path_factory):
    return Lexicon.load(finished, cache_dir=tmp_path_factory.mktemp("unused") / "cache")


@pytest.fixture
def loads_warm(warm, finished, tmp_path, monkeypatch):
    """The working folder has a lexicon, and loading it loads no model again."""
    shutil.copytree(finished / "lexicon", tmp_path / "lexicon")
    monkeypatch.chdir(tmp_path)
    shared = warm._load_extractor()
    monkeypatch.setattr(Lexicon, "_load_extractor", lambda _: shared)
    scripts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["entry-points"]
    EntryPoint("frameind", scripts["spacy_factories"]["frameind"], "spacy_factories").load()


def run_example(heading):
    page = (ROOT / "docs/python.md").read_text("utf-8")
    exec(re.search(rf"### {heading}\n.*?```python\n(.*?)```", page, re.DOTALL)[1], names := {})
    return names


def list_spans(doc):
    return {
        name: [(s.text, s.label_, s.id_, s._.frameind) for s in spans] for name, spans in doc.spans.items()
    }


def test_threads_get_their_own_answers_and_nothing_is_written(warm, tmp_path, monkeypatch):
    alone = list(map(warm.annotate, TEXTS))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(warm.annotate, TEXTS * 2)) == alone * 2
    assert not warm._cache_dir.exists() and not list(tmp_path.iterdir())


def test_records_say_what_is_negated_or_hypothetical_and_are_read_back(warm, predicates, marked):
    records = warm.annotate(TEXTS[:2])
    found = {p["lemma"]: (p["negated"], p["hypothetical"]) for p in predicates(records)}
    assert found == {"rise": (True, False), "buy": (False, True), "fall": (False, False)}
    assert [encode(decode(record)) for record in records] == records == warm.annotate(records)
    own = marked("[Prices] did not *rise*.", "rise") | {"tokens": records[0]["tokens"]}
    own["predicates"][0]["negated"] = "mine"
    (predicate,) = predicates(warm.annotate(own))
    assert (predicate["negated"], predicate["negated_column"]) == (True, "mine")
    own["predicates"][0] |= {"negated": True, "induced": True}
    assert decode(own).predicates[0].extra == {"negated": True}


@pytest.mark.parametrize("is_corrected", [False, True])
def test_annotate_gives_the_lines_of_a_run(loads_warm, finished, marked, is_corrected):
    lexicon = Lexicon.load(finished)
    if is_corrected:
        lexicon.drop_verb("fall")
        lexicon.rename("Buying", to="Purchase")
        lexicon.add_event("No verb here.", "verb", "Purchase")
    given = marked("[We] *bought* [it].", "buy", "Own", id=7, day=date(2024, 3, 9), tags=["a", 1.5])
    edition, extractor = lexicon._edition, lexicon._load_extractor().in_memory()
    for item in [*TEXTS, "**Prices** rose.", given]:
        part = label(edition, to_part(parsing.from_records([item], Source(), allow_empty=True)), extractor)
        assert lexicon.annotate([item]) == list(
            map(json.loads, spell_lines(link_frames(edition.notes, part)))
        )


def test_an_argument_may_take_a_slot_that_a_merge_brought(loads_warm, finished, marked, predicates):
    lexicon, record = Lexicon.load(finished), marked("[We] *bought* [it] [into a box].", "buy")
    assert "slot" not in predicates(lexicon.annotate(record))[0]["arguments"][2]
    lexicon.merge(["Buying", "Lifting"])
    lexicon.export(record, "exported")
    slots = [
        [a.get("slot") for a in predicates(found)[0]["arguments"]]
        for found in (lexicon.annotate(record), Path("exported"))
    ]
    assert slots[0] == slots[1] and slots[0][2]


def test_the_spacy_example_and_its_saved_forms(loads_warm, warm, capsys):
    names = run_example("spaCy")
    nlp, doc = names["nlp"], names["doc"]
    (predicate,) = warm.annotate(doc.text)[0]["predicates"]
    slots = {predicate["arguments"][0]["slot"]: "Prices"}
    assert capsys.readouterr().out == f"rise {predicate['frame']} True\n{slots}\n"
    assert list_spans(Doc(spacy.blank("en").vocab).from_bytes(doc.to_bytes())) == list_spans(doc)
    assert list_spans(
        pickle.loads(pickle.dumps(nlp.get_pipe("frameind")))(nlp.make_doc(doc.text))
    ) == list_spans(doc)
    nlp.to_disk("pipeline")
    nlp.to_disk("pipeline")
    shutil.rmtree("lexicon")
    assert list_spans(spacy.load("pipeline")(doc.text)) == list_spans(doc)


def test_spans_follow_the_tokens_of_each_doc(loads_warm):
    nlp = spacy.blank("en")
    nlp.add_pipe("frameind", config={"lexicon": "lexicon"})
    coarse = Doc(nlp.vocab, ["Prices", "fell."], [True, False])
    empty, two, none, coarse = nlp.pipe(["", "\n " + TEXTS[1], "#N/A", coarse], batch_size=3)
    assert list_spans(empty) == list_spans(none) == {"events": [], "arguments": []}
    found = {event.text: [a.text for a in event._.frameind_arguments] for event in two.spans["events"]}
    assert found == {"buy": ["The firm", "a van"], "fell": ["Prices"]}
    assert [event.text for event in coarse.spans["events"]] == ["fell."]
    shutil.rmtree("lexicon")
    with pytest.raises(InputError, match="lexicon"):
        nlp.add_pipe("frameind", "again", config={"lexicon": "lexicon"})(two)


def test_the_http_example(loads_warm, warm):
    server = uvicorn.Server(uvicorn.Config(run_example("HTTP")["app"], log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor(1) as pool:
        pool.submit(server.run, [listener])
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        try:
            with httpx.Client(base_url=address, trust_env=False, timeout=120) as client:
                assert client.post("/annotate", json=TEXTS).json() == warm.annotate(TEXTS)
                for bad in (b"{", b"7", b'[{"words": 1}]'):
                    assert client.post("/annotate", content=bad).status_code == 400
        finally:
            server.should_exit = True
