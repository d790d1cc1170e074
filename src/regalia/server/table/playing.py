"""What may be done at a started table. Each function checks, and returns the entries to log."""

import secrets

from regalia.server.refusal import Refusal
from regalia.server.table.table import Decision, Table
from regalia.server.table.waiting import Step

_NOT_PLAYING = {"waiting": "game-not-started", "over": "table-finished", "closed": "table-closed"}


def require_seat(table: Table, token_hash: str | None) -> int:
    seat = table.seat_of(token_hash)
    if seat is None:
        raise Refusal("bad-token")
    return seat


def require_playing(table: Table) -> None:
    if table.status != "playing":
        raise Refusal(_NOT_PLAYING[table.status])


def _require_current(table: Table, version: int) -> None:
    if not table.position_version <= version <= table.version:
        raise Refusal("stale-version", version=table.version)


def _require_present(table: Table, seat: int) -> None:
    status = table.seats[seat].status
    if status != "present":
        raise Refusal(
            {"timed-out": "out-of-time", "left": "seat-away"}.get(status, "seat-resigned")
        )


def _with_deals(table: Table, move: str) -> list[str]:
    """The move and the deals after it, drawn afresh from the system's generator."""
    trial = table.game.copy(secrets.randbits(256), "auto")
    before = len(trial.history)
    trial.play(move)
    return trial.history[before:]


def move(
    table: Table, seat: int, version: int, text: str, key: str | None, continues: bool = False
) -> list[Step]:
    if (seat, key) in table.move_keys:
        return []
    if table.seats[seat].status == "timed-out":
        raise Refusal("out-of-time")
    _require_current(table, version)
    require_playing(table)
    if table.to_move != seat:
        raise Refusal("not-your-turn")
    _require_present(table, seat)
    made = {"seat": seat, "moves": _with_deals(table, text), "key": key}
    return [("move", made | {"continues": True} if continues else made)]


def bot_move(table: Table, position_version: int, text: str) -> list[Step]:
    """Nothing, if the table has moved on while the bot thought."""
    if table.position_version != position_version or not table.bot_to_move:
        return []
    return [("move", {"seat": table.to_move, "moves": _with_deals(table, text)})]


def time_out_if_due(table: Table, now: int) -> list[Step]:
    deadline = table.clock.deadline() if table.clock else None
    return [("timeout", {"seat": table.to_move})] if deadline and now >= deadline else []


def undo_offer(table: Table, seat: int) -> tuple[str | None, int]:
    """On what terms the seat may undo, and how many decisions that takes back."""
    if table.status != "playing" or table.seats[seat].status != "present":
        return None, 0
    for count, decision in enumerate(reversed(table.decisions), 1):
        is_own = decision.seat == seat and decision.by_person
        if is_own and count == 1 and decision.is_fair_to_undo:
            return "fair", _gesture_length(table.decisions, only_fair=True)
        if len(table.people) > 1:
            break
        if is_own:
            earlier = table.decisions[: len(table.decisions) - count + 1]
            return "practice", count - 1 + _gesture_length(earlier, only_fair=False)
    return None, 0


def _gesture_length(decisions: list[Decision], only_fair: bool) -> int:
    """How many of the last decisions one player made as a single gesture."""
    length = 1
    while length < len(decisions) and decisions[-length].continues:
        before = decisions[-length - 1]
        is_own = before.seat == decisions[-1].seat and before.by_person
        if not is_own or (only_fair and not before.is_fair_to_undo):
            break
        length += 1
    return length


def undo(table: Table, seat: int, version: int, allow_practice: bool) -> list[Step]:
    _require_current(table, version)
    require_playing(table)
    terms, decisions = undo_offer(table, seat)
    if terms is None:
        raise Refusal("undo-refused")
    if terms == "practice" and not allow_practice:
        raise Refusal("undo-needs-practice")
    return [("undo", {"seat": seat, "decisions": decisions, "practice": terms == "practice"})]


def hint(table: Table, token_hash: str | None) -> list[Step]:
    """A game with a hint in it is practice."""
    seat = require_seat(table, token_hash)
    require_playing(table)
    if len(table.people) > 1:
        raise Refusal("hints-need-bots")
    if table.to_move != seat:
        raise Refusal("not-your-turn")
    return [] if table.practice else [("hint", {})]


def resign(table: Table, seat: int) -> list[Step]:
    if table.seats[seat].status == "resigned":
        return []
    require_playing(table)
    return [("resign", {"seat": seat})]


def leave(table: Table, seat: int) -> list[Step]:
    if table.status == "waiting":
        return [("vacate", {"seat": seat})]
    require_playing(table)
    return [] if table.seats[seat].stand_in else [("leave", {"seat": seat})]


def stand_in(table: Table, seat: int, is_online: bool, absent_since: int) -> list[Step]:
    """Replaces a player whose turn began before `absent_since`."""
    require_playing(table)
    if seat != table.to_move or is_online or (table.clock and table.clock.is_daily):
        raise Refusal("player-not-absent")
    if table.seats[seat].playing_bot:
        return []
    if table.turn_began > absent_since:
        raise Refusal("player-not-absent")
    return [("leave", {"seat": seat})]


def come_back(table: Table, seat: int) -> list[Step]:
    require_playing(table)
    if table.seats[seat].status == "resigned":
        raise Refusal("seat-resigned")
    return [("return", {"seat": seat})] if table.seats[seat].stand_in else []


def claim(table: Table, code_hash: str, token_hash: str) -> list[Step]:
    if table.seat_of(token_hash) is not None:
        return []
    for index, seat in enumerate(table.seats):
        if seat.transfer_hash == code_hash:
            return [("claim", {"seat": index, "token_hash": token_hash})]
    raise Refusal("bad-transfer")


def require_over(table: Table) -> None:
    if table.status != "over":
        raise Refusal("game-running" if table.status == "playing" else _NOT_PLAYING[table.status])


def offer_rematch(table: Table, next_id: str) -> list[Step]:
    require_over(table)
    return [] if table.rematch else [("rematch", {"table_id": next_id})]
