"""Move numbers. They are public and never change, so they come from a table that only grows.

A move is a verb, perhaps with an argument, and perhaps aimed at a seat. A verb goes by the number
of its first move.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.citadels.rules.pieces.names import (
    BEAUTIFIED,
    COLOURS,
    FIRST_CARDS,
    FIRST_CHARACTERS,
    MAX_CARDS,
    MAX_CHARACTERS,
)
from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.state import MAX_PLAYERS

MAX_INCOME: Final = 12
MAX_MOVES: Final = 8192
_MAX_ROWS: Final = 160
_ROW: Final = 128
# Only the first 18 districts have several copies, of which one may be beautified.
_WITH_COPIES: Final = 18

# By kind, the arguments that the first release knew, and those that it left for new cards.
_FIRST_ARGUMENTS: Final[dict[str, list[int]]] = {
    "": [0],
    "seat": list(range(MAX_PLAYERS)),
    "card": list(range(FIRST_CARDS)),
    "piece": [*range(FIRST_CARDS), *range(BEAUTIFIED, BEAUTIFIED + _WITH_COPIES)],
    "character": list(range(FIRST_CHARACTERS)),
    "colour": list(range(COLOURS)),
    "count": list(range(MAX_INCOME)),
}
_LATER_ARGUMENTS: Final[dict[str, list[int]]] = {
    "card": list(range(FIRST_CARDS, MAX_CARDS)),
    "piece": [card + more for card in range(FIRST_CARDS, MAX_CARDS) for more in (0, BEAUTIFIED)],
    "character": list(range(FIRST_CHARACTERS, MAX_CHARACTERS)),
}

# By verb: its words, and the kinds of what follows them.
VERBS: Final[dict[int, tuple[str, list[str]]]] = {}
# By move: its verb, the seat that it is aimed at, and its argument.
ENTRIES: Final[list[tuple[int, int, int]]] = []
_VERB: Final = vec[i64]([0] * MAX_MOVES)
_SEAT: Final = vec[i64]([0] * MAX_MOVES)
_ARGUMENT: Final = vec[i64]([0] * MAX_MOVES)
# The reverse look-up. A verb has a row of move numbers by argument, or a row for each seat.
_FIRST_ROW: Final = vec[i64]([0] * MAX_MOVES)
_NUMBER: Final = vec[i64]([0] * (_MAX_ROWS * _ROW))


def _seats_for(kinds: list[str]) -> int:
    return MAX_PLAYERS if len(kinds) == 2 else 1


def _append_moves(verb: int, arguments: dict[str, list[int]]) -> None:
    kinds = VERBS[verb][1]
    for seat in range(_seats_for(kinds)):
        for argument in arguments.get(kinds[-1] if kinds else "", []):
            move = len(ENTRIES)
            ENTRIES.append((verb, seat, argument))
            _VERB[move], _SEAT[move], _ARGUMENT[move] = verb, seat, argument
            _NUMBER[_FIRST_ROW[verb] + seat * _ROW + argument] = move


def _verb(words: str, *kinds: str) -> i64:
    verb = len(ENTRIES)
    _FIRST_ROW[verb] = _ROW * sum([_seats_for(entry[1]) for entry in VERBS.values()])
    VERBS[verb] = (words, list(kinds))
    _append_moves(verb, _FIRST_ARGUMENTS)
    return verb


# The first release's verbs. A new one does not go here, but comes from `new_verb`.
END: Final = _verb("end")
DONE: Final = _verb("done")
DECLINE: Final = _verb("decline")
GATHER_COINS: Final = _verb("gather coins")
GATHER_CARDS: Final = _verb("gather cards")
INCOME: Final = _verb("income")
PICK: Final = _verb("pick", "character")
DISCARD: Final = _verb("discard", "character")
KEEP: Final = _verb("keep", "card")
BUILD: Final = _verb("build", "card")
KILL: Final = _verb("kill", "character")
ROB: Final = _verb("rob", "character")
SWAP: Final = _verb("swap", "seat")
REDRAW: Final = _verb("redraw", "card")
BEWITCH: Final = _verb("bewitch", "character")
WARRANT: Final = _verb("warrant", "character")
THREATEN: Final = _verb("threaten", "character")
SIGN: Final = _verb("sign", "character")
CONFISCATE: Final = _verb("confiscate")
BRIBE: Final = _verb("bribe")
REFUSE: Final = _verb("refuse")
EXPOSE: Final = _verb("expose")
SPY: Final = _verb("spy", "seat", "colour")
LOOK: Final = _verb("look", "seat")
TAKE: Final = _verb("take", "card")
FORESEE: Final = _verb("foresee")
GIVE: Final = _verb("give", "card")
GIVE_COIN: Final = _verb("give coin")
CROWN: Final = _verb("crown", "seat")
TAKE_COIN: Final = _verb("take coin")
TAKE_CARD: Final = _verb("take card")
INCOME_CARDS: Final = _verb("income cards", "count")
TITHE: Final = _verb("tithe", "seat")
BONUS_COINS: Final = _verb("bonus coins")
BONUS_CARDS: Final = _verb("bonus cards")
STUDY: Final = _verb("study")
BEAUTIFY: Final = _verb("beautify", "card")
COLLECT: Final = _verb("collect")
CEDE: Final = _verb("cede", "piece")
USE_SMITHY: Final = _verb("use smithy")
USE_LABORATORY: Final = _verb("use laboratory", "card")
USE_GRAVEYARD: Final = _verb("use graveyard")
USE_MUSEUM: Final = _verb("use museum", "card")
USE_LIGHTHOUSE: Final = _verb("use lighthouse")
USE_BELL_TOWER: Final = _verb("use bell-tower")
USE_PARK: Final = _verb("use park")
USE_FRAMEWORK: Final = _verb("use framework", "card")
USE_NECROPOLIS: Final = _verb("use necropolis", "piece")
USE_THIEVES_DEN: Final = _verb("use thieves-den")
SPEND: Final = _verb("spend", "card")
USE_THEATER: Final = _verb("use theater", "seat")
OFFER: Final = _verb("offer", "character")
BORROW: Final = _verb("borrow", "seat", "card")
DESTROY: Final = _verb("destroy", "seat", "piece")
USE_ARMORY: Final = _verb("use armory", "seat", "piece")
EXCHANGE: Final = _verb("exchange", "seat", "piece")
SEIZE: Final = _verb("seize", "seat", "piece")
# Chance: a district drawn from the deck or a hand; a character laid face down, face up, or given.
DEAL: Final = _verb("deal", "card")
DEAL_DOWN: Final = _verb("deal down", "character")
DEAL_UP: Final = _verb("deal up", "character")
DEAL_CHARACTER: Final = _verb("deal", "character")

FIRST_MOVES: Final = len(ENTRIES)
for _first_verb in VERBS:
    _append_moves(_first_verb, _LATER_ARGUMENTS)


def new_verb(words: str, *kinds: str) -> i64:
    """Appends its moves to the table. `kinds` is nothing, one kind, or "seat" and then one."""
    verb = _verb(words, *kinds)
    _append_moves(verb, _LATER_ARGUMENTS)
    return verb


def verb(move: i64) -> i64:
    return _VERB[move]


def argument(move: i64) -> i64:
    return _ARGUMENT[move]


def aimed_seat(move: i64) -> i64:
    return _SEAT[move]


def number(verb: i64, argument: i64) -> i64:
    return _NUMBER[_FIRST_ROW[verb] + argument]


def aimed(verb: i64, seat: i64, argument: i64) -> i64:
    return _NUMBER[_FIRST_ROW[verb] + seat * _ROW + argument]


def offer_each(out: IntList, verb: i64, arguments: i64) -> None:
    """Lists the verb with each argument in a bit set."""
    row = _FIRST_ROW[verb]
    while arguments:
        out.add(_NUMBER[row + bits.lowest(arguments)])
        arguments = bits.without_lowest(arguments)


def hashed_piece(piece: i64) -> i64:
    """The number that stands for the piece in a position's hash, which must never change."""
    return number(CEDE, piece) - CEDE
