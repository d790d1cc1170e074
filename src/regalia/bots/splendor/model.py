"""Splendor's network. All cards share two layers, so the order of the slots means nothing.

Between those layers the cards tell each colour what they need and give, and the colours answer.
"""

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64

from regalia.bots import network
from regalia.bots.network import Array, Design, Ops, Weights, dense, linear
from regalia.bots.splendor import features, plans
from regalia.bots.splendor.features import MAX_SEATS, PLAIN_LOGITS, REACHABLE
from regalia.bots.splendor.plans import TIES
from regalia.splendor.gems import COLOURS
from regalia.splendor.state import SLOTS

_TABLE_IN, _CARD_IN = 8 * features.TABLE_WORDS, 8 * features.CARD_WORDS
_TABLE, _CARD, _TRUNK, _COLOUR, _MESSAGE = 96, 48, 192, 48, 16
_PLAIN = MAX_SEATS + PLAIN_LOGITS
_COLOUR_WORDS = [*features.COLOUR_WORDS] + [
    features.TABLE_WORDS + player * plans.PLAYER_WORDS + word
    for player in range(2)
    for word in range(plans.COLOUR_WORDS)
]
_COLOUR_BYTES = np.add.outer(range(COLOURS), 8 * np.array(_COLOUR_WORDS))

# About twice as fast, since it has neither plans nor colours.
PLAIN_DESIGN = Design(
    "splendor-1",
    {
        "table": (_TABLE_IN, _TABLE),
        "table.bias": (_TABLE,),
        "context": (_TABLE, _CARD),
        "card": (_CARD_IN, _CARD),
        "card2": (_CARD, _CARD),
        "card2.bias": (_CARD,),
        "trunk": (_TABLE + 4 * _CARD, _TRUNK),
        "trunk.bias": (_TRUNK,),
        "trunk2": (_TRUNK, _TRUNK),
        "trunk2.bias": (_TRUNK,),
        "head": (_TRUNK, _PLAIN + 2 * _CARD),
        "head.bias": (_PLAIN + 2 * _CARD,),
    },
)
DESIGN = Design(
    "splendor-2",
    PLAIN_DESIGN.shapes
    | {
        "table": (_TABLE_IN + 16 * plans.PLAYER_WORDS, _TABLE),
        "card": (_CARD_IN + 8 * plans.CARD_WORDS, _CARD),
        "tell": (_CARD, _MESSAGE),
        "colour": (TIES * _MESSAGE + len(_COLOUR_WORDS), _COLOUR),
        "colour.bias": (_COLOUR,),
        "answer": (_COLOUR, TIES * _MESSAGE),
        "advice": (_MESSAGE, _CARD),
        "trunk": (_TABLE + 4 * _CARD + COLOURS * _COLOUR, _TRUNK),
    },
    PLAIN_DESIGN,
)


def _consult_colours(
    ops: Ops, weights: Weights, table_in: Array, cards_in: Array, cards: Array
) -> tuple[Array, Array]:
    """The colours side by side, and their advice to each card."""
    count = len(table_in)
    ties = cards_in[:, :, _CARD_IN : _CARD_IN + COLOURS * TIES].swapaxes(0, 1)
    heard = ties.swapaxes(1, 2) @ linear(cards, weights["tell"] * 0.25).swapaxes(0, 1)
    known = ops.join([heard.reshape(count, COLOURS, -1), table_in[:, _COLOUR_BYTES]])
    colours = dense(ops, weights, "colour", known)
    answers = ties @ linear(colours, weights["answer"]).reshape(count, -1, _MESSAGE)
    advice = linear(answers.swapaxes(0, 1), weights["advice"])
    advice += weights["card2.bias"]
    return colours.reshape(count, -1), advice


def forward(ops: Ops, weights: Weights, rows: Array) -> Array:
    """For each row, the logits of the seats' shares from the mover on, and then the moves'."""
    count, table_end, card_size = len(rows), len(weights["table"]), len(weights["card"])
    table_in = ops.scaled(rows[:, :table_end])
    table = dense(ops, weights, "table", table_in)
    # With the cards first, pooling runs over whole blocks of memory.
    cards_in = ops.scaled(rows[:, table_end:].reshape(count, -1, card_size).swapaxes(0, 1))
    cards = dense(ops, weights, "card", cards_in, table @ weights["context"])
    colours, advice = table[:, :0], None
    if "colour" in weights:
        colours, advice = _consult_colours(ops, weights, table_in, cards_in, cards)
    cards = dense(ops, weights, "card2", cards, advice)
    market, own, rivals = ops.split(cards, [SLOTS, REACHABLE])
    pooled = [market.sum(0) * 0.25, ops.greatest(market), own.sum(0) * 0.5, rivals.sum(0) * 0.5]
    trunk = dense(ops, weights, "trunk", ops.join([table, *pooled, colours]))
    heads = (trunk + dense(ops, weights, "trunk2", trunk)) @ weights["head"] + weights["head.bias"]
    queries = heads[:, _PLAIN:].reshape(count, _CARD, 2)
    by_card = (cards.swapaxes(0, 1) @ queries)[:, :REACHABLE]
    return ops.join([heads[:, :_PLAIN], by_card.reshape(count, -1) * 0.25])


class SplendorNetwork:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.has_plans = "colour" in weights

    def run(self, words: vec[i64], count: int, width: int) -> vec[float]:
        rows = network.as_rows(words, count, width)
        return network.as_vec(forward(network.NUMPY, self.weights, rows))
