"""Which of a table's moves were not made there by the seat's own player."""

from regalia.analysis.schemas import PlayedBy
from regalia.analysis.timeline import decisions
from regalia.host.table.table import Table


def foreign_moves(table: Table) -> dict[int, PlayedBy]:
    """By frame: a stand-in's moves, and those of the game from which this table plays on."""
    inherited = len(decisions(table.game)) - 1 - len(table.decisions) if table.given_start else 0
    found: dict[int, PlayedBy] = dict.fromkeys(range(1, inherited + 1), "earlier-game")
    for frame, decision in enumerate(table.decisions, inherited + 1):
        if table.seats[decision.seat].is_person and not decision.by_person:
            found[frame] = "stand-in"
    return found
