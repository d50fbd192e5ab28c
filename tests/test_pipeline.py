"""What a method may see, and what must not change its result."""

import logging
import random
import re
from dataclasses import replace
from pathlib import Path

import pytest

from frameind import parsing
from frameind.config.building import build, compose
from frameind.config.composing import CONF
from frameind.corpus import Argument, Corpus, Predicate, Sentence
from frameind.encoders import Extractor, Transformer
from frameind.errors import InputError
from frameind.evaluation.scores import clusterings
from frameind.features import HiddenStates
from frameind.formats import Source, semeval
from frameind.hardware import Hardware
from frameind.induction.methods import Method
from frameind.induction.pipeline import Pipeline
from frameind.induction.supervision import supervise

SEMEVAL = Path(__file__).parent / "formats/fixtures/semeval_official"
# A table's preset only sweeps or analyses what the others run.
PRESETS = sorted(p.stem for p in CONF.glob("experiment/*.yaml") if not re.search("table|figure", p.stem))


@pytest.fixture(scope="module")
def tiny(tiny_model, cache_dir):
    return Extractor(Transformer(str(tiny_model)), cache_dir, Hardware(enable_progress_bar=False))


@pytest.fixture(scope="module")
def splits():
    return {s: parsing.load(Source(semeval.read, path=SEMEVAL, split=s)) for s in ("dev", "test", "blind")}


def pipeline_of(**overrides):
    config = compose("induce", overrides)
    return Pipeline(*(build(config, key) for key in ("frames", "roles", "slots")))


def partition(labels):
    return [labels.index(label) for label in labels]


def use(text, frame=None, role=None, doc=None, induced=False):
    arguments = (Argument(((1, 2),), slot=role, role=role, extra={"note": role}),)
    predicate = Predicate(((0, 1),), text[0], None, frame, arguments, induced, {"note": frame})
    return Sentence(text, id=frame, doc=doc, predicates=(predicate,), extra={"note": frame})


class Spy(Method):
    def __init__(self, tunes=False):
        self.tunes = tunes

    @property
    def needs_labels(self):
        return self.tunes

    def __call__(self, corpus, extractor, known=None):
        self.corpus, self.known = corpus, known
        return list(range(len(corpus.uses)))


@pytest.mark.parametrize("preset", [None, *PRESETS])
def test_removing_the_gold_labels_changes_no_induced_label(preset, splits, tiny):
    pipeline = pipeline_of(experiment=preset) if preset else pipeline_of()
    assert all(splits["test"].gold().frames) and not any(splits["blind"].gold().frames)
    dev = splits["dev"] if pipeline.needs_labels else None
    assert pipeline(splits["test"], tiny, dev) == pipeline(splits["blind"], tiny, dev)


@pytest.mark.parametrize(
    "frames",
    ["default", "l2f", "l2f_hierarchical", "granny", "granny_combined", "granny_maxsil", "granny_sparse"],
)
def test_shuffling_sentences_without_neighbours_changes_no_frame(frames, splits, tiny):
    pipeline = pipeline_of(frames=frames, roles="none", slots="none")
    dev, test = ([replace(s, doc=None) for s in splits[name].sentences] for name in ("dev", "test"))

    def frames_of(sentences):
        corpus = Corpus(sentences)
        labels = pipeline(corpus, tiny, Corpus(dev) if pipeline.needs_labels else None).frames
        places = [(use.sentence.id, use.predicate.spans) for use in corpus.uses]
        return partition([label for _, label in sorted(zip(places, labels, strict=True))])

    assert frames_of(test) == frames_of(random.Random(0).sample(test, len(test)))


@pytest.mark.parametrize("keys", [{}, {"roles": "l2f", "slots": "l2f_per_frame"}])
def test_shuffling_sentences_changes_no_role_or_slot(keys, splits, tiny):
    pipeline, test = pipeline_of(frames="lemma", **keys), splits["test"].sentences

    def partitions(sentences):
        corpus = Corpus(sentences)
        labels = pipeline(corpus, tiny)
        places = [(f.use.sentence.id, f.use.predicate.spans, f.argument.spans) for f in corpus.fillers]
        found = clusterings(corpus, labels)
        return [
            partition([label for _, label in sorted(zip(places, found[task], strict=True))])
            for task in ("roles", "slots")
        ]

    assert partitions(test) == partitions(random.Random(0).sample(test, len(test)))


