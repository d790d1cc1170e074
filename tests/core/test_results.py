"""A record gives the game's result, forfeits included."""

import pickle
import re
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

import regalia
from regalia.core.game import declare
from regalia.core.result import Forfeit, Reason, make_result, ranked
from tests.support.games import finished, start

FINISHED = finished("splendor-3", 1)
RUNNING = start("splendor-3", 1)
FORFEITED = RUNNING.record() + "forfeit 1: time\nplaces: 1 3 1\nwinners: 0 2\nscores: 4 9 2\n"


def three(values):
    return st.lists(values, min_size=3, max_size=3)


@given(
    st.sampled_from([FINISHED, RUNNING]),
    three(st.sampled_from([None, *get_args(Forfeit)])).filter(any),
    three(st.integers(0, 2)),
    three(st.integers(0, 30)),
    st.sampled_from(get_args(Reason)),
    st.sampled_from([None, "resigned by seat 1", "a power cut"]),
)
def test_any_result_survives_a_record(game, forfeits, order, scores, reason, stopped):
    places = ranked(list(zip(map(bool, forfeits), order, strict=True)))
    result = make_result(scores, places, forfeits, reason)
    record = declare(game, result).record(stopped=stopped)
    read = regalia.from_record(record)
    assert (read.result, read.record()) == (result, record)
    assert pickle.loads(pickle.dumps(read)).result == result


def test_without_forfeits_the_result_is_the_boards():
    result = FINISHED.result
    assert (result["winners"], result["places"]) == (FINISHED.winners, FINISHED.places)
    assert (result["forfeits"], result["reason"], RUNNING.result) == ([None] * 3, "finished", None)


@pytest.mark.parametrize(("told", "forfeit"), [("resigned", "resigned"), ("forfeited", "stand-in")])
def test_a_seat_that_the_stopped_line_names_does_not_win(told, forfeit):
    (winner,) = FINISHED.winners
    result = regalia.from_record(FINISHED.record(stopped=f"{told} by seat {winner}")).result
    assert (result["places"][winner], result["forfeits"][winner]) == (3, forfeit)


def test_a_forfeit_alone_is_enough_and_playing_on_drops_it():
    game = regalia.from_record(RUNNING.record() + "Forfeit ۱: Stand in  # he had to go\n")
    assert (game.result["winners"], game.result["forfeits"]) == ([0, 2], [None, "stand-in", None])
    game.play(game.legal_moves()[0])
    assert (game.result, "forfeit" in game.record()) == (None, False)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("forfeit 1: time", "forfeit 5: time", "from 0 to 2"),
        ("forfeit 1: time", "forfeit 1: boredom", "cannot be"),
        ("places: 1 3 1", "places: 2 1 3", "forfeits last, which gives 1 3 2"),
        ("places: 1 3 1", "places: 1 3", "must have 3 entries"),
        ("winners: 0 2", "winners: 1", "lead to winners 0 2"),
        ("scores: 4 9 2", "ending: soon", "cannot be"),
    ],
)
def test_a_result_that_cannot_be_is_named_with_its_line(old, new, cause):
    line = FORFEITED[: FORFEITED.index(old)].count("\n") + 1
    with pytest.raises(regalia.BadRecord, match=f"^line {line}: .*{re.escape(cause)}"):
        regalia.from_record(FORFEITED.replace(old, new))
