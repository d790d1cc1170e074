"""Says why one Citadels line is worse than another, from how the round ends after each."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import fmean
from typing import Any, cast

from regalia.citadels.rules import outlook
from regalia.citadels.rules.play import building
from regalia.citadels.rules.play.state import Citadels
from regalia.core import bits
from regalia.parts.reasons import MistakeKind, Reason, reason
from regalia.search.comparing import Search
from regalia.search.playouts import Playout, play_on

_WORLDS = range(48)
# A difference in how often something happens is told from this size on.
_CLEAR = 0.2
_END = "By the round's end, "
TEXTS = {
    "game-lost": "A rival wins this round {worse}% of the time; after the better move {better}%.",
    "game-unwon": "The better move wins this round {better}% of the time, and this one {worse}%.",
    "gets-stopped": "It loses its turn to rank 1 {worse}% of the time; the better move {better}%.",
    "gets-robbed": "It is robbed {worse}% of the time, and the better move {better}%.",
    "misses-target": "A rival holds that character {worse}% of the time, and the other {better}%.",
    "round-points": _END + "it leaves about {worse:point}, and the better move {better}.",
    "round-gold": _END + "it leaves about {worse} gold, and the better move {better}.",
    "round-cards": _END + "it leaves about {worse:card} in hand, and the better move {better}.",
    "round-rival": _END + "seat {rival} has about {worse:point}, and not {better}.",
    "round-rival-gold": _END + "seat {rival} has about {worse} gold, and not {better}.",
    "loses-crown": "The better move has the crown next round, and this one does not.",
    "keeps-double": "It keeps a district that the city or the hand already has.",
    "keeps-cheaper": "It keeps a district worth {worse}, in place of one worth {better}.",
    "keeps-dearer": "It keeps a district that costs {worse}, with only {count} gold to build it.",
}
_AIMED = ("kill", "rob", "bewitch")
_KINDS: dict[MistakeKind, tuple[str, ...]] = {
    "draft": ("pick", "discard", "offer"),
    "targeting": (*_AIMED, "warrant", "threaten", "sign", "destroy", "seize", "exchange", "swap"),
    "resources": ("gather", "keep", "redraw", "income", "bonus", "give", "take", "done"),
    "building": ("build", "borrow", "beautify", "end"),
}
_why = partial(reason, TEXTS, None)
# How much it matters, about in points, and what to say.
Cause = tuple[float, Reason]


class _Futures:
    """The ends of the round that a line leads to."""

    def __init__(self, search: Search, line: list[int], worlds: range) -> None:
        this_round = cast(Citadels, search.belief.known).round
        playouts = [Playout(search.world(number), number, line) for number in worlds]
        # The next round clears the characters and their marks, so they are noted on the way.
        self._marks: dict[Playout, tuple[int, int, int, int]] = {}

        def is_done(playout: Playout) -> bool:
            table = cast(Citadels, playout.state)
            if table.round == this_round:
                held = table.seats[search.seat].ranks
                rivals = sum(player.ranks for player in table.seats) - held
                self._marks[playout] = held, rivals, table.killed or table.bewitched, table.robbed
            return table.round > this_round

        play_on(playouts, search.evaluator, is_done)
        self.tables = [cast(Citadels, playout.state) for playout in playouts]
        marks = self._marks.values()
        self.stopped = fmean(bits.has(held, stopped) for held, _, stopped, _ in marks)
        self.robbed = fmean(bits.has(held, robbed) for held, _, _, robbed in marks)

    def mean(self, measure: Callable[[Citadels], Any]) -> float:
        return fmean(map(measure, self.tables))

    def held_by_rival(self, character: str) -> float:
        rank = self.tables[0].setup.edition.characters[character].rank
        return fmean(bits.has(rivals, rank) for _, rivals, _, _ in self._marks.values())


def contrast(
    search: Search, played: list[int], best: list[int], worlds: range = _WORLDS
) -> tuple[Reason, MistakeKind]:
    worse, better = _Futures(search, played, worlds), _Futures(search, best, worlds)
    made, other = (search.game.move_text(line[0]).split() for line in (played, best))
    causes = [*_risks(search, worse, better), *_holdings(search, worse, better)]
    if made[0] in _AIMED and other[0] == made[0]:
        hits, better_hits = map(better.held_by_rival, (made[1], other[1]))
        causes += _often("misses-target", 8, hits, better_hits, -1)
    if made[0] == other[0] == "keep":
        causes += _keeping(search, made[1], other[1])
    _, why = max(causes, key=lambda cause: cause[0], default=(0, _why("no-one-cause")))
    kinds = (kind for kind, verbs in _KINDS.items() if made[0] in verbs)
    return why, "finishing" if why["code"] == "game-unwon" else next(kinds, "planning")


def _often(code: str, weight: float, worse: float, better: float, sign: int = 1) -> Iterator[Cause]:
    """Yields a cause if something happens clearly more or less often after the worse line.

    `sign` is 1 for something bad, and -1 for something good.
    """
    if (gap := sign * (worse - better)) >= _CLEAR:
        # With fifty sampled worlds, a share is good only to the nearest five percent.
        shares = {"worse": 5 * round(20 * worse), "better": 5 * round(20 * better)}
        yield 2 + weight * gap, _why(code, **shares)


def _risks(search: Search, worse: _Futures, better: _Futures) -> Iterator[Cause]:
    def ends(is_won: bool) -> list[float]:
        return [
            futures.mean(lambda t: t.is_over and bits.has(t.winners(), search.seat) == is_won)
            for futures in (worse, better)
        ]

    (lost, lost_after_best), (won, won_after_best) = ends(False), ends(True)
    yield from _often("gets-stopped", 12, worse.stopped, better.stopped)
    if cast(Citadels, search.belief.known).seats[search.seat].coins:
        yield from _often("gets-robbed", 5, worse.robbed, better.robbed)
    yield from _often("game-lost", 6, lost, lost_after_best)
    yield from _often("game-unwon", 6.5, won, won_after_best, -1)


def _holdings(search: Search, worse: _Futures, better: _Futures) -> Iterator[Cause]:
    def gap(
        code: str, weight: float, measure: Callable[[Citadels], Any], **details: int
    ) -> Iterator[Cause]:
        """Yields a cause if the two lines differ in `measure`.

        The weight is negative where less is better, as for what a rival has.
        """
        result, other = worse.mean(measure), better.mean(measure)
        if weight * (round(other) - round(result)) > 0 and abs(other - result) >= 0.5:
            yield (
                weight * (other - result),
                _why(code, worse=round(result), better=round(other), **details),
            )

    def of_rival(rival: int) -> Iterator[Cause]:
        yield from gap("round-rival", -0.7, lambda table: table.score(rival), rival=rival)
        yield from gap("round-rival-gold", -0.3, lambda t: t.seats[rival].coins, rival=rival)

    seat = search.seat
    yield from gap("round-points", 1, lambda table: table.score(seat))
    yield from gap("round-gold", 0.7, lambda table: table.seats[seat].coins)
    yield from gap("round-cards", 0.5, lambda table: table.seats[seat].hand.size)
    for rival in set(range(search.game.players)) - {seat}:
        yield from of_rival(rival)
    if better.mean(lambda t: t.crown == seat) - worse.mean(lambda t: t.crown == seat) > 0.6:
        yield 0.6, _why("loses-crown")


def _keeping(search: Search, kept_name: str, other_name: str) -> Iterator[Cause]:
    table, seat = cast(Citadels, search.belief.known), search.seat
    cards = [table.setup.edition.card_names.index(name) for name in (kept_name, other_name)]
    is_spare, is_other_spare = (outlook.would_be_spare(table, seat, card) for card in cards)
    points, other_points = (outlook.printed_points(table, card) for card in cards)
    price, other_price = (building.price(table, seat, card) for card in cards)
    coins = table.seats[seat].coins
    if is_spare and not is_other_spare:
        yield 5, _why("keeps-double")
    elif points < other_points:
        yield 0.9, _why("keeps-cheaper", worse=points, better=other_points)
    elif price > max(other_price, coins):
        yield 0.9, _why("keeps-dearer", worse=price, count=coins)
