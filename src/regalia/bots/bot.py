"""A bot: it follows the script or searches, as its level says."""

import copy
import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from os import PathLike
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple

from regalia.bots.games import read_evaluator, toolkit_for, toolkit_with
from regalia.bots.levels import ALL_NAMES
from regalia.core.errors import BadOption, IllegalMove, quoted
from regalia.core.fields import Field
from regalia.core.game import Game
from regalia.core.intlist import IntList
from regalia.core.knowledge import belief_of_mover
from regalia.core.rng import rng_from
from regalia.core.signals import Interrupted, interrupted_when
from regalia.core.state import Belief
from regalia.search.cache import EvaluationCache
from regalia.search.choosing import as_int_list, pick, pick_by_visits
from regalia.search.evaluator import NO_MOVE, Leaf
from regalia.search.levels import MASTER, MAX_NODES, PROOF_TURNS, Level
from regalia.search.networks.threads import one_thread
from regalia.search.simulate import search
from regalia.search.tree import ROOT, Tree

DEFAULT_SECONDS = 0.8
MAX_SECONDS = 3600
_PROOF_SHARE = 0.5
# Past this value even a weak bot runs a finishing search, for the quickest way to the end.
_WON = 0.95
_NODES_TO_FINISH = 60


class SpareTime(NamedTuple):
    """Time in which a bot may search on once it has made all its simulations."""

    # They count from the start of the decision.
    seconds: float
    is_taken_back: Callable[[], bool]


class Bot:
    """Made by `regalia.bot`."""

    def __init__(
        self,
        name: str,
        seed: int | None,
        nodes: int | None,
        seconds: float | None,
        network: str | PathLike[str] | None,
        evaluator: object = None,
    ) -> None:
        if not isinstance(network, str | PathLike | None):
            raise Field(network, "network", BadOption).refuse(
                f"must be a file's path, not {quoted(network)}"
            )
        self._network = None if network is None else Path(network)
        self.name = Field(name, "bot", BadOption).name(ALL_NAMES)
        if evaluator is not None and (network is not None or self.name in ("random", "greedy")):
            other = "a network" if network is not None else f"{self.name}, which does not search"
            raise Field(evaluator, "evaluator", BadOption).refuse(f"cannot go with {other}")
        self._outside = read_evaluator(evaluator)
        self._rng = rng_from(seed)
        self._cache = EvaluationCache()
        self._deal_order: int | None = None
        self._nodes = (
            None if nodes is None else Field(nodes, "nodes", BadOption).number(1, MAX_NODES)
        )
        self._seconds = None if seconds is None else _read_seconds(seconds)

    def __repr__(self) -> str:
        return f"<Bot {self.name}>"

    def __copy__(self) -> "Bot":
        return copy.deepcopy(self)

    def choose(self, game: Game, among: Iterable[str] | None = None) -> str:
        """A move for the seat to move. `among` restricts the choice."""
        if not isinstance(game, Game):
            raise Field(game, "game", BadOption).refuse(
                f"must be a regalia.Game, not {quoted(game)}"
            )
        seat = game.to_move
        if seat is None:
            raise IllegalMove("game-over", "the game is over")
        if seat < 0:
            raise IllegalMove("bad-deal", "a deal is due, and bots do not deal")
        allowed = _allowed_moves(game, among)
        if len(allowed) == 1:
            return game.move_text(allowed[self._rng.below(1)])
        return self._choose(game, allowed, None)

    def _choose(self, game: Game, allowed: list[int], spare: SpareTime | None) -> str:
        started = perf_counter()
        if self.name == "random":
            return game.move_text(allowed[self._rng.below(len(allowed))])
        belief = belief_of_mover(game)
        moves = as_int_list(allowed)
        if self.name == "greedy":
            return game.move_text(self._follow_script(game.name, belief, moves))
        return game.move_text(self._search(game, belief, moves, started, spare))

    def _follow_script(self, game: str, belief: Belief, moves: IntList) -> int:
        toolkit = toolkit_for(game)
        script, leaves = toolkit.script(belief.known), []
        for _ in range(toolkit.script_worlds):
            leaves.append(leaf := Leaf(belief.known.clone()))
            belief.sample_into(leaf.state, self._rng)
            leaf.moves = moves
            leaf.fit_logits()
        script.evaluate(leaves, len(leaves), self._rng)
        logits = {
            move: sum(leaf.logits[index] for leaf in leaves) / len(leaves)
            for index, move in enumerate(moves.to_list())
        }
        return pick(logits, toolkit.least_temperature(belief.known, True), self._rng)

    def _search(
        self, game: Game, belief: Belief, moves: IntList, started: float, spare: SpareTime | None
    ) -> int:
        toolkit = toolkit_with(game, self._outside)
        level = toolkit.levels.get(self.name, MASTER)
        if level.is_scripted and self._outside is None:
            evaluator = toolkit.script(belief.known)
        else:
            evaluator = toolkit.evaluator(belief.known, self._network)
        tree = Tree(belief, moves, evaluator, self._rng)
        # With the last search's order of deals, this one finds many of its leaves in the cache.
        tree.deal_order = self._deal_order = self._deal_order or tree.deal_order
        with one_thread():
            search(tree, 0, math.inf, cache=self._cache)
            if tree.estimate[ROOT] > _WON and toolkit.finishing_evaluator and not level.is_scripted:
                tree.evaluator = toolkit.finishing_evaluator(belief.known, self._network)
                tree.restart()
                level = Level(max(level.nodes, _NODES_TO_FINISH), foresight=PROOF_TURNS)
            nodes = self._nodes or level.nodes
            # A count of nodes with no time limit keeps the choice repeatable.
            seconds = self._seconds or (DEFAULT_SECONDS if nodes == MAX_NODES else math.inf)
            proof_deadline = started + _PROOF_SHARE * seconds
            sure = toolkit.winning_move(belief.known, moves, level.foresight, proof_deadline)
            if sure != NO_MOVE:
                return sure
            if level.oversight and not nodes:
                tree.belief, seen = toolkit.overlook(
                    belief, moves.to_list(), level.oversight, self._rng
                )
                tree.allowed = as_int_list(seen)
                tree.restart()
            elif nodes and not level.is_scripted:
                tree.belief = toolkit.infer(belief, self._network, nodes, seconds, self._rng)
            least_temperature = toolkit.least_temperature(belief.known, level.is_scripted)
            temperature = max(least_temperature, level.temperature)
            search(tree, nodes, started + seconds, until_clear=not temperature, cache=self._cache)
            if spare and (deadline := started + spare.seconds) > perf_counter():
                with suppress(Interrupted), interrupted_when(spare.is_taken_back):
                    search(
                        tree, MAX_NODES, deadline, until_clear=not temperature, cache=self._cache
                    )
        return pick_by_visits(tree, temperature, self._rng)


