"""Does Splendor's prover finish? `python -m bench.proofs PLAYERS GAMES`.

`expert` plays itself, and the prover looks for a forced win at each decision.
"""

import json
import math
import sys
from time import process_time

import regalia
from regalia.core.intlist import IntList
from regalia.search.evaluator import NO_MOVE
from regalia.search.levels import PROOF_TURNS
from regalia.splendor.bots.prover.search import Prover
from regalia.splendor.bots.toolkit import PROOF_NODES
from regalia.splendor.rules.state import Splendor

_FIRST_SEED = 81_000_000


def measure(players: int, games: int) -> dict[str, float]:
    decisions, wins, unfinished, longest = 0, 0, 0, 0.0
    for seed in range(_FIRST_SEED, _FIRST_SEED + games):
        game, bot = regalia.new("splendor", players, seed), regalia.bot("expert", seed)
        while not game.is_over:
            table = game._referee.state.clone()
            assert isinstance(table, Splendor)
            table.hide_from(table.seat)
            table.list_moves(legal := IntList())
            prover, started = Prover(table, PROOF_NODES, math.inf), process_time()
            wins += prover.winning_move(legal, PROOF_TURNS) != NO_MOVE
            longest = max(longest, process_time() - started)
            decisions, unfinished = decisions + 1, unfinished + prover.gave_up
            game.play(bot.choose(game))
    return {
        "decisions": decisions,
        "forced_wins": wins,
        "unfinished": unfinished,
        "longest_seconds": round(longest, 3),
    }


if __name__ == "__main__":
    print(json.dumps(measure(int(sys.argv[1]), int(sys.argv[2]))))
