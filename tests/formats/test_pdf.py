"""PDFs are made by Chromium and ReportLab, and the text that went in is the reference."""

import random
import re
import textwrap
from bisect import bisect_right
from functools import partial

import pytest
from PIL import Image, ImageDraw, ImageFont
from reportlab import platypus
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFString
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfgen.canvas import Canvas

from benchmarks import typesetting
from benchmarks.documents import score
from frameind import InputError, left_out
from frameind.formats import limits
from frameind.formats.documents.worker import extract


def make_sections():
    choose = random.Random(0).choice
    who = ["The night crew", "A well-known contractor", "Inspector Maria Olsen", "The maintenance supervisor"]
    did = ["examined", "replaced", "photographed", "disconnected", "recommended repairs to"]
    what = ["the ventilation system", "a self-closing gate", "the Northern Railway generator", "two ladders"]
    sentences = (f"{choose(who)} {choose(did)} {choose(what)} in bay {n}." for n in range(1000))
    return [
        typesetting.Section(
            f"Findings at site {n}",
            [[next(sentences) for _ in range(size)] for size in (17, 1, 24)],
            [f"drained tank {n}", f"closed valve {n}", f"Signed permit {n}"],
            [[f"Pump {n} leaked", f"Seal {n} replaced"], [f"Belt {n} tore", f"ordered part {n}"]],
        )
        for n in range(5)
    ]


@pytest.mark.parametrize("columns", [1, 2])
@pytest.mark.parametrize("program", ["chromium", "reportlab"])
def test_a_typeset_report_comes_back(request, tmp_path, program, columns):
    sections, typeset = make_sections(), typesetting.print_with_reportlab
    if program == "chromium":
        typeset = partial(typesetting.print_with_chromium, request.getfixturevalue("browser"))
    typeset(sections, tmp_path / "a.pdf", columns)
    text, pages, notes = read(tmp_path / "a.pdf")
    assert len(pages) > 2
    assert {note.reason for note in notes} <= {"a page header or footer", "a page number"}
    assert [note.text for note in notes].count(typesetting.HEADER) == len(pages)
    shares = score(sections, text)
    assert (shares["whole"], shares["in order"]) == (1, 1)
    # Chromium's cells are only a space apart, so a row that a break leaves alone may pass for a line.
    assert shares["apart"] >= (0.95 if program == "chromium" else 1)
    parts = [(s.heading, *sum(s.paragraphs, []), *s.items, *sum(s.rows, [])) for s in sections]  # noqa: RUF017
    assert sorted(text.split()) == sorted(" ".join(map(" ".join, parts)).split())


@pytest.fixture
def draw(tmp_path):
    """A page is a function of the canvas, or a list of (x, y, text) with any other font and size."""

    def draw(*pages, **options):
        canvas = Canvas(str(tmp_path / "a.pdf"), pagesize=(612, 792), **options)
        for page in pages:
            for x, y, text, *font in page(canvas) or () if callable(page) else page:
                canvas.setFont(*font or ("Helvetica", 11))
                canvas.drawString(x, y, text)
            canvas.showPage()
        canvas.save()
        return tmp_path / "a.pdf"

    return draw


def lines(*texts, x=72, y=700, step=14, font=()):
    return [(x, y - step * number, text, *font) for number, text in enumerate(texts)]


def read(path):
    with left_out.collect() as notes:
        found = extract(path)
    return found.parts[0][1], found.pages, notes


def blocks(path):
    return read(path)[0].split("\n\n")


def noted(path):
    return [(note.place, note.reason, note.text) for note in read(path)[2]]


def page_of(word, path):
    text, pages, _ = read(path)
    return bisect_right(pages, text.index(word))


def scan(canvas):
    canvas.drawImage(ImageReader(Image.new("L", (8, 8), 200)), 0, 0, 612, 792)


def test_two_words_that_fill_a_justified_line_are_no_cells(draw):
    first = "The repairs to two ladders were ordered by the"
    edge = 72 + stringWidth(first, "Helvetica", 11) - stringWidth("supervisor", "Helvetica", 11)
    top, left, bottom = lines(first, "maintenance", "of the northern site.")
    assert blocks(draw([top, left, (edge, left[1], "supervisor"), bottom])) == [
        f"{first} maintenance supervisor of the northern site."
    ]


