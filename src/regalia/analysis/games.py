"""Finds a game's analyst."""

from regalia import registry
from regalia.core.errors import BadOption
from regalia.parts.analyst import Analyst, Prospector
from regalia.parts.strategy import StrategyGuide


def analyst_for(game: str) -> Analyst:
    analyst = registry.find(game).analyst()
    if analyst is None:
        raise BadOption("bad-value", f"{game} offers no analysis", field="game")
    return analyst


def prospector_for(game: str) -> Prospector:
    prospector = analyst_for(game).prospector
    if prospector is None:
        raise BadOption("bad-value", f"{game} has no best-move puzzles", field="game")
    return prospector


def strategy_for(game: str) -> StrategyGuide:
    guide = registry.find(game).strategy()
    if guide is None:
        raise BadOption("bad-value", f"{game} has no strategy guide", field="game")
    return guide
