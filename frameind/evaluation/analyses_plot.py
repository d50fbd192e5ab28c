"""The plot of recall for synonyms and homonyms."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

import numpy as np

from frameind.storage.atomic import atomically


def plot_recall(rows: Sequence[Sequence[Any]], path: Path) -> None:
    """A row starts with the features' name, the count of clusters, and synonym and homonym recall."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 4), dpi=120, layout="constrained")
    axes = figure.subplots()
    for number, (name, points) in enumerate(groupby(rows, itemgetter(0))):
        counts, synonyms, homonyms = np.array([point[1:4] for point in points], float).T
        axes.plot(counts, synonyms, color=f"C{number}", label=f"{name}: synonyms joined")
        axes.plot(counts, homonyms, color=f"C{number}", label=f"{name}: homonyms parted", linestyle="--")
    axes.set(xscale="log", xlabel="clusters", ylabel="recall (% of pairs)", ylim=(-2, 102))
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.grid(alpha=0.3)
    figure.legend(loc="outside right upper")
    with atomically(path) as draft:
        figure.savefig(draft)
