import gc
import logging
import sys
from contextlib import suppress

import pytest


def state():
    loggers = logging.getLogger(), logging.getLogger("frameind")
    return [(one.level, one.propagate, one.handlers[:]) for one in loggers], sys.argv, gc.get_threshold()


@pytest.mark.parametrize("overrides", [["-m", "frames=nonesuch,lemma"], ["data.path=nowhere.txt"]])
def test_a_command_leaves_its_process_as_it_was(run, overrides):
    before = state()
    with suppress(SystemExit):
        run("induce", *overrides)
    assert state() == before
