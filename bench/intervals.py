"""The coverage of the arena's intervals, by simulation: `python -m bench.intervals [MATCHES]`.

A simulated match has a known true share for its first bot, so we can count how often the interval
holds it. Each kind of luck is a way in which a deal can bind its games together.
"""

import sys
from itertools import product

import numpy as np

from regalia.arena.statistics import Deal, interval, paired_interval

SEATS = (2, 3, 4, 5)
DEALS = (10, 25, 100, 1000)
# The first bot's share where the deal has no say. None is an even share.
SKILLS = (0.03, None, 0.65, 0.97)
# How often the deal decides that one seat wins all its games, that one bot does, and that a game
# is shared between two.
LUCK = {
    "No luck of the deal": (0.0, 0.0, 0.0),
    "A tenth of the wins shared": (0.0, 0.0, 0.1),
    "10% of deals decide the seat": (0.1, 0.0, 0.0),
    "50% of deals decide the seat": (0.5, 0.0, 0.0),
    "90% of deals decide the seat": (0.9, 0.0, 0.0),
    "90% decide the seat, 2% the bot": (0.9, 0.02, 0.0),
    "10% of deals decide the bot": (0.0, 0.1, 0.0),
    "50% of deals decide the bot": (0.0, 0.5, 0.0),
}


def simulate(rng, matches, deals, seats, skill, luck):
    """The first bot's wins in each deal of each match, and its true share."""
    (by_seat, by_bot, shared), size = luck, (matches, deals)
    skill = skill or 1 / seats
    halves = rng.binomial(seats, shared, size)
    wins = rng.binomial(seats - halves, skill) + rng.binomial(2 * halves, skill) / 2
    kind = rng.random(size)
    wins = np.where(kind < by_bot, seats * (rng.random(size) < skill), wins)
    wins = np.where(kind > 1 - by_seat, 1, wins)
    return wins, by_seat / seats + (1 - by_seat) * skill


def measure(rng, matches, deals, seats, skill, luck):
    """The coverage of our interval and of Wilson's, and our mean width as a share of Wilson's."""
    wins, truth = simulate(rng, matches, deals, seats, skill, luck)
    scores = {half / 2: Deal(half / 2, seats) for half in range(2 * seats + 1)}
    ours = np.array([paired_interval([scores[won] for won in match]) for match in wins.tolist()])
    wilsons = np.array([interval(total, deals * seats) for total in wins.sum(1).tolist()])
    held = [np.mean((ends[:, 0] <= truth) & (truth <= ends[:, 1])) for ends in (ours, wilsons)]
    return *held, np.diff(ours).mean() / np.diff(wilsons).mean()


def main(matches):
    rng = np.random.default_rng(20270503)
    print("| Luck | Ours: mean, least | Wilson's: mean, least | Width at 10, 25, 100, 1,000 deals |")
    for name, luck in LUCK.items():
        cases = product(DEALS, SEATS, SKILLS)
        found = np.array([measure(rng, matches, *case, luck) for case in cases])
        held = [f"{column.mean():.1%}, {column.min():.1%}" for column in found.T[:2]]
        widths = ", ".join(f"{w:.2f}" for w in found[:, 2].reshape(len(DEALS), -1).mean(1))
        print(f"| {name} | {' | '.join(held)} | {widths} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 2000)
