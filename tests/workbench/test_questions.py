"""Each question against pandas on the run's exported tables."""

import shutil
from datetime import date

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chi2_contingency

import frameind
from frameind import InputError, Lexicon

FALL = "fall_drop_land"


def read(path):
    return pd.read_csv(path, dtype=str, keep_default_na=False).replace(r"^'", "", regex=True)


@pytest.fixture(scope="module")
def lexicon(reports):
    return Lexicon.load(reports)


@pytest.fixture(scope="module")
def events(reports):
    table = read(reports / "events.csv")
    return table.assign(day=pd.to_datetime(table.date, dayfirst=True))


@pytest.fixture(scope="module")
def arguments(reports):
    return read(reports / "arguments.csv")


def some(*values):
    return st.lists(st.sampled_from(values), min_size=1, max_size=3)


FILTERS = st.fixed_dictionaries(
    {},
    optional={
        "frame": some(FALL, "Bringing", "Damaging"),
        "slot": some("Source", "Agent", "Theme", ""),
        "filler": some("ladder", "truck", "roofer", "absent"),
        "where": some("Mill", "Dock", "").map(lambda sites: {"site": sites}),
        "between": st.just({"date": ("2024-02", date(2024, 4, 9)), "days": (None, 5)}),
        "having": st.sampled_from([{"Source": "*"}, {"Source": ""}, {"Agent": "roofer"}]),
        "text": st.sampled_from(["LADDER", "the from"]),
        "beside": st.just("Self_motion"),
    },
)


def select(events, arguments, filters):
    kept, focus = events, arguments
    for key, column in (("slot", "slot"), ("filler", "head")):
        if key in filters:
            focus = focus[focus[column].isin(filters[key])]
            kept = kept[kept.use_id.isin(focus.use_id)]
    if "frame" in filters:
        kept = kept[kept.frame.isin(filters["frame"])]
    if "where" in filters:
        kept = kept[kept.site.isin(filters["where"]["site"])]
    if "between" in filters:
        kept = kept[kept.day.between("2024-02-01", "2024-04-09") & (kept.days.astype(int) <= 5)]
    for slot, word in filters.get("having", {}).items():
        found = arguments[(arguments.slot == slot) & ((arguments["head"] == word) | (word in "*"))]
        kept = kept[kept.use_id.isin(found.use_id) == bool(word)]
    for word in filters.get("text", "").split():
        kept = kept[kept.sentence.str.contains(rf"\b{word}\b", case=False)]
    if "beside" in filters:
        kept = kept[kept.doc.isin(events.doc[events.frame == filters["beside"]])]
    return kept, focus[focus.use_id.isin(kept.use_id)]


@given(filters=FILTERS)
def test_filters_and_counts(lexicon, events, arguments, filters):
    uses, focus = select(events, arguments, filters)
    assert list(lexicon.uses(**filters).use_id) == list(uses.use_id)
    assert list(lexicon.arguments(**filters).text) == list(focus.text)
    counts = lexicon.counts("filler", "site", **filters).fillna("")
    expected = focus.groupby(["head", "site"])[["use_id", "doc"]].nunique()
    assert {(r.filler, r.site): (r.uses, r.documents) for r in counts.itertuples()} == {
        key: (use_ids, docs) for key, use_ids, docs in expected.itertuples()
    }
    assert counts.uses.is_monotonic_decreasing
    assert (
        list(lexicon.slots(**filters).uses)
        == sorted(focus[focus.slot != ""].groupby("slot").use_id.nunique())[::-1]
    )
    groups = focus["head"].replace({"stepladder": "ladder", "scaffold": "ladder"})
    assert sorted(lexicon.fillers(grouped=True, **filters).uses) == sorted(
        focus.groupby(groups).use_id.nunique()
    )


def test_arguments_csv(events, arguments):
    assert list(arguments)[:4] == ["use_id", "doc", "site", "days"]
    assert [row.sentence[int(row.start) : int(row.end)] for row in arguments.itertuples()] == list(
        arguments.text
    )
    first = arguments[arguments.lemma == "transport"].iloc[1]
    assert (first.frame, first.slot, first.realisation, first.site) == (
        "Bringing",
        "Theme",
        "after the verb",
        "Mill",
    )
    assert set(arguments.use_id) == set(events.use_id)


def test_what_workers_fall_from(lexicon, events):
    falls = events[events.sentence.str.startswith("The roofer fell")]
    table = lexicon.fillers(verb="fall", slot="from", having={"subject": "roofer"})
    assert dict(zip(table.filler, table.uses, strict=True)) == dict(
        falls.Source.str.split().str[-1].value_counts()
    )
    table = lexicon.fillers(FALL, "Source")
    assert sorted(map(sorted, table.groupby("group").filler.agg(list))) == [
        ["ladder", "scaffold", "stepladder"],
        ["truck"],
    ]


def test_counts_over_time(lexicon, events):
    table, falls = lexicon.counts("date", per="month", frame=FALL), events[events.frame == FALL]
    assert list(zip(table.date, table.uses, strict=True)) == list(
        falls.groupby(falls.day.dt.strftime("%Y-%m")).size().items()
    )
    assert list(table["all"]) == [8] * 5
    with pytest.raises(InputError, match="03/01/2025 could be either way"):
        lexicon.counts("due", per="month")
    assert list(lexicon.counts("due", per="month", dates="mdy").due) == ["2025-03"]


