import json
import shutil
from collections import Counter

import numpy as np
import pytest

from frameind import InputError, Lexicon, formats, parsing
from frameind.cli import main
from frameind.encoders import Transformer
from frameind.formats import Source
from frameind.induction.frames.learned import FrameModel
from frameind.lexicon.confidences import Rivals
from frameind.lexicon.describe import Describer


def labels(predicates):
    return [(p["frame"], [(a.get("slot"), a.get("role")) for a in p["arguments"]]) for p in predicates]


def agreement(before, after):
    return np.mean([old == new for old, new in zip(before, after, strict=True)])


@pytest.mark.parametrize(
    "method",
    [
        ["frames=lemma", "roles=dep", "slots=lemma_dep"],
        ["frames=cluster"],
        ["frames=l2f", "slots=none"],
        ["frames=random", "roles=random", "slots=random"],
    ],
    ids=lambda method: method[0],
)
def test_a_lexicon_alone_labels_its_own_text_alike(run, tmp_path, predicates, method):
    induced = run("induce", "lexicon.sample=0", "data.split=dev", *method)
    before = predicates(induced)
    clustered = predicates(run("induce", "lexicon=none", "data.split=dev", *method))
    assert labels(before) == labels(clustered)
    alone = shutil.move(induced / "lexicon", tmp_path / "a lexicon, é=1")
    shutil.rmtree(induced)
    # The labels do not come from the stored sentences.
    index = json.loads((alone / "lexicon.json").read_bytes())
    for example in (example for sense in index["senses"] for example in sense["examples"]):
        example["text"] = "x" * len(example["text"])
    (alone / "lexicon.json").write_text(json.dumps(index))

    applied = run("apply", f"lexicon={alone}", "data.split=dev")
    after = predicates(applied)
    assert labels(after) == labels(before)
    # A method may be fitted in float32, and applied in a lower precision.
    assert [p["confidence"] for p in after] == pytest.approx([p["confidence"] for p in before], abs=0.05)
    assert {"report.html", "events.csv", "lexicon", "metrics.json"} <= {p.name for p in applied.iterdir()}


@pytest.mark.parametrize("method", ["companion", "learned"])
def test_a_lexicon_does_without_the_models_that_only_made_its_frames(
    run, tiny_model, tmp_path, predicates, method
):
    gone = tmp_path / "gone"
    base = shutil.copytree(tiny_model, gone / "base")
    weights = {"7.output.dense.bias": np.ones(32, np.float32)}
    FrameModel(Transformer(str(base)), weights, layer=8, cut=0.2).save(gone / "model")
    chosen = {
        "companion": [f"frames.companion={base}"],
        "learned": ["frames=learned", f"frames.model={gone / 'model'}"],
    }
    induced = run("induce", "data.split=dev", f"encoder.name={tiny_model}", *chosen[method])
    before, alone = predicates(induced), shutil.move(induced / "lexicon", tmp_path)
    for folder in (gone, induced):
        shutil.rmtree(folder)
    after = predicates(run("apply", f"lexicon={alone}", "data.split=dev", f"cache_dir={tmp_path / 'empty'}"))
    assert labels(after) == labels(before)


def test_a_lexicon_of_one_split_labels_the_other(bert, predicates):
    dev, test = (parsing.load(Source(split=split)) for split in ("dev", "test"))
    lexicon = Lexicon(Describer(sample=0)(dev.labelled(dev.gold()), bert, Source()), extractor=bert)
    found = predicates(lexicon.annotate(formats.to_records(test.unlabelled())))
    right = np.array([p["frame"] for p in found]) == test.gold().frames
    known = np.isin(test.lemmas, dev.lemmas)
    assert right[known].mean() > 0.9 and right[~known].mean() > 0.7
    assert agreement([a.get("slot") for p in found for a in p["arguments"]], test.gold().slots) > 0.75


