"""Of positions given 70%, are 70% won? `python -m bench.calibration GAME PLAYERS BOT GAMES`."""

import math
import random
from collections import defaultdict
from statistics import fmean

import typer

import regalia
from regalia.analysis.chances import chances
from regalia.core.intervals import Z_95

_FIRST_SEED = 79_000_000
# The share of a game's moves at which the chances are taken: about four in each game.
_SAMPLED = {"splendor": 0.06, "citadels": 0.02}


def main(name: str, players: int, level: str, games: int) -> None:
    # By the nearest tenth of the chance, and by game: each chance given, and the share then won.
    bins, rng = defaultdict(lambda: defaultdict(list)), random.Random(1)
    for seed in range(_FIRST_SEED, _FIRST_SEED + games):
        game, bot, guesses = regalia.new(name, players, seed), regalia.bot(level, seed), []
        while not game.is_over:
            if rng.random() < _SAMPLED[name]:
                guesses.append(chances(game, seed))
            game.play(bot.choose(game))
        for guess in guesses:
            for chance, share in zip(guess, chances(game, seed), strict=True):
                bins[round(10 * chance)][seed].append((chance, share))
    for _, by_game in sorted(bins.items()):
        pairs = [pair for of_game in by_game.values() for pair in of_game]
        given, won = map(fmean, zip(*pairs, strict=True))
        # Positions of one game share their result, so the interval counts each game once.
        errors = [sum(share - won for _, share in of_game) for of_game in by_game.values()]
        half = Z_95 * math.hypot(*errors) / len(pairs)
        print(f"given {given:.1%}, won {won:.1%} ± {half:.1%}: {len(pairs)} in {len(errors)} games")


if __name__ == "__main__":
    typer.run(main)