@pytest.mark.parametrize("step", [13, 16, 24])
def test_broken_words_are_joined_and_real_hyphens_stay(draw, step):
    texts = ["The engineers in-", "spected a well-", "known bridge for pre-", "and post-war damage."]
    assert blocks(draw(lines(*texts, step=step))) == [
        "The engineers inspected a well-known bridge for pre- and post-war damage."
    ]


@pytest.mark.parametrize(
    "number", ["{}", "- {} -", "Page {} of 3", "Safety Review | {}", "Confidential. Page {}"]
)
@pytest.mark.parametrize("top", [760, 740, 720])
def test_a_sentence_runs_over_pages_past_their_margins(draw, number, top):
    texts = [
        ["The plant opened in May.", "The auditors examined the books and"],
        ["rejected two claims. The board ap-"],
        ["proved the rest."],
    ]
    margins = [[(72, top, "Acme Annual Report"), (300, 50, number.format(n + 11))] for n in range(3)]
    path = draw(*(lines(*body) + margin for body, margin in zip(texts, margins, strict=True)))
    assert " ".join(blocks(path)) == (
        "The plant opened in May. The auditors examined the books and rejected two claims. "
        "The board approved the rest."
    )
    assert "books and rejected two claims. The board approved" in blocks(path)[-1]
    assert [page_of(word, path) for word in ("examined", "rejected", "rest")] == [1, 2, 3]


def test_text_that_recurs_at_the_top_of_pages_stays(draw):
    pages = [lines(f"The crew repaired pump {n}.", "Nobody was hurt.", y=720, step=30) for n in (1, 2, 3)]
    assert " ".join(blocks(draw(*pages))).split() == [
        w for page in pages for *_, t in page for w in t.split()
    ]


def test_a_single_page_loses_its_number_and_small_header(draw):
    margins = [(72, 765, "Acme intranet", "Helvetica", 8), (300, 40, "1/1")]
    assert blocks(draw(lines("The pump leaked all through the night.") + margins)) == [
        "The pump leaked all through the night."
    ]


def test_margins_that_occur_once_or_are_sentences(draw):
    notice = (72, 80, "Do not copy this report.")
    first = [*lines("The auditors examined"), notice, (72, 40, "Confidential")]
    second = [(72, 760, "Annual Review"), *lines("the books in May."), notice]
    assert blocks(draw(first, second)) == ["The auditors examined the books in May."]


def test_a_footnote_neither_cuts_a_sentence_nor_changes_its_page(draw):
    def first(canvas):
        text = canvas.beginText(72, 700)
        for words, size, rise in [("The crane fell.", 11, 0), ("1", 7, 4), (" The owner sued the", 11, 0)]:
            text.setFont("Helvetica", size)
            text.setRise(rise)
            text.textOut(words)
        canvas.drawText(text)
        return [(72, 90, "It was rented.", "Helvetica", 9)]

    path = draw(first, lines("Harbour Board in June."))
    assert blocks(path) == ["It was rented.", "The crane fell. The owner sued the Harbour Board in June."]
    assert [page_of(word, path) for word in ("rented", "sued", "June")] == [1, 1, 2]
    assert noted(path) == [("page 1", "the marks of footnotes", "1")]


@pytest.mark.parametrize("row_by_row", [False, True])
def test_columns_under_a_title_are_read_in_order(draw, row_by_row):
    text = " ".join(sum(make_sections()[0].paragraphs, [])[:12])  # noqa: RUF017
    wrapped = textwrap.wrap(text, 42, break_on_hyphens=False)
    half = len(wrapped) // 2 + 1
    columns = lines(*wrapped[:half], y=660) + lines(*wrapped[half:], x=320, y=660)
    columns.sort(key=lambda line: -line[1] * row_by_row)
    title = (200, 700, "What the inspectors found", "Helvetica-Bold", 16)
    assert blocks(draw([title, *columns])) == [title[2], text]


def test_headings_items_and_cells_in_the_font_of_the_text_are_apart(draw):
    texts = [
        "Summary",
        "The crew did these things during the night shift:",
        "1. drained the tank",
        "2. closed it",
    ]
    cells = [["Pump leaked", "replaced the seal"], ["Belt tore", "ordered a new one"], ["Fan failed", "none"]]
    table = [(72 + 130 * x, 600 - 14 * y, cell) for y, row in enumerate(cells) for x, cell in enumerate(row)]
    assert blocks(draw(lines(*texts) + table)) == [*texts, *(cell for _, _, cell in table)]


