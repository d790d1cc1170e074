"""What a seat remembers, as counts for a network."""

from regalia.splendor.rules.pieces.cards import FIRST
from regalia.splendor.rules.play.table import Table


def memory_counts(known: Table) -> list[int]:
    """For each card, 1 if the seat has not seen it. `known` has the other seats' secrets hidden."""
    return [int(known.is_unseen(card)) for card in range(1, FIRST[known.decks])]
