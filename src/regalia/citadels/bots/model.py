"""Citadels' small networks, which serve every table size and cast.

One rates moves, one values the start of a round, and one guesses at hands.
"""

from pathlib import Path

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64

from regalia.citadels.bots import features
from regalia.citadels.bots.features import CONTEXT_WORDS, MOVE_WORDS, SEAT_WORDS
from regalia.citadels.bots.hands import HAND_CARDS, HAND_WORDS
from regalia.search.networks import files
from regalia.search.networks.files import FEATURE_SCALE, Array, Design, Weights
from regalia.search.networks.operations import NUMPY, Ops, dense

_CONTEXT_COUNTS, _SEAT_COUNTS = 8 * features.CONTEXT_COUNTS, 8 * features.SEAT_COUNTS
_CONTEXT_BITS = 64 * (CONTEXT_WORDS - features.CONTEXT_COUNTS)
_SEAT_BITS = 64 * (SEAT_WORDS - features.SEAT_COUNTS)
_CONTEXT, _MOVE, _SEAT, _HAND = 96, 64, 96, 24

_FIRST_DESIGN = Design(
    "citadels-1",
    {
        "context": (248, _CONTEXT),
        "context.bias": (_CONTEXT,),
        "context2": (_CONTEXT, _MOVE),
        "verb": (features.VERBS, _MOVE),
        "subject": (features.SUBJECTS, _MOVE),
        "move": (30, _MOVE),
        "move2": (_MOVE, _MOVE),
        "move2.bias": (_MOVE,),
        "advantage": (_MOVE, 1),
        "seat": (168, 64),
        "seat.bias": (64,),
        "rivals": (128, 64),
        "seat2": (64, 64),
        "share": (64, 1),
    },
    parts={"context": (56, 192), "seat": (40, 128), "rivals": (64, 64)},
)
DESIGN = Design(
    "citadels-2",
    _FIRST_DESIGN.shapes
    | {
        "context": (_CONTEXT_COUNTS + _CONTEXT_BITS, _CONTEXT),
        "move": (8 * MOVE_WORDS - 2, _MOVE),
        "seat": (_SEAT_COUNTS + _SEAT_BITS, _SEAT),
        "seat.bias": (_SEAT,),
        "rivals": (2 * _SEAT, _SEAT),
        "seat2": (_SEAT, _SEAT),
        "share": (_SEAT, 1),
        "rivals2": (2 * _SEAT, _SEAT),
        "seat3": (_SEAT, _SEAT),
        "share2": (_SEAT, 1),
        "hand": (8 * HAND_WORDS - 1, _HAND),
        "hand.card": (HAND_CARDS, _HAND),
        "odds": (_HAND, 1),
    },
    _FIRST_DESIGN,
    {
        "context": (_CONTEXT_COUNTS, _CONTEXT_BITS),
        "seat": (_SEAT_COUNTS, _SEAT_BITS),
        "rivals": (_SEAT, _SEAT),
    },
)
SHIPPED_PATH = Path(__file__).with_name("trained") / "citadels.safetensors"


def _counts_and_bits(ops: Ops, rows: Array, counts: int) -> Array:
    return ops.join([ops.scaled(rows[..., :counts]), ops.bits(rows[..., counts:])])


def advantages(ops: Ops, weights: Weights, contexts: Array, moves: Array, owners: Array) -> Array:
    """How much better each move is than its decision's others. `owners` gives its context."""
    context = dense(ops, weights, "context", _counts_and_bits(ops, contexts, _CONTEXT_COUNTS))
    offset = ops.rows(context @ weights["context2"], owners)
    offset += ops.rows(weights["verb"], moves[:, 0])
    offset += ops.rows(weights["subject"], moves[:, 1])
    hidden = dense(ops, weights, "move", ops.scaled(moves[:, 2:]), offset)
    return (dense(ops, weights, "move2", hidden) @ weights["advantage"])[:, 0]


def share_logits(ops: Ops, weights: Weights, rows: Array) -> Array:
    """From (tables, seats, bytes), each seat's logit: a correction to the script's."""
    inputs = _counts_and_bits(ops, rows.swapaxes(0, 1), _SEAT_COUNTS)
    is_there = inputs[..., :1]

    def compared(layer: str, rivals: str, seats: Array) -> Array:
        seats = seats * is_there
        pooled = ops.join([seats.sum(0) / is_there.sum(0), ops.greatest(seats)])
        return dense(ops, weights, layer, seats, pooled @ weights[rivals])

    second = compared("seat2", "rivals", dense(ops, weights, "seat", inputs))
    logits = second @ weights["share"] + compared("seat3", "rivals2", second) @ weights["share2"]
    scripted = inputs[..., 1:2] / (FEATURE_SCALE * features.PROSPECT_SCALE)
    return (logits - scripted + (is_there - 1) * 1e4)[..., 0].swapaxes(0, 1)


def hand_odds(ops: Ops, weights: Weights, rows: Array) -> Array:
    """For each row, the log-odds that the seat holds the card, against a card from the deck."""
    card = ops.rows(weights["hand.card"], rows[:, 0])
    return (dense(ops, weights, "hand", ops.scaled(rows[:, 1:]), card) @ weights["odds"])[:, 0]


class CitadelsNetwork:
    def __init__(self, weights: Weights) -> None:
        self.weights = DESIGN.grow(weights)

    def rate(
        self, contexts: vec[i64], decisions: int, moves: vec[i64], owners: vec[i64], count: int
    ) -> vec[float]:
        rows = (
            files.as_rows(contexts, decisions, CONTEXT_WORDS),
            files.as_rows(moves, count, MOVE_WORDS),
            files.as_array(owners, np.int64, count),
        )
        return files.as_vec(advantages(NUMPY, self.weights, *rows))

    def judge(self, words: vec[i64], tables: int, seats: int) -> vec[float]:
        rows = files.as_rows(words, tables * seats, SEAT_WORDS).reshape(tables, seats, -1)
        return files.as_vec(share_logits(NUMPY, self.weights, rows))

    def guess_hands(self, words: vec[i64], count: int) -> vec[float]:
        rows = files.as_rows(words, count, HAND_WORDS)
        return files.as_vec(hand_odds(NUMPY, self.weights, rows))
