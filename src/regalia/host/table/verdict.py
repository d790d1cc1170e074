"""Who won, and whether it counts. docs/ratings.md states these rules for players.

A table's verdict is one entry in its log, and nothing that happens later changes it. The result
that tables, lists, records and tournaments show, and the ratings, all come from it.
"""

from typing import NamedTuple, cast

from regalia import registry
from regalia.core.result import Forfeit, Reason, Result, make_result, ranked, result_on_board
from regalia.host.schemas.answers import GameRating, HelpTerms
from regalia.host.schemas.tables import Concession
from regalia.host.table import entries
from regalia.host.table.entries import Step
from regalia.host.table.seat import Seat
from regalia.host.table.table import Table
from regalia.search.levels import NUMBERED

# The levels that newcomers meet.
_TEACHING_LEVELS = NUMBERED[:3]


def _forfeit(seat: Seat) -> Forfeit | None:
    if seat.status == "resigned":
        return "resigned"
    has_mostly_been_away = seat.is_person and seat.stand_in_moves > seat.own_moves
    return seat.conceded or ("stand-in" if has_mostly_been_away else None)


def _has_given_up(seat: Seat) -> bool:
    return seat.conceded is not None or seat.status == "resigned"


def _reason(table: Table, forfeits: list[Forfeit | None]) -> Reason:
    if table.game.is_over:
        return "finished"
    return "resigned" if set(forfeits) <= {"resigned", None} else "forfeit"


def _earliest_last(version: int) -> tuple[int, int]:
    """A key for sorting seats by when they did something. Those who never did have version 0."""
    return bool(version), -version


def _verdict(table: Table, standings: list[int]) -> entries.Verdict:
    """Seats that forfeit place behind the rest, and seats that resign place behind those.

    Within each group, the seat that gave up first is last.
    """
    forfeits = [_forfeit(seat) for seat in table.seats]
    keys = [
        (
            *_earliest_last(seat.resigned_version),
            *_earliest_last(seat.conceded_version),
            bool(forfeit),
            place,
        )
        for seat, forfeit, place in zip(table.seats, forfeits, standings, strict=True)
    ]
    scores, reason = table.game.scores, _reason(table, forfeits)
    return entries.Verdict(ranked(keys), forfeits, table.is_at_stake, scores, reason)


def settle_if_due(table: Table) -> list[Step]:
    """The verdict's step, if it is due: when the game ends, or when a rated game has no contest
    left.

    In the second case, the seats that have not given up tie.
    """
    if table.status == "over" and not table.verdict:
        return [_verdict(table, table.game.places)]
    if not table.is_deserted and not any(map(_has_given_up, table.seats)):
        return []
    contenders = [seat for seat in table.seats if not _has_given_up(seat)]
    is_contested = len(contenders) > 1 and any(seat.is_person for seat in contenders)
    if table.is_at_stake and (table.is_deserted or not is_contested):
        return [_verdict(table, [1] * len(table.seats))]
    return []


class Learner(NamedTuple):
    """The one person at a table whose other seats all have bots of the first levels."""

    guest: str
    rated_as: str

    def has_free_help(self, ratings: list[GameRating]) -> bool:
        """Whether a hint or an unfair undo only makes the game unrated, and does not concede it.

        That ends with the player's first rating, which free help would shield from every loss.
        """
        return all(rating["game"] != self.rated_as for rating in ratings)


def learner_at(table: Table) -> Learner | None:
    others = [seat for seat in table.seats if seat.bot not in _TEACHING_LEVELS]
    if len(others) != 1 or not others[0].guest:
        return None
    return Learner(others[0].guest, registry.find(table.game_name).rated_as(table.options))


def help_terms(table: Table, is_free: bool) -> HelpTerms:
    return {"concedes": table.status == "playing" and table.is_at_stake and not is_free}


def concede(table: Table, seat: int, reason: Concession) -> list[Step]:
    counts = table.is_at_stake or bool(table.tournament and not table.verdict)
    is_new = counts and not _has_given_up(table.seats[seat])
    return [entries.Concede(seat, reason)] if is_new else []


def concede_if_deserted(table: Table, now: int) -> list[Step]:
    """Players who have kept a rated game waiting too long lose it. They can still play it out."""
    if table.deserted_at is None or now < table.deserted_at:
        return []
    away = sorted((seat.away_since, at) for at, seat in enumerate(table.seats) if seat.stand_in)
    seats = [at for _, at in away] + ([] if table.is_paused else [table.game.to_move or 0])
    return [*(step for seat in seats for step in concede(table, seat, "absence")), entries.Desert()]


def result(table: Table) -> Result | None:
    if not table.is_decided:
        return None
    verdict, game = table.verdict, table.game
    if verdict is None:
        # The first release logged no verdict, and knew no forfeit but resigning.
        forfeits = ["resigned" if seat.status == "resigned" else None for seat in table.seats]
        return result_on_board(game, cast(list[Forfeit | None], forfeits))
    scores = game.scores if verdict.scores is None else verdict.scores
    reason = verdict.reason or _reason(table, verdict.forfeits)
    return make_result(scores, verdict.places, verdict.forfeits, reason)
