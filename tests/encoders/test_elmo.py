import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import h5py
import numpy as np
import pytest
import torch

from frameind.clustering import ThresholdWhispers
from frameind.encoders import Request, State, Target, TopWords
from frameind.encoders.elmo import Elmo
from frameind.errors import InputError
from frameind.formats import Source, demo


@pytest.fixture
def fixture(corpora):
    return corpora / "elmo-fixture"


@pytest.fixture
def elmo(fixture, tmp_path):
    return Elmo(fixture / "options.json", fixture / "lm_weights.hdf5", tmp_path)


def streams(fixture):
    """Three runs of ten sentences, each sentence with TensorFlow's top layer (words, 32)."""
    for number, texts in enumerate(json.loads((fixture / "sentences.json").read_bytes())):
        with h5py.File(fixture / f"lm_embeddings_{number}.hdf5") as file:
            yield [(text, np.hstack(file[str(index)][...])) for index, text in enumerate(texts)]


def words_of(text):
    start = 0
    for word in text.split(" "):
        yield Target(text, start, start + len(word))
        start += len(word) + 1


def test_characters_give_tensorflows_word_vectors(elmo, fixture):
    module = elmo.load()
    words = (fixture / "vocab_test.txt").read_text("utf-8").strip().split("\n")
    marks = {"<S>": module.prefix[0], "</S>": module.suffix[0]}
    ids = torch.tensor(np.array([marks.get(word, module.spell(word)) for word in words])).long()
    with h5py.File(fixture / "elmo_token_embeddings.hdf5") as file:
        np.testing.assert_allclose(module.words(ids[None])[0], file["embedding"][...], rtol=0, atol=1e-5)


def test_top_layer_is_tensorflows_on_every_sentence(elmo, fixture):
    """The reference carried its state along, which is to read a run as one text, in each direction."""
    module = elmo.load()
    for stream in streams(fixture):
        for sentences, half in ((stream, slice(16)), (stream[::-1], slice(16, None))):
            parts = [[*module.prefix, *map(module.spell, t.split()), *module.suffix] for t, _ in sentences]
            ids = torch.tensor(np.concatenate(parts)).long()
            states = module.states(ids[None], None, [2])[0][0].split([len(part) for part in parts])
            for found, (_, expected) in zip(states, sentences, strict=True):
                np.testing.assert_allclose(found[1:-1, half], expected[:, half], rtol=0, atol=1e-5)


def test_extractor_gives_tensorflows_vectors_from_a_zero_state(elmo, fixture, extractor_of):
    firsts = [stream[0] for stream in streams(fixture)]
    earlier = [Target("Another sentence is read too .", 0, 7)]
    targets = earlier + [target for text, _ in firsts for target in words_of(text)]
    requests = [Request(State(layer), targets) for layer in (0, 1, 2, -1)]
    extractor = extractor_of(elmo, precision="auto")
    extractor.prepare(requests)
    *layers, total = (extractor.rows(request) for request in requests)
    np.testing.assert_allclose(layers[2][1:], np.vstack([top for _, top in firsts]), rtol=0, atol=1e-5)
    np.testing.assert_allclose(total, sum(layers), atol=1e-5)


def test_padding_changes_nothing(elmo):
    module = elmo.load()
    ids = torch.tensor(module.tokenize(["Prices rose by a third on Monday"])[0].ids).long()
    attention = torch.tensor([[1] * 7, [1] * 3 + [0] * 4])
    padded = module.states(torch.stack([ids, ids]), attention, [3])[0]
    np.testing.assert_allclose(padded[1, :3], module.states(ids[None, :3], None, [3])[0][0], atol=1e-5)


@pytest.mark.parametrize(
    "text, words",
    [
        ("The U.S. won't pay $3,000.50...", "The U.S. wo n't pay $ 3,000.50 ..."),
        ("They do n't like Anna's bio-fuel (yet).", "They do n't like Anna 's bio-fuel ( yet ) ."),
    ],
)
def test_text_is_cut_into_treebank_words(elmo, text, words):
    assert [text[start:end] for start, end in elmo.load().tokenize([text])[0].spans] == words.split()


def test_files_that_do_not_fit_are_named(elmo, fixture, tmp_path, extractor_of):
    options = json.loads((fixture / "options.json").read_bytes())
    options["lstm"]["dim"] = 4096
    (tmp_path / "wide.json").write_text(json.dumps(options))
    (tmp_path / "cut.hdf5").write_bytes(elmo.weights.read_bytes()[:5000])
    for options, weights, message in [
        (tmp_path / "wide.json", elmo.weights, "lm_weights.hdf5 does not hold ELMo weights that fit"),
        (elmo.options, tmp_path / "cut.hdf5", "cut.hdf5 does not hold"),
        (elmo.weights, elmo.weights, "is not ELMo's options.json"),
        (elmo.options, tmp_path / "absent", r"no such file \(encoder.weights\)"),
    ]:
        with pytest.raises(InputError, match=message):
            Elmo(options, weights, tmp_path).load()
    with pytest.raises(InputError, match="masked language model"):
        extractor_of(elmo).rows(Request(TopWords(5, False), [Target("a  b", 2, 2)]))


@contextmanager
def serving(content, promised):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Length", str(promised))
            self.end_headers()
            self.wfile.write(content)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/weights.hdf5"
        finally:
            server.shutdown()


def test_a_url_is_fetched_once_and_only_whole(elmo, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    content = elmo.weights.read_bytes()
    with serving(content[:1000], len(content)) as url, pytest.raises(InputError, match="not be downloaded"):
        Elmo(elmo.options, url, tmp_path).identity()
    assert not list(tmp_path.glob("downloads/*"))
    with serving(content, len(content)) as url:
        assert Elmo(elmo.options, url, tmp_path).identity() == elmo.identity()
    assert Elmo(elmo.options, url, tmp_path).identity() == elmo.identity()


def test_the_submitted_system_clusters_the_sum_of_elmos_layers(run, elmo, extractor_of, monkeypatch):
    """The fixture's weights are too few for good clusters, so the clusterer answers with the gold labels."""
    given = []

    def answer(clusterer, vectors, corpus, known):
        assert isinstance(clusterer, ThresholdWhispers)
        given.append((vectors, corpus))
        gold = demo.read(Source()).gold()
        labels = gold.frames if len(vectors) == len(corpus.uses) else gold.roles
        return np.unique(list(map(str, labels)), return_inverse=True)[1]

    monkeypatch.setattr("frameind.induction.frames.cluster.cluster_in_text_order", answer)
    files = f"encoder.options={elmo.options}", f"encoder.weights={elmo.weights}"
    metrics = json.loads((run("induce", "experiment=l2f_elmo", *files) / "metrics.json").read_bytes())
    assert [metrics[task]["bcubed_f1"] for task in ("frames", "roles")] == pytest.approx([100, 100])
    assert metrics["slots"]["bcubed_recall"] == pytest.approx(100)  # A slot is a role within a frame.

    (verbs, corpus), (arguments, _) = sorted(given, key=lambda pair: len(pair[0]))
    assert len(arguments) == len(corpus.fillers)
    first = corpus.uses[0]
    targets = [Target(first.sentence.text, *first.predicate.spans[0])]
    (extractor := extractor_of(elmo)).prepare(requests := [Request(State(n), targets) for n in (0, 1, 2)])
    np.testing.assert_allclose(verbs[:1], sum(map(extractor.rows, requests)), atol=1e-4)
