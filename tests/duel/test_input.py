"""Typed moves, and positions that are impossible or oddly written."""

import random

import pytest

import regalia
from tests.duel.census import census
from tests.duel.tables import BARE, BOARD, board, position, table
from tests.support.games import start, walk

TEN = {"white": 4, "blue": 4, "green": 2}
WON = {"cards": [45, 61, 62, 20]}
FULL = ["wwwwb", "bbbgg", "ggrrr", "rkkkk", "pp***"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Take C3, A1, b2", "take a1 b2 c3"),
        ("buy joker for 4 white 1 pearl", "buy 26"),
        ("reserve ruby for 3 onyx", "reserve 19"),
        ("deal points for 8 white", "deal 67"),
        ("buy double white for 5 blue 2 green", "buy 32"),
    ],
)
def test_a_move_is_read_as_people_type_it(typed, meant):
    assert table().move_text(typed) == meant


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("take a1 c1", "follow each other in a line"),
        ("take white", "follow each other in a line"),
        ("take a1 a1", "follow each other in a line"),
        ("steal gold", "black and pearl"),
        ("buy 68", "from 1 to 67"),
        ("buy joker for 6 green 1 pearl", "2 cards fit that name"),
        ("buy red for 9 black", "the nearest are"),
        ("jump", "start with take, privilege"),
    ],
)
def test_a_text_that_is_no_move_gets_a_hint(typed, hint):
    with pytest.raises(regalia.IllegalMove, match=hint):
        table().play(typed)


def test_a_board_may_be_typed_with_capitals_and_spaces():
    spaced = [" ".join(row.upper()) for row in BOARD]
    assert table(board=spaced).position() == table().position()


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (position(board=BOARD[:4]), "board must have 5 entries"),
        (position(board=board("wwww")), r"board\[0\] must be 5 of the letters"),
        (position(board=board("wwxww")), r"board\[0\] must be 5 of the letters"),
        (position(board=board("ppp..")), "pearl held above the game's 2"),
        (position({"tokens": {"white": 2}}), "white held above the game's 4"),
        (position({"privileges": 2}, {"privileges": 2}), "privileges held above the game's 3"),
        (position({"cards": [1]}, {"reserved": [1]}), "card 1, which is in two places"),
        (position(pyramid=[[31], [], []]), "belongs to level 2"),
        (position(pyramid=[[1, 2, 3, 4], [], []]), "empty slot of level 1"),
        (position({"reserved": [1, 2, 3, 4]}), "0 to 3 entries"),
        (position({"blind": [1]}), "not in reserved"),
        (position({"cards": [1, 27]}), "gives it no colour"),
        (position({"cards": [1, 27], "jokers": {"27": "red"}}), "no red card to copy"),
        (position({"cards": [1], "jokers": {"27": "white"}}), "has bought none"),
        (position({"cards": [55, 4]}), "with 3 crowns must have 1"),
        (position({"royals": [1]}), "with 0 crowns must have 0"),
        (position(*[{"cards": [c, c + 51], "royals": [1]} for c in (4, 10)]), "two places"),
        (position({}, {"tokens": TEN | {"red": 1}}, board=BARE), "holds 11 tokens"),
        (position({"tokens": TEN | {"red": 1}, "privileges": 3}, board=BARE), "holds 11 tokens"),
        (position({"hoarding": 1}), "hoarding_loses, which is off"),
        (position({}, {"hoarding": 3}, options={"hoarding_loses": True}), "already lost"),
        (position(WON), "has already won"),
        (position(WON, {"cards": [55, 56, 33, 5]}, phase="over"), "both players have won"),
        (position(phase="over"), "nobody has won"),
        (position(replenished=True), "the bag is not empty"),
        (position(phase="replenish", board=FULL), "the bag is empty"),
        (position(phase="return"), "no more than 10 tokens"),
        (position(phase="reserve"), "taken no gold"),
        (position(phase="royal"), "bring no royal"),
        (position(phase="steal"), "no choice to make"),
        (position(phase="refill"), "no slot can be refilled"),
        (position({"cards": [2]}, phase="gem", effect=2), "takes no gem"),
        (position(phase="copy", effect=27), "that the mover has bought"),
        (position(effect=1), "belongs to the phase"),
        (position(phase="pay", purchase={"card": 30}), "cannot buy"),
        (position(phase="set-up"), "only seat 1 holds anything"),
        (position(turn=201), "from 1 to 200"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(given, cause):
    with pytest.raises(regalia.BadPosition, match=cause):
        regalia.from_position(given)


def places(value):
    """Every container and key in JSON-like data."""
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else []
    )
    return [found for key in keys for found in [(value, key), *places(value[key])]]


@pytest.mark.parametrize("setup", ["splendor-duel-2", "splendor-duel-options"])
def test_a_position_that_is_changed_at_random_is_refused_or_plays_to_the_end(setup):
    rng, accepted = random.Random(1), 0
    values = [None, True, 0, 1, 2, 3, 27, 65, [], [4], "red", "copy", "royal", "return", "refill"]
    values += ["steal", "gem", "over", "draw", "pay", "act", "set-up", "reserve", "*....", "?1"]
    for game in walk(start(setup, 1, chance="manual"), 1):
        for _ in range(6):
            given = {"phase": "act", "effect": None, "extra_turn": False} | game.position()
            holder, key = rng.choice([(given, "phase"), rng.choice(places(given))])
            holder[key] = rng.choice(values)
            try:
                changed = regalia.from_position(given, seed=1)
            except regalia.BadPosition:
                continue
            accepted += 1
            changed = changed.sample(None, seed=1)
            for moment in walk(changed, 1) if accepted % 20 == 0 else [changed]:
                assert census(regalia.from_position(moment.position())) == census(game)
            assert sum(changed.rollouts(2, seed=1).wins) == 2
    assert accepted > 50
