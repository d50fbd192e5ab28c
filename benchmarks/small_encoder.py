"""The known frames' MiniLM, beside ONNX Runtime, sentence-transformers and the processor's product rate.

Each side goes from sentences to the mean state of each verb, with the model loaded and warm. Only frameind
also stores them. All take MiniLM's published weights, of which the known frames change only the values. A
peer gets length-sorted batches of its best size. They need ``pip install -e ".[benchmarks]"``.
"""

import math
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.harness import Clock, Comparison, Measurement, Options, measure
from frameind.encoders import Extractor, Request, State, Target, Transformer
from frameind.features import HiddenStates
from frameind.hardware import Hardware

MODEL, EXPORTED = "sentence-transformers/all-MiniLM-L6-v2", "Xenova/all-MiniLM-L6-v2"
WIDTH, INNER, LAYERS, HEADS = 384, 1536, 6, 12
SENTENCES = 500
BATCH_SIZES = (4, 16, 64)


def run(options: Options) -> Iterator[Comparison]:
    targets = HiddenStates().targets(options.corpus())
    texts = set(list(dict.fromkeys(target.text for target in targets))[: options.size(SENTENCES)])
    targets = [target for target in targets if target.text in texts]
    precisions = list(dict.fromkeys(["32-true", Hardware("cpu").number_format()]))
    ours = {p: measure(f"frameind, {p}", _ours, targets, p) for p in precisions}
    onnx = [measure(f"ONNX Runtime, {p}", _onnx, targets, p) for p in ("32-true", "int8")]
    plain = [measure(f"sentence-transformers, {p}", _sentence_transformers, targets, p) for p in precisions]
    exact, operations = plain[0].result[0], _count_operations(targets)

    def rated(side: Measurement) -> Measurement:
        rows, rate = side.result
        cosines = (rows * exact).sum(1) / np.linalg.norm(rows, axis=1) / np.linalg.norm(exact, axis=1)
        share = f", {operations / side.seconds / rate:.0%} of {rate / 1e9:.0f} GOP/s" if rate else ""
        return side.rated(f"mean cosine to float32 {cosines.mean():.5f}{share}")

    work = f"MiniLM's states of the verbs of {len(texts):,} sentences of FrameNet"
    target = "no slower, and 85% of the product rate in that precision"
    for peers in (onnx, plain):
        yield Comparison(f"{work}, in float32", target, rated(ours["32-true"]), rated(peers[0]))
        best = (min(sides, key=lambda side: side.seconds) for sides in (ours.values(), peers))
        yield Comparison(f"{work}, each at its best", target, *map(rated, best))


def _fastest(clock: Clock, rounds: Sequence[Callable[[], np.ndarray]]) -> np.ndarray:
    times = []
    for work in rounds:
        with (one := Clock())():
            rows = work()
        times.append((one.seconds, one.cpu_seconds))
    clock.seconds, clock.cpu_seconds = min(times)
    return rows


def _ours(clock: Clock, targets: Sequence[Target], precision: str) -> tuple[np.ndarray, float]:
    with tempfile.TemporaryDirectory() as cache:
        hardware = Hardware("cpu", precision=precision, enable_progress_bar=False)
        extractor = Extractor(Transformer(MODEL), Path(cache), hardware)
        extractor.rows(Request(State(-1), [Target("They warm it up.", 5, 9)]))

        def work() -> np.ndarray:
            rows = extractor.rows(Request(State(-1, "mean"), targets))
            for shard in Path(cache).rglob("*.safetensors"):
                shard.unlink()
            return rows

        return _fastest(clock, [work] * len(BATCH_SIZES)), _product_rate(precision)


