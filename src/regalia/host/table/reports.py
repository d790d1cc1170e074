"""What a table says of itself: to a viewer, and as a record."""

from typing import cast

from regalia.core.game import declare
from regalia.host.schemas.tables import (
    ClockState,
    CommonState,
    SeatInfo,
    SeatState,
    State,
    TableInfo,
)
from regalia.host.table import challenge_results
from regalia.host.table.names import form_of, name_of
from regalia.host.table.playing import undo_offer
from regalia.host.table.table import Table
from regalia.host.table.verdict import result
from regalia.schemas import view_of


def _seats(table: Table) -> list[SeatInfo]:
    seats: list[SeatInfo] = [
        {
            "name": name_of(table.names, seat.sitter, seat.guest),
            "bot": seat.bot,
            "status": seat.status,
            "stand_in": seat.stand_in and seat.playing_bot,
            "guest": seat.guest,
            "holder": seat.holder,
            "conceded": seat.conceded,
            "may_return": table.may_return(index),
        }
        for index, seat in enumerate(table.seats)
    ]
    for shown, seat in zip(seats, table.seats, strict=True):
        if form := form_of(table.names, seat.guest):
            shown["form"] = form
    return seats


def _clock(table: Table, now: int) -> ClockState | None:
    if table.clock_terms is None:
        return None
    clock = table.clock
    remaining = [
        clock.left(index, now) if clock and not seat.bot else None
        for index, seat in enumerate(table.seats)
    ]
    return {
        **table.clock_terms,
        "remaining": remaining,
        "running": clock.running if clock else None,
    }


def table_info(table: Table) -> TableInfo:
    if table.info:
        return table.info
    info: TableInfo = {
        "id": table.id,
        "game": table.game_name,
        "options": table.options,
        "status": table.status,
        "seats": _seats(table),
        "to_move": table.to_move,
        "practice": table.practice,
        "rated": table.is_rated,
        "result": result(table),
    }
    if table.tournament:
        info["tournament"] = table.tournament
    if challenge := challenge_results.describe(table):
        info["challenge"] = challenge
    if table.declined and table.status == "waiting":
        info["declined"] = [{"id": id, "name": table.names.get(id)} for id in table.declined]
    table.info = info
    return info


def common_state(table: Table, now: int) -> CommonState:
    return {
        **table_info(table),
        "version": table.version,
        "now": now,
        "is_over": table.status == "over",
        "clock": _clock(table, now),
        "turn_began": table.turn_began,
        "paused": table.is_paused,
        "listed": table.listed,
        "wait_for_host": table.wait_for_host,
        "at_stake": table.status == "playing" and table.is_at_stake,
        "rematch": table.rematch,
        "rematch_of": table.rematch_of,
        "private_chat": table.has_private_chat,
    }


def state(table: Table, seat: int | None, since: int | None, common: CommonState) -> State:
    occupant = None if seat is None else table.seats[seat]
    may_move = occupant is not None and seat == common["to_move"] and not occupant.stand_in
    seen: SeatState = {
        **common,
        "seat": seat,
        "legal_moves": table.game.legal_moves() if may_move else [],
        "view": view_of(table.game, seat) if table.has_started else None,
        "undo": None if seat is None else undo_offer(table, seat)[0],
        "move_key": occupant.move_key if occupant else None,
    }
    report = cast(State, seen)
    if since is not None:
        # A version from the future means that the database was restored from a backup.
        report["reset"] = reset = since == 0 or not table.undo_version <= since <= table.version
        report["events"] = table.events_since(seat, 0 if reset else since)
    return report


def state_for(table: Table, token_hash: str | None, since: int | None, now: int) -> State:
    """The table's state for the holder of a token.

    A token that holds no seat gets the spectator's state.
    """
    return state(table, table.seat_of(token_hash), since, common_state(table, now))


def record(table: Table) -> str:
    """The game's record.

    While people play on for practice, the record stops at the verdict, to keep secrets.
    """
    game = (table.game_at_verdict if table.status == "playing" else None) or table.game
    outcome = result(table)
    forfeits = outcome["forfeits"] if outcome else []
    resigned = [str(seat) for seat, why in enumerate(forfeits) if why == "resigned"]
    stopped = f"resigned by seat {', '.join(resigned)}" if resigned else None
    names = [seat["name"] or seat["bot"] for seat in table_info(table)["seats"]]
    return declare(game, outcome).record(names, stopped)
