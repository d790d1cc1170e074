"""The weights of Duel's network. `duel/learning/layers.py` says what they compute."""

from regalia.duel.bots.network import places
from regalia.duel.bots.outlook import PLACES
from regalia.search.evaluator import VALUE_OUTPUTS
from regalia.search.networks.files import Design

_TABLE, _CARD, _KIND, _MESSAGE, _TRUNK = 96, 48, 32, 12, 128
# The outputs that belong to no card and no option.
PLAIN_OUTPUTS = VALUE_OUTPUTS + places.CARD_LOGITS
# An option's last inputs go with no kind and no card.
OPTION_TRAITS = 8 * (places.OPTION_WORDS - 1) - PLACES
_POOLED = (_TABLE, _CARD, _CARD, _CARD, _CARD, _KIND, _KIND)
_HEAD = PLAIN_OUTPUTS + OPTION_TRAITS + 2 * _CARD + _KIND

DESIGN = Design(
    "duel-1",
    {
        "table": (8 * places.TABLE_WORDS, _TABLE),
        "table.bias": (_TABLE,),
        "context": (_TABLE, _CARD),
        "card": (8 * (places.CARD_WORDS - places.TIES), _CARD),
        "tell": (_CARD, _MESSAGE),
        "kind": (places.TIES * _MESSAGE + places.KIND_WORDS, _KIND),
        "kind.bias": (_KIND,),
        "answer": (_KIND, places.TIES * _MESSAGE),
        "advice": (_MESSAGE, _CARD),
        "card2": (_CARD, _CARD),
        "card2.bias": (_CARD,),
        "trunk": (sum(_POOLED), _TRUNK),
        "trunk.bias": (_TRUNK,),
        "trunk2": (_TRUNK, _TRUNK),
        "trunk2.bias": (_TRUNK,),
        "head": (_TRUNK, _HEAD),
        "head.bias": (_HEAD,),
    },
    parts={"trunk": _POOLED},
)
