"""Runs independent tasks on this machine's cores."""

import atexit
import os
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from multiprocessing import parent_process
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any, Protocol, TypeVar

T = TypeVar("T")
R = TypeVar("R")
_SECONDS_TO_END = 0.3
_cleanups: list[Callable[[], None]] = []


class Pool(Protocol):
    def map(self, work: Callable[[T], R], tasks: Iterable[T]) -> Iterator[tuple[int, R]]:
        """Yields each task's index and result, as they end."""

    def close(self) -> None: ...


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def before_exit(cleanup: Callable[[], None]) -> None:
    """Like `atexit`, which a worker process never runs."""
    atexit.register(cleanup)
    _cleanups.append(cleanup)


def _end(*_: object) -> None:
    for cleanup in _cleanups:
        cleanup()
    os._exit(0)


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        _end()


def _serve_parent(niceness: int, prepare: Callable[[], None] | None) -> None:
    """In a worker: leaves Ctrl-C to the parent, and ends when the parent does or says so."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _end)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(niceness)
    if prepare:
        prepare()


class _Spawner(SpawnContext):
    """Remembers its processes, which an executor keeps to itself."""

    def __init__(self) -> None:
        self.spawned: list[SpawnProcess] = []

    def Process(self, **keywords: Any) -> SpawnProcess:  # type: ignore[override]
        self.spawned.append(SpawnProcess(**keywords))
        return self.spawned[-1]


class Processes(ProcessPoolExecutor):
    def __init__(
        self, count: int, niceness: int = 0, prepare: Callable[[], None] | None = None
    ) -> None:
        """Each process calls `prepare` first, which alone can be given shared memory."""
        self._spawner = _Spawner()
        super().__init__(count, self._spawner, _serve_parent, (niceness, prepare))

    def stop(self) -> None:
        """Ends the workers in mid-task. `shutdown` would wait for their tasks."""
        running = [process for process in self._spawner.spawned if process.is_alive()]
        for process in running:
            process.terminate()
        deadline = time.monotonic() + _SECONDS_TO_END
        for process in running:
            process.join(max(0, deadline - time.monotonic()))
            process.kill()
        self.shutdown(wait=False)


class LocalPool:
    """With one worker, it works in this process."""

    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._processes = None
        if workers > 1:
            self._processes = Processes(workers)

    def map(self, work: Callable[[T], R], tasks: Iterable[T]) -> Iterator[tuple[int, R]]:
        waiting = enumerate(tasks)
        if self._processes is None:
            yield from ((index, work(task)) for index, task in waiting)
            return
        running: dict[Future[R], int] = {}
        try:
            while True:
                for index, task in islice(waiting, 2 * self._workers - len(running)):
                    running[self._processes.submit(work, task)] = index
                if not running:
                    return
                for ended in wait(running, return_when=FIRST_COMPLETED).done:
                    yield running.pop(ended), ended.result()
        except BrokenProcessPool:
            message = "a worker crashed or was killed, perhaps for lack of memory"
            raise ChildProcessError(message) from None

    def close(self) -> None:
        if self._processes:
            self._processes.stop()
