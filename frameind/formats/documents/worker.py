"""A second process that extracts the text of files, so that none of them can hang or crash a run.

A few kilobytes of PDF can keep a library busy for hours in C, where no exception reaches it. The process is
not one of ``multiprocessing``, which would run the user's script again unless that has a main guard.
"""

from __future__ import annotations

import faulthandler
import os
import pickle
import signal
import subprocess
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from frameind.errors import InputError
from frameind.formats import files, limits
from frameind.formats.documents.prose import Extract
from frameind.left_out import collect, leave_out

FORMATS = {
    ".pdf": "pdf",
    **dict.fromkeys((".docx", ".docm"), "word"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **dict.fromkeys((".md", ".markdown"), "markdown"),
    ".eml": "mail",
}
"""The module of this package whose function ``extract`` reads each extension."""
_COMPRESSION = 10
"""About so many times larger is compressed markup once it is unpacked."""


class Worker:
    """Starts with the first file, and again after a file that ended it."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def extract(self, path: Path, encoding: str | None, language: str) -> Extract:
        megabytes = path.stat().st_size / 1e6 * (_COMPRESSION if files.is_compressed(path) else 1)
        seconds = limits.MIN_READING_SECONDS + limits.READING_SECONDS_PER_MEGABYTE * megabytes
        seconds = min(seconds, limits.MAX_READING_SECONDS)
        process = self._process = self._process or _start()
        assert process.stdin and process.stdout
        try:
            pickle.dump((path, encoding, language, seconds), process.stdin)
            process.stdin.flush()
            answer: Extract | Exception
            answer, left_out = pickle.load(process.stdout)
        except (EOFError, BrokenPipeError, pickle.UnpicklingError):
            self.close()
            raise InputError(
                f"{path}: the file is damaged, or reading it takes more than the limit of {seconds:.0f} "
                f"seconds or {limits.MAX_READING_BYTES // 2**30} GB of memory. Split it, or save it as text."
            ) from None
        if isinstance(answer, Exception):
            raise answer
        for passage in left_out:
            leave_out(*passage)
        return answer

    def close(self) -> None:
        if self._process:
            with suppress(BrokenPipeError), self._process as process:
                process.kill()
        self._process = None


def extract(path: Path, encoding: str | None = None, language: str = "en") -> Extract:
    """A file's text, read in this process."""
    module = import_module(f"{__package__}.{FORMATS[files.extension(path)]}")
    found: Extract = module.extract(path, encoding, language)
    text = "".join(part for _, part in found.parts)
    if not text.strip():
        raise InputError(f"{path}: the file has no text, apart from any code, navigation or pictures.")
    limits.check_length(text, str(path))
    return found


def serve() -> None:
    """Answer each request on standard input with an extract or an exception."""
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # A lower limit is in force.
            resource.setrlimit(resource.RLIMIT_DATA, (limits.MAX_READING_BYTES,) * 2)
    while True:
        path, encoding, language, seconds = pickle.load(sys.stdin.buffer)
        _exit_after(seconds)
        answer: Extract | Exception
        try:
            with collect() as left_out:
                answer = extract(path, encoding, language)
        except (InputError, ImportError, OSError) as error:
            answer = error
        except MemoryError:
            return
        except Exception as error:  # The libraries do not say what they raise on a damaged file.
            answer = InputError(f"{path}: the file could not be read, and may be damaged ({error!r:.100}).")
        _exit_after(limits.MAX_READING_SECONDS * 1000)
        pickle.dump((answer, left_out), answers)
        answers.flush()


def _start() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1", "PYTHONPATH": os.pathsep.join(map(str, sys.path))},
    )


def _exit_after(seconds: float) -> None:
    """Processor time does not depend on how busy the machine is, but Windows has no timer for it."""
    if sys.platform == "win32":
        faulthandler.dump_traceback_later(seconds, exit=True)
    else:
        signal.setitimer(signal.ITIMER_PROF, seconds)
