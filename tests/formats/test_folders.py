"""No file of an input folder is left out in silence."""

import bz2
import gzip
import json
import lzma

import pytest
from backports import zstd

from frameind import InputError
from frameind.formats import Source, folders, reading
from frameind.left_out import collect


def record(word):
    return json.dumps({"text": word, "predicates": [{"spans": [[0, len(word)]], "lemma": word}]})


def test_a_subfolder_that_was_a_runs_gives_all_but_the_runs_files(write, load, run, tiny_model):
    own = [write("in/a.jsonl", record("go")), write("in/march/b.jsonl", record("run"))]
    cheap = ["frames=lemma", "roles=signature", "slots=signature", f"encoder.name={tiny_model}"]
    run("induce", *cheap, "logger=csv", f"hydra.run.dir={own[1].parent}")
    assert (own[1].parent / "annotations.jsonl").exists()
    assert folders.list_folder(own[0].parent).inputs == own
    assert load(own[0].parent).lemmas == ["go", "run"]


def left_out_of(load, path, **keys):
    with collect() as found:
        corpus = load(path, **keys)
    return corpus, {item.file: item.reason for item in found}


def test_a_runs_files_are_named_when_they_are_left_out(write, load, tmp_path, warnings):
    write("in/old/.hydra/config.yaml", "")
    write("in/old/annotations.jsonl", record("go"))
    with pytest.raises(InputError, match="no file to read"):
        load(tmp_path / "in")
    assert warnings() == "Left out old/annotations.jsonl: a run's output."
    write("in/new/annotations.jsonl", record("run"))
    corpus, left_out = left_out_of(load, tmp_path / "in")
    assert corpus.lemmas == ["run"] and left_out == {"old/annotations.jsonl": "a run's output"}


@pytest.mark.parametrize("own", [{"a.txt": "It leaked."}, {"a.csv": "text\nIt leaked."}, {}])
def test_every_file_is_read_or_listed(write, load, tmp_path, own):
    others = ["slides.pptx", "deep/photo.JPG", "archive.zip", "Makefile", "dump.bin.gz"]
    for name, content in {
        **own,
        "b.jsonl": record("go"),
        ".notes.txt": "",
        **dict.fromkeys(others, ""),
    }.items():
        write(f"in/{name}", content)
    corpus, left_out = left_out_of(load, tmp_path / "in")
    assert sorted(corpus.lemmas) == ["go", *["leak"] * len(own)]
    assert left_out == {
        ".notes.txt": "a hidden file or folder",
        **dict.fromkeys(others, folders.OTHER_FORMAT),
    }


@pytest.mark.parametrize(("suffix", "module"), [("gz", gzip), ("bz2", bz2), ("XZ", lzma), ("zst", zstd)])
def test_compressed_text_is_read_as_the_text_itself(write, load, tmp_path, suffix, module):
    content = "\ufeffThe café flooded.\r\nWe left.".encode()
    path = write(f"in/a.txt.{suffix}", module.compress(content))
    for source in (path, path.parent):
        assert [s.text for s in load(source).sentences] == ["The café flooded.", "We left."]
    for damaged in (content, module.compress(content)[:-9]):
        with pytest.raises(InputError, match="may be damaged"):
            load(write(f"b.txt.{suffix}", damaged))


def test_a_small_file_that_unpacks_past_the_limit_is_refused(write, load):
    with pytest.raises(InputError, match="over the limit of 20,000,000 characters"):
        load(write("a.txt.gz", gzip.compress(b"a " * 10_000_001)))


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("line", [1, 2, 700, 2048, 2049, 5000])
def test_the_line_that_does_not_decode_is_named(write, load, end, line):
    with pytest.raises(InputError, match=rf"a\.txt, line {line}: not utf-8 text.*data\.encoding"):
        load(write("a.txt", f"It.{end}".encode() * (line - 1) + b"caf\xe9 au lait"))


def test_code_in_a_text_is_listed_and_a_comment_is_not_quoted(write, load):
    with collect() as found:
        load(write("a.txt", "It leaked.\n\n```\nx = f(1);\n```\n\n<!-- secret -->\n\n<p>We left.</p>"))
    assert [(item.file, item.reason, "f(1)" in item.text) for item in found] == [
        ("a.txt", "code", True),
        ("a.txt", "a comment", False),
    ]
    assert "secret" not in repr(found)


def test_records_in_two_formats_under_one_name_are_refused(write, load, tmp_path):
    write("in/a.jsonl", record("go"))
    write("in/a.csv", "text\nThey go.")
    with pytest.raises(InputError, match=r"has a in several formats\. Choose data=table or data=jsonl"):
        load(tmp_path / "in")


def test_a_folder_of_several_formats_may_have_a_file_of_examples(write, tmp_path):
    write("in/a.txt", "It leaked.")
    write("in/index.csv", "file,text\na.txt,Pumps")
    source = reading.with_reader(Source(path=tmp_path / "in", dev=write("dev.jsonl", record("go"))))
    assert reading.read_corpus(reading.dev_source(source)).lemmas == ["go"]


def test_links_to_folders_and_files_are_followed(write, load, tmp_path, warnings):
    write("in/a.jsonl", record("go"))
    (tmp_path / "in/b").symlink_to(write("elsewhere/deep/b.jsonl", record("run")).parents[1])
    (tmp_path / "in/c.jsonl").symlink_to(write("c.jsonl", record("fly")))
    assert load(tmp_path / "in").lemmas == ["go", "run", "fly"] and not warnings()


@pytest.mark.parametrize(
    ("target", "reason"),
    [
        ("z", "a link to a folder that is read anyway"),
        (".", "a link to a folder that is read anyway"),
        ("..", "a link to a folder above"),
        ("unmounted", "neither a file nor a folder"),
        ("link", "neither a file nor a folder"),
    ],
)
def test_a_link_that_is_not_followed_is_named(write, load, tmp_path, warnings, target, reason):
    write("outside.jsonl", record("run"))
    own = write("in/z/a.jsonl", record("go"))
    (tmp_path / "in/link").symlink_to(target)
    assert folders.list_folder(tmp_path / "in").inputs == [own]
    assert load(tmp_path / "in").lemmas == ["go"]
    assert f"Left out link: {reason}" in warnings()
