"""Move numbers. They are public, and never change."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.duel.rules.pieces.cards import CARDS, LEVELS, ROYALS
from regalia.duel.rules.pieces.grid import CELLS, LINES, STRIDE
from regalia.jewels import gems

# Each verb's first number.
TAKE: Final = 0
PRIVILEGE: Final = 145
REPLENISH: Final = 170
GOLD: Final = 171
RESERVE: Final = 196
RESERVE_DECK: Final = 263
BUY: Final = 266
KEEP: Final = 333
PAY: Final = 339
COPY: Final = 340
GEM: Final = 345
STEAL: Final = 370
ROYAL: Final = 376
RETURN: Final = 380
PASS: Final = 387
DEAL: Final = 388
DEAL_TOKEN: Final = 455
DEAL_UNKNOWN: Final = 462
ALL_MOVES: Final = 463

_IDS: Final = list(range(1, CARDS + 1))
_KINDS: Final = list(range(len(gems.KINDS)))
_KINDS_BUT_GOLD: Final = [kind for kind in _KINDS if kind != gems.GOLD]
_SUBJECTS: Final[dict[int, list[int]]] = {
    TAKE: list(range(len(LINES))),
    PRIVILEGE: CELLS,
    REPLENISH: [0],
    GOLD: CELLS,
    RESERVE: _IDS,
    RESERVE_DECK: list(range(LEVELS)),
    BUY: _IDS,
    KEEP: _KINDS_BUT_GOLD,
    PAY: [0],
    COPY: list(range(gems.COLOURS)),
    GEM: CELLS,
    STEAL: _KINDS_BUT_GOLD,
    ROYAL: list(range(1, ROYALS + 1)),
    RETURN: _KINDS,
    PASS: [0],
    DEAL: _IDS,
    DEAL_TOKEN: _KINDS,
    DEAL_UNKNOWN: [0],
}

VERB: Final = vec[i64]([verb for verb, subjects in _SUBJECTS.items() for _ in subjects])
# The line, cell, card, level, kind of token or royal that a move names.
SUBJECT: Final = vec[i64]([subject for subjects in _SUBJECTS.values() for subject in subjects])


def on_cell(verb: i64, cell: i64) -> i64:
    """The move of PRIVILEGE, GOLD or GEM that names this cell."""
    return verb + cell - cell // STRIDE


def on_card(verb: i64, card: i64) -> i64:
    """The move of RESERVE, BUY or DEAL that names this card."""
    return verb - 1 + card


def on_gem_or_pearl(verb: i64, kind: i64) -> i64:
    """The move of KEEP or STEAL that names this kind of token."""
    return verb + min(kind, gems.COLOURS)
