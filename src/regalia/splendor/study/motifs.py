"""The theme of a best-move puzzle, and a fact that holds of its solution and not of the next best.

Every fact is checked by the engine, on the table as the solver knows it.
"""

from collections.abc import Iterator
from functools import partial
from typing import cast

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.parts.analyst import Motif
from regalia.parts.reasons import reason
from regalia.search.comparing import Search
from regalia.splendor.formats.next_turn import at_start_of_turn
from regalia.splendor.rules.pieces import gems
from regalia.splendor.rules.pieces.cards import BONUSES, POINTS, UNKNOWN
from regalia.splendor.rules.pieces.nobles import NOBLE_NEEDS, NOBLE_POINTS
from regalia.splendor.rules.play import ending, moves, phases
from regalia.splendor.rules.state import Splendor
from regalia.splendor.study.reasons import card_words, explain

TEXTS = {
    "denies-card": "The rival could have bought that card next turn, and gained {gain:point}.",
    "denies-soon": "One take of gems would have let the rival buy that card, for {gain:point}.",
    "denies-gems": "It takes gems that the rival needed, to afford {card} after one more take.",
    "sets-up": "It leaves enough to buy {card} next turn, and gain {gain:point}.",
    "nears-noble": "It leaves a noble just one card away.",
}
_why = partial(reason, TEXTS, card_words)
# A card that gains less than this is not worth keeping from a rival.
_THREAT = 2
# What `explain` says in these cases is a fact. Its other reasons are opinions.
_FACTS = ("buy-points", "buy-bonus", "reserve-keeps", "draws-nearer", "makes-affordable")
_THEMES = {"take": "gems", "reserve": "reserving", "buy": "buying"}


def _legal(table: Splendor) -> list[int]:
    table.list_moves(legal := IntList())
    return legal.to_list()


def _ends_of_turn(table: Splendor, move: int) -> Iterator[Splendor]:
    """The tables after each way to finish the turn. No new card is dealt."""
    after = table.clone()
    after.apply_unchecked(move)
    if after.phase in (phases.REFILLING, phases.RESERVING_BLIND):
        after.go_on_without_refill()
    if after.phase in (phases.ACTING, phases.FINISHED):
        yield after
    else:
        for step in _legal(after):
            yield from _ends_of_turn(after, step)


def _gain(table: Splendor, seat: int, card: int) -> int:
    """The points that buying the card would bring, with a noble's."""
    has_noble = ending.visitors_with(table, table.seats[seat], BONUSES[card]) != 0
    return int(POINTS[card]) + NOBLE_POINTS * has_noble


def _affordable(table: Splendor, seat: int) -> set[int]:
    player = table.seats[seat]
    in_sight = (card for card in (*table.market, *player.reserved) if 0 < card < UNKNOWN)
    return {card for card in in_sight if player.can_afford(card)}


def _within_a_take(table: Splendor, seat: int) -> set[int]:
    start = at_start_of_turn(table, seat)
    takes = (move for move in _legal(start) if move < moves.RESERVE)
    ends = (end for move in takes for end in _ends_of_turn(start, move))
    return _affordable(table, seat).union(*(_affordable(end, seat) for end in ends))


def _nearest_noble(table: Splendor, seat: int) -> int:
    bonuses = table.seats[seat].bonuses
    nobles = bits.members(table.nobles)
    return min((gems.total(gems.lacking(NOBLE_NEEDS[at], bonuses)) for at in nobles), default=99)


def _motifs(table: Splendor, best: int, other: int, theme: str) -> Iterator[Motif]:
    """The facts that hold, the most telling first."""
    seat, rival = table.seat, (table.seat + 1) % table.players
    ends, other_ends = (list(_ends_of_turn(table, move)) for move in (best, other))
    card = moves.SUBJECT[best] if moves.VERB[best] in (moves.BUY, moves.RESERVE) else 0
    if card and card in table.market and (gain := _gain(table, rival, card)) >= _THREAT:
        if card in _affordable(table, rival):
            yield Motif("blocking", _why("denies-card", gain=gain))
        elif theme == "reserving" and card in _within_a_take(table, rival):
            yield Motif("blocking", _why("denies-soon", gain=gain))
    own, others = (
        {c for end in some for c in _affordable(end, seat)} for some in (ends, other_ends)
    )
    gains = {
        card: _gain(ends[0], seat, card) for card in sorted(own - others - _affordable(table, seat))
    }
    if gains and gains[goal := max(gains, key=gains.__getitem__)]:
        yield Motif(theme, _why("sets-up", card=goal, gain=gains[goal]))
    if _nearest_noble(ends[0], seat) == 1 < _nearest_noble(other_ends[0], seat):
        yield Motif("nobles", _why("nears-noble"))
    if theme == "gems":
        left = set.intersection(*(_within_a_take(end, rival) for end in other_ends))
        denied = left & _within_a_take(table, rival)
        denied -= set.intersection(*(_within_a_take(end, rival) for end in ends))
        threats = {card: _gain(table, rival, card) for card in sorted(denied)}
        if threats and threats[worst := max(threats, key=threats.__getitem__)] >= _THREAT:
            yield Motif("blocking", _why("denies-gems", card=worst))


def motif(search: Search, best: int, next_best: int) -> Motif:
    game, table = search.game, cast(Splendor, search.belief.known)
    solution = game.move_text(best)
    theme, plain = _THEMES[solution.split()[0]], explain(game, solution)
    if plain["code"] == "buy-noble":
        return Motif("nobles", plain)
    # `explain` counts tokens over the limit, which must yet go back.
    is_fact = plain["code"] in _FACTS and len(list(_ends_of_turn(table, best))) == 1
    is_fact |= plain["code"] == "buy-points"
    return next(_motifs(table, best, next_best, theme), Motif(theme, plain if is_fact else None))
