"""The token table that CoNLL-U, Latvian FrameNet, Universal Propositions and SemEval share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from sys import intern

from conllu.parser import parse_comment_line

from frameind.corpus import Span, Token
from frameind.errors import InputError
from frameind.formats import files
from frameind.formats.tokens import with_features, with_form

ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC = range(10)


def value(cell: str) -> str:
    return "" if cell == "_" else intern(cell)


@dataclass
class Block:
    """One sentence's lines."""

    path: Path
    comments: list[str] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)
    """The words' columns, without multiword ranges and empty nodes."""
    lines: list[int] = field(default_factory=list)
    ranges: dict[int, tuple[int, list[str], int]] = field(default_factory=dict)
    """For the first word of a multiword token, its number of words, its own row and that row's line."""

    @property
    def metadata(self) -> dict[str, str | None]:
        return {
            key: text for line in self.comments if line[0] == "#" for key, text in parse_comment_line(line)
        }

    def error(self, index: int, cause: str) -> InputError:
        return InputError(f"{self.path}, line {self.lines[index]}: {cause}.")

    def parse(self, flaws: Counter[str]) -> tuple[str, tuple[Token, ...]]:
        """The sentence's text and its tokens. The words of a contraction that can't be cut share its span."""
        surface = list(self._surface(flaws))
        text = self.metadata.get("text")
        starts = _locate([row[FORM] for row, _ in surface], text) if text else None
        if text is None or starts is None:
            if text:
                flaws["sentences whose words differ from their text, rebuilt from the words"] += 1
            text, starts = "", []
            for row, _ in surface:
                starts.append(len(text))
                text += row[FORM] + ("" if len(row) > MISC and "SpaceAfter=No" in row[MISC] else " ")
            text = text.removesuffix(" ")
        elif text[starts[-1] + len(surface[-1][0][FORM]) :].strip():
            kind = "sentences whose text goes on after their last word"
            files.count_flaw(flaws, kind, f"{self.path.name}, line {self.lines[-1]}")
        spans: list[Span] = []
        for start, (row, forms) in zip(starts, surface, strict=True):
            if "".join(forms) == row[FORM]:
                for form in forms:
                    spans.append((start, start := start + len(form)))
            else:
                spans += [(start, start + len(row[FORM]))] * len(forms)
        return text, tuple(self._token(index, span, text) for index, span in enumerate(spans))

    def _token(self, index: int, span: Span, text: str) -> Token:
        row = self.rows[index]
        pos = value(row[UPOS]) or value(row[XPOS])
        token = with_features(
            Token(*span, value(row[LEMMA]), pos, self._head(index), value(row[DEPREL])), row[FEATS]
        )
        return token if text[span[0] : span[1]] == row[FORM] else with_form(token, row[FORM])

    def _surface(self, flaws: Counter[str]) -> Iterator[tuple[list[str], list[str]]]:
        index = 0
        while index < len(self.rows):
            size, row, line = self.ranges.get(index) or (1, self.rows[index], 0)
            if line and not 1 < size <= len(self.rows) - index:
                kind = "ranges of one word, or past the sentence's end, read as far as they have words"
                files.count_flaw(flaws, kind, f"{row[ID]} in {self.path.name}, line {line}")
            yield row, [word[FORM] for word in self.rows[index : index + size]]
            index += size

    def _head(self, index: int) -> int | None:
        head = self.rows[index][HEAD]
        if head in ("0", "_"):
            return None
        if not head.isdecimal() or not 0 < int(head) <= len(self.rows) or int(head) == index + 1:
            raise self.error(index, f"HEAD is {head!r}, which is no other word of this sentence")
        return int(head) - 1


def _locate(forms: list[str], text: str) -> list[int] | None:
    starts, end = [], 0
    for form in forms:
        start = text.find(form, end)
        if start < 0 or text[end:start].strip():
            return None
        starts.append(start)
        end = start + len(form)
    return starts


def blocks(path: Path, encoding: str | None, columns: int) -> Iterator[Block]:
    """The file's sentences. A word has at least ``columns`` columns."""
    block = Block(path)
    for number, line in files.tidy_lines(path, encoding):
        if not line or line[0] == "#":
            if block.rows:
                yield block
                block = Block(path)
            if line:
                block.comments.append(line)
            continue
        row = line.split("\t") if "\t" in line else line.split()
        where = f"{path}, line {number}"
        if row[ID].replace(".", "", 1).isdecimal() and "." in row[ID]:
            continue
        if len(row) < columns:
            raise InputError(
                f"{where}: a word needs {columns} columns with tabs between; this has {len(row)}."
            )
        first, dash, last = row[ID].partition("-")
        if first != str(len(block.rows) + 1) or (dash and not (last.isdecimal() and int(last) >= int(first))):
            raise InputError(
                f"{where}: the ID is {row[ID]!r} where {len(block.rows) + 1} was due. "
                "Words count from 1, and a blank line ends a sentence."
            )
        if not row[FORM]:
            raise InputError(f"{where}: the word's FORM is empty.")
        if dash:
            block.ranges[len(block.rows)] = int(last) - int(first) + 1, row, number
        else:
            block.rows.append(row)
            block.lines.append(number)
    if block.rows:
        yield block
