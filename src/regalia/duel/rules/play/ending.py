"""The end of a turn, and of the game."""

from typing import Final

from mypy_extensions import i64

from regalia.duel.rules.play.phases import ACTING, FINISHED
from regalia.duel.rules.play.player import Player
from regalia.duel.rules.play.table import ALL_TOKENS, Table
from regalia.jewels import gems

MAX_TURNS: Final = 200
# With `hoarding_loses`, a player who ends a turn with this count loses.
HOARDING_LIMIT: Final = 3


def is_hoarding(player: Player) -> bool:
    """Whether the player holds all the gold and both pearls."""
    return player.tokens >> 8 * gems.GOLD == ALL_TOKENS >> 8 * gems.GOLD


def end_turn(table: Table, player: Player) -> None:
    if player.hoarding and not is_hoarding(player):
        player.hoarding = 0
    if player.meets_a_victory() or player.hoarding == HOARDING_LIMIT or table.turn == MAX_TURNS:
        finish(table)
        return
    table.phase = ACTING
    table.turn += 1
    if table.has_extra_turn:
        table.has_extra_turn = False
        return
    table.seat = 1 - table.seat
    if table.hoarding_loses and is_hoarding(table.player()):
        table.player().hoarding += 1


def finish(table: Table) -> None:
    table.phase = FINISHED
    table.seat = 0
    table.has_extra_turn = False


def has_won(table: Table, seat: i64) -> bool:
    """Whether the seat would be the winner if the turn ended now."""
    return table.seats[seat].meets_a_victory() or table.seats[1 - seat].hoarding == HOARDING_LIMIT


def standing(table: Table, seat: i64) -> i64:
    """Orders the players. In a finished game only winning counts, and before that points do."""
    return i64(has_won(table, seat)) if table.phase == FINISHED else table.seats[seat].points
