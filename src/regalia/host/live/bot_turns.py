"""Plays the bots' turns at one table."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from typing import Any, Protocol

from regalia.host.bots import BotTurn, due_position, due_turn
from regalia.host.refusal import Refusal
from regalia.host.table.steps import Command
from regalia.host.table.table import Table
from regalia.schemas import View

Spawn = Callable[[Coroutine[Any, Any, object]], asyncio.Task[Any]]

log = logging.getLogger("regalia")


class Thinkers(Protocol):
    """Wherever the bots think: a server's worker processes, or a browser's worker."""

    async def choose(
        self,
        bot: str,
        view: View,
        host: str | None,
        is_rated: bool,
        seed: int | None,
        continues: bool,
    ) -> str: ...


class BotTurns:
    def __init__(
        self, workers: Thinkers, spawn: Spawn, run: Callable[[Command], Awaitable[None]]
    ) -> None:
        self._workers = workers
        self._spawn = spawn
        self._run = run
        # A bot's thinking, and the version of the position that it is about.
        self._thinker: asyncio.Task[None] | None = None
        self._thinking_of: int | None = None

    def follow(self, table: Table, delay: float) -> None:
        """Starts a bot thinking if it is one's turn.

        It thinks on until the position changes, whatever else happens.
        """
        position = due_position(table)
        if position == self._thinking_of:
            return
        self.stop()
        self._thinking_of = position
        if turn := due_turn(table):
            self._thinker = self._spawn(self._think(table, turn, delay))

    def stop(self) -> None:
        self._thinking_of = None
        if self._thinker:
            self._thinker.cancel()

    async def _think(self, table: Table, turn: BotTurn, delay: float) -> None:
        await asyncio.sleep(delay)
        try:
            move = await self._workers.choose(
                turn.bot, turn.view, table.host_guest, table.is_rated, turn.seed, turn.continues
            )
            await self._run(partial(turn.play, move))
        except Refusal:
            raise
        except Exception as error:
            simpler = turn.after_failure()
            if simpler is None:
                raise
            failure = "%s failed at table %s, and %s plays on: %r"
            log.error(failure, turn.bot, table.id, simpler.bot, error)
            await self._run(partial(simpler.take_over, error))
            await self._think(table, simpler, 0)
