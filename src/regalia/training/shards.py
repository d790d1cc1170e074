"""What a worker does: a share of a generation's self-play, or of a match. It needs no PyTorch."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from time import process_time
from typing import Any, NamedTuple

from regalia import factory
from regalia.core import bits
from regalia.core.game import true_state
from regalia.core.rng import Rng, rng_from
from regalia.core.seeds import seed_from
from regalia.core.state import State
from regalia.parallel.pool import Pool
from regalia.parts.trainer import Examples, Models, Seating
from regalia.search.networks.files import Weights
from regalia.search.networks.graphs import Graph
from regalia.training.games import trainer_for

# More games at once would outgrow the processor's cache.
_SHARD_GAMES = 128


class Network:
    """Weights, and the models that run them. Each model is quantised once, for all workers."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._models: dict[str, bytes] = {}

    def models(self, graphs: Sequence[Graph]) -> Models:
        for graph in graphs:
            if graph.name not in self._models:
                self._models[graph.name] = graph.build(self.weights)
        return [self._models[graph.name] for graph in graphs]


@dataclass(frozen=True)
class Tables:
    """The kind of table at which a run plays."""

    game: str
    # The shards take these numbers of players in turn, from a random one.
    sizes: Sequence[int]
    has_expansions: bool = False
    # With these every table has them, and a challenger learns there to beat the first network.
    options: dict[str, Any] | None = None

    def new(self, players: int, is_match: bool, rng: Rng) -> State:
        if self.options is None:
            return trainer_for(self.game).new_table(players, self.has_expansions, is_match, rng)
        return true_state(factory.new(self.game, players, rng.word(), **self.options))


class _Shard(NamedTuple):
    tables: Tables
    players: int
    games: int
    simulations: int
    seed: int
    networks: list[Models]


@dataclass(frozen=True)
class Report:
    examples: Examples
    evaluations: int
    # In a match: the challenger's wins, and what an equal would expect.
    wins: float
    even_wins: float
    cpu_seconds: float


def _play(shard: _Shard) -> Report:
    started, rng, players = process_time(), rng_from(shard.seed), shard.players
    has_challenger, is_response = len(shard.networks) > 1, shard.tables.options is not None
    seats = [bits.only(game % players) if has_challenger else 0 for game in range(shard.games)]
    tables = [shard.tables.new(players, has_challenger, rng) for _ in seats]
    seating = Seating(tables, shard.networks, seats, is_response)
    played = trainer_for(shard.tables.game).play(seating, shard.simulations, rng)
    winners = [table.winners() for table in tables]
    wins = sum(1 / bits.size(won) for won, seat in zip(winners, seats, strict=True) if won & seat)
    seconds = process_time() - started
    return Report(played.examples, played.evaluations, wins, shard.games / players, seconds)


def start_games(
    pool: Pool, tables: Tables, networks: Sequence[Network], games: int, simulations: int, seed: int
) -> Callable[[], list[Report]]:
    """Queues the games in shards. Call the result to wait for their reports.

    One network plays itself. A second is the challenger, which takes one seat in rotation.
    """
    first, shards = rng_from(seed).below(len(tables.sizes)), []
    for at, done in enumerate(range(0, games, _SHARD_GAMES)):
        players = tables.sizes[(first + at) % len(tables.sizes)]
        graphs = trainer_for(tables.game).graphs(tables.new(players, False, Rng(0)))
        models = [network.models(graphs) for network in networks]
        count = min(_SHARD_GAMES, games - done)
        shards.append(_Shard(tables, players, count, simulations, seed_from(seed, at), models))
    return pool.start(_play, shards)
