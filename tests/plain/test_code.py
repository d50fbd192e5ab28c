import pytest

from frameind.plain.code import find_code, is_code

CODE = [
    "x = 1",
    "make clean",
    "$ ls -la /tmp\ntotal 4",
    "pip install ropes",
    'git commit -m "We mended the rope at last."',
    'def tie(rope):\n    """The sailor ties the rope."""\n    # It may slip off the post.\n    return rope',
    'for rope in ropes:\n    print("The rope was tied.")',
    "int main(void) {\n  /* The loop never ends. */\n  while (1) tie();\n}",
    '{\n  "note": "The rope was tied.",\n  "knots": 3\n}',
    "SELECT name, length\nFROM ropes\nWHERE length > 3;",
    "server:\n  port: 80\n  host: quay",
    '<rope id="3">\n  <knot/>\n</rope>',
    "p { color: red }",
    "import os",
]
PROSE = [
    "The mast bent.",
    "It bent.",
    "mast bent in storm",
    "3 men paid $40 for crane #2 and left",
    "#2 crane dropped its load",
    "# 2 crane dropped its load.",
    "$ 400 was taken from the till.",
    "AT 0930 CRANE #2 DROPPED ITS LOAD;\nNOBODY WAS HURT",
    "The worker(s) set level = 5 and wrote to ann_b@example.org.",
    "He opened log_book.txt and saw it",
    "make sure that the gate is shut",
    "if it leaks, call us;\nreturn the key",
    "Name: Ann Berg\nInjury: cut her hand",
    "ann: slipped on the quay",
    "> The mast bent\n> in the storm",
    "Der Mast brach im Sturm (Stärke = 9).",
    "桅杆在风暴中折断了。",
    "NOTICE\n======\nGate closed",
    "| crane | dropped its load |",
    "python escaped from the zoo.",
    "We ran this and it failed.\nx = 1\ny = 2\nz = 3",
    "git was slow today",
    "sailor slipped.then fell",
    "Gate closed\nSee www.example.org",
    "# The mast bent in the storm.",
    "",
]


@pytest.mark.parametrize("passage", CODE + PROSE)
def test_only_plain_code_is_code(passage):
    assert is_code(passage) == (passage in CODE)


def test_a_languages_name_decides_where_there_is_no_sentence():
    assert is_code("tie rope", "sh") and not is_code("tie rope", "text")
    assert not is_code("The sailor tied the rope.", "sh")


def test_code_among_prose_is_found_by_the_paragraph():
    passage = "We ran this.\n\n  x = 1\n  tie(x)\n\nIt failed."
    assert [passage[start:end] for start, end in find_code(passage)] == ["  x = 1\n  tie(x)"]
