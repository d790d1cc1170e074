import math

import pytest

import regalia
from regalia.core.intlist import IntList
from regalia.core.knowledge import belief_of_mover
from regalia.core.rng import Rng
from regalia.core.state import Belief
from regalia.search import root_policies
from regalia.search.cache import MAX_NUMBERS, EvaluationCache
from regalia.search.evaluator import Leaf
from regalia.search.parameters import SearchParameters
from regalia.search.root_moves import choices, lead
from regalia.search.root_policies import Gumbel, Puct
from regalia.search.tree import MAX_NODES, NO_NODE, ROOT, Tree
from regalia.search.tree_search import TreeSearch, run
from regalia.splendor.bots.evaluator import NetworkEvaluator
from regalia.splendor.bots.network import running
from regalia.splendor.bots.script import SplendorScript
from regalia.splendor.rules.play.moves import BUY, RESERVE_DECK
from tests.splendor.tables import holding, table


class Watched(running.SplendorNetwork):
    def __init__(self):
        layout = running.Layout(2)
        super().__init__(layout.graph.shipped_file.read_bytes(), layout)
        self.batches = []

    def run(self, words, count):
        self.batches.append(count)
        return super().run(words, count)


def search(tree, simulations, deadline=math.inf, until_clear=False, cache=None):
    run([TreeSearch(tree, Puct(simulations, deadline, until_clear), cache or EvaluationCache())])


def planted(game, watched, seed=1, only=None):
    belief = Belief(game._referee.state.clone())
    belief.is_certain = True
    belief.known.list_moves(allowed := IntList())
    if only:
        allowed.count = 0
        allowed.add(game.move_number(only))
    parameters = SearchParameters(
        batch_size=32, visits_per_extra_leaf=1, virtual_loss=0.0, visits_per_deal=3
    )
    return Tree(belief, allowed, NetworkEvaluator(watched, 2, parameters, 1.0), Rng(seed))


def test_simulations_that_reach_one_leaf_in_a_batch_count_once():
    watched = Watched()
    tree = planted(regalia.new("splendor", seed=1), watched)
    tree.evaluator.cache_name = None
    search(tree, 300)
    assert max(watched.batches) > 8
    assert sum(watched.batches) == tree.visits[ROOT] == 301
    assert sum(visits for _, visits, _, _ in choices(tree)) == 300
    # No simulation ends at a blind reserve: it goes straight on to the card drawn.
    ends = [own for own in range(tree.size) if not RESERVE_DECK <= tree.move[own] < BUY]
    assert sum(tree.visits[node] > 0 for node in ends) == 301
    assert all(0 <= value <= 1 for _, _, value, _ in choices(tree))


def test_a_caller_that_owns_the_loop_gets_the_same_search():
    ours, theirs = (planted(regalia.new("splendor", seed=1), Watched()) for _ in range(2))
    search(ours, 200)
    stepped = TreeSearch(theirs, Puct(200), EvaluationCache())
    while stepped.gather():
        for leaf in stepped.waiting_leaves():
            theirs.evaluator.evaluate([leaf])
        stepped.back_up()
    assert choices(theirs) == choices(ours)


def test_sequential_halving_spends_most_on_the_move_that_it_chooses():
    tree, gumbel = planted(regalia.new("splendor", seed=1), Watched()), Gumbel()
    gumbel.begin(96, 1.0)
    run([TreeSearch(tree, gumbel)])
    visits = {move: count for move, count, _, _ in choices(tree) if count}
    assert 2 <= len(visits) <= 8
    assert 32 <= sum(visits.values()) <= 96
    assert visits[gumbel.chosen(tree)] == max(visits.values())
    assert gumbel.value_to(tree, 0) + gumbel.value_to(tree, 1) == pytest.approx(1)
    gumbel.improve_policy(tree)
    assert sum(list(gumbel.policy)[: tree.allowed.count]) == pytest.approx(1)


def test_a_cache_spares_evaluations_and_changes_no_judgement():
    def searched(watched, cache, has_source=True):
        tree = planted(regalia.new("splendor", seed=1), watched)
        tree.parameters.batch_size = 1
        if not has_source:
            tree.evaluator.cache_name = None
        watched.batches.clear()
        search(tree, 600, cache=cache)
        return choices(tree), sum(watched.batches)

    watched, cache = Watched(), EvaluationCache()
    plain, evaluations = searched(watched, EvaluationCache(), has_source=False)
    first, fewer = searched(watched, cache)
    assert first == plain
    assert fewer < evaluations
    assert searched(watched, cache) == (plain, 0)
    cache.serve("another network")
    assert searched(watched, cache) == (plain, fewer)


