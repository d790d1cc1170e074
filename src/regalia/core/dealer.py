"""Chooses a real game's chance moves."""

from hashlib import blake2b
from typing import final

from mypy_extensions import i64

from regalia.core.intlist import IntList
from regalia.core.state import State


@final
class Dealer:
    """Each draw is a keyed hash of its deck and its place in that deck.

    A key therefore fixes every deck separately, and past deals tell nothing of later ones.
    """

    def __init__(self, key: bytes, drawn: dict[int, int]) -> None:
        self.key = key
        self.drawn = drawn

    def choose(self, state: State, outcomes: IntList) -> i64:
        stream: int = state.chance_stream()
        place = stream << 32 | self.drawn.get(stream, 0)
        digest = blake2b(self.key + place.to_bytes(8, "little"), digest_size=7).digest()
        total: i64 = 0
        for index in range(outcomes.count):
            total += state.chance_weight(outcomes.items[index])
        ticket = i64(int.from_bytes(digest, "little")) % total
        for index in range(outcomes.count):
            ticket -= state.chance_weight(outcomes.items[index])
            if ticket < 0:
                return outcomes.items[index]
        raise AssertionError("the weights changed")

    def count_draw(self, state: State) -> None:
        """Called before each chance move, whoever chose it."""
        stream: int = state.chance_stream()
        self.drawn[stream] = self.drawn.get(stream, 0) + 1
