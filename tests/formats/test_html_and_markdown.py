import gzip
from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

from frameind import InputError, left_out
from frameind.formats.documents.dom import find_blocks
from frameind.formats.documents.worker import extract
from frameind.plain import make_plain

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

    indent(code)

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
        ("", "utf-16", "utf-16"),
        ("<meta charset=windows-1252>", "utf-8-sig", None),
        ("<meta charset=windows-1252>", "cp1252", "cp1252"),
        ("<meta charset=utf-8>", "cp1252", "cp1252"),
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
        ("<p>It fell.".encode("utf-16-le"), "not utf-8 text.*data.encoding"),
        (b"<meta charset=shift_jis><p>\x81", "not utf-8 text.*data.encoding"),
        (b"<div>" * 200_000, "nested deeper than the limit"),
        (b"<script>show()</script>", "has no text"),
        (b"<frameset></frameset>", "has no text"),
    ],
    ids=range(7),
)
def test_pages_that_cannot_be_read(write, content, message):
    with pytest.raises(InputError, match=rf"a\.html.*{message}"):
        extract(write("a.html", content))


def test_tags_that_are_never_closed(write):
    assert blocks(write("a.html", "<div><font>It leaked." * 2000)) == ["It leaked."] * 2000


@given(st.lists(st.tuples(st.sampled_from(["p", "li", "h2", "div"]), st.text('aB<>&;"é', min_size=1))))
def test_any_text_comes_back_as_its_block(parts):
    page = LexborHTMLParser("".join(f"<{tag}><i>{escape(text)}</i></{tag}>" for tag, text in parts))
    assert [block.text for block in find_blocks(page, "en")[0]] == [text for _, text in parts]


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
    assert [block.text for block in find_blocks(page, "en")[0]] == ["She called police at once. Area: 3 km2"]


def read(path):
    """The blocks, and the reason and quotation of each note."""
    with left_out.collect() as found:
        return blocks(path), [(note.reason, note.text) for note in found]


def test_all_that_a_page_leaves_out_is_noted(write):
    with left_out.collect() as found:
        extract(write("a.html", PAGE + "<script>go()</script><!-- again -->"))
    assert [(note.place, note.reason, note.text) for note in found] == [
        ("the title", "a page header or footer", "Acme"),
        ("throughout", "a script or style sheet", ""),
        ("at the start", "a page header or footer", "Home"),
        ("after paragraph 1", "navigation", "About"),
        ("after paragraph 1", "navigation", "Home"),
        ("throughout", "a comment", ""),
        ("after paragraph 3", "deleted text", ""),
        ("after paragraph 4", "hidden text", ""),
        ("after paragraph 13", "code", "x = 1"),
        ("after paragraph 14", "code", "rm x"),
        ("after paragraph 14", "a button or a list of choices", "Share"),
        ("after paragraph 14", "a page header or footer", "Copyright Acme"),
    ]


@pytest.mark.parametrize("name", ["a.xhtml", "a.html"])
@pytest.mark.parametrize(
    "tag", ["script", "title", "textarea", "style", "iframe", "noscript", "object", "select"]
)
def test_an_empty_element_does_not_take_in_the_rest(write, name, tag):
    page = f'<head><{tag} id="a>b" /></head><p>It bent.</p><{tag}/><p>It broke.</p><{tag}></{tag}>'
    assert blocks(write(name, page)) == ["It bent.", "It broke."]


def test_xhtml_has_empty_elements_of_any_name_and_cdata(write):
    page = '<div hidden=""/><p>It <![CDATA[bent <5 mm]]>.</p><script>w("<script/>"); go()</script>'
    assert blocks(write("a.xhtml", page)) == ["It bent <5 mm."]


