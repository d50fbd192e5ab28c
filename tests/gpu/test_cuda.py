"""CUDA against the CPU. Beyond torch, Lightning and transformers, a missing package skips its tests."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from frameind import clustering
from frameind.clustering import backends
from frameind.encoders import Extractor, Request, State, Target, TopWords, Transformer
from frameind.errors import InputError
from frameind.evaluation.metrics import score
from frameind.hardware import Hardware
from frameind.hardware.detection import find_usable_gpus
from frameind.hardware.placement import searching_on

pytestmark = pytest.mark.gpu

DEMO = Path(__file__).parents[2] / "frameind/demo/demo.jsonl"


@pytest.fixture(scope="module")
def requests():
    """States at the demo's verbs, one of them in a text that needs windows, and substitutes at a mask."""
    records = map(json.loads, DEMO.read_text("utf-8").splitlines())
    verbs = [Target(record["text"], *p["spans"][0]) for record in records for p in record["predicates"]]
    verbs.append(Target("they build and run " * 300, 19 * 200 + 5, 19 * 200 + 10))
    masks = [Target(text[:start] + text[end:], start, start) for text, start, end in verbs]
    return [Request(State(3, "mean"), verbs), Request(State(-1), verbs), Request(TopWords(20, False), masks)]


@pytest.fixture(scope="module")
def encode(tiny_model, requests, tmp_path_factory):
    def encode(accelerator, **options):
        hardware = Hardware(accelerator, enable_progress_bar=False, **options)
        extractor = Extractor(Transformer(str(tiny_model)), tmp_path_factory.mktemp("cache"), hardware)
        extractor.prepare(requests)
        return [extractor.rows(request) for request in requests], extractor

    return encode


@pytest.fixture(scope="module")
def on_cpu(encode):
    return encode("cpu", precision=32)[0]


@pytest.mark.parametrize(
    ("precision", "error", "shared"), [(32, 1e-4, 0.999), ("16-mixed", 0.01, 0.98), ("auto", 0.03, 0.9)]
)
def test_features_are_the_cpus(precision, error, shared, encode, on_cpu):
    import torch

    torch.cuda.reset_peak_memory_stats()
    before = torch.cuda.memory_allocated()
    (*states, words), _ = encode("gpu", precision=precision)
    assert torch.cuda.max_memory_allocated() > before
    for found, expected in zip(states, on_cpu[:2], strict=True):
        assert (np.linalg.norm(found - expected, axis=1) / np.linalg.norm(expected, axis=1)).max() < error
    pairs = zip(words[:, :20], on_cpu[2][:, :20], strict=True)
    assert np.mean([np.isin(*pair) for pair in pairs]) >= shared
    np.testing.assert_allclose(words[:, 20:], on_cpu[2][:, 20:], atol=error)


def test_mpnets_position_bias_is_the_cpus(tiny_model, requests, tmp_path):
    import transformers

    folder = shutil.copytree(tiny_model, tmp_path / "model")
    shape = {"hidden_size": 32, "num_hidden_layers": 3, "num_attention_heads": 2, "intermediate_size": 32}
    words = transformers.AutoConfig.from_pretrained(folder).vocab_size
    model = transformers.MPNetModel(
        transformers.MPNetConfig(vocab_size=words, initializer_range=0.2, **shape)
    )
    model.save_pretrained(folder)
    found, expected = (
        Extractor(Transformer(str(folder)), tmp_path / device, Hardware(device, precision=32)).rows(
            requests[0]
        )
        for device in ("gpu", "cpu")
    )
    np.testing.assert_allclose(found, expected, atol=1e-3)


@pytest.mark.parametrize("precision", ["auto", "16-mixed"])
@pytest.mark.parametrize("kind", ["deberta", "deberta-v2", "modernbert"])
def test_other_architectures_are_the_cpus(kind, precision, tiny_model, requests, tmp_path):
    import transformers

    folder = shutil.copytree(tiny_model, tmp_path / "model")
    shape = {"hidden_size": 32, "num_hidden_layers": 3, "num_attention_heads": 2, "intermediate_size": 32}
    words = transformers.AutoConfig.from_pretrained(folder).vocab_size
    config = transformers.AutoConfig.for_model(kind, vocab_size=words, pad_token_id=0, legacy=False, **shape)
    transformers.AutoModelForMaskedLM.from_config(config).save_pretrained(folder)
    gpu, cpu = (
        Extractor(Transformer(str(folder)), tmp_path / hardware.accelerator, hardware)
        for hardware in (Hardware("gpu", precision=precision), Hardware("cpu", precision=32))
    )
    np.testing.assert_allclose(gpu.rows(requests[0]), cpu.rows(requests[0]), atol=0.1)
    np.testing.assert_allclose(gpu.rows(requests[2])[:, 20:], cpu.rows(requests[2])[:, 20:], atol=0.05)