def _onnx(clock: Clock, targets: Sequence[Target], precision: str) -> tuple[np.ndarray, None]:
    """With its optimiser's fused attention, GELU and norms, and its own dynamic quantisation."""
    import onnx
    import onnxruntime
    import torch
    from huggingface_hub import hf_hub_download
    from onnxruntime.quantization import quantize_dynamic
    from onnxruntime.transformers.optimizer import optimize_model

    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/model.onnx"
        fused = optimize_model(
            hf_hub_download(EXPORTED, "onnx/model.onnx"), "bert", HEADS, WIDTH, opt_level=0
        )
        fused.save_model_to_file(path)
        if precision == "int8":
            extra = {"DefaultTensorType": onnx.TensorProto.FLOAT}
            quantize_dynamic(path, path, per_channel=True, reduce_range=True, extra_options=extra)
        settings = onnxruntime.SessionOptions()
        settings.intra_op_num_threads = torch.get_num_threads()
        session = onnxruntime.InferenceSession(path, settings, ["CPUExecutionProvider"])
    tokenizer = _load_tokenizer()
    kinds = {i.name: np.int32 if "int32" in i.type else np.int64 for i in session.get_inputs()}

    def work(size: int) -> np.ndarray:
        texts = list(dict.fromkeys(target.text for target in targets))
        encoded = dict(zip(texts, tokenizer.encode_batch(texts), strict=True))
        texts.sort(key=lambda text: -len(encoded[text]))
        states = {}
        for start in range(0, len(texts), size):
            batch = texts[start : start + size]
            ids = np.zeros((len(batch), len(encoded[batch[0]])), np.int64)
            for row, text in zip(ids, batch, strict=True):
                row[: len(encoded[text])] = encoded[text].ids
            inputs = {"input_ids": ids, "attention_mask": ids > 0, "token_type_ids": 0 * ids}
            output = session.run(None, {name: inputs[name].astype(kind) for name, kind in kinds.items()})[0]
            states.update(zip(batch, output, strict=True))
        return np.array([states[t.text][_pieces(encoded[t.text], t)].mean(axis=0) for t in targets])

    session.run(None, {name: np.ones((1, 8), kind) for name, kind in kinds.items()})
    return _fastest(clock, [partial(work, size) for size in BATCH_SIZES]), None


def _sentence_transformers(
    clock: Clock, targets: Sequence[Target], precision: str
) -> tuple[np.ndarray, None]:
    """It has no 8-bit mode of its own, so it gets torch's. Finding the verbs' subwords is not timed."""
    import torch
    from sentence_transformers import SentenceTransformer

    model, tokenizer = SentenceTransformer(MODEL, device="cpu"), _load_tokenizer()
    if precision == "int8":
        torch.ao.quantization.quantize_dynamic(model, {torch.nn.Linear}, torch.qint8, inplace=True)
    elif precision != "32-true":
        model.bfloat16()
    texts = list(dict.fromkeys(target.text for target in targets))
    places = [(texts.index(t.text), _pieces(tokenizer.encode(t.text), t)) for t in targets]

    def work(size: int) -> np.ndarray:
        states = model.encode(
            texts, batch_size=size, output_value="token_embeddings", show_progress_bar=False
        )
        return torch.stack([states[text][pieces].float().mean(dim=0) for text, pieces in places]).numpy()

    model.encode(["They warm it up."], show_progress_bar=False)
    return _fastest(clock, [partial(work, size) for size in BATCH_SIZES]), None


def _load_tokenizer() -> Any:
    from huggingface_hub import hf_hub_download
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer


def _pieces(encoding: Any, target: Target) -> slice:
    return slice(encoding.char_to_token(target.start), encoding.char_to_token(target.end - 1) + 1)


def _count_operations(targets: Sequence[Target]) -> int:
    """Those of the products that frameind does: none for padding, nor at the top for what is not read."""
    tokenizer, read = _load_tokenizer(), defaultdict(set)
    for target in targets:
        pieces = _pieces(tokenizer.encode(target.text), target)
        read[target.text].update(range(pieces.start, pieces.stop))
    lengths = [len(tokenizer.encode(text)) for text in read]
    unread = sum(lengths) - sum(map(len, read.values()))
    whole = LAYERS * sum(4 * n * WIDTH * (2 * WIDTH + INNER + n) for n in lengths)
    return whole - unread * 2 * WIDTH * (WIDTH + 2 * INNER)


def _product_rate(precision: str, side: int = 1536) -> float:
    """Operations a second in the fastest of several square products, by any of torch's kernels."""
    import torch

    matrix = torch.rand(side, side, dtype=torch.bfloat16 if "bf16" in precision else torch.float32)
    products = [partial(torch.nn.functional.linear, matrix, matrix)]
    if precision == "int8":
        weights = torch.ops.onednn.qlinear_prepack((63 * matrix).to(torch.int8), None)
        given = (
            matrix.to(torch.uint8),
            1.0,
            0,
            weights,
            torch.ones(side),
            torch.zeros(side, dtype=torch.long),
        )
        products = [
            partial(torch.ops.onednn.qlinear_pointwise, *given, None, 1.0, 0, torch.float32, "none", [], "")
        ]
    elif torch.backends.mkldnn.is_available():
        weights = torch.ops.mkldnn._reorder_linear_weight(matrix, side)
        products.append(partial(torch.ops.mkldnn._linear_pointwise, matrix, weights, None, "none", [], ""))
    fastest = math.inf
    for product in products * 5:
        started = time.perf_counter()
        product()
        fastest = min(fastest, time.perf_counter() - started)
    return 2 * side**3 / fastest
