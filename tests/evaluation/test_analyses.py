import csv
import json
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from matplotlib.image import imread
from scipy.cluster.hierarchy import cut_tree, linkage
from scipy.sparse import csr_matrix
from scipy.spatial.distance import pdist

from frameind.corpus import Corpus, Predicate, Sentence
from frameind.errors import InputError
from frameind.evaluation.analyses import MaxF1, Recall, TellingSubstitutes
from frameind.evaluation.metrics import score

SEMEVAL = ("data=semeval", f"data.path={Path(__file__).parents[1] / 'formats/fixtures/semeval_official'}")
SIZES = [
    ("climb", "Rise", 8),
    ("climb", "Go", 5),
    ("rise", "Rise", 7),
    ("walk", "Go", 6),
    ("walk", "Rise", 1),
]
LEMMAS, FRAMES = map(np.array, zip(*(row[:2] for row in SIZES for _ in range(row[2])), strict=True))
VECTORS = np.random.default_rng(0).normal(size=(len(FRAMES), 6)) + 0.8 * (FRAMES == "Go")[:, None]


class Given:
    """Stands in for features and for the extractor: a sentence's text is its row of the matrix."""

    def __init__(self, matrix, words=()):
        self.matrix, self.words = matrix, words

    def __call__(self, corpus, extractor):
        assert not any(corpus.gold().frames)
        return self.matrix[[int(use.sentence.text) for use in corpus.uses]]

    def counts(self, corpus, extractor):
        return csr_matrix(self(corpus, extractor)), self.words

    def requests(self, corpus):
        return []

    def prepare(self, requests):
        pass


def analyse(analysis, folder, lemmas=LEMMAS, frames=FRAMES):
    predicates = [
        Predicate(((0, 1),), str(lemma), frame=str(f)) for lemma, f in zip(lemmas, frames, strict=True)
    ]
    predicates += [Predicate(((0, 1),), "climb"), Predicate(((0, 1),), "climb", frame="Guess", induced=True)]
    corpus = Corpus([Sentence(str(i), predicates=(predicate,)) for i, predicate in enumerate(predicates)])
    return analysis(corpus, Given(None), folder)


def cuts(vectors, metric="cosine", kind="average"):
    return cut_tree(linkage(pdist(vectors, metric), kind)).T[::-1]


def f1(gold, labels):
    return score(list(gold), list(labels))["bcubed_f1"]


def test_max_f1_is_the_best_of_every_cut_of_every_tree(tmp_path):
    grid = [(m, k) for m in ("cosine", "euclidean", "cityblock") for k in ("average", "complete", "single")]
    table = analyse(MaxF1({"dense": Given(VECTORS)}), tmp_path).table
    assert [row[:3] for row in table.rows] == [["(all)", 27, 2], ["climb", 13, 2], ["walk", 7, 2]]
    for verb, _, _, baseline, best in table.rows:
        rows = (verb == LEMMAS) | (verb == "(all)")
        trees = (cuts(VECTORS[rows], *setting) for setting in [*grid, ("euclidean", "ward")])
        assert best == pytest.approx(max(f1(FRAMES[rows], labels) for tree in trees for labels in tree))
        assert baseline == pytest.approx(f1(FRAMES[rows], LEMMAS[rows]))


def test_recall_counts_pairs_at_every_cut(tmp_path):
    finding = analyse(Recall({"dense": Given(VECTORS)}), tmp_path)
    pairs = list(combinations(range(len(FRAMES)), 2))
    synonyms = [(i, j) for i, j in pairs if LEMMAS[i] != LEMMAS[j] and FRAMES[i] == FRAMES[j]]
    homonyms = [(i, j) for i, j in pairs if LEMMAS[i] == LEMMAS[j] and FRAMES[i] != FRAMES[j]]
    for row, labels in zip(finding.table.rows, cuts(VECTORS), strict=True):
        joined = np.mean([labels[i] == labels[j] for i, j in synonyms])
        parted = np.mean([labels[i] != labels[j] for i, j in homonyms])
        assert row[1:] == pytest.approx([len(set(labels)), 100 * joined, 100 * parted, f1(FRAMES, labels)])
    assert finding.summary.rows == [max(finding.table.rows, key=lambda row: row[-1])]
    assert imread(tmp_path / "recall.png").std() > 0


