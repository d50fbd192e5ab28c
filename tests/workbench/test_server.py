import csv
import io
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import threading
import urllib.request
import webbrowser
import zipfile
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import httpx
import pytest

from frameind.cli import main
from frameind.workbench.routes import READS
from frameind.workbench.server import Workbench


@pytest.fixture(scope="module")
def tab(reports, tmp_path_factory, connect):
    with Workbench(shutil.copytree(reports, tmp_path_factory.mktemp("served") / "run")) as workbench:
        yield connect(workbench.url)


def test_the_command_prints_its_address_loads_no_model_and_stops_cleanly(folder, connect):
    # A shell's background job ignores Ctrl-C, and so would its children.
    program = (
        "import signal, sys, frameind.cli; signal.signal(signal.SIGINT, signal.default_int_handler); "
        "frameind.cli.main(); print({m.split('.')[0] for m in sys.modules})"
    )
    command = [sys.executable, "-c", program, "serve", str(folder), "port=0", "browser=false"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            url = process.stdout.readline().strip()
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?token=[\w-]{40,}", url)
            tab = connect(url)
            use = tab.read("uses")["rows"][7]
            asked = {"frame": use["frame"], "verb": use["verb"], "doc": use["doc"], "by": "slot", "q": "fell"}
            for route in READS:
                tab.read(route, **asked)
            assert tab.change("correct", {"move_use": use["id"], "to": "New"}).json()["remarks"]
            process.send_signal(signal.SIGINT)
            modules, errors = process.communicate(timeout=120)
        finally:
            process.kill()
    assert (process.returncode, errors) == (0, "") and "'uvicorn'" in modules
    assert not re.findall("'(torch|transformers|spacy)'", modules)


def test_questions_and_corrections_in_python_load_no_model(reports):
    program = (
        "import sys, frameind; lexicon = frameind.Lexicon.load(sys.argv[1]); lexicon.drop('Damaging'); "
        "print(len(lexicon.search('fell')) > 0, {'torch', 'transformers', 'spacy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program, reports], text=True) == "True set()\n"


def test_messages(folder, tmp_path):
    shutil.copytree(folder / "lexicon", tmp_path / "alone")
    with socket.create_server(("127.0.0.1", 0)) as busy:
        for arguments, message in [
            ([folder, f"port={busy.getsockname()[1]}"], "another program is using it"),
            ([folder, "port=70000"], "from 0 to 65535"),
            ([folder, "browser=maybe"], "true or false"),
            ([folder, "host=0.0.0.0"], "The keys are: port"),
            ([folder, "dates=x"], "dmy"),
            ([tmp_path], "not a run's folder"),
            ([tmp_path / "absent"], "no such folder"),
            ([tmp_path / "alone"], "without its run's text"),
            ([], "Name one run"),
        ]:
            with pytest.raises(SystemExit, match=message):
                main(["serve", *map(str, arguments)])


def test_a_read_only_folder_is_read_and_left_alone(folder, serve, monkeypatch, caplog):
    monkeypatch.setattr(
        os, "access", lambda *_: False
    )  # Permissions do not bind root, who may run the tests.
    before, tab = sorted(folder.rglob("*")), serve(folder)
    assert tab.read("uses")["total"] == 120 and not tab.read("overview")["writable"]
    assert tab.change("correct", {"drop": "Damaging"}).status_code == tab.change("export").status_code == 403
    assert "is read-only" in caplog.text and sorted(folder.rglob("*")) == before


def test_annotations_without_a_lexicon_can_be_read(old_runs, tmp_path, serve):
    tab = serve(shutil.copytree(old_runs / "format-2-applied", tmp_path / "labelled"))
    use = next(use for use in tab.read("uses")["rows"] if use["frame"])
    for route in READS:
        tab.read(route, frame=use["frame"], verb=use["verb"], doc=use["doc"], by="slot", q="fell")
    assert "no lexicon" in tab.change("correct", {"drop": use["frame"]}).json()["error"]


def test_the_secret_is_needed_for_everything_but_scripts(tab):
    with httpx.Client(base_url=tab.base_url, trust_env=False) as stranger:
        for path in ("", *(f"api/{route}" for route in (*READS, "corrections", "download?file=events.csv"))):
            assert stranger.get(path).status_code == 401
        for token in ("", tab.token[:-1], tab.token + "x", "é"):
            assert stranger.get("api/uses", params={"token": token}).status_code == 401
        change = {"revision": tab.revision, "steps": [{"drop": "Damaging"}]}
        assert stranger.post("api/correct", json=change).status_code == 401
        assert stranger.get("static/workbench.js").is_success
        page = stranger.get("", params={"token": tab.token})
    assert (
        page.is_success
        and "set-cookie" not in page.headers
        and page.headers["referrer-policy"] == "no-referrer"
    )
    assert (
        "default-src 'none'" in (policy := page.headers["content-security-policy"]) and "unsafe" not in policy
    )


@pytest.mark.parametrize("header", ["Host", "Origin"])
def test_other_hosts_and_origins_are_refused(tab, header):
    port, scheme = tab.base_url.port, "http://" * (header == "Origin")
    for name in (f"example.invalid:{port}", f"127.0.0.1:{port + 1}", f"127.0.0.1.example.invalid:{port}"):
        for method, path in (("GET", "api/uses"), ("GET", "static/workbench.js"), ("POST", "api/undo")):
            assert tab.request(method, path, headers={header: scheme + name}).status_code == 403
    assert tab.get("api/uses", headers={header: f"{scheme}127.0.0.1:{port}"}).is_success
    assert tab.get("api/uses", headers={"Origin": "null"}).status_code == 403


def test_it_listens_on_loopback_and_keeps_its_secret_off_the_browsers_command_line(folder, monkeypatch):
    opened, addresses, listen, done = [], [], socket.create_server, threading.Event()
    monkeypatch.setattr(webbrowser, "open", lambda url: (opened.append(url), done.set()))
    monkeypatch.setattr(socket, "create_server", lambda address: addresses.append(address) or listen(address))
    with Workbench(folder) as workbench:
        workbench.announce(browser=True)
        done.wait(60)
        page = Path(url2pathname(urlsplit(opened[0]).path))
        assert workbench.url in page.read_text() and page.parent.stat().st_mode & 0o077 == 0
    assert addresses == [("127.0.0.1", 0)] and workbench.url[-20:] not in opened[0] and not page.exists()


def test_no_file_outside_the_run_is_served(folder, serve, tmp_path):
    (outside := tmp_path / "outside.txt").write_text("private")
    (folder / "events.csv").unlink()
    for link in ("events.csv", "framenet/link.xml"):
        (folder / link).symlink_to(outside)
    tab = serve(folder)
    for name in ("events.csv", "../outside.txt", str(outside), "labels.json"):
        assert tab.get("api/download", params={"file": name}).status_code == 404
    for path in ("static/%2e%2e/__init__.py", f"static/{outside}", "static/%2e%2e/%2e%2e/api/uses"):
        assert tab.get(path).status_code == 404
    names = zipfile.ZipFile(io.BytesIO(tab.get("api/download?file=framenet.zip").content)).namelist()
    assert "framenet/frameIndex.xml" in names and "framenet/link.xml" not in names


def test_users_text_stays_text(tab):
    odd = tab.read("overview")["columns"][-1]["name"]
    assert (
        "DROP TABLE" in odd
        and tab.read("counts", by=f"col.{odd}", **{f"col.{odd}": 1})["rows"][0]["uses"] == 60
    )
    for key in ("text", "use", "doc", "filler", "frame", "col.site"):
        assert tab.read("uses", **{key: "' OR 1=1 --\0"})["total"] == 0
    content = tab.get("api/uses?verb=break&format=csv&limit=1").content
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    assert len(rows) == tab.read("uses", verb="break")["total"] > 1 and rows[0][odd] in ("0", "1")
    assert content.startswith(b"\xef\xbb\xbf") and all(row["sentence"].startswith("'=SUM") for row in rows)


@pytest.mark.parametrize(
    "route", ["frames", "counts", "slots", "fillers", "groups", "marks", "together", "search"]
)
def test_every_table_downloads(tab, route):
    asked = {"col.site": "Mill", "by": "verb", "q": "fell"}
    rows = list(csv.reader(io.StringIO(tab.get(f"api/{route}", params=asked | {"format": "csv"}).text)))
    answer = tab.read(route, **asked)
    assert len(rows) - 1 == answer["total"] > 0 and rows[0][1:] == list(answer["rows"][0])[1:]


def test_bad_requests_get_a_sentence(tab):
    for path in (
        "uses?limit=-1",
        "uses?sort=x",
        "uses?negated=x",
        "counts",
        "counts?by=x",
        "uses?from.site=1",
    ):
        assert tab.get(f"api/{path}").status_code == 400
    for path in ("absent", "frame?frame=x", "verb?verb=x", "document?doc=x"):
        assert tab.get(f"api/{path}").status_code == 404
    assert tab.read("uses", offset=10**17)["rows"] == tab.read("counts", by="doc", offset=999)["rows"] == []
    headers = {"content-type": "application/json"}
    for body, status in (
        (b"{", 400),
        (b"[" * 9999, 400),
        (b'{"revision": 1}', 400),
        (b" " * (2**20 + 1), 413),
    ):
        assert tab.post("api/correct", content=body, headers=headers).status_code == status
    assert tab.post("api/correct", data={"revision": tab.revision}).status_code == 415


def test_an_address_may_list_thousands_of_fillers(tab):
    numbers = "".join(f"&filler=n{number}" for number in range(40_000))
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))  # httpx takes only short addresses.
    with opener.open(f"{tab.base_url}api/uses?token={tab.token}{numbers}&filler=truck") as answer:
        assert json.load(answer)["total"] == tab.read("uses", filler="truck")["total"] > 0


