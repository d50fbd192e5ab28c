"""What the tables of docs/results.md compare."""

from typing import Any, NamedTuple


class Benchmark(NamedTuple):
    reader: str
    folder: str
    options: str = ""


class Row(NamedTuple):
    title: str
    labels: str
    run: str
    options: str


class Suite(NamedTuple):
    """The first row is the baseline."""

    corpus: str
    task: str
    rows: list[Row]
    unseen: bool = False
    """Only the verbs that training never saw are scored."""


CORPORA = {
    "fulltext": Benchmark("framenet_fulltext", "framenet_v17"),
    "exemplars": Benchmark("framenet_exemplars", "framenet_v17"),
    "latvian": Benchmark("latvian", "latvian-framenet", "encoder=xlmr pattern=then_lv"),
    "ewt": Benchmark("semeval", "ewt-semeval"),
}
TRAINING = ("exemplars", "train_all", "task=frames")

_FRAMES = {
    "lemma": ("one frame per lemma", "none", "frames=lemma"),
    "l2f": ("L2F", "none", "experiment=l2f"),
    "granny": ("Neural GRANNy", "dev", "experiment=granny"),
    "default": ("**default**", "none", ""),
    "learned": ("**learned**", "train, dev", "frames=learned frames.model=WORK/training/model"),
}


def _frames(corpus: str, names: str, unseen: bool = False) -> Suite:
    rows = [
        Row(title, labels, f"{corpus}/{name}", f"{options} roles=none slots=none")
        for name in names.split()
        for title, labels, options in [_FRAMES[name]]
    ]
    return Suite(corpus, "frames", rows, unseen)


def _arguments(corpus: str, task: str, shared: str) -> Suite:
    baseline = "Dep" if task == "roles" else "Lemma+Dep"
    rows = [
        Row(baseline, "none", f"{corpus}/dep", f"{shared} frames=lemma roles=dep slots=lemma_dep"),
        Row(
            "**default**",
            "none",
            f"{corpus}/arguments",
            f"{shared} frames={'lemma' if corpus == 'ewt' else 'default'}",
        ),
    ]
    return Suite(corpus, task, rows)


SUITES = {
    "fulltext": _frames("fulltext", "lemma l2f granny default learned"),
    "unseen": _frames("fulltext", "lemma default learned", unseen=True),
    "exemplars": _frames("exemplars", "lemma default learned"),
    "latvian": _frames("latvian", "lemma default"),
    "ewt_roles": _arguments("ewt", "roles", ""),
    "ewt_slots": _arguments("ewt", "slots", ""),
    "fulltext_slots": _arguments("fulltext", "slots", "data.parse=true"),
    "latvian_slots": _arguments("latvian", "slots", ""),
}

ABLATIONS: dict[str, dict[str, Any]] = {
    "the default": {},
    "without the companion": {"frames.companion": None},
    "without whitening": {"frames.whiten": False},
    "without the mask's substitutes": {"frames.mask.weight": 0},
    "without the pattern's substitutes": {"frames.pattern.weight": 0},
    "without smoothing": {"frames.neighbours": 0},
    "without splitting": {"frames.split": 0},
}
