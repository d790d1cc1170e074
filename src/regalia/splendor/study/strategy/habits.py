"""Rules of thumb, good and bad, that the strategy guide makes a bot keep in the base game."""

from collections.abc import Callable, Collection
from functools import cache, partial

from regalia.core import bits
from regalia.jewels import gems
from regalia.parts.strategy import Habit
from regalia.splendor.rules.pieces.cards import BONUSES, CARDS, COST, LEVEL, POINTS
from regalia.splendor.rules.pieces.nobles import NOBLE_NEEDS, nobles_met, visit_points
from regalia.splendor.rules.play import moves
from regalia.splendor.rules.play.phases import ACTING
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.state import Splendor

Moves = set[int]
# The opening lasts so many rounds, and the endgame starts when anyone has so many points.
_OPENING, _ENDGAME = 10, 10
_ENGINE = 8
_WORTH_BLOCKING = 3
# How many cards away a noble may be.
_NEAR_NOBLE, _ANY_NOBLE = 2, 9

_ALL = range(1, CARDS + 1)
_CHEAP = [card for card in _ALL if LEVEL[card] == 0]
_UPPER = [card for card in _ALL if LEVEL[card] > 0]
_TOP = [card for card in _ALL if LEVEL[card] == 2]
_CHEAP_BY_COLOUR = [[c for c in _CHEAP if BONUSES[c] == gems.one(at)] for at in range(gems.COLOURS)]
# Twenty cards of the upper rows cost at most 2.5 gems a point, and twenty cost at least 4.
_BARGAINS = [card for card in _UPPER if 2 * gems.total(COST[card]) <= 5 * POINTS[card]]
_OVERPRICED = [card for card in _UPPER if gems.total(COST[card]) >= 4 * POINTS[card]]


def _buys(cards: list[int] | range) -> Moves:
    return {moves.buy(card) for card in cards}


def _reserves(cards: list[int] | range) -> Moves:
    return {moves.reserve(card) for card in cards}


def _claims(cards: list[int]) -> Moves:
    return _buys(cards) | _reserves(cards)


_FACE_UP, _BLIND = _reserves(_ALL), set(range(moves.RESERVE_DECK, moves.BUY))
_RESERVES, _BUYS = _FACE_UP | _BLIND, _buys(_ALL)
_CHEAP_BUYS = _buys(_CHEAP)


def _action(allows: Habit) -> Habit:
    """A habit about a turn's main action, and not about paying or returning tokens."""
    return lambda table, legal: allows(table, legal) if table.phase == ACTING else legal


def _always(wanted: Moves, when: Callable[[Splendor], bool]) -> Habit:
    return _action(lambda table, legal: [m for m in legal if m in wanted] if when(table) else legal)


def _never(barred: Moves, when: Callable[[Splendor], bool] = lambda table: True) -> Habit:
    return _action(
        lambda table, legal: [m for m in legal if m not in barred] if when(table) else legal
    )


def _market(table: Splendor) -> list[int]:
    return [table.market[slot] for slot in bits.members(table.open_slots)]


def _passes_over(barred: Callable[[Splendor], Collection[int]]) -> Habit:
    """It neither buys nor reserves some of the market's cards."""

    def allows(table: Splendor, legal: list[int]) -> list[int]:
        cards = barred(table)
        claims = _claims([card for card in _market(table) if card in cards])
        return [move for move in legal if move not in claims]

    return _action(allows)


def _cheap_limit(most: int) -> Habit:
    return _passes_over(
        lambda table: _CHEAP if sum(LEVEL[c] == 0 for c in table.player().cards()) >= most else ()
    )


def _rivals(table: Splendor) -> list[Player]:
    return [table.seats[seat] for seat in range(table.players) if seat != table.seat]


def _gain(table: Splendor, player: Player, card: int) -> int:
    """The card's points, with those of a noble whom it brings."""
    visitors = nobles_met(player.bonuses + BONUSES[card]) & table.nobles
    return POINTS[card] + visit_points(bits.size(visitors), 1)


def _gains(table: Splendor, legal: list[int]) -> dict[int, int]:
    return {m: _gain(table, table.player(), moves.SUBJECT[m]) for m in legal if m in _BUYS}


def _within_rivals_reach(table: Splendor) -> list[int]:
    """The market's cards of three points or more that a rival can afford."""
    rivals = _rivals(table)
    return [
        card
        for card in _market(table)
        if POINTS[card] >= _WORTH_BLOCKING and any(rival.can_afford(card) for rival in rivals)
    ]


def _always_block(table: Splendor, legal: list[int]) -> list[int]:
    blocks = _claims(_within_rivals_reach(table))
    return [move for move in legal if move in blocks]


def _never_block(table: Splendor, legal: list[int]) -> list[int]:
    blocks = _reserves(_within_rivals_reach(table))
    return [move for move in legal if move not in blocks]


