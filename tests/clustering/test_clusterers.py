import logging
from pathlib import Path

import numpy as np
import pytest
from hydra.utils import instantiate
from omegaconf import OmegaConf
from scipy import sparse
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist
from sklearn.cluster import DBSCAN, AgglomerativeClustering, KMeans
from sklearn.metrics import adjusted_rand_score

from frameind.clustering import (
    Agglomerative,
    AtCount,
    ChineseWhispers,
    GridSearch,
    ThresholdWhispers,
    chinese_whispers,
    cluster,
    limits,
    threshold_graph,
)
from frameind.errors import InputError
from frameind.evaluation.metrics import score

CONFIGS = Path(__file__).parents[2] / "conf" / "clusterer"
NAMES = sorted(path.stem for path in CONFIGS.glob("*.yaml"))
ODD_INPUTS = {
    "none": np.empty((0, 3)),
    "one": np.ones((1, 3)),
    "two": np.eye(2),
    "equal": np.ones((6, 3)),
    "zeros": np.zeros((4, 3)),
    "no columns": np.zeros((3, 0)),
    "mixed": np.array([[1, 0], [0, 0], [1, 0], [-1, 0], [0, 2], [0, 0]]),
    "half precision": np.array([[300, 1], [300, 2], [1, 300]], np.float32).astype(np.float16),
}


def configured(name, **options):
    config = OmegaConf.create({"seed": 1, "clusterer": OmegaConf.load(CONFIGS / f"{name}.yaml")})
    return instantiate(OmegaConf.merge(config, {"clusterer": options}).clusterer)


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_matrix, sparse.csr_array])
@pytest.mark.parametrize("name", NAMES)
def test_every_config_finds_clear_clusters(name, form, blobs):
    vectors, gold = blobs(200, centres=4, noise=0.2)
    known = np.where(np.arange(200) % 3, -1, gold)
    clusterer = configured(name, **({"n_clusters": 4} if name == "kmeans" else {}))
    labels = cluster(clusterer, form(vectors), known)
    assert adjusted_rand_score(gold, labels) > 0.95
    assert np.array_equal(labels, cluster(clusterer, form(vectors), known))


@pytest.mark.filterwarnings("ignore:.*(distinct clusters|equal similarities)")
@pytest.mark.parametrize("case", ODD_INPUTS)
@pytest.mark.parametrize("name", NAMES)
def test_every_config_takes_odd_input(name, case):
    vectors = ODD_INPUTS[case]
    for form in (vectors, sparse.csr_matrix(vectors.astype(float))):
        labels = cluster(configured(name), form, np.zeros(len(vectors), int))
        assert labels.shape == (len(vectors),) and labels.dtype.kind == "i"
        assert list(dict.fromkeys(labels)) == list(range(len(set(labels))))
        if case == "equal":
            assert not labels.any()


@pytest.mark.parametrize(
    "clusterer", [ChineseWhispers(), ThresholdWhispers(depth=2), Agglomerative(), Agglomerative(k=3)]
)
@pytest.mark.parametrize("count", [0, 1])
@pytest.mark.parametrize("form", [np.asarray, sparse.csr_matrix])
def test_fit_predict_takes_less_than_a_pair(clusterer, count, form):
    assert clusterer.fit_predict(form(np.ones((count, 3)))).tolist() == [0] * count


@pytest.mark.parametrize("name", ["agglomerative", "knn_agglomerative"])
def test_the_cut_is_chosen_by_flat_keys(name, blobs):
    vectors, gold = blobs(60, centres=3)
    assert cluster(configured(name, cut="count", count=7), vectors).max() == 6
    assert cluster(configured(name, cut="distance", distance=0), vectors).max() == 59
    assert cluster(configured(name, max_count=2), vectors).max() == 1
    assert adjusted_rand_score(gold, cluster(configured(name, cut="dev"), vectors, gold)) == 1


def test_warns_of_an_option_that_the_cut_ignores(caplog):
    configured("agglomerative")
    assert not caplog.text
    configured("agglomerative", count=5)
    assert "ignores count unless cut=count" in caplog.text


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Agglomerative("best"), "cut must be one of"),
        (lambda: Agglomerative("count"), "needs the clusterer's count"),
        (lambda: Agglomerative("count", count=0), "count must be"),
        (lambda: Agglomerative("distance", distance="far"), "distance must be"),
        (lambda: Agglomerative(linkage="ward"), "metric=euclidean"),
        (lambda: Agglomerative(linkage="complete", k=5), "only cosine average"),
        (lambda: ChineseWhispers(k=2.5), "k must be"),
        (lambda: ChineseWhispers(weighting="max"), "top, linear, log"),
        (lambda: ThresholdWhispers(weight="cosine"), "distance, similarity"),
        (lambda: GridSearch(["cosine"], ["ward"]), "go together"),
        (lambda: cluster(KMeans(n_clusters=-1), np.eye(3)), "KMeans: .*n_clusters"),
        (lambda: cluster("kmeans", np.eye(3)), "not a clusterer"),
        (lambda: cluster(ChineseWhispers(), np.full((2, 2), np.nan)), "NaN"),
        (lambda: cluster(ChineseWhispers(), np.ones(3)), "rows of a matrix"),
    ],
)
def test_mistakes_are_named(make, message):
    with pytest.raises(InputError, match=message):
        make()


