"""What each address may still do."""

import ipaddress
from collections import Counter
from datetime import timedelta
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import Scope
from throttled import MemoryStore, Throttled, per_duration

from regalia.host.refusal import Refusal
from regalia.server.settings import Settings

# Past this many clients, a limit forgets the one that it has not seen for longest.
_MAX_TRACKED = 50_000
# About what a game's log takes on disk, with its indexes.
_TABLE_BYTES = 16_000


class Allowance:
    """So many uses in so many seconds for each client, refilled evenly."""

    def __init__(self, uses: int, seconds: int, code: str = "too-many-requests") -> None:
        quota = per_duration(timedelta(seconds=seconds), uses)
        store = MemoryStore(options={"MAX_SIZE": _MAX_TRACKED})
        self._limiter = Throttled(using="gcra", quota=quota, store=store)
        self._code = code

    def check(self, client: str) -> None:
        """Refuses a client that has no use left, and counts nothing."""
        if self._limiter.peek(client).remaining < 1:
            raise Refusal(self._code)

    def use(self, client: str, uses: int = 1) -> None:
        if uses and self._limiter.limit(client, uses).limited:
            raise Refusal(self._code)


class RateLimits:
    def __init__(self, settings: Settings) -> None:
        limits = settings.limits
        self._public_host = urlsplit(settings.public_url or "").netloc
        self.requests = Allowance(limits.requests_per_minute, 60)
        self.tables = Allowance(limits.tables_per_hour, 3600, "too-many-tables")
        self.guests = Allowance(limits.guests_per_hour, 3600)
        self.chats = Allowance(limits.chats_per_minute, 60)
        self.sockets: Counter[str] = Counter()
        self.invitations = Allowance(limits.invitations_per_hour, 3600)
        self.reports = Allowance(limits.reports_per_hour, 3600)
        self.exports = Allowance(limits.exports_per_hour, 3600)
        self.stored_bytes = Allowance(10**6 * limits.megabytes_per_day, 86_400, "too-much-stored")
        self._guesses = Allowance(limits.guesses_per_hour, 3600, "too-many-guesses")

    def note_table(self, address: str) -> None:
        """Counts a new table, and the space that its log will take, since its moves are never
        refused.
        """
        self.tables.use(address)
        self.stored_bytes.use(address, _TABLE_BYTES)

    def note_guess(self, kind: str, address: str, is_right: bool) -> None:
        """Counts a wrong guess at a code.

        Past the limit a right code is refused too, or guessing on would still pay.
        """
        (self._guesses.check if is_right else self._guesses.use)(f"{kind} {address}")

    def check_origin(self, headers: Headers) -> None:
        """Refuses a request whose Origin is another site.

        Programs send no Origin, and are let in.
        """
        origin = headers.get("origin")
        if origin is None:
            return
        host = origin.partition("://")[2]
        if not host or host not in (headers.get("host"), self._public_host):
            raise Refusal("bad-origin")


def address_of(scope: Scope) -> str:
    """The client's address, for limits.

    A whole /64 of IPv6 counts as one, since one home or host has that.
    """
    address = str(scope["client"][0]) if scope.get("client") else "unknown"
    if ":" not in address:
        return address
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Address(int(parsed) >> 64 << 64))
