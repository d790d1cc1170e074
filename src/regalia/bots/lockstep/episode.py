"""A game that deals for itself, without a `Game`'s checks."""

from typing import final

from mypy_extensions import i64

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.observer import Observer
from regalia.core.referee import Referee
from regalia.core.rng import Rng, mix
from regalia.core.state import CHANCE, OVER, Belief


@final
class Episode:
    def __init__(self, origin: Referee, observer: Observer, rng: Rng) -> None:
        # Never played on.
        self.origin = origin
        self.state = origin.state.clone()
        self.observer = observer
        self.rng = rng
        self.legal = IntList()
        self.history = IntList()
        # The bots' random numbers are apart from the deals'.
        self.luck = Rng(mix(rng.state, 1))
        # What a mover has chosen, and a belief that it may use again.
        self.choice: i64 = 0
        self.belief: Belief | None = None
        self._referee: Referee | None = None
        self._recalled: i64 = 0
        self.restart()

    def reseed(self, rng: Rng) -> None:
        self.rng, self.luck = rng, Rng(mix(rng.state, 1))

    def restart(self) -> None:
        self._clear()
        self._deal()

    def _clear(self) -> None:
        self.state.copy_from(self.origin.state)
        self.history.count = 0
        self._referee = None
        self.observer.clear()

    def resume(self, history: list[int]) -> None:
        """Becomes the game that these moves and deals lead to."""
        self._clear()
        for move in history:
            if self.state.actor() != CHANCE:
                self.observer.note(self.state)
            self.state.apply_unchecked(move)
            self.history.add(move)
        self._deal()

    def play(self, move: i64) -> i64:
        """Also plays the deals that follow, and returns who is to move then."""
        self.state.apply_unchecked(move)
        self.history.add(move)
        return self._deal()

    def _deal(self) -> i64:
        state = self.state
        actor = state.actor()
        while actor == CHANCE:
            move = state.random_move(self.rng)
            state.apply_unchecked(move)
            self.history.add(move)
            actor = state.actor()
        state.list_moves(self.legal)
        self.observer.note(state)
        return actor

    def share(self, seat: i64) -> float:
        winners = self.state.winners() if self.state.actor() == OVER else 0
        return 1.0 / float(bits.size(winners)) if bits.has(winners, seat) else 0.0

    def referee(self) -> Referee:
        """The same game with its seats' memory, which costs time and so is kept only on demand."""
        referee = self._referee
        if referee is None:
            self._referee = referee = self.origin.copy()
            self._recalled = 0
        for step in range(self._recalled, self.history.count):
            referee.play(self.history.items[step])
        self._recalled = self.history.count
        return referee
