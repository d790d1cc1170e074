"""Checks a private server's club code. Middleware does so, which covers any route added later."""

import hmac

from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import Scope

from regalia.host import tokens
from regalia.host.refusal import Refusal
from regalia.server.http.pages import Pages
from regalia.server.http.rate_limits import RateLimits, address_of
from regalia.server.settings import Settings

_ENTRANCE = "/api/club"
_HEADER = b"regalia-club"
# As long as browsers keep any cookie.
_PASS_SECONDS = 400 * 86_400


class ClubCodeCheck:
    def __init__(self, settings: Settings, key: str, rate_limits: RateLimits, pages: Pages) -> None:
        self._key = key
        self._rate_limits = rate_limits
        self._pages = pages
        self._path = settings.path_prefix or "/"
        # A new code makes every old pass useless.
        self._pass = settings.club_code and self._pass_for(settings.club_code)
        # Cookies ignore ports, and two clubs may share a host.
        self._cookie = f"regalia-{tokens.signed(key, 'cookie')[:8]}"

    def _pass_for(self, code: str) -> str:
        return tokens.signed(self._key, "pass", tokens.read_code(code))

    def _is_pass(self, text: str) -> bool:
        return hmac.compare_digest(text.encode(), (self._pass or "").encode())

    def check(self, scope: Scope) -> None:
        """Refuses a request that lacks the club's pass or code.

        The pages' own files are served, since they hold no data and must ask for the code.
        """
        if not self._pass:
            return
        is_open = scope["path"] == _ENTRANCE or self._pages.serves(scope["path"])
        if is_open and scope["type"] == "http":
            return
        if self._is_pass(HTTPConnection(scope).cookies.get(self._cookie, "")):
            return
        code = dict(scope["headers"]).get(_HEADER)
        if code is None or not self._is_code(code.decode(errors="replace"), scope):
            raise Refusal("club-only")

    def _is_code(self, code: str, scope: Scope) -> bool:
        is_right = self._is_pass(self._pass_for(code))
        self._rate_limits.note_guess("club", address_of(scope), is_right)
        return is_right

    def admit(self, code: str, scope: Scope, response: Response) -> None:
        if not self._pass:
            return
        if not self._is_code(code, scope):
            raise Refusal("bad-code")
        is_secure = HTTPConnection(scope).headers.get("origin", "").startswith("https:")
        response.set_cookie(
            self._cookie,
            self._pass,
            _PASS_SECONDS,
            path=self._path,
            secure=is_secure,
            httponly=True,
        )
