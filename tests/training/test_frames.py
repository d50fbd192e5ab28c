"""task=frames and frames=learned, on a small model with random weights."""

import csv
import json
import shutil
from collections import Counter

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from safetensors.numpy import load_file
from transformers import AutoModel, AutoTokenizer

from frameind import Lexicon
from frameind.encoders import Extractor, Request, State, Target
from frameind.hardware import Hardware
from frameind.induction.frames.learned import FrameModel
from frameind.training.frame_metric import FrameMetric
from frameind.training.schedule import Example, Schedule


@pytest.fixture
def quick(tiny_model):
    return f"encoder.name={tiny_model}", "trainer.accelerator=cpu", "trainer.precision=32"


@pytest.fixture
def train(run, quick, tiny_model):
    def train(*overrides):
        usual = [f"task.base={tiny_model}", "task.schedule.epochs=3", "task.schedule.learning_rate=0.01"]
        words = {word.partition("=")[0]: word for word in [*usual, *quick, *overrides]}
        return run("train", "task=frames", *words.values())

    return train


def metrics_of(folder):
    return json.loads((folder / "metrics.json").read_bytes())


def weights_of(folder):
    weights = load_file(folder / "model" / "weights.safetensors")
    return np.concatenate([weights[name].ravel() for name in sorted(weights)]).astype(np.float32)


def curve(folder, name):
    with (folder / "logs" / "curves" / "metrics.csv").open() as file:
        return [float(row[name]) for row in csv.DictReader(file) if row[name]]


def test_training_learns_and_the_model_repeats_its_dev_score(train, run, quick):
    folder = train(
        "logger=csv", "task.schedule.epochs=10", "task.schedule.patience=10", "task.schedule.masked=0"
    )
    losses, scores, metrics = curve(folder, "train/loss"), curve(folder, "dev/bcubed_f1"), metrics_of(folder)
    assert losses[-1] < losses[0] / 2
    assert metrics["best_epoch"] == 1 + np.argmax(scores)
    assert sorted(path.name for path in (folder / "model").iterdir()) == ["model.json", "weights.safetensors"]
    used = run("induce", "frames=learned", f"frames.model={folder / 'model'}", "data.split=dev", *quick)
    assert metrics_of(used)["frames"] == pytest.approx(metrics["dev"])

    shutil.rmtree(folder)
    record = {"text": "Prices rose.", "predicates": [{"spans": [[7, 11]], "lemma": "rise"}]}
    assert "frame" in Lexicon.load(used / "lexicon").annotate([record])[0]["predicates"][0]


def test_dev_is_not_trained_on(train):
    whole, rest = train("task.schedule.epochs=1"), train("task.schedule.epochs=1", "data.split=test")
    assert metrics_of(whole)["examples"] == metrics_of(rest)["examples"]
    assert np.array_equal(weights_of(whole), weights_of(rest))


def test_the_saved_model_gives_what_plain_transformers_gives(train, tiny_model, tmp_path):
    model = FrameModel.read(train("task.schedule.epochs=1"))
    plain, text = AutoModel.from_pretrained(tiny_model), "prices rose again"

    def state():
        inputs = AutoTokenizer.from_pretrained(tiny_model)(text, return_tensors="pt")
        return plain(**inputs, output_hidden_states=True).hidden_states[model.layer][0, 2].detach().numpy()

    before = state()
    tuned = {name: torch.tensor(array) for name, array in model.weights.items()}
    assert not plain.encoder.layer.load_state_dict(tuned, strict=False).unexpected_keys
    assert {name.partition(".")[0] for name in tuned} == set("3456") and model.layer == 7
    extractor = Extractor(model, tmp_path, Hardware("cpu", precision=32, enable_progress_bar=False))
    (ours,) = extractor.rows(Request(State(model.layer), [Target(text, 7, 11)]))
    np.testing.assert_allclose(ours, state(), atol=1e-4)
    assert np.abs(ours - before).max() > 0.05


def test_training_stops_early_and_keeps_the_best_epoch(train, monkeypatch):
    scores, seen = iter([50, 70, 60, 65, 99]), []
    monkeypatch.setattr("frameind.training.frame_metric.bcubed_curve", lambda *_: np.array([next(scores)]))
    monkeypatch.setattr(FrameMetric, "on_train_epoch_end", lambda self: seen.append(self.tuned_weights()))
    folder = train("task.schedule.epochs=9", "task.schedule.patience=2")
    assert (len(seen), metrics_of(folder)["best_epoch"]) == (4, 2)
    np.testing.assert_equal(load_file(folder / "model" / "weights.safetensors"), seen[1])


