"""Pairing, checked by playing whole tournaments on paper."""

import random
from itertools import combinations

import pytest

from regalia.server.club.tournaments.pairing import expected_rounds, next_round
from regalia.server.club.tournaments.pairing.matching import cheapest_first
from regalia.server.club.tournaments.standings import standings
from tests.server.club.tournaments.paper import (
    breaks_a_seat_rule,
    byes,
    fewest_rounds_left,
    meetings,
    new,
    play,
    playing,
    seats,
    with_latecomers,
    with_round,
    with_status,
)
from tests.support.thorough import variation

A, B, C, D, E = (f"p00{number}" for number in range(5))


@pytest.mark.parametrize(
    ("counts", "seeds"), [(range(2, 11), 6), ([13, 16], 1), variation(range(2, 23), 3)]
)
def test_a_swiss_of_any_length_keeps_fides_rules_for_repeats_byes_and_seats(counts, seeds):
    for count in counts:
        for rounds in range(1, min(20, count - 1 + count % 2) + 1):
            for seed in range(seeds):
                check_swiss(count, rounds, seed)


@pytest.mark.parametrize(
    ("count", "rounds"), [(21, 6), (64, 7), variation(81, 20), variation(256, 9)]
)
def test_a_large_swiss_keeps_them_too(count, rounds):
    check_swiss(count, rounds, 1)


def check_swiss(count, rounds, seed):
    ended, case = play(new(count, rounds=rounds), seed), (count, rounds, seed)
    assert (ended.round, max(meetings(ended).values())) == (rounds, 1), case
    assert len(set(byes(ended))) == len(byes(ended)) == rounds * (count % 2), case
    assert not any(map(breaks_a_seat_rule, seats(ended))), case


def test_a_swiss_pairs_equals_the_upper_half_with_the_lower_and_alternates_seats():
    first = next_round(tournament := new(8, rounds=3))
    assert [sorted(group) for group in first] == [[f"p00{at}", f"p00{at + 4}"] for at in range(4)]
    results = [[1, 2], [2, 1], [1, 2], [2, 1]]
    second = next_round(with_round(tournament, *zip(first, results, strict=True)))
    winners = {f"p00{at}" for at in range(4)}
    assert [len(winners & set(group)) for group in second] == [2, 2, 0, 0]
    assert {group[0] for group in second} == {group[1] for group in first}


def test_a_bye_goes_to_nobody_who_has_missed_a_round_or_won_by_default():
    cup = with_round(new(5, rounds=3), ([A, B], [1, None]), ([C, D], [1, 2]), ([E], [1]))
    assert next_round(cup)[-1] == [D]
    assert next_round(with_status(with_latecomers(cup), "withdrawn", D))[-1] == [C]


def test_with_comings_and_goings_a_swiss_gives_byes_to_those_who_have_played_every_round():
    rng, checked = random.Random(1), 0
    for seed in range(40):
        cup = new(rng.randint(10, 15), rounds=5)
        while (cup := play(cup, seed, until=cup.round + 1)).round < 5:
            away = [entrant.id for entrant in cup.entrants if entrant.status != "playing"]
            cup = with_status(
                with_status(cup, "playing", *away), "withdrawn", rng.choice(playing(cup))
            )
            cup = with_latecomers(cup, cup.round < 3 and rng.randint(0, 1))
        assert max(meetings(cup).values()) == 1
        assert not any(map(breaks_a_seat_rule, seats(cup)))
        for bye in (pairing for pairing in cup.pairings if len(pairing["players"]) == 1):
            earlier = [game["players"] for game in cup.pairings if game["round"] < bye["round"]]
            games = sum(len(group) == 2 and bye["players"][0] in group for group in earlier)
            assert games == bye["round"] - 1, seed
            checked += 1
    assert checked > 50


@pytest.mark.parametrize(("count", "rounds"), [(4, 6), (5, 10), (6, 10)])
def test_with_more_rounds_than_rivals_all_meet_equally_often(count, rounds):
    ended = play(new(count, rounds=rounds))
    assert set(meetings(ended).values()) == {2}
    assert not any(map(breaks_a_seat_rule, seats(ended)))


def test_matchings_come_in_the_order_of_their_cost_and_each_once():
    rng = random.Random(1)
    costs = {pair: rng.randrange(100) for pair in combinations(range(6), 2)}
    found = [frozenset(matching) for matching in cheapest_first(costs)]
    totals = [sum(costs[pair] for pair in matching) for matching in found]
    assert (len(found), len(set(found)), totals) == (15, 15, sorted(totals))


