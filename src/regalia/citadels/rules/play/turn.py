"""A turn: gathering, building, income, powers and its end."""

from typing import Final, final

from mypy_extensions import i64

from regalia.citadels.rules.pieces.names import NONE, PURPLE_CARDS
from regalia.citadels.rules.pieces.printed import EXTRA_COINS, EXTRA_DRAWN, EXTRA_INCOME, EXTRA_KEPT
from regalia.citadels.rules.play import building, drawing, hooks, moves
from regalia.citadels.rules.play.hooks import Step
from regalia.citadels.rules.play.table import Table
from regalia.citadels.rules.play.tasks import seat_of
from regalia.core import bits
from regalia.core.intlist import IntList


def gathered_coins(table: Table, seat: i64) -> i64:
    return 2 + table.trait(seat, EXTRA_COINS)


def _list_gathering(table: Table, out: IntList) -> None:
    out.add(moves.GATHER_COINS)
    if table.deck_size():
        out.add(moves.GATHER_CARDS)


def _gather(table: Table, seat: i64, move: i64) -> None:
    table.turn.gathered = True
    if move == moves.GATHER_COINS:
        table.gain(seat, gathered_coins(table, seat), "gather-coins")
    else:
        table.tell("gather-cards", seat)
        drawn, kept = 2 + table.trait(seat, EXTRA_DRAWN), 1 + table.trait(seat, EXTRA_KEPT)
        drawing.draw_and_keep(table, seat, drawn, kept)


def income(table: Table, seat: i64, colour: i64) -> i64:
    """What a character of that colour would bring the seat."""
    if colour == NONE:
        return 0
    return table.seats[seat].districts_of(colour) + table.trait(seat, EXTRA_INCOME)


def income_due(table: Table) -> i64:
    return i64(0) if table.turn.took_income else income(table, table.seat, table.character().colour)


def take_income(table: Table, as_cards: i64) -> None:
    coins = income_due(table) - as_cards
    table.turn.took_income = True
    if coins:
        table.gain(table.seat, coins, "income")
    if as_cards:
        table.tell("income-cards", table.seat, count=as_cards)
        drawing.draw(table, table.seat, as_cards)


def act(table: Table, move: i64) -> None:
    """Plays a build, a district's effect or the character's power."""
    verb = moves.verb(move)
    if verb == moves.BUILD:
        building.build(table, moves.argument(move))
        return
    player = table.player()
    cards = (player.city.kinds() | player.hand.kinds()) & PURPLE_CARDS
    while cards:
        district = hooks.district(table, bits.lowest(cards))
        if district.verb == verb:
            district.use(table, move)
            return
        cards = bits.without_lowest(cards)
    hooks.called(table).use_power(table, move)


@final
class Turn(Step):
    def start(self, table: Table, task: i64) -> bool:
        table.seat = seat_of(task)
        return True

    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        if table.turn.is_closed:
            out.add(moves.END)
            return
        character = hooks.called(table)
        if table.turn.gathered:
            building.list_builds(table, out)
        else:
            _list_gathering(table, out)
        if income_due(table):
            out.add(moves.INCOME)
        character.list_power(table, out)
        purple = table.player().purple() & ~table.turn.used
        while purple:
            hooks.district(table, bits.lowest(purple)).list_uses(table, out)
            purple = bits.without_lowest(purple)
        if table.turn.gathered and character.may_end(table):
            out.add(moves.END)

    def apply(self, table: Table, task: i64, move: i64) -> None:
        if move == moves.END:
            _end(table)
            return
        table.agenda.add(task)
        if move == moves.GATHER_COINS or move == moves.GATHER_CARDS:
            table.push(AFTER_GATHERING, table.seat)
            _gather(table, table.seat, move)
        elif move == moves.INCOME:
            take_income(table, income_due(table) if table.character().income_is_cards else i64(0))
        else:
            act(table, move)


def _end(table: Table) -> None:
    """Ends the turn. The classic tax comes first, then the districts, and then the character."""
    table.tell("end", table.seat)
    for meddler in table.setup.meddlers:
        hooks.hooks_of(meddler).on_any_turn_end(table)
    table.push(AFTER_TURN, table.seat)
    purple = table.player().purple()
    while purple:
        hooks.district(table, bits.lowest(purple)).on_turn_end(table)
        purple = bits.without_lowest(purple)


@final
class Begin(Step):
    """The seat gets the called character's powers, perhaps with the gathering already done."""

    def start(self, table: Table, task: i64) -> bool:
        if seat_of(task) != table.seat:
            table.tell("resume", seat_of(task), rank=table.rank)
        table.seat = seat_of(task)
        table.push(TURN, table.seat)
        if table.turn.gathered:
            table.push(AFTER_GATHERING, table.seat)
        hooks.called(table).on_start(table)
        return False


@final
class Gather(Step):
    """A gathering with nothing else on offer."""

    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        _list_gathering(table, out)

    def apply(self, table: Table, task: i64, move: i64) -> None:
        _gather(table, seat_of(task), move)


@final
class AfterGathering(Step):
    def start(self, table: Table, task: i64) -> bool:
        hooks.called(table).after_gathering(table)
        return False


@final
class AfterTurn(Step):
    def start(self, table: Table, task: i64) -> bool:
        hooks.called(table).on_turn_end(table)
        return False


@final
class Rest(Step):
    """Ends the turn of a killed character whom the Hospital allowed to gather."""

    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        out.add(moves.END)

    def apply(self, table: Table, task: i64, move: i64) -> None:
        table.tell("end", seat_of(task))


TURN: Final = Turn("turn")
BEGIN: Final = Begin("begin-turn")
GATHER: Final = Gather("gather")
AFTER_GATHERING: Final = AfterGathering("after-gathering")
AFTER_TURN: Final = AfterTurn("after-turn")
REST: Final = Rest("rest")
