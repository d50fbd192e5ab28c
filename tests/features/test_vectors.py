import numpy as np
import pytest
import torch
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics.pairwise import cosine_distances
from transformers import AutoModelForMaskedLM, AutoTokenizer

from frameind.corpus import Argument, Corpus, Predicate, Sentence
from frameind.encoders import Extractor, Transformer
from frameind.errors import InputError
from frameind.features import HiddenStates, Mixture, Substitutes
from frameind.features.lemmas import lemma_of
from frameind.hardware import Hardware

ARGUMENTS = (Argument(((0, 7),)), Argument(((17, 32),)))
CORPUS = Corpus(
    [
        Sentence(
            "Workers outbuilt the shipwrights",
            predicates=(Predicate(((8, 16),), "outbuild", arguments=ARGUMENTS),),
        ),
        Sentence("They are building phones", predicates=(Predicate(((9, 17),), "build"),)),
        Sentence("Prices rose in May.", predicates=(Predicate(((7, 11),), "rise"),)),
    ]
)
MASKED = [
    "Workers outbuilt and then [MASK] the shipwrights",
    "They are building and then [MASK] phones",
    "Prices rose and then [MASK] in May.",
]


@pytest.fixture(scope="module")
def exact(bert, cache_dir):
    return Extractor(
        bert.encoder, cache_dir, Hardware(accelerator="cpu", precision="32", enable_progress_bar=False)
    )


@pytest.fixture(scope="module")
def plain():
    name = "google-bert/bert-base-uncased"
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModelForMaskedLM.from_pretrained(name).eval()

    @torch.no_grad()
    def run(text):
        inputs = tokenizer(text, return_tensors="pt")
        output = model(**inputs, output_hidden_states=True)
        return inputs.tokens(), torch.cat(output.hidden_states).numpy(), output.logits[0]

    return run, tokenizer, model.cls.predictions.bias.detach()


@pytest.fixture(scope="module")
def tiny(tiny_model, cache_dir):
    return Extractor(Transformer(str(tiny_model)), cache_dir, Hardware(enable_progress_bar=False))


def test_substitutes_are_tf_idf_of_berts_lemmatised_guesses(exact, plain):
    run, tokenizer, bias = plain
    exact.prepare([*Substitutes(bias=False).requests(CORPUS), *Substitutes(bias=True).requests(CORPUS)])
    logits = torch.stack([scores[tokens.index("[MASK]")] for tokens, _, scores in map(run, MASKED)])
    for biased, scores in ((True, logits), (False, logits - bias)):
        guesses = [tokenizer.convert_ids_to_tokens(row) for row in scores.topk(40).indices.tolist()]
        lemmas = [
            [word if word.startswith("##") else lemma_of(word, "en") for word in row] for row in guesses
        ]
        assert lemmas != guesses
        expected = TfidfVectorizer(analyzer=list).fit_transform(lemmas).toarray()
        np.testing.assert_allclose(Substitutes(bias=biased)(CORPUS, exact).toarray(), expected, atol=1e-6)


def test_grannys_dense_vector_is_the_first_subword_after_seven_blocks_of_lemmatised_text(exact, plain):
    found = HiddenStates([7], word="first", lemmatise=True)(CORPUS.select([1, 2]), exact)
    expected = [plain[0]("they be build phone")[1][7, 3], plain[0]("price rise in may.")[1][7, 2]]
    np.testing.assert_allclose(found, expected, atol=1e-3)


def test_hidden_states_of_predicates_arguments_and_masks(exact, plain):
    corpus = CORPUS.select([0])
    tokens, states, _ = plain[0](CORPUS.sentences[0].text)
    verb = slice(2, tokens.index("the"))
    assert verb.stop - verb.start > 1
    cases = [
        (HiddenStates([-1]), [states[12, 2]]),
        (HiddenStates([0.5], subword="mean"), [states[6, verb].mean(axis=0)]),
        (HiddenStates([1, 2], combine="sum"), [states[1, 2] + states[2, 2]]),
        (HiddenStates([1, 2], of="governor"), [np.hstack(states[1:3, 2])] * 2),
        (HiddenStates([3], of="argument", subword="last"), states[3, [1, -2]]),
        (HiddenStates([4], pattern="_"), [plain[0]("Workers [MASK] the shipwrights")[1][4, 2]]),
    ]
    exact.prepare(request for features, _ in cases for request in features.requests(corpus))
    for features, expected in cases:
        np.testing.assert_allclose(features(corpus, exact), expected, atol=1e-3, err_msg=str(features))


@pytest.mark.parametrize("other", [Substitutes(), HiddenStates([1])])
def test_a_mixture_averages_cosine_distances(tiny, other):
    parts = {"hidden": HiddenStates([8]), "other": other}
    first, second = (cosine_distances(part(CORPUS, tiny)) for part in parts.values())
    mixed = Mixture(parts, {"hidden": 3})(CORPUS, tiny)
    np.testing.assert_allclose(cosine_distances(mixed), (3 * first + second) / 4, atol=1e-5)


def test_a_part_without_weight_is_not_encoded():
    mixture = Mixture({"hidden": HiddenStates(), "substitutes": Substitutes()}, {"substitutes": 0})
    assert mixture.requests(CORPUS) == HiddenStates().requests(CORPUS)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: HiddenStates(layers=6), "must be a list"),
        (lambda: HiddenStates(of="verb"), "of must be"),
        (lambda: HiddenStates(combine="mean"), "combine must be"),
        (lambda: HiddenStates(word="middle"), "word must be"),
        (lambda: HiddenStates(of="argument", pattern="_"), "of=argument"),
        (lambda: Substitutes(k=0), "number of substitutes"),
        (lambda: Mixture({"a": HiddenStates()}, {"b": 1}), "not among the parts"),
        (lambda: Mixture({"a": HiddenStates()}, {"a": 0}), "above 0"),
    ],
)
def test_a_wrong_option_is_named(make, cause):
    with pytest.raises(InputError, match=cause):
        make().requests(CORPUS)


def test_a_language_without_a_lemmatiser_keeps_its_words():
    assert (lemma_of("Sold", "en"), lemma_of("Sold", "zz")) == ("sell", "sold")
