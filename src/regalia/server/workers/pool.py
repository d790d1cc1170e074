"""Processes of low priority, whose tasks can be stopped, and which are replaced when they crash.

A task is stopped at its next `check_interrupt`, which a search reaches every few milliseconds.
Killing its process would cost the next task a start and the loading of the networks.
"""

import asyncio
import ctypes
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from functools import partial
from importlib import import_module
from multiprocessing.sharedctypes import RawValue
from typing import Any, TypeVar, TypeVarTuple

from loky.process_executor import ShutdownExecutorError

from regalia.core.signals import interrupted_when
from regalia.parallel.pool import start_processes

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class _Signals(ctypes.Structure):
    """Memory that the server writes and a worker reads."""

    _fields_ = (("last_dropped_task", ctypes.c_int64), ("is_needed", ctypes.c_bool))


# In a worker, these are the server's signals to it.
_signals = _Signals()


def _listen_to(signals: _Signals) -> None:
    global _signals
    _signals = signals


def _run_task(number: int, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    with interrupted_when(lambda: _signals.last_dropped_task >= number):
        return work(*arguments)


def _load(module: str) -> None:
    import_module(module)


def is_needed() -> bool:
    """For a task that has done enough and could stop: whether another waits for its worker."""
    return bool(_signals.is_needed)


class _Worker:
    """One process, which starts with its first task unless it was started ahead."""

    def __init__(self, niceness: int) -> None:
        self.signals = RawValue(_Signals)
        self._niceness = niceness
        self._process: Any = None
        self._tasks = 0

    def _started(self) -> Any:
        if self._process is None:
            self._process = start_processes(1, self._niceness, partial(_listen_to, self.signals))
        return self._process

    def start_ahead(self, module: str) -> None:
        if self._process is None:
            # Nobody waits for this. If it fails, the next task reports the cause.
            with suppress(OSError):
                self._started().submit(_load, module)

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        self._tasks += 1
        try:
            task = partial(_run_task, self._tasks, work, *arguments)
            return await self._await_answer(asyncio.wrap_future(self._started().submit(task)))
        except BrokenExecutor:
            self.stop()
            raise
        except ShutdownExecutorError:
            raise BrokenExecutor from None

    async def _await_answer(self, answer: asyncio.Future[T]) -> T:
        try:
            await asyncio.wait([answer])
        except asyncio.CancelledError:
            self.signals.last_dropped_task = self._tasks
            # Reading the error keeps asyncio from logging that nobody did.
            answer.add_done_callback(lambda ended: ended.exception())
            await asyncio.wait([answer])
            raise
        return answer.result()

    def stop(self) -> None:
        if self._process:
            self._process.shutdown(kill_workers=True)
            self._process = None


class Workers:
    def __init__(self, count: int, niceness: int) -> None:
        self._workers = [_Worker(niceness) for _ in range(count)]
        # The last one used is taken first, so that a quiet server starts few processes.
        self._idle: asyncio.LifoQueue[_Worker] = asyncio.LifoQueue()
        for worker in self._workers:
            self._idle.put_nowait(worker)
        self._is_closed = False

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Runs `work` in an idle worker.

        Raises BrokenExecutor if that crashes, or is closed. Cancelling this stops the task, and
        ends once the worker is free again.
        """
        worker = await self._idle.get()
        try:
            if self._is_closed:
                raise BrokenExecutor
            return await worker.run(work, *arguments)
        finally:
            self._idle.put_nowait(worker)

    def start_ahead(self, module: str) -> None:
        """Starts the worker that gets the first task, and has it import `module`.

        The worker still counts as idle, so that task waits for it and starts no second process.
        """
        if not self._is_closed:
            self._workers[-1].start_ahead(module)

    def set_needed(self, are_needed: bool) -> None:
        """Sets what `is_needed` tells the running tasks."""
        for worker in self._workers:
            worker.signals.is_needed = are_needed

    def close(self) -> None:
        self._is_closed = True
        for worker in self._workers:
            worker.stop()
