"""How often the language check raises a false alarm, and how often it names a foreign text's language.

    python -m benchmarks.languages CORPORA NLTK_DATA

NLTK_DATA is the folder that holds corpora/europarl_raw.
"""

import json
import sys
import time
from collections import Counter
from pathlib import Path

from frameind.parsing.detection import find_foreign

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


def main(corpora: str, nltk_data: str) -> None:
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
