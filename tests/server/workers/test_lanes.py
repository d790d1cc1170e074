"""The order in which the workers take people, and what they do only once or not at all."""

import asyncio
import functools
import os
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import ANY, AsyncMock

import pytest

import regalia
from regalia.core.signals import check_interrupt
from regalia.host.live.bot_turns import BotTurns
from regalia.host.refusal import Refusal
from regalia.host.schemas.study import AnalysisQuery
from regalia.host.study import tasks
from regalia.server.workers import bots, lane, pool
from regalia.server.workers.shares import Person
from regalia.server.workers.studies import StudyWorkers, frames_as_json
from tests.support.offline import Offline

ANN, BOB = Person("home", "ann"), Person("office", "bob")
RECORD = regalia.new("splendor", seed=1).record()


def in_a_loop(test):
    """In a thread, since Playwright may be running an event loop in this one."""

    @functools.wraps(test)
    def run(*arguments, **keywords):
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, test(*arguments, **keywords)).result()

    return run


async def settle():
    for _ in range(10):
        await asyncio.sleep(0)


class FakeWorkers:
    """Stands in for the workers and the clock. A task lasts until the test ends it."""

    def __init__(self):
        self.now, self.began, self.running = 1.0, [], []

    async def run(self, work):
        self.began.append(work)
        self.running.append(task := (work, asyncio.Event()))
        try:
            await task[1].wait()
        finally:
            self.running.remove(task)
        return work()

    async def end_oldest(self, seconds=1):
        await settle()
        self.now += seconds
        self.running[0][1].set()
        await settle()

    async def end_all(self):
        await settle()
        while self.running:
            await self.end_oldest()


@pytest.fixture
def fake(monkeypatch):
    fake = FakeWorkers()
    monkeypatch.setattr(pool.Workers, "run", fake.run)
    monkeypatch.setattr(lane, "monotonic", lambda: fake.now)
    return fake


def ask(queue, person, answer, key=None):
    return asyncio.create_task(queue.run(person, lambda: answer, key))


@in_a_loop
async def test_a_newcomer_goes_before_the_rest_of_thirty_requests(fake):
    queue = lane.Lane(1, 0)
    asked = [ask(queue, ANN, number) for number in range(30)] + [ask(queue, BOB, "bob")]
    await fake.end_all()
    assert [work() for work in fake.began] == [0, "bob", *range(1, 30)]
    assert await asyncio.gather(*asked) == [*range(30), "bob"]


@pytest.mark.parametrize("seed", range(12))
@in_a_loop
async def test_addresses_get_equal_time_and_so_do_the_players_at_one(fake, seed):
    """Whatever the number of an address's guests, of their requests, and the length of those."""
    rng, queue = random.Random(seed), lane.Lane(1, 0)
    people = [Person(address, str(n)) for address in "abc" for n in range(rng.choice([1, 2, 6]))]
    seconds = {person: rng.choice([1, 2, 5]) for person in people}
    requests = [person for person in people for _ in range(rng.randint(70, 90))]
    rng.shuffle(requests)
    asked, had = [ask(queue, person, person) for person in requests], Counter()
    await settle()
    for _ in range(70):
        person = fake.running[0][0]()
        had[person] += seconds[person]
        await fake.end_oldest(seconds[person])
        by_address = [[had[one] for one in people if one.address == address] for address in "abc"]
        for shares in (*by_address, [sum(shares) for shares in by_address]):
            assert max(shares) - min(shares) <= max(seconds.values())
    for task in asked:
        task.cancel()


@in_a_loop
async def test_with_several_workers_the_first_free_one_goes_to_who_has_none(fake):
    queue = lane.Lane(3, 0)
    asked = [ask(queue, ANN, "ann") for _ in range(9)] + [ask(queue, BOB, "bob") for _ in range(9)]
    for _ in range(8):
        await fake.end_oldest()
        assert {work() for work, _ in fake.running} == {"ann", "bob"}
    await fake.end_all()
    assert all(task.done() for task in asked)


@in_a_loop
async def test_time_that_kept_nobody_waiting_is_not_held_against_anyone(fake):
    queue = lane.Lane(1, 0)
    asked = [ask(queue, ANN, "ann")]
    await settle()
    fake.now += 1000
    asked += [ask(queue, person, person.player) for person in [BOB, ANN] * 3]
    await fake.end_oldest(0)
    await fake.end_all()
    assert [work() for work in fake.began] == ["ann", *["bob", "ann"] * 3]


@in_a_loop
async def test_work_is_dropped_when_the_last_who_wants_it_has_gone(fake):
    queue = lane.Lane(1, 0)
    shared = [ask(queue, person, "shared", key=1) for person in (ANN, BOB)]
    waiting, last = ask(queue, ANN, "waiting"), ask(queue, ANN, "last")
    await settle()
    for task, running in ((waiting, "shared"), (shared[0], "shared"), (shared[1], "last")):
        task.cancel()
        await settle()
        assert [work() for work, _ in fake.running] == [running]
    await fake.end_all()
    assert (await last, [work() for work in fake.began]) == ("last", ["shared", "last"])


@in_a_loop
async def test_shared_work_runs_once_at_the_earliest_turn_of_those_who_want_it(fake):
    queue = lane.Lane(1, 0)
    asked = [ask(queue, ANN, number, key=number) for number in range(5)]
    asked.append(ask(queue, BOB, 4, key=4))
    await fake.end_all()
    assert [work() for work in fake.began] == [0, 4, 1, 2, 3]
    assert await asyncio.gather(*asked) == [0, 1, 2, 3, 4, 4]