def test_code_contents_and_watermarks_are_left_out_but_typescript_is_not(draw):
    def page(canvas):
        canvas.saveState()
        canvas.rotate(45)
        canvas.drawString(400, 100, "DRAFT")
        canvas.restoreState()
        contents = [(72, 500, "Results . . . . . . . . . . 4")]
        return lines(prose) + lines("x = open(f)", y=670, font=("Courier", 10)) + contents

    prose = "The script opens the file and reads it."
    assert blocks(path := draw(page)) == [prose]
    assert noted(path) == [
        ("page 1", "a slanting stamp or watermark", "DRAFT"),
        ("page 1", "a table of contents", "Results … 4"),
        ("page 1", "code", "x = open(f)"),
    ]
    assert blocks(draw(lines("it cost $5 (or more)", font=("Courier", 10)))) == ["it cost $5 (or more)"]


@pytest.mark.parametrize(("angle", "shift"), [(90, (0, -612)), (180, (-612, -792)), (270, (-792, 0))])
def test_a_turned_page(draw, angle, shift):
    def page(canvas):
        canvas.rotate(angle)
        canvas.translate(*shift)
        return lines("The crew closed the", "gate at noon.", y=400)

    assert blocks(draw(page)) == ["The crew closed the gate at noon."]


def test_what_was_typed_into_a_form_is_read(draw):
    def form(canvas):
        canvas.acroForm.textfield(name="what", value="The ladder slipped.", x=72, y=500, width=300)
        return lines("What happened?")

    assert blocks(draw(form)) == ["What happened?", "The ladder slipped."]


def test_scanned_pages_are_named_and_blank_ones_are_not(draw):
    path = draw([], lines("It leaked."), scan, scan, [], lines("It burst."), scan)
    assert [note.place for note in read(path)[2] if "Run OCR" in note.detail] == [
        "page 3",
        "page 4",
        "page 7",
    ]
    assert (page_of("leaked", path), page_of("burst", path)) == (2, 6)


def test_a_pdf_that_only_forbids_copying_opens(draw):
    from reportlab.lib.pdfencrypt import StandardEncryption

    assert blocks(draw(lines("It leaked."), encrypt=StandardEncryption("", "owner"))) == ["It leaked."]


def test_files_that_cannot_be_read(draw, write, monkeypatch):
    monkeypatch.setattr(limits, "MAX_PAGES", 2)
    for content, message in [
        (draw(scan, scan).read_bytes(), "no text, and may be scanned"),
        (draw(lines("It leaked."), encrypt="secret").read_bytes(), "is encrypted"),
        (draw(lines("It leaked.")).read_bytes()[:400], "is damaged"),
        (b"", "is damaged"),
        (draw([], [], []).read_bytes(), "3 pages is over the limit of 2"),
    ]:
        with pytest.raises(InputError, match=rf"b\.pdf: .*{message}"):
            extract(write("b.pdf", content))


@pytest.mark.parametrize(
    "account",
    [
        ["Worker #4 slipped on the ramp and cut her hand."],
        ["3 men lifted the beam, which cost $900 (or more);", "it then fell on #2"],
        ["the driver(s) left the truck in gear"],
        ["10:15 PUMP #3 TRIPPED, PRESSURE = 40 PSI AND RISING"],
    ],
)
def test_what_was_typed_in_courier_is_prose(draw, account):
    form = [f"The clerk of office {n} files this form and sends a copy to the insurer." for n in range(4)]
    path = draw(lines(*form) + lines(*account, y=600, font=("Courier", 10)))
    assert read(path)[0].split() == " ".join(form + account).split()
    assert not noted(path)


def test_a_line_with_dots_to_write_on_is_no_table_of_contents(draw):
    assert blocks(draw(lines("Say who found the leak .........."))) == ["Say who found the leak .........."]


ROWS = {
    "numbered": lambda n: [str(n), f"Valve {n} leaked", "replaced"],
    "alike": lambda n: ["Night shift", "Guard checked the gate", "OK"],
    "sentences": lambda n: [f"The crew repaired pump {n}.", f"{n * 7}"],
    "one column": lambda n: [f"Pump {n} leaked at the seal"],
}


