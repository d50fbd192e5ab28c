"""The HTTP session for files that are not on Hugging Face's hub, which has a client of its own."""

from typing import Any

from requests import Session
from requests.adapters import HTTPAdapter
from urllib3 import Retry

TIMEOUT_SECONDS = 30
_BUSY = (429, 500, 502, 503, 504)


class RetryingSession(Session):
    """Asks a busy server again, after the time that it names. Gives up on one that does not answer."""

    def __init__(self) -> None:
        super().__init__()
        retry = Retry(total=5, connect=0, read=0, other=0, status_forcelist=_BUSY, backoff_factor=1)
        for scheme in ("http://", "https://"):
            self.mount(scheme, HTTPAdapter(max_retries=retry))

    def send(self, request: Any, **options: Any) -> Any:
        # A firewall may drop packets without an answer, and requests would wait for ever.
        options["timeout"] = TIMEOUT_SECONDS
        return super().send(request, **options)
