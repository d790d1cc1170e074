"""Learning as in AlphaZero, where a network copies its own search: its examples and its losses."""

from collections.abc import Callable, Sequence

import numpy as np

from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import State
from regalia.parts.selfplay import ILLEGAL, NO_TARGET, Scribe, SelfPlay
from regalia.parts.trainer import Examples, Played, Seating, divergence
from regalia.search.evaluator import VALUE_OUTPUTS, Evaluator
from regalia.search.networks.files import Array, as_array, as_rows

# From rows of bytes that a scribe wrote, it makes the arrays that the game's network takes.
Inputs = Callable[[Array], Examples]

_VALUE_WEIGHT = 6.0
_AUXILIARY_WEIGHT = 0.05
_LARGEST_AUXILIARY_MISS = 1.5
# A unit counts as idle if it fires only beyond so many deviations from its mean.
_IDLE_DEVIATIONS = 2.0
_IDLE_WEIGHT = 0.005
# With fewer, the full searches would be too short to teach the policy alone.
_LEAST_UNEVEN_SIMULATIONS = 24
_RARE_POLICY_SHARE = 0.35
_LEAST_SHARE = 1e-8


def _examples(inputs: Examples, players: int, policies: Array) -> Examples:
    return inputs | {
        "position.players": np.full(len(policies), players, np.uint8),
        "position.policy": policies.astype(np.float16),
    }


def play(
    seating: Seating,
    evaluators: Sequence[Evaluator],
    scribe: Scribe,
    inputs: Inputs,
    simulations: int,
    rng: Rng,
) -> Played:
    tables = list(seating.tables)
    games = SelfPlay(list(evaluators), scribe, tables, seating.challengers, simulations, rng)
    if len(seating.networks) == 1 and simulations >= _LEAST_UNEVEN_SIMULATIONS:
        games.vary_searches()
    games.run()
    if seating.is_match:
        return Played({}, games.evaluations)
    noted = games.examples
    rows = as_rows(noted.words, noted.count, scribe.row_words)
    policies = as_array(noted.policies).reshape(-1, scribe.logits)
    examples = _examples(inputs(rows), seating.players, policies)
    shares = as_array(noted.values).reshape(-1, VALUE_OUTPUTS).astype(np.float32)
    return Played(examples | {"position.shares": shares}, games.evaluations)


def lengthened(policies: Array, logits: Array, stride: float) -> Array:
    """Policies that lie `stride` times as far from the network's logits as the improved ones do."""
    is_legal = policies != ILLEGAL
    improved = np.log(np.maximum(policies.astype(np.float32), _LEAST_SHARE))
    further = np.where(policies > 0, stride * improved - (stride - 1) * logits, -np.inf)
    odds = np.exp(further - further.max(-1, keepdims=True))
    return np.where(is_legal, odds / odds.sum(-1, keepdims=True), ILLEGAL).astype(np.float16)


def imitation(decisions: Sequence[tuple[State, int]], scribe: Scribe, inputs: Inputs) -> Examples:
    rows = []
    policies = np.full((len(decisions), scribe.logits), ILLEGAL)
    for row, (table, move) in enumerate(decisions):
        legal, places = IntList(), IntList()
        table.list_moves(legal)
        rows.append(as_rows(scribe.row_of(table), 1, scribe.row_words))
        scribe.list_logits(table, legal, places)
        policies[row, places.to_list()] = 0
        policies[row, places.to_list()[legal.find(move)]] = 1
    return _examples(inputs(np.concatenate(rows)), decisions[0][0].players, policies)


def losses(
    forward: Callable[[Callable[[Array], Array]], Array], batch: Examples
) -> dict[str, Array]:
    """`forward` gives the batch's outputs, with the activation that it is given."""
    idleness = []

    def watched_relu(values: Array) -> Array:
        """A ReLU that also notes a loss for idle units.

        A unit that never fires gets no gradient, so without this loss it would stay dead.
        """
        units = values.flatten(0, 2).float()
        idleness.append((-units.mean(0) - _IDLE_DEVIATIONS * units.detach().std(0)).relu().sum())
        return values.relu()

    outputs, players = forward(watched_relu), batch["position.players"]
    policy = batch["position.policy"].float()
    logits = outputs[:, VALUE_OUTPUTS:].masked_fill(policy < 0, -1e4)
    found = {"policy": divergence(logits, policy.clamp(min=0))}
    if "position.shares" in batch:
        is_absent = players.new_tensor(range(VALUE_OUTPUTS)) >= players[:, None]
        shares = batch["position.shares"].masked_fill(is_absent, 0)
        logits = outputs[:, :VALUE_OUTPUTS].masked_fill(is_absent, -1e4)
        found["value"] = _VALUE_WEIGHT * divergence(logits, shares)
        is_auxiliary = is_absent & (batch["position.shares"] != NO_TARGET)
        misses = (outputs[:, :VALUE_OUTPUTS].float() - batch["position.shares"]) * is_auxiliary
        squares = misses.square().clamp(max=_LARGEST_AUXILIARY_MISS**2)
        found["auxiliary"] = _AUXILIARY_WEIGHT * squares.sum(-1).mean()
        # After uneven searches few examples teach the policy, so it then counts double.
        is_rare = ((policy >= 0).sum(-1) > 1).float().mean() < _RARE_POLICY_SHARE
        found["policy"] = found["policy"] * (1 + is_rare.float())
    return found | {"idle": _IDLE_WEIGHT * sum(idleness)}
