import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frameind.errors import InputError
from frameind.values import KINDS, convert, find_document_date, find_values, list_units, read_unit, read_value

WEDNESDAY = "2024-03-13"
STATED = {
    "approximately 12 ft": (12, "ft"),
    "twelve feet": (12, "ft"),
    "Twenty-five feet to the ground": (25, "ft"),
    "a 3.5 m drop": (3.5, "m"),
    "a six-foot fall": (6, "ft"),
    "from a height of about 40 metres": (40, "m"),
    "5 ft 6 in": (5.5, "ft"),
    "5 ft. 6 in.": (5.5, "ft"),
    "5'6\"": (5.5, "ft"),
    "five feet and three inches": (5.25, "ft"),
    "12'": (12, "ft"),
    "10 to 12 feet": (11, "ft"),
    "10-12 ft": (11, "ft"),
    "10 ft to 12 ft": (11, "ft"),
    "between ten and twelve feet": (11, "ft"),
    "5 1/2 in. deep": (5.5, "in"),
    "2½ miles": (2.5, "mi"),
    "two and a half hours": (2.5, "h"),
    "half an hour": (0.5, "h"),
    "for an hour": (1, "h"),
    "thirty seconds later": (30, "s"),
    "2 hours 30 minutes": (2.5, "h"),
    "a hundred yards": (100, "yd"),
    "30 ft (9.1 m)": (30, "ft"),
    "1,200 lbs of flour": (1200, "lb"),
    "32 000 kg": (32_000, "kg"),
    "about 14 ft landing on a deck": (14, "ft"),
    "a 9 m vertical drop": (9, "m"),
    "at 12:00 midnight": ("00:00", None),
    "250mg": (250, "mg"),
    "at 60 miles an hour": (60, "mph"),
    "400 square feet": (400, "ft²"),
    "to -5 °C": (-5, "°C"),
    "13.8 kV": (13.8, "kV"),
    "by 7 per cent": (7, "%"),
    "$3 million": (3_000_000, "USD"),
    "£2.5bn": (2_500_000_000, "GBP"),
    "$10 to $20": (15, "USD"),
    "a fine of two thousand euros": (2000, "EUR"),
    "a fine of about 500 pounds": (500, "GBP"),
    "a 60-pound fee": (60, "GBP"),
    "a profit of 3 million pounds": (3_000_000, "GBP"),
    "50 pounds of fine sand": (50, "lb"),
    "EUR 40": (40, "EUR"),
    "three sailors": (3, None),
    "At approximately 12:30 p.m.": ("12:30", None),
    "at 12:05 a.m.": ("00:05", None),
    "at 4pm": ("16:00", None),
    "at seven in the evening": ("19:00", None),
    "at 0630 hours": ("06:30", None),
    "around noon": ("12:00", None),
    "on September 5 2013": ("2013-09-05", None),
    "at 9 a.m. on Friday, 3rd of May 2019": ("2019-05-03", None),
    "on 25/12/2020": ("2020-12-25", None),
    "in March 2011": ("2011-03", None),
    "in 1998": ("1998", None),
    "last Monday": ("2024-03-11", None),
    "last Wednesday": ("2024-03-06", None),
    "next Monday": ("2024-03-18", None),
    "yesterday morning": ("2024-03-12", None),
    "two weeks ago": ("2024-02-28", None),
    "last month": ("2024-02", None),
    "on December 30": ("2023-12-30", None),
}
UNSTATED = [
    *("a 3 cm diameter pipe", "a 4 ft long by 3 in. wide pin", "to climb 5 m"),
    *("Employee #1", "Employee # 2", "Route 66", "COVID-19", "the second floor", "one of the men", "no one"),
    *("a 12-foot ladder", "from a 6 ft deep trench", "a 50-year-old man", "a roof 20 ft above the street"),
    *(
        "3 in the van",
        "in the 1990s",
        "'Apollo 13'",
        "a 2 x 4",
        "2 ft by 4 ft",
        "12 Baker Street",
        "his feet",
    ),
    *(
        "hundreds of feet",
        "several hundred feet",
        "3 million pounds",
        "45 degrees",
        "3 to 5 million",
        "3,5 m",
    ),
    *("on 04/03/2024", "on February 30 2020", "on Monday", "at 25:70", "at 3 o'clock", "10 m or 20 kg", ""),
]


