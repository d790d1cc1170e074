"""Splendor is learnt as in AlphaZero: the network copies its own search."""

from collections.abc import Sequence

import numpy as np

from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import State
from regalia.parts.trainer import Examples, Export, Played, Seating, Trainer, divergence
from regalia.search.networks.files import Array, Weights, as_array, as_rows, cached_for_weights
from regalia.splendor.bots.evaluator import RivalModel, for_self_play
from regalia.splendor.bots.network import running
from regalia.splendor.bots.network.design import DESIGN
from regalia.splendor.bots.network.features import MAX_SEATS, Encoder
from regalia.splendor.bots.network.running import layout_of
from regalia.splendor.bots.network.samples import varied_table
from regalia.splendor.learning.selfplay import ILLEGAL, NO_TARGET, SelfPlay
from regalia.splendor.rules.state import Splendor

_VALUE_WEIGHT = 6.0
_AUXILIARY_WEIGHT = 0.05
_LARGEST_AUXILIARY_MISS = 1.5
# A unit counts as idle if it fires only beyond so many deviations from its mean.
_IDLE_DEVIATIONS = 2.0
_IDLE_WEIGHT = 0.005
# With fewer, a duel's quick searches would be too short to learn from.
_LEAST_SIMULATIONS_FOR_DUELS = 64


def _tables(seating: Seating, rng: Rng) -> list[Splendor]:
    if seating.tables:
        return [table for table in seating.tables if isinstance(table, Splendor)]
    if seating.is_match and not seating.has_expansions:
        return [Splendor(seating.players, 15, False, False) for _ in seating.challengers]
    return [varied_table(seating.players, seating.has_expansions, rng) for _ in seating.challengers]


def play(seating: Seating, simulations: int, rng: Rng) -> Played:
    players, tables = seating.players, _tables(seating, rng)
    layout = layout_of(tables[0])
    networks = [
        cached_for_weights(weights, running.from_weights, layout) for weights in seating.networks
    ]
    evaluators = [for_self_play(network, players, len(tables)) for network in networks]
    if seating.tables:
        model = evaluators.pop(0)
        evaluators[0].rivals = RivalModel(model)
    games = SelfPlay(evaluators, tables, seating.challengers, simulations, rng)
    is_base_duel = players == 2 and len(networks) == 1 and not seating.has_expansions
    if is_base_duel and simulations >= _LEAST_SIMULATIONS_FOR_DUELS:
        games.train_duels()
    games.run()
    if seating.is_match:
        return Played(tables, {}, games.evaluations)
    noted = games.examples
    rows = as_rows(noted.words, noted.count, games.encoder.row_words)
    examples = _examples(games.encoder, players, rows, as_array(noted.policies))
    examples["position.shares"] = as_array(noted.values).reshape(-1, MAX_SEATS).astype(np.float32)
    return Played(tables, examples, games.evaluations)


def _examples(encoder: Encoder, players: int, rows: Array, policies: Array) -> Examples:
    policies = policies.reshape(-1, encoder.logits).astype(np.float16)
    table, cards = running.split_rows(rows, encoder).values()
    return {
        "position.table": table[0],
        "position.cards": cards[0],
        "position.players": np.full(len(policies), players, np.uint8),
        "position.policy": policies,
    }


def imitation(decisions: Sequence[tuple[State, int]]) -> Examples:
    first = decisions[0][0]
    encoder = layout_of(first).encoder()
    rows = []
    policies = np.full((len(decisions), encoder.logits), ILLEGAL)
    for row, (table, move) in enumerate(decisions):
        assert isinstance(table, Splendor)
        legal, places = IntList(), IntList()
        table.list_moves(legal)
        rows.append(as_rows(encoder.row_of(table), 1, encoder.row_words))
        encoder.list_logits(table, legal, places)
        policies[row, places.to_list()] = 0
        policies[row, places.to_list()[legal.find(move)]] = 1
    return _examples(encoder, first.players, np.concatenate(rows), policies)


def losses(weights: Weights, batch: Examples) -> dict[str, Array]:
    # Self-play runs in workers that need no PyTorch.
    from regalia.splendor.learning.layers import forward

    idleness = []

    def watched_relu(values: Array) -> Array:
        """A ReLU that also notes a loss for idle units.

        A unit that never fires gets no gradient, so without this loss it would stay dead.
        """
        units = values.flatten(0, 2).float()
        idleness.append((-units.mean(0) - _IDLE_DEVIATIONS * units.detach().std(0)).relu().sum())
        return values.relu()

    table, cards, players = (batch[f"position.{name}"] for name in ("table", "cards", "players"))
    outputs = forward(weights, table[None], cards[None], players, watched_relu)
    policy = batch["position.policy"].float()
    logits = outputs[:, MAX_SEATS:].masked_fill(policy < 0, -1e4)
    found = {"policy": divergence(logits, policy.clamp(min=0))}
    if "position.shares" in batch:
        is_absent = players.new_tensor(range(MAX_SEATS)) >= players[:, None]
        shares = batch["position.shares"].masked_fill(is_absent, 0)
        logits = outputs[:, :MAX_SEATS].masked_fill(is_absent, -1e4)
        found["value"] = _VALUE_WEIGHT * divergence(logits, shares)
        is_auxiliary = is_absent & (batch["position.shares"] != NO_TARGET)
        misses = (outputs[:, :MAX_SEATS].float() - batch["position.shares"]) * is_auxiliary
        squares = misses.square().clamp(max=_LARGEST_AUXILIARY_MISS**2)
        found["auxiliary"] = _AUXILIARY_WEIGHT * squares.sum(-1).mean()
        # Few of a duel's examples teach the policy, so there it counts double.
        found["policy"] = found["policy"] * (1 + is_auxiliary.any(-1).float().mean())
    return found | {"idle": _IDLE_WEIGHT * sum(idleness)}


def exports() -> list[Export]:
    from regalia.splendor.learning.layers import forward

    return [Export(layout.graph, forward, [[1], [1]]) for layout in running.LAYOUTS]


TRAINER = Trainer(
    design=DESIGN,
    table_sizes=(2,),
    play=play,
    losses=losses,
    silent_layers=("head", "advice"),
    shipped=lambda table: layout_of(table).graph.shipped_weights,
    exports=exports,
    imitation=imitation,
    imitation_losses=losses,
    reuse=1,
    response_simulations=12,
    knows_expansions=True,
)
