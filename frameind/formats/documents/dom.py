"""From a parsed web page to the blocks of prose that its reader sees or can open, and notes on the rest."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from frameind.formats.documents import css, prose
from frameind.formats.documents.prose import CONTENTS, DELETED, EMBEDDED, HIDDEN
from frameind.plain.code import CODE, is_code
from frameind.plain.dictionary import has_dictionary, is_word
from frameind.plain.markup import BEFORE_NOTE_MARK
from frameind.plain.passages import COMMENT, MARGIN, SCRIPT, find_label

NAVIGATION, CONTROL, COOKIES = "navigation", "a button or a list of choices", "a notice about cookies"
POSITION = "data-source-position"
"""An attribute that says where in its source an element starts, for HTML that is made of another format."""

_BLOCKS = frozenset(
    re.findall(
        r"\w+",
        """address article aside blockquote body caption center dd details dialog div dl dt fieldset
        figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol p
        section summary table td text th tr ul""",
    )
)
_PREFORMATTED = ("pre", "xmp", "listing", "plaintext", "textarea")
_MARKS = """script, style, title, annotation, rt, rp, svg :is(desc, metadata, defs, symbol),
    i[aria-hidden=true], [role=doc-noteref], [role=doc-backlink], [role=doc-pagebreak],
    .headerlink, .mw-editsection, .skip-link"""
_NEVER_SHOWN = ("template", "noscript", "noframes", "noembed", "canvas", "audio", "video", "datalist")
_SKIPPED = {
    **dict.fromkeys(("del", "s", "strike"), DELETED),
    **dict.fromkeys(("iframe", "object", "embed"), EMBEDDED),
    "select": CONTROL,
}
_FURNITURE = {
    MARGIN: "header, footer, [role=banner], [role=contentinfo], .footer, :is(div, table, td)#footer",
    NAVIGATION: "nav, [role=navigation], [role=menu], [role=menubar], [role=search], "
    + ", ".join(
        f".{name}, :is(div, ul, table, td)#{name}"
        for name in (
            "nav",
            "navbar",
            "navigation",
            "navheader",
            "navfooter",
            "menu",
            "breadcrumb",
            "breadcrumbs",
        )
    ),
    CONTENTS: "[role=doc-toc], .toc, :is(div, ul, table, td)#toc",
    COOKIES: ", ".join(f"{sign}cookie-{name}" for sign in ".#" for name in ("banner", "notice", "consent")),
}
_CONTENT = "main, article, [role=main]"
_BOILERPLATE = re.compile(r"©|^\W*copyright|rights reserved|(?:uses?|of|accept) cookies", re.IGNORECASE)
_PANEL = re.compile(r"accordion|collaps|tab[-_]*(?:pane|content)|spoiler", re.IGNORECASE)
_TARGETS = ("aria-controls", "data-target", "data-bs-target", "popovertarget", "commandfor", "onclick")
_SELECTED = re.compile(r"""(?:ById|querySelector(?:All)?|\$|next|find)\(["']([^"'\n]{1,80})["']\)""")
"""What a script looks up. One that handles clicks is taken to open it."""
_TYPED = "input[value]:is(:not([type]), [type=text i])"
_DROP_CAP = re.compile(r"drop[-_]?cap|initial|lettrine|first[-_]?(?:letter|char)", re.IGNORECASE)
_INITIAL = re.compile(r"[\"'“‘«„¿¡]?[^\W\d_]")
_BROKEN = re.compile(r"(?<=\w[-‐\xad]) *\n\s*(?=\w)")
_NOTE_MARK = re.compile(r"\s*(?:\[[^\]]{1,20}\]|[*†‡])\s*")
_NOTE_NUMBER = re.compile(BEFORE_NOTE_MARK + r"[\d,–-]{1,9}")


class Block(NamedTuple):
    text: str
    position: int
    """The last ``POSITION`` before it."""


class Note(NamedTuple):
    """Something that is left out."""

    reason: str
    text: str
    position: int
    number: int | None
    """How many blocks come before it. Comments, scripts and styles have one note for the whole page."""


class _Context(NamedTuple):
    """What a node has from the elements around it."""

    furniture: tuple[str, int] | None = None
    """The reason to leave it out, and the element's ``mem_id``."""
    ink: css.Ink = css.Ink()
    is_preformatted: bool = False
    is_code: bool = False
    is_link: bool = False


