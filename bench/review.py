"""Are reviews right? `python -m bench.review GAME GAMES [FIRST_SEED]`, or `… GAME calibration N`.

One seat of each game plays weakly. Its moves are judged a second time, with no value network and
no search: by the share of games won when the policy alone plays them out to the end.
"""

import json
import random
import sys
from statistics import fmean, median
from time import process_time

import regalia
from regalia.analysis.chances import chances
from regalia.analysis.orders import alternatives
from regalia.analysis.timeline import decisions
from regalia.bots.games import toolkit_for
from regalia.core import bits
from regalia.core.intervals import share_figure
from regalia.core.rng import Rng
from regalia.search.comparing import Search
from regalia.search.playouts import Playout, play_on

_FIRST_SEED = 77_000_000
_PLAYERS = {"splendor": 2, "citadels": 4}
_TEMPERATURE = {"splendor": 0.2, "citadels": 0.5}
_RANDOM_MOVES = 0.1
_LIKELIEST = 2
# For each stage: the games played out from each move, and the least loss that sends a move on to
# the next stage. Each stage plays new games, so that this selection does not bias the last figure.
_STAGES = ((24, 0.08), (96, 0.09), (480, None))
_BLUNDER, _REAL = 0.15, 0.05
_BINS = 5


def played_game(name: str, seed: int) -> tuple[regalia.Game, int]:
    """A game and its weak seat, which plays `medium` with some random moves against `hard`."""
    game, rng = regalia.new(name, _PLAYERS[name], seed), random.Random(seed)
    weak = seed % game.players
    bots = [regalia.bot("medium" if at == weak else "hard", seed) for at in range(game.players)]
    while not game.is_over:
        is_random = game.to_move == weak and rng.random() < _RANDOM_MOVES
        game.play(rng.choice(game.legal_moves()) if is_random else bots[game.to_move].choose(game))
    return game, weak


def won(search: Search, move: int, seeds: range) -> float:
    playouts = [Playout(search.world(seed), seed, [move]) for seed in seeds]
    play_on(playouts, search.evaluator, temperature=_TEMPERATURE[search.game.name])
    winners = [playout.state.winners() for playout in playouts]
    return fmean(bits.has(seats, search.seat) / bits.size(seats) for seats in winners)


def true_loss(game: regalia.Game, entry: dict, made: set[str]) -> float | None:
    """What the move loses against its best alternative. None if that soon proves to be little."""
    among = [game.move_number(move) for move in alternatives(game, entry["move"], made)]
    search, chosen = (
        Search(game, toolkit_for(game.name), Rng(entry["frame"])),
        game.move_number(entry["move"]),
    )
    likeliest = sorted(set(among) - {chosen}, key=search.prior, reverse=True)[:_LIKELIEST]
    advised = {game.move_number(entry["best"])} - {chosen}
    others, first = {*likeliest, *advised}, 0
    for games, bar in _STAGES if others else ():
        seeds, first = range(first, first + games), first + games
        shares = {move: won(search, move, seeds) for move in others}
        best = max(others, key=shares.__getitem__)
        loss = shares[best] - won(search, chosen, seeds)
        if bar is None:
            return loss
        if loss < bar and not entry["is_mistake"]:
            break
        others = {best, *advised} if games == _STAGES[0][0] else {best}
    return None


def flags(name: str, games: int, first_seed: int) -> dict:
    seconds, moves, confirmed = [], 0, []
    for seed in range(first_seed, first_seed + games):
        game, weak = played_game(name, seed)
        started = process_time()
        entries = regalia.review(game)["moves"]
        seconds.append(process_time() - started)
        played, replayed = decisions(game), game.rewound()
        for at, decision in enumerate(played):
            if decision.seat == weak:
                entry, moves = entries[at - 1], moves + 1
                made = {step.move for step in played[at : at + 6] if step.seat == weak}
                loss = true_loss(replayed, entry, made)
                if loss is not None:
                    confirmed.append((entry["is_mistake"], entry["loss"], loss))
                    print(
                        seed, at, entry["move"], "|", entry["best"], *confirmed[-1], file=sys.stderr
                    )
            for move in decision.moves:
                replayed.play(move)
    blunders = [is_flagged for is_flagged, _, loss in confirmed if loss >= _BLUNDER]
    flagged = [loss >= _REAL for is_flagged, _, loss in confirmed if is_flagged]
    return {
        "moves": moves,
        "blunders": len(blunders),
        "blunders_flagged": share_figure(sum(blunders), len(blunders)) if blunders else None,
        "flagged": len(flagged),
        "flagged_that_lose": share_figure(sum(flagged), len(flagged)) if flagged else None,
        "review_seconds": {"median": round(median(seconds), 2), "most": round(max(seconds), 2)},
        "cpu_seconds": round(process_time()),
    }


def calibration(name: str, games: int) -> list[dict]:
    """Each seat's chance at every tenth move, against how those games ended."""
    bins: list[list[tuple[float, float]]] = [[] for _ in range(_BINS)]
    rng = random.Random(1)
    for seed in range(_FIRST_SEED, _FIRST_SEED + games):
        game, bot, guesses = regalia.new(name, seed=seed), regalia.bot("expert", seed, nodes=1), []
        while not game.is_over:
            if rng.random() < 0.1:
                guesses.append(chances(game, seed))
            game.play(bot.choose(game))
        for guess in guesses:
            for chance, share in zip(guess, chances(game, seed), strict=True):
                bins[min(_BINS - 1, int(chance * _BINS))].append((chance, share))
    return [
        {"count": len(pairs), "said": _mean(pairs, 0), "won": _mean(pairs, 1)}
        for pairs in bins
        if pairs
    ]


def _mean(pairs: list[tuple[float, float]], side: int) -> float:
    return round(fmean(pair[side] for pair in pairs), 3)


if __name__ == "__main__":
    match sys.argv[1:]:
        case [game_name, "calibration", count]:
            print(json.dumps(calibration(game_name, int(count))))
        case [game_name, count, *seed_given]:
            print(json.dumps(flags(game_name, int(count), int([*seed_given, _FIRST_SEED][0]))))
        case _:
            sys.exit(__doc__)
