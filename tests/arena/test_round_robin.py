"""Round robins: their schedule, ratings, drawing and resuming."""

import json
import os
from collections import Counter
from contextlib import closing
from itertools import combinations

import numpy as np
import pytest
from typer.testing import CliRunner

import regalia
from regalia.arena.entrant import read_entrant
from regalia.arena.ratings import fit_ratings
from regalia.arena.round_robin import RoundRobin
from regalia.arena.statistics import elo
from regalia.cli import app
from regalia.parallel.folders import claimed
from regalia.parallel.pool import LocalPool

BOTS = ("random", "greedy", "easy")


def arena(*arguments, bots=BOTS, game="splendor"):
    given = ["arena", game, *bots, "--round-robin", "--workers", 1, *arguments]
    return CliRunner().invoke(app, list(map(str, given)), catch_exceptions=False)


def report(*arguments, **keywords):
    return json.loads(arena("--json", *arguments, **keywords).stdout)


def test_two_bots_are_rated_as_a_match_rates_them():
    first, second = fit_ratings(2, {(0, 1): [750, 250]}, anchor=1)
    assert second == (0, 0, 0)
    assert first.elo == pytest.approx(elo(0.75, 2), abs=1)
    assert first.high - first.elo == pytest.approx(1.96 * 173.7 / (1000 * 0.75 * 0.25) ** 0.5, 0.01)


@pytest.mark.parametrize("seats", [2, 4])
def test_intervals_hold_the_true_rating_95_times_in_100(seats):
    truth, rng, held = np.array([-250, -100, 0, 50, 300]), np.random.default_rng(1), []
    for _ in range(200):
        wins = {}
        for table in combinations(range(5), seats):
            strengths = 10 ** (truth[list(table)] / 400)
            wins[table] = rng.multinomial(100, strengths / strengths.sum())
        ratings = fit_ratings(5, wins)
        held += [own.low < true < own.high for own, true in zip(ratings, truth, strict=True)]
    assert 0.93 < np.mean(held) < 0.97


def test_a_bot_that_wins_everything_has_a_finite_rating():
    best, middle, worst = fit_ratings(3, {(0, 1): [10**6, 0], (1, 2): [10**6, 0]})
    assert 10_000 > best.elo > middle.elo > worst.elo


@pytest.mark.parametrize(("seats", "neighbours"), [(2, 9), (2, 2), (4, 9), (4, 3)])
def test_each_pair_meets_and_takes_every_seat_alike(seats, neighbours):
    entrants = [read_entrant(f"easy:nodes={place + 1}") for place in range(7)]
    met, seated = Counter(), Counter()
    for fixture in RoundRobin("splendor", entrants, seats, {}, 8, 1, neighbours).fixtures():
        places = [own.nodes for own in fixture.match.entrants]
        met.update(combinations(sorted(places), 2))
        seated.update((own, (at - fixture.number) % seats) for at, own in enumerate(places))
    near = [pair for pair in combinations(range(1, 8), 2) if pair[1] - pair[0] <= neighbours]
    assert min(met[pair] for pair in near) >= 8
    assert seats > 2 or sorted(met) == near
    assert all(seated[own, seat] == seated[own, 0] for own, seat in seated)


def test_the_report_ranks_the_bots_and_its_cross_table_adds_up(tmp_path):
    found = report("--games", 6, "--seed", 1, "--anchor", "random", "--plot", tmp_path / "a.png")
    assert found["games"] == 18
    assert [found["bots"][-1][key] for key in ("bot", "rating", "games")] == ["random", 0, 12]
    cross = found["cross_table"]
    assert cross["greedy"]["random"]["share"] == 1
    assert cross["greedy"]["easy"]["wins"] == cross["easy"]["greedy"]["losses"]
    for row in found["bots"]:
        assert row["wins"] == sum(own["wins"] for own in cross[row["bot"]].values())
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


def test_it_prints_ratings_and_a_cross_table_for_larger_tables():
    printed = arena("--games", 1, "--players", 3, bots=(*BOTS, "easy:nodes=2")).stdout
    assert "3 players: 6 games" in printed
    assert printed.count("●") == 4
    assert "   1   2   3   4\n" in printed


def test_it_resumes_after_a_kill_and_plays_only_what_is_new(tmp_path):
    seed = report("--games", 2, "--folder", tmp_path, bots=BOTS[:2])["seed"]
    results = tmp_path / "results.jsonl"
    kept = results.read_text().splitlines()[0]
    results.write_text(results.read_text()[:-20])
    resumed = report("--games", 4, "--folder", tmp_path, "--records", tmp_path / "records")
    assert resumed == report("--games", 4, "--seed", seed)
    assert results.read_text().splitlines().count(kept) == 1
    assert len(list((tmp_path / "records").iterdir())) == 11


def test_a_folder_is_not_mixed_with_another_run(tmp_path):
    arena("--games", 1, "--seed", 1, "--folder", tmp_path)
    for other, cause in [(("--seed", 2), "seed 1, not 2"), (("-o", "target=9"), "with options")]:
        with pytest.raises(regalia.BadOption, match=cause):
            arena("--folder", tmp_path, *other)
    with (
        claimed(tmp_path / "other", {}, "*"),
        pytest.raises(regalia.BadOption, match="another run"),
    ):
        arena("--folder", tmp_path)
    results = tmp_path / "results.jsonl"
    for damaged in (results.read_text().replace("1.0", "NaN"), "{}\n"):
        results.write_text(damaged)
        with pytest.raises(regalia.BadOption, match="line 1 of"):
            arena("--folder", tmp_path)
    results.unlink()
    assert report("--games", 1, "--seed", 2, "--folder", tmp_path)["seed"] == 2


def test_a_worker_that_dies_is_reported_in_words():
    with closing(LocalPool(2)) as pool, pytest.raises(ChildProcessError, match="a worker crashed"):
        list(pool.map(os._exit, [1]))


def test_bad_terms_are_refused_before_any_game():
    for arguments, bots, cause in [
        ((), ("easy", "easy"), "given twice"),
        (("--players", 4), BOTS, "from 4 to 100 bots"),
        (("--plot", "ratings.doc"), BOTS, "must end in"),
    ]:
        with pytest.raises(regalia.BadOption, match=cause):
            arena(*arguments, bots=bots)
    assert "anchor must be" in arena("--anchor", "hard").stderr
