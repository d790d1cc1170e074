"""Whole tournaments on paper, with random results."""

import csv
import io
import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from regalia.server.club.tournaments.pairing import History, next_round
from regalia.server.club.tournaments.reports import standings_csv
from regalia.server.club.tournaments.standings import standings
from regalia.server.schemas.tournaments import Entrant, StoredTournament
from tests.support.thorough import variation


def entrant(number, first_round=1):
    return Entrant(f"p{number:03}", f"Player {number}", first_round, 1500, "playing")


def new(count, system="swiss", size=2, rounds=None):
    terms = {"system": system, "table_size": size, "rounds": rounds}
    entrants = [entrant(number) for number in range(count)]
    return StoredTournament("id", "p000", "Cup", terms, "running", 0, 0, 0, entrants, [])


def with_round(tournament, *games):
    """Each game is its players and their places."""
    number = tournament.round + 1
    paired = [{"round": number, "players": own, "places": places} for own, places in games]
    return replace(tournament, round=number, pairings=tournament.pairings + paired)


def play(tournament, seed=1, after_round=lambda own: own):
    rng = random.Random(seed)
    while groups := next_round(tournament):
        seated = [own for group in groups for own in group]
        playing = {own.id for own in tournament.entrants if own.status == "playing"}
        assert len(seated) == len(set(seated))
        assert playing <= set(seated)
        games = [(own, rng.sample(range(1, len(own) + 1), len(own))) for own in groups]
        tournament = after_round(with_round(tournament, *games))
    return tournament


def meetings(tournament):
    groups = (sorted(own["players"]) for own in tournament.pairings)
    return Counter(pair for group in groups for pair in combinations(group, 2))


@pytest.mark.parametrize(
    ("count", "rounds"), [(5, 3), (8, 4), (9, 5), (21, 6), (64, 6), variation(256, 9)]
)
def test_a_swiss_repeats_no_pairing_and_no_bye_and_evens_out_who_starts(count, rounds):
    for seed in range(1 if count > 30 else 8):
        ended = play(new(count, rounds=rounds), seed)
        history = History(ended)
        assert (ended.round, max(meetings(ended).values())) == (rounds, 1)
        assert sorted(history.byes.values()) == [1] * (rounds * (count % 2))
        assert max(map(abs, history.head_start.values())) <= 3
        assert sum(map(abs, history.head_start.values())) <= 1.5 * count


def test_a_swiss_pairs_equals_and_the_upper_half_with_the_lower():
    first = next_round(tournament := new(8, rounds=3))
    assert [sorted(own) for own in first] == [[f"p00{at}", f"p00{at + 4}"] for at in range(4)]
    second = next_round(with_round(tournament, *((own, [1, 2]) for own in first)))
    winners = {own[0] for own in first}
    assert [len(winners & set(own)) for own in second] == [2, 2, 0, 0]


def test_more_rounds_than_rivals_repeat_as_evenly_as_they_can():
    assert set(meetings(play(new(4, rounds=6))).values()) == {2}


@pytest.mark.parametrize(
    ("count", "size", "rounds"), [(16, 4, 3), (22, 4, 4), (64, 4, 4), (15, 3, 4)]
)
def test_larger_tables_repeat_nobody_and_move_everyone_round_the_seats(count, size, rounds):
    ended = play(new(count, size=size, rounds=rounds))
    sizes = {len(own["players"]) for own in ended.pairings}
    assert (max(meetings(ended).values()), max(sizes)) == (1, size)
    assert min(sizes) >= size - 1
    assert max(own.count(0) for own in History(ended).seats.values()) <= 2


@pytest.mark.parametrize("count", [2, 3, 4, 7, 10, 13, variation(32)])
def test_in_a_round_robin_all_meet_once_in_the_fewest_rounds(count):
    ended = play(new(count, "round-robin"))
    assert ended.round == count - 1 + count % 2
    assert sorted(meetings(ended).values()) == [1] * (count * (count - 1) // 2)
    assert max(map(abs, History(ended).head_start.values())) == 1 - count % 2


@pytest.mark.parametrize(("count", "size", "most"), [(4, 4, 1), (9, 3, 4), (8, 4, 4), (10, 4, 7)])
def test_at_larger_tables_a_round_robin_ends_when_all_have_met(count, size, most):
    ended = play(new(count, "round-robin", size))
    assert (len(meetings(ended)), ended.round <= most) == (count * (count - 1) // 2, True)


def test_a_latecomer_to_a_round_robin_meets_everyone():
    def add(own):
        return replace(own, entrants=[*own.entrants, entrant(6, 3)]) if own.round == 2 else own

    assert sorted(meetings(play(new(6, "round-robin"), after_round=add)).values()) == [1] * 21


def test_points_and_tie_breaks_by_hand():
    a, b, c, d, e = (f"p00{number}" for number in range(5))
    cup = with_round(new(5, rounds=3), ([a, b], [1, 2]), ([c, d], [1, 1]), ([e], [1]))
    cup = with_round(cup, ([a, e], [2, 1]), ([b, c], [1, None]), ([d], [1]))
    cup = replace(cup, entrants=[*cup.entrants, entrant(5, 3)])
    keys = ("id", "rank", "points", "buchholz", "sonneborn_berger", "wins")
    assert [tuple(row[key] for key in keys) for row in standings(cup)] == [
        (e, 1, 2, 1, 1, 1),
        (d, 2, 1.5, 0.5, 0.25, 0),
        (a, 3, 1, 3, 1, 1),
        (b, 4, 1, 1.5, 0.5, 1),
        (c, 5, 0.5, 2.5, 0.75, 0),
        ("p005", 6, 0.5, 0, 0, 0),
    ]


def test_a_larger_table_scores_the_share_of_rivals_beaten_and_equals_share_a_rank():
    cup = with_round(new(4, size=4, rounds=1), ([f"p00{at}" for at in range(4)], [2, 1, 2, 4]))
    assert [(row["rank"], row["points"]) for row in standings(cup)] == [
        (1, 1),
        (2, 0.5),
        (2, 0.5),
        (4, 0),
    ]


def test_names_stay_text_in_the_csv():
    names = ["=1+1", "+1", "-1", "@SUM(A1)", "007", "TRUE", 'a,"b";=c', "امید", None]
    entrants = [entrant(at)._replace(name=name) for at, name in enumerate(names)]
    text = standings_csv(replace(new(0), entrants=entrants))
    rows = csv.DictReader(io.StringIO(text.encode().decode("utf-8-sig")))
    assert [row["name"] for row in rows] == [*(f"'{own}" for own in names[:6]), *names[6:8], ""]