@pytest.mark.parametrize(
    "keys, cause",
    [
        ({"frames": "learned", "frames.model": "nowhere"}, "not a trained model"),
        ({"frames.companion": "."}, "frames.companion"),
        ({"pattern.text": "T and then"}, "A pattern is T"),
        ({"roles": "none", "slots": "roles"}, "switched off"),
    ],
)
def test_a_mistake_shows_before_anything_is_encoded(keys, cause, splits, tiny, tmp_path):
    extractor = Extractor(tiny.encoder, tmp_path, tiny.hardware)
    with pytest.raises(InputError, match=cause):
        pipeline_of(**keys)(splits["test"], extractor, later=HiddenStates().requests(splits["test"]))
    assert not extractor.usage.computed


def test_a_method_sees_no_label_id_or_extra_key(tiny):
    corpus, dev = Corpus([use("ab", "Secret", "Secret")]), Corpus([use("cd", "Secret", "Secret")])
    plain, tuned = Spy(), Spy(tunes=True)
    Pipeline(tuned, plain)(corpus, tiny, dev)
    assert "Secret" not in repr([plain.corpus, tuned.corpus])
    assert (plain.corpus.lemmas, plain.known) == (["a"], None)
    assert (tuned.corpus.lemmas, tuned.known.tolist()) == (["a", "c"], [-1, 0])


def test_dev_is_clustered_with_the_input_and_left_out_of_the_result(tiny):
    labels = Pipeline(Spy(tunes=True))(Corpus([use("ab"), use("cd")]), tiny, Corpus([use("ef", "F")]))
    assert labels == (["a", "c"], [None] * 2, [None] * 2)


def test_dev_inside_test_is_clustered_once_with_a_warning(splits, caplog):
    dev, test = splits["dev"], splits["test"]
    with caplog.at_level(logging.WARNING):
        tuned = supervise(splits["blind"].unlabelled(), dev)
    assert "18 labelled uses of data.dev are also in the input" in caplog.text
    assert tuned.corpus.sentences == test.unlabelled().sentences
    places = {(u.sentence.id, u.predicate.spans) for u in dev.uses}
    gold = [u.predicate.frame if (u.sentence.id, u.predicate.spans) in places else None for u in test.uses]
    assert partition(tuned.frames.tolist()) == partition(gold)
    assert (tuned.frames >= 0).sum() == 18


def test_labels_come_from_dev_alone_and_not_from_induced_ones():
    corpus = Corpus([use("ab", "Own"), use("cd", "Own"), use("cd", "Own")])
    dev = Corpus(
        [use("cd", "F", "Agent"), use("ef", "G"), use("gh", "F", induced=True), use("ij", "F", "Agent")]
    )
    tuned = supervise(corpus, dev)
    assert tuned.corpus.lemmas == ["a", "c", "c", "e", "i"]
    assert tuned.frames.tolist() == [-1, 0, -1, 1, 0]
    assert tuned.roles.tolist() == [-1, 0, -1, -1, 0]


def test_dev_is_no_context_for_an_input_document_of_the_same_name():
    joined = supervise(
        Corpus([use("ab", doc="0")]), Corpus([use("cd", "F", doc="0"), use("ef", doc="0")])
    ).corpus
    assert [list(joined.neighbours(position, 7)) for position in (0, 1)] == [[0], [1, 2]]


@pytest.mark.parametrize("dev", [None, Corpus([use("cd", "F", induced=True)])])
def test_a_method_that_tunes_is_refused_without_labels(dev, tiny):
    with pytest.raises(InputError, match="tunes on labelled frames"):
        Pipeline(Spy(tunes=True))(Corpus([use("ab", "Own")]), tiny, dev)


@pytest.mark.parametrize("key", ["l2f features", "granny_dense features", "granny dense"])
def test_features_of_arguments_are_refused_for_frames(key, splits, tiny):
    frames, features = key.split()
    pipeline = pipeline_of(frames=frames, roles="none", slots="none", **{f"frames.{features}.of": "argument"})
    with pytest.raises(InputError, match="features of predicates"):
        pipeline(splits["test"], tiny, splits["dev"])
