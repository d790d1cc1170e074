"""The characters that lay markers, of which one is real: Magistrate and Blackmailer.

The marks are laid first and the real one is signed afterwards, so their order tells nothing.
"""

from typing import Final, final

from mypy_extensions import i64

from regalia.citadels.rules.pieces.markers import Markers
from regalia.citadels.rules.pieces.names import NONE
from regalia.citadels.rules.play import building, hooks, moves
from regalia.citadels.rules.play.draft import rank_named
from regalia.citadels.rules.play.hooks import Character, Step
from regalia.citadels.rules.play.table import Table
from regalia.citadels.rules.play.tasks import seat_of, target_of
from regalia.core import bits
from regalia.core.intlist import IntList


@final
class Mark(Step):
    """Lays the rest of the markers, and then signs one."""

    def __init__(self, name: str, verb: i64, count: i64) -> None:
        super().__init__(name)
        self.verb = verb
        self.count = count

    def markers(self, table: Table) -> Markers:
        return table.warrants if self.verb == moves.WARRANT else table.threats

    def start(self, table: Table, task: i64) -> bool:
        markers = self.markers(table)
        return not markers.real and bits.size(table.later_ranks() | markers.ranks) >= self.count

    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        marked = self.markers(table).ranks
        if bits.size(marked) < self.count:
            table.offer_ranks(out, self.verb, table.later_ranks() & ~marked)
        else:
            table.offer_ranks(out, moves.SIGN, marked)

    def apply(self, table: Table, task: i64, move: i64) -> None:
        seat, rank = seat_of(task), rank_named(table, move)
        if moves.verb(move) == moves.SIGN:
            self.markers(table).real = rank
            table.tell("sign", seat, rank=rank, seen_by=bits.only(seat))
        else:
            self.markers(table).ranks |= bits.only(rank)
            table.tell(self.name, seat, rank=rank)
            table.push(self, seat)


class Marker(Character):
    def __init__(self, name: str, rank: i64, step: Mark) -> None:
        super().__init__(name, rank)
        self.meddles = True
        self.step = step

    def list_power(self, table: Table, out: IntList) -> None:
        if not self.step.markers(table).ranks:
            table.offer_ranks(out, self.step.verb, table.later_ranks())

    def use_power(self, table: Table, move: i64) -> None:
        self.step.apply(table, table.agenda.last(), move)


@final
class Magistrate(Marker):
    """May take the first district that the character under the real warrant pays for."""

    def on_any_build(self, table: Table, seat: i64, is_standing: bool) -> None:
        is_first_paid = not is_standing and not table.turn.paid_for_build
        if is_first_paid and bits.has(table.warrants.ranks, table.rank):
            table.push(CONFISCATE, table.played_by(self.rank), seat)


@final
class Confiscate(Step):
    """The Magistrate is asked under every warrant, so that asking does not reveal the real one."""

    def start(self, table: Table, task: i64) -> bool:
        return table.site != NONE and seat_of(task) == table.played_by(1)

    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        seat, card = seat_of(task), table.site
        fits = not table.seats[seat].city.has(card)
        if table.warrants.real == table.rank and fits:  # noqa: SIM102
            if hooks.district(table, card).may_enter(table, seat):
                out.add(moves.CONFISCATE)
        out.add(moves.DECLINE)

    def apply(self, table: Table, task: i64, move: i64) -> None:
        seat, builder = seat_of(task), target_of(task)
        if move == moves.DECLINE:
            table.tell("let-pass", seat, builder)
            return
        table.warrants.is_public = True
        # This was the turn's first paid build, so its price is all that has been spent.
        table.seats[builder].coins += table.turn.spent
        table.tell("confiscate", seat, builder, table.site, count=table.turn.spent)
        table.turn.spent = 0
        building.finish(table, seat)


@final
class Blackmailer(Marker):
    """A threatened player pays half their stash, or risks all of it."""

    def hold_up_turn(self, table: Table, holder: i64) -> bool:
        if not bits.has(table.threats.ranks, table.rank):
            return False
        table.push(ANSWER_THREAT, holder, table.played_by(self.rank))
        return True


def bribe(table: Table, seat: i64) -> i64:
    return table.seats[seat].coins // 2


@final
class AnswerThreat(Step):
    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        out.add(moves.BRIBE)
        out.add(moves.REFUSE)

    def apply(self, table: Table, task: i64, move: i64) -> None:
        victim, blackmailer = seat_of(task), target_of(task)
        if move == moves.BRIBE:
            table.take_coins(blackmailer, victim, bribe(table, victim), "bribe")
        else:
            table.tell("refuse", victim, blackmailer)
            table.push(EXPOSE, blackmailer, victim)


@final
class Expose(Step):
    """The Blackmailer is asked after every refusal, so that asking reveals nothing."""

    def start(self, table: Table, task: i64) -> bool:
        return table.threats.real != 0

    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        out.add(moves.EXPOSE)
        out.add(moves.DECLINE)

    def apply(self, table: Table, task: i64, move: i64) -> None:
        seat, victim = seat_of(task), target_of(task)
        if move == moves.DECLINE:
            table.tell("let-pass", seat, victim)
            return
        # With two markers, showing either tells which is real.
        table.threats.is_public = True
        if table.threats.real == table.rank:
            table.take_coins(seat, victim, table.seats[victim].coins, "blackmail")
        else:
            table.tell("bluff", seat, victim)


LAY_WARRANTS: Final = Mark("warrant", moves.WARRANT, 3)
LAY_THREATS: Final = Mark("threaten", moves.THREATEN, 2)
CONFISCATE: Final = Confiscate("confiscate")
ANSWER_THREAT: Final = AnswerThreat("answer-threat")
EXPOSE: Final = Expose("expose")
