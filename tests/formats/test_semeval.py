import json
import shutil

import pytest

from frameind import InputError, parsing
from frameind.cli import main
from frameind.corpus import Labels
from frameind.formats import Source, jsonl, semeval

KINDS = {"1": "verbs", "2.1": "slots", "2.2": "roles"}


def listing(path):
    """A task file without its labels."""
    lines = (line.split(" ") for line in path.read_text().splitlines())
    return [
        (name, positions, verb.rpartition(".")[0], sorted(a.rpartition("-:-")[0] for a in arguments))
        for name, positions, verb, *arguments in lines
    ]


def assert_answers_fit(folder, split):
    for task, kind in KINDS.items():
        assert listing(folder / f"task-{task}.txt") == listing(split / f"{split.name}-{kind}.txt")


def test_every_way_to_name_the_files(official, load):
    corpus = load(official, split="test")
    assert (len(corpus.sentences), len(corpus.uses), len(corpus.fillers)) == (45, 43, 90)
    assert corpus.neighbours(8, 2) == range(6, 9)
    named = {f"task_{t.replace('.', '_')}": official / f"test/test-{kind}.txt" for t, kind in KINDS.items()}
    assert load(None, sentences=official / "parses.conll", **named) == corpus
    assert load(official / "test") == corpus
    assert load(official / "test/test-verbs.txt").gold().frames == corpus.gold().frames


def test_particles_phrases_and_older_relations(official, load):
    uses = {use.sentence.id: use for use in load(official, split="test").uses}

    def described(name):
        _, s, p = uses[name]
        return p.lemma, [(s.words(a.spans), a.slot, a.role, *a.realisation[:2]) for a in p.arguments]

    assert described("#20003004") == (
        "buy",
        [
            ("timber", "Goods", "Theme", "obj", ""),
            ("club", "Buyer", "Agent", "nsubj", ""),
            ("sawmill", "Seller", "Source", "obl", "from"),
        ],
    )
    assert described("#20004001")[1][2] == ("40 million", "Money", None, "obl", "for")
    assert described("#20001008")[0] == "go up"


@pytest.mark.parametrize(
    "keys", [{"path": "", "split": "blind"}, {"path": "blind"}, {"path": "test/test-verbs.txt"}]
)
@pytest.mark.parametrize("dev", ["dev", "{}/dev", "{}/dev/dev-verbs.txt"])
def test_dev_is_a_split_a_folder_or_a_file(official, keys, dev):
    source = Source(**keys | {"path": official / keys["path"]}, dev=dev.format(official))
    frames = parsing.load_dev(source).gold().frames
    assert len(frames) == 18 and None not in frames


@pytest.mark.parametrize("split", ["test", "blind"])
@pytest.mark.parametrize("names", [[None], ["unkn", "na", "a b", "a_b", "A.b", "é", "ü"]])
def test_answers_list_exactly_the_input(official, load, tmp_path, split, names):
    corpus = load(official, split=split)
    assert any(map(any, corpus.gold())) == (split == "test")
    labels = Labels(*([names[i % len(names)] for i in range(len(column))] for column in corpus.gold()))
    assert semeval.write_answers(corpus.labelled(labels), tmp_path)
    assert_answers_fit(tmp_path, official / split)
    written = list(semeval.read_labels(tmp_path / "task-1.txt")[1].values())
    assert None not in written
    assert len(set(written)) == len(set(zip(written, labels.frames, strict=True))) == len(names)


def test_answers_survive_json_lines(official, load, tmp_path):
    jsonl.write(load(official, split="test"), tmp_path / "a.jsonl")
    semeval.write_answers(load(tmp_path / "a.jsonl"), tmp_path)
    assert_answers_fit(tmp_path, official / "test")


def test_other_input_has_no_answers(load, tmp_path):
    assert not semeval.write_answers(load(None), tmp_path)
    assert not any(tmp_path.iterdir())


