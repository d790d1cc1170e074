"""Plays a match. Each deal is played once in each rotation of the seats."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from regalia import factory
from regalia.arena.entrant import Entrant
from regalia.arena.outsider import Forfeit, Outsider
from regalia.bots.bot import take_seat
from regalia.bots.movers import Mover
from regalia.bots.running import WrappedGame
from regalia.bots.searching import SearchMover
from regalia.core.game import declare
from regalia.core.record import MAX_NAME_LENGTH
from regalia.core.result import result_on_board, win_shares
from regalia.core.seeds import seed_from
from regalia.core.state import State
from regalia.parallel.pool import Pool
from regalia.search.evaluator import NO_MOVE
from regalia.search.levels import MAX_NODES

MAX_GAMES = 10**7
# A task's games share their batches. These limits keep a task short, and leave a small match
# enough tasks for all cores.
_MOST_GAMES_A_TASK = 64
_NODES_A_TASK = 1024
_LEAST_TASKS = 16
# A task has at most this share of the games before it. However slow the bots are, the first results
# then come soon, and Ctrl-C loses only a small part of the work.
_SHARE_OF_EARLIER_GAMES = 0.25


@dataclass(frozen=True)
class Match:
    game: str
    entrants: list[Entrant]
    options: dict[str, Any]
    games: int
    seed: int
    keep_records: bool = False

    @property
    def total(self) -> int:
        return self.games

    def seat_of(self, place: int, number: int) -> int:
        """Where the entrant at that place sits in the game of that number."""
        return (place - number) % len(self.entrants)


@dataclass(frozen=True)
class Fixture:
    """One game of a match."""

    match: Match
    number: int

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(entrant.label for entrant in self.match.entrants)

    @property
    def deal(self) -> tuple[int, int]:
        """What the deal's seed is made from. The rotations of the seats share it."""
        return self.match.seed, self.number // len(self.match.entrants)


@dataclass(frozen=True)
class Outcome:
    """One game's result. The lists go by entrant, not by seat."""

    number: int
    shares: list[float]
    scores: list[int]
    forfeits: list[str | None]
    record: str | None


@cache
def _outsider(entrant: Entrant, index: int) -> Outsider:
    return Outsider(entrant.command, entrant.seconds)


class _Table:
    """One game of a match, with a bot of its own in each seat."""

    def __init__(self, match: Match, number: int) -> None:
        self._match, self._number = match, number
        players = len(match.entrants)
        seed = seed_from(*Fixture(match, number).deal)
        self._game = factory.new(match.game, players, seed, **match.options)
        self.running = WrappedGame(self._game)
        # By seat, the entrant's place in the match.
        self._order = sorted(range(players), key=lambda place: match.seat_of(place, number))
        self._seated = [match.entrants[index] for index in self._order]
        self._bots = [
            entrant.make(seed_from(match.seed, number, seat))
            for seat, entrant in enumerate(self._seated)
        ]
        self._forfeits: dict[int, str] = {}
        # By seat, how much of the history an outside program has been told.
        self._told = [0] * players

    def play(self, move: int | str) -> None:
        self._game.play(move)
        self.running.catch_up()

    def play_on(self, movers: list[Mover]) -> Mover | None:
        """Plays until the game waits for a mover's batch, and returns that mover, or None."""
        game, running = self._game, self.running
        while (seat := game.to_move) is not None:
            entrant = self._seated[seat]
            if entrant.command and (answer := self._ask_outsider(seat)):
                self.play(answer)
                continue
            take_seat(self._bots[seat], running)
            mover = movers[self._order[seat]]
            if (move := mover.move_at_once(running)) == NO_MOVE:
                return mover
            self.play(move)
        return None

    def _ask_outsider(self, seat: int) -> str | None:
        """The outside bot's move, or None once it has forfeited. `greedy` then plays for it."""
        if seat in self._forfeits:
            return None
        since, self._told[seat] = self._told[seat], len(self._game.history)
        seed = seed_from(self._match.seed, self._number, self._told[seat], "outsider") % 2**31
        try:
            return _outsider(self._seated[seat], self._order[seat]).choose(self._game, since, seed)
        except Forfeit as forfeit:
            self._forfeits[seat] = str(forfeit)
            return None

    def outcome(self) -> Outcome:
        """The game's result. A seat that forfeited places behind those that did not."""
        players = len(self._seated)
        result = result_on_board(
            self._game, ["stand-in" if seat in self._forfeits else None for seat in range(players)]
        )
        assert result is not None
        shares = win_shares(result["winners"], players)
        seats = [self._order.index(index) for index in range(players)]
        names = [entrant.shown_name[:MAX_NAME_LENGTH] for entrant in self._seated]
        return Outcome(
            self._number,
            [shares[seat] for seat in seats],
            [result["scores"][seat] for seat in seats],
            [self._forfeits.get(seat) for seat in seats],
            declare(self._game, result).record(names) if self._match.keep_records else None,
        )


