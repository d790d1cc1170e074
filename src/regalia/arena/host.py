"""Runs a Python class as an outside bot: `python -m regalia.arena.host mine.py:Bot`."""

import json
import sys
from typing import Any

from regalia import factory
from regalia.arena.loading import names_in


def _load(where: str) -> Any:
    source, _, name = where.rpartition(":")
    if not source:
        sys.exit(f"write the bot as py:FILE.py:CLASS or py:MODULE:CLASS, not py:{where}")
    found = names_in(source)
    if name not in found:
        sys.exit(f"{source} has no class {name}")
    return found[name]


def main(where: str) -> None:
    # What the bot prints must not be taken for its answer.
    answers, sys.stdout = sys.stdout, sys.stderr
    kind, bot = _load(where), None
    for line in sys.stdin:
        request = json.loads(line)
        if bot is None or request["is_new_game"]:
            bot = kind()
        game = factory.from_view(request["view"], request["seed"])
        print(json.dumps({"move": game.move_text(bot.choose(game))}), file=answers, flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
