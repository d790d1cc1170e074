"""All that is printed on the pieces, for pages and programs."""

from typing import cast

from regalia.duel.formats.piece_fields import LETTERS
from regalia.duel.formats.schemas import DuelCatalog, DuelOptions, JewelCard, Royal
from regalia.duel.rules.pieces import cards, grid
from regalia.duel.rules.play import ending, player
from regalia.duel.rules.play.table import ALL_TOKENS, FIRST_SLOT, PRIVILEGES
from regalia.jewels import gems
from regalia.jewels.holder import MAX_RESERVED, MAX_TOKENS


def _card(card: int) -> JewelCard:
    printed = {
        "id": card,
        "level": cards.LEVEL[card] + 1,
        "bonus": cards.BONUS_NAMES[cards.BONUS[card]],
        "bonus_count": cards.BONUS_COUNT[card],
        "points": cards.POINTS[card],
        "crowns": cards.CROWNS[card],
        "ability": cards.ABILITIES[cards.ABILITY[card]],
        "cost": gems.present(cards.COST[card]),
    }
    return cast(JewelCard, printed)


def _royal(royal: int) -> Royal:
    ability = cards.ABILITIES[cards.ROYAL_ABILITY[royal]]
    return cast(Royal, {"id": royal, "points": cards.ROYAL_POINTS[royal], "ability": ability})


def write_catalog(defaults: DuelOptions) -> DuelCatalog:
    return {
        "cards": [_card(card) for card in range(1, cards.CARDS + 1)],
        "royals": [_royal(royal) for royal in range(1, cards.ROYALS + 1)],
        "tokens": gems.present(ALL_TOKENS),
        "letters": dict(zip(gems.KINDS, LETTERS, strict=False)),
        "spiral": [grid.NAMES[cell] for cell in grid.SPIRAL],
        "options": defaults,
        "limits": {
            "tokens": MAX_TOKENS,
            "reserved": MAX_RESERVED,
            "privileges": PRIVILEGES,
            "turns": ending.MAX_TURNS,
            "hoarding": ending.HOARDING_LIMIT,
            "points": player.WINNING_POINTS,
            "crowns": player.WINNING_CROWNS,
            "colour_points": player.WINNING_COLOUR_POINTS,
            "royal_crowns": [player.FIRST_ROYAL_CROWNS, player.SECOND_ROYAL_CROWNS],
            "rows": [FIRST_SLOT[level + 1] - FIRST_SLOT[level] for level in range(cards.LEVELS)],
        },
    }
