"""How every level but `random` and `greedy` chooses, in one game or in many at once."""

import math
from collections.abc import Callable
from pathlib import Path
from time import perf_counter
from typing import Any, Final, NamedTuple, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from regalia.bots.movers import Mover, sort_into
from regalia.bots.running import RunningGame
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.signals import Interrupted, interrupted_when
from regalia.core.state import Belief, State
from regalia.search.cache import EvaluationCache
from regalia.search.evaluator import NO_MOVE, Evaluator, as_int_list
from regalia.search.levels import MAX_NODES, NODES_TO_FINISH, PROOF_TURNS, Level
from regalia.search.root_moves import choices, favour, put_first, sample_by_visits
from regalia.search.root_policies import Puct
from regalia.search.tree import ROOT, Tree
from regalia.search.tree_search import TreeSearch, run

DEFAULT_SECONDS: Final = 0.8
# The share of a move's time that the search for a forced win may take.
_PROOF_SHARE: Final = 0.5
# A network gives all won tables the same value. Past this one, a bot aims at the quickest end.
_WON: Final = 0.95
# These bound the memory of the trees that grow together. More would not make a batch quicker.
_MOST_TREES: Final = 128
_MOST_NODES: Final = 16_384


class SpareTime(NamedTuple):
    """Time in which a bot may search on once it has made all its simulations."""

    # The seconds count from the start of the decision.
    seconds: float
    is_taken_back: Callable[[], bool]


class Finding(NamedTuple):
    move: int
    # Each move's share of the visits, or without a search its prior.
    policy: dict[int, float]
    # By seat, the share of the win. None if the bot gives no values.
    values: list[float] | None


@final
class _OneWorld(Belief):
    """A cheaper belief, for a level that only reads the logits of a single sample."""

    def __init__(self, game: RunningGame) -> None:
        super().__init__(game.state)
        self.referee = game.referee()

    def sample_into(self, state: State, rng: Rng) -> None:
        self.referee.sample_into(self.known.actor(), state, rng)


@final
@mypyc_attr(acyclic=True)
class _Decision:
    """The search for one game's move, with the terms on which it runs.

    A mover uses it again for later moves of any game, since making a tree costs as much as a weak
    level's thinking.
    """

    def __init__(self, game: RunningGame, search: TreeSearch) -> None:
        self.search = search
        # A belief that no game shares, which the next decision may overwrite.
        self.spare_belief: Belief | None = None
        # For games that bring no cache. It is emptied for each move.
        self.spare_cache: EvaluationCache | None = None
        self.game = game
        self.known = search.tree.belief.known
        self.nodes: i64 = 0
        self.temperature = 0.0
        self.is_won = False
        self.proven_move: i64 = NO_MOVE
        # The seats' value totals from before a finishing search began. They are the ones to report,
        # since that search also counts delay as a loss.
        self.totals_before_finishing: list[float] | None = None

    def begin(self, game: RunningGame, nodes: i64, temperature: float) -> None:
        self.game, self.known = game, self.search.tree.belief.known
        self.nodes, self.temperature, self.is_won = nodes, temperature, False
        self.proven_move, self.totals_before_finishing = NO_MOVE, None

    def empty_cache(self) -> EvaluationCache:
        if self.spare_cache is None:
            self.spare_cache = EvaluationCache()
        self.spare_cache.forget()
        return self.spare_cache

    def finding(self) -> Finding:
        move, tree = self.game.choice, self.search.tree
        if self.proven_move != NO_MOVE:
            wins = [float(seat == tree.searcher) for seat in range(self.known.players)]
            return Finding(move, {move: 1.0}, wins)
        nodes = self.game.simulations
        policy = {
            tried: visits / nodes if nodes else prior for tried, visits, _, prior in choices(tree)
        }
        totals = [max(0.0, total) for total in self.totals_before_finishing or self.totals()]
        whole = sum(totals)
        return Finding(move, policy, [total / whole for total in totals] if whole else None)

    def totals(self) -> list[float]:
        return [self.search.totals[seat] for seat in range(self.known.players)]


