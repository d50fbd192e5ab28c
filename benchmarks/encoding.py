"""The last layer's states at the verbs, beside a loop over transformers with length-sorted batches.

Both read each sentence once, on the same device, with the model loaded and warm.
"""

import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from benchmarks.harness import Clock, Comparison, Measurement, Options, measure, median
from frameind.encoders import Extractor, Request, State, Target, Transformer
from frameind.features import HiddenStates
from frameind.formats import framenet
from frameind.hardware import Hardware

SENTENCES = 300
BATCH_SIZES = {"cpu": (4, 8, 16, 32), "cuda": (64, 256)}


def run(options: Options) -> Iterator[Comparison]:
    """Over a scale of 1, for a GPU, the sentences come from FrameNet's exemplars, which are many."""
    corpus = options.corpus() if options.scale <= 1 else options.corpus("train_all", framenet.read_exemplars)
    targets = HiddenStates().targets(corpus)
    texts = set(list(dict.fromkeys(target.text for target in targets))[: options.size(SENTENCES)])
    targets = [target for target in targets if target.text in texts]
    device = Hardware().device
    loops = {
        size: measure(
            f"transformers, float32, batches of {size}", _loop, options.encoder, targets, size, device
        )
        for size in BATCH_SIZES[device]
    }
    size = min(loops, key=lambda size: loops[size].seconds)
    peer = median(loops[size].name, _loop, options.encoder, targets, size, device)
    expected, (whole, spared), _ = peer.result
    rate = max(loop.result[2] for loop in (peer, *loops.values()))

    def rated(side: Measurement, rows: np.ndarray, operations: float) -> Measurement:
        cosines = (rows * expected).sum(1) / np.linalg.norm(rows, axis=1) / np.linalg.norm(expected, axis=1)
        share = f"{operations / side.seconds / rate:.0%} of float32's {rate / 1e9:.0f} GFLOP/s"
        return side.rated(f"mean cosine to the loop's {cosines.mean():.5f}, {share}")

    work = f"Hidden states of the last layer, {len(texts):,} sentences of FrameNet"
    for precision, target in ((32, "no slower, and 70% of the rate"), ("auto", "1.5× as fast")):
        hardware = Hardware(precision=precision, enable_progress_bar=False)
        name = f"frameind, {hardware.number_format()}" + (" (default)" if precision == "auto" else "")
        ours = median(name, _ours, options.encoder, targets, hardware)
        yield Comparison(work, target, rated(ours, ours.result, whole - spared), rated(peer, expected, whole))


def _ours(clock: Clock, name: str, targets: Sequence[Target], hardware: Hardware) -> np.ndarray:
    with tempfile.TemporaryDirectory() as cache:
        extractor = Extractor(Transformer(name), Path(cache), hardware)
        extractor.rows(Request(State(-1), [Target("They warm it up.", 5, 9)]))
        with clock():
            return extractor.rows(Request(State(-1), targets))


def _loop(
    clock: Clock, name: str, targets: Sequence[Target], size: int, device: str
) -> tuple[np.ndarray, tuple[float, float], float]:
    """The states; their operations without padding, and those that frameind skips; the machine's rate."""
    import torch
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    model = transformers.AutoModel.from_pretrained(name, add_pooling_layer=False).to(device)
    wanted = defaultdict(list)
    for index, target in enumerate(targets):
        wanted[target.text].append(index)
    rows = np.empty((len(targets), model.config.hidden_size), np.float32)
    with torch.inference_mode():
        model(**tokenizer("They warm it up.", return_tensors="pt").to(device))
        with clock():
            lengths = dict(zip(wanted, map(len, tokenizer(list(wanted))["input_ids"]), strict=True))
            texts = sorted(wanted, key=lengths.__getitem__)
            for start in range(0, len(texts), size):
                batch = tokenizer(texts[start : start + size], padding=True, return_tensors="pt").to(device)
                states = model(**batch).last_hidden_state.cpu().numpy()
                for row, text in enumerate(texts[start : start + size]):
                    for index in wanted[text]:
                        rows[index] = states[row, batch.char_to_token(row, targets[index].start)]
    width, inner = model.config.hidden_size, model.config.intermediate_size
    per_layer = sum(4 * n * width * (2 * width + inner + n) for n in lengths.values())
    unread = (sum(lengths.values()) - len(targets)) * 2 * width * (width + 2 * inner)
    return rows, (per_layer * model.config.num_hidden_layers, unread), _product_rate(device)


def _product_rate(device: str) -> float:
    """Operations a second in the fastest of ten products of square float32 matrices."""
    import torch

    side = 2048 if device == "cpu" else 8192
    matrix, seconds = torch.rand(side, side, device=device), []
    for _ in range(10):
        started = time.perf_counter()
        with torch.no_grad():
            torch.nn.functional.linear(matrix, matrix)[0, 0].item()
        seconds.append(time.perf_counter() - started)
    return 2 * side**3 / min(seconds)
