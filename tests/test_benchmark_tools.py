"""What the benchmarks claim of their input and do to the docs. Nothing here is timed."""

import pytest

from benchmarks import granny_causes, results
from benchmarks.texts import write_text


def test_a_text_repeats_its_documents_only_past_the_distinct_words(tmp_path):
    (books := tmp_path / "corpora/gutenberg").mkdir(parents=True)
    for number in range(9):
        (books / f"{number}.txt").write_text(f"word{number} " * 10)
    texts = [path.read_text() for path in sorted(write_text(tmp_path, tmp_path, 70, 30).iterdir())]
    assert len(set(texts)) == 3 and texts == (texts[:3] * 3)[:7]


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


def test_the_halves_of_dev_are_even_and_share_no_document():
    documents = list("abacabdbaa")
    first = granny_causes.halves(documents)
    assert [name for name, chosen in zip(documents, first, strict=True) if chosen] == list("aaaaa")
