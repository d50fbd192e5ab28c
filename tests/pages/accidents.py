"""A made-up run with all that the pages can show. It needs no encoder, and its counts can be worked out."""

import re
from dataclasses import replace
from itertools import cycle, islice

from frameind import parsing
from frameind.formats import Source
from frameind.induction.notes import FrameNote
from frameind.runs.text import RunText
from tests.made_runs import make_edition, write_folder

FALL = "fall_drop_land"
MARKUP = '</script><img src=x onerror=alert(1)><!-- &amp; {{ 1 }} %41/#?+"'
FORMULA = "=1+1"
HEBREW = "הפועל נפל מהסולם."
SITES = ("Mill", "Harbour", "Northgate")
SOURCES = ("ladder", "ladder", "ladder", "roof", "roof", "stepladder")
NOTES = {
    "Cause_harm": FrameNote(
        True, {"Cause_harm": 1}, ("Harm",), ("bruise",), {"Victim": "Core"}, (("Using", "Impact"),)
    ),
    "Impact": FrameNote(True, {"Impact": 1}, ("Harm",)),
    FALL: FrameNote(False, {"Motion_directional": 0.5, "Change_posture": 0.3}),
}


def mark(sentence, lemma, frame, *slots, gold=None, pos="VERB", **keys):
    """A record from a sentence such as ``[Prices] *rose*``, and the frame that the run gives it."""
    text, verb, arguments = "", [], []
    for plain, target, phrase in re.findall(r"([^*\[]+)|\*(.*?)\*|\[(.*?)\]", sentence):
        span = [len(text), len(text := text + plain + target + phrase)]
        if not plain:
            (verb if target else arguments).append(span)
    given = [{"spans": [span], "slot": slot} for span, slot in zip(arguments, slots, strict=True)]
    predicate = {"spans": verb, "lemma": lemma, "pos": pos, "frame": gold or frame, "arguments": given}
    return {"text": text, "predicates": [predicate], **keys}, frame


def list_accidents():
    """Sixty falls, by turns from each source and at each site. Those at the mill end in harm."""
    for n, source in enumerate(islice(cycle(SOURCES), 60)):
        site, month = SITES[n % 3], (1, 2, 4)[n // 20]
        keys = {"doc": f"R-{n:02}", "site": site, "date": f"2024-{month:02}-{n % 20 + 1:02}", "crew": n % 4}
        who, verb = "A roofer" if n % 2 else "A painter", "did not *fall*" if n < 4 else "*fell*"
        gold = f"Falling_{n}" if n < 8 else "Falling"
        yield mark(f"[{who}] {verb} [from a {source}].", "fall", FALL, "Faller", "Source", gold=gold, **keys)
        if site == "Mill":
            yield mark("[The blow] *injured* [him].", "injure", "Cause_harm", "Cause", "Victim", **keys)


def list_records():
    keys = {"doc": "S-1", "site": "Harbour", "date": "unknown"}
    yield from list_accidents()
    slots = "Faller", "Source", "Source"
    yield mark("[A beam] *dropped* [from a crane] [off a hook].", "drop", FALL, *slots, page=1, **keys)
    yield mark("[A brick] *landed* [on a van].", "land", FALL, "Faller", "Goal", page=2, **keys)
    yield mark("[A truck] *hit* [a gate].", "hit", "Impact", "Impactor", "Impactee", page=2, **keys)
    yield {"text": "All was quiet.", "predicates": [], "page": 2, **keys}, None
    yield mark("The *collision* was loud.", "collision", "Impact", pos="NOUN", page=3, **keys)
    yield mark("[She] *runs* home.", "run", "Self_motion", "Mover", doc="S-2")
    yield mark("[They] *transported* [him].", "transport", "Bringing", "Agent", "Theme", doc="S-2")
    yield mark("[She] *dreamed*.", "dream", None, None, doc="S-2")
    yield mark(f"😀😀 [{MARKUP}] *rose* e\u0301", MARKUP, MARKUP, MARKUP, doc=MARKUP, **{MARKUP: MARKUP})
    yield mark(f"[{FORMULA}] *sums*, “it”; and\nmore.", "sum", FORMULA, "@slot", doc="-2+3")
    yield mark("[הפועל] *נפל* [מהסולם].", "נפל", "נפילה", "נושא", "מקור", doc="S-3")
    for n in range(160):
        name = f"Change_position_on_a_manufacturing_scale_{n:03}"
        yield mark(
            f"[Item {n}] *moved*.", f"move{n}", name, "Item", doc="T", gold="Moving" if n < 9 else None
        )


def make_text(marked, cache):
    records, frames = zip(*marked, strict=True)
    frames = [frame for record, frame in zip(records, frames, strict=True) for _ in record["predicates"]]
    corpus = parsing.from_records(records, Source(parse=True), cache)
    annotated = corpus.labelled(corpus.gold()._replace(frames=frames))
    predicates = (use.predicate for use in annotated.uses)
    annotated = annotated.with_predicates(
        replace(p, confidence=(n * 37 % 100) / 100, rival="Impact") if p.frame else p
        for n, p in enumerate(predicates)
    )
    return RunText.of(annotated, corpus, counted=True)


def write_run(folder, cache, marked=None, left_out=()):
    text = replace(make_text(marked or list_records(), cache), left_out=left_out)
    return write_folder(folder, text, make_edition(text, NOTES))
