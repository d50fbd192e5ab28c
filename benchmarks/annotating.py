"""The time of a warm `Lexicon.annotate` of one sentence, beside spaCy's parse of it.

    python benchmarks/annotating.py [LEXICON] [--sentences 200]

The sentences are the demo's. Without a lexicon, one is induced from the half of them that is not timed.
"""

import argparse
import json
import time
from statistics import median

import spacy

import frameind
from frameind.formats import demo

WARM_UP = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("lexicon", nargs="?", help="a lexicon's folder or a run's")
    parser.add_argument("--sentences", type=int, default=200, help="the most that are timed")
    parser.add_argument("--busy", action="store_true", help="count processor time, for a busy machine")
    given = parser.parse_args()
    texts = [json.loads(line)["text"] for line in demo.PATH.read_text("utf-8").splitlines()]
    lexicon = frameind.Lexicon.load(given.lexicon) if given.lexicon else frameind.induce(texts[1::2])
    sides = {"spaCy": spacy.load("en_core_web_sm", exclude=["ner"]), "annotate": lexicon.annotate}
    clock = time.process_time if given.busy else time.perf_counter
    timed = texts[::2][: WARM_UP + given.sentences]
    seconds: dict[str, list[float]] = {name: [] for name in sides}
    for text in timed:
        for name, side in sides.items():
            started = clock()
            side(text)
            seconds[name].append(clock() - started)
    parse, annotate = (1000 * median(times[WARM_UP:]) for times in seconds.values())
    words = median(len(text.split()) for text in timed[WARM_UP:])
    print(f"Medians of {len(timed) - WARM_UP} sentences of {words:.0f} words")
    print(f"spaCy without entities {parse:.1f} ms, annotate {annotate:.1f} ms: {annotate / parse:.1f}×")


if __name__ == "__main__":
    main()
