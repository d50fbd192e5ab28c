"""The papers' frame methods against their pseudo-code, and the presets for their tables."""

import csv
from dataclasses import dataclass, field, replace
from itertools import combinations
from pathlib import Path

import chinese_whispers as reference
import networkx as nx
import numpy as np
import pytest
from omegaconf import OmegaConf
from scipy.cluster.hierarchy import cut_tree, linkage
from scipy.spatial.distance import pdist
from sklearn.metrics import adjusted_rand_score, silhouette_score

from frameind.clustering import ChineseWhispers
from frameind.config.building import build, compose
from frameind.config.wiring import run_induction
from frameind.corpus import Corpus, Predicate, Sentence
from frameind.engine import Engine
from frameind.errors import InputError
from frameind.evaluation.metrics import score
from frameind.features import HiddenStates, Substitutes
from frameind.formats.demo import PATH as DEMO

SEMEVAL = ("data=semeval", f"data.path={Path(__file__).parents[1] / 'formats/fixtures/semeval_official'}")


@dataclass
class Given:
    """Features that look up each sentence's number in a matrix."""

    vectors: np.ndarray
    asked: list = field(default_factory=list)

    def __call__(self, corpus, extractor):
        rows = [int(use.sentence.text) for use in corpus.uses]
        self.asked += rows
        return self.vectors[rows]


def corpus_of(lemmas):
    return Corpus(
        [Sentence(str(i), predicates=(Predicate(((0, 1),), lemma),)) for i, lemma in enumerate(lemmas)]
    )


def method(name, **keys):
    return build(compose("induce", {"frames": name, **{f"frames.{k}": v for k, v in keys.items()}}), "frames")


def partition(labels):
    labels = list(labels)
    return [labels.index(label) for label in labels]


def blobs(centres, noise, seed):
    rng = np.random.default_rng(seed)
    return rng.normal(size=(max(centres) + 1, 30))[centres] + noise * rng.normal(size=(len(centres), 30))


def cuts(vectors, metric="cosine", kind="average"):
    """The labels for 1, 2, … n clusters."""
    return cut_tree(linkage(pdist(vectors, metric), kind)).T[::-1]


def best_silhouette(vectors, most=-1):
    return max(cuts(vectors)[1:most], key=lambda labels: silhouette_score(vectors, labels, metric="cosine"))


def algorithm_1(vectors):
    distances = pdist(vectors, "cosine")
    threshold = (distances.mean() + distances.std()) / 2
    graph = nx.empty_graph(len(vectors))
    pairs = zip(combinations(graph, 2), distances, strict=True)
    graph.add_weighted_edges_from([(*pair, distance) for pair, distance in pairs if distance < threshold])
    reference.chinese_whispers(graph, weighting="top", iterations=20, seed=1337)
    return [graph.nodes[node]["label"] for node in graph]


