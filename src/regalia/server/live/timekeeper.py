"""The time at a table."""

import asyncio
import time
from collections.abc import Callable

_NANOSECONDS_A_MILLISECOND = 1_000_000


def now() -> int:
    return time.time_ns() // _NANOSECONDS_A_MILLISECOND


class Timekeeper:
    """Follows the wall clock, but runs on evenly if that is set back. It rings at a deadline."""

    def __init__(self, ring: Callable[[], object]) -> None:
        self._ring = ring
        # From the monotonic clock to the table's time, in nanoseconds. It only ever grows.
        self._offset = time.time_ns() - time.monotonic_ns()
        self._timer: asyncio.TimerHandle | None = None
        self._rings_at = 0

    def now(self) -> int:
        wall, steady = time.time_ns(), time.monotonic_ns()
        self._offset = max(self._offset, wall - steady)
        return (steady + self._offset) // _NANOSECONDS_A_MILLISECOND

    def has_seen(self, moment: int) -> None:
        """The log holds this moment, so the table's time is no earlier."""
        self._offset += max(0, moment - self.now()) * _NANOSECONDS_A_MILLISECOND

    def ring_at(self, deadline: int | None) -> None:
        """A timer that rings too early is set again then, so most moves can leave it as it is."""
        if deadline is None or (self._timer and self._rings_at <= deadline):
            return
        self.stop()
        self._rings_at = deadline
        seconds = (deadline - self.now()) / 1000
        self._timer = asyncio.get_running_loop().call_later(seconds, self._ring_now)

    def ring_if_late(self) -> None:
        """A timer does not notice the wall clock being set forward, or the machine sleeping."""
        if self._timer and self.now() >= self._rings_at:
            self._ring_now()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _ring_now(self) -> None:
        self.stop()
        self._ring()
