"""The weights of Splendor's networks. `training/splendor/layers.py` says what they compute."""

from regalia.bots.networks.files import Design
from regalia.bots.splendor.network import features, lookahead
from regalia.bots.splendor.network.features import MAX_SEATS, PLAIN_LOGITS
from regalia.bots.splendor.network.lookahead import TIES
from regalia.splendor.pieces.gems import COLOURS

_TABLE_IN, _CARD_IN = 8 * features.TABLE_WORDS, 8 * features.CARD_WORDS
_TABLE, _CARD, _TRUNK, _COLOUR, _MESSAGE = 96, 48, 192, 48, 16
# The outputs that belong to no card.
PLAIN_OUTPUTS = MAX_SEATS + PLAIN_LOGITS
# The table's words whose first five bytes go by colour.
COLOUR_WORDS = [*features.COLOUR_WORDS] + [
    features.TABLE_WORDS + player * lookahead.PLAYER_WORDS + word
    for player in range(2)
    for word in range(lookahead.COLOUR_WORDS)
]
TIE_BYTES = slice(_CARD_IN, _CARD_IN + COLOURS * TIES)

# About twice as fast, since it has no lookahead features and no colour layers.
PLAIN_DESIGN = Design(
    "splendor-1",
    {
        "table": (_TABLE_IN, _TABLE),
        "table.bias": (_TABLE,),
        "context": (_TABLE, _CARD),
        "card": (_CARD_IN, _CARD),
        "card2": (_CARD, _CARD),
        "card2.bias": (_CARD,),
        "trunk": (_TABLE + 4 * _CARD, _TRUNK),
        "trunk.bias": (_TRUNK,),
        "trunk2": (_TRUNK, _TRUNK),
        "trunk2.bias": (_TRUNK,),
        "head": (_TRUNK, PLAIN_OUTPUTS + 2 * _CARD),
        "head.bias": (PLAIN_OUTPUTS + 2 * _CARD,),
    },
)
DESIGN = Design(
    "splendor-2",
    PLAIN_DESIGN.shapes
    | {
        "table": (_TABLE_IN + 16 * lookahead.PLAYER_WORDS, _TABLE),
        "card": (_CARD_IN + 8 * lookahead.CARD_WORDS, _CARD),
        "tell": (_CARD, _MESSAGE),
        "colour": (TIES * _MESSAGE + len(COLOUR_WORDS), _COLOUR),
        "colour.bias": (_COLOUR,),
        "answer": (_COLOUR, TIES * _MESSAGE),
        "advice": (_MESSAGE, _CARD),
        "trunk": (_TABLE + 4 * _CARD + COLOURS * _COLOUR, _TRUNK),
    },
    PLAIN_DESIGN,
)
