"""Which moves suit each style. Only the open table and the mover's own moves are read."""

from regalia.citadels.rules.pieces.names import COLOUR, GREEN, ROYAL_RANK, YELLOW
from regalia.citadels.rules.play import moves
from regalia.citadels.rules.play.draft import rank_named
from regalia.citadels.rules.play.state import Citadels
from regalia.core.state import State
from regalia.search.levels import Style

# In every cast, rank 7 builds or draws, rank 4 moves the crown, ranks 2 and 6 bring gold, and
# ranks 1 and 8 do harm.
FAVOURITE_RANKS: dict[Style, tuple[int, ...]] = {
    "builder": (7,),
    "courtier": (ROYAL_RANK,),
    "hoarder": (2, 6),
    "attacker": (1, 8),
}
ATTACKS = (moves.DESTROY, moves.SEIZE, moves.EXCHANGE)
_FAVOURITE_COLOURS = {"courtier": YELLOW, "hoarder": GREEN}
_CHEAP = 2
# A card or a coin counts for this much, against a character or an attack.
_LESSER = 0.5


def _liking(table: Citadels, move: int, style: Style) -> float:
    verb = moves.verb(move)
    if verb == moves.PICK:
        return float(rank_named(table, move) in FAVOURITE_RANKS[style])
    if verb in (moves.KEEP, moves.BUILD):
        card = moves.argument(move)
        if style == "builder":
            return _LESSER * (table.setup.cost[card] <= _CHEAP)
        return _LESSER * (COLOUR[card] == _FAVOURITE_COLOURS.get(style))
    if verb in ATTACKS and style == "attacker":
        rivals = [seat for seat in range(table.players) if seat != table.actor()]
        return float(moves.aimed_seat(move) == max(rivals, key=table.score))
    return _LESSER * (verb == moves.GATHER_COINS and style == "hoarder")


def likings(state: State, legal: list[int], style: Style) -> list[float]:
    assert isinstance(state, Citadels)
    return [_liking(state, move, style) for move in legal]
