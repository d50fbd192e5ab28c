"""The default method: its parts against slow references, and the whole on a real BERT."""

import json
import logging
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse
from scipy.cluster import hierarchy
from sklearn.covariance import shrunk_covariance
from sklearn.metrics import adjusted_rand_score
from sklearn.metrics.pairwise import cosine_similarity
from sklearn.preprocessing import normalize

from frameind import formats, parsing
from frameind.config import wiring
from frameind.config.building import build, compose
from frameind.config.composing import compose_overrides
from frameind.corpus import Corpus, Predicate, Sentence
from frameind.encoders import Extractor, Transformer
from frameind.errors import InputError
from frameind.evaluation.metrics import pair_recall, score
from frameind.formats import demo
from frameind.hardware import Hardware
from frameind.induction.frames.merging import best_distance, blend, sense_vectors, smooth
from frameind.induction.frames.senses import split_lemmas
from frameind.induction.frames.views import SubstituteView, VerbView


def method(**keys):
    return build(compose("induce", {f"frames.{key}": value for key, value in keys.items()}), "frames")


@pytest.fixture(scope="module")
def corpus():
    return parsing.load(formats.Source(demo.read))


@pytest.fixture(scope="module")
def frames(corpus, bert):
    return method()(corpus.unlabelled(), bert).tolist()


@pytest.fixture(scope="module")
def tiny(tiny_model, cache_dir):
    return Extractor(Transformer(str(tiny_model)), cache_dir, Hardware(enable_progress_bar=False))


def view_of(rows, lemmas, **options):
    return VerbView(np.arange(len(rows)), np.float32(rows), np.array(lemmas), **options)


def test_the_main_job_beats_the_lemmas_on_a_real_bert(run, corpus, capsys):
    folder = run("induce", "encoder=bert", "pattern=then")
    metrics = json.loads((folder / "metrics.json").read_bytes())
    baseline = score(corpus.gold().frames, corpus.lemmas)["bcubed_f1"]
    assert metrics["frames"]["bcubed_f1"] > baseline + 10
    assert metrics["slots"]["clusters"] > metrics["roles"]["clusters"] > 1
    assert (folder / "report.html").exists() and str(folder) in capsys.readouterr().out


def test_climbing_a_mountain_parts_from_prices_that_climb(corpus, frames):
    def usual(lemma, gold):
        found = [
            f
            for f, u in zip(frames, corpus.uses, strict=True)
            if (u.predicate.lemma, u.predicate.frame) == (lemma, gold)
        ]
        return max(found, key=found.count)

    (other,) = {use.predicate.frame for use in corpus.uses if use.predicate.lemma == "climb"} - {
        "Value_change"
    }
    assert usual("climb", "Value_change") == usual("rise", "Value_change") != usual("climb", other)


def test_without_splitting_no_lemma_has_two_frames(corpus, frames, bert):
    whole = method(split=0)(corpus.unlabelled(), bert).tolist()
    gold = corpus.gold().frames
    assert pair_recall(gold, whole, corpus.lemmas)[1] == 0
    assert pair_recall(gold, frames, corpus.lemmas)[1] > 0.5


def test_finer_frames_nest_in_coarser_ones(corpus, frames, bert):
    coarse, fine = (method(granularity=g)(corpus.unlabelled(), bert).tolist() for g in (0.2, 5))
    assert len(set(coarse)) < len(set(frames)) < len(set(fine))
    assert len(set(zip(coarse, frames, fine, strict=True))) == len(set(fine))


def test_uses_outside_the_sample_join_a_sense_of_their_lemma(corpus, bert):
    senses, _ = method(**{"verb.sample": 9}).tree(corpus.unlabelled(), bert)
    climbs = [i for i, lemma in enumerate(corpus.lemmas) if lemma == "climb"]
    assert len(climbs) > 9 and senses.min() == 0
    assert len(set(zip(senses.tolist(), corpus.lemmas, strict=True))) == senses.max() + 1
    assert adjusted_rand_score([corpus.gold().frames[i] for i in climbs], senses[climbs]) > 0.5


