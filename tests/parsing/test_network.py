"""The reader's parts, against slow and obvious references."""

from itertools import product

import networkx as nx
import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from frameind.parsing.reader.decoding import find_phrases, find_tree
from frameind.parsing.reader.network import BEGINS, INSIDE, OUTSIDE, _BothWays
from frameind.parsing.reader.paths import LEVELS, trace_paths
from frameind.parsing.reader.words import find_stops, find_words

SEEDS = st.integers(0, 10_000)


def as_graph(heads):
    graph = nx.DiGraph((int(head), word) for word, head in enumerate(heads) if head != word)
    graph.add_nodes_from(range(len(heads)))
    return graph


def draw_tree(seed, size):
    random = np.random.default_rng(seed)
    order, heads = random.permutation(size), np.empty(size, int)
    heads[order] = [order[random.integers(max(place, 1))] for place in range(size)]
    return heads


@pytest.mark.parametrize(
    "words",
    [
        "She did n't|She didn't",
        "O'Neill ’s crew can not|O'Neill’s crew cannot",
        "Dr. Lee of AT&T , U.S.|Dr. Lee of AT&T, U.S.",
        "3.5 m at 08:15 on 2030-01-02 .|3.5 m at 08:15 on 2030-01-02.",
        "drug - induced re-entry|drug-induced re-entry",
        "( see https://example.org/a?b=1 ) .|(see https://example.org/a?b=1).",
        "mail kim@example.org report.pdf ...|mail kim@example.org report.pdf...",
        "shut . then left . 12|shut.then left.12",
        "Zoe\u0308 's cafe\u0301|Zoe\u0308's cafe\u0301",
    ],
)
def test_words_are_cut_as_in_the_treebank(words):
    cut, text = words.split("|")
    assert [text[start:end] for start, end in find_words(text)] == cut.split()


@given(st.text())
def test_words_cover_all_but_the_spaces(text):
    assert "".join(text[start:end] for start, end in find_words(text)) == "".join(text.split())


def test_a_sentence_may_end_after_a_stop_and_the_marks_that_follow_it():
    assert find_stops(["It", "fell", ".", "”", "3", "Then", ",", "etc.", "more"]) == [2, 3, 4, 7]


@given(SEEDS, st.integers(1, 12))
def test_any_scores_give_one_tree(seed, size):
    heads = find_tree(np.random.default_rng(seed).normal(size=(size, size)))
    assert nx.is_arborescence(as_graph(heads))


@given(SEEDS, st.integers(2, 12))
def test_scores_that_favour_a_tree_give_it(seed, size):
    heads, arcs = draw_tree(seed, size), np.random.default_rng(seed).random((size, size))
    arcs[np.arange(size), heads] += 1
    assert find_tree(arcs).tolist() == heads.tolist()


def test_a_cycle_is_opened_where_that_loses_least():
    arcs = np.array([[0, -9, -9], [-5, -9, 0], [-1, 0, -9]], float)
    assert find_tree(arcs).tolist() == [0, 2, 0]


@given(SEEDS, st.integers(1, 6))
def test_the_phrases_are_the_likeliest_of_all(seed, size):
    chances = np.random.default_rng(seed).normal(size=(size, 3)).astype(np.float32)
    sequences = product((OUTSIDE, BEGINS, INSIDE), repeat=size)
    allowed = [s for s in sequences if (OUTSIDE, INSIDE) not in zip((OUTSIDE, *s), s, strict=False)]
    marks = [OUTSIDE] * size
    for first, last in find_phrases(chances):
        marks[first : last + 1] = [BEGINS] + [INSIDE] * (last - first)
    assert tuple(marks) == max(allowed, key=lambda own: chances[np.arange(size), own].sum())


@given(SEEDS, st.integers(1, 11))
def test_paths_meet_at_the_lowest_common_ancestor(seed, size):
    heads, event = draw_tree(seed, size), seed % size
    graph = as_graph(heads)
    paths = trace_paths(torch.tensor(heads)[None], torch.tensor([event]))
    for word, (branch, level, link) in enumerate(zip(*(column[0].tolist() for column in paths), strict=True)):
        top = nx.lowest_common_ancestor(graph, word, event)
        down, up = nx.shortest_path(graph, top, word), nx.shortest_path(graph, top, event)
        assert (branch, link) == (down[:2][-1], up[:2][-1])
        assert level == min(len(up) - 1, LEVELS - 1) + LEVELS * (top == word)


@torch.no_grad()
def test_padding_does_not_reach_the_lstm():
    torch.manual_seed(0)
    ours, reference = _BothWays(4, 3), torch.nn.LSTM(4, 3, batch_first=True, bidirectional=True)
    reverse = {f"{name}_reverse": weight for name, weight in ours.backwards.state_dict().items()}
    reference.load_state_dict(ours.forwards.state_dict() | reverse)
    vectors, lengths = torch.randn(3, 5, 4), torch.tensor([5, 1, 3])
    for own, found, length in zip(vectors, ours(vectors, lengths), lengths, strict=True):
        torch.testing.assert_close(found[:length], reference(own[:length])[0])
