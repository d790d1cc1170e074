"""No act of a player's gains time or sheds a loss. docs/ratings.md states the rules."""

import secrets
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from regalia.host.table.table import rebuild
from tests.support.offline import Offline
from tests.support.thorough import variation

DAY = 86_400
LIVE = {"seconds": 60, "increment": 10}


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda _: 1)


def under_way(*terms, **keywords):
    own = Offline(*terms, **keywords)
    for seat in range(len(own.table.seats)):
        own.act("move", seat)
        own.let_bots_move()
    return own


@pytest.mark.parametrize(("clock", "allowance"), [(LIVE, 60), ({"days": 1}, DAY)])
def test_an_undo_restores_all_but_the_time_used(clock, allowance):
    own = Offline(clock=clock)
    for _ in range(5):
        own.wait(2)
        assert own.act("move")
        assert own.act("undo")
    assert (own.left(), own.table.seats[0].own_moves) == (allowance - 10, 0)
    assert own.table.turn_began == 0


def test_stepping_away_neither_refills_nor_stops_the_clock():
    own = Offline(clock=LIVE)
    own.wait(50)
    own.act("leave")
    own.wait(0.25)
    own.act("return")
    assert own.left() == 9.75


def test_there_is_one_grace_after_time_runs_out():
    own = Offline(clock=LIVE)
    own.wait(60)
    assert (own.act("return"), own.left()) == (True, 30)
    own.wait(30)
    assert not own.act("return")


def test_bots_finish_a_game_that_nobody_may_return_to():
    own = Offline(["human", "easy"], LIVE)
    own.wait(60)
    own.act("return")
    own.wait(30)
    own.let_bots_move()
    assert own.result["forfeits"][0] == "stand-in"


ACTS = st.lists(
    st.tuples(
        st.sampled_from(["move", "move", "undo", "leave", "return", "hint", "bots", "wait"]),
        st.integers(0, 1),
        st.sampled_from([0, 1, 25, 70]),
    ),
    max_size=40,
)


@given(ACTS, st.sampled_from(["human", "easy"]), st.sampled_from(["splendor", "citadels"]))
def test_no_sequence_of_acts_gains_time(acts, rival, game):
    own, used, graces = Offline(["human", rival], LIVE, game), 0, set()
    for name, seat, seconds in acts:
        if name == "wait":
            used += min(seconds, own.left()) if own.table.clock.running == 0 else 0
            own.wait(seconds)
        elif name == "bots":
            own.let_bots_move(3)
        elif own.table.seats[seat].is_person:
            was = own.left()
            own.act(name, seat)
            if name == "return" and own.left() > was:
                assert (was, own.left(), graces) == (0, 30, set())
                graces.add(seat)
        movers = [decision.seat for decision in own.table.decisions] + [own.table.to_move]
        made = own.table.decisions
        turns = sum(d.seat == 0 != movers[at + 1] and d.by_person for at, d in enumerate(made))
        # An undo cannot take back an increment that has been spent already.
        assert own.left() <= max(0, 60 + 10 * turns - used) + 30 * len(graces)
    again = rebuild("offline", own.log)
    assert again.clock.left(0, own.now) == own.left() * 1000


def test_a_player_who_stalls_gets_a_stand_in_for_that_move():
    own = Offline()
    own.wait(599)
    assert not own.act("call", 1)
    own.wait(1)
    assert own.act("call", 1)
    assert not own.act("return", 0)
    own.let_bots_move()
    assert (own.act("return", 0), own.table.to_move) == (True, 1)


def test_a_game_is_rated_only_if_standard_and_really_begun():
    unbegun, half_begun, short, stood_in = Offline(), Offline(), under_way(target=1), Offline()
    half_begun.act("move")
    stood_in.act("leave")
    stood_in.let_bots_move()
    stood_in.act("return")
    for seat in (1, 0):
        stood_in.act("move", seat)
    for own in (unbegun, half_begun, short, stood_in, begun := under_way()):
        own.act("resign", 1)
        assert own.ratings == ([[1, 2]] if own is begun else [])
        assert own.table.is_rated == (own is begun)


def test_resigning_loses_even_to_a_rival_who_has_left():
    own = under_way()
    own.act("leave", 1)
    for _ in range(4):
        own.act("move")
        own.let_bots_move()
    own.act("resign")
    assert own.ratings == [own.result["places"]] == [[2, 1]]


def test_a_stand_ins_win_is_not_the_players_however_often_they_undid():
    own = under_way()
    for _ in range(60):
        own.act("move")
        own.act("undo")
    own.act("leave")
    while not own.result:
        own.let_bots_move()
        own.act("move", 1)
    assert own.table.game.winners == [0]
    assert (own.ratings, own.result["forfeits"]) == ([[2, 1]], ["stand-in", None])
    assert own.result["winners"] == [1]


def test_a_deserted_game_is_lost_after_a_week_and_can_still_be_played():
    own = under_way(["human", "easy"])
    own.wait(7 * DAY - 1)
    assert own.ratings == []
    own.wait(1)
    assert (own.ratings, own.table.practice, own.act("move")) == ([[2, 1]], True, True)


@pytest.mark.parametrize(
    ("rival", "clock"),
    [
        *[("human", clock) for clock in (None, LIVE, {"days": 1})],
        ("easy", LIVE),
        *[variation("easy", clock) for clock in (None, {"days": 1})],
    ],
)
def test_no_sequence_of_acts_sheds_a_loss(rival, clock):
    """Seat 0 tries every four acts, and then never comes back. Its rival answers at once."""

    def let_rivals_move(own, turns):
        for _ in range(turns):
            own.let_bots_move(1)
            while rival == "human" and own.act("move", 1):
                pass

    names = ["move", "undo", "leave", "return", "resign", "wait"] + ["hint"] * (rival != "human")
    for acts in product(names, repeat=4):
        own = under_way(["human", rival], clock)
        for name in acts:
            own.wait(2 * DAY) if name == "wait" else own.act(name)
            let_rivals_move(own, 2)
        if rival == "human" and clock and own.table.seats[0].status == "left":
            # With a clock running, the rival must see the game through.
            while not own.ratings:
                let_rivals_move(own, 2)
        for _ in range(2):
            own.let_bots_move(4)
            own.wait(8 * DAY)
        assert own.ratings == [[2, 1]], acts
        own.act("resign", 1 if rival == "human" else 0)
        assert own.ratings == [own.result["places"]], acts


def test_of_several_who_run_out_of_time_the_first_places_last():
    own = under_way(["human"] * 3, LIVE)
    for _ in range(2):
        own.wait(70)
        own.let_bots_move()
    assert own.ratings == [[3, 2, 1]]
