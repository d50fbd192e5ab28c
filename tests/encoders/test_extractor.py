import shutil
from types import SimpleNamespace

import numpy as np
import pytest
import torch
import transformers
from safetensors.numpy import load_file

from frameind.encoders import Request, State, Target, TopWords, Transformer, batching, predict
from frameind.encoders.transformer import TransformerModule
from frameind.errors import InputError
from frameind.hardware.detection import has_int8

TEXTS = ["they build a house", "prices climb", "she will repair the old car and leave", "they run a shop"]
FIRSTS = [Target(text, 0, text.index(" ")) for text in TEXTS]
LASTS = [Target(text, text.rindex(" ") + 1, len(text)) for text in TEXTS]
MASKS = [Target(text, text.index(" "), text.index(" ")) for text in TEXTS]


@pytest.fixture
def passes(monkeypatch):
    """The ids of each input that a model reads."""
    seen, step = [], TransformerModule.predict_step

    def spy(self, batch):
        seen.extend(ids[ids != self.pad_id].tolist() for ids in batch.ids)
        return step(self, batch)

    monkeypatch.setattr(TransformerModule, "predict_step", spy)
    return seen


def test_a_text_is_read_once_whatever_is_asked_of_it(tiny_model, extractor_of, passes):
    extractor = extractor_of(tiny_model)
    requests = [
        Request(State(2), FIRSTS * 2),
        Request(State(-1, "mean"), LASTS),
        Request(TopWords(3, False), FIRSTS),
    ]
    extractor.prepare(requests)
    assert [extractor.rows(request).shape for request in requests] == [(8, 32), (4, 32), (4, 6)]
    assert len(passes) == 4 and passes == sorted(passes, key=len, reverse=True)
    assert extractor.usage.summary() == {"ranks": 1, "computed": 4, "cached": 0}


def test_no_block_above_the_wanted_layer_runs(tiny_model, extractor_of):
    module, ran = Transformer(str(tiny_model)).load(), set()
    for number, block in enumerate(module.blocks()):
        for part in block.modules():
            part.register_forward_hook(lambda *_, number=number: ran.add(number))
    extractor_of(module).rows(Request(State(3), FIRSTS))
    assert ran == {0, 1, 2}


def test_the_cache_serves_without_the_model(tiny_model, extractor_of, monkeypatch):
    requests = [Request(State(0.5), FIRSTS), Request(TopWords(3, True), MASKS)]
    first, second = extractor_of(tiny_model), extractor_of(tiny_model)
    expected = [first.rows(request) for request in requests]
    monkeypatch.delattr(Transformer, "load")
    for (output, targets), rows in zip(requests, expected, strict=True):
        assert np.array_equal(second.rows(Request(output, targets[::-1])), rows[::-1])
    assert np.array_equal(second.rows(Request(State(4), FIRSTS)), expected[0])
    assert second.vocabulary == first.vocabulary
    assert second.usage.summary() == {"ranks": 1, "computed": 0, "cached": 8}


def test_another_precision_or_other_weights_are_not_served(tiny_model, extractor_of, tmp_path, passes):
    folder, request = shutil.copytree(tiny_model, tmp_path / "model"), Request(State(1), FIRSTS)
    before = extractor_of(folder).rows(request)
    extractor_of(folder, precision=64).rows(request)
    assert len(passes) == 8
    transformers.BertForMaskedLM(transformers.AutoConfig.from_pretrained(folder)).save_pretrained(folder)
    assert not np.allclose(extractor_of(folder).rows(request), before, atol=0.1)


def test_a_mask_in_the_text_is_text(tiny_model, extractor_of, passes):
    extractor, text = extractor_of(tiny_model), "a [MASK] and [SEP] will  the car"
    extractor.prepare([Request(State(1), [Target(text, 24, 24), Target(text, 0, 1)])])
    masked, plain = (" ".join(extractor.vocabulary[index] for index in ids) for ids in passes)
    assert plain.count("[MASK]") == 0 and plain.count("[SEP]") == 1 and plain.startswith("[CLS] a [ m")
    assert masked == plain.replace("will the", "will [MASK] the")


def test_text_without_subwords_still_gets_a_row(tiny_model, extractor_of):
    text = "they \u200b\u200b build"
    targets = [Target(text, 5, 7), Target(text, 8, 13), Target("\u200b", 0, 1), Target("", 0, 0)]
    rows = extractor_of(tiny_model).rows(Request(State(2, "mean"), targets))
    assert rows.shape == (4, 32) and rows.any(axis=1).all()
    assert np.array_equal(rows[0], rows[1])


