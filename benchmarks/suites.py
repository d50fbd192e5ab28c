"""What the tables of docs/results.md compare."""

from typing import Any, NamedTuple


class Benchmark(NamedTuple):
    reader: str
    folder: str
    """A file that is named for its split has ``SPLIT`` there."""
    options: str = ""
    """For the methods without known frames."""
    nouns: bool = False
    """A file of events keeps its noun triggers."""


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
    "standard": Benchmark("framenet_fulltext", "framenet_v17"),
    "exemplars": Benchmark("framenet_exemplars", "framenet_v17"),
    "latvian": Benchmark("latvian", "latvian-framenet", "encoder=xlmr pattern=then_lv"),
    "ewt": Benchmark("semeval", "ewt-semeval"),
    "maven": Benchmark("jsonl", "events/maven.SPLIT.jsonl"),
    "cg": Benchmark("jsonl", "events/cg.SPLIT.jsonl"),
    "maven_nouns": Benchmark("jsonl", "events/maven.SPLIT.jsonl", nouns=True),
    "cg_nouns": Benchmark("jsonl", "events/cg.SPLIT.jsonl", nouns=True),
}
TRAINING = ("exemplars", "train_all", "task=frames")

_FRAMES = {
    "lemma": ("one frame per lemma", "none", "frames=lemma"),
    "l2f": ("L2F", "none", "experiment=l2f"),
    "l2f_int8": ("L2F, in `int8`", "none", "experiment=l2f trainer.precision=int8"),
    "granny": ("Neural GRANNy", "dev", "experiment=granny"),
    "granny_int8": ("Neural GRANNy, in `int8`", "dev", "experiment=granny trainer.precision=int8"),
    "default": ("`known=none`", "none", "known=none"),
    "learned": ("`frames=learned`", "train, dev", "frames=learned frames.model=WORK/training/model"),
    "table": (
        "FrameNet's table alone",
        "FrameNet",
        "frames=lemma frames._target_=benchmarks.known.TableAlone",
    ),
    "known": ("**known frames**", "FrameNet", "known=framenet"),
    "attested": ("the same, without the units that have no exemplars", "FrameNet", "known=WORK/attested"),
}


def _frames(corpus: str, names: str, unseen: bool = False) -> Suite:
    rows = [
        Row(title, labels, f"{corpus}/{name}", f"{options} roles=none slots=none")
        for name in names.split()
        for title, labels, options in [_FRAMES[name]]
    ]
    return Suite(corpus, "frames", rows, unseen)


_ARGUMENTS = {
    "dep": ("Lemma+Dep", "none", "frames=lemma roles=dep slots=lemma_dep"),
    "l2f": ("L2F", "none", "experiment=l2f frames=lemma"),
    "granny": ("Neural GRANNy", "dev", "experiment=granny_full frames=lemma"),
    "arguments": ("`known=none`", "none", "frames=lemma"),
    "own": ("`known=none`, on its own frames", "none", "known=none"),
    "unparsed": ("the same without a parse", "none", "known=none data.parse=false"),
    "elements": ("**known frames**", "FrameNet", "known=framenet"),
}


def _arguments(corpus: str, task: str, names: str, shared: str = "") -> Suite:
    rows = [
        Row(
            "Dep" if (task, name) == ("roles", "dep") else title,
            labels,
            f"{corpus}/{name}",
            f"{shared} {options}",
        )
        for name in names.split()
        for title, labels, options in [_ARGUMENTS[name]]
    ]
    return Suite(corpus, task, rows)


SUITES = {
    "fulltext": _frames("fulltext", "lemma l2f granny default learned"),
    "standard": _frames("standard", "lemma table known attested"),
    "maven": _frames("maven", "lemma default table known"),
    "cg": _frames("cg", "lemma default table known"),
    "maven_nouns": _frames("maven_nouns", "lemma known"),
    "cg_nouns": _frames("cg_nouns", "lemma known"),
    "unseen": _frames("fulltext", "lemma default learned", unseen=True),
    "exemplars": _frames("exemplars", "lemma l2f_int8 granny_int8 default learned"),
    "latvian": _frames("latvian", "lemma default known"),
    "ewt_roles": _arguments("ewt", "roles", "dep l2f granny arguments elements"),
    "ewt_slots": _arguments("ewt", "slots", "dep l2f granny arguments"),
    "fulltext_slots": _arguments(
        "fulltext", "slots", "dep own unparsed", "data.parse=true data.parser=en_core_web_sm"
    ),
    "standard_slots": _arguments("standard", "slots", "dep elements", "data.parse=true"),
    "latvian_slots": _arguments("latvian", "slots", "dep own elements"),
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

ARGUMENT_ABLATIONS: dict[str, dict[str, Any]] = {
    "the defaults": {},
    "without the arguments' vectors": {"roles.argument_weight": 0, "slots.threshold": None},
    "without the verbs' vectors": {"roles.verb_weight": 0},
    "without the penalty for clashes": {"slots.clash": 0},
    "positions alone": {"roles.argument_weight": 0, "roles.verb_weight": 0, "slots.threshold": None},
    "the bare relation and preposition": {"roles": "signature", "slots": "signature"},
}
