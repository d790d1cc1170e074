"""Random games over random casts: `python -m tests.citadels.soak EDITION GAMES`."""

import sys

import regalia
from regalia.core.rng import rng_from
from tests.citadels.census import count_cards


def soak(edition, casts, games_each):
    """A dead end raises an error, and a lost card would still be lost at the game's end."""
    played = 0
    for cast in range(casts):
        game = regalia.new(
            "citadels", 2 + cast % 7, cast, edition=edition, preset="random", chance="manual"
        )
        referee, rng = game._referee, rng_from(cast)
        table = referee.table.clone()
        for _ in range(games_each):
            table.copy_from(referee.table)
            table.play_out(rng)
            count_cards(table)
            assert not table.aside.size
            assert table.site < 0
            played += 1
    return played


if __name__ == "__main__":
    print(soak(sys.argv[1], int(sys.argv[2]) // 100, 100), "games, no fault")
