"""Plays the same deals with and without a habit, which one seat at a time is made to keep."""

from collections.abc import Mapping
from typing import NamedTuple

from regalia import factory
from regalia.analysis.games import strategy_for
from regalia.core import bits
from regalia.core.game import true_state
from regalia.core.rng import rng_from
from regalia.core.seeds import seed_from
from regalia.core.state import State
from regalia.parts.strategy import FREE, Habit
from regalia.search.evaluator import as_int_list
from regalia.search.playouts import Playout, PlayoutPolicy

# By the name of a habit, its share of the wins in each deal.
Shares = dict[str, list[float]]


class Task(NamedTuple):
    game: str
    players: int
    seed: int
    deals: range


class _FreeGame:
    """A game in which no seat has a habit. It notes where each habit would first change it."""

    def __init__(self, playout: Playout, habits: Mapping[str, Habit]) -> None:
        self.playout = playout
        self.choices: list[int] = []
        # By seat and habit, how many choices were made before the seat first broke the habit.
        self.forks: dict[tuple[int, str], int] = {}
        self._unbroken = [dict(habits) for _ in range(playout.state.players)]

    def choose(self, temperature: float) -> None:
        playout = self.playout
        before, legal = playout.state.clone(), playout.leaf.moves.to_list()
        seat = before.actor()
        playout.play_sample(temperature)
        move = playout.moves[-1]
        for name, habit in list(self._unbroken[seat].items()):
            if move not in (habit(before, legal) or legal):
                self.forks[seat, name] = len(self.choices)
                del self._unbroken[seat][name]
        self.choices.append(move)


class _BoundGame:
    """A game in which one seat keeps a habit."""

    def __init__(self, playout: Playout, seat: int, habit: Habit) -> None:
        self.playout, self._seat, self._habit = playout, seat, habit

    def replay(self, choices: list[int], policy: PlayoutPolicy) -> None:
        """Makes the choices that it shares with the free game, without asking the network again."""
        playout = self.playout
        legal = playout.leaf.moves
        for move in choices:
            playout.reach_choice(policy)
            legal.count = 0
            legal.add(move)
            playout.play_sample(1.0)

    def prepare(self) -> None:
        """Leaves the policy only the moves that the habit allows."""
        state, leaf = self.playout.state, self.playout.leaf
        if state.actor() == self._seat and (allowed := self._habit(state, leaf.moves.to_list())):
            leaf.moves = as_int_list(allowed)

    def choose(self, temperature: float) -> None:
        self.playout.play_sample(temperature)


def _finish(games: list[_FreeGame | _BoundGame], policy: PlayoutPolicy, temperature: float) -> None:
    while games := [game for game in games if game.playout.reach_choice(policy)]:
        for game in games:
            if isinstance(game, _BoundGame):
                game.prepare()
        policy.fill_logits([game.playout for game in games])
        for game in games:
            game.choose(temperature)


def _share(end: State, seat: int) -> float:
    winners = end.winners()
    return bits.has(winners, seat) / bits.size(winners)


def play(task: Task) -> Shares:
    """Each habit plays each deal once from every seat, so a lucky seat or deal favours none."""
    guide = strategy_for(task.game)
    start = true_state(factory.new(task.game, task.players, chance="manual"))
    policy, seats = guide.policy(start), range(task.players)
    seeds = [rng_from(seed_from(task.seed, task.players, deal)).state for deal in task.deals]
    free = [_FreeGame(guide.playout(start.clone(), seed), guide.habits) for seed in seeds]
    _finish([*free], policy, guide.temperature)
    shares = {FREE: [1 / task.players] * len(free)}
    for name, habit in guide.habits.items():
        # A game in which the seat never broke the habit would go just the same with it.
        ends = [[game.playout.state for _ in seats] for game in free]
        bound: list[_FreeGame | _BoundGame] = []
        for deal, game in enumerate(free):
            for seat in seats:
                if (fork := game.forks.get((seat, name))) is not None:
                    twin = _BoundGame(guide.playout(start.clone(), seeds[deal]), seat, habit)
                    twin.replay(game.choices[:fork], policy)
                    ends[deal][seat] = twin.playout.state
                    bound.append(twin)
        _finish(bound, policy, guide.temperature)
        shares[name] = [sum(map(_share, deal, seats)) / task.players for deal in ends]
    return shares