@pytest.mark.parametrize(("margin", "size", "height"), [(36, 8, 12), (36, 10, 18), (18, 10, 34)])
@pytest.mark.parametrize("kind", ROWS)
def test_rows_near_the_edges_stay_and_the_page_number_goes(tmp_path, kind, margin, size, height):
    def number(canvas, document):
        canvas.setFont("Helvetica", size)
        canvas.drawRightString(590, 8, f"Page {document.page}")

    per_page = (792 - 2 * margin - 12) // height
    rows = [ROWS[kind](n) for n in range(1, 2 * per_page + 2 + (kind == "one column") * 3)]
    table = platypus.Table(rows, 160, height, style=[("FONTSIZE", (0, 0), (-1, -1), size)])
    document = platypus.SimpleDocTemplate(
        str(path := tmp_path / "a.pdf"), pagesize=(612, 792), topMargin=margin, bottomMargin=margin
    )
    document.build([table], onFirstPage=number, onLaterPages=number)
    text, _, notes = read(path)
    assert sorted(text.split()) == sorted(word for row in rows for cell in row for word in cell.split())
    assert [(note.reason, note.text) for note in notes] == [("a page number", f"Page {n}") for n in (1, 2, 3)]


def strip_appearances(path):
    """Renaming the key keeps the file's offsets."""
    content = path.read_bytes()
    assert b"/AP " in content
    path.write_bytes(content.replace(b"/AP ", b"/XX "))
    return path


@pytest.mark.parametrize("flags", ["", "multiline"])
def test_a_field_without_an_appearance_is_read_beyond_its_edge(draw, flags):
    value = "The ladder slipped on the wet floor and the painter fell against the open door."

    def form(canvas):
        options = {"x": 72, "width": 150, "height": 20, "fieldFlags": flags, "maxlen": 500}
        canvas.acroForm.textfield(name="what", value=value, y=500, **options)
        canvas.acroForm.textfield(name="id", value="Secret", y=300, annotationFlags="hidden", **options)
        return lines("What happened?")

    path = strip_appearances(draw(form))
    assert blocks(path) == ["What happened?", value]
    assert noted(path) == [("page 1", "hidden text", "")]


@pytest.mark.parametrize("has_form", [False, True])
def test_text_typed_onto_a_page_is_read_and_a_comment_is_noted(draw, has_form):
    def page(canvas):
        if has_form:
            canvas.acroForm.textfield(name="empty", x=72, y=300)
        canvas.freeTextAnnotation("The hose burst.", PDFString("/Helv 11 Tf 0 g"), Rect=(72, 500, 300, 520))
        canvas.textAnnotation("Ask Secret.", Rect=(90, 695, 110, 715))
        return lines("A man fell.")

    assert blocks(path := draw(page)) == ["A man fell.", "The hose burst."]
    assert noted(path) == [("page 1", "a comment", "")]


ACCOUNT = ["The staff will fill all the tanks.", "The staff will fill all the tanks.", "It is so, so slow."]


@pytest.mark.parametrize("piece", ["line", "word", "letter"])
@pytest.mark.parametrize(("dx", "dy", "grey"), [(0, 0, 0), (0.4, 0, 0), (1.5, -1.5, 0.6), (-1, 1, 1)])
@pytest.mark.parametrize("count", [1, 3])
def test_text_that_is_drawn_twice_is_read_once(draw, piece, dx, dy, grey, count):
    def page(canvas):
        canvas.setFont("Helvetica", 11)
        for right, up, colour in [(dx, dy, grey), (0, 0, 0)]:
            canvas.setFillGray(colour)
            for x, y, text in lines(*ACCOUNT[:count], x=72 + right, y=600 + up):
                for part in re.findall({"line": ".+", "word": r"\S+ ?", "letter": "."}[piece], text):
                    canvas.drawString(x, y, part)
                    x += stringWidth(part, "Helvetica", 11)

    assert " ".join(blocks(path := draw(page))) == " ".join(ACCOUNT[:count])
    assert not noted(path)


