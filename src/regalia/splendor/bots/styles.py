"""Which moves suit each style. Only the open table and the mover's own holdings are read."""

from collections.abc import Callable

from regalia.core import bits
from regalia.core.state import State
from regalia.jewels import gems
from regalia.search.levels import Style
from regalia.splendor.rules.pieces.cards import BONUSES, LEVEL, POINTS
from regalia.splendor.rules.pieces.nobles import NOBLE_NEEDS
from regalia.splendor.rules.play import moves
from regalia.splendor.rules.play.taking import MOST_TAKEN
from regalia.splendor.rules.state import Splendor

# Gems toward a card that suits the style count for this much, against buying it.
_SAVING_UP = 0.5
# A purchase that goes against the style counts for this much against it.
_SPURNING = 0.8


def _market(table: Splendor) -> list[int]:
    return [table.market[slot] for slot in bits.members(table.open_slots)]


def _collecting(table: Splendor, legal: list[int], cards: list[int]) -> list[float]:
    """Likes buying those cards, and taking the gems that the nearest of them lacks."""
    player = table.player()
    distant = [card for card in cards if not player.can_afford(card)]
    lacking = player.lacking(min(distant, key=player.shortfall)) if distant else 0

    def liking(move: int) -> float:
        if moves.VERB[move] == moves.TAKE and lacking:
            needed = gems.total(lacking)
            brought = needed - gems.total(gems.lacking(lacking, moves.TAKEN[move]))
            return _SAVING_UP * float(brought) / float(min(needed, MOST_TAKEN))
        return float(moves.VERB[move] == moves.BUY and moves.SUBJECT[move] in cards)

    return [liking(move) for move in legal]


def _builder(table: Splendor, legal: list[int]) -> list[float]:
    return _collecting(table, legal, [card for card in _market(table) if LEVEL[card] == 0])


def _courtier(table: Splendor, legal: list[int]) -> list[float]:
    """Collects cheap cards of the colours that the nearest noble asks for.

    It spurns the points of any other colour, or it would end the game before the noble came.
    """
    player = table.player()
    nobles = bits.members(table.nobles | player.claimed)
    lacks = [gems.lacking(NOBLE_NEEDS[noble], player.bonuses) for noble in nobles]
    wanted = min(lacks, key=gems.total, default=0)

    def is_wanted(card: int) -> bool:
        return gems.lacking(wanted, BONUSES[card]) != wanted

    def is_detour(move: int) -> bool:
        card = moves.SUBJECT[move]
        return moves.VERB[move] == moves.BUY and POINTS[card] > 0 and not is_wanted(card)

    cards = [card for card in _market(table) if LEVEL[card] == 0 and is_wanted(card)]
    return [
        -_SPURNING if wanted and is_detour(move) else liking
        for move, liking in zip(legal, _collecting(table, legal, cards), strict=True)
    ]


def _hoarder(table: Splendor, legal: list[int]) -> list[float]:
    return [float(moves.VERB[move] == moves.RESERVE) for move in legal]


def _attacker(table: Splendor, legal: list[int]) -> list[float]:
    """Buys or reserves the cards with points that the leading rival could buy."""
    rivals = [table.seats[seat] for seat in range(table.players) if seat != table.seat]
    leader = max(rivals, key=lambda rival: (rival.points, rival.card_count))
    cards = [card for card in _market(table) if POINTS[card] and leader.can_afford(card)]
    return [
        float(moves.VERB[move] in (moves.BUY, moves.RESERVE) and moves.SUBJECT[move] in cards)
        for move in legal
    ]


_STYLES: dict[Style, Callable[[Splendor, list[int]], list[float]]] = {
    "builder": _builder,
    "courtier": _courtier,
    "hoarder": _hoarder,
    "attacker": _attacker,
}


def likings(state: State, legal: list[int], style: Style) -> list[float]:
    assert isinstance(state, Splendor)
    return _STYLES[style](state, legal)
