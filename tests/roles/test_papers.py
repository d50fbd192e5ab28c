"""The papers' presets and tables, on a corpus in the shape of SemEval's release."""

import csv
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from omegaconf import OmegaConf
from scipy.spatial.distance import pdist, squareform

from frameind.clustering import chinese_whispers, threshold_graph
from frameind.config.building import build, compose
from frameind.evaluation.metrics import score
from frameind.features import HiddenStates
from frameind.features.syntax import signatures
from frameind.formats import semeval

OFFICIAL = Path(__file__).parents[1] / "formats/fixtures/semeval_official"
DATA = "data=semeval", f"data.path={OFFICIAL}"
QUICK = "roles.training.folds=2", "roles.training.l2=100"


def method(group, name):
    return build(compose("induce", {group: name}), group)


def items(path):
    """A task file's lines without their labels."""
    unlabelled = re.sub(r"(-:-[\d_]+-:-)\S+", r"\1", path.read_text("utf-8"))
    lines = (line.split() for line in unlabelled.splitlines())
    return Counter((*line[:2], line[2].rpartition(".")[0], *sorted(line[3:])) for line in lines if line)


def test_l2f_follows_the_papers_algorithm(demo, tiny):
    vectors = HiddenStates([-1], of="argument")(demo, tiny)
    distances = pdist(vectors, "cosine")
    graph = threshold_graph(vectors, distances.mean() - 1.5 * distances.std())
    expected = chinese_whispers(graph, iterations=20, seed=1337)
    assert len(set(expected)) > 1
    assert score(expected.tolist(), method("roles", "l2f")(demo, tiny).tolist())["bcubed_f1"] == 100


def test_weighted_distance_is_the_weighted_mean_of_its_parts(demo, tiny):
    argument, verb = (
        pdist(HiddenStates([-1], of=of)(demo, tiny), "cosine") for of in ("argument", "governor")
    )
    names = np.array([" ".join(signature[:2]) for signature in signatures(demo)])
    syntax = squareform(names[:, None] != names)
    found = pdist(method("roles", "l2f_weighted").features(demo, tiny), "cosine")
    np.testing.assert_allclose(found, (argument + 0.25 * verb + syntax) / 2.25, atol=1e-5)


def test_a_fixed_number_of_roles(demo, tiny):
    assert len(set(method("roles", "l2f_fixed")(demo, tiny))) == 6


def test_a_frames_slots_do_not_depend_on_other_frames(demo, tiny):
    slots = build(compose("induce", {"slots": "l2f_per_frame", "slots.clusterer.std_weight": -2}), "slots")
    frames = demo.gold().frames
    largest = Counter(frames).most_common(1)[0][0]
    part = demo.select(index for index, frame in enumerate(frames) if frame == largest)
    within = slots(demo, tiny, frames, None)[[frames[filler.owner] == largest for filler in demo.fillers]]
    assert len(set(within)) > 1
    assert within.tolist() == slots(part, tiny, [largest] * len(part.uses), None).tolist()


@pytest.mark.parametrize(
    "split, options",
    [
        ("test", ["experiment=l2f"]),
        ("blind", ["experiment=granny_full", *QUICK]),
        ("blind", ["frames=lemma"]),
    ],
)
def test_answers_list_exactly_the_inputs_items(run, tiny_model, split, options):
    folder = run(
        "induce", *DATA, f"data.split={split}", f"encoder.name={tiny_model}", "lexicon=none", *options
    )
    for task, name in {"1": "verbs", "2.1": "slots", "2.2": "roles"}.items():
        answer = folder / f"task-{task}.txt"
        assert items(answer) == items(OFFICIAL / split / f"{split}-{name}.txt")
        assert None not in semeval.read_labels(answer)[1].values()


def test_l2f_table_has_the_baselines_of_the_task(run, tiny_model, corpora, metrics_of):
    rows = "experiment=l2f_dep,l2f_dep_pos,l2f_random"
    folder = run("induce", "-m", rows, "data=semeval", f"data.path={corpora}/ewt-semeval", "data.split=test")
    dep, with_pos, random = (metrics_of(folder / job) for job in "012")
    assert (dep["roles"]["bcubed_f1"], dep["slots"]["bcubed_f1"]) == pytest.approx((37.6, 77.4), abs=0.2)
    assert with_pos["roles"]["clusters"] > dep["roles"]["clusters"]
    assert random["roles"]["clusters"] == 32


@pytest.mark.parametrize("table, rows", [(4, 4), (6, 19)])
def test_granny_table_has_a_job_for_each_row(run, tiny_model, tmp_path, monkeypatch, table, rows):
    from transformers import AutoConfig, AutoModel, AutoTokenizer

    monkeypatch.setattr("frameind.training.roles.lexical_folds", lambda *_: [])  # For speed.
    deep = tmp_path / "twelve-layers"
    AutoModel.from_config(AutoConfig.from_pretrained(tiny_model, num_hidden_layers=12)).save_pretrained(deep)
    AutoTokenizer.from_pretrained(tiny_model).save_pretrained(deep)
    folder = run(
        "induce", "-m", f"experiment=granny_table{table}", *DATA, "data.split=test", f"encoder.name={deep}"
    )
    with (folder / "sweep.csv").open(encoding="utf-8-sig") as file:
        jobs = list(csv.DictReader(file))
    assert [float(job["roles/bcubed_f1"]) > 0 for job in jobs] == [True] * rows
    assert not any(int(job["encoding/computed"]) for job in jobs[2:])
    assert len({str(OmegaConf.load(path).roles) for path in folder.glob("*/.hydra/config.yaml")}) == rows
