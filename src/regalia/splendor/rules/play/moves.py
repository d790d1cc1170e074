"""Move numbers. They are public, and never change."""

from itertools import combinations
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.jewels import gems
from regalia.splendor.rules.pieces.cards import ALL_CARDS, CARDS, FIRST_ORIENT, LEVELS

# Each verb's first number.
TAKE: Final = 0
TAKE_TWO: Final = 25
RESERVE: Final = 30
RESERVE_DECK: Final = 120
BUY: Final = 123
KEEP: Final = 213
PAY: Final = 218
RETURN: Final = 219
NOBLE: Final = 225
PASS: Final = 237
DEAL: Final = 238
DEAL_NOBLE: Final = 328
DEAL_UNKNOWN: Final = 340
# The expansions' moves follow. The Orient's cards and decks continue four of the verbs above.
RESERVE_ORIENT: Final = 341
_RESERVE_ORIENT_DECK: Final = 371
_BUY_ORIENT: Final = 374
SPEND: Final = 404
DISCARD: Final = 409
COPY: Final = 529
FREE: Final = 534
CLAIM: Final = 654
GEM: Final = 666
CITY: Final = 671
_DEAL_ORIENT: Final = 685
DEAL_CITY: Final = 715
# Strongholds' many moves come last, so that games without it have a smaller action space.
CONQUER: Final = 729
DECLINE: Final = 730
PLACE: Final = 731
REMOVE: Final = 851
MOVE: Final = 971
ALL_MOVES: Final = 15371

# In the order of their numbers: the first number, the verb, and the first move's subject.
_RUNS: Final = [
    *[(TAKE, TAKE, 0), (RESERVE, RESERVE, 1), (RESERVE_DECK, RESERVE_DECK, 0), (BUY, BUY, 1)],
    *[(KEEP, KEEP, 0), (PAY, PAY, 0), (RETURN, RETURN, 0), (NOBLE, NOBLE, 1), (PASS, PASS, 0)],
    *[(DEAL, DEAL, 1), (DEAL_NOBLE, DEAL_NOBLE, 1), (DEAL_UNKNOWN, DEAL_UNKNOWN, 0)],
    *[(RESERVE_ORIENT, RESERVE, FIRST_ORIENT), (_RESERVE_ORIENT_DECK, RESERVE_DECK, LEVELS)],
    *[(_BUY_ORIENT, BUY, FIRST_ORIENT), (SPEND, SPEND, FIRST_ORIENT), (DISCARD, DISCARD, 1)],
    *[(COPY, COPY, 0), (FREE, FREE, 1), (CLAIM, CLAIM, 1), (GEM, GEM, 0), (CITY, CITY, 1)],
    *[(_DEAL_ORIENT, DEAL, FIRST_ORIENT), (DEAL_CITY, DEAL_CITY, 1), (CONQUER, CONQUER, 0)],
    *[(DECLINE, DECLINE, 0), (PLACE, PLACE, 1), (REMOVE, REMOVE, 1), (MOVE, MOVE, 0)],
]


def _by_number(wants_verbs: bool) -> vec[i64]:
    column: list[int] = []
    ends = [run[0] for run in _RUNS[1:]] + [ALL_MOVES]
    for (first, verb, subject), end in zip(_RUNS, ends, strict=True):
        count = end - first
        column += [verb] * count if wants_verbs else list(range(subject, subject + count))
    return vec[i64](column)


VERB: Final = _by_number(True)
# The id of the card, noble or city that a move names, or else its colour or deck.
SUBJECT: Final = _by_number(False)

# The colours that each take takes: three, two and one different gems, then two alike.
TAKES: Final[list[list[int]]] = [
    list(colours) for size in (3, 2, 1) for colours in combinations(range(gems.COLOURS), size)
] + [[colour, colour] for colour in range(gems.COLOURS)]

TAKEN: Final = vec[i64](
    [gems.pack([colours.count(colour) for colour in range(gems.COLOURS)]) for colours in TAKES]
)


def reserve(card: i64) -> i64:
    if card <= CARDS:
        return RESERVE - 1 + card
    return RESERVE_ORIENT - FIRST_ORIENT + card


def reserve_deck(deck: i64) -> i64:
    if deck < LEVELS:
        return RESERVE_DECK + deck
    return _RESERVE_ORIENT_DECK - LEVELS + deck


def buy(card: i64) -> i64:
    if card <= CARDS:
        return BUY - 1 + card
    return _BUY_ORIENT - FIRST_ORIENT + card


def deal(card: i64) -> i64:
    if card <= CARDS:
        return DEAL - 1 + card
    return _DEAL_ORIENT - FIRST_ORIENT + card


def move_stronghold(origin: i64, goal: i64) -> i64:
    return MOVE + (origin - 1) * ALL_CARDS + goal - 1


def origin_of(move: i64) -> i64:
    """The card that a stronghold moves from."""
    return (move - MOVE) // ALL_CARDS + 1


def goal_of(move: i64) -> i64:
    return (move - MOVE) % ALL_CARDS + 1
