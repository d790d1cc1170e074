"""A batch's speed with all actions and with compact ones: `python -m bench.compact`."""

from statistics import median

import numpy as np

import regalia.envs
from regalia.cli.speed.engines import rate

TABLES = {
    "Citadels, 5 players": ("citadels", {"players": 5}),
    "Splendor with Strongholds": ("splendor", {"expansions": ["strongholds"]}),
}
GAMES, TURNS, SECONDS = 256, 5, 0.1


def random_actions(env):
    return env.random_actions()


def masked_choice(env):
    """The least that a policy does: it rates every action, and takes the best legal one."""
    return (env.masks * np.arange(1, env.masks.shape[1] + 1, dtype=np.float32)).argmax(1)


def steps_a_second(env, choose):
    return rate(lambda _: len(env.step(choose(env))[0]), SECONDS)


def main():
    for name, (game, options) in TABLES.items():
        spaces = ("all", "compact")
        envs = [regalia.envs.batch(game, GAMES, seed=1, actions=a, **options) for a in spaces]
        cells = [", ".join(f"{env.masks.shape[1]:,}" for env in envs)]
        for choose in (random_actions, masked_choice):
            # The two take turns, so that other work on the machine slows both alike.
            turns = [[steps_a_second(env, choose) for env in envs] for _ in range(TURNS)]
            speeds = map(median, zip(*turns, strict=True))
            cells.append(", ".join(f"{speed:,.0f}" for speed in speeds))
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