@pytest.mark.parametrize(
    ("initial", "rest", "start"),
    [
        ("D", "ivers", "Divers"),
        ("“D", "ivers", "“Divers"),
        ("A", "gents", "Agents"),
        ("A", "diver", "A diver"),
        ("I", "always", "I always"),
        ("D", "avid", "David"),
        ("B", "players", "B players"),
        ("T", "HEY", "THEY"),
    ],
)
@pytest.mark.parametrize(("size", "drop", "is_last"), [(48, 2, False), (30, 1, True), (24, 0, False)])
def test_a_drop_cap_starts_its_paragraph(draw, initial, rest, start, size, drop, is_last):
    texts = [f"{rest} searched the harbour for the anchor and", "found it under the pier, where it had lain"]
    texts += ["since the storm that wrecked the boats in the", "winter of that year."]
    cap = [(72, 600 - 14 * drop, initial, "Helvetica", size)]
    indent = stringWidth(initial, "Helvetica", size) + 2
    body = [(x + indent * (n <= drop), y, text) for n, (x, y, text) in enumerate(lines(*texts, y=600))]
    assert blocks(draw(body + cap if is_last else cap + body)) == [" ".join(texts).replace(rest, start, 1)]


def test_a_browser_s_shadows_outlines_and_drop_caps(browser, tmp_path):
    text = "Divers with stiff flippers will fill all the tanks."
    styles = [
        "{text-shadow: 1px 1px grey}",
        "{text-shadow: 2px 2px 3px grey}",
        "{text-shadow: 1px 0 black, -1px 0 black, 0 1px black, 0 -1px black; color: white}",
        "{-webkit-text-stroke: 0.5px red}",
        "{background: linear-gradient(90deg, red, blue) text; color: transparent}",
        "::first-letter {initial-letter: 2}",
    ]
    page = browser.new_page()
    page.set_content(
        "".join(f"<style>#p{n}{style}</style><p id=p{n}>{text}" for n, style in enumerate(styles))
    )
    page.pdf(path=tmp_path / "a.pdf", print_background=True, margin={"top": "3in"})
    page.close()
    assert " ".join(blocks(tmp_path / "a.pdf")) == " ".join([text] * len(styles))


def put(canvas, text, x=72, y=600, mode=0, size=11):
    canvas.saveState()
    line = canvas.beginText(x, y)
    line.setFont("Helvetica", size)
    line.setTextRenderMode(mode)
    line.textOut(text)
    canvas.drawText(line)
    canvas.restoreState()


def box(canvas, colour="black", place=(70, 596, 300, 15), alpha=1):
    canvas.saveState()
    canvas.setFillColor(colour, alpha)
    canvas.rect(*place, stroke=0, fill=1)
    canvas.restoreState()


def box_in_form(canvas):
    canvas.beginForm("box")
    box(canvas, "navy", (0, 0, 150, 8))
    canvas.endForm()
    canvas.transform(2, 0, 0, 2, 70, 596)
    canvas.doForm("box")


def annotate(canvas, kind, **entries):
    entries = {key: PDFArray(value) for key, value in {"Rect": [70, 596, 370, 611], **entries}.items()}
    canvas._addAnnotation(PDFDictionary({"Type": PDFName("Annot"), "Subtype": PDFName(kind), **entries}))


def clip(canvas):
    path = canvas.beginPath()
    path.rect(0, 0, 50, 50)
    canvas.clipPath(path, stroke=0)


def start_layer(canvas):
    group = canvas._doc.Reference(PDFDictionary({"Type": PDFName("OCG"), "Name": PDFString("Notes")}))
    catalog = canvas._doc.Catalog
    catalog.__NoDefault__ = [*catalog.__NoDefault__, "OCProperties"]
    off = PDFDictionary({"OFF": PDFArray([group])})
    catalog.OCProperties = PDFDictionary({"OCGs": PDFArray([group]), "D": off})
    canvas.beginForm("layer")
    put(canvas, "Jones forged the permit.")
    canvas.endForm(Contents=PDFStream(PDFDictionary({"OC": group}), "\n".join(canvas._code)))
    canvas.doForm("layer")
    canvas.translate(0, 999)


def nothing(canvas):
    pass


