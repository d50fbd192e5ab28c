"""One view of a parse, whether its relations are UD's, Stanford's, or spaCy's English or German ones."""

from frameind.syntax.circumstances import circumstance
from frameind.syntax.factuality import is_hypothetical, is_negated
from frameind.syntax.links import Link, content_head, link
from frameind.syntax.predicates import find_predicates

__all__ = ["Link", "circumstance", "content_head", "find_predicates", "is_hypothetical", "is_negated", "link"]