def find_blocks(
    page: LexborHTMLParser, language: str, folder: Path | None = None
) -> tuple[list[Block], list[Note]]:
    """The page's prose, and what is left out of it. Style sheets are sought in ``folder``."""
    walker = _Walker(page, language, folder)
    walker.walk()
    return walker.blocks, list(dict.fromkeys(walker.notes))


class _Walker:
    def __init__(self, page: LexborHTMLParser, language: str, folder: Path | None) -> None:
        self.blocks: list[Block] = []
        self.notes: list[Note] = []
        self._page, self._language = page, language
        self._styles = css.Styles(page, folder)
        self._openable = self._styles.revealed | {node.mem_id for node in _find_openable(page)}
        self._marks = {node.mem_id for node in (*page.css(_MARKS), *_find_note_marks(page))}
        self._furniture = dict(_find_furniture(page))
        self._typed = {node.mem_id for node in page.css(_TYPED)}
        self._pieces: list[tuple[str, _Context]] = []
        self._position, self._label, self._initial = 0, "", ""
        self._noted: tuple[tuple[str, int], int] | None = None
        """The furniture that was last noted, and the index of its note."""

    def walk(self) -> None:
        if self._page.css_first("script, style"):
            self.notes.append(Note(SCRIPT, "", 0, None))
        # None stands for the edge of a block.
        pending: list[tuple[LexborNode | None, _Context]] = [
            (None, _Context()),
            (self._page.root, _Context()),
        ]
        while pending:
            node, context = pending.pop()
            if node is None:
                self._end_paragraph()
            elif node.is_text_node:
                self._add(node.text_content or "", context)
            elif node.is_comment_node:
                self.notes.append(Note(COMMENT, "", 0, None))
            elif node.is_element_node and node.tag != "head" and node.mem_id not in self._marks:
                pending += reversed(list(self._open(node, context)))

    def _open(self, node: LexborNode, outer: _Context) -> Iterator[tuple[LexborNode | None, _Context]]:
        """What is to be read in an element's place."""
        tag, attributes, style = node.tag, node.attributes, self._styles.compute(node)
        if (position := attributes.get(POSITION) or "").isdecimal():
            self._end_paragraph()
            self._position = int(position)
        can_open = node.mem_id in self._openable
        if tag in _NEVER_SHOWN or (style and css.hides_all(style) and not can_open):
            if tag == "template" or node.text().strip():
                self._note(HIDDEN)
            return
        ink = self._styles.find_ink(node, style, outer.ink)
        context = outer._replace(
            ink=ink._replace(is_invisible=outer.ink.is_invisible, is_tiny=outer.ink.is_tiny)
            if can_open
            else ink,
            is_preformatted=outer.is_preformatted or tag in _PREFORMATTED,
            is_code=outer.is_code or tag == "code",
            is_link=outer.is_link or tag in ("a", "button"),
        )
        if tag in _SKIPPED:
            self._note(_SKIPPED[tag])
            return
        if node.mem_id in self._furniture:
            reason = self._furniture[node.mem_id]
            context = context._replace(
                furniture=(outer.furniture or (reason, node.mem_id)) if reason else None
            )
        if not context.ink.is_blank and (initial := _find_drop_cap(node, style)):
            self._initial = initial
            return
        if node.mem_id in self._typed:
            self._add(f" {attributes['value'] or ''} ", context)
        is_block = tag in _BLOCKS or tag in _PREFORMATTED or node.mem_id in self._furniture
        if tag == "br" or (is_block and outer.is_preformatted):
            self._pieces.append(("\n", context))
        if tag in _PREFORMATTED and not outer.is_preformatted:
            self._end_paragraph()
            self._label = find_label((node.html or "")[:200])
        edge = [(None, context)] if is_block and not outer.is_preformatted else []
        yield from (*edge, *((child, context) for child in node.iter(include_text=True)), *edge)

    def _add(self, text: str, context: _Context) -> None:
        if context.ink.is_blank and text.strip():
            self._note(HIDDEN)
            return
        if self._initial and text.strip():
            text, self._initial = _join_drop_cap(self._initial, text, self._language), ""
        self._pieces.append((text if context.is_preformatted else _collapse(text), context))

    def _end_paragraph(self) -> None:
        pieces, self._pieces = self._pieces, []
        if not (contexts := [context for text, context in pieces if text.strip()]):
            return
        text = "".join(text for text, _ in pieces)
        unlinked = "".join(text for text, context in pieces if not context.is_link)
        if (furniture := contexts[0].furniture) and not _is_prose(unlinked, furniture[0]):
            self._note_furniture(furniture, text)
        elif contexts[0].is_preformatted:
            for part, is_program in prose.split_preformatted(text, self._label):
                if is_program:
                    self._note(CODE, part)
                else:
                    self.blocks.append(Block(part, self._position))
        elif all(context.is_code for context in contexts) and is_code(text):
            self._note(CODE, text)
        else:
            for block in prose.split_at_line_breaks(text, self._language):
                if self.blocks and _is_split_word(self.blocks[-1].text, block, self._language):
                    block = self.blocks.pop().text + block
                self.blocks.append(Block(block, self._position))

    def _note(self, reason: str, text: str = "") -> None:
        self.notes.append(Note(reason, text, self._position, len(self.blocks)))

    def _note_furniture(self, furniture: tuple[str, int], text: str) -> None:
        """A whole menu gets one note."""
        if self._noted and self._noted[0] == furniture:
            note = self.notes[self._noted[1]]
            self.notes[self._noted[1]] = note._replace(text=f"{note.text} {text}"[:1000])
        else:
            self._noted = furniture, len(self.notes)
            self._note(furniture[0], text)


