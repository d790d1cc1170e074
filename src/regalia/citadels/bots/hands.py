"""Inputs for guessing a rival's hand. Players build what they can, so a hand is not random.

A row asks how likely one seat is to hold one card. It has only public facts.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.citadels.bots import worth
from regalia.citadels.rules.pieces.names import COLOUR, FIRST_CARDS
from regalia.citadels.rules.play.table import Table
from regalia.core.packing import eight
from regalia.search.networks.words import capped, flag, quarter

HAND_WORDS: Final = 2
# A row's first byte numbers its card. Cards that are newer than the networks share one number.
HAND_CARDS: Final = FIRST_CARDS + 1


def write_guess(table: Table, seat: i64, card: i64, out: vec[i64], at: i64) -> None:
    player, cost = table.seats[seat], table.setup.cost[card]
    out[at] = eight(
        min(card, FIRST_CARDS),
        cost,
        min(capped(player.coins - cost), 8),
        min(capped(cost - player.coins), 8),
        flag(cost <= player.coins),
        flag(player.city.has(card)),
        flag(player.districts_of(COLOUR[card]) == 0),
        player.districts_of(COLOUR[card]),
    )
    out[at + 1] = eight(
        min(player.coins, 12),
        min(player.hand.size, 12),
        flag(player.hand.size == 1),
        worth.districts_to_go(table, seat),
        min(player.city.size, 12),
        min(table.round, 16),
        quarter(table.score(seat)),
        flag(table.players < 4),
    )
