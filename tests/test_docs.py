"""The manual's links lead somewhere, and each public name has a docstring."""

import ast
import inspect
import re
from functools import cache, cached_property
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from textwrap import dedent
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

import frameind

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


@cache
def parse(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def list_anchors(page):
    """As GitHub makes them from the headings: a repeated one gets -1, -2 and so on."""
    slugs = []
    for opening, heading in pairwise(parse(page)):
        if opening.type == "heading_open":
            text = "".join(token.content for token in heading.children)
            slugs.append(re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-"))
    return {f"{slug}-{n}" if (n := slugs[:i].count(slug)) else slug for i, slug in enumerate(slugs)}


def resolves(link, folder):
    address = urlsplit(link)
    target = folder / unquote(address.path)
    if not target.exists():
        return False
    return not address.fragment or target.suffix != ".md" or unquote(address.fragment) in list_anchors(target)


def find_broken_links(page):
    tokens = [token for block in parse(page) for token in block.children or ()]
    links = [link for token in tokens if (link := token.attrGet("href") or token.attrGet("src"))]
    relative = [page.name + link if link[0] == "#" else link for link in links if not urlsplit(link).scheme]
    return [link for link in relative if not resolves(link, page.parent)]


def has_docstring(thing):
    """In its own source, since dataclasses and named tuples make up a ``__doc__``."""
    if isinstance(thing, property | cached_property):
        thing = thing.fget if isinstance(thing, property) else thing.func
    return bool(ast.get_docstring(ast.parse(dedent(inspect.getsource(thing))).body[0]))


def test_broken_links_are_found(tmp_path):
    (tmp_path / "b.md").write_text("# The key `known`, again\n# Twice\n# Twice\n```\n# Code\n```\n")
    (page := tmp_path / "a.md").write_text(
        "# Top\n[a](#top) [b](b.md#the-key-known-again) [c](b.md#twice-1) [d](https://example.org)\n"
        "`[e](code.md)` [f](#none) [g](b.md#code) ![h](gone.png)\n"
    )
    assert find_broken_links(page) == ["a.md#none", "b.md#code", "gone.png"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_resolves(page):
    assert find_broken_links(page) == []


@pytest.mark.parametrize("folder", ["frameind", "conf", "benchmarks"])
def test_every_page_that_the_source_names_exists(folder):
    named = {
        (path.relative_to(ROOT).as_posix(), link)
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".yaml", ".md", ".js", ".html")
        for link in re.findall(r"(?<![\w/])docs/[\w-]+\.md(?:#[\w-]+)?", path.read_text("utf-8"))
    }
    assert named
    assert [(path, link) for path, link in sorted(named) if not resolves(link, ROOT)] == []


@pytest.mark.parametrize("name", ["frameind", "frameind.lexicon", "frameind.clustering"])
def test_every_exported_name_has_a_docstring(name):
    module = import_module(name)
    assert [name for name in module.__all__ if not has_docstring(getattr(module, name))] == []


def test_every_public_member_of_a_lexicon_has_a_docstring():
    members = inspect.getmembers(
        frameind.Lexicon, lambda member: inspect.isroutine(member) or isinstance(member, property)
    )
    assert [name for name, member in members if not name.startswith("_") and not has_docstring(member)] == []
