"""A queue with its own workers. It serves people in turn, and drops work that nobody awaits."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass, field
from functools import partial
from time import monotonic
from typing import Any, TypeVar

from regalia.server.workers.pool import Workers
from regalia.server.workers.shares import Person, Shares

T = TypeVar("T")


@dataclass(eq=False)
class _Job:
    work: Callable[[], Any]
    askers: int = 0
    task: asyncio.Task[Any] | None = None
    has_ended: asyncio.Event = field(default_factory=asyncio.Event)


class Lane:
    def __init__(self, workers: int, niceness: int) -> None:
        self._workers = Workers(workers, niceness)
        self._free_workers = workers
        self._shares = Shares()
        # The jobs that somebody wants, waiting or running, by key.
        self._jobs: dict[Hashable, _Job] = {}
        # In the order of asking. A job that several want runs at the first of their turns.
        self._queue: list[tuple[Person, _Job]] = []
        self._queued_since: float | None = None

    @property
    def waiting(self) -> list[Person]:
        """For each request that has not started, the person who made it."""
        return [person for person, _ in self._queue]

    async def run(self, person: Person, work: Callable[[], T], key: Hashable = None) -> T:
        """Queues `work`, and returns its result.

        Callers that give the same key at the same time share one run, which stops when all are
        cancelled. Raises BrokenExecutor if the workers crash, or are closed.
        """
        key = object() if key is None else key
        job = self._jobs.setdefault(key, _Job(work))
        job.askers += 1
        if job.task is None:
            self._queue.append((person, job))
            self._start_jobs()
        try:
            await job.has_ended.wait()
            assert job.task
            result: T = job.task.result()
            return result
        finally:
            job.askers -= 1
            if job.task is None:
                self._queue.remove((person, job))
                self._note_queue()
            if not job.askers:
                del self._jobs[key]
                if job.task:
                    job.task.cancel()

    def _start_jobs(self) -> None:
        while self._free_workers and self._queue:
            person = self._shares.start_next(self.waiting)
            job = next(job for asker, job in self._queue if asker == person)
            self._queue = [request for request in self._queue if request[1] is not job]
            self._free_workers -= 1
            job.task = asyncio.create_task(self._try_twice(job.work))
            job.task.add_done_callback(partial(self._end_turn, job, person, monotonic()))
        self._note_queue()

    def _note_queue(self) -> None:
        self._queued_since = (self._queued_since or monotonic()) if self._queue else None
        self._workers.set_needed(bool(self._queue))

    async def _try_twice(self, work: Callable[[], T]) -> T:
        try:
            return await self._workers.run(work)
        except BrokenExecutor:
            # A worker can die of something else, such as a lack of memory.
            return await self._workers.run(work)

    def _end_turn(self, job: _Job, person: Person, began: float, _task: object) -> None:
        job.has_ended.set()
        # Only the time that kept somebody waiting counts against the person.
        seconds = monotonic() - max(began, self._queued_since) if self._queued_since else 0
        self._shares.charge(person, seconds, self.waiting)
        self._free_workers += 1
        self._start_jobs()

    def start_ahead(self, module: str) -> None:
        self._workers.start_ahead(module)

    def close(self) -> None:
        self._workers.close()
