import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from frameind import InputError
from frameind.formats import to_records
from frameind.parsing import from_records, passages

REPORT = (
    "Inspection report\n\n"
    "The crew replaced the valve on Monday, and the café reopened after Anna Müller had signed the permit. "
    "Prices rose in March.\n"
)


def test_sentences_verbs_and_offsets(write, load):
    corpus = load(write("report.txt", REPORT), nouns=False)
    assert corpus.lemmas == ["replace", "reopen", "sign", "rise"]
    assert [(s.doc, s.offset) for s in corpus.sentences] == [("report.txt", at) for at in (0, 19, 121)]
    assert all(REPORT.startswith(s.text, s.offset) for s in corpus.sentences)


@pytest.mark.parametrize("width", [30, 45, 60, 72, 1000])
@pytest.mark.parametrize(("mark", "end"), [("", "\n"), ("\ufeff", "\r\n"), ("", "\r")])
def test_wrapped_and_saved_anywhere(write, load, width, mark, end):
    clean = load(write("a.txt", REPORT))
    wrapped = "\n\n".join(textwrap.fill(paragraph, width) for paragraph in REPORT.split("\n\n"))
    assert list(to_records(load(write("a.txt", mark + wrapped.replace("\n", end))))) == list(
        to_records(clean)
    )


def test_headings_and_list_items_are_sentences(write, load):
    lines = [
        "Summary",
        "The crew did these things during the night shift:",
        "- drained the tank",
        "- closed it",
    ]
    assert [s.text for s in load(write("a.txt", "\n".join(lines))).sentences] == lines


def test_curly_quotes_are_parsed_as_straight_ones_and_kept():
    curly = "The pump didn’t leak, she said to the “crew”."
    found, straight = from_records([curly, curly.translate(str.maketrans("’“”", '\'""'))]).sentences
    assert (found.text, found.predicates) == (curly, straight.predicates)
    assert found.predicates[0].lemma == "leak" and found.predicates[0].negated


def test_ligatures_and_soft_hyphens_are_spelt_out_for_the_parser_and_kept():
    text = "The o\ufb03ce \ufb01red him, in\xadspect\xaded the \ufb02oor and took o\ufb00."
    corpus = from_records(text)
    assert corpus.lemmas == ["fire", "inspect", "take off"]
    _, sentence, predicate = corpus.uses[1]
    assert sentence.text == text
    assert [sentence.words(part.spans) for part in (predicate, *predicate.arguments)] == [
        "inspected",
        "The office",
        "the floor",
    ]
    assert text[slice(*predicate.spans[0])] == "in\xadspect\xaded"


NOISE = [
    "a\xadb",
    "😀",
    "👩‍👩‍👧",
    "cafe\u0301",
    "\ufeff",
    "\u200b",
    "\r\n",
    "\n\n",
    "\r",
    "\t",
    "  ",
    "\xa0",
    "\u2028",
    "中",
    "ﬁ",
]
PIECES = st.lists(st.sampled_from([*NOISE, " ", "She opened the door. ", "[MASK]"]), max_size=10).map("".join)


@given(PIECES, PIECES)
def test_offsets_point_into_the_text(before, after):
    text = f"{before}\n\n\ufeffThey  closed\r\nthe cafe\u0301 😀 down.\n\n{after}"
    corpus, rest = from_records([text]), list(text)
    for sentence in corpus.sentences:
        assert text.startswith(sentence.text, sentence.offset)
        for token in sentence.tokens:
            assert token.start < token.end
            for place in range(sentence.offset + token.start, sentence.offset + token.end):
                assert rest[place].strip()  # No token holds a space or overlaps another.
                rest[place] = " "
    assert not "".join(rest).replace("\ufeff", "").replace("\u200b", "").strip()
    (use,) = (use for use in corpus.uses if use.predicate.lemma.startswith("close"))
    assert use.sentence.offset + use.predicate.spans[0][0] == text.index("closed")
    assert use.sentence.words(use.predicate.arguments[0].spans) == "They"


def test_a_folder_with_what_desktops_leave_in_it(write, load, tmp_path, warnings):
    folder = "my reports, año=2024 [x]"
    for name in ("b.TXT", "a/é 1.txt"):
        write(f"{folder}/{name}", "The pump leaked.")
    for name in (".DS_Store", "._b.txt", "Thumbs.db", "~$b.txt", "__MACOSX/b.txt", ".git/x.txt", "scan.pdf"):
        write(f"{folder}/{name}", b"\xff\0")
    write(f"{folder}/empty.txt", "")
    assert [use.sentence.doc for use in load(tmp_path / folder).uses] == ["a/é 1.txt", "b.TXT"]
    assert "scan.pdf: the file is damaged" in warnings()


@pytest.mark.parametrize(("encoding", "line"), [("cp1252", 3), ("utf-16", 1), ("utf-16-le", 1)])
def test_another_encoding_must_be_named(write, load, encoding, line):
    clean = load(write("a.txt", REPORT))
    path = write("a.txt", REPORT.encode(encoding))
    with pytest.raises(InputError, match=rf"a\.txt, line {line}\b.*: not utf-8 text.*data\.encoding="):
        load(path)
    assert load(path, encoding=encoding) == clean


@pytest.mark.parametrize(
    ("text", "message"),
    [("", "is empty"), ("\ufeff \r\n\n", "is empty"), ("A red apple.\n\n😀", "no verb was found")],
)
def test_nothing_to_group(write, load, text, message):
    with pytest.raises(InputError, match=rf"a\.txt: .*{message}"):
        load(write("a.txt", text))


def test_a_single_verb_among_blank_documents():
    assert from_records(["", "\n\nIt exploded.\n\n", " ", "\ufeff"]).lemmas == ["explode"]


def test_a_sentence_of_5000_words():
    corpus = from_records(["She opened the door and " * 1000 + "she left."])
    assert corpus.lemmas == ["open"] * 1000 + ["leave"]


@given(st.text("ab. \n。", max_size=80))
def test_long_paragraphs_are_cut_without_loss(text):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(passages, "MAX_PASSAGE_BYTES", 10)
        pieces = [text[start:end] for start, end in passages.passages(text, (0, len(text)))]
    assert all(len(piece) <= 10 for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())


def test_an_earlier_run_inside_the_folder_is_not_input(write, load, run, tmp_path):
    write("report.jsonl", '{"text": "They built it."}')
    before = list(to_records(load(tmp_path)))
    run("induce", f"data.path={tmp_path}", "frames=lemma", "roles=none", "slots=none", "lexicon=none")
    assert any(tmp_path.glob("*/annotations.jsonl")) and list(to_records(load(tmp_path))) == before
