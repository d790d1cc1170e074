"""Finds a game's analyst."""

from regalia import registry
from regalia.core.errors import BadOption
from regalia.parts.analyst import Analyst


def analyst_for(game: str) -> Analyst:
    analyst = registry.find(game).analyst()
    if analyst is None:
        raise BadOption("bad-value", f"{game} offers no analysis", field="game")
    return analyst
