"""What the benchmarks claim of their input and do to the docs. Nothing here is timed."""

from collections import Counter

import pytest

from benchmarks import results
from benchmarks.expansion import expand, original
from frameind import formats, parsing
from frameind.features import HiddenStates
from frameind.formats import demo


@pytest.fixture(scope="module")
def real():
    return parsing.load(formats.Source(demo.read))


def test_an_expanded_corpus_has_its_size_and_a_commonest_verb_of_five_percent(real):
    lemmas = Counter(expand(real, 20_000).lemmas)
    assert lemmas.total() == pytest.approx(20_000, abs=5)
    assert lemmas[Counter(real.lemmas).most_common(1)[0][0]] / 20_000 == pytest.approx(0.05, abs=0.005)


def test_copies_share_no_model_input_and_lead_back_to_real_ones(real):
    corpus, states = expand(real, 2000), HiddenStates(word="all")
    assert len({sentence.text for sentence in corpus.sentences}) == len(corpus.sentences)
    assert set(map(original, states.targets(corpus))) <= set(states.targets(real))


@pytest.mark.parametrize("old", ["", "\n| old |\n\n"], ids=["empty", "filled"])
def test_a_table_replaces_its_own_section_alone(old, tmp_path, monkeypatch):
    rest = "<!-- end -->\ntext\n<!-- second -->\n| kept |\n<!-- end -->\n"
    (page := tmp_path / "page.md").write_text(f"title\n<!-- first -->\n{old}{rest}")
    monkeypatch.setattr(results, "PAGE", page)
    results.write("first", iter([["a", "b"], [1, 2]]))
    assert page.read_text() == f"title\n<!-- first -->\n\n| a | b |\n| --- | --- |\n| 1 | 2 |\n\n{rest}"


def test_a_table_without_rows_keeps_its_head_and_can_be_filled_later(tmp_path, monkeypatch):
    (page := tmp_path / "page.md").write_text("<!-- first -->\n| old |\n<!-- end -->\n")
    monkeypatch.setattr(results, "PAGE", page)
    results.write("first", iter([["a"]]))
    assert page.read_text() == "<!-- first -->\n\n| a |\n| --- |\n\n<!-- end -->\n"
    results.write("first", iter([["a"], [1]]))
    assert page.read_text() == "<!-- first -->\n\n| a |\n| --- |\n| 1 |\n\n<!-- end -->\n"