def start(studies, person, task, *arguments):
    return asyncio.create_task(studies.do(person, task, *arguments))


def analysis(nodes, seed=None):
    return tasks.analyse, AnalysisQuery(record=RECORD, nodes=nodes, seed=seed)


@pytest.mark.parametrize("quick", [analysis(400), (tasks.hint, {}), (tasks.board_scene, {})])
@in_a_loop
async def test_no_work_waits_behind_longer_work(fake, quick):
    studies = StudyWorkers(1, 30)
    longer = [analysis(50_000), (tasks.review_part, RECORD, 0, "all"), analysis(2000)]
    asked = []
    for count, request in enumerate([*longer, quick], 1):
        asked += [start(studies, ANN, *request) for _ in range(2)]
        await settle()
        assert len(fake.running) == count
    for task in asked:
        task.cancel()


@pytest.mark.parametrize(
    ("request_", "runs"),
    [
        (analysis(20, seed=1), 1),
        (analysis(20), 9),
        ((frames_as_json, RECORD, "all", 0), 1),
        ((tasks.lesson, "splendor"), 1),
        ((tasks.review_part, RECORD, 0, "all"), 1),
    ],
)
@in_a_loop
async def test_equal_requests_cost_one_run_unless_each_is_a_new_sample(fake, request_, runs):
    studies = StudyWorkers(1, 30)
    asked = [start(studies, Person(str(reader)), *request_) for reader in range(8)]
    await fake.end_all()
    asked.append(start(studies, BOB, *request_))
    await fake.end_all()
    assert len(fake.began) == runs
    assert len({id(answer) for answer in await asyncio.gather(*asked)}) == 9


@in_a_loop
async def test_a_full_queue_refuses_only_those_who_filled_it(fake):
    studies = StudyWorkers(1, 2)
    people = [ANN] * 4 + [Person("home", str(guest)) for guest in range(19)] + [BOB]
    asked = [start(studies, person, int) for person in people]
    await fake.end_all()
    answers = await asyncio.gather(*asked, return_exceptions=True)
    assert [at for at, answer in enumerate(answers) if isinstance(answer, Refusal)] == [3, 22]


@in_a_loop
async def test_a_crowd_of_bots_at_one_address_leaves_another_its_turn(fake):
    workers, view = bots.BotWorkers(1, 0), regalia.new("splendor", seed=1).view(0)
    bots.ADDRESS.set("home")
    asked = [asyncio.create_task(workers.choose("easy", view, str(n), True)) for n in range(9)]
    bots.ADDRESS.set("office")
    asked.append(asyncio.create_task(workers.choose("greedy", view, None, True)))
    await settle()
    assert workers.deciding == {"home": 9, "office": 1}
    await fake.end_all()
    assert [work.args[0] for work in fake.began[:3]] == ["easy", "greedy", "easy"]
    assert not workers.deciding


@pytest.mark.parametrize("is_rated", [True, False])
@pytest.mark.parametrize("bot", ["master", "level-15", "level-14"])
@in_a_loop
async def test_only_an_unrated_master_is_given_time_to_search_on(fake, bot, is_rated):
    view = regalia.new("splendor", seed=1).view(0)
    asked = asyncio.create_task(bots.BotWorkers(1, 30).choose(bot, view, None, is_rated))
    await settle()
    assert (fake.began[0].args[2] is not None) == (not is_rated and bot != "level-14")
    asked.cancel()


@pytest.mark.parametrize("is_rated", [True, False])
@in_a_loop
async def test_a_table_tells_the_workers_its_host_and_whether_it_is_rated(is_rated):
    table, workers = Offline(["master", "human"]).table, AsyncMock()
    table.host_guest, table.wants_rating = "ann", is_rated
    BotTurns(workers, asyncio.create_task, AsyncMock()).follow(table, 0)
    await settle()
    workers.choose.assert_awaited_once_with("master", ANY, "ann", is_rated, None, False)


@pytest.mark.parametrize(("thought", "answered"), [(0.01, 2), (1.9, 2), (2.1, 4), (6.5, 8)])
@in_a_loop
async def test_a_bot_answers_after_a_whole_number_of_paces(monkeypatch, thought, answered):
    clock = [100.0]

    async def think(*_):
        clock[0] += thought

    async def sleep(seconds):
        clock[0] += seconds

    monkeypatch.setattr(lane.Lane, "run", think)
    monkeypatch.setattr(bots, "monotonic", lambda: clock[0])
    monkeypatch.setattr(asyncio, "sleep", sleep)
    await bots.BotWorkers(1, 4).choose("easy", regalia.new("splendor", seed=1).view(0), None, True)
    assert clock[0] == pytest.approx(100 + answered)


@in_a_loop
async def test_a_real_worker_stops_a_task_that_is_dropped_and_serves_on(tmp_path):
    queue, began = lane.Lane(1, 0), tmp_path / "began"
    # A worker cannot import this file, so its endless task is given as text.
    endless = f"open({str(began)!r}, 'w')\nwhile True: check()"
    try:
        process = await queue.run(ANN, os.getpid)
        work = functools.partial(exec, endless, {"check": check_interrupt})
        asked = asyncio.create_task(queue.run(ANN, work))
        while not began.exists():
            await asyncio.sleep(0.01)
        asked.cancel()
        assert await queue.run(BOB, os.getpid) == process

        until_needed = functools.partial(exec, "while not ask(): pass", {"ask": pool.is_needed})
        answers = await asyncio.gather(queue.run(ANN, until_needed), queue.run(BOB, pool.is_needed))
        assert answers == [None, False]
    finally:
        queue.close()
