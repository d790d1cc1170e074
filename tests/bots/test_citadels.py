from collections import Counter

import pytest

import regalia
from regalia.arena.entrant import read_entrant
from regalia.arena.match import Match, play_match
from regalia.arena.reports.making import standings
from regalia.parallel.pool import LocalPool
from tests.citadels.soak import soak
from tests.citadels.tables import SEVEN, Table, seat

THINKERS = ["greedy", "master"]


def turn(name, table):
    moves, mover = [], table.game.to_move
    while table.game.to_move == mover and "end" not in moves:
        moves.append(regalia.bot(name, seed=len(moves), nodes=400).choose(table.game))
        table.game.play(moves[-1])
    return moves


@pytest.mark.parametrize("name", THINKERS)
def test_a_bot_finishes_its_city_when_it_can(name):
    rival = seat(city="manor castle temple church tavern docks")
    assert "build prison" in turn(name, Table(seat("king", 0, "prison", SEVEN), rival))


def test_greedy_takes_its_income_and_breaks_the_city_about_to_finish():
    table = Table(
        seat("warlord", city="prison"), seat("king", city=SEVEN), seat("thief", city="tavern")
    ).call("warlord")
    moves = turn("greedy", table)
    assert "income" in moves
    assert any(move.startswith("destroy 1") for move in moves)


@pytest.mark.parametrize("name", THINKERS)
def test_a_bot_does_not_always_draft_the_same(name):
    game = regalia.new("citadels", 5, seed=1)
    picks = Counter(regalia.bot(name, seed, nodes=200).choose(game) for seed in range(30))
    assert len(picks) > 1


@pytest.mark.parametrize("edition", ["classic", "2016"])
def test_greedy_beats_random_players_over_random_casts(edition):
    entrants = [read_entrant(name) for name in ("greedy", "random", "random", "random")]
    match = Match("citadels", entrants, {"edition": edition, "preset": "random"}, 20, seed=1)
    assert standings(match, list(play_match(match, LocalPool(1))))[0]["interval"][0] > 0.4


@pytest.mark.parametrize("edition", ["classic", "2016"])
def test_a_short_soak_loses_no_card_and_meets_no_dead_end(edition):
    assert soak(edition, casts=70, games_each=40) == 2800
