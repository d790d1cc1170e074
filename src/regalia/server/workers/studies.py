"""Studies run in workers of their own, so that a long review never delays a bot's move."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import TypeVar, TypeVarTuple

from regalia.analysis import study_file
from regalia.server.refusal import Refusal
from regalia.server.schemas.study import AnalysisQuery
from regalia.server.workers import study_tasks
from regalia.server.workers.pool import Workers

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# These take seconds, and have workers of their own so that they hold up nothing quick.
_LONG_WORK: tuple[object, ...] = (
    study_tasks.frames,
    study_tasks.review_part,
    study_tasks.tidy,
    study_tasks.opening,
    study_tasks.before_mistakes,
    study_tasks.review_observed,
    study_tasks.draft_exercise,
    study_tasks.write_study,
    study_file.read_study,
)
# A board's first look at a position must not wait behind its deep search of the last one.
_FIRST_LOOK_NODES = 1_000


class StudyWorkers:
    def __init__(self, workers: int, most_waiting: int) -> None:
        # None has more priority than the bots' workers.
        self._quick, self._long = Workers(workers, niceness=10), Workers(workers, niceness=15)
        self._deep = Workers(workers, niceness=19)
        self._most_waiting = most_waiting
        self._waiting = {self._quick: 0, self._long: 0, self._deep: 0}

    async def do(self, task: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if query := next((each for each in arguments if isinstance(each, AnalysisQuery)), None):
            workers = self._long if query.nodes <= _FIRST_LOOK_NODES else self._deep
            return await self._run(workers, task, *arguments)
        return await self._run(self._long if task in _LONG_WORK else self._quick, task, *arguments)

    async def _run(
        self, workers: Workers, task: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        if self._waiting[workers] >= self._most_waiting:
            raise Refusal("bots-busy")
        self._waiting[workers] += 1
        try:
            return await workers.run(task, *arguments)
        except BrokenExecutor:
            raise Refusal("bots-busy") from None
        finally:
            self._waiting[workers] -= 1

    def close(self) -> None:
        for workers in self._waiting:
            workers.close()
