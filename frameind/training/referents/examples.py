"""A novel as the reader sees it, with LitBank's entity for each mention."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np
from torch import Tensor

from frameind.corpus import Sentence, Token
from frameind.encoders import Extractor
from frameind.parsing.reader.model import open_reader
from frameind.parsing.reader.passes import average_words, read_stretches
from frameind.parsing.reader.reading import cut_stretches
from frameind.parsing.reader.readings import Reading, add_tree
from frameind.parsing.reader.words import find_words
from frameind.parsing.referents.mentions import Kind, Mention, Mentions, find_mentions
from frameind.parsing.referents.scorer import gather_vectors
from frameind.parsing.tree import Tree
from frameind.training.referents.litbank import Marked


class Example(NamedTuple):
    mentions: Mentions
    vectors: Tensor
    entities: np.ndarray
    """For each mention, or -1. LitBank marks only people, places, buildings, vehicles and organisations."""


def read_novel(novel: Sequence[Marked], extractor: Extractor) -> tuple[list[Sentence], list[np.ndarray]]:
    """Each sentence with its tree, and its words' vectors."""
    bare = [
        Sentence(text, tokens=tuple(Token(*span, "", "", None, "") for span in find_words(text)))
        for text, _ in novel
    ]
    cut = [list(cut_stretches(sentence)) for sentence in bare]
    passes = read_stretches([stretch for own in cut for stretch in own], open_reader(), extractor)
    readings = (reduce(Reading.extend, (passes[stretch].reading for stretch in own)) for own in cut)
    vectors = [np.concatenate([average_words(stretch, passes[stretch]) for stretch in own]) for own in cut]
    return list(map(add_tree, bare, readings)), vectors


def make_example(novel: Sequence[Marked], sentences: list[Sentence], vectors: list[np.ndarray]) -> Example:
    mentions = find_mentions(sentences)
    entities = [_find_entity(m, mentions.trees[m.sentence], novel[m.sentence]) for m in mentions.found]
    return Example(
        mentions, gather_vectors(mentions, vectors), np.array(list(_label_groups(mentions, entities)))
    )


def _label_groups(mentions: Mentions, entities: Sequence[int]) -> Iterator[int]:
    """LitBank seldom marks "Anna and Tom". They get the entity of the next "they", if no noun has that."""
    found = mentions.found
    named = {entity for entity, mention in zip(entities, found, strict=True) if mention.kind >= Kind.NAME}
    for number, (entity, mention) in enumerate(zip(entities, found, strict=True)):
        if mention.kind is Kind.GROUP and entity < 0 <= entities[number - 1]:  # Its first member is marked.
            later = (n for n in range(number, len(found)) if found[n].sentence <= mention.sentence + 1)
            they = next((entities[n] for n in later if found[n].kind is Kind.THEY), -1)
            yield -1 if they in named else they
        else:
            yield entity


def _find_entity(mention: Mention, tree: Tree, marked: Marked) -> int:
    """That of the shortest marked phrase around the head, unless another mention heads that phrase."""
    start = tree.tokens[mention.word].start
    end = tree.tokens[mention.last if mention.kind is Kind.GROUP else mention.word].end
    around = [(b - a, a, b, entity) for a, b, entity in marked.mentions if a <= start and end <= b]
    if not around:
        return -1
    _, first, last, entity = min(around)
    head = tree.head[mention.top]
    is_below = head is not None and first <= tree.tokens[head].start < last
    return -1 if is_below and (first, last) != (start, end) else int(entity)
