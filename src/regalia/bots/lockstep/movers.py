"""Movers choose in many games at once. Those that do not search are all compiled."""

from collections.abc import Callable
from math import inf
from typing import Any, final

from librt.vecs import append, vec
from mypy_extensions import i64

from regalia.bots.lockstep.episode import Episode
from regalia.bots.lockstep.knowledge import Knowledge
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import State
from regalia.search.evaluator import NO_MOVE, Evaluator, Leaf, gumbel
from regalia.search.networks.threads import one_thread
from regalia.search.rows import Rows


class Mover:
    """Chooses for the seat to move, in games of one table size."""

    def move_at_once(self, episode: Episode) -> i64:
        """The move, or NO_MOVE if this game should wait for a batch."""
        return episode.legal.items[0] if episode.legal.count == 1 else i64(NO_MOVE)

    def choose(self, episodes: list[Episode]) -> None:
        """Sets each episode's `choice`."""
        for episode in episodes:
            episode.choice = self.move_at_once(episode)


def _sort_into(moves: IntList, out: IntList) -> None:
    out.copy_from(moves)
    items = out.items
    for index in range(1, out.count):
        move, at = items[index], index
        while at > 0 and items[at - 1] > move:
            items[at] = items[at - 1]
            at -= 1
        items[at] = move


def _pick(moves: IntList, logits: vec[float], temperature: float, rng: Rng) -> i64:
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

    def move_at_once(self, episode: Episode) -> i64:
        _sort_into(episode.legal, self._moves)
        return self._moves.items[episode.luck.below(self._moves.count)]


@final
class ScriptMover(Mover):
    """`greedy`."""

    def __init__(self, toolkit: Any, knowledge: Knowledge, sample: State) -> None:
        self._script: Evaluator = toolkit.script(sample)
        self._least_temperature = toolkit.least_temperature
        self._worlds: i64 = toolkit.script_worlds
        self._knowledge = knowledge
        self._leaves = [Leaf(sample)]
        self._totals = vec[float]()

    def move_at_once(self, episode: Episode) -> i64:
        luck, leaf = episode.luck, self._leaves[0]
        if episode.legal.count == 1:
            return episode.legal.items[0]
        leaf.moves = episode.legal
        leaf.fit_logits()
        while len(self._totals) < leaf.moves.count:
            self._totals = append(self._totals, 0.0)
        self._rate(episode, leaf)
        temperature: float = self._least_temperature(episode.state, True)
        return _pick(leaf.moves, self._totals, temperature, luck)

    def _rate(self, episode: Episode, leaf: Leaf) -> None:
        """Each move's mean logit over the worlds."""
        totals, count = self._totals, leaf.moves.count
        for index in range(count):
            totals[index] = 0.0
        needs_worlds = self._knowledge.script_guesses(leaf.moves)
        belief = self._knowledge.belief(episode) if needs_worlds else None
        leaf.state = episode.state if belief is None else belief.known.clone()
        for world in range(self._worlds):
            if belief is not None:
                belief.sample_into(leaf.state, episode.luck)
            # Unless the script guesses, it reads only what all worlds share.
            if belief is not None or world == 0:
                self._script.fill_logits(self._leaves, 1, episode.luck)
            logits = leaf.logits
            for index in range(count):
                totals[index] += logits[index]
        if self._worlds > 1:
            for index in range(count):
                totals[index] /= float(self._worlds)


@final
class SightMover(Mover):
    """A level that follows an evaluator's policy alone."""

    def __init__(
        self, toolkit: Any, knowledge: Knowledge, evaluator: Evaluator, level: Any
    ) -> None:
        self._least_temperature = toolkit.least_temperature
        self._winning_move = toolkit.winning_move
        self._foresight: int = level.foresight if toolkit.has_proofs else 0
        self._temperature: float = level.temperature
        self._is_scripted: bool = level.is_scripted
        self._knowledge = knowledge
        self._evaluator = evaluator
        self._leaves: list[Leaf] = []

    def choose(self, episodes: list[Episode]) -> None:
        open_ones = [episode for episode in episodes if not self._finds_win(episode)]
        for index, episode in enumerate(open_ones):
            world = self._knowledge.world(episode, episode.luck)
            if index == len(self._leaves):
                self._leaves.append(Leaf(world))
            leaf = self._leaves[index]
            leaf.state, leaf.moves = world, episode.legal
            leaf.fit_logits()
        if open_ones:
            with one_thread():
                self._evaluator.fill_logits(self._leaves, len(open_ones), open_ones[0].luck)
        for index, episode in enumerate(open_ones):
            leaf = self._leaves[index]
            least: float = self._least_temperature(leaf.state, self._is_scripted)
            temperature = max(least, self._temperature)
            episode.choice = _pick(leaf.moves, leaf.logits, temperature, episode.luck)

    def _finds_win(self, episode: Episode) -> bool:
        if not self._foresight:
            return False
        known = self._knowledge.belief(episode).known
        move: i64 = self._winning_move(known, episode.legal, self._foresight, inf)
        episode.choice = move
        return move != NO_MOVE


@final
class BatchMover(Mover):
    """For a `choose` that is interpreted, since such code cannot extend a compiled class."""

    def __init__(self, choose: Callable[[list[Episode]], None]) -> None:
        self._choose = choose

    def choose(self, episodes: list[Episode]) -> None:
        self._choose(episodes)


@final
class FunctionMover(Mover):
    """Shows the games to `ask`, as an environment would, and plays the actions that it gives."""

    def __init__(self, ask: Any, rows: Rows) -> None:
        self._ask = ask
        self._rows = rows

    def choose(self, episodes: list[Episode]) -> None:
        self._rows.clear()
        for episode in episodes:
            self._rows.add(episode.observer, episode.state)
        actions = vec[i64](self._ask(self._rows, episodes[0].luck))
        for index, episode in enumerate(episodes):
            episode.choice = actions[index]
