"""Collects decisions into the two arrays that a network takes."""

from typing import final

from librt.vecs import extend, vec
from mypy_extensions import i64, u8

from regalia.core.intlist import IntList
from regalia.core.observer import Observer
from regalia.core.state import State


@final
class Rows:
    """A row is the mover's observation and mask. It keeps its memory when it is cleared."""

    def __init__(self, words: i64, actions: i64, players: i64) -> None:
        self.words = words
        self.actions = actions
        self.players = players
        self.count: i64 = 0
        self.observations = vec[i64]([0] * words)
        self.masks = vec[u8](bytes(actions))
        # The places in `masks` that are true.
        self.marked = IntList()
        # The places of the moves whose logits are wanted, in the order that they were asked for.
        self.asked = IntList()
        self._legal = IntList()

    def clear(self) -> None:
        masks, marked = self.masks, self.marked.items
        for index in range(self.marked.count):
            masks[marked[index]] = 0
        self.count = 0
        self.marked.count = 0
        self.asked.count = 0

    def add(self, observer: Observer, state: State) -> None:
        if len(self.masks) == self.count * self.actions:
            self.observations = extend(self.observations, self.observations[:])
            self.masks = extend(self.masks, vec[u8](bytes(len(self.masks))))
        observer.write(state, state.actor(), self.observations, self.count * self.words)
        state.list_moves(self._legal)
        masks, legal, start = self.masks, self._legal.items, self.count * self.actions
        for index in range(self._legal.count):
            masks[start + legal[index]] = 1
            self.marked.add(start + legal[index])
        self.count += 1

    def ask(self, moves: IntList) -> None:
        """Asks for these logits of the last row."""
        start = (self.count - 1) * self.actions
        for index in range(moves.count):
            self.asked.add(start + moves.items[index])
