"""What may be done before a game starts. Each function checks, and returns the entries to log."""

import secrets
from dataclasses import asdict

import regalia
from regalia import bots, registry
from regalia.core.errors import quoted
from regalia.core.rng import rng_from
from regalia.core.rules import Json
from regalia.server.refusal import Refusal
from regalia.server.table.seat import Seat
from regalia.server.table.table import Table

# An entry's kind and data. The room adds the time.
Step = tuple[str, Json]
PATIENCE_DAYS = 7


def resolve_options(game: str, players: int, asked: Json) -> Json:
    rules = registry.find(game)
    return rules.resolve_options(rules.read_players(players), asked, rng_from(None))


def read_bot(name: str) -> str | None:
    """None for a person's seat."""
    if name != "human" and name not in bots.NAMES:
        raise Refusal("no-such-bot", name=quoted(name), known=", ".join(bots.NAMES))
    return None if name == "human" else name


def read_first(first: int | str, seats: int) -> int:
    if isinstance(first, str):
        return secrets.randbelow(seats)
    if first >= seats:
        raise Refusal("bad-request", field="first", reason="there is no such seat")
    return first


def creation(game: str, seats: list[Seat], asked_options: Json, **terms: object) -> Json:
    """The data of a log's first entry."""
    return {
        "game": registry.find(game).name,
        "asked_options": asked_options,
        "options": resolve_options(game, len(seats), asked_options),
        "seats": [
            {key: value for key, value in asdict(seat).items() if value or value == ""}
            for seat in seats
        ],
        "patience_days": PATIENCE_DAYS,
        **terms,
    }


def rematch_creation(table: Table) -> Json:
    seats = [
        Seat(None, seat.name, seat.guest, seat.token_hash, "invited", moved_to=seat.moved_to)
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
        wait_for_host=False,
        listed=False,
        rated=table.wants_rating,
        clock=table.clock_terms,
        rematch_of=table.id,
    )


def require_waiting(table: Table) -> None:
    if table.status != "waiting":
        raise Refusal("table-closed" if table.status == "closed" else "game-started")


def require_host(table: Table, token_hash: str | None) -> None:
    if token_hash != table.host_hash:
        raise Refusal("bad-token" if table.seat_of(token_hash) is None else "host-only")


def join(table: Table, invite_hash: str, wanted: int | None, person: Json) -> list[Step]:
    if table.seat_of(person["token_hash"]) is not None:
        return []
    if not table.listed and invite_hash != table.invite_hash:
        raise Refusal("bad-invite")
    if table.status == "closed":
        raise Refusal("table-closed")
    free = [index for index, seat in enumerate(table.seats) if seat.status == "free"]
    if not free:
        raise Refusal("table-full")
    if wanted is not None and wanted not in free:
        raise Refusal("seat-taken")
    return [("join", {"seat": free[0] if wanted is None else wanted, **person})]


def accept(table: Table, token_hash: str | None) -> list[Step]:
    seat = table.seat_of(token_hash)
    if seat is None or table.status != "waiting" or table.seats[seat].status != "invited":
        return []
    return [("accept", {"seat": seat})]


def arrange(table: Table, version: int, seats: list[int | str], asked: Json | None) -> list[Step]:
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
    return [("arrange", {"seats": order, "asked_options": asked, "options": options})]


def is_full(table: Table) -> bool:
    return all(seat.status == "present" for seat in table.seats)


def start(table: Table, first: int | str = 0) -> list[Step]:
    require_waiting(table)
    if not is_full(table):
        raise Refusal("seats-free")
    if table.given_start:
        return [("start", {"first": 0, **table.given_start})]
    game = regalia.new(table.game_name, len(table.seats), **table.options)
    opening = {"record": game.rewound().record(), "moves": game.history}
    return [("start", {"first": read_first(first, len(table.seats)), **opening})]


def start_if_ready(table: Table) -> list[Step]:
    is_ready = table.status == "waiting" and not table.wait_for_host and is_full(table)
    return start(table) if is_ready else []


def close(table: Table) -> list[Step]:
    if table.status == "closed":
        return []
    require_waiting(table)
    return [("close", {})]


def decline(table: Table) -> list[Step]:
    """Anyone at a rematch can call it off. Other tables are their host's to close."""
    if not table.rematch_of:
        raise Refusal("host-only")
    return close(table)
