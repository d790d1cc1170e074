"""Prints seeded games as JSON, as seat 0 saw them, for the pages' test of how play is told."""

import json

from regalia import registry
from regalia.schemas import aids_of
from tests.support.games import SETUPS, finished


def scene_at_end(setup):
    game = finished(setup, seed=1)
    return {"view": game.view(0), "aids": aids_of(game, 0, False), "log": game.events(0)}


if __name__ == "__main__":
    games = {
        name: {"catalog": registry.find(name).catalog(), "scenes": []} for name in registry.NAMES
    }
    for setup, (name, _, _) in SETUPS.items():
        games[name]["scenes"].append(scene_at_end(setup))
    print(json.dumps(games))
