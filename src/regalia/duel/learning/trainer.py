"""Duel is learnt as in AlphaZero: the network copies its own search."""

from collections.abc import Sequence

import numpy as np

from regalia.core.rng import Rng
from regalia.core.state import State
from regalia.duel.bots.evaluator import for_self_play
from regalia.duel.bots.network.design import DESIGN
from regalia.duel.bots.network.running import GRAPH, DuelNetwork
from regalia.duel.bots.network.samples import varied_table
from regalia.duel.learning.selfplay import DuelScribe
from regalia.duel.rules.play.table import PLAYERS
from regalia.duel.rules.state import Duel
from regalia.parts import copying
from regalia.parts.trainer import Examples, Export, Played, Seating, Trainer
from regalia.search.evaluator import VALUE_OUTPUTS
from regalia.search.networks.files import Array, Weights
from regalia.search.rivals import RivalModel

# Duel's moves differ little in value, so a search alone would move the policy only slowly.
_STRIDE = 3.0


def new_table(players: int, has_expansions: bool, is_match: bool, rng: Rng) -> Duel:
    return Duel(False, False) if is_match else varied_table(rng)


def _inputs(rows: Array) -> Examples:
    return {"position.rows": np.array(rows)}


def play(seating: Seating, simulations: int, rng: Rng) -> Played:
    networks = [DuelNetwork(model) for (model,) in seating.networks]
    evaluators = [for_self_play(network, len(seating.tables)) for network in networks]
    if seating.is_response:
        model = evaluators.pop(0)
        evaluators[0].rivals = RivalModel(model)
    played = copying.play(seating, evaluators, DuelScribe(), _inputs, simulations, rng)
    if examples := played.examples:
        logits = networks[-1].outputs_for(examples["position.rows"])[:, VALUE_OUTPUTS:]
        examples["position.policy"] = copying.lengthened(
            examples["position.policy"], logits, _STRIDE
        )
    return played


def imitation(decisions: Sequence[tuple[State, int]]) -> Examples:
    return copying.imitation(decisions, DuelScribe(), _inputs)


def losses(weights: Weights, batch: Examples) -> dict[str, Array]:
    # Self-play runs in workers that need no PyTorch.
    from regalia.duel.learning.layers import forward

    return copying.losses(lambda relu: forward(weights, batch["position.rows"], relu), batch)


def exports() -> list[Export]:
    from regalia.duel.learning.layers import forward

    return [Export(GRAPH, forward, [[0]])]


TRAINER = Trainer(
    design=DESIGN,
    table_sizes=(PLAYERS,),
    new_table=new_table,
    graphs=lambda table: [GRAPH],
    play=play,
    losses=losses,
    silent_layers=("head", "advice"),
    exports=exports,
    imitation=imitation,
    imitation_losses=losses,
    reuse=2,
    response_simulations=12,
)
