"""Hands slow work to the second worker, one task at a time."""

import asyncio
from collections.abc import Callable, Generator
from functools import partial
from time import monotonic
from typing import TypeVar, TypeVarTuple

from regalia.device.browser import Browser
from regalia.device.thinker import pack, unpack
from regalia.host.bots import pace_of, think
from regalia.host.refusal import Refusal
from regalia.schemas import View

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_RETRY_SECONDS = 1.0


class Thinking:
    def __init__(self, browser: Browser, bot_seconds: float) -> None:
        self._browser = browser
        self._bot_seconds = bot_seconds
        self._turn = asyncio.Lock()

    async def do(
        self, task: Callable[[*Arguments], Generator[None, None, T] | T], *arguments: *Arguments
    ) -> T:
        """Cancelling this drops a task that has not begun, and ends one that runs in slices."""
        await self._turn.acquire()
        running = asyncio.ensure_future(self._browser.think(pack((task, arguments))))
        # The next task waits until the worker is free, even if this one is cancelled.
        running.add_done_callback(lambda _: self._turn.release())
        try:
            answer = await asyncio.shield(running)
        except asyncio.CancelledError:
            # Once this task has ended, it would be the next one that is stopped.
            if not running.done():
                self._browser.stop_thinking()
            raise
        if not answer:
            raise Refusal("device-stopped")
        result: T | Exception = unpack(answer)
        if isinstance(result, Exception):
            raise result
        return result

    async def choose(
        self,
        bot: str,
        view: View,
        host: str | None,
        is_rated: bool,
        seed: int | None = None,
        continues: bool = False,
    ) -> str:
        """A bot's move. It runs its whole rated search, so a slow device only takes longer."""
        began = monotonic()
        pace = pace_of(bot, view["game"], self._bot_seconds, is_rated, continues)
        while True:
            try:
                move = await self.do(partial(think, seed=seed), bot, view)
                break
            except Refusal:
                # The worker crashed, which is no reason to seat a weaker bot.
                await asyncio.sleep(_RETRY_SECONDS)
        await asyncio.sleep(pace.wait_after(monotonic() - began))
        return move
