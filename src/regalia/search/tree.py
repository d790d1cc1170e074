"""The search's tree: one simulation's way down by PUCT, and its values' way back up.

Each simulation plays in a fresh world drawn from the seat's belief, and all worlds share one
tree. So a choice never rests on a secret. Each mover in the tree seeks its own share of the win.
"""

import math
from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64, mypyc_attr

from regalia.core.intlist import IntList
from regalia.core.observer import Observer
from regalia.core.rng import Rng, mix
from regalia.core.state import CHANCE, OVER, Belief
from regalia.search.evaluator import NO_MOVE, Evaluator, Leaf, softmax, value_finished

ROOT: Final = 0
NO_NODE: Final = -1
# Past this no leaf is expanded, which holds the tree to about 70 MB.
MAX_NODES: Final = 1_000_000
_NO_FORECAST: Final = -1
# A run of deals is one node. In place of a move, the nth that was tried holds this less n.
_FIRST_RUN: Final = -2


def as_float(visits: i64) -> float:
    """The mask tells mypyc that the number is small, which makes the conversion quick."""
    return float(visits & 0xFFFFFFFFFF)


@final
@mypyc_attr(acyclic=True)
class Tree:
    """A node is the move that leads to it. Nodes are rows of parallel arrays."""

    def __init__(self, belief: Belief, allowed: IntList, evaluator: Evaluator, rng: Rng) -> None:
        self.belief = belief
        self.allowed = allowed
        self.evaluator = evaluator
        self.parameters = evaluator.parameters
        self.rng = rng
        # For a user's network: an observer that has watched the real game up to the root.
        self.observer: Observer | None = None
        self.searcher: i64 = 0
        # The salt seeds the worlds that the simulations draw.
        self.salt: i64 = 0
        # Searches that share this try the deals in the same order, and so meet the same states.
        self.deal_order: i64 = 0
        self.size: i64 = 0
        self.move = vec[i64]([0] * 64)
        self.first_child = vec[i64]([0] * 64)
        self.next_sibling = vec[i64]([0] * 64)
        self.visits = vec[i64]([0] * 64)
        self.prior = vec[float]([0.0] * 64)
        # The sum of the values to whoever made the move.
        self.total = vec[float]([0.0] * 64)
        # The evaluator's value to whoever moves next.
        self.estimate = vec[float]([0.0] * 64)
        # A forecast values a table before its deal. For such a node and for its children, this
        # says where their first values are in `forecasts`.
        self.forecast_at = vec[i64]([0] * 64)
        self.forecasts = vec[float]()
        self.forecasts_used: i64 = 0
        # `legal_at[move] == tick` marks the moves that are legal in the current world.
        self.legal_at = vec[i64]()
        self.tick: i64 = 0
        self._run_rng = Rng(0)
        self.restart()

    def restart(self) -> None:
        """Empties the tree and keeps its memory, after its belief or evaluator has changed."""
        self.parameters = self.evaluator.parameters
        self.searcher = self.belief.known.actor()
        self.salt = self.deal_order = self.rng.word()
        self.size = 1
        self.first_child[ROOT] = NO_NODE
        self.visits[ROOT] = 0
        self.forecast_at[ROOT] = _NO_FORECAST
        self.forecasts_used = 0

    def descend(self, leaf: Leaf, first: i64) -> bool:
        """Walks to a leaf, by way of the root's child `first` if that is a node.

        It returns True if the leaf must be evaluated before `back_up`. Visits count at once,
        which steers a batch's simulations apart.
        """
        if first == NO_NODE and self.first_child[ROOT] != NO_NODE:
            first = self._best_child(ROOT, True, False)
        # Every root move meets the same worlds in the same order, so none looks better by luck.
        leaf.reseed(mix(self.salt, i64(0) if first == NO_NODE else 1 + self.visits[first]))
        self.belief.sample_into(leaf.state, leaf.rng)
        leaf.root, leaf.searcher = self.belief.known, self.searcher
        leaf.path.count = 0
        leaf.movers.count = 0
        leaf.is_forecast = leaf.is_repeat = False
        self._enter(leaf, ROOT, CHANCE)
        if first == NO_NODE:
            leaf.moves.copy_from(self.allowed)
            leaf.fit_logits()
        elif not self._walk(leaf, first):
            return False
        if self.observer is not None:
            leaf.observer = self.observer.imagine(self.searcher, leaf.state)
        return True

    def _enter(self, leaf: Leaf, node: i64, mover: i64) -> None:
        self.visits[node] += 1
        leaf.path.add(node)
        leaf.movers.add(mover)

    def _add_virtual_loss(self, leaf: Leaf, node: i64, parent: i64) -> None:
        """Until its value arrives, a simulation counts as a little worse than the node's mean."""
        visits = self.visits[node]
        mean = self.total[node] / as_float(visits) if visits else self.estimate[parent]
        pending = mean - self.parameters.virtual_loss
        self.total[node] += pending
        if leaf.path.count >= len(leaf.virtual_values):
            leaf.virtual_values = extend(leaf.virtual_values, leaf.virtual_values[:])
        leaf.virtual_values[leaf.path.count] = pending

    def _walk(self, leaf: Leaf, node: i64) -> bool:
        state, mover = leaf.state, self.searcher
        # While nothing is hidden, a node's children are exactly the legal moves.
        is_certain = self.belief.is_certain
        while True:
            self._add_virtual_loss(leaf, node, leaf.path.last())
            self._enter(leaf, node, mover)
            if self.move[node] >= 0:
                state.apply_unchecked(self.move[node])
            else:
                self._run_rng.state = mix(self.deal_order, -self.move[node])
                state.deal(self._run_rng)
            is_certain = self._skip_unsearched(leaf) and is_certain
            if state.actor() == CHANCE and self.forecast_at[node] == _NO_FORECAST:
                leaf.is_forecast = self.evaluator.skip_deal(state)
            mover = state.actor()
            if mover == OVER:
                value_finished(state, leaf.values, self.parameters.margin_share)
                return False
            if self.evaluator.is_horizon(state, leaf.root):
                leaf.moves.count = 0
                return True
            if mover != CHANCE and self.first_child[node] == NO_NODE:
                leaf.is_repeat = is_certain and self.visits[node] > 1 and self.size < MAX_NODES
                leaf.moves.count = 0
                if not leaf.is_forecast and not leaf.is_repeat:
                    state.list_moves(leaf.moves)
                    leaf.fit_logits()
                return True
            if not is_certain:
                state.list_moves(leaf.moves)
                self._mark_legal(leaf.moves)
            if mover == CHANCE:
                node = self._choose_deal(node, leaf, is_certain)
            elif is_certain:
                node = self._best_child(node, True, True)
            else:
                missing = self._add_missing(node, leaf.moves)
                node = self._best_child(node, False, False) if missing == NO_NODE else missing

    def back_up(self, leaf: Leaf) -> None:
        """Expands an evaluated leaf, and replaces the virtual losses on its path by its values."""
        path, movers, values = leaf.path.items, leaf.movers.items, leaf.values
        last, actor = path[leaf.path.count - 1], leaf.state.actor()
        is_new = actor >= 0 and leaf.moves.count > 0 and self.first_child[last] == NO_NODE
        if is_new and self.size < MAX_NODES:
            self.estimate[last] = values[actor]
            self._expand(last, leaf)
            if last != ROOT:
                self._put_likeliest_at(self.first_child[last])
        if self._follows_forecast(leaf, leaf.path.count - 1) or (leaf.is_forecast and actor >= 0):
            self._keep_forecast(last, leaf)
        even = 1.0 / float(leaf.state.players)
        weight = 1.0
        for step in range(leaf.path.count - 1, 0, -1):
            mover = movers[step]
            if mover >= 0:
                value = even + (values[mover] - even) * weight
                self.total[path[step]] += value - leaf.virtual_values[step]
                weight *= self.parameters.discount
            elif self._follows_forecast(leaf, step):
                self._take_out_luck(leaf, path[step - 1], path[step])

    def take_back(self, leaf: Leaf) -> None:
        """Undoes a simulation that has not been backed up."""
        path = leaf.path.items
        self.visits[ROOT] -= 1
        for step in range(1, leaf.path.count):
            self.visits[path[step]] -= 1
            self.total[path[step]] -= leaf.virtual_values[step]

    def _follows_forecast(self, leaf: Leaf, step: i64) -> bool:
        is_deal = step > 0 and leaf.movers.items[step] == CHANCE
        return is_deal and self.forecast_at[leaf.path.items[step - 1]] != _NO_FORECAST

    def _keep_forecast(self, node: i64, leaf: Leaf) -> None:
        players, at = leaf.state.players, self.forecasts_used
        if self.forecast_at[node] == _NO_FORECAST:
            self.forecast_at[node] = at
            self.forecasts_used += players
            while len(self.forecasts) < self.forecasts_used:
                self.forecasts = append(self.forecasts, 0.0)
            for seat in range(players):
                self.forecasts[at + seat] = leaf.values[seat]

    def _take_out_luck(self, leaf: Leaf, node: i64, deal: i64) -> None:
        """Corrects the leaf's values for the luck of a deal.

        The few deals tried may all be lucky, so values are pulled toward the forecast.
        """
        tried = math.sqrt(float(self.visits[node]) / float(self.parameters.visits_per_deal))
        trust = self.parameters.forecast_weight / (self.parameters.forecast_weight + tried)
        before, after = self.forecast_at[node], self.forecast_at[deal]
        for seat in range(leaf.state.players):
            luck = self.forecasts[after + seat] - self.forecasts[before + seat]
            leaf.values[seat] -= trust * luck

    def value(self, node: i64) -> float:
        return self.total[node] / float(self.visits[node]) if self.visits[node] else 0.0

    def _skip_unsearched(self, leaf: Leaf) -> bool:
        """Plays what does not branch the tree. False if that included a deal."""
        state, is_certain = leaf.state, True
        actor = state.actor()
        while actor != OVER:
            move = self.evaluator.unsearched_move(state, self.searcher, leaf.rng)
            if move == NO_MOVE:
                if actor != CHANCE or state.is_seen_by(self.searcher):
                    break
                move = state.random_move(leaf.rng)
            is_certain = is_certain and actor != CHANCE
            state.apply_unchecked(move)
            actor = state.actor()
        return is_certain

    def _mark_legal(self, legal: IntList) -> None:
        self.tick += 1
        for index in range(legal.count):
            while len(self.legal_at) <= legal.items[index]:
                self.legal_at = append(self.legal_at, 0)
            self.legal_at[legal.items[index]] = self.tick

    def _is_legal(self, node: i64) -> bool:
        move = self.move[node]
        return move < len(self.legal_at) and self.legal_at[move] == self.tick

    def _best_child(self, node: i64, is_certain: bool, is_ranked: bool) -> i64:
        """Chooses by PUCT. With `is_ranked`, the first untried child has the highest prior."""
        counts, totals, priors, siblings = self.visits, self.total, self.prior, self.next_sibling
        reach = self.parameters.exploration * math.sqrt(as_float(counts[node]))
        best: i64 = NO_NODE
        best_score = -1e9
        fresh: i64 = NO_NODE
        fresh_prior = -1.0
        seen_total = self.estimate[node]
        seen_visits: i64 = 1
        seen_prior = 0.0
        child = self.first_child[node]
        while child != NO_NODE:
            if is_certain or self._is_legal(child):
                visits, prior = counts[child], priors[child]
                if visits:
                    seen_total += totals[child]
                    seen_visits += visits
                    seen_prior += prior
                    count = as_float(visits)
                    score = totals[child] / count + reach * prior / (count + 1.0)
                    if score > best_score:
                        best, best_score = child, score
                elif prior > fresh_prior:
                    fresh, fresh_prior = child, prior
                    if is_ranked:
                        break
            child = siblings[child]
        # An untried move is taken to be a little worse than the mean of those that were tried.
        reduction = self.parameters.first_play_reduction * math.sqrt(seen_prior)
        guess = seen_total / as_float(seen_visits) - reduction
        if fresh == NO_NODE or guess + reach * fresh_prior <= best_score:
            return best
        if is_ranked and siblings[fresh] != NO_NODE:
            self._put_likeliest_at(siblings[fresh])
        return fresh

    def _put_likeliest_at(self, first: i64) -> None:
        """Swaps the highest prior of that untried child and its later siblings into its place."""
        moves, priors, siblings = self.move, self.prior, self.next_sibling
        best, child, highest = first, siblings[first], priors[first]
        while child != NO_NODE:
            if priors[child] > highest:
                best, highest = child, priors[child]
            child = siblings[child]
        moves[first], moves[best] = moves[best], moves[first]
        priors[first], priors[best] = highest, priors[first]

    def _add_missing(self, node: i64, legal: IntList) -> i64:
        """Adds the moves that this world allows and earlier ones did not, and returns one."""
        matched: i64 = 0
        child = self.first_child[node]
        while child != NO_NODE:
            matched += i64(self._is_legal(child))
            child = self.next_sibling[child]
        if matched == legal.count:
            return NO_NODE
        self._unmark_children(node)
        for index in range(legal.count):
            if self.legal_at[legal.items[index]] == self.tick:
                child = self._add_child(node, legal.items[index], 1.0 / float(legal.count))
        return child

    def _choose_deal(self, node: i64, leaf: Leaf, is_certain: bool) -> i64:
        """Progressive widening: visits spread evenly over some deals, whose number grows.

        They count as equally likely, so an evaluator must keep uneven deals out of the tree.
        A run of deals is drawn whole, by its odds, and sibling moves meet the same draws.
        """
        is_run = leaf.state.is_shuffling()
        rarest: i64 = NO_NODE
        sampled: i64 = 0
        child = self.first_child[node]
        while child != NO_NODE:
            sampled += 1
            is_rarer = rarest == NO_NODE or self.visits[child] < self.visits[rarest]
            if is_rarer and (is_certain or is_run or self._is_legal(child)):
                rarest = child
            child = self.next_sibling[child]
        is_wide = sampled * sampled * self.parameters.visits_per_deal >= self.visits[node]
        if rarest != NO_NODE and (is_wide or self.size >= MAX_NODES):
            return rarest
        if is_run:
            return self._add_child(node, _FIRST_RUN - sampled, 0.0)
        deal = self._untried_deal(node, leaf)
        return rarest if deal == NO_MOVE else self._add_child(node, deal, 0.0)

    def _untried_deal(self, node: i64, leaf: Leaf) -> i64:
        """Sibling moves try the deals in the same order, so that none looks better by luck."""
        leaf.state.list_moves(leaf.moves)
        self._mark_legal(leaf.moves)
        self._unmark_children(node)
        order = mix(self.deal_order, leaf.moves.count << 32)
        first: i64 = NO_MOVE
        least: i64 = 0
        for index in range(leaf.moves.count):
            deal = leaf.moves.items[index]
            rank = mix(order, deal)
            if (first == NO_MOVE or rank < least) and self.legal_at[deal] == self.tick:
                first, least = deal, rank
        return first

    def _unmark_children(self, node: i64) -> None:
        child = self.first_child[node]
        while child != NO_NODE:
            if self._is_legal(child):
                self.legal_at[self.move[child]] = 0
            child = self.next_sibling[child]

    def _expand(self, parent: i64, leaf: Leaf) -> None:
        """Adds a child for each of the leaf's moves, consecutively and in the same order."""
        count, first = leaf.moves.count, self.size
        softmax(leaf.logits, count)
        self._make_room(count)
        moves, children, siblings = self.move, self.first_child, self.next_sibling
        visits, priors, totals, forecasts = self.visits, self.prior, self.total, self.forecast_at
        legal, shares = leaf.moves.items, leaf.logits
        for index in range(count):
            child = first + index
            moves[child] = legal[index]
            children[child] = NO_NODE
            siblings[child] = child + 1
            visits[child] = 0
            priors[child] = shares[index]
            totals[child] = 0.0
            forecasts[child] = _NO_FORECAST
        siblings[first + count - 1] = NO_NODE
        children[parent] = first
        self.size += count

    def _add_child(self, parent: i64, move: i64, prior: float) -> i64:
        self._make_room(1)
        child = self.size
        self.size += 1
        self.move[child] = move
        self.first_child[child] = NO_NODE
        self.next_sibling[child] = self.first_child[parent]
        self.visits[child] = 0
        self.prior[child] = prior
        self.total[child] = 0.0
        self.forecast_at[child] = _NO_FORECAST
        self.first_child[parent] = child
        return child

    def _make_room(self, nodes: i64) -> None:
        while self.size + nodes > len(self.move):
            self.move = extend(self.move, self.move[:])
            self.first_child = extend(self.first_child, self.first_child[:])
            self.next_sibling = extend(self.next_sibling, self.next_sibling[:])
            self.visits = extend(self.visits, self.visits[:])
            self.prior = extend(self.prior, self.prior[:])
            self.total = extend(self.total, self.total[:])
            self.estimate = extend(self.estimate, self.estimate[:])
            self.forecast_at = extend(self.forecast_at, self.forecast_at[:])
