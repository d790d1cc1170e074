"""The time, in milliseconds since 1970."""

import time

_NANOSECONDS_A_MILLISECOND = 1_000_000


def now() -> int:
    return time.time_ns() // _NANOSECONDS_A_MILLISECOND


class TableTime:
    """The time at one table. It follows the wall clock, but runs on evenly if that is set back."""

    def __init__(self) -> None:
        # From the monotonic clock to the table's time, in nanoseconds. It only ever grows.
        self._offset = time.time_ns() - time.monotonic_ns()

    def now(self) -> int:
        wall, steady = time.time_ns(), time.monotonic_ns()
        self._offset = max(self._offset, wall - steady)
        return (steady + self._offset) // _NANOSECONDS_A_MILLISECOND

    def has_seen(self, moment: int) -> None:
        """Advances the table's time to `moment` if it is behind, since the log already holds that
        moment.
        """
        self._offset += max(0, moment - self.now()) * _NANOSECONDS_A_MILLISECOND
