"""Measures the engines and the search, in CPU time on one core."""

import random
import subprocess
import sys
import tempfile
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import process_time
from typing import Any

from regalia import _loader, factory, registry
from regalia.bots.bot import bot
from regalia.core.game import Game

_REPEATS = 5


def rate(work: Callable[[int], int], seconds: float) -> float:
    """Units of work per CPU-second. Each call of `work(seed)` returns how many units it did."""
    started, units, seed = process_time(), 0, 0
    while (spent := process_time() - started) < seconds:
        units += work(seed)
        seed += 1
    return units / spent


def _random_game(name: str, seed: int) -> tuple[Game, int]:
    game, choose, decisions = factory.new(name, seed=seed), random.Random(seed).choice, 0
    while not game.is_over:
        game.play(choose(game.legal_moves()))
        decisions += 1
    return game, decisions


def _game_bytes(name: str) -> int:
    tracemalloc.start()
    games = [_random_game(name, seed)[0] for seed in range(20)]
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return held // len(games)


def _free_evaluator(players: int) -> Callable[[Any, Any], tuple[Any, Any]]:
    import numpy as np

    return lambda _, masks: (masks, np.full((len(masks), players), 1 / players))


def _simulations(name: str, nodes: int, evaluator: Any = None) -> Callable[[int], int]:
    def search_once(seed: int) -> int:
        player = bot("master", seed, nodes=nodes, evaluator=evaluator)
        player.choose(factory.new(name, seed=seed))
        return nodes

    return search_once


def measure_game(name: str, seconds: float) -> dict[str, Any]:
    players = registry.find(name).default_players
    # Rollouts start before the first deal, so they include the set-up, as the C baseline does.
    start = factory.new(name, players, chance="manual")
    batch = 500 if _loader.is_compiled else 2
    ours, theirs = [], []
    with tempfile.TemporaryDirectory() as folder:
        try:
            baseline = registry.find(name).baseline(Path(folder))
        except (OSError, subprocess.CalledProcessError):
            baseline = None
        # The engine and the baseline alternate, so that a change in load affects both alike.
        for _ in range(_REPEATS):
            ours.append(
                rate(lambda seed: start.rollouts(batch, seed).decisions, seconds / _REPEATS)
            )
            if baseline:
                theirs.append(baseline(players, int(20_000 * seconds) + 500))
    with_free_evaluator = _simulations(name, min(800, 10 * batch), _free_evaluator(players))
    return {
        "players": players,
        "rollout_decisions_per_second": round(median(ours)),
        "baseline_decisions_per_second": round(median(theirs)) if theirs else None,
        "ratio_to_baseline": round(median(ours) / median(theirs), 3) if theirs else None,
        "python_decisions_per_second": round(rate(lambda s: _random_game(name, s)[1], seconds)),
        "simulations_per_second": round(rate(_simulations(name, 10 * batch), seconds)),
        "free_evaluator_simulations_per_second": round(rate(with_free_evaluator, seconds)),
        "game_bytes": _game_bytes(name),
    }


def import_milliseconds() -> float:
    code = "import time; t = time.perf_counter(); import regalia; print(time.perf_counter() - t)"
    runs = [subprocess.check_output([sys.executable, "-c", code]) for _ in range(_REPEATS)]
    return round(1000 * median(map(float, runs)), 1)
