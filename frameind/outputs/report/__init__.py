"""report.html: one file, with its data embedded and drawn by a script a page at a time."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader

from frameind.induction.notes import CREDIT, berkeley_page
from frameind.lexicon.edition import Edition
from frameind.lexicon.frames import Frame
from frameind.lexicon.senses import Sense
from frameind.outputs.report.errors import Comparison
from frameind.outputs.report.examples import Examples
from frameind.outputs.report.overview import overview
from frameind.storage.atomic import atomically

EXAMPLE_BUDGET = 10_000
"""For the frames' pages, and as many again for the verbs'. Beyond it, every frame still has one."""
SLOTS_SHOWN = 30


def write_report(
    path: Path,
    frames: Sequence[Frame],
    senses: Sequence[Sense],
    edition: Edition,
    comparison: Comparison | None = None,
) -> None:
    numbers = {frame.name: number for number, frame in enumerate(frames)}
    examples = Examples(comparison.gold_frames if comparison else {})
    per_frame = max(1, EXAMPLE_BUDGET // max(len(frames), 1))
    linked = sorted(
        {name for frame in frames if frame.framenet for name in (frame.framenet, *frame.runners_up)}
    )
    data = {
        "encoder": Path(edition.contents.provenance.encoder.get("name") or "").name,
        "frames": [_frame(frame, numbers, examples, per_frame, comparison) for frame in frames],
        "verbs": _verbs(senses, numbers, examples),
        "map": overview(frames, edition),
        "pages": {name: berkeley_page(name) for name in linked},
        "credit": CREDIT if linked else None,
        "gold": comparison and comparison.summary(numbers, examples),
        "examples": examples.shown,
    }
    environment = Environment(loader=PackageLoader(__package__, "."), autoescape=True)
    # Jinja's tojson escapes every <, so no text can end the script element that holds it.
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    assets = {
        name: (Path(__file__).parent / name).read_text("utf-8") for name in ("page.css", "map.js", "page.js")
    }
    page = environment.get_template("page.html.j2").render(data=data, assets=assets)
    with atomically(path) as draft:
        draft.write_text(page, encoding="utf-8", errors="replace")


def _frame(
    frame: Frame, numbers: Mapping[str, int], examples: Examples, most: int, comparison: Comparison | None
) -> dict[str, Any]:
    return {
        "name": frame.name,
        "uses": frame.uses,
        "verbs": list(frame.verbs.items()),
        "slots": [
            {
                "name": slot.name,
                "uses": slot.uses,
                "fillers": list(slot.fillers)[:8],
                "realisations": list(islice(slot.realisations.items(), 4)),
                "role": next(iter(slot.roles), None),
                "coreType": slot.core_type,
                "definition": slot.definition,
            }
            for slot in frame.slots[:SLOTS_SHOWN]
        ],
        "moreSlots": len(frame.slots[SLOTS_SHOWN:]),
        "examples": [examples.add(example) for example in frame.examples[:most]],
        "substitutes": frame.substitutes,
        "neighbours": [numbers[name] for name in frame.neighbours],
        "known": frame.known,
        "framenet": frame.framenet,
        "runnersUp": list(frame.runners_up.items()),
        "definition": frame.definition,
        "families": frame.families,
        "relations": frame.relations,
        "gold": comparison.of_frame(frame.name) if comparison else [],
    }


def _verbs(senses: Sequence[Sense], numbers: Mapping[str, int], examples: Examples) -> list[list[Any]]:
    """Each verb with its senses, the commonest first. A moved use counts with the sense that it joined."""
    most = min(4, max(1, EXAMPLE_BUDGET // max(len(senses), 1)))
    verbs: dict[str, dict[str | None, dict[str, Any]]] = defaultdict(dict)
    for rank, sense in enumerate(sorted(senses, key=lambda sense: -sense.uses)):
        words = [word for word in sense.substitutes if word != sense.verb][:8]
        fresh = {"frame": numbers.get(sense.frame or ""), "uses": 0, "examples": [], "substitutes": words}
        entry = verbs[sense.verb].setdefault(sense.frame, fresh)
        entry["uses"] += sense.uses
        entry["examples"] += map(examples.add, sense.examples[: most if rank < EXAMPLE_BUDGET else 0])
    return [[verb, list(entries.values())] for verb, entries in verbs.items()]
