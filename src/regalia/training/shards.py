"""What a worker does: a share of a generation's self-play, or of a match. It needs no PyTorch."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from time import process_time
from typing import Any

from regalia import factory
from regalia.core import bits
from regalia.core.game import true_state
from regalia.core.rng import rng_from
from regalia.core.seeds import seed_from
from regalia.parallel.pool import Pool
from regalia.parts.trainer import Examples, Seating
from regalia.search.networks.files import Weights
from regalia.training.games import trainer_for

# More games at once would outgrow the processor's cache.
_SHARD_GAMES = 128


@dataclass(frozen=True)
class Shard:
    game: str
    players: int
    games: int
    simulations: int
    seed: int
    weights: Weights
    challenger: Weights | None = None
    has_expansions: bool = False
    # With these the challenger learns to beat the other network, at tables that have them.
    options: dict[str, Any] | None = None


@dataclass(frozen=True)
class Report:
    examples: Examples
    evaluations: int
    # In a match: the challenger's wins, and what an equal would expect.
    wins: float
    even_wins: float
    cpu_seconds: float


def play_shard(shard: Shard) -> Report:
    """Plays a shard's games.

    The challenger, if there is one, takes one seat of each, in rotation.
    """
    started, trainer, rng = process_time(), trainer_for(shard.game), rng_from(shard.seed)
    players = shard.players
    networks = [shard.weights, shard.challenger] if shard.challenger else [shard.weights]
    seats = [bits.only(game % players) if shard.challenger else 0 for game in range(shard.games)]
    tables = [
        true_state(factory.new(shard.game, players, rng.word(), **shard.options))
        for _ in seats
        if shard.options is not None
    ]
    seating = Seating(players, networks, seats, shard.has_expansions, tables)
    played = trainer.play(seating, shard.simulations, rng)
    winners = [table.winners() for table in played.tables]
    wins = sum(1 / bits.size(won) for won, seat in zip(winners, seats, strict=True) if won & seat)
    seconds = process_time() - started
    return Report(played.examples, played.evaluations, wins, shard.games / players, seconds)


def play_in_shards(pool: Pool, whole: Shard, table_sizes: Sequence[int]) -> list[Report]:
    """Splits the games into shards and plays them.

    The shards take the table sizes in turn, from a random one.
    """
    first = rng_from(whole.seed).below(len(table_sizes))
    shards = [
        replace(
            whole,
            players=table_sizes[(first + at) % len(table_sizes)],
            games=min(_SHARD_GAMES, whole.games - done),
            seed=seed_from(whole.seed, at),
        )
        for at, done in enumerate(range(0, whole.games, _SHARD_GAMES))
    ]
    return [report for _, report in sorted(pool.map(play_shard, shards), key=lambda p: p[0])]
