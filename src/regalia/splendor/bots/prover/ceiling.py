"""The most that a player could do in a turn or two, if every deal and every rival helped."""

from typing import final

from mypy_extensions import i64

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.jewels import gems
from regalia.jewels.holder import NO_CARD, UNKNOWN
from regalia.splendor.rules.pieces.cards import BONUSES, FIRST, POINTS
from regalia.splendor.rules.pieces.nobles import visit_points
from regalia.splendor.rules.play import ending, reserving, taking
from regalia.splendor.rules.play.ending import standing_of
from regalia.splendor.rules.play.phases import ACTING, REFILLING, RESERVING_BLIND
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.play.table import SLOTS, deck_of_slot
from regalia.splendor.rules.state import Splendor


@final
class Ceiling:
    def __init__(self, table: Splendor) -> None:
        self.table = table
        self.player = table.seats[0]
        self.turns: i64 = 0
        self.visits: i64 = 0
        # An upper bound on the bank's tokens at the player's next turn.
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
        decks = bits.when(table.phase == REFILLING, bits.only(table.dealing_deck()))
        while other != seat or is_winding_up:
            self.supply += table.seats[other].tokens
            if other != table.seat or table.phase == ACTING:
                decks |= self._decks_dealt_by(table.seats[other])
            other, is_winding_up = other + 1 if other + 1 < table.players else i64(0), False
        self._list_cards(i64(-1) if turns > 1 else decks)

    def _decks_dealt_by(self, player: Player) -> i64:
        if reserving.may_reserve(player):
            return -1
        decks: i64 = 0
        for slot in range(i64(SLOTS)):
            decks |= i64(player.can_afford(self.table.market[slot])) << deck_of_slot(slot)
        return decks

    def _list_cards(self, dealt_decks: i64) -> None:
        table, player = self.table, self.player
        for slot in range(i64(SLOTS)):
            self._offer(table.market[slot])
        for place in range(player.reserved_count):
            self._offer(player.reserved[place])
        for deck in range(table.decks):
            is_dealt = bits.has(dealt_decks, deck) and table.deck_sizes[deck] > 0
            is_drawn = player is table.player() and table.phase == RESERVING_BLIND
            if is_dealt or is_drawn or player.place_of(UNKNOWN + deck) >= 0:
                unseen = table.unseen[deck]
                while unseen:
                    self._offer(FIRST[deck] + bits.lowest(unseen))
                    unseen = bits.without_lowest(unseen)

    def _offer(self, card: i64) -> None:
        if card != NO_CARD and self.player.shortfall(card) <= taking.MOST_TAKEN * (self.turns - 1):
            self.cards.add(card)

    def nobles_in_reach(self) -> i64:
        """The nobles that could visit the player, as a bit set.

        It is valid only after `study` with at most one turn.
        """
        nobles = bits.when(self.visits > 0, ending.visitors(self.table, self.player))
        for index in range(self.cards.count):
            nobles |= ending.visitors_with(
                self.table, self.player, BONUSES[self.cards.items[index]]
            )
        return nobles

    def can_reach(self, standing: i64) -> bool:
        player, cards = self.player, self.cards.items
        if self._standing(0, 0) >= standing:
            return True
        for index in range(self.cards.count):
            card = cards[index]
            if self._standing(POINTS[card], BONUSES[card]) >= standing:
                if self.turns == 1 or self._is_a_turn_away(card):
                    return True
            elif self.turns > 1 and player.can_afford(card) and self._pairs(card, standing):
                return True
        return False

    def _standing(self, points: i64, bonuses: i64) -> i64:
        player = self.player
        nobles = ending.visitors_with(self.table, player, bonuses)
        points += player.points + visit_points(bits.size(nobles), self.visits)
        return standing_of(points, player.card_count + gems.total(bonuses))

    def _is_a_turn_away(self, card: i64) -> bool:
        """Whether one take, or the gold of one reserve, could make the card affordable."""
        taken = taking.most_useful_take(self.player.lacking(card), self.supply)
        gold = min(1, reserving.gold_to_come(self.supply, self.player))
        return self.player.shortfall(card) <= max(taken, gold)

    def _pairs(self, first: i64, standing: i64) -> bool:
        """Whether buying `first` and then another card could reach `standing`."""
        player, cards, bonus = self.player, self.cards.items, BONUSES[first]
        tokens = player.tokens
        for index in range(self.cards.count):
            card = cards[index]
            due = player.due(first) + gems.lacking(player.due(card), bonus)
            if card != first and gems.shortfall(due, tokens) <= 0:
                points = POINTS[first] + POINTS[card]
                if self._standing(points, bonus + BONUSES[card]) >= standing:
                    return True
        return False
