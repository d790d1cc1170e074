"""Citadels is learnt by regularised policy iteration on each seat's own view."""

from collections.abc import Sequence

import numpy as np

from regalia.citadels.bots import running
from regalia.citadels.bots.design import DESIGN
from regalia.citadels.bots.features import CONTEXT_WORDS, MOVE_WORDS, SEAT_WORDS
from regalia.citadels.bots.hands import HAND_WORDS
from regalia.citadels.bots.policy import ADVANTAGE_SCALE, Policy, logit_weights
from regalia.citadels.bots.samples import varied_table
from regalia.citadels.learning.questioning import Questioning
from regalia.citadels.learning.selfplay import TRIED_MOVES, SelfPlay
from regalia.citadels.rules.play.state import Citadels
from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import State
from regalia.parts.trainer import Examples, Export, Played, Seating, Trainer, divergence
from regalia.search.networks.files import Array, Weights, as_array, as_rows

_TABLE_SIZES = (2, 5, 4, 6, 5, 3, 2, 5, 4, 7, 5, 8)
_SHARE_WEIGHT = 4.0
# At `simulations` in so many decisions, every move is tried.
_PROBE_PARTS = 1000
# An example counts for less the noisier its kind is. A round that may be the last has
# all-or-nothing results, and a guess turns on what the rivals happen to hold.
_LAST_ROUND_WEIGHT = 0.1
_GUESS_WEIGHT = 0.4
# A move changes a share p in proportion to p(1 - p). Advantages are rescaled as if p(1 - p) were
# always `_STAKE`, so that seats far ahead or behind teach as much as the others. That is more than
# its usual value, since a policy with larger advantages plays better.
_STAKE = 0.3
_LEAST_STAKE = 0.025


def play(seating: Seating, simulations: int, rng: Rng) -> Played:
    tables = [table for table in seating.tables if isinstance(table, Citadels)]
    games = SelfPlay(list(map(running.CitadelsNetwork, seating.networks)), tables, rng)
    for lane, challengers in zip(games.games, seating.challengers, strict=True):
        lane.reseed(rng.word())
        lane.challengers = challengers
        # Rivals' guesses are hedged, unless the rivals are a model of some bot's play.
        lane.hedged = 0 if seating.is_response else bits.below(seating.players)
    games.run(0 if seating.is_match else simulations / _PROBE_PARTS)
    examples = {} if seating.is_match else _examples(games, seating.players)
    return Played(examples, games.evaluations)


