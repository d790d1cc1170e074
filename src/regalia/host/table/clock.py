"""A table's clock. It is told the time, in milliseconds, and never reads it."""

from regalia.host.schemas.tables import ClockTerms

DAY = 86_400_000
_GRACE = 30_000


class Clock:
    """The seats' remaining time.

    A seat gains time only by finishing a turn, or as a grace period after it has run out.
    """

    def __init__(self, terms: ClockTerms, seats: int) -> None:
        self.terms = terms
        self.is_daily = bool(terms.get("days"))
        self._allowance = (terms.get("days") or 0) * DAY or (terms.get("seconds") or 0) * 1000
        self._left = [self._allowance] * seats
        self._has_grace = [True] * seats
        self.running: int | None = None
        self._since = 0

    def run(self, seat: int | None, now: int) -> None:
        """Charges the running seat for its time until now, and starts the clock of `seat`."""
        if self.running is not None:
            self._left[self.running] = self.left(self.running, now)
        self.running, self._since = seat, now

    def charge(self, seat: int, spent: int) -> None:
        self._left[seat] = max(0, self._left[seat] - spent)

    def end_turn(self, seat: int, by_person: bool) -> int:
        """Adds the time for a finished turn.

        It returns that gain, which an undo must charge again.
        """
        if self.is_daily:
            gain = self._allowance - self._left[seat]
            self._has_grace[seat] |= not by_person
        else:
            gain = self.terms.get("increment", 0) * 1000 if by_person else 0
        self._left[seat] += gain
        return gain

    def allows_return(self, seat: int) -> bool:
        return bool(self._left[seat]) or self._has_grace[seat]

    def welcome_back(self, seat: int) -> None:
        if not self._left[seat]:
            self._has_grace[seat] = False
            self._left[seat] = self._allowance if self.is_daily else min(_GRACE, self._allowance)

    def left(self, seat: int, now: int) -> int:
        spent = max(0, now - self._since) if seat == self.running else 0
        return max(0, self._left[seat] - spent)

    def deadline(self) -> int | None:
        return None if self.running is None else self._since + self._left[self.running]
