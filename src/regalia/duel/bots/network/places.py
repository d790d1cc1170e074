"""Where each input lies in a row, and each move among the network's logits."""

from typing import Final

from regalia.duel.bots.outlook import PLACES
from regalia.jewels.holder import MAX_RESERVED

# A row of input has four parts, each of so many words.
TABLE_WORDS: Final = 11
# In these words each byte goes with one kind of token. The eighth kind is none.
KIND_WORDS: Final = 16
# The cards are the mover's places, and then the rival's reserved cards. The first words of each
# are its ties, which go by kind.
CARDS: Final = PLACES + MAX_RESERVED
CARD_WORDS: Final = 8
TIES: Final = 3
# The options are the moves with tokens.
OPTIONS: Final = 32
OPTION_WORDS: Final = 4

FIRST_KIND_WORD: Final = TABLE_WORDS
FIRST_CARD_WORD: Final = FIRST_KIND_WORD + KIND_WORDS
FIRST_OPTION_WORD: Final = FIRST_CARD_WORD + CARDS * CARD_WORDS
ROW_WORDS: Final = FIRST_OPTION_WORD + OPTIONS * OPTION_WORDS

# The places of the logits. A card's logit is for buying it, or for reserving it.
REPLENISH_LOGIT: Final = 0
# For passing and for paying, which have no alternative worth learning.
PLAIN_LOGIT: Final = 1
DECK_LOGITS: Final = 2
ROYAL_LOGITS: Final = 5
CARD_LOGITS: Final = 9
OPTION_LOGITS: Final = CARD_LOGITS + PLACES
LOGITS: Final = OPTION_LOGITS + OPTIONS
