"""Puts each fact's card into a place that the fact allows and that has room."""

from typing import final

from mypy_extensions import i64

from regalia.citadels.rules.hidden.whereabouts import allows
from regalia.core.intlist import IntList
from regalia.core.rng import Rng


@final
class Matcher:
    def __init__(self) -> None:
        self.facts = IntList()
        # `sizes` holds the size of each place, and `room` how much of it is still free.
        self.sizes = IntList()
        self.room = IntList()
        # The place that each fact's card was given.
        self.places = IntList()
        self._tried = IntList()

    def match(self, rng: Rng) -> bool:
        """Places every fact, with odds in proportion to each place's room. False if none fits."""
        self.room.copy_from(self.sizes)
        self.places.count = 0
        for index in range(self.facts.count):
            place = self._random_place(self.facts.items[index], rng)
            self.places.add(place)
            if place >= 0:
                self.room.items[place] -= 1
                continue
            self._tried.count = 0
            if not self._make_room(index):
                return False
        return True

    def _random_place(self, fact: i64, rng: Rng) -> i64:
        total: i64 = 0
        for place in range(self.room.count):
            if allows(fact, place):
                total += self.room.items[place]
        ticket = rng.below(total)
        for place in range(self.room.count):
            if allows(fact, place):
                ticket -= self.room.items[place]
                if ticket < 0:
                    return place
        return -1

    def _make_room(self, index: i64) -> bool:
        """Finds the fact another place, by moving a chain of others along if need be."""
        for place in range(self.room.count):
            if not allows(self.facts.items[index], place) or self._tried.find(place) >= 0:
                continue
            self._tried.add(place)
            if self.room.items[place]:
                self.room.items[place] -= 1
                self.places.items[index] = place
                return True
            for other in range(self.places.count):
                if other != index and self.places.items[other] == place and self._make_room(other):
                    self.places.items[index] = place
                    return True
        return False

    def try_swap(self, one: i64, other: i64) -> bool:
        """Exchanges two facts' places, if both allow it."""
        here, there = self.places.items[one], self.places.items[other]
        if not allows(self.facts.items[one], there) or not allows(self.facts.items[other], here):
            return False
        self.places.items[one], self.places.items[other] = there, here
        return True
