"""The key ``known``, and the user's own frames from data.dev, a YAML file or a lexicon."""

import json

import pytest

import frameind
from frameind import InputError, Lexicon
from frameind.config import building
from frameind.config.known import choose_known
from frameind.formats.frame_list import read_frame_list

TEXT = """The farm bought a tractor. The city purchased two buses. The driver died. The manager said nothing.
She runs a small bakery. He ran across the field. A roofer fell from the ladder."""


@pytest.fixture
def induce(run, tmp_path, predicates_of):
    def induce(*overrides, text=TEXT):
        (path := tmp_path / "text.txt").write_text(text, "utf-8")
        folder = run("induce", f"data.path={path}", *overrides)
        return folder, predicates_of(folder)

    return induce


@pytest.fixture
def frames_from(induce, tmp_path):
    def frames_from(content, *overrides):
        (path := tmp_path / "my frames, 2.yaml").write_text(content, "utf-8")
        return [predicate["frame"] for predicate in induce(f"known={path}", *overrides)[1]]

    return frames_from


def chosen(overrides):
    return choose_known(building.compose("induce", overrides))[0]


@pytest.mark.parametrize(
    "overrides",
    [
        {},
        {"frames": "default", "encoder": "default", "pattern": "default"},
        {"frames.split": 0.45},
        {"frames.granularity": 2},
        {"roles": "none", "slots": "none"},
        {"slots.clash": 1},
        {"known": "framenet", "roles": "dep"},
    ],
)
def test_auto_takes_framenet(overrides):
    assert chosen(overrides) == "framenet"


@pytest.mark.parametrize(
    "overrides",
    [
        {"encoder": "bert"},
        {"encoder.name": "x"},
        {"pattern": "then"},
        {"experiment": "l2f"},
        {"frames": "lemma"},
        {"frames.split": 0},
        {"frames.mask.weight": 1},
        {"pattern.text": "T or _"},
        {"roles": "dep"},
        {"slots": "signature"},
        {"known": "none"},
    ],
)
def test_auto_takes_none_for_a_choice_among_the_methods_without_labels(overrides):
    assert chosen(overrides) == "none"


@pytest.mark.parametrize(
    ("overrides", "expected"),
    [
        ({"frames.granularity": 2, "roles": "none", "slots.clash": 1}, "framenet"),
        ({"encoder": "roberta"}, "none"),
        ({"frames.split": 0}, "none"),
        ({"roles": "dep"}, "none"),
    ],
)
def test_a_saved_config_has_no_choices_and_decides_as_its_run_did(overrides, expected):
    config = building.compose("induce", overrides)
    config.hydra = building.compose("induce", {}).hydra
    assert choose_known(config)[0] == chosen(overrides) == expected


def test_the_job_of_a_sweep_that_has_the_default_value_goes_with_the_rest():
    assert chosen({"frames.split": 0.45, "hydra.mode": "MULTIRUN"}) == "none"
    assert chosen({"frames.granularity": 1, "hydra.mode": "MULTIRUN"}) == "framenet"


def test_a_run_says_what_it_took_and_what_has_no_effect(induce, capsys):
    induce("known=framenet", "encoder=roberta", "pattern=and")
    printed = capsys.readouterr()
    assert printed.out.startswith("known=framenet: ")
    assert "encoder has no effect" in printed.err and "pattern has no effect" in printed.err
    with pytest.raises(SystemExit, match="frames=lemma is an option of induction without known frames"):
        induce("known=framenet", "frames=lemma")
    with pytest.raises(SystemExit, match="known=framnet: no such file"):
        induce("known=framnet")


def test_scoring_on_the_exemplars_is_warned_of(run, tmp_path, capsys):
    with pytest.raises(SystemExit):
        run("induce", "data=framenet_exemplars", f"data.path={tmp_path}")
    assert "trained on FrameNet's exemplars" in capsys.readouterr().err


