"""Bots think in worker processes, and get nothing but their seat's view."""

import asyncio
from concurrent.futures import BrokenExecutor
from functools import cache

import regalia
from regalia.bots import levels
from regalia.bots.bot import choose_within
from regalia.schemas import View
from regalia.server.workers.pool import Workers

# The part of a decision's time that goes to the search. The rest absorbs the overheads.
_THINKING_SHARE = 0.8
_LEAST_SECONDS = 0.005
# Below the server, but not so low that a busy machine starves the bots.
_NICENESS = 10


@cache
def _kept_bot(name: str, game: str, players: int) -> regalia.Bot:
    """Its evaluation cache serves its next moves. Each game and table size has its own network."""
    return regalia.bot(name)


def _think(bot: str, view: View, seconds: float) -> str:
    game = regalia.from_view(view)
    return choose_within(_kept_bot(bot, game.name, game.players), game, seconds)


class BotWorkers:
    def __init__(self, workers: int, seconds: float) -> None:
        self._workers = workers
        self._seconds = seconds
        self._turns = asyncio.Semaphore(workers)
        self._pool = Workers(workers, _NICENESS)
        self.waiting = 0

    async def choose(self, bot: str, view: View) -> str:
        """Takes the same time whether or not the bot has a choice, which could be a secret."""
        loop = asyncio.get_running_loop()
        allowed = self._seconds if levels.is_master(view["game"], bot) else self._seconds / 2
        answer_at = loop.time() + allowed
        self.waiting += 1
        try:
            async with self._turns:
                # A crowd shares the workers by thinking less, not by waiting longer.
                share = _THINKING_SHARE * min(1, self._workers / self.waiting)
                move = await self._ask(bot, view, max(_LEAST_SECONDS, allowed * share))
        finally:
            self.waiting -= 1
        await asyncio.sleep(answer_at - loop.time())
        return move

    async def _ask(self, bot: str, view: View, seconds: float) -> str:
        # It is the last resort when workers fail, so it needs none.
        if bot == "random":
            return _think(bot, view, seconds)
        try:
            return await self._pool.run(_think, bot, view, seconds)
        except BrokenExecutor:
            # A worker can die of something else, such as a lack of memory.
            return await self._pool.run(_think, bot, view, seconds)

    def close(self) -> None:
        self._pool.close()
