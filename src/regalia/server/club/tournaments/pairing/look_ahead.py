"""Finds out whether the rounds to come can all be paired, at tables of two.

A matching is the best for one round alone, and may leave a small field with no way to finish.
Results do not change who may meet, so a round is safe if one whole plan follows from it.
"""

import random
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from regalia.server.club.tournaments.pairing.matching import Pair
from regalia.server.club.tournaments.pairing.seats import SeatRecord

# A search that is stuck starts afresh, and after a few tries with twice the steps, up to this many.
_MOST_STEPS = 16_000
_TRIES_OF_A_LENGTH = 3


class Outlook(NamedTuple):
    """What the rounds to come must do. Players are numbered from 0."""

    rounds: int
    # For each player, a bit for each rival whom they may still meet.
    rivals: list[int]
    # For each player, in how many of the rounds they may have no game.
    rests: list[int]
    # By player, for those whose seats must keep to the rules. A game with another has no seats.
    seats: dict[int, SeatRecord]

    @classmethod
    def of(
        cls, rounds: int, games: Iterable[Pair], rests: list[int], seats: dict[int, SeatRecord]
    ) -> "Outlook":
        rivals = [0] * len(rests)
        for one, other in games:
            rivals[one] |= 1 << other
            rivals[other] |= 1 << one
        return cls(rounds, rivals, rests, seats)

    def after(self, pairs: list[Pair]) -> "Outlook | None":
        """The outlook after a round of these pairs, or None if that round is not allowed.

        Each pair is in playing order.
        """
        rivals, rests, seats = [*self.rivals], [count - 1 for count in self.rests], {**self.seats}
        for pair in pairs:
            for seat, (player, rival) in enumerate([pair, pair[::-1]]):
                if not rivals[player] >> rival & 1:
                    return None
                rivals[player] ^= 1 << rival
                rests[player] += 1
                if player in seats and rival in seats:
                    if seats[player].required not in (None, seat):
                        return None
                    seats[player] = seats[player].after(seat)
        return Outlook(self.rounds - 1, rivals, rests, seats) if min(rests) >= 0 else None

    @property
    def is_hopeless(self) -> bool:
        """A quick test: an odd number who can meet only each other need a rest in every round."""
        unseen = set(range(len(self.rests)))
        while unseen:
            circle = [unseen.pop()]
            for player in circle:
                joined = [rival for rival in unseen if self.rivals[player] >> rival & 1]
                circle += joined
                unseen.difference_update(joined)
            if len(circle) % 2 and sum(self.rests[player] for player in circle) < self.rounds:
                return True
        players = zip(self.rivals, self.rests, strict=True)
        return any(rivals.bit_count() + rests < self.rounds for rivals, rests in players)


class _OutOfSteps(Exception):
    pass


class _Search:
    """A depth-first search for a whole plan, which tries pairs in a random order."""

    def __init__(self, shuffler: random.Random, steps: int) -> None:
        self._shuffler = shuffler
        self._steps = steps

    def first_round(self, outlook: Outlook) -> list[Pair] | None:
        if not outlook.rounds:
            return []
        if outlook.is_hopeless:
            return None
        required = {player: record.required for player, record in outlook.seats.items()}
        needing = {
            seat: sum(1 << player for player in required if required[player] == seat)
            for seat in (0, 1)
        }
        allowed = [*outlook.rivals]
        for player, seat in required.items():
            allowed[player] &= ~(0 if seat is None else needing[seat])
        for pairs in self._rounds(outlook, allowed, list(range(len(allowed)))):
            later = outlook.after(pairs)
            if later and self.first_round(later) is not None:
                return pairs
        return None

    def _rounds(
        self, outlook: Outlook, allowed: list[int], free: list[int]
    ) -> Iterator[list[Pair]]:
        """Each way to pair the free players. Whoever has the least choice is paired first."""
        self._steps -= 1
        if self._steps < 0:
            raise _OutOfSteps
        if not free:
            yield []
            return
        rests, free_bits = outlook.rests, sum(1 << player for player in free)
        player = min(free, key=lambda one: (rests[one], (allowed[one] & free_bits).bit_count()))
        others = [other for other in free if other != player]
        rivals = [other for other in others if allowed[player] >> other & 1]
        rivals.sort(key=lambda rival: rests[rival] + 2 * self._shuffler.random())
        for rival in rivals:
            orders = _orders(outlook, player, rival)
            for pairs in self._rounds(outlook, allowed, [one for one in others if one != rival]):
                for order in orders:
                    yield [order, *pairs]
        if rests[player]:
            yield from self._rounds(outlook, allowed, others)


def _orders(outlook: Outlook, one: int, other: int) -> list[Pair]:
    """The playing orders to try for a pair.

    The stronger claim to a seat gets it, so only equal claims give two.
    """
    if one not in outlook.seats or other not in outlook.seats:
        return [(one, other)]
    lead = outlook.seats[one].claim - outlook.seats[other].claim
    return [(one, other)] * (lead >= 0) + [(other, one)] * (lead <= 0)


def first_round(outlook: Outlook) -> list[Pair] | None:
    """The first round of a whole plan. None if there is no plan, or the search gave up."""
    shuffler, steps = random.Random(0), len(outlook.rests) * (outlook.rounds + 1)
    while steps <= _MOST_STEPS:
        for _ in range(_TRIES_OF_A_LENGTH):
            try:
                return _Search(shuffler, steps).first_round(outlook)
            except _OutOfSteps:
                continue
        steps *= 2
    return None


def safe_round(outlook: Outlook, candidates: Iterable[list[Pair]], most: int) -> list[Pair] | None:
    """The first of `most` candidates from which a whole plan follows, or else any such round."""
    if (fallback := first_round(outlook)) is None:
        return None
    for pairs in islice(candidates, most):
        later = outlook.after(pairs)
        if later and first_round(later) is not None:
            return pairs
    return fallback