PHOTO = ImageReader(Image.frombytes("L", (200, 10), random.Random(0).randbytes(2000)))
HIDINGS = {
    "black box": (nothing, box),
    "white box": (nothing, partial(box, colour="white")),
    "hasty box": (nothing, partial(box, colour="red", place=(72, 600, 300, 6.5))),
    "thick line": (nothing, lambda c: (c.setLineWidth(14), c.line(70, 603, 300, 603))),
    "box in a form": (nothing, box_in_form),
    "annotation": (nothing, partial(annotate, kind="Square", IC=[0, 0, 0])),
    "picture": (nothing, lambda c: c.drawImage(PHOTO, 70, 596, 300, 15)),
    "white on white": (lambda c: c.setFillGray(0.99), nothing),
    "black on black": (box, nothing),
    "black on a printer's black": (partial(box, colour="#231f20"), nothing),
    "transparent": (lambda c: c.setFillAlpha(0), nothing),
    "unpainted": (lambda c: c.addLiteral("3 Tr"), nothing),
    "off the page": (lambda c: c.translate(0, 300), nothing),
    "minute": (lambda c: c.scale(0.05, 0.05), nothing),
    "clipped": (clip, nothing),
    "layer": (start_layer, nothing),
}
SHOWINGS = {
    "shaded cell": (partial(box, colour="lightgrey"), nothing),
    "white on black": (lambda c: (box(c), c.setFillGray(1)), nothing),
    "pale": (lambda c: c.setFillGray(0.85), nothing),
    "outlined": (lambda c: c.addLiteral("1 Tr"), nothing),
    "on a picture": (lambda c: c.drawImage(PHOTO, 70, 596, 300, 15), nothing),
    "translucent": (nothing, partial(box, colour="yellow", alpha=0.5)),
    "multiplied": (nothing, lambda c: (c.setBlendMode("Multiply"), box(c, "yellow"))),
    "highlight": (
        nothing,
        partial(annotate, kind="Highlight", C=[1, 1, 0], QuadPoints=[70, 611, 370, 611, 70, 596, 370, 596]),
    ),
    "frame": (nothing, lambda c: c.rect(70, 596, 300, 15)),
    "ruled through": (nothing, lambda c: c.line(70, 603, 300, 603)),
}


@pytest.mark.parametrize("has_form", [False, True])
@pytest.mark.parametrize("kind", [*HIDINGS, *SHOWINGS])
def test_only_what_shows_is_read(draw, kind, has_form):
    def page(canvas):
        if has_form:
            canvas.acroForm.textfield(name="empty", x=72, y=300)
        put(canvas, "The board met.", y=700)
        before, after = (HIDINGS | SHOWINGS)[kind]
        before(canvas)
        canvas.drawString(72, 600, "Jones forged the permit.")
        after(canvas)

    path = draw(page)
    assert blocks(path) == ["The board met.", *["Jones forged the permit."] * (kind in SHOWINGS)]
    assert noted(path) == [("page 1", "hidden text", "")] * (kind in HIDINGS)


@pytest.mark.parametrize(("label", "shown"), [("", "nurse, who"), ("[name]", "nurse [name], who")])
@pytest.mark.parametrize("rotation", [0, 90])
def test_a_sentence_goes_on_past_a_redacted_name(draw, label, shown, rotation):
    def page(canvas):
        canvas.setPageRotation(rotation)
        canvas.setCropBox((20, 30, 580, 600))
        put(canvas, "They called the nurse Ann Jones, who bound the wound and", y=500)
        put(canvas, "drove him home.", y=486)
        left, width = (stringWidth(text, "Helvetica", 11) for text in ("They called the nurse ", "Ann Jones"))
        box(canvas, place=(72 + left, 497, width, 12))
        canvas.setFillGray(1)
        put(canvas, label, 74 + left, 500)

    assert blocks(draw(page)) == [f"They called the {shown} bound the wound and drove him home."]


@pytest.mark.parametrize("font", ["Times-Roman", "Times-Italic", "Helvetica", "Courier"])
def test_thin_and_small_characters_show(draw, font):
    texts = [f"I fill it - all {n} , _ ' l i . . . ill-lit : 1" for n in range(40)]
    page = [(72 + n / 7, 660 - 13.1 * n, text, font, 4 + n / 6) for n, text in enumerate(texts)]
    text, _, notes = read(draw(page))
    assert text.split() == " ".join(texts).split() and not notes


