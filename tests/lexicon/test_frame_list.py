"""A list of the user's own frames, as people type it."""

import pytest

from frameind import InputError
from frameind.formats.frame_list import read_frame_list


@pytest.fixture
def read(tmp_path):
    def read(content):
        (path := tmp_path / "frames.yaml").write_text(content)
        return [(entry.text, entry.is_sentence) for entry in read_frame_list(path)]

    return read


@pytest.mark.parametrize(
    "content",
    [
        "A: buy, order, pick up, rent",
        "A: buy; order; pick up; rent",
        "A: [to buy, order.v, Pick up, rent]",
        "A:\n  Verbs: [buy, order, pick up, rent]",
    ],
)
def test_verbs_however_they_are_listed(read, content):
    assert read(content) == [("buy", False), ("order", False), ("pick up", False), ("rent", False)]


def test_a_sentence_is_never_cut_at_its_comma(read):
    sentence = "He fell, and he died."
    assert read(f"A:\n- {sentence}") == read(f'A: ["{sentence}"]') == [(sentence, True)]
    with pytest.raises(InputError, match="line 1: put quotes"):
        read(f"A: [{sentence}]")


def test_a_verb_in_two_frames_needs_sentences(read, caplog):
    read("A: [fall]\nB: [fall, Prices fell.]")
    assert not caplog.text
    read("A: [fall]\nB: [fall]")
    assert "line 2: 'fall' is in A too" in caplog.text
