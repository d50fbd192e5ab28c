"""How well verbs are found in the English Web Treebank when it is rewritten in other styles.

    python benchmarks/styles.py $FRAMEIND_CORPORA/ewt-up/en_ewt-up-test.conllu

The gold verbs are the marked predicates that the treebank tags VERB. Each rewriting keeps the length of the
text, so a verb is right if it ends at the same offset.

A second table scores the short lines of styles.tsv, which are model-written and model-labelled. A line is
right if exactly its verbs are found.
"""

import argparse
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from frameind.corpus import Sentence
from frameind.formats import Source, up
from frameind.parsing import from_records, load

SMALL = {"a", "an", "and", "as", "at", "but", "by", "for", "in", "nor", "of", "on", "or", "the", "to"}
Verbs = set[tuple[int, int]]


def title_case(text: str, small: set[str]) -> str:
    def capitalise(word: re.Match[str]) -> str:
        return word[0] if word.start() and word[0] in small else word[0][0].upper() + word[0][1:]

    return re.sub(r"(?<![\w'’])[a-z][\w'’]*", capitalise, text)


def without_articles(text: str) -> str:
    return re.sub(r"(?<!\S)(?:[Tt]he|[Aa]n?)(?= \w)", lambda article: " " * len(article[0]), text)


STYLES: dict[str, Callable[[str], str]] = {
    "as published": str,
    "capitals": lambda text: "".join(c.upper() if len(c.upper()) == 1 else c for c in text),
    "title case": lambda text: title_case(text, SMALL),
    "every word capitalised": lambda text: title_case(text, set()),
    "without articles": without_articles,
}


def verbs_of(sentence: Sentence) -> list[int]:
    tokens = sentence.tokens or ()
    heads = (tokens[predicate.head] for predicate in sentence.predicates or () if predicate.head is not None)
    return [head.end for head in heads if head.pos == "VERB"]


def find_verbs(texts: Sequence[str], parser: str | None) -> Verbs:
    """Each by its text's number, and the offset at which it ends."""
    corpus = from_records(texts, Source(language="en", parser=parser, nouns=False))
    return {(int(s.doc or 0), (s.offset or 0) + end) for s in corpus.sentences for end in verbs_of(s)}


def score_lines(parser: str | None) -> None:
    kinds: dict[str, dict[str, str]] = defaultdict(dict)
    for row in Path(__file__).with_suffix(".tsv").read_text("utf-8").splitlines()[1:]:
        kind, text, verbs = row.split("\t")
        kinds[kind][text] = verbs.strip("-")
    print("\n| kind | lines | right |\n|---|--:|--:|")
    for kind, lines in kinds.items():
        found = find_verbs(list(lines), parser)
        right = sum(
            {end for n, end in found if n == number}
            == {word.end() for word in re.finditer(r"\w+", text) if word[0] in verbs.split()}
            for number, (text, verbs) in enumerate(lines.items())
        )
        print(f"| {kind} | {len(lines)} | {right} |")


def main() -> None:
    options = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    options.add_argument("path", help="a file of Universal Propositions")
    options.add_argument("--parser", help="a spaCy pipeline, in place of the reader")
    chosen = options.parse_args()
    sentences = load(Source(up.read, chosen.path)).sentences
    gold = {(number, end) for number, sentence in enumerate(sentences) for end in verbs_of(sentence)}
    print(f"{len(sentences):,} sentences, {len(gold):,} verbs\n")
    print("| text | recall | precision |\n|---|--:|--:|")
    for name, rewrite in STYLES.items():
        found = find_verbs([rewrite(sentence.text) for sentence in sentences], chosen.parser)
        right = 100 * len(found & gold)
        print(f"| {name} | {right / len(gold):.1f} | {right / len(found):.1f} |")
    score_lines(chosen.parser)


if __name__ == "__main__":
    main()
