"""How a bot takes its turn at a table. It is given nothing but its seat's view."""

from collections.abc import Callable
from functools import cache
from time import monotonic
from typing import NamedTuple

from regalia import factory
from regalia.bots import levels
from regalia.bots.bot import Bot, bot, choose_at_table
from regalia.bots.searching import SpareTime
from regalia.core.rng import mix
from regalia.host.table import entries, playing
from regalia.host.table.entries import Step
from regalia.host.table.table import Table
from regalia.schemas import View, view_of

# The bot that takes over when all others have failed. It needs no search and no network.
LAST_RESORT = "random"
# How long `master` takes over the first decision of a turn, unless a server is told otherwise.
USUAL_SECONDS = 0.6
# The share of that which any bot takes over each further decision of the same turn.
_FURTHER_SHARE = 0.25
# The part of its pace in which `master` may go on searching. The rest is left for overheads.
_SPARE_SHARE = 0.8


class BotTurn(NamedTuple):
    """A decision that a bot owes. Its commands do nothing once the table has moved on."""

    bot: str
    view: View
    position_version: int
    # At a daily deal, a bot's chance choices are the same for all who have played alike.
    seed: int | None = None
    # Whether the same seat made the decision before this one, which everyone has seen.
    continues: bool = False

    def play(self, move: str, table: Table) -> list[Step]:
        return playing.bot_move(table, self.position_version, move)

    def after_failure(self) -> "BotTurn | None":
        """The same turn for a simpler bot, or None if there is no simpler one."""
        if self.bot == LAST_RESORT:
            return None
        return self._replace(bot=LAST_RESORT if self.bot == "greedy" else "greedy")

    def take_over(self, error: Exception, table: Table) -> list[Step]:
        """Seats this turn's bot in place of the one that raised `error`."""
        if due_position(table) != self.position_version or table.bot_to_move == self.bot:
            return []
        assert table.to_move is not None
        # The error's text might name a secret card, so the table learns only its type.
        return [entries.Substitute(table.to_move, self.bot, type(error).__name__)]


def due_position(table: Table) -> int | None:
    """The version of the position in which a bot is to move. None if no bot is to move."""
    return table.position_version if table.bot_to_move else None


def due_turn(table: Table) -> BotTurn | None:
    name = table.bot_to_move
    if name is None:
        return None
    seed = mix(table.challenge["seed"], table.history_length) if table.challenge else None
    continues = bool(table.decisions) and table.decisions[-1].seat == table.to_move
    view = view_of(table.game, table.to_move)
    return BotTurn(name, view, table.position_version, seed, continues)


class Pace(NamedTuple):
    """A bot answers after a whole number of paces, so that how long it thought tells little."""

    seconds: float
    # How long it may go on searching after its rated search. None where it may not.
    spare_seconds: float | None

    def wait_after(self, seconds_taken: float) -> float:
        return self.seconds and self.seconds - seconds_taken % self.seconds


def pace_of(name: str, game: str, master_seconds: float, is_rated: bool, continues: bool) -> Pace:
    """The bot's pace.

    In a rated game no bot may play better than its rating, so none gets spare time.
    """
    is_master = levels.is_master(game, name)
    first_share = 1.0 if is_master else 0.5
    seconds = master_seconds * (_FURTHER_SHARE if continues else first_share)
    return Pace(seconds, _SPARE_SHARE * seconds if is_master and not is_rated else None)


@cache
def _kept_bot(name: str, game: str, players: int) -> Bot:
    """A bot is kept for its cache of evaluations. Each game and table size has its own network."""
    return bot(name, nodes=levels.rated_nodes(game, name))


def think(
    name: str,
    view: View,
    spare_until: float | None = None,
    is_needed: Callable[[], bool] = lambda: False,
    seed: int | None = None,
) -> str:
    """Always finishes the search with which the level was rated, however long that takes.

    It then searches on until `spare_until` on the monotonic clock, or until `is_needed()`.
    With a seed it does not, and always gives the same move.
    """
    game = factory.from_view(view, seed)
    if seed is not None:
        return choose_at_table(
            bot(name, seed, nodes=levels.rated_nodes(game.name, name)), game, None
        )
    spare = None if spare_until is None else SpareTime(spare_until - monotonic(), is_needed)
    return choose_at_table(_kept_bot(name, game.name, game.players), game, spare)
