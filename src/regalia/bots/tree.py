"""One tree search for every game: PUCT over what the searching seat can observe.

Each simulation plays in a fresh world drawn from the seat's belief, and all worlds share one
tree. So a choice never rests on a secret. Each mover in the tree seeks its own share of the win.
"""

import math
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from regalia.bots.evaluator import NO_MOVE, Evaluator, Leaf, judge_finished, softmax
from regalia.core.intlist import IntList
from regalia.core.rng import Rng, mix
from regalia.core.state import CHANCE, OVER, Belief, State

ROOT: Final = 0
# Past this the tree stops growing, which bounds its memory at about 100 MB.
MAX_NODES: Final = 2_000_000
_NONE: Final = -1
_MAX_DEALS: Final = 24
_UNVISITED_PENALTY: Final = 0.12
# Later results count a little less, so that a sure win is taken soon.
_PATIENCE: Final = 0.999


@final
class Tree:
    """A node is the move that leads to it. Nodes are rows of parallel arrays."""

    def __init__(self, belief: Belief, allowed: IntList, evaluator: Evaluator, rng: Rng) -> None:
        self.belief = belief
        self.searcher = belief.known.actor()
        self.allowed = allowed
        self.evaluator = evaluator
        self.rng = rng
        self.deal_salt = rng.word()
        self.deal_rng = Rng(0)
        self.move = vec[i64]([_NONE])
        self.first_child = vec[i64]([_NONE])
        self.next_sibling = vec[i64]([_NONE])
        self.visits = vec[i64]([0])
        self.prior = vec[float]([1.0])
        # The sum of the values to whoever made the move.
        self.total = vec[float]([0.0])
        # The evaluator's value to whoever moves next.
        self.estimate = vec[float]([0.0])
        # `legal_at[move] == tick` marks the moves that are legal in the current world.
        self.legal_at = vec[i64]()
        self.tick: i64 = 0

    def descend(self, leaf: Leaf) -> bool:
        """Walks to a leaf. True if it needs evaluating before `back_up`.

        Visits count at once and values only later, which steers a batch's walks apart.
        """
        state = leaf.state
        self.belief.sample_into(state, self.rng)
        leaf.path.count = 0
        leaf.movers.count = 0
        node: i64 = ROOT
        mover: i64 = CHANCE
        deals: i64 = 0
        while True:
            self.visits[node] += 1
            leaf.path.add(node)
            leaf.movers.add(mover)
            if node != ROOT:
                self._skip_unsearched(state)
            mover = state.actor()
            if mover == OVER:
                judge_finished(state, leaf.values)
                return False
            self._list_moves(leaf, node)
            if mover == CHANCE:
                deals += 1
                node = self._choose_deal(node, leaf, deals)
            elif self.first_child[node] == _NONE:
                leaf.fit_logits()
                return True
            else:
                node = self._choose_move(node, leaf.moves)
            state.apply_unchecked(self.move[node])

    def back_up(self, leaf: Leaf) -> None:
        last = leaf.path.items[leaf.path.count - 1]
        actor = leaf.state.actor()
        if actor >= 0 and self.first_child[last] == _NONE and len(self.move) < MAX_NODES:
            softmax(leaf.logits, leaf.moves.count)
            self.estimate[last] = leaf.values[actor]
            for index in range(leaf.moves.count):
                self._add_child(last, leaf.moves.items[index], leaf.logits[index])
        even = 1.0 / float(leaf.state.players)
        weight = 1.0
        for step in range(leaf.path.count - 1, 0, -1):
            mover = leaf.movers.items[step]
            if mover >= 0:
                self.total[leaf.path.items[step]] += even + (leaf.values[mover] - even) * weight
                weight *= _PATIENCE

    def choices(self) -> list[tuple[int, int, float, float]]:
        """The root's moves, best first, each as (move, visits, value, prior)."""
        found: list[tuple[int, float, float, int]] = []
        child = self.first_child[ROOT]
        while child != _NONE:
            visits = self.visits[child]
            value = self.total[child] / float(visits) if visits else 0.0
            found.append((visits, value, self.prior[child], self.move[child]))
            child = self.next_sibling[child]
        found.sort(reverse=True)
        return [(move, count, mean, prior) for count, mean, prior, move in found]

    def _skip_unsearched(self, state: State) -> None:
        actor = state.actor()
        while actor != OVER:
            move = self.evaluator.unsearched_move(state, self.searcher, self.rng)
            if move == NO_MOVE:
                if actor != CHANCE or state.is_seen_by(self.searcher):
                    return
                move = state.random_move(self.rng)
            state.apply_unchecked(move)
            actor = state.actor()

    def _list_moves(self, leaf: Leaf, node: i64) -> None:
        if node == ROOT:
            leaf.moves.copy_from(self.allowed)
        else:
            leaf.state.list_moves(leaf.moves)

    def _mark_legal(self, legal: IntList) -> None:
        self.tick += 1
        for index in range(legal.count):
            self._make_room_for(legal.items[index])
            self.legal_at[legal.items[index]] = self.tick

    def _make_room_for(self, move: i64) -> None:
        while len(self.legal_at) <= move:
            self.legal_at = append(self.legal_at, 0)

    def _choose_move(self, node: i64, legal: IntList) -> i64:
        self._mark_legal(legal)
        reach = self.evaluator.exploration * math.sqrt(float(self.visits[node]))
        best: i64 = _NONE
        best_score = -1e9
        fresh: i64 = _NONE
        matched: i64 = 0
        seen_total = self.estimate[node]
        seen_visits: i64 = 1
        seen_prior = 0.0
        child = self.first_child[node]
        while child != _NONE:
            if self.legal_at[self.move[child]] == self.tick:
                matched += 1
                visits = self.visits[child]
                prior = self.prior[child]
                if visits:
                    seen_total += self.total[child]
                    seen_visits += visits
                    seen_prior += prior
                    score = self.total[child] / float(visits) + reach * prior / float(visits + 1)
                    if score > best_score:
                        best, best_score = child, score
                elif fresh == _NONE or prior > self.prior[fresh]:
                    fresh = child
            child = self.next_sibling[child]
        if matched < legal.count:
            return self._add_missing(node, legal)
        if fresh != _NONE:
            guess = seen_total / float(seen_visits) - _UNVISITED_PENALTY * math.sqrt(seen_prior)
            if guess + reach * self.prior[fresh] > best_score:
                return fresh
        return best

    def _add_missing(self, node: i64, legal: IntList) -> i64:
        """Adds the moves that this world allows and earlier ones did not, and tries one."""
        child = self.first_child[node]
        while child != _NONE:
            self.legal_at[self.move[child]] = 0
            child = self.next_sibling[child]
        for index in range(legal.count):
            if self.legal_at[legal.items[index]] == self.tick:
                child = self._add_child(node, legal.items[index], 1.0 / float(legal.count))
        return child

    def _choose_deal(self, node: i64, leaf: Leaf, deals_above: i64) -> i64:
        """Spreads visits evenly over a few sampled deals, whose number grows with the visits."""
        self._mark_legal(leaf.moves)
        rarest: i64 = _NONE
        sampled: i64 = 0
        child = self.first_child[node]
        while child != _NONE:
            sampled += 1
            is_possible = self.legal_at[self.move[child]] == self.tick
            if is_possible and (rarest == _NONE or self.visits[child] < self.visits[rarest]):
                rarest = child
            child = self.next_sibling[child]
        is_wide = sampled >= _MAX_DEALS or sampled * sampled >= self.visits[node]
        if rarest != _NONE and (is_wide or len(self.move) >= MAX_NODES):
            return rarest
        # Sibling moves draw with the same numbers, so that luck does not choose between them.
        self.deal_rng.state = mix(self.deal_salt, deals_above << 16 | sampled)
        return self._add_child(node, leaf.state.random_move(self.deal_rng), 0.0)

    def _add_child(self, parent: i64, move: i64, prior: float) -> i64:
        child: i64 = len(self.move)
        self._make_room_for(move)
        self.move = append(self.move, move)
        self.first_child = append(self.first_child, _NONE)
        self.next_sibling = append(self.next_sibling, self.first_child[parent])
        self.visits = append(self.visits, 0)
        self.prior = append(self.prior, prior)
        self.total = append(self.total, 0.0)
        self.estimate = append(self.estimate, 0.0)
        self.first_child[parent] = child
        return child
