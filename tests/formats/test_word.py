import zipfile
from bisect import bisect_right

import docx
import pytest

from frameind import InputError, left_out
from frameind.formats import limits
from frameind.formats.documents.worker import extract

MAIN = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
STRICT = (
    "http://purl.oclc.org/ooxml/wordprocessingml/main",
    "http://purl.oclc.org/ooxml/officeDocument/relationships",
)
RENDERED, TYPED = "<w:r><w:lastRenderedPageBreak/></w:r>", '<w:r><w:br w:type="page"/></w:r>'


def r(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def p(*parts):
    return f"<w:p>{''.join(part if part.startswith('<') else r(part) for part in parts)}</w:p>"


def row(*cells):
    return f"<w:tbl><w:tr>{''.join(f'<w:tc>{cell}</w:tc>' for cell in cells)}</w:tr></w:tbl>"


@pytest.fixture
def save(tmp_path):
    """A package written by hand, for what python-docx cannot write. One of its relations leads nowhere."""

    def save(body, notes="", namespaces=(MAIN, RELATIONS), prologue="", styles=""):
        def relations(**targets):
            found = (f'<Relationship Type="{namespaces[1]}/{k}" Target="{v}"/>' for k, v in targets.items())
            return f"<Relationships>{''.join(found)}</Relationships>"

        names = f'xmlns:w="{namespaces[0]}" xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
        with zipfile.ZipFile(tmp_path / "a.docx", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("_rels/.rels", relations(officeDocument="/word/main.xml"))
            archive.writestr(
                "word/_rels/main.xml.rels",
                relations(footnotes="notes.xml", styles="styles.xml", header="NULL"),
            )
            archive.writestr(
                "word/main.xml", f"{prologue}<w:document {names}><w:body>{body}</w:body></w:document>"
            )
            archive.writestr("word/notes.xml", f"<w:footnotes {names}>{notes}</w:footnotes>")
            archive.writestr("word/styles.xml", f"<w:styles {names}>{styles}</w:styles>")
        return tmp_path / "a.docx"

    return save


def blocks(path):
    return extract(path).parts[0][1].split("\n\n")


def test_a_document_with_headings_lists_tables_code_and_margins(tmp_path):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Acme"
    for style in ("toc 1", "Source Code"):
        document.add_paragraph("left_out(1)", document.styles.add_style(style, 1))
    document.add_heading("Findings")
    document.add_paragraph("They in-\nspected the\nHarbour gate.\nName:\tAnna\nIt held.")
    document.add_paragraph("drained the tank", "List Bullet")
    table = document.add_table(2, 2)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "Pump leaked"
    table.cell(1, 1).add_table(1, 1).cell(0, 0).text = "Seal replaced"
    document.save(tmp_path / "a.docx")
    assert blocks(tmp_path / "a.docx") == [
        *("Findings", "They inspected the Harbour gate.", "Name: Anna", "It held."),
        *("drained the tank", "Pump leaked", "Seal replaced"),
    ]
    assert extract(tmp_path / "a.docx").pages == ()


@pytest.mark.parametrize("namespaces", [(MAIN, RELATIONS), STRICT])
def test_changes_fields_boxes_controls_and_notes(save, namespaces):
    box = f"<w:txbxContent>{p('The box burned.')}</w:txbxContent>"
    body = [
        p(
            "They ",
            "<w:del><w:r><w:delText>sold</w:delText></w:r></w:del>",
            f"<w:ins>{r('kept')}</w:ins>",
            " it.",
        ),
        p("<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>", "The ro", f"<w:moveFrom>{r('moved')}</w:moveFrom>"),
        p("of ", '<w:r><w:footnoteReference w:id="2"/></w:r>', f"<w:moveTo>{r('fell.')}</w:moveTo>"),
        p("See ", "<w:r><w:instrText>REF x</w:instrText></w:r>", f"<w:hyperlink>{r('this')}</w:hyperlink>"),
        p("A re", "<w:r><w:softHyphen/><w:t>pair</w:t><w:noBreakHyphen/></w:r>", "shop"),
        p("<w:r><w:rPr><w:vanish/></w:rPr><w:t>hidden</w:t></w:r>"),
        p(
            f"<mc:AlternateContent><mc:Choice>{box}</mc:Choice>"
            f"<mc:Fallback>{box}</mc:Fallback></mc:AlternateContent>"
        ),
        f"<w:sdt><w:sdtContent>{p('It was filled in.')}</w:sdtContent></w:sdt>",
        f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{p('Click')}</w:sdtContent></w:sdt>",
        row(p("deleted row")).replace("<w:tr>", "<w:tr><w:trPr><w:del/></w:trPr>"),
    ]
    notes = f'<w:footnote w:id="1">{p("unused")}</w:footnote>'
    notes += f'<w:footnote w:id="2">{p(" It was old.")}</w:footnote>'
    assert blocks(save("".join(body), notes, namespaces)) == [
        *("They kept it.", "The roof fell.", "It was old.", "See this", "A repair-shop"),
        *("The box burned.", "It was filled in."),
    ]


def test_pages_are_those_that_the_file_records(save):
    body = [
        p("one ", RENDERED, "two"),
        p(TYPED),
        p(RENDERED, "three"),
        row(p("III ", RENDERED, "four"), p(RENDERED, "IV")),
        p("<w:pPr><w:pageBreakBefore/></w:pPr>", RENDERED, "five"),
        p("<w:pPr><w:sectPr/></w:pPr>", "V."),
        p('<w:pPr><w:sectPr><w:type w:val="nextPage"/></w:sectPr></w:pPr>', "six"),
        p("VI", TYPED, TYPED, "eight"),
        '<w:sectPr><w:type w:val="continuous"/></w:sectPr>',
    ]
    [(_, text)], pages = extract(save("".join(body)))
    assert [bisect_right(pages, text.index(word)) for word in text.split()] == [
        1,
        2,
        3,
        3,
        4,
        4,
        5,
        5,
        6,
        6,
        8,
    ]


def test_an_entity_brings_in_no_other_file(save, write):
    prologue = f'<!DOCTYPE x [<!ENTITY e SYSTEM "{write("other.txt", "other").as_uri()}">]>'
    assert blocks(save(p("It leaked.&e;"), prologue=prologue)) == ["It leaked."]


def test_files_that_cannot_be_read(save, write, monkeypatch):
    monkeypatch.setattr(limits, "MAX_MARKUP_BYTES", 50_000)
    for content, message in [
        (save(p("It leaked.")).read_bytes()[:-30], "is damaged"),
        (save("<w:p>").read_bytes(), "is damaged"),
        (save("<w:p>" * 300 + "</w:p>" * 300).read_bytes(), "is damaged"),
        (b"It leaked.", "is no Word file"),
        (bytes.fromhex("d0cf11e0a1b11ae1") + bytes(600), "is encrypted, or in the old Word format"),
        (save(p(" " * 60_000)).read_bytes(), "unzipped, .* is over the limit of 50,000"),
        (save(p()).read_bytes(), "has no text"),
    ]:
        with pytest.raises(InputError, match=rf"b\.docx: .*{message}"):
            extract(write("b.docx", content))


ON, OFF = "<w:rPr><w:vanish/></w:rPr>", '<w:rPr><w:vanish w:val="0"/></w:rPr>'
BY_DEFAULT = f"<w:docDefaults><w:rPrDefault>{ON}</w:rPrDefault></w:docDefaults>"


def style(kind, content, name=None, more=""):
    return f'<w:style w:type="{kind}" w:styleId="{name or kind}" {more}>{content}</w:style>'


@pytest.mark.parametrize(
    ("styles", "own", "is_hidden"),
    [
        *((style(kind, ON), "", True) for kind in ("character", "paragraph", "table")),
        (style("character", '<w:basedOn w:val="b"/>') + style("character", ON, "b"), "", True),
        (style("character", f'<w:basedOn w:val="b"/>{ON}') + style("character", ON, "b"), "", True),
        (style("character", f'<w:basedOn w:val="b"/>{OFF}') + style("character", ON, "b"), "", False),
        (style("character", '<w:basedOn w:val="character"/>') + style("table", ON, "b"), "", False),
        (style("paragraph", ON, "Normal", 'w:default="1"'), "", True),
        (style("character", ON) + style("paragraph", ON), "", False),
        (style("character", OFF) + style("paragraph", ON), "", True),
        (style("character", ON) + style("paragraph", ON) + style("table", ON), "", True),
        (style("table", f'<w:tblStylePr w:type="firstRow">{ON}</w:tblStylePr>'), "", True),
        (style("table", f'<w:tblStylePr w:type="lastCol">{ON}</w:tblStylePr>'), "", False),
        (style("paragraph", ON), '<w:vanish w:val="false"/>', False),
        (style("paragraph", ON), "<w:vanish/>", True),
        (BY_DEFAULT, "", True),
        (BY_DEFAULT + style("paragraph", ON), "", True),
    ],
)
def test_styles_hide_text(save, styles, own, is_hidden):
    run = f'<w:r><w:rPr><w:rStyle w:val="character"/>{own}</w:rPr><w:t>Ann resigned.</w:t></w:r>'
    table = row(p('<w:pPr><w:pStyle w:val="paragraph"/></w:pPr>', run, run.replace("Ann resigned.", " ")))
    properties = '<w:tblPr><w:tblStyle w:val="table"/><w:tblLook w:val="0020"/></w:tblPr>'
    body = p(f"<w:r>{OFF}<w:t>It bent.</w:t></w:r>") + table.replace("<w:tbl>", f"<w:tbl>{properties}")
    with left_out.collect() as found:
        assert blocks(save(body, styles=styles)) == ["It bent."] + ["Ann resigned."] * (not is_hidden)
    assert [note[1:4] for note in found] == [("paragraph 2", "hidden text", "")] * is_hidden


WHITE, NAVY = '<w:color w:val="ffffff"/>', '<w:shd w:val="clear" w:fill="000080"/>'


@pytest.mark.parametrize(
    ("around", "own", "styles", "is_hidden"),
    [
        ("<w:p>@</w:p>", WHITE, "", True),
        ("<w:p>@</w:p>", "", style("character", f"<w:rPr>{WHITE}</w:rPr>"), True),
        ("<w:p>@</w:p>", '<w:highlight w:val="black"/>', "", True),
        (f"<w:p><w:pPr>{NAVY}</w:pPr>@</w:p>", '<w:color w:val="000080"/>', "", True),
        ("<w:p>@</w:p>", '<w:highlight w:val="yellow"/>', "", False),
        ("<w:p>@</w:p>", WHITE + '<w:highlight w:val="black"/>', "", False),
        ("<w:p>@</w:p>", '<w:shd w:val="clear" w:fill="000000"/>', "", False),
        ("<w:p>@</w:p>", WHITE, style("paragraph", f"<w:pPr>{NAVY}</w:pPr>", more='w:default="1"'), False),
        (row("<w:p>@</w:p>"), WHITE, "", False),
        ("<w:p><w:anchor/>@</w:p>", WHITE, "", False),
    ],
)
def test_text_in_its_backgrounds_colour_is_hidden(save, around, own, styles, is_hidden):
    run = f'<w:r><w:rPr><w:rStyle w:val="character"/>{own}</w:rPr><w:t>Ann resigned.</w:t></w:r>'
    path = save(p("It bent.") + around.replace("@", run), styles=styles)
    assert blocks(path) == ["It bent."] + ["Ann resigned."] * (not is_hidden)


@pytest.mark.parametrize(
    ("kind", "letter", "rest"), [("drop", "D", "ivers left."), ("margin", "A", " tug left.")]
)
def test_a_drop_cap_joins_its_paragraph(save, kind, letter, rest):
    body = p(f'<w:pPr><w:framePr w:dropCap="{kind}"/></w:pPr>', letter) + p(rest)
    assert blocks(save(body)) == [letter + rest]


def test_prose_in_a_code_style_is_read_and_the_rest_is_noted(tmp_path):
    document = docx.Document()
    document.sections[0].footer.paragraphs[0].text = "Acme"
    document.sections[0].footer.paragraphs[0].add_run("draft").font.hidden = True
    document.add_paragraph("Findings 1", document.styles.add_style("toc 1", 1))
    typed = document.styles.add_style("HTML Preformatted", 1)
    for line in ("Crane #2 dropped its load on the", "quay at noon.", "", "x = lift(2)", "drop(x)"):
        document.add_paragraph(line, typed)
    document.add_comment(document.add_paragraph().add_run("We left."), "Ask Ann.")
    document.save(tmp_path / "a.docx")
    with left_out.collect() as found:
        assert blocks(tmp_path / "a.docx") == ["Crane #2 dropped its load on the quay at noon.", "We left."]
    assert {note[1:4] for note in found} == {
        ("paragraph 1", "a table of contents", "Findings 1"),
        ("paragraph 2", "code", "x = lift(2) drop(x)"),
        ("paragraph 7", "a comment", ""),
        ("the footer", "hidden text", ""),
        ("the footer", "a page header or footer", "Acme"),
    }


def test_deleted_text_hidden_shapes_and_embedded_files_are_noted(save):
    shape = f'<w:anchor><w:docPr hidden="1"/><w:txbxContent>{p("Ann resigned.")}</w:txbxContent></w:anchor>'
    body = (
        p("It bent.", "<w:del><w:r><w:delText>Ann lied.</w:delText></w:r></w:del>", shape) + "<w:altChunk/>"
    )
    with left_out.collect() as found:
        assert blocks(save(body)) == ["It bent."]
    assert [note[2:4] for note in found] == [
        ("deleted text", ""),
        ("hidden text", ""),
        ("an embedded file", ""),
    ]
