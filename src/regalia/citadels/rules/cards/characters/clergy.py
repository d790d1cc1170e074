"""Rank 5: Bishop, Abbot and Cardinal."""

from typing import Final, final

from mypy_extensions import i64

from regalia.citadels.rules.pieces.names import BLUE, NONE
from regalia.citadels.rules.play import building, drawing, moves, turn
from regalia.citadels.rules.play.hooks import Character, Step
from regalia.citadels.rules.play.moves import offer_each
from regalia.citadels.rules.play.table import Table
from regalia.core import bits
from regalia.core.intlist import IntList

RANK: Final = 5


@final
class Bishop(Character):
    """Once shown, shields the city from rank 8."""

    def __init__(self) -> None:
        super().__init__("bishop", RANK, BLUE)
        self.shields = True


class Abbot(Character):
    """Takes a coin from a richest player, and income in any mix of coins and cards."""

    def __init__(self) -> None:
        super().__init__("abbot", RANK, BLUE)

    def richest_rivals(self, table: Table) -> i64:
        most: i64 = 0
        for player in table.seats:
            most = max(most, player.coins)
        richest: i64 = 0
        for seat in range(table.players):
            if table.seats[seat].coins == most:
                richest |= bits.only(seat)
        return 0 if bits.has(richest, table.seat) or table.turn.power_uses else richest

    def list_power(self, table: Table, out: IntList) -> None:
        offer_each(out, moves.TITHE, self.richest_rivals(table))
        offer_each(out, moves.INCOME_CARDS, bits.only(turn.income_due(table)) - 1)

    def use_power(self, table: Table, move: i64) -> None:
        if moves.verb(move) == moves.TITHE:
            table.turn.power_uses = 1
            table.take_coins(table.seat, moves.argument(move), 1, "tithe")
        else:
            turn.take_income(table, moves.argument(move) + 1)


@final
class ClassicAbbot(Abbot):
    """Takes a coin only from a player who alone is the richest, and income only in coins."""

    def list_power(self, table: Table, out: IntList) -> None:
        richest = self.richest_rivals(table)
        if bits.size(richest) == 1:
            offer_each(out, moves.TITHE, richest)


@final
class Cardinal(Character):
    """Takes the coins that a build lacks from one player, and gives a card for each."""

    def __init__(self) -> None:
        super().__init__("cardinal", RANK, BLUE)
        self.income_is_cards = True
        self.bends_building = True

    def list_other_builds(self, table: Table, card: i64, out: IntList) -> None:
        lacking = shortfall(table, card)
        for seat in range(table.players):
            is_lender = seat != table.seat and table.seats[seat].coins >= lacking
            if is_lender and lacking < table.player().hand.size:
                out.add(moves.aimed(moves.BORROW, seat, card))

    def use_power(self, table: Table, move: i64) -> None:
        lender, card = moves.aimed_seat(move), moves.argument(move)
        lacking = shortfall(table, card)
        building.break_ground(table, card)
        table.take_coins(table.seat, lender, lacking, "borrow")
        table.push(PAY_ALL, table.seat)
        table.push(drawing.GIVE, table.seat, lender, lacking)


def shortfall(table: Table, card: i64) -> i64:
    return building.price(table, table.seat, card) - table.player().coins


@final
class PayAll(Step):
    def start(self, table: Table, task: i64) -> bool:
        if table.site != NONE:
            building.pay(table, table.player().coins)
        return False


PAY_ALL: Final = PayAll("pay-all")