def test_attention_does_not_go_through_cudnn(encode):
    import torch

    with torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CPU]) as profile:
        encode("gpu")
    kernels = {event.name for event in profile.events() if "scaled_dot_product" in event.name}
    assert kernels and not any("cudnn" in name for name in kernels)


def test_fewer_tokens_in_a_batch_take_less_memory(encode):
    import torch

    peaks = []
    for tokens in (None, 512):
        torch.cuda.reset_peak_memory_stats()
        before = torch.cuda.memory_allocated()
        encode("gpu", batch_tokens=tokens)
        peaks.append(torch.cuda.max_memory_allocated() - before)
    assert peaks[1] < peaks[0]


def test_the_usable_gpus_are_those_that_run_a_kernel():
    import torch

    def runs(gpu):
        try:
            return torch.ones(1, device=gpu).add(1).item() == 2
        except RuntimeError:
            return False

    assert find_usable_gpus() == list(filter(runs, range(torch.cuda.device_count())))


def test_the_default_is_a_gpu_in_mixed_precision():
    assert Hardware().device == "cuda" and Hardware().number_format().endswith("16-mixed")
    assert Hardware().trainer().strategy.root_device.type == "cuda"
    with pytest.raises(InputError, match="this machine has"):
        Hardware(devices=1000).trainer()


def test_all_gpus_give_what_the_cpu_gives(encode, on_cpu):
    import torch

    if torch.cuda.device_count() < 2:
        pytest.skip("needs two GPUs")
    rows, extractor = encode("gpu", precision=32, devices="auto")
    assert extractor.usage.ranks > 1
    np.testing.assert_allclose(rows[1], on_cpu[1], atol=1e-3)


@pytest.fixture(params=["torch", "faiss"])
def backend(request):
    if request.param == "faiss":
        pytest.importorskip("faiss")
        if backends.choose_backend("auto", 20) is not backends.faiss_gpu_search:
            pytest.skip("this FAISS has no GPU support, or does not fit this torch")
    return request.param


def blobs(count):
    random = np.random.default_rng(0)
    gold = random.integers(30, size=count)
    return (random.normal(size=(30, 96))[gold] + random.normal(size=(count, 96))).astype(np.float32), gold


@pytest.mark.parametrize(("count", "k"), [(25_000, 20), (7, 20), (3000, 2500)])
def test_a_search_finds_numpys_neighbours(count, k, backend):
    """Where the CPU's search is approximate, with k above n, and with k above FAISS's limit on a GPU."""
    vectors, _ = blobs(count)
    similarities, indexes = clustering.nearest(vectors, vectors, k, backend=backend)
    units = vectors / np.linalg.norm(vectors.astype(np.float64), axis=1, keepdims=True)
    cosines = units[::50] @ units.T
    np.testing.assert_allclose(similarities[::50], -np.sort(-cosines)[:, :k], atol=1e-5)
    np.testing.assert_allclose(similarities[::50], np.take_along_axis(cosines, indexes[::50], 1), atol=1e-5)


def test_the_torch_search_runs_on_the_gpu():
    import torch

    vectors, _ = blobs(2000)
    torch.cuda.reset_peak_memory_stats()
    before = torch.cuda.memory_allocated()
    clustering.knn_graph(vectors, backend="torch")
    assert torch.cuda.max_memory_allocated() - before >= 4 * 2000**2


@pytest.mark.parametrize("accelerator", ["cpu", "gpu"])
def test_a_search_leaves_the_other_gpus_alone(accelerator):
    import torch

    gpus = find_usable_gpus()

    def allocations():
        return [torch.cuda.memory_stats(gpu).get("allocation.all.allocated", 0) for gpu in gpus]

    torch.cuda.init()
    before = allocations()
    with searching_on(Hardware(accelerator, devices=gpus[-1:])):
        clustering.knn_graph(blobs(500)[0], backend="torch")
    used = [gpu for gpu, old, new in zip(gpus, before, allocations(), strict=True) if new > old]
    assert used == (gpus[-1:] if accelerator == "gpu" else [])


