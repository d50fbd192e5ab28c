import json
import shutil
import socket
import sys
from pathlib import Path

import pytest

from frameind import InputError, Lexicon

# Saved by the first release from the demo's dev split. It is never written again: users have such folders.
FORMAT_1 = Path(__file__).parent / "fixtures" / "format-1"


@pytest.fixture
def altered(tmp_path):
    def altered(**keys):
        folder = shutil.copytree(FORMAT_1, tmp_path / "lexicon", dirs_exist_ok=True)
        index = json.loads((folder / "lexicon.json").read_bytes())
        (folder / "lexicon.json").write_text(json.dumps(index | keys))
        return folder

    return altered


def test_format_1_loads_with_its_corrections():
    lexicon = Lexicon.load(FORMAT_1)
    assert {frame.name: frame.uses for frame in lexicon.frames} == {
        "Change": 13,
        "Ascending": 7,
        "Buying": 6,
        "Purchase": 3,
    }
    assert lexicon.frame("Change").slots[0].name == "Item"


def test_format_1_labels_new_text(cache_dir, predicates):
    texts = ["Copper prices climbed to a record.", "We climbed the hill.", "Rents increased.", "She dreamed."]
    found = predicates(Lexicon.load(FORMAT_1, cache_dir=cache_dir).annotate(texts))
    assert [p["frame"] for p in found] == ["Change", "Ascending", "Change", None]
    assert [[a["slot"] for a in p["arguments"]] for p in found[:2]] == [
        ["Item", "Value"],
        ["Climber", "Route"],
    ]


def test_keys_that_a_later_release_adds_are_ignored(altered):
    senses = [
        sense | {"gloss": "…"} for sense in json.loads((FORMAT_1 / "lexicon.json").read_bytes())["senses"]
    ]
    assert Lexicon.load(altered(title="Mine", senses=senses)).frames == Lexicon.load(FORMAT_1).frames


def test_saving_keeps_every_key_of_format_1(tmp_path):
    Lexicon.load(FORMAT_1).save(tmp_path)
    assert {p.name for p in tmp_path.iterdir()} == {p.name for p in FORMAT_1.iterdir()}
    ours, old = (json.loads((folder / "lexicon.json").read_bytes()) for folder in (tmp_path, FORMAT_1))
    ours["senses"] = [{key: sense[key] for key in old["senses"][0]} for sense in ours["senses"]]
    assert {key: ours[key] for key in old} == old | {"format_version": 2}
    assert Lexicon.load(tmp_path).frames == Lexicon.load(FORMAT_1).frames
    assert (tmp_path / "corrections.yaml").read_text() == (FORMAT_1 / "corrections.yaml").read_text()


def test_a_lexicon_of_a_hub_model_holds_no_path(finished, cache_dir):
    for path in (finished / "lexicon").iterdir():
        assert not any(
            str(place).encode() in path.read_bytes() for place in (cache_dir, finished, Path.home())
        )


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"format_version": 3}, "needs a newer frameind"),
        ({"vectors": "other"}, "needs a newer frameind"),
        ({"sha256": "0"}, "checksum"),
        ({"senses": []}, "damaged"),
        ({"senses": [{"verb": 1}]}, "damaged: senses.0.verb"),
        ({"encoder": None}, "damaged"),
    ],
)
def test_an_index_that_cannot_be_used_gets_a_message(altered, keys, message):
    with pytest.raises(InputError, match=message):
        Lexicon.load(altered(**keys))


@pytest.mark.parametrize("name", ["lexicon.json", "vectors.safetensors"])
def test_a_cut_or_missing_file_gets_a_message(altered, name):
    path = altered() / name
    path.write_bytes(path.read_bytes()[:200])
    with pytest.raises(InputError, match=name):
        Lexicon.load(path.parent)
    path.unlink()
    with pytest.raises(InputError, match=name):
        Lexicon.load(path.parent)


def test_a_lexicon_cannot_name_code_to_import(altered, tmp_path, monkeypatch, cache_dir, caplog):
    (tmp_path / "planted.py").write_text("class Encoder: ...")
    monkeypatch.syspath_prepend(tmp_path)
    encoder = {"kind": "custom", "name": "planted.Encoder", "_target_": "planted.Encoder"}
    with pytest.raises(InputError, match="handed over"):
        Lexicon.load(altered(encoder=encoder), cache_dir=cache_dir).annotate("Prices rose.")
    assert not Lexicon.load(altered(parser="planted"), cache_dir=cache_dir).annotate([])
    assert "planted" not in sys.modules
    assert "data.parser=planted" in caplog.text


def test_a_lexicon_cannot_name_an_address_to_fetch(altered, marked, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/file"
        folder = altered(encoder={"kind": "elmo", "name": "ELMo", "options": address, "weights": address})
        with pytest.raises(InputError, match="handed over"):
            Lexicon.load(folder, cache_dir=tmp_path).annotate([marked("It *rose*.", "rise")])
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