@pytest.mark.parametrize("words", STATED)
def test_a_phrase_states_its_value(words):
    assert read_value(words, WEDNESDAY)[1:3] == STATED[words]


@pytest.mark.parametrize("words", UNSTATED)
def test_names_sizes_of_things_and_ambiguous_phrases_state_none(words):
    assert read_value(words, WEDNESDAY) is None


def test_a_value_that_describes_a_thing_is_found_but_is_not_the_phrases_own():
    assert find_values("4 m from a 12-foot ladder") == (
        ("length", 4, "m", True, False),
        ("length", 12, "ft", False, True),
    )
    assert find_values("through the shaft 5 m to the floor") == (("length", 5, "m", False, False),)


@pytest.mark.parametrize("words", ["last Monday", "yesterday", "on May 5", "three days ago"])
def test_a_relative_date_needs_the_documents(words):
    assert read_value(words) is None


@pytest.mark.parametrize(
    ("language", "words", "expected"),
    [
        ("de", "etwa 3,5 m", (3.5, "m")),
        ("de", "zwölf Meter tief", (12, "m")),
        ("de", "am 3. März 2021", ("2021-03-03", None)),
        ("es", "unos 1.500 euros", (1500, "EUR")),
        ("nl", "twintig minuten", (20, "min")),
        ("xx", "12 km", (12, "km")),
    ],
)
def test_other_languages_have_their_own_words_and_separators(language, words, expected):
    assert read_value(words, language=language)[1:3] == expected


PIECES = "1 0 12 2020 1/2 .5 , . - – ' \" $ ft in m to and by a half million May last day ago : pm ٣ ½ İ ſ K"


@settings(max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from([*PIECES.split(), " ", " ", " ", "\0", "\ud800"])), st.sampled_from(["en", "de"])
)
def test_any_text_gives_values_of_known_kinds(pieces, language):
    for text in ("".join(pieces), " ".join(pieces)):
        assert all(value.kind in KINDS for value in find_values(text, WEDNESDAY, language))


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        ({"id": 20240101, "filed": "9 March 2024"}, "2024-03-09"),
        ({"Date": "2024-03-09", "birth_date": "1980-01-01"}, "2024-03-09"),
        ({"opened": "2024-03-09", "closed": "2024-04-01"}, None),
        ({"date": "04/03/2024"}, None),
        ({"date": "2024-03"}, None),
    ],
)
def test_a_documents_date_is_its_one_plain_day(columns, expected):
    assert find_document_date(columns) == expected


def test_conversion():
    assert convert(36, "inches", "ft") == 3
    assert convert(212, "°F", "°C") == 100
    assert convert(np.array([10, 100]), "ft", "m").tolist() == [3.048, 30.48]
    assert convert(5, "$", "usd") == 5


@pytest.mark.parametrize("kind", [kind for kind in KINDS if list_units(kind)])
def test_all_units_of_a_kind_convert_there_and_back(kind):
    first, *others = list_units(kind)
    assert read_unit(first) == (first, kind)
    for unit in others:
        assert convert(convert(7, unit, first), first, unit) == pytest.approx(7)


@pytest.mark.parametrize(
    ("unit", "to", "message"),
    [
        ("ft", "kg", r"ft \(length\) to kg \(mass\)"),
        ("USD", "EUR", "exchange"),
        ("m", "feeet", "mean 'feet'"),
    ],
)
def test_a_bad_conversion_says_why(unit, to, message):
    with pytest.raises(InputError, match=message):
        convert(1, unit, to)
