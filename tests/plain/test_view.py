from hypothesis import given
from hypothesis import strategies as st

from frameind.plain import View

# What becomes of each character: it stays, goes, is replaced, or gets others before it.
FATES = st.lists(st.sampled_from(["stay", "stay", "go", "swell", "follow"]), min_size=40, max_size=40)


def rewrite(view, spans, fates):
    """The view edited, and beside it the origin of each character, kept the slow way."""
    edits, traced = [], []
    for at, (span, fate) in enumerate(zip(spans, fates, strict=False)):
        edits += {"go": [(at, at + 1, "")], "swell": [(at, at + 1, "XY")], "follow": [(at, at, "+")]}.get(
            fate, []
        )
        traced += {"go": [], "swell": [span, span], "follow": [None, span]}.get(fate, [span])
    return view.edited(edits), traced


@given(st.text("abc", max_size=12), FATES, FATES)
def test_two_rewritings_map_both_ways(text, first, second):
    view, spans = rewrite(*rewrite(View(text), [(n, n + 1) for n in range(len(text))], first), second)
    assert len(view.text) == len(spans)
    for at, span in enumerate(spans):
        start, end = view.origin((at, at + 1))
        assert (start, end) == span if span else start == end
    for at in range(len(text)):
        start, end = view.place((at, at + 1))
        assert [n for n in range(start, end) if spans[n]] == [
            n for n, s in enumerate(spans) if s == (at, at + 1)
        ]


def test_an_edit_that_overlaps_an_earlier_one_is_skipped():
    assert View("abcdef").edited([(1, 4, "-"), (2, 3, "!"), (4, 5, "")]).text == "a-f"
