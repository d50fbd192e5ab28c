"""PDFs are made by Chromium and ReportLab, and the text that went in is the reference."""

import random
import textwrap
from bisect import bisect_right
from functools import partial

import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from benchmarks import typesetting
from benchmarks.documents import score
from frameind import InputError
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
    [(_, text)], pages, warnings = extract(tmp_path / "a.pdf")
    assert len(pages) > 2 and not warnings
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


def blocks(path):
    return extract(path).parts[0][1].split("\n\n")


def page_of(word, path):
    [(_, text)], pages, _ = extract(path)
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
    assert blocks(draw(page)) == [prose]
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
    assert "pages 3-4, 7." in extract(path).warnings[0]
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
