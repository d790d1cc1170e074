"""Seats an earlier release's bot through the arena's protocol.

With that release built in OLD: `cmd:env PYTHONPATH=OLD/src python bench/released_bot.py master`.
A number after the name gives the bot that many simulations a move, in place of a time.
"""

import json
import sys

import regalia


def serve(name: str, nodes: int | None = None) -> None:
    # One bot plays a whole game, so that it keeps its cache between moves as it does in the arena.
    bot = None
    for line in sys.stdin:
        request = json.loads(line)
        if bot is None or request["is_new_game"]:
            seconds = None if nodes else request["seconds"]
            bot = regalia.bot(name, request["seed"], nodes=nodes, seconds=seconds)
        game = regalia.from_view(request["view"], request["seed"])
        print(json.dumps({"move": bot.choose(game)}), flush=True)


if __name__ == "__main__":
    serve(sys.argv[1], *map(int, sys.argv[2:]))