def test_a_run_with_dev_inside_a_blind_test_split(official, run, tiny_model, capsys):
    options = [
        "frames=granny_dense",
        "roles=none",
        "slots=none",
        "lexicon=none",
        f"encoder.name={tiny_model}",
    ]
    folder = run("induce", f"data.path={official}", "data.split=blind", *options)
    assert "18 labelled uses of data.dev are also in the input" in capsys.readouterr().err
    assert_answers_fit(folder, official / "blind")
    clusters = json.loads((folder / "metrics.json").read_text())["frames"]
    main(["score", f"gold={official}/test/test-verbs.txt", f"answer={folder}/task-1.txt"])
    assert clusters == {"clusters": json.loads(capsys.readouterr().out)["frames"]["clusters"]}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("#20001001 rise.X", "expected a sentence id"),
        ("#20001001 2 price.X a-:-1", "expected words-:-positions"),
        ("#20001001 70 rise.X", "'rise' is outside its sentence of 6 words"),
        ("#20001001 0 rise.X", "'rise' is outside"),
        ("#20009001 1 rise.X", r"sentence #20009001 is not in .*parses\.conll"),
        ("#20001001 3 rise.Y", "the same verb is listed differently in .*line 1"),
    ],
)
def test_a_broken_line(official, write, load, line, message):
    with pytest.raises(InputError, match=rf"t\.txt, line 3: {message}"):
        load(write("t.txt", f"#20001001 3 rise.X\n\n{line}\n"), sentences=official / "parses.conll")


def test_missing_parts(official, load, tmp_path):
    with pytest.raises(InputError, match=r"data\.split is not set\. The splits are blind, dev, test"):
        load(official)
    with pytest.raises(InputError, match="no split 'train'"):
        load(official, split="train")
    with pytest.raises(InputError, match=r"data\.sentences"):
        load(shutil.copytree(official / "test", tmp_path / "test"))


@pytest.mark.parametrize("content", ["", "\ufeff\r\n \n"])
@pytest.mark.parametrize("layout", ["official", "usual", "named"])
def test_an_empty_task_file_is_named(official, load, tmp_path, warnings, layout, content):
    root = shutil.copytree(official, tmp_path / "data")
    paths = {task: root / f"test/test-{kind}.txt" for task, kind in KINDS.items()}
    if layout == "usual":
        paths = {task: path.rename(path.with_name(f"task-{task}.txt")) for task, path in paths.items()}
    paths["2.2"].write_text(content, "utf-8")
    named = {f"task_{task.replace('.', '_')}": path for task, path in paths.items() if layout == "named"}
    assert len(load(root, split="test", **named).uses) == 43
    assert paths["2.2"].name in warnings() and "empty" in warnings()


def test_a_repeated_line_is_noted_once(official, load, tmp_path, omissions):
    path = shutil.copytree(official, tmp_path / "data") / f"test/test-{KINDS['1']}.txt"
    lines = path.read_text("utf-8").splitlines()
    path.write_text("\n".join([lines[0], *lines]), "utf-8")
    assert len(load(tmp_path / "data", split="test").uses) == 43
    assert omissions() == [("line 2", "a repeated line", lines[0].strip())]


def test_a_task_file_that_does_not_decode(official, load, tmp_path):
    path = shutil.copytree(official, tmp_path / "data") / f"test/test-{KINDS['1']}.txt"
    path.write_text(path.read_text("utf-8"), "utf-16")
    with pytest.raises(InputError, match=rf"{path.name}, line 1: not utf-8 text.*data\.encoding"):
        load(tmp_path / "data", split="test")


def test_the_release_s_folder_of_parses(official, load, tmp_path):
    root = shutil.copytree(official, tmp_path / "release")
    (root / "dep-stx").mkdir()
    parses = (root / "parses.conll").rename(root / "dep-stx/pos-gold-dep-auto.conll.txt")
    (root / "dep-stx/pos-auto.conll.txt").write_text(parses.read_text().replace("VERB", "X"))
    (tmp_path / "sentences.conll").write_text("Another corpus.")
    corpus = load(official, split="test")
    assert load(root, split="test") == load(root / "test") == corpus
    assert len(parsing.load_dev(Source(path=root / "test", dev="dev")).uses) == 18


@pytest.mark.parametrize("name", ["sentences.conll", "other.conllu"])
@pytest.mark.parametrize(
    ("copy", "path", "split"),
    [("data/test", "data", "test"), ("data", "data", None), ("test/dev", "test", "dev")],
)
def test_no_parses_are_taken_from_outside_the_folder(official, load, tmp_path, name, copy, path, split):
    shutil.copytree(official / "test", tmp_path / copy)
    shutil.copy(official / "parses.conll", tmp_path / name)
    with pytest.raises(InputError, match=r"data\.sentences"):
        load(tmp_path / path, split=split)


def test_a_corpus_as_notepad_saves_it(official, load, write, tmp_path):
    for path in (official / "parses.conll", *(official / "test").iterdir()):
        write(path.name.upper(), path.read_text().replace("\n", " \r\n").encode("utf-16"))
    assert load(tmp_path, reader=semeval.read, encoding="utf-16") == load(official, split="test")
