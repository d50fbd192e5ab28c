"""Latvian FrameNet: CoNLL-U without MISC, then FILLPRED, PRED (the frame) and APRED (the frame element)."""

from __future__ import annotations

import unicodedata
from collections import Counter

from frameind.corpus import Argument, Corpus, Predicate, Sentence
from frameind.formats import conll, splits
from frameind.formats.base import Source, reads
from frameind.left_out import leave_out

__all__ = ["read"]

FILLPRED, PRED, APRED = 9, 10, 11


@reads("path", "split", "encoding", extensions=(".conll2009",))
def read(source: Source) -> Corpus:
    wanted = splits.membership(source.split, splits.BY_VERB)
    flaws: Counter[str] = Counter()
    sentences = []
    for path in source.list_files((".conll2009",)):
        # macOS may decompose the accents of a file's name, which would change its hash.
        if not wanted(unicodedata.normalize("NFC", path.stem).rpartition("_")[0]):
            continue
        for block in conll.blocks(path, source.encoding, columns=12):
            verbs = [index for index, row in enumerate(block.rows) if row[FILLPRED] == "Y"]
            if len(verbs) > 1:
                raise block.error(verbs[1], "a second predicate, but this format has one in a sentence")
            if not verbs:
                words = " ".join(row[conll.FORM] for row in block.rows)
                leave_out(path, f"line {block.lines[0]}", "a sentence without a predicate", words)
                continue
            text, tokens = block.parse(flaws)
            arguments = tuple(
                Argument((tokens[index].span,), index, slot)
                for index, row in enumerate(block.rows)
                if (slot := conll.value(row[APRED]))
            )
            verb, frame = tokens[verbs[0]], conll.value(block.rows[verbs[0]][PRED]) or None
            predicate = Predicate((verb.span,), verb.lemma, verbs[0], frame, arguments)
            sentences.append(
                Sentence(text, block.metadata.get("sent_id"), tokens=tokens, predicates=(predicate,))
            )
    return Corpus(sentences, "lv", flaws)
