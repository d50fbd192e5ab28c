"""A page of the queue."""

from __future__ import annotations

from collections import Counter

from frameind.errors import InputError
from frameind.workbench.review.doubts import rank_doubts
from frameind.workbench.review.items import Record, describe_doubt
from frameind.workbench.review.placement import Placement
from frameind.workbench.review.wording import KINDS
from frameind.workbench.view import View

MOST_ITEMS = 50


def list_items(view: View, kind: str | None = None, offset: int = 0, limit: int = 10) -> Record:
    """Items of one kind or of all as ``rows``, their ``total``, and the count of each of the ``kinds``."""
    if kind and kind not in KINDS:
        raise InputError(
            f"There are no questions of the kind {kind!r:.40}. The kinds are: {', '.join(KINDS)}"
        )
    if offset < 0 or not 0 <= limit <= MOST_ITEMS:
        raise InputError(f"offset is 0 or more, and limit is from 0 to {MOST_ITEMS}")
    placement = Placement.of(view)
    doubts = rank_doubts(placement)
    counts = Counter(doubt.kind for doubt in doubts)
    chosen = [doubt for doubt in doubts if doubt.kind == kind] if kind else doubts
    return {
        "rows": [describe_doubt(placement, doubt) for doubt in chosen[offset : offset + limit]],
        "total": len(chosen),
        "kinds": [{"kind": name, "label": label, "count": counts[name]} for name, label in KINDS.items()],
    }
