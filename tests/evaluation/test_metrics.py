import csv
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from frameind.errors import InputError
from frameind.evaluation.metrics import bcubed_items, pair_recall, score

rows = st.lists(st.tuples(st.integers(0, 3), st.sampled_from("abcd"), st.integers(0, 2)), min_size=1)


def read_labels(path, task):
    labels = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        sentence, positions, verb, *arguments = line.split()
        frame = verb.split(".", 1)[1]
        if task == "1":
            labels[sentence, positions] = frame
            continue
        for argument in arguments:
            _, where, label = argument.rsplit("-:-", 2)
            labels[sentence, positions, where] = (frame, label) if task == "2.1" else label
    return labels


def test_gives_the_official_scorers_figures(corpora):
    folder = corpora / "scorer-cases"
    cases = list(csv.DictReader((folder / "expected.tsv").read_text().splitlines(), delimiter="\t"))
    assert len(cases) == 6
    for case in cases:
        gold = read_labels(folder / f"task-{case['task']}.gold.txt", case["task"])
        answer = read_labels(folder / f"task-{case['task']}.{case['system']}.txt", case["task"])
        assert (len(gold), len(set(gold.values()))) == (int(case["items"]), int(case["gold_clusters"]))
        scores = score(list(gold.values()), [answer[key] for key in gold])
        case["clusters"] = case["system_clusters"]
        assert scores == pytest.approx({key: float(case[key]) for key in scores}, abs=0.005)


def test_a_worked_example():
    assert score("aaabb", [0, 0, 1, 1, 2]) == pytest.approx(
        {
            "clusters": 3,
            "purity": 80,
            "inverse_purity": 60,
            "purity_f1": 480 / 7,
            "bcubed_precision": 80,
            "bcubed_recall": 160 / 3,
            "bcubed_f1": 64,
        }
    )


@given(rows)
def test_bcubed_equals_its_definition(rows):
    gold, induced, _ = map(np.array, zip(*rows, strict=True))
    same_class, same_cluster = gold[:, None] == gold, induced[:, None] == induced
    precision, recall = bcubed_items(gold, induced)
    assert precision == pytest.approx((same_class & same_cluster).sum(1) / same_cluster.sum(1))
    assert recall == pytest.approx((same_class & same_cluster).sum(1) / same_class.sum(1))


@given(rows)
def test_pair_recall_equals_its_definition(rows):
    pairs = list(combinations(rows, 2))
    synonyms = [a[1] == b[1] for a, b in pairs if a[0] == b[0] and a[2] != b[2]]
    homonyms = [a[1] != b[1] for a, b in pairs if a[0] != b[0] and a[2] == b[2]]
    expected = [np.mean(found) if found else np.nan for found in (synonyms, homonyms)]
    assert pair_recall(*zip(*rows, strict=True)) == pytest.approx(expected, nan_ok=True)


def test_no_items_score_nothing():
    assert set(score([], []).values()) == {0}


def test_refuses_lists_of_different_lengths():
    with pytest.raises(InputError, match="different lengths"):
        score("ab", "a")
