"""Real running text from NLTK's data, as folders of plain files."""

import random
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

_WORDS_OF_A_DOCUMENT = 2500
_PLAIN = ("gutenberg/*.txt", "reuters/*/*", "state_union/*.txt", "inaugural/*.txt", "abc/*.txt")


def list_documents(nltk_data: Path) -> list[str]:
    """Shuffled, so that any start of the list has the same mixture. A book is cut between its paragraphs."""
    corpora = nltk_data / "corpora"
    texts = [_untag(path.read_text("latin-1")) for path in sorted(corpora.glob("brown/c[a-r][0-9]*"))]
    texts += [path.read_text("latin-1") for files in _PLAIN for path in sorted(corpora.glob(files))]
    if not texts:
        raise SystemExit(f"{corpora} has none of NLTK's corpora. Name the folder nltk_data with --nltk.")
    documents = list(dict.fromkeys(document for text in texts for document in _cut(text)))
    random.Random(0).shuffle(documents)
    return documents


def write_text(nltk_data: Path, home: Path, words: int, distinct: int | None = None) -> Path:
    """A folder with so many words. Past ``distinct`` words, the documents come again under new names."""
    distinct = min(distinct or words, words)
    if not (folder := home / f"text-{words}-{distinct}").exists():
        shutil.rmtree(draft := home / "draft", ignore_errors=True)
        draft.mkdir(parents=True)
        own = list(_take(list_documents(nltk_data), distinct))
        if sum(len(document.split()) for document in own) < distinct:
            raise SystemExit(f"The corpora in {nltk_data} have fewer than {distinct:,} words.")
        for number, document in enumerate(_take(own * -(-words // distinct), words)):
            (draft / f"{number:07}.txt").write_text(document, "utf-8")
        draft.rename(folder)
    return folder


def write_more(nltk_data: Path, home: Path, words: int) -> Path:
    """A folder with so many words from the other end of the list, which a short text does not have."""
    (folder := home / f"more-{words}").mkdir(exist_ok=True)
    for number, document in enumerate(_take(list_documents(nltk_data)[::-1], words)):
        (folder / f"more-{number:07}.txt").write_text(document, "utf-8")
    return folder


def _take(documents: list[str], words: int) -> Iterator[str]:
    for document in documents:
        if words <= 0:
            return
        words -= len(document.split())
        yield document


def _cut(text: str) -> Iterator[str]:
    lines: list[str] = []
    words = 0
    for line in text.replace("\0", "").splitlines():
        lines.append(line)
        words += len(line.split())
        if words >= _WORDS_OF_A_DOCUMENT and not line.strip():
            yield "\n".join(lines)
            lines, words = [], 0
    if words:
        yield "\n".join(lines)


def _untag(text: str) -> str:
    """Brown's words without their tags, and with the punctuation set as in print."""
    paragraphs = (" ".join(word.rpartition("/")[0] for word in part.split()) for part in text.split("\n\n"))
    plain = "\n\n".join(filter(None, paragraphs)).replace("`` ", '"').replace(" ''", '"').replace("( ", "(")
    return re.sub(r" ([.,;:!?)])(?: \1)?", r"\1", plain)