def test_own_frames_keep_their_names_and_attract_synonyms_alone(frames_from):
    found = frames_from("Procurement: [buy]\nFall from height:\n  verbs: fall, tumble\n")
    assert found[:4] + found[-1:] == ["Procurement", "Procurement", "Death", "Statement", "Fall from height"]


def test_a_sentence_takes_only_its_own_sense(frames_from):
    found = frames_from("Managing:\n  - My aunt says that she *runs* a hotel.\n")
    assert found[3:6] == ["Statement", "Managing", "Self_motion"]


@pytest.mark.parametrize("granularity", [0.01, 100])
def test_own_frames_are_neither_merged_nor_split(frames_from, granularity):
    found = frames_from("A: [buy, say]\nB: [purchase]\n", f"frames.granularity={granularity}")
    assert [found[0], found[1], found[3]] == ["A", "B", "A"]


def test_labelled_uses_outrank_framenet_and_name_slots(induce, tmp_path, record):
    example = record("The school [bought] a piano.", "buy", "Procurement")
    example["predicates"][0]["arguments"] = [{"spans": [[0, 10]], "slot": "Customer"}]
    (dev := tmp_path / "dev.jsonl").write_text(json.dumps(example))
    _, found = induce(f"data.dev={dev}")
    assert [(p["frame"], p["known"]) for p in found[:3]] == [
        ("Procurement", True),
        ("Procurement", True),
        ("Death", True),
    ]
    assert [a["slot"] for a in found[1]["arguments"]] == ["Customer", "object"]
    assert found[0]["framenet"] == "Commerce_buy"


def test_a_corrected_lexicon_is_a_start_for_other_text(induce, tmp_path):
    lexicon = Lexicon.load(induce()[0])
    lexicon.rename("Commerce_buy", "Procurement")
    lexicon.rename_slot("Procurement", "Buyer", "Customer")
    lexicon.rename_slot("Death", "Protagonist", "Deceased")
    lexicon.save(tmp_path / "mine")
    _, found = induce(
        f"known={tmp_path / 'mine'}", text="The club bought a boat. A sailor perished. She sang a song."
    )
    assert [(p["frame"], p["arguments"][0]["slot"]) for p in found[:2]] == [
        ("Procurement", "Customer"),
        ("Death", "Deceased"),
    ]
    assert found[2]["frame"] not in {frame.name for frame in lexicon.frames}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "expected a line for each frame"),
        ("- fall", "expected a line for each frame"),
        ("A: [fall]\nA: [drop]", "line 2: the frame 'A' is listed twice"),
        ("A: [fall]\nB:", "line 2: the frame 'B' needs a verb"),
        ("A:\n  verb: fall", "line 2: a frame has verbs and sentences, and no 'verb'"),
        ("A:\n  - He said: go", "line 2: .* quotes"),
        ("A: [fall", "not valid YAML"),
    ],
)
def test_mistakes_in_a_list_of_frames_name_their_line(tmp_path, content, message):
    (path := tmp_path / "frames.yaml").write_text(content)
    with pytest.raises(InputError, match=message):
        read_frame_list(path)


def test_every_value_is_text(tmp_path):
    (path := tmp_path / "frames.yaml").write_bytes(
        "\ufeffNo:\r\n\t- On\r\n\t- It came off.\r\n1: null".encode()
    )
    assert [entry[:3] for entry in read_frame_list(path)] == [
        ("No", "on", False),
        ("No", "It came off.", True),
        ("1", "null", False),
    ]


def test_own_frames_that_the_first_text_lacks_hold_for_later_text(tmp_path, cache_dir):
    (path := tmp_path / "frames.yaml").write_text("Procurement: [buy]")
    lexicon = frameind.induce("A roofer fell.", overrides={"known": str(path), "cache_dir": str(cache_dir)})
    assert lexicon.grow("We bought a van.").verbs == {"buy": "Procurement"}