SEEN = [
    "<pre>\n@\n</pre>",
    "<pre><code>x = lift(2)\n\n@</code></pre>",
    "<p><code>@</code>",
    "<textarea>@</textarea>",
    '<input value="@">',
    "<svg><title>Icon</title><text>@</text></svg>",
    "<details><summary></summary>@</details>",
    "<div hidden=until-found>@</div>",
    "<div role=tabpanel hidden>@</div>",
    "<a aria-controls='b c'></a><hr><div id=c style='display:none'>@</div>",
    "<a data-bs-target='#c'></a><hr><div id=c hidden>@</div>",
    "<h3><button aria-expanded=false></button></h3><div hidden>@</div>",
    "<h3><button>@</button></h3>",
    "<style>.a{max-height:0;overflow:hidden}</style><button class=accordion></button> <div class=a>@</div>",
    "<style>.collapse:not(.show){display:none}</style><div class=collapse>@</div>",
    "<style>.a{display:none} input:checked ~ .a{display:block}</style><input type=radio><p class=a>@",
    "<style>.a{display:none} .q.open .a{display:block}</style><div class=q><p class=a>@",
    "<style>.a{display:none}</style><p class=a>@</p><script>$('h3').click(() => $('.a').toggle())</script>",
    "<style>p{display:none} #a{display:block} .b{display:none}</style><p id=a class=b>@",
    "<style>p{display:none}</style><p style='display:block'>@",
    "<style>@media print{p{display:none}} @media (max-width:9em){p{display:none}}</style><p>@",
    "<style>p::after, p:odd(, p:empty{display:none}</style><p>@",
    "<style>p{opacity:0;transition:1s}</style><p>@",
    "<div style='visibility:hidden;font-size:0'><p style='visibility:visible;font-size:9pt'>@",
    "<p aria-hidden=true>@",
    "<body hidden><script>show()</script><p>@",
    "<div class=menu><a href=/>Go to the start.</a><p>@</div>",
    "<div style='background:#123'><p style='color:#fff'>@",
    "<table bgcolor=navy><td><font color=white>@",
    "<style>p{background-color:#fff} .a{background:#000;color:#fff}</style><p class=a>@",
    "<p style='background:url(a.png);background-color:#fff;color:#fff'>@",
    "<img src=a.png><p style='position:absolute;color:#fff'>@",
    "<p style='color:#fff'><a href=/>@",
    "<link rel=stylesheet href=gone.css><p class=dark style='color:#fff'>@",
    "<style>:root{color-scheme:dark}</style><p style='color:#fff'>@",
    "<p style='background:linear-gradient(red,blue);background-clip:text;color:transparent'>@",
    "<footer><p>@<p>© Acme. All rights reserved.</footer>",
]


@pytest.mark.parametrize("page", SEEN)
def test_what_a_reader_sees_or_can_open_is_read(write, page):
    page = page.replace("@media", "\0").replace("@", "Crane #2 fell.").replace("\0", "@media")
    assert blocks(write("a.html", page)) == ["Crane #2 fell."]


@pytest.mark.parametrize(
    ("sheet", "element"),
    [
        (".a{display:none}", "p class='b a'"),
        ("/* x */ h1, div > p#a { DISPLAY : None }", "p id=a"),
        (".a{display:none!important} #b{display:block}", "p class=a id=b style='display:block'"),
        ("p{display:block} p{display:none}", "p"),
        ("@media screen{[data-x]{visibility:hidden}}", "p data-x"),
        (".a{position:absolute;left:-9999px}", "p class=a"),
        (".a{clip:rect(0, 0, 0, 0)}", "p class=a"),
        ("", "p style='font-size:0px'"),
        ("", "p style='opacity:0'"),
        ("", "p style='max-height:0;overflow:hidden'"),
        ("", "p style='color:#fff;background:#FFF'"),
        ("", "p style='color:white'"),
        ("", "p style='color:transparent'"),
        ("", "p style='background:black'"),
        ("", "font color=#ffffff"),
        ("div{background:rgb(0,0,128)} p{color:navy}", "p"),
        ("", "p style='font-size:1px'"),
        ("", "p style='width:0;overflow:hidden'"),
        ("", "article hidden"),
        ("", "nav hidden"),
        ("", "pre hidden"),
        ("", "dialog"),
        ("", "template"),
    ],
)
def test_hidden_text_is_neither_read_nor_quoted(write, sheet, element):
    page = f"<style>{sheet}</style><h2>It bent.</h2><div><{element}><b>Ann resigned.</b>"
    assert read(write("a.html", page)) == (
        ["It bent."],
        [("a script or style sheet", ""), ("hidden text", "")],
    )


