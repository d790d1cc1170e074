"""CPU time of sampling, converting records and reviewing: `python -m bench.study_speeds`."""

import json
import tempfile
from collections.abc import Callable
from pathlib import Path
from time import process_time

import regalia
from regalia.datasets.records import SHARD_GAMES, convert_shard, list_records, plan

_SAMPLES = 2000


def played(name: str, players: int, seed: int, level: str, moves: int = 10**6) -> regalia.Game:
    game, bot = regalia.new(name, players, seed), regalia.bot(level, seed)
    while not game.is_over and len(game.history) < moves:
        game.play(bot.choose(game))
    return game


def seconds(work: Callable[[], object]) -> float:
    began = process_time()
    work()
    return process_time() - began


def sample_microseconds(name: str, players: int) -> float:
    game = played(name, players, 1, "greedy", 30 * players)
    spent = seconds(lambda: [game.sample(game.to_move, seed).players for seed in range(_SAMPLES)])
    return round(1e6 * spent / _SAMPLES, 1)


def record_milliseconds() -> float:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for seed in range(SHARD_GAMES):
            (folder / f"{seed}.txt").write_text(played("citadels", 5, seed, "greedy").record())
        names = list_records(folder)
        run = plan(folder, names, None, None)
        spent = seconds(lambda: convert_shard(run, (range(SHARD_GAMES), names)))
    return round(1e3 * spent / SHARD_GAMES, 1)


def main() -> None:
    tables = [("splendor", 2), ("splendor", 4), ("citadels", 2), ("citadels", 8)]
    eight = played("citadels", 8, 1, "medium")
    figures = {
        "sample_microseconds": {f"{g} {n}": sample_microseconds(g, n) for g, n in tables},
        "citadels_record_milliseconds": record_milliseconds(),
        "review_of_eight_seconds": round(seconds(lambda: regalia.review(eight)), 1),
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
