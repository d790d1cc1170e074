"""Random games over random casts: `python -m tests.citadels.soak EDITION GAMES`."""

import sys

import regalia
from regalia.citadels.rules.play.table import GROUP_START
from regalia.core.rng import rng_from
from tests.citadels.census import count_cards


def checksum(table):
    """How many cards there are, and the sum of 2 to the power of each: a quick census."""
    piles = [table.deck, table.aside, table.tucked]
    piles += [pile for player in table.seats for pile in (player.hand, player.city)]
    buried = table.buried.to_list()
    powers = sum([pile.ones + 2 * pile.twos + 4 * pile.fours for pile in piles])
    powers += sum([1 << entry % GROUP_START for entry in buried])
    return sum([pile.size for pile in piles]) + len(buried), powers


def soak(edition, casts, games_each):
    """A dead end raises an error, and a lost card would still be lost at the game's end."""
    played = 0
    for cast in range(casts):
        game = regalia.new(
            "citadels", 2 + cast % 7, cast, edition=edition, preset="random", chance="manual"
        )
        referee, rng = game._referee, rng_from(cast)
        table = referee.table.clone()
        whole = checksum(table)
        for _ in range(games_each):
            table.copy_from(referee.table)
            table.play_out(rng)
            assert checksum(table) == whole
            assert not table.aside.size
            assert table.site < 0
            played += 1
        count_cards(table)
    return played


if __name__ == "__main__":
    print(soak(sys.argv[1], int(sys.argv[2]) // 100, 100), "games, no fault")
