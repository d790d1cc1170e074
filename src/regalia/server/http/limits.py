"""Limits that apply before a request reaches its route."""

import time
from collections import Counter
from urllib.parse import urlsplit

import orjson
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from regalia.server.http.responses import refusal_response
from regalia.server.refusal import Refusal
from regalia.server.settings import Settings

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
    "base-uri 'self'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "content-security-policy": _POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-store",
}
_TAKE_RECORDS = ("/api/studies", "/api/companion")
_MAX_TRACKED = 50_000


class Allowance:
    """So many uses in so many seconds for each client, refilled evenly."""

    def __init__(self, uses: int, seconds: int, code: str = "too-many-requests") -> None:
        self._interval = seconds / uses
        self._seconds = seconds
        self._code = code
        # When each client's allowance will be whole again.
        self._whole_at: dict[str, float] = {}

    def use(self, client: str) -> None:
        now = time.monotonic()
        whole_at = max(now, self._whole_at.get(client, now)) + self._interval
        if whole_at - now > self._seconds + self._interval / 2:
            raise Refusal(self._code)
        if len(self._whole_at) >= _MAX_TRACKED:
            recent = list(self._whole_at.items())[_MAX_TRACKED // 2 :]
            self._whole_at = {name: at for name, at in recent if at > now}
        self._whole_at[client] = whole_at


class Gate:
    """What each address may still do."""

    def __init__(self, settings: Settings) -> None:
        limits = settings.limits
        self._public_host = urlsplit(settings.public_url or "").netloc
        self.requests = Allowance(limits.requests_per_minute, 60)
        self.tables = Allowance(limits.tables_per_hour, 3600, "too-many-tables")
        self.guests = Allowance(limits.guests_per_hour, 3600)
        self.chats = Allowance(limits.chats_per_minute, 60)
        self.sockets: Counter[str] = Counter()

    def check_origin(self, headers: Headers) -> None:
        """Programs send no Origin. A browser's must be this server's."""
        origin = headers.get("origin")
        if origin is None:
            return
        host = origin.partition("://")[2]
        if not host or host not in (headers.get("host"), self._public_host):
            raise Refusal("bad-origin")


def address_of(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


class Guard:
    """Middleware: rate, origin and size checks on the way in, and safe headers on the way out."""

    def __init__(self, app: ASGIApp, gate: Gate, settings: Settings) -> None:
        self._app = app
        self._gate = gate
        self._limits = settings.limits
        self._prefix = settings.path_prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A proxy may pass the public address's path on, or take it off.
        if self._prefix and f"{scope.get('path')}/".startswith(f"{self._prefix}/"):
            scope["path"] = scope["path"].removeprefix(self._prefix) or "/"
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        try:
            self._gate.requests.use(address_of(scope))
            if scope["method"] not in ("GET", "HEAD"):
                self._gate.check_origin(Headers(scope=scope))
                receive = await self._read_body(scope, receive)
        except Refusal as refusal:
            return await refusal_response(refusal)(scope, receive, send_guarded)
        return await self._app(scope, receive, send_guarded)

    async def _read_body(self, scope: Scope, receive: Receive) -> Receive:
        headers = MutableHeaders(scope=scope)
        is_record = scope["path"] in _TAKE_RECORDS
        most = self._limits.record_bytes if is_record else self._limits.request_bytes
        too_large = Refusal("request-too-large", limit=most)
        if int(headers.get("content-length", "0")) > most:
            raise too_large
        body, has_more = b"", True
        while has_more:
            message = await receive()
            body += message.get("body", b"")
            has_more = message.get("more_body", False)
            if len(body) > most:
                raise too_large
        # Every body is JSON, also when `curl -d` calls it a form.
        headers["content-type"] = "application/json"
        unread: list[Message] = [{"type": "http.request", "body": _checked_json(body)}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return replay


def _checked_json(body: bytes) -> bytes:
    """Keeps out what could not be stored or sent on: lone surrogates, NaN, vast numbers."""
    try:
        return orjson.dumps(orjson.loads(body.removeprefix(b"\xef\xbb\xbf").strip() or b"{}"))
    except (ValueError, TypeError) as error:
        raise Refusal("bad-request", field="body", reason=f"not JSON ({error})") from None
