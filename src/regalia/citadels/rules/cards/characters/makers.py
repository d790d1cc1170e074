"""The characters that bring coins, cards and builds: ranks 6 and 7, and the Artist."""

from typing import Final, final

from mypy_extensions import i64

from regalia.citadels.rules.pieces.names import COLOUR, GREEN
from regalia.citadels.rules.play import drawing, moves
from regalia.citadels.rules.play.hooks import Character, Step
from regalia.citadels.rules.play.table import Table
from regalia.core import bits
from regalia.core.intlist import IntList


def _bonus_cards(table: Table, count: i64) -> None:
    table.turn.power_uses = 1
    table.tell("bonus-cards", table.seat, count=count)
    drawing.draw(table, table.seat, count)


def _bonus_coins(table: Table, count: i64) -> None:
    table.turn.power_uses = 1
    table.gain(table.seat, count, "bonus-coins")


@final
class Merchant(Character):
    """Gains a coin after gathering, or earlier by choice where the edition allows."""

    def __init__(self, any_moment: bool) -> None:
        super().__init__("merchant", 6, GREEN)
        self.any_moment = any_moment

    def list_power(self, table: Table, out: IntList) -> None:
        if self.any_moment and not table.turn.power_uses:
            out.add(moves.BONUS_COINS)

    def use_power(self, table: Table, move: i64) -> None:
        _bonus_coins(table, 1)

    def after_gathering(self, table: Table) -> None:
        if not table.turn.power_uses:
            _bonus_coins(table, 1)


@final
class Alchemist(Character):
    """Gets back the coins spent on building, once the turn is over."""

    def on_turn_end(self, table: Table) -> None:
        if table.turn.spent:
            table.gain(table.seat, table.turn.spent, "refund")


@final
class Trader(Character):
    """Builds any number of green districts."""

    def __init__(self) -> None:
        super().__init__("trader", 6, GREEN)
        self.bends_building = True

    def builds_outside_limit(self, card: i64) -> bool:
        return COLOUR[card] == GREEN


@final
class Architect(Character):
    """Gains two cards, and builds up to three districts."""

    def __init__(self, any_moment: bool) -> None:
        super().__init__("architect", 7, build_limit=3)
        self.any_moment = any_moment

    def list_power(self, table: Table, out: IntList) -> None:
        if self.any_moment and not table.turn.power_uses and table.deck_size():
            out.add(moves.BONUS_CARDS)

    def use_power(self, table: Table, move: i64) -> None:
        _bonus_cards(table, 2)

    def after_gathering(self, table: Table) -> None:
        if not self.any_moment:
            _bonus_cards(table, 2)


def _list_voyages(table: Table, out: IntList) -> None:
    out.add(moves.BONUS_COINS)
    if table.deck_size():
        out.add(moves.BONUS_CARDS)


def _sail(table: Table, move: i64) -> None:
    if move == moves.BONUS_COINS:
        _bonus_coins(table, 4)
    elif move == moves.BONUS_CARDS:
        _bonus_cards(table, 4)


@final
class Navigator(Character):
    """Gains four coins or four cards, and builds nothing."""

    def __init__(self, any_moment: bool) -> None:
        super().__init__("navigator", 7, build_limit=0)
        self.any_moment = any_moment

    def list_power(self, table: Table, out: IntList) -> None:
        if self.any_moment and not table.turn.power_uses:
            _list_voyages(table, out)

    def use_power(self, table: Table, move: i64) -> None:
        _sail(table, move)

    def after_gathering(self, table: Table) -> None:
        if not self.any_moment:
            table.push(VOYAGE, table.seat)


@final
class Voyage(Step):
    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        _list_voyages(table, out)
        out.add(moves.DECLINE)

    def apply(self, table: Table, task: i64, move: i64) -> None:
        _sail(table, move)


@final
class Scholar(Character):
    """Keeps one of seven cards, and shuffles the deck."""

    def list_power(self, table: Table, out: IntList) -> None:
        if not table.turn.power_uses and table.deck_size():
            out.add(moves.STUDY)

    def use_power(self, table: Table, move: i64) -> None:
        table.turn.power_uses = 1
        table.tell("study", table.seat)
        table.push(drawing.SHUFFLE, table.seat)
        drawing.draw_and_keep(table, table.seat, 7, 1)


@final
class Artist(Character):
    """Lays a coin on up to two districts, which are worth a point more for good."""

    def list_power(self, table: Table, out: IntList) -> None:
        player = table.player()
        cards = player.city.kinds() if player.coins and table.turn.power_uses < 2 else 0
        while cards:
            if player.has_plain(bits.lowest(cards)):
                out.add(moves.number(moves.BEAUTIFY, bits.lowest(cards)))
            cards = bits.without_lowest(cards)

    def use_power(self, table: Table, move: i64) -> None:
        table.turn.power_uses += 1
        table.player().coins -= 1
        table.player().beautified.add(moves.argument(move))
        table.tell("beautify", table.seat, card=moves.argument(move))


VOYAGE: Final = Voyage("voyage")
