import gc
import itertools
import json
import os
import re
import shutil
import string
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import pytest

os.environ["WANDB_MODE"] = "offline"
os.environ["WANDB_ERROR_REPORTING"] = "false"

with suppress(ImportError):  # tests/gpu runs without it.
    from hypothesis import settings

    settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
    settings.load_profile("seeded")


def pytest_collection_finish():
    """Imports make millions of lasting objects, which the collector would keep walking."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_runtest_setup(item):
    if item.get_closest_marker("gpu"):
        import torch

        if not torch.cuda.is_available():
            pytest.skip("no CUDA device")


@pytest.fixture(scope="session")
def corpora():
    if not os.environ.get("FRAMEIND_CORPORA"):
        pytest.skip("FRAMEIND_CORPORA does not name the folder of benchmark corpora")
    return Path(os.environ["FRAMEIND_CORPORA"])


@pytest.fixture(scope="session")
def spacy_english():
    """The name of spaCy's small English pipeline."""
    if not find_spec(name := "en_core_web_sm"):
        stop = pytest.fail if os.environ.get("FRAMEIND_REQUIRE_PIPELINES") else pytest.skip
        stop(f"no pipeline: frameind setup {name}")
    return name


@pytest.fixture(scope="module")
def browser():
    """Chromium or Chrome: the system's, or else Playwright's own."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        names = ("chromium", "chromium-browser", "google-chrome", playwright.chromium.executable_path)
        if not (path := next(filter(None, map(shutil.which, names)), None)):
            stop = pytest.fail if os.environ.get("FRAMEIND_REQUIRE_BROWSER") else pytest.skip
            stop("no browser: install Chromium, for instance with `playwright install chromium`")
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="session")
def cache_dir(tmp_path_factory):
    """One cache for the whole test run and all its processes, so that a real model reads each text once."""
    own = tmp_path_factory.getbasetemp()
    (folder := (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "cache").mkdir(exist_ok=True)
    return folder


@pytest.fixture(scope="session")
def bert(cache_dir):
    from frameind.encoders import Extractor, Transformer
    from frameind.hardware import Hardware

    return Extractor(
        Transformer("google-bert/bert-base-uncased"), cache_dir, Hardware(enable_progress_bar=False)
    )


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory):
    """The folder of a small BERT with random weights and the demo's words, for tests of plumbing."""
    import torch
    from transformers import BertConfig, BertForMaskedLM, BertTokenizer

    lines = (Path(__file__).parents[1] / "frameind/demo/demo.jsonl").read_text("utf-8").splitlines()
    words = {word for line in lines for word in re.findall("[a-z]+", json.loads(line)["text"].lower())}
    signs = string.ascii_lowercase + string.digits + string.punctuation
    tokens = [
        "[PAD]",
        "[UNK]",
        "[CLS]",
        "[SEP]",
        "[MASK]",
        *sorted({*words, *signs, *(f"##{s}" for s in signs)}),
    ]
    folder = tmp_path_factory.mktemp("tiny-bert")
    BertTokenizer(vocab={token: index for index, token in enumerate(tokens)}).save_pretrained(folder)
    torch.manual_seed(0)
    shape = {"hidden_size": 32, "num_hidden_layers": 8, "num_attention_heads": 2, "intermediate_size": 32}
    BertForMaskedLM(BertConfig(vocab_size=len(tokens), **shape)).save_pretrained(folder)
    return folder


@pytest.fixture
def run(tmp_path, cache_dir, monkeypatch):
    """Run a Hydra command in this process and return its folder. A user's mistake raises SystemExit."""
    from hydra._internal.hydra import Hydra

    from frameind.cli import main

    def get_mode(hydra, config_name, overrides, compose_mode=Hydra.get_mode):
        """Hydra composes each config a second time to find its mode, which only an experiment sets."""
        may_have_mode = any("experiment" in word or "hydra.mode" in word for word in overrides)
        return compose_mode(hydra, config_name, overrides) if may_have_mode else None

    monkeypatch.setattr(Hydra, "get_mode", get_mode)
    folders = (tmp_path / f"run-{number}" for number in itertools.count())
    monkeypatch.setattr(sys, "argv", ["frameind"])

    def run(command, *overrides):
        folder = next(folders)
        place = "hydra.sweep.dir" if "-m" in overrides else "hydra.run.dir"
        usual = {
            place: folder,
            "cache_dir": cache_dir,
            "logger": "none",
            "trainer.enable_progress_bar": "false",
        }
        typed = {override.partition("=")[0] for override in overrides}
        main([command, *(f"{key}={value}" for key, value in usual.items() if key not in typed), *overrides])
        return folder

    return run
