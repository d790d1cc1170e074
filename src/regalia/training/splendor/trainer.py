"""Splendor is learnt as in AlphaZero: the network copies its own search."""

from typing import Any

import numpy as np

from regalia.bots.networks.files import Array, Weights, as_array, as_rows
from regalia.bots.splendor.evaluator import for_self_play
from regalia.bots.splendor.network import running
from regalia.bots.splendor.network.design import DESIGN
from regalia.bots.splendor.network.features import LOGITS, MAX_SEATS
from regalia.bots.splendor.network.samples import varied_table
from regalia.core.rng import Rng
from regalia.splendor.state import Splendor
from regalia.training.splendor.selfplay import SelfPlay
from regalia.training.trainer import Examples, Played, Seating, Trainer

_VALUE_WEIGHT = 6.0


def play(seating: Seating, simulations: int, rng: Rng) -> Played:
    players, count = seating.players, len(seating.challengers)
    evaluators = [
        for_self_play(running.from_weights(own, players), players, count)
        for own in seating.networks
    ]
    tables = [
        Splendor(players, 15, False, False) if seating.is_match else varied_table(players, rng)
        for _ in range(count)
    ]
    games = SelfPlay(evaluators, tables, seating.challengers, simulations, rng)
    games.run()
    if seating.is_match:
        return Played(tables, {}, games.evaluations)
    noted = games.examples
    width = games.encoder.row_words
    examples = {
        "position.features": as_rows(noted.words, noted.count, width).copy(),
        "position.policy": as_array(noted.policies).reshape(-1, LOGITS).astype(np.float16),
        "position.shares": as_array(noted.values).reshape(-1, MAX_SEATS)[:, :players].copy(),
    }
    return Played(tables, examples, games.evaluations)


def losses(ops: Any, weights: Weights, batch: Examples) -> dict[str, Array]:
    # Self-play runs in workers that need no PyTorch.
    from regalia.training.splendor.layers import forward_rows

    outputs = forward_rows(weights, batch["position.features"])
    policy, shares = batch["position.policy"].float(), batch["position.shares"].float()
    logits = outputs[:, MAX_SEATS:].masked_fill(policy < 0, -1e4)
    return {
        "policy": ops.divergence(logits, policy.clamp(min=0)),
        "value": _VALUE_WEIGHT * ops.divergence(outputs[:, : shares.shape[1]], shares),
    }


TRAINER = Trainer(DESIGN, (2,), play, losses, ("head", "advice"))
