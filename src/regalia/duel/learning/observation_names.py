"""The name of each byte of Duel's observation.

`name*` stands for one byte for each colour, and `name**` for those, gold and pearls.
"""

import re

from regalia.duel.rules.pieces.cards import LEVELS
from regalia.duel.rules.pieces.grid import SIDE
from regalia.duel.rules.play.table import FIRST_SLOT
from regalia.jewels import gems
from regalia.jewels.holder import MAX_RESERVED
from regalia.parts.layouts import distinct, named, numbered

_TABLE = """
    seat to_move phase round is_odd_turn deck_1.size deck_2.size deck_3.size
    bag** supply
    payment** payment.card
    replenished extra_turn effect_card royals late_refill hoarding_loses - -
"""
_CARD = """
    cost* - cost.pearl id
    bonus bonus_count points crowns ability - - -
"""
_HOLDINGS = """
    tokens** privileges
    bonuses* points crowns cards
    colour_points* royals blind hoarding
"""


def _named(layout: str, *parts: str) -> list[str]:
    layout = re.sub(r"(\S+)\*\*", r"\1* \1.gold \1.pearl", layout)
    by_colour = " ".join(rf"\1.{gem}" for gem in gems.NAMES[: gems.COLOURS])
    return named(re.sub(r"(\S+)\*", by_colour, layout), *parts)


def observation_names() -> list[str]:
    names = _named(_TABLE)
    for row in range(1, SIDE + 1):
        names += _named(f"a{row} b{row} c{row} d{row} e{row} - - -", "board")
    for level, part in enumerate(numbered("level", LEVELS)):
        slots = FIRST_SLOT[level + 1] - FIRST_SLOT[level]
        names += _named(_CARD, *numbered(f"{part}.card", slots))
    for player in ("own", "rival_1"):
        names += _named(_HOLDINGS, player)
        names += _named(_CARD, *numbered(f"{player}.reserved", MAX_RESERVED))
    return distinct(names)