@pytest.mark.parametrize("count", [2, 3, 4, 7, 10, 13, 32])
def test_in_a_round_robin_all_meet_once_in_the_fewest_rounds(count):
    ended = play(new(count, "round-robin"))
    assert ended.round == count - 1 + count % 2
    assert sorted(meetings(ended).values()) == [1] * (count * (count - 1) // 2)
    assert {abs(had.count("0") - had.count("1")) for had in seats(ended)} == {1 - count % 2}
    assert not any(map(breaks_a_seat_rule, seats(ended)))


def test_a_seventh_player_who_joins_after_the_first_round_makes_it_seven_rounds():
    cup = with_latecomers(play(new(6, "round-robin"), until=1))
    ended = play(cup)
    assert (expected_rounds(cup), ended.round) == (7, 7)
    assert sorted(meetings(ended).values()) == [1] * 21


@pytest.mark.parametrize("counts", [[*range(2, 13)] * 5 + [17], variation([*range(2, 27)] * 4)])
def test_a_round_robin_takes_the_fewest_rounds_whoever_comes_late_or_leaves(counts):
    rng = random.Random(1)
    for count in counts:
        cup = new(count, "round-robin")
        for _ in range(rng.randint(1, 2)):
            cup = play(cup, until=cup.round + rng.randint(1, max(1, count // 4)))
            cup = with_latecomers(cup, rng.choice([0, 1, 1, 2, 3]))
            leaving = min(len(playing(cup)) - 1, rng.choice([0, 0, 1, 2, 3]))
            cup = with_status(cup, "withdrawn", *rng.sample(playing(cup), leaving))
        ended = play(cup)
        assert ended.round == cup.round + fewest_rounds_left(cup), cup
        assert (fewest_rounds_left(ended), max(meetings(ended).values())) == (0, 1)


def test_those_who_stay_in_a_round_robin_play_each_other_before_their_wins_by_default():
    cup = with_status(play(new(8, "round-robin"), until=1), "withdrawn", A, B, C, D)
    played = [pairing for pairing in play(cup).pairings if all(pairing["places"])]
    assert max(pairing["round"] for pairing in played if len(pairing["players"]) == 2) == 4


@pytest.mark.parametrize(("size", "points"), [(2, 4), (3, 2)])
def test_the_last_player_of_a_round_robin_wins_the_rest_by_default(size, points):
    cup = with_status(new(5, "round-robin", size), "withdrawn", B, C, D, E)
    assert [row["points"] for row in standings(play(cup))] == [points, 0, 0, 0, 0]


@pytest.mark.parametrize(
    ("count", "size", "rounds"),
    [
        *[(9, 3, 4), (12, 3, 4), (15, 3, 5), (16, 4, 5), (22, 4, 4), (64, 4, 4)],
        *[variation(20, 4, 5), variation(25, 5, 6), variation(32, 4, 7), variation(256, 4, 7)],
    ],
)
def test_a_swiss_at_larger_tables_repeats_nobody_and_moves_everyone_round_the_seats(
    count, size, rounds
):
    ended = play(new(count, size=size, rounds=rounds))
    sizes = {len(pairing["players"]) for pairing in ended.pairings}
    assert (max(meetings(ended).values()), max(sizes)) == (1, size)
    assert min(sizes) >= size - 1
    assert not any(seat * 3 in had for had in seats(ended) for seat in had)
    assert max(had.count("0") for had in seats(ended)) <= rounds // size + 2


# No design has fewer rounds than these.
@pytest.mark.parametrize(
    ("count", "size", "rounds"),
    [(4, 4, 1), (4, 3, 3), (8, 4, 3), (9, 3, 4), (15, 3, 7), (16, 4, 5), (16, 8, 3), (25, 5, 6)],
)
def test_at_larger_tables_a_round_robin_finds_the_best_design(count, size, rounds):
    ended = play(new(count, "round-robin", size))
    assert (len(meetings(ended)), ended.round) == (count * (count - 1) // 2, rounds)


def test_at_larger_tables_a_latecomer_meets_all_who_stay_in_the_fewest_rounds():
    cup = with_latecomers(with_status(play(new(9, "round-robin", 3), until=1), "withdrawn", A))
    ended = play(cup)
    assert set(combinations(playing(cup), 2)) <= set(meetings(ended))
    assert ended.round == 5
