"""The intervals hold the truth 95 times in 100, and pairing narrows them where it can."""

from collections import Counter
from itertools import combinations, product

import numpy as np
import pytest

from bench.intervals import LUCK, SEATS, SKILLS, measure, odds_of_scores
from regalia.arena.ratings import fit_ratings
from regalia.arena.statistics import (
    Deal,
    interval,
    paired_interval,
    performance,
    share_at,
    total_of,
    variance_ratio,
)
from tests.arena.commands import saved


def drawn(rng, deals, share, by_seat):
    """Deals for two seats. `by_seat` of them are split whoever plays, and the mean is `share`."""
    odds = odds_of_scores(2, (share - by_seat / 2) / (1 - by_seat), (by_seat, 0, 0))[::2]
    return Counter({Deal(won, 2): int(n) for won, n in enumerate(rng.multinomial(deals, odds))})


@pytest.mark.parametrize("luck", LUCK)
def test_choosing_the_narrower_interval_costs_no_coverage(luck):
    rng, cases = np.random.default_rng(1), product((10, 40, 400), SEATS, SKILLS)
    ours, wilsons, _ = np.array([measure(rng, 400, *case, LUCK[luck]) for case in cases]).T
    assert (ours > wilsons.clip(max=0.95) - 0.025).all()
    assert ours.mean() > (0.93 if LUCK[luck][1] else 0.94)


def test_pairing_narrows_an_interval_and_a_deal_that_favours_a_bot_widens_it():
    rng = np.random.default_rng(2)
    assert measure(rng, 100, 200, 2, None, (0.9, 0, 0))[2] < 0.5
    assert measure(rng, 100, 200, 2, None, (0, 0, 0))[2] == pytest.approx(1, abs=0.02)
    assert measure(rng, 100, 200, 5, None, (0, 0.5, 0))[2] > 1.5


@pytest.mark.parametrize("wins", [0, 1, 17, 40])
def test_deals_of_one_game_get_wilsons_interval(wins):
    deals = Counter({Deal(1, 1): wins, Deal(0, 1): 40 - wins})
    assert paired_interval(deals) == pytest.approx(interval(wins, 40))


def test_deals_that_all_ended_alike_leave_room_for_a_rare_one():
    # Were 3.7% of the deals won twice, 100 deals would still miss them all one time in 40.
    assert paired_interval(Counter({Deal(1, 2): 100})) == pytest.approx((0.4815, 0.5185), abs=1e-4)


def test_a_round_robins_ratings_use_the_pairing_and_keep_their_coverage():
    truth, rng, held, widths = np.array([-40, -10, 10, 40]), np.random.default_rng(3), [], []
    for _ in range(150):
        pairs = combinations(range(4), 2)
        deals = {(a, b): drawn(rng, 100, share_at(truth[a] - truth[b], 2), 0.7) for a, b in pairs}
        wins = {pair: (won := total_of(d).wins, 200 - won) for pair, d in deals.items()}
        ratios = {pair: variance_ratio(d) for pair, d in deals.items()}
        paired, plain = fit_ratings(4, wins, None, ratios), fit_ratings(4, wins)
        held += [r.low < true < r.high for r, true in zip(paired, truth, strict=True)]
        widths.append((paired[0].high - paired[0].low) / (plain[0].high - plain[0].low))
    assert 0.94 < np.mean(held) < 0.99
    assert np.mean(widths) < 0.8


@pytest.mark.parametrize("truth", [300, 1400, 2500])
def test_a_protocols_interval_holds_the_true_rating(truth):
    rng, held = np.random.default_rng(4), []
    for _ in range(300):
        opponents = (410, 940, 1200, 1530, 1780, 2100, 2210)
        matches = [(other, drawn(rng, 100, share_at(truth - other, 2), 0)) for other in opponents]
        _, low, high = performance(matches)
        held.append(low < truth < high)
    assert 0.93 < np.mean(held) < 0.99


def test_the_arena_pairs_the_games_of_each_deal(tmp_path):
    # Two copies of one script win a deal once each.
    bots = ("splendor", "greedy", "greedy:nodes=1", "--games", 60, "--seed", 1, "-o", "target=5")
    paired = pytest.approx(paired_interval(Counter({Deal(1, 2): 30})), abs=1e-6)
    assert saved(tmp_path / "match", "arena", *bots)["bots"][0]["interval"] == paired
    league = saved(tmp_path / "league", "arena", *bots, "--round-robin", "--anchor", "greedy")
    assert league["cross_table"]["greedy"]["greedy:nodes=1"]["interval"] == paired
    assert max(row["rating_interval"][1] for row in league["bots"]) < 50
