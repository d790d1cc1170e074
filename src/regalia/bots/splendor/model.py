"""Splendor's network. All cards share two layers, so the order of the slots means nothing."""

from librt.vecs import vec
from mypy_extensions import i64

from regalia.bots import network
from regalia.bots.network import Array, Design, Ops, Weights, dense
from regalia.bots.splendor import features
from regalia.bots.splendor.features import MAX_SEATS, PLAIN_LOGITS, REACHABLE
from regalia.splendor.state import SLOTS

_TABLE_IN, _CARD_IN = 8 * features.TABLE_WORDS, 8 * features.CARD_WORDS
_TABLE, _CARD, _TRUNK = 96, 48, 192
_PLAIN = MAX_SEATS + PLAIN_LOGITS

DESIGN = Design(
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


def forward(ops: Ops, weights: Weights, rows: Array) -> Array:
    """For each row, the logits of the seats' shares from the mover on, and then the moves'."""
    count = len(rows)
    table = dense(ops, weights, "table", ops.scaled(rows[:, :_TABLE_IN]))
    # With the cards first, pooling runs over whole blocks of memory.
    cards = ops.scaled(rows[:, _TABLE_IN:].reshape(count, -1, _CARD_IN).swapaxes(0, 1))
    cards = dense(ops, weights, "card", cards, table @ weights["context"])
    cards = dense(ops, weights, "card2", cards)
    market, own, rivals = cards[:SLOTS], cards[SLOTS:REACHABLE], cards[REACHABLE:]
    pooled = [market.sum(0) * 0.25, ops.greatest(market), own.sum(0) * 0.5, rivals.sum(0) * 0.5]
    trunk = dense(ops, weights, "trunk", ops.join([table, *pooled]))
    heads = (trunk + dense(ops, weights, "trunk2", trunk)) @ weights["head"] + weights["head.bias"]
    queries = heads[:, _PLAIN:].reshape(count, _CARD, 2)
    by_card = cards[:REACHABLE].swapaxes(0, 1) @ queries
    return ops.join([heads[:, :_PLAIN], by_card.reshape(count, -1) * 0.25])


class SplendorNetwork:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights

    def run(self, words: vec[i64], count: int, width: int) -> vec[float]:
        rows = network.as_rows(words, count, width)
        return network.as_vec(forward(network.NUMPY, self.weights, rows))
