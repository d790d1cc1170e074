"""Hand-made tables with expansions. Tests are named by the rulings of docs/splendor-rulings.md.

A is seat 0 and B is seat 1. A player has only what is listed, and no noble is out unless named.
"""

import pytest

import regalia
from regalia import registry
from regalia.jewels.gems import NAMES
from tests.splendor.tables import tokens

CATALOG = registry.find("splendor").catalog()
# The ids in each deck: the base game's three, and then the Orient's.
DECKS = [range(*ends) for ends in [(1, 41), (41, 71), (71, 91), (91, 101), (101, 111), (111, 121)]]
THREE = "take white blue green"


def owns(*cards, **rest):
    """A player. Keys that name a gem are tokens."""
    held = {gem: rest.pop(gem) for gem in NAMES if gem in rest}
    return {"cards": list(cards), "tokens": held, **rest}


def position(expansions, a=None, b=None, *, open=(), only=False, options=None, **keys):
    """The market holds the `open` cards, and unless `only` is filled up with others."""
    players, named = [a or {}, b or {}], expansions.split()
    taken = {card for own in players for key in ("cards", "reserved") for card in own.get(key, [])}
    taken |= {*open, *keys.get("discarded", [])}
    rows = []
    for deck, length in zip(DECKS, [4, 4, 4, 2, 2, 2], strict=True):
        others = [] if only else [card for card in deck if card not in taken]
        rows.append([*(card for card in open if card in deck), *others][:length])
    written = {"game": "splendor", "options": {"expansions": named, **(options or {})}}
    written |= {"market": rows[:3], "players": players}
    written |= {"orient": rows[3:]} if "orient" in named else {}
    written |= {"cities": [3, 9, 12]} if "cities" in named else {}
    return written | keys


class Table:
    """Deals wait until a player's next move, so that a test can see what comes before them."""

    def __init__(self, *arguments, **keys):
        self.game = regalia.from_position(position(*arguments, **keys), chance="manual")

    def play(self, *moves):
        for move in moves:
            if not move.startswith("deal"):
                self.refill()
            self.game.play(move)
        return self

    def refill(self):
        while self.game.to_move == regalia.CHANCE:
            self.game.play(self.game.legal_moves()[-1])
        return self

    def after(self, *moves):
        twin = Table.__new__(Table)
        twin.game = self.game.copy()
        return twin.play(*moves)

    def refusal(self, move):
        with pytest.raises(regalia.IllegalMove) as caught:
            self.after(move)
        return caught.value.code

    def legal(self, verb=""):
        return [move for move in self.game.legal_moves() if move.startswith(verb)]

    def tokens(self, seat=0):
        return tokens(self.game, seat)

    def bonuses(self):
        return {gem: count for gem, count in self.a["bonuses"].items() if count}

    @property
    def view(self):
        return self.game.view(0)

    @property
    def phase(self):
        return self.view["phase"]

    @property
    def a(self):
        return self.view["players"][0]

    @property
    def b(self):
        return self.view["players"][1]
