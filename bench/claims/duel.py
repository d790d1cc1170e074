"""What each of Splendor Duel's claims says, as a test of two replayed lines."""

from functools import cached_property

from bench.claims import jewels
from bench.claims.jewels import NEVER, cards_of
from regalia import registry

_KINDS = {
    letter: kind for kind, letter in registry.find("splendor-duel").catalog()["letters"].items()
}
_TAKINGS = ("take", "privilege", "gold", "gem")


class Replay(jewels.Replay):
    OPEN = "pyramid"

    @cached_property
    def _events(self) -> list[list[dict]]:
        """By turn."""
        turn_of = [at for at, (_, moves, _) in enumerate(self.turns) for _ in moves]
        told = self.game.events(None)
        return [[e for e in told if turn_of[e["step"]] == at] for at in range(len(self.turns))]

    def told(self, turn: int | None, *kinds: str, **keys: object) -> list[dict]:
        """The events of those kinds in one turn, or in all. The mover has turn 0."""
        turns = self._events if turn is None else self._events[turn : turn + 1]
        return [e for at in turns for e in at if e["type"] in kinds and keys.items() <= e.items()]

    def board(self, at: int = 0) -> dict[str, str]:
        """By cell, the tokens on the board before a turn."""
        rows = enumerate(self.views[at]["board"], 1)
        cells = [(f"{x}{y}", own) for y, row in rows for x, own in zip("abcde", row, strict=True)]
        return {cell: _KINDS[letter] for cell, letter in cells if letter != "."}

    def emptied(self, turn: int) -> set[str]:
        return {cell for event in self.told(turn, *_TAKINGS) for cell in event["cells"]}

    def left(self, kind: str) -> set[str]:
        """The cells of that kind of token that the mover leaves alone in the first turn."""
        return {cell for cell, token in self.board().items() if token == kind} - self.emptied(0)

    def bonus_gained(self, seat: int, gem: str, buyer: dict) -> int:
        began = self.player(0, seat)
        jokers = {int(card) for card, colour in buyer["jokers"].items() if colour == gem}
        new = [cards_of(self.game.name)[card] for card in {*buyer["cards"]} - {*began["cards"]}]
        is_new_joker = bool(jokers - {int(card) for card in began["jokers"]})
        return max([is_new_joker, *(card["bonus_count"] for card in new if card["bonus"] == gem)])

    def takes_at_once(self, card: int) -> bool:
        return bool({f"buy {card}", f"reserve {card}"} & {*self.turns[0][1]})


def _ahead(own: Replay, other: Replay, key: str, seat: int | None = None, at: int = -1) -> int:
    return own.player(at, seat)[key] - other.player(at, seat)[key]


def _colour(own: Replay, seat: int, gem: str, count: int) -> bool:
    return (
        own.player(0, seat)["colour_points"][gem]
        < count
        <= own.player(-1, seat)["colour_points"][gem]
    )


def _wins_by_crowns(own: Replay, seat: int) -> bool:
    return own.game.winners == [seat] and own.player(-1, seat)["crowns"] >= 10


def _token_pays(own: Replay, other: Replay, gem: str, card: int) -> bool:
    bought = [e for at in own.turns_of(own.seat)[1:] for e in own.told(at, "buy", card=card)]
    paid = sum(event["payment"].get(gem, 0) for event in bought)
    return min(own.held(gem)[0], paid) > other.held(gem)[0]


def _more_tokens(own: Replay, other: Replay, count: int) -> bool:
    one, two = own.player(1), other.player(1)
    is_level = len(one["cards"]) >= len(two["cards"]) and one["privileges"] >= two["privileges"]
    return is_level and sum(one["tokens"].values()) - sum(two["tokens"].values()) >= count


def _refills_at_a_price(own: Replay, turn: int) -> bool:
    steps = {event["step"] for event in own.told(turn, "replenish")}
    return any(event["step"] in steps for event in own.told(turn, "gain-privilege"))


def _fresh_taken(own: Replay) -> list[str]:
    """The tokens from the mover's replenishing that the rival takes in reply."""
    board = own.board(1)
    fresh = {event["cell"] for event in own.told(0, "fill")} & own.emptied(1)
    return [board[cell] for cell in fresh if cell in board]


def _breaks_line(own: Replay, other: Replay, rival: int, line: str) -> bool:
    cells = line.split()
    was_there = {*cells} <= other.board().keys() - other.emptied(0)
    is_taken = other.told(1, "take", seat=rival, cells=cells)
    return was_there and bool(is_taken and own.emptied(0) & {*cells})


