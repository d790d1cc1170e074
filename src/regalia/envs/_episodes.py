"""The arrays that show games, and many games stepped at once."""

from typing import Any, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from regalia.bots.running import Episode
from regalia.core.observer import Observer
from regalia.core.rng import Rng
from regalia.core.state import OVER, State
from regalia.envs._actions import ActionSpace, no_action_for


@final
class _Masking:
    """An `ActionSpace` in the form that compiled code reads."""

    def __init__(self, space: ActionSpace) -> None:
        self.is_compact: bool = space.is_compact
        self.moves = vec[i64](space.moves)
        self.actions = vec[i64](space.actions)

    def mark(self, episode: Episode, masks: vec[u8], at: i64, value: u8) -> None:
        legal = episode.legal.items
        if not self.is_compact:
            for index in range(episode.legal.count):
                masks[at + legal[index]] = value
            return
        actions = self.actions
        for index in range(episode.legal.count):
            action = actions[legal[index]]
            if action >= 0:
                masks[at + action] = value
            elif value:
                raise no_action_for(legal[index])


@final
class Sheet:
    """Holds one observation and one mask, since mypyc leaks a `vec` that interpreted code
    passes.
    """

    def __init__(self, words: i64, space: ActionSpace) -> None:
        self.words = vec[i64]([0] * words)
        self.marks = vec[u8](bytes(len(space)))
        self._masking = _Masking(space)

    def observe(self, observer: Observer, state: State, seat: i64) -> None:
        observer.write(state, seat, self.words, 0)

    def mark(self, episode: Episode, value: u8) -> None:
        self._masking.mark(episode, self.marks, 0, value)


@final
class Episodes:
    """Many games and their arrays. `rewards` has `columns` numbers for each game."""

    def __init__(self, size: i64, columns: i64, words: i64, space: ActionSpace) -> None:
        self.episodes = vec[Episode]()
        self.columns = columns
        self.words = words
        self.actions: i64 = len(space)
        self._masking = _Masking(space)
        self.rng = Rng(0)
        self.observations = vec[i64](memoryview(bytes(8 * size * words)).cast("q"))
        self.masks = vec[u8](bytes(size * self.actions))
        self.rewards = vec[float]([0.0] * (size * columns))
        self.done = vec[u8](bytes(size))
        self.to_move = vec[i64]([0] * size)

    def fill(self, episodes: list[Episode], rng: Rng) -> None:
        """Replaces all the games. The caller must then `show` each one."""
        for index in range(len(self.episodes)):
            self.unmark(index)
        self.episodes = vec[Episode](episodes)
        self.rng = rng
        self.clear_results()

    def show_movers(self) -> None:
        for index in range(len(self.episodes)):
            self.show(index, self.episodes[index].state.actor())

    def first_illegal(self, chosen: Any, which_to_skip: Any) -> i64:
        actions, skips = vec[i64](chosen), vec[u8](which_to_skip)
        for index in range(len(actions)):
            if not self.allows(index, actions[index]) and not skips[index]:
                return index
        return -1

    def allows(self, index: i64, action: i64) -> bool:
        return 0 <= action < self.actions and self.masks[index * self.actions + action] != 0

    def step(self, chosen: Any, penalty: float) -> None:
        """Plays one action in each game, for whichever seat is to move.

        An illegal one earns `penalty`.
        """
        actions = vec[i64](chosen)
        self.clear_results()
        for index in range(len(actions)):
            if not self.allows(index, actions[index]):
                self.rewards[index * self.columns + self.to_move[index]] = penalty
                continue
            episode = self.episodes[index]
            actor = self.play(index, actions[index])
            if actor == OVER:
                self.done[index] = 1
                for seat in range(self.columns):
                    self.rewards[index * self.columns + seat] = episode.share(seat)
                episode.restart()
                actor = episode.state.actor()
            self.show(index, actor)

    def play(self, index: i64, action: i64) -> i64:
        """Plays a legal action in a game that was shown, and returns who is to move then."""
        self.unmark(index)
        return self.episodes[index].play(self._masking.moves[action])

    def random_actions(self) -> vec[i64]:
        actions = self.to_move[:]
        for index in range(len(actions)):
            legal = self.episodes[index].legal
            actions[index] = self._masking.actions[legal.items[self.rng.below(legal.count)]]
        return actions

    def clear_results(self) -> None:
        done, rewards = self.done, self.rewards
        for index in range(i64(len(done))):
            done[index] = 0
        for index in range(i64(len(rewards))):
            rewards[index] = 0.0

    def unmark(self, index: i64) -> None:
        """Clears the game's mask of legal actions.

        Call it before playing on in a game that was shown.
        """
        self._masking.mark(self.episodes[index], self.masks, index * self.actions, 0)

    def show(self, index: i64, seat: i64) -> None:
        """Writes the game's observation and mask for `seat`: the seat to move, or any once the game
        is over.
        """
        episode = self.episodes[index]
        self.to_move[index] = seat
        self._masking.mark(episode, self.masks, index * self.actions, 1)
        episode.observer.rewrite(episode.state, seat, self.observations, index * self.words)
