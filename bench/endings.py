"""Whether bots drag games out: `python -m bench.endings GAME GAMES BOT…`.

Each bot plays two-player games that are soon won, against `random`, and games that are mostly
lost, against a short search of `master`'s. A bot that stalls takes more rounds, or scores less.
"""

import json
import sys
from statistics import mean
from typing import Any

import regalia
from regalia.arena.entrant import Entrant, read_entrant
from regalia.bots.games import toolkit_for
from regalia.core.knowledge import belief_of_mover

_FIRST_SEED = 82_000_000
_STRONG = "master:nodes=100"
Json = dict[str, Any]


def _declines_win(game: regalia.Game, move: str) -> bool:
    """Whether `move` gives up a forced win in this round that another move has."""
    state, proves = belief_of_mover(game).known, toolkit_for(game.name).proves_win
    wins = [other for other in game.legal_numbers() if proves(state, other, 1)]
    return bool(wins) and game.move_number(move) not in wins


def _play(name: str, seed: int, entrant: Entrant, rival: Entrant) -> Json:
    game, seat, declined = regalia.new(name, 2, seed), seed % 2, 0
    player, other = entrant.make(seed), rival.make(seed)
    while not game.is_over:
        move = (player if game.to_move == seat else other).choose(game)
        if game.to_move == seat and toolkit_for(name).has_proofs:
            declined += _declines_win(game, move)
        game.play(move)
    return {
        "won": seat in game.winners,
        "rounds": game.view(None)["round"],
        "points": game.scores[seat],
        "declined": declined,
    }


def measure(name: str, games: int, bot: str) -> Json:
    seeds, entrant = range(_FIRST_SEED, _FIRST_SEED + games), read_entrant(bot)
    weak = [_play(name, seed, entrant, read_entrant("random")) for seed in seeds]
    strong = [_play(name, seed, entrant, read_entrant(_STRONG)) for seed in seeds]
    won, lost = (
        [ending for ending in weak if ending["won"]],
        [ending for ending in strong if not ending["won"]],
    )
    return {
        "bot": bot,
        "won": len(won),
        "rounds_when_won": round(mean(ending["rounds"] for ending in won), 1),
        "longest_win": max(ending["rounds"] for ending in won),
        "lost": len(lost),
        "rounds_when_lost": round(mean(ending["rounds"] for ending in lost), 1),
        "points_when_lost": round(mean(ending["points"] for ending in lost), 1),
        "wins_declined": sum(ending["declined"] for ending in weak + strong),
    }


if __name__ == "__main__":
    for level in sys.argv[3:]:
        print(json.dumps(measure(sys.argv[1], int(sys.argv[2]), level)), flush=True)
