"""Splendor's network. All cards share two layers, so the order of the slots means nothing.

Between those layers the cards tell each colour what they need and give, and the colours answer.
"""

import numpy as np

from regalia.bots.network import Array, Design, Ops, Weights, dense, linear
from regalia.bots.splendor import features, plans
from regalia.bots.splendor.features import MAX_SEATS, PLAIN_LOGITS, REACHABLE
from regalia.bots.splendor.plans import TIES
from regalia.splendor.gems import COLOURS
from regalia.splendor.state import SLOTS

_TABLE_IN, _CARD_IN = 8 * features.TABLE_WORDS, 8 * features.CARD_WORDS
_TABLE, _CARD, _TRUNK, _COLOUR, _MESSAGE = 96, 48, 192, 48, 16
PLAIN_OUTPUTS = MAX_SEATS + PLAIN_LOGITS
COLOUR_WORDS = [*features.COLOUR_WORDS] + [
    features.TABLE_WORDS + player * plans.PLAYER_WORDS + word
    for player in range(2)
    for word in range(plans.COLOUR_WORDS)
]
_COLOUR_BYTES = np.add.outer(range(COLOURS), 8 * np.array(COLOUR_WORDS))
TIE_BYTES = slice(_CARD_IN, _CARD_IN + COLOURS * TIES)
# These keep sums of many terms near 1.
MARKET_SHARE, HAND_SHARE, DAMPING = 0.25, 0.5, 0.25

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
        "head": (_TRUNK, PLAIN_OUTPUTS + 2 * _CARD),
        "head.bias": (PLAIN_OUTPUTS + 2 * _CARD,),
    },
)
DESIGN = Design(
    "splendor-2",
    PLAIN_DESIGN.shapes
    | {
        "table": (_TABLE_IN + 16 * plans.PLAYER_WORDS, _TABLE),
        "card": (_CARD_IN + 8 * plans.CARD_WORDS, _CARD),
        "tell": (_CARD, _MESSAGE),
        "colour": (TIES * _MESSAGE + len(COLOUR_WORDS), _COLOUR),
        "colour.bias": (_COLOUR,),
        "answer": (_COLOUR, TIES * _MESSAGE),
        "advice": (_MESSAGE, _CARD),
        "trunk": (_TABLE + 4 * _CARD + COLOURS * _COLOUR, _TRUNK),
    },
    PLAIN_DESIGN,
)


def _consult_colours(ops: Ops, weights: Weights, seen: dict[str, Array]) -> tuple[Array, Array]:
    """The colours side by side, and their advice to each card."""
    table_in, count = seen["table_in"], len(seen["table_in"])
    ties = seen["cards_in"][:, :, TIE_BYTES].swapaxes(0, 1)
    told = linear(seen["card"], weights["tell"] * DAMPING).swapaxes(0, 1)
    heard = seen["heard"] = ties.swapaxes(1, 2) @ told
    known = ops.join([heard.reshape(count, COLOURS, -1), table_in[:, _COLOUR_BYTES]])
    colours = dense(ops, weights, "colour", known)
    answers = ties @ linear(colours, weights["answer"]).reshape(count, -1, _MESSAGE)
    seen["answer"] = answers.swapaxes(0, 1)
    advice = linear(seen["answer"], weights["advice"])
    advice += weights["card2.bias"]
    return colours.reshape(count, -1), advice


def activations(ops: Ops, weights: Weights, rows: Array) -> dict[str, Array]:
    """The `outputs`, and those steps on the way whose range the quantised network must know."""
    count, table_end, card_size = len(rows), len(weights["table"]), len(weights["card"])
    seen = {"table_in": ops.scaled(rows[:, :table_end])}
    table = dense(ops, weights, "table", seen["table_in"])
    # With the cards first, pooling runs over whole blocks of memory.
    seen["cards_in"] = ops.scaled(rows[:, table_end:].reshape(count, -1, card_size).swapaxes(0, 1))
    seen["card"] = dense(ops, weights, "card", seen["cards_in"], table @ weights["context"])
    colours, advice = table[:, :0], None
    if "colour" in weights:
        colours, advice = _consult_colours(ops, weights, seen)
    cards = dense(ops, weights, "card2", seen["card"], advice)
    market, own, rivals = ops.split(cards, [SLOTS, REACHABLE])
    pooled = [
        market.sum(0) * MARKET_SHARE,
        ops.greatest(market),
        own.sum(0) * HAND_SHARE,
        rivals.sum(0) * HAND_SHARE,
    ]
    trunk = dense(ops, weights, "trunk", ops.join([table, *pooled, colours]))
    heads = (trunk + dense(ops, weights, "trunk2", trunk)) @ weights["head"] + weights["head.bias"]
    queries = heads[:, PLAIN_OUTPUTS:].reshape(count, _CARD, 2)
    by_card = (cards.swapaxes(0, 1) @ queries)[:, :REACHABLE]
    seen["outputs"] = ops.join([heads[:, :PLAIN_OUTPUTS], by_card.reshape(count, -1) * DAMPING])
    return seen


def forward(ops: Ops, weights: Weights, rows: Array) -> Array:
    """For each row, the logits of the seats' shares from the mover on, and then the moves'."""
    return activations(ops, weights, rows)["outputs"]