def test_frames_that_mark_a_group(lexicon, events):
    table = lexicon.marks({"site": "Mill"})
    assert table.frame[0] == "Bringing" and table.score.is_monotonic_decreasing and table.score.min() < 0
    for row in table.itertuples():
        counts = pd.crosstab(
            events.groupby("doc").site.first() == "Mill",
            (events.frame == row.frame).groupby(events.doc).any(),
        )
        assert (row.documents, row.of, row.rest) == (counts.loc[True, True], 14, counts.loc[False, True])
        if row.rest:
            assert row.ratio == pytest.approx(row.documents / 14 / (row.rest / 26))
        assert abs(row.score) == pytest.approx(chi2_contingency(counts, False, "log-likelihood").statistic)


def test_frames_in_the_same_documents(lexicon, events):
    near = events[events.doc.isin(events.doc[events.frame == "Bringing"]) & (events.frame != "Bringing")]
    table = lexicon.together("Bringing")
    assert dict(table[table.documents > 0][["frame", "documents"]].values) == dict(
        near.groupby("frame").doc.nunique()
    )


@pytest.mark.parametrize("sort", ["confidence", "-confidence", "verb", "frame", "filler"])
def test_pages_of_a_sorted_concordance(folder, serve, events, arguments, sort):
    tab, heads = serve(folder), arguments.groupby("use_id")["head"].first()
    keys = {"verb": events.lemma, "frame": events.frame, "filler": events.use_id.map(heads)}
    key = keys.get(sort, events.confidence.astype(float) * (-1 if "-" in sort else 1))
    pages = (tab.read("uses", sort=sort, offset=offset, limit=25)["rows"] for offset in range(0, 150, 25))
    assert [use["id"] for page in pages for use in page] == list(events.use_id[key.argsort(kind="stable")])


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("ran", ("verb", "run")),
        ("Broken", ("verb", "break")),
        ("fell", ("verb", "fall")),
        ("ladders", ("filler", "ladder")),
        ("self motion", ("frame", "Self_motion")),
        ("r-1", ("doc", "R-1")),
        ("brand new", ("text", "brand new")),
        ("transp", ("verb", "transport")),
    ],
)
def test_search(lexicon, typed, first):
    assert tuple(lexicon.search(typed).iloc[0][:2]) == first


def test_search_never_looks_inside_a_word(lexicon):
    assert list(lexicon.search("ran").value) == ["run"]
    assert lexicon.search("adder").empty and lexicon.search("%").empty and lexicon.search(" ").empty


def test_questions_follow_corrections_and_old_names(reports, events):
    lexicon = Lexicon.load(reports)
    falls = list(lexicon.uses(FALL).use_id)
    lexicon.rename(FALL, "Falling")
    lexicon.merge(["Falling", "Self_motion"], to="Motion")
    lexicon.drop_use(falls[0])
    assert list(lexicon.search("fall drop land").iloc[0][["value", "note"]]) == ["Motion", f"was {FALL}"]
    assert set(lexicon.uses(FALL).use_id) == {*falls[1:], *events.use_id[events.frame == "Self_motion"]}
    assert list(lexicon.uses("").use_id) == falls[:1]


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda lexicon: lexicon.uses("bringing"), "Did you mean 'Bringing'"),
        (lambda lexicon: lexicon.uses(site="Mill"), "where="),
        (lambda lexicon: lexicon.counts("Site"), "Did you mean 'site'"),
        (lambda lexicon: lexicon.counts("site", per="year"), "does not hold dates"),
        (lambda lexicon: lexicon.uses(between={"date": ("March", None)}), "such as 2024"),
        (lambda lexicon: lexicon.uses(between={"date": (20240301, None)}), "such as 2024"),
        (lambda lexicon: lexicon.uses(between={"date": (None, "2024-13")}), "such as 2024"),
        (lambda lexicon: lexicon.uses(between={"date": (None, "2024-02-30")}), "such as 2024"),
        (lambda lexicon: lexicon.marks(), "Choose a group"),
    ],
)
def test_mistakes(lexicon, ask, message):
    with pytest.raises(InputError, match=message):
        ask(lexicon)


def test_a_misspelt_verb_or_slot_gets_a_warning(lexicon, caplog):
    assert len(lexicon.fillers(verb="fall", slot=["from", ""], having={"subject": "*"})) and not caplog.text
    assert lexicon.fillers(verb="fal", slot="source").empty
    assert "Did you mean 'fall'" in caplog.text and "Did you mean 'Source'" in caplog.text


def test_a_lexicon_without_its_run_says_so(reports, tmp_path):
    with pytest.raises(InputError, match="without its text"):
        Lexicon.load(shutil.copytree(reports / "lexicon", tmp_path / "alone")).uses()


def test_a_lexicon_that_was_just_induced_groups_similar_fillers_and_is_served(cache_dir, tmp_path, connect):
    high, vehicles = ["ladder", "stepladder", "scaffold"], ["truck", "van", "trailer"]
    kinds = [
        ("The worker fell from a {}.", high + vehicles),
        *((text, high) for text in ("He was standing on a {}.", "She climbed the {}.")),
        *((text, vehicles) for text in ("She drove a {}.", "A {} struck the painter.")),
        ("He fractured his {}.", ["finger", "wrist", "ankle"]),
        ("The nurse used a {}.", ["knife", "saw", "blade"]),
    ]
    texts = [text.format(word) for text, words in kinds for word in words * 2]
    lexicon = frameind.induce(texts, overrides={"cache_dir": cache_dir, "trainer.enable_progress_bar": False})
    lexicon.rename(lexicon.uses(verb="fall").frame[0], "Fall")
    groups = lexicon.fillers("Fall", "from").groupby("group").filler.agg(set)
    assert set(high) in list(groups) and set(vehicles) in list(groups)
    with lexicon.serve(tmp_path / "run", browser=False, block=False) as workbench:
        assert connect(workbench.url).read("groups", frame="Fall", realisation="from …")["total"] == 2
