"""Telling code from prose in a passage that is set as code: in a fence, in ``<pre>`` or in a typewriter font.

People also set letters, notices and statements that way, so a passage that could be either is prose.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from frameind.plain.view import Span

CODE = "code"
"""The reason that the list of what is left out gives."""

_LANGUAGES = """
    bash bat c c# c++ cjs cmake console cpp cs csharp css diff dockerfile go graphql haskell html ini java
    javascript js json jsx julia kotlin latex lua make makefile matlab mermaid mjs perl php powershell py
    pycon python r rb ruby rust scala scss sh shell sql swift tex toml ts tsx typescript xml yaml yml zsh
"""
_COMMANDS = """
    apt apt-get awk brew cargo cd chmod chown cmake conda cp curl docker gcc git grep kubectl ls mkdir mv mvn
    npm npx pip pip3 pytest python python3 rm rsync scp sed ssh sudo systemctl wget
"""
_LANGUAGE_NAMES = frozenset(_LANGUAGES.split())
_COMMENT = re.compile(
    r'(?s:"""(?:(?!""").)*+"""|/\*(?:(?!/\*|\*/).)*+\*/|<!--(?:(?!<!--|-->).)*+-->)'
    r"|^[ \t]*+(?://|#[ \t]++(?!\d+ )).*|(?<=\s)(?://|#)[ \t]++(?!\d+ ).*",
    re.MULTILINE,
)
_STRING = re.compile(r"""(?:[=(\[{,]|": | -\w) ?(?:"[^"]{0,500}"|'[^']{0,500}')(?=$|[,;:)\]}>]| \+)""")
_STATEMENT = re.compile(
    rf"(?:\$ [a-z./]|>>> [a-z]|#!/|#(?:include|define) |\./\w|(?:{'|'.join(_COMMANDS.split())})(?: |$)).*"
    r"|make(?: (?:all|build|clean|install|test))?|import [\w.]+(?: as \w+)?;?|from [\w.]+ import .+"
    r"|(?:def|class|function|func|fn) \w+ ?[(:{].*|(?:else|try|finally):|(?:return|raise)(?: \w+;?)?|fi|esac"
    r"|(?:if|elif|while|except) [\w. ]{1,30}:|for \w+(?:, \w+)* in \S+:"
    r"|import .+ from ['\"].*|Traceback \(most.*|File \".*, line \d.*"
    r"|SELECT (?:\*|[a-z]|[A-Z]+\().*|(?:FROM|WHERE|JOIN|(?:GROUP|ORDER) BY|INSERT INTO|CREATE TABLE) [a-z].*"
    r"|(?:- )?[a-z][\w.-]*:(?: +\S+)?|\"[^\"]+\": .*|(?:(?:const|let|var|export) )?[a-z_][\w.]* [-+*:]?= \S+"
    r"|.*(?:\{|\w\(.*\);)|[\])}]+[;,]?"
)
_SYNTAX = re.compile(
    r"[{}]|(?<!=)={1,3}(?!=)|\w\((?!e?s\))|[^\W_]_[^\W_]|[a-z]\[|^--?[a-z]|</?[a-z]|::|&&|\$[A-Za-z({]"
    r"|[a-z]{2}\.[a-z]{2}|^[~.]*/\w+/"
)
_SMALL_WORDS = frozenset({"the", "was", "were", "had", "we", "they", "that", "again"})
"""They tell "git was slow" from a command."""
_WORD = re.compile(r"[^\W\d_]+")
_SENTENCE = re.compile(
    r"""(?<!\S)[^\W\d_]++,? [^\W\d_]++,? \S+?(?<![.)])[.!?]["'”’)]*(?: |$)"""
    r"""|(?<!\S)[^\W\d_]++ [^\W\d_]++[.!?]["'”’)]*$|\w{4}[。！？]"""
    r"|(?<!\S)(?:[^\W\d_]++[,;]? ){8}"
)
PARAGRAPH = re.compile(r"^[^\S\n]*+\S.*(?:\n[^\S\n]*+\S.*)*+", re.MULTILINE)
_LONGEST_LINE = 1000


def is_code(passage: str, label: str = "") -> bool:
    """Whether a passage, with its line ends, is plainly source code, commands or settings.

    It is not if it has a sentence outside its comments and strings. Otherwise, it is if most lines with
    words look like code, or if ``label``, such as the word after an opening fence, names a language.
    """
    code = words = 0
    for written in _COMMENT.sub("", passage).splitlines():
        line = " ".join(_STRING.sub("=", written[:_LONGEST_LINE].strip()).split())
        if _SENTENCE.search(line):
            return False
        tokens = line.split()
        signs = sum(bool(_SYNTAX.search(token)) for token in tokens)
        is_statement = _STATEMENT.fullmatch(line) and (signs or _SMALL_WORDS.isdisjoint(tokens))
        if is_statement or 3 * signs > len(tokens):
            code += 1
        elif len(_WORD.findall(line)) > 1:
            words += 1
    return code > words or label.lower() in _LANGUAGE_NAMES


def find_code(passage: str, label: str = "") -> Iterator[Span]:
    """The whole passage if it is code, or else those of its paragraphs that are."""
    if is_code(passage, label):
        yield 0, len(passage)
    else:
        yield from (paragraph.span() for paragraph in PARAGRAPH.finditer(passage) if is_code(paragraph[0]))
