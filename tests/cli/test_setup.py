"""`frameind setup`, against a conda channel on loopback and a stand-in for spaCy's own command."""

import io
import random
import sys
import tarfile
import threading
import zipfile
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
from backports import zstd

from frameind.cli import main, setup
from frameind.encoders import Transformer
from frameind.parsing import installing, pipelines, spacy_parser
from frameind.parsing.reader.model import open_reader

NAME = "ko_core_news_sm"
FILES = {
    f"{NAME}/__init__.py": b"",
    f"{NAME}/meta.json": b'{"lang": "ko"}',
    f"{NAME}/weights": random.Random(0).randbytes(50_000),
    f"{NAME}-1.0.dist-info/METADATA": b"Name: ko_core_news_sm",
}


def conda_package():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as package:
        inside = {f"site-packages/{name}": data for name, data in FILES.items()}
        for component, files in (("info", {"info/index.json": b"{}"}), ("pkg", inside)):
            with tarfile.open(fileobj=(tar := io.BytesIO()), mode="w") as archive:
                for name, data in files.items():
                    member = tarfile.TarInfo(name)
                    member.size = len(data)
                    archive.addfile(member, io.BytesIO(data))
            package.writestr(f"{component}-pipeline.tar.zst", zstd.compress(tar.getvalue()))
    return content.getvalue()


class Channel(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path != "/pipeline.conda":
            return self.send_error(404)
        if self.server.busy:
            self.server.busy -= 1
            return self.send_error(429)
        content = self.server.content
        if not self.server.has_ranges:
            self.send_response(200)
            self.end_headers()
            return self.wfile.write(content)
        first, last = self.headers["Range"].removeprefix("bytes=").split("-")
        start, stop = (int(first), int(last) + 1) if first else (len(content) - int(last), len(content))
        self.send_response(206)
        self.send_header("Content-Range", f"bytes {start}-{stop - 1}/{len(content)}")
        self.send_header("Content-Length", stop - start)
        self.end_headers()
        self.wfile.write(content[start:stop])

    def log_message(self, *_):
        pass


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """A Python without the pipeline, from which GitHub is out of reach."""
    state = SimpleNamespace(site=tmp_path, commands=[], status=1)

    def run(command, **_):
        state.commands.append(command)
        return SimpleNamespace(returncode=state.status)

    with HTTPServer(("127.0.0.1", 0), Channel) as server:
        server.content, server.busy, server.has_ranges = conda_package(), 0, True
        state.server = server
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.syspath_prepend(tmp_path)
        for key, value in {
            "PACKAGE": f"http://127.0.0.1:{server.server_port}/pipeline.conda",
            "SHA256": {NAME: sha256(server.content).hexdigest()},
            "SPACY_SERIES": "",
            "subprocess": SimpleNamespace(run=run),
            "sysconfig": SimpleNamespace(get_path=lambda _: state.site),
        }.items():
            monkeypatch.setattr(installing, key, value)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield state
        server.shutdown()


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def test_the_pipeline_is_installed_once_over_what_an_interruption_left(machine, capsys):
    (machine.site / f"{NAME}-1.0.dist-info").mkdir()
    (machine.site / f"{NAME}-1.0.dist-info/stale").touch()
    main(["setup", NAME])
    assert files_in(machine.site) == FILES and not machine.commands
    assert capsys.readouterr().out.endswith("from conda-forge.\n")
    sys.path_importer_cache.clear()
    main(["setup", NAME])
    assert capsys.readouterr().out == f"{NAME} is already installed.\n"


def test_an_environment_that_is_not_writable_leaves_it_to_the_users_folder(machine, tmp_path, monkeypatch):
    machine.site = tmp_path / "absent"
    user = SimpleNamespace(ENABLE_USER_SITE=True, getusersitepackages=lambda: tmp_path / "user")
    monkeypatch.setattr(installing, "site", user)
    main(["setup", NAME])
    assert files_in(tmp_path / "user") == FILES


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("PACKAGE", "{channel}-wrong.conda", "download failed"),
        ("SHA256", {}, "no build"),
        ("SPACY_SERIES", "0.", "another release"),
    ],
)
def test_spacys_own_command_is_tried_next(machine, monkeypatch, capsys, key, value, cause):
    monkeypatch.setattr(
        installing, key, value.format(channel=installing.PACKAGE) if key == "PACKAGE" else value
    )
    with pytest.raises(SystemExit, match=f"{cause}.* nor from GitHub"):
        main(["setup", NAME])
    assert machine.commands == [[sys.executable, "-m", "spacy", "download", NAME]]
    assert not files_in(machine.site)
    machine.status = 0
    main(["setup", NAME])
    assert "from GitHub, without a checksum" in capsys.readouterr().out


@pytest.mark.parametrize("has_ranges", [True, False])
def test_a_channel_that_is_busy_at_first_is_asked_again(machine, has_ranges):
    machine.server.busy, machine.server.has_ranges = 1, has_ranges
    main(["setup", NAME])
    assert files_in(machine.site) == FILES and not machine.commands


@pytest.mark.parametrize("has_ranges", [True, False])
@pytest.mark.parametrize("damage", [lambda data: data[:999] + b"?" + data[1000:], lambda data: data[:-999]])
def test_a_file_that_fails_its_checksum_ends_the_installation(machine, damage, has_ranges):
    machine.status = 0
    machine.server.content, machine.server.has_ranges = damage(machine.server.content), has_ranges
    with pytest.raises(SystemExit, match="does not match its checksum"):
        main(["setup", NAME])
    assert not files_in(machine.site) and not machine.commands


@pytest.mark.parametrize(
    ("arguments", "installed"),
    [
        (["de", "DE", "de-AT", "german"], ["de_core_news_md"]),
        (["no", "zh", "en_core_web_sm"], ["nb_core_news_md", "zh_core_web_md", "en_core_web_sm"]),
        (["de_core_news_lg", "fr_dep_news_trf"], ["de_core_news_lg", "fr_dep_news_trf"]),
    ],
)
def test_languages_and_pipelines_are_named(monkeypatch, arguments, installed):
    asked = []
    monkeypatch.setattr(pipelines, "util", SimpleNamespace(find_spec=lambda _: None))
    monkeypatch.setattr(spacy_parser, "language_of", lambda _: None)
    monkeypatch.setattr(setup, "install_pipeline", asked.append)
    main(["setup", *arguments])
    assert asked == installed


@pytest.mark.parametrize("arguments", [[], ["en"], ["english", "en-GB"]])
def test_english_needs_only_its_encoder(machine, monkeypatch, capsys, arguments):
    loaded = []
    monkeypatch.setattr(Transformer, "load", lambda encoder: loaded.append(encoder))
    main(["setup", *arguments])
    assert loaded == [open_reader().base] and "English is ready" in capsys.readouterr().out
    assert not files_in(machine.site) and not machine.commands


@pytest.mark.parametrize("argument", ["lv", "--force", "de_core_news_xl", "requests"])
def test_nothing_is_installed_if_an_argument_is_unknown(machine, argument):
    with pytest.raises(SystemExit, match=f"no pipeline for {argument}"):
        main(["setup", "uk", argument])
    assert not machine.commands


def test_conda_forge_serves_every_language_that_needs_no_further_package():
    left = [
        code for code in pipelines.LANGUAGES if pipelines.list_pipelines(code)[0] not in installing.SHA256
    ]
    assert left == ["ja", "ru", "uk", "zh"]
