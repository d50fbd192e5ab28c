"""Our rows beside those of plain transformers, one text at a time."""

from dataclasses import replace

import numpy as np
import pytest
import torch
import transformers
from tokenizers import ByteLevelBPETokenizer
from tokenizers.processors import RobertaProcessing

from frameind.encoders import Request, State, Target, TopWords, Transformer, predict
from frameind.hardware.detection import has_int8

BERT = "google-bert/bert-base-uncased"
OFFSET_POSITIONS = ("roberta", "xlm-roberta", "mpnet")
USES = [
    ("They are building phones.", "building"),
    ("They are building phones.", "phones"),
    ("Prices skyrocketed after the cafe\u0301 🎉  reopened in May.", "skyrocketed"),
    ("Prices skyrocketed after the cafe\u0301 🎉  reopened in May.", "reopened"),
    ("Run!", "Run"),
]
TARGETS = [Target(text, text.index(word), text.index(word) + len(word)) for text, word in USES]
GAPS = [("They are building and then ", " phones."), ("", " fell."), ("Prices ", ".")]
MASKS = [Target(left + right, len(left), len(left)) for left, right in GAPS]


KINDS = ["bert", "roberta", "xlm-roberta", "mpnet", "modernbert", "distilbert", "albert"]
KINDS += ["deberta", "deberta:new-head", "deberta-v2:new-head"]


@pytest.fixture(scope="module", params=KINDS)
def plain(request, tmp_path_factory):
    """A model's name, with the model and its tokenizer. BERT is the real one, and the rest are random."""
    name = BERT if request.param == "bert" else random_model(request.param, tmp_path_factory.mktemp("model"))
    model = transformers.AutoModelForMaskedLM.from_pretrained(name).eval().requires_grad_(False)
    return name, model, transformers.AutoTokenizer.from_pretrained(name)


def random_model(kind, folder):
    specials = {"cls": "<s>", "pad": "<pad>", "sep": "</s>", "unk": "<unk>", "mask": "<mask>"}
    pieces = ByteLevelBPETokenizer()
    words = ["They are phones and then fell Prices build rocket"] * 2
    pieces.train_from_iterator(words, special_tokens=list(specials.values()), show_progress=False)
    pieces.post_processor = RobertaProcessing(("</s>", 2), ("<s>", 0), add_prefix_space=False)
    named = {f"{role}_token": token for role, token in specials.items()}
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_object=pieces._tokenizer, **named)
    tokenizer.save_pretrained(folder)
    if kind.endswith(":new-head") and transformers.__version__.startswith("5.0."):
        pytest.skip("transformers 5.0 cannot load this head")
    kind, _, new_head = kind.partition(":")
    relative = {"legacy": not new_head, "relative_attention": True, "pos_att_type": ["c2p", "p2c"]}
    config = transformers.AutoConfig.for_model(
        kind,
        **(relative if kind.startswith("deberta") else {}),
        vocab_size=len(tokenizer),
        hidden_size=32,
        num_hidden_layers=3,
        num_attention_heads=2,
        intermediate_size=48,
        max_position_embeddings=66,
        local_attention=8,
        pad_token_id=1,
    )
    torch.manual_seed(0)
    model = transformers.AutoModelForMaskedLM.from_config(config)
    for parameter in model.parameters():  # Biases start at 0 and norms at 1, which would hide a skipped one.
        parameter.data += 0.1 * torch.randn_like(parameter)
    model.save_pretrained(folder)
    return str(folder)


def states_of(model, tokenizer, target):
    """(layers, subwords, width)"""
    encoded = tokenizer(target.text, return_tensors="pt")
    first, last = encoded.char_to_token(target.start), encoded.char_to_token(target.end - 1)
    output = model.base_model(encoded["input_ids"], output_hidden_states=True)
    # transformers 5.0 lists ModernBERT's last state before its final norm. Ours is after it in every version.
    return torch.cat([*output.hidden_states[:-1], output.last_hidden_state])[:, first : last + 1].numpy()


@pytest.mark.parametrize("padded", [False, True], ids=["unpadded", "padded"])
def test_hidden_states(plain, padded, extractor_of, monkeypatch):
    name, model, tokenizer = plain
    batches = predict.Batches
    monkeypatch.setattr(predict, "Batches", lambda *given, padding: batches(*given, padding=padded))
    extractor, expected = extractor_of(name), [states_of(model, tokenizer, target) for target in TARGETS]
    assert max(states.shape[1] for states in expected) > 1
    pools = {"first": lambda s: s[0], "last": lambda s: s[-1], "mean": lambda s: s.mean(axis=0)}
    # The first pass stops early, and the second runs through a final norm, if there is one.
    for layers in ([0, 2], [1, -1]):
        extractor.prepare([Request(State(layer, subword), TARGETS) for layer in layers for subword in pools])
        for layer in layers:
            for subword, pool in pools.items():
                rows = extractor.rows(Request(State(layer, subword), TARGETS))
                np.testing.assert_allclose(rows, [pool(states[layer]) for states in expected], atol=1e-4)


