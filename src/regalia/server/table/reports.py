"""What a table says of itself: to a seat, in a list, and as a record."""

from typing import cast

from regalia.schemas import view_of
from regalia.server.schemas.tables import (
    ClockState,
    CommonState,
    SeatInfo,
    SeatState,
    State,
    StoredSummary,
    TableInfo,
)
from regalia.server.table.playing import undo_offer
from regalia.server.table.table import Table
from regalia.server.table.verdict import result


def _seats(table: Table) -> list[SeatInfo]:
    return [
        {
            "name": seat.name,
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


def _shared(table: Table) -> TableInfo:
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
    table.info = info
    return info


def summary(table: Table) -> StoredSummary:
    return {
        **_shared(table),
        "clock": table.clock_terms,
        "created_at": table.created_at,
        "updated_at": table.updated_at,
    }


def common_state(table: Table, now: int) -> CommonState:
    return {
        **_shared(table),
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
    }


def state(table: Table, seat: int | None, since: int | None, common: CommonState) -> State:
    own = None if seat is None else table.seats[seat]
    may_move = own is not None and seat == common["to_move"] and not own.stand_in
    seen: SeatState = {
        **common,
        "seat": seat,
        "legal_moves": table.game.legal_moves() if may_move else [],
        "view": view_of(table.game, seat) if table.has_started else None,
        "undo": None if seat is None else undo_offer(table, seat)[0],
        "move_key": own.move_key if own else None,
    }
    report = cast(State, seen)
    if since is not None:
        # A version from the future means that the database was restored from a backup.
        report["reset"] = reset = since == 0 or not table.undo_version <= since <= table.version
        report["events"] = table.events_since(seat, 0 if reset else since)
    return report


def record(table: Table) -> str:
    resigned = [str(index) for index, seat in enumerate(table.seats) if seat.status == "resigned"]
    stopped = f"resigned by seat {', '.join(resigned)}" if resigned else None
    return table.game.record([seat.name or seat.bot for seat in table.seats], stopped)