def test_a_correction_on_a_white_box_replaces_the_line(draw):
    def page(canvas):
        put(canvas, "Jones forged the permit.")
        box(canvas, "white")
        put(canvas, "Janes signed the permit.")

    assert blocks(draw(page)) == ["Janes signed the permit."]


def test_a_word_that_is_drawn_again_for_bold_stays_in_its_line(draw):
    again = (72.3 + stringWidth("The ", "Helvetica", 11), 700, "mill")
    assert blocks(draw([*lines("The mill will close in May."), again])) == ["The mill will close in May."]


def test_long_first_lines_that_differ_in_a_number_are_no_header(draw):
    firsts = [f"Case {n}: a roofer fell from a ladder at the north site" for n in (4, 9, 17)]
    path = draw(*(lines(first, "He went home.", y=760, step=60) for first in firsts))
    assert all(first in read(path)[0] for first in firsts)


def test_a_font_that_is_not_installed_hides_nothing(draw):
    registerFont(UnicodeCIDFont("HeiseiMin-W3"))

    def page(canvas):
        canvas.setFont("HeiseiMin-W3", 11)
        canvas.drawString(72, 700, "作業員が落ちた。")
        canvas.drawString(72, 600, "山田が隠した。")
        box(canvas)

    assert blocks(draw(page)) == ["作業員が落ちた。"]


@pytest.mark.parametrize("cover", ["", "black", "white", "burnt in"])
@pytest.mark.parametrize("layer", ["over", "under", "twice", "astray"])
def test_the_ocr_of_a_scan_is_read_unless_it_is_covered(draw, layer, cover):
    texts = {700: "The tide flooded the cellar.", 650: "We pumped it dry.", 600: "Jones left the door open."}
    picture = Image.new("L", (1224, 1584), 240)
    pen = ImageDraw.Draw(picture)
    for y, text in texts.items():
        pen.text((144, 1584 - 2 * y + 30 * (layer == "astray")), text, 0, ImageFont.load_default(22), "ls")
    if cover == "burnt in":
        pen.rectangle((140, 362, 740, 392), 0)

    def page(canvas):
        for shift in range(1 + (layer == "twice")):
            for y, text in texts.items():
                put(canvas, text, 72 + shift, y, mode=0 if layer == "under" else 3)
        canvas.drawImage(ImageReader(picture), 0, 0, 612, 792)
        if cover in ("black", "white"):
            box(canvas, cover)

    assert " ".join(blocks(draw(page))) == " ".join([*texts.values()][: 2 if cover else 3])


@pytest.mark.parametrize("backdrop", [nothing, scan])
def test_ocr_over_real_text_is_not_read(draw, backdrop):
    def page(canvas):
        backdrop(canvas)
        for text, mode, shift in [("The barn burned down.", 0, 0), ("The bam bumed down.", 3, 1)]:
            put(canvas, text, 72 + shift, mode=mode)
            put(canvas, "Nobody saw it.", 72 + shift, 560, mode)

    assert " ".join(blocks(draw(page))) == "The barn burned down. Nobody saw it."


def test_a_form_keeps_the_top_of_a_page_that_inherits_its_size(write):
    """ReportLab gives each page a size of its own."""
    content = "BT /F 11 Tf 72 800 Td (The well ran dry in the summer.) Tj ET"
    font = "/Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >>"
    objects = [
        f"<< /Type /Catalog /Pages 2 0 R /AcroForm << /Fields [5 0 R] /DR << {font} >> >> >>",
        "<< /Type /Pages /Kids [3 0 R] /Count 1 /MediaBox [0 0 595 842] >>",
        f"<< /Type /Page /Parent 2 0 R /Contents 4 0 R /Annots [5 0 R] /Resources << {font} >> >>",
        f"<< /Length {len(content)} >> stream\n{content}\nendstream",
        "<< /Subtype /Widget /FT /Tx /T (a) /V (We dug deeper.) /DA (/F 11 Tf) /Rect [72 600 300 620] >>",
    ]
    body = "".join(f"{number} 0 obj {text} endobj\n" for number, text in enumerate(objects, 1))
    path = write("a.pdf", f"%PDF-1.4\n{body}trailer << /Root 1 0 R >>")
    assert blocks(path) == ["The well ran dry in the summer.", "We dug deeper."]
