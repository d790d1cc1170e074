"""What may be done before a game starts. Each function checks, and returns the entries to log."""

import secrets
from dataclasses import asdict
from typing import Any, NamedTuple

from regalia import factory, registry
from regalia.bots import levels
from regalia.core.errors import quoted
from regalia.core.game import Game
from regalia.core.rng import rng_from
from regalia.host import tokens
from regalia.host.refusal import Refusal
from regalia.host.schemas.tables import AskedOptions
from regalia.host.table import entries
from regalia.host.table.entries import Step
from regalia.host.table.seat import Seat
from regalia.host.table.table import Table
from regalia.schemas import GameOptions

PATIENCE_DAYS = 7


class Continuation(NamedTuple):
    """What a table needs in order to play on from a position of another game."""

    game: str
    players: int
    options: AskedOptions
    start: entries.Opening


def resolve_options(
    game: str, players: int, asked: AskedOptions, or_solo: bool = False
) -> GameOptions:
    definition = registry.find(game)
    count = definition.read_players(players, or_solo)
    return definition.resolve_options(count, asked, rng_from(None))


def read_bot(name: str) -> str | None:
    """The bot's name, or None for a person's seat."""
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
    """The entry that creates a table. `terms` are its other fields."""
    options = resolve_options(game, len(seats), asked_options, bool(terms.get("challenge")))
    seated = [_stored(seat) for seat in seats]
    name = registry.find(game).name
    return entries.Create(
        name, asked_options, options, seated, patience_days=PATIENCE_DAYS, **terms
    )


def require_waiting(table: Table) -> None:
    if table.status != "waiting":
        raise Refusal("table-closed" if table.status == "closed" else "game-started")


def reserve(table: Table, wanted: int | None, guest: str) -> list[Step]:
    """Keeps a seat for a player, who then needs no link."""
    require_waiting(table)
    if any(seat.guest == guest for seat in table.seats):
        return []
    return [entries.Reserve(free_seat(table, wanted), guest, tokens.unknown_hash())]


def free_seat(table: Table, wanted: int | None) -> int:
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


def has_free_seat(table: Table) -> bool:
    return any(seat.status == "free" for seat in table.seats)


def awaits_host(table: Table) -> bool:
    """Whether the table is full and waits to be started, or has a seat that was turned down."""
    has_gap = bool(table.declined) and has_free_seat(table)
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
