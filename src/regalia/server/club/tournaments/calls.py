"""Calls players to their tables, on every device on which they have a page open.

One query serves all who listen to this process, and it sees what any process has stored.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Connection

from regalia.host.refusal import Refusal, status_of
from regalia.host.wall_clock import now
from regalia.server.live.outbox import Outbox
from regalia.server.schemas.tournaments import Call
from regalia.server.store.club import pairings, tournaments
from regalia.server.store.database import Database
from regalia.server.store.people import players
from regalia.server.store.play.changes import to_json


@dataclass
class _Listener:
    player: str
    token_hash: str
    told: list[Call] | None = None


def _calls_by_player(connection: Connection) -> dict[str, list[Call]]:
    """Each player's calls to waiting tables.

    A player who has withdrawn may still come to their table, but is not called to it.
    """
    calls, found = list(pairings.calls(connection)), defaultdict(list)
    gone = tournaments.not_playing(connection, {call["tournament"] for _, call in calls})
    for player, call in calls:
        if call["has_come"] or player not in gone.get(call["tournament"], {}):
            found[player].append(call)
    return found


def _signed_out(token_hashes: set[str], connection: Connection) -> set[str]:
    guests = {token_hash: players.find_guest(connection, token_hash) for token_hash in token_hashes}
    return {key for key, guest in guests.items() if not guest or guest.standing != "active"}


class Calls:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._listeners: dict[Outbox, _Listener] = {}

    def admit(self, outbox: Outbox, player: str, token_hash: str) -> None:
        """Adds a listener. The next push sends it the player's calls, even if there are none."""
        self._listeners[outbox] = _Listener(player, token_hash)

    def dismiss(self, outbox: Outbox) -> None:
        del self._listeners[outbox]

    async def push(self) -> None:
        if not self._listeners:
            return
        calls = await self._database.read(_calls_by_player)
        behind = {
            outbox: listener
            for outbox, listener in self._listeners.items()
            if listener.told != calls.get(listener.player, [])
        }
        # A device may have been signed out since its hello.
        hashes = {listener.token_hash for listener in behind.values() if listener.player in calls}
        lapsed = await self._database.read(partial(_signed_out, hashes)) if hashes else set()
        for outbox, listener in behind.items():
            if listener.token_hash in lapsed:
                outbox.close(4000 + status_of(Refusal("bad-guest")))
                continue
            listener.told = calls.get(listener.player, [])
            outbox.tell(to_json({"type": "calls", "now": now(), "calls": listener.told}))
