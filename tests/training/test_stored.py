"""Models that the first release saved from the demo. They are never written again: users have such folders.

To stay small, the head reads one layer, and the frame model keeps only its block's biases and norms.
"""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
from safetensors.torch import load_file
from transformers import AutoModel, AutoTokenizer

from frameind import InputError, parsing
from frameind.encoders import Extractor, Request, State, Target
from frameind.hardware import Hardware
from frameind.induction.frames.learned import FrameModel
from frameind.induction.roles.model import RoleModel

FORMAT_1 = Path(__file__).parent / "fixtures" / "format-1"


def test_a_role_head_of_format_1_labels_new_text(bert):
    texts = ["The farmer bought a tractor.", "A tractor was bought by the farmer."]
    corpus = parsing.from_records(texts)
    roles = RoleModel.load(FORMAT_1 / "roles")(corpus, bert)
    assert roles == ["Agent", "Theme", "Theme", "Agent"]


def test_a_frame_model_of_format_1_gives_what_plain_transformers_gives(tmp_path):
    model, text = FrameModel.read(FORMAT_1 / "frames"), "prices rose again"
    settings = json.loads((FORMAT_1 / "frames/model.json").read_bytes())["settings"]
    assert (model.layer, model.cut) == (10, settings["cut"])
    plain = AutoModel.from_pretrained(settings["base"], revision=settings["revision"]).requires_grad_(False)
    inputs = AutoTokenizer.from_pretrained(settings["base"])(text, return_tensors="pt")
    before = plain(**inputs, output_hidden_states=True).hidden_states[10][0, 2]
    plain.encoder.layer.load_state_dict(load_file(FORMAT_1 / "frames/weights.safetensors"), strict=False)
    after = plain(**inputs, output_hidden_states=True).hidden_states[10][0, 2]
    assert not torch.allclose(before, after, atol=1e-3)
    extractor = Extractor(model, tmp_path, Hardware("cpu", precision=32, enable_progress_bar=False))
    np.testing.assert_allclose(extractor.rows(Request(State(10), [Target(text, 7, 11)]))[0], after, atol=1e-4)


@pytest.mark.parametrize(("task", "load"), [("roles", RoleModel.load), ("frames", FrameModel.read)])
def test_a_later_format_asks_for_a_newer_release(task, load, tmp_path):
    header = shutil.copytree(FORMAT_1 / task, tmp_path / task) / "model.json"
    header.write_text(json.dumps(json.loads(header.read_bytes()) | {"format_version": 2}))
    with pytest.raises(InputError, match="needs a newer frameind"):
        load(header.parent)


@pytest.mark.parametrize("key", ["format_version", "task", "sha256", "settings"])
def test_a_damaged_header_names_its_key(key, tmp_path):
    header = shutil.copytree(FORMAT_1 / "roles", tmp_path / "roles") / "model.json"
    header.write_text(json.dumps(json.loads(header.read_bytes()) | {key: None}))
    with pytest.raises(InputError, match=rf"is damaged: model.json cannot be read \({key}: .*\)$"):
        RoleModel.load(header.parent)
