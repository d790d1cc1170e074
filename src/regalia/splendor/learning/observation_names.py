"""The name of each byte of Splendor's observation. `name*` stands for one byte for each colour."""

import re

from regalia.jewels import gems
from regalia.jewels.holder import MAX_RESERVED
from regalia.parts.layouts import distinct, named, numbered
from regalia.splendor.rules.play.table import MOST_SLOTS, ROW
from regalia.splendor.rules.state import Splendor

_TABLE = """
    seat to_move phase round target deck_1.size deck_2.size deck_3.size
    bank* bank.gold passes house_rules
    payment* payment.gold - payment.card
"""
_NOBLE = "needs* - - id"
_CARD = "cost* bonus points id"
_HOLDINGS = """
    tokens* tokens.gold - -
    bonuses* points nobles blind
"""
_EXPANSIONS = """
    expansions effect_card first_discard pair payment.card_gold
    orient_deck_1.size orient_deck_2.size orient_deck_3.size
"""
_CITY = "needs* needs.any_one points id"
_EXPANSION_HOLDINGS = """
    city posts card_gold cards claimed_low claimed_high - -
    copies* - - -
"""


def _named(layout: str, *parts: str) -> list[str]:
    by_colour = " ".join(rf"\1.{gem}" for gem in gems.NAMES[: gems.COLOURS])
    return named(re.sub(r"(\S+)\*", by_colour, layout), *parts)


def _cards(rows: str, width: int) -> list[str]:
    return [card for row in numbered(rows, 3) for card in numbered(f"{row}.card", width)]


def observation_names(table: Splendor) -> list[str]:
    players = ["own", *numbered("rival", table.players - 1)]
    names = _named(_TABLE) + _named(_NOBLE, *numbered("noble", 5))
    names += _named(_CARD, *_cards("level", ROW))
    for player in players:
        names += _named(_HOLDINGS, player)
        names += _named(_CARD, *numbered(f"{player}.reserved", MAX_RESERVED))
    if table.expansions:
        names += _named(_EXPANSIONS) + _named(_CITY, *numbered("city", 3))
        names += _named(_CARD, *_cards("orient", 2))
        slots = _cards("level", ROW) + _cards("orient", ROW)
        names += _named("strongholds", *slots[:MOST_SLOTS]) + _named(_EXPANSION_HOLDINGS, *players)
    return distinct(names)