def test_dev_labels_move_the_cut(corpus, frames, bert):
    known = np.unique(corpus.lemmas, return_inverse=True)[1]
    tuned = method()(corpus.unlabelled(), bert, known).tolist()
    assert score(corpus.lemmas, tuned)["bcubed_f1"] > score(corpus.lemmas, frames)["bcubed_f1"]


def test_the_cost_is_capped_for_each_lemma(tiny, tmp_path):
    sentences = [Sentence(f"rose {n}", predicates=(Predicate(((0, 4),), "rise"),)) for n in range(60)]
    extractor = replace(tiny, cache_dir=tmp_path, usage=type(tiny.usage)())
    caps = {"verb.sample": 7, "mask.sample": 4, "pattern.sample": 2}
    assert len(method(companion=None, split=0, **caps)(Corpus(sentences), extractor)) == 60
    assert extractor.usage.summary()["computed"] == 7 + 4 + 2


@pytest.mark.parametrize("lemmas", ["a", "aa", "ab", "aaaaaaaa", "aaaaaabbbbbb"])
def test_a_corpus_of_a_few_equal_sentences_gets_frames(lemmas, tiny):
    sentences = [Sentence(f"{lemma} rose", predicates=(Predicate(((0, 1),), lemma),)) for lemma in lemmas]
    found = method(companion=None)(Corpus(sentences), tiny).tolist()
    assert len(set(zip(lemmas, found, strict=True))) == len(set(lemmas))


def test_an_english_pattern_on_other_text_gets_a_warning(run, tiny_model, capsys):
    quick = f"encoder.name={tiny_model}", "frames.companion=null", "roles=none", "slots=none", "lexicon=none"
    run("induce", "pattern=then_lv", *quick)
    assert "is in lv and the text in en" in capsys.readouterr().err
    run("induce", "pattern=mask", *quick)
    assert "and the text in" not in capsys.readouterr().err


def test_an_encoder_without_a_masked_head_still_gives_frames(corpus, bert, caplog):
    plain = bert.using(method().verb_encoder(corpus)[0]).precise
    with caplog.at_level(logging.WARNING):
        found = method(**{"verb.sample": 1000})(corpus.unlabelled(), plain).tolist()
    assert "no masked language model" in caplog.text
    assert (
        score(corpus.gold().frames, found)["bcubed_f1"]
        > score(corpus.gold().frames, corpus.lemmas)["bcubed_f1"]
    )


@pytest.mark.parametrize(
    "key, value, cause",
    [
        ("granularity", 0, "above 0"),
        ("granularity", "fine", "must be a number"),
        ("split", 2, "from 0, for no splitting, to 1"),
        ("mask.sample", 0, "whole sample"),
        ("verb.weight", 0, "above 0"),
    ],
)
def test_a_wrong_option_is_named(key, value, cause):
    with pytest.raises(InputError, match=cause):
        method(**{key: value})


def test_a_missing_companion_is_named(corpus, tmp_path):
    with pytest.raises(InputError, match=r"frames\.companion"):
        method(companion=tmp_path).verb_encoder(corpus)


@given(st.integers(0, 1000), st.integers(3, 30), st.integers(3, 30))
def test_two_senses_part_and_one_stays_whole_at_any_size(seed, first, second):
    random = np.random.default_rng(seed)
    sizes = [first, second, first + second, *[1] * 20]
    truth = np.repeat(np.arange(len(sizes)), sizes)
    rows = random.normal(size=(len(sizes), 200))[truth] + random.normal(size=(len(truth), 200)) * 0.7
    senses = split_lemmas(view_of(rows, (truth - 1).clip(min=0)), None, 0.45)
    assert adjusted_rand_score(truth, senses) == 1


