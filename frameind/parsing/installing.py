"""Installing spaCy's pipelines, which are not on PyPI."""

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
from zipfile import BadZipFile

from conda_package_streaming.extract import extract
from conda_package_streaming.lazy_wheel import HTTPRangeRequestUnsupported
from conda_package_streaming.url import conda_reader_for_url

from frameind.errors import InputError
from frameind.storage.downloads import RetryingSession

PACKAGE = "https://conda.anaconda.org/conda-forge/noarch/spacy-model-{}-3.8.0-pyhd8ed1ab_0.conda"
SHA256 = {
    "ca_core_news_md": "4a28d4e7fa766b642e6d09ba33c7ba422e3b565aa0f5e3fff62b25a22a6f1d0e",
    "da_core_news_md": "0b3bf4552567df6336f000f72794e5ade5431ac79932a81cde13301e2564c5df",
    "de_core_news_lg": "3a67a0949fa35eafdb0d73611ed07d19034ded5e0cc4aae29c2a95e30b36bed2",
    "de_core_news_md": "c893399593b3beefb3feef6366c1f82a35cbaa3376f3045f6563d5039f91b1fc",
    "de_core_news_sm": "5b21a34874c4b6c77b34f3df43e5c95c6215551d92961ddaaf208f4887ab9dfc",
    "el_core_news_md": "d6824e2fa3f880f4277a032d2864022523de888d1f9bf95c27c9f8a87e0a90ea",
    "en_core_web_lg": "7f327ddbca8c1a72d9e2540dfdb11c1a6a0d2303b56d0f0f9420a8c8565850c5",
    "en_core_web_md": "7f17980c348cfb26040533a7f94aa228740375c5645256b1861a52a546f14a6c",
    "en_core_web_sm": "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121",
    "es_core_news_md": "d9326356f53a8dc9c140d7475989ccf737dc1e66748ad22fe51ea8f64fa26037",
    "fi_core_news_md": "800e82ff50de47c277de6b371b34bbbc051abe3d763a0cd7cdda585f869d48d8",
    "fr_core_news_md": "39a8d255a1a028cd8e29317a53837d66669e72609676aedfe171bcf4229d5cab",
    "hr_core_news_md": "bf00d120d886a17bc922446bfe9aa26df70537c7d5c5b68270e32743102b0962",
    "it_core_news_md": "a0d34cf1941398dd4f237e7cfeaef6e67b5ba597fc03bb97818e363a902cfdbe",
    "ko_core_news_md": "5cf4795b75fb4103dcf1e050ebd9364da05a8cdcc77729322bc69fa6a6d30248",
    "lt_core_news_md": "a921cb0fb214dd4b8639fd3c555f4b5482d607c83c0ced1a22f237d6567d6585",
    "mk_core_news_md": "6920d0702d676b96965d6a4f813ed788b34cdb91fdc13ad97c87d716b7454842",
    "nb_core_news_md": "7fd8bb1e0de8edaa79de0dd51cae52d70b94180e484964eba0cfb27344c09bad",
    "nl_core_news_md": "9294de0e292e9519d617381f803e26b7714388bd59ec19dcdb858833814f21d7",
    "pl_core_news_md": "09650ff6a671cf0bd5fd3bf3b60ea542a423967a7734576edbcb536af4347d3e",
    "pt_core_news_md": "deb8baca04613fa8492d3219fc59217801355dc63aa5f3b6f7bb5b635cee6569",
    "ro_core_news_md": "01334d06d22353da96ea1b4cdb3f529273e08b7efc5838400b9234a625238f35",
    "sl_core_news_md": "8a065e1dc1f98d2e15071fb58099cff19838f20b9d87f202c8ab9c70265ab86e",
    "sv_core_news_md": "e22f2b0f72d09c9a4c0c649181b868e45c1921ff0a6547a52ca904d38e2cb921",
}
"""Chinese, Japanese, Russian and Ukrainian need further packages, so they are left to spaCy and pip."""
SPACY_SERIES = "3.8."
"""The releases of spaCy that the packages fit."""


def install_pipeline(pipeline: str) -> str:
    """Install it for this Python, and return where it came from.

    conda-forge comes first: its file has a known checksum, and many networks that reach it block GitHub,
    where spaCy's own command looks. A file that fails the check ends the installation.
    """
    if pipeline not in SHA256:
        problem = "frameind knows no build of it there"
    elif not metadata.version("spacy").startswith(SPACY_SERIES):
        problem = "its build is for another release of spaCy"
    else:
        url = PACKAGE.format(pipeline)
        try:
            content = _download(url)
        except OSError as error:
            problem = f"the download failed ({type(error).__name__})"
        else:
            if content is None or sha256(content).hexdigest() != SHA256[pipeline]:
                raise InputError(
                    f"{url} does not match its checksum, so {pipeline} was not installed.\n"
                    "The file was damaged or changed on its way here. Try again, or from another network."
                )
            _unpack(url.rpartition("/")[2], content, pipeline, _site_packages())
            return "conda-forge"
    command = [sys.executable, "-m", "spacy", "download", pipeline]
    if subprocess.run(command, capture_output=True, check=False).returncode:
        raise InputError(
            f"{pipeline} could not be installed from conda-forge, since {problem}, nor from GitHub.\n"
            f"`python -m spacy download {pipeline}` shows why. Or fetch its wheel and pip install that."
        )
    return f"GitHub, without a checksum. conda-forge was not used, since {problem}"


def _download(url: str) -> bytes | None:
    """None if what came is not a conda package."""
    with RetryingSession() as session:
        try:
            with conda_reader_for_url(url, session)[1] as remote:
                size = remote.seek(0, os.SEEK_END)
                remote.seek(0)
                return remote.read(size)
        except HTTPRangeRequestUnsupported:  # Some proxies give only whole files.
            (response := session.get(url)).raise_for_status()
            return response.content
        except BadZipFile:
            return None


def _site_packages() -> Path:
    """Where pip would install: in this environment or, if that is not writable, for this user."""
    own = Path(sysconfig.get_path("purelib"))
    return own if os.access(own, os.W_OK) or not site.ENABLE_USER_SITE else Path(site.getusersitepackages())


def _unpack(name: str, content: bytes, pipeline: str, folder: Path) -> None:
    """The pipeline appears last and whole. Its metadata lets ``pip uninstall`` remove it."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=folder) as draft:
        extract(name, draft, io.BytesIO(content))
        for part in sorted(Path(draft, "site-packages").iterdir(), key=lambda path: path.name == pipeline):
            if (earlier := folder / part.name).exists():  # What an interrupted installation left.
                earlier.rename(Path(draft, part.name))
            part.rename(folder / part.name)
