"""Hand-made positions. Unless a test says otherwise, seat 0 moves on this board:

    a b c d e
1   w w w b g
2   r p p k k
3   b * g . r
4   g k . . *
5   . . . r b
"""

import pytest

import regalia
from regalia import registry

CARDS = {card["id"]: card for card in registry.find("splendor-duel").catalog()["cards"]}
BOARD = ["wwwbg", "rppkk", "b*g.r", "gk..*", "...rb"]
BARE = ["....."] * 5
ROWS = (5, 4, 3)


def board(*first_rows):
    return [*first_rows, *BARE][:5]


def position(mover=None, rival=None, offer=(), **keys):
    """The pyramid has the cards in `offer`, and then each level's last cards that nobody has."""
    players = [dict(mover or {}), dict(rival or {})]
    held = {card for own in players for key in ("cards", "reserved") for card in own.get(key, [])}
    free = [*offer, *(card for card in reversed(CARDS) if card not in {*held, *offer})]
    pyramid = [
        [card for card in free if CARDS[card]["level"] == level][:length]
        for level, length in enumerate(ROWS, 1)
    ]
    return {"game": "splendor-duel", "board": BOARD, "pyramid": pyramid, "players": players} | keys


def table(mover=None, rival=None, offer=(), chance="auto", **keys):
    return regalia.from_position(position(mover, rival, offer, **keys), seed=1, chance=chance)


def buying(card, mover=None, rival=None, **keys):
    """Seat 0 is given the card's printed cost in tokens, less its bonuses, on a bare board."""
    keys = {"board": BARE, "offer": [card]} | keys
    due = next(p["due"] for p in table(mover, rival, **keys).view(0)["prices"] if p["card"] == card)
    mover = dict(mover or {})
    extra = mover.get("tokens", {})
    mover["tokens"] = {kind: due.get(kind, 0) + extra.get(kind, 0) for kind in due | extra}
    return table(mover, rival, **keys)


def seat(game, number=0):
    return game.view(number)["players"][number]


def tokens(game, number=0):
    return {kind: count for kind, count in seat(game, number)["tokens"].items() if count}


def privileges(game):
    return [player["privileges"] for player in game.view(None)["players"]]


def listed(game, verb):
    return sorted(move for move in game.legal_moves() if move.split()[0] == verb)


def refused(game, move):
    """The code of the error with which the move is refused."""
    with pytest.raises(regalia.IllegalMove) as caught:
        game.play(move)
    return caught.value.code
