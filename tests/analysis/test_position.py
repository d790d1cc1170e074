"""`regalia.analyse`, and the command on a position."""

import json
import subprocess
import sys
from itertools import islice

import numpy as np
import pytest

import regalia
from tests.analysis.test_analysis import blunder, played
from tests.citadels.tables import SEVEN, Table, seat
from tests.splendor.tables import table
from tests.support.games import play, start, walk
from tests.support.offers import STUDIED
from tests.support.twins import TWINS


@pytest.mark.parametrize("setup", ["splendor-2", "splendor-4", "splendor-all", "citadels-4"])
def test_every_legal_move_is_rated_best_first_with_a_line_that_can_be_played(setup):
    longest = 0
    for game in islice(walk(start(setup, 2), 2), 0, 50, 7):
        if game.is_over:
            break
        found = regalia.analyse(game, nodes=200, seed=1)
        chances = [own.chance for own in found.moves]
        assert sorted(own.move for own in found.moves) == sorted(game.legal_moves())
        assert chances == sorted(chances, reverse=True)
        assert 0 <= chances[-1] <= chances[0] == found.chances[game.to_move] <= 1
        assert (sum(found.chances), sum(own.prior for own in found.moves)) == pytest.approx((1, 1))
        assert sum(own.visits for own in found.moves) == found.nodes
        assert found.nodes == (200 if len(chances) > 1 else 1)
        for own in found.moves:
            assert own.line[0] == own.move
            play(game.copy(seed=7), *own.line)
            longest = max(longest, len(own.line))
    assert longest > 1


@pytest.mark.parametrize("name", STUDIED)
def test_it_is_repeatable_and_uses_only_what_the_mover_knows(name):
    one, other = (regalia.from_position(own) for own in TWINS[name][:2])
    before = one.position()
    assert regalia.analyse(one, nodes=90, seed=3) == regalia.analyse(other, nodes=90, seed=3)
    assert regalia.analyse(one, nodes=90, seed=3) != regalia.analyse(one, nodes=90, seed=4)
    assert one.position() == before


def test_a_long_search_comes_back_to_every_move():
    def evaluate(observations, masks):
        """It thinks of hardly any but the first move."""
        logits = np.where(masks.cumsum(axis=1) == 1, 8.0, 0.0)
        return logits, np.full((len(masks), 2), 0.5)

    found = regalia.analyse(played("splendor", 0), nodes=9000, seed=1, evaluator=evaluate)
    assert (found.nodes, min(own.visits for own in found.moves) > 16) == (9000, True)


def test_wins_and_losses_are_proved():
    game = blunder()
    game.undo()
    found = regalia.analyse(game, nodes=40)
    assert (found.moves[0].move, found.moves[0].proven, found.chances) == ("buy 8", "win", [0, 1])
    doomed = table({}, {"cards": [78, 82, 80], "reserved": [8], "tokens": {"green": 4}})
    assert {own.proven for own in regalia.analyse(doomed, nodes=40).moves} == {"loss"}


def test_the_last_turn_of_citadels_is_proved():
    game = Table(seat("warlord", 2, "prison", SEVEN), seat("king"), seat("thief"), seat("bishop"))
    game.play("gather coins, end, " * 3 + "gather coins")
    proofs = {own.move: own.proven for own in regalia.analyse(game.game, nodes=40).moves}
    assert (proofs["build prison"], proofs["end"]) == ("win", None)


def test_a_finished_game_a_forced_move_and_a_deal_need_no_search():
    over = play(blunder(), "buy 24", "buy 8")
    shares = [(at in over.winners) / len(over.winners) for at in range(2)]
    assert regalia.analyse(over, nodes=10**9) == regalia.Analysis(shares, [], None, 0)
    forced = Table(seat("assassin", 0, "palace")).play("kill king, gather coins").game
    assert [own.move for own in regalia.analyse(forced, nodes=10**9).moves] == ["end"]
    with pytest.raises(regalia.IllegalMove, match="a deal is due"):
        regalia.analyse(regalia.new("splendor", chance="manual"))


def test_seconds_end_a_search_without_nodes():
    assert regalia.analyse(played("splendor", 4), seconds=0.01).moves


@pytest.mark.parametrize(
    "bad", [{"nodes": 0}, {"nodes": "many"}, {"seconds": -1}, {"seconds": "x"}, {"evaluator": 3}]
)
def test_a_bad_argument_is_named(bad):
    with pytest.raises(regalia.BadOption, match=next(iter(bad))):
        regalia.analyse(played("splendor", 0), **bad)


@pytest.mark.parametrize("name", STUDIED)
def test_an_evaluator_takes_the_place_of_the_network(name):
    def evaluate(observations, masks):
        return np.zeros(masks.shape), np.tile([0.8, 0.2], (len(masks), 1))

    found = regalia.analyse(played(name, 0, players=2), nodes=60, seed=1, evaluator=evaluate)
    assert found.chances == pytest.approx([0.8, 0.2], abs=0.01)
    assert {round(own.prior * len(found.moves), 6) for own in found.moves} == {1}


def test_a_mover_whose_own_card_the_record_never_showed_gets_a_guess():
    game = table({"tokens": {"green": 4}}).copy(chance="manual")
    play(game, "reserve deck 1", "deal ?", "take white blue red")
    rated = {own.move for own in regalia.analyse(game, nodes=100).moves}
    assert rated < set(game.legal_moves())
    assert "reserve deck 2" in rated


def test_the_command_analyses_a_position_file_or_a_moment_of_a_record():
    game = played("splendor", 4)

    def printed(text, *flags):
        command = [sys.executable, "-m", "regalia", "analyse", "-", "--nodes=50", "--seed=1"]
        return subprocess.check_output([*command, *flags], input=text.encode("utf-16")).decode()

    best = regalia.analyse(game, nodes=50, seed=1).moves[0].move
    assert json.loads(printed(json.dumps(game.position()), "--json"))["moves"][0]["move"] == best
    assert "Seat 0 is to move" in printed(played("splendor", 9).record(), "--move=4")
