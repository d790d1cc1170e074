"""Citadels is learnt by regularised policy iteration on each seat's own view."""

from typing import Any

import numpy as np

from regalia.bots.citadels import model
from regalia.bots.citadels.features import CONTEXT_WORDS, MOVE_WORDS, SEAT_WORDS
from regalia.bots.networks.files import Array, Weights, as_array, as_rows
from regalia.citadels.cards import options
from regalia.citadels.cards.editions import PRESETS
from regalia.citadels.definition import DEFINITION
from regalia.citadels.play.state import Citadels, new_game
from regalia.core.rng import Rng
from regalia.core.state import MAX_PLAYERS
from regalia.training.citadels.selfplay import TRIED_MOVES, SelfPlay
from regalia.training.trainer import Examples, Played, Seating, Trainer

_TABLE_SIZES = (2, 2, 3, 4, 4, 5, 5, 5, 5, 6, 7, 8)
_SHARE_WEIGHT = 4.0
# `simulations` is the chance, in these parts, that a decision's moves are all tried.
_PROBE_PARTS = 1000


def _new_table(players: int, rng: Rng) -> Citadels:
    edition = list(PRESETS)[rng.below(len(PRESETS))]
    named = list(PRESETS[edition])
    preset = (named[0], named[rng.below(len(named))], options.RANDOM)[rng.below(3)]
    asked = {"edition": edition, "preset": preset, "city_size": 7 if rng.below(8) == 0 else None}
    table = new_game(players, options.make_setup(DEFINITION.resolve_options(players, asked, rng)))
    table.settle()
    return table


def play(seating: Seating, simulations: int, rng: Rng) -> Played:
    tables = [_new_table(seating.players, rng) for _ in seating.challengers]
    games = SelfPlay([model.CitadelsNetwork(own) for own in seating.networks], tables, rng)
    for lane, challengers in zip(games.games, seating.challengers, strict=True):
        lane.reseed(rng.word())
        lane.challengers = challengers
    games.run(0 if seating.is_match else simulations / _PROBE_PARTS)
    examples = {} if seating.is_match else _examples(games, seating.players)
    return Played(tables, examples, games.evaluations)


def _examples(games: SelfPlay, players: int) -> Examples:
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


def losses(ops: Any, weights: Weights, batch: Examples) -> dict[str, Array]:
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


TRAINER = Trainer(model.DESIGN, _TABLE_SIZES, play, losses, ("advantage", "share"))
