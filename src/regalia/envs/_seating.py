"""Many games, each with one learner's seat. Opponents play the others, in batches."""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from regalia.bots.movers import Mover
from regalia.bots.running import Episode
from regalia.core.errors import BadOption
from regalia.core.intlist import IntList
from regalia.core.state import OVER
from regalia.envs._episodes import Episodes
from regalia.search.evaluator import NO_MOVE

# In place of the learner's seat: each game draws one, or takes the first to move.
ANY_SEAT: Final = -1
FIRST_MOVER: Final = -2
# In place of an opponent's number.
LEARNER: Final = -1
_MOST_FALSE_STARTS: Final = 100


@final
class Seating:
    """Plays the opponents' seats in many games. `games.to_move` holds the learner's seats."""

    def __init__(self, games: Episodes, players: i64, restarts_at_once: bool) -> None:
        size = len(games.done)
        self.games = games
        self.players = players
        self.restarts_at_once = restarts_at_once
        self.seat: i64 = ANY_SEAT
        self.movers: list[Mover] = []
        # Whether the movers sit in their order after the learner, and are not drawn.
        self.is_in_order = False
        # By game and seat, the number of its mover.
        self.rivals = vec[i64]([LEARNER] * (size * players))
        self.illegal_in_a_row = vec[i64]([0] * size)
        # By game, how often it has begun since the learner last had a move in it.
        self._starts = vec[i64]([0] * size)
        # By mover, the games that wait for it.
        self._waiting: list[IntList] = []

    def seat_movers(self, movers: list[Mover], is_in_order: bool) -> None:
        self.movers, self.is_in_order = movers, is_in_order
        self._waiting = [IntList() for _ in movers]

    def draw_all_rivals(self) -> None:
        for index in range(len(self.games.episodes)):
            self._draw_rivals(index)

    def show_all(self) -> None:
        for index in range(len(self.games.episodes)):
            self.games.show(index, self.games.to_move[index])

    def begin_all(self) -> None:
        """Seats the players in games that were just dealt, and plays on until the learner is to
        move.
        """
        for waiting in self._waiting:
            waiting.count = 0
        for index in range(len(self.games.episodes)):
            self._starts[index] = 0
            self._sit_down(index)
            self._go_on(index)
        self._let_rivals_play()

    def restart(self, which: Any) -> None:
        restarts = vec[u8](which)
        for index in range(len(restarts)):
            if restarts[index]:
                self._restart_shown(index)
        self._let_rivals_play()

    def step(self, chosen: Any, penalty: float, which_to_restart: Any) -> None:
        """Plays the learner's action in each game, except in those that restart."""
        games, actions, restarts = self.games, vec[i64](chosen), vec[u8](which_to_restart)
        games.clear_results()
        for index in range(len(actions)):
            if restarts[index]:
                self._restart_shown(index)
            elif games.allows(index, actions[index]):
                self.illegal_in_a_row[index] = 0
                games.play(index, actions[index])
                self._go_on(index)
            else:
                self.illegal_in_a_row[index] += 1
                games.rewards[index] = penalty
        self._let_rivals_play()

    def _restart_shown(self, index: i64) -> None:
        self.games.unmark(index)
        self.games.episodes[index].restart()
        self._sit_down(index)
        self._go_on(index)

    def _sit_down(self, index: i64) -> None:
        episode, seat = self.games.episodes[index], self.seat
        if seat == ANY_SEAT:
            seat = episode.luck.below(self.players)
        self.games.to_move[index] = episode.state.actor() if seat == FIRST_MOVER else seat
        self.illegal_in_a_row[index] = 0
        self._starts[index] += 1
        if self._starts[index] > _MOST_FALSE_STARTS:
            message = f"from this position, the game ends before seat {seat} has a move"
            raise BadOption("bad-value", message, field="position")
        self._draw_rivals(index)

    def _draw_rivals(self, index: i64) -> None:
        luck, learner = self.games.episodes[index].luck, self.games.to_move[index]
        self.rivals[index * self.players + learner] = LEARNER
        for offset in range(1, self.players):
            number = offset - 1 if self.is_in_order else luck.below(len(self.movers))
            self.rivals[index * self.players + (learner + offset) % self.players] = number

    def _go_on(self, index: i64) -> None:
        """Plays the opponents' moves until the learner is to move, or the game waits for a
        batch.
        """
        games = self.games
        episode = games.episodes[index]
        actor = episode.state.actor()
        while actor != games.to_move[index]:
            if actor == OVER:
                if not self._end(index, episode):
                    break
                actor = episode.state.actor()
                continue
            number = self.rivals[index * self.players + actor]
            move = self.movers[number].move_at_once(episode)
            if move == NO_MOVE:
                self._waiting[number].add(index)
                return
            actor = episode.play(move)
        self._starts[index] = 0
        games.show(index, games.to_move[index])

    def _end(self, index: i64, episode: Episode) -> bool:
        """Scores a finished game, and returns whether a new one has begun.

        A game in which the learner had no move is not scored.
        """
        if not self._starts[index]:
            self.games.done[index] = 1
            self.games.rewards[index] = episode.share(self.games.to_move[index])
            if not self.restarts_at_once:
                return False
        episode.restart()
        self._sit_down(index)
        return True

    def _let_rivals_play(self) -> None:
        is_settled = False
        while not is_settled:
            is_settled = True
            for number in range(len(self.movers)):
                if self._waiting[number].count:
                    is_settled = False
                    self._play_batch(number)

    def _play_batch(self, number: i64) -> None:
        waiting, self._waiting[number] = self._waiting[number], IntList()
        episodes = [self.games.episodes[waiting.items[at]] for at in range(waiting.count)]
        self.movers[number].choose(list(episodes))
        for at in range(waiting.count):
            episodes[at].play(episodes[at].choice)
            self._go_on(waiting.items[at])
