"""Are reviews right? `python -m bench.review GAME GAMES`, with `--help` for the rest.

One seat of each game plays weakly, and `review_judge.py` gives a second opinion on its moves.
Which moves that finds to be blunders does not depend on the review.
"""

import json
import random
import shelve
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import process_time
from typing import Annotated

import typer

import regalia
from bench.review_judge import OTHER_NETWORKS, Judge
from regalia.analysis import review
from regalia.analysis.orders import alternatives
from regalia.analysis.timeline import decisions, game_at
from regalia.core.intervals import share_figure

# The review was tuned on games from 76,000,000.
_FIRST_SEED = 80_000_000
_PLAYERS = {"splendor": 2, "citadels": 4}
_RANDOM_MOVES = 0.1
_BLUNDER, _REAL = 0.15, 0.05


def played_game(name: str, seed: int) -> tuple[regalia.Game, int]:
    """A game and its weak seat, which plays `medium` with some random moves against `hard`."""
    game, rng = regalia.new(name, _PLAYERS[name], seed), random.Random(seed)
    weak = seed % game.players
    bots = [regalia.bot("medium" if at == weak else "hard", seed) for at in range(game.players)]
    while not game.is_over:
        is_random = game.to_move == weak and rng.random() < _RANDOM_MOVES
        game.play(rng.choice(game.legal_moves()) if is_random else bots[game.to_move].choose(game))
    return game, weak


def findings(
    game: regalia.Game, quick: dict, final: dict, labels: shelve.Shelf
) -> Iterator[tuple[str, bool]]:
    """Each figure that one move counts for, and whether it counts as a success."""
    frame, move, network = final["frame"], final["move"], OTHER_NETWORKS.get(game.name)
    before = game_at(game, frame - 1)
    made = {step.move for step in decisions(game)[frame : frame + 6] if step.seat == final["seat"]}
    judge, others = Judge(before, network, labels), alternatives(before, move, made)
    better = judge.better_move(move, others)
    loss = judge.gap(better, move) if better else 0.0
    for look, entry in (("search", quick), ("final", final)):
        if loss >= _BLUNDER:
            yield f"{look}: blunders flagged", entry["is_mistake"]
            yield f"{look}: blunders commented on", "critique" in entry
            if network and Judge(before, None, labels).gap(better, move) >= _BLUNDER:
                yield f"{look}: blunders by both networks flagged", entry["is_mistake"]
        if entry["is_mistake"]:
            is_real = loss >= _REAL or judge.gap(entry["best"], move) >= _REAL
            yield f"{look}: false alarms", not is_real
    if setback := final.get("setback"):
        best, played = judge.outcome(final["best"]), judge.outcome(move)
        gains = {
            "points": best["points"] - played["points"],
            "turns": played["round"] - best["round"],
        }
        unit = setback["unit"]
        yield f"{unit} lost, of which the judge finds half", gains[unit] >= setback["amount"] / 2


def main(
    name: str,
    games: int,
    first_seed: int = _FIRST_SEED,
    labels: Annotated[Path | None, typer.Option(help="Keeps the judge's games for reuse.")] = None,
) -> None:
    counts, seconds, moves = defaultdict(list), defaultdict(list), 0
    with shelve.open(str(labels)) if labels else shelve.Shelf({}) as kept:
        for seed in range(first_seed, first_seed + games):
            game, weak = played_game(name, seed)
            started = process_time()
            searched = [e for e in regalia.review(game, quick=True)["moves"] if e["seat"] == weak]
            seconds["search of all seats"].append(process_time() - started)
            started = process_time()
            final = [
                review.refined(game, entry["frame"], None) if "is_provisional" in entry else entry
                for entry in searched
            ]
            seconds["playing out one seat"].append(process_time() - started)
            moves += len(final)
            for pair in zip(searched, final, strict=True):
                for figure, is_success in findings(game, *pair, kept):
                    counts[figure].append(is_success)
            so_far = {figure: f"{sum(got)}/{len(got)}" for figure, got in counts.items()}
            print(seed, so_far, file=sys.stderr)
    shares = {
        figure: {"count": sum(got), "of": len(got), **share_figure(sum(got), len(got))}
        for figure, got in sorted(counts.items())
    }
    times = {
        work: {"median": round(median(got), 2), "most": round(max(got), 2)}
        for work, got in seconds.items()
    }
    print(json.dumps({"moves": moves, **shares, "cpu_seconds": times}, indent=2))


if __name__ == "__main__":
    typer.run(main)
