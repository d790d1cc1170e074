import numpy as np
import pytest

import regalia
from regalia.core.game import true_state
from regalia.search.cache import EvaluationCache
from regalia.search.evaluator import NO_SEARCHER, Leaf
from regalia.splendor.bots.evaluator import for_play
from regalia.splendor.bots.network import running
from regalia.splendor.bots.network.running import Layout
from regalia.splendor.bots.network.seats import SeatOrder


def with_leader(leader):
    """Seat 1 of four is to move."""
    game = regalia.new("splendor", 4, seed=1)
    game.play(game.legal_moves()[0])
    state = true_state(game)
    state.seats[leader].points = 14
    return state


@pytest.mark.parametrize(
    ("studies_searcher", "searcher", "seats", "place", "distance"),
    [
        (True, 0, [1, 0, 2, 3], 1, 3),
        (True, 2, [1, 2, 3, 0], 1, 1),
        (True, 1, [1, 3, 2, 0], 1, 2),
        (True, NO_SEARCHER, [1, 3, 2, 0], 1, 2),
        (False, 0, [1, 2, 3, 0], 2, 2),
    ],
)
def test_the_rival_is_the_searcher_or_else_the_leader(
    studies_searcher, searcher, seats, place, distance
):
    order = SeatOrder(studies_searcher)
    order.follow(with_leader(3), searcher)
    assert [order.seat(own) for own in range(4)] == seats
    assert (order.rival_place, order.rival_distance) == (place, distance)


def judged(state, searcher):
    leaf = Leaf(state)
    leaf.searcher = searcher
    for_play(running.shipped(Layout(4)), 4).evaluate([leaf])
    return leaf


@pytest.mark.parametrize("leader", range(4))
def test_each_share_goes_to_its_own_seat_whoever_searches(leader):
    for searcher in range(4):
        assert np.argmax(judged(with_leader(leader), searcher).values[:4]) == leader


def test_a_cache_keeps_apart_what_different_seats_searched():
    cache, state = EvaluationCache(), with_leader(3)
    cache.serve("network")
    leaf = judged(state, 0)
    assert not cache.recall(leaf)
    cache.note(leaf)
    assert cache.recall(judged(state, 0))
    assert not cache.recall(judged(state, 2))
