import csv
import json
import re
import shutil
from pathlib import Path

import hydra
import pytest
import yaml

import frameind
from frameind.cli import main
from frameind.config.building import compose

DEMO = Path(__file__).parents[2] / "frameind/demo/demo.jsonl"


def metrics_of(folder):
    return json.loads((folder / "metrics.json").read_bytes())


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.filterwarnings("error::UserWarning", "error::FutureWarning", "error::RuntimeWarning")
def test_a_run_prints_its_frames_scores_and_folder(induce, tmp_path, capfd):
    folder = induce("roles=dep", "slots=lemma_dep", "lexicon=default", f"cache_dir={tmp_path / 'cache'}")
    out, err = capfd.readouterr()
    metrics = metrics_of(folder)
    assert not err
    assert re.search(r"\bclimb \d+", out) and out.endswith(f"Output: {folder}\n")
    for task in ("frames", "slots", "roles"):
        assert re.search(rf"{task} +{metrics[task]['clusters']} .* {metrics[task]['bcubed_f1']:.2f}\n", out)
    assert set(metrics) == {"frames", "slots", "roles", "seconds", "encoding", "left_out"}
    assert metrics["encoding"]["computed"] > 300 and metrics["seconds"]["encode"] > 0
    assert {"annotations.jsonl", "lexicon", "report.html"} < {path.name for path in folder.iterdir()}


def test_a_sweep_ends_with_one_comparison(induce, capsys):
    sweep = induce("-m", "features@frames.features=substitutes", "pattern=then,and,mask")
    rows, lines = rows_of(sweep / "sweep.csv"), capsys.readouterr().out.splitlines()
    scores = [metrics_of(sweep / number)["frames"]["bcubed_f1"] for number in "012"]
    assert [(row["job"], row["pattern"]) for row in rows] == [("0", "then"), ("1", "and"), ("2", "mask")]
    assert [float(row["frames/bcubed_f1"]) for row in rows] == scores and len(set(scores)) == 3
    for row, score in zip(rows, scores, strict=True):
        assert [row["job"], row["pattern"], row["frames/clusters"], f"{score:.2f}"] in map(str.split, lines)
    assert lines[-1] == f"Comparison: {sweep / 'sweep.csv'}"


def test_a_failed_job_leaves_a_gap_where_an_earlier_sweep_had_a_result(induce, tmp_path, capsys):
    sweep = f"hydra.sweep.dir={tmp_path / 'sweep'}"
    induce("-m", sweep, "frames.clusterer.k=4,5,6")
    with pytest.raises(SystemExit, match=r"^error: 1 of 2 jobs failed: 0$"):
        induce("-m", sweep, "frames.clusterer.k=0,5")
    assert capsys.readouterr().err == "error: The clustering option k must be a whole number from 1, not 0.\n"
    assert [bool(row["frames/clusters"]) for row in rows_of(tmp_path / "sweep/sweep.csv")] == [False, True]


def test_the_csv_logger_writes_the_metrics_and_clusters(induce):
    folder = induce("frames=lemma", "logger=csv")
    summary = {row["metric"]: row["value"] for row in rows_of(folder / "logs/summary.csv")}
    assert float(summary["frames/bcubed_f1"]) == metrics_of(folder)["frames"]["bcubed_f1"]
    assert len(rows_of(folder / "logs/clusters.csv")) == metrics_of(folder)["frames"]["clusters"]


