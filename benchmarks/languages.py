"""The language check's false alarms and hits, and how many English verbs get the treebank's lemma.

    python -m benchmarks.languages CORPORA NLTK_DATA [dev|test]

NLTK_DATA is the folder that holds corpora/europarl_raw. The split is that of the lemmas.
"""

import json
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

import conllu
from platformdirs import user_cache_dir

from frameind.formats import Source
from frameind.parsing import from_records
from frameind.parsing.detection import find_foreign
from frameind.parsing.languages.english_verbs import find_verb
from frameind.plain.dictionary import look_up

EUROPARL = "da de el es fi fr it nl pt sv".split()  # noqa: SIM905


def read_english(corpora: Path) -> dict[str, list[str]]:
    treebank = (corpora / "ewt-up/en_ewt-up-dev.conllu").read_text("utf-8")
    documents = [
        [line.removeprefix("# text = ") for line in part.splitlines() if line.startswith("# text = ")]
        for part in treebank.split("# newdoc")[1:]
    ]
    for path in sorted((corpora / "events").glob("*.dev.jsonl")):
        grouped: dict[str, list[str]] = {}
        for record in map(json.loads, path.read_text("utf-8").splitlines()):
            grouped.setdefault(record.get("doc") or record["id"], []).append(record["text"])
        documents += grouped.values()
    sentences = [sentence for document in documents for sentence in document]
    return {
        "sentences": sentences,
        "sentences in capitals": [sentence.upper() for sentence in sentences],
        "sentences in lower case": [sentence.lower() for sentence in sentences],
        "documents": [" ".join(document) for document in documents],
    }


def read_europarl(nltk_data: Path, language: str) -> dict[str, list[str]]:
    (path,) = nltk_data.glob(f"corpora/europarl_raw/*/ep-00-01-18.{language}")
    lines = [line for line in path.read_text("utf-8").splitlines() if len(line.split()) > 3][:500]
    return {"sentences": lines, "documents": [" ".join(lines[i : i + 5]) for i in range(0, len(lines), 5)]}


def score_lemmas(path: Path) -> None:
    """The reader is scored on the verbs that it tags as such."""
    sentences = conllu.parse(path.read_text("utf-8"), fields=("id", "form", "lemma", "upos"))
    texts = [sentence.metadata["text"] for sentence in sentences]
    corpus = from_records(texts, Source(language="en", nouns=False), Path(user_cache_dir("frameind")))
    read = {
        (int(s.doc or 0), (s.offset or 0) + token.end): token.lemma
        for s in corpus.sentences
        for token in s.tokens or ()
        if token.pos == "VERB"
    }
    right: dict[str, list[bool]] = defaultdict(list)
    for place, (sentence, text) in enumerate(zip(sentences, texts, strict=True)):
        words = [word for word in sentence if isinstance(word["id"], int)]
        forms, end = ["", *(word["form"].lower() for word in words), ""], 0
        for number, word in enumerate(words, 1):
            start = text.index(word["form"], end)
            end, form, gold = start + len(word["form"]), forms[number], word["lemma"].lower()
            if word["upos"] != "VERB":
                continue
            found = {"no parse, dictionary": look_up(form, "en")}
            found["no parse, mended"] = find_verb(form, "", forms[number - 1], forms[number + 1])
            if (place, end) in read:
                found["the reader"] = read[place, end]
            for name, lemma in found.items():
                right[name].append(lemma.lower() == gold)
    for name, outcomes in right.items():
        print(f"Lemmas, {name}: {outcomes.count(False)} wrong of {len(outcomes)}")


def main(corpora: str, nltk_data: str, split: str = "dev") -> None:
    score_lemmas(Path(corpora, f"ewt-up/en_ewt-up-{split}.conllu"))
    for kind, texts in read_english(Path(corpora)).items():
        start = time.process_time()
        alarms = [(found, text[:100]) for text in texts if (found := find_foreign(text, "en"))]
        print(f"English {kind}: {len(alarms)} of {len(texts)}, {time.process_time() - start:.2f} s", *alarms)
    counts: Counter[tuple[str, str]] = Counter()
    for language in EUROPARL:
        for kind, texts in read_europarl(Path(nltk_data), language).items():
            for text in texts:
                found = find_foreign(text, "en")
                counts[kind, "named" if found == language else "misnamed" if found else "missed"] += 1
                if language in ("de", "es", "nl"):
                    counts[kind, "false alarm" if find_foreign(text, language) else "own language"] += 1
    for (kind, outcome), count in sorted(counts.items()):
        print(f"Europarl {kind}, {outcome}: {count}")


if __name__ == "__main__":
    main(*sys.argv[1:])