def bot(
    name: str,
    seed: int | None = None,
    *,
    nodes: int | None = None,
    seconds: float | None = None,
    network: str | PathLike[str] | None = None,
    evaluator: Callable[[Any, Any], tuple[Any, Any]] | str | PathLike[str] | None = None,
) -> Bot:
    """A bot by name. With a seed and `nodes`, its choices are repeatable.

    `evaluator` takes the place of our network in its search. It is a function from batches of
    observations and masks to logits and values, or the path of an ONNX file that does the same.
    """
    return Bot(name, seed, nodes, seconds, network, evaluator)


def choose_at_table(player: Bot, game: Game, spare: SpareTime | None) -> str:
    """It works as long over a forced move, since the rivals may not know that it had no choice."""
    return player._choose(game, game.legal_numbers(), spare)


def _read_seconds(seconds: object) -> float:
    if isinstance(seconds, int | float) and 0 < seconds <= MAX_SECONDS:
        return float(seconds)
    reason = f"must be above 0 and at most {MAX_SECONDS}, not {quoted(seconds)}"
    raise Field(seconds, "seconds", BadOption).refuse(reason)


def _allowed_moves(game: Game, among: Iterable[str] | None) -> list[int]:
    legal = game.legal_numbers()
    if among is None:
        return legal
    if not isinstance(among, Iterable):
        raise Field(among, "among", BadOption).refuse(f"must be some moves, not {quoted(among)}")
    wanted = {game.move_number(move) for move in ([among] if isinstance(among, str) else among)}
    if not wanted:
        raise Field(among, "among", BadOption).refuse("is empty")
    for move in wanted.difference(legal):
        # The game says why the move is illegal.
        game.copy().play(move)
    return sorted(wanted)