def test_a_document_opens_at_a_use(tab):
    uses = tab.read("uses", doc="R-4")["rows"]
    page = tab.read("document", doc="R-4", use=uses[2]["id"], limit=2)
    assert (page["total"], page["offset"], page["columns"]["site"]) == (3, 2, "Dock")
    assert page["sentences"] == [
        {"text": uses[2]["text"], "page": None, "uses": uses[2:], "confirmed": False}
    ]


def test_exporting_brings_the_files_up_to_date(folder, serve):
    tab = serve(folder)
    was_exported = tab.read("overview")["exported"]
    tab.change("correct", {"rename": "Bringing", "to": "Carrying"})
    assert was_exported and not tab.read("overview")["exported"]
    for name in tab.change("export").json()["files"]:
        assert tab.get("api/download", params={"file": name}).is_success
    assert "Carrying" in tab.get("api/download?file=arguments.csv").text
    assert serve(folder).read("overview")["exported"]


def test_an_export_gives_its_warnings_and_its_failure(folder, serve):
    path, tab = folder / "annotations.jsonl", serve(folder)
    path.write_text(path.read_text("utf-8").replace('"frame": "Bringing"', '"frame": "Mine"', 1), "utf-8")
    tab.revision = tab.read("overview")["revision"]
    (warning,) = tab.change("export").json()["remarks"]
    assert "edited by hand" in warning
    (folder / "parts/mine.txt").touch()
    assert "holds files that frameind did not write" in tab.change("export").json()["error"]
