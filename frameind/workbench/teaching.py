"""Teaching a served run in the background, and keeping the result until it is accepted or discarded."""

from __future__ import annotations

import logging
import threading
from typing import TYPE_CHECKING, Any

from frameind.errors import InputError
from frameind.workbench.differences import compare_views
from frameind.workbench.documents import draft_documents
from frameind.workbench.served_run import ServedRun
from frameind.workbench.view import View

if TYPE_CHECKING:
    from frameind.runs.teaching import Proposal

log = logging.getLogger(__name__)

_IDLE = {"state": "idle"}


class _Stopped(Exception):
    pass


class Teaching:
    """``status`` is for the page. Its ``state`` is idle, running, ready or failed."""

    def __init__(self, served: ServedRun) -> None:
        self.status: dict[str, Any] = _IDLE
        self._served = served
        self._proposal: Proposal | None = None
        self._thread: threading.Thread | None = None
        self._lock, self._stopping = threading.Lock(), threading.Event()

    def start(self, revision: str) -> None:
        """In place of any result that has not been accepted."""
        with self._lock:
            before = self._served.require(revision).view
            if self.status["state"] == "running":
                raise InputError("It is being taught already.")
            self._proposal = None
            self._report("Starting", 0)
            self._thread = threading.Thread(target=self._teach, args=(before,), daemon=True)
            self._thread.start()

    def accept(self, revision: str) -> None:
        from frameind.runs.teaching import accept

        with self._lock:
            if (proposal := self._proposal) is None:
                raise InputError("There is no result to accept. Teach it first.")
            self._served.rewrite(revision, lambda: accept(proposal, self._served.place.run, draft_documents))
            self.status, self._proposal = _IDLE, None

    def discard(self) -> None:
        """Stop teaching, which ends at its next report of progress, and forget any result."""
        with self._lock:
            self._stopping.set()
            if self._thread:
                self._thread.join()
            self._stopping.clear()
            self.status, self._proposal = _IDLE, None

    def _report(self, stage: str, share: float) -> None:
        if self._stopping.is_set():
            raise _Stopped
        self.status = {"state": "running", "stage": stage, "share": share}

    def _teach(self, before: View) -> None:
        try:
            from frameind.runs.teaching import teach_run  # The first page need not wait for its imports.

            proposal = teach_run(self._served.place.run, self._report)
            after = ServedRun(proposal.folder).read().view
            differences = compare_views(before, after, lambda: self._report("Comparing", 1))
        except _Stopped:
            return
        except (InputError, OSError) as error:
            self.status = {"state": "failed", "error": str(error)}
        except Exception as error:
            log.exception("Teaching failed.")
            cause = f"{type(error).__name__}: {error}. The server's terminal has the details."
            self.status = {"state": "failed", "error": cause}
        else:
            self._proposal = proposal
            self.status = {"state": "ready", "remarks": proposal.lines, **differences}
