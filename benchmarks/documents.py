"""How much of a known text comes back from PDFs of it.

    python -m benchmarks.documents ewt-up/en_ewt-up-test.conllu FOLDER

The treebank's sentences are set as paragraphs, and its short lines as headings, list items and table cells.
The PDFs are kept in the folder. Making them needs Chromium and LibreOffice.
"""

from __future__ import annotations

import argparse
import re
import shutil
import time
from collections.abc import Sequence
from itertools import islice, pairwise
from pathlib import Path

from benchmarks import typesetting
from benchmarks.typesetting import Section
from frameind.formats.documents.worker import extract

PROGRAMS = ("chromium", "reportlab", "libreoffice")


def make_sections(treebank: Path) -> list[Section]:
    lines = dict.fromkeys(re.findall(r"^# text = ([ -~]+)$", treebank.read_text("utf-8"), re.MULTILINE))
    plain = [" ".join(line.split()) for line in lines if max(map(len, line.split())) < 16]
    sentences = iter(line for line in plain if re.fullmatch(r"[A-Z].{30,300}\w[.?!]", line))
    phrases = iter(line for line in plain if re.fullmatch(r"[A-Za-z].{8,50}\w", line))
    sections = []
    while len(short := list(islice(phrases, 8))) == 8:
        paragraphs = [list(islice(sentences, size)) for size in (9, 2, 14, 5)]
        if not all(paragraphs):
            break
        sections.append(Section(short[0], paragraphs, short[1:4], [short[4:6], short[6:8]]))
    return sections


def score(sections: Sequence[Section], text: str) -> dict[str, float]:
    """Shares of the sentences, of the pairs of neighbours, and of the headings, items and cells."""
    places = [text.find(s) for section in sections for paragraph in section.paragraphs for s in paragraph]
    found = [place for place in places if place >= 0]
    short = [x for s in sections for x in (s.heading, *s.items, *(cell for row in s.rows for cell in row))]
    blocks = set(text.split("\n\n"))
    return {
        "whole": len(found) / len(places),
        "in order": sum(a < b for a, b in pairwise(found)) / max(len(found) - 1, 1),
        "apart": sum(phrase in blocks for phrase in short) / len(short),
    }


def _print(program: str, sections: Sequence[Section], path: Path, columns: int) -> None:
    if program != "chromium":
        return getattr(typesetting, f"print_with_{program}")(sections, path, columns)
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        return typesetting.print_with_chromium(browser, sections, path, columns)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebank", type=Path)
    parser.add_argument("folder", type=Path)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    sections = make_sections(options.treebank)
    print(f"{sum(len(p) for s in sections for p in s.paragraphs)} sentences, {8 * len(sections)} short lines")
    for program in PROGRAMS:
        for columns in (1, 2):
            path = options.folder / f"{options.treebank.stem}-{program}-{columns}.pdf"
            if not path.exists():
                _print(program, sections, path, columns)
            start = time.process_time()
            [(_, text)], pages = extract(path)
            seconds = time.process_time() - start
            shares = ", ".join(f"{name} {100 * share:.1f}" for name, share in score(sections, text).items())
            left = text.count(typesetting.HEADER) + text.count(typesetting.FOOTER)
            print(
                f"{program}, {columns}: {shares}, headers left {left}; {len(pages)} pages in {seconds:.1f} s"
            )


if __name__ == "__main__":
    main()
