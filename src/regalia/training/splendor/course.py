"""Splendor is learnt as in AlphaZero: the network copies its own search."""

from typing import Any

import numpy as np

from regalia.bots.network import Array, Weights, as_array, as_rows
from regalia.bots.splendor import model
from regalia.bots.splendor.features import LOGITS, MAX_SEATS
from regalia.bots.splendor.learned import LearnedJudge
from regalia.bots.splendor.quantised import SplendorNetwork
from regalia.bots.splendor.samples import varied_table
from regalia.core.rng import rng_from
from regalia.splendor.state import Splendor
from regalia.training.course import Course, Lessons, Report, Shard
from regalia.training.splendor.selfplay import SelfPlay

_VALUE_WEIGHT = 6.0


def play(shard: Shard) -> Report:
    assert shard.players is not None
    rng, players = rng_from(shard.seed), shard.players
    sides = [shard.weights, *([shard.challenger] if shard.challenger else [])]
    judges = [LearnedJudge(SplendorNetwork(own, players), players, shard.games) for own in sides]
    tables = [
        Splendor(players, 15, False, False) if shard.challenger else varied_table(players, rng)
        for _ in range(shard.games)
    ]
    games = SelfPlay(judges, tables, shard.simulations, rng)
    games.run()
    if shard.challenger:
        return Report({}, games.evaluations, games.challenger_wins, shard.games / players)
    noted = games.lessons
    width = games.encoder.row_words
    lessons = {
        "position.features": as_rows(noted.words, noted.count, width).copy(),
        "position.policy": as_array(noted.policies).reshape(-1, LOGITS).astype(np.float16),
        "position.shares": as_array(noted.values).reshape(-1, MAX_SEATS)[:, :players].copy(),
    }
    return Report(lessons, games.evaluations)


def losses(ops: Any, weights: Weights, batch: Lessons) -> dict[str, Array]:
    outputs = model.forward(ops, weights, batch["position.features"])
    policy, shares = batch["position.policy"].float(), batch["position.shares"].float()
    logits = outputs[:, MAX_SEATS:].masked_fill(policy < 0, -1e4)
    return {
        "policy": ops.divergence(logits, policy.clamp(min=0)),
        "value": _VALUE_WEIGHT * ops.divergence(outputs[:, : shares.shape[1]], shares),
    }


COURSE = Course(model.DESIGN, 2, play, losses, ("head", "advice"))
