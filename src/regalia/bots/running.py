"""A running game, as a bot is asked about it: an environment's episode, or a user's `Game`."""

from typing import final

from mypy_extensions import i64

from regalia import registry
from regalia.core import bits
from regalia.core.game import Game, live_referee, true_state
from regalia.core.intlist import IntList
from regalia.core.observer import Observer
from regalia.core.referee import Referee
from regalia.core.rng import Rng, mix
from regalia.core.state import CHANCE, OVER, Belief, State
from regalia.search.cache import EvaluationCache


class RunningGame:
    def __init__(self, state: State, luck: Rng) -> None:
        # The state has all the secrets. A bot reads from it only what the seat to move can see.
        self.state = state
        # `legal` holds the moves to choose among, and `choice` the one that was chosen.
        self.legal = IntList()
        self.choice: i64 = 0
        # How many simulations the last search made.
        self.simulations: i64 = 0
        # `luck` is the random generator of the bot to move, and `cache` holds the evaluations that
        # it keeps between moves.
        self.luck = luck
        self.cache: EvaluationCache | None = None

    def belief(self) -> Belief:
        """What the seat to move knows."""
        return self.referee().belief(self.state.actor())

    def state_without_unknowns(self) -> State:
        """The state, with a guess for each card that its holder knew but the record left out."""
        return self.state

    def referee(self) -> Referee:
        raise NotImplementedError

    def current_observer(self) -> Observer:
        """An observer that has watched the game so far."""
        raise NotImplementedError


@final
class WrappedGame(RunningGame):
    """Shows a `Game` to a bot. It never changes the game."""

    def __init__(self, game: Game) -> None:
        super().__init__(live_referee(game).state, Rng(0))
        self.game = game
        self.catch_up()

    def catch_up(self) -> None:
        """Lists the legal moves again. Call it after each move of the game."""
        self.state.list_moves(self.legal)

    def state_without_unknowns(self) -> State:
        state = self.state.clone()
        state.fill_unknowns(Rng(0))
        return state

    def referee(self) -> Referee:
        return live_referee(self.game)

    def current_observer(self) -> Observer:
        state = true_state(self.game.rewound())
        observer = registry.find(self.game.name).observer(state)
        for move in self.game.history:
            if state.actor() != CHANCE:
                observer.note(state)
            state.apply_unchecked(self.game.move_number(move))
        observer.note(state)
        return observer


@final
class Episode(RunningGame):
    """A game that deals for itself, without a `Game`'s checks."""

    def __init__(self, origin: Referee, observer: Observer, rng: Rng) -> None:
        # The bots' random numbers are apart from the deals'.
        super().__init__(origin.state.clone(), Rng(mix(rng.state, 1)))
        # The game's start. It is copied, and never played on.
        self.origin = origin
        self.observer = observer
        self.rng = rng
        self.history = IntList()
        self._referee: Referee | None = None
        # How many moves of the history the referee has played.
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

    def current_observer(self) -> Observer:
        return self.observer
