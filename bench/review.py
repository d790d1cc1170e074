"""Are reviews right? `python -m bench.review GAME REVIEWED_GAMES CALIBRATION_GAMES`."""

import json
import random
import sys
from time import process_time

import regalia
from regalia.analysis.judgement import chances, judge
from regalia.analysis.review import MISTAKE, review
from regalia.arena.statistics import share_figure

_FIRST_SEED = 77_000_000
_BLUNDER = 0.2
_BINS = 5


def calibration(name: str, games: int) -> list[dict]:
    """Each seat's chance at every tenth move, against how those games ended."""
    bins: list[list[tuple[float, float]]] = [[] for _ in range(_BINS)]
    for seed in range(_FIRST_SEED, _FIRST_SEED + games):
        game, bot, guesses = regalia.new(name, seed=seed), regalia.bot("expert", seed, nodes=1), []
        while not game.is_over:
            if random.random() < 0.1:
                guesses.append(chances(game, seed))
            game.play(bot.choose(game))
        for guess in guesses:
            for chance, share in zip(guess, chances(game, seed), strict=True):
                bins[min(_BINS - 1, int(chance * _BINS))].append((chance, share))
    return [{"count": len(own), "said": _mean(own, 0), "won": _mean(own, 1)} for own in bins if own]


def _mean(pairs: list[tuple[float, float]], side: int) -> float:
    return round(sum(pair[side] for pair in pairs) / len(pairs), 3)


def flags(name: str, games: int) -> dict:
    """A planted move counts as a blunder if a search of four times the review's effort says so."""
    own, planted, seconds = [], [], []
    for seed in range(_FIRST_SEED, _FIRST_SEED + games):
        game, master = regalia.new(name, seed=seed), regalia.bot("master", seed, seconds=0.05)
        while not game.is_over:
            move = random.choice(game.legal_moves())
            # A quick look passes over the harmless moves, which are most of them.
            if judge(game, move, 0.15).loss >= 0.05 and judge(game, move, 4).loss >= _BLUNDER:
                planted.append(judge(game, move).loss >= MISTAKE)
            game.play(master.choose(game))
        started = process_time()
        own += [entry["is_mistake"] for entry in review(game) if "move" in entry]
        seconds.append(round(process_time() - started, 1))
    return {
        "blunders": len(planted),
        "blunders_flagged": share_figure(sum(planted), len(planted)) if planted else None,
        "masters_moves": len(own),
        "masters_flagged": share_figure(sum(own), len(own)),
        "review_seconds": seconds,
    }


if __name__ == "__main__":
    random.seed(1)
    game_name, (flag_games, calibration_games) = sys.argv[1], map(int, sys.argv[2:4])
    print(json.dumps(flags(game_name, flag_games)), flush=True)
    print(json.dumps(calibration(game_name, calibration_games)))
