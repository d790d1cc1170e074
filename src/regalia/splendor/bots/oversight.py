"""How a weak level errs: it plays well toward the few cards that it has noticed."""

from regalia.core import bits
from regalia.core.rng import Rng, mix
from regalia.core.state import Belief
from regalia.jewels import gems
from regalia.jewels.holder import NO_CARD
from regalia.jewels.noticing import missed_cards
from regalia.splendor.rules.play import moves
from regalia.splendor.rules.play.phases import ACTING, RETURNING
from regalia.splendor.rules.state import Splendor


def overlook(belief: Belief, legal: list[int], share: float, rng: Rng) -> tuple[Belief, list[int]]:
    """The table as it seems to a player who misses that share of it, and the moves it sees."""
    table = belief.known.clone()
    assert isinstance(table, Splendor)
    if table.phase not in (ACTING, RETURNING):
        return belief, legal
    cards = [table.market[slot] for slot in bits.members(table.open_slots)]
    buys = [moves.SUBJECT[move] for move in legal if moves.VERB[move] == moves.BUY]
    key = mix(table.nobles | table.cities, table.seat)
    missed = missed_cards(cards, buys, table.player(), share, table.round, key)
    if rng.fraction() < share:
        table.nobles = 0
    for card in missed:
        slot = table.slot_of(card)
        table.market[slot] = NO_CARD
        table.open_slots ^= bits.only(slot)
    for rival in table.seats:
        if rival is not table.player() and rng.fraction() < share:
            rival.tokens = 0
    seen = [move for move in _without_short_takes(table, legal) if not _names_one_of(move, missed)]
    return (Belief(table), seen) if seen else (belief, legal)


def _names_one_of(move: int, cards: set[int]) -> bool:
    return moves.VERB[move] in (moves.BUY, moves.RESERVE) and moves.SUBJECT[move] in cards


def _without_short_takes(table: Splendor, legal: list[int]) -> list[int]:
    """Drops the takes of fewer gems than the player could take and has room for."""
    sizes = {move: gems.total(moves.TAKEN[move]) for move in legal if move < moves.TAKE_TWO}
    least = min(table.player().room(), max(sizes.values(), default=0))
    return [move for move in legal if sizes.get(move, least) >= least]
