"""Splendor is learnt as in AlphaZero: the network copies its own search."""

from collections.abc import Sequence

import numpy as np

from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import State
from regalia.parts.trainer import Examples, Export, Played, Seating, Trainer, divergence
from regalia.search.networks.files import Array, Weights, as_array, as_rows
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
# With fewer, the quick searches would be too short to learn from.
_LEAST_UNEVEN_SIMULATIONS = 64
_RARE_POLICY_SHARE = 0.35


def new_table(players: int, has_expansions: bool, is_match: bool, rng: Rng) -> Splendor:
    if is_match and not has_expansions:
        return Splendor(players, 15, False, False)
    return varied_table(players, has_expansions, rng)


def play(seating: Seating, simulations: int, rng: Rng) -> Played:
    tables = [table for table in seating.tables if isinstance(table, Splendor)]
    players, layout = seating.players, layout_of(tables[0])
    networks = [running.SplendorNetwork(model, layout) for (model,) in seating.networks]
    evaluators = [for_self_play(network, players, len(tables)) for network in networks]
    if seating.is_response:
        model = evaluators.pop(0)
        evaluators[0].rivals = RivalModel(model)
    games = SelfPlay(evaluators, tables, seating.challengers, simulations, rng)
    if len(networks) == 1 and simulations >= _LEAST_UNEVEN_SIMULATIONS:
        games.vary_searches()
    games.run()
    if seating.is_match:
        return Played({}, games.evaluations)
    noted = games.examples
    rows = as_rows(noted.words, noted.count, games.encoder.row_words)
    examples = _examples(games.encoder, players, rows, as_array(noted.policies))
    examples["position.shares"] = as_array(noted.values).reshape(-1, MAX_SEATS).astype(np.float32)
    return Played(examples, games.evaluations)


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
        # After uneven searches few examples teach the policy, so it then counts double.
        is_rare = ((policy >= 0).sum(-1) > 1).float().mean() < _RARE_POLICY_SHARE
        found["policy"] = found["policy"] * (1 + is_rare.float())
    return found | {"idle": _IDLE_WEIGHT * sum(idleness)}


def exports() -> list[Export]:
    from regalia.splendor.learning.layers import forward

    return [Export(layout.graph, forward, [[1], [1]]) for layout in running.LAYOUTS]


TRAINER = Trainer(
    design=DESIGN,
    table_sizes=(2,),
    new_table=new_table,
    graphs=lambda table: [layout_of(table).graph],
    play=play,
    losses=losses,
    silent_layers=("head", "advice"),
    exports=exports,
    imitation=imitation,
    imitation_losses=losses,
    reuse=1,
    response_simulations=12,
    knows_expansions=True,
)
