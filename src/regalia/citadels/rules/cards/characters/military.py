"""Rank 8: Warlord, Diplomat and Marshal."""

from typing import Final, final

from mypy_extensions import i64

from regalia.citadels.rules.cards.characters import clergy
from regalia.citadels.rules.pieces.names import NONE, RED, card_of
from regalia.citadels.rules.pieces.printed import IMMUNE, SURCHARGE
from regalia.citadels.rules.play import cities, drawing, hooks, moves
from regalia.citadels.rules.play.hooks import Character, Step
from regalia.citadels.rules.play.table import Table
from regalia.citadels.rules.play.tasks import number_of, seat_of, target_of
from regalia.core import bits
from regalia.core.intlist import IntList

MARSHAL_REACH: Final = 3


def shielded_seat(table: Table) -> i64:
    return table.played_by(clergy.RANK) if table.setup.cast[clergy.RANK].shields else i64(NONE)


def surcharge(table: Table, owner: i64, piece: i64) -> i64:
    own_part = table.setup.districts[card_of(piece)].traits[SURCHARGE]
    return table.trait(owner, SURCHARGE) - own_part


class Attacker(Character):
    def __init__(self, name: str, verb: i64, acts_last: bool) -> None:
        super().__init__(name, 8, RED)
        self.verb = verb
        self.acts_last = acts_last

    def price(self, table: Table, owner: i64, piece: i64) -> i64:
        """The least that attacking that district costs, or NONE if it cannot be attacked."""
        raise NotImplementedError

    def attack(self, table: Table, owner: i64, piece: i64) -> None:
        raise NotImplementedError

    def must_be_last(self, table: Table) -> bool:
        return self.acts_last and not table.setup.gather_first

    def list_power(self, table: Table, out: IntList) -> None:
        if table.turn.power_uses or (self.must_be_last(table) and not table.turn.gathered):
            return
        shielded, coins = shielded_seat(table), table.player().coins
        for owner in range(table.players):
            if (owner == shielded and owner != table.seat) or cities.is_complete(table, owner):
                continue
            table.seats[owner].list_pieces(table.pieces)
            for index in range(table.pieces.count):
                piece = table.pieces.items[index]
                if not table.setup.has_trait(card_of(piece), IMMUNE):
                    price = self.price(table, owner, piece)
                    if price != NONE and price <= coins:
                        out.add(moves.aimed(self.verb, owner, piece))

    def use_power(self, table: Table, move: i64) -> None:
        table.turn.power_uses = 1
        table.turn.is_closed = self.must_be_last(table)
        self.attack(table, moves.aimed_seat(move), moves.argument(move))


@final
class Warlord(Attacker):
    """Destroys a district for one coin less than its value."""

    def __init__(self, acts_last: bool) -> None:
        super().__init__("warlord", moves.DESTROY, acts_last)

    def price(self, table: Table, owner: i64, piece: i64) -> i64:
        if owner == table.seat and table.setup.spare_own_city:
            return NONE
        return cities.value(table, owner, piece) - 1 + surcharge(table, owner, piece)

    def attack(self, table: Table, owner: i64, piece: i64) -> None:
        price = self.price(table, owner, piece)
        table.player().coins -= price
        table.tell("destroy", table.seat, owner, card_of(piece), count=price)
        cities.demolish(table, owner, piece)
        table.push(drawing.BURY, table.seat)
        for seat in range(table.players):
            purple = table.seats[seat].purple()
            while purple:
                district = hooks.district(table, bits.lowest(purple))
                district.on_warlord_attack(table, seat, card_of(piece))
                purple = bits.without_lowest(purple)


@final
class Marshal(Attacker):
    """Takes a district of value 3 or less, and pays its owner that value."""

    def __init__(self) -> None:
        super().__init__("marshal", moves.SEIZE, False)

    def price(self, table: Table, owner: i64, piece: i64) -> i64:
        value = cities.value(table, owner, piece)
        if value > MARSHAL_REACH or table.player().city.has(card_of(piece)):
            return NONE
        return value + surcharge(table, owner, piece)

    def attack(self, table: Table, owner: i64, piece: i64) -> None:
        table.tell("seize", table.seat, owner, card_of(piece))
        table.take_coins(owner, table.seat, self.price(table, owner, piece), "compensation")
        cities.place(table, table.seat, card_of(piece), cities.lift(table, owner, piece))
        cities.note_completions(table)


def exchange_price(table: Table, owner: i64, taken: i64, given: i64) -> i64:
    """What the Diplomat pays to swap these two districts, or NONE if they cannot be swapped."""
    own_city, their_city = table.player().city, table.seats[owner].city
    if own_city.has(card_of(taken)) or their_city.has(card_of(given)):
        return NONE
    if table.setup.has_trait(card_of(given), IMMUNE):
        return NONE
    difference = cities.value(table, owner, taken) - cities.value(table, table.seat, given)
    return max(0, difference) + surcharge(table, owner, taken)


def _list_cessions(table: Table, owner: i64, taken: i64, out: IntList) -> None:
    table.player().list_pieces(table.own_pieces)
    for index in range(table.own_pieces.count):
        price = exchange_price(table, owner, taken, table.own_pieces.items[index])
        if price != NONE and price <= table.player().coins:
            out.add(moves.number(moves.CEDE, table.own_pieces.items[index]))


@final
class Diplomat(Attacker):
    """Swaps a district for another city's, and pays the difference in value."""

    def __init__(self, acts_last: bool, from_complete_city: bool) -> None:
        super().__init__("diplomat", moves.EXCHANGE, acts_last)
        self.from_complete_city = from_complete_city

    def price(self, table: Table, owner: i64, piece: i64) -> i64:
        least: i64 = NONE
        if self.from_complete_city or not cities.is_complete(table, table.seat):
            table.player().list_pieces(table.own_pieces)
            for index in range(table.own_pieces.count):
                price = exchange_price(table, owner, piece, table.own_pieces.items[index])
                if price != NONE and (least == NONE or price < least):
                    least = price
        return least

    def attack(self, table: Table, owner: i64, piece: i64) -> None:
        table.push(CEDE, table.seat, owner, piece)


@final
class Cede(Step):
    """The Diplomat has chosen the target's piece `number`, and now chooses what to give for it."""

    def start(self, table: Table, task: i64) -> bool:
        table.seats[target_of(task)].list_pieces(table.pieces)
        if seat_of(task) != table.seat or table.pieces.find(number_of(task)) < 0:
            return False
        table.pieces.count = 0
        self.list_moves(table, task, table.pieces)
        return table.pieces.count > 0

    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        _list_cessions(table, target_of(task), number_of(task), out)

    def apply(self, table: Table, task: i64, move: i64) -> None:
        seat, owner, taken, given = (
            table.seat,
            target_of(task),
            number_of(task),
            moves.argument(move),
        )
        price = exchange_price(table, owner, taken, given)
        table.tell("exchange", seat, owner, card_of(taken))
        table.tell("cede", seat, owner, card_of(given))
        if price:
            table.take_coins(owner, seat, price, "compensation")
        cities.place(table, seat, card_of(taken), cities.lift(table, owner, taken))
        cities.place(table, owner, card_of(given), cities.lift(table, seat, given))
        cities.note_completions(table)


CEDE: Final = Cede("cede", names_piece=True)
