"""Processes of low priority, which are replaced when one crashes."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any, TypeVar

from regalia.arena.pool import serve_parent

T = TypeVar("T")


def _prepare_worker(niceness: int) -> None:
    serve_parent()
    if hasattr(os, "nice"):
        os.nice(niceness)


class Workers:
    def __init__(self, count: int, niceness: int) -> None:
        self._niceness = niceness
        self._count = count
        self._pool = self._new_pool()

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(
            self._count, multiprocessing.get_context("spawn"), _prepare_worker, (self._niceness,)
        )

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenExecutor:
            if pool is self._pool:
                pool.shutdown(wait=False)
                self._pool = self._new_pool()
            raise

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
