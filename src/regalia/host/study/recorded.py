"""A game to study, from a table or from an upload."""

from typing import NamedTuple

from regalia.analysis.schemas import PlayedBy
from regalia.analysis.timeline import decisions
from regalia.host.schemas.study import StudyFacts, StudySeat
from regalia.host.table import playing, reports
from regalia.host.table.table import Table


class RecordedGame(NamedTuple):
    record: str
    # Its review is stored under this. It may be a table's id, which a replay's reader is not told.
    review_key: str
    played_at: int
    # Only a table's game has the rest. A file does not tell who made each move.
    table_id: str | None = None
    seats: list[StudySeat] | None = None
    # For each seat, the players whose game it is.
    owners: tuple[set[str | None], ...] = ()
    foreign_moves: dict[int, PlayedBy] | None = None

    def completed(self, facts: StudyFacts) -> StudyFacts:
        """Adds what the table knows of its seats to the facts that the record gives."""
        return {**facts, "seats": self.seats} if self.seats else facts


def of_upload(upload_id: str, record: str, now: int) -> RecordedGame:
    return RecordedGame(record, upload_id, now)


def of_table(table: Table) -> RecordedGame:
    """A table's game, for study.

    It is refused until the game has its result, since the record shows every secret.
    """
    playing.require_decided(table)
    is_played_on = table.status == "playing"
    return RecordedGame(
        reports.record(table),
        key_up_to_verdict(table.id) if is_played_on else table.id,
        table.updated_at,
        table.id,
        [{"bot": seat.bot, "guest": seat.holder} for seat in table.seats],
        tuple({seat.guest, seat.holder} for seat in table.seats),
        _foreign_moves(table),
    )


def key_up_to_verdict(table_id: str) -> str:
    """The review's key while people play on for practice, and the record ends at the verdict."""
    return f"{table_id}-verdict"


def outdated_review(table: Table) -> str | None:
    """For a table that has just ended: the key of a review that its longer record replaces."""
    return key_up_to_verdict(table.id) if table.game_at_verdict else None


def _foreign_moves(table: Table) -> dict[int, PlayedBy]:
    """By frame, the moves that a seat's own player did not make at this table.

    They are a stand-in's moves, and those of the game from which this table plays on.
    """
    inherited = len(decisions(table.game)) - 1 - len(table.decisions) if table.given_start else 0
    found: dict[int, PlayedBy] = dict.fromkeys(range(1, inherited + 1), "earlier-game")
    for frame, decision in enumerate(table.decisions, inherited + 1):
        if table.seats[decision.seat].is_person and not decision.by_person:
            found[frame] = "stand-in"
    return found
