"""Hand-made tables, written the way that a player would describe them."""

import pytest

import regalia
from regalia import registry
from tests.support import games

EDITIONS = registry.find("citadels").catalog()["editions"]
BASE_CAST = ["assassin", "thief", "magician", "king", "bishop", "merchant", "architect", "warlord"]
SEVEN = "manor castle temple church tavern market watchtower"
EIGHT = f"{SEVEN} prison"


def seat(characters="", coins=0, hand="", city="", beautified=""):
    names = {"characters": characters, "hand": hand, "city": city, "beautified": beautified}
    return {"coins": coins} | {key: text.split() for key, text in names.items()}


def position(*seats, edition="classic", players=4, cast="", options=None, **keys):
    """The cast and the purple districts follow from what the seats hold.

    Seats that are not described get characters with few powers, but none of those in `cast`.
    """
    known, seats = EDITIONS[edition], [dict(own) for own in seats]
    seats += [seat() for _ in range(players - len(seats))]
    by_rank = dict(enumerate(BASE_CAST, 1))
    held = [name for own in seats for name in own["characters"]]
    by_rank |= {known["characters"][name]["rank"]: name for name in held + cast.split()}
    if edition == "2016" and len(seats) == 3:
        by_rank.setdefault(9, "artist")
    free = [
        by_rank[rank]
        for rank in (7, 6, 5, 8, 3, 2, 1, 4)
        if by_rank[rank] not in held + cast.split()
    ]
    for own in seats:
        missing = (2 if len(seats) < 4 else 1) - len(own["characters"])
        own["characters"] = own["characters"] + [free.pop(0) for _ in range(missing if held else 0)]
    named = [name for own in seats for name in own["hand"] + own["city"]] + keys.pop(
        "in_deck", ""
    ).split()
    purple = sorted({name for name in named if known["districts"][name]["colour"] == "purple"})
    chosen = {"edition": edition, "characters": list(by_rank.values()), "purple": purple}
    return {"game": "citadels", "options": chosen | (options or {}), "players": seats} | keys


class Table:
    def __init__(self, *seats, chance="auto", **keys):
        self.game = regalia.from_position(position(*seats, **keys), seed=1, chance=chance)

    def play(self, moves):
        games.play(self.game, *moves.split(", "))
        return self

    def _idle(self):
        legal = self.game.legal_moves()
        self.game.play(
            next((m for m in ("end", "gather coins", "decline") if m in legal), legal[0])
        )

    def call(self, character):
        """Lets everyone before that character gather coins and do nothing else."""
        rank = self.game.options["characters"].index(character) + 1
        while self.view()["called"] < rank:
            self._idle()
        assert self.view()["called"] == rank, f"the {character} has no turn"
        return self

    def end_round(self):
        this_round = self.view()["round"]
        while self.view()["round"] == this_round and not self.game.is_over:
            self._idle()
        return self

    def view(self, viewer=None):
        return self.game.view(viewer)

    def legal(self, verb=""):
        return [move for move in self.game.legal_moves() if move.startswith(verb)]

    def refuses(self, move):
        with pytest.raises(regalia.IllegalMove) as caught:
            self.game.play(move)
        return str(caught.value)

    def hand(self, index):
        return self.view(index)["players"][index]["hand"]

    def city(self, index):
        return self.view()["players"][index]["city"]

    @property
    def coins(self):
        return [player["coins"] for player in self.view()["players"]]

    @property
    def crown(self):
        return self.view()["crown"]

    @property
    def buried(self):
        return self.game.position().get("buried", [])


def revised(*seats, **keys):
    return Table(*seats, edition="2016", **keys)


def score(city, edition="classic", **holdings):
    return Table(seat(city=city, **holdings), edition=edition, crown=1).game.scores[0]


def whole_deck(edition="classic", but=""):
    cards = [
        name
        for name, own in EDITIONS[edition]["districts"].items()
        if own["colour"] != "purple"
        for _ in range(own["copies"])
    ]
    for name in but.split():
        cards.remove(name)
    return " ".join(cards)
