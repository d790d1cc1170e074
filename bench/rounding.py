"""What int8 costs Citadels' networks: `python -m bench.rounding PLAYERS GAMES`.

The shipped int8 policy takes one seat, in rotation, against the same weights in floats. Neither
searches. Then both are run on the inputs of some other games, and their outputs are compared.
"""

import sys

import numpy as np

from regalia.citadels.bots import running
from regalia.citadels.bots.design import DESIGN
from regalia.citadels.bots.running import GRAPHS, CitadelsNetwork
from regalia.citadels.bots.samples import varied_table
from regalia.citadels.learning.selfplay import SelfPlay
from regalia.citadels.learning.trainer import play
from regalia.core import bits
from regalia.core.intervals import interval
from regalia.core.rng import Rng, rng_from
from regalia.parts.trainer import Seating
from regalia.search.networks import runtime
from regalia.search.networks.files import Array, load_network
from regalia.search.networks.graphs import Graph
from regalia.search.networks.quantising import with_weights

_SEED = 20270402
_BATCH = 120
_WEIGHTS = load_network(running.SHIPPED_PATH, DESIGN)


def in_floats(graph: Graph) -> bytes:
    return bytes(with_weights(graph.layers_file, _WEIGHTS).SerializeToString())


def wins_against_floats(challenger: CitadelsNetwork, players: int, games: int, rng: Rng) -> float:
    exact, wins = CitadelsNetwork([in_floats(graph) for graph in GRAPHS]), 0.0
    for first in range(0, games, _BATCH):
        numbers = range(first, min(first + _BATCH, games))
        batch = SelfPlay([exact, challenger], [varied_table(players, rng) for _ in numbers], rng)
        for number, lane in zip(numbers, batch.games, strict=True):
            lane.reseed(rng.word())
            lane.challengers = bits.only(number % players)
        batch.run(0)
        for lane in batch.games:
            if (winners := lane.table.winners()) & lane.challengers:
                wins += 1 / bits.size(winners)
    return wins


def both_ways(graph: Graph, inputs: runtime.Inputs) -> list[Array]:
    models = (graph.shipped_file.read_bytes(), in_floats(graph))
    return [runtime.start(model)(inputs)[0] for model in models]


def report_errors(players: int, rng: Rng) -> None:
    tables = [varied_table(players, rng) for _ in range(_BATCH)]
    models = [graph.shipped_file.read_bytes() for graph in GRAPHS]
    examples = play(Seating(tables, [models], [0] * _BATCH), 50, rng).examples
    is_tried = examples["decision.is_tried"]
    owners = is_tried.nonzero()[0].copy()
    inputs = {
        "context_bytes": examples["decision.context"],
        "move_bytes": examples["decision.moves"][is_tried],
        "owners": owners,
    }

    def spread_within_decisions(values: Array) -> float:
        means = np.bincount(owners, values[:, 0]) / np.bincount(owners)
        return float((values[:, 0] - means[owners]).std())

    rounded, exact = both_ways(running.POLICY, inputs)
    error, spread = map(spread_within_decisions, (rounded - exact, exact))
    print(f"advantages in {len(is_tried)} decisions: error {error:.3f}, spread {spread:.2f}")
    odds = np.exp(both_ways(running.VALUE, {"seat_bytes": examples["round.seats"]}))
    rounded, exact = odds / odds.sum(2, keepdims=True)
    print(f"shares of the win at {len(exact)} tables: error {(rounded - exact).std():.4f}")


def main() -> None:
    players, games = map(int, sys.argv[1:])
    rng = rng_from(_SEED + players)
    wins = wins_against_floats(running.shipped(), players, games, rng)
    low, high = interval(wins, games)
    print(f"int8 wins {wins / games:.2%} of {games} ({low:.2%} to {high:.2%})")
    report_errors(players, rng)


if __name__ == "__main__":
    main()
