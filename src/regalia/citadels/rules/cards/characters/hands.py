"""The characters that reach into hands: Magician, Wizard, Seer and Spy."""

from typing import Final, final

from mypy_extensions import i64

from regalia.citadels.rules.pieces.names import CARDS_OF_COLOUR, COLOURS
from regalia.citadels.rules.play import building, drawing, moves, turn
from regalia.citadels.rules.play.hooks import Character, Step
from regalia.citadels.rules.play.listener import ASIDE
from regalia.citadels.rules.play.moves import offer_each
from regalia.citadels.rules.play.table import Table
from regalia.citadels.rules.play.tasks import seat_of, target_of
from regalia.core import bits
from regalia.core.intlist import IntList


def _rivals_with_cards(table: Table) -> i64:
    seats = table.rivals(table.seat)
    for seat in range(table.players):
        if not table.seats[seat].hand.size:
            seats &= ~bits.only(seat)
    return seats


@final
class Magician(Character):
    """Trades hands with a player, or any number of cards with the deck."""

    def list_power(self, table: Table, out: IntList) -> None:
        if not table.turn.power_uses:
            offer_each(out, moves.SWAP, table.rivals(table.seat))
            offer_each(out, moves.REDRAW, table.player().hand.kinds())

    def use_power(self, table: Table, move: i64) -> None:
        table.turn.power_uses = 1
        if moves.verb(move) == moves.REDRAW:
            REDRAW.apply(table, table.agenda.last(), move)
            return
        other = moves.argument(move)
        player, rival = table.player(), table.seats[other]
        player.hand, rival.hand = rival.hand, player.hand
        table.tell("swap", table.seat, other)
        if table.listener is not None:
            table.listener.hands_swapped(table.seat, other)


@final
class Redraw(Step):
    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        offer_each(out, moves.REDRAW, table.seats[seat_of(task)].hand.kinds())
        out.add(moves.DONE)

    def apply(self, table: Table, task: i64, move: i64) -> None:
        seat = seat_of(task)
        if move == moves.DONE:
            drawing.draw(table, seat, table.aside.size)
            table.bury_aside()
        else:
            drawing.set_aside(table, seat, moves.argument(move), "redraw")
            table.push(self, seat)


@final
class Wizard(Character):
    """Sees a hand and takes a card, which may be built at once outside the limit."""

    def __init__(self, name: str, rank: i64) -> None:
        super().__init__(name, rank)
        self.allows_repeats = True

    def list_power(self, table: Table, out: IntList) -> None:
        if not table.turn.power_uses:
            offer_each(out, moves.LOOK, _rivals_with_cards(table))

    def use_power(self, table: Table, move: i64) -> None:
        table.turn.power_uses = 1
        table.tell("look", table.seat, moves.argument(move))
        table.push(TAKE, table.seat, moves.argument(move))


@final
class Take(Step):
    def start(self, table: Table, task: i64) -> bool:
        table.show_cards(target_of(task), seat_of(task))
        return table.seats[target_of(task)].hand.size > 0

    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        offer_each(out, moves.TAKE, table.seats[target_of(task)].hand.kinds())

    def apply(self, table: Table, task: i64, move: i64) -> None:
        seat, victim, card = seat_of(task), target_of(task), moves.argument(move)
        both = bits.only(seat) | bits.only(victim)
        # Like any building, the Wizard's needs the gathering done first.
        table.move_card(card, victim, ASIDE if table.turn.gathered else seat, both)
        table.tell("snatch", seat, victim, card, seen_by=both)
        table.push(BUILD_AT_ONCE, seat)


@final
class BuildAtOnce(Step):
    def start(self, table: Table, task: i64) -> bool:
        table.show_cards(ASIDE, seat_of(task))
        return table.aside.size == 1 and seat_of(task) == table.seat

    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        card = table.aside.first()
        out.add(moves.number(moves.KEEP, card))
        if building.city_allows(table, card):
            building.list_ways_to_pay(table, card, table.player().hand.size, out)

    def apply(self, table: Table, task: i64, move: i64) -> None:
        table.move_card(table.aside.first(), ASIDE, table.seat, bits.only(table.seat))
        if moves.verb(move) != moves.KEEP:
            builds = table.turn.builds
            turn.act(table, move)
            table.turn.builds = builds


@final
class Seer(Character):
    """Takes a random card from each hand, and gives each of those players one back."""

    def list_power(self, table: Table, out: IntList) -> None:
        if not table.turn.power_uses and _rivals_with_cards(table):
            out.add(moves.FORESEE)

    def use_power(self, table: Table, move: i64) -> None:
        table.turn.power_uses = 1
        self._plan(table, drawing.GIVE)
        self._plan(table, drawing.SNATCH)

    def _plan(self, table: Table, step: Step) -> None:
        for places in range(table.players - 1, 0, -1):
            rival = table.next_seat(table.seat, places)
            if table.seats[rival].hand.size:
                table.push(step, table.seat, rival, 1)


@final
class Spy(Character):
    """Sees a hand. Each card of the named colour brings a coin of theirs and a card."""

    def list_power(self, table: Table, out: IntList) -> None:
        for seat in range(table.players):
            if seat != table.seat and not table.turn.power_uses:
                for colour in range(i64(COLOURS)):
                    out.add(moves.aimed(moves.SPY, seat, colour))

    def use_power(self, table: Table, move: i64) -> None:
        table.turn.power_uses = 1
        victim, colour = moves.aimed_seat(move), moves.argument(move)
        matches = table.seats[victim].hand.count_among(CARDS_OF_COLOUR[colour])
        if table.listener is not None:
            table.listener.colour_counted(victim, colour, matches)
        table.show_cards(victim, table.seat)
        if matches:
            table.take_coins(table.seat, victim, matches, "spy-coins")
            drawing.draw(table, table.seat, matches)


REDRAW: Final = Redraw("redraw")
TAKE: Final = Take("take", shows_cards=True)
BUILD_AT_ONCE: Final = BuildAtOnce("build-at-once")
