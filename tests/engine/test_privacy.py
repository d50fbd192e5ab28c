"""What reaches W&B, whose server is a mock on loopback. Everything of the user's has MARK in it."""

import gzip
import json
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from frameind.config.building import compose
from frameind.tracking.public import WITHHELD, select_figures, select_overrides, select_settings

MARK = "quibble"
DEMO = Path(__file__).parents[2] / "frameind/demo/demo.jsonl"
COMMANDS = """
import json, socket, sys
socket.gethostname = lambda: "quibble-host"
import frameind
from frameind.cli import main
*commands, overrides = json.loads(sys.argv[1])
for command in commands:
    main(command)
frameind.induce(map(json.loads, open("quibble.jsonl")), overrides=overrides)
"""


@pytest.fixture
def server(serve, tmp_path):
    """The variables that log in to it, and all that it gets. It takes runs, their data and their files."""
    received = []

    def answer(path, content):
        with suppress(gzip.BadGzipFile):
            content = gzip.decompress(content)
        received.append(path.encode() + b" " + content)
        asked = json.loads(content).get("variables") or {} if path == "/graphql" else {}
        files = [{"name": name, "uploadUrl": f"{address}/upload/{name}"} for name in asked.get("files", ())]
        project = {"name": "frameind", "entity": {"name": "lab"}}
        data = {
            "viewer": {"id": "1", "entity": "lab"},
            "upsertBucket": {"bucket": {"id": "1", "name": asked.get("name"), "project": project}},
            "createRunFiles": {"runID": "1", "uploadHeaders": [], "files": files},
        }
        return 200, {"Content-Type": "application/json"}, json.dumps({"data": data}).encode()

    address, _ = serve(answer)
    variables = {"WANDB_MODE": None, "WANDB_BASE_URL": address, "WANDB_API_KEY": "0" * 40, "NETRC": None}
    variables |= {name: str(tmp_path / "home") for name in ("WANDB_CONFIG_DIR", "WANDB_CACHE_DIR", "HOME")}
    return variables | {"NO_PROXY": "127.0.0.1", "USER": MARK, "LOGNAME": MARK}, received


@pytest.fixture
def run_every_command(tiny_model, start, output_of, tmp_path):
    """Seven runs, in a git repository, on the demo with its verbs, frames and roles renamed."""
    records = [json.loads(line) for line in DEMO.read_text("utf-8").splitlines()[::3]]
    for record in records:
        record["text"] += f" {MARK}"
        for predicate in record["predicates"]:
            predicate |= {"lemma": f"{MARK}{len(predicate['lemma'])}", "frame": MARK + predicate["frame"]}
            for argument in predicate["arguments"]:
                argument |= {key: MARK + argument[key] for key in ("role", "slot") if argument.get(key)}
    for name, part in ((MARK, records[5:]), (f"{MARK}2", records[:5])):
        (tmp_path / f"{name}.jsonl").write_text("\n".join(map(json.dumps, part)))
    (tmp_path / f"{MARK}-model").symlink_to(tiny_model)
    (tmp_path / f"{MARK}.py").write_text(COMMANDS)
    for words in (["init"], ["remote", "add", "origin", f"https://{MARK}.invalid/{MARK}.git"]):
        subprocess.run(["git", *words], cwd=tmp_path, check=True, capture_output=True)
    shared = {"cache_dir": f"{MARK}-cache", "encoder.name": f"{MARK}-model", "trainer.precision": 32}
    methods = {"frames": "lemma", "roles": "dep", "lexicon.sample": 1}
    old, lexicon, new = f"data.path={MARK}.jsonl", f"lexicon={MARK}/sweep/0", f"data.path={MARK}2.jsonl"
    sweep = ["-m", "seed=1,2", f"hydra.sweep.dir={MARK}/sweep", *(f"{k}={v}" for k, v in methods.items())]
    commands = [
        ["induce", old, *sweep],
        *(
            [name, *words, f"hydra.run.dir={MARK}/{name}"]
            for name, *words in (
                ["apply", lexicon, new],
                ["grow", lexicon, new],
                ["train", old, "task.folds=2", "task.l2=30", "task.classes=3"],
                ["analyse", old, "analysis.metrics=cosine", "analysis.linkages=average"],
            )
        ),
    ]
    commands = [[*words, *(f"{key}={value}" for key, value in shared.items())] for words in commands]
    given = json.dumps([*commands, shared | methods | {"logger": "wandb"}])
    return lambda **variables: output_of(start(f"{MARK}.py", given, **variables))


