"""The end of a turn, with its noble, and the end of the game."""

from typing import Final

from mypy_extensions import i64

from regalia.core import bits
from regalia.splendor.rules.pieces.nobles import nobles_met
from regalia.splendor.rules.play.phases import ACTING, FINISHED
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.play.table import ORIENT, Table

MAX_ROUNDS: Final = 100


def visitors(table: Table, player: Player) -> i64:
    """The nobles who would visit the player, as a bit set."""
    return (table.nobles | player.claimed) & player.nobles_met


def visitors_with(table: Table, player: Player, more_bonuses: i64) -> i64:
    return (table.nobles | player.claimed) & nobles_met(player.bonuses + more_bonuses)


def receive_noble(table: Table, player: Player, noble: i64) -> None:
    table.nobles &= ~bits.only(noble)
    player.claimed &= ~bits.only(noble)
    player.gain_noble(noble)


def has_turn_to_come(table: Table, seat: i64) -> bool:
    """Whether the seat is still to act in this round."""
    return seat > table.seat or (seat == table.seat and table.phase == ACTING)


def has_reached_goal(table: Table, player: Player) -> bool:
    return player.points >= table.goal or player.city != 0


def is_goal_reached(table: Table) -> bool:
    for seat in range(table.players):
        if has_reached_goal(table, table.seats[seat]) and not _may_yet_fall(table, seat):
            return True
    return False


def _may_yet_fall(table: Table, seat: i64) -> bool:
    """Whether the seat's points may still fall in this turn, as they can with the Orient."""
    is_in_mid_turn = seat == table.seat and table.phase != ACTING and table.phase != FINISHED
    return is_in_mid_turn and table.has(ORIENT)


def is_last_round(table: Table) -> bool:
    return table.round == MAX_ROUNDS or is_goal_reached(table)


def end_turn(table: Table) -> None:
    table.phase = ACTING
    if table.passes == table.players:
        finish(table)
    elif table.seat + 1 < table.players:
        table.seat += 1
    elif is_last_round(table):
        finish(table)
    else:
        table.seat = 0
        table.round += 1


def finish(table: Table) -> None:
    table.phase = FINISHED
    table.seat = 0


def standing_of(points: i64, cards: i64) -> i64:
    """A number that orders players by points, and then by having fewer cards."""
    return points * 128 - cards


def standing(player: Player) -> i64:
    """A number that orders players at the end. Whoever holds a city comes before all who do not."""
    return standing_of(player.points + bits.when(player.city != 0, 1000), player.card_count)