def test_half_a_surrogate_pair_reads_as_a_replacement_character(tiny_model, extractor_of):
    targets = [Target(f"they {sign} build", 7, 12) for sign in "\ud83d\ufffd"]
    np.testing.assert_allclose(*extractor_of(tiny_model).rows(Request(State(2), targets)), atol=1e-6)


def test_every_word_of_a_long_text_has_context_on_both_sides(tiny_model):
    module = Transformer(str(tiny_model)).load()
    words = np.random.default_rng(0).choice(list("abcdefgh"), 2000).tolist()
    targets = [Target(" ".join(words), 2 * i, 2 * i + 1) for i in range(2000)]
    inputs = batching.inputs_for(module, targets)
    assert len(inputs) <= 8 and sum(len(item.spots) for item in inputs) == 2000
    for ids, spots in inputs:
        tokens = module.tokenizer.convert_ids_to_tokens(ids.tolist())
        assert len(tokens) == 512
        for target, first, _ in spots:
            at = target.start // 2
            assert tokens[max(first - 120, 1) : min(first + 120, 511)] == words[max(at - 120, 0) : at + 120]


def test_a_model_without_a_head_gives_states_and_refuses_substitutes(tiny_model, extractor_of, tmp_path):
    folder = shutil.copytree(tiny_model, tmp_path / "model")
    transformers.BertModel.from_pretrained(tiny_model).save_pretrained(folder)
    extractor, request = extractor_of(folder), Request(State(-1), FIRSTS)
    assert np.array_equal(extractor.rows(request), extractor_of(tiny_model).rows(request))
    with pytest.raises(InputError, match="masked language model"):
        extractor.rows(Request(TopWords(5, False), MASKS))


@pytest.mark.parametrize("lost", ["config.json", "model.safetensors", "tokenizer.json"])
@pytest.mark.parametrize("how", ["removed", "cut short"])
def test_a_broken_model_folder_is_named(lost, how, tiny_model, extractor_of, tmp_path):
    path = shutil.copytree(tiny_model, tmp_path / "model") / lost
    path.unlink() if how == "removed" else path.write_bytes(path.read_bytes()[:100])
    with pytest.raises(InputError, match=str(path.parent)):
        extractor_of(path.parent).rows(Request(State(1), FIRSTS))


@pytest.mark.parametrize(
    ("layer", "hardware", "message"),
    [
        (9, {}, "layers 0 to 8"),
        (1.5, {}, "no layer 1.5"),
        (1, {"precision": "int4"}, "trainer.precision"),
        (1, {"accelerator": "tpu"}, "trainer.accelerator"),
        (1, {"devices": 0}, "trainer.devices"),
        (1, {"devices": "two"}, "trainer.devices"),
        (1, {"num_nodes": 0}, "trainer.num_nodes"),
        (1, {"num_nodes": 2}, "torchrun or srun"),
    ],
)
def test_mistakes_are_named(layer, hardware, message, tiny_model, extractor_of):
    with pytest.raises(InputError, match=message):
        extractor_of(tiny_model, **hardware).rows(Request(State(layer), FIRSTS))


def test_rows_that_are_not_numbers_are_never_cached(tiny_model, extractor_of, tmp_path):
    module = Transformer(str(tiny_model)).load()
    module.model.bert.embeddings.LayerNorm.weight.data[0] = torch.inf
    with pytest.raises(InputError, match="precision=32"):
        extractor_of(module).rows(Request(State(1), FIRSTS))
    assert not list(tmp_path.rglob("*.safetensors"))


def test_ctrl_c_reaches_the_caller_and_keeps_what_was_done(tiny_model, extractor_of, monkeypatch):
    step = TransformerModule.predict_step

    def interrupted(self, batch):
        if batch.ids.shape[1] == 4:
            raise KeyboardInterrupt
        return step(self, batch)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(TransformerModule, "predict_step", interrupted)
        patch.setattr(predict, "COMMIT_SECONDS", 0)
        patch.setattr(predict, "CPU_TOKENS", 1)
        extractor_of(tiny_model).rows(Request(State(1), FIRSTS))
    again = extractor_of(tiny_model)
    again.rows(Request(State(1), FIRSTS))
    assert again.usage.summary() == {"ranks": 1, "computed": 1, "cached": 3}


