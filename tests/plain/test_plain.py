import re
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from frameind.formats.paragraphs import paragraphs, unwrap
from frameind.plain import UNQUOTED, find_left_out, make_plain


def blocks(text):
    plain = make_plain(text).text
    return [" ".join(plain[start:end].split()) for start, end in paragraphs(plain)]


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("We *cut* it, __bent__ it and ~~lost~~ ***all***.", "We cut it, bent it and lost all."),
        ("**The _old_ crane** and *the **new** one* fell.", "The old crane and the new one fell."),
        ("**Note:**it broke, un**believ**ably.", "Note:it broke, unbelievably."),
        ('See [the *log*](http://a.org/x_(y) "Log") and [this][1].[^2]', "See the log and this."),
        ("[![badge](b.png)](http://a.org) It sank.[12] Run `a_b * c`.", "It sank. Run a_b * c."),
        ("Use `<b>` or `**x**` and \\*this\\*.", "Use <b> or **x** and *this*."),
        ('He <a href="/a?b=1&c>2" class=x>re<i>set</i></A> it<!-- no -->.', "He reset it."),
        ("AT&amp;T&nbsp;didn&#39;t pay &amp;euro;5&#x21;", "AT&T didn't pay €5!"),
        ("Use the <table> tag, not a <div> there.", "Use the <table> tag, not a <div> there."),
        ("It sank<sup>1</sup> in 3 km<sup>2</sup> of sea.<sup>4</sup>", "It sank in 3 km2 of sea."),
        ("It sank.\\r\\nWe saved C:\\new.", "It sank.|We saved C:\\new."),
        ("It [b]bent[/b] and <note>broke</note>.", "It bent and broke."),
        ("> The mast bent in the\n> storm and fell.", "The mast bent in the storm and fell."),
        ("The mast bent<br>in the storm.", "The mast bent in the storm."),
        ("One<br/>Two&lt;br /&gt;Three_x000D_", "One|Two|Three"),
        ("<ul><li>It bent</li><li>it broke</li></ul>", "It bent|it broke"),
        ("<tr><td>Pump</td><td>It leaked</td></tr>", "Pump|It leaked"),
        ("<style>p {a: b}</style>It bent.<SCRIPT>go()</script><pre>make</pre>", "It bent."),
        ("<who>Ann</who><what>It bent.</what>", "Ann|It bent."),
        ("\ufeff## Results ##\nthe mast bent\n---\nit broke", "Results|the mast bent|it broke"),
        ("It bent.\r\n```sh\r\nmake clean\r\n\r\n```\r\nIt broke.", "It bent.|It broke."),
        ("Part | Note\n:--|--:\nmast | it bent\nIt broke.", "Part|Note|mast|it bent|It broke."),
        ("It bent.\n~~~\nIt broke.\n~~~\nIt sank.\n~~~\nWe left.", "It bent.|It broke.|It sank.|We left."),
        ("---\nNote: it bent.\n---\nIt broke.\n~~~~~~\n", "Note: it bent.|It broke."),
        ("```\nCrane #2 fell.\n\nx = lift(2)\n```", "Crane #2 fell."),
        ("It bent.<pre>Crane #2 fell.</pre>we left", "It bent.|Crane #2 fell.|we left"),
        ('<script src="a"/>It bent.<script>go()</script>', "It bent."),
        ("Use a <style> tag. It ends in `</style>`.", "Use a tag. It ends in </style>."),
        ("Type `<!--` to open it and `-->` to end it.", "Type <!-- to open it and --> to end it."),
        ("[Ann]: #2 crane fell.", "[Ann]: #2 crane fell."),
        ("Pump 3 leaked\n\nIt bent.\fPump 4 leaked", "Pump 3 leaked|It bent.|Pump 4 leaked"),
        ("It bent.\n\n[1]: https://a.org/x", "It bent."),
        ("The \u202aro\u200dpe\u202c sn\u2060ap\xadped\x00.", "The rope snapped."),
        ("\x1b[1;31mERROR\x1b[0m it bent", "ERROR it bent"),
        ("The 𝐫𝐨𝐩𝐞 ｆｅｌｌ o\ufb00 mid\u2011air.", "The rope fell off mid-air."),
    ],
)
def test_markup_and_invisible_characters_go(text, plain):
    assert "|".join(blocks(text)) == plain


@pytest.mark.parametrize(
    "text",
    [
        "If a < b and c > d, or a<b and c>d, then 2*3*4 is 24 and 2 * 3 * 4 too, not 2**3**4.",
        "Set max_retry_count and _private, pass *args and **kwargs, and delete *.txt or *.log.",
        "Write to <ann@example.org> about List<String>, <name> and Map<K, V> or Box<B>.",
        "R&D; Q&A &c; see x[i], m[0][1], [sic] and [12] (twice).",
        "`` It sank , '' she said , `` at once . ''",
        "#1 fan of C# and #tags | 5 stars*",
        "# 1 in the charts",
        ">5 mm is too wide, see https://a.org/_x_/y.",
        "The pump leaked again - page 7\nIt was mended.",
        "Name: ______ Date: ______",
        "👩\u200d👧 می\u200cخواهم",
    ],
)
def test_ordinary_text_stays(text):
    assert make_plain(text).text == text


