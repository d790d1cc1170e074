from collections import Counter


def census(game):
    """Every piece of the game, counted."""
    view, position = game.view(None), game.position()
    tokens = Counter(view["bank"])
    cards = [card for row in position["market"] for card in row if card]
    nobles = list(position["nobles"])
    for player in position["players"]:
        assert min(player["tokens"].values()) >= 0
        tokens.update(player["tokens"])
        cards += player["cards"] + player["reserved"]
        nobles += player["nobles"]
    assert len(set(cards)) == len(cards)
    return tokens, len(cards) + sum(view["decks"]), sorted(nobles)
