"""Calling the ranks, and the end of a round."""

from typing import Final, final

from mypy_extensions import i64

from regalia.citadels.rules.pieces.names import NONE, ROYAL_RANK
from regalia.citadels.rules.pieces.printed import GATHERS_WHEN_KILLED
from regalia.citadels.rules.play import hooks
from regalia.citadels.rules.play.draft import OPEN_DRAFT
from regalia.citadels.rules.play.hooks import Step, hooks_of
from regalia.citadels.rules.play.table import Table
from regalia.citadels.rules.play.turn import BEGIN, GATHER, REST
from regalia.core import bits

MAX_ROUNDS: Final = 100


def call_next_rank(table: Table) -> None:
    if table.rank == table.setup.last_rank:
        _end_round(table)
        return
    table.rank += 1
    table.turn.clear()
    holder = table.holder(table.rank)
    is_killed = table.rank == table.killed
    if holder == NONE or (is_killed and not table.trait(holder, GATHERS_WHEN_KILLED)):
        table.tell("silence", NONE, rank=table.rank)
    else:
        table.seat = holder
        table.shown |= bits.only(table.rank)
        table.tell("show", holder, rank=table.rank)
        if is_killed:
            table.push(REST, holder)
            table.push(GATHER, holder)
        else:
            _open_turn(table, holder)
    if table.listener is not None:
        table.listener.ranks_told()


def _open_turn(table: Table, holder: i64) -> None:
    if table.rank == table.robbed:
        table.take_coins(table.played_by(2), holder, table.seats[holder].coins, "theft")
    character = hooks.called(table)
    character.on_shown(table, holder)
    if character.replace_turn(table, holder):
        return
    is_bewitched = table.rank == table.bewitched
    table.push(BEGIN, table.played_by(table.rank))
    gathers_first = is_bewitched or table.setup.gather_first
    for meddler in table.setup.meddlers:
        gathers_first = hooks.hooks_of(meddler).hold_up_turn(table, holder) or gathers_first
    if gathers_first:
        table.push(GATHER, holder)


def _end_round(table: Table) -> None:
    table.push(NEXT_ROUND, 0)
    if not table.killed:
        return
    victim = table.holder(table.killed)
    if victim == NONE:
        return
    # Everyone has seen who missed a turn, so the victim is announced.
    table.tell("victim", victim, rank=table.killed)
    if table.killed == ROYAL_RANK:
        table.shown |= bits.only(ROYAL_RANK)
        if table.listener is not None:
            table.listener.ranks_told()
        for character in table.setup.cast:
            hooks_of(character).on_royal_death(table, victim)


@final
class NextRound(Step):
    def start(self, table: Table, task: i64) -> bool:
        if table.completed or table.round == MAX_ROUNDS:
            table.is_over = True
            table.agenda.count = 0
            table.tell("game-over", NONE)
        else:
            table.round += 1
            table.push(OPEN_DRAFT, 0)
        return False


NEXT_ROUND: Final = NextRound("next-round")
