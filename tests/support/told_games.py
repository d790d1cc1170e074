"""Prints seeded games as JSON, as seat 0 saw them, for the pages' test of how play is told."""

import json

from regalia import registry
from regalia.schemas import aids_of
from tests.support.games import finished, setups_of
from tests.support.offers import ON_PAGES


def scene_at_end(setup):
    game = finished(setup, seed=1)
    return {"view": game.view(0), "aids": aids_of(game, 0, False), "log": game.events(0)}


if __name__ == "__main__":
    games = {
        name: {
            "catalog": registry.find(name).catalog(),
            "scenes": [scene_at_end(setup) for setup in setups_of(name)],
        }
        for name in ON_PAGES
    }
    print(json.dumps(games))
