"""Bots think in worker processes, and get nothing but their seat's view."""

import asyncio
import multiprocessing
import os
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

import regalia
from regalia.arena.pool import serve_parent
from regalia.core.rules import Json

# The part of a decision's time that goes to the search. The rest absorbs the overheads.
_THINKING_SHARE = 0.8
_LEAST_SECONDS = 0.005


def _prepare_worker() -> None:
    serve_parent()
    if hasattr(os, "nice"):
        os.nice(19)


def _think(bot: str, view: Json, seconds: float) -> str:
    return regalia.bot(bot, seconds=seconds).choose(regalia.from_view(view))


class Thinkers:
    def __init__(self, workers: int, seconds: float) -> None:
        self._workers = workers
        self._seconds = seconds
        self._turns = asyncio.Semaphore(workers)
        self._pool = self._new_pool()
        self.waiting = 0

    def _new_pool(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self._workers, context, _prepare_worker)

    async def choose(self, bot: str, view: Json) -> str:
        """Takes the same time whether or not the bot has a choice, which could be a secret."""
        loop = asyncio.get_running_loop()
        allowed = self._seconds if bot == "master" else self._seconds / 2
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

    async def _ask(self, bot: str, view: Json, seconds: float) -> str:
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(_think, bot, view, seconds))
        except BrokenExecutor:
            if pool is self._pool:
                pool.shutdown(wait=False)
                self._pool = self._new_pool()
            raise

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