def _examples(games: SelfPlay, players: int) -> Examples:
    shares = as_array(games.shares).reshape(-1, players).astype(np.float32)
    seats = as_rows(games.seat_rows, shares.size, SEAT_WORDS).reshape(len(shares), players, -1)
    hands = as_rows(games.hand_rows, len(games.hand_rows) // HAND_WORDS, HAND_WORDS)
    counts = np.array(games.move_counts.to_list(), int)
    moves = as_rows(games.move_rows, len(counts) * TRIED_MOVES, MOVE_WORDS)
    return {
        "round.seats": seats.copy(),
        "round.shares": shares,
        "hand.cards": hands.reshape(-1, 2, 8 * HAND_WORDS).copy(),
        "decision.context": as_rows(games.contexts, len(counts), CONTEXT_WORDS).copy(),
        "decision.moves": moves.reshape(-1, TRIED_MOVES, 8 * MOVE_WORDS).copy(),
        "decision.is_tried": np.arange(TRIED_MOVES) < counts[:, None],
        "decision.outcomes": as_array(games.outcomes).reshape(-1, TRIED_MOVES).astype(np.float32),
        "decision.share": as_array(games.earlier_shares).astype(np.float32),
        "decision.is_guess": np.array(games.is_guessing.to_list(), bool),
        "decision.is_late": np.array(games.turns_left.to_list(), int) <= 1,
    }


def _gains(weights: Weights, batch: Examples) -> Array:
    """The network's advantage for each decision's tried moves. Unused places hold 0."""
    from regalia.citadels.learning import layers

    is_tried = batch["decision.is_tried"]
    moves, owners = batch["decision.moves"][is_tried], is_tried.nonzero()[:, 0]
    gains = layers.advantages(weights, batch["decision.context"], moves, owners).float()
    return gains.new_zeros(is_tried.shape).masked_scatter(is_tried, gains)


def losses(weights: Weights, batch: Examples) -> dict[str, Array]:
    # Self-play runs in workers that need no PyTorch.
    from regalia.citadels.learning import layers

    is_tried, share = batch["decision.is_tried"], batch["decision.share"][:, None]
    scale = ADVANTAGE_SCALE * _STAKE / (share * (1 - share) + _LEAST_STAKE)
    errors = (_gains(weights, batch) - scale * batch["decision.outcomes"]) * is_tried
    # Only differences within a decision matter.
    errors = errors - errors.sum(1, keepdim=True) / is_tried.sum(1, keepdim=True)
    weight = _LAST_ROUND_WEIGHT ** batch["decision.is_late"].float()
    counted = (weight * _GUESS_WEIGHT ** batch["decision.is_guess"].float())[:, None] * is_tried
    logits = layers.share_logits(weights, batch["round.seats"], is_padded=True)
    pairs = layers.hand_odds(weights, batch["hand.cards"].flatten(0, 1)).reshape(-1, 2)
    return {
        "policy": (counted * errors**2).sum() / counted.sum(),
        "value": _SHARE_WEIGHT * divergence(logits, batch["round.shares"]),
        "hand": -pairs.float().log_softmax(1)[:, 0].mean(),
    }


def imitation(decisions: Sequence[tuple[State, int]]) -> Examples:
    """Makes examples for imitating a bot.

    In each example the move that was made comes first, and then a random few of the others.
    """
    policy, legal, rng = Policy(None), IntList(), np.random.default_rng(0)
    places = np.full((len(decisions), TRIED_MOVES), -1)
    for row, (table, move) in enumerate(decisions):
        assert isinstance(table, Citadels)
        table.list_moves(legal)
        start, made = policy.add(table, legal), legal.find(move)
        others = [index for index in rng.permutation(legal.count) if index != made]
        tried = np.array([made, *others][:TRIED_MOVES])
        places[row, : len(tried)] = start + tried
    by_kind = np.array([logit_weights(bool(kind)) for kind in policy.is_guessing.to_list()], "f4")
    return {
        "decision.context": as_rows(policy.contexts, len(decisions), CONTEXT_WORDS).copy(),
        "decision.moves": as_rows(policy.moves, policy.owners.count, MOVE_WORDS)[places],
        "decision.is_tried": places >= 0,
        "decision.scripted": by_kind[:, :1] * as_array(policy.logits)[places].astype(np.float32),
        "decision.sharpness": by_kind[:, 1:],
    }


def imitation_losses(weights: Weights, batch: Examples) -> dict[str, Array]:
    logits = batch["decision.scripted"] + batch["decision.sharpness"] * _gains(weights, batch)
    logits = logits.masked_fill(~batch["decision.is_tried"], -1e4)
    return {"policy": -logits.log_softmax(1)[:, 0].mean()}


def exports() -> list[Export]:
    from regalia.citadels.learning import layers

    return [
        Export(running.POLICY, layers.advantages, [[0], [0], [0]]),
        Export(running.VALUE, layers.share_logits, [[0, 1]]),
        Export(running.HANDS, layers.hand_odds, [[0]]),
    ]


TRAINER = Trainer(
    design=DESIGN,
    table_sizes=_TABLE_SIZES,
    new_table=lambda players, has_expansions, is_match, rng: varied_table(players, rng),
    graphs=lambda table: running.GRAPHS,
    play=play,
    losses=losses,
    silent_layers=("advantage", "share", "share2", "odds"),
    exports=exports,
    imitation=imitation,
    imitation_losses=imitation_losses,
    reuse=4,
    response_simulations=500,
    study=Questioning,
)