@final
class SearchMover(Mover):
    """`nodes` and `seconds` are the user's. They take the place of the level's budget."""

    def __init__(
        self,
        toolkit: Any,
        level: Level,
        nodes: int | None,
        seconds: float | None,
        network: Path | None,
    ) -> None:
        self.level = level
        self.nodes: i64 = nodes or level.nodes
        # Self-play sets this, to stray from the best move at least so much.
        self.least_temperature = 0.0
        self._toolkit = toolkit
        self._seconds = seconds
        self._network = network
        self._is_scripted: bool = level.is_scripted
        self._oversight: float = level.oversight
        self._has_proofs: bool = toolkit.has_proofs
        self._may_finish: bool = toolkit.finishing_evaluator is not None and not level.is_scripted
        self._has_finishing_search: bool = self.nodes >= NODES_TO_FINISH
        self._has_style: bool = level.style is not None
        self._is_outside: bool = toolkit.is_outside
        self._foresight: int = level.foresight
        self._temperature: float = level.temperature
        self._drop_pointless: Any = None if level.is_careless else toolkit.drop_pointless
        self._winning_move: Any = toolkit.winning_move
        self._evaluator: Evaluator | None = None
        self._decisions: list[_Decision] = []
        self._ranked = IntList()
        self._root_only = Puct(0)

    def games_at_once(self) -> i64:
        """How many games may be searched together.

        A timed search runs alone, or it would lose time to the others.
        """
        if self._seconds_for(self.nodes) < math.inf:
            return 1
        return max(1, min(_MOST_TREES, _MOST_NODES // max(1, self.nodes)))

    def choose(self, games: list[RunningGame]) -> None:
        for group in self._groups(games):
            self._decide(group, None, False)

    def choose_with_spare_time(self, game: RunningGame, spare: SpareTime | None) -> None:
        self._decide([game], spare, False)

    def find(self, games: list[RunningGame]) -> list[Finding]:
        """Chooses, and tells what the searches found. A forced move is valued, but not searched."""
        findings: list[Finding] = []
        for group in self._groups(games):
            findings += [decision.finding() for decision in self._decide(group, None, True)]
        return findings

    def _groups(self, games: list[RunningGame]) -> list[list[RunningGame]]:
        size = self.games_at_once()
        return [games[start : start + size] for start in range(0, len(games), size)]

    def _seconds_for(self, nodes: i64) -> float:
        """A search's time limit.

        With a count of nodes and no `seconds` there is none, so the choice is repeatable.
        """
        return self._seconds or (DEFAULT_SECONDS if nodes == MAX_NODES else math.inf)

    def _evaluator_for(self, sample: State) -> Evaluator:
        """It is kept between moves, unless it comes from a file that may have been rewritten."""
        if self._evaluator is None or self._network is not None:
            if self._is_scripted and not self._is_outside:
                made: Evaluator = self._toolkit.script(sample)
            else:
                made = self._toolkit.evaluator(sample, self._network)
            self._evaluator = made
        return self._evaluator

    def _decide(
        self, games: list[RunningGame], spare: SpareTime | None, is_told: bool
    ) -> list[_Decision]:
        """The decisions that it returns hold until its next call."""
        started, evaluator = perf_counter(), self._evaluator_for(games[0].state)
        needs_values = self.nodes > 0 or self._may_finish or is_told or spare is not None
        # Step 1. Evaluate each game's root, from what its mover knows.
        for index, game in enumerate(games):
            self._begin(index, game, evaluator, needs_values)
        decisions = self._decisions[: len(games)]
        run([decision.search for decision in decisions], needs_values)

        finishing: Evaluator | None = None
        unproven: list[_Decision] = []
        seconds = self._seconds_for(self.nodes)
        for decision in decisions:
            tree, foresight = decision.search.tree, self._foresight
            is_forced = is_told and tree.allowed.count == 1
            # Step 2. A seat that has all but won aims at the quickest end. It searches for that if
            # it has the simulations, and otherwise looks one move ahead.
            if self._may_finish and tree.estimate[ROOT] > _WON and not is_forced:
                decision.is_won, decision.temperature = True, 0.0
                if self._has_finishing_search:
                    if finishing is None:
                        finishing = self._toolkit.finishing_evaluator(decision.known, self._network)
                    self._turn_to_finishing(decision, finishing)
                    foresight = PROOF_TURNS
                else:
                    put_first(tree, evaluator.quickest_finish(decision.search.root_leaf()))
            # Step 3. A win that can be proved needs no search.
            if self._has_proofs:
                decision.proven_move = self._winning_move(
                    decision.known, tree.allowed, foresight, started + _PROOF_SHARE * seconds
                )
            if decision.proven_move != NO_MOVE:
                continue
            # Step 4. A weak level overlooks part of the table, and a strong one reads its rivals.
            if is_forced:
                decision.nodes = 0
            elif self._oversight and not decision.nodes and not decision.is_won:
                self._overlook(tree)
            elif decision.nodes and not self._is_scripted:
                tree.belief = self._toolkit.infer(
                    tree.belief, self._network, decision.nodes, seconds, tree.rng
                )
            unproven.append(decision)

        searches = [decision.search for decision in unproven]
        # Step 5. A level with a style favours the moves that suit it. Overlooking has emptied the
        # trees, so their roots are evaluated again first.
        if self._has_style:
            run(searches, needs_values)
            for decision in unproven:
                self._favour_style(decision)
        # Step 6. Search, and go on in any spare time.
        for decision in unproven:
            least = evaluator.least_temperature(decision.known)
            decision.temperature = max(decision.temperature, max(least, self.least_temperature))
            if decision.nodes:
                until_clear = not decision.temperature
                decision.search.policy = Puct(decision.nodes, started + seconds, until_clear)
        run(searches, needs_values)
        if spare is not None and searches:
            _search_on(decisions[0], started + spare.seconds, spare.is_taken_back)
        # Step 7. Draw each move by its visits.
        for decision in decisions:
            game, tree, move = decision.game, decision.search.tree, decision.proven_move
            if move == NO_MOVE:
                move = sample_by_visits(tree, decision.temperature, self._ranked)
            game.choice, game.simulations = move, tree.visits[ROOT] - 1
        return decisions

    def _begin(
        self, index: int, game: RunningGame, evaluator: Evaluator, needs_values: bool
    ) -> None:
        """Sets up the decision at that index, which is made if there is none yet."""
        used = self._decisions[index] if index < len(self._decisions) else None
        allowed = IntList() if used is None else used.search.tree.allowed
        sort_into(game.legal, allowed)
        if self._drop_pointless is not None:
            self._drop_pointless(game.referee(), allowed)
        spare = None if used is None else used.spare_belief
        if needs_values or self._has_proofs or self._oversight or self._has_style:
            referee, seat = game.referee(), game.state.actor()
            belief = referee.belief(seat) if spare is None else referee.renewed_belief(seat, spare)
            spare = belief
        elif evaluator.reads_hidden(allowed):
            belief = _OneWorld(game)
        else:
            belief = Belief(game.state_without_unknowns())
        if used is None:
            tree = Tree(belief, allowed, evaluator, game.luck)
            decision = _Decision(game, TreeSearch(tree, self._root_only))
            self._decisions.append(decision)
        else:
            decision, tree = used, used.search.tree
            tree.belief, tree.evaluator, tree.rng = belief, evaluator, game.luck
            decision.search.restart(self._root_only)
        decision.spare_belief = spare
        decision.begin(game, self.nodes, self._temperature)
        if self._is_outside:
            tree.observer = game.current_observer()
        cache = game.cache
        if cache is not None:
            tree.deal_order = cache.deal_order = cache.deal_order or tree.deal_order
        elif self.nodes or self._oversight:
            cache = decision.empty_cache()
        decision.search.cache = cache

    def _turn_to_finishing(self, decision: _Decision, evaluator: Evaluator) -> None:
        decision.totals_before_finishing = decision.totals()
        decision.search.tree.evaluator = evaluator
        decision.search.tree.restart()

    def _favour_style(self, decision: _Decision) -> None:
        if not decision.is_won:
            tree, level = decision.search.tree, self.level
            likings = self._toolkit.likings(decision.known, tree.allowed.to_list(), level.style)
            logits = vec[float]([0.0] * tree.allowed.count)
            for index in range(tree.allowed.count):
                logits[index] = likings[index]
            favour(tree, logits, level.style_weight)

    def _overlook(self, tree: Tree) -> None:
        legal = tree.allowed.to_list()
        tree.belief, seen = self._toolkit.overlook(tree.belief, legal, self._oversight, tree.rng)
        tree.allowed = as_int_list(seen)
        tree.restart()


def _search_on(decision: _Decision, deadline: float, is_taken_back: Callable[[], bool]) -> None:
    if deadline > perf_counter():
        decision.search.policy = Puct(MAX_NODES, deadline, not decision.temperature)
        try:
            with interrupted_when(is_taken_back):
                run([decision.search])
        except Interrupted:
            return
