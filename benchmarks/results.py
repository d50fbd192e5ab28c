"""Rebuilds the tables of docs/results.md.

python -m benchmarks.results CORPORA WORK                  every table, written into the page
python -m benchmarks.results CORPORA WORK latvian          one table, or one run such as latvian/default
python -m benchmarks.results CORPORA WORK ablation         only printed, as argument_ablation is

CORPORA holds framenet_v17, latvian-framenet, ewt-semeval, events, UD_English-EWT, propbank-release, litbank,
gum and nltk_data. WORK gets a folder for each run, and a cache that starts empty. A run that has finished
there is not repeated. Its cost.json has its processor seconds and its peak memory in GB.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from benchmarks import ablations, known, new_slots, reader, referents
from benchmarks.suites import SUITES, TRAINING, Suite
from benchmarks.work import Work
from frameind.corpus import Labels
from frameind.evaluation.bootstrap import bootstrap
from frameind.evaluation.metrics import pair_recall, score
from frameind.evaluation.scores import clusterings

PAGE = Path(__file__).parents[1] / "docs" / "results.md"
OTHER_TABLES = {
    "names": known.names,
    "seeded": known.seeded,
    "hidden": known.hidden,
    "hidden_cost": known.hidden_cost,
    "hidden_slots": new_slots.hidden_slots,
    "calibration": known.calibration,
    "reader": reader.framenet,
    "treebank": reader.treebank,
    "nouns": reader.nouns,
    "referents": referents.pronouns,
}
ABLATION_TABLES = {"ablation": ablations.frames, "argument_ablation": ablations.arguments}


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
    yield ["method", "labels used", "clusters", "B³ F1", "over the first row", *recalls]
    for row, system, drawn in zip(suite.rows, systems, draws, strict=True):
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
        ]


def format_table(table: Iterator[Sequence[object]]) -> str:
    head, *rows = table
    return "".join(f"| {' | '.join(map(str, row))} |\n" for row in [head, ["---"] * len(head), *rows])


def write(name: str, table: Iterator[Sequence[object]]) -> None:
    """Replace what stands between the page's ``<!-- name -->`` and the next ``<!-- end -->``."""
    text = format_table(table)
    print(f"{name}\n{text}", flush=True)
    before, rest = PAGE.read_text("utf-8").split(start := f"<!-- {name} -->\n")
    PAGE.write_text(f"{before}{start}\n{text}\n{rest[rest.index('<!-- end -->') :]}", "utf-8")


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
                work.suite_run(row.run)
        if name in given.names or not given.names:
            write(name, suite_table(work, suite))
    for name, table in OTHER_TABLES.items():
        if name in given.names or not given.names:
            write(name, table(work))
    for name, table in ABLATION_TABLES.items():
        if name in given.names:
            print(f"{name}\n{format_table(table(work))}", flush=True)


if __name__ == "__main__":
    main()
