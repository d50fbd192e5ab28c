"""The defaults with one part taken away at a time, on the dev splits."""

from collections.abc import Iterator, Sequence

import numpy as np

from benchmarks.suites import ABLATIONS, ARGUMENT_ABLATIONS
from benchmarks.work import Work
from frameind.clustering import AtDistance
from frameind.config.building import build, compose
from frameind.config.wiring import build_extractor, run_induction
from frameind.engine import Engine
from frameind.evaluation.metrics import pair_recall, score
from frameind.evaluation.scores import score_parts
from frameind.induction.frames.merging import best_distance


def frames(work: Work) -> Iterator[Sequence[object]]:
    """Each variant at the fixed cut, and at its own best: dropping a part also moves the best cut."""
    corpora = {name: work.corpus(name, "dev") for name in ("fulltext", "exemplars")}
    yield ["variant", *(f"{name}: {what}" for name in corpora for what in ("F1", "best cut", "homonyms"))]
    for title, overrides in ABLATIONS.items():
        config = compose("induce", {"cache_dir": work.folder / "cache", **overrides})
        method, extractor, cells = build(config, "frames"), build_extractor(config), []
        for corpus in corpora.values():
            gold = np.unique(corpus.gold().frames, return_inverse=True)[1]
            senses, tree = method.tree(corpus.unlabelled(), extractor)
            cuts = method.usual_cut(), best_distance(tree, senses, gold, method.usual_cut())
            fixed, best = (AtDistance(cut)(tree)[senses].tolist() for cut in cuts)
            cells += [f"{score(gold.tolist(), labels)['bcubed_f1']:.2f}" for labels in (fixed, best)]
            cells.append(f"{100 * pair_recall(gold.tolist(), fixed, corpus.lemmas)[1]:.1f}")
        yield [title, *cells]


def arguments(work: Work) -> Iterator[Sequence[object]]:
    columns = {
        "ewt": ({"frames": "lemma"}, ["roles", "slots"]),
        "fulltext": ({"data.parse": True}, ["slots"]),
    }
    yield ["variant", *(f"{name}: {task}" for name, (_, tasks) in columns.items() for task in tasks)]
    for title, overrides in ARGUMENT_ABLATIONS.items():
        cells = []
        for name, (options, tasks) in columns.items():
            usual = work.data(name, "dev") | {"cache_dir": str(work.folder / "cache"), "lexicon": "none"}
            usual["known"] = "none"
            result, _ = run_induction(compose("induce", usual | options | overrides), [], Engine())
            scores = score_parts(result.text.parts)
            cells += [f"{scores[task]['bcubed_f1']:.2f}" for task in tasks]
        yield [title, *cells]
