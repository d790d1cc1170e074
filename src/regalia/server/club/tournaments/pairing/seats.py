"""Who sits where. At a table of two, the first seat is treated as FIDE treats White."""

from typing import NamedTuple

from regalia.server.club.tournaments.pairing import matching
from regalia.server.club.tournaments.pairing.history import Group, History

# A claim this strong must be met, or the player would break a rule of FIDE's.
_ABSOLUTE = 3


class SeatRecord(NamedTuple):
    """A player's games at tables of two. Both numbers are negative for the second seat."""

    # How many more times they sat first than second.
    balance: int = 0
    # How many times running they have had their latest seat.
    streak: int = 0

    @classmethod
    def of(cls, history: History, player: str) -> "SeatRecord":
        record = cls()
        for seat, _ in history.seats[player]:
            record = record.after(seat)
        return record

    def after(self, seat: int) -> "SeatRecord":
        step = -1 if seat else 1
        return SeatRecord(
            self.balance + step, self.streak + step if self.streak * step > 0 else step
        )

    @property
    def claim(self) -> int:
        """How strongly they are due the first seat, or if negative the second."""
        if abs(self.balance) >= 2:
            return -2 * self.balance
        if abs(self.streak) >= 2:
            return -_ABSOLUTE if self.streak > 0 else _ABSOLUTE
        return -2 * self.balance or -self.streak

    @property
    def required(self) -> int | None:
        """The only seat that keeps their balance within two, and their streak below three."""
        return int(self.claim < 0) if abs(self.claim) >= _ABSOLUTE else None


def _head_start(seat: int, size: int) -> float:
    """From 1 for the first seat to -1 for the last."""
    return 1 - 2 * seat / (size - 1)


def seated(group: Group, history: History, turn: int) -> Group:
    """Orders the players of a larger table.

    Each gets a seat that they have had least, and head starts are evened out. Where nothing
    decides, `turn` rotates the players, so that the best do not always start.
    """
    size = len(group)
    order = group[turn % size :] + group[: turn % size]

    def cost(index: int, seat: int) -> int:
        games = history.seats[order[index]]
        had = [earlier for earlier, _ in games]
        head_start = sum(_head_start(*game) for game in [*games, (seat, size)])
        unevenness = head_start**2 + had.count(seat) + (had[-1:] == [seat])
        return matching.in_order(had[-2:] == [seat, seat], round(100 * unevenness), index != seat)

    costs = {
        (index, size + seat): cost(index, seat) for index in range(size) for seat in range(size)
    }
    return [order[index] for index, _ in sorted(matching.cheapest(costs), key=lambda pair: pair[1])]
