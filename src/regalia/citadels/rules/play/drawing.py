"""Steps that move hidden cards: drawing, keeping, giving and burying."""

from typing import Final, final

from mypy_extensions import i64

from regalia.citadels.rules.play import moves
from regalia.citadels.rules.play.hooks import Step
from regalia.citadels.rules.play.listener import ASIDE, DECK
from regalia.citadels.rules.play.moves import offer_each
from regalia.citadels.rules.play.table import Table
from regalia.citadels.rules.play.tasks import number_of, seat_of, target_of
from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.rng import Rng


@final
class Draw(Step):
    """The seat draws `number` cards from the deck, or as many as there are."""

    def __init__(self, name: str, to_hand: bool) -> None:
        super().__init__(name, True)
        self.to_hand = to_hand

    def start(self, table: Table, task: i64) -> bool:
        if not number_of(task) or not table.deck_size():
            return False
        if not table.deck.size:
            table.surface_group()
        return True

    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        offer_each(out, moves.DEAL, table.deck.kinds())

    def random_outcome(self, table: Table, task: i64, rng: Rng) -> i64:
        return moves.number(moves.DEAL, table.deck.random_card(rng))

    def weight(self, table: Table, task: i64, move: i64) -> i64:
        return table.deck.count(moves.argument(move))

    def stream(self, table: Table) -> i64:
        return 0

    def apply(self, table: Table, task: i64, move: i64) -> None:
        seat, card = seat_of(task), moves.argument(move)
        table.move_card(card, DECK, seat if self.to_hand else i64(ASIDE), bits.only(seat))
        table.tell(self.name, seat, card=card, seen_by=bits.only(seat))
        if number_of(task) > 1:
            table.push(self, seat, 0, number_of(task) - 1)


@final
class Keep(Step):
    """The seat keeps `number` of the cards that it drew."""

    def start(self, table: Table, task: i64) -> bool:
        table.show_cards(ASIDE, seat_of(task))
        if table.aside.size > number_of(task):
            return number_of(task) > 0
        while table.aside.size:
            keep(table, seat_of(task), table.aside.first(), ASIDE)
        return False

    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        offer_each(out, moves.KEEP, table.aside.kinds())

    def apply(self, table: Table, task: i64, move: i64) -> None:
        keep(table, seat_of(task), moves.argument(move), ASIDE)
        if number_of(task) > 1:
            table.push(self, seat_of(task), 0, number_of(task) - 1)


def keep(table: Table, seat: i64, card: i64, source: i64) -> None:
    table.move_card(card, source, seat, bits.only(seat))
    table.tell("keep", seat, card=card, seen_by=bits.only(seat))


@final
class Bury(Step):
    def start(self, table: Table, task: i64) -> bool:
        table.bury_aside()
        return False


@final
class Shuffle(Step):
    def start(self, table: Table, task: i64) -> bool:
        table.shuffle_deck()
        return False


def hand_over(table: Table, card: i64, giver: i64, receiver: i64, why: str) -> None:
    both = bits.only(giver) | bits.only(receiver)
    table.move_card(card, giver, receiver, both)
    table.tell(why, receiver, giver, card, seen_by=both)


@final
class Snatch(Step):
    """The seat takes a random card from the target's hand."""

    def start(self, table: Table, task: i64) -> bool:
        return table.seats[target_of(task)].hand.size > 0

    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        offer_each(out, moves.DEAL, table.seats[target_of(task)].hand.kinds())

    def random_outcome(self, table: Table, task: i64, rng: Rng) -> i64:
        return moves.number(moves.DEAL, table.seats[target_of(task)].hand.random_card(rng))

    def weight(self, table: Table, task: i64, move: i64) -> i64:
        return table.seats[target_of(task)].hand.count(moves.argument(move))

    def stream(self, table: Table) -> i64:
        return 1

    def apply(self, table: Table, task: i64, move: i64) -> None:
        hand_over(table, moves.argument(move), target_of(task), seat_of(task), "snatch")


@final
class Give(Step):
    """The seat gives the target `number` cards of its choice."""

    def start(self, table: Table, task: i64) -> bool:
        return number_of(task) > 0 and table.seats[seat_of(task)].hand.size > 0

    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        offer_each(out, moves.GIVE, table.seats[seat_of(task)].hand.kinds())

    def apply(self, table: Table, task: i64, move: i64) -> None:
        hand_over(table, moves.argument(move), seat_of(task), target_of(task), "receive")
        table.push(self, seat_of(task), target_of(task), number_of(task) - 1)


DRAW: Final = Draw("draw", True)
DRAW_ASIDE: Final = Draw("draw-aside", False)
KEEP: Final = Keep("keep")
BURY: Final = Bury("bury")
SHUFFLE: Final = Shuffle("shuffle")
SNATCH: Final = Snatch("snatch", True)
GIVE: Final = Give("give")


def draw(table: Table, seat: i64, count: i64) -> None:
    table.push(DRAW, seat, 0, count)


def draw_and_keep(table: Table, seat: i64, drawn: i64, kept: i64) -> None:
    """The seat draws some cards and keeps some of them. The rest are buried."""
    table.push(BURY, seat)
    table.push(KEEP, seat, 0, kept)
    table.push(DRAW_ASIDE, seat, 0, drawn)


def set_aside(table: Table, seat: i64, card: i64, why: str) -> None:
    """Takes a card from the hand, face down, to be buried."""
    table.move_card(card, seat, ASIDE, bits.only(seat))
    table.tell(why, seat, card=card, seen_by=bits.only(seat))
