"""Exact engines and bots for Splendor, its Duel and Citadels. Only `__all__` is public."""

from regalia import _loader

# This must precede every other import of the package.
COMPILED = _loader.choose()

from regalia._version import __version__ as __version__
from regalia.analysis.api import analyse, review
from regalia.analysis.result import AnalysedMove, Analysis
from regalia.bots.bot import Bot, bot
from regalia.core.errors import BadOption, BadPosition, BadRecord, IllegalMove, RegaliaError
from regalia.core.game import Game
from regalia.core.state import CHANCE
from regalia.factory import from_position, from_record, from_view, new

__all__ = [
    "CHANCE",
    "COMPILED",
    "AnalysedMove",
    "Analysis",
    "BadOption",
    "BadPosition",
    "BadRecord",
    "Bot",
    "Game",
    "IllegalMove",
    "RegaliaError",
    "analyse",
    "bot",
    "from_position",
    "from_record",
    "from_view",
    "new",
    "review",
]