def _movers(match: Match, sample: State) -> list[Mover]:
    """A mover for each entrant. Equal entrants share one, and so share their batches."""
    movers = {entrant: entrant.mover(match.game, sample) for entrant in set(match.entrants)}
    return [movers[entrant] for entrant in match.entrants]


def play_games(match: Match, numbers: Sequence[int]) -> list[Outcome]:
    """Plays these games together. Each goes as it would alone."""
    tables = [_Table(match, number) for number in numbers]
    movers = _movers(match, tables[0].running.state)
    waiting: dict[Mover, list[_Table]] = {}
    moved = tables
    while True:
        for table in moved:
            if mover := table.play_on(movers):
                waiting.setdefault(mover, []).append(table)
        if not waiting:
            return [table.outcome() for table in tables]
        # The longest queue goes first, which lets the others grow.
        mover = max(waiting, key=lambda mover: len(waiting[mover]))
        moved = waiting.pop(mover)
        mover.choose([table.running for table in moved])
        for table in moved:
            table.play(table.running.choice)


def play_game(match: Match, number: int) -> Outcome:
    return play_games(match, [number])[0]


def play_fixture(fixture: Fixture) -> Outcome:
    return play_game(fixture.match, fixture.number)


def goes_by_the_clock(entrant: Entrant, game: str) -> bool:
    """Whether it is one of our bots with a time limit, whose games a seed does not fix."""
    mover = entrant.mover(game, WrappedGame(factory.new(game, seed=0)).state)
    nodes = mover.nodes if isinstance(mover, SearchMover) else 0
    return nodes == MAX_NODES or (nodes > 0 and entrant.seconds is not None)


def _games_a_task(match: Match) -> int:
    """The most games that one task plays.

    This ignores the number of workers, so results cannot depend on that.
    """
    # An outside program plays one game at a time.
    if any(entrant.command for entrant in match.entrants):
        return 1
    size = min(_MOST_GAMES_A_TASK, match.games // _LEAST_TASKS)
    for mover in _movers(match, _Table(match, 0).running.state):
        if isinstance(mover, SearchMover):
            size = min(size, mover.games_at_once(), _NODES_A_TASK // max(1, mover.nodes))
    return max(1, size)


def _tasks(match: Match, numbers: Sequence[int]) -> Iterator[Sequence[int]]:
    """The numbers of each task's games."""
    most, start = _games_a_task(match), 0
    while start < len(numbers):
        size = min(most, max(1, int(_SHARE_OF_EARLIER_GAMES * start)))
        yield numbers[start : start + size]
        start += size


def play_match(match: Match, pool: Pool, only: Sequence[int] | None = None) -> Iterator[Outcome]:
    """Yields the games as their tasks end. `only` lists the numbers of the games to play."""
    numbers = range(match.games) if only is None else only
    for _, outcomes in pool.map(partial(play_games, match), _tasks(match, numbers)):
        yield from outcomes
