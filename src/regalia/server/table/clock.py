"""A table's clock. It is told the time, in milliseconds, and never reads it."""

from typing import Any

_DAY = 86_400_000
_LEAST_ON_RETURN = 30_000


class Clock:
    def __init__(self, terms: dict[str, Any], seats: int) -> None:
        self.terms = terms
        self.is_daily = bool(terms.get("days"))
        self._allowance = terms["days"] * _DAY if self.is_daily else terms["seconds"] * 1000
        self._left = [self._allowance] * seats
        self.running: int | None = None
        self._since = 0

    def run(self, seat: int | None, now: int) -> None:
        """Charges the running seat up to now, and goes on with this one."""
        if self.running is not None:
            self._left[self.running] = self.left(self.running, now)
        self.running, self._since = seat, now

    def end_turn(self, seat: int) -> None:
        bonus = self.terms.get("increment", 0) * 1000
        self._left[seat] = self._allowance if self.is_daily else self._left[seat] + bonus

    def welcome_back(self, seat: int) -> None:
        if not self.is_daily:
            self._left[seat] = max(self._left[seat], _LEAST_ON_RETURN)
        elif not self._left[seat]:
            self._left[seat] = self._allowance

    def left(self, seat: int, now: int) -> int:
        spent = max(0, now - self._since) if seat == self.running else 0
        return int(max(0, self._left[seat] - spent))

    def deadline(self) -> int | None:
        return None if self.running is None else self._since + int(self._left[self.running])