def _collapse(text: str) -> str:
    """White space becomes one space, but a line end after a hyphen stays: it may have broken a word."""
    return "\n".join(re.sub(r"\s+", " ", line) for line in _BROKEN.split(text))


def _is_prose(text: str, reason: str) -> bool:
    """Whether a paragraph of furniture, without its links, is a sentence or a headline."""
    words = text.split()
    is_sentence = len(words) > 2 and prose.ends_sentence(words[-1]) and words[-1][-1] != ":"
    is_sentence |= reason in (MARGIN, NAVIGATION) and sum(map(str.islower, words)) > 2
    return is_sentence and reason != COOKIES and not _BOILERPLATE.search(text)


def _find_furniture(page: LexborHTMLParser) -> Iterator[tuple[int, str]]:
    """Each element's ``mem_id`` and the reason to leave it out, or none for content within furniture."""
    own = {node.mem_id for node in page.css(f":is({_CONTENT}, section, blockquote) :is(header, footer)")}
    for reason, selector in _FURNITURE.items():
        for node in page.css(selector):
            if node.mem_id not in own and node.tag not in ("html", "body") and not _is_within_text(node):
                yield node.mem_id, reason
    headings = {node.mem_id for node in page.css(":is(h1, h2, h3, h4, h5, h6, dt, summary, th) button")}
    for node in page.css("button:not([aria-expanded], [aria-controls], [role=tab])"):
        is_heading = node.mem_id in headings or _is_panel(node)
        if not (is_heading or _is_within_text(node) or _is_prose(node.text(), CONTROL)):
            yield node.mem_id, CONTROL
    yield from ((node.mem_id, "") for node in page.css(f"{_CONTENT}, h1"))


def _is_within_text(node: LexborNode) -> bool:
    """As in "Press <button>Stop</button> twice"."""
    return node.tag not in _BLOCKS and node.parent is not None and bool(node.parent.text(deep=False).strip())


