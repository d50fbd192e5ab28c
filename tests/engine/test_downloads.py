"""First downloads, from mocks on loopback."""

import hashlib
import re
from collections import Counter
from pathlib import Path

import pytest

from frameind.config.building import build, compose
from frameind.config.composing import CONF
from frameind.encoders import Transformer
from frameind.encoders.elmo import Elmo
from frameind.encoders.hub import REVISIONS, is_hub_model
from frameind.induction.frames.default import ENGLISH_COMPANION, MULTILINGUAL_COMPANION

BUSY = 429, {"Retry-After": "0"}, b""
LOAD = """
import time
from frameind.encoders import Transformer
time.sleep = lambda seconds: None
Transformer("lab/tiny").load()
"""


def test_a_hub_that_is_busy_at_first_is_asked_again(tiny_model, serve, start, output_of, tmp_path):
    times = Counter()

    def hub(path, _):
        times[path] += 1
        if times[path] == 1:
            return BUSY
        file, headers = tiny_model / path.rpartition("/")[2], {"X-Repo-Commit": "c0" * 20}
        if "/resolve/" not in path or not file.is_file():
            return 404, headers | {"X-Error-Code": "EntryNotFound"}, b""
        return 200, headers | {"ETag": hashlib.sha256(file.read_bytes()).hexdigest()}, file.read_bytes()

    variables = {"HF_ENDPOINT": serve(hub)[0], "HF_HOME": str(tmp_path / "hf"), "NO_PROXY": "127.0.0.1"}
    variables |= dict.fromkeys(["HF_HUB_CACHE", "HF_TOKEN", "HF_HUB_OFFLINE"])
    output_of(start("-c", LOAD, **variables))
    assert times[f"/lab/tiny/resolve/{'c0' * 20}/model.safetensors"] > 1


def test_so_is_the_server_of_elmos_files(serve, tmp_path, monkeypatch):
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
