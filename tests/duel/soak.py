"""Random games with each pair of options: `python -m tests.duel.soak GAMES`."""

import sys
from itertools import product

import regalia
from regalia.core import bits
from regalia.core.game import true_state
from regalia.core.rng import rng_from
from regalia.duel.rules.pieces.cards import FIRST
from regalia.jewels import gems


def checksum(table):
    """The tokens, and the sums of 2 to the power of each card and royal: a quick census."""
    cards = sum(1 << card for card in table.pyramid if card)
    cards += sum(unseen << FIRST[deck] for deck, unseen in enumerate(table.unseen))
    tokens, royals = table.bag + table.board.tokens_on(table.board.occupied()), table.royals_left()
    assert bits.size(table.board.occupied()) + bits.size(table.board.gaps) == 25
    assert max(gems.by_name(table.bag, 7).values()) <= 4
    for player in table.seats:
        cards += sum(1 << card for card in [*player.cards(), *player.reserved] if card)
        tokens += player.tokens
        royals += player.royals
        assert gems.total(player.tokens) <= 10
        assert min(player.privileges, table.privileges_in_supply()) >= 0
    return cards, tokens, royals


def soak(deals, games_each):
    """A dead end raises an error, and a lost piece would still be lost at the game's end."""
    played = 0
    for late, hoarding, seed in product((False, True), (False, True), range(deals)):
        game = regalia.new("splendor-duel", 2, seed, late_refill=late, hoarding_loses=hoarding)
        first, rng = true_state(game), rng_from(seed)
        table, whole = first.clone(), checksum(first)
        for _ in range(games_each):
            table.copy_from(first)
            table.play_out(rng)
            assert checksum(table) == whole, (late, hoarding, seed)
            played += 1
    return played


if __name__ == "__main__":
    print(soak(-(-int(sys.argv[1]) // 400), 100), "games, no fault")
