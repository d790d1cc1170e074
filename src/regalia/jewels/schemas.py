"""How positions, views and events name gems."""

from typing import Literal, get_args

# A count for each kind of token, by its name.
Counts = dict[str, int]
Gem = Literal["white", "blue", "green", "red", "black"]
GEMS: tuple[Gem, ...] = get_args(Gem)
