from collections import Counter


def census(game):
    return count_cards(game._referee.state)


def count_cards(table):
    """Every district of the game, counted in the engine's own piles."""
    piles = [table.deck, table.aside, table.tucked]
    piles += [pile for player in table.seats for pile in (player.hand, player.city)]
    cards = Counter(card for pile in piles for card in pile.cards())
    cards.update(card for group in table.buried_groups() for card in group)
    cards.update([table.site] if table.site >= 0 else [])
    assert sum(pile.size for pile in piles) == sum(len(pile.cards()) for pile in piles)
    assert min(player.coins for player in table.seats) >= 0
    assert cards == Counter(table.setup.deck.cards())
    return cards
