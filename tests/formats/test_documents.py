"""Documents from a path to a run: folders, bad files among good ones, and each use's file and page."""

import csv
import json
import os

import docx
import pytest
from reportlab.pdfgen.canvas import Canvas

from frameind import InputError
from frameind.formats import Source, documents, limits, reading, text
from frameind.left_out import reporting


@pytest.fixture
def folder(tmp_path, write):
    write("in/a.txt", "The pump leaked.\fIt stopped.")
    write("in/b.MD", "# Notes\n\nThe team **fixed** it.")
    write("in/deep/c.Html", "<h1>News</h1><p>The roof collapsed.")
    word = docx.Document()
    word.add_paragraph("They closed the gate.")
    word.save(tmp_path / "in/d.DOCX")
    canvas = Canvas(str(tmp_path / "in/e.PDF"))
    for line in ("The auditors examined the books and", "rejected two claims."):
        canvas.drawString(72, 700, line)
        canvas.showPage()
    canvas.save()
    return tmp_path / "in"


def names(path, **keys):
    with reporting(path):
        corpus = reading.read_corpus(Source(path=path, **keys))
    return list(dict.fromkeys(sentence.doc for sentence in corpus.sentences))


ALL = ["a.txt", "b.MD", "d.DOCX", "deep/c.Html", "e.PDF"]


def test_a_use_knows_its_file_and_page(folder, run, tmp_path, tiny_model):
    cheap = ["frames=lemma", "roles=signature", "slots=signature", f"encoder.name={tiny_model}"]
    run(
        "induce",
        "data=documents",
        f"data.path={folder}",
        "data.nouns=false",
        *cheap,
        f"hydra.run.dir={folder}",
    )
    last = json.loads((folder / "annotations.jsonl").read_text().splitlines()[-1])
    assert last["text"] == "The auditors examined the books and rejected two claims."
    assert [last["page"], *(p.get("page") for p in last["predicates"])] == [1, None, 2]
    with (folder / "events.csv").open(encoding="utf-8-sig") as file:
        assert [(row["doc"], row["page"], row["lemma"]) for row in csv.DictReader(file)] == [
            *(("a.txt", "1", "leak"), ("a.txt", "2", "stop"), ("b.MD", "", "fix"), ("d.DOCX", "", "close")),
            *(("deep/c.Html", "", "collapse"), ("e.PDF", "1", "examine"), ("e.PDF", "2", "reject")),
        ]
    assert (folder / "report.html").exists()
    assert names(folder, reader=documents.read) == ALL


def test_what_lies_beside_the_documents(folder, write, warnings):
    for name in ("~$d.DOCX", ".DS_Store", "Thumbs.db"):
        write(f"in/{name}", b"\xff\0")
    assert names(folder) == ALL and not warnings()
    write("in/report.html", "<title>Our report</title><p>It burned.")
    write("in/index.csv", "file,year\na.txt,2020")
    assert names(folder) == [*ALL, "report.html"]
    assert "Left out index.csv: " in warnings()
    write("in/index.csv", "text\nIt ran.")
    assert names(folder) == [*ALL, "report.html", "index.csv:1"]
    assert names(folder, reader=text.read) == ["a.txt"]


def test_documents_are_read_beside_their_metadata_and_an_index(write, tmp_path):
    write("in/README.md", "It describes the reports.")
    for name in "abc":
        write(f"in/{name}.txt", "It leaked.")
        write(f"in/{name}.json", '{"author": "Bo"}')
    write("in/a.csv", "text\nIt ran.")
    write("in/index.csv", "file,text\na.txt,Pumps")
    assert names(tmp_path / "in") == ["README.md", "a.txt", "b.txt", "c.txt", "a.csv:1", "index.csv:1"]


def test_a_table_is_read_without_its_readme(write, tmp_path, warnings):
    write("in/README.md", "It describes the table.")
    write("in/log.csv", "notes\nIt ran.")
    with pytest.raises(InputError, match=r"data\.column"):
        names(tmp_path / "in")
    assert names(tmp_path / "in", column="notes") == ["log.csv:1"]
    assert "Left out README.md: a notice beside tables or records" in warnings()


BAD = {
    "bad.pdf": "is damaged",
    "bad.docx": "is damaged",
    "bad.doc": "old Word format",
    "bad.txt": "not utf-8",
}


def test_a_bad_file_is_an_error_only_if_nothing_else_is_left(write, tmp_path, warnings):
    for name, message in BAD.items():
        with pytest.raises(InputError, match=f"{name}.*{message}"):
            names(write(f"in/{name}", b"caf\xe9"))
    with pytest.raises(InputError, match="none of the folder's files could be read"):
        names(tmp_path / "in")
    write("in/good.md", "It ran.")
    assert names(tmp_path / "in") == ["good.md"]
    for name, message in BAD.items():
        assert sum(name in line and message in line for line in warnings().splitlines()) >= 2


def test_a_large_file_is_refused_by_its_size(write):
    os.truncate(path := write("a.pdf", ""), limits.MAX_DOCUMENT_BYTES + 1)  # Sparse, so it takes no room.
    with pytest.raises(InputError, match=r"a\.pdf: 500,000,001 bytes is over the limit"):
        names(path)
    path.unlink()


def test_a_file_that_takes_too_long_is_stopped_and_the_next_is_read(write, tmp_path, monkeypatch, warnings):
    canvas = Canvas(str(write("in/a.pdf", "")))
    for depth in range(12):  # Each form draws the one before ten times.
        canvas.beginForm(f"f{depth}")
        for _ in range(10):
            canvas.doForm(f"f{depth - 1}") if depth else canvas.drawString(9, 9, "ha")
        canvas.endForm()
    canvas.doForm("f11")
    canvas.save()
    write("in/b.html", "<p>It ran.")
    monkeypatch.setattr(limits, "MIN_READING_SECONDS", 1)
    assert names(tmp_path / "in") == ["b.html"]
    assert "a.pdf: the file is damaged, or reading it takes more than the limit of 1 seconds" in warnings()


def test_markdown_keeps_its_offsets_and_can_be_read_as_plain_text(write, load):
    content = "# Notes\n\n```\nx = 1\n```\n\nThe pump leaked\nat night. We closed it.\n\n- They left.\n"
    path = write("a.md", content)
    sentences = load(path).sentences
    assert [s.text for s in sentences] == [
        "Notes",
        "The pump leaked at night.",
        "We closed it.",
        "They left.",
    ]
    assert all(content.replace("\n", " ").startswith(s.text, s.offset) for s in sentences)
    assert "x = 1" in text.read(Source(path=path)).sentences[0].text
