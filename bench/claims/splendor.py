"""What each of Splendor's claims says, as a test of two replayed lines."""

from functools import cached_property

import regalia
from regalia import registry

_CATALOG = registry.find("splendor").catalog()
_CARDS = {card["id"]: card for card in _CATALOG["cards"]}
_NOBLES = {noble["id"]: noble for noble in _CATALOG["nobles"]}
_NEVER = 99


class Replay:
    def __init__(self, start: dict, seat: int, line: list[dict]) -> None:
        self.game = game = regalia.from_position(start, chance="manual")
        self.seat, self.first = seat, line[0]["move"].split()
        # Each turn: whose it is, its moves, and the game before it.
        self.turns = [(seat, [], game.copy())]
        for step in line:
            assert game.to_move == step["seat"]
            if step["seat"] not in (regalia.CHANCE, self.turns[-1][0]):
                self.turns.append((step["seat"], [], game.copy()))
            self.turns[-1][1].append(step["move"])
            game.play(step["move"])
        assert game.is_over or len(self.turns) == 4 * game.players

    @cached_property
    def views(self) -> list[dict]:
        """Before each turn, and at the end."""
        return [game.view(None) for game in self._games()]

    def _games(self) -> list[regalia.Game]:
        return [*(before for _, _, before in self.turns), self.game]

    def player(self, at: int, seat: int | None = None) -> dict:
        return self.views[at]["players"][self.seat if seat is None else seat]

    def turns_of(self, seat: int) -> list[int]:
        return [at for at, turn in enumerate(self.turns) if turn[0] == seat]

    def got(self, card: int, seat: int | None = None) -> int:
        """In which of its turns the seat got the card."""
        turns = enumerate(self.turns_of(self.seat if seat is None else seat))
        return next((n for n, at in turns if card in self.player(at + 1, seat)["cards"]), _NEVER)

    def in_reach(self, card: int, seat: int, turns: int = _NEVER) -> bool:
        """Whether the seat got the card or could pay for it, within so many of its turns."""
        last = [*self.turns_of(seat), *[len(self.turns)] * _NEVER][turns - 1]
        return self.got(card, seat) < turns or any(
            price["card"] == card and not price["short"]
            for game in self._games()[: last + 1]
            for price in game.view(seat)["prices"]
        )

    def new(self, key: str, seat: int | None = None) -> set:
        return set(self.player(-1, seat)[key]) - set(self.player(0, seat)[key])

    def takes(self, card: int, seat: int) -> bool:
        moves = [move for at in self.turns_of(seat) for move in self.turns[at][1]]
        return f"reserve {card}" in moves or card in self.new("cards", seat)

    def short(self, card: int, otherwise: int) -> int:
        """How many tokens the mover lacks for a card at the end, if it is on offer to them."""
        prices = self.game.view(self.seat)["prices"]
        return next((price["short"] for price in prices if price["card"] == card), otherwise)

    def returns(self, turns: slice) -> int:
        own = self.turns_of(self.seat)[turns]
        return sum(move.startswith("return") for at in own for move in self.turns[at][1])

    def held(self, gem: str) -> list[int]:
        """The mover's tokens of a colour after each of their turns."""
        return [self.player(at + 1)["tokens"][gem] for at in self.turns_of(self.seat)]


def _ends_with(own: Replay, seat: int, card: int) -> bool:
    return seat in own.game.winners and own.got(card, seat) == len(own.turns_of(seat)) - 1


def _pays(own: Replay, seat: int, gem: str, card: int, is_reserved: bool) -> bool:
    """Whether a bonus gained in the line was one without which the card was too dear."""
    buying = [at for at in own.turns_of(seat) if f"buy {card}" in own.turns[at][1]]
    start = own.player(0, seat)
    was_in_market = any(card in row for row in own.views[0]["market"])
    if not buying or was_in_market == is_reserved:
        return False
    player = own.player(buying[0], seat)
    missing = sum(
        max(0, count - player["tokens"][colour] - player["bonuses"][colour] + (colour == gem))
        for colour, count in _CARDS[card]["cost"].items()
    )
    return player["bonuses"][gem] > start["bonuses"][gem] and missing > player["tokens"]["gold"]


def _gold_pays(own: Replay, other: Replay, card: int) -> bool:
    is_kept = other.held("gold")[0] < own.held("gold")[0] == own.player(0)["tokens"]["gold"]
    later = own.turns_of(own.seat)[1:]
    buyers = [own.player(at) for at in later if f"buy {card}" in own.turns[at][1]]
    return is_kept and any(
        count > buyer["tokens"][gem] + buyer["bonuses"][gem]
        for buyer in buyers
        for gem, count in _CARDS[card]["cost"].items()
    )


