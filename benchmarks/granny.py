"""GRANNy's Combined2 from an empty cache, beside the plain recipe. Imports and loading are on both clocks.

The recipe has one row per verb, batches of 32 in corpus order, float32, all layers, all logits, and
scikit-learn's clustering. It is given three things of ours: the passages, the quick search for the best cut,
and asking for substitutes only in the clusters that get split. Both sides tune on the labels that score them,
and neither makes a lexicon.
"""

import json
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.harness import Clock, Comparison, Options, command, measure
from frameind import formats, parsing
from frameind.clustering import BestOnLabels, bcubed_curve
from frameind.encoders import Target
from frameind.features import HiddenStates
from frameind.features.lemmas import lemma_of
from frameind.features.passages import Passages
from frameind.formats import jsonl
from frameind.hardware import Hardware

GRID = [
    *product(("cosine", "euclidean", "manhattan"), ("average", "complete", "single")),
    ("euclidean", "ward"),
]


def run(options: Options) -> Iterator[Comparison]:
    corpus = options.corpus()
    with tempfile.TemporaryDirectory() as folder:
        jsonl.write(corpus, path := Path(folder, "dev.jsonl"))
        overrides = ["experiment=granny", "lexicon=none", "logger=none", f"encoder.name={options.encoder}"]
        overrides += [
            f"data.path={path}",
            f"data.dev={path}",
            f"cache_dir={folder}",
            f"hydra.run.dir={folder}",
        ]
        ours = measure("frameind", command, "induce", *overrides, *options.overrides)
        records = map(json.loads, Path(folder, "annotations.jsonl").read_bytes().splitlines())
        ours = replace(ours, result=[p["frame"] for record in records for p in record["predicates"]])
        peer = measure("the plain recipe", _recipe, path, options.encoder)
    gold = corpus.gold().frames
    work = f"experiment=granny, cold, on {len(gold):,} verbs of FrameNet's full text, dev"
    yield Comparison(work, "6× as fast, the same score within 0.5", ours.scored(gold), peer.scored(gold))


def _recipe(clock: Clock, path: Path, name: str) -> list[tuple[int, int]]:
    with clock():
        import transformers
        from sklearn.feature_extraction.text import TfidfVectorizer

        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        tokenizer = transformers.AutoTokenizer.from_pretrained(name)
        model = transformers.AutoModelForMaskedLM.from_pretrained(name).to(Hardware().device)
        corpus = parsing.load(formats.Source(path=path))

        targets = HiddenStates(word="first", context=7, lemmatise=True).targets(corpus)
        dense = np.array([state for state, _ in _read(model, tokenizer, targets)])
        groups = _group(dense, np.unique(corpus.gold().frames, return_inverse=True)[1])

        lemmas, senses = np.array(corpus.lemmas), np.zeros_like(groups)
        large = np.flatnonzero(np.bincount(groups) >= 20)
        ambiguous = [group for group in large if len(set(lemmas[groups == group])) == 1]
        chosen, passages = np.flatnonzero(np.isin(groups, ambiguous)), Passages(corpus, context=2)
        masks = [passages.pattern(corpus.uses[index], "T and then _") for index in chosen]
        masked = [Target(text[:at] + tokenizer.mask_token + text[at:], at, at + 1) for text, at, _ in masks]
        bags = [
            [w if w.startswith("##") else lemma_of(w, "en") for w in tokenizer.convert_ids_to_tokens(best)]
            for _, best in _read(model, tokenizer, masked)
        ]
        sparse = TfidfVectorizer(analyzer=list).fit_transform(bags).toarray() if bags else None
        for group in ambiguous:
            senses[groups == group] = _split(sparse[groups[chosen] == group])
    return list(zip(groups.tolist(), senses.tolist(), strict=True))


def _read(model: Any, tokenizer: Any, targets: Sequence[Target]) -> Iterator[tuple[np.ndarray, list[int]]]:
    """Layer 7 and the 40 best substitutes at each target. A long passage is cut around it."""
    import torch

    for start in range(0, len(targets), 32):
        rows, places = [], []
        for target in targets[start : start + 32]:
            encoded = tokenizer(target.text, add_special_tokens=False)
            ids, place = encoded["input_ids"], encoded.char_to_token(target.start)
            first = max(min(place - 255, len(ids) - 510), 0)
            rows.append([tokenizer.cls_token_id, *ids[first : first + 510], tokenizer.sep_token_id])
            places.append(place - first + 1)
        with torch.inference_mode():
            batch = tokenizer.pad({"input_ids": rows}, return_tensors="pt").to(model.device)
            output, at = model(**batch, output_hidden_states=True), (list(range(len(rows))), places)
            best = (output.logits[at] - model.get_output_embeddings().bias).topk(40).indices.tolist()
            states = output.hidden_states[7][at].cpu().numpy()
        del output
        yield from zip(states, best, strict=True)


def _group(vectors: np.ndarray, known: np.ndarray) -> np.ndarray:
    from sklearn.cluster import AgglomerativeClustering

    trees = [AgglomerativeClustering(1, metric=m, linkage=how).fit(vectors).children_ for m, how in GRID]
    return BestOnLabels()(max(trees, key=lambda tree: bcubed_curve(tree, known).max()), vectors, known)


def _split(vectors: np.ndarray) -> np.ndarray:
    from sklearn.cluster import AgglomerativeClustering
    from sklearn.metrics import silhouette_score

    counts = range(2, 6)
    cuts = [
        AgglomerativeClustering(n, metric="cosine", linkage="average").fit_predict(vectors) for n in counts
    ]
    return max(cuts, key=lambda labels: silhouette_score(vectors, labels, metric="cosine"))
