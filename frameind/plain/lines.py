"""What a line looks like: a title, a record of a log, an item of a list, or a sentence that has not ended."""

from __future__ import annotations

import re

SENTENCE_END = re.compile(r"""[.!?…。]["'”’»)\]]*$""")
OPEN_END = re.compile(
    r"(?:[^\W\d_]-|,|\b(?:the|a|an|and|or|but|of|to|by|with|from|for|at|into|its|their|was|were|is|are"
    r"|THE|AND|OR|OF|TO|BY|WITH|FROM|FOR|AT|INTO|WAS|WERE|(?:Mr|Mrs|Ms|Dr|Prof|No)\.))$"
)
"""No sentence ends so."""

_SMALL = """
    a about after against amid an and as at before but by down for from in into nor of off on onto or out over
    per so than the to under up upon v via vs with without yet
"""
SMALL_WORDS = frozenset(_SMALL.split())
"""Those that some style guide leaves in lower case in a title."""
_INITIAL = re.compile(r"""(?<!\S)["'“‘(\[]*([^\W\d_]++)(?![\w.@:/]*[@/\d]|\.\w)""")

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_DATE = rf"\d{{4}}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.](?:\d\d?|{_MONTH})[-/.]\d{{2,4}}"
_TIME = r"\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[AaPp][Mm]\b)?(?:Z| ?[-+]\d\d:?\d\d| (?:UTC|GMT))?"
_DAY = rf"(?:[A-Z][a-z]{{2}},? )?(?:{_MONTH} +\d\d?|\d\d? {_MONTH})(?:,? \d{{4}})?"
_STAMP = rf"(?:(?:{_DATE}|{_DAY})(?:[T:_]|,? +){_TIME}(?: \d{{4}}(?=\]))?|{_DATE}|{_TIME})"
_LEVEL = r"(?:TRACE|DEBUG|INFO|NOTICE|WARN(?:ING)?|ERR(?:OR)?|SEVERE|CRIT(?:ICAL)?|FATAL)"
_SOURCE = r"\[[^\[\]\n]{1,60}\]|(?:[\w.-]+ )?[\w./-]+\[\d+\]|\w+(?:[.:]\w+)+(?= ?[-:] )|[a-z][\w.-]*(?=: )"
_BETWEEN = r"(?:[ \t]*[-–|:,;][ \t]+|[ \t]*[|:]|[ \t]+)"
LOG_PREFIX = re.compile(
    r"[IWEF]\d{4} [\d:.]{8,18} +\d+ [\w.-]+:\d+\] "  # glog
    r"""|(?:[\w.]++=(?:"[^"\n]*+"|\S*+) ){1,8}?(?:msg|message)="?"""  # logfmt
    rf"|(?:\[{_STAMP}\]|{_STAMP}|\[(?i:{_LEVEL}) *\]|{_LEVEL}(?=:|[ \t]+(?:[-|\[\d]|[A-Z]?[a-z]))){_BETWEEN}"
    rf"(?:(?:{_STAMP}|{_LEVEL}|(?i:{_LEVEL})(?=:)|{_SOURCE}|[\w.-]+(?= - {_LEVEL})){_BETWEEN}){{0,6}}"
    r"(?!(?:was|is|and|to|will|has|had) )"
)
"""The time stamp, level and source before a log's message."""
BULLET_SIGNS = "•◦▪▫‣●○■□➢►✓·\ue000-\uf8ff"
"""For a character class. Symbol fonts put their bullets among the private characters."""
BULLET = re.compile(rf"\s*(?:[{BULLET_SIGNS}*+]|#+|\(?[a-z0-9]{{1,2}}\)|Step \d+[:.])\s(?:\[[ xX]\] )?")
WEAK_BULLET = re.compile(r"\s*(?:[-–]|\d{1,2}\.)\s(?:\[[ xX]\] )?")
"""These also start a wrapped line now and then."""


def is_title(line: str, least: int = 2) -> bool:
    """Every word but the small ones starts with a capital, and at least ``least`` do."""
    capitals = 0
    for word in _INITIAL.finditer(line):
        if word[1][0].isupper():
            capitals += 1
        elif not capitals or (word[1] not in SMALL_WORDS and word[1] == word[1].lower()):
            return False
    return capitals >= least and not line.isupper()