def test_raw_text_gets_frames_slots_roles_and_confidences(lexicon, predicates):
    texts = ["Wheat prices climbed again. The guide climbed the cliff.", "Shares plunged. She dreamed."]
    found = predicates(lexicon.annotate(texts))
    assert [p["frame"] for p in found] == ["Value_change", "Ascending", "Value_change", None]
    *seen, new, unframed = (p["confidence"] for p in found)
    assert 1 >= min(seen) > new > 0.5 and unframed == 0
    assert [p.get("rival") in (None, p["frame"]) for p in found] == [False, False, False, True]
    guide = found[1]["arguments"][0]
    assert (guide["slot"], guide["role"]) == ("Climber", "Agent")
    assert 0.5 < guide["slot_confidence"] <= 1 and 0.5 < guide["role_confidence"] <= 1


def test_a_confidence_is_its_frames_share_among_its_rivals():
    frames, scale = ["b", None, "a", "b", "c"], 10
    cosines = np.random.default_rng(0).random((20, len(frames)), np.float32)
    own = ["a", "b", "c", "b"] * 5
    for row, frame, confidence, rival in zip(
        cosines, own, *Rivals(frames, scale).rate(cosines, own), strict=True
    ):
        weights = Counter()
        for name, cosine in zip(frames, row, strict=True):
            weights |= {name: np.exp(scale * cosine)}
        assert confidence == pytest.approx(weights[frame] / weights.total(), rel=1e-3)
        assert rival == next(name for name, _ in weights.most_common() if name not in (frame, None))
    assert [list(column) for column in Rivals(["a"], scale).rate(cosines[:1, :1], ["a"])] == [[1], [None]]


def test_records_without_a_parse_get_slots(lexicon, marked, predicates):
    [found] = predicates(lexicon.annotate([marked("[We] *bought* [a van] [from a dealer].", "buy")]))
    assert [a["slot"] for a in found["arguments"]] == ["Buyer", "Goods", "Seller"]


def test_text_without_verbs_comes_back(lexicon):
    assert lexicon.annotate([]) == []
    assert [record["predicates"] for record in lexicon.annotate("Good morning.")] == [[]]


def test_a_moved_encoder_can_be_named_and_a_wrong_one_is_refused(
    run, finished, tiny_model, tmp_path, predicates
):
    model = shutil.copytree(tiny_model, tmp_path / "model")
    induced = run("induce", "frames=lemma", "data.split=dev", f"encoder.name={model}")
    moved = model.rename(tmp_path / "moved")
    with pytest.raises(SystemExit, match=r"encoder\.name=FOLDER"):
        run("apply", f"lexicon={induced}", "data=demo")
    applied = run("apply", f"lexicon={induced}", "data.split=dev", f"encoder.name={moved}")
    assert labels(predicates(applied)) == labels(predicates(induced))
    with pytest.raises(InputError, match="gives other vectors"):
        Lexicon.load(finished, encoder=moved, cache_dir=tmp_path).annotate("Prices rose.")


def test_a_lexicon_made_with_elmo_finds_its_files(run, corpora, predicates):
    files = corpora / "elmo-fixture"
    elmo = [f"encoder.options={files / 'options.json'}", f"encoder.weights={files / 'lm_weights.hdf5'}"]
    induced = run("induce", "frames=lemma", "data.split=dev", "encoder=elmo", *elmo)
    applied = run("apply", f"lexicon={induced}", "data.split=dev")
    assert labels(predicates(applied)) == labels(predicates(induced))


@pytest.mark.parametrize(
    ("given", "message"), [([], "Name a lexicon"), (["lexicon=nowhere"], "no such folder")]
)
def test_apply_needs_a_lexicon(run, given, message):
    with pytest.raises(SystemExit, match=message):
        run("apply", *given)


def test_a_confidence_does_not_outlive_its_label(run, finished, predicates):
    applied = run("apply", f"lexicon={finished}", "data.split=test")
    dropped = predicates(applied)[0]["frame"]
    again = run("induce", f"data.path={applied / 'annotations.jsonl'}", "frames=lemma", "lexicon=none")
    assert "confidence" not in (again / "annotations.jsonl").read_text("utf-8")
    (applied / "lexicon/corrections.yaml").write_text(f"- drop: {dropped}")
    main(["export", str(applied)])
    assert {(p["frame"] is None, "confidence" in p) for p in predicates(applied)} == {
        (True, False),
        (False, True),
    }
