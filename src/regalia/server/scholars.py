"""Studies run in workers of their own, so that a long review never delays a bot's move."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from importlib import import_module
from typing import Any

from regalia.server.refusal import Refusal
from regalia.server.workers import Workers


def _work(name: str, *arguments: Any) -> Any:
    # Only the worker loads the analysis, and NumPy with it.
    work: Callable[..., Any] = getattr(import_module("regalia.server.study_work"), name)
    return work(*arguments)


class Scholars:
    def __init__(self, workers: int, most_waiting: int) -> None:
        self._workers = Workers(workers, niceness=5)
        self._most_waiting = most_waiting
        self._waiting = 0

    async def do(self, name: str, *arguments: Any) -> Any:
        """Calls that function of `study_work`."""
        if self._waiting >= self._most_waiting:
            raise Refusal("bots-busy")
        self._waiting += 1
        try:
            return await self._workers.run(_work, name, *arguments)
        except BrokenExecutor:
            raise Refusal("bots-busy") from None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._workers.close()