def _chase_noble(reach: int) -> Habit:
    """It buys a card whenever that brings it nearer to the nearest noble, if within reach."""

    def allows(table: Splendor, legal: list[int]) -> list[int]:
        steps = _toward_noble(table, reach)
        return [move for move in legal if move in steps]

    return _action(allows)


def _toward_noble(table: Splendor, reach: int) -> Moves:
    """The purchases that a nearest noble asks for, if it is at most so many cards away."""
    bonuses = table.player().bonuses
    lacks = [gems.lacking(NOBLE_NEEDS[noble], bonuses) for noble in bits.members(table.nobles)]
    nearest = min([reach, *map(gems.total, lacks)])
    needs = [gems.each_once(lack) for lack in lacks if gems.total(lack) == nearest]
    return {move for need in needs for move in _buys_of(need)}


@cache
def _buys_of(colours: int) -> Moves:
    return _buys([card for card in _ALL if BONUSES[card] & colours])


def _snub_noble(table: Splendor, legal: list[int]) -> list[int]:
    steps = _toward_noble(table, _NEAR_NOBLE) & _CHEAP_BUYS
    return [move for move in legal if move not in steps]


def _upper_prices(table: Splendor) -> int:
    """What the upper rows and the mover's reserved cards cost together."""
    player = table.player()
    cards = _market(table) + [player.reserved[place] for place in range(player.reserved_count)]
    return sum(COST[card] for card in cards if LEVEL[card] > 0)


def _nobles_needs(table: Splendor) -> int:
    return sum(NOBLE_NEEDS[noble] for noble in bits.members(table.nobles))


def _opens_in(demand: Callable[[Splendor], int], skipped: slice) -> Habit:
    """In the opening it skips the cheap cards of some colours, ranked from the least wanted."""

    def barred(table: Splendor) -> Collection[int]:
        if table.round > _OPENING:
            return ()
        ranked = sorted(range(gems.COLOURS), key=partial(gems.count, demand(table)))
        return [card for colour in ranked[skipped] for card in _CHEAP_BY_COLOUR[colour]]

    return _passes_over(barred)


def _is_endgame(table: Splendor) -> bool:
    return any(player.points >= _ENDGAME for player in table.seats)


def _late_engine(table: Splendor, legal: list[int]) -> list[int]:
    """It buys something whenever it can, be it only a discount."""
    return [move for move in legal if move in _BUYS] if _is_endgame(table) else legal


def _late_points(table: Splendor, legal: list[int]) -> list[int]:
    gains = _gains(table, legal) if _is_endgame(table) else {}
    return [move for move in legal if gains.get(move) != 0]


def _late_grab(table: Splendor, legal: list[int]) -> list[int]:
    gains = _gains(table, legal) if _is_endgame(table) else {}
    return [move for move, gain in gains.items() if 0 < gain == max(gains.values())]


def _winning_cards(table: Splendor) -> list[int]:
    """The market's cards with which a rival could reach the target on their next turn."""
    return [
        card
        for rival in _rivals(table)
        for card in _market(table)
        if rival.can_afford(card)
        and rival.points < table.target <= rival.points + _gain(table, rival, card)
    ]


def _spare_winner(table: Splendor, legal: list[int]) -> list[int]:
    blocks = _reserves(_winning_cards(table)) if _is_endgame(table) else set()
    return [move for move in legal if move not in blocks]


HABITS: dict[str, Habit] = {
    "first-gems": _never(_RESERVES, lambda table: table.round == 1),
    "first-reserve": _always(_FACE_UP, lambda table: table.round == 1),
    "three-reserves": _always(_FACE_UP, lambda table: table.round <= 3),
    "late-reserves": _never(_RESERVES, lambda table: table.round <= _OPENING),
    "buy-at-once": _always(_BUYS, lambda table: table.round <= _OPENING),
    "no-reserves": _never(_RESERVES),
    "one-reserve": _never(_RESERVES, lambda table: table.player().reserved_count > 0),
    "only-blind": _never(_FACE_UP),
    "no-blind": _never(_BLIND),
    "engine": _passes_over(lambda table: _UPPER if table.player().card_count < _ENGINE else ()),
    "three-cheap": _cheap_limit(3),
    "six-cheap": _cheap_limit(6),
    "no-top-row": _passes_over(lambda table: _TOP),
    "no-bargains": _passes_over(lambda table: _BARGAINS),
    "no-overpriced": _passes_over(lambda table: _OVERPRICED),
    "market-colours": _opens_in(_upper_prices, slice(2)),
    "off-market-colours": _opens_in(_upper_prices, slice(3, None)),
    "noble-colours": _opens_in(_nobles_needs, slice(2)),
    "chase-noble": _chase_noble(_ANY_NOBLE),
    "near-noble": _chase_noble(_NEAR_NOBLE),
    "snub-noble": _action(_snub_noble),
    "always-block": _action(_always_block),
    "never-block": _action(_never_block),
    "late-engine": _action(_late_engine),
    "late-points": _action(_late_points),
    "late-grab": _action(_late_grab),
    "spare-winner": _action(_spare_winner),
}