@pytest.mark.parametrize("name", ["a, b (2) [x]=é", "it's $HOME \\ #1", "2024"])
def test_a_path_is_typed_as_the_shell_takes_it(name, induce, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path(name).mkdir()
    shutil.copy(DEMO, name)
    induce("frames=lemma", f"data.path={name}", f"hydra.run.dir={name}", f"cache_dir={name}/cache")
    assert metrics_of(Path(name))["frames"]["clusters"] > 30


def test_what_is_typed_wins_over_a_preset(run, capsys):
    run("induce", "experiment=l2f", "encoder=roberta", "frames.clusterer.depth=3", "--cfg", "job")
    config = yaml.safe_load(capsys.readouterr().out)
    assert "roberta" in config["encoder"]["name"] and config["frames"]["clusterer"]["depth"] == 3


@pytest.mark.parametrize(
    ("overrides", "ignored"),
    [
        (["seed=3"], []),
        (["pattern=and"], ["pattern"]),
        (["+granularity=2", "+clusterer=kmeans"], ["clusterer", "granularity"]),
        (["+k=5", "frames.clusterer.k=${k}"], []),
        (["pattern=and", "features@frames.features=substitutes"], []),
        (
            ["frames=lemma", "seed=3", "data.dev=dev", "data.column=x"],
            ["seed", "data.column", "data.dev", "encoder"],
        ),
    ],
)
def test_an_ignored_option_gets_a_warning(overrides, ignored, induce, capsys):
    induce(*overrides)
    assert [line.split()[:2] for line in capsys.readouterr().err.splitlines()] == [
        ["warning:", key] for key in ignored
    ]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("notes.txt", "write data.path=notes.txt"),
        ("--data.path=notes.txt", "no option --data.path=notes.txt"),
        ("data.path=absent.txt", "absent.txt: no such file"),
        ("data.path=broken.jsonl", r"broken.jsonl\D+2\b"),
        ("pattern=than", "no pattern=than. Choose from: and, "),
        ("patern=then", "'patern'.* no such key"),
        ("frames.clusterer.kk=3", "'frames.clusterer.kk'.* no such key"),
        ("frames.nope.deep=3", "'frames.nope.deep'.* no such key"),
        ("task=roles", "'task'.* no such key"),
        ("clusterer@roles.clusterer=kmeans", "'clusterer@roles.clusterer'.* no such key"),
        ("pattern=then,and", "Add -m"),
        ("seed=true", "seed must be a whole number from 0, not True"),
        ("experiment=granny_table1", "Run it with `frameind analyse`"),
        ("frames=null", "takes the name of an option"),
        ("seed=abc", "seed must be a whole number from 0, not 'abc'"),
        ("seed=-1", "seed must be a whole number from 0, not -1"),
        ("seed=${nope}", "'nope' not found"),
        ("frames.features.lemmatise=2", "frames.features.lemmatise must be true or false"),
        ("frames.features.layers=[1", r"layers=\[1 is not understood"),
        ("frames.features.layers=[99]", "no layer 99"),
        ("frames.clusterer=kmeans", "write clusterer@frames.clusterer=kmeans"),
        ("clusterer=kmeans", "clusterer@frames.clusterer=NAME"),
        ("frames.features=null", "frames.features has keys of its own, and cannot be None"),
        ("frames.features=substitutes", "write features@frames.features=substitutes"),
        ("encoder=lab/mine", r"no encoder=lab/mine\. Choose from: bert.*\nOr write encoder.name="),
        ("~data", "data cannot be left out"),
        ("hydra.run.dir=", "hydra.run.dir= is empty"),
        ("+frames.colour=red", "unexpected keyword argument 'colour'"),
        ("encoder.name=null", "encoder.name must be a name"),
        ("trainer.precision=7", "trainer.precision must be auto or"),
        ("cache_dir=broken.jsonl", "broken.jsonl.*: Not a directory"),
        ("hydra.run.dir=broken.jsonl", "broken.jsonl: File exists"),
    ],
)
def test_a_mistake_gets_a_line_or_two_and_nothing_else(typed, message, induce, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("broken.jsonl").write_text('{"text": "Go.", "predicates": []}\n{"text": \n')
    with pytest.raises(SystemExit, match=f"^error: .*{message}") as stop:
        induce(typed)
    assert len(stop.value.code.splitlines()) <= 2
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (["frames=default", "frames.pattern=and"], "frames.pattern has keys of its own"),
        (["frames=granny", "frames.group=kmeans"], "write clusterer@frames.group=kmeans"),
        (["frames=granny", "data.path=test.jsonl"], 'data.dev=FILE.\n.* no line has "split": "dev"'),
    ],
)
def test_a_method_that_lacks_a_part_or_its_labels_says_so(typed, message, induce, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("test.jsonl").write_text('{"text": "Go.", "split": "test", "predicates": [{"spans": [[0, 2]]}]}')
    with pytest.raises(SystemExit, match=message):
        induce(*typed)


@pytest.mark.parametrize("overrides", [{}, {"data.dev": "dev"}])
def test_texts_from_python_are_not_tuned_on_the_demo(overrides, tiny_model, tmp_path):
    record = {"text": "Go.", "predicates": [{"spans": [[0, 2]]}]}
    with pytest.raises(frameind.InputError, match=r"data\.dev"):
        frameind.induce(
            [record], encoder=tiny_model, overrides={"frames": "granny", "cache_dir": tmp_path} | overrides
        )


def test_dev_labels_that_are_still_marked_as_induced_get_a_warning(induce, capsys):
    marked = induce("frames=lemma") / "annotations.jsonl"
    quick = ["frames=default", "frames.companion=null", "frames.mask.weight=0", "frames.pattern.weight=0"]
    induce(*quick, f"data.dev={marked}")
    assert 'data.dev has no effect: it has no frame that is not marked "induced"' in capsys.readouterr().err


@pytest.mark.parametrize(
    "given",
    ["data.path=run/annotations.jsonl", "data.dev=run/annotations.jsonl", "data.path=run", "data.path=."],
)
def test_a_run_never_writes_over_its_input(given, induce, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("run").mkdir()
    shutil.copy(DEMO, "run/annotations.jsonl")
    with pytest.raises(SystemExit, match=r"would replace .*annotations.jsonl .*another hydra.run.dir"):
        induce("frames=lemma", given, "hydra.run.dir=run")
    assert Path("run/annotations.jsonl").read_bytes() == DEMO.read_bytes()


def test_a_run_folder_may_start_at_home_and_an_earlier_report_is_named(induce, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    induce("frames=lemma", "hydra.run.dir=~/run")
    assert metrics_of(tmp_path / "home/run") and "earlier run" not in capsys.readouterr().err
    (tmp_path / "home/run/report.html").touch()
    induce("frames=lemma", "hydra.run.dir=~/run")
    assert "are an earlier run's" in capsys.readouterr().err


def test_a_sweep_says_once_that_it_ignores_the_run_folder(run, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    run("induce", "--multirun", "frames=lemma,first_token", "roles=none", "slots=none", "lexicon=none")
    assert capsys.readouterr().err.count("warning: hydra.run.dir has no effect") == 1


def test_an_unknown_command_lists_the_known_ones():
    with pytest.raises(SystemExit, match=r"no command 'induse'.*induce, .*apply"):
        main(["induse"])


def test_ctrl_c_says_that_the_run_resumes(induce, monkeypatch, capsys):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("frameind.runs.stages.induce", interrupt)
    with pytest.raises(SystemExit, match="130"):
        induce()
    assert (
        capsys.readouterr().err == "Interrupted. What was encoded is cached, so the same command resumes.\n"
    )


def test_composing_leaves_a_programs_own_hydra_its_version_and_name():
    with hydra.initialize(job_name="theirs", version_base="1.2"):
        assert compose("induce", {"seed": 3}).seed == 3
        assert hydra.compose(return_hydra_config=True).hydra.job.name == "theirs"
        assert str(hydra.version.getbase()) == "1.2"