def test_no_row_waits_ten_seconds_for_the_disk(tiny_model, extractor_of, tmp_path, monkeypatch):
    """On a made-up clock, each batch has one row and takes a second."""
    step, waiting = TransformerModule.predict_step, []

    def timed(self, batch):
        stored = sum(len(load_file(path)["rows"]) for path in tmp_path.rglob("*.safetensors"))
        waiting.append(len(waiting) + 1 - stored)
        return step(self, batch)

    monkeypatch.setattr(TransformerModule, "predict_step", timed)
    monkeypatch.setattr(predict, "time", SimpleNamespace(monotonic=lambda: len(waiting)))
    monkeypatch.setattr(predict, "CPU_TOKENS", 1)
    extractor_of(tiny_model).prepare([Request(State(1), [Target(f"a {n}", 0, 1) for n in range(25)])])
    assert len(waiting) == 25 and max(waiting) <= 10


@pytest.mark.parametrize(("depth", "tokens"), [(8, 1024), (24, 512)])
def test_a_deeper_model_gets_smaller_batches(depth, tokens, tiny_model, extractor_of, monkeypatch):
    module, sizes = Transformer(str(tiny_model)).load(), []
    module.model.base_model.embeddings.register_forward_hook(
        lambda _, __, out: sizes.append(out[..., 0].numel())
    )
    monkeypatch.setattr(module, "depth", lambda: depth)
    texts = [" ".join(f"{number:06}") for number in range(300)]
    extractor_of(module).prepare([Request(State(1), [Target(text, 0, 1) for text in texts])])
    assert max(sizes) == tokens


def test_the_default_precision_leaves_a_users_own_module_as_it_is(tiny_model, extractor_of, monkeypatch):
    monkeypatch.setattr("frameind.hardware.placement.has_bfloat16", lambda: True)
    extractor = extractor_of(Transformer(str(tiny_model)).load(), precision="auto")
    extractor.rows(Request(State(2), FIRSTS))
    request = Request(State(3), FIRSTS)
    np.testing.assert_allclose(
        extractor.precise.rows(request), extractor_of(tiny_model).rows(request), atol=1e-6
    )


@pytest.mark.filterwarnings("error")
def test_encoding_prints_only_a_bar_and_only_on_a_terminal(tiny_model, extractor_of, capsys, monkeypatch):
    extractor = extractor_of(tiny_model, enable_progress_bar=True)
    capsys.readouterr()
    extractor.rows(Request(State(1), FIRSTS))
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    extractor.rows(Request(State(2), FIRSTS))
    out, err = capsys.readouterr()
    assert not out and err.startswith("\rEncoding:   0%") and "0/1" in err


@pytest.mark.parametrize(("asked", "used"), [("auto", "32-true"), ("bf16-true", "bf16-true")])
def test_a_companion_is_in_float32_unless_a_precision_is_named(
    asked, used, tiny_model, extractor_of, monkeypatch
):
    monkeypatch.setattr("frameind.hardware.placement.has_bfloat16", lambda: True)
    extractor = extractor_of("google-bert/bert-base-uncased", precision=asked)
    assert extractor.using(Transformer(str(tiny_model))).precise.hardware.number_format() == used


@pytest.mark.skipif(not has_int8(), reason="the processor has no AVX2")
@pytest.mark.parametrize(("kind", "used"), [("bert", "int8"), ("xlm-roberta", 32)])
def test_auto_gives_int8_to_bert_alone(kind, used, tiny_model, extractor_of, tmp_path, monkeypatch):
    monkeypatch.setattr("frameind.hardware.placement.has_bfloat16", lambda: False)
    folder = shutil.copytree(tiny_model, tmp_path / kind)
    shape = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 32}
    config = transformers.AutoConfig.for_model(kind, **shape)
    transformers.AutoModelForMaskedLM.from_config(config).save_pretrained(folder)
    request = Request(State(2), FIRSTS)
    rows = extractor_of(folder, precision="auto").rows(request)

    named = extractor_of(folder, precision=used)
    np.testing.assert_array_equal(named.rows(request), rows)
    assert not named.usage.computed
    shutil.rmtree(named.cache_dir)
    np.testing.assert_array_equal(extractor_of(folder, precision=used).rows(request), rows)
