"""Finds a game's analyst."""

from regalia.analysis.analyst import Analyst
from regalia.analysis.citadels.analyst import ANALYST as CITADELS
from regalia.analysis.splendor.analyst import ANALYST as SPLENDOR

_ANALYSTS = {"splendor": SPLENDOR, "citadels": CITADELS}


def analyst_for(game: str) -> Analyst:
    return _ANALYSTS[game]
