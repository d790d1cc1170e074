"""Seats an earlier release's `master` through the arena's protocol.

With that release built in OLD: `cmd:env PYTHONPATH=OLD/src python bench/released_bot.py 0.1`.
The last word is its seconds a move.
"""

import json
import sys
from typing import Any

import regalia


def serve(seconds: float) -> None:
    # A bot is kept for its whole game, so that it has its cache as it would in its own arena.
    bots: dict[int, Any] = {}
    for line in sys.stdin:
        request = json.loads(line)
        seat, seed = request["seat"], request["seed"]
        if request["is_new_game"] or seat not in bots:
            bots[seat] = regalia.bot("master", seed, seconds=seconds)
        game = regalia.from_view(request["view"], seed)
        print(json.dumps({"move": bots[seat].choose(game)}), flush=True)


if __name__ == "__main__":
    serve(float(sys.argv[1]))
