"""What answers to the review queue gain, with a corpus's gold frames standing in for the person.

    python benchmarks/review.py data=framenet_fulltext data.path=framenet_v17 data.split=standard_dev

It takes the keys of ``frameind induce``. The queue never sees the gold frames.

The person knows the gold frame of each use that a question shows, and of no other. In FrameNet's text, a
known frame means what its name says, and any other frame what most of its shown uses have. The person picks
another frame if it fits at least half of the question's uses, and more of them than their own does. If none
does, and their own fits none, they get a new frame. An offer of similar uses is accepted if it is right for
most of them, and takes one answer even when it is declined.

There are three baselines. Random items are a frame, a verb in a frame or a use, each kind as often, with the
same examples, choices, offers and person. Random uses go straight to their gold frames. The shuffled queue
asks the queue's own questions in a random order.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from urllib.parse import parse_qs, urlsplit

import numpy as np
import yaml

from frameind.config import building, wiring
from frameind.engine import Engine
from frameind.evaluation.metrics import score
from frameind.lexicon.corrections import Correction
from frameind.lexicon.edition import Edition
from frameind.runs.text import RunText
from frameind.workbench.index import Index
from frameind.workbench.review import list_items, offer_similar
from frameind.workbench.review.doubts import doubt_frames, doubt_senses, doubt_uses, rank_doubts
from frameind.workbench.review.items import Record, describe_doubt, move_uses
from frameind.workbench.review.placement import Placement
from frameind.workbench.view import View

Ask = Callable[[View, np.random.Generator], Record | None]


class Person:
    """Knows the gold frame of each sentence that an item shows, and what FrameNet's names mean."""

    def __init__(self, gold: dict[str, str], reads_names: bool) -> None:
        self.gold, self.reads_names = gold, reads_names

    def read(self, choice: Record) -> str | None:
        """The gold frame that a choice stands for."""
        if self.reads_names and choice["known"]:
            return choice["frame"]
        labels = Counter(self.gold[use["id"]] for use in choice["examples"])
        return max(labels, key=labels.__getitem__, default=choice["frame"])

    def choose(self, item: Record) -> Record | None:
        """None declines an offer."""
        labels, choices = Counter(self.gold[use["id"]] for use in item["examples"]), item["choices"]
        if item["kind"] == "similar":
            return choices[0] if 2 * labels[self.read(choices[0])] > labels.total() else None
        votes = {choice["key"]: labels[self.read(choice)] for choice in choices if choice["key"] not in "nd"}
        best = max(votes, key=votes.__getitem__)
        by_key = {choice["key"]: choice for choice in choices}
        if votes[best] > votes["y"] and 2 * votes[best] >= labels.total():
            return by_key[best]
        is_misplaced = not votes["y"] and (by_key["y"]["examples"] or self.reads_names)
        return by_key["n"] if is_misplaced and "n" in by_key else by_key["y"]


def correct(view: View, steps: Sequence[Record]) -> View:
    edition = view.edition
    for step in steps:
        edition = edition.correct(Correction.of(step))
    return view.after(edition)


def review(view: View, person: Person, ask: Ask, seed: int) -> Iterator[tuple[View, Record, Record | None]]:
    """The run after each answer, with the item and the choice. An offer takes an answer, even if declined."""
    random, item = np.random.default_rng(seed), None
    while item := item or ask(view, random):
        choice = person.choose(item)
        view = correct(view, choice["steps"]) if choice else view
        yield view, item, choice
        item = follow_offer(view, choice) if choice else None


def follow_offer(view: View, choice: Record) -> Record | None:
    if not choice["offer"]:
        return None
    query = parse_qs(urlsplit(choice["offer"]).query)
    frame, to, verb = (query.get(key, [""])[0] for key in ("frame", "to", "verb"))
    return offer_similar(view, frame, to or None, query.get("use", ()), verb)


def ask_first(view: View, _: np.random.Generator) -> Record | None:
    return next(iter(list_items(view, limit=1)["rows"]), None)


def ask_at_random(view: View, random: np.random.Generator) -> Record:
    """A frame, a verb in a frame or a use, each as often, with the choices that the queue would give it."""
    placement = Placement.of(view)
    use = doubt_uses(placement, random.choice(np.flatnonzero(placement.is_open), 1))
    doubts = list((doubt_frames(placement), doubt_senses(placement), use)[random.integers(3)]) or list(use)
    return describe_doubt(placement, doubts[random.integers(len(doubts))])