def _find_openable(page: LexborHTMLParser) -> Iterator[LexborNode]:
    """The elements that a reader can open if they are hidden: panels of accordions and tabs, and dialogs."""
    yield from page.css("[hidden=until-found i], [role=tabpanel], [aria-expanded] + *, [onclick] + *")
    yield from page.css(":has(> [aria-expanded]:only-child) + *")
    values = [node.attributes[name] for name in _TARGETS for node in page.css(f"[{name}]")]
    if page.css_first("script"):
        # A script may reveal the whole page, too.
        yield from page.css("html, body, main, :has(main), dialog, button:not(form button) + *")
        yield from page.css("[class*=faq i], [class*=faq i] > *, .tabs > *, #tabs > *")
        values += [node.attributes["href"] for node in page.css("a[href^='#']")]
        values += [node.attributes["data-tab"] for node in page.css("[data-tab]")]
        scripts = [script for node in page.css("script") if "click" in (script := node.text())]
        values += [name for script in scripts for name in _SELECTED.findall(script)]
    targets = {name for value in values for name in re.findall(r"(?<![\w)])\.[\w-]+|[\w-]+", value or "")}
    for node in page.css("[id], [class]"):
        if not targets.isdisjoint(
            [node.id, *(f".{name}" for name in (node.attributes.get("class") or "").split())]
        ):
            yield node
    for node in filter(_is_panel, page.css("[class]")):
        yield node
        # The class may be on the control, or on what holds the control and the panel.
        if node.tag == "button":
            yield from filter(None, [_next_element(node)])
        elif "accordion" in (node.attributes["class"] or "").lower() and not _is_body(node):
            yield from list(node.iter())[1:]


def _is_panel(node: LexborNode) -> bool:
    return bool(_PANEL.search(node.attributes.get("class") or ""))


def _is_body(node: LexborNode) -> bool:
    return bool(re.search("body|content|panel|collapse", node.attributes.get("class") or ""))


def _next_element(node: LexborNode) -> LexborNode | None:
    sibling = node.next
    while sibling is not None and not sibling.is_element_node:
        sibling = sibling.next
    return sibling


def _find_note_marks(page: LexborHTMLParser) -> Iterator[LexborNode]:
    for node in page.css("sup"):
        in_link = node.parent is not None and node.parent.tag == "a" and node.parent.text() == node.text()
        before = (node.prev.text() if node.prev else "")[-4:]
        is_number = _NOTE_NUMBER.fullmatch(before + node.text(), len(before))
        is_link = (in_link or node.css_first("a")) and len(node.text().split()) < 3
        if is_link or is_number or _NOTE_MARK.fullmatch(node.text()):
            yield node


def _find_drop_cap(node: LexborNode, style: css.Style) -> str:
    """The letter, if the element is a large initial that is set apart from the rest of its word."""
    is_marked = _DROP_CAP.search(node.attributes.get("class") or "") or "initial-letter" in style
    if not (is_marked or style.get("float") == "left" or node.tag == "img"):
        return ""
    letter = ((node.attributes.get("alt") or "") if node.tag == "img" else node.text()).strip()
    return letter if _INITIAL.fullmatch(letter) and letter.isupper() else ""


def _join_drop_cap(initial: str, rest: str, language: str) -> str:
    """The source's white space says little here. A space stands only between words, as in "A storm"."""
    head = re.split(r"[\W\d]", rest.lstrip())[0].lower()
    letter = initial[-1].lower()
    is_apart = not _is_known(letter + head, language) or (rest[0].isspace() and letter in "aiàeoyавиоуя")
    is_apart = is_apart and bool(head) and (_is_known(head, language) or rest.lstrip().istitle())
    return initial + " " * is_apart + rest.lstrip()


def _is_split_word(upper: str, lower: str, language: str) -> bool:
    """Whether a block of one capital starts the next block's first word, which is no word without it."""
    if not (_INITIAL.fullmatch(upper) and upper.isupper() and lower[:1].islower()):
        return False
    head = re.split(r"[\W\d]", lower)[0]
    return _is_known(upper[-1].lower() + head, language) and not _is_known(head, language)


def _is_known(word: str, language: str) -> bool:
    return has_dictionary(language) and is_word(word, language)
