"""Kills a server under busy games, and counts the confirmed moves that it has lost."""

import asyncio
import os
import random
import secrets
import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

import httpx
import orjson
from sqlalchemy import func, select
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from regalia.server.store import schema
from tests.support.club import Tournament, player
from tests.support.server import eventually
from tests.support.stored import writing


class Witness:
    """Plays both seats of a table, and remembers each position that the server confirmed."""

    def __init__(self, server, gap):
        self.gap = gap
        self.table = server.table(options={"target": 99})
        self.confirmed = None
        self.moves = self.lost = 0

    async def play_until_cut(self, has_moved):
        address = f"ws://127.0.0.1:{self.table.server.port}/api{self.table.path}/ws"
        hello = {"type": "hello", "tokens": list(self.table.tokens.values())}
        try:
            async with connect(address, proxy=None) as socket:
                await socket.send(orjson.dumps(hello))
                async for text in socket:
                    state = orjson.loads(text)
                    if state["type"] != "state":
                        continue
                    if state["seat"] == 0:
                        self.moves += not state["reset"]
                        self.confirmed = state
                        if not state["reset"]:
                            has_moved.set()
                    if state["legal_moves"]:
                        await asyncio.sleep(self.gap)
                        move = {
                            "move": random.choice(state["legal_moves"]),
                            "key": secrets.token_hex(8),
                        }
                        await socket.send(
                            orjson.dumps({"type": "move", "version": state["version"], **move})
                        )
        except (OSError, WebSocketException):
            pass

    def check(self):
        if self.confirmed is None:
            return
        version = self.confirmed["version"]
        state = self.table.state(0, since=0)
        kept = [event for event in state["events"] if event["version"] == version]
        told = [event for event in self.confirmed["events"] if event["version"] == version]
        is_same = state["version"] > version or state["view"] == self.confirmed["view"]
        self.lost += not (state["version"] >= version and kept == told and is_same)
        if state["version"] > 150 or state["is_over"]:
            self.table, self.confirmed = self.table.server.table(options={"target": 99}), None


async def _play_and_kill(kill, witnesses):
    has_moved = asyncio.Event()
    games = asyncio.gather(*(witness.play_until_cut(has_moved) for witness in witnesses))
    await has_moved.wait()
    await asyncio.sleep(random.uniform(0.1, 0.5))
    await asyncio.to_thread(kill)
    await games


def _kill_a_worker_first(server, bots):
    """The bots must play on with a new worker before the server is killed too."""

    def await_a_move():
        state = bots.state()
        moved = bots.state(since=state["version"], wait=30)
        assert moved["version"] > state["version"] or state["is_over"]
        assert "table-substitute" not in str(moved["events"])

    await_a_move()
    os.kill(random.choice(eventually(server.workers)), signal.SIGKILL)
    await_a_move()
    server.kill()


def crash_repeatedly(server, games, kills, kill=None, with_workers=False):
    """Returns how many moves were confirmed, and how many times a game had lost one."""
    # With a pause, the games last until a worker has started.
    gap = 0.05 if with_workers else 0
    witnesses = [Witness(server, gap) for _ in range(games)]
    for _ in range(kills):
        if with_workers:
            bots = server.table(["level-5"] * 2, options={"target": 3})
            kill = partial(_kill_a_worker_first, server, bots)
        # In a thread, since Playwright may be running an event loop in this one.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, _play_and_kill(kill or server.kill, witnesses)).result()
        server.start()
        for witness in witnesses:
            witness.check()
    return sum(witness.moves for witness in witnesses), sum(witness.lost for witness in witnesses)


def _decide_the_round(cup, seen):
    """Notes each pairing that the server shows, and fails if it shows another in its place."""
    for pairing in (state := cup.state())["pairings"]:
        for own in pairing["players"]:
            assert seen.setdefault((pairing["round"], own), pairing["table"]) == pairing["table"]
    for pairing in state["pairings"]:
        if pairing["places"] is None:
            cup.decide(pairing)
    time.sleep(0.05)
    return state


def crash_a_tournament(server, players, rounds, seed=1):
    """Kills the server at random moments until a Swiss is over, and checks what was stored."""
    rng, seen, kills = random.Random(seed), {}, 0
    cup = Tournament([player(server, f"P{at:03}") for at in range(players)], rounds=rounds)
    cup.start()
    last, patience = None, 0
    while (state := cup.state())["status"] != "over":
        # Ever later while nothing changes, so that a slow machine gets its round paired too.
        patience = 1.6 * patience if state["pairings"] == last else 1.5
        last, killer = state["pairings"], threading.Timer(rng.uniform(0, patience), server.kill)
        killer.start()
        with suppress(httpx.TransportError):
            while _decide_the_round(cup, seen)["status"] != "over":
                pass
        killer.join()
        kills += 1
        server.start()
    games = [own for own in state["pairings"] if own["table"]]
    seats = Counter((own["round"], guest) for own in games for guest in own["players"])
    assert sorted(seats.values()) == [1] * (players * rounds)
    assert len({frozenset(own["players"]) for own in games}) == len(games)
    assert sum(row["points"] for row in state["standings"]) == len(games)
    assert state["standings"][0]["points"] == rounds
    with writing(server) as connection:
        assert connection.scalar(select(func.count()).select_from(schema.play.tables)) == len(games)
    return {"kills": kills, "games": len(games)}
