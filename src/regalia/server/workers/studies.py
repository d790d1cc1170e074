"""Runs the work of studying. Each length of work has a lane, so none waits behind a longer one."""

import pickle
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from enum import IntEnum
from functools import partial
from hashlib import blake2b
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

import orjson
from cachetools import TTLCache

from regalia.analysis import puzzles, study_file
from regalia.host.refusal import Refusal
from regalia.host.schemas.study import AnalysisQuery, StudyFacts
from regalia.host.study import review_tasks, tasks
from regalia.server.workers.lane import Lane
from regalia.server.workers.shares import Person

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_FIRST_LOOK_NODES, _SHORT_NODES = 1_000, 4_000
_PEOPLE_AT_AN_ADDRESS = 10
_KEPT_BYTES, _KEPT_SECONDS = 32_000_000, 120


class _Length(IntEnum):
    """How long a task takes.

    The value is the niceness of its lane's workers, so the system runs shorter work first.
    """

    # About a tenth of a second.
    QUICK = 5
    # Up to a second.
    SHORT = 12
    # A second for each of many parts.
    REVIEW = 15
    # Several seconds.
    DEEP = 19


class _Handling(NamedTuple):
    length: _Length = _Length.SHORT
    # Whether one answer serves all who ask with equal arguments.
    is_shared: bool = False
    # Whether it runs even if the caller hangs up, because its route stores the result.
    outlives_caller: bool = False


def frames_as_json(
    record: str, seat: str | None, first: int
) -> tuple[StudyFacts, list[bytes], int]:
    """Frames are large, so the worker encodes them and spares the event loop that work."""
    facts, frames, total = tasks.frames(record, seat, first)
    return facts, [orjson.dumps(frame) for frame in frames], total


_HANDLING: dict[object, _Handling] = {
    puzzles.attempt: _Handling(_Length.QUICK),
    tasks.board_scene: _Handling(_Length.QUICK),
    tasks.board_start: _Handling(_Length.QUICK),
    tasks.follow: _Handling(_Length.QUICK),
    tasks.hint: _Handling(_Length.QUICK),
    tasks.write_record: _Handling(_Length.QUICK),
    tasks.lesson: _Handling(_Length.QUICK, is_shared=True),
    review_tasks.lines: _Handling(_Length.QUICK, is_shared=True),
    tasks.retry: _Handling(outlives_caller=True),
    study_file.read_study: _Handling(is_shared=True),
    frames_as_json: _Handling(is_shared=True),
    tasks.read_upload: _Handling(is_shared=True),
    tasks.find_mistakes: _Handling(outlives_caller=True),
    tasks.write_study: _Handling(outlives_caller=True),
    tasks.review_observed: _Handling(_Length.REVIEW, is_shared=True),
    tasks.review_part: _Handling(_Length.REVIEW, is_shared=True),
    review_tasks.refine: _Handling(_Length.REVIEW, is_shared=True),
}


def _handling(task: object, arguments: tuple[Any, ...]) -> _Handling:
    if task is not tasks.analyse:
        return _HANDLING.get(task, _Handling())
    query: AnalysisQuery = arguments[0]
    longer = _Length.SHORT if query.nodes <= _SHORT_NODES else _Length.DEEP
    length = _Length.QUICK if query.nodes <= _FIRST_LOOK_NODES else longer
    # With no seed, each request is a new sample.
    return _Handling(length, is_shared=query.seed is not None)


def outlives_caller(task: object) -> bool:
    return _HANDLING.get(task, _Handling()).outlives_caller


def _pickled(task: Callable[[*Arguments], object], *arguments: *Arguments) -> bytes:
    """Pickles the answer, so that the cache knows its size and each reader gets a copy."""
    return pickle.dumps(task(*arguments))


class StudyWorkers:
    def __init__(self, workers: int, most_waiting: int) -> None:
        self._lanes = {length: Lane(workers, niceness=length.value) for length in _Length}
        self._most_waiting = most_waiting
        self._kept: TTLCache[bytes, bytes] = TTLCache(_KEPT_BYTES, _KEPT_SECONDS, getsizeof=len)

    async def do(
        self, person: Person, task: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        """Cancelling this drops the work, unless somebody else waits for it too."""
        handling = _handling(task, arguments)
        key = blake2b(repr((task, arguments)).encode()).digest() if handling.is_shared else None
        answer = key and self._kept.get(key)
        if not answer:
            lane = self._lanes[handling.length]
            self._require_room(lane, person)
            try:
                answer = await lane.run(person, partial(_pickled, task, *arguments), key)
            except BrokenExecutor:
                raise Refusal("bots-busy") from None
            if key and len(answer) <= _KEPT_BYTES:
                self._kept[key] = answer
        result: T = pickle.loads(answer)
        return result

    def _require_room(self, lane: Lane, person: Person) -> None:
        """Limits waiting requests by person and address, so nobody can fill a lane for others."""
        neighbours = [other for other in lane.waiting if other.address == person.address]
        is_address_full = len(neighbours) >= _PEOPLE_AT_AN_ADDRESS * self._most_waiting
        if is_address_full or neighbours.count(person) >= self._most_waiting:
            raise Refusal("bots-busy")

    def start_ahead(self) -> None:
        """Starts a worker for each of the two lanes that a page for study needs first."""
        for length in (_Length.QUICK, _Length.SHORT):
            self._lanes[length].start_ahead(__name__)

    def close(self) -> None:
        for lane in self._lanes.values():
            lane.close()
