"""Bots think in worker processes, and get nothing but their seat's view."""

import asyncio
from collections import Counter
from contextvars import ContextVar
from functools import cache, partial
from time import monotonic

from regalia import factory
from regalia.bots import levels
from regalia.bots.bot import Bot, SpareTime, bot, choose_at_table
from regalia.schemas import View
from regalia.server.workers import pool
from regalia.server.workers.lane import Lane
from regalia.server.workers.shares import Person

# The address whose request led to a bot's turn. The tasks that a request starts inherit it, so a
# run of bots' turns counts against whoever began it. It is empty for a table that woke by itself.
ADDRESS = ContextVar("address", default="")
# The part of its pace in which `master` may search on. The rest absorbs the overheads.
_SPARE_SHARE = 0.8
# Below the server, but not so low that a busy machine starves the bots.
_NICENESS = 10


@cache
def _kept_bot(name: str, game: str, players: int) -> Bot:
    """Its evaluation cache serves its next moves. Each game and table size has its own network."""
    return bot(name, nodes=levels.rated_nodes(game, name))


def _think(bot: str, view: View, spare_until: float | None = None) -> str:
    """No clock cuts short the search with which the level was rated."""
    game = factory.from_view(view)
    spare = None if spare_until is None else SpareTime(spare_until - monotonic(), pool.is_needed)
    return choose_at_table(_kept_bot(bot, game.name, game.players), game, spare)


class BotWorkers:
    def __init__(self, workers: int, seconds: float) -> None:
        self._seconds = seconds
        self._lane = Lane(workers, _NICENESS)
        # The decisions under way, by address.
        self.deciding: Counter[str] = Counter()

    @property
    def waiting(self) -> int:
        return self.deciding.total()

    async def choose(self, bot: str, view: View, host: str | None, is_rated: bool) -> str:
        """Under load a bot answers later, and plays no worse. In a rated game it plays no better.

        It answers only after a whole number of paces, so that how long it thought tells little.
        """
        person, began = Person(ADDRESS.get(), host), monotonic()
        is_master = levels.is_master(view["game"], bot)
        pace = self._seconds if is_master else self._seconds / 2
        spare_until = began + _SPARE_SHARE * pace if is_master and not is_rated else None
        thinking = partial(_think, bot, view, spare_until)
        self.deciding[person.address] += 1
        try:
            # `random` is the last resort when workers fail, so it needs none.
            move = thinking() if bot == "random" else await self._lane.run(person, thinking)
            await asyncio.sleep(pace and pace - (monotonic() - began) % pace)
        finally:
            self.deciding -= Counter([person.address])
        return move

    def close(self) -> None:
        self._lane.close()
