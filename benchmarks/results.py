"""Rebuilds the tables of docs/results.md.

python -m benchmarks.results CORPORA WORK                  every table, written into the page
python -m benchmarks.results CORPORA WORK latvian          one table, or one run such as latvian/default

CORPORA holds framenet_v17, latvian-framenet and ewt-semeval. WORK gets a folder for each run, and a cache
that starts empty. A run that has finished there is not repeated.
"""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.suites import ABLATIONS, CORPORA, SUITES, TRAINING, Suite
from frameind import formats
from frameind.config import build, compose
from frameind.corpus import Corpus, Labels
from frameind.evaluation.bootstrap import bootstrap
from frameind.evaluation.metrics import pair_recall, score
from frameind.evaluation.scores import clusterings

PAGE = Path(__file__).parents[1] / "docs" / "results.md"


@dataclass(frozen=True)
class Work:
    corpora: Path
    folder: Path

    def data(self, corpus: str, split: str) -> dict[str, str]:
        reader, folder, _ = CORPORA[corpus]
        return {"data": reader, "data.path": str(self.corpora / folder), "data.split": split}

    def corpus(self, corpus: str, split: str) -> Corpus:
        return formats.load(build(compose("induce", self.data(corpus, split)), "data"))

    def run(self, name: str, command: str, corpus: str, split: str, options: str) -> Path:
        """In a process of its own. The record of what it cost marks a run as finished."""
        folder = self.folder / name
        if not (folder / "cost.json").exists():
            keys = self.data(corpus, split) | {"cache_dir": self.folder / "cache", "hydra.run.dir": folder}
            words = [*(f"{key}={value}" for key, value in keys.items()), *CORPORA[corpus].options.split()]
            words += [word.replace("WORK", str(self.folder)) for word in options.split()]
            program = [sys.executable, "-m", "frameind", command, "logger=none", *words]
            (folder / "cost.json").write_text(json.dumps(_cost(program)))
        return folder

    def induce(self, name: str, corpus: str, split: str, options: str) -> Path:
        if "frames=learned" in options:
            self.run("training", "train", *TRAINING)
        return self.run(name, "induce", corpus, split, f"lexicon=none {options}")


def _cost(program: Sequence[str]) -> tuple[float, float]:
    """Run it, and return its processor seconds and its peak memory in GB, as Linux counts them."""
    with subprocess.Popen(program, stdout=sys.stderr) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"Failed: {shlex.join(program)}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e9


def answers(folder: Path) -> Labels:
    lines = (folder / "annotations.jsonl").read_bytes().splitlines()
    predicates = [predicate for line in lines for predicate in json.loads(line)["predicates"]]
    arguments = [argument for predicate in predicates for argument in predicate.get("arguments", ())]
    return Labels(
        *(
            [item.get(key) for item in items]
            for key, items in (("frame", predicates), ("slot", arguments), ("role", arguments))
        )
    )


def suite_table(work: Work, suite: Suite) -> Iterator[Sequence[object]]:
    corpus = work.corpus(suite.corpus, "test")
    gold = clusterings(corpus, corpus.gold())[suite.task]
    lemmas = corpus.lemmas if suite.task == "frames" else [corpus.lemmas[f.owner] for f in corpus.fillers]
    seen = set(work.corpus(*TRAINING[:2]).lemmas) if suite.unseen else set()
    kept = [i for i, label in enumerate(gold) if label is not None and lemmas[i] not in seen]
    folders = [work.induce(row.run, suite.corpus, "test", row.options) for row in suite.rows]
    columns = [gold, lemmas, *(clusterings(corpus, answers(folder))[suite.task] for folder in folders)]
    gold, lemmas, *systems = ([column[i] for i in kept] for column in columns)
    draws = bootstrap(gold, systems, lemmas)

    recalls = ["synonyms", "homonyms"] if suite.task == "frames" else []
    yield ["method", "labels used", "clusters", "B³ F1", "over the first row", *recalls, "CPU s", "GB"]
    for row, folder, system, drawn in zip(suite.rows, folders, systems, draws, strict=True):
        scores = score(gold, system)
        gain = scores["bcubed_f1"] - score(gold, systems[0])["bcubed_f1"]
        yield [
            row.title,
            row.labels,
            scores["clusters"],
            "{:.2f} ({:.1f} to {:.1f})".format(scores["bcubed_f1"], *np.percentile(drawn, [2.5, 97.5])),
            "{:+.2f} ({:+.1f} to {:+.1f})".format(gain, *np.percentile(drawn - draws[0], [2.5, 97.5]))
            if row is not suite.rows[0]
            else "",
            *(f"{100 * share:.1f}" for share in (pair_recall(gold, system, lemmas) if recalls else ())),
            *map(format, json.loads((folder / "cost.json").read_text()), (".0f", ".1f")),
        ]


def ablation_table(work: Work) -> Iterator[Sequence[object]]:
    """Each variant at the fixed cut, and at its own best: dropping a part also moves the best cut."""
    from frameind.clustering import AtDistance
    from frameind.frames.merging import best_distance
    from frameind.runs import extractor_of

    corpora = {name: work.corpus(name, "dev") for name in ("fulltext", "exemplars")}
    yield ["variant", *(f"{name}: {what}" for name in corpora for what in ("F1", "best cut", "homonyms"))]
    for title, overrides in ABLATIONS.items():
        config = compose("induce", {"cache_dir": work.folder / "cache", **overrides})
        method, extractor, cells = build(config, "frames"), extractor_of(config), []
        for corpus in corpora.values():
            gold = np.unique(corpus.gold().frames, return_inverse=True)[1]
            senses, tree = method.tree(corpus.unlabelled(), extractor)
            cuts = method.usual_cut(), best_distance(tree, senses, gold, method.usual_cut())
            fixed, best = (AtDistance(cut)(tree)[senses].tolist() for cut in cuts)
            cells += [f"{score(gold.tolist(), labels)['bcubed_f1']:.2f}" for labels in (fixed, best)]
            cells.append(f"{100 * pair_recall(gold.tolist(), fixed, corpus.lemmas)[1]:.1f}")
        yield [title, *cells]


def write(name: str, table: Iterator[Sequence[object]]) -> None:
    """Replace what stands between the page's ``<!-- name -->`` and the next ``<!-- end -->``."""
    head, *rows = table
    text = "".join(f"| {' | '.join(map(str, row))} |\n" for row in [head, ["---"] * len(head), *rows])
    print(f"{name}\n{text}", flush=True)
    place = re.compile(rf"(?<=<!-- {name} -->\n).*?(?=<!-- end -->)", re.DOTALL)
    PAGE.write_text(place.sub(lambda _: f"\n{text}\n", PAGE.read_text("utf-8")), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("names", nargs="*", help="tables to rebuild, or runs to make")
    given = parser.parse_args()
    work = Work(given.corpora.resolve(), given.work.resolve())
    for name, suite in SUITES.items():
        for row in suite.rows:
            if row.run in given.names:
                work.induce(row.run, suite.corpus, "test", row.options)
        if name in given.names or not given.names:
            write(name, suite_table(work, suite))
    if "ablation" in given.names or not given.names:
        write("ablation", ablation_table(work))


if __name__ == "__main__":
    main()
