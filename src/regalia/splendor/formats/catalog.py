"""All that is printed on the pieces, for pages and programs."""

from regalia.jewels import gems
from regalia.jewels.holder import MAX_RESERVED, MAX_TOKENS
from regalia.jewels.schemas import GEMS
from regalia.splendor.formats.options import MAX_TARGET
from regalia.splendor.formats.reachability import nobles_laid
from regalia.splendor.formats.schemas import (
    Card,
    City,
    Noble,
    OrientCard,
    Post,
    SplendorCatalog,
    SplendorOptions,
)
from regalia.splendor.rules.expansions import cities, orient, strongholds, trading_posts
from regalia.splendor.rules.pieces import cards, nobles
from regalia.splendor.rules.play.ending import MAX_ROUNDS
from regalia.splendor.rules.play.table import ORIENT_ROW, ROW


def _card(card: int) -> Card:
    return {
        "id": card,
        "level": cards.LEVEL[card] + 1,
        "bonus": GEMS[cards.BONUS_COLOUR[card]],
        "points": cards.POINTS[card],
        "cost": gems.present(cards.COST[card]),
    }


def _orient_card(card: int) -> OrientCard:
    colour, is_copy = cards.BONUS_COLOUR[card], orient.is_copy(card)
    given_up = orient.BONUSES_TO_DISCARD * (cards.KIND[card] == cards.DISCARD)
    return {
        "id": card,
        "level": cards.LEVEL[card] + 1,
        "bonus": GEMS[colour] if colour != cards.NO_COLOUR else "copy" if is_copy else "none",
        "bonus_count": gems.total(cards.BONUSES[card]) + is_copy,
        "points": cards.POINTS[card],
        "cost": gems.present(cards.COST[card]),
        "kind": cards.KINDS[cards.KIND[card]],
        "discard": gems.present(given_up * gems.one(orient.discard_colour(card))),
    }


def _noble(noble: int) -> Noble:
    needs = gems.present(nobles.NOBLE_NEEDS[noble])
    return {"id": noble, "points": nobles.NOBLE_POINTS, "needs": needs}


def _city(city: int) -> City:
    return {
        "id": city,
        "points": cities.LEAST_POINTS[city],
        "needs": gems.present(cities.NEEDS[city]),
        "any_one_colour": cities.ANY_ONE_COLOUR[city],
    }


def _post(post: int) -> Post:
    return {
        "id": post,
        "power": trading_posts.POWERS[post - 1],
        "needs": gems.present(trading_posts.NEEDS[post]),
        "nobles": trading_posts.NOBLES_NEEDED[post],
    }


def write_catalog(defaults: SplendorOptions, table_sizes: range) -> SplendorCatalog:
    return {
        "cards": [_card(card) for card in range(1, cards.CARDS + 1)],
        "nobles": [_noble(noble) for noble in range(1, nobles.ALL_NOBLES + 1)],
        "orient": [_orient_card(card) for card in range(cards.FIRST_ORIENT, cards.ALL_CARDS + 1)],
        "cities": [_city(city) for city in range(1, cities.ALL_CITIES + 1)],
        "posts": [_post(post) for post in range(1, trading_posts.POSTS + 1)],
        "options": defaults,
        "limits": {
            "tokens": MAX_TOKENS,
            "reserved": MAX_RESERVED,
            "rounds": MAX_ROUNDS,
            "target": MAX_TARGET,
            "row": ROW,
            "orient_row": ORIENT_ROW,
            "nobles": {str(players): nobles_laid(players) for players in table_sizes},
            "base_nobles": nobles.BASE_NOBLES,
            "cities": cities.ON_TABLE,
            "strongholds": strongholds.STRONGHOLDS_EACH,
        },
    }
