"""Limits that apply before a request reaches its route."""

import re

import orjson
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from regalia.host.page_policy import POLICY
from regalia.host.refusal import Refusal
from regalia.server.http.club_code import ClubCodeCheck
from regalia.server.http.rate_limits import RateLimits, address_of
from regalia.server.http.responses import refusal_response
from regalia.server.http.routes import brought, study
from regalia.server.settings import Settings

_HEADERS = {
    # Only a header can forbid frames, so the site with no server lacks that part.
    "content-security-policy": f"{POLICY}; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-store",
}
# With no space left, games can still be played out, and admins can still act.
_NEEDS_NO_SPACE = re.compile(r"/api/(club|qr|admin/.*|tables/\w+/(moves|resign|accept|return))")
# Games need these too, but they can be repeated without end, so they count against the address's
# allowance of storage.
_KEEPS_GAMES_GOING = re.compile(r"/api/tables/\w+/(sit|stand-in)")
# The least that a request is taken to store, with its keys and indexes.
_ROW_BYTES = 200
# A large request takes the server longer to read, so it counts as several.
_BYTES_A_REQUEST = 50_000


class LimitsMiddleware:
    """Checks the club code and the limits on the way in, and adds safe headers on the way out."""

    def __init__(
        self,
        app: ASGIApp,
        rate_limits: RateLimits,
        club_code_check: ClubCodeCheck,
        settings: Settings,
    ) -> None:
        self._app = app
        self._rate_limits = rate_limits
        self._club_code_check = club_code_check
        self._limits = settings.limits
        self._prefix = settings.path_prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A proxy may pass the public address's path on, or take it off.
        if self._prefix and f"{scope.get('path')}/".startswith(f"{self._prefix}/"):
            scope["path"] = scope["path"].removeprefix(self._prefix) or "/"
        if scope["type"] == "websocket":
            try:
                self._club_code_check.check(scope)
            except Refusal:
                return await send({"type": "websocket.close"})
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        try:
            self._rate_limits.requests.use(address_of(scope))
            self._club_code_check.check(scope)
            if scope["method"] not in ("GET", "HEAD"):
                self._rate_limits.check_origin(Headers(scope=scope))
                receive = await self._read_body(scope, receive)
        except Refusal as refusal:
            return await refusal_response(refusal)(scope, receive, send_guarded)
        return await self._app(scope, receive, send_guarded)

    async def _read_body(self, scope: Scope, receive: Receive) -> Receive:
        headers = MutableHeaders(scope=scope)
        is_record = scope["path"].startswith((*study.RECORD_ROUTES, brought.PATH))
        most = self._limits.record_bytes if is_record else self._limits.request_bytes
        too_large = Refusal("request-too-large", limit=most)
        if int(headers.get("content-length", "0")) > most:
            raise too_large
        body, has_more = bytearray(), True
        while has_more:
            message = await receive()
            body += message.get("body", b"")
            has_more = message.get("more_body", False)
            if len(body) > most:
                raise too_large
        self._rate_limits.requests.use(address_of(scope), len(body) // _BYTES_A_REQUEST)
        self._claim_space(scope, len(body))
        # Every body is JSON, also when `curl -d` calls it a form.
        headers["content-type"] = "application/json"
        unread: list[Message] = [{"type": "http.request", "body": _checked_json(bytes(body))}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return replay

    def _claim_space(self, scope: Scope, size: int) -> None:
        """Counts the request against the limits on storage.

        It assumes that a request stores its body unless it is listed, so no route is forgotten.
        """
        if scope["method"] == "DELETE" or _NEEDS_NO_SPACE.fullmatch(scope["path"]):
            return
        if study.STORING_NOTHING.fullmatch(scope["path"]):
            return
        if scope["method"] == "PUT" and scope["path"].startswith("/api/boards/"):
            # A study is sent whole with each change, so its route counts only what it grows by.
            size = 0
        if scope["app"].state.club.is_short_of_space and not _KEEPS_GAMES_GOING.fullmatch(
            scope["path"]
        ):
            raise Refusal("storage-full")
        self._rate_limits.stored_bytes.use(address_of(scope), size + _ROW_BYTES)


def _checked_json(body: bytes) -> bytes:
    """Keeps out what could not be stored or sent on: lone surrogates, NaN, vast numbers."""
    try:
        return orjson.dumps(orjson.loads(body.removeprefix(b"\xef\xbb\xbf").strip() or b"{}"))
    except (ValueError, TypeError) as error:
        raise Refusal("bad-request", field="body", reason=f"not JSON ({error})") from None
