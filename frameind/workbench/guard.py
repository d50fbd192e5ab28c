"""What stands between the text and other web pages, or other users of the machine.

There is no cookie, since a browser sends those of 127.0.0.1 to every port, and so to anyone's server.
"""

from __future__ import annotations

from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

STATIC = "/static"
"""The page's scripts and styles, which hold nothing of the user's and so need no secret."""
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, port: int, token: str) -> None:
        self._app, self._token = app, token.encode()
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        await (self._refuse(Request(scope)) or self._app)(scope, receive, send_with_headers)

    def _refuse(self, request: Request) -> Response | None:
        host, path = request.headers.get("host"), request.scope["path"]
        if host not in self._hosts or request.headers.get("origin") not in (None, f"http://{host}"):
            status, reason = 403, "The workbench answers only its own page, at the address that it printed."
        elif path.startswith(f"{STATIC}/") or compare_digest(_find_token(request), self._token):
            return None
        else:
            status, reason = 401, "Open the whole address that `frameind serve` printed, with its token."
        return (
            JSONResponse({"error": reason}, status)
            if path.startswith("/api/")
            else PlainTextResponse(reason, status)
        )


def _find_token(request: Request) -> bytes:
    given = request.headers.get("authorization", "").removeprefix("Bearer ")
    return (given or request.query_params.get("token", "")).encode(errors="replace")
