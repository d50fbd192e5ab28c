"""Teaching through the server. The learning itself is replaced by a run that stands for its result."""

import threading
import time
from types import SimpleNamespace

from frameind.runs import teaching
from tests.workbench.conftest import make_record, write_run


def wait_for_result(tab):
    while (status := tab.read("teaching"))["state"] == "running":
        time.sleep(0.02)
    return status


def test_a_result_is_compared_and_waits_to_be_accepted(serve, tmp_path, monkeypatch):
    def write(name, *sentences):
        return write_run(
            [make_record(text, "fall", "Fall", slots) for text, slots in sentences], tmp_path / name
        )

    same = "[Ash] *fell*.", ["Item"]
    run = write("run", ("[A box] *fell*.", ["Item"]), ("It *fell* down.", []), same)
    result = write("result", ("A [box] *fell*.", ["Item"]), ("It *fell down*.", []), same)
    may_end = threading.Event()

    def teach_run(run, progress):
        while not may_end.wait(0.02):
            progress("Learning", 0.5)
        return SimpleNamespace(folder=result, lines=[])

    def accept(*_):
        raise OSError(28, "No space left on device", "events.csv")

    monkeypatch.setattr(teaching, "teach_run", teach_run)
    monkeypatch.setattr(teaching, "accept", accept)
    tab = serve(run)
    assert tab.change("teaching/start", revision="old").status_code == 409
    assert tab.change("teaching/start").is_success
    assert "already" in tab.change("teaching/start").json()["error"]
    assert "no result" in tab.change("teaching/accept").json()["error"]
    assert tab.change("correct", {"rename": "Fall", "to": "Drop"}).is_success
    may_end.set()
    status = wait_for_result(tab)
    counts = {change["kind"]: change["events"] for change in status["changes"]}
    assert (status["changed"], counts) == (2, {"added": 1, "removed": 1, "frame": 0, "arguments": 1})
    assert "No space left" in tab.change("teaching/accept").json()["error"]
    assert tab.read("teaching") == status
    tab.change("teaching/discard")
    assert tab.read("teaching") == {"state": "idle"}


def test_an_unforeseen_failure_is_reported(serve, folder, monkeypatch):
    def teach_run(run, progress):
        raise RuntimeError("out of memory")

    monkeypatch.setattr(teaching, "teach_run", teach_run)
    (tab := serve(folder)).change("teaching/start")
    assert wait_for_result(tab)["error"].startswith("RuntimeError: out of memory.")


def test_the_least_sure_sentence_is_offered_first(serve, tmp_path):
    records = [make_record(f"{who} *fell*.", "fall", "Fall", []) for who in ("He", "She", "She", "It")]
    for record, confidence in zip(records, (0.9, 0.2, 0.2, 0.5), strict=True):
        record["predicates"][0]["confidence"] = confidence
    tab = serve(write_run(records, tmp_path))

    def offer(**query):
        return tab.read("review/sentence", **query)["sentence"]["text"]

    assert (offer(), offer(skipped=1), offer(shown=[99, 0])) == ("She fell.", "It fell.", "He fell.")
    tab.change("correct", {"confirm": "She fell."})
    assert offer(shown=1) == "It fell."
