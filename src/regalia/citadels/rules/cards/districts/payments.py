"""Districts that change how, or whether, something is built."""

from typing import Final, final

from mypy_extensions import i64

from regalia.citadels.rules.pieces.names import NONE, card_of
from regalia.citadels.rules.pieces.printed import EXTRA_SIZE, PAYS_FOR_BUILDS
from regalia.citadels.rules.play import building, cities, drawing, moves
from regalia.citadels.rules.play.hooks import District, Step
from regalia.citadels.rules.play.moves import offer_each
from regalia.citadels.rules.play.table import Table
from regalia.citadels.rules.play.tasks import seat_of
from regalia.core.intlist import IntList


def _build_on_ruins(table: Table, card: i64, piece: i64) -> None:
    building.break_ground(table, card)
    table.tell("sacrifice", table.seat, card=card_of(piece))
    cities.demolish(table, table.seat, piece)
    table.bury_aside()


@final
class Framework(District):
    """May be destroyed as the whole price of another district."""

    def __init__(self) -> None:
        super().__init__("framework", 3, {PAYS_FOR_BUILDS: 1})
        self.verb = moves.USE_FRAMEWORK

    def list_builds_of(self, table: Table, card: i64, out: IntList) -> None:
        out.add(moves.number(self.verb, card))

    def use(self, table: Table, move: i64) -> None:
        _build_on_ruins(table, moves.argument(move), self.card)


@final
class Necropolis(District):
    """May be paid for by destroying one of the builder's districts."""

    def __init__(self) -> None:
        super().__init__("necropolis", 5)
        self.verb = moves.USE_NECROPOLIS

    def list_own_builds(self, table: Table, other_cards: i64, out: IntList) -> None:
        table.player().list_pieces(table.pieces)
        for index in range(table.pieces.count):
            out.add(moves.number(self.verb, table.pieces.items[index]))

    def use(self, table: Table, move: i64) -> None:
        _build_on_ruins(table, self.card, moves.argument(move))


@final
class ThievesDen(District):
    """May be paid for with hand cards, one for each coin."""

    def __init__(self) -> None:
        super().__init__("thieves-den", 6)
        self.verb = moves.USE_THIEVES_DEN

    def list_own_builds(self, table: Table, other_cards: i64, out: IntList) -> None:
        means = table.player().coins + other_cards
        if other_cards and means >= building.price(table, table.seat, self.card):
            out.add(self.verb)

    def use(self, table: Table, move: i64) -> None:
        building.break_ground(table, self.card)
        table.push(SPEND, table.seat)


def coins_still_due(table: Table) -> i64:
    return building.price(table, table.seat, table.site) - table.aside.size


@final
class Spend(Step):
    def start(self, table: Table, task: i64) -> bool:
        if table.site == NONE or seat_of(task) != table.seat:
            return False
        return 0 <= coins_still_due(table) <= table.player().coins + table.player().hand.size

    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        if coins_still_due(table):
            offer_each(out, moves.SPEND, table.player().hand.kinds())
        if coins_still_due(table) <= table.player().coins:
            out.add(moves.DONE)

    def apply(self, table: Table, task: i64, move: i64) -> None:
        if move == moves.DONE:
            coins = coins_still_due(table)
            table.bury_aside()
            building.pay(table, coins)
        else:
            drawing.set_aside(table, table.seat, moves.argument(move), "bury")
            table.push(self, table.seat)


@final
class Monument(District):
    """Counts double toward completion, and fits only a city of four districts or fewer."""

    def __init__(self) -> None:
        super().__init__("monument", 4, {EXTRA_SIZE: 1})

    def may_enter(self, table: Table, seat: i64) -> bool:
        return table.seats[seat].city.size <= 4


@final
class SecretVault(District):
    """Is never built, and is worth 3 points in the hand."""

    def may_enter(self, table: Table, seat: i64) -> bool:
        return False

    def points_in_hand(self) -> i64:
        return 3


SPEND: Final = Spend("spend")
