"""What may be done before a game starts. Each function checks, and returns the entries to log."""

import secrets
from dataclasses import asdict
from typing import Any

from regalia import factory, registry
from regalia.bots import levels
from regalia.core.errors import quoted
from regalia.core.game import Game
from regalia.core.rng import rng_from
from regalia.host.refusal import Refusal
from regalia.host.schemas.tables import AskedOptions
from regalia.host.table import entries
from regalia.host.table.entries import Step
from regalia.host.table.seat import Seat
from regalia.host.table.table import Table
from regalia.schemas import GameOptions

PATIENCE_DAYS = 7


def resolve_options(game: str, players: int, asked: AskedOptions) -> GameOptions:
    definition = registry.find(game)
    return definition.resolve_options(definition.read_players(players), asked, rng_from(None))


def read_bot(name: str) -> str | None:
    """None for a person's seat."""
    if name != "human" and name not in levels.ALL_NAMES:
        known = f"{', '.join(levels.NAMES)}, level-1 to {levels.ALL_NAMES[-1]}"
        raise Refusal("no-such-bot", name=quoted(name), known=known)
    return None if name == "human" else name


def read_first(first: int | str, seats: int) -> int:
    if isinstance(first, str):
        return secrets.randbelow(seats)
    if first >= seats:
        raise Refusal("bad-request", field="first", reason="there is no such seat")
    return first


def _stored(seat: Seat) -> dict[str, Any]:
    fields = asdict(seat)
    keys = fields.pop("keys")
    stored = {key: value for key, value in fields.items() if value or value == ""}
    return stored | {"given_keys": keys} if seat.is_person else stored


def creation(
    game: str, seats: list[Seat], asked_options: AskedOptions, **terms: Any
) -> entries.Create:
    """`terms` are the entry's other fields."""
    options = resolve_options(game, len(seats), asked_options)
    seated = [_stored(seat) for seat in seats]
    name = registry.find(game).name
    return entries.Create(
        name, asked_options, options, seated, patience_days=PATIENCE_DAYS, **terms
    )


def rematch_creation(table: Table) -> entries.Create:
    seats = [
        Seat(
            None,
            seat.guest,
            seat.token_hash,
            "invited",
            seat.sitter,
            moved_to=seat.moved_to,
            given_keys=seat.keys,
        )
        if seat.is_person
        else Seat.for_bot(seat.bot)
        for seat in table.seats[1:] + table.seats[:1]
    ]
    return creation(
        table.game_name,
        seats,
        table.asked_options,
        invite_hash=table.invite_hash,
        host_hash=table.host_hash,
        host_guest=table.host_guest,
        host_keys={**table.host_keys},
        wait_for_host=False,
        listed=False,
        rated=table.wants_rating,
        clock=table.clock_terms,
        rematch_of=table.id,
        chat_of=table.chat_id,
        private_chat=table.has_private_chat,
    )


def require_waiting(table: Table) -> None:
    if table.status != "waiting":
        raise Refusal("table-closed" if table.status == "closed" else "game-started")


def require_host(table: Table, token_hash: str | None) -> None:
    if not table.is_host(token_hash):
        raise Refusal("bad-token" if table.seat_of(token_hash) is None else "host-only")


def join(
    table: Table,
    invite_hash: str,
    wanted: int | None,
    guest: str | None,
    token_hash: str,
    device: str | None = None,
    for_other: bool = False,
) -> list[Step]:
    """With `for_other` the guest only holds the seat, for someone who shares their device."""
    if table.seat_of(token_hash) is not None:
        return []
    if not table.listed and invite_hash != table.invite_hash:
        raise Refusal("bad-invite")
    if for_other:
        return [entries.Join(_free_seat(table, wanted), None, token_hash, device, holder=guest)]
    kept = [at for at, own in enumerate(table.seats) if own.status == "invited"]
    for seat in kept:
        # A player for whom a seat is kept may come by the link all the same.
        if device and table.seats[seat].holder == guest and table.status == "waiting":
            return [entries.Sit(seat, token_hash, device), entries.Accept(seat)]
    return [entries.Join(_free_seat(table, wanted), guest, token_hash, device)]


def reserve(table: Table, wanted: int | None, guest: str, token_hash: str) -> list[Step]:
    require_waiting(table)
    if any(seat.guest == guest for seat in table.seats):
        return []
    return [entries.Reserve(_free_seat(table, wanted), guest, token_hash)]


def _free_seat(table: Table, wanted: int | None) -> int:
    if table.status == "closed":
        raise Refusal("table-closed")
    free = [index for index, seat in enumerate(table.seats) if seat.status == "free"]
    if not free:
        raise Refusal("table-full")
    if wanted is not None and wanted not in free:
        raise Refusal("seat-taken")
    return free[0] if wanted is None else wanted


def accept(table: Table, seat: int) -> list[Step]:
    if table.status != "waiting" or table.seats[seat].status != "invited":
        return []
    return [entries.Accept(seat)]


def arrange(
    table: Table, version: int, seats: list[int | str], asked: AskedOptions | None
) -> list[Step]:
    require_waiting(table)
    if version != table.version:
        raise Refusal("stale-version", version=table.version)
    if table.given_start:
        raise Refusal("bad-seats")
    kept = [seat for seat in seats if isinstance(seat, int)]
    if len(set(kept)) < len(kept) or not set(kept) <= set(range(len(table.seats))):
        raise Refusal("bad-seats")
    is_same_game = asked is None and len(seats) == len(table.seats)
    asked = table.asked_options if asked is None else asked
    options = table.options if is_same_game else resolve_options(table.game_name, len(seats), asked)
    order = [seat if isinstance(seat, int) else read_bot(seat) for seat in seats]
    return [entries.Arrange(order, asked, options)]


def is_full(table: Table) -> bool:
    return all(seat.status == "present" for seat in table.seats)


def awaits_host(table: Table) -> bool:
    """Whether the table is full and waits to be started, or has a seat that was turned down."""
    has_gap = bool(table.declined) and any(seat.status == "free" for seat in table.seats)
    return table.status == "waiting" and (is_full(table) or has_gap)


def opening_of(game: Game) -> entries.Opening:
    return {"record": game.rewound().record(), "moves": game.history}


def start(table: Table, first: int | str = 0) -> list[Step]:
    require_waiting(table)
    if not is_full(table):
        raise Refusal("seats-free")
    if table.given_start:
        return [entries.Start(0, **table.given_start)]
    game = factory.new(table.game_name, len(table.seats), **table.options)
    return [entries.Start(read_first(first, len(table.seats)), **opening_of(game))]


def start_if_ready(table: Table) -> list[Step]:
    is_ready = table.status == "waiting" and not table.wait_for_host and is_full(table)
    return start(table) if is_ready else []


def close(table: Table) -> list[Step]:
    if table.status == "closed":
        return []
    require_waiting(table)
    return [entries.Close()]


def decline(table: Table) -> list[Step]:
    """Anyone at a rematch can call it off. Other tables are their host's to close."""
    if not table.rematch_of:
        raise Refusal("host-only")
    return close(table)
