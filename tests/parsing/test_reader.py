"""How the shipped reader is run. The other files here test what it finds."""

import numpy as np
import pytest

from frameind import parsing
from frameind.encoders import Extractor
from frameind.errors import InputError
from frameind.formats import Source, to_records
from frameind.hardware import Hardware
from frameind.induction.known.model import shipped_model
from frameind.induction.known.vectors import request_arguments, request_predicates
from frameind.parsing.reader import reading
from frameind.runs.fitting import load_dev
from frameind.storage.models import SHIPPED

TEXTS = [
    "The crane lifted two beams onto the roof. A strap broke, and the\nload fell into the yard.",
    "After the explosion, Mr. Okafor shut the plant down.",
    "Nobody knew why.",
]


def test_naming_needs_no_second_pass_and_gets_the_same_vectors(tmp_path):
    corpus = parsing.from_records(TEXTS, cache_dir=tmp_path)
    kept, fresh = Extractor(shipped_model("en"), tmp_path), Extractor(shipped_model("en"), None)
    for request in request_predicates(corpus), *request_arguments(corpus):
        np.testing.assert_allclose(kept.rows(request), fresh.rows(request), atol=0.05)
    assert len(corpus.fillers) > 5 and not kept.usage.computed and fresh.usage.computed


def test_a_text_is_read_alike_alone_among_others_and_from_the_cache(tmp_path, monkeypatch):
    def read(texts, cache_dir=None):
        return [
            (r["tokens"], r["predicates"])
            for r in to_records(parsing.from_records(texts, cache_dir=cache_dir))
        ]

    together = read(TEXTS, tmp_path)
    assert len(together) == 4 and together == [sentence for text in TEXTS for sentence in read([text])]
    monkeypatch.setattr(
        reading, "read_stretches", lambda stretches, *_: {s: pytest.fail(s.text) for s in stretches}
    )
    assert read(TEXTS, tmp_path) == together


def test_an_endless_sentence_is_one_tree_and_is_read_to_its_end():
    (sentence,) = parsing.from_records("the boy opened the door, " * 150 + "and the dog barked").sentences
    assert sum(token.head is None for token in sentence.tokens) == 1
    assert sum(p.lemma == "open" for p in sentence.predicates) > 140
    assert [sentence.words(a.spans) for a in sentence.predicates[-1].arguments] == ["the dog"]


@pytest.mark.parametrize("odd", ["\u200b\u0301", "🙂 " * 200, "x" * 3000, "-a." * 400, "[MASK] [SEP]"])
def test_odd_text_does_not_spoil_the_rest(odd):
    corpus = parsing.from_records([f"{odd}\n\nShe sold the farm."])
    assert corpus.uses[-1].predicate.lemma == "sell"


def test_a_reader_of_ones_own_is_named_like_a_parser():
    own = parsing.from_records(TEXTS, Source(parser=str(SHIPPED / "reader")))
    assert own.sentences == parsing.from_records(TEXTS).sentences
    with pytest.raises(InputError, match="is no reader"):
        parsing.from_records(TEXTS, Source(parser=str(SHIPPED / "multilingual")))


def test_float32_reads_plain_text_as_int8_does():
    exact = Extractor(shipped_model("en"), None, Hardware(precision=32))
    assert parsing.from_records(TEXTS, extractor=exact).lemmas == parsing.from_records(TEXTS).lemmas


def test_an_overflow_is_reported_and_not_cached(tmp_path, monkeypatch):
    extractor = Extractor(shipped_model("en"), tmp_path)
    read = extractor.module.read_states
    monkeypatch.setattr(type(extractor.module), "read_states", lambda _, *given: [read(*given)[0] / 0])
    with pytest.raises(InputError, match="overflowed"):
        parsing.from_records(TEXTS, cache_dir=tmp_path, extractor=extractor)
    assert not list(tmp_path.rglob("*.safetensors"))


def test_dev_examples_are_read_on_the_runs_hardware(tmp_path):
    (path := tmp_path / "dev.txt").write_text("She sold the farm.")
    exact = Extractor(shipped_model("en"), tmp_path / "cache", Hardware(precision=32))
    exact.prepare([request_predicates(load_dev(Source(path=path, dev=path), exact, needed=False))])
    assert exact.usage.asked and not exact.usage.computed


def test_a_short_sentence_with_names_has_all_its_arguments():
    """FrameNet's definitions have such sentences, with only one argument marked."""
    clauses = [
        ("bought", "the van", "from Lee"),
        ("cut", "the tape", "with a knife"),
        ("put", "it", "in a box"),
    ]
    right = [[name, *rest] for name in ("Kim", "Pat", "Omar") for _, *rest in clauses]
    texts = [f"{name} {' '.join(clause)}." for name in ("Kim", "Pat", "Omar") for clause in clauses]
    assert [[s.words(a.spans) for a in p.arguments] for _, s, p in parsing.from_records(texts).uses] == right


def test_abbreviations_and_quotations_end_no_sentence():
    right = [
        "At 9:15 a.m. on Friday the beam dropped 3 ft. to the deck.",
        "It cracked two ribs.",
        "Medics came.",
        "‘Look out!’ shouted the rigger.",
        "Dr. K. Rao of Hale Inc. saw it, as Fig. 2 shows.",
    ]
    assert [sentence.text for sentence in parsing.from_records(" ".join(right)).sentences] == right
