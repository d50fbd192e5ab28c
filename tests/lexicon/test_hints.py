import pytest

from frameind.lexicon.hints import suggest_name


@pytest.mark.parametrize(
    ("typed", "hint"), [("form", " Did you mean 'from'?"), ("subjct", " Did you mean 'subject'?"), ("", "")]
)
def test_the_likeliest_name_is_suggested(typed, hint):
    assert suggest_name(typed, ["for", "from", "subject"]) == hint
