"""The least that a player's next turn brings, if the rivals first spoil all that they can."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.core.state import MAX_PLAYERS
from regalia.jewels.holder import MAX_RESERVED
from regalia.splendor.bots.prover.ceiling import Ceiling
from regalia.splendor.bots.script import card_at
from regalia.splendor.rules.pieces.cards import BONUSES, POINTS
from regalia.splendor.rules.pieces.nobles import visit_points
from regalia.splendor.rules.play import ending, reserving
from regalia.splendor.rules.play.phases import ACTING
from regalia.splendor.rules.play.table import SLOTS
from regalia.splendor.rules.state import Splendor

# The places of the choices are the market's slots, the reserved cards, and then this.
_NO_PURCHASE: Final = SLOTS + MAX_RESERVED
_MARKET: Final = (1 << SLOTS) - 1


@final
class Floor:
    def __init__(self, table: Splendor) -> None:
        self.table = table
        self.seat: i64 = 0
        self.ceiling = Ceiling(table)
        # The places that could reach the target, as a bit set, and what each brings.
        self.choices: i64 = 0
        self.points = vec[i64]([0] * (_NO_PURCHASE + 1))
        self.nobles = vec[i64]([0] * (_NO_PURCHASE + 1))
        # For each rival, those nobles that it could take first.
        self.contested = vec[i64]([0] * MAX_PLAYERS)

    def gain(self, table: Splendor, seat: i64) -> i64:
        """The points that cannot be denied, if they reach the target."""
        self.table, self.seat, self.choices = table, seat, 0
        player, wanted = table.seats[seat], i64(0)
        # Tokens that must go back pay for nothing.
        for place in range(bits.when(player.room() >= 0, _NO_PURCHASE)):
            card = card_at(table, player, place)
            if player.can_afford(card):
                wanted |= self._note(
                    place, POINTS[card], ending.visitors_with(table, player, BONUSES[card])
                )
        # Passes could end the game first.
        if not table.passes:
            wanted |= self._note(_NO_PURCHASE, 0, ending.visitors(table, player))
        if not self.choices:
            return 0
        rival, nobles = table.seat, table.nobles
        if table.phase != ACTING:
            if rival != seat:
                nobles &= ~ending.visitors(table, table.player())
            rival = self._after(rival)
        first = rival
        while rival != seat:
            self.contested[rival] = 0
            if wanted:
                self.ceiling.study(table, rival, 1)
                self.contested[rival] = wanted & self.ceiling.nobles_in_reach()
            rival = self._after(rival)
        return self._after_spoiling(first, self.choices, nobles)

    def _note(self, place: i64, points: i64, nobles: i64) -> i64:
        self.points[place], self.nobles[place] = points, nobles
        most = self.table.score(self.seat) + points + visit_points(i64(nobles != 0), 1)
        self.choices |= i64(most >= self.table.target) << place
        return nobles

    def _after(self, seat: i64) -> i64:
        return bits.when(seat + 1 < self.table.players, seat + 1)

    def _after_spoiling(self, rival: i64, choices: i64, nobles: i64) -> i64:
        """The seat's least gain once each rival from this one on has had a turn to take a card, a
        noble, or a card that brings a noble.
        """
        if rival == self.seat:
            return self._best(choices, nobles)
        table, player, later = self.table, self.table.seats[rival], self._after(rival)
        contested = self.contested[rival] & nobles
        least = self._after_spoiling(later, choices, nobles & ~contested)
        slots = choices & _MARKET
        while slots and least:
            slot = bits.lowest(slots)
            slots = bits.without_lowest(slots)
            card, left = table.market[slot], choices & ~bits.only(slot)
            if player.can_afford(card):
                taken = ending.visitors_with(table, player, BONUSES[card])
                least = min(least, self._after_spoiling(later, left, nobles & ~taken))
            elif reserving.may_reserve(player):
                least = min(
                    least,
                    self._after_spoiling(later, left, nobles & ~ending.visitors(table, player)),
                )
        return least

    def _best(self, choices: i64, nobles: i64) -> i64:
        best: i64 = 0
        while choices:
            place = bits.lowest(choices)
            choices = bits.without_lowest(choices)
            has_noble = self.nobles[place] & nobles != 0
            best = max(best, self.points[place] + visit_points(i64(has_noble), 1))
        return best
