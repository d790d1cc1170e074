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


# These take seconds, and have workers of their own so that they hold up nothing quick.
_LONG_WORK = ("frames", "review_part", "tidy", "opening")


class Scholars:
    def __init__(self, workers: int, most_waiting: int) -> None:
        self._quick, self._long = Workers(workers, niceness=5), Workers(workers, niceness=10)
        self._most_waiting = most_waiting
        self._waiting = {self._quick: 0, self._long: 0}

    async def do(self, name: str, *arguments: Any) -> Any:
        """Calls that function of `study_work`."""
        workers = self._long if name in _LONG_WORK else self._quick
        if self._waiting[workers] >= self._most_waiting:
            raise Refusal("bots-busy")
        self._waiting[workers] += 1
        try:
            return await workers.run(_work, name, *arguments)
        except BrokenExecutor:
            raise Refusal("bots-busy") from None
        finally:
            self._waiting[workers] -= 1

    def close(self) -> None:
        self._quick.close()
        self._long.close()
