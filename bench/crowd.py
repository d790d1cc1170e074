"""Many two-player tables, each seat on a WebSocket of its own, playing random moves."""

import asyncio
import random
import time
from contextlib import AsyncExitStack, suppress

import orjson
from websockets.asyncio.client import ClientConnection, connect

from tests.support.server import Server, Table


async def _next_state(socket: ClientConnection) -> dict:
    while (message := orjson.loads(await socket.recv(decode=False)))["type"] != "state":
        if message["type"] == "error":
            raise RuntimeError(message["message"])
    return message


async def _sit(stack: AsyncExitStack, table: Table) -> list[ClientConnection]:
    address = f"ws://127.0.0.1:{table.server.port}/api{table.path}/ws"
    sockets = []
    for token in table.tokens.values():
        socket = await stack.enter_async_context(connect(address, proxy=None, compression=None))
        await socket.send(orjson.dumps({"type": "hello", "tokens": [token]}))
        sockets.append(socket)
    return sockets


async def _play(sockets: list[ClientConnection], gap: float, delays: list[float]) -> None:
    """Notes the time from sending each move until both seats have seen it."""
    states = [await _next_state(socket) for socket in sockets]
    due = time.perf_counter() + gap * (1 + random.random())
    while (mover := states[0]["to_move"]) is not None:
        if gap:
            await asyncio.sleep(due - time.perf_counter())
            due += gap
        move = {
            "version": states[0]["version"],
            "move": random.choice(states[mover]["legal_moves"]),
        }
        sent = time.perf_counter()
        await sockets[mover].send(orjson.dumps({"type": "move", **move}))
        states = [await _next_state(socket) for socket in sockets]
        delays.append(time.perf_counter() - sent)


def _timed_table(server: Server) -> Table:
    """With players and a clock, so that each move has its notices and its deadline to keep."""
    guests = [server.post("/guests")["token"] for _ in range(2)]
    return server.table(guests=guests, clock={"seconds": 3600}, options={"target": 99})


async def play_tables(server: Server, tables: int, gap: float, seconds: float) -> dict[str, float]:
    """`gap` is the time between a table's moves; 0 plays flat out."""
    made = [_timed_table(server) for _ in range(tables)]
    delays: list[float] = []
    async with AsyncExitStack() as stack:
        seated = [await _sit(stack, table) for table in made]
        cpu_before = server.cpu_seconds()
        with suppress(TimeoutError):
            games = asyncio.gather(*(_play(sockets, gap, delays) for sockets in seated))
            started = time.perf_counter()
            await asyncio.wait_for(games, seconds)
        spent, cpu = time.perf_counter() - started, server.cpu_seconds() - cpu_before
        megabytes = server.peak_megabytes()
    delays.sort()
    return {
        "moves": len(delays),
        "moves_per_second": round(len(delays) / spent),
        "moves_per_cpu_second": round(len(delays) / cpu),
        "median_ms": round(1000 * delays[len(delays) // 2], 1),
        "p99_ms": round(1000 * delays[int(len(delays) * 0.99)], 1),
        "peak_megabytes": megabytes,
    }
