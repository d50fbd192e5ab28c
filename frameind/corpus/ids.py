"""Which sentences are one document, and the ids of uses."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b

from frameind.corpus.records import Corpus, Sentence

Document = Sequence[Sentence]


def split_documents(sentences: Iterable[Sentence]) -> Iterator[Document]:
    """A sentence without a ``doc`` is a document by itself, and an offset that falls back starts another."""
    document: list[Sentence] = []
    for sentence in sentences:
        if document:
            last = document[-1]
            restarts = (
                sentence.offset is not None and last.offset is not None and sentence.offset <= last.offset
            )
            if sentence.doc is None or sentence.doc != last.doc or restarts:
                yield document
                document = []
        document.append(sentence)
    if document:
        yield document


def find_use_ids(corpus: Corpus) -> list[str]:
    """Each use's id: the one that its table gave it, or else a new one."""
    given = [use.predicate.id for use in corpus.uses]
    return given if all(given) else make_use_ids(corpus)


def make_use_ids(corpus: Corpus, earlier: Counter[str] | None = None) -> list[str]:
    """An id is a digest of the document's name, the sentence, the place in it, and the count of repeats.

    ``earlier`` counts each use of earlier parts under the id of its first time, and gets this part's too.
    """
    return identify_places([(use.sentence, min(use.predicate.spans)[0]) for use in corpus.uses], earlier)


def identify_places(places: Iterable[tuple[Sentence, int]], earlier: Counter[str] | None = None) -> list[str]:
    """The ids of the uses that start at these characters of these sentences."""
    repeats, ids, last = Counter[str]() if earlier is None else earlier, [], None

    def finish(start: int, repeat: int) -> str:
        (hashed := begun.copy()).update(b"%d\0%d" % (start, repeat))
        return "u" + hashed.hexdigest()

    for sentence, start in places:
        if sentence is not last:  # A long text is read once.
            last, text = sentence, f"{sentence.doc or sentence.id}\0{sentence.text}\0"
            begun = blake2b(text.encode(errors="backslashreplace"), digest_size=7)
        first = finish(start, 0)
        ids.append(finish(start, repeat) if (repeat := repeats.get(first, 0)) else first)
        repeats[first] = repeat + 1
    return ids
