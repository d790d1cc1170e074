"""The characters that name another: Assassin, Thief and Witch. `calling` honours their marks."""

from typing import Final, final

from mypy_extensions import i64

from regalia.citadels.rules.play import moves
from regalia.citadels.rules.play.draft import rank_named
from regalia.citadels.rules.play.hooks import Character, Step
from regalia.citadels.rules.play.table import Table
from regalia.citadels.rules.play.tasks import seat_of
from regalia.citadels.rules.play.turn import GATHER
from regalia.core.intlist import IntList


@final
class Assassin(Character):
    """Kills a character, who loses its turn."""

    def list_power(self, table: Table, out: IntList) -> None:
        if not table.killed:
            table.offer_ranks(out, moves.KILL, table.later_ranks())

    def use_power(self, table: Table, move: i64) -> None:
        table.killed = rank_named(table, move)
        table.tell("kill", table.seat, rank=table.killed)


@final
class Thief(Character):
    """Takes a character's whole stash when it is shown."""

    def list_power(self, table: Table, out: IntList) -> None:
        if not table.robbed:
            table.offer_ranks(out, moves.ROB, table.later_ranks())

    def use_power(self, table: Table, move: i64) -> None:
        table.robbed = rank_named(table, move)
        table.tell("rob", table.seat, rank=table.robbed)


@final
class Witch(Character):
    """Gathers, names a character, and plays the rest of that one's turn."""

    def replace_turn(self, table: Table, holder: i64) -> bool:
        table.push(BEWITCH, holder)
        table.push(GATHER, holder)
        return True


@final
class Bewitch(Step):
    def start(self, table: Table, task: i64) -> bool:
        return table.played_by(1) == seat_of(task) and table.later_ranks() != 0

    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        table.offer_ranks(out, moves.BEWITCH, table.later_ranks())

    def apply(self, table: Table, task: i64, move: i64) -> None:
        table.bewitched = rank_named(table, move)
        table.tell("bewitch", seat_of(task), rank=table.bewitched)


BEWITCH: Final = Bewitch("bewitch")
