"""The Tax Collector, a different character in each edition."""

from typing import final

from mypy_extensions import i64

from regalia.citadels.rules.pieces.names import NONE
from regalia.citadels.rules.play import moves
from regalia.citadels.rules.play.hooks import Character
from regalia.citadels.rules.play.table import Table
from regalia.core import bits
from regalia.core.intlist import IntList


@final
class ClassicTaxCollector(Character):
    """Once shown, gets a coin from every other player for each turn in which they built."""

    def __init__(self) -> None:
        super().__init__("tax-collector", 2)
        self.meddles = True

    def on_any_build(self, table: Table, seat: i64, is_standing: bool) -> None:
        table.untaxed_builders |= bits.only(seat)

    def on_start(self, table: Table) -> None:
        # Rank 1 may have built before this character was shown.
        self.on_any_turn_end(table)

    def on_any_turn_end(self, table: Table) -> None:
        collector = table.played_by(self.rank)
        if collector == NONE:
            return
        for seat in range(table.players):
            owes = seat != collector and bits.has(table.untaxed_builders, seat)
            if owes and table.seats[seat].coins:
                table.take_coins(collector, seat, 1, "tax")
        table.untaxed_builders = 0


@final
class TaxCollector(Character):
    """Every build pays a coin into a pot, which this character empties."""

    def __init__(self) -> None:
        super().__init__("tax-collector", 9)
        self.meddles = True

    def on_any_build(self, table: Table, seat: i64, is_standing: bool) -> None:
        is_exempt = table.rank == self.rank and seat == table.seat
        if is_standing and not is_exempt and table.seats[seat].coins:
            table.seats[seat].coins -= 1
            table.tax_pot += 1
            table.tell("pot-tax", seat, count=1)

    def list_power(self, table: Table, out: IntList) -> None:
        if table.tax_pot and not table.turn.power_uses:
            out.add(moves.COLLECT)

    def use_power(self, table: Table, move: i64) -> None:
        table.turn.power_uses = 1
        table.gain(table.seat, table.tax_pot, "collect")
        table.tax_pot = 0