def test_a_timed_search_ends_once_its_choice_cannot_change(monkeypatch):
    def searched(until_clear, comeback=1.0):
        tree = planted(regalia.new("splendor", seed=1), Watched(), only="take red red")
        tree.parameters.batch_size, tree.parameters.comeback = 1, comeback
        # Each simulation takes a second.
        clock = lambda: float(tree.visits[ROOT])  # noqa: E731
        monkeypatch.setattr(root_policies, "perf_counter", clock)
        search(tree, 10**6, 200.0, until_clear=until_clear)
        return tree.visits[ROOT]

    assert 195 <= searched(until_clear=False) <= 200
    assert 100 <= searched(until_clear=True) <= 105
    assert 50 <= searched(until_clear=True, comeback=1 / 3) <= 55


def test_the_lead_is_over_the_second_move():
    tree = planted(regalia.new("splendor", seed=1), Watched())
    search(tree, 100)
    best, second = choices(tree)[:2]
    assert lead(tree) == best[1] - second[1]


def test_the_card_that_a_search_happens_to_draw_hardly_moves_its_value():
    game = table(holding(red=3, black=3), holding(green=4, white=4, gold=2))

    def spread(forecast_weight):
        values = []
        for seed in range(12):
            tree = planted(game, Watched(), seed, only="reserve 43")
            tree.parameters.forecast_weight = forecast_weight
            search(tree, 2)
            values.append(tree.value(1))
        return max(values) - min(values)

    assert spread(forecast_weight=6.0) < spread(forecast_weight=0.0) / 5


def test_a_cache_that_is_full_starts_afresh_and_stays_true():
    cache, leaf = EvaluationCache(), Leaf(regalia.new("splendor", seed=1)._referee.state)
    cache.serve("a network")
    for move in range(1000):
        leaf.moves.add(move)
    leaf.fit_logits()
    known = []
    for key in range(MAX_NUMBERS // 1000 + 100):
        leaf.moves.items[999] = key
        assert not cache.recall(leaf)
        leaf.logits[5] = float(key)
        cache.note(leaf)
    for key in range(MAX_NUMBERS // 1000 + 100):
        leaf.moves.items[999] = key
        if cache.recall(leaf):
            known.append(key)
            assert leaf.logits[5] == key
    assert known == list(range(MAX_NUMBERS // 1002, MAX_NUMBERS // 1000 + 100))
    assert len(cache.numbers) <= MAX_NUMBERS


def test_below_the_root_moves_are_first_tried_in_the_order_of_their_priors():
    tree = planted(regalia.new("splendor", seed=1), Watched())
    search(tree, 2000)
    partly_tried = 0
    for node in range(1, tree.size):
        child, tried, untried = tree.first_child[node], [], []
        while child != NO_NODE:
            (tried if tree.visits[child] else untried).append(tree.prior[child])
            child = tree.next_sibling[child]
        if tried and untried:
            partly_tried += 1
            assert min(tried) >= max(untried)
    assert partly_tried > 100


def test_searches_that_share_a_deal_order_try_the_same_cards():
    def cards_tried(seed, order):
        tree = planted(regalia.new("splendor", seed=1), Watched(), seed, only="reserve deck 1")
        tree.deal_order = order
        search(tree, 40)
        child, cards = tree.first_child[1], set()
        while child != NO_NODE:
            cards.add(tree.move[child])
            child = tree.next_sibling[child]
        return cards

    assert cards_tried(1, order=7) == cards_tried(2, order=7) != cards_tried(1, order=8)


def test_a_long_search_fills_the_tree_without_doubling_it_again():
    game = regalia.new("splendor", players=4, seed=1)
    for level in (1, 2, 3):
        game.play(f"reserve deck {level}")
    belief, allowed = belief_of_mover(game), IntList()
    belief.known.list_moves(allowed)
    tree = Tree(belief, allowed, SplendorScript(), Rng(1))
    search(tree, 150_000)
    assert MAX_NODES <= tree.size <= len(tree.move) == 2**20
