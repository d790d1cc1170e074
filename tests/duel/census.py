from collections import Counter

from regalia.duel.formats.piece_fields import LETTERS
from regalia.jewels.gems import KINDS


def census(game):
    """Every piece of the game, counted."""
    view, position = game.view(None), game.position()
    tokens = Counter(view["bag"])
    tokens.update(
        KINDS[LETTERS.index(cell)] for row in view["board"] for cell in row if cell != "."
    )
    cards = [card for row in position["pyramid"] for card in row if card]
    royals, privileges = list(view["royals"]), [view["supply"]]
    for player in position["players"]:
        tokens.update(player["tokens"])
        cards += player["cards"] + player["reserved"]
        royals += player["royals"]
        privileges.append(player["privileges"])
    assert len(set(cards)) == len(cards)
    assert min(privileges) >= 0
    return tokens, len(cards) + sum(view["decks"]), sorted(royals), sum(privileges)
