"""A Citadels bot for `regalia exploit` to beat: `py:bench.predictable:CreatureOfHabit`."""

import regalia

_FAVOURITES = (
    "merchant",
    "architect",
    "king",
    "warlord",
    "bishop",
    "magician",
    "thief",
    "assassin",
)


class CreatureOfHabit:
    """It plays its turns as `greedy` does, but always drafts in one order of preference."""

    def __init__(self) -> None:
        self._bot = regalia.bot("greedy", 1)

    def choose(self, game: regalia.Game) -> str:
        legal = game.legal_moves()
        picks = (move for name in _FAVOURITES if (move := f"pick {name}") in legal)
        return next(picks, None) or self._bot.choose(game)
