"""Installing spaCy's English pipeline, which is not on PyPI."""

from __future__ import annotations

import io
import os
import site
import subprocess
import sys
import sysconfig
import tempfile
from hashlib import sha256
from importlib import metadata
from pathlib import Path
from typing import Any

from conda_package_streaming.extract import extract
from conda_package_streaming.lazy_wheel import HTTPRangeRequestUnsupported
from conda_package_streaming.url import conda_reader_for_url
from requests import Session

from frameind.errors import InputError
from frameind.parsing.spacy_parser import DEFAULT

PACKAGE = "https://conda.anaconda.org/conda-forge/noarch/spacy-model-en_core_web_sm-3.8.0-pyhd8ed1ab_0.conda"
SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"
SPACY_SERIES = "3.8."
"""The releases of spaCy that the package fits."""
TIMEOUT_SECONDS = 30


def install_pipeline() -> str:
    """Install it for this Python, and return where it came from.

    conda-forge comes first: its file has a known checksum, and many networks that reach it block GitHub,
    where spaCy's own command looks.
    """
    problem = "its build is for another release of spaCy"
    if metadata.version("spacy").startswith(SPACY_SERIES):
        try:
            name, content = _download(PACKAGE)
        except (OSError, HTTPRangeRequestUnsupported) as error:
            problem = f"the download failed ({type(error).__name__})"
        else:
            if sha256(content).hexdigest() == SHA256:
                _unpack(name, content, _site_packages())
                return "conda-forge"
            problem = "the file does not match its checksum"
    command = [sys.executable, "-m", "spacy", "download", DEFAULT]
    if subprocess.run(command, capture_output=True, check=False).returncode:
        raise InputError(
            f"{DEFAULT} could not be installed from conda-forge, since {problem}, nor from GitHub.\n"
            f"`python -m spacy download {DEFAULT}` shows why. Or fetch its wheel and pip install that."
        )
    return "GitHub"


class _Impatient(Session):
    """A firewall may drop packets without an answer, and requests would wait for ever."""

    def send(self, request: Any, **options: Any) -> Any:
        options["timeout"] = TIMEOUT_SECONDS
        return super().send(request, **options)


def _download(url: str) -> tuple[str, bytes]:
    with _Impatient() as session:
        name, remote = conda_reader_for_url(url, session)
        with remote:
            size = remote.seek(0, os.SEEK_END)
            remote.seek(0)
            return name, remote.read(size)


def _site_packages() -> Path:
    """Where pip would install: in this environment or, if that is not writable, for this user."""
    own = Path(sysconfig.get_path("purelib"))
    return own if os.access(own, os.W_OK) or not site.ENABLE_USER_SITE else Path(site.getusersitepackages())


def _unpack(name: str, content: bytes, folder: Path) -> None:
    """The pipeline appears last and whole. Its metadata lets ``pip uninstall`` remove it."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=folder) as draft:
        extract(name, draft, io.BytesIO(content))
        for part in sorted(Path(draft, "site-packages").iterdir(), key=lambda path: path.name == DEFAULT):
            if (earlier := folder / part.name).exists():  # What an interrupted installation left.
                earlier.rename(Path(draft, part.name))
            part.rename(folder / part.name)
