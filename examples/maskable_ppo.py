"""Trains sb3-contrib's MaskablePPO to beat `random` at Splendor. Install sb3-contrib first."""

import argparse
import time

import torch
from gymnasium.spaces import Box
from gymnasium.wrappers import TransformObservation
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

import regalia.envs
from regalia.arena.statistics import interval


def make_env() -> TransformObservation:
    env = regalia.envs.single("splendor", opponents="random")
    # Each eighth byte is mostly a card's id, which is large and says little.
    scale = torch.tensor([0.25] * 7 + [0.01]).repeat(env.observation_space.shape[0] // 8).numpy()
    return TransformObservation(env, lambda seen: seen * scale, Box(0, 32, scale.shape))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=100_000)
    parser.add_argument("--games", type=int, default=500)
    arguments = parser.parse_args()

    torch.set_num_threads(1)
    started = time.monotonic()
    envs = DummyVecEnv([make_env] * 32)
    model = MaskablePPO(
        "MlpPolicy",
        envs,
        learning_rate=2e-3,
        n_steps=128,
        batch_size=512,
        n_epochs=4,
        gamma=0.97,
        seed=1,
    )
    model.learn(arguments.steps)
    print(f"trained in {time.monotonic() - started:.0f} s")

    env, wins = make_env(), 0.0
    for game in range(arguments.games):
        seen, _ = env.reset(seed=10_000 + game)
        is_over = False
        while not is_over:
            action, _ = model.predict(
                seen, action_masks=env.unwrapped.action_masks(), deterministic=True
            )
            seen, reward, is_over, _, _ = env.step(action)
        wins += reward
    low, high = interval(wins, arguments.games)
    print(f"won {wins / arguments.games:.1%} of {arguments.games} games ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
