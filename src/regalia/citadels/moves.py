"""Move numbers. A move is its verb's number plus its argument. They never change."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.citadels.names import CARDS, CHARACTERS, COLOURS, PIECES
from regalia.core.state import MAX_PLAYERS

MAX_INCOME: Final = 12
ARGUMENT_SIZES: Final[dict[str, int]] = {
    "seat": MAX_PLAYERS,
    "card": CARDS,
    "piece": PIECES,
    "character": CHARACTERS,
    "colour": COLOURS,
    "count": MAX_INCOME,
}
# Each verb's words, and the kinds of its arguments.
VERBS: Final[list[tuple[str, list[str]]]] = []
_verb_of_move: Final[list[int]] = []


def _verb(words: str, *arguments: str) -> i64:
    first, moves = len(_verb_of_move), 1
    for argument in arguments:
        moves *= ARGUMENT_SIZES[argument]
    VERBS.append((words, list(arguments)))
    _verb_of_move.extend([first] * moves)
    return first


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

_VERB: Final = vec[i64](_verb_of_move)


def verb(move: i64) -> i64:
    return _VERB[move]


def argument(move: i64) -> i64:
    return move - _VERB[move]


def aimed(base: i64, seat: i64, piece: i64) -> i64:
    return base + seat * PIECES + piece


def aimed_seat(move: i64) -> i64:
    return argument(move) // PIECES


def aimed_piece(move: i64) -> i64:
    return argument(move) % PIECES