def test_substitutes_with_and_without_the_bias(plain, extractor_of, monkeypatch):
    name, model, tokenizer = plain
    monkeypatch.setattr("frameind.encoders.module.LOGIT_ROWS", 2)
    is_new = hasattr(model, "lm_predictions")
    offsets = (model.lm_predictions.lm_head if is_new else model.get_output_embeddings()).bias
    extractor = extractor_of(name)
    extractor.prepare(
        [Request(output, MASKS) for output in (TopWords(10, True), TopWords(10, False), State(2))]
    )
    for (left, right), target in zip(GAPS, MASKS, strict=True):
        # The published mask tokens absorb the space before them.
        ids = tokenizer(left.rstrip() + tokenizer.mask_token + right, return_tensors="pt")["input_ids"]
        at = ids[0].tolist().index(tokenizer.mask_token_id)
        output = model(ids, output_hidden_states=True)
        state = extractor.rows(Request(State(2), [target]))[0]
        np.testing.assert_allclose(state, output.hidden_states[2][0, at], atol=1e-4)
        for bias in (True, False):
            top = (output.logits[0, at] - (0 if bias else offsets)).log_softmax(0).topk(10)
            found, scores = np.split(extractor.rows(Request(TopWords(10, bias), [target]))[0], 2)
            assert found.tolist() == top.indices.tolist()
            np.testing.assert_allclose(scores, top.values, atol=1e-3)
    ids = tokenizer("They are rocketd", add_special_tokens=False)["input_ids"]
    assert [extractor.vocabulary[index] for index in ids[1:]] == ["are", "rocket", "##d"]


def test_a_long_text_is_read_around_its_target(plain, extractor_of):
    name, model, tokenizer = plain
    text = "They are phones and then " * 150 + "Prices fell" + " and then are phones" * 3
    target = Target(text, text.index("fell"), text.index("fell") + 4)
    encoded = tokenizer(text, verbose=False)
    length = min(
        512, model.config.max_position_embeddings - 2 * (model.config.model_type in OFFSET_POSITIONS)
    )
    ids = encoded["input_ids"][:1] + encoded["input_ids"][1 - length :]
    at = encoded.char_to_token(target.start) - len(encoded["input_ids"])
    expected = model.base_model(torch.tensor([ids]), output_hidden_states=True).hidden_states[1][0, at]
    np.testing.assert_allclose(extractor_of(name).rows(Request(State(1), [target]))[0], expected, atol=1e-4)


@pytest.mark.parametrize("precision", ["bf16-mixed", "bf16-true"])
def test_substitutes_in_16_bits_are_near_float32s(plain, precision, extractor_of):
    request = Request(TopWords(5, False), MASKS)
    rough, exact = (extractor_of(plain[0], precision=p).rows(request)[:, 5:] for p in (precision, 32))
    np.testing.assert_allclose(rough, exact, atol=0.3)


def test_batches_and_logits_keep_to_their_sizes_and_off_cudnn(tiny_model, extractor_of, monkeypatch):
    monkeypatch.setattr("frameind.encoders.packed.ROW_STEP", 1)
    monkeypatch.setattr("frameind.encoders.module.LOGIT_ROWS", 4)
    module, tokens, masks = Transformer(str(tiny_model)).load(), [], []
    module.blocks()[0].intermediate.register_forward_hook(
        lambda _, __, out: tokens.append((len(out), torch.backends.cuda.cudnn_sdp_enabled()))
    )
    module.model.cls.register_forward_hook(lambda _, __, out: masks.append(out.shape[1]))
    targets = [Target(f"{letter} ", 2, 2) for letter in "abcdefghij"]
    extractor_of(module, batch_tokens=24).rows(Request(TopWords(3, True), targets))
    assert tokens == [(24, False), (16, False)] and masks == [4, 2, 4]
    assert torch.backends.cuda.cudnn_sdp_enabled()


def test_the_top_block_widens_only_the_tokens_that_are_read(tiny_model, extractor_of, monkeypatch):
    monkeypatch.setattr("frameind.encoders.packed.ROW_STEP", 1)
    module, rows = Transformer(str(tiny_model)).load(), []
    for block in module.blocks():
        block.intermediate.dense.register_forward_hook(lambda _, __, out: rows.append(out[..., 0].numel()))
    extractor_of(module).rows(Request(State(3), [Target("a b c", 2, 3)]))
    assert rows == [5, 5, 1]


@pytest.mark.parametrize(
    ("precision", "error"),
    [("bf16-true", 0.02), ("bf16-mixed", 0.02), (32, 1e-5), (64, 1e-6), ("int8", 1e-5)],
)
def test_a_row_does_not_depend_on_its_batch(plain, precision, error, extractor_of, tmp_path):
    if precision == "int8" and not has_int8():
        pytest.skip("needs AVX2")
    exact = extractor_of(plain[0]).rows(Request(State(2, "mean"), TARGETS))
    together = extractor_of(plain[0], precision=precision)
    alone = replace(together, cache_dir=tmp_path / "other")
    rows = together.rows(Request(State(2, "mean"), TARGETS))
    singles = np.vstack([alone.rows(Request(State(2, "mean"), [target])) for target in TARGETS])
    for other, share in ((singles, error), (exact, 0.1)):
        assert (np.linalg.norm(rows - other, axis=1) < share * np.linalg.norm(other, axis=1)).all()


def test_the_default_precision_is_lower_than_float32_and_keeps_what_tells_words_apart(bert, extractor_of):
    if bert.hardware.number_format() == "32-true":
        pytest.skip("this processor's default is float32")
    request = Request(State(7), TARGETS)
    rows, exact = bert.rows(request), extractor_of(Transformer(BERT)).rows(request)
    # Rows share a large mean, against which any error looks small.
    errors = np.linalg.norm(rows - exact, axis=1) / np.linalg.norm(exact - exact.mean(axis=0), axis=1)
    assert errors.min() > 1e-4 and errors.max() < (0.15 if bert.hardware.number_format() == "int8" else 0.05)