def test_l2f_and_its_second_level_follow_algorithm_1():
    fine = np.arange(60) % 12
    vectors = 2 * blobs(fine // 3, 0, seed=1) + blobs(fine, 0.2, seed=2)
    corpus, first = corpus_of(["verb"] * 60), np.array(algorithm_1(vectors))
    second = np.zeros(60, int)
    for label in set(first):
        second[first == label] = np.add(algorithm_1(vectors[first == label]), 60 * label)
    assert (len(set(first)), len(set(second))) == (4, 12)
    for name, expected in (("l2f", first), ("l2f_hierarchical", second)):
        assert partition(replace(method(name), features=Given(vectors))(corpus, None)) == partition(expected)


def test_dense_with_labels_reaches_the_best_score_of_the_grid():
    gold = np.arange(48) % 6
    vectors, known = blobs(gold, 1.8, seed=3), np.where(np.arange(48) < 24, gold, -1)
    grid = [(m, k) for m in ("cosine", "euclidean", "cityblock") for k in ("average", "complete", "single")]

    def f1(labels):
        return score(gold[:24].tolist(), list(labels[:24]))["bcubed_f1"]

    best = max(f1(labels) for setting in [*grid, ("euclidean", "ward")] for labels in cuts(vectors, *setting))
    found = replace(method("granny_dense"), features=Given(vectors))(corpus_of(["verb"] * 48), None, known)
    assert f1(found) == pytest.approx(best) and best < 100


def test_maxsil_takes_scikit_learns_best_silhouette():
    vectors = blobs(np.arange(40) % 5, 1.2, seed=4)
    found = replace(method("granny_maxsil"), features=Given(vectors))(corpus_of(["verb"] * 40), None)
    assert partition(found) == partition(best_silhouette(vectors))


@pytest.mark.parametrize("name", ["granny", "granny_combined", "granny_sell"])
def test_the_second_phase_splits_what_the_paper_splits(name):
    sizes = [
        (0, "build", 20),
        (1, "join", 19),
        (2, "buy", 12),
        (2, "sell", 12),
        (3, "follow", 24),
        (4, "go", 1),
    ]
    uses = [(group, lemma) for group, lemma, size in sizes for _ in range(size)]
    groups, lemmas = map(np.array, zip(*np.random.default_rng(5).permutation(uses), strict=True))
    groups = groups.astype(int)
    sparse = Given(blobs(np.arange(len(uses)) % 3, 0.8, seed=6))
    combined = replace(method(name), dense=Given(blobs(groups, 0.1, seed=7)), sparse=sparse)
    found = combined(corpus_of(lemmas.tolist()), None, groups)

    split = [0, 3] if name == "granny" else [0, 1, 2, 3]
    expected = 100 * groups
    for group in split:
        vectors = sparse.vectors[groups == group]
        expected[groups == group] += best_silhouette(vectors, 5) if name == "granny" else cuts(vectors)[1]
    if name == "granny_sell":
        expected[lemmas == "sell"] = -1
    assert partition(found) == partition(expected)
    assert sorted(sparse.asked) == np.flatnonzero(np.isin(groups, split)).tolist()


def test_the_second_phase_splits_a_verb_into_few_clusters():
    """Uses that are alike only in pairs give the best silhouette at half their number."""
    corpus, sparse = corpus_of(["want"] * 20), blobs(np.arange(20) // 2, 0.5, seed=8)

    def split(**keys):
        combined = replace(method("granny", **keys), dense=Given(np.ones((20, 3))), sparse=Given(sparse))
        return partition(combined(corpus, None, np.zeros(20, int)))

    assert len(set(split(**{"split.max_count": None}))) == 10
    assert split() == partition(best_silhouette(sparse, 5))


def test_the_second_phase_takes_another_clusterer():
    config = compose("induce", {"frames": "granny", "clusterer@frames.split": "whispers"})
    assert build(config, "frames").split == ChineseWhispers()


@pytest.mark.parametrize(
    ("chosen", "expected"),
    [
        ({"frames": "l2f"}, "32-true"),
        ({"frames": "granny", "data.dev": str(DEMO)}, "32-true"),
        ({"frames": "lemma", "slots": "l2f_per_frame"}, "32-true"),
        ({"frames": "l2f", "trainer.precision": "bf16-true"}, "bf16-true"),
        ({"frames": "lemma"}, "bf16-mixed"),
    ],
)
def test_the_papers_methods_run_in_float32_unless_told_otherwise(
    chosen, expected, tiny_model, cache_dir, monkeypatch
):
    monkeypatch.setattr("frameind.hardware.placement.has_bfloat16", lambda: True)
    usual = {
        "encoder.name": str(tiny_model),
        "cache_dir": str(cache_dir),
        "trainer": "cpu",
        "lexicon": "none",
    }
    result, _ = run_induction(compose("induce", {"data": "demo"} | usual | chosen), [], Engine())
    assert result.extractor.hardware.number_format() == expected


def test_presets_have_the_papers_settings():
    def preset(name):
        config = compose("induce", {"experiment": name})
        return config.encoder.name.partition("/")[2], build(config, "frames")

    def dense(context):
        return HiddenStates([7], word="first", subword="first", lemmatise=True, context=context)

    encoder, l2f = preset("l2f")
    assert (encoder, l2f.features) == ("bert-large-uncased", HiddenStates([-1], word="head"))
    assert (l2f.clusterer.weight, l2f.clusterer.iterations, l2f.clusterer.seed) == ("distance", 20, 1337)
    for name, wide, narrow in (("granny", 7, 2), ("granny_combined", 0, 0)):
        encoder, granny = preset(name)
        assert (encoder, granny.dense) == ("bert-base-uncased", dense(wide))
        assert granny.sparse == Substitutes("T and then _", k=40, bias=False, context=narrow)
    assert preset("granny_dense")[1].features == dense(0)
    assert preset("granny_maxsil")[1].features == method("granny_dense_ctx7").features == dense(7)


def test_baselines():
    corpus = corpus_of(["buy", "buy out", "sell", "buy_up", "buy"])
    assert partition(method("lemma")(corpus, None)) == [0, 1, 2, 3, 0]
    assert partition(method("first_token")(corpus, None)) == [0, 0, 2, 0, 0]
    many, random = corpus_of(["buy"] * 300), method("random", count=7)
    labels = random(many, None).tolist()
    assert len(set(labels)) == 7 and labels == random(many, None).tolist()
    assert abs(adjusted_rand_score(labels, replace(random, seed=1)(many, None))) < 0.05


@pytest.mark.parametrize(
    ("name", "keys", "cause"),
    [
        ("random", {"count": 0}, "frames.count"),
        ("granny", {"min_size": None}, "min_size"),
        ("granny", {"apart": "sell"}, "list of lemmas"),
        ("granny", {"split.cut": "dev"}, "sees no labels"),
    ],
)
def test_a_wrong_option_is_named(name, keys, cause):
    with pytest.raises(InputError, match=cause):
        method(name, **keys)(corpus_of(["buy"]), None)


def sweep(run, *options):
    """Each job's config, once it is known to have answered for every verb and been scored."""
    folder = run("induce", "-m", *SEMEVAL, "data.split=test", *options)
    jobs = list(csv.DictReader((folder / "sweep.csv").read_text("utf-8-sig").splitlines()))
    for job in jobs:
        assert len((folder / job["job"] / "task-1.txt").read_text().splitlines()) == 43
        assert float(job["frames/bcubed_f1"]) > 0
    return [OmegaConf.load(folder / job["job"] / ".hydra/config.yaml").frames for job in jobs]


def test_l2fs_frame_rows_are_one_command_on_semevals_files(run, tiny_model):
    others = ("roles=none", "slots=none", "lexicon=none", "encoder=bert", f"encoder.name={tiny_model}")
    jobs = sweep(run, "experiment=l2f,l2f_dep,l2f_random", *others)
    assert [job._target_.rpartition(".")[2] for job in jobs] == ["Cluster", "Lemma", "Random"]


def test_grannys_table_2_is_one_command_on_semevals_files(run, tiny_model):
    jobs = sweep(run, "experiment=granny_table2", f"encoder.name={tiny_model}")
    assert len(set(map(str, jobs))) == 7


def test_grannys_table_3_is_one_command_on_semevals_files(run, tiny_model):
    jobs = sweep(run, "experiment=granny_table3", f"encoder.name={tiny_model}")
    patterns = [(pattern, 2) for pattern in ("T and then _", "T and _", "_", "T")]
    contexts = [("T and then _", context) for context in (0, 1, 3, 5, 7)]
    assert [(job.sparse.pattern, job.sparse.context) for job in jobs] == patterns + contexts
