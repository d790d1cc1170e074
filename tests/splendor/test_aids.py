"""What the engine tells a page about next turns, lost causes and impossible positions."""

from itertools import islice

import pytest

import regalia
from regalia.core.game import aids_of
from tests.splendor.expansions.tables import owns, position
from tests.support.games import EXPANSIONS, walk

NOBLES = [1, 2, 3]


def aids(written):
    return aids_of(regalia.from_position(written), None, False)


@pytest.mark.parametrize(
    ("rival", "expected"),
    [
        (owns(red=2, strongholds=[17] * 3), [17]),
        (owns(strongholds=[17] * 3), []),
        (owns(red=2, strongholds=[17] * 2), []),
        # Card 27 is a ruby. Buying it brings the third stronghold, and the third ruby.
        (owns(white=1, blue=1, green=1, black=1, red=2, strongholds=[17] * 2), [17, 27]),
    ],
)
def test_what_a_rival_could_buy_next_turn_includes_a_conquest(rival, expected):
    written = position("strongholds", {}, rival, open=[17, 27], only=True)
    assert sorted(aids(written)["next_turn"][1]) == expected


def conquers_this_turn(game, seat):
    """Tries every move, with none of the aids' short cuts."""
    if "conquer" in game.legal_moves():
        return True
    for move in game.legal_moves():
        (after := game.copy()).play(move)
        goes_on = after.to_move == seat and after.view(None)["phase"] not in ("act", "return")
        if goes_on and conquers_this_turn(after, seat):
            return True
    return False


def test_a_conquest_is_foreseen_exactly_when_some_turn_leads_to_it():
    answers = []
    for seed in range(12):
        for game in islice(walk(regalia.new("splendor", 2, seed, expansions=EXPANSIONS), seed), 90):
            written, seat = game.position(), game.to_move
            if "phase" in written:
                continue
            card = written["market"][seed % 2][0]
            for player in written["players"]:
                player["strongholds"] = []
            written["players"][seat]["strongholds"] = [card] * (2 + len(answers) % 2)
            besieging = regalia.from_position(written, seed=1)
            if f"buy {card}" not in besieging.legal_moves():
                answers.append(conquers_this_turn(besieging, seat))
                assert (card in aids(written)["next_turn"][seat]) == answers[-1], written
    assert 20 < sum(answers) < len(answers) - 20


def test_a_seat_whose_last_turn_is_over_has_no_next_turn():
    written = position("", owns(72, 76, 80, 84), owns(red=3), open=[17], only=True, to_move=1)
    assert aids(written)["next_turn"] == [None, [17]]


def test_the_post_that_needs_a_noble_is_no_goal_where_no_noble_can_come():
    assert "4" in aids(position("trading-posts", nobles=NOBLES))["posts"][0]
    assert "4" not in aids(position("trading-posts cities"))["posts"][0]


@pytest.mark.parametrize(
    ("why", "written"),
    [
        ("hole", position("", open=[17], only=True, nobles=NOBLES)),
        ("orient-hole", position("orient", nobles=NOBLES, orient=[[91], [101, 102], [111, 112]])),
        ("noble-count", position("", nobles=[1, 2])),
        ("noble-count", position("", owns(nobles=[4]), nobles=NOBLES)),
        ("city-count", position("cities", cities=[3, 9])),
        ("noble-unearned", position("", owns(nobles=[3]), nobles=[1, 2])),
        ("post-unearned", position("trading-posts", owns(posts=[2]), nobles=NOBLES)),
        ("post-due", position("trading-posts", owns(1, 2), nobles=NOBLES)),
        ("city-due", position("cities", owns(72, 76, 80, 84, 88), cities=[3, 9, 14])),
        ("nothing-copied", position("orient", owns(96, copies={"96": "red"}), nobles=NOBLES)),
    ],
)
def test_a_position_that_no_game_reaches_is_named_and_still_opens(why, written):
    assert aids(written)["impossible"]["details"]["why"] == why


@pytest.mark.parametrize("expansions", [[], ["trading-posts"], EXPANSIONS[1:], EXPANSIONS])
def test_no_position_of_a_real_game_is_called_impossible(expansions):
    for seed in range(6):
        for game in walk(regalia.new("splendor", 2 + seed % 3, seed, expansions=expansions), seed):
            assert "impossible" not in aids_of(game, None, False)
