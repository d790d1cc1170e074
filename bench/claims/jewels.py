"""What the claims that Splendor and Splendor Duel share say, as tests of two replayed lines."""

from functools import cache, cached_property

import regalia
from regalia import registry

NEVER = 99


@cache
def cards_of(game: str) -> dict[int, dict]:
    return {card["id"]: card for card in registry.find(game).catalog()["cards"]}


class Replay:
    """A turn lasts until another seat is to move."""

    # The key of a view's open cards.
    OPEN = ""

    def __init__(self, start: dict, seat: int, line: list[dict]) -> None:
        self.game = game = regalia.from_position(start, chance="manual")
        self.seat, self.first = seat, line[0]["move"].split()
        # Each turn: whose it is, its moves, and the game before it.
        self.turns = [(seat, [], game.copy())]
        # By card, the turn in which it was bought, and the game just before that.
        self._purchases = {}
        for step in line:
            assert game.to_move == step["seat"]
            if step["seat"] not in (regalia.CHANCE, self.turns[-1][0]):
                self.turns.append((step["seat"], [], game.copy()))
            self.turns[-1][1].append(step["move"])
            if step["move"].startswith("buy"):
                self._purchases[int(step["move"].split()[1])] = len(self.turns) - 1, game.copy()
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
        return next((n for n, at in turns if card in self.player(at + 1, seat)["cards"]), NEVER)

    def in_reach(self, card: int, seat: int, turns: int = NEVER, since: int = 0) -> bool:
        """Whether the seat got the card or could pay for it, within so many of its turns."""
        last = [*self.turns_of(seat), *[len(self.turns)] * NEVER][turns - 1]
        return self.got(card, seat) < turns or any(
            price["card"] == card and price["short"] <= self.player(at, seat).get("privileges", 0)
            for at, game in enumerate(self._games()[since : last + 1], since)
            for price in game.view(seat)["prices"]
        )

    def cost(self, card: int) -> dict:
        return cards_of(self.game.name)[card]["cost"]

    def buyer(self, card: int, seat: int, first_turn: int = 0) -> dict | None:
        """The seat's holdings as it named the card to buy it, if it did from that turn on."""
        at, game = self._purchases.get(card, (-1, None))
        is_found = at >= first_turn and self.turns[at][0] == seat
        return game.view(None)["players"][seat] if is_found else None

    def bonus_gained(self, seat: int, gem: str, buyer: dict) -> int:
        """The largest bonus of that colour on one of the buyer's new cards."""
        return min(1, buyer["bonuses"][gem] - self.player(0, seat)["bonuses"][gem])

    def takes_at_once(self, card: int) -> bool:
        return self.first in (["buy", str(card)], ["reserve", str(card)])

    def is_reserving(self) -> bool:
        return self.first[0] in ("reserve", "gold")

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


def _missing(own: Replay, buyer: dict, card: int, without: dict) -> int:
    """How many tokens, gold aside, the buyer would lack for the card without those bonuses."""
    return sum(
        max(0, count - buyer["tokens"][kind] - buyer["bonuses"].get(kind, 0) + without.get(kind, 0))
        for kind, count in own.cost(card).items()
    )


def _pays(own: Replay, seat: int, gem: str, card: int, is_reserved: bool) -> bool:
    """Whether a bonus gained in the line was one without which the card was too dear."""
    buyer = own.buyer(card, seat)
    if not buyer or any(card in row for row in own.views[0][own.OPEN]) == is_reserved:
        return False
    gained = own.bonus_gained(seat, gem, buyer)
    return gained > 0 and _missing(own, buyer, card, {gem: gained}) > buyer["tokens"]["gold"]


def _gold_pays(own: Replay, other: Replay, card: int) -> bool:
    is_kept = other.held("gold")[0] < own.held("gold")[0] == own.player(0)["tokens"]["gold"]
    buyer = own.buyer(card, own.seat, first_turn=1)
    return is_kept and bool(buyer) and _missing(own, buyer, card, {}) > 0


def _ahead(own: Replay, other: Replay, seat: int | None = None) -> int:
    return own.player(-1, seat)["points"] - other.player(-1, seat)["points"]


def _is_far(own: Replay, other: Replay, count: int) -> bool:
    if not own.is_reserving():
        return False
    reserved = own.turns[1][2].view(own.seat)["players"][own.seat]["reserved"]
    return own.short(reserved[-1]["card"], 0) >= count


def _is_reserve_full(own: Replay, other: Replay) -> bool:
    sizes = {len(own.player(at + 1)["reserved"]) for at in own.turns_of(own.seat)}
    return own.is_reserving() and sizes == {3}


CHECKS = {
    "wins": lambda a, b: a.seat in a.game.winners,
    "wins-with": lambda a, b, card: _ends_with(a, a.seat, card),
    "chain": lambda a, b, gem, card: _pays(a, a.seat, gem, card, False),
    "chain-reserved": lambda a, b, gem, card: _pays(a, a.seat, gem, card, True),
    "reaches-card": lambda a, b, card: card in a.new("cards"),
    "next-turn": lambda a, b, card: a.got(card) == 1,
    "sooner": lambda a, b, card: a.got(card) < b.got(card) < NEVER,
    "more-points": lambda a, b, count: _ahead(a, b) >= count,
    "more-cards": lambda a, b, count: (
        len(a.player(-1)["cards"]) - len(b.player(-1)["cards"]) >= count and _ahead(a, b) >= 0
    ),
    "gold-pays": _gold_pays,
    "denies": lambda a, b, rival, card: a.takes_at_once(card) and b.takes(card, rival),
    "in-reach": lambda a, b, card: a.short(card, NEVER) == 0 and not a.game.is_over,
    "rival-wins": lambda a, b, rival: rival in a.game.winners and a.seat not in a.game.winners,
    "rival-wins-with": lambda a, b, rival, card: (
        _ends_with(a, rival, card) and a.seat not in a.game.winners
    ),
    "rival-chain": lambda a, b, rival, gem, card: _pays(a, rival, gem, card, False),
    "rival-chain-reserved": lambda a, b, rival, gem, card: _pays(a, rival, gem, card, True),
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
    "full-reserve": _is_reserve_full,
}