def test_a_style_sheet_beside_the_page_counts(write):
    write("in/a files/b.css", ".a{display:none}")
    write("c.css", "p{display:none}")
    links = "".join(f'<link rel=stylesheet href="{n}">' for n in ("a%20files/b.css?1", "../c.css", "no.css"))
    assert blocks(write("in/a.html", f"{links}<p>It bent.<p class=a>Ann resigned.")) == ["It bent."]


def test_a_posts_headline_and_last_words_are_no_furniture(write):
    page = "<div><header><h2>Storm floods the valley</h2>By Ann</header><footer>Bo baked cookies."
    assert blocks(write("a.html", page)) == ["Storm floods the valley", "Bo baked cookies."]


def test_a_control_or_menu_within_a_sentence_is_a_word_of_it(write):
    page = "<p>Press <button>Stop</button> in the <span class=menu>File</span> menu."
    assert blocks(write("a.html", page)) == ["Press Stop in the File menu."]


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("<p><span class=dropcap>D</span>\n ivers left.", "Divers left."),
        ("<div style='float:left'>“D</div><p>ivers left.”", "“Divers left.”"),
        ("<p><img src=d.png alt=D>ivers left.", "Divers left."),
        ("<table><td>S<td>ailors left.</table>", "Sailors left."),
        ("<div class=drop-cap>A</div><p>storm came.", "A storm came."),
        ("<p><span class=initial>A</span> long day ended.", "A long day ended."),
        ("<p><span class=initial>A</span>long came Ann.", "Along came Ann."),
        ("<p><span class=dropcap>Z</span>orvik left.", "Zorvik left."),
        ("<p><span class=dropcap>T</span>HE MEN left.", "THE MEN left."),
        ("<h2>B</h2><p>rake", "B|rake"),
    ],
)
def test_a_drop_cap_joins_its_word(write, page, text):
    assert "|".join(blocks(write("a.html", page))) == text


def test_markup_that_a_page_shows_hides_nothing_from_the_parser(write):
    page = "<p>It opens with &lt;!--<p>The mast bent.<p>It ends with --&gt;"
    [(_, text)] = extract(write("a.html", page)).parts
    assert make_plain(text).text == "It opens with <!--\n\nThe mast bent.\n\nIt ends with -->"


@pytest.mark.parametrize(
    "content",
    [
        "~~~\nCrane #2 fell.\n~~~",
        "```text\nCrane #2\nfell.\n```",
        "~~~\n\nCrane #2 fell.",
        "    Crane #2 fell.",
        "---\nCrane #2 fell.\n---\n",
        "!!! note\n\n    Crane #2 fell.",
        ":::tip\nCrane #2 fell.\n:::",
        "<details>\n\nCrane #2 fell.\n\n</details>",
    ],
)
def test_markdown_keeps_prose_that_is_set_apart(write, content):
    path = write("a.md", content)
    assert read(path) == (["Crane #2 fell."], [])
    assert extract(path).parts[0][0] == content.index("Crane")


@pytest.mark.parametrize("lines", ["Ann: It leaked.\nBob: I saw it.", "note: it leaked\nand then it burst"])
def test_a_dialogue_or_a_note_is_no_front_matter(write, lines):
    assert "leaked" in " ".join(blocks(write("a.md", f"---\n{lines}\n---\nWe left.")))


def test_what_markdown_leaves_out_is_noted_by_its_line(write):
    content = (
        "---\ntitle: It sank.\ntags:\n- sea\n---\nUse the <script> tag.\n\n```sh\ntie rope\n```\n\n"
        "<div hidden>\n\nAnn resigned.\n\n    fire(ann)\n\n</div>\n\nWe left.\n\n[//]: # (Ask Ann)\n"
    )
    with left_out.collect() as found:
        assert blocks(write("a.md", content)) == ["Use the <\u2060script> tag.", "We left."]
    assert [(note.place, note.reason, note.text) for note in found] == [
        *(("line 1", "front matter", ""), ("line 9", "code", "tie rope")),
        *(("line 12", "hidden text", ""), ("throughout", "a comment", "")),
    ]


@pytest.mark.parametrize("name", ["a.html.gz", "a.md.gz", "a.eml.gz"])
def test_compressed_files(write, name):
    assert blocks(write(name, gzip.compress("\nThe café burned.".encode()))) == ["The café burned."]
