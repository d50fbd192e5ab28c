import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from frameind.hardware.detection import may_have_gpu

ROOT = Path(__file__).parents[2]
SLOW = {"pytorch_lightning", "transformers", "spacy"}


def call(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr


def pip(command, *arguments):
    offline = [
        "--no-deps",
        "--no-index",
        "--no-build-isolation",
        "--no-cache-dir",
        "--disable-pip-version-check",
    ]
    call(sys.executable, "-m", "pip", command, *offline, *arguments)


def imported(output):
    """The packages in what -X importtime prints."""
    packages = {
        line.rpartition("|")[2].strip().partition(".")[0] for line in output.splitlines() if "|" in line
    }
    assert "frameind" in packages
    return packages


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a repository of its own."""
    folder = tmp_path_factory.mktemp("repository")
    for name in ("frameind", "conf"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], ["commit", "--no-verify", "-m", "Test"]):
        call(*git, *arguments, cwd=folder)
    return folder


def test_an_installed_command_works_outside_the_checkout(
    repository, run, job, start, output_of, result, tmp_path
):
    """pip builds a wheel of what git has. The job is served from the cache, and imports no slow library."""
    pip("install", "--no-compile", "--target", site := tmp_path / "site", f"git+{repository.as_uri()}")
    overrides = job("frames=lemma", "lexicon=default", "hydra.run.dir=out")
    expected = run("induce", *overrides[:-1])

    output = output_of(
        start("-X", "importtime", site / "bin/frameind", "induce", *overrides, PYTHONPATH=str(site))
    )
    assert str(site / "frameind/conf") in (tmp_path / "out/.hydra/hydra.yaml").read_text("utf-8")
    assert result(tmp_path / "out")[0] == result(expected)[0]
    assert (tmp_path / "out/report.html").stat().st_size > 10_000
    assert not imported(output) & SLOW


@pytest.mark.parametrize("known", ["framenet", "none"])
def test_a_job_from_the_cache_imports_nothing_slow(known, run, tiny_model, start, output_of, cache_dir):
    overrides = [f"cache_dir={cache_dir}", *[f"encoder.name={tiny_model}"] * (known == "none")]
    run("induce", *overrides)
    output = output_of(start("-X", "importtime", ROOT / "induce.py", *overrides, HF_HUB_OFFLINE="1"))
    needs_torch = may_have_gpu() or find_spec("faiss") is None
    assert not imported(output) & (SLOW if needs_torch else SLOW | {"torch"})
    said = "\n".join(line for line in output.splitlines() if not line.startswith("import time:"))
    assert "Report: " in said and "warning" not in said.lower()


@pytest.mark.parametrize("arguments", [("-m", "frameind"), (ROOT / "induce.py",), (ROOT / "train.py",)])
def test_help_imports_no_library(arguments, start, output_of):
    output = output_of(start("-X", "importtime", *arguments, "--help"))
    assert "frameind induce" in output
    assert not imported(output) & (SLOW | {"torch", "numpy", "hydra"})
