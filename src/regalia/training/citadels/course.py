"""Citadels is learnt by regularised policy iteration on each seat's own view."""

from typing import Any

import numpy as np

from regalia.bots.citadels import model
from regalia.bots.citadels.features import CONTEXT_WORDS, MOVE_WORDS, SEAT_WORDS
from regalia.bots.network import Array, Weights, as_array, as_rows
from regalia.citadels import options
from regalia.citadels.editions import PRESETS
from regalia.citadels.rules import RULES
from regalia.citadels.state import Citadels, new_game
from regalia.core import bits
from regalia.core.rng import Rng, rng_from
from regalia.core.state import MAX_PLAYERS
from regalia.training.citadels.selfplay import TRIED_MOVES, SelfPlay
from regalia.training.course import Course, Lessons, Report, Shard

_TABLE_SIZES = (2, 2, 3, 4, 4, 5, 5, 5, 5, 6, 7, 8)
_SHARE_WEIGHT = 4.0
# `simulations` is the chance, in these parts, that a decision's moves are all tried.
_PROBE_PARTS = 1000


def _new_table(players: int, rng: Rng) -> Citadels:
    edition = list(PRESETS)[rng.below(len(PRESETS))]
    named = list(PRESETS[edition])
    preset = (named[0], named[rng.below(len(named))], options.RANDOM)[rng.below(3)]
    asked = {"edition": edition, "preset": preset, "city_size": 7 if rng.below(8) == 0 else None}
    table = new_game(players, options.make_setup(RULES.resolve_options(players, asked, rng)))
    table.settle()
    return table


def play(shard: Shard) -> Report:
    rng = rng_from(shard.seed)
    players = shard.players or _TABLE_SIZES[rng.below(len(_TABLE_SIZES))]
    sides = [shard.weights, *([shard.challenger] if shard.challenger else [])]
    tables = [_new_table(players, rng) for _ in range(shard.games)]
    games = SelfPlay([model.CitadelsNetwork(own) for own in sides], tables, rng)
    for number, lane in enumerate(games.games):
        lane.reseed(rng.word())
        lane.challengers = 1 << number % players if shard.challenger else 0
    games.run(0 if shard.challenger else shard.simulations / _PROBE_PARTS)
    if not shard.challenger:
        return Report(_lessons(games, players), games.evaluations)
    won = [lane.table.winners() for lane in games.games if lane.table.winners() & lane.challengers]
    wins = sum(1 / bits.size(winners) for winners in won)
    return Report({}, games.evaluations, wins, shard.games / players)


def _lessons(games: SelfPlay, players: int) -> Lessons:
    shares = as_array(games.shares).reshape(-1, players).astype(np.float32)
    seats = as_rows(games.seat_rows, shares.size, SEAT_WORDS).reshape(len(shares), players, -1)
    weights = as_array(games.weights).reshape(-1, TRIED_MOVES).astype(np.float32)
    moves = as_rows(games.move_rows, weights.size, MOVE_WORDS)
    empty_seats = (0, MAX_PLAYERS - players)
    return {
        "round.seats": np.pad(seats, ((0, 0), empty_seats, (0, 0))),
        "round.shares": np.pad(shares, ((0, 0), empty_seats)),
        "decision.context": as_rows(games.contexts, len(weights), CONTEXT_WORDS).copy(),
        "decision.moves": moves.reshape(len(weights), TRIED_MOVES, -1).copy(),
        "decision.values": as_array(games.advantages).reshape(weights.shape).astype("f4"),
        "decision.weights": weights,
    }


def losses(ops: Any, weights: Weights, batch: Lessons) -> dict[str, Array]:
    counted = batch["decision.weights"]
    is_tried = counted > 0
    owners = is_tried.nonzero()[:, 0]
    gains = model.advantages(
        ops, weights, batch["decision.context"], batch["decision.moves"][is_tried], owners
    )
    errors = counted.masked_scatter(is_tried, gains - batch["decision.values"][is_tried]) * is_tried
    # Only differences within a decision matter.
    errors = errors - errors.sum(1, keepdim=True) / is_tried.sum(1, keepdim=True)
    logits = model.share_logits(ops, weights, batch["round.seats"])
    return {
        "policy": (counted * errors**2).sum() / counted.sum(),
        "value": _SHARE_WEIGHT * ops.divergence(logits, batch["round.shares"]),
    }


COURSE = Course(model.DESIGN, None, play, losses, ("advantage", "share"))
