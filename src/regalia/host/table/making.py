"""Makes a table from a request. Repeating a request that has a key gives the same table."""

from functools import partial

from regalia import registry
from regalia.host import tokens, user_text
from regalia.host.limits import Limits
from regalia.host.refusal import Refusal
from regalia.host.schemas import requests
from regalia.host.schemas.answers import MadeTable
from regalia.host.table import challenges, waiting
from regalia.host.table.entries import Create, Step
from regalia.host.table.joining import Identity, Joining
from regalia.host.table.seat import Seat
from regalia.host.table.steps import Command
from regalia.host.table.table import Table
from regalia.host.table.waiting import Continuation, opening_of
from regalia.host.wall_clock import now


class TablePlan:
    """All that a request for a table asks for.

    The carrier calls `check_seating`, stores `creation` unless the table exists, and then runs
    `joinings` and `reservations`. Those can be repeated, so a retry finishes a request that was
    cut short.
    """

    def __init__(self, request: requests.NewTable, host: Identity | None, secret: str) -> None:
        self._deal = deal = _fixed_deal(request)
        if deal:
            fixed = {"seats": ["human", *deal.rivals], "first": deal.first, "rated": False}
            request = request.model_copy(update=fixed)
        self._request = request
        self._host = host
        key = request.key or tokens.new_token()
        # The id, the tokens and a random first seat all come from this seed.
        seed = tokens.signed(secret, "table", key, host.player if host else "", repr(request))
        self.table_id = tokens.id_from(seed)
        self.host_token = tokens.token_for(seed, "host")
        self._invite = (
            tokens.invite_to(secret, self.table_id) if host else tokens.token_for(seed, "invite")
        )
        self._seat_tokens = [
            tokens.token_for(seed, "seat", str(sitter.seat)) for sitter in request.join
        ]
        count, drawn = len(request.seats), int(tokens.token_for(seed, "first"), 16)
        first = drawn % count if request.first == "random" else request.first
        self._first = waiting.read_first(first, count)
        # Where each of the request's seats ends up, once the first to move is in seat 0.
        self._placed = [(index - self._first) % count for index in range(count)]

    @property
    def has_bots(self) -> bool:
        return any(kind != "human" for kind in self._request.seats)

    def check_seating(self, limits: Limits) -> None:
        """Checks those who are to join the table, and those who are to be invited to it."""
        request = self._request
        taken = [sitter.seat for sitter in request.join]
        taken += [kept.seat for kept in request.invitations]
        free = {index for index, kind in enumerate(request.seats) if kind == "human"}
        if len(set(taken)) < len(taken) or not set(taken) <= free:
            raise Refusal("bad-seats")
        for sitter in request.join:
            user_text.read_name(sitter.name, limits)
        if request.invitations and self._host is None:
            raise Refusal("bad-guest")

    def creation(self, continuation: Continuation | None = None) -> Create:
        """`continuation` is what `tasks.opening` gives for the request's origin, if it has one."""
        request, host, first = self._request, self._host, self._first
        seats = [Seat.for_bot(waiting.read_bot(name)) for name in request.seats]
        if continuation:
            self._check_origin(continuation)
        if self._deal:
            game = self._deal.game
            continuation = Continuation(game.name, game.players, game.options, opening_of(game))
        return waiting.creation(
            request.game,
            seats[first:] + seats[:first],
            continuation.options if continuation else request.options,
            start=continuation.start if continuation else None,
            invite_hash=tokens.hashed(self._invite),
            host_hash=tokens.hashed(self.host_token),
            host_guest=host.player if host else None,
            host_keys={tokens.hashed(self.host_token): host.device if host else ""},
            wait_for_host=request.wait_for_host,
            listed=request.listed,
            rated=request.rated,
            clock=request.clock.terms() if request.clock else None,
            challenge=self._deal.terms if self._deal else None,
        )

    def _check_origin(self, continuation: Continuation) -> None:
        request = self._request
        asked = registry.find(request.game).name, len(request.seats)
        is_same_game = asked == (continuation.game, continuation.players)
        if not is_same_game or self._first or request.options or request.wait_for_host:
            reason = "it fixes the game, the number of seats, their order and the options"
            raise Refusal("bad-request", field="origin", reason=reason)

    def joinings(self) -> list[Joining]:
        """A request to join for each person who sits down at the host's device."""
        found = []
        for sitter, token in zip(self._request.join, self._seat_tokens, strict=True):
            asked = requests.Join(
                name=sitter.name,
                invite=self._invite,
                seat=self._placed[sitter.seat],
                for_other=sitter.for_other,
            )
            found.append(Joining(self.table_id, asked, self._host, token))
        return found

    def reservations(self) -> list[Command]:
        """A command that reserves a seat for each player who is invited."""
        return [
            partial(_reserve_if_free, self._placed[kept.seat], kept.player)
            for kept in self._request.invitations
        ]

    def answer(self) -> MadeTable:
        return {
            "id": self.table_id,
            "invite": self._invite,
            "host_token": self.host_token,
            "seats": self._placed,
            "tokens": self._seat_tokens,
        }


def _fixed_deal(request: requests.NewTable) -> challenges.FixedDeal | None:
    """The daily deal or the solo challenge that the request asks for, if it asks for one."""
    if request.daily is None and request.solo is None:
        return None
    kind = "solo" if request.daily is None else "daily"
    given = request.model_dump(exclude_defaults=True).keys() - {"game", "join", "key", "rated"}
    if given != {"seats", kind} or request.seats != ["human"]:
        reason = 'it takes the seats ["human"], and fixes the rest of the table itself'
        raise Refusal("bad-request", field=kind, reason=reason)
    if request.daily is None:
        return challenges.solo(request.game, request.solo or 0)
    return challenges.daily(request.game, request.daily, now())


def _reserve_if_free(seat: int, player: str, table: Table) -> list[Step]:
    """Reserves the seat for the player, if it is still free.

    When a request is retried, the player may already have taken the seat or turned it down.
    """
    is_free = seat < len(table.seats) and table.seats[seat].status == "free"
    if table.status != "waiting" or not is_free or player in table.declined:
        return []
    return waiting.reserve(table, seat, player)
