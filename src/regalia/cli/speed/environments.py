"""Measures the environments, and those of other libraries in the same run."""

import random
import warnings
from collections.abc import Callable
from functools import partial
from time import process_time, time
from typing import Any

import pettingzoo
import pyspiel
from open_spiel.python.observation import make_observation

from regalia import envs, registry
from regalia.cli.speed.engines import rate
from regalia.parallel.pool import Pool

_BATCH_SIZE = 256


def _batch(name: str, opponents: str | None = None) -> Callable[[int], int]:
    players = registry.find(name).default_players
    env = envs.batch(name, _BATCH_SIZE, players, seed=1, opponents=opponents)

    def step(seed: int) -> int:
        env.step(env.random_actions())
        return _BATCH_SIZE

    return step


def _single(name: str, opponents: str) -> Callable[[int], int]:
    env = envs.single(name, registry.find(name).default_players, opponents)
    env.reset(seed=1)

    def step(seed: int) -> int:
        legal = env.action_masks().nonzero()[0]
        if env.step(legal[random.randrange(len(legal))])[2]:
            env.reset()
        return 1

    return step


def _aec(env: Any) -> Callable[[int], int]:
    def play(seed: int) -> int:
        env.reset(seed)
        steps = 0
        for _ in env.agent_iter():
            seen, _, is_over, is_cut, _ = env.last()
            legal = None if is_over or is_cut else seen["action_mask"].view(bool).nonzero()[0]
            env.step(None if legal is None else legal[random.randrange(len(legal))])
            steps += legal is not None
        return steps

    return play


def _hearts() -> Callable[[int], int]:
    game = pyspiel.load_game("hearts")
    seen = make_observation(game, pyspiel.IIGObservationType(perfect_recall=True))

    def play(seed: int) -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if not state.is_chance_node():
                seen.set_from(state, state.current_player())
                steps += 1
            state.apply_action(random.choice(state.legal_actions()))
        return steps

    return play


def measure_environments(name: str, seconds: float) -> dict[str, int]:
    works = {
        "batch": _batch(name),
        "batch_against_greedy": _batch(name, "greedy"),
        "batch_against_hard": _batch(name, "hard"),
        "single_against_greedy": _single(name, "greedy"),
        "pettingzoo": _aec(envs.aec(name, registry.find(name).default_players)),
    }
    return {f"{key}_steps_per_second": round(rate(work, seconds)) for key, work in works.items()}


def _step_for(name: str, seconds: float) -> tuple[float, float, int, float]:
    """Steps a batch, and returns the wall-clock start and end, the steps and the CPU time."""
    work, steps = _batch(name, "greedy"), 0
    began, spent_before = time(), process_time()
    while (now := time()) < began + seconds:
        steps += work(0)
    return began, now, steps, process_time() - spent_before


def measure_processes(name: str, seconds: float, pool: Pool, workers: int) -> dict[str, int]:
    """Measures steps against `greedy`, with one batch in each process."""
    # The first round only starts the processes, so that they begin the measured round together.
    for _round in range(2):
        spans = [span for _, span in pool.map(partial(_step_for, name), [seconds] * workers)]
    began, ended, steps, spent = zip(*spans, strict=True)
    return {
        "processes": workers,
        "processes_steps_per_second": round(sum(steps) / (max(ended) - min(began))),
        "processes_steps_per_cpu_second": round(sum(steps) / sum(spent)),
    }


def measure_peers(seconds: float) -> dict[str, int]:
    peers = {"openspiel_hearts_steps_per_second": round(rate(_hearts(), seconds))}
    try:
        with warnings.catch_warnings(action="ignore"):
            tic_tac_toe = pettingzoo.make("aec", "classic/tictactoe-v3")
    except Exception:
        # PettingZoo's game needs pygame, and its versions raise different errors without it.
        return peers
    return peers | {
        "pettingzoo_tictactoe_steps_per_second": round(rate(_aec(tic_tac_toe), seconds))
    }
