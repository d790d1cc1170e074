"""Who won, and whether it counts. docs/ratings.md states these rules for players.

A table's verdict is an entry in its log. The result and the ratings both come from it.
"""

from collections.abc import Sequence

from regalia.server.schemas.tables import Concession, Forfeit, Result
from regalia.server.table import entries
from regalia.server.table.entries import Step
from regalia.server.table.seat import Seat
from regalia.server.table.table import Table


def _forfeit(seat: Seat) -> Forfeit | None:
    if seat.status == "resigned":
        return "resigned"
    has_mostly_been_away = seat.is_person and seat.stand_in_moves > seat.own_moves
    return seat.conceded or ("stand-in" if has_mostly_been_away else None)


def _has_given_up(seat: Seat) -> bool:
    return seat.conceded is not None or seat.status == "resigned"


def _ranked(keys: Sequence[tuple[int, ...]]) -> list[int]:
    return [1 + sum(other < own for other in keys) for own in keys]


def _verdict(table: Table, standings: list[int]) -> entries.Verdict:
    """Whoever forfeits places behind the others, the earliest last. Resigning is worse still."""
    forfeits = [_forfeit(seat) for seat in table.seats]
    keys = [
        (forfeit == "resigned", bool(forfeit), bool(seat.conceded), -seat.conceded_version, place)
        for seat, forfeit, place in zip(table.seats, forfeits, standings, strict=True)
    ]
    return entries.Verdict(_ranked(keys), forfeits, table.is_at_stake)


def settle_if_due(table: Table) -> list[Step]:
    """The verdict comes at the end, or once a rated game is uncontested; the rest then tie."""
    if table.status == "over" and not table.verdict:
        return [_verdict(table, table.game.places)]
    if not table.is_deserted and not any(map(_has_given_up, table.seats)):
        return []
    contenders = [seat for seat in table.seats if not _has_given_up(seat)]
    is_contested = len(contenders) > 1 and any(seat.is_person for seat in contenders)
    if table.is_at_stake and (table.is_deserted or not is_contested):
        return [_verdict(table, [1] * len(table.seats))]
    return []


def concede(table: Table, seat: int, reason: Concession) -> list[Step]:
    counts = table.is_at_stake or bool(table.tournament)
    is_new = counts and not _has_given_up(table.seats[seat])
    return [entries.Concede(seat, reason)] if is_new else []


def concede_if_deserted(table: Table, now: int) -> list[Step]:
    """Those whom a rated game has long waited for lose it. It can still be played to its end."""
    if table.deserted_at is None or now < table.deserted_at:
        return []
    away = sorted((own.away_since, at) for at, own in enumerate(table.seats) if own.stand_in)
    seats = [at for _, at in away] + ([] if table.is_paused else [table.game.to_move or 0])
    return [*(step for seat in seats for step in concede(table, seat, "absence")), entries.Desert()]


def result(table: Table) -> Result | None:
    if table.status != "over":
        return None
    resigned = [seat.status == "resigned" for seat in table.seats]
    # Games that ended before verdicts were logged knew no forfeit but resigning.
    verdict = table.verdict or entries.Verdict([*resigned], [None] * len(resigned), False)
    # After an early verdict, the rest of the game orders those whom it left level.
    places = _ranked(list(zip(verdict.places, resigned, table.game.places, strict=True)))
    reasons = zip(verdict.forfeits, resigned, strict=True)
    return {
        "winners": [seat for seat, place in enumerate(places) if place == 1],
        "scores": table.game.scores,
        "places": places,
        "forfeits": [forfeit or ("resigned" if gave_up else None) for forfeit, gave_up in reasons],
        "reason": "finished" if table.game.is_over else "resigned",
    }
