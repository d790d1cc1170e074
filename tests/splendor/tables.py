"""Hand-made positions."""

import regalia
from regalia import registry
from regalia.core.intlist import IntList

CARDS = registry.find("splendor").catalog()["cards"]
MARKET = [[1, 2, 3, 17], [41, 42, 43, 44], [71, 72, 73, 74]]


def position(*players, **keys):
    seats = [*players, {}, {}][: max(2, len(players))]
    return {"game": "splendor", "market": MARKET, "nobles": [1, 2, 3], "players": seats} | keys


def table(*players, seed=1, **keys):
    return regalia.from_position(position(*players, **keys), seed=seed)


def legal(state):
    state.list_moves(moves := IntList())
    return moves.to_list()


def after(state, move):
    (child := state.clone()).apply_unchecked(move)
    return child


def holding(**tokens):
    return {"tokens": tokens}


def bonuses(**wanted):
    """Cards that give those bonuses and no points, and are not in the market."""
    free = [card for card in CARDS if not card["points"] and card["id"] not in MARKET[0]]
    return [
        card["id"]
        for gem, count in wanted.items()
        for card in [card for card in free if card["bonus"] == gem][:count]
    ]


def tokens(game, seat):
    return {
        gem: count for gem, count in game.view(None)["players"][seat]["tokens"].items() if count
    }


def takes(game):
    return [move for move in game.legal_moves() if move.startswith("take")]


def two_nobles_in_reach():
    """Card 17, a green, would meet nobles 3 (green and red) and 5 (blue and green)."""
    return position({"cards": bonuses(blue=4, green=3, red=4)}, nobles=[3, 5, 9])
