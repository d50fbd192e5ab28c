from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frameind.corpus import Argument, Corpus, Predicate, Sentence, Token
from frameind.corpus.views import to_part
from frameind.outputs.exports import cutting
from frameind.outputs.exports.conll import write_conll
from frameind.outputs.exports.cutting import cut_record, find_excerpts


def document(count, *, end=". ", parse=None, subject=lambda number: number):
    """A record of many times "Dr. Li left", where ``subject`` says whose Li is each verb's argument."""
    size = len(text := f"Dr. Li left{end}")
    tokens, predicates = [], []
    for number in range(count):
        at, verb, owner = number * size, 3 * number + 2, subject(number) * size
        root = 2 if parse == "one tree" and number else None
        tokens += [
            Token(at, at + 3, "Dr.", "PROPN", verb - 1, "compound"),
            Token(at + 4, at + 6, "Li", "PROPN", verb, "nsubj"),
            Token(at + 7, at + 11, "leave", "VERB", root, "root"),
        ]
        arguments = (Argument(((owner, owner + 6),), slot="Theme"),)
        predicates.append(Predicate(((at + 7, at + 11),), "leave", frame="Departing", arguments=arguments))
    return Sentence(text * count, tokens=tuple(tokens) if parse else None, predicates=tuple(predicates))


@pytest.mark.parametrize(("parse", "end"), [(None, ". "), ("one tree", ". "), ("trees", " ")])
def test_a_long_record_is_cut_into_its_sentences_and_a_short_one_is_not(parse, end):
    record = document(200, parse=parse, end=end)
    [alone] = document(1, parse=parse, end=end.strip()).predicates
    assert [(s.text, s.predicates) for s in cut_record(record)] == [
        (f"Dr. Li left{end.strip()}", (alone,))
    ] * 200
    excerpts = find_excerpts(to_part(Corpus([record]))).rows()
    assert {record.text[a:b] for a, b in excerpts} == {f"Dr. Li left{end.strip()}"}
    assert cut_record(short := document(20, parse=parse)) == (short,)


@pytest.mark.parametrize(
    "keys",
    [
        {},
        {"end": " "},
        {"end": " ", "parse": "one tree"},
        {"subject": lambda number: 0},
        {"subject": lambda number: max(number - 1, 0)},
    ],
    ids=["sentences", "no full stops", "one tree", "one subject for all", "a chain of subjects"],
)
def test_the_output_grows_with_the_record_and_has_every_label(tmp_path, keys):
    sizes = []
    for count in (400, 1200):
        write_conll(tmp_path / "a", [to_part(Corpus([document(count, **keys)]))], tmp_path / str(count))
        sizes.append(len(text := (tmp_path / "a").read_text()))
        assert text.count("Y\tDeparting") == text.count("\tTheme") == count
    assert sizes[1] < 4 * sizes[0]


@st.composite
def records(draw):
    text = draw(st.text("aB. \n。", min_size=12, max_size=60))
    edges = st.lists(st.integers(0, len(text)), min_size=2, max_size=2, unique=True)
    span = edges.map(lambda pair: tuple(sorted(pair)))
    words = draw(st.lists(span, max_size=6))
    head = st.sampled_from([None, *range(len(words))])
    spans = st.lists(span, min_size=1, max_size=2).map(tuple)
    arguments = st.lists(st.builds(Argument, spans, head), max_size=2).map(tuple)
    predicates = draw(st.lists(st.builds(Predicate, spans, head=head, arguments=arguments), max_size=4))
    tokens = tuple(Token(*word, "", "", draw(head), "") for word in words)
    return Sentence(text, tokens=tokens or None, predicates=tuple(predicates))


@settings(derandomize=True, max_examples=150, deadline=None)
@given(records())
def test_any_record_s_phrases_keep_their_words_and_heads(record):
    def described(use):
        _, s, p = use
        return tuple(
            (s.words(x.spans), x.head is None or s.words([s.tokens[x.head].span])) for x in (p, *p.arguments)
        )

    corpus = Corpus([record])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(cutting, "LONGEST", 8)
        assert Counter(map(described, Corpus(cut_record(record)).uses)) == Counter(
            map(described, corpus.uses)
        )
        for (start, end), use in zip(find_excerpts(to_part(corpus)).rows(), corpus.uses, strict=True):
            assert all(start <= first and last <= end for first, last in use.predicate.spans)
