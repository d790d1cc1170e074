import math
import sys

import regalia
from regalia.bots import network
from regalia.bots.memo import Memo
from regalia.bots.search import search
from regalia.bots.splendor import model
from regalia.bots.splendor.learned import LearnedJudge
from regalia.bots.tree import ROOT, Tree
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import Belief
from regalia.splendor.moves import BUY, RESERVE_DECK
from tests.splendor.tables import holding, table


class Watched(model.SplendorNetwork):
    def __init__(self):
        super().__init__(
            network.load_network(network.SHIPPED / "splendor-2.safetensors", model.DESIGN)
        )
        self.batches = []

    def run(self, words, count, width):
        self.batches.append(count)
        return super().run(words, count, width)


def planted(game, watched, seed=1, only=None):
    belief = Belief(game._referee.state.clone())
    belief.is_certain = True
    belief.known.list_moves(allowed := IntList())
    if only:
        allowed.count = 0
        allowed.add(game.move_number(only))
    judge = LearnedJudge(watched, 2, 32)
    judge.walks_per_extra_leaf, judge.pending_penalty = 1, 0.0
    return Tree(belief, allowed, judge, Rng(seed))


def test_walks_that_meet_in_a_batch_count_once():
    watched = Watched()
    tree = planted(regalia.new("splendor", seed=1), watched)
    tree.evaluator.source = None
    search(tree, 300, math.inf)
    assert max(watched.batches) > 8
    assert sum(watched.batches) == tree.visits[ROOT] == 301
    assert sum(visits for _, visits, _, _ in tree.choices()) == 300
    # No walk ends at a blind reserve: it goes straight on to the card drawn.
    ends = [own for own in range(tree.size) if not RESERVE_DECK <= tree.move[own] < BUY]
    assert sum(tree.visits[node] > 0 for node in ends) == 301
    assert all(0 <= value <= 1 for _, _, value, _ in tree.choices())


def test_a_memo_spares_evaluations_and_changes_no_judgement():
    def searched(watched, memo, has_source=True):
        tree = planted(regalia.new("splendor", seed=1), watched)
        tree.evaluator.batch_size = 1
        if not has_source:
            tree.evaluator.source = None
        watched.batches.clear()
        search(tree, 600, math.inf, memo=memo)
        return tree.choices(), sum(watched.batches)

    watched, memo = Watched(), Memo()
    plain, evaluations = searched(watched, Memo(), has_source=False)
    first, fewer = searched(watched, memo)
    assert first == plain
    assert fewer < evaluations
    assert searched(watched, memo) == (plain, 0)
    assert searched(Watched(), memo) == (plain, fewer)


def test_a_timed_search_ends_once_its_choice_cannot_change(monkeypatch):
    def searched(until_clear, comeback=1.0):
        tree = planted(regalia.new("splendor", seed=1), Watched(), only="take red red")
        tree.evaluator.batch_size, tree.evaluator.comeback = 1, comeback
        # Each simulation takes a second.
        clock = lambda: float(tree.visits[ROOT])  # noqa: E731
        monkeypatch.setattr(sys.modules["regalia.bots.search"], "perf_counter", clock)
        search(tree, 10**6, 200.0, until_clear=until_clear)
        return tree.visits[ROOT]

    assert 195 <= searched(until_clear=False) <= 200
    assert 100 <= searched(until_clear=True) <= 105
    assert 50 <= searched(until_clear=True, comeback=1 / 3) <= 55


def test_the_lead_is_over_the_second_move():
    tree = planted(regalia.new("splendor", seed=1), Watched())
    search(tree, 100, math.inf)
    best, second = tree.choices()[:2]
    assert tree.lead() == best[1] - second[1]


def test_the_card_that_a_search_happens_to_draw_hardly_moves_its_value():
    game = table(holding(red=3, black=3), holding(green=4, white=4, gold=2))

    def spread(forecast_weight):
        values = []
        for seed in range(12):
            tree = planted(game, Watched(), seed, only="reserve 43")
            tree.evaluator.forecast_weight = forecast_weight
            search(tree, 2, math.inf)
            values.append(tree.value(1))
        return max(values) - min(values)

    assert spread(forecast_weight=6.0) < spread(forecast_weight=0.0) / 5
