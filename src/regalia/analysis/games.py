"""Finds a game's analyst."""

from regalia.citadels.study.analyst import ANALYST as CITADELS
from regalia.parts.analyst import Analyst
from regalia.splendor.study.analyst import ANALYST as SPLENDOR

_ANALYSTS = {"splendor": SPLENDOR, "citadels": CITADELS}


def analyst_for(game: str) -> Analyst:
    return _ANALYSTS[game]
