"""Starting and stopping the workbench's server, and opening it in a browser."""

from __future__ import annotations

import errno
import logging
import secrets
import socket
import tempfile
import threading
import time
import webbrowser
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

import uvicorn

from frameind.errors import InputError
from frameind.values.dates import ORDERS
from frameind.workbench import routes
from frameind.workbench.application import MAX_BODY, make_application
from frameind.workbench.cells import list_columns
from frameind.workbench.query import Query, require_choice
from frameind.workbench.served_run import ServedRun
from frameind.workbench.teaching import Teaching

log = logging.getLogger(__name__)

HOST = "127.0.0.1"
_FIRST_QUESTIONS = ("uses", "map", "search", "groups", "review")
"""Each fills a cache, and is slow only the first time."""


class Workbench:
    """A running workbench. ``url`` is its address, with the secret."""

    def __init__(self, folder: Path, port: int = 0, dates: str | None = None) -> None:
        if dates is not None:
            require_choice("dates", dates, ORDERS)
        listener = _listen(port)  # Before the run is read, which may take long.
        try:
            self.served_run = ServedRun(folder, dates)
        except BaseException:
            listener.close()
            raise
        self._warn(dates)
        self._teaching = Teaching(self.served_run)
        port, token = listener.getsockname()[1], secrets.token_urlsafe(32)
        self.url = f"http://{HOST}:{port}/?token={token}"
        # A log of requests would have the secret in it.
        config = uvicorn.Config(
            make_application(self.served_run, self._teaching, port, token),
            log_config=None,
            access_log=False,
            lifespan="off",
            ws="none",
            http="h11",
            h11_max_incomplete_event_size=MAX_BODY,  # An address may list a group of thousands of fillers.
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        self._server, self._leftovers = uvicorn.Server(config), ExitStack()
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()

    def announce(self, *, browser: bool) -> None:
        print(self.url, flush=True)
        threading.Thread(target=self._prepare, daemon=True).start()
        if browser:
            private = Path(self._leftovers.enter_context(tempfile.TemporaryDirectory(prefix="frameind-")))
            threading.Thread(
                target=self._open_browser, args=(private / "workbench.html",), daemon=True
            ).start()

    def wait(self) -> None:
        """Until Ctrl+C."""
        with suppress(KeyboardInterrupt):
            while self._thread.is_alive():
                self._thread.join(0.5)  # On Windows, a wait without an end cannot be interrupted.
        self.close()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def close(self) -> None:
        """Every correction is saved already. A teaching that has not been accepted is discarded."""
        self._server.should_exit = True
        self._thread.join()
        self._teaching.discard()
        self._leftovers.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Workbench of {self.served_run.place.run}>"

    def _warn(self, dates: str | None) -> None:
        if self.served_run.place.read_only:
            log.warning("%s", self.served_run.place.read_only)
        columns = list_columns(self.served_run.read().view.index).values()
        if dates and not any(cells.is_ambiguous for cells in columns):
            log.warning("dates has no effect: no column has dates that could be read in two ways")

    def _prepare(self) -> None:
        time.sleep(1)  # The first page comes first.
        for route in _FIRST_QUESTIONS:
            with suppress(InputError, OSError):  # The page is told when it asks.
                routes.read(self.served_run, route, Query(q=["a"]))
        with suppress(InputError, OSError):  # The first correction of one use would have to wait for this.
            self.served_run.read().view.index.text.find_sentence("")

    def _open_browser(self, page: Path) -> None:
        """Other users can see a command line, so the browser is given a private file that leads on."""
        link = f'<meta http-equiv="refresh" content="0; url={self.url}"><a href="{self.url}">Open</a>'
        page.write_text(f'<!doctype html><meta name="referrer" content="no-referrer">{link}')
        if not webbrowser.open(page.as_uri()):
            log.warning("No browser could be started. Open the address yourself.")


def _listen(port: int) -> socket.socket:
    if type(port) is not int or not 0 <= port <= 65535:
        raise InputError(f"port is a number from 0 to 65535, not {port!r}")
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        cause = "another program is using it" if error.errno == errno.EADDRINUSE else error.strerror
        raise InputError(f"Port {port} cannot be used: {cause}. port=0 takes a free one.") from None
    # Without this, a small answer waits 40 ms for the acknowledgement of its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
