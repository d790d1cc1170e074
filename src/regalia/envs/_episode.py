"""Games that deal for themselves and write their observations, singly or many at once."""

from typing import Any, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import CHANCE, OVER, State
from regalia.observations.observer import Observer


@final
class Episode:
    def __init__(self, start: State, observer: Observer, rng: Rng) -> None:
        self.start = start
        self.state = start.clone()
        self.observer = observer
        self.rng = rng
        self.legal = IntList()
        self.history = IntList()
        self.restart()

    def restart(self) -> None:
        self._clear()
        self._deal()

    def _clear(self) -> None:
        self.state.copy_from(self.start)
        self.history.count = 0
        for seat in range(self.start.players):
            self.observer.notes[seat] = 0

    def resume(self, history: list[int]) -> None:
        """Becomes the game that these moves and deals lead to."""
        self._clear()
        for move in history:
            self.state.apply_unchecked(move)
            self.history.add(move)
            if self.state.actor() != CHANCE:
                self.observer.note(self.state)
        self.state.list_moves(self.legal)

    def play(self, move: i64) -> None:
        self.state.apply_unchecked(move)
        self.history.add(move)
        self._deal()

    def _deal(self) -> None:
        state = self.state
        while state.actor() == CHANCE:
            move = state.random_move(self.rng)
            state.apply_unchecked(move)
            self.history.add(move)
        state.list_moves(self.legal)
        self.observer.note(state)

    def share(self, seat: i64) -> float:
        winners = self.state.winners() if self.state.actor() == OVER else 0
        return 1.0 / float(bits.size(winners)) if bits.has(winners, seat) else 0.0

    def mark_legal(self, mask: vec[u8], at: i64, value: u8) -> None:
        legal = self.legal.items
        for index in range(self.legal.count):
            mask[at + legal[index]] = value


@final
class Sheet:
    """One observation and one mask, since mypyc leaks a `vec` that interpreted code passes."""

    def __init__(self, words: i64, actions: i64) -> None:
        self.words = vec[i64]([0] * words)
        self.marks = vec[u8](bytes(actions))

    def observe(self, observer: Observer, state: State, seat: i64) -> None:
        observer.write(state, seat, self.words, 0)

    def mark(self, episode: Episode, value: u8) -> None:
        episode.mark_legal(self.marks, 0, value)


@final
class Episodes:
    def __init__(self, size: i64, players: i64, words: i64, actions: i64) -> None:
        self.episodes = vec[Episode]()
        self.players = players
        self.actions = actions
        self.rng = Rng(0)
        self.observations = vec[i64](memoryview(bytes(8 * size * words)).cast("q"))
        self.masks = vec[u8](bytes(size * actions))
        self.rewards = vec[float]([0.0] * (size * players))
        self.done = vec[u8](bytes(size))
        self.to_move = vec[i64]([0] * size)

    def fill(self, episodes: list[Episode], rng: Rng) -> None:
        for index in range(len(self.episodes)):
            self.episodes[index].mark_legal(self.masks, index * self.actions, 0)
        self.episodes = vec[Episode](episodes)
        self.rng = rng
        for index in range(len(self.episodes)):
            self._clear_result(index)
            self._show(index)

    def first_illegal(self, chosen: Any) -> i64:
        actions = vec[i64](chosen)
        for index in range(len(actions)):
            if not self._allows(index, actions[index]):
                return index
        return -1

    def _allows(self, index: i64, action: i64) -> bool:
        return 0 <= action < self.actions and self.masks[index * self.actions + action] != 0

    def step(self, chosen: Any, penalty: float) -> None:
        actions = vec[i64](chosen)
        for index in range(len(actions)):
            episode = self.episodes[index]
            self._clear_result(index)
            if not self._allows(index, actions[index]):
                self.rewards[index * self.players + self.to_move[index]] = penalty
                continue
            episode.mark_legal(self.masks, index * self.actions, 0)
            episode.play(actions[index])
            if episode.state.actor() == OVER:
                self.done[index] = 1
                for seat in range(self.players):
                    self.rewards[index * self.players + seat] = episode.share(seat)
                episode.restart()
            self._show(index)

    def random_actions(self) -> vec[i64]:
        actions = self.to_move[:]
        for index in range(len(actions)):
            legal = self.episodes[index].legal
            actions[index] = legal.items[self.rng.below(legal.count)]
        return actions

    def _clear_result(self, index: i64) -> None:
        self.done[index] = 0
        rewards = self.rewards
        for at in range(index * self.players, (index + 1) * self.players):
            rewards[at] = 0.0

    def _show(self, index: i64) -> None:
        episode = self.episodes[index]
        seat, observer = episode.state.actor(), episode.observer
        self.to_move[index] = seat
        episode.mark_legal(self.masks, index * self.actions, 1)
        observer.write(episode.state, seat, self.observations, index * observer.words)
