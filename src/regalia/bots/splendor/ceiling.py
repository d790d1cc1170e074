"""The most that a player could do in a turn or two, if every deal and every rival helped."""

from typing import Final, final

from mypy_extensions import i64

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.splendor import gems
from regalia.splendor.cards import (
    BONUS,
    FIRST,
    LEVELS,
    NO_CARD,
    NOBLE_POINTS,
    POINTS,
    UNKNOWN,
    nobles_met,
)
from regalia.splendor.player import MAX_RESERVED, Player
from regalia.splendor.state import ACTING, REFILLING, RESERVING_BLIND, SLOTS, Splendor, standing_of

_MOST_TAKEN: Final = 3


def nobles_with(table: Splendor, player: Player, card: i64) -> i64:
    """The nobles that would visit once the card is bought, as a bit set."""
    return table.nobles & nobles_met(player.bonuses + gems.one(BONUS[card]))


@final
class Ceiling:
    def __init__(self, table: Splendor) -> None:
        self.table = table
        self.player = table.seats[0]
        self.turns: i64 = 0
        self.visits: i64 = 0
        # The tokens that could be in the bank by the player's first turn.
        self.supply: i64 = 0
        # The cards that could be on offer by the last turn, and within a turn's tokens.
        self.cards = IntList()

    def study(self, table: Splendor, seat: i64, turns: i64) -> None:
        self.table, self.player, self.turns = table, table.seats[seat], turns
        is_winding_up = seat == table.seat and table.phase != ACTING
        self.visits = turns + i64(is_winding_up)
        self.cards.count = 0
        if not turns:
            return
        self.supply, other = table.bank, table.seat
        # Whoever moves first may pay tokens, and lay a new card.
        levels = bits.only(table.dealing_level()) * i64(table.phase == REFILLING)
        while other != seat or is_winding_up:
            self.supply += table.seats[other].tokens
            if other != table.seat or table.phase == ACTING:
                levels |= self._levels_dealt_by(table.seats[other])
            other, is_winding_up = other + 1 if other + 1 < table.players else i64(0), False
        self._list_cards(i64(-1) if turns > 1 else levels)

    def _levels_dealt_by(self, player: Player) -> i64:
        if player.reserved_count < MAX_RESERVED:
            return -1
        levels: i64 = 0
        for slot in range(i64(SLOTS)):
            levels |= i64(player.shortfall(self.table.market[slot]) <= 0) << (slot >> 2)
        return levels

    def _list_cards(self, dealt_levels: i64) -> None:
        table, player = self.table, self.player
        for slot in range(i64(SLOTS)):
            self._offer(table.market[slot])
        for place in range(player.reserved_count):
            self._offer(player.reserved[place])
        for level in range(i64(LEVELS)):
            is_dealt = bits.has(dealt_levels, level) and table.deck_sizes[level] > 0
            is_drawn = player is table.seats[table.seat] and table.phase == RESERVING_BLIND
            if is_dealt or is_drawn or player.place_of(UNKNOWN + level) >= 0:
                unseen = table.unseen[level]
                while unseen:
                    self._offer(FIRST[level] + bits.lowest(unseen))
                    unseen &= unseen - 1

    def _offer(self, card: i64) -> None:
        if card != NO_CARD and self.player.shortfall(card) <= _MOST_TAKEN * (self.turns - 1):
            self.cards.add(card)

    def nobles_in_reach(self) -> i64:
        """After a study of at most one turn."""
        nobles = self.table.nobles & self.player.nobles_met * i64(self.visits > 0)
        for index in range(self.cards.count):
            nobles |= nobles_with(self.table, self.player, self.cards.items[index])
        return nobles

    def can_reach(self, standing: i64) -> bool:
        player, cards = self.player, self.cards.items
        if self._standing(0, 0) >= standing:
            return True
        for index in range(self.cards.count):
            card = cards[index]
            if self._standing(POINTS[card], gems.one(BONUS[card])) >= standing:
                if self.turns == 1 or self._is_a_turn_away(card):
                    return True
            elif self.turns > 1 and player.shortfall(card) <= 0 and self._pairs(card, standing):
                return True
        return False

    def _standing(self, points: i64, bonuses: i64) -> i64:
        player = self.player
        nobles = self.table.nobles & nobles_met(player.bonuses + bonuses)
        points += player.points + NOBLE_POINTS * min(bits.size(nobles), self.visits)
        return standing_of(points, player.card_count() + gems.total(bonuses))

    def _is_a_turn_away(self, card: i64) -> bool:
        """By a take, or by the gold of a reserve."""
        player, lacking = self.player, self.player.lacking(card)
        one_each = gems.total(gems.each_once(lacking) & gems.each_once(self.supply))
        doubles = gems.colours_with(lacking, 2) & gems.colours_with(self.supply, 4)
        gold = i64(gems.gold(self.supply) > 0 and player.reserved_count < MAX_RESERVED)
        return player.shortfall(card) <= max(one_each, max(2 * i64(doubles != 0), gold))

    def _pairs(self, first: i64, standing: i64) -> bool:
        """Whether a second purchase after that one could do it."""
        player, cards, bonus = self.player, self.cards.items, gems.one(BONUS[first])
        tokens = player.tokens
        for index in range(self.cards.count):
            card = cards[index]
            due = player.due(first) + gems.lacking(player.due(card), bonus)
            if card != first and gems.total(gems.lacking(due, tokens)) <= gems.gold(tokens):
                points = POINTS[first] + POINTS[card]
                if self._standing(points, bonus + gems.one(BONUS[card])) >= standing:
                    return True
        return False
