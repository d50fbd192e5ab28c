import csv
import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

from frameind.cli import main
from frameind.formats import demo, semeval

OFFICIAL = Path(__file__).parents[1] / "formats/fixtures/semeval_official"
FIGURES = ("purity", "inverse_purity", "purity_f1", "bcubed_precision", "bcubed_recall", "bcubed_f1")


@pytest.fixture
def scores(capsys):
    def scores(gold, answer, *options):
        main(["score", f"gold={gold}", f"answer={answer}", *options])
        return json.loads(capsys.readouterr().out)

    return scores


@pytest.fixture
def write(tmp_path):
    def write(name, lines):
        lines = (line if isinstance(line, str) else json.dumps(line) for line in lines)
        (tmp_path / name).write_text("".join(f"{line}\n" for line in lines), "utf-8")
        return tmp_path / name

    return write


def record(text, frame, slot="A", **more):
    argument = {"spans": [[0, 2]], "slot": slot, "role": slot}
    return {
        "text": text,
        "predicates": [{"spans": [[3, 6]], "frame": frame, "arguments": [argument]}],
        **more,
    }


def test_every_figure_of_the_official_scorer(corpora, scores):
    folder = corpora / "scorer-cases"
    rows = list(csv.DictReader((folder / "expected.tsv").read_text().splitlines(), delimiter="\t"))
    assert len(rows) == 6
    for row in rows:
        found = scores(*(folder / f"task-{row['task']}.{name}.txt" for name in ("gold", row["system"])))
        expected = {"clusters": int(row["system_clusters"]), **{key: float(row[key]) for key in FIGURES}}
        task = {"1": "frames", "2.1": "slots", "2.2": "roles"}[row["task"]]
        assert found == {task: pytest.approx(expected, abs=0.0051)}
        gold = folder / f"task-{row['task']}.gold.txt"
        assert scores(gold, gold)[task]["clusters"] == int(row["gold_clusters"])
        assert len(semeval.read_labels(gold)[1]) == int(row["items"])


def test_json_lines_by_hand(scores, write):
    texts = ["It ran", "It sat", "It hid", "It won"]
    gold = write("gold.jsonl", map(record, texts, "XXYY"))
    found = scores(gold, write("answer, a=b é.txt", map(record, texts, "pppq")))
    assert found["frames"]["bcubed_precision"] == pytest.approx(100 * (2 / 3 + 2 / 3 + 1 / 3 + 1) / 4)
    assert found["frames"]["bcubed_recall"] == 75
    assert found["slots"] == found["frames"]  # One slot name, which counts within each frame.
    assert (found["roles"]["clusters"], found["roles"]["bcubed_f1"]) == (1, 100)


def test_the_order_of_lines_verbs_and_arguments_does_not_matter(scores, write):
    records = [json.loads(line) for line in demo.PATH.read_text("utf-8").splitlines()]
    random.Random(0).shuffle(records)
    for line in records:
        line["predicates"].reverse()
        for predicate in line["predicates"]:
            predicate["arguments"].reverse()
            predicate["induced"] = True
    found = scores(demo.PATH, write("answer.jsonl", records))
    assert [found[task]["bcubed_f1"] for task in ("frames", "slots", "roles")] == [100, 100, 100]


def test_equal_sentences_are_paired_by_id_or_else_in_order(scores, write):
    lines = [record("It ran", "X", id="a"), record("It ran", "Y", id="b"), record("It sat", "X", id="c")]
    gold = write("gold.jsonl", lines)
    assert scores(gold, write("reversed.jsonl", lines[::-1]))["frames"]["bcubed_f1"] == 100
    assert (
        scores(gold, write("no-ids.jsonl", [x | {"id": None} for x in lines]))["frames"]["bcubed_f1"] == 100
    )


def test_it_agrees_with_the_metrics_of_a_run(run, scores, capsys):
    folder = run("induce", "frames=lemma", "roles=none", "slots=none", "lexicon=none")
    capsys.readouterr()
    metrics = json.loads((folder / "metrics.json").read_text())
    found = scores(demo.PATH, folder / "annotations.jsonl")
    assert 0 < found["frames"]["bcubed_f1"] < 100
    assert found == {task: metrics[task] for task in ("frames", "slots", "roles")}


def test_gold_labelled_unkn_is_not_scored(scores, write):
    gold = write("gold.txt", ["#1 2 a.X", "#2 2 b.X", "#3 2 c.unkn"])
    found = scores(gold, write("answer.txt", ["#1 2 a.p", "#2 2 b.p", "#3 2 c.p"]))
    assert found["frames"]["bcubed_precision"] == 100


@pytest.mark.parametrize(("label", "warned"), [("unkn", True), ("q", False)])
def test_answers_labelled_unkn_are_one_cluster_and_get_a_warning(label, warned, write, capsys):
    gold = write("gold.txt", ["#1 2 a.X", "#2 2 b.Y", "#3 2 c.Z"])
    answer = write("answer.txt", [f"#1 2 a.{label}", f"#2 2 b.{label}", "#3 2 c.p"])
    main(["score", f"gold={gold}", f"answer={answer}"])
    out, err = capsys.readouterr()
    assert json.loads(out)["frames"]["bcubed_precision"] == pytest.approx(100 * (1 / 2 + 1 / 2 + 1) / 3)
    assert (f"warning: {answer}: 2 of the 3 scored items" in err) == warned


