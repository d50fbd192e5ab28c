import pytest

from frameind.formats.hyphens import is_one_word

BROKEN = """in|spected ap|proved some|thing with|out under|stand re|cover in|to man|age Wash|ington IN|SPECTED
well-estab|lished over|turned dem|and col|or phos|phorylation car|pet the|ory Mc|Donald eﬃ|cient"""
LINKED = """well|known long|term self|employed X|ray e|mail non|EU DNA|based day-to|day state-of|the-art
COVID|19 pre|and high|risk follow|up twenty|five so|called 10|year decision|making Anglo|Saxon up|to-date"""


def test_broken_words_are_joined_and_real_hyphens_stay():
    assert [pair for pair in BROKEN.split() if not is_one_word(*pair.split("|"))] == []
    assert [pair for pair in LINKED.split() if is_one_word(*pair.split("|"))] == []


@pytest.mark.parametrize(
    ("left", "right", "language", "joined"),
    [
        ("The engineers in", "spected the bridge.", "en", True),
        ("Die Unter", "suchung", "de", True),
        ("Brücken", "pfeilerprüfung", "de", True),
        ("Ein", "und Ausgang", "de", False),
        ("Baden", "Württemberg", "de", False),
        ("ab", "cd", "a language without a dictionary", True),
        ("", "", "en", False),
    ],
)
def test_other_languages_and_whole_lines(left, right, language, joined):
    assert is_one_word(left, right, language) == joined


def test_the_documents_own_spelling_wins():
    assert is_one_word("co", "operate")
    assert not is_one_word("co", "operate", seen={"co-operate"})
    assert is_one_word("long", "term", seen={"longterm"})
