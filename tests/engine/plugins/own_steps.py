"""Steps for the tests of the engines. Workers import this quickly."""

import logging
import os
import signal
import time

from frameind.errors import InputError

_KEPT = []


class Counted:
    """Tells how often its process has received it, and how many threads NumPy has there."""

    def __reduce__(self):
        return _receive, ()

    def __call__(self, item):
        import numpy  # noqa: F401
        from threadpoolctl import threadpool_info

        logging.getLogger("frameind.steps").warning("an odd text")
        threads = {pool["num_threads"] for pool in threadpool_info()}
        return item, os.getpid(), len(_KEPT), threads


def _receive():
    _KEPT.append(None)
    return Counted()


def meet(folder):
    """Waits until a second process is at work too."""
    (folder / str(os.getpid())).touch()
    while len(list(folder.iterdir())) < 2:
        time.sleep(0.05)
    return os.environ.get("CUDA_VISIBLE_DEVICES")


def refuse(item):
    if item == 2:
        raise InputError("notes.txt, line 2: not text")
    time.sleep(0.02)


def die_once(mark, step, item):
    """The first worker to get here is killed."""
    try:
        mark.touch(exist_ok=False)
    except FileExistsError:
        return step(item)
    signal.raise_signal(signal.SIGKILL)


def hang(_):
    os.write(1, b"%d\n" % os.getpid())
    time.sleep(400)