SLOTS = ["#1 2 run.X it-:-1-:-A", "#2 2 sit.Y it-:-1-:-A mat-:-4-:-B"]
RECORDS = [record("It ran", "X"), record("It sat", "Y")]
INDUCED = {"text": "It ran", "predicates": [{"spans": [[3, 6]], "frame": "X", "induced": True}]}


@pytest.mark.parametrize(
    ("gold", "answer", "message"),
    [
        (SLOTS, SLOTS[:1], r"gold, line 2: the verb 'sit' is not in .*answer\.\n.*lacks 3 and adds 0"),
        (SLOTS[:1], SLOTS, r"answer, line 2: the verb 'sit' is not in .*gold"),
        (SLOTS, [SLOTS[0], SLOTS[1].replace("-4-", "-3_4-")], "gold, line 2: the argument 'mat'"),
        (["#1 2_3 go_up.X"], ["#1 2 go_up.X"], "gold, line 1: the verb 'go_up'"),
        (SLOTS, ["#1 2 run.X"], "has slots, but .* has frames"),
        (SLOTS, [SLOTS[0], "#2 2 sit.Y it-:-1"], "answer, line 2: expected words"),
        (["#1 2 run.X"], ["#1 2 run.X", "#1 2 run.Y"], "answer, line 2: the same verb"),
        (["#1 2 run.unkn"], ["#1 2 run.X"], "every label is unkn"),
        (RECORDS, ["", RECORDS[0]], "gold, line 2: the verb 'sat' is not in"),
        (RECORDS, [*RECORDS, RECORDS[0]], "answer, line 3: the verb 'ran' is not in"),
        (RECORDS[:1], [INDUCED], "gold, line 1: the argument 'It' is not in"),
        ([INDUCED], [INDUCED], '"induced" are not gold'),
        (RECORDS, [RECORDS[0], "{"], "answer, line 2: not valid JSON"),
        (RECORDS, SLOTS, "same format"),
        (RECORDS, [""], "answer: the file is empty"),
        (RECORDS, ["verb,frame"], "answer, line 1: neither"),
    ],
)
def test_refusals(scores, write, gold, answer, message):
    with pytest.raises(SystemExit, match=message):
        scores(write("gold", gold), write("answer", answer), "measure=clusters")


def test_an_answer_with_other_spans_gets_precision_and_recall(write, capsys):
    gold = write("gold.jsonl", [*RECORDS, record("We hid", "Y"), {"text": "He won"}])
    answer = [record("He won", "X"), record("It sat", "Y", "B"), record("It ran", "Z")]
    for options, precision in [([], 100), (["frames=all"], 50)]:
        main(["score", f"gold={gold}", f"answer={write('answer.jsonl', answer)}", *options])
        out, err = capsys.readouterr()
        events, arguments = json.loads(out).values()
        assert (events["exact"]["precision"], round(events["exact"]["recall"])) == (precision, 33)
        assert (arguments["lenient"]["f1"], round(arguments["exact_unlabelled"]["f1"])) == (0, 80)
        assert "lacks 1 of the 3 gold texts" in err and "gold.jsonl, line 3" in err


def test_the_measure_of_spans_can_be_asked_for(scores, write):
    gold, task = write("gold.jsonl", RECORDS), write("task.txt", SLOTS)
    assert scores(gold, gold, "measure=spans")["arguments"]["exact"]["f1"] == 100
    for arguments, message in [
        ((gold, write("other.jsonl", [record("We hid", "X")])), "has none of the texts"),
        ((task, task, "measure=spans"), "needs JSON Lines"),
        ((task, write("short.txt", SLOTS[:1])), "must list the same verbs"),
        ((gold, gold, "frames=some"), "must be one of gold, all"),
    ]:
        with pytest.raises(SystemExit, match=message):
            scores(*arguments)


def test_mistakes_on_the_command_line(tmp_path):
    (tmp_path / "wide").write_text(SLOTS[0], "utf-16")
    for answer, message in [
        ("", "answer= is missing"),
        (tmp_path, "a folder"),
        (tmp_path / "none", "no such file"),
        (tmp_path / "wide", r"line 1: not UTF-8 text\. Save it as UTF-8\.$"),
    ]:
        with pytest.raises(SystemExit, match=message):
            main(["score", f"gold={demo.PATH}", f"answer={answer}"])


def test_it_imports_nothing_slow():
    file = OFFICIAL / "test/test-roles.txt"
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "frameind",
        "score",
        f"gold={file}",
        f"answer={file}",
    ]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert json.loads(done.stdout)["roles"]["bcubed_f1"] == 100
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "numpy" in imported
    assert not imported & {
        "torch",
        "pytorch_lightning",
        "transformers",
        "spacy",
        "sklearn",
        "pandas",
        "hydra",
    }
