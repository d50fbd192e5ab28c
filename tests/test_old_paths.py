from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

import pytest
from hydra.utils import get_object

RELEASED = (Path(__file__).parent / "fixtures" / "paths-0.1.0.txt").read_text("utf-8").split()


@pytest.mark.parametrize("path", RELEASED)
def test_a_path_that_the_release_named_resolves(path):
    assert get_object(path) == resolve_name(path)


def test_an_old_path_gives_the_very_class():
    from frameind.frames.default import SensesThenFrames
    from frameind.roles.classifier import Granny

    assert SensesThenFrames is resolve_name("frameind.induction.frames.default.SensesThenFrames")
    assert Granny is resolve_name("frameind.training.granny.Granny")


def test_a_path_that_never_was_is_not_found():
    with pytest.raises(ModuleNotFoundError, match=r"frameind\.frames\.nothing"):
        import_module("frameind.frames.nothing")
