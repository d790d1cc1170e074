"""Runs independent tasks on this machine's cores."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Any, Protocol, TypeVar

from regalia.parallel.threads import use_one_thread

T = TypeVar("T")
R = TypeVar("R")


class Pool(Protocol):
    def map(self, work: Callable[[T], R], tasks: Iterable[T]) -> Iterator[tuple[int, R]]:
        """Yields each task's index and result, as they end."""

    def start(self, work: Callable[[T], R], tasks: Iterable[T]) -> Callable[[], list[R]]:
        """Queues the tasks behind any earlier ones. Call the result to wait for theirs."""

    def close(self) -> None: ...


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _end_worker(*_: object) -> None:
    """Ends this worker, and any program that its tasks have started."""
    import psutil

    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            child.kill()
    os._exit(0)


def _end_with_parent() -> None:
    """loky leaves its workers running when their parent is killed, so each watches for that."""
    if parent := multiprocessing.parent_process():
        parent.join()
        _end_worker()


def _start_worker(niceness: int, prepare: Callable[[], None] | None) -> None:
    # Ctrl-C reaches every process of the terminal, and only the parent should act on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _end_worker)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(niceness)
    use_one_thread()
    if prepare:
        prepare()


def start_processes(
    count: int, niceness: int = 0, prepare: Callable[[], None] | None = None
) -> Any:
    """A loky executor, whose `shutdown(kill_workers=True)` ends the workers in mid-task.

    Each worker first calls `prepare`. Shared memory can be passed in that, but not in a task.
    """
    # Most commands start no process, and so need not load loky.
    from loky import ProcessPoolExecutor

    # loky would take a worker's growing search trees for a leak, and restart it with a warning.
    os.environ.setdefault("LOKY_MAX_MEMORY_LEAK_SIZE", "1e15")
    return ProcessPoolExecutor(
        count,
        context=multiprocessing.get_context("spawn"),
        initializer=_start_worker,
        initargs=(niceness, prepare),
    )


@contextmanager
def _naming_crashes() -> Iterator[None]:
    try:
        yield
    except BrokenExecutor:
        message = "a worker crashed or was killed, perhaps for lack of memory"
        raise ChildProcessError(message) from None


class LocalPool:
    """A pool of processes on this machine. With one worker, the tasks run in this process."""

    def __init__(self, workers: int, niceness: int = 0) -> None:
        self._workers = workers
        self._processes = start_processes(workers, niceness) if workers > 1 else None

    def map(self, work: Callable[[T], R], tasks: Iterable[T]) -> Iterator[tuple[int, R]]:
        waiting = enumerate(tasks)
        if self._processes is None:
            yield from ((index, work(task)) for index, task in waiting)
            return
        running: dict[Future[R], int] = {}
        with _naming_crashes():
            while True:
                for index, task in islice(waiting, 2 * self._workers - len(running)):
                    running[self._processes.submit(work, task)] = index
                if not running:
                    return
                for ended in wait(running, return_when=FIRST_COMPLETED).done:
                    yield running.pop(ended), ended.result()

    def start(self, work: Callable[[T], R], tasks: Iterable[T]) -> Callable[[], list[R]]:
        if self._processes is None:
            return lambda: [work(task) for task in tasks]
        with _naming_crashes():
            futures = [self._processes.submit(work, task) for task in tasks]

        def results() -> list[R]:
            with _naming_crashes():
                return [future.result() for future in futures]

        return results

    def close(self) -> None:
        if self._processes:
            self._processes.shutdown(kill_workers=True)
