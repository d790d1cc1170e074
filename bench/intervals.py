"""The coverage of the arena's intervals, by simulation: `python -m bench.intervals [MATCHES]`.

A simulated match has a known true share for its first bot, so we can count how often the interval
holds it. Each kind of luck is a way in which a deal can bind its games together.
"""

import sys
from collections import Counter
from functools import reduce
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


def odds_of_scores(seats, skill, luck):
    """The chance that the first bot gets 0, 1, 2… half wins from a deal."""
    (by_seat, by_bot, shared), skill = luck, skill or 1 / seats
    whole = np.array([1 - skill, 0, skill])
    halves = np.convolve([1 - skill, skill], [1 - skill, skill])
    odds = reduce(np.convolve, [(1 - shared) * whole + shared * halves] * seats)
    odds *= 1 - by_seat - by_bot
    odds[2] += by_seat
    odds[[0, -1]] += by_bot * whole[[0, -1]]
    return odds


def measure(rng, matches, deals, seats, skill, luck):
    """The coverage of our interval and of Wilson's, and our mean width as a share of Wilson's."""
    odds = odds_of_scores(seats, skill, luck)
    wins = np.arange(len(odds)) / 2
    truth, scores = odds @ wins / seats, [Deal(won, seats) for won in wins.tolist()]
    # Matches that came out alike are worked out once.
    tallies, times = np.unique(rng.multinomial(deals, odds, matches), axis=0, return_counts=True)
    played = (Counter(dict(zip(scores, tally, strict=True))) for tally in tallies.tolist())
    ours = np.array(list(map(paired_interval, played)))
    wilsons = np.array([interval(total, deals * seats) for total in (tallies @ wins).tolist()])
    held = [times @ ((ends[:, 0] <= truth) & (truth <= ends[:, 1])) for ends in (ours, wilsons)]
    widths = [times @ (ends[:, 1] - ends[:, 0]) for ends in (ours, wilsons)]
    return held[0] / matches, held[1] / matches, widths[0] / widths[1]


def main(matches):
    rng = np.random.default_rng(20270503)
    print("| Luck | Ours: mean, least | Wilson's | Most points lost | Widths, by deals |")
    for name, luck in LUCK.items():
        cases = product(DEALS, SEATS, SKILLS)
        found = np.array([measure(rng, matches, *case, luck) for case in cases])
        held = [f"{column.mean():.1%}, {column.min():.1%}" for column in found.T[:2]]
        # Coverage is lost where ours is below both 95% and Wilson's.
        held.append(f"{100 * max(0, (found[:, 1].clip(max=0.95) - found[:, 0]).max()):.1f}")
        widths = ", ".join(f"{w:.2f}" for w in found[:, 2].reshape(len(DEALS), -1).mean(1))
        print(f"| {name} | {' | '.join(held)} | {widths} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 4000)
