"""Measures the environments, and their peers in the same run."""

import random
import warnings
from collections.abc import Callable
from typing import Any

import pettingzoo
import pyspiel
from open_spiel.python.observation import make_observation

from regalia import envs, registry
from regalia.cli.speed.engines import rate

_BATCH_SIZE = 256


def _batch(name: str) -> Callable[[int], int]:
    env = envs.batch(name, _BATCH_SIZE, registry.find(name).default_players, seed=1)

    def step(seed: int) -> int:
        env.step(env.random_actions())
        return _BATCH_SIZE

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
    players = registry.find(name).default_players
    return {
        "batch_steps_per_second": round(rate(_batch(name), seconds)),
        "pettingzoo_steps_per_second": round(rate(_aec(envs.aec(name, players)), seconds)),
    }


def measure_peers(seconds: float) -> dict[str, int]:
    peers = {"openspiel_hearts_steps_per_second": round(rate(_hearts(), seconds))}
    try:
        with warnings.catch_warnings(action="ignore"):
            tic_tac_toe = pettingzoo.make("aec", "classic/tictactoe-v3")
    except Exception:
        # It needs pygame, and PettingZoo's versions report that in different ways.
        return peers
    return peers | {
        "pettingzoo_tictactoe_steps_per_second": round(rate(_aec(tic_tac_toe), seconds))
    }
