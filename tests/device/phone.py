"""A browser with no JavaScript: its store is a dictionary, and its tabs run on one event loop."""

import asyncio
import base64
import itertools
import json
import queue
import threading
from urllib.parse import urlencode

from regalia.device import calls, thinker
from regalia.device.app import Device
from regalia.host import bots
from tests.support.published import DESCRIPTION, check_published

_IDS = itertools.count(1)


class Phone:
    def __init__(self):
        self.stored = {}
        # How many characters the store has room for.
        self.room = 10**9
        # How many of the next tasks crash the second worker.
        self.crashes = 0
        self.tabs = []
        self.loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self.loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        async def stop():
            for task in asyncio.all_tasks() - {asyncio.current_task()}:
                task.cancel()

        self.wait(stop())
        self.loop.call_soon_threadsafe(self.loop.stop)
        self._thread.join()
        self.loop.close()

    def start(self, work):
        return asyncio.run_coroutine_threadsafe(work, self.loop)

    def wait(self, work):
        return self.start(work).result(60)

    def open_tab(self):
        self.tabs.append(Tab(self))
        return self.tabs[-1]

    def fill(self):
        self.room = _size(self.stored)


def _size(stored):
    return sum(map(len, stored.values()))


class Tab:
    """It is the `Browser` of one `Device`, and asks that as the pages do."""

    def __init__(self, phone):
        self.phone, self.device, self.inboxes = phone, Device(self, bot_seconds=0), {}
        self.hears_other_tabs = True
        # The first key of each read.
        self.reads = []

    async def read(self, first, last):
        self.reads.append(first)
        await asyncio.sleep(0)
        return json.dumps({k: text for k, text in self.phone.stored.items() if first <= k <= last})

    async def write(self, changes):
        await asyncio.sleep(0)
        phone, writes = self.phone, json.loads(changes)
        if any(w["expected"] != phone.stored.get(w["key"]) for w in writes if "expected" in w):
            return "conflict"
        after = phone.stored | {write["key"]: write["text"] for write in writes}
        after = {key: text for key, text in after.items() if text is not None}
        if _size(after) > phone.room:
            return "full"
        phone.stored = after
        for tab in phone.tabs:
            if tab is not self and tab.hears_other_tabs:
                phone.start(tab.device.note_change())
        return "done"

    async def think(self, task):
        self.phone.crashes -= 1
        return "" if self.phone.crashes >= 0 else await thinker.answer(task)

    def stop_thinking(self):
        thinker.give_up()

    def tell(self, channel, message):
        self.inboxes[channel].put(json.loads(message))

    def begin(self, method, path, token="", **given):
        """The request's id, and its answer to come."""
        query, body = (f"?{urlencode(given)}", "") if method == "GET" else ("", json.dumps(given))
        id = next(_IDS)
        return id, self.phone.start(
            self.device.answer(id, method, f"/api{path}{query}", token, body)
        )

    def call(self, method, path, token="", /, **given):
        """The status and the answer, which must have the type that the server publishes."""
        status, media_type, text = (
            self.begin(method, path, token, **given)[1].result(60).split(" ", 2)
        )
        for route, methods in DESCRIPTION["paths"].items():
            if (method, route) in calls.ROUTES and calls.match(route, f"/api{path}") is not None:
                assert method.lower() in methods
                check_published(method, route, int(status), media_type, text)
        return int(status), json.loads(text) if "json" in media_type else text

    def ask(self, method, path, token="", /, **given):
        status, answer = self.call(method, path, token, **given)
        assert status == 200, answer
        return answer

    def get(self, path, token="", /, **query):
        return self.ask("GET", path, token, **query)

    def post(self, path, token="", /, **body):
        return self.ask("POST", path, token, **body)

    def refusal(self, method, path, token="", /, **given):
        return self.call(method, path, token, **given)[1]["code"]

    def table(self, seats=("human", "greedy"), game="splendor", names=(), **terms):
        people = [seat for seat, kind in enumerate(seats) if kind == "human"]
        join = [
            {"seat": seat, "name": name, "for_other": seat != people[0]}
            for seat, name in itertools.zip_longest(people, names)
        ]
        made = self.post("/tables", game=game, seats=seats, join=join, **terms)
        return Page(self, made["id"], made["tokens"])

    def export(self, **pages):
        return self.post("/device/export", pages=pages)

    def load(self, text, encoding="utf-8"):
        return self.call(
            "POST", "/device/import", file=base64.b64encode(text.encode(encoding)).decode()
        )


class Page:
    """A page that follows a table."""

    def __init__(self, tab, table_id, tokens=None):
        self.tab, self.id, self.path = tab, table_id, f"/tables/{table_id}"
        self.tokens = tokens or [one["token"] for one in tab.post(f"{self.path}/sit")["seats"]]
        self.channel, self.states = next(_IDS), {}
        tab.inboxes[self.channel] = self.inbox = queue.Queue()
        self.say(type="hello", tokens=self.tokens)
        self.next("chat")

    def say(self, **message):
        hearing = self.tab.device.hear(self.channel, f"/api{self.path}/ws", json.dumps(message))
        self.tab.phone.wait(hearing)

    def next(self, *kinds):
        while True:
            message = self.inbox.get(timeout=30)
            if message["type"] == "state":
                self.states[message["seat"]] = self.latest = message
            if message["type"] in kinds:
                return message

    def await_turn(self):
        """The state of the person who is next to move, or the final one."""
        while not self.latest["is_over"]:
            state = self.states.get(self.latest["to_move"])
            if state and state["legal_moves"] and state["version"] == self.latest["version"]:
                return state
            self.next("state")
        return self.latest

    def send_move(self, choice="greedy"):
        state, key = self.await_turn(), f"move-{next(_IDS):016}"
        move = bots.think(choice, state["view"])
        self.say(type="move", version=state["version"], move=move, key=key)
        return key

    def play(self, decisions=10_000, choice="greedy"):
        for _ in range(decisions):
            if self.await_turn()["is_over"]:
                break
            key = self.send_move(choice)
            while (answer := self.next("state", "error")).get("move_key") != key:
                assert answer["type"] == "state", answer
        return self.await_turn()

    def do(self, action, **body):
        return self.tab.post(f"{self.path}/{action}", self.tokens[0], **body)

    def close(self):
        self.tab.phone.wait(self.tab.device.close(self.channel))
