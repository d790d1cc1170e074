"""Simulated people who study or play in a tournament, with the requests that the pages make.

Each sends a different forwarded address, which the server trusts from a proxy on loopback.
"""

import asyncio
import itertools
import random
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import httpx
import orjson
from websockets.asyncio.client import ClientConnection, connect

from bench.crowd import next_state

# The analysis board asks for searches of these sizes, one after another.
FIRST_LOOK_NODES, _DEEPER_NODES = 400, (2_000, 10_000, 50_000)
_SECONDS_A_POSITION = 5
_SECONDS_A_MOVE = 4
_addresses = (f"10.0.{number // 256}.{number % 256}" for number in itertools.count(1))


class Visitor:
    def __init__(self, http: httpx.AsyncClient) -> None:
        self._http = http
        self.headers = {"X-Forwarded-For": next(_addresses)}

    async def ask(self, method: str, path: str, token: str = "", **body: object) -> Any:
        headers = self.headers | ({"Authorization": f"Bearer {token}"} if token else {})
        given = {"params": body} if method == "GET" else {"json": body}
        response = await self._http.request(method, f"/api{path}", headers=headers, **given)
        if response.is_error:
            raise RuntimeError(f"{method} {path}: {response.text}")
        return orjson.loads(response.content)

    async def sign_up(self) -> None:
        self.headers["Regalia-Guest"] = (await self.ask("POST", "/guests", name="Player"))["token"]

    @asynccontextmanager
    async def socket(self, path: str, **hello: object) -> AsyncIterator[ClientConnection]:
        address = str(self._http.base_url.copy_with(scheme="ws", path=f"/api{path}"))
        options = {"proxy": None, "compression": None, "open_timeout": 60, "ping_timeout": None}
        async with connect(address, additional_headers=self.headers, **options) as socket:
            await socket.send(orjson.dumps({"type": "hello", **hello}))
            yield socket

    async def analyse(self, record: str, nodes: int, seed: int | None = 1) -> None:
        await self.ask("POST", "/analysis", record=record, nodes=nodes, seed=seed)


async def first_look(visitor: Visitor, record: str) -> float:
    """The seconds until a board has both its table and its first analysis."""
    began = time.perf_counter()
    scene = visitor.ask("POST", "/boards/scene", record=record)
    await asyncio.gather(scene, visitor.analyse(record, FIRST_LOOK_NODES))
    return time.perf_counter() - began


async def use_a_board(visitor: Visitor, positions: Iterator[str], looks: list[float]) -> None:
    """Steps from position to position, and always has one deeper analysis under way."""

    async def deepen() -> None:
        while True:
            deepened = shown
            for nodes in _DEEPER_NODES:
                if deepened is shown:
                    await visitor.analyse(deepened, nodes)
            while deepened is shown:
                await asyncio.sleep(0.1)

    await asyncio.sleep(random.uniform(0, _SECONDS_A_POSITION))
    looks.append(await first_look(visitor, shown := next(positions)))
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(deepen())
        while True:
            await asyncio.sleep(_SECONDS_A_POSITION * random.uniform(0.5, 1.5))
            looks.append(await first_look(visitor, position := next(positions)))
            shown = position


async def read_reviews(visitor: Visitor, records: Iterator[str], judged: list[int]) -> None:
    for record in records:
        path = f"/studies/{(await visitor.ask('POST', '/studies', record=record))['id']}"
        done, total = 0, len((await visitor.ask("GET", path))["frames"])
        while done < total:
            part = await visitor.ask("GET", f"{path}/review", first=done)
            done, total = done + len(part["entries"]), part["total"]
            judged.append(len(part["entries"]))


async def hang_up_on_deep_analyses(visitor: Visitor, record: str) -> None:
    while True:
        asked = asyncio.gather(*(visitor.analyse(record, 1_000_000, None) for _ in range(30)))
        with suppress(TimeoutError):
            await asyncio.wait_for(asked, 2)
        await asyncio.sleep(13)


async def follow_tournament(visitor: Visitor, path: str, heard: list[int]) -> None:
    """Notes the size of each message after the first, which is the whole tournament."""
    async with visitor.socket(f"{path}/ws", guest=visitor.headers["Regalia-Guest"]) as socket:
        await socket.recv(decode=False)
        while True:
            heard.append(len(await socket.recv(decode=False)))


async def answer_calls(visitor: Visitor, played: set[str]) -> None:
    """Joins each tournament table that the visitor is called to, and records the finished ones."""
    seen = set()
    async with visitor.socket("/me/calls", guest=visitor.headers["Regalia-Guest"]) as socket:
        while True:
            for call in orjson.loads(await socket.recv())["calls"]:
                if (table := call["table"]) not in seen:
                    seen.add(table)
                    await asyncio.sleep(random.uniform(0, 2 * _SECONDS_A_MOVE))
                    await _play_and_resign(visitor, f"/tables/{table}")
                    played.add(table)


async def _play_and_resign(visitor: Visitor, path: str) -> None:
    """The games are short, so that results keep coming in and rounds keep being paired."""
    (seat,) = (await visitor.ask("POST", f"{path}/sit"))["seats"]
    await visitor.ask("POST", f"{path}/accept", seat["token"])
    moves_left, answered = random.randint(1, 3), None
    async with visitor.socket(f"{path}/ws", tokens=[seat["token"]]) as socket:
        while not (state := await next_state(socket))["is_over"]:
            if not state["legal_moves"] or state["turn_began"] == answered:
                continue
            answered = state["turn_began"]
            await asyncio.sleep(_SECONDS_A_MOVE * random.uniform(0.5, 1.5))
            if (moves_left := moves_left - 1) < 0:
                await visitor.ask("POST", f"{path}/resign", seat["token"])
                return
            move = {"version": state["version"], "move": random.choice(state["legal_moves"])}
            await socket.send(orjson.dumps({"type": "move", **move}))
