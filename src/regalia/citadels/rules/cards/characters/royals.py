"""Rank 4, who moves the crown, and the Queen, who gains from sitting beside it."""

from typing import Final, final

from mypy_extensions import i64

from regalia.citadels.rules.pieces.names import NONE, ROYAL_RANK, YELLOW
from regalia.citadels.rules.play import drawing, hooks, moves
from regalia.citadels.rules.play.hooks import Character, Step
from regalia.citadels.rules.play.moves import offer_each
from regalia.citadels.rules.play.table import Table
from regalia.citadels.rules.play.tasks import seat_of, target_of
from regalia.core import bits
from regalia.core.intlist import IntList


@final
class King(Character):
    """Takes the crown, even when bewitched or killed. The Patrician is a King paid in cards."""

    def __init__(self, name: str, income_is_cards: bool) -> None:
        super().__init__(name, ROYAL_RANK, YELLOW)
        self.income_is_cards = income_is_cards

    def on_shown(self, table: Table, holder: i64) -> None:
        table.give_crown(holder)

    def on_royal_death(self, table: Table, holder: i64) -> None:
        table.give_crown(holder)


def _heirs(table: Table, emperor: i64) -> i64:
    return table.rivals(emperor) & ~bits.only(table.crown)


class Emperor(Character):
    """Must give the crown to someone else, and takes a coin or a random card for it."""

    def __init__(self) -> None:
        super().__init__("emperor", ROYAL_RANK, YELLOW)

    def list_power(self, table: Table, out: IntList) -> None:
        if not table.turn.power_uses:
            offer_each(out, moves.CROWN, _heirs(table, table.seat))

    def use_power(self, table: Table, move: i64) -> None:
        table.turn.power_uses = 1
        table.give_crown(moves.argument(move))
        self.claim_tribute(table)

    def claim_tribute(self, table: Table) -> None:
        table.push(TAKE_TRIBUTE, table.seat, table.crown)

    def may_end(self, table: Table) -> bool:
        return table.turn.power_uses > 0

    def on_royal_death(self, table: Table, holder: i64) -> None:
        table.push(BEQUEATH, holder)


@final
class ClassicEmperor(Emperor):
    """Acts as soon as shown, and the receiver chooses the payment. Killed, he moves nothing."""

    def on_start(self, table: Table) -> None:
        if not table.setup.gather_first:
            table.push(CROWN, table.seat)

    def claim_tribute(self, table: Table) -> None:
        table.push(GIVE_TRIBUTE, table.crown, table.seat)

    def on_royal_death(self, table: Table, holder: i64) -> None:
        pass


@final
class Crown(Step):
    def __init__(self, name: str, is_paid: bool) -> None:
        super().__init__(name)
        self.is_paid = is_paid

    def start(self, table: Table, task: i64) -> bool:
        is_emperor = isinstance(table.character(), Emperor)
        return _heirs(table, seat_of(task)) != 0 and (is_emperor or not self.is_paid)

    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        offer_each(out, moves.CROWN, _heirs(table, seat_of(task)))

    def apply(self, table: Table, task: i64, move: i64) -> None:
        if self.is_paid:
            hooks.called(table).use_power(table, move)
        else:
            table.give_crown(moves.argument(move))


def _can_pay(table: Table, seat: i64) -> bool:
    return table.seats[seat].coins + table.seats[seat].hand.size > 0


@final
class GiveTribute(Step):
    def start(self, table: Table, task: i64) -> bool:
        return _can_pay(table, seat_of(task))

    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        payer = table.seats[seat_of(task)]
        if payer.coins:
            out.add(moves.GIVE_COIN)
        offer_each(out, moves.GIVE, payer.hand.kinds())

    def apply(self, table: Table, task: i64, move: i64) -> None:
        if move == moves.GIVE_COIN:
            table.take_coins(target_of(task), seat_of(task), 1, "tribute")
        else:
            drawing.hand_over(
                table, moves.argument(move), seat_of(task), target_of(task), "receive"
            )


@final
class TakeTribute(Step):
    def start(self, table: Table, task: i64) -> bool:
        return _can_pay(table, target_of(task))

    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        payer = table.seats[target_of(task)]
        if payer.coins:
            out.add(moves.TAKE_COIN)
        if payer.hand.size:
            out.add(moves.TAKE_CARD)

    def apply(self, table: Table, task: i64, move: i64) -> None:
        if move == moves.TAKE_COIN:
            table.take_coins(seat_of(task), target_of(task), 1, "tribute")
        else:
            table.push(drawing.SNATCH, seat_of(task), target_of(task))


@final
class Queen(Character):
    """Gains 3 coins beside rank 4; at the round's end if that one was killed."""

    def on_start(self, table: Table) -> None:
        if table.played_by(ROYAL_RANK) != NONE:
            self._reward(table, table.seat, table.holder(ROYAL_RANK))

    def on_royal_death(self, table: Table, holder: i64) -> None:
        if table.played_by(self.rank) != NONE:
            self._reward(table, table.played_by(self.rank), holder)

    def _reward(self, table: Table, seat: i64, royal: i64) -> None:
        if table.next_seat(seat) == royal or table.next_seat(royal) == seat:
            table.gain(seat, 3, "queen")


CROWN: Final = Crown("crown", True)
BEQUEATH: Final = Crown("bequeath", False)
GIVE_TRIBUTE: Final = GiveTribute("give-tribute")
TAKE_TRIBUTE: Final = TakeTribute("take-tribute")
