"""The weights of Splendor's networks. `splendor/learning/layers.py` says what they compute."""

from regalia.jewels.gems import COLOURS
from regalia.search.networks.files import Design
from regalia.splendor.bots.network import expansion_features, features, lookahead
from regalia.splendor.bots.network.features import MAX_SEATS
from regalia.splendor.bots.network.lookahead import TIES
from regalia.splendor.bots.network.places import PLAIN_LOGITS

_TABLE_IN, _CARD_IN = 8 * features.TABLE_WORDS, 8 * features.CARD_WORDS
# The base game's inputs, with the lookahead features. A game with expansions has more.
BASE_TABLE_IN = _TABLE_IN + 16 * lookahead.PLAYER_WORDS
BASE_CARD_IN = _CARD_IN + 8 * lookahead.CARD_WORDS
_TRUNK, _COLOUR, _MESSAGE = 192, 48, 16
# The outputs that belong to no card.
PLAIN_OUTPUTS = MAX_SEATS + PLAIN_LOGITS
# The table's words whose first five bytes go by colour.
COLOUR_WORDS = [*features.COLOUR_WORDS] + [
    features.TABLE_WORDS + player * lookahead.PLAYER_WORDS + word
    for player in range(2)
    for word in range(lookahead.COLOUR_WORDS)
]
TIE_BYTES = slice(_CARD_IN, _CARD_IN + COLOURS * TIES)


def _design(
    name: str, older: Design | None, table_in: int, card_in: int, table: int, card: int
) -> Design:
    """Builds a design.

    `table_in` and `card_in` count the inputs for the table and for a card, and `table` and `card`
    are the widths of their layers.
    """
    has_colours = card_in > _CARD_IN
    pooled = (table, card, card, card, card, *([COLOURS * _COLOUR] if has_colours else []))
    shapes = {
        "table": (table_in, table),
        "table.bias": (table,),
        "context": (table, card),
        "card": (card_in, card),
        "card2": (card, card),
        "card2.bias": (card,),
        "trunk": (sum(pooled), _TRUNK),
        "trunk.bias": (_TRUNK,),
        "trunk2": (_TRUNK, _TRUNK),
        "trunk2.bias": (_TRUNK,),
        "head": (_TRUNK, PLAIN_OUTPUTS + 2 * card),
        "head.bias": (PLAIN_OUTPUTS + 2 * card,),
    }
    colours = {
        "tell": (card, _MESSAGE),
        "colour": (TIES * _MESSAGE + len(COLOUR_WORDS), _COLOUR),
        "colour.bias": (_COLOUR,),
        "answer": (_COLOUR, TIES * _MESSAGE),
        "advice": (_MESSAGE, card),
    }
    return Design(name, shapes | colours if has_colours else shapes, older, {"trunk": pooled})


# The first design has no lookahead features and no colour layers, and only the last knows the
# expansions. Files of the older two are converted to the last when they are loaded.
_PLAIN_DESIGN = _design("splendor-1", None, _TABLE_IN, _CARD_IN, 96, 48)
_LOOKAHEAD_DESIGN = _design("splendor-2", _PLAIN_DESIGN, BASE_TABLE_IN, BASE_CARD_IN, 96, 48)
DESIGN = _design(
    "splendor-3",
    _LOOKAHEAD_DESIGN,
    BASE_TABLE_IN + 8 * expansion_features.TABLE_WORDS,
    BASE_CARD_IN + 8 * expansion_features.CARD_WORDS,
    128,
    64,
)
