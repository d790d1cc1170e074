"""Runs tasks on a Ray cluster. If a worker is lost, Ray runs its tasks on another."""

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


class RayPool:
    def __init__(self, address: str) -> None:
        try:
            ray.init(address, log_to_driver=False, logging_level="error")
        except (ConnectionError, ValueError) as error:
            message = f"no Ray cluster answers at {address}: {error}"
            raise BadOption("bad-value", message, field="cluster") from None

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
            (ended,), _ = ray.wait(list(running))
            yield running.pop(ended), ray.get(ended)

    def start(self, work: Callable[[T], R], tasks: Iterable[T]) -> Callable[[], list[R]]:
        remote: Any = ray.remote(max_retries=_RETRIES)(_call)
        running = [remote.remote(work, task) for task in tasks]
        return lambda: ray.get(running)

    def close(self) -> None:
        ray.shutdown()


def _call(work: Callable[[T], R], task: T) -> R:
    return work(task)