def test_a_run_that_was_cut_off_resumes_to_the_same_model(train, monkeypatch, tmp_path):
    def steadily_better(patch, start):
        scores = iter(range(start, 9))
        patch.setattr("frameind.training.frame_metric.bcubed_curve", lambda *_: np.array([next(scores)]))

    def cut_off(self):
        if self.current_epoch == 1:
            raise KeyboardInterrupt

    steadily_better(monkeypatch, 0)
    whole = train()
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        steadily_better(patch, 0)
        patch.setattr(FrameMetric, "on_train_epoch_start", cut_off)
        train(f"hydra.run.dir={tmp_path / 'cut'}")
    assert not (tmp_path / "cut" / "model").exists()
    steadily_better(monkeypatch, 1)
    resumed = train(f"task.resume={tmp_path / 'cut'}", "logger=csv")
    assert curve(resumed, "dev/bcubed_f1") == [1, 2]
    assert np.array_equal(weights_of(resumed), weights_of(whole))
    assert np.array_equal(weights_of(train(f"task.resume={whole}")), weights_of(whole))
    with pytest.raises(SystemExit, match="other data or options"):
        train(f"task.resume={whole}", "task.window=3")


def test_two_ranks_learn_what_one_learns(train):
    # The demo's 223 examples make even batches of 222.
    options = "task.schedule.epochs=1", "task.schedule.examples=222", "task.schedule.learning_rate=0.001"
    one, two = train(*options), train(*options, "trainer=ddp", "trainer.devices=2")
    untrained = weights_of(train(*options, "task.schedule.learning_rate=1e-12"))
    assert metrics_of(two)["best_epoch"] == 1
    assert np.linalg.norm(weights_of(one) - weights_of(two)) < 0.05 * np.linalg.norm(
        weights_of(one) - untrained
    )


@pytest.mark.parametrize(
    "overrides, cause",
    [
        (["data.split=dev"], "Without the uses that are in data.dev, the corpus has verbs of 0 frame"),
        (["task.resume=nowhere"], "there is no nowhere"),
        ([f"task.resume={__file__}"], "is damaged, or is no checkpoint"),
        (["task.schedule.masked=2"], "from 0 to 1"),
        (["task.schedule.epochs=0"], "epochs must be above 0"),
        (["task.schedule.learning_rate=1e30"], "diverged"),
    ],
)
def test_a_mistake_in_training_is_named(overrides, cause, train):
    with pytest.raises(SystemExit, match=cause):
        train(*overrides)


def test_a_model_that_is_absent_damaged_or_for_another_base_is_named(train, run, quick):
    with pytest.raises(SystemExit, match=r"needs frames\.model=RUN/model"):
        run("induce", "frames=learned", *quick)
    folder = train("task.schedule.epochs=1") / "model"
    model = FrameModel.read(folder)
    FrameModel(model.base, {"6.output.dense.bias": np.zeros(5, np.float16)}, 7, 0.1).save(folder)
    with pytest.raises(SystemExit, match="does not fit"):
        run("induce", "frames=learned", f"frames.model={folder}", *quick)
    (folder / "weights.safetensors").write_bytes(b"")
    with pytest.raises(SystemExit, match="is damaged"):
        run("induce", "frames=learned", f"frames.model={folder}", *quick)


@given(st.integers(1, 80), st.integers(1, 100), st.integers(1, 9), st.integers(0, 5))
def test_an_epoch_has_distinct_examples_and_the_announced_steps(available, wanted, size, epoch):
    examples = [Example(np.arange(3 + n % 4), 1, 1, n % 3, n) for n in range(available)]
    schedule = Schedule(1, 1, wanted, size, 1e-4, 0.5, 16, 0)
    batches = schedule.batches(examples, epoch, 99)
    lemmas = [example.lemma for batch in batches for example in batch]
    assert len(lemmas) == len(set(lemmas)) == min(wanted, available)
    assert len(batches) == schedule.steps(available) and max(map(len, batches)) <= size


def test_a_frequent_unit_does_not_crowd_out_rare_ones_and_masks_replace_the_verb():
    examples = [Example(np.array([1, 5, 6, 2]), 1, 2, 0, lemma) for lemma in [0] * 9000 + [1] * 1000]
    drawn = [e for batch in Schedule(1, 1, 400, 8, 1e-4, 0.25, 16, 0).batches(examples, 0, 99) for e in batch]
    assert 160 < sum(example.lemma for example in drawn) < 240
    forms = Counter((*example.ids.tolist(), example.first, example.last) for example in drawn)
    assert set(forms) == {(1, 5, 6, 2, 1, 2), (1, 99, 2, 1, 1)} and 70 < forms[1, 99, 2, 1, 1] < 130
