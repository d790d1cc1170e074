"""A mover is a bot's way of choosing, for any number of games of one kind and table size.

It keeps nothing of a game: the random numbers and the cache come with each `RunningGame`.
"""

from typing import Any, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from regalia.bots.running import RunningGame
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import State
from regalia.search.evaluator import NO_MOVE, Evaluator, Leaf, gumbel
from regalia.search.rows import Rows


@mypyc_attr(allow_interpreted_subclasses=True)
class Mover:
    def move_at_once(self, game: RunningGame) -> i64:
        """The move, or NO_MOVE if this game should wait for `choose`."""
        if game.legal.count > 1:
            return NO_MOVE
        # A forced move draws a random number too, as `random` does for it.
        return game.legal.items[game.luck.below(1)]

    def choose(self, games: list[RunningGame]) -> None:
        """Sets each game's `choice`."""
        for game in games:
            game.choice = self.move_at_once(game)


def sort_into(moves: IntList, out: IntList) -> None:
    out.copy_from(moves)
    items = out.items
    for index in range(1, out.count):
        move, place = items[index], index
        while place > 0 and items[place - 1] > move:
            items[place] = items[place - 1]
            place -= 1
        items[place] = move


def _sample(moves: IntList, logits: vec[float], temperature: float, rng: Rng) -> i64:
    """Samples the softmax. At temperature 0 the best move wins, and of equals the lowest."""
    best: i64 = NO_MOVE
    highest = 0.0
    legal = moves.items
    for index in range(moves.count):
        logit = logits[index] + temperature * gumbel(rng) if temperature else logits[index]
        if index == 0 or logit > highest or (logit == highest and legal[index] < best):
            best, highest = legal[index], logit
    return best


@final
class RandomMover(Mover):
    def __init__(self) -> None:
        self._moves = IntList()

    def move_at_once(self, game: RunningGame) -> i64:
        sort_into(game.legal, self._moves)
        return self._moves.items[game.luck.below(self._moves.count)]


@final
class ScriptMover(Mover):
    """`greedy`, which plays the move that the game's script rates highest."""

    def __init__(self, toolkit: Any, sample: State) -> None:
        self._script: Evaluator = toolkit.script(sample)
        self._worlds: i64 = toolkit.script_worlds
        self._leaves = [Leaf(sample)]
        self._means = vec[float]()

    def move_at_once(self, game: RunningGame) -> i64:
        if game.legal.count == 1:
            return super().move_at_once(game)
        leaf = self._leaves[0]
        leaf.moves = game.legal
        leaf.fit_logits()
        if self._script.reads_hidden(game.legal):
            self._average_over_worlds(game, leaf)
        else:
            leaf.state = game.state_without_unknowns()
            self._script.fill_logits(self._leaves)
        temperature = self._script.least_temperature(game.state)
        return _sample(game.legal, leaf.logits, temperature, game.luck)

    def _average_over_worlds(self, game: RunningGame, leaf: Leaf) -> None:
        """Gives each move its mean logit over some worlds that the mover could not rule out."""
        belief, count = game.belief(), game.legal.count
        while len(self._means) < count:
            self._means = append(self._means, 0.0)
        means, logits = self._means, leaf.logits
        for index in range(count):
            means[index] = 0.0
        leaf.state = belief.known.clone()
        for _world in range(self._worlds):
            belief.sample_into(leaf.state, game.luck)
            self._script.fill_logits(self._leaves)
            for index in range(count):
                means[index] += logits[index] / float(self._worlds)
        for index in range(count):
            logits[index] = means[index]


@final
class FunctionMover(Mover):
    """Shows the games to `ask`, as an environment would, and plays the actions that it gives."""

    def __init__(self, ask: Any, rows: Rows) -> None:
        self._ask = ask
        self._rows = rows

    def choose(self, games: list[RunningGame]) -> None:
        self._rows.clear()
        for game in games:
            self._rows.add(game.current_observer(), game.state)
        actions = vec[i64](self._ask(self._rows, games[0].luck))
        for index, game in enumerate(games):
            game.choice = actions[index]
