"""The state of a game, and the moves that change it."""
