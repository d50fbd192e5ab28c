import pytest

from frameind.encoders.cache import keys_of
from frameind.encoders.requests import Target


@pytest.mark.parametrize("length", [10, 20_000])
def test_a_key_depends_on_the_span_and_on_all_of_the_text(length):
    text = "a" * length
    targets = [Target(text + "b", 0, 1), Target(text + "c", 0, 1), Target(text + "b", 0, 2)]
    assert len(set(keys := keys_of(targets))) == 3
    assert keys_of([Target(text + "b", 0, 1)])[0] == keys[0]
