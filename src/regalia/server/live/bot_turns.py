"""Plays the bots' turns at one table."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from regalia.host.refusal import Refusal
from regalia.host.table import playing
from regalia.host.table.steps import Command
from regalia.host.table.table import Table
from regalia.schemas import View, view_of
from regalia.server.store.database import log
from regalia.server.workers.bots import BotWorkers

Spawn = Callable[[Coroutine[Any, Any, object]], asyncio.Task[Any]]


class BotTurns:
    def __init__(
        self, workers: BotWorkers, spawn: Spawn, run: Callable[[Command], Awaitable[None]]
    ) -> None:
        self._workers = workers
        self._spawn = spawn
        self._run = run
        # A bot's thinking, and the version of the position that it is about.
        self._thinker: asyncio.Task[None] | None = None
        self._thinking_of: int | None = None

    def follow(self, table: Table, delay: float) -> None:
        """A bot thinks on while its position lasts, whatever else happens at the table."""
        bot = table.bot_to_move
        position = table.position_version if bot else None
        if position == self._thinking_of:
            return
        self.stop()
        self._thinking_of = position
        if bot:
            view = view_of(table.game, table.to_move)
            self._thinker = self._spawn(
                self._think(table, bot, view, table.position_version, delay)
            )

    def stop(self) -> None:
        if self._thinker:
            self._thinker.cancel()

    async def _think(self, table: Table, bot: str, view: View, position: int, delay: float) -> None:
        await asyncio.sleep(delay)
        try:
            move = await self._workers.choose(bot, view, table.host_guest, table.is_rated)
            await self._run(lambda current: playing.bot_move(current, position, move))
        except Refusal:
            raise
        except Exception as error:
            if bot == "random":
                raise
            other = "random" if bot == "greedy" else "greedy"
            log.error("%s failed at table %s, and %s plays on: %r", bot, table.id, other, error)
            # The error's text might name a secret card, so the table learns only its kind.
            cause = type(error).__name__
            await self._run(lambda current: playing.substitute(current, position, other, cause))
            await self._think(table, other, view, position, 0)
