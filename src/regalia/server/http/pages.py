"""Serves the built pages from memory, compressed as the build left them."""

import json
import mimetypes
import re
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import compile_path
from starlette.types import Receive, Scope, Send

from regalia.host.refusal import Refusal

_FOLDER = Path(__file__).parent.parent / "static"
# The build's copy of web/src/lib/pages.json: the addresses that the single page draws by itself.
_LIST = "pages.json"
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
        kinds: dict[str, list[str]] = json.loads(self._files.pop(_LIST, b'{"home": ["/"]}'))
        pages = [path for paths in kinds.values() for path in paths]
        with_slash = [f"{path}/" for path in pages if path != "/"]
        loose = [f"/{name}" for name in self._files if "/" not in name]
        self._paths = [*pages, *with_slash, "/assets/{name}", *loose]
        self._patterns = [compile_path(path)[0] for path in self._paths]

    def add_to(self, app: Starlette) -> None:
        for path in self._paths:
            app.add_route(path, self._serve, include_in_schema=False)
        # Starlette's redirect would leave out the path that the server stands under.
        app.router.redirect_slashes = False
        not_found = app.router.default

        async def serve_unknown(scope: Scope, receive: Receive, send: Send) -> None:
            """A browser gets the page, which says in its language that nothing is there."""
            if scope["type"] == "http" and not scope["path"].startswith("/api/"):
                request = Request(scope)
                if "text/html" in request.headers.get("accept", ""):
                    return await self._file(request, "index.html", 404)(scope, receive, send)
            return await not_found(scope, receive, send)

        app.router.default = serve_unknown

    def serves(self, path: str) -> bool:
        return any(pattern.match(path) for pattern in self._patterns)

    async def _serve(self, request: Request) -> Response:
        name = request.scope["path"].removeprefix("/")
        if name not in self._files and name.startswith("assets/"):
            raise Refusal("not-found")
        return self._file(request, name if name in self._files else "index.html")

    def _file(self, request: Request, name: str, status: int = 200) -> Response:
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
                return Response(self._files[name + suffix], status, headers, media_type)
        return Response(self._files[name], status, headers, media_type)
