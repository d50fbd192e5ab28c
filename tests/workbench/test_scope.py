"""A correction says how many uses it touches, and under a filter it touches only those shown."""

import pytest

from frameind.workbench import scope

FALL = "fall_drop_land"
STEPS = [
    {"drop": [FALL]},
    {"split": FALL, "verbs": ["drop"], "to": "Dropping"},
    {"move": "fall", "to": "Bringing"},
    {"move": "fall", "frame": FALL, "to": "Tumbling"},
    {"drop_verb": ["fall"]},
    {"fix_lemma": "fall", "to": "tumble"},
    {"drop_slot": ["Source"], "frame": FALL},
    {"split_slot": "Source", "frame": FALL, "to": "Rung", "fillers": ["ladder", "truck"]},
]
WHOLE_STEPS = [
    {"rename": FALL, "to": "Falling"},
    {"merge": ["Damaging", "Bringing"]},
    {"merge": ["Damaging", "Bringing"], "to": "Acting"},
    {"add_frame": "Falling", "verbs": ["fall", "run"]},
    {"rename_slot": "Agent", "to": "Doer"},
    {"merge_slots": ["subject", "Source"], "frame": FALL, "to": "Party"},
]
FILTERS = [
    {},
    {"col.site": ["Mill"]},
    {"with.Source": ["ladder"]},
    {"slot": ["Source"], "filler": ["ladder"]},
]


def read_labels(tab, **filters):
    rows = tab.read("uses", limit=500, **filters)["rows"]
    return {use["id"]: (use["frame"], use["verb"], [a["slot"] for a in use["arguments"]]) for use in rows}


def save_previewed(tab, step, filters):
    """The steps that were saved, and the ids of the uses that changed."""
    before = read_labels(tab)
    steps = [row["step"] for row in tab.change("preview", step, filter=filters).json()["rows"]]
    assert read_labels(tab) == before
    tab.change("correct", *steps).raise_for_status()
    changed = {use for use, labels in read_labels(tab).items() if labels != before[use]}
    tab.change("undo")
    return steps, changed


def test_the_count_is_what_changes_and_a_filter_narrows_it(folder, serve):
    tab = serve(folder)
    for step in [*STEPS, *WHOLE_STEPS]:
        steps, everywhere = save_previewed(tab, step, {})
        assert steps == [step]
        assert tab.change("count", step).json() == {"uses": len(everywhere), "shown": len(everywhere)}
        for filters in FILTERS[1:] if step in STEPS else ():
            shown = everywhere & read_labels(tab, **filters).keys()
            assert 0 < len(shown) < len(everywhere)
            assert tab.change("count", step, filter=filters).json()["shown"] == len(shown)
            assert save_previewed(tab, step, filters)[1] == shown


def test_a_filter_of_arguments_leaves_a_uses_other_arguments_in_their_slot(folder, serve):
    tab = serve(folder)
    rows = tab.read("uses", verb="drop", limit=500)["rows"]
    before = [a["text"] for use in rows for a in use["arguments"] if a["slot"] == "Source"]
    use = rows[0]["arguments"][1]
    filters = {"verb": ["drop"], "filler": [use["filler"]]}
    previewed = tab.change("preview", {"drop_slot": ["Source"], "frame": FALL}, filter=filters).json()
    tab.change("correct", *(row["step"] for row in previewed["rows"]))
    rows = tab.read("uses", verb="drop", limit=500)["rows"]
    left = [a for use in rows for a in use["arguments"] if a["slot"] == "Source"]
    assert [a["text"] for a in left] == [text for text in before if not text.endswith(f" {use['filler']}")]
    assert all(use["arguments"][0]["slot"] == "subject" for use in rows)


def test_a_filter_of_whole_senses_gives_steps_that_cover_new_text_too(folder, serve):
    tab = serve(folder)
    sense = [{"drop_verb": ["fall"], "frame": FALL}]
    assert save_previewed(tab, {"drop_verb": ["fall"]}, {"frame": [FALL]})[0] == sense
    assert save_previewed(tab, {"drop": [FALL]}, {"verb": ["fall"]})[0] == sense


@pytest.mark.parametrize(
    ("step", "filters", "cause"),
    [
        ({"drop": [FALL]}, {"text": ["zebra"]}, "shows none"),
        ({"drop": [FALL]}, {"col.site": ["Mill"]}, "up to 3"),
        ({"split": FALL, "verbs": ["fall"], "to": "Bringing"}, {"col.site": ["Mill"]}, "already a frame"),
    ],
)
def test_what_cannot_be_narrowed_is_refused(folder, serve, monkeypatch, step, filters, cause):
    monkeypatch.setattr(scope, "MOST_USES", 3)
    answer = serve(folder).change("preview", step, filter=filters)
    assert answer.status_code == 400 and cause in answer.json()["error"]


def test_a_users_own_label_is_not_counted(folder, serve):
    before = serve(folder).read("uses", verb="fall")["total"]
    path = folder / "annotations.jsonl"
    lines = path.read_text("utf-8").splitlines(keepends=True)
    first = next(n for n, line in enumerate(lines) if '"lemma": "fall"' in line)
    lines[first] = lines[first].replace('"induced": true, ', "", 1)
    path.write_text("".join(lines), "utf-8")
    assert serve(folder).change("count", {"drop_verb": ["fall"]}).json()["uses"] == before - 1
