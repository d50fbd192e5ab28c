import pytest
from hypothesis import given
from hypothesis import strategies as st

from frameind.corpus import Argument, Corpus, Predicate, Sentence, Token
from frameind.errors import InputError
from frameind.features.passages import Passages, word_of

WORDS = st.sampled_from(
    ["rose", "Prices", "cafe\u0301s", "😀", "[MASK]", "_", "T", "don't", "a\u0301b", "中文", ","]
)
GAPS = st.sampled_from([" ", "  ", "\t", "\n", "\u00a0"])
RUNS = st.lists(st.tuples(WORDS, GAPS).map("".join), max_size=8).map("".join)


def sentence(marked, lemma="", doc=None, tokens=None):
    """The predicate's spans are the parts between asterisks."""
    parts = marked.split("*")
    spans = tuple((len("".join(parts[:i])), len("".join(parts[: i + 1]))) for i in range(1, len(parts), 2))
    predicates = (Predicate(spans, lemma),) if spans else ()
    return Sentence("".join(parts), doc=doc, tokens=tokens, predicates=predicates)


def read(sentences, pattern="T", **options):
    corpus = Corpus(sentences)
    text, start, end = Passages(corpus, **options).pattern(corpus.uses[0], pattern)
    return f"{text[:start]}<{text[start:end]}>{text[end:]}"


@pytest.mark.parametrize(
    ("marked", "pattern", "expected"),
    [
        ("We *sold* it.", "T and then _", "We sold and then <> it."),
        ("We *sold* it.", "T and _", "We sold and <> it."),
        ("We *sold* it.", "T and will _", "We sold and will <> it."),
        ("We *sold* it.", "T and then will _", "We sold and then will <> it."),
        ("We *sold* it.", "T", "We <sold> it."),
        ("We *sold* it.", "_", "We <> it."),
        ("We *sold* it.", "_ or T", "We <> or sold it."),
        ("*Go*!", "T and _", "Go and <>!"),
        ("We *sold* *off* land.", "T and _", "We sold off and <> land."),
        ("We *sold off* land.", "T", "We <sold> off land."),
        ("We *sold* *off* land.", "_", "We <> land."),
        ("We *sold* it *off*.", "T and _", "We sold and <> it off."),
        ("We *sold* it *off*.", "_", "We <> it."),
    ],
)
def test_a_pattern_takes_the_place_of_the_predicate(marked, pattern, expected):
    assert read([sentence(marked)], pattern) == expected


@pytest.mark.parametrize("pattern", ["", "T and", "_ T _", "T and_", 5])
def test_a_pattern_needs_one_mask(pattern):
    with pytest.raises(InputError, match="one _"):
        read([sentence("We *sold* it.")], pattern)


@pytest.mark.parametrize("options", [{"context": -1}, {"context": None}, {"window": -2}, {"window": 1.5}])
def test_a_reach_is_a_whole_number(options):
    with pytest.raises(InputError, match="whole number"):
        read([sentence("We *sold* it.")], **options)


def test_context_stays_within_the_document():
    texts = [("A.", "x"), ("B.", "y"), ("We *sold*.", "y"), ("C.", "y"), ("D.", "y"), ("E.", "z")]
    sentences = [sentence(text, doc=doc) for text, doc in texts]
    assert read(sentences, context=1) == "B. We <sold>. C."
    assert read(sentences, "T and _", context=7) == "B. We sold and <>. C. D."
    assert read([sentence(text) for text, _ in texts], context=7) == "We <sold>."


def test_lemmatised_text_without_a_parse_takes_the_verbs_own_lemma():
    sentences = [sentence("Prices fell.", doc="d"), sentence("Workers were *building* ships.", "build", "d")]
    assert read(sentences, lemmatise=True, context=1) == "price fall. worker be <build> ship."


def test_lemmatised_text_follows_the_parse_and_parts_tokens_that_touch():
    words = [(0, 2, "we"), (3, 5, "can"), (5, 8, "not"), (9, 12, "saw"), (13, 17, ""), (17, 18, ".")]
    tokens = tuple(Token(start, end, lemma, "", None, "") for start, end, lemma in words)
    assert read([sentence("We can't *saw* logs.", tokens=tokens)], lemmatise=True) == "we can not <saw> log ."


def test_the_head_word_comes_from_the_parse_or_else_from_the_position():
    text, phrase = "the price of oil", Argument(((0, 16),))
    links = [(0, 3, 1), (4, 9, None), (10, 12, 3), (13, 16, 1)]
    parsed = Sentence(text, tokens=tuple(Token(start, end, "", "", head, "") for start, end, head in links))
    words = {word: parsed.words([word_of(parsed, phrase, word)]) for word in ("head", "first", "last", "all")}
    assert words == {"head": "price", "first": "the", "last": "oil", "all": text}
    assert word_of(Sentence(text), phrase, "head") == (13, 16)
    assert word_of(Sentence(text), Predicate(phrase.spans), "head") == (0, 3)


@given(RUNS, RUNS, RUNS, st.integers(0, 2), st.none() | st.integers(0, 6), st.booleans())
def test_the_target_stays_on_its_word(neighbour, left, right, context, window, lemmatise):
    other = sentence(neighbour, doc="d")
    corpus = Corpus([other, sentence(f"{left}*sold* {right}", "sell", "d"), other])
    text, start, end = Passages(corpus, context, window, lemmatise).pattern(corpus.uses[0], "T")
    assert text[start:end] == ("sell" if lemmatise else "sold")


@given(RUNS, RUNS, RUNS, st.integers(0, 6), st.sampled_from(["T", "_", "T and then _"]))
def test_a_window_keeps_the_nearest_words(neighbour, left, right, window, pattern):
    other = sentence(neighbour, doc="d")
    sentences = [other, sentence(f"{left}*sold* {right}", doc="d"), other]
    before = [*neighbour.split(), *left.split(), *(["sold", "and", "then"] if "and" in pattern else [])]
    after = [*right.split(), *neighbour.split()]
    expected = [*before[::-1][:window][::-1], "<sold>" if pattern == "T" else "<>", *after[:window]]
    assert read(sentences, pattern, context=1, window=window).split() == expected
