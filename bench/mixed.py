"""Every kind of load at once, on loopback and on Linux: `python -m bench.mixed`.

Moves are timed in this process. The rest of the load comes from another, so that reading its
answers is not counted as the server's delay.
"""

import argparse
import asyncio
import json
import math
import multiprocessing
import os
import random
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from threading import Barrier

import httpx
import uvloop

import regalia
from bench import visitors
from bench.crowd import percentiles, play_tables, prepare_client
from bench.visitors import Visitor
from tests.support.server import Server

_FULL = {"tables": 100, "bot_tables": 20, "boards": 20, "reviews": 10, "swiss": 256}
_BOTS = ("level-4", "level-8", "level-12", "master")
_SECONDS_A_MOVE = 4
_SETUP_SECONDS = 600


def _games(count: int) -> tuple[list[str], list[str]]:
    """The records of `count` different games, and of the positions that arose in them."""
    finished, positions = [], []
    for seed in range(count):
        game, bot = regalia.new("splendor", seed=seed), regalia.bot("greedy", seed)
        while not game.is_over:
            positions.append(game.record())
            game.play(bot.choose(game))
        finished.append(game.record())
    random.Random(0).shuffle(positions)
    return finished, positions


async def _enter_swiss(entrants: list[Visitor]) -> str:
    for entrant in entrants:
        await entrant.sign_up()
    terms = {"game": "splendor", "clock": {"seconds": 600}, "pause_seconds": 0, "rounds": 8}
    made = await entrants[0].ask("POST", "/tournaments", title="Open", **terms)
    path = f"/tournaments/{made['id']}"
    for entrant in entrants:
        await entrant.ask("POST", f"{path}/join", invite=made["invite"])
    return path


async def _ask_for_me(visitor: Visitor, delays: list[float]) -> None:
    while True:
        began = time.perf_counter()
        await visitor.ask("GET", "/me")
        delays.append(time.perf_counter() - began)
        await asyncio.sleep(0.25)


async def _visit(http: httpx.AsyncClient, sizes: dict, seconds: float, ready: Barrier) -> dict:
    finished, positions = _games(
        math.ceil((sizes["boards"] + sizes["reviews"]) * (1 + seconds / 60))
    )
    unread, unseen = iter(finished), iter(positions)
    # The first request starts a worker, which then loads the network.
    cold_look = await visitors.first_look(Visitor(http), next(unseen))
    entrants = [Visitor(http) for _ in range(sizes["swiss"])]
    swiss = await _enter_swiss(entrants)
    looks, judged, heard, played, me = [], [], [], set(), []
    async with asyncio.TaskGroup() as group:
        tasks = []
        for entrant in entrants:
            tasks.append(group.create_task(visitors.follow_tournament(entrant, swiss, heard)))
            tasks.append(group.create_task(visitors.answer_calls(entrant, played)))
            await asyncio.sleep(0.02)
        await asyncio.to_thread(ready.wait, _SETUP_SECONDS)
        loads = [
            entrants[0].ask("POST", f"{swiss}/start"),
            _ask_for_me(entrants[0], me),
            visitors.hang_up_on_deep_analyses(Visitor(http), next(unseen)),
            *(visitors.use_a_board(Visitor(http), unseen, looks) for _ in range(sizes["boards"])),
            *(
                visitors.read_reviews(Visitor(http), unread, judged)
                for _ in range(sizes["reviews"])
            ),
        ]
        tasks += map(group.create_task, loads)
        await asyncio.sleep(seconds)
        for task in tasks:
            task.cancel()
    return {
        "first_looks": {"count": len(looks), **percentiles(looks)},
        "first_look_of_a_new_server_ms": round(1000 * cold_look),
        "reviewed_moves": sum(judged),
        "get_me": percentiles(me),
        "swiss": {
            "games_ended": len(played),
            "round": (await entrants[0].ask("GET", swiss))["round"],
            "pushed_bytes_a_follower_a_second": round(sum(heard) / len(entrants) / seconds),
        },
    }


def _run_visitors(url: str, sizes: dict, seconds: float, ready: Barrier) -> dict:
    async def visit() -> dict:
        # httpx searches its idle connections at each request, which is slow with hundreds.
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=20)
        client = httpx.AsyncClient(base_url=url, limits=limits, timeout=None, trust_env=False)
        async with client as http:
            return await _visit(http, sizes, seconds, ready)

    try:
        return uvloop.run(visit())
    finally:
        ready.abort()


def run(server: Server, sizes: dict[str, int], seconds: float) -> dict:
    spawning = multiprocessing.get_context("spawn")
    bots = [_BOTS[number % len(_BOTS)] for number in range(sizes["bot_tables"])]
    with spawning.Manager() as manager, ProcessPoolExecutor(1, spawning) as other_process:
        ready = manager.Barrier(2)
        visits = other_process.submit(_run_visitors, server.url, sizes, seconds, ready)
        playing = play_tables(
            server, sizes["tables"], _SECONDS_A_MOVE, seconds, bots, before=ready.wait
        )
        try:
            moves = uvloop.run(playing)
        finally:
            ready.abort()
            # This raises any error from the visitors' process.
            visited = visits.result()
    return {"moves": moves, **visited}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--scale", type=float, default=1, help="the share of the full load")
    given = parser.parse_args()
    sizes = {name: max(2, round(given.scale * full)) for name, full in _FULL.items()}
    prepare_client()
    print(json.dumps(sizes | {"load_before": round(os.getloadavg()[0], 1)}), flush=True)
    limits = {"sockets_per_address": 10_000}
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "mixed.db"), limits=limits, bot_seconds=0.6) as server,
    ):
        found = run(server, sizes, given.seconds)
    for name, figures in found.items():
        print(name, json.dumps(figures))
    print(f"A move's p99: {found['moves']['p99_ms']} ms (the aim is under 50)")
    print(f"A first look's p99: {found['first_looks']['p99_ms']} ms (the aim is under 1000)")


if __name__ == "__main__":
    main()
