"""Duel's network, defined once. Training runs it here, and `make networks` exports it.

All cards share two layers, and all kinds of token share one, so neither order means anything.
Between the cards' layers they tell each kind what they need and give, and the kinds answer.
An option's logit is the product of its inputs with what the network wants of each kind, card and
trait.
"""

import torch
from torch import Tensor

from regalia.duel.bots.network import places
from regalia.duel.bots.network.design import OPTION_TRAITS, PLAIN_OUTPUTS
from regalia.duel.bots.network.places import CARDS, TIES
from regalia.duel.bots.outlook import PLACES
from regalia.duel.rules.play.table import SLOTS
from regalia.parts.convolutions import Activation, biased, from_bytes, greatest, linear, summed
from regalia.search.networks.files import FEATURE_SCALE, Weights

# These factors scale sums of many terms to about 1.
_MARKET_SHARE, _HAND_SHARE, _KIND_SHARE, _DAMPING = 0.25, 0.5, 0.25, 0.25
_KINDS = 8
# What a new network believes: cards are good, and so are tokens. Its games then end soon.
_CARD_HUNCH, _TOKEN_HUNCH = 4.0, 2.0


def _part(rows: Tensor, first_word: int, items: int, words: int) -> Tensor:
    start = 8 * first_word
    return rows[:, start : start + 8 * items * words].reshape(1, -1, items, 8 * words)


def _consult_kinds(
    weights: Weights, rows: Tensor, ties: Tensor, cards: Tensor
) -> tuple[Tensor, Tensor]:
    """The kinds, and their answer to each card."""
    message = weights["tell"].shape[1]
    told = linear(cards, weights["tell"] * (_DAMPING * FEATURE_SCALE)).squeeze(0)
    heard = (ties.transpose(1, 2) @ told).reshape(-1, TIES, _KINDS, message).transpose(1, 2)
    counts = _part(rows, places.FIRST_KIND_WORD, places.KIND_WORDS, 1).transpose(2, 3)
    inputs = [heard.reshape(1, -1, _KINDS, TIES * message), counts.float() * FEATURE_SCALE]
    kinds = biased(weights, "kind", torch.cat(inputs, -1)).relu()
    said = linear(kinds, weights["answer"] * FEATURE_SCALE).reshape(-1, _KINDS, TIES, message)
    answers = ties @ said.transpose(1, 2).reshape(-1, TIES * _KINDS, message)
    return kinds, answers.reshape(1, -1, CARDS, message)


def _heads(weights: Weights, rows: Tensor, trunk: Tensor, cards: Tensor, kinds: Tensor) -> Tensor:
    # As a matrix product this stays in floats. In int8 it would double the values' error.
    heads = trunk.squeeze((0, 2)) @ weights["head"] + weights["head.bias"]
    sizes = [PLAIN_OUTPUTS, OPTION_TRAITS, 2 * cards.shape[3], kinds.shape[3]]
    plain, traits, card_queries, kind_query = heads.split(sizes, -1)
    by_card = (cards.squeeze(0) @ card_queries.reshape(-1, cards.shape[3], 2))[:, :PLACES]
    by_card = by_card * _DAMPING
    by_kind = kinds.squeeze(0) @ kind_query[:, :, None] * _DAMPING
    # An option's second trait is twice the number of tokens that it brings.
    hunch = torch.tensor([0.0, _TOKEN_HUNCH] + [0.0] * (OPTION_TRAITS - 2), device=rows.device)
    wants = torch.cat([by_kind, by_card[:, :, 1:], (traits + hunch)[:, :, None]], 1)
    options = _part(rows, places.FIRST_OPTION_WORD, places.OPTIONS, places.OPTION_WORDS)
    by_option = options.squeeze(0).float() @ (wants * FEATURE_SCALE)
    return torch.cat([plain, by_card[:, :, 0] + _CARD_HUNCH, by_option.squeeze(2)], -1)


def forward(weights: Weights, rows: Tensor, relu: Activation = torch.relu) -> Tensor:
    """For each row, the logits of the two players' shares, two forecasts, and the moves' logits.

    Training passes its own `relu` for the widest layers, to find dead units.
    """
    table_bytes = _part(rows, 0, 1, places.TABLE_WORDS)
    card_bytes = _part(rows, places.FIRST_CARD_WORD, CARDS, places.CARD_WORDS)
    table = relu(from_bytes(table_bytes, weights["table"], weights["table.bias"]))
    cards = from_bytes(card_bytes[..., 8 * TIES :], weights["card"])
    # ONNX Runtime adds much faster when it need not broadcast.
    cards = (cards + linear(table, weights["context"]).expand_as(cards)).relu()
    ties = card_bytes[..., : 8 * TIES].squeeze(0).float()
    kinds, answers = _consult_kinds(weights, rows, ties, cards)
    cards = (biased(weights, "card2", cards) + linear(answers, weights["advice"])).relu()
    market = cards[:, :, :SLOTS]
    pooled = [
        summed(market, _MARKET_SHARE),
        greatest(market),
        summed(cards[:, :, SLOTS:PLACES], _HAND_SHARE),
        summed(cards[:, :, PLACES:], _HAND_SHARE),
        summed(kinds, _KIND_SHARE),
        greatest(kinds),
    ]
    trunk = relu(biased(weights, "trunk", torch.cat([table, *pooled], -1)))
    return _heads(weights, rows, trunk + relu(biased(weights, "trunk2", trunk)), cards, kinds)
