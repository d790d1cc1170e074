"""What a table is waiting for. Hashes and observations hold these numbers, so they stay."""

from typing import Final

# Players decide in the first four, and chance in the next four.
ACTING: Final = 0
PAYING: Final = 1
RETURNING: Final = 2
CHOOSING_NOBLE: Final = 3
REFILLING: Final = 4
RESERVING_BLIND: Final = 5
LAYING_CARDS: Final = 6
LAYING_NOBLES: Final = 7
FINISHED: Final = 8
