"""The timer that rings at a table's deadline."""

import asyncio
from collections.abc import Callable

from regalia.host.wall_clock import TableTime


class Timekeeper(TableTime):
    def __init__(self, ring: Callable[[], object]) -> None:
        super().__init__()
        self._ring = ring
        self._timer: asyncio.TimerHandle | None = None
        self._rings_at = 0

    def ring_at(self, deadline: int | None) -> None:
        """Sets the timer, unless it would ring earlier already.

        The room sets it again when it rings.
        """
        if deadline is None or (self._timer and self._rings_at <= deadline):
            return
        self.stop()
        self._rings_at = deadline
        seconds = (deadline - self.now()) / 1000
        self._timer = asyncio.get_running_loop().call_later(seconds, self._ring_now)

    def ring_if_late(self) -> None:
        """Rings if the deadline has passed.

        A timer misses that when the wall clock is set forward, or the machine sleeps.
        """
        if self._timer and self.now() >= self._rings_at:
            self._ring_now()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _ring_now(self) -> None:
        self.stop()
        self._ring()
