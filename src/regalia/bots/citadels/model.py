"""Citadels' two small networks, which serve every table size and cast."""

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64

from regalia.bots.citadels import features
from regalia.bots.citadels.features import CONTEXT_WORDS, MOVE_WORDS, SEAT_WORDS
from regalia.bots.networks import files
from regalia.bots.networks.files import FEATURE_SCALE, Array, Design, Weights
from regalia.bots.networks.operations import NUMPY, Ops, dense

_CONTEXT_COUNTS, _SEAT_COUNTS = 8 * features.CONTEXT_COUNTS, 8 * features.SEAT_COUNTS
_CONTEXT, _MOVE, _SEAT = 96, 64, 64

DESIGN = Design(
    "citadels-1",
    {
        "context": (_CONTEXT_COUNTS + 64 * (CONTEXT_WORDS - features.CONTEXT_COUNTS), _CONTEXT),
        "context.bias": (_CONTEXT,),
        "context2": (_CONTEXT, _MOVE),
        "verb": (features.VERBS, _MOVE),
        "subject": (features.SUBJECTS, _MOVE),
        "move": (8 * MOVE_WORDS - 2, _MOVE),
        "move2": (_MOVE, _MOVE),
        "move2.bias": (_MOVE,),
        "advantage": (_MOVE, 1),
        "seat": (_SEAT_COUNTS + 64 * (SEAT_WORDS - features.SEAT_COUNTS), _SEAT),
        "seat.bias": (_SEAT,),
        "rivals": (2 * _SEAT, _SEAT),
        "seat2": (_SEAT, _SEAT),
        "share": (_SEAT, 1),
    },
)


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
    seats = dense(ops, weights, "seat", inputs) * is_there
    pooled = ops.join([seats.sum(0) / is_there.sum(0), ops.greatest(seats)])
    logits = dense(ops, weights, "seat2", seats, pooled @ weights["rivals"]) @ weights["share"]
    scripted = inputs[..., 1:2] / (FEATURE_SCALE * features.PROSPECT_SCALE)
    return (logits - scripted + (is_there - 1) * 1e4)[..., 0].swapaxes(0, 1)


class CitadelsNetwork:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights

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
