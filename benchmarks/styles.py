"""How well verbs are found in the English Web Treebank when it is rewritten in other styles.

    python benchmarks/styles.py $FRAMEIND_CORPORA/ewt-up/en_ewt-up-test.conllu

The gold verbs are the marked predicates that the treebank tags VERB. Each rewriting keeps the length of the
text, so a verb is right if it ends at the same offset. "Unrepaired" gives the parser the text as it is.

A second table scores the short lines of styles.tsv, which are model-written and model-labelled. A line is
right if exactly its verbs are found.
"""

import argparse
import re
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from frameind.corpus import Sentence
from frameind.formats import Source, up
from frameind.parsing import Parser, analyse_sentences, load
from frameind.parsing.spacy_parser import DEFAULT, Pipeline
from frameind.parsing.styles import Repairing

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


def find_verbs(texts: Sequence[str], parser: Parser) -> Verbs:
    tidy = [" ".join(text.split()) for text in texts]
    parses, found = parser.parse(tidy), set()
    for number, (text, passage) in enumerate(zip(texts, tidy, strict=True)):
        ends = [place + 1 for word in re.finditer(r"\S+\s?", text) for place in range(*word.span())]
        parts = [Sentence(passage, tokens=tuple(tokens), predicates=None) for tokens in parses[passage]]
        found |= {
            (number, ends[end - 1]) for part in analyse_sentences(parts, "en") for end in verbs_of(part)
        }
    return found


def score_lines(parser: Parser) -> None:
    kinds: dict[str, dict[str, str]] = defaultdict(dict)
    for row in Path(__file__).with_suffix(".tsv").read_text("utf-8").splitlines()[1:]:
        kind, text, verbs = row.split("\t")
        kinds[kind][text] = verbs.strip("-")
    print("\n| kind | lines | right | unrepaired |\n|---|--:|--:|--:|")
    for kind, lines in kinds.items():
        right = []
        for system in (Repairing(parser), parser):
            found = find_verbs(list(lines), system)
            right.append(
                sum(
                    {end for n, end in found if n == number}
                    == {word.end() for word in re.finditer(r"\w+", text) if word[0] in verbs.split()}
                    for number, (text, verbs) in enumerate(lines.items())
                )
            )
        print(f"| {kind} | {len(lines)} | {right[0]} | {right[1]} |")


def main() -> None:
    options = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    options.add_argument("path", help="a file of Universal Propositions")
    options.add_argument("--parser", default=DEFAULT)
    options.add_argument("--cache", type=Path, help="a folder for parses; the times then mean nothing")
    chosen = options.parse_args()
    sentences = load(Source(up.read, chosen.path)).sentences
    gold = {(number, end) for number, sentence in enumerate(sentences) for end in verbs_of(sentence)}
    parser = Pipeline(chosen.parser, chosen.cache)
    parser.parse(["This loads the pipeline."])
    print(f"{len(sentences):,} sentences, {len(gold):,} verbs\n")
    print("| text | recall | precision | CPU | unrepaired: recall | precision | CPU |\n|---|" + "--:|" * 6)
    for name, rewrite in STYLES.items():
        texts, cells = [rewrite(sentence.text) for sentence in sentences], [name]
        for system in (Repairing(parser), parser):
            start = time.process_time()
            found = find_verbs(texts, system)
            right, seconds = 100 * len(found & gold), time.process_time() - start
            cells += [f"{right / len(gold):.1f}", f"{right / len(found):.1f}", f"{seconds:.1f} s"]
        print(f"| {' | '.join(cells)} |")
    score_lines(parser)


if __name__ == "__main__":
    main()