def _last_gold(own: Replay, other: Replay, rival: int) -> bool:
    is_last = "gold" in own.board().values() and "gold" not in own.board(1).values()
    return is_last and bool(other.told(1, "gold", seat=rival)) and not own.told(1, "gold")


def _is_held_up(own: Replay, other: Replay, rival: int, card: int) -> bool:
    turn = other.got(card, rival)
    return turn < NEVER and not own.in_reach(card, rival, turn + 1, since=1)


def _due(own: Replay, rival: int, gem: str, card: int) -> int:
    return own.cost(card).get(gem, 0) - own.player(0, rival)["bonuses"].get(gem, 0)


def _holds_up(own: Replay, other: Replay, rival: int, gem: str, card: int) -> bool:
    is_lacking = _due(own, rival, gem, card) > own.player(0, rival)["tokens"][gem]
    is_taken = len(own.left(gem)) < len(other.left(gem))
    return is_lacking and is_taken and _is_held_up(own, other, rival, card)


def _steal_holds_up(own: Replay, other: Replay, rival: int, gem: str, card: int) -> bool:
    held, others = (line.player(1, rival)["tokens"][gem] for line in (own, other))
    is_stolen = bool(own.told(0, "steal", tokens={gem: 1})) and held < others
    return is_stolen and held < _due(own, rival, gem, card) and _is_held_up(own, other, rival, card)


def _privilege_pays(own: Replay, other: Replay, rival: int, card: int) -> bool:
    if not own.told(0, "gain-privilege", seat=rival) or not own.told(1, "privilege"):
        return False
    prices = own.turns[1][2].view(rival)["prices"]
    was_short = any(price["card"] == card and price["short"] for price in prices)
    return was_short and [event["card"] for event in own.told(1, "buy")[:1]] == [card]


def _is_idle(own: Replay, other: Replay, gem: str) -> bool:
    is_taken = own.first[0] == "take" and gem in own.told(0, "take")[0]["tokens"]
    is_spent = any(gem in event["payment"] for event in own.told(None, "buy", seat=own.seat))
    return is_taken and not is_spent and not own.game.is_over and not own.returns(slice(1))


CHECKS = jewels.CHECKS | {
    "wins-by-crowns": lambda a, b: _wins_by_crowns(a, a.seat),
    "rival-wins-by-crowns": lambda a, b, rival: _wins_by_crowns(a, rival),
    "wins-by-colour": lambda a, b, gem: a.game.winners == [a.seat] and _colour(a, a.seat, gem, 10),
    "rival-wins-by-colour": lambda a, b, rival, gem: (
        a.game.winners == [rival] and _colour(a, rival, gem, 10)
    ),
    "more-crowns": lambda a, b, count: _ahead(a, b, "crowns") >= count,
    "rival-more-crowns": lambda a, b, rival, count: _ahead(a, b, "crowns", rival) >= count,
    "royal": lambda a, b: a.new("royals"),
    "rival-royal": lambda a, b, rival: a.new("royals", rival),
    "royal-race": lambda a, b, rival: a.new("royals") & b.new("royals", rival),
    "colour-points": lambda a, b, gem, count: _colour(a, a.seat, gem, count),
    "rival-colour-points": lambda a, b, rival, gem, count: _colour(a, rival, gem, count),
    "extra-turn": lambda a, b: a.told(None, "extra-turn", seat=a.seat),
    "rival-extra-turn": lambda a, b, rival: a.told(None, "extra-turn", seat=rival),
    "this-turn": lambda a, b, card: a.first[0] in ("privilege", "replenish") and a.got(card) == 0,
    "token-pays": _token_pays,
    "more-tokens": _more_tokens,
    "forces-refill": lambda a, b, rival: rival != a.seat and _refills_at_a_price(a, 1),
    "must-refill": lambda a, b, rival: rival != a.seat and _refills_at_a_price(a, 2),
    "refills-for-rival": lambda a, b, rival, count: len(_fresh_taken(a)) >= count,
    "refills-pearl": lambda a, b, rival: "pearl" in _fresh_taken(a),
    "leaves-pearl": lambda a, b, rival: a.left("pearl") & a.emptied(1),
    "loses-pearl": lambda a, b, rival: a.told(None, "steal", seat=rival, tokens={"pearl": 1}),
    "breaks-line": _breaks_line,
    "last-gold": _last_gold,
    "holds-up": _holds_up,
    "steal-holds-up": _steal_holds_up,
    "gives-privilege": lambda a, b, rival: a.told(0, "gain-privilege", seat=rival),
    "privilege-pays": _privilege_pays,
    "spends-privilege": lambda a, b: (
        a.told(0, "privilege") and _ahead(a, b, "privileges", at=1) < 0
    ),
    "idle-gem": _is_idle,
}