def _ahead(own: Replay, other: Replay, seat: int | None = None) -> int:
    return own.player(-1, seat)["points"] - other.player(-1, seat)["points"]


def _nears_noble(own: Replay, other: Replay, count: int) -> bool:
    bonuses = own.player(-1)["bonuses"]
    return any(
        sum(max(0, need - bonuses[gem]) for gem, need in _NOBLES[noble]["needs"].items()) <= count
        for noble in own.views[-1]["nobles"]
    )


def _starves(own: Replay, other: Replay, rival: int, gem: str, card: int) -> bool:
    left, others_left = (line.views[1]["bank"][gem] for line in (own, other))
    player = own.player(0, rival)
    return (
        (left == 0 < others_left or left < 4 <= others_left)
        and _CARDS[card]["cost"].get(gem, 0) > player["tokens"][gem] + player["bonuses"][gem]
        and other.got(card, rival) < _NEVER
        and not own.in_reach(card, rival, other.got(card, rival) + 1)
    )


def _is_far(own: Replay, other: Replay, count: int) -> bool:
    if own.first[0] != "reserve":
        return False
    reserved = own.turns[1][2].view(own.seat)["players"][own.seat]["reserved"]
    return own.short(reserved[-1]["card"], 0) >= count


def _is_reserve_full(own: Replay, other: Replay) -> bool:
    sizes = {len(own.player(at + 1)["reserved"]) for at in own.turns_of(own.seat)}
    return own.first[0] == "reserve" and sizes == {3}


def _is_idle(own: Replay, other: Replay, gem: str) -> bool:
    counts = [own.player(0)["tokens"][gem], *own.held(gem)]
    is_taken = own.first[0] == "take" and gem in own.first
    return (
        is_taken and counts == sorted(counts) and not own.game.is_over and not own.returns(slice(1))
    )


CHECKS = {
    "wins": lambda a, b: a.seat in a.game.winners,
    "wins-with": lambda a, b, card: _ends_with(a, a.seat, card),
    "chain": lambda a, b, gem, card: _pays(a, a.seat, gem, card, False),
    "chain-reserved": lambda a, b, gem, card: _pays(a, a.seat, gem, card, True),
    "reaches-card": lambda a, b, card: card in a.new("cards"),
    "next-turn": lambda a, b, card: a.got(card) == 1,
    "sooner": lambda a, b, card: a.got(card) < b.got(card) < _NEVER,
    "more-points": lambda a, b, count: _ahead(a, b) >= count,
    "more-cards": lambda a, b, count: (
        len(a.player(-1)["cards"]) - len(b.player(-1)["cards"]) >= count and _ahead(a, b) >= 0
    ),
    "gold-pays": _gold_pays,
    "more-posts": lambda a, b: len(a.new("posts")) > len(b.new("posts")),
    "noble": lambda a, b: a.new("nobles"),
    "noble-race": lambda a, b, rival: a.new("nobles") & b.new("nobles", rival),
    "nears-noble": _nears_noble,
    "denies": lambda a, b, rival, card: (
        a.first in (["buy", str(card)], ["reserve", str(card)]) and b.takes(card, rival)
    ),
    "in-reach": lambda a, b, card: a.short(card, _NEVER) == 0 and not a.game.is_over,
    "starves": _starves,
    "rival-wins": lambda a, b, rival: rival in a.game.winners and a.seat not in a.game.winners,
    "rival-wins-with": lambda a, b, rival, card: (
        _ends_with(a, rival, card) and a.seat not in a.game.winners
    ),
    "rival-chain": lambda a, b, rival, gem, card: _pays(a, rival, gem, card, False),
    "rival-chain-reserved": lambda a, b, rival, gem, card: _pays(a, rival, gem, card, True),
    "rival-noble": lambda a, b, rival: a.new("nobles", rival),
    "beaten-to": lambda a, b, rival, card: a.takes(card, rival) and b.takes(card, a.seat),
    "far-reserve": _is_far,
    "lets-afford": lambda a, b, rival, card: (
        card in a.new("cards", rival) and not b.in_reach(card, rival)
    ),
    "rival-scores": lambda a, b, rival, count: _ahead(a, b, rival) >= count,
    "hands-back": lambda a, b, count: a.returns(slice(1)) >= count,
    "clogs": lambda a, b, count: a.returns(slice(1, None)) >= count,
    "uses-gold": lambda a, b: (
        a.held("gold")[0] < min(a.player(0)["tokens"]["gold"], b.held("gold")[0])
    ),
    "no-gold": lambda a, b: a.first[0] == "reserve" and not a.views[0]["bank"]["gold"],
    "full-reserve": _is_reserve_full,
    "idle-gem": _is_idle,
}
