"""What may be done at a started table. Each function checks, and returns the entries to log."""

import secrets

from regalia.host.limits import Limits
from regalia.host.refusal import Refusal
from regalia.host.schemas.tables import UndoTerms
from regalia.host.table import entries, waiting
from regalia.host.table.entries import Step
from regalia.host.table.table import Decision, Table
from regalia.host.table.verdict import concede
from regalia.schemas import View, view_of

_NOT_PLAYING = {"waiting": "game-not-started", "over": "table-finished", "closed": "table-closed"}


def require_playing(table: Table) -> None:
    if table.status != "playing":
        raise Refusal(_NOT_PLAYING[table.status])


def require_casual(table: Table) -> None:
    if table.tournament:
        raise Refusal("tournament-table")


def require_rivals(table: Table) -> None:
    if len(table.seats) == 1:
        raise Refusal("solo-table")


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
    """The move and the deals after it, drawn afresh from the system's generator.

    Only a challenge's come from its seed, which fixes the order of each deck.
    """
    seed = table.challenge["seed"] if table.challenge else secrets.randbits(256)
    trial = table.game.copy(seed, "auto")
    trial.play(move)
    return trial.history[table.history_length :]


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
    return [entries.Move(seat, _with_deals(table, text), key, continues)]


def bot_move(table: Table, position_version: int, text: str) -> list[Step]:
    """The steps for a bot's move, or none if the table has moved on while it was thinking."""
    if table.position_version != position_version or not table.bot_to_move or table.to_move is None:
        return []
    return [entries.Move(table.to_move, _with_deals(table, text))]


def time_out_if_due(table: Table, now: int) -> list[Step]:
    deadline = table.clock.deadline() if table.clock else None
    if not deadline or now < deadline or table.to_move is None:
        return []
    return [*concede(table, table.to_move, "time"), entries.Timeout(table.to_move)]


def undo_offer(table: Table, seat: int) -> tuple[UndoTerms | None, int]:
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


def undo(
    table: Table, seat: int, version: int, allow_practice: bool, is_free: bool = False
) -> list[Step]:
    _require_current(table, version)
    require_playing(table)
    terms, decisions = undo_offer(table, seat)
    if terms is None:
        raise Refusal("undo-refused")
    if terms == "practice" and not allow_practice:
        raise Refusal("undo-needs-practice")
    step = entries.Undo(seat, decisions, terms == "practice")
    return [step] if terms == "fair" or is_free else [*concede(table, seat, "help"), step]


def hint(table: Table, seat: int, is_free: bool = False) -> list[Step]:
    """Notes a hint, which makes the game practice. Unless it is free, it concedes a rated one.

    Run it once the advice is ready, so that a failure costs nothing.
    """
    require_playing(table)
    require_rivals(table)
    if len(table.people) > 1:
        raise Refusal("hints-need-bots")
    if table.to_move != seat:
        raise Refusal("not-your-turn")
    if table.practice:
        return []
    return [entries.Hint()] if is_free else [*concede(table, seat, "help"), entries.Hint()]


def view_for_hint(table: Table, seat: int) -> View:
    """What `tasks.hint` is given, if the seat may have a hint."""
    hint(table, seat)
    return view_of(table.game, seat)


def resign(table: Table, seat: int) -> list[Step]:
    """Resigns the seat.

    After the verdict this only gives up the practice, and the result stays as it is.
    """
    if table.seats[seat].has_quit:
        return []
    require_playing(table)
    return [entries.Resign(seat)]


def leave(table: Table, seat: int) -> list[Step]:
    require_casual(table)
    if table.rematch_of and not table.has_started:
        return waiting.close(table)
    if table.status == "waiting":
        return [entries.Vacate(seat, declined=table.seats[seat].status == "invited")]
    require_playing(table)
    require_rivals(table)
    return [] if table.seats[seat].stand_in else [entries.Leave(seat)]


def stand_in(table: Table, seat: int, is_online: bool, now: int, limits: Limits) -> list[Step]:
    """Replaces a player who is offline, or who stalls where no clock would stop them."""
    require_casual(table)
    require_playing(table)
    require_rivals(table)
    if seat != table.to_move or (table.clock and table.clock.is_daily):
        raise Refusal("player-not-absent")
    if table.seats[seat].playing_bot:
        return []
    waited = (now - table.turn_began) / 1000
    has_stalled = not table.clock and waited >= limits.stall_seconds
    if not has_stalled and (is_online or waited < limits.absence_seconds):
        raise Refusal("player-not-absent")
    return [entries.Leave(seat, overdue=has_stalled)]


def come_back(table: Table, seat: int) -> list[Step]:
    require_playing(table)
    if table.seats[seat].has_quit:
        raise Refusal("seat-resigned")
    if not table.seats[seat].stand_in:
        return []
    if not table.may_return(seat):
        raise Refusal("stand-in-moving" if table.seats[seat].is_overdue else "out-of-time")
    return [entries.Return(seat)]


def offer_transfer(table: Table, seat: int, code_hash: str) -> list[Step]:
    require_casual(table)
    return [entries.Transfer(seat, code_hash)]


def require_decided(table: Table) -> None:
    if not table.is_decided:
        raise Refusal("game-running" if table.status == "playing" else _NOT_PLAYING[table.status])
