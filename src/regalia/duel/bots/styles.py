"""Which moves suit each style. Only the open table and the mover's own holdings are read."""

from collections.abc import Callable

from regalia.core import bits
from regalia.core.state import State
from regalia.duel.rules.pieces.cards import CROWNS, LEVEL, POINTS
from regalia.duel.rules.pieces.grid import LINE_CELLS, LONGEST_LINE
from regalia.duel.rules.play import moves
from regalia.duel.rules.state import Duel
from regalia.jewels import gems
from regalia.search.levels import Style

# Tokens toward a card that suits the style count for this much, against buying it.
_SAVING_UP = 0.5


def _pyramid(table: Duel) -> list[int]:
    return [table.pyramid[slot] for slot in bits.members(table.open_slots)]


def _collecting(table: Duel, legal: list[int], suits: Callable[[int], bool]) -> list[float]:
    """Likes buying the cards that suit, and taking the tokens that the nearest of them lacks."""
    player = table.player()
    distant = [card for card in _pyramid(table) if suits(card) and player.shortfall(card) > 0]
    lacking = player.lacking(min(distant, key=player.shortfall)) if distant else 0

    def liking(move: int) -> float:
        verb, subject = moves.VERB[move], moves.SUBJECT[move]
        if verb == moves.TAKE and lacking:
            needed, taken = gems.total(lacking), table.board.tokens_on(LINE_CELLS[subject])
            brought = needed - gems.total(gems.lacking(lacking, taken))
            return _SAVING_UP * float(brought) / float(min(needed, LONGEST_LINE))
        return float(verb in (moves.BUY, moves.RESERVE) and suits(subject))

    return [liking(move) for move in legal]


def _builder(table: Duel, legal: list[int]) -> list[float]:
    return _collecting(table, legal, lambda card: LEVEL[card] == 0)


def _courtier(table: Duel, legal: list[int]) -> list[float]:
    return _collecting(table, legal, lambda card: CROWNS[card] > 0)


def _hoarder(table: Duel, legal: list[int]) -> list[float]:
    return [float(moves.VERB[move] == moves.GOLD) for move in legal]


def _attacker(table: Duel, legal: list[int]) -> list[float]:
    """Buys or reserves the cards with points or crowns that the rival could buy."""
    rival = table.rival()
    cards = [c for c in _pyramid(table) if POINTS[c] + CROWNS[c] and rival.can_buy(c)]

    def liking(move: int) -> float:
        if moves.VERB[move] == moves.GOLD:
            return float(bool(cards))
        return float(
            moves.VERB[move] in (moves.BUY, moves.RESERVE) and moves.SUBJECT[move] in cards
        )

    return [liking(move) for move in legal]


_STYLES: dict[Style, Callable[[Duel, list[int]], list[float]]] = {
    "builder": _builder,
    "courtier": _courtier,
    "hoarder": _hoarder,
    "attacker": _attacker,
}


def likings(state: State, legal: list[int], style: Style) -> list[float]:
    assert isinstance(state, Duel)
    return _STYLES[style](state, legal)
