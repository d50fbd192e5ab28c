"""One view of a parse, whether its relations are UD's, Stanford's, or spaCy's English or German ones."""

from frameind.parsing.circumstances import circumstance
from frameind.parsing.factuality import is_hypothetical, is_negated
from frameind.parsing.links import Link, content_head, link
from frameind.parsing.loading import from_records, load, load_dev
from frameind.parsing.predicates import find_predicates

__all__ = [
    "Link",
    "circumstance",
    "content_head",
    "find_predicates",
    "from_records",
    "is_hypothetical",
    "is_negated",
    "link",
    "load",
    "load_dev",
]
