from datetime import date

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from frameind.outputs.columns import as_text, describe_column
from frameind.outputs.forms import find_lemmas, match_word, split_words
from frameind.outputs.groups import group_words

LAYOUTS = [
    *("%Y-%m-%d", "%Y-%m-%dT%H:%M:%S+02:00", "%Y/%m/%d %H:%M", "%Y%m%d", "%d.%m.%Y", "%d.%m.%y", "%d/%m/%Y"),
    *("%m/%d/%Y", "%m/%d/%y %I:%M %p", "%d-%b-%y", "%d %B %Y", "%A, %B %d, %Y", "%b. %d, %Y at %H:%M"),
]


@given(st.lists(st.dates(date(1970, 1, 1), date(2068, 1, 1))), st.sampled_from(LAYOUTS))
def test_dates_are_read_as_strftime_wrote_them(days, layout):
    written = {day.strftime(layout): day.isoformat() for day in [*days, date(1999, 3, 25)]}
    assert describe_column("when", written)[1:] == ("date", None, written)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("3rd of March 2024", "2024-03-03"),
        ("3. März 2024", "2024-03-03"),
        ("1er août 2024", "2024-08-01"),
        ("9 de marzo de 2024", "2024-03-09"),
        ("Sept 2024", "2024-09"),
        ("2024-3", "2024-03"),
        ("04.03.2024", "2024-03-04"),
        ("4/4/2024", "2024-04-04"),
    ],
)
def test_dates_as_people_write_them(text, key):
    assert describe_column("when", [text]).keys == {text: key}


@pytest.mark.parametrize(
    "texts", [["03/04/2024", "05/06/2024"], ["03/04/2024", "25/03/2024", "03/25/2024"], ["24-03-15"]]
)
def test_an_ambiguous_date_is_not_guessed(texts):
    column = describe_column("when", texts)
    assert (
        (column.kind, column.keys) == ("text", {}) and texts[0] in column.note and "dates=dmy" in column.note
    )


def test_an_order_settles_only_what_the_column_leaves_open():
    assert describe_column("when", ["03/04/2024"], "mdy").keys["03/04/2024"] == "2024-03-04"
    assert describe_column("when", ["03/04/2024", "25/04/2024"], "mdy").keys["03/04/2024"] == "2024-04-03"


@pytest.mark.parametrize(
    ("name", "texts", "kind"),
    [
        ("when", ["2024-03-01", "2024-03-02", "n/a"], "date"),
        ("Year", ["2019", "2020"], "date"),
        ("weight", ["2019", "2020", "-1.5"], "number"),
        ("share", ["12.5%", "-3%"], "number"),
        ("postcode", ["01234", "02345"], "text"),
        ("name", ["May", "June"], "text"),
        ("version", ["1.2.3", "2.0.1"], "text"),
        ("when", ["2024-02-30"], "text"),
    ],
)
def test_kinds_of_columns(name, texts, kind):
    column = describe_column(name, texts)
    assert column.kind == kind and ("'n/a'" in (column.note or "")) == ("n/a" in texts)


def test_cells_as_text():
    cells = [None, float("nan"), 3.0, 2.5, True, " a ", ["é"]]
    assert list(map(as_text, cells)) == ["", "", "3", "2.5", "true", "a", '["é"]']


@pytest.mark.parametrize(
    "pair",
    [
        "fell:fall",
        "broke:break",
        "rose:rise",
        "left:leave",
        "building:build",
        "carried out:carry out",
        "vlogged:vlog",
    ],
)
def test_inflected_forms(pair):
    form, lemma = pair.split(":")
    assert lemma in find_lemmas(form, "en")


def test_words_of_any_script():
    assert split_words("Cafe\u0301's 梯子!") == ["café", "s", "梯", "子"]


def test_without_an_encoder_words_are_grouped_by_spelling():
    groups = group_words(
        ["ladder", "Ladder", "stepladder", "roof-ladder", "12", "3.5", "bladder", "scaffold"], {}
    )
    assert list(groups.values()) == [0, 0, 0, 0, 1, 1, 2, 3]


def test_a_words_pattern_finds_the_texts_that_split_into_it():
    texts = ["café's 梯子!", "cafés", "a梯s", "s_1 m² m", "m²", "किताब", "ตกบันได", "1,5 m", "15", ""]
    for word in {word for text in texts for word in split_words(text)}:
        found = pl.Series(texts).str.contains(match_word(word))
        assert list(found) == [word in split_words(text) for text in texts], word
