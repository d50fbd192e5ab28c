from hypothesis import given, settings
from hypothesis import strategies as st

from frameind.corpus import Sentence, Token
from frameind.lexicon.senses import Example, Phrase, shorten

SPANS = st.tuples(st.integers(0, 300), st.integers(0, 9)).map(lambda pair: (pair[0], sum(pair)))


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(SPANS, min_size=1, max_size=12), st.integers(1, 120), st.lists(SPANS, max_size=3))
def test_covered_tokens_are_those_that_overlap_in_a_record_of_any_length(words, times, spans):
    tokens = tuple(Token(*span, "", "", None, "") for span in words * times)
    expected = [n for n, t in enumerate(tokens) if any(t.start < b and a < t.end for a, b in spans)]
    assert Sentence("", tokens=tokens).covered(spans) == expected


def test_an_example_from_a_long_record_keeps_the_words_around_its_use():
    text = "word " * 2000 + "Ann left" + " word" * 2000
    whole = Example(
        text, "leave", ((10_004, 10_008),), (Phrase("Ann", ((10_000, 10_003),), "who", None),), "u1"
    )
    short = shorten(whole)
    assert len(short.text) < 700 and set(short.text.split()) == {"[…]", "word", "Ann", "left"}
    assert [short.text[slice(*part.spans[0])] for part in (short, *short.arguments)] == ["left", "Ann"]
    assert short.is_of_use(whole)
