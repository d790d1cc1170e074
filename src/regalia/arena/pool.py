"""Runs independent tasks on this machine's cores."""

import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from hashlib import blake2b
from itertools import islice
from multiprocessing import get_context, parent_process
from typing import Protocol, TypeVar

T = TypeVar("T")
R = TypeVar("R")


class Pool(Protocol):
    def map(self, work: Callable[[T], R], tasks: Iterable[T]) -> Iterator[tuple[int, R]]:
        """Yields each task's index and result, as they end."""

    def close(self) -> None: ...


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def seed_from(*parts: object) -> int:
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=8).digest())


def serve_parent() -> None:
    """In a worker: leaves Ctrl-C to the parent, and ends when the parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)


class LocalPool:
    """With one worker, it works in this process."""

    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._processes = None
        if workers > 1:
            self._processes = ProcessPoolExecutor(workers, get_context("spawn"), serve_parent)

    def map(self, work: Callable[[T], R], tasks: Iterable[T]) -> Iterator[tuple[int, R]]:
        waiting = enumerate(tasks)
        if self._processes is None:
            yield from ((index, work(task)) for index, task in waiting)
            return
        running: dict[Future[R], int] = {}
        while True:
            for index, task in islice(waiting, 2 * self._workers - len(running)):
                running[self._processes.submit(work, task)] = index
            if not running:
                return
            for ended in wait(running, return_when=FIRST_COMPLETED).done:
                yield running.pop(ended), ended.result()

    def close(self) -> None:
        if self._processes:
            self._processes.shutdown(cancel_futures=True)
