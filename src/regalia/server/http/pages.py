"""Serves the built pages: index.html at each page's address, and the files through WhiteNoise."""

import json
from pathlib import Path
from typing import Any, BinaryIO
from wsgiref.headers import Headers

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import compile_path
from starlette.types import Receive, Scope, Send
from whitenoise import WhiteNoise

from regalia.host.refusal import Refusal

_FOLDER = Path(__file__).parent.parent / "static"
_INDEX = _FOLDER / "index.html"
# The build's copy of web/src/lib/pages.json, which lists the address of each page.
_LIST = _FOLDER / "pages.json"
# `make site` adds the engine that runs in a browser, and these two files that use it.
_ENGINE = _FOLDER / "engine"
_OFFLINE_FILES = (_FOLDER / "device.html", _FOLDER / "sw.js")
_ENGINE_LISTS = ("/engine/device.json", "/engine/games.json")


def _set_lifetime(headers: Headers, _path: str, url: str) -> None:
    # An asset's name holds a hash of its content, so browsers may keep it.
    is_asset = url.startswith(("/assets/", "/engine/")) and url not in _ENGINE_LISTS
    headers["Cache-Control"] = "max-age=31536000, immutable" if is_asset else "no-cache"


def _no_such_file(*_: object) -> None:
    raise FileNotFoundError


def _read_whole(file: BinaryIO) -> list[bytes]:
    with file:
        return [file.read()]


def _is_from_browser(request: Request) -> bool:
    return "text/html" in request.headers.get("accept", "")


class Pages:
    def __init__(self, prefix: str, offers_engine: bool) -> None:
        self._files = WhiteNoise(
            _no_such_file,
            allow_all_origins=False,
            mimetypes={".webmanifest": "application/manifest+json"},
            add_headers_function=_set_lifetime,
        )
        self._index: bytes | None = None
        self._page_paths = ["/", "/index.html"]
        self._study_paths: list[str] = []
        self._file_paths = ["/assets/{name}"]
        if _INDEX.exists():
            self._read_build(prefix, offers_engine and _ENGINE.is_dir())
        self._patterns = [compile_path(path)[0] for path in self._page_paths + self._file_paths]

    def _read_build(self, prefix: str, has_engine: bool) -> None:
        self._files.add_files(_FOLDER)
        # Every address in the pages is relative to this base.
        base = f'<base href="{prefix}/"'.encode()
        self._index = _INDEX.read_bytes().replace(b'<base href="/"', base)
        for kind, paths in json.loads(_LIST.read_bytes()).items():
            spellings = [path + end for path in paths if path != "/" for end in ("", "/")]
            self._page_paths += spellings
            if kind == "study":
                self._study_paths = spellings
        if has_engine:
            self._index = self._index.replace(b"<title>", b'<meta name="regalia-engine" /><title>')
            self._file_paths.append("/engine/{name}")
        unserved = (_INDEX, _LIST, *(() if has_engine else _OFFLINE_FILES))
        loose = [path for path in _FOLDER.iterdir() if path.is_file()]
        self._file_paths += [f"/{path.name}" for path in loose if path not in unserved]

    def add_to(self, app: Starlette) -> None:
        for path in self._page_paths:
            serve = self._serve_study_page if path in self._study_paths else self._serve_page
            app.add_route(path, serve, include_in_schema=False)
        for path in self._file_paths:
            app.add_route(path, self._serve_file, include_in_schema=False)
        # Starlette's redirect would leave out the path that the server stands under.
        app.router.redirect_slashes = False
        not_found = app.router.default

        async def serve_unknown(scope: Scope, receive: Receive, send: Send) -> None:
            """Answers an unknown address with 404.

            A browser gets the page, which says in its language that nothing is there.
            """
            could_be_page = scope["type"] == "http" and not scope["path"].startswith("/api/")
            if could_be_page and _is_from_browser(Request(scope)):
                return await self._page(404)(scope, receive, send)
            return await not_found(scope, receive, send)

        app.router.default = serve_unknown

    def serves(self, path: str) -> bool:
        return any(pattern.match(path) for pattern in self._patterns)

    async def _serve_page(self, _request: Request) -> Response:
        return self._page(200)

    async def _serve_study_page(self, request: Request) -> Response:
        """Also starts the workers, so that they load while the browser does."""
        if _is_from_browser(request):
            request.app.state.rooms.study_workers.start_ahead()
        return self._page(200)

    def _page(self, status: int) -> Response:
        if self._index is None:
            advice = "The pages are not built. Install Node, then run `make setup` or reinstall."
            return PlainTextResponse(advice, 503)
        return HTMLResponse(self._index, status, {"cache-control": "no-cache"})

    async def _serve_file(self, request: Request) -> Response:
        """Calls WhiteNoise, a WSGI app, directly: a thread would cost more than the small read."""
        environ = {
            "REQUEST_METHOD": request.method,
            "PATH_INFO": request.scope["path"].encode(errors="replace").decode("latin-1"),
            "HTTP_ACCEPT_ENCODING": request.headers.get("accept-encoding", ""),
            "HTTP_IF_NONE_MATCH": request.headers.get("if-none-match"),
            "wsgi.file_wrapper": _read_whole,
        }
        head: list[Any] = []
        try:
            chunks = self._files(environ, lambda *given: head.extend(given))
        except FileNotFoundError:
            raise Refusal("not-found") from None
        status, headers = head
        return Response(b"".join(chunks), int(status[:3]), dict(headers))
