"""Strongholds claim open cards. Three on a card let their owner buy it besides their action."""

from typing import Final

from mypy_extensions import i64

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.jewels.holder import NO_CARD
from regalia.splendor.rules.play import moves
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.play.table import Table

STRONGHOLDS_EACH: Final = 3


def count_on(player: Player, slot: i64) -> i64:
    once, twice = i64(bits.has(player.occupied, slot)), i64(bits.has(player.occupied_twice, slot))
    return once + twice + i64(bits.has(player.occupied_thrice, slot))


def at_home(player: Player) -> i64:
    out = bits.size(player.occupied) + i64(player.occupied_twice != 0)
    return STRONGHOLDS_EACH - out - i64(player.occupied_thrice != 0)


def barred_slots(table: Table, player: Player) -> i64:
    """The slots that bear another player's stronghold, as a bit set."""
    occupied: i64 = 0
    for anyone in table.seats:
        occupied |= anyone.occupied
    return occupied & ~player.occupied


def bars(table: Table, player: Player, card: i64) -> bool:
    slot = table.slot_of(card)
    return slot >= 0 and bits.has(barred_slots(table, player), slot)


def occupier(table: Table, slot: i64) -> i64:
    """The seat whose strongholds stand on the slot, or -1."""
    for seat in range(table.players):
        if bits.has(table.seats[seat].occupied, slot):
            return seat
    return -1


def place(player: Player, slot: i64) -> None:
    player.occupied_thrice |= player.occupied_twice & bits.only(slot)
    player.occupied_twice |= player.occupied & bits.only(slot)
    player.occupied |= bits.only(slot)


def _lift(player: Player, slot: i64) -> None:
    player.occupied &= player.occupied_twice | ~bits.only(slot)
    player.occupied_twice &= player.occupied_thrice | ~bits.only(slot)
    player.occupied_thrice &= ~bits.only(slot)


def send_home(player: Player, slot: i64) -> None:
    player.occupied &= ~bits.only(slot)
    player.occupied_twice &= ~bits.only(slot)
    player.occupied_thrice &= ~bits.only(slot)


def besieged_card(table: Table, player: Player) -> i64:
    """The card that bears all three of the player's strongholds, or NO_CARD."""
    if not player.occupied_thrice:
        return NO_CARD
    return table.market[bits.lowest(player.occupied_thrice)]


def count_steps(table: Table, player: Player) -> i64:
    barred = barred_slots(table, player)
    goals = bits.size(table.open_slots & ~barred)
    places = bits.when(at_home(player) > 0, goals)
    return bits.size(barred) + places + bits.size(player.occupied) * (goals - 1)


def _nth_step(table: Table, player: Player, index: i64) -> i64:
    """The legal stronghold move at that index: removals come first, then placings, then moves."""
    market, barred = table.market, barred_slots(table, player)
    goals = table.open_slots & ~barred
    if index < bits.size(barred):
        return moves.REMOVE - 1 + market[bits.nth(barred, index)]
    index -= bits.size(barred)
    places = bits.when(at_home(player) > 0, bits.size(goals))
    if index < places:
        return moves.PLACE - 1 + market[bits.nth(goals, index)]
    index, each = index - places, bits.size(goals) - 1
    origin = bits.nth(player.occupied, index // each)
    goal = bits.nth(goals & ~bits.only(origin), index % each)
    return moves.move_stronghold(market[origin], market[goal])


def list_steps(table: Table, player: Player, out: IntList) -> None:
    for index in range(count_steps(table, player)):
        out.add(_nth_step(table, player, index))


def random_step(table: Table, player: Player, rng: Rng) -> i64:
    return _nth_step(table, player, rng.below(count_steps(table, player)))


def make_step(table: Table, player: Player, move: i64) -> None:
    if move >= moves.MOVE:
        _lift(player, table.slot_of(moves.origin_of(move)))
        place(player, table.slot_of(moves.goal_of(move)))
        return
    slot = table.slot_of(moves.SUBJECT[move])
    if move >= moves.REMOVE:
        _lift(table.seats[occupier(table, slot)], slot)
    else:
        place(player, slot)
