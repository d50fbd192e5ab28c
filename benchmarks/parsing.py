"""How well verbs and their arguments are found in raw sentences, against Universal Propositions.

    python benchmarks/parsing.py $FRAMEIND_CORPORA/ewt-up/en_ewt-up-test.conllu

The gold verbs are the marked predicates that the treebank tags VERB, and their gold arguments are the
numbered ones with ARGM-TMP and ARGM-LOC. An argument is right if its verb and its head word are. Times and
places are scored against ARGM-TMP and ARGM-LOC in the same way, and negated verbs against ARGM-NEG.
"""

import argparse
import time
from dataclasses import replace
from pathlib import Path

from frameind.corpus import Corpus
from frameind.formats import Source, up
from frameind.parsing import analyse_corpus, from_records, load

ITEMS = ("verbs", "argument heads", "negated verbs", "times", "places")
Items = dict[str, set[tuple[int, ...]]]
_CIRCUMSTANCES = {"ARGM-TMP": "times", "ARGM-LOC": "places", "time": "times", "place": "places"}


def list_items(corpus: Corpus, *, gold: bool = False) -> Items:
    """Verbs and verb-argument pairs, by the sentence's number and the offsets at which the words end."""
    items: Items = {name: set() for name in ITEMS}
    for _, sentence, predicate in corpus.uses:
        tokens, offset = sentence.tokens or (), sentence.offset or 0
        assert predicate.head is not None and sentence.doc is not None
        if (tokens[predicate.head].pos if gold else predicate.pos) != "VERB":
            continue
        items["verbs"].add(verb := (int(sentence.doc), offset + tokens[predicate.head].end))
        if any(a.slot == "ARGM-NEG" for a in predicate.arguments) if gold else predicate.negated:
            items["negated verbs"].add(verb)
        for argument in predicate.arguments:
            assert argument.head is not None
            pair = (*verb, offset + tokens[argument.head].end)
            label = (argument.slot or "") if gold else argument.realisation.circumstance
            if label in _CIRCUMSTANCES:
                items[_CIRCUMSTANCES[label]].add(pair)
            if not gold or label in _CIRCUMSTANCES or label[3:4].isdigit():
                items["argument heads"].add(pair)
    return items


def main() -> None:
    options = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    options.add_argument(
        "path", type=Path, help="one file of Universal Propositions; of a folder, its test file"
    )
    options.add_argument("--split", default="test", help="which file of a folder")
    options.add_argument("--parser", help="a spaCy pipeline, in place of the reader")
    options.add_argument("--cache", type=Path, help="a folder that keeps the parses")
    chosen = options.parse_args()
    files = sorted(chosen.path.glob(f"*-{chosen.split}.conllu")) if chosen.path.is_dir() else [chosen.path]
    if len(files) != 1:
        options.error(f"{chosen.path} has {len(files)} files of the split {chosen.split}. Name one file.")
    treebank = load(Source(up.read, files[0]))
    sentences = [replace(sentence, doc=str(number)) for number, sentence in enumerate(treebank.sentences)]
    gold, texts = list_items(Corpus(sentences), gold=True), [sentence.text for sentence in sentences]
    start = time.process_time()
    raw = from_records(texts, Source(parser=chosen.parser), chosen.cache)
    seconds = time.process_time() - start
    systems = {
        "raw text": raw,
        "the rules over its trees": _analyse_verbs(raw),
        "the treebank's parses": _analyse_verbs(Corpus(sentences)),
    }
    print("| from | item | gold | found | precision | recall |\n|---|---|---|---|---|---|")
    for name, corpus in systems.items():
        for item, found in list_items(corpus).items():
            right = 100 * len(gold[item] & found)
            figures = f"{right / max(len(found), 1):.1f} | {right / max(len(gold[item]), 1):.1f}"
            print(f"| {name} | {item} | {len(gold[item]):,} | {len(found):,} | {figures} |")
    print(f"\nReading the raw text, with loading, took {seconds:.0f} s of processor time.")


def _analyse_verbs(corpus: Corpus) -> Corpus:
    return analyse_corpus(Corpus([replace(s, predicates=None, analysed=False) for s in corpus.sentences]))


if __name__ == "__main__":
    main()
