"""Says why one Splendor line is worse than another, from what follows each in many deals."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import fmean
from typing import Any, cast

from regalia.core import bits
from regalia.core.game import aids_of
from regalia.core.state import OVER
from regalia.parts.reasons import MistakeKind, Reason, reason
from regalia.search.comparing import Search
from regalia.search.playouts import Playout, play_on
from regalia.splendor.formats.schemas import SplendorAids
from regalia.splendor.rules.pieces.cards import POINTS
from regalia.splendor.rules.state import Splendor
from regalia.splendor.study.reasons import card_words, shortfalls

_POINTS = [int(points) for points in POINTS]
_TURNS = 3
_WORLDS = 16
# Something follows from one line and not the other if it is this much more frequent there.
_CLEAR = 0.45
TEXTS = {
    "rival-finishes": "It lets seat {rival} win within three turns; the better move does not.",
    "slow-finish": "The better move usually wins within three turns, and this one does not.",
    "loses-card": "It lets seat {rival} take {card}, which the better line gets first.",
    "lets-buy": "It lets seat {rival} buy {card}; the better move keeps them from it.",
    "misses-noble": "The better move brings a noble within three turns, and this one does not.",
    "gives-noble": "It lets seat {rival} win a noble, which the better move prevents.",
    "delays-card": "The better move buys {card} within three turns, and this one does not.",
    "fewer-points": "Three turns on, it leaves about {worse:point}, and the better move {better}.",
    "rival-points": "Three turns on, seat {rival} has about {worse:point}, and not {better}.",
    "fewer-cards": "Three turns on, it leaves about {worse:card} bought, and not {better}.",
    "overflows": "It goes past ten tokens, so {count} must go back.",
    "spends-gold": "It spends {count} gold, which the better move keeps.",
    "farther": "It leaves {card} {worse:token} away, and the better move {better}.",
    "idle-reserve": "It reserves a card that is not bought within three turns.",
}
_DEFENCE = ("rival-finishes", "loses-card", "lets-buy", "gives-noble", "rival-points")
_TOKENS = ("overflows", "spends-gold", "farther", "idle-reserve")
_why = partial(reason, TEXTS, card_words)
# How much it matters, about in points, and what to say.
Cause = tuple[float, Reason]


class _Futures:
    """The tables that a line leads to."""

    def __init__(self, search: Search, line: list[int]) -> None:
        root = cast(Splendor, search.belief.known)
        end = (root.round + _TURNS, root.seat)

        def is_done(playout: Playout) -> bool:
            table = cast(Splendor, playout.state)
            return (table.round, table.seat) >= end

        playouts = [Playout(search.world(number), number, line) for number in range(_WORLDS)]
        play_on(playouts, search.evaluator, is_done)
        self.tables = [cast(Splendor, playout.state) for playout in playouts]

    def mean(self, measure: Callable[[Splendor], Any]) -> float:
        return fmean(map(measure, self.tables))

    def wins(self, seat: int) -> float:
        return self.mean(lambda table: table.actor() == OVER and bits.has(table.winners(), seat))

    def points(self, seat: int) -> float:
        return self.mean(lambda table: table.score(seat))

    def nobles(self, seat: int) -> float:
        return self.mean(lambda table: bits.size(table.seats[seat].nobles))

    def buys(self, seat: int, card: int) -> float:
        return self.mean(lambda table: card in table.seats[seat].cards())

    def takes(self, seat: int, card: int) -> float:
        reserves = self.mean(lambda table: card in table.seats[seat].reserved)
        return self.buys(seat, card) + reserves


def contrast(search: Search, played: list[int], best: list[int]) -> tuple[Reason, MistakeKind]:
    worse, better = _Futures(search, played), _Futures(search, best)
    causes = [
        *_own_causes(search, worse, better),
        *_rivals_causes(search, worse, better),
        *_token_causes(search, played[0], best[0], worse, better),
    ]
    _, why = max(causes, key=lambda cause: cause[0], default=(0, _why("no-one-cause")))
    kinds: dict[str, MistakeKind] = {"slow-finish": "finishing", "no-one-cause": "planning"}
    kinds.update(dict.fromkeys(_DEFENCE, "defence"))
    kinds.update(dict.fromkeys(_TOKENS, "tokens"))
    return why, kinds.get(why["code"], "tempo")


def _in_sight(search: Search, seat: int) -> list[int]:
    """The cards that the mover knows that seat could go for."""
    view = search.game.view(search.seat)
    rows = [*view["market"], *view.get("orient", [])]
    reserved = [entry["card"] for entry in view["players"][seat]["reserved"]]
    return [card for card in [*(card for row in rows for card in row), *reserved] if card]


def _own_causes(search: Search, worse: _Futures, better: _Futures) -> Iterator[Cause]:
    seat = search.seat
    if better.wins(seat) - worse.wins(seat) > _CLEAR:
        yield 9, _why("slow-finish")
    if better.nobles(seat) - worse.nobles(seat) > _CLEAR:
        yield 3.5, _why("misses-noble")
    gain = better.points(seat) - worse.points(seat)
    if gain >= 1:
        points = {"worse": round(worse.points(seat)), "better": round(better.points(seat))}
        yield 0.9, _why("fewer-points", **points)
        for card in _in_sight(search, seat):
            if _POINTS[card] and better.buys(seat, card) - worse.buys(seat, card) > _CLEAR:
                yield min(gain, _POINTS[card]) + _POINTS[card] / 10, _why("delays-card", card=card)
    fewer, more = (
        futures.mean(lambda table: table.seats[seat].card_count) for futures in (worse, better)
    )
    if more - fewer > _CLEAR and round(more) > round(fewer):
        yield 0.8, _why("fewer-cards", worse=round(fewer), better=round(more))


def _rivals_causes(search: Search, worse: _Futures, better: _Futures) -> Iterator[Cause]:
    seat = search.seat
    for rival in set(range(search.game.players)) - {seat}:
        if worse.wins(rival) - better.wins(rival) > _CLEAR:
            yield 8, _why("rival-finishes", rival=rival)
        if worse.nobles(rival) - better.nobles(rival) > _CLEAR:
            yield 3, _why("gives-noble", rival=rival)
        gain = worse.points(rival) - better.points(rival)
        if gain >= 1:
            points = {"worse": round(worse.points(rival)), "better": round(better.points(rival))}
            yield 0.85, _why("rival-points", rival=rival, **points)
        for card in _in_sight(search, rival):
            is_taken = worse.takes(rival, card) - better.takes(rival, card) > _CLEAR
            if is_taken and better.takes(seat, card) - worse.takes(seat, card) > _CLEAR:
                yield 1.5 + _POINTS[card], _why("loses-card", rival=rival, card=card)
            elif gain >= 1 and worse.buys(rival, card) - better.buys(rival, card) > _CLEAR:
                yield min(gain, _POINTS[card]), _why("lets-buy", rival=rival, card=card)


def _token_causes(
    search: Search, played: int, best: int, worse: _Futures, better: _Futures
) -> Iterator[Cause]:
    game, seat = search.game, search.seat
    texts = [game.move_text(move) for move in (played, best)]
    outcomes = cast(SplendorAids, aids_of(game, seat, True))["outcomes"]
    if all(text in outcomes for text in texts):
        outcome, other = (outcomes[text] for text in texts)
        if outcome["returns"] > other["returns"]:
            yield 0.7 * outcome["returns"], _why("overflows", count=outcome["returns"])
        if (gold := outcome["pays"].get("gold", 0) - other["pays"].get("gold", 0)) > 0:
            yield 0.5 * gold, _why("spends-gold", count=gold)
    verb, _, subject = texts[0].partition(" ")
    if verb == "reserve" and subject.isdecimal() and worse.buys(seat, int(subject)) < 1 - _CLEAR:
        yield 0.4, _why("idle-reserve")
    far, near = (shortfalls(game, seat, text) for text in texts)
    for card in far.keys() & near.keys():
        if far[card] > near[card] and (wanted := better.takes(seat, card)) > _CLEAR:
            why = _why("farther", card=card, worse=far[card], better=near[card])
            yield 0.5 + (wanted + _POINTS[card]) / 20, why
