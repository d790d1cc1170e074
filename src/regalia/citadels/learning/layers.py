"""Citadels' three networks, defined once. Training runs them, and `make networks` exports them.

A first layer is written as a convolution, which ONNX Runtime runs fastest in int8.
"""

import torch
from torch import Tensor
from torch.nn.functional import conv2d, embedding, pad

from regalia.citadels.bots.design import CONTEXT_COUNT_BYTES, SEAT_COUNT_BYTES
from regalia.citadels.bots.features import PROSPECT_SCALE
from regalia.search.networks.files import FEATURE_SCALE, Weights
from regalia.search.networks.words import FLAG

# For each value of a byte, its eight bits as flags, lowest first.
_FLAGS = torch.tensor(
    [[FLAG * (byte >> bit & 1) for bit in range(8)] for byte in range(256)], dtype=torch.uint8
)


def _first_layer(weights: Weights, name: str, rows: Tensor, counts: int) -> Tensor:
    """A row is `counts` bytes of counts, and then bytes of single bits."""
    flags = embedding(rows[:, counts:].long(), _FLAGS.to(rows.device))
    inputs = torch.cat([rows[:, :counts], flags.flatten(1)], 1)
    picture = inputs.reshape(1, -1, 1, inputs.shape[1]).float().permute(0, 3, 1, 2)
    kernels = (weights[name] * FEATURE_SCALE).T[:, :, None, None]
    units = conv2d(picture, kernels, weights[f"{name}.bias"]).relu()
    return units.permute(0, 2, 3, 1).reshape(-1, len(kernels))


def advantages(weights: Weights, contexts: Tensor, moves: Tensor, owners: Tensor) -> Tensor:
    """How much better each move is than its decision's others. `owners` gives its context's row."""
    context = _first_layer(weights, "context", contexts, CONTEXT_COUNT_BYTES) @ weights["context2"]
    offset = embedding(owners, context) + embedding(moves[:, 0].long(), weights["verb"])
    offset = offset + embedding(moves[:, 1].long(), weights["subject"])
    # A move's first two bytes, its verb and subject, were embedded above, so they get zero weights
    # here.
    matrix = pad(weights["move"] * FEATURE_SCALE, (0, 0, 2, 0))
    hidden = (moves.float() @ matrix + offset).relu()
    return (hidden @ weights["move2"] + weights["move2.bias"]).relu() @ weights["advantage"]


def share_logits(weights: Weights, seat_bytes: Tensor, is_padded: bool = False) -> Tensor:
    """The logit of each seat's share of the win, as a correction to the script's.

    `seat_bytes` has the axes (tables, seats, bytes). Training mixes table sizes by padding the
    seats with rows of zeros.
    """
    is_there = seat_bytes[..., :1].float() / FLAG
    mean_weights = (is_there / is_there.sum(1, keepdim=True)).transpose(1, 2)

    def compared(layer: str, rivals: str, seats: Tensor) -> Tensor:
        """A layer in which each seat also sees the mean and the maximum over its table."""
        seats = seats.masked_fill(is_there == 0, 0) if is_padded else seats
        pooled = torch.cat([mean_weights @ seats, seats.amax(1, keepdim=True)], -1)
        return (seats @ weights[layer] + pooled @ weights[rivals]).relu()

    first = _first_layer(weights, "seat", seat_bytes.flatten(0, 1), SEAT_COUNT_BYTES)
    second = compared("seat2", "rivals", first.unflatten(0, seat_bytes.shape[:2]))
    logits = second @ weights["share"] + compared("seat3", "rivals2", second) @ weights["share2"]
    logits = logits - seat_bytes[..., 1:2].float() / PROSPECT_SCALE
    return (logits.masked_fill(is_there == 0, -1e4) if is_padded else logits).squeeze(2)


def hand_odds(weights: Weights, guess_bytes: Tensor) -> Tensor:
    """For each row, the log-odds that the seat holds the card, against a card from the deck."""
    card = embedding(guess_bytes[:, 0].long(), weights["hand.card"])
    facts = guess_bytes[:, 1:].float() @ (weights["hand"] * FEATURE_SCALE)
    return (card + facts).relu() @ weights["odds"]
