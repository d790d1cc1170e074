"""Processes of low priority, which are replaced when one crashes."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import TypeVar, TypeVarTuple

from regalia.parallel.pool import Processes

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Workers:
    def __init__(self, count: int, niceness: int) -> None:
        self._niceness = niceness
        self._count = count
        self._pool = Processes(count, niceness)
        self._is_closed = False

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Raises BrokenExecutor if the worker crashes, or is stopped."""
        if self._is_closed:
            raise BrokenExecutor
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenExecutor:
            if pool is self._pool and not self._is_closed:
                pool.stop()
                self._pool = Processes(self._count, self._niceness)
            raise

    def close(self) -> None:
        self._is_closed = True
        self._pool.stop()
