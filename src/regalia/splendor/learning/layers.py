"""Splendor's network, defined once. Training runs it here, and `make networks` exports it.

All cards share two layers, so the order of the slots means nothing. Between those layers the
cards tell each colour what they need and give, and the colours answer.
"""

import torch
from torch import Tensor

from regalia.jewels.gems import COLOURS
from regalia.jewels.holder import MAX_RESERVED
from regalia.parts.convolutions import Activation, biased, from_bytes, greatest, linear, summed
from regalia.search.networks.files import FEATURE_SCALE, Weights
from regalia.splendor.bots.network.design import (
    BASE_CARD_IN,
    COLOUR_WORDS,
    PLAIN_OUTPUTS,
    TIE_BYTES,
)
from regalia.splendor.bots.network.places import market_size

# These factors scale sums of many terms to about 1.
_MARKET_SHARE, _HAND_SHARE, _DAMPING = 0.25, 0.5, 0.25


def _consult_colours(
    weights: Weights, table_bytes: Tensor, card_bytes: Tensor, cards: Tensor
) -> tuple[Tensor, Tensor]:
    """The colours side by side, and their answer to each card."""
    count, message = cards.shape[2], weights["tell"].shape[1]
    ties = card_bytes[..., TIE_BYTES].squeeze(0)
    told = linear(cards, weights["tell"] * (_DAMPING * FEATURE_SCALE)).squeeze(0)
    heard = ties.transpose(1, 2).float() @ told
    heard = heard.reshape(1, -1, COLOURS, ties.shape[2] // COLOURS * message)
    places = [[8 * word + colour for word in COLOUR_WORDS] for colour in range(COLOURS)]
    tables = table_bytes.reshape(1, -1, table_bytes.shape[3])
    counts = tables[:, :, torch.tensor(places)].float() * FEATURE_SCALE
    colours = biased(weights, "colour", torch.cat([heard, counts], -1)).relu()
    said = linear(colours, weights["answer"] * FEATURE_SCALE).reshape(-1, ties.shape[2], message)
    answers = (ties.float() @ said).reshape(1, -1, count, message)
    return colours.reshape(1, -1, 1, COLOURS * colours.shape[3]), answers


def _heads(weights: Weights, trunk: Tensor, cards: Tensor, reachable: int) -> Tensor:
    """The network's outputs.

    Each card's two logits are its product with a query for reserving and one for buying.
    """
    # As a matrix product this stays in floats. In int8 it would double the values' error.
    heads = trunk.squeeze((0, 2)) @ weights["head"] + weights["head.bias"]
    queries = heads[:, PLAIN_OUTPUTS:].reshape(-1, cards.shape[3], 2)
    by_card = (cards.squeeze(0) @ queries)[:, :reachable]
    return torch.cat([heads[:, :PLAIN_OUTPUTS], by_card.flatten(1) * _DAMPING], -1)


def forward(
    weights: Weights,
    table_bytes: Tensor,
    card_bytes: Tensor,
    players: Tensor | None = None,
    relu: Activation = torch.relu,
) -> Tensor:
    """For each row, the logits of the seats' shares in the encoder's order, and then the moves'.

    Training mixes table sizes by padding the cards, and then gives each row's `players`.
    It also passes its own `relu` for the widest layers, to find dead units.
    """
    slots = market_size(card_bytes.shape[3] > BASE_CARD_IN)
    reachable = slots + MAX_RESERVED
    table = relu(from_bytes(table_bytes, weights["table"], weights["table.bias"]))
    cards = from_bytes(card_bytes, weights["card"])
    # ONNX Runtime adds much faster when it need not broadcast.
    cards = (cards + linear(table, weights["context"]).expand_as(cards)).relu()
    colours, answers = _consult_colours(weights, table_bytes, card_bytes, cards)
    cards = (biased(weights, "card2", cards) + linear(answers, weights["advice"])).relu()
    market, hand = cards[:, :, :slots], cards[:, :, slots:reachable]
    rivals = cards[:, :, reachable:]
    if players is not None:
        places = torch.arange(rivals.shape[2], device=players.device)
        rivals = rivals * (places < MAX_RESERVED * (players[:, None] - 1))[None, :, :, None]
    pooled = [
        summed(market, _MARKET_SHARE),
        greatest(market),
        summed(hand, _HAND_SHARE),
        summed(rivals, _HAND_SHARE),
    ]
    trunk = relu(biased(weights, "trunk", torch.cat([table, *pooled, colours], -1)))
    return _heads(weights, trunk + relu(biased(weights, "trunk2", trunk)), cards, reachable)
