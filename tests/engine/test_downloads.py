"""First downloads, from mocks on loopback."""

import re
from pathlib import Path

import pytest

from frameind.config.building import build, compose
from frameind.config.composing import CONF
from frameind.encoders import Transformer
from frameind.encoders.elmo import Elmo
from frameind.encoders.hub import REVISIONS, is_hub_model
from frameind.induction.frames.default import ENGLISH_COMPANION, MULTILINGUAL_COMPANION

BUSY = 429, {"Retry-After": "0"}, b""


def test_a_server_of_elmos_files_that_is_busy_at_first_is_asked_again(serve, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    replies = [(200, {}, b'{"lstm": {"n_layers": 2}, "char_cnn": {}}'), BUSY]
    address, _ = serve(lambda *_: replies.pop())
    assert Elmo(f"{address}/options.json", "unused", tmp_path).depth() == 3


def test_every_model_that_a_preset_names_is_pinned():
    text = "\n".join(path.read_text("utf-8") for path in CONF.rglob("*.yaml"))
    named = re.findall(r"(?:name|base|companion): ([\w-]+/\S+)", text)
    assert {*named, ENGLISH_COMPANION, MULTILINGUAL_COMPANION} == REVISIONS.keys()


@pytest.mark.parametrize(
    ("overrides", "revision"),
    [
        ({}, REVISIONS["google-bert/bert-base-uncased"]),
        ({"encoder.name": "FacebookAI/roberta-base"}, REVISIONS["FacebookAI/roberta-base"]),
        ({"encoder.name": "lab/other"}, None),
        ({"encoder.revision": "c0" * 20}, "c0" * 20),
    ],
)
def test_a_pin_holds_for_its_own_model_unless_a_revision_is_named(overrides, revision, tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.hf_hub_download", lambda _, file, revision: f"{revision}/{file}")
    encoder = build(compose("induce", overrides), "encoder")
    assert encoder.pinned() == Transformer(encoder.name, str(revision))


def test_a_name_is_a_hub_id_once_it_is_downloaded_unless_a_folder_has_it(tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    assert not is_hub_model("lab/tiny")
    Path("models--lab--tiny/snapshots").mkdir(parents=True)
    assert is_hub_model("lab/tiny") and not is_hub_model("long" * 100)
    Path("lab/tiny").mkdir(parents=True)
    assert not is_hub_model("lab/tiny")
