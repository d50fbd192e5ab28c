"""The published corpora, against counts and scores that were made without this code."""

from hashlib import sha256

import pytest

from frameind.evaluation.metrics import score
from frameind.formats import framenet, latvian, semeval, up

FULLTEXT = framenet.read_fulltext, "framenet_v17"
EXEMPLARS = framenet.read_exemplars, "framenet_v17"
LATVIAN = latvian.read, "latvian-framenet"


@pytest.mark.parametrize(
    ("benchmark", "split", "counts", "baseline"),
    [
        (FULLTEXT, "dev", (1196, 402, 245), 72.63),
        (FULLTEXT, "test", (3715, 653, 373), 67.59),
        (EXEMPLARS, "train", (11160, 478, 264), None),
        (EXEMPLARS, "dev", (5920, 265, 165), 68.71),
        (EXEMPLARS, "test", (5740, 251, 160), 68.09),
        (LATVIAN, "train", (8378, 556, 384), 57.10),
        (LATVIAN, "dev", (3899, 264, 278), 68.70),
        (LATVIAN, "test", (4059, 272, 266), 70.27),
    ],
)
def test_counts_and_lemma_baseline(corpora, load, warnings, benchmark, split, counts, baseline):
    corpus = load(corpora / benchmark[1], reader=benchmark[0], split=split)
    frames = corpus.gold().frames
    assert (len(corpus.uses), len(set(corpus.lemmas)), len(set(frames))) == counts
    assert corpus.language == ("lv" if benchmark is LATVIAN else "en")
    # Sentences that are filed by frame must have no neighbours.
    assert all((sentence.doc is not None) == (benchmark is FULLTEXT) for sentence in corpus.sentences)
    if baseline:
        assert score(frames, corpus.lemmas)["bcubed_f1"] == pytest.approx(baseline, abs=0.005)
    else:
        (flawed,) = (use for use in corpus.uses if use.sentence.id == "1967310")
        assert flawed.sentence.words(flawed.predicate.spans).lower()[:3] == flawed.predicate.lemma[:3]
        assert "targets outside their text, mended: 1" in warnings()


def test_train_all_extends_train(corpora, load):
    train, every = (
        load(corpora / EXEMPLARS[1], reader=EXEMPLARS[0], split=s) for s in ("train", "train_all")
    )
    frames = every.gold().frames
    units = set(zip(every.lemmas, frames, strict=True))
    assert (len(frames), len(units), len(set(every.lemmas)), len(set(frames))) == (28517, 1359, 976, 447)
    assert {sentence.id for sentence in train.sentences} < {sentence.id for sentence in every.sentences}
    # No verb of dev or test, whose buckets are 4 to 7.
    assert {int(sha256(lemma.encode()).hexdigest(), 16) % 10 for lemma in set(every.lemmas)} == {0, 1, 2, 3}


@pytest.mark.parametrize(("split", "counts"), [("dev", (1332, 2209, 1518)), ("test", (2551, 4225, 2859))])
def test_ewt_counts_and_answers(corpora, load, tmp_path, split, counts):
    corpus = load(corpora / "ewt-semeval", split=split)
    assert tuple(sum(label is not None for label in labels) for labels in corpus.gold()) == counts
    semeval.write_answers(corpus, tmp_path)
    for name in ("task-1.txt", "task-2.1.txt", "task-2.2.txt"):
        wanted, written = (
            semeval.read_labels(f / name)[1] for f in (corpora / "ewt-semeval" / split, tmp_path)
        )
        assert written.keys() == wanted.keys()
        assert score(list(wanted.values()), [written[key] for key in wanted])["bcubed_f1"] == 100


def test_universal_propositions(corpora, load):
    (path,) = (corpora / "ewt-up").glob("*-test.conllu")
    rows = [line.split("\t") for line in path.read_text("utf-8").splitlines() if line[:1].isdigit()]
    rolesets = [row[10] for row in rows if row[0].isdigit() and len(row) > 10 and row[10] not in ("_", "")]
    corpus = load(path.parent, reader=up.read, split="test")
    assert corpus.gold().frames == rolesets
    _, sentence, predicate = corpus.uses[0]
    assert predicate.lemma == "morph"
    assert {sentence.words(a.spans): a.slot for a in predicate.arguments} == {
        "Google": "ARG1",
        "GoogleOS": "ARG2",
    }
