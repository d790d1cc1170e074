"""The ways to get a seat's token: by joining, by a link that moves a seat, or as its player.

Each class stands for one request. Its `steps` is the command, and its `answer` is read afterwards.
"""

from typing import NamedTuple

from regalia.host import tokens, user_text
from regalia.host.limits import Limits
from regalia.host.refusal import Refusal
from regalia.host.schemas import requests
from regalia.host.schemas.answers import OwnSeats, Seated
from regalia.host.table import entries, upkeep, waiting
from regalia.host.table.access import require_seat
from regalia.host.table.entries import Step
from regalia.host.table.names import Label
from regalia.host.table.table import Table


class Identity(NamedTuple):
    """The ids of a player and of the device from which they ask."""

    player: str
    device: str


class _NewToken:
    def __init__(self, token: str) -> None:
        self._token = token
        self._token_hash = tokens.hashed(token)

    def _is_seated(self, table: Table) -> bool:
        """Whether the token has a seat already, as when a successful request is retried."""
        return table.seat_of(self._token_hash) is not None

    def answer(self, table: Table) -> Seated:
        return {"seat": require_seat(table, self._token_hash), "token": self._token}


class Joining(_NewToken):
    """Takes a free seat, or one that was kept for the player."""

    def __init__(
        self, table_id: str, request: requests.Join, who: Identity | None, token: str | None = None
    ) -> None:
        super().__init__(token or tokens.token_for(request.key, "join", table_id))
        self._table_id = table_id
        self._request = request
        self._player = who.player if who else None
        self._device = who.device if who else None
        self._invite_hash = tokens.hashed(request.invite or "")

    def label(self, limits: Limits) -> Label | None:
        """The name that was typed for the seat. It is stored beside the log, and never in it."""
        name = user_text.read_name(self._request.name, limits)
        if name is None:
            return None
        is_own = not self._request.for_other
        return Label(self._token_hash, self._table_id, name, self._player, is_own)

    def is_invited(self, table: Table) -> bool:
        return table.listed or self._invite_hash == table.invite_hash

    def is_guess(self, table: Table, caller_hash: str | None) -> bool:
        """Whether the request tries an invite that its sender may not have been given."""
        return bool(self._request.invite) and not table.listed and not table.is_host(caller_hash)

    def steps(self, table: Table) -> list[Step]:
        if self._is_seated(table):
            return []
        if not self.is_invited(table):
            raise Refusal("bad-invite")
        player, device, token_hash = self._player, self._device, self._token_hash
        if self._request.for_other:
            # The player only holds the seat, for someone who shares their device.
            seat = waiting.free_seat(table, self._request.seat)
            return [entries.Join(seat, None, token_hash, device, holder=player)]
        for seat, kept in enumerate(table.seats if table.status == "waiting" else []):
            # A player for whom a seat is kept may still come by the table's link.
            if device and kept.status == "invited" and kept.holder == player:
                return [entries.Sit(seat, token_hash, device), entries.Accept(seat)]
        seat = waiting.free_seat(table, self._request.seat)
        return [entries.Join(seat, player, token_hash, device)]


class Claiming(_NewToken):
    """Moves a seat to the device that brings its transfer code."""

    def __init__(self, request: requests.Claim, who: Identity | None) -> None:
        super().__init__(tokens.token_for(request.key, "claim", request.code))
        self._code_hash = tokens.hashed(request.code)
        self._holder = who.player if who else ""
        self._device = who.device if who else None

    def is_guess(self, table: Table) -> bool:
        return not self._is_seated(table)

    def offered_seat(self, table: Table) -> int | None:
        """The seat that the transfer code is for, or None if the code is wrong."""
        hashes = [seat.transfer_hash for seat in table.seats]
        return hashes.index(self._code_hash) if self._code_hash in hashes else None

    def steps(self, table: Table) -> list[Step]:
        if self._is_seated(table):
            return []
        seat = self.offered_seat(table)
        if seat is None:
            raise Refusal("bad-transfer")
        return [entries.Claim(seat, self._token_hash, self._holder, self._device)]


class SittingDown:
    """Gives a device tokens of its own for its player's seats. Asking again gives the same ones."""

    def __init__(self, who: Identity, device_token: str | None, secret: str) -> None:
        self._who = who
        self._device_token = device_token
        self._secret = secret

    def _tokens(self, table: Table) -> dict[int | None, str]:
        """The device's token for each of the player's seats. The key None stands for the host."""
        player = self._who.player
        held: dict[int | None, str] = {
            index: seat.token_hash or ""
            for index, seat in enumerate(table.seats)
            if seat.holder == player
        }
        if table.host_guest == player and table.status == "waiting":
            held[None] = "host"
        return {
            seat: tokens.token_for(self._device_token, "sit", table.id, context)
            for seat, context in held.items()
        }

    def steps(self, table: Table) -> list[Step]:
        hashes = {seat: tokens.hashed(token) for seat, token in self._tokens(table).items()}
        return upkeep.sit(table, self._who.device, hashes)

    def answer(self, table: Table) -> OwnSeats:
        given = self._tokens(table)
        host_token = given.pop(None, None)
        answer: OwnSeats = {
            "seats": [
                {"seat": seat, "token": token} for seat, token in given.items() if seat is not None
            ]
        }
        if host_token:
            answer["host_token"] = host_token
            invite = tokens.invite_to(self._secret, table.id)
            # A rematch keeps the invite of the table before it, so this one would not open it.
            if tokens.hashed(invite) == table.invite_hash:
                answer["invite"] = invite
        return answer
