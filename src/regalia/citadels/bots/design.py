"""The weights of Citadels' networks, which serve every table size and cast.

`citadels/learning/layers.py` says what they compute.
"""

from regalia.citadels.bots import features
from regalia.citadels.bots.features import CONTEXT_WORDS, MOVE_WORDS, SEAT_WORDS
from regalia.citadels.bots.hands import HAND_CARDS, HAND_WORDS
from regalia.search.networks.files import Design

CONTEXT_COUNT_BYTES, SEAT_COUNT_BYTES = 8 * features.CONTEXT_COUNTS, 8 * features.SEAT_COUNTS
_CONTEXT_BITS = 64 * (CONTEXT_WORDS - features.CONTEXT_COUNTS)
_SEAT_BITS = 64 * (SEAT_WORDS - features.SEAT_COUNTS)
_CONTEXT, _MOVE, _SEAT, _HAND = 96, 64, 96, 24

_FIRST_DESIGN = Design(
    "citadels-1",
    {
        "context": (248, _CONTEXT),
        "context.bias": (_CONTEXT,),
        "context2": (_CONTEXT, _MOVE),
        "verb": (features.VERBS, _MOVE),
        "subject": (features.SUBJECTS, _MOVE),
        "move": (30, _MOVE),
        "move2": (_MOVE, _MOVE),
        "move2.bias": (_MOVE,),
        "advantage": (_MOVE, 1),
        "seat": (168, 64),
        "seat.bias": (64,),
        "rivals": (128, 64),
        "seat2": (64, 64),
        "share": (64, 1),
    },
    parts={"context": (56, 192), "seat": (40, 128), "rivals": (64, 64)},
)
DESIGN = Design(
    "citadels-2",
    _FIRST_DESIGN.shapes
    | {
        "context": (CONTEXT_COUNT_BYTES + _CONTEXT_BITS, _CONTEXT),
        "move": (8 * MOVE_WORDS - 2, _MOVE),
        "seat": (SEAT_COUNT_BYTES + _SEAT_BITS, _SEAT),
        "seat.bias": (_SEAT,),
        "rivals": (2 * _SEAT, _SEAT),
        "seat2": (_SEAT, _SEAT),
        "share": (_SEAT, 1),
        "rivals2": (2 * _SEAT, _SEAT),
        "seat3": (_SEAT, _SEAT),
        "share2": (_SEAT, 1),
        "hand": (8 * HAND_WORDS - 1, _HAND),
        "hand.card": (HAND_CARDS, _HAND),
        "odds": (_HAND, 1),
    },
    _FIRST_DESIGN,
    {
        "context": (CONTEXT_COUNT_BYTES, _CONTEXT_BITS),
        "seat": (SEAT_COUNT_BYTES, _SEAT_BITS),
        "rivals": (_SEAT, _SEAT),
    },
)
