import csv
import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from frameind import formats, parsing
from frameind.corpus import Corpus
from frameind.errors import InputError
from frameind.features.designed import RoleFeatures
from frameind.hardware import Hardware
from frameind.induction.roles.model import RoleModel
from frameind.training.role_head import PrincipalAxes, fit
from frameind.training.roles import RoleTraining, lexical_folds


@pytest.fixture(scope="module")
def model(demo, tiny):
    return RoleTraining(classes=4, folds=2, l2=30).train(demo.unlabelled(), demo.gold().roles, tiny).model


@pytest.mark.parametrize("count, width, l2", [(150, 8, 1.0), (60, 200, 30.0)])
def test_head_converges_to_scikit_learns_solution(count, width, l2):
    random = np.random.default_rng(0)
    rows = random.normal(2, random.uniform(0.2, 5, width), (count, width))
    labels = ((rows - 2) / rows.std(axis=0))[:, :4].argmax(axis=1)
    space = PrincipalAxes(rows)
    start = np.zeros((space.rows.shape[1], 4)), np.zeros(4)
    weights, bias = space.undo(*fit(space.rows, labels, l2, start, Hardware()))
    reference = LogisticRegression(C=1 / l2, solver="newton-cg", tol=1e-10, max_iter=1000).fit(rows, labels)
    np.testing.assert_allclose(weights, reference.coef_.T, atol=1e-3)
    np.testing.assert_allclose(bias - bias.mean(), reference.intercept_, atol=1e-2)


def test_model_labels_as_scikit_learn_does_on_the_papers_features(model, demo, tiny):
    features, gold = model.features, np.array(demo.gold().roles)
    states = [tiny.precise.rows(request) for request in features.requests(demo)]
    rows = np.hstack([*states, features.one_hot(demo, model.columns).toarray()], dtype=float)
    taught = np.isin(gold, model.roles)
    reference = LogisticRegression(C=1 / 30, solver="newton-cg", tol=1e-8).fit(rows[taught], gold[taught])
    assert len(states) == 8 and len(model.roles) == 4
    assert model(demo.unlabelled(), tiny) == reference.predict(rows).tolist()


def test_no_verb_is_on_both_sides_of_a_fold(demo):
    verbs = np.array([filler.use.predicate.lemma for filler in demo.fillers])
    folds = lexical_folds(verbs, 5)
    assert all(set(verbs[seen]).isdisjoint(verbs[unseen]) for seen, unseen in folds)
    assert sorted(np.concatenate([unseen for _, unseen in folds])) == list(range(len(verbs)))


def test_the_seven_designed_features_and_the_words_that_are_read():
    text = "It was bought out by the European Union"
    words, heads = text.split(), [2, 2, None, 2, 7, 7, 7, 2]
    tags = ["PRON", "AUX", "VERB", "ADP", "ADP", "DET", "ADJ", "PROPN"]
    relations = ["nsubjpass", "auxpass", "root", "compound:prt", "case", "det", "amod", "obl"]
    tokens = [
        {"span": [at := text.index(word), at + len(word)], "pos": tag, "head": head, "relation": relation}
        for word, tag, head, relation in zip(words, tags, heads, relations, strict=True)
    ]
    arguments = [{"spans": [[0, 2]]}, {"spans": [[21, 39]]}, {"spans": [[25, 33]]}]
    predicate = {"spans": [[7, 17]], "lemma": "buy out", "arguments": arguments}
    corpus = parsing.from_records([{"text": text, "tokens": tokens, "predicates": [predicate]}])
    features = RoleFeatures()
    assert [" ".join(features.facts(filler)) for filler in corpus.fillers] == [
        "arg_is_left arg_output_rel=nsubjpass verb_input_rel=nsubjpass first_pos=PRON words=1 capitalised=1",
        "by_between arg_output_rel=obl verb_input_rel=obl first_pos=DET words=3 capitalised=2",
        "by_between arg_output_rel=amod verb_input_rel=obl first_pos=ADJ words=1 capitalised=1",
    ]
    assert features.one_hot(corpus, ["by_between"]).toarray().ravel().tolist() == [0, 10, 10]
    read = [(o.layer, o.subword, text[t[1].start : t[1].end]) for o, t in features.requests(corpus)]
    assert read == [(n, *at) for at in [("first", "bought"), ("last", "Union")] for n in (-4, -3, -2, -1)]


def test_a_saved_model_gives_the_same_roles_and_refuses_another_encoder(model, demo, tiny, tmp_path):
    model.save(tmp_path / "model")
    assert RoleModel.load(tmp_path)(demo, tiny) == model(demo, tiny)
    for probe in (model.probe[::-1], model.probe[:5]):
        with pytest.raises(InputError, match="was trained on the encoder"):
            replace(model, probe=probe)(demo, tiny)


def test_a_damaged_model_is_refused(model, tmp_path):
    model.save(tmp_path / "sound")
    header = json.loads((tmp_path / "sound/model.json").read_bytes())
    fewer = header | {"settings": header["settings"] | {"roles": ["Agent"]}}
    for name, content in [
        ("weights.safetensors", "x"),
        ("model.json", "{"),
        ("model.json", json.dumps(fewer)),
    ]:
        folder = shutil.copytree(tmp_path / "sound", tmp_path / "damaged", dirs_exist_ok=True)
        (folder / name).write_text(content)
        with pytest.raises(InputError, match="is damaged"):
            RoleModel.load(folder)


def test_training_needs_labels_that_are_not_induced(demo, tiny, tmp_path):
    for corpus in (demo.labelled(demo.gold()), Corpus([])):
        with pytest.raises(InputError, match="needs labelled arguments"):
            RoleTraining()(corpus, None, tiny, tmp_path, None)


def test_train_then_induce(run, tiny_model, metrics_of):
    encoder = f"encoder.name={tiny_model}"
    options = "data.split=dev", "data.dev=test", "task.folds=2", "task.l2=[100,10]", "logger=csv"
    trained = run("train", "task=roles", encoder, *options)
    metrics = metrics_of(trained)
    assert 0 < metrics["unseen_verbs"]["arguments"] < metrics["held_out"]["arguments"]
    with (trained / "logs/confusion.csv").open(encoding="utf-8-sig") as file:
        assert sum(int(cell) for row in list(csv.reader(file))[1:] for cell in row[1:]) == metrics["examples"]
    assert "train/loss" in (trained / "logs/curves/metrics.csv").read_text()

    options = "data.split=test", "frames=lemma", "lexicon=none", "roles=classifier"
    induced = run("induce", encoder, *options, f"roles.model={trained / 'model'}")
    assert metrics_of(induced)["roles"]["bcubed_f1"] == pytest.approx(
        metrics["held_out"]["bcubed_f1"], abs=0.01
    )
    fillers = parsing.load(formats.Source(path=induced / "annotations.jsonl")).fillers
    assert all(filler.argument.slot == filler.argument.role for filler in fillers)