def ask_shuffled(view: View, random: np.random.Generator) -> Record | None:
    placement = Placement.of(view)
    doubts = rank_doubts(placement)
    return describe_doubt(placement, doubts[random.integers(len(doubts))]) if doubts else None


def put_right(view: View, gold: Sequence[str], reads_names: bool, answers: int, seed: int) -> View:
    """Each of some random uses goes to its gold frame, whether or not a question would have offered that."""
    found = list_frames(view)
    labels: dict[str | None, Counter[str]] = {frame: Counter() for frame in found}
    for frame, label in zip(found, gold, strict=True):
        labels[frame][label] += 1
    placement = Placement.of(view)
    meanings = {
        frame: frame if reads_names and placement.is_known(frame) else max(counts, key=counts.__getitem__)
        for frame, counts in labels.items()
        if frame
    }
    homes = {meanings[f]: f for f in sorted(meanings, key=lambda frame: labels[frame][meanings[frame]])}
    for use in np.random.default_rng(seed).permutation(len(gold))[:answers].tolist():
        if meanings.get(found[use] or "") != gold[use]:
            home = homes.get(gold[use], gold[use] if reads_names else f"gold {gold[use]}")
            view = correct(view, [move_uses(view.use_ids([use]), home)])
    return view


def list_frames(view: View) -> list[str | None]:
    return [view.names["frame"][code] for code in view.uses["frame"].tolist()]


def measure(text: RunText, edition: Edition, answers: int, seeds: int) -> None:
    gold = [label or "" for part in text.parts for label in part.uses["gold_frame"]]
    # The queue gets a text without gold labels.
    index = Index(RunText.of(text.join(), text.join(), counted=True))
    start = View.of(index, edition.with_text(index.find_held))
    reads_names = all(map(Placement.of(start).is_berkeley, gold))
    person = Person(dict(zip(start.use_ids(range(len(gold))), gold, strict=True)), reads_names)

    def rate(view: View) -> float:
        return score(gold, list_frames(view))["bcubed_f1"]

    def finish(ask: Ask, seed: int) -> View:
        return [start, *(view for view, _, _ in islice(review(start, person, ask, seed), answers))][-1]

    before, given = rate(start), list(islice(review(start, person, ask_first, 0), answers))
    gain = rate(given[-1][0]) - before
    print(f"{len(gold):,} uses, B³ F1 {before:.2f}. {len(given)} answers from the queue gain {gain:+.2f}.")
    changed = Counter(
        item["kind"]
        for _, item, choice in given
        if choice and (choice["key"] != "y" or item["kind"] == "similar")
    )
    for kind, count in Counter(item["kind"] for _, item, _ in given).most_common():
        print(f"  {kind}: {count} answers, of which {changed[kind]} changed something")
    baselines: dict[str, Callable[[int], View]] = {
        "random items": lambda seed: finish(ask_at_random, seed),
        "random uses put right": lambda seed: put_right(start, gold, reads_names, answers, seed),
        "the queue's items, shuffled": lambda seed: finish(ask_shuffled, seed),
    }
    for title, run in baselines.items() if seeds else ():
        gains = np.array([rate(run(seed)) - before for seed in range(seeds)])
        ratio = f"{gain / gains.mean():.1f} times" if gains.mean() > 0 else "more than"
        print(
            f"{title}: {gains.mean():+.2f} ({gains.min():+.2f} to {gains.max():+.2f}); the queue {ratio} that"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("overrides", nargs="+", metavar="KEY=VALUE")
    parser.add_argument("--answers", type=int, default=100)
    parser.add_argument("--seeds", type=int, default=10)
    options = parser.parse_intermixed_args()
    typed = {key: yaml.safe_load(value) for key, value in (item.split("=", 1) for item in options.overrides)}
    run, _ = wiring.run_induction(
        building.compose("induce", {"lexicon.sample": 0} | typed), list(typed), Engine()
    )
    measure(run.text, run.lexicon, options.answers, options.seeds)


if __name__ == "__main__":
    main()