@pytest.mark.parametrize("clusterer", [GridSearch(), Agglomerative("dev")])
@pytest.mark.parametrize("known", [None, np.full(3, -1)])
def test_missing_labels_name_the_option(clusterer, known):
    assert clusterer.needs_labels
    with pytest.raises(InputError, match=r"data\.dev"):
        cluster(clusterer, np.eye(3), known)


@pytest.mark.parametrize(("mean_weight", "std_weight"), [(0.5, 0.5), (1, -1.5)])
def test_threshold_whispers_follows_the_paper(mean_weight, std_weight, blobs):
    vectors, _ = blobs(150, noise=1)
    distances = pdist(vectors, "cosine")
    graph = threshold_graph(vectors, mean_weight * distances.mean() + std_weight * distances.std())
    assert np.array_equal(
        cluster(ThresholdWhispers(mean_weight, std_weight), vectors), chinese_whispers(graph)
    )


def test_depth_clusters_each_cluster_again():
    fine = np.arange(80) % 4
    vectors = np.hstack([4 * np.eye(2)[fine // 2], np.eye(4)[fine]])
    assert np.array_equal(cluster(ThresholdWhispers(), vectors), fine // 2)
    assert np.array_equal(cluster(ThresholdWhispers(depth=2), vectors), fine)
    assert np.array_equal(cluster(ThresholdWhispers(depth=3), vectors), fine)


def test_opposite_vectors_do_not_whisper():
    assert cluster(ChineseWhispers(), np.array([[1.0, 0], [-1, 0]])).tolist() == [0, 1]


def test_grid_search_equals_trying_everything(blobs, caplog):
    vectors, gold = blobs(50, noise=1.5)
    known = np.where(np.arange(50) < 30, gold, -1)
    grid = [
        (m, link) for m in ("cosine", "euclidean", "cityblock") for link in ("average", "complete", "single")
    ]
    best = max(
        score(gold[:30], labels[:30])["bcubed_f1"]
        for metric, linkage in [*grid, ("euclidean", "ward")]
        for labels in hierarchy.cut_tree(hierarchy.linkage(vectors, linkage, metric)).T
    )
    with caplog.at_level(logging.INFO):
        labels = cluster(GridSearch(), vectors, known)
    assert score(gold[:30], labels[:30])["bcubed_f1"] == pytest.approx(best)
    assert f"{labels.max() + 1} clusters: B-cubed F1 {best:.2f}" in caplog.text


def test_a_users_clusterer_gets_dense_rows_and_no_labels():
    class BySign:
        def fit(self, X, y=None):
            assert isinstance(X, np.ndarray) and y is None
            self.labels_ = np.where(X[:, 0] > 0, "plus", "minus")

    vectors = sparse.csr_matrix([[1.0], [-1], [2]])
    assert cluster(BySign(), vectors, np.arange(3)).tolist() == [0, 1, 0]


def test_noise_points_stand_alone():
    assert cluster(DBSCAN(eps=1, min_samples=2), [[9], [0], [20], [0.1]]).tolist() == [0, 1, 2, 1]


def test_fewer_rows_than_clusters_leave_the_clusterer_as_it_was():
    clusterer = AgglomerativeClustering(n_clusters=10)
    assert cluster(clusterer, sparse.csr_matrix(np.eye(3))).tolist() == [0, 1, 2]
    assert clusterer.n_clusters == 10


@pytest.mark.parametrize("name", ["agglomerative", "grid_search", "threshold_whispers", "affinity"])
def test_what_would_not_fit_names_what_would(name, blobs, monkeypatch):
    monkeypatch.setattr(limits, "usable_memory", lambda: 1e6)
    vectors, gold = blobs(2000)
    with pytest.raises(InputError, match=r"GB of memory.*\n.*`(knn_agglomerative|whispers)`"):
        cluster(configured(name), vectors, gold)


def test_a_million_rows_are_refused_by_the_real_limit():
    with pytest.raises(InputError, match=r"8,000\.0 GB"):
        cluster(Agglomerative(AtCount(2)), np.ones((1_000_000, 1)))
