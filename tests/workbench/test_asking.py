"""Phrases, kinds, values and groups, on sentences whose answers can be read off."""

from dataclasses import replace

import pytest

from frameind import InputError, Lexicon, parsing
from frameind.formats import Source
from tests.made_runs import find_gold, make_edition, write_folder
from tests.workbench.conftest import make_record

FALLS = [
    ("A roofer", "from the third rung of a ladder", "about 12 ft", "Mill"),
    ("A roofer", "from a stepladder", "36 in", "Mill"),
    ("A painter", "from two ladders", "three meters", "Dock"),
    ("A painter", "from a car", "10 feet", "Dock"),
    ("A scar", "from a carpet", "for 5 minutes", "Dock"),
    ("A bladder", "from a forklift", "on March 9, 2024", "Yard"),
    ("Two women", "from a hoverladder", "in March 2024", "Yard"),
    ("A painter", "from a 12-foot truck", "at 9:30 a.m.", "Yard"),
]


@pytest.fixture(scope="module")
def lexicon(tmp_path_factory):
    slots, records = ["Theme", "Source", "Extent"], []
    for number, (who, source, extent, site) in enumerate(FALLS):
        keys = {"doc": f"D{number}", "site": site}
        records.append(make_record(f"[{who}] *fell* [{source}] [{extent}].", "fall", "Fall", slots, **keys))
        if number < 3:
            records.append(make_record("[He] *died*.", "die", "Death", ["Theme"], **keys))
    folder = tmp_path_factory.mktemp("falls")
    corpus = parsing.from_records(records, Source(parse=False), folder)
    predicates = (replace(use.predicate, negated=n == 3) for n, use in enumerate(corpus.uses))  # D1's death
    text = find_gold(corpus.with_predicates(predicates))
    return Lexicon.load(write_folder(folder, text, make_edition(text)))


@pytest.mark.parametrize(
    ("filters", "docs"),
    [
        ({"phrase": "ladder"}, "0126"),
        ({"phrase": "Ladders", "slot": "Theme"}, ""),
        ({"phrase": ["third ladder", "woman"]}, "06"),
        ({"phrase": "roofer ladder"}, ""),
        ({"phrase": "car"}, "3"),
        ({"phrase": "pet"}, ""),
        ({"phrase": ".*"}, ""),
        ({"kind": "vehicles"}, "357"),
        ({"kind": "person"}, "012367"),
        ({"measure": "length"}, "0123"),
        ({"least": "3 ft", "under": "10 ft"}, "12"),
        ({"least": "3 m", "most": "10 feet"}, "23"),
        ({"most": "1 hour"}, "4"),
        ({"least": "2024-03-02"}, "5"),
        ({"least": "2024-03", "most": "2024-03"}, "56"),
        ({"least": "9:00", "most": "10 am"}, "7"),
        ({"among": {"verb": "die", "negated": False}}, "02"),
        ({"outside": {"verb": "die"}, "among": {"site": "Dock"}}, "34"),
    ],
)
def test_filters(lexicon, filters, docs):
    assert "".join(doc[1] for doc in lexicon.uses("Fall", **filters).doc) == docs


def test_values_are_converted_and_binned(lexicon):
    table = lexicon.arguments("Fall", "Extent", unit="feet")[:5]
    assert list(table.value) == pytest.approx([12, 3, 9.8425, 10, 5], abs=1e-4)
    assert list(table.unit) == ["ft"] * 4 + ["min"]
    bins = lexicon.counts("value", "site", measure="length", unit="ft", step=5)
    assert bins[["value", "site", "uses"]].values.tolist() == [
        [0, "Mill", 1],
        [5, "Dock", 1],
        [10, "Dock", 1],
        [10, "Mill", 1],
    ]
    swapped = lexicon.counts("site", "value", measure="date", per="month")
    assert swapped[["site", "value", "uses"]].values.tolist() == [["Yard", "2024-03", 2]]
    first = lexicon.measures("Fall", "Extent", unit="in").iloc[0]
    assert (first.measure, first.unit, first.uses, first.least, first.most) == ("length", "in", 4, 36, 144)


def test_the_fillers_of_two_slots_against_each_other(lexicon):
    pairs = lexicon.counts("with.Theme", "with.Source", kind="vehicle").iloc[:, :3].values.tolist()
    assert pairs == [["bladder", "forklift", 1], ["painter", "car", 1], ["painter", "truck", 1]]
    assert lexicon.counts("with.Source", verb="die").fillna("").iloc[0, :2].tolist() == ["", 3]


def test_counts_say_what_did_not_happen(lexicon):
    table = lexicon.counts("verb")
    assert table[["verb", "uses", "negated", "hypothetical"]].values.tolist() == [
        ["fall", 8, 0, 0],
        ["die", 3, 1, 0],
    ]
    assert list(lexicon.counts("negated").negated) == [False, True]


def test_two_groups_against_each_other(lexicon):
    first = lexicon.marks({"site": "Mill"}, against={"site": "Dock"}).iloc[0]
    assert list(first[:6]) == ["Death", 2, 2, 1, 3, 3]
    table = lexicon.marks({"site": "Dock"}, against={"doc": ["D0", "D7"]}, by="filler", slot="Theme")
    assert list(table.set_index("filler").loc["painter"][:4]) == [2, 3, 1, 2]


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda lexicon: lexicon.uses(kind="vehicel"), "Did you mean 'vehicle'"),
        (lambda lexicon: lexicon.uses(least="6 fet"), "Did you mean 'feet'"),
        (lambda lexicon: lexicon.uses(least=6, measure="length"), "with its unit"),
        (lambda lexicon: lexicon.uses(most="2024-13"), "with its unit"),
        (lambda lexicon: lexicon.uses(measure="height"), "one of length"),
        (lambda lexicon: lexicon.counts("value"), "Give a unit"),
        (lambda lexicon: lexicon.counts("value", unit="ft", step=0), "above 0"),
        (lambda lexicon: lexicon.counts("verb", unit="ft"), "count by value"),
        (lambda lexicon: lexicon.marks({"site": "Mill"}, against={"verb": "die"}), "Choose a group"),
        (lambda lexicon: lexicon.marks({"site": "Mill"}, against={"Site": "Dock"}), "Did you mean 'site'"),
    ],
)
def test_mistakes(lexicon, ask, message):
    with pytest.raises(InputError, match=message):
        ask(lexicon)
