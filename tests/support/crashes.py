"""Kills a server under busy games, and counts the confirmed moves that it has lost."""

import asyncio
import random
import secrets
from concurrent.futures import ThreadPoolExecutor

import orjson
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException


class Witness:
    """Plays both seats of a table, and remembers each position that the server confirmed."""

    def __init__(self, server):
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


async def _play_and_kill(server, witnesses):
    has_moved = asyncio.Event()
    games = asyncio.gather(*(witness.play_until_cut(has_moved) for witness in witnesses))
    await has_moved.wait()
    await asyncio.sleep(random.uniform(0.1, 0.5))
    server.kill()
    await games


def crash_repeatedly(server, games, kills):
    """Returns how many moves were confirmed, and how many times a game had lost one."""
    witnesses = [Witness(server) for _ in range(games)]
    for _ in range(kills):
        # In a thread, since Playwright may be running an event loop in this one.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, _play_and_kill(server, witnesses)).result()
        server.start()
        for witness in witnesses:
            witness.check()
    return sum(witness.moves for witness in witnesses), sum(witness.lost for witness in witnesses)