def test_whitening_is_by_the_shrunk_covariance_within_lemmas():
    random = np.random.default_rng(0)
    lemmas = np.repeat(np.arange(12), 5)
    rows = normalize(random.normal(size=(12, 8))[lemmas] + random.normal(size=(60, 8)) * np.arange(8))
    means = rows.reshape(12, 5, 8).mean(axis=1)
    inverse = np.linalg.inv(shrunk_covariance(np.cov((rows - means[lemmas]).T), 0.5))
    centred = means - means.sum(axis=0) / 13
    dots = centred @ inverse @ centred.T
    found = view_of(rows, lemmas).describe(lemmas)[0]
    np.testing.assert_allclose(found @ found.T, dots / np.sqrt(np.outer(*[dots.diagonal()] * 2)), atol=1e-4)


def test_dense_substitutes_keep_the_cosines_of_the_sparse_ones():
    lemmas = np.repeat(np.arange(10), 3)
    counts = sparse.random(30, 200, 0.2, "csr", np.float32, 0)
    view = SubstituteView(np.arange(30), counts, lemmas)
    means = normalize(view.rows.toarray().reshape(10, 3, -1).mean(axis=1))
    found = view.describe(lemmas)[0]
    np.testing.assert_allclose(found @ found.T, cosine_similarity(means - means.sum(axis=0) / 11), atol=1e-4)


def test_views_count_by_their_weights():
    random, senses = np.random.default_rng(0), np.arange(6)
    views = [view_of(random.normal(size=(6, 9)), senses, weight=w, whiten=False) for w in (1, 3)]
    first, second = (cosine_similarity(view.describe(senses)[0]) for view in views)
    np.testing.assert_allclose(
        cosine_similarity(sense_vectors(views, senses)), (first + 3 * second) / 4, atol=1e-5
    )


def test_smoothing_draws_other_lemmas_closer_but_not_the_senses_of_one():
    vectors = np.float32([[1, 0, 0], [0.6, 0.8, 0], [0, 0, 1]])
    apart, alike = (smooth(vectors, np.array(lemmas), 1) for lemmas in ([0, 1, 2], [0, 0, 1]))
    assert apart[0] @ apart[1] > 0.7
    np.testing.assert_allclose(alike, vectors, atol=1e-6)


def test_blending_moves_a_sense_towards_the_mean_of_its_lemmas_uses():
    blended = blend(np.eye(3, dtype=np.float32), np.array([0, 0, 1]), np.array([3, 1, 5]), 0.5)
    np.testing.assert_allclose(blended, normalize([[7, 1, 0], [3, 5, 0], [0, 0, 1]]), atol=1e-6)


def test_the_cut_from_labels_is_the_best_one_and_ties_go_to_the_usual():
    tree = hierarchy.linkage([[0.0], [0.05], [0.35], [0.4], [3.0]], "single")
    senses = np.arange(5)
    assert 0.3 <= best_distance(tree, senses, np.array([0, 0, 0, 0, 1]), 0.12) < 0.35
    assert best_distance(tree, senses, np.array([0, 0, 1, 1, -1]), 0.12) == 0.12
    assert best_distance(tree, senses, np.array([0, 1, -1, -1, -1]), 0.12) < 0.05


@pytest.mark.parametrize(
    ("typed", "warned"),
    [
        (["frames.pattern.weight=0", "pattern=and"], ["pattern"]),
        (["frames.pattern.weight=0.0", "pattern.text=T or _"], ["pattern.text"]),
        (["frames.pattern.weight=0", "frames.pattern.sample=3"], ["frames.pattern.sample"]),
        (["frames.pattern.weight=0"], []),
        (["pattern=and"], []),
        (["frames=granny", "pattern=and"], []),
    ],
)
def test_a_pattern_without_weight_gets_a_warning(typed, warned, monkeypatch):
    keys = []
    monkeypatch.setattr(wiring.log, "warning", lambda _, key: keys.append(key))
    wiring.warn_of_unweighted_pattern(compose_overrides("induce", typed), typed)
    assert keys == warned
