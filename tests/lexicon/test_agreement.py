"""A document's labels depend on the lexicon and on that document alone, whichever command gives them."""

import json
import shutil
from itertools import pairwise

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from frameind import Lexicon, formats, parsing
from frameind.cli import main
from frameind.formats import Source

METHODS = {"known": (), "none": ("frames=cluster", "lexicon.sample=0")}
IN_PARTS = ("parts.whole=6000", "parts.characters=6000", "parts.processes=1")


def labels(predicates):
    return [
        (p["lemma"], p["frame"], [(a.get("slot"), a.get("role")) for a in p["arguments"]]) for p in predicates
    ]


def read_records(path):
    return list(map(json.loads, path.read_bytes().splitlines()))


@pytest.fixture(scope="module")
def texts(tmp_path_factory):
    """The demo's two splits, without labels."""
    paths = [tmp_path_factory.mktemp("texts") / f"{split}.jsonl" for split in ("dev", "test")]
    for path in paths:
        records = formats.to_records(parsing.load(Source(split=path.stem)).unlabelled())
        path.write_text("\n".join(map(json.dumps, records)))
    return paths


@pytest.fixture(scope="module", params=METHODS)
def method(request):
    return METHODS[request.param]


@pytest.fixture(scope="module")
def induced(method, texts, cache_dir, tmp_path_factory):
    folder = tmp_path_factory.mktemp("induced")
    keys = f"data.path={texts[0]}", f"hydra.run.dir={folder}", f"cache_dir={cache_dir}", "logger=none"
    main(["induce", *keys, *method])
    return folder


@pytest.fixture(scope="module")
def corrected(induced, cache_dir, predicates, tmp_path_factory):
    """With each kind of step that draws new text after it."""
    lexicon = Lexicon.load(folder := shutil.copytree(induced, tmp_path_factory.mktemp("corrected") / "run"))
    frames = {p["lemma"]: p["frame"] for p in predicates(induced)}
    lexicon.move("fall", "Decrease", frame=frames["fall"])
    lexicon.move_use(next(p["text"] for p in predicates(induced) if p["lemma"] == "climb"), "Single")
    lexicon.drop_verb("tell")
    lexicon.fix_lemma("hurry", "rush")
    lexicon.merge([frames["buy"], "Decrease"])
    lexicon.save(folder)
    return Lexicon.load(folder, cache_dir=cache_dir), folder


def test_any_batches_give_the_same_labels(corrected, texts, predicates):
    lexicon, records = corrected[0], read_records(texts[0])[::4] + read_records(texts[1])[::2]
    whole = lexicon.annotate(records)

    @seed(19)
    @settings(max_examples=6, database=None, deadline=None)
    @given(
        st.randoms(use_true_random=True), st.sets(st.integers(1, len(records) - 1), min_size=2, max_size=9)
    )
    def check(random, cuts):
        order = random.sample(range(len(records)), len(records))
        batches = (order[start:end] for start, end in pairwise([0, *sorted(cuts), len(order)]))
        found = predicates([r for batch in batches for r in lexicon.annotate(records[n] for n in batch)])
        expected = predicates([whole[n] for n in order])
        assert labels(found) == labels(expected)
        assert [p["confidence"] for p in found] == pytest.approx(
            [p["confidence"] for p in expected], abs=2e-3
        )

    check()


def test_a_sampled_run_is_what_its_saved_lexicon_gives(run, method, texts, predicates, cache_dir):
    sampled = run("induce", f"data.path={texts[1]}", *method, *IN_PARTS, "parts.uses=100")
    index, found = json.loads((sampled / "lexicon/lexicon.json").read_bytes()), predicates(sampled)
    assert sum(s["uses"] for s in index["fitted"]) < sum(s["uses"] for s in index["senses"]) == len(found)
    lexicon = Lexicon.load(sampled, cache_dir=cache_dir)
    again = predicates(lexicon.annotate(read_records(texts[1])))
    assert labels(again) == labels(found)
    assert [p["confidence"] for p in again] == pytest.approx([p["confidence"] for p in found], abs=2e-3)

    grown = run("grow", f"lexicon={sampled}", f"data.path={texts[0]}")
    again = Lexicon.load(grown, cache_dir=cache_dir).annotate(read_records(texts[0]))
    assert labels(predicates(again)) == labels(predicates(grown)[len(found) :])


def test_a_verb_that_is_moved_in_one_frame_stays_moved_on_the_same_file(
    run, induced, texts, predicates, tmp_path
):
    before = predicates(induced)
    senses = list(dict.fromkeys((p["lemma"], p["frame"]) for p in before))
    steps = [{"move": verb, "frame": frame, "to": f"Mine_{n}"} for n, (verb, frame) in enumerate(senses)]
    folder = shutil.copytree(induced, tmp_path / "moved")
    (folder / "lexicon/corrections.yaml").write_text(json.dumps(steps))
    main(["export", str(folder)])
    applied = predicates(run("apply", f"lexicon={folder}", f"data.path={texts[0]}", *IN_PARTS))
    assert [p["frame"] for p in applied] == [f"Mine_{senses.index((p['lemma'], p['frame']))}" for p in before]
    assert labels(applied) == labels(predicates(folder))


def test_growing_gives_new_text_the_labels_of_the_grown_lexicon(run, corrected, texts, predicates):
    grown = run("grow", f"lexicon={corrected[1]}", f"data.path={texts[1]}")
    applied = predicates(run("apply", f"lexicon={grown}", f"data.path={texts[1]}", *IN_PARTS))
    assert labels(applied) == labels(predicates(grown)[-len(applied) :])


def test_copies_of_a_sentence_keep_the_clusters_that_a_method_gave_them(run, marked, predicates, tmp_path):
    records = [marked("[Prices] *rose*.", "rise", doc=f"d{n}") for n in range(20)]
    (path := tmp_path / "copies.jsonl").write_text("\n".join(map(json.dumps, records)))
    induced = run("induce", f"data.path={path}", "frames=random", "roles=random", "slots=random")
    assert len({p["frame"] for p in predicates(induced)}) > 1
    applied = run("apply", f"lexicon={induced}", f"data.path={path}")
    assert labels(predicates(applied)) == labels(predicates(induced))
