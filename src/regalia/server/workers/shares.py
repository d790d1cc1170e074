"""Whose turn it is at the workers: start-time fair queueing, by address and then by player.

Addresses share the workers' time evenly, and the players at an address share its part. So more
requests, or more guests, gain an address nothing.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple


class Person(NamedTuple):
    address: str
    # Those at one address who are not signed in count as one person.
    player: str | None = None


@dataclass
class _Share:
    """The workers' time that an address or a player has used, and each member's part of it."""

    seconds: float = 0
    running: int = 0
    members: dict[str | None, "_Share"] = field(default_factory=dict)
    # The seconds of the member that was served last. A member who has had less is raised to this,
    # so that nobody saves up time while they ask for nothing.
    floor: float = 0

    def start_next(self, waiting: Iterable[str | None]) -> str | None:
        """Chooses the member who has had least. Of equals, the earliest to ask goes first."""

        def had(name: str | None) -> tuple[int, float]:
            member = self.members.get(name) or _Share()
            return member.running, max(member.seconds, self.floor)

        name = min(waiting, key=had)
        member = self.members.setdefault(name, _Share())
        self.floor = member.seconds = max(member.seconds, self.floor)
        member.running += 1
        return name

    def charge(self, name: str | None, seconds: float, waiting: Collection[str | None]) -> None:
        """Adds the seconds to a member's use.

        It also forgets idle members who are not above the floor, or all idle ones if nobody waits.
        """
        self.members[name].running -= 1
        self.members[name].seconds += seconds
        self.members = {
            known: member
            for known, member in self.members.items()
            if member.running or known in waiting or (waiting and member.seconds > self.floor)
        }


class Shares:
    def __init__(self) -> None:
        self._addresses = _Share()

    def start_next(self, waiting: list[Person]) -> Person:
        """Chooses among those who wait, who are listed in the order of their asking."""
        address = self._addresses.start_next(person.address for person in waiting)
        neighbours = [person for person in waiting if person.address == address]
        player = self._addresses.members[address].start_next(one.player for one in neighbours)
        return Person(neighbours[0].address, player)

    def charge(self, person: Person, seconds: float, waiting: list[Person]) -> None:
        """Counts the workers' time against the person whom `start_next` chose, and against their
        address.
        """
        neighbours = {other.player for other in waiting if other.address == person.address}
        self._addresses.members[person.address].charge(person.player, seconds, neighbours)
        self._addresses.charge(person.address, seconds, {other.address for other in waiting})
