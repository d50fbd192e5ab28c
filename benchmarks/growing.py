"""Whether a lexicon that grew in steps is as good as one that was induced at once, on FrameNet's full text.

    python benchmarks/growing.py framenet_v17 --split test [known=none …]

The documents are dealt out in turn, in the order of their names. The first share is induced and the others
are added one by one, with a save and a load in between. Gold labels only score the results.
"""

import argparse
import tempfile
from pathlib import Path

import yaml

from frameind import parsing
from frameind.config import building, wiring
from frameind.corpus import Corpus
from frameind.corpus.views import to_corpus, to_part
from frameind.evaluation.scores import Scores, evaluate
from frameind.induction.pipeline import Stopwatch
from frameind.lexicon import store
from frameind.lexicon.growing import grow_lexicon
from frameind.lexicon.labelling import label
from frameind.runs.fitting import fit


def deal_documents(corpus: Corpus, shares: int) -> list[Corpus]:
    names = sorted({use.sentence.doc for use in corpus.uses})
    hands = [set(names[start::shares]) for start in range(shares)]
    return [Corpus([s for s in corpus.sentences if s.doc in hand], corpus.language) for hand in hands]


def show(title: str, scores: Scores) -> None:
    figures = (f"{task} {scores[task]['bcubed_f1']:.2f}" for task in scores if "bcubed_f1" in scores[task])
    print(f"{title}: B³ F1 of {', '.join(figures)}; {scores['frames']['clusters']} frames", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("framenet", type=Path)
    parser.add_argument("overrides", nargs="*", metavar="KEY=VALUE")
    parser.add_argument("--split", choices=("dev", "test"), default="dev")
    parser.add_argument("--steps", type=int, default=4)
    options = parser.parse_intermixed_args()
    data = {
        "data": "framenet_fulltext",
        "data.path": options.framenet,
        "data.split": f"standard_{options.split}",
    }
    typed = {key: yaml.safe_load(value) for key, value in (item.split("=", 1) for item in options.overrides)}
    settings = building.compose("induce", data | {"lexicon.sample": 0} | typed)
    corpus = parsing.load(building.build(settings, "data"), Path(settings.cache_dir))
    first, *others = deal_documents(corpus, options.steps)

    method, _ = wiring.build_method(settings, options.overrides)
    show(
        f"a single run on {len(corpus.uses)} uses", evaluate(corpus, fit(method, corpus, Stopwatch()).labels)
    )

    start = fit(method, first, Stopwatch())
    edition, gold, labelled = start.lexicon, first, start.annotated
    show(f"step 1, {len(first.uses)} uses", evaluate(first, start.labels))
    for step, share in enumerate(others, 2):
        with tempfile.TemporaryDirectory() as folder:
            store.write_edition(Path(folder), edition)
            grown = grow_lexicon(store.read_edition(Path(folder)), share, start.extractor)
        edition, gold = grown.edition, Corpus([*gold.sentences, *share.sentences], corpus.language)
        labelled = Corpus([*labelled.sentences, *grown.proposed.sentences], corpus.language)
        show(f"step {step}, {len(gold.uses)} uses", evaluate(gold, labelled.labels()))
    again = to_corpus(label(edition, to_part(gold), start.extractor)).labels()
    for task, before, after in zip(again._fields, labelled.labels(), again, strict=True):
        same = sum(old == new for old, new in zip(before, after, strict=True)) / len(before)
        print(f"{task} that the grown lexicon repeats on all of its text: {same:.2%}")


if __name__ == "__main__":
    main()
