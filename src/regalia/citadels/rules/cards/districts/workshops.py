"""Districts that their owner uses during a turn."""

from typing import Final, final

from mypy_extensions import i64

from regalia.citadels.rules.pieces.names import card_of
from regalia.citadels.rules.play import cities, drawing, moves
from regalia.citadels.rules.play.hooks import District
from regalia.citadels.rules.play.listener import ASIDE, NOBODY, TUCKED
from regalia.citadels.rules.play.moves import offer_each
from regalia.citadels.rules.play.table import Table
from regalia.core import bits
from regalia.core.intlist import IntList

SMITHY_PRICE: Final = 2


@final
class Laboratory(District):
    """Once a turn, buries a hand card for coins."""

    def __init__(self, coins: i64) -> None:
        super().__init__("laboratory", 5)
        self.verb = moves.USE_LABORATORY
        self.coins = coins

    def list_uses(self, table: Table, out: IntList) -> None:
        offer_each(out, self.verb, table.player().hand.kinds())

    def use(self, table: Table, move: i64) -> None:
        table.turn.used |= bits.only(self.card)
        drawing.set_aside(table, table.seat, moves.argument(move), "bury")
        table.bury_aside()
        table.gain(table.seat, self.coins, "laboratory")


@final
class Smithy(District):
    """Once a turn, gives three cards for two coins."""

    def __init__(self) -> None:
        super().__init__("smithy", 5)
        self.verb = moves.USE_SMITHY

    def list_uses(self, table: Table, out: IntList) -> None:
        if table.player().coins >= SMITHY_PRICE and table.deck_size():
            out.add(self.verb)

    def use(self, table: Table, move: i64) -> None:
        table.turn.used |= bits.only(self.card)
        table.player().coins -= SMITHY_PRICE
        table.tell("smithy", table.seat, count=SMITHY_PRICE)
        drawing.draw(table, table.seat, 3)


@final
class Museum(District):
    """Once a turn, takes a hand card face down. Each is worth a point."""

    def __init__(self) -> None:
        super().__init__("museum", 4)
        self.verb = moves.USE_MUSEUM

    def list_uses(self, table: Table, out: IntList) -> None:
        offer_each(out, self.verb, table.player().hand.kinds())

    def use(self, table: Table, move: i64) -> None:
        table.turn.used |= bits.only(self.card)
        table.move_card(moves.argument(move), table.seat, TUCKED, bits.only(table.seat))
        table.tell("tuck", table.seat, card=moves.argument(move), seen_by=bits.only(table.seat))

    def on_destroyed(self, table: Table) -> None:
        while table.tucked.size:
            table.move_card(table.tucked.first(), TUCKED, ASIDE, NOBODY)

    def points(self, table: Table, owner: i64, colours: i64) -> i64:
        return table.tucked.size


class Armory(District):
    """Is destroyed along with another district, in any city that is not complete."""

    def __init__(self) -> None:
        super().__init__("armory", 3)
        self.verb = moves.USE_ARMORY

    def reaches(self, table: Table, owner: i64) -> bool:
        if cities.is_complete(table, table.seat) or cities.is_complete(table, owner):
            return False
        return owner != table.seat or not table.setup.spare_own_city

    def list_uses(self, table: Table, out: IntList) -> None:
        for owner in range(table.players):
            if self.reaches(table, owner):
                table.seats[owner].list_pieces(table.pieces)
                for index in range(table.pieces.count):
                    if table.pieces.items[index] != self.card:
                        out.add(moves.aimed(self.verb, owner, table.pieces.items[index]))

    def use(self, table: Table, move: i64) -> None:
        owner, piece = moves.aimed_seat(move), moves.argument(move)
        table.tell("armory", table.seat, owner, card_of(piece))
        cities.demolish(table, table.seat, self.card)
        cities.demolish(table, owner, piece)
        table.bury_aside()


@final
class ClassicArmory(Armory):
    """Reaches every other city, complete or not."""

    def reaches(self, table: Table, owner: i64) -> bool:
        return owner != table.seat
