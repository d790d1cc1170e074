"""How a weak level errs: it plays well toward the few cards that it has noticed."""

from regalia.core import bits
from regalia.core.rng import Rng, mix
from regalia.core.state import Belief
from regalia.duel.rules.play import moves
from regalia.duel.rules.play.phases import ACTING, RESERVING, RETURNING
from regalia.duel.rules.state import Duel
from regalia.jewels.noticing import missed_cards


def overlook(belief: Belief, legal: list[int], share: float, rng: Rng) -> tuple[Belief, list[int]]:
    """The table as it seems to a player who misses that share of it, and the moves it sees."""
    table = belief.known.clone()
    assert isinstance(table, Duel)
    if table.phase not in (ACTING, RESERVING, RETURNING):
        return belief, legal
    cards = [table.pyramid[slot] for slot in bits.members(table.open_slots)]
    buys = [moves.SUBJECT[move] for move in legal if moves.VERB[move] == moves.BUY]
    missed = missed_cards(cards, buys, table.player(), share, table.round(), mix(1, table.seat))
    for card in missed:
        table.vacate(table.slot_of(card))
    if rng.fraction() < share:
        table.rival().tokens = 0
    seen = [move for move in legal if not _names_one_of(move, missed)]
    return (Belief(table), seen) if seen else (belief, legal)


def _names_one_of(move: int, cards: set[int]) -> bool:
    return moves.VERB[move] in (moves.BUY, moves.RESERVE) and moves.SUBJECT[move] in cards