@pytest.mark.parametrize(
    "edge",
    [
        "\n7\n\fHarbour Works Bulletin\n",
        "\n\n7\n\n\fHarbour Works Bulletin\n\n",
        "\r\nPage 7 of 31\r\nHARBOUR WORKS\r\n",
        "\nHarbour Works Bulletin\n- 7 -\n",
        "\n7\nHarbour Works Bulletin\n",
        "\n\n7\n\n",
        "\n\n\f",
        "\n\fHarbour Works Bulletin 7\n",
        "\nBulletin | Page 7\n",
        "\n7\n\fHarbour works bulletin\n",
    ],
)
def test_a_sentence_goes_on_over_a_page_break(edge):
    text = f"The divers searched the hull of the ferry twice{edge}before they gave up."
    expected = ["The divers searched the hull of the ferry twice before they gave up."]
    assert blocks(text) == blocks(unwrap(text)) == expected


def test_repeated_headers_go_and_other_headings_stay():
    pages = ["It bent.", "Second Part\n\nIt broke.", "It bent."]
    text = "\f".join(f"Notes on storms, part {n}\n{page}\n© Mast Ltd.\n{n}\n" for n, page in enumerate(pages))
    assert blocks(text) == blocks(unwrap(text)) == ["It bent.", "Second Part", "It broke.", "It bent."]


def test_the_passages_that_are_dropped_can_be_listed():
    text = (
        "\ufeffMast News\nIt **bent**.<!-- ask Ann -->\n```\nx = 1\n```\n<style>p {}</style>\n1\n"
        "\fMast News\n~~~\nIt broke.\n~~~\n"
    )
    assert [(text[start:end], why, why in UNQUOTED) for start, end, why in find_left_out(text)] == [
        ("Mast News", "a page header or footer", False),
        ("<!-- ask Ann -->", "a comment", True),
        ("x = 1\n", "code", False),
        ("<style>p {}</style>", "a script or style sheet", True),
        ("Mast News", "a page header or footer", False),
    ]
    assert blocks(text) == ["It bent.", "It broke."]


def test_numbers_on_lines_of_their_own_stay():
    assert blocks("Total\n\n42\n\nIt bent.\n\n1999") == ["Total", "42", "It bent.", "1999"]


RECORDS = {
    "log": ["Mar  4 08:15:02 web1 sshd[3]: session opened for", "Mar  4 08:15:09 web1 cron[7]: job ran late"],
    "levels": ["ERROR the disk filled up at night", "WARN the backup ran late again"],
    "headlines": ["Ferry Hits Pier in Thick Fog", "Divers Search Hull for Cracks"],
    "notes": ["Pump leaked oil overnight", "Operator closed the valve", "Fitter replaced the seal"],
    "lower case": ["pump leaked oil overnight", "operator closed the valve", "fitter replaced the seal"],
    "lower case with stops": ["pump leaked oil overnight.", "operator closed the valve."],
    "capitals": ["PUMP LEAKED OIL OVERNIGHT", "OPERATOR CLOSED THE VALVE"],
    "mixed": [
        "THE FERRY HIT THE PIER.",
        "Divers Search Hull for Cracks",
        "Rinse rice in cold water.",
        "Port Shuts Northern Berth",
        "THE PUMP FAILED AT NIGHT",
        "A tug towed the ferry away.",
    ],
}


@pytest.mark.parametrize("lines", RECORDS.values(), ids=RECORDS)
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_one_record_a_line(lines, end):
    expected = [" ".join(line.split()) for line in lines]
    assert blocks(end.join(lines)) == blocks(unwrap(end.join(lines) + end)) == expected


PROSE = (
    "On Monday Dr. Anna Berg of the Harbour Board told Captain Tom Reyes that the Northern Star would be in "
    "Port Ellen until 14 March. Divers found 3 cracks at 10:30 and I asked Lloyd's Register to look at them"
    " again before the ferry sailed."
)


@pytest.mark.parametrize("text", [PROSE, PROSE.upper(), PROSE.lower()], ids=["prose", "upper", "lower"])
def test_wrapping_cuts_no_sentence(text):
    for width in range(40, 120):
        found = blocks(unwrap(textwrap.fill(text, width)))
        assert " ".join(found) == text
        assert all(block.endswith(".") and not block.lower().endswith("dr.") for block in found), found


MARKS = ["*", "**", "_", "`", "```", "<b>", "</p>", "<", "[", "](a)", "|", "---", "# ", "> ", "&amp;", "\\"]
SOUP = st.lists(st.sampled_from([*MARKS, "\n", "\n\n", "\f", "7", " ", "word", "Word", "-", "\u200b", "."]))


@given(SOUP.map("".join))
def test_any_soup_keeps_its_offsets(text):
    view = make_plain(text)
    for word in re.finditer("[wW]ord", view.text):
        assert text[slice(*view.origin(word.span()))] == word[0]
    assert unwrap(text).replace("\n", " ") == text.replace("\n", " ")


@pytest.mark.parametrize("sign", "•○►·\uf0b7")
def test_any_bullet_starts_a_paragraph(sign):
    items = [f"{sign} the pump by the door was checked by", f"{sign} Valve replaced"]
    text = "\n".join(items)
    assert [text[start:end].strip() for start, end in paragraphs(text)] == items
