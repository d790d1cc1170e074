"""Many two-player tables, each seat on a WebSocket of its own, playing random moves."""

import asyncio
import gc
import random
import resource
import time
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, suppress

import orjson
from websockets.asyncio.client import ClientConnection, connect

from tests.support.server import Server, Table


def prepare_client() -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    # A garbage collection in this client would be measured as the server's delay.
    gc.disable()


def percentiles(seconds: list[float]) -> dict[str, float]:
    ranked = sorted(seconds)
    shares = {"median_ms": 0.5, "p99_ms": 0.99}
    return {
        name: round(1000 * ranked[int(len(ranked) * share)], 1) for name, share in shares.items()
    }


async def next_state(socket: ClientConnection) -> dict:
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


async def _play(
    sockets: list[ClientConnection], gap: float, delays: list[float], bot_delays: list[float]
) -> None:
    """Records how long each move takes to reach every player, and how long bots take."""
    states = [await next_state(socket) for socket in sockets]
    due = time.perf_counter() + gap * (1 + random.random())
    while (mover := states[0]["to_move"]) is not None:
        if mover >= len(sockets):
            asked = time.perf_counter()
            states = [await next_state(socket) for socket in sockets]
            bot_delays.append(time.perf_counter() - asked)
            continue
        if gap:
            await asyncio.sleep(due - time.perf_counter())
            due += gap
        move = {
            "version": states[0]["version"],
            "move": random.choice(states[mover]["legal_moves"]),
        }
        sent = time.perf_counter()
        await sockets[mover].send(orjson.dumps({"type": "move", **move}))
        states = [await next_state(socket) for socket in sockets]
        delays.append(time.perf_counter() - sent)


def _timed_table(server: Server) -> Table:
    """A table with named players and a clock, so that moves also cost notices and timers."""
    guests = [server.post("/guests")["token"] for _ in range(2)]
    return server.table(guests=guests, clock={"seconds": 3600}, options={"target": 99})


async def play_tables(
    server: Server,
    tables: int,
    gap: float,
    seconds: float,
    bots: Sequence[str] = (),
    before: Callable[[], object] = lambda: None,
) -> dict[str, float]:
    """`gap` is the time between a table's moves; 0 plays flat out.

    Each of `bots` also plays a rated game against a client. Play starts when `before` has returned.
    """
    made = [_timed_table(server) for _ in range(tables)]
    made += [server.table(["human", bot], guests=[server.post("/guests")["token"]]) for bot in bots]
    delays: list[float] = []
    bot_delays: list[float] = []
    async with AsyncExitStack() as stack:
        seated = [await _sit(stack, table) for table in made]
        await asyncio.to_thread(before)
        cpu_before = server.cpu_seconds()
        with suppress(TimeoutError):
            games = asyncio.gather(*(_play(sockets, gap, delays, bot_delays) for sockets in seated))
            started = time.perf_counter()
            await asyncio.wait_for(games, seconds)
        spent, cpu = time.perf_counter() - started, server.cpu_seconds() - cpu_before
        megabytes = server.peak_megabytes()
    of_bots = percentiles(bot_delays) if bot_delays else {}
    return {
        "moves": len(delays),
        "moves_per_second": round(len(delays) / spent),
        "moves_per_cpu_second": round(len(delays) / cpu),
        **percentiles(delays),
        **{f"bots_{name}": figure for name, figure in of_bots.items()},
        "peak_megabytes": megabytes,
    }
