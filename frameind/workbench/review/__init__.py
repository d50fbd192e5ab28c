"""The review queue: questions about a lexicon, ordered by how many uses their answers should mend.

It keeps nothing of its own. An answer is a list of corrections, and what a correction has placed is not asked
about again. See docs/workbench.md.
"""

from frameind.workbench.review.listing import MOST_ITEMS, list_items
from frameind.workbench.review.offers import offer_similar

__all__ = ["MOST_ITEMS", "list_items", "offer_similar"]
