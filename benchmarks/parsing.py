"""How well verbs and argument heads are found in raw sentences, against Universal Propositions.

    python benchmarks/parsing.py $FRAMEIND_CORPORA/ewt-up

The gold verbs are the marked predicates that the treebank tags VERB, and their gold arguments are the
numbered ones with ARGM-TMP and ARGM-LOC. An argument is right if its verb and its head word are. Parsers
disagree on which word heads a name, an amount or a copular clause, so one more row accepts either choice.
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace

from frameind.corpus import Corpus, Sentence
from frameind.formats import Source, up
from frameind.parsing import analyse_corpus, from_records, load

Items = set[tuple[int, ...]]
ITEMS = ("verbs", "argument heads", "argument heads, either convention")


def counted(slot: str | None) -> bool:
    return slot is None or slot[3:4].isdigit() or slot in ("ARGM-TMP", "ARGM-LOC")


def conventional(gold: Sentence, end: int) -> int:
    """Where the treebank's head ends, for "Bush" in "President Bush", "5" in "$5" and "is" in "is old"."""
    tokens = gold.tokens or ()
    for token in tokens:
        if token.end == end and token.head is not None:
            head = tokens[token.head]
            if token.relation in ("flat", "cop") or (token.relation == "nummod" and head.pos == "SYM"):
                return head.end
    return end


def heads(corpus: Corpus, gold: Sequence[Sentence]) -> tuple[Items, Items, Items]:
    """Verbs and verb-argument pairs, by the sentence's number and the offsets at which the words end."""
    verbs: Items = set()
    arguments: Items = set()
    for _, sentence, predicate in corpus.uses:
        tokens, offset = sentence.tokens or (), sentence.offset or 0
        assert predicate.head is not None and sentence.doc is not None
        if tokens[predicate.head].pos == "VERB":
            verbs.add(verb := (int(sentence.doc), offset + tokens[predicate.head].end))
            kept = (a.head for a in predicate.arguments if a.head is not None and counted(a.slot))
            arguments.update((*verb, offset + tokens[head].end) for head in kept)
    return verbs, arguments, {(n, verb, conventional(gold[n], end)) for n, verb, end in arguments}


def main() -> None:
    options = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    options.add_argument("path", help="a file of Universal Propositions, or a folder of them")
    options.add_argument("--split")
    options.add_argument("--parser")
    chosen = options.parse_args()
    treebank = load(Source(up.read, chosen.path, chosen.split))
    sentences = [replace(sentence, doc=str(number)) for number, sentence in enumerate(treebank.sentences)]
    gold = heads(Corpus(sentences), sentences)
    systems = {
        "raw text": from_records([s.text for s in sentences], Source(parser=chosen.parser)),
        "the treebank's parses": analyse_corpus(
            Corpus([replace(s, predicates=None, analysed=False) for s in sentences])
        ),
    }
    print("| from | item | gold | found | precision | recall |\n|---|---|---|---|---|---|")
    for name, corpus in systems.items():
        for item, wanted, found in zip(ITEMS, gold, heads(corpus, sentences), strict=True):
            right = 100 * len(wanted & found)
            figures = f"{right / len(found):.1f} | {right / len(wanted):.1f}"
            print(f"| {name} | {item} | {len(wanted):,} | {len(found):,} | {figures} |")


if __name__ == "__main__":
    main()