def check_runs(received, tmp_path):
    for secret in (MARK, tmp_path.name, socket.gethostname() + '"', sys.prefix, "requirements", "output.log"):
        assert not [content for content in received if secret.encode() in content.lower()], secret
    assert len({content.split()[0] for content in received if b"/file_stream " in content}) == 7
    everything = b"\n".join(received)
    for public in (
        b"#1 seed=2",
        b"frames/bcubed_f1",
        b"growth/uses",
        b"train/loss",
        b"all/dense/max_bcubed_f1",
    ):
        assert public in everything
    assert b"/upload/config.yaml " in everything


def test_only_settings_and_figures_are_uploaded(run_every_command, server, tmp_path):
    variables, received = server
    output = run_every_command(**variables)
    check_runs(received, tmp_path)
    said = [
        line for line in output.splitlines() if line.startswith("Uploading this run's settings and figures")
    ]
    assert len(said) == 7 and all(variables["WANDB_BASE_URL"] in line for line in said)


def test_nor_is_more_in_a_log_that_is_synced_later(run_every_command, server, start, output_of, tmp_path):
    variables, received = server
    output_of(start("-m", "wandb", "offline", **variables))
    assert "Uploading" not in run_every_command(**variables) and not received
    runs = list(tmp_path.rglob("offline-run-*"))
    logs = [path for run in runs for path in [*run.glob("*.wandb"), *run.glob("files/**/*.*")]]
    assert len(logs) >= 7 and not [path for path in logs if MARK.encode() in path.read_bytes()]
    output_of(start("-m", "wandb", "sync", *runs, **variables | {"WANDB_MODE": "online"}))
    check_runs(received, tmp_path)


@pytest.mark.parametrize(
    "overrides",
    [
        {"data.path": MARK, "data.dev": MARK, "data.column": MARK, "data.parser": MARK, "data.split": MARK},
        {"data.sheet": 987654, "data.id_column": 987654},
        {"encoder.name": f"models/{MARK}", "frames.companion": MARK, "known": f"{MARK}.yaml"},
        {"encoder": "elmo", "encoder.weights": f"https://{MARK}.invalid/weights"},
        {"encoder._target_": f"{MARK}.Encoder", "+encoder.vocabulary": MARK},
        {"frames": "granny", "frames.apart": [MARK]},
        {f"+{MARK}": 1, "+encoder.boosts": {MARK: 2}},
    ],
)
def test_no_value_of_the_users_is_a_setting(overrides):
    config = compose("induce", overrides)
    public = str(
        [select_settings(config), *select_overrides(config, [f"{k}={v}" for k, v in overrides.items()])]
    )
    assert MARK not in public and "987654" not in public


def test_what_a_sweep_varies_is_a_setting():
    chosen = {
        "frames": "cluster",
        "encoder.name": "FacebookAI/roberta-base",
        "data.language": "de",
        "seed": 3,
    }
    chosen |= {"frames.features.subword": "mean", "pattern.text": "T or _", "data.parser": "de_core_news_sm"}
    config, typed = compose("induce", chosen), [f"{key}={value}" for key, value in chosen.items()]
    assert list(select_overrides(config, typed)) == typed
    settings = select_settings(config)
    assert settings.pop("cache_dir") == WITHHELD and WITHHELD not in str(settings)


def test_a_metric_that_is_not_listed_or_is_no_number_stays():
    metrics = {
        "frames": {"clusters": 3},
        "uses": {MARK: {"Motion": 2}},
        "growth": {"verbs": {MARK: "Motion"}},
    }
    assert select_figures(metrics) == {"frames/clusters": 3}
