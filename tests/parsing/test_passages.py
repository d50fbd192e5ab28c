import unicodedata

import pytest

from frameind.parsing.passages import passages


@pytest.mark.parametrize(
    "sentence",
    ["作業員が橋を直した。", "雨が降った！", "𠮷田さんが来た。", "㍿が㌀を建てた。", "あ", "It rained. "],
)
def test_a_passage_is_within_sudachis_limits_and_ends_with_a_sentence(sentence):
    text = sentence * (120_000 // len(sentence))
    pieces = [text[start:end] for start, end in passages(text, (0, len(text)))]
    assert "".join(pieces) == text and len(pieces) < 20
    for piece in pieces:
        assert len(piece.encode()) <= 49_149 and len(unicodedata.normalize("NFKC", piece).encode()) <= 65_535
        assert piece.endswith(sentence)
