"""Setting a known text as PDF and Word files with real programs, so that a reader's output can be checked."""

from __future__ import annotations

import re
import subprocess
from collections.abc import Sequence
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

HEADER, FOOTER = "Northgate Annual Review", "Printed copies are not controlled."


class Section(NamedTuple):
    heading: str
    paragraphs: Sequence[Sequence[str]]
    """Each is a list of sentences."""
    items: Sequence[str]
    rows: Sequence[Sequence[str]]


def _paragraph(sentences: Sequence[str]) -> str:
    """With soft hyphens between the syllables of long words, roughly."""
    text = " ".join(sentences)
    return re.sub(r"(?<=[a-z]{2}[aeiou])(?=[b-df-hj-np-tv-z][aeiou][a-z]{2})", "\xad", text)


def print_with_chromium(browser: Any, sections: Sequence[Section], path: Path, columns: int) -> None:
    align = "left" if columns == 1 else "justify"
    parts = [f"<meta charset=utf-8><div style='columns: {columns}; text-align: {align}'>"]
    for heading, paragraphs, items, rows in sections:
        parts += [f"<h3>{escape(heading)}</h3>", *(f"<p>{escape(_paragraph(p))}</p>" for p in paragraphs)]
        parts += ["<ul>", *(f"<li>{escape(item)}" for item in items), "</ul><table>"]
        parts += ["<tr>" + "".join(f"<td>{escape(cell)}" for cell in row) for row in rows] + ["</table>"]
    page = browser.new_page()
    page.set_content("".join(parts))
    margin = "<div style='font-size: 9pt; margin: 0 2cm'>%s</div>"
    page.pdf(
        path=path,
        display_header_footer=True,
        header_template=margin % HEADER,
        footer_template=margin % f"{FOOTER}<br><span class=pageNumber></span>",
        margin=dict.fromkeys(("top", "bottom", "left", "right"), "2.2cm"),
    )
    page.close()


def print_with_reportlab(sections: Sequence[Section], path: Path, columns: int) -> None:
    """Its header and footer are in the font of the text."""
    from reportlab import platypus
    from reportlab.lib.styles import getSampleStyleSheet

    def draw_margins(canvas: Any, document: Any) -> None:
        canvas.setFont("Helvetica", 10)
        canvas.drawString(66, 790, HEADER)
        canvas.drawString(66, 40, FOOTER)
        canvas.drawRightString(530, 40, f"Page {document.page}")

    styles, width = getSampleStyleSheet(), 480 / columns
    body = styles["BodyText"].clone("body", alignment=0 if columns == 1 else 4)
    story = []
    for heading, paragraphs, items, rows in sections:
        story.append(platypus.Paragraph(escape(heading), styles["Heading3"]))
        story += [platypus.Paragraph(escape(_paragraph(p)), body) for p in paragraphs]
        story += [platypus.Paragraph(escape(item), styles["Bullet"], bulletText="•") for item in items]
        cells = [[platypus.Paragraph(escape(cell), styles["Normal"]) for cell in row] for row in rows]
        story += [platypus.Table(cells, spaceBefore=6)] if cells else []
    frames = [platypus.Frame(60 + n * width, 60, width, 715) for n in range(columns)]
    template = platypus.PageTemplate(frames=frames, onPage=draw_margins)
    platypus.BaseDocTemplate(str(path), pagesize=(595, 842), pageTemplates=[template]).build(story)


def write_word(sections: Sequence[Section], path: Path, columns: int) -> None:
    import docx
    from docx.oxml.ns import qn
    from docx.shared import Inches

    document = docx.Document()
    layout = document.sections[0]
    layout.header.paragraphs[0].text, layout.footer.paragraphs[0].text = HEADER, FOOTER
    document.element.body.find(f".//{qn('w:cols')}").set(qn("w:num"), str(columns))
    for heading, paragraphs, items, rows in sections:
        document.add_heading(heading, 2)
        for sentences in paragraphs:
            document.add_paragraph(_paragraph(sentences))
        for item in items:
            document.add_paragraph(item, "List Bullet")
        table = document.add_table(0, 2, "Table Grid")
        for column in table.columns:
            column.width = Inches(2.8 / columns)
        for row in rows:
            for cell, text in zip(table.add_row().cells, row, strict=True):
                cell.text = text
    document.save(str(path))


def print_with_libreoffice(sections: Sequence[Section], path: Path, columns: int) -> None:
    write_word(sections, source := path.with_suffix(".docx"), columns)
    profile = f"-env:UserInstallation={(path.parent / 'profile').absolute().as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", "--outdir", path.parent, source]
    subprocess.run(command, check=True, capture_output=True)
