from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

from frameind import InputError
from frameind.formats.documents.html import find_blocks
from frameind.formats.documents.worker import extract

PAGE = """<!doctype html><title>Acme</title><style>p { color: red }</style><script>alert("x")</script>
<body class=menu><header><a href=/>Home</a><h1>Safety news</h1></header><nav>About</nav>
<div class="breadcrumbs">Home</div><!-- draft -->
<main><article><header><p>Crane falls</header><h2 id=navigation>Findings<a class=headerlink>¶</a></h2>
<p>The <b>cou</b>rier
   delivered the R&amp;D&nbsp;parcel.<sup><a href=#1>[1]</a></sup>
It <del>fell</del><ins>held</ins> 3 m<sup>2</sup>.
<p hidden>Hidden<p style="DISPLAY: none">Unseen
<p>He open-
  ed it<br>and ran <code>make</code>.<br>Lid cracked<br>Box tore
<ul><li>drained the tank<li>closed it<ol><li>twice</ol></ul>
<table><tr><th>Pump<td>leaked</table>before<pre>x = 1</pre>after<p><code>rm x</code>
<button>Share</button></article></main><footer>Copyright Acme</footer>"""

NOTES = """---
title: Notes
---
Findings
========
The team **fixed** the [parser][p] and ran `make`.[^1] They in-
spected the snake_case ![logo](a.png)name &amp; 2 * 3.

- [x] drained the tank
- closed it
  > twice

```python
x = open(f)

print(x)
```

    indented code

| Part | State |
|---|---|
| Pump | ~~new~~ leaked |

<!-- draft -->
<div><p>It <b>fell</b>.</p><script>alert(1)</script></div>

[p]: https://example.org/parser
[^1]: It was slow.
"""


def blocks(path, encoding=None):
    return [block for _, part in extract(path, encoding).parts for block in part.split("\n\n")]


def test_a_page_gives_its_prose_in_blocks(write):
    assert blocks(write("a.html", PAGE)) == [
        *("Safety news", "Crane falls", "Findings", "The courier delivered the R&D parcel. It held 3 m2."),
        *("He opened it and ran make.", "Lid cracked", "Box tore", "drained the tank", "closed it", "twice"),
        *("Pump", "leaked", "before", "after"),
    ]


@pytest.mark.parametrize(
    ("head", "saved_as", "named"),
    [
        ("", "utf-8", None),
        ("", "utf-16", None),
        ("<meta charset=windows-1252>", "utf-8-sig", None),
        ("<meta charset=windows-1252>", "cp1252", None),
        ('<meta http-equiv=Content-Type content="text/html; charset=ISO-8859-1">', "cp1252", None),
        ("<meta charset=utf-8>", "utf-8", "cp1252"),
        ("<meta charset=utf-8>", "cp1252", "cp1252"),
        ("", "cp1252", "cp1252"),
    ],
)
def test_a_pages_encoding(write, head, saved_as, named):
    path = write("a.htm", f"{head}<p>The café’s\r\nroof fell.".encode(saved_as))
    assert blocks(path, named) == ["The café’s roof fell."]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"<p>caf\xe9", "not utf-8 text.*data.encoding"),
        (b"<meta charset=utf-8><p>caf\xe9", "not utf-8 text.*data.encoding"),
        (b"<div>" * 200_000, "nested deeper than the limit"),
        (b"<script>show()</script>", "has no text"),
        (b"<frameset></frameset>", "has no text"),
    ],
    ids=range(5),
)
def test_pages_that_cannot_be_read(write, content, message):
    with pytest.raises(InputError, match=rf"a\.html.*{message}"):
        extract(write("a.html", content))


def test_tags_that_are_never_closed(write):
    assert blocks(write("a.html", "<div><font>It leaked." * 2000)) == ["It leaked."] * 2000


@given(st.lists(st.tuples(st.sampled_from(["p", "li", "h2", "div"]), st.text('aB<>&;"é', min_size=1))))
def test_any_text_comes_back_as_its_block(parts):
    page = LexborHTMLParser("".join(f"<{tag}><i>{escape(text)}</i></{tag}>" for tag, text in parts))
    assert find_blocks(page, "en") == [text for _, text in parts]


@pytest.mark.parametrize(("mark", "end"), [("", "\n"), ("\ufeff", "\r\n")])
def test_markdown_gives_its_prose_in_blocks(write, mark, end):
    path = write("a.md", mark + NOTES.replace("\n", end))
    assert blocks(path) == [
        "Findings",
        "The team fixed the parser and ran make. They inspected the snake_case name & 2 * 3.",
        *(
            "drained the tank",
            "closed it",
            "twice",
            "Part",
            "State",
            "Pump",
            "leaked",
            "It fell.",
            "It was slow.",
        ),
    ]
    offsets = {text: offset for offset, text in extract(path).parts}
    assert all(
        offsets[text] == NOTES.index(text) for text in ("Findings", "closed it", "twice", "State", "Pump")
    )


def test_rules_are_no_front_matter(write):
    assert blocks(write("a.md", "---\nIt leaked.\n\n---\nIt burst.")) == ["It leaked.", "It burst."]


def test_a_raised_number_after_a_word_marks_a_footnote():
    page = LexborHTMLParser(
        "<p>She called police<sup>1</sup> at <b>once.</b><sup>2,3</sup> Area: 3 km<sup>2</sup>"
    )
    assert find_blocks(page, "en") == ["She called police at once. Area: 3 km2"]
