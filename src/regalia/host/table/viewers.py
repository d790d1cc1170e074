"""Those who follow a table live, and the messages that each of them is owed."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import TypeVar

from regalia.host import messages, tokens
from regalia.host.messages import Message
from regalia.host.refusal import Refusal
from regalia.host.schemas import requests
from regalia.host.schemas.tables import Presence
from regalia.host.table import playing, reports
from regalia.host.table.entries import Step
from regalia.host.table.table import Table
from regalia.schemas import aids_of


class Viewer:
    """One connection to a table. It may follow several seats, if people share a device."""

    def __init__(self, hello: requests.Hello) -> None:
        # By index in the hello's list. None asks for the spectator's view.
        self._token_hashes = {
            index: None if token is None else tokens.hashed(token)
            for index, token in enumerate(hello.tokens)
        }
        self.wants_aids = hello.aids
        # The viewer has had the events up to `version`. `has_state` says whether it has had that
        # version's state too.
        self.version = hello.since
        self.has_state = False
        # The seats that the viewer held when it was last brought up to date.
        self.held: list[int] = []

    def may_read_chat(self, table: Table) -> bool:
        return any(map(table.shows_chat_to, [None, *self._token_hashes.values()]))

    def views(self, table: Table) -> tuple[list[int | None], list[int]]:
        """The views that it is owed, and the indexes of the tokens that have just stopped working.

        Those tokens are forgotten, so each is reported once.
        """
        seats: list[int | None] = []
        lost = []
        for index, token_hash in list(self._token_hashes.items()):
            seat = table.seat_of(token_hash)
            if seat is None and token_hash is not None and not table.is_host(token_hash):
                del self._token_hashes[index]
                lost.append(index)
            elif seat not in seats:
                seats.append(seat)
        return seats or [None], lost

    def move(self, asked: requests.SocketMove, table: Table) -> list[Step]:
        """The steps for a move from this viewer.

        It is made for the seat that it names, or else for the viewer's seat to move.
        """
        seats = map(table.seat_of, self._token_hashes.values())
        held = [seat for seat in seats if seat is not None and asked.seat in (None, seat)]
        if not held:
            raise Refusal("bad-token")
        mover = table.to_move
        seat = mover if mover is not None and mover in held else held[0]
        return playing.move(table, seat, asked.version, asked.move, asked.key, asked.continues)


V = TypeVar("V", bound=Viewer)
T = TypeVar("T")


def bring_up_to_date(
    viewers: Iterable[V], table: Table, now: int, encode: Callable[[Message], T]
) -> Iterator[tuple[V, T]]:
    """Yields each message with its receiver. A state that several are owed is encoded once."""
    encoded: dict[tuple[int | None, int, bool], T] = {}
    common = reports.common_state(table, now)
    for viewer in viewers:
        seats, lost = viewer.views(table)
        for index in lost:
            yield viewer, encode(messages.error(Refusal("seat-lost", index=index)))
        viewer.held = [seat for seat in seats if seat is not None]
        if viewer.has_state and viewer.version == table.version:
            continue
        for seat in seats:
            key = (seat, viewer.version, viewer.wants_aids)
            if key not in encoded:
                state = reports.state(table, seat, viewer.version, common)
                if viewer.wants_aids and table.has_started:
                    state["aids"] = aids_of(table.game, seat, bool(state["legal_moves"]))
                encoded[key] = encode({"type": "state", **state})
            yield viewer, encoded[key]
        viewer.version, viewer.has_state = table.version, True


def head_count(viewers: Collection[Viewer]) -> Presence:
    online = {seat for viewer in viewers for seat in viewer.held}
    return {"online": sorted(online), "spectators": sum(not viewer.held for viewer in viewers)}
