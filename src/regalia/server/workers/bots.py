"""Runs the bots' thinking in worker processes."""

import asyncio
from collections import Counter
from contextvars import ContextVar
from functools import partial
from time import monotonic

from regalia.host.bots import LAST_RESORT, pace_of, think
from regalia.schemas import View
from regalia.server.workers import pool
from regalia.server.workers.lane import Lane
from regalia.server.workers.shares import Person

# The address whose request led to a bot's turn. The tasks that a request starts inherit it, so a
# run of bots' turns counts against whoever began it. It is empty for a table that woke by itself.
ADDRESS = ContextVar("address", default="")
# A lower priority than the server's, but not so low that a busy machine starves the bots.
_NICENESS = 10


class BotWorkers:
    def __init__(self, workers: int, seconds: float) -> None:
        self._seconds = seconds
        self._lane = Lane(workers, _NICENESS)
        # The decisions under way, by address.
        self.deciding: Counter[str] = Counter()

    @property
    def waiting(self) -> int:
        return self.deciding.total()

    async def choose(
        self,
        bot: str,
        view: View,
        host: str | None,
        is_rated: bool,
        seed: int | None = None,
        continues: bool = False,
    ) -> str:
        """Has a worker choose the bot's move.

        Under load a bot answers later, but plays no worse.
        """
        person, began = Person(ADDRESS.get(), host), monotonic()
        pace = pace_of(bot, view["game"], self._seconds, is_rated, continues)
        spare_until = None if pace.spare_seconds is None else began + pace.spare_seconds
        thinking = partial(think, bot, view, spare_until, pool.is_needed, seed)
        self.deciding[person.address] += 1
        try:
            # The last resort must play even when the workers fail, so it runs in this process.
            move = thinking() if bot == LAST_RESORT else await self._lane.run(person, thinking)
            await asyncio.sleep(pace.wait_after(monotonic() - began))
        finally:
            self.deciding -= Counter([person.address])
        return move

    def close(self) -> None:
        self._lane.close()