def test_recall_without_homonyms_is_empty_rather_than_nan(tmp_path):
    finding = analyse(Recall({"dense": Given(VECTORS)}), tmp_path, lemmas=range(len(FRAMES)))
    assert {row[3] for row in finding.table.rows} == {None}
    json.dumps(finding.metrics, allow_nan=False)


def test_substitutes_are_ranked_by_the_ratio_of_their_shares(tmp_path):
    frames = ["Make"] * 5 + ["Erect"] * 4 + ["Other"]
    given_for = {
        "open": [0, 5, 6, 7, 8],
        "rare": [0, 5, 9],
        "ship": [0, 0, 1],
        "own": [0, 1, 2, 3, 5, 6],
        "close": [5, 6],
    }
    counts = np.array([[rows.count(use) for rows in given_for.values()] for use in range(10)])
    substitutes = Given(counts, list(given_for))

    def listed(**options):
        rows = analyse(
            TellingSubstitutes(substitutes, **options), tmp_path, ["build"] * 10, frames
        ).table.rows
        assert {(row[0], row[2], row[4]) for row in rows} == {("build", "Make", "Erect")}
        return [row[1::2] for row in rows]

    assert listed() == [["ship", 0.4, 0], ["own", 0.8, 0.5], ["open", 0.2, 1], ["close", 0, 0.5]]
    assert listed(top=1, verbs="build") == [["ship", 0.4, 0], ["close", 0, 0.5]]


def test_what_cannot_be_analysed_is_named(tmp_path, caplog):
    table = analyse(MaxF1({"dense": Given(VECTORS)}, ["rise", "walk", "fly"]), tmp_path).table
    assert [row[0] for row in table.rows] == ["(all)", "walk"]
    assert "rise, fly. Verbs with them: climb, walk" in caplog.text
    with pytest.raises(InputError, match="two gold frames"):
        analyse(TellingSubstitutes(Given(VECTORS), ["rise"]), tmp_path)
    with pytest.raises(InputError, match="the corpus has 0"):
        analyse(Recall({}), tmp_path, [], [])
    with pytest.raises(InputError, match="ward needs euclidean"):
        analyse(MaxF1({}, metrics="cosine", linkages="ward"), tmp_path)


def test_what_would_not_fit_is_refused_before_encoding(run, tiny_model, tmp_path, monkeypatch):
    monkeypatch.setattr("frameind.clustering.limits.usable_memory", lambda: 1000)
    with pytest.raises(SystemExit, match=r"GB of memory.*\n.*data.split"):
        run("analyse", f"encoder.name={tiny_model}", f"cache_dir={tmp_path / 'cache'}")
    assert not list(tmp_path.rglob("*.safetensors"))


def test_an_english_pattern_on_other_text_gets_a_warning(run, tiny_model, capsys):
    run("analyse", "analysis=substitutes", f"encoder.name={tiny_model}", "data.language=de")
    assert "is in en and the text in de" in capsys.readouterr().err


def rows_of(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def test_grannys_analyses_are_one_command_each_on_semevals_files(run, tiny_model):
    common = (*SEMEVAL, f"encoder.name={tiny_model}")
    folder = run("analyse", "-m", "experiment=granny_table1", "analysis.verbs=[climb]", *common)
    dev, test = (rows_of(folder / job / "analysis.csv") for job in "01")
    assert [(row["verb"], row["uses"]) for row in dev + test] == [
        ("(all)", "18"),
        ("(all)", "43"),
        ("climb", "5"),
    ]
    assert rows_of(folder / "sweep.csv")[1]["verbs/climb/sparse/max_bcubed_f1"] == test[1]["sparse"]

    folder = run("analyse", "experiment=granny_figure1", "data.split=dev", *common)
    names = [row["features"] for row in rows_of(folder / "analysis.csv")]
    assert names == [name for name in ("dense", "sparse", "dense_ctx7") for _ in range(18)]
    assert (folder / "recall.png").exists()

    folder = run("analyse", "experiment=granny_table5", "analysis.verbs=climb", "data.split=test", *common)
    frames = {(row["frame_1"], row["frame_2"]) for row in rows_of(folder / "analysis.csv")}
    assert frames == {("Change_position_on_a_scale", "Intentional_traversing")}
