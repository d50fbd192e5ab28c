"""W&B is offline here, or its server is a mock on loopback."""

import json
import struct

import pytest

SWEEP = (
    "-m",
    "frameind",
    "induce",
    "-m",
    "frames=lemma,first_token",
    "roles=none",
    "slots=none",
    "lexicon=none",
    "hydra.sweep.dir=sweep",
)


def records_of(folder):
    """A run's log by the kind of record. The file is a LevelDB log: fragments in blocks of 32 KiB."""
    from wandb.proto.wandb_internal_pb2 import Record

    (path,) = folder.glob("wandb/offline-run-*/*.wandb")
    content, place, pending, records = path.read_bytes(), 7, b"", {}
    while place + 7 <= len(content):
        length, kind = struct.unpack_from("<HB", content, place + 4)
        pending += content[place + 7 : place + 7 + length]
        place += 7 + length
        place += left if (left := -place % 32768) < 7 else 0
        if kind in (1, 4):
            record, pending = Record.FromString(pending), b""
            name = record.WhichOneof("record_type")
            records.setdefault(name, []).append(getattr(record, name))
    return records


def values_of(items):
    return {item.key or ".".join(item.nested_key): json.loads(item.value_json) for item in items}


def table_of(folder):
    (path,) = folder.glob("wandb/offline-run-*/files/media/table/clusters*.json")
    return json.loads(path.read_bytes())


def test_the_jobs_of_a_sweep_are_separate_runs_in_one_group(run, job):
    sweep = run(
        "induce", "-m", *job("logger=wandb", "features@frames.features=substitutes", "pattern=then,and,mask")
    )
    assert len(list(sweep.rglob("offline-run-*"))) == 3
    runs = []
    for number, pattern in enumerate(["T and then _", "T and _", "_"]):
        records = records_of(sweep / str(number))
        metrics = json.loads((sweep / str(number) / "metrics.json").read_bytes())
        runs.append(records["run"][0])
        logged = values_of(records["history"][0].item)
        assert values_of(runs[-1].config.update)["frames"]["features"]["pattern"] == pattern
        assert logged["frames/bcubed_f1"] == metrics["frames"]["bcubed_f1"]
        assert logged["seconds/encode"] == metrics["seconds"]["encode"]
        assert logged["frames/clusters"] == metrics["frames"]["clusters"]
        assert [end.exit_code for end in records["exit"]] == [0]
    assert len({run.run_id for run in runs}) == len({run.display_name for run in runs}) == 3
    assert len({run.run_group for run in runs}) == 1 and runs[0].run_group


@pytest.mark.parametrize("asked", [False, True])
def test_sentences_are_logged_only_on_request(asked, run, job, tmp_path):
    record = {"text": "Quibbleton builds phones.", "predicates": [{"spans": [[11, 17]]}]}
    (path := tmp_path / "secret.jsonl").write_text(json.dumps(record))
    folder = run(
        "induce", *job("logger=wandb", "frames=lemma", f"data.path={path}", f"logger.sentences={asked}")
    )
    files = [path for path in (folder / "wandb").rglob("*") if path.is_file() and not path.is_symlink()]
    assert any(b"Quibbleton" in path.read_bytes() for path in files) == asked
    if asked:
        assert table_of(folder)["data"][0][1:] == [1, "build 1", record["text"]]


@pytest.fixture
def sweep_against(serve, start, output_of, tmp_path):
    """Runs two jobs that would log online, and returns what they print and ask of the server."""

    def sweep_against(answer, key="0" * 40):
        address, asked = serve(answer)
        home = {name: str(tmp_path / "home") for name in ("HOME", "WANDB_CONFIG_DIR", "WANDB_CACHE_DIR")}
        variables = {"WANDB_MODE": None, "WANDB_BASE_URL": address, "WANDB_API_KEY": key, "NETRC": None}
        output = output_of(start(*SWEEP, "logger.timeout=3", NO_PROXY="127.0.0.1", **variables, **home))
        assert "Comparison:" in output and "Traceback" not in output
        return output, asked

    return sweep_against


def test_without_a_login_the_runs_are_offline(sweep_against, tmp_path):
    output, asked = sweep_against(lambda *_: (500, {}, b""), key=None)
    assert output.count("No W&B login, so the log is offline. To upload it: wandb sync") == 2
    assert not asked and all("history" in records_of(tmp_path / "sweep" / number) for number in "01")


@pytest.mark.parametrize("reply", [None, (401, {}, b"")], ids=["hangs up", "refuses the key"])
def test_a_server_out_of_reach_costs_no_result(reply, sweep_against, tmp_path):
    written = []

    def answer(*_):
        written.append((tmp_path / "sweep/0/metrics.json").exists())
        return reply

    output, _ = sweep_against(answer)
    assert written and all(written)
    assert output.count("W&B did not take the run") == 2
    assert all("history" in records_of(tmp_path / "sweep" / number) for number in "01")


def test_a_server_that_goes_down_during_a_run_is_given_up(sweep_against, tmp_path):
    """The mock takes the run, and none of its data."""
    bucket = {"id": "1", "name": "run", "project": {"name": "frameind", "entity": {"name": "lab"}}}
    taken = json.dumps({"data": {"upsertBucket": {"bucket": bucket}}}).encode()
    output, _ = sweep_against(
        lambda _, query: (200, {}, taken) if b"upsertBucket" in query else (503, {}, b"")
    )
    assert "W&B did not get the whole log. To upload the rest: wandb sync" in output
    assert "history" in records_of(tmp_path / "sweep/1")
