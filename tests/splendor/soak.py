"""Random games over all combinations of expansions: `python -m tests.splendor.soak GAMES`."""

import sys
from itertools import combinations, product

import regalia
from regalia.core.rng import rng_from
from regalia.jewels import gems
from regalia.splendor.rules.expansions import strongholds
from regalia.splendor.rules.pieces.cards import FIRST
from tests.support.games import EXPANSIONS

COMBINATIONS = [list(own) for size in range(1, 5) for own in combinations(EXPANSIONS, size)]


def checksum(table):
    """The sums of 2 to the power of each card, noble and city, and the tokens: a quick census."""
    cards = sum(1 << card for card in table.market if card)
    for deck in range(table.decks):
        cards += table.unseen[deck] + table.discarded[deck] << FIRST[deck]
    tokens, nobles, cities, occupied = table.bank, table.nobles, table.cities, 0
    for player in table.seats:
        cards += sum(1 << card for card in [*player.cards(), *player.reserved] if card)
        tokens += player.tokens
        nobles += player.nobles + player.claimed
        cities += player.city and 1 << player.city
        assert max(gems.by_name(player.tokens, 6).values()) <= 7
        assert gems.total(player.tokens) <= 10
        assert strongholds.at_home(player) in range(4)
        assert not player.occupied & (occupied | ~table.open_slots)
        occupied |= player.occupied
    return cards, tokens, nobles, cities


def soak(deals, games_each):
    """A dead end raises an error, and a lost piece would still be lost at the game's end."""
    played = 0
    for expansions, players, seed in product(COMBINATIONS, (2, 3, 4), range(deals)):
        house_rules = {"strict_limit": seed % 4 == 1, "short_takes": seed % 4 == 2}
        game = regalia.new("splendor", players, seed, expansions=expansions, **house_rules)
        first, rng = game._referee.table, rng_from(seed)
        table, whole = first.clone(), checksum(first)
        for _ in range(games_each):
            table.copy_from(first)
            table.play_out(rng)
            assert checksum(table) == whole, (expansions, players, seed)
            played += 1
    return played


if __name__ == "__main__":
    print(soak(-(-int(sys.argv[1]) // 4500), 100), "games, no fault")