def test_clusters_are_the_cpus(backend):
    vectors, gold = blobs(3000)
    whispers = clustering.ChineseWhispers(backend=backend).fit_predict(vectors)
    assert score(gold.tolist(), whispers.tolist())["bcubed_f1"] > 99
    over_graph = clustering.Agglomerative("count", count=30, k=20, backend=backend).fit_predict(vectors)
    exact = clustering.Agglomerative("count", count=30).fit_predict(vectors)
    assert score(exact.tolist(), over_graph.tolist())["bcubed_f1"] > 99.5


@pytest.fixture
def command(request):
    for package in ("hydra", "rich", "platformdirs", "simplemma", "conllu", "defusedxml"):
        pytest.importorskip(package)
    return request.getfixturevalue("run")


def metrics_of(folder):
    return json.loads((folder / "metrics.json").read_bytes())


def answers(folder):
    records = map(json.loads, (folder / "annotations.jsonl").read_bytes().splitlines())
    return [predicate["frame"] for record in records for predicate in record["predicates"]]


def test_a_command_on_the_gpu_scores_as_on_the_cpu(command, tiny_model, tmp_path):
    usual = [f"encoder.name={tiny_model}", "frames=granny_maxsil", "roles=none", "slots=none", "lexicon=none"]
    usual += ["frames.clusterer.cut=count", "frames.clusterer.count=30", "trainer.precision=32"]
    folders = [
        command("induce", *usual, f"trainer={name}", f"cache_dir={tmp_path / name}")
        for name in ("gpu", "cpu")
    ]
    gpu, cpu = map(metrics_of, folders)
    assert gpu["encoding"] == cpu["encoding"]
    assert gpu["frames"]["bcubed_f1"] == pytest.approx(cpu["frames"]["bcubed_f1"], abs=0.3)


def test_the_default_method_labels_on_the_gpu_as_on_the_cpu(command, tiny_model, tmp_path):
    usual = [f"encoder.name={tiny_model}", "frames.companion=null", "trainer.precision=32"]
    folders = [
        command("induce", *usual, f"trainer={name}", f"cache_dir={tmp_path / name}")
        for name in ("gpu", "cpu")
    ]
    gpu, cpu = map(answers, folders)
    assert 1 < len(set(cpu)) < len(cpu) and score(cpu, gpu)["bcubed_f1"] > 99


@pytest.mark.parametrize("precision", ["auto", "16-mixed"])
def test_frames_train_in_mixed_precision_as_on_the_cpu(precision, command, tiny_model, monkeypatch):
    import torch

    from frameind.training.frame_metric import FrameMetric

    step, losses, formats = FrameMetric.training_step, [], set()

    def watched(self, batch):
        product = self.prototypes @ self.prototypes.T
        formats.add((product.device.type, product.dtype))
        losses.append((loss := step(self, batch)).item())
        return loss

    monkeypatch.setattr(FrameMetric, "training_step", watched)
    usual = ["task=frames", f"encoder.name={tiny_model}", f"task.base={tiny_model}"]
    usual += [f"task.schedule.{o}" for o in ("epochs=10", "patience=10", "masked=0", "learning_rate=0.01")]
    command("train", *usual, "trainer=cpu", "trainer.precision=32")
    expected = losses.copy()
    losses.clear()
    formats.clear()
    folder = command("train", *usual, "trainer=gpu", f"trainer.precision={precision}")
    assert formats in ({("cuda", torch.bfloat16)}, {("cuda", torch.float16)})
    assert losses[:3] == pytest.approx(expected[:3], rel=0.05)
    assert np.mean(losses[-5:]) < np.mean(losses[:5]) / 2

    learned = ["frames=learned", f"frames.model={folder / 'model'}", f"encoder.name={tiny_model}"]
    used = command("induce", *learned, "data.split=dev", "trainer=gpu", f"trainer.precision={precision}")
    assert metrics_of(used)["frames"] == pytest.approx(metrics_of(folder)["dev"])


def test_the_role_head_learns_as_much_from_the_gpus_features(command, tiny_model):
    usual = ["task=roles", f"encoder.name={tiny_model}"]
    gpu = command("train", *usual, "trainer=gpu")
    cpu = command("train", *usual, "trainer=cpu", "trainer.precision=32")
    scores = [
        metrics_of(command("induce", "frames=lemma", "lexicon=none", "roles=classifier", *options))["roles"]
        for options in (
            [f"roles.model={folder / 'model'}", usual[1], "trainer=cpu", "trainer.precision=32"]
            for folder in (gpu, cpu)
        )
    ]
    assert scores[0]["clusters"] > 1
    assert scores[0]["bcubed_f1"] == pytest.approx(scores[1]["bcubed_f1"], abs=2)
