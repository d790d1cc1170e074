"""Splendor is learnt as in AlphaZero: the network copies its own search."""

from collections.abc import Sequence
from functools import partial

from regalia.core.rng import Rng
from regalia.core.state import State
from regalia.parts import copying
from regalia.parts.trainer import Examples, Export, Played, Seating, Trainer
from regalia.search.networks.files import Array, Weights
from regalia.search.rivals import RivalModel
from regalia.splendor.bots.evaluator import for_self_play
from regalia.splendor.bots.network import running
from regalia.splendor.bots.network.design import DESIGN
from regalia.splendor.bots.network.features import Encoder
from regalia.splendor.bots.network.running import layout_of
from regalia.splendor.bots.network.samples import varied_table
from regalia.splendor.learning.selfplay import SplendorScribe
from regalia.splendor.rules.state import Splendor


def new_table(players: int, has_expansions: bool, is_match: bool, rng: Rng) -> Splendor:
    if is_match and not has_expansions:
        return Splendor(players, 15, False, False)
    return varied_table(players, has_expansions, rng)


def play(seating: Seating, simulations: int, rng: Rng) -> Played:
    tables, players, layout = seating.tables, seating.players, layout_of(seating.tables[0])
    networks = [running.SplendorNetwork(model, layout) for (model,) in seating.networks]
    evaluators = [for_self_play(network, players, len(tables)) for network in networks]
    if seating.is_response:
        model = evaluators.pop(0)
        evaluators[0].rivals = RivalModel(model)
    encoder = evaluators[0].encoder
    inputs = partial(_inputs, encoder)
    return copying.play(seating, evaluators, SplendorScribe(encoder), inputs, simulations, rng)


def _inputs(encoder: Encoder, rows: Array) -> Examples:
    table, cards = running.split_rows(rows, encoder).values()
    return {"position.table": table[0], "position.cards": cards[0]}


def imitation(decisions: Sequence[tuple[State, int]]) -> Examples:
    encoder = layout_of(decisions[0][0]).encoder()
    return copying.imitation(decisions, SplendorScribe(encoder), partial(_inputs, encoder))


def losses(weights: Weights, batch: Examples) -> dict[str, Array]:
    # Self-play runs in workers that need no PyTorch.
    from regalia.splendor.learning.layers import forward

    table, cards, players = (batch[f"position.{name}"] for name in ("table", "cards", "players"))
    return copying.losses(partial(forward, weights, table[None], cards[None], players), batch)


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
