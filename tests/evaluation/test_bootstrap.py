import numpy as np
import pytest
from scipy import stats

from frameind.evaluation.bootstrap import bootstrap
from frameind.evaluation.metrics import bcubed_items, score


@pytest.fixture(scope="module")
def labels():
    random = np.random.default_rng(0)
    lemmas = random.integers(60, size=600)
    gold = np.where(random.random(600) < 0.8, lemmas // 3, random.integers(20, size=600))
    return gold.tolist(), (lemmas // 2).tolist(), lemmas.astype(str).tolist()


def test_the_interval_is_scipys(labels):
    gold, system, lemmas = labels
    items = np.array(bcubed_items(gold, system))
    members = [np.flatnonzero(np.array(lemmas) == lemma) for lemma in sorted(set(lemmas))]

    def f1(drawn):
        return 100 * stats.hmean(items[:, np.concatenate([members[i] for i in drawn])].mean(axis=1))

    assert f1(range(60)) == pytest.approx(score(gold, system)["bcubed_f1"])
    theirs = stats.bootstrap([range(60)], f1, n_resamples=2000, method="percentile", random_state=0)
    ours = np.percentile(bootstrap(gold, [system], lemmas)[0], [2.5, 97.5])
    assert ours == pytest.approx(theirs.confidence_interval, abs=0.3)


def test_systems_are_paired(labels):
    gold, system, lemmas = labels
    first, second, perfect = bootstrap(gold, [system, system, gold], lemmas)
    assert first.std() > 0.5 and np.array_equal(first, second)
    assert perfect == pytest.approx(100)
