"""What a table is waiting for. Hashes and observations hold these numbers, so they stay."""

from typing import Final

# Players decide in these.
ACTING: Final = 0
RESERVING: Final = 1
PAYING: Final = 2
COPYING: Final = 3
TAKING_GEM: Final = 4
STEALING: Final = 5
CHOOSING_ROYAL: Final = 6
RETURNING: Final = 7
# Chance deals a card in the next three, and a token in the two after them.
REFILLING: Final = 8
RESERVING_BLIND: Final = 9
LAYING_CARDS: Final = 10
LAYING_TOKENS: Final = 11
REPLENISHING: Final = 12
FINISHED: Final = 13
