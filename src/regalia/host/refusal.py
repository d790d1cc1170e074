"""Every way in which a request can be refused."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from regalia.core.errors import RegaliaError
from regalia.host.schemas.answers import Error

# By code: the HTTP status, and the message with its details to fill in.
REFUSALS = {
    "bad-token": (401, "this needs the token of a seat at this table"),
    "bad-guest": (401, "this guest is unknown here"),
    "seat-lost": (401, "this token no longer holds a seat here"),
    "club-only": (401, "this server is private, and needs the club's code"),
    "bad-code": (403, "this code is wrong, used up or too old"),
    "bad-passkey": (403, "this passkey is unknown here, or its answer is wrong"),
    "banned": (403, "this player is banned"),
    "muted": (403, "this player is muted"),
    "blocked": (403, "a player's block stands in the way"),
    "private-chat": (403, "only those at this table may read its chat"),
    "admin-only": (403, "only an admin may do this"),
    "command-only": (403, "admins are made and acted on only by `regalia admin`"),
    "organiser-only": (403, "only the tournament's organiser may do this"),
    "tournament-table": (403, "a tournament's game must be played by its own players"),
    "bad-invite": (403, "the invite is missing or wrong"),
    "bad-transfer": (403, "this link to a seat is wrong, used up or replaced"),
    "host-only": (403, "only the host may do this"),
    "not-your-turn": (403, "it is not this seat's turn"),
    "seat-away": (403, "a bot is standing in for this seat; return to it first"),
    "hints-need-bots": (403, "hints are only for games against bots alone"),
    "solo-table": (403, "a solo challenge has no hints, stand-ins or rematches"),
    "day-to-come": (403, "that date has not begun anywhere yet"),
    "not-yours": (403, "this belongs to another player"),
    "bad-origin": (403, "the request comes from a page of another site"),
    "table-not-found": (404, "there is no such table"),
    "player-not-found": (404, "there is no such player"),
    "tournament-not-found": (404, "there is no such tournament"),
    "not-found": (404, "there is nothing at this address"),
    "needs-server": (404, "this needs a server"),
    "study-not-found": (404, "there is no such study"),
    "wrong-method": (405, "this address does not take that method"),
    "stale-version": (409, "the table has moved on to version {version}"),
    "out-of-time": (409, "this seat's time ran out first"),
    "table-full": (409, "every seat is taken"),
    "seat-taken": (409, "that seat is taken"),
    "seats-free": (409, "some seats are still empty"),
    "game-started": (409, "the game has already started"),
    "game-not-started": (409, "the game has not started yet"),
    "game-running": (409, "the game is not over yet"),
    "table-finished": (409, "the game is over"),
    "table-closed": (409, "this table has been called off"),
    "undo-refused": (409, "that move showed something hidden, or a rival has moved since"),
    "undo-needs-practice": (409, "taking this back marks the game as practice; say that it may"),
    "player-not-absent": (409, "that player is online, or has not been away long enough"),
    "stand-in-moving": (409, "the stand-in is making the overdue move; try again in a moment"),
    "seat-resigned": (409, "this seat has resigned"),
    "list-full": (409, "there may be at most {limit} of these; remove one first"),
    "entries-closed": (409, "this tournament takes no more players"),
    "tournament-over": (409, "this tournament has ended"),
    "too-few-players": (409, "a tournament needs two players"),
    "not-rated": (409, "this game is not rated"),
    "study-changed": (409, "the study was changed elsewhere, and is at version {version}"),
    "too-many-studies": (409, "a player may keep at most {limit} studies"),
    "review-first": (409, "the game has not been reviewed to its end"),
    "table-damaged": (410, "this table's stored log is damaged"),
    "request-too-large": (413, "a request may have at most {limit} bytes"),
    "bad-request": (422, "{field}: {reason}"),
    "not-an-export": (422, "this is not a file that Regalia exported from a device: {reason}"),
    "newer-export": (422, "a newer Regalia wrote this file, in format {version}; update first"),
    "bad-seats": (422, "each kept seat must be occupied, and be named once"),
    "no-such-bot": (422, "a seat is 'human' or one of {known}, not {name}"),
    "bad-push-service": (422, "notices go only over HTTPS, to push services known to this server"),
    "start-passed": (422, "the time to start has already passed"),
    "text-empty": (422, "the text is empty"),
    "text-too-long": (422, "the text may have at most {limit} characters"),
    "too-many-requests": (429, "too many requests; wait a moment"),
    "too-many-tables": (429, "too many new tables from this address; wait a while"),
    "too-many-sockets": (429, "too many open connections from this address"),
    "too-many-guesses": (429, "too many wrong codes from this address; wait a while"),
    "too-much-stored": (429, "this address has stored too much today; games can still be played"),
    "table-log-full": (429, "this table has had too many changes; only moves are still taken"),
    "server-error": (500, "the server failed; its log has the cause"),
    "storage-unavailable": (503, "the database cannot be reached or written; try again"),
    "storage-full": (503, "the server is short of space; games can still be played"),
    "device-full": (503, "this device has no room left to store anything"),
    "device-cannot-store": (503, "this browser does not let Regalia store anything"),
    "device-stopped": (503, "the engine on this device stopped, and is starting again"),
    "bots-busy": (503, "the bots have too much to do; try again soon"),
}


class Refusal(RegaliaError):
    def __init__(self, code: str, /, **details: Any) -> None:
        super().__init__(code, REFUSALS[code][1].format(**details), **details)

    def __reduce__(self) -> tuple[Callable[[], "Refusal"], tuple[()]]:
        """Makes a refusal picklable, so that a task in a worker process can raise it."""
        return partial(Refusal, self.code, **self.details), ()


def status_of(error: RegaliaError) -> int:
    """The error's HTTP status. The engine's own errors are all 422."""
    return REFUSALS[error.code][0] if isinstance(error, Refusal) else 422


def body_of(error: RegaliaError) -> Error:
    return {"code": error.code, "message": str(error), "details": error.details}


def bad_request(faults: Sequence[Any]) -> Refusal:
    """A refusal that names the first of pydantic's validation errors."""
    place = [str(part)[:40] for part in faults[0]["loc"] if part not in ("body", "query", "header")]
    return Refusal("bad-request", field=".".join(place) or "body", reason=faults[0]["msg"][:200])
