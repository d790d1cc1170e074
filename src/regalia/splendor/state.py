"""The course of a turn: one action, the refill, returning tokens, and a noble."""

from typing import Final, final

from mypy_extensions import i64

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import CHANCE, OVER
from regalia.splendor.pieces import gems
from regalia.splendor.pieces.cards import FIRST, LEVELS, UNKNOWN
from regalia.splendor.play import buying, dealing, ending, moves, reserving, taking
from regalia.splendor.play.phases import (
    ACTING,
    CHOOSING_NOBLE,
    FINISHED,
    LAYING_CARDS,
    LAYING_NOBLES,
    PAYING,
    REFILLING,
    RESERVING_BLIND,
    RETURNING,
)
from regalia.splendor.play.player import Player
from regalia.splendor.play.table import ROW, Table, deck_of_slot

# The legal actions take two words: the takes followed by the reserves, and the purchases.
_FIRST_RESERVE: Final = moves.RESERVE


@final
class Splendor(Table):
    def actor(self) -> i64:
        if self.phase < REFILLING:
            return self.seat
        return OVER if self.phase == FINISHED else CHANCE

    # What is legal

    def list_moves(self, out: IntList) -> None:
        out.count = 0
        if self.phase == ACTING:
            self._list_actions(self.player(), out)
            return
        choices = self._choices()
        while choices:
            out.add(self._move_for(bits.lowest(choices)))
            choices = bits.without_lowest(choices)

    def random_move(self, rng: Rng) -> i64:
        if self.phase != ACTING:
            return self._move_for(rng.member(self._choices()))
        player = self.player()
        others, purchases = self._takes_and_reserves(player), buying.legal_purchases(self, player)
        count = bits.size(others)
        ticket = rng.below(count + bits.size(purchases))
        if ticket < count:
            return self._take_or_reserve(bits.nth(others, ticket))
        return (
            self._purchase(player, bits.nth(purchases, ticket - count))
            if purchases
            else i64(moves.PASS)
        )

    def accepts_unlisted(self, move: i64) -> bool:
        return move == moves.DEAL_UNKNOWN and self.phase == RESERVING_BLIND

    def _list_actions(self, player: Player, out: IntList) -> None:
        others, purchases = self._takes_and_reserves(player), buying.legal_purchases(self, player)
        while others:
            out.add(self._take_or_reserve(bits.lowest(others)))
            others = bits.without_lowest(others)
        while purchases:
            out.add(self._purchase(player, bits.lowest(purchases)))
            purchases = bits.without_lowest(purchases)
        if not out.count:
            out.add(moves.PASS)
        if player.blind:
            buying.list_unknown_purchases(self, player, out)

    def _takes_and_reserves(self, player: Player) -> i64:
        reserves = reserving.legal_reserves(self, player)
        return taking.legal_takes(self, player) | reserves << _FIRST_RESERVE

    def _take_or_reserve(self, action: i64) -> i64:
        if action < _FIRST_RESERVE:
            return action
        return reserving.move_for(self, action - _FIRST_RESERVE)

    def _purchase(self, player: Player, purchase: i64) -> i64:
        return moves.BUY - 1 + buying.card_for(self, player, purchase)

    def _choices(self) -> i64:
        """What is legal after the action, as a bit set that `_move_for` reads."""
        phase = self.phase
        if phase == RETURNING:
            return taking.returnable(self.player())
        if phase == PAYING:
            return gems.colours_with(self.payment, 1) | bits.only(moves.PAY - moves.KEEP)
        if phase == CHOOSING_NOBLE:
            return ending.visitors(self, self.player())
        if phase == LAYING_NOBLES:
            return dealing.nobles_in_box(self)
        return i64(0) if phase == FINISHED else self.unseen[self.dealing_deck()]

    def _move_for(self, choice: i64) -> i64:
        phase = self.phase
        if phase == RETURNING:
            return moves.RETURN + choice
        if phase == PAYING:
            return moves.KEEP + choice
        if phase == CHOOSING_NOBLE:
            return moves.NOBLE - 1 + choice
        if phase == LAYING_NOBLES:
            return moves.DEAL_NOBLE - 1 + choice
        return moves.DEAL - 1 + FIRST[self.dealing_deck()] + choice

    # What moves do

    def apply_unchecked(self, move: i64) -> None:
        player = self.player()
        if move < moves.RESERVE:
            self.passes = 0
            self.give(player, moves.TAKEN[move])
            self._wind_up(player)
        elif move >= moves.DEAL:
            self._deal(player, move)
        elif move < moves.BUY:
            self.passes = 0
            self._reserve(player, move)
        elif move < moves.KEEP:
            self.passes = 0
            buying.offer(self, player, move - moves.BUY + 1)
            self._ask_how_to_pay(player)
        elif move < moves.PAY:
            buying.keep_gem(self, move - moves.KEEP)
            self._ask_how_to_pay(player)
        elif move == moves.PAY:
            self._pay(player)
        elif move < moves.NOBLE:
            self.give(player, -gems.one(move - moves.RETURN))
            self._wind_up(player)
        elif move < moves.PASS:
            ending.receive_noble(self, player, move - moves.NOBLE + 1)
            ending.end_turn(self)
        else:
            self.passes += 1
            self._wind_up(player)

    def _reserve(self, player: Player, move: i64) -> None:
        reserving.take_gold(self, player)
        if move >= moves.RESERVE_DECK:
            self.slot = (move - moves.RESERVE_DECK) * ROW
            self.phase = RESERVING_BLIND
        else:
            card = move - moves.RESERVE + 1
            player.reserve(card, False)
            self._refill(player, self.slot_of(card))

    def _ask_how_to_pay(self, player: Player) -> None:
        if buying.has_payment_choice(self, player):
            self.phase = PAYING
        else:
            self._pay(player)

    def _pay(self, player: Player) -> None:
        slot = buying.pay(self, player)
        if slot >= 0:
            self._refill(player, slot)
        else:
            self._wind_up(player)

    def _refill(self, player: Player, slot: i64) -> None:
        self.vacate(slot)
        if self.deck_sizes[deck_of_slot(slot)]:
            self.slot = slot
            self.phase = REFILLING
        else:
            self._wind_up(player)

    def _deal(self, player: Player, move: i64) -> None:
        if self.phase == LAYING_NOBLES:
            self.nobles |= bits.only(move - moves.DEAL_NOBLE + 1)
            dealing.go_on_setting_up(self)
            return
        card = (
            UNKNOWN + self.dealing_deck() if move == moves.DEAL_UNKNOWN else move - moves.DEAL + 1
        )
        self.remove_from_deck(card)
        if self.phase == RESERVING_BLIND:
            player.reserve(card, True)
        else:
            self.lay(self.slot, card)
        if self.phase == LAYING_CARDS:
            dealing.go_on_setting_up(self)
        else:
            self._wind_up(player)

    def go_on_without_refill(self) -> None:
        """For looking ahead only: the slot stays empty, though its deck is not."""
        self._wind_up(self.player())

    def _wind_up(self, player: Player) -> None:
        if player.room() < 0:
            self.phase = RETURNING
            return
        visitors = ending.visitors(self, player)
        if bits.has_several(visitors):
            self.phase = CHOOSING_NOBLE
            return
        if visitors:
            ending.receive_noble(self, player, bits.lowest(visitors))
        ending.end_turn(self)

    # The rest of the State interface

    def play_out(self, rng: Rng) -> i64:
        # The same loop as State's, repeated so that its calls are direct and get inlined.
        decisions: i64 = 0
        while self.phase != FINISHED:
            decisions += i64(self.phase < REFILLING)
            self.apply_unchecked(self.random_move(rng))
        return decisions

    def chance_stream(self) -> i64:
        return LEVELS if self.phase == LAYING_NOBLES else self.dealing_deck()

    def is_seen_by(self, seat: i64) -> bool:
        return self.phase != RESERVING_BLIND or seat == self.seat

    def fill_unknowns(self, rng: Rng) -> None:
        dealing.fill_unknowns(self, rng)

    def hide_from(self, seat: i64) -> bool:
        return dealing.hide_from(self, seat)

    def score(self, seat: i64) -> i64:
        return self.seats[seat].points

    def standing(self, seat: i64) -> i64:
        return ending.standing_of(self.seats[seat].points, self.seats[seat].card_count)

    def clone(self) -> "Splendor":
        twin = Splendor(
            self.players,
            self.target,
            self.short_takes,
            self.extra_nobles,
            self.strict_limit,
            self.revision,
        )
        twin.copy_from(self)
        return twin
