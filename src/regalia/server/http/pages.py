"""Serves the built pages from memory, compressed as the build left them."""

import mimetypes
import re
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import compile_path

from regalia.server.http.routes import study
from regalia.server.refusal import Refusal

_FOLDER = Path(__file__).parent.parent / "static"
# The addresses that the single page draws by itself.
_PAGE_ROUTES = (
    "/",
    "/t/{table}",
    "/new/{game}",
    "/games",
    "/leaderboard",
    "/account",
    "/sign-in",
    "/players/{player}",
    "/tournaments",
    "/tournaments/new",
    "/tournament/{tournament}",
    "/admin",
    *study.PAGE_ROUTES,
)
_TYPES = {".js": "text/javascript", ".webmanifest": "application/manifest+json"}
_ENCODINGS = {"br": ".br", "gzip": ".gz"}


class Pages:
    def __init__(self, prefix: str) -> None:
        paths = (path for path in _FOLDER.rglob("*") if path.is_file())
        self._files = {path.relative_to(_FOLDER).as_posix(): path.read_bytes() for path in paths}
        if prefix and "index.html" in self._files:
            # Every address in the pages is relative to this one.
            base = f'<base href="{prefix}/"'.encode()
            self._files["index.html"] = self._files["index.html"].replace(b'<base href="/"', base)
            for suffix in _ENCODINGS.values():
                del self._files[f"index.html{suffix}"]
        loose = [f"/{name}" for name in self._files if "/" not in name]
        self._paths = [*_PAGE_ROUTES, "/assets/{name}", *loose]
        self._patterns = [compile_path(path)[0] for path in self._paths]

    def add_to(self, app: Starlette) -> None:
        for path in self._paths:
            app.add_route(path, self._serve, include_in_schema=False)

    def serves(self, path: str) -> bool:
        return any(pattern.match(path) for pattern in self._patterns)

    async def _serve(self, request: Request) -> Response:
        name = request.scope["path"].removeprefix("/")
        if name not in self._files:
            if name.startswith("assets/"):
                raise Refusal("not-found")
            name = "index.html"
        if name not in self._files:
            advice = "The pages are not built. Install Node, then run `make setup` or reinstall."
            return PlainTextResponse(advice, 503)
        # An asset's name holds a hash of its content.
        lifetime = "max-age=31536000, immutable" if name.startswith("assets/") else "no-cache"
        headers = {"cache-control": lifetime, "vary": "Accept-Encoding"}
        media_type = _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
        accepted = re.split(r"[,\s]+", request.headers.get("accept-encoding", ""))
        for encoding, suffix in _ENCODINGS.items():
            if encoding in accepted and name + suffix in self._files:
                headers["content-encoding"] = encoding
                return Response(self._files[name + suffix], 200, headers, media_type)
        return Response(self._files[name], 200, headers, media_type)
