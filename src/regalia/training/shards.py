"""What a worker does: a share of a generation's self-play, or of a match. It needs no PyTorch."""

from dataclasses import dataclass
from time import process_time

from regalia.bots.networks.files import Weights
from regalia.bots.networks.threads import one_thread
from regalia.core import bits
from regalia.core.rng import rng_from
from regalia.training.games import TRAINERS
from regalia.training.trainer import Examples, Seating


@dataclass(frozen=True)
class Shard:
    game: str
    players: int | None
    games: int
    simulations: int
    seed: int
    weights: Weights
    challenger: Weights | None = None


@dataclass(frozen=True)
class Report:
    examples: Examples
    evaluations: int
    # In a match: the challenger's wins, and what an equal would expect.
    wins: float
    even_wins: float
    cpu_seconds: float


def play_shard(shard: Shard) -> Report:
    """In a match, the challenger takes one seat of each game, in rotation."""
    started, trainer, rng = process_time(), TRAINERS[shard.game], rng_from(shard.seed)
    players = shard.players or trainer.table_sizes[rng.below(len(trainer.table_sizes))]
    networks = [shard.weights, shard.challenger] if shard.challenger else [shard.weights]
    seats = [bits.only(game % players) if shard.challenger else 0 for game in range(shard.games)]
    with one_thread():
        played = trainer.play(Seating(players, networks, seats), shard.simulations, rng)
    winners = [table.winners() for table in played.tables]
    wins = sum(1 / bits.size(won) for won, own in zip(winners, seats, strict=True) if won & own)
    seconds = process_time() - started
    return Report(played.examples, played.evaluations, wins, shard.games / players, seconds)
