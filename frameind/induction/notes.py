"""What a method can say about a frame besides its uses."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import quote

CREDIT = (
    "The names of known frames and of their elements come from FrameNet 1.7, by the FrameNet project at the "
    "International Computer Science Institute, Berkeley (https://framenet.icsi.berkeley.edu), under "
    "CC BY 3.0. See Baker, Fillmore and Lowe (1998), The Berkeley FrameNet Project, COLING-ACL."
)
NEAR = 0.5
"""The least probability at which a Berkeley frame is shown as the nearest to another."""


def berkeley_page(frame: str) -> str:
    """The address that NLTK's FrameNet reader gives for a frame."""
    return f"https://framenet2.icsi.berkeley.edu/fnReports/data/frame/{quote(frame)}.xml"


@dataclass(frozen=True)
class FrameNote:
    known: bool = False
    """FrameNet or the user had this frame before the corpus was read."""
    framenet: Mapping[str, float] = field(default_factory=dict)
    """The nearest Berkeley frame and then the runners-up, each with its probability."""
    families: tuple[str, ...] = ()
    """The ever coarser families that it lies in. A family's name is unique among frames and families."""
    words: tuple[str, ...] = ()
    """Verbs that FrameNet lists for it, or for the Berkeley frames that are near, the likeliest first."""
    core_types: Mapping[str, str] = field(default_factory=dict)
    """For each frame element: ``Core``, ``Core-Unexpressed``, ``Peripheral`` or ``Extra-Thematic``."""
    relations: tuple[tuple[str, str], ...] = ()
    """FrameNet's relations in which it is the child: the kind, such as ``Inheritance``, and the parent."""
    merged: tuple[str, ...] = ()
    """The frames of FrameNet's that a coarser level made part of it."""

    @property
    def nearest(self) -> str | None:
        """The Berkeley frame that it is, or the nearest if that is near."""
        name, chance = next(iter(self.framenet.items()), (None, 0.0))
        return name if self.core_types or chance >= NEAR else None
