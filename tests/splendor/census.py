from collections import Counter

from regalia.core.game import aids_of


def census(game):
    """Every piece of the game, counted."""
    view, position = game.view(None), game.position()
    tokens = Counter(view["bank"])
    rows = position["market"] + position.get("orient", [])
    cards = [card for row in rows for card in row if card] + position.get("discarded", [])
    nobles, cities = list(position["nobles"]), list(position.get("cities", []))
    for player in position["players"]:
        assert min(player["tokens"].values()) >= 0
        tokens.update(player["tokens"])
        cards += player["cards"] + player["reserved"]
        nobles += player["nobles"] + player.get("claimed", [])
        cities += filter(None, [player.get("city")])
    assert len(set(cards)) == len(cards)
    in_decks = sum(view["decks"]) + sum(view.get("orient_decks", []))
    return tokens, len(cards) + in_decks, sorted(nobles), sorted(cities), strongholds(game)


def strongholds(game):
    players = game.position()["players"]
    if "strongholds" not in players[0]:
        return None
    out = [player["strongholds"] for player in players]
    occupied = [card for own in out for card in set(own)]
    assert all(occupied)
    assert len(set(occupied)) == len(occupied)
    at_home = aids_of(game, None, False)["strongholds_at_home"]
    return [len(own) + home for own, home in zip(out, at_home, strict=True)]
