"""Runs tasks on a Ray cluster. If a worker is lost, Ray runs its tasks on another."""

import signal
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, TypeVar

from regalia.core.errors import BadOption

try:
    import ray
except ImportError as error:
    raise ImportError("--cluster needs Ray: pip install 'regalia[cluster]'") from error

T = TypeVar("T")
R = TypeVar("R")
_RETRIES = 10
# Ray is slow to notice Ctrl-C within one wait, so a long wait is made of short ones.
_WAIT_SECONDS = 0.1


class RayPool:
    def __init__(self, address: str) -> None:
        on_sigterm = signal.getsignal(signal.SIGTERM)
        try:
            ray.init(address, log_to_driver=False, logging_level="error")
        except (ConnectionError, ValueError) as error:
            message = f"no Ray cluster answers at {address}: {error}"
            raise BadOption("bad-value", message, field="cluster") from None
        # Ray's own handler would print a stack and exit, with no report of the work so far.
        signal.signal(signal.SIGTERM, on_sigterm)

    def map(self, work: Callable[[T], R], tasks: Iterable[T]) -> Iterator[tuple[int, R]]:
        remote: Any = ray.remote(max_retries=_RETRIES)(_call)
        waiting = enumerate(tasks)
        running: dict[Any, int] = {}
        while True:
            cores = int(ray.cluster_resources().get("CPU", 1))
            for index, task in islice(waiting, max(0, 2 * cores + 1 - len(running))):
                running[remote.remote(work, task)] = index
            if not running:
                return
            (ended,) = _wait(list(running), 1)
            yield running.pop(ended), ray.get(ended)

    def start(self, work: Callable[[T], R], tasks: Iterable[T]) -> Callable[[], list[R]]:
        remote: Any = ray.remote(max_retries=_RETRIES)(_call)
        running = [remote.remote(work, task) for task in tasks]

        def results() -> list[R]:
            _wait(running, len(running))
            return list(ray.get(running))

        return results

    def close(self) -> None:
        ray.shutdown()


def _wait(running: list[Any], count: int) -> list[Any]:
    """Waits until that many of the tasks have ended, and returns those."""
    ended: list[Any] = []
    while len(ended) < count:
        ended, _ = ray.wait(running, num_returns=count, timeout=_WAIT_SECONDS)
    return ended


def _call(work: Callable[[T], R], task: T) -> R:
    return work(task)
