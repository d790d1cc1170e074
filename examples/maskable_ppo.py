"""Trains sb3-contrib's MaskablePPO to beat `random` at Splendor. Install sb3-contrib first."""

import argparse
import time

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.torch_layers import FlattenExtractor

from regalia.arena.statistics import interval
from regalia.envs.sb3 import VecEnv


class Scaled(FlattenExtractor):
    def forward(self, observations: torch.Tensor) -> torch.Tensor:
        # The last byte of most rows of eight is a card's id, so it is scaled down much further.
        return (observations.unflatten(1, (-1, 8)) * torch.tensor([0.25] * 7 + [0.01])).flatten(1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=100_000)
    parser.add_argument("--games", type=int, default=500)
    arguments = parser.parse_args()

    torch.set_num_threads(1)
    started = time.monotonic()
    model = MaskablePPO(
        "MlpPolicy",
        VecEnv("splendor", 32, opponents="random"),
        policy_kwargs={"features_extractor_class": Scaled},
        learning_rate=2e-3,
        n_steps=128,
        batch_size=512,
        n_epochs=4,
        gamma=0.97,
        seed=1,
    )
    model.learn(arguments.steps)
    print(f"trained in {time.monotonic() - started:.0f} s")

    env = VecEnv("splendor", arguments.games, opponents="random")
    env.seed(10_000)
    seen, wins, running = env.reset(), 0.0, np.ones(arguments.games, bool)
    while running.any():
        actions, _ = model.predict(seen, action_masks=env.action_masks(), deterministic=True)
        seen, rewards, done, _ = env.step(actions)
        wins, running = wins + rewards[running].sum(), running & ~done
    low, high = interval(wins, arguments.games)
    print(f"won {wins / arguments.games:.1%} of {arguments.games} games ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
