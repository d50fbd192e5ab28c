"""The workbench over HTTP."""

from __future__ import annotations

import json
from functools import partial
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.types import ASGIApp

from frameind.errors import InputError
from frameind.outputs.report import WEB
from frameind.outputs.spreadsheet import encode_csv
from frameind.workbench import routes
from frameind.workbench.exporting import find_download
from frameind.workbench.guard import STATIC, Guard
from frameind.workbench.query import Query
from frameind.workbench.served_run import ReadOnly, ServedRun, Stale
from frameind.workbench.table import NotFound, Table
from frameind.workbench.teaching import Teaching

MAX_BODY = 1 << 20
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
"""Named here, since Windows takes them from a registry that other programs change."""
_STATUSES: dict[type, int] = {NotFound: 404, ReadOnly: 403, Stale: 409}


def make_application(served: ServedRun, teaching: Teaching, port: int, token: str) -> ASGIApp:
    assets = {path.relative_to(WEB).as_posix(): path for path in WEB.rglob("*") if path.suffix in _TYPES}

    def send_page(_: Request) -> Response:
        return FileResponse(WEB / "index.html", media_type="text/html")

    def send_asset(request: Request) -> Response:
        if (path := assets.get(request.path_params["name"])) is None:
            raise NotFound("There is no such file.")
        return FileResponse(path, media_type=_TYPES[path.suffix])

    def download(request: Request) -> Response:
        found = find_download(served.place.run, name := request.query_params.get("file", ""))
        if isinstance(found, Path):
            return FileResponse(found, headers=_attach(name), media_type="application/octet-stream")
        return Response(found, headers=_attach(name), media_type="application/zip")

    def read(request: Request) -> Response:
        route = request.path_params["route"]
        answer = routes.read(served, route, Query.of(request.query_params.multi_items()))
        if not isinstance(answer, Table):
            return _send_json(answer)
        columns, rows = answer.list_cells()
        headers = {"Content-Disposition": "attachment"}  # The page's link names the file after its question.
        return StreamingResponse(encode_csv(columns, rows), headers=headers, media_type="text/csv")

    async def change(request: Request) -> Response:
        if request.headers.get("content-type", "").partition(";")[0].strip() != "application/json":
            return _send_json({"error": "Send JSON, as application/json."}, 415)
        body = bytearray()
        async for piece in request.stream():
            body += piece
            if len(body) > MAX_BODY:
                return _send_json({"error": f"A change may have up to {MAX_BODY >> 20} MB."}, 413)
        if command := request.path_params.get("command"):
            work = partial(routes.command_teaching, served, teaching, command)
        else:
            work = partial(routes.change, served, request.path_params["route"])
        return _send_json(await run_in_threadpool(work, bytes(body)))

    def explain(_: Request, error: Exception) -> Response:
        if isinstance(error, OSError):
            cause = f"{error.filename}: {error.strerror}" if error.filename else error
            return _send_json({"error": f"{cause}. Nothing was changed."}, 507)
        more = {"revision": served.read().name} if isinstance(error, Stale) else {}
        return _send_json({"error": str(error), **more}, _STATUSES.get(type(error), 400))

    paths = [
        Route("/", send_page),
        Route(STATIC + "/{name:path}", send_asset),
        Route("/api/download", download),
        Route("/api/teaching", lambda _: _send_json(teaching.status)),
        Route("/api/teaching/{command}", change, methods=["POST"]),
        Route("/api/{route:path}", read),
        Route("/api/{route:path}", change, methods=["POST"]),
    ]
    return Guard(
        Starlette(routes=paths, exception_handlers={InputError: explain, OSError: explain}), port, token
    )


def _send_json(answer: dict[str, Any], status: int = 200) -> Response:
    return Response(json.dumps(answer, separators=(",", ":")), status, media_type="application/json")


def _attach(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}
