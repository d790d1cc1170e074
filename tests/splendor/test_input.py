"""Moves and positions as people type them, and as they get them wrong."""

import json
import re

import pytest

import regalia
from tests.splendor.tables import holding, position, table


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("TAKE Green, white,BLUE", "take white blue green"),
        ("  take\tred   red\r\n", "take red red"),
        ("\ufeffreserve ۱۷", "reserve 17"),
        ("\u200fbuy\u00a0\u202a٠١٧\u202c", "buy 17"),
        ("take red، blue، white", "take white blue red"),
        ("Reserve Deck ２", "reserve deck 2"),
        ("deal ؟", "deal ?"),
    ],
)
def test_a_move_reads_the_same_however_it_is_typed(typed, move):
    assert table().move_text(typed) == move


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "not a move"),
        ("steal 3", "start with take"),
        ("take gold", "white, blue, green, red and black"),
        ("take red red red", "two alike"),
        ("buy 91", "from 1 to 90"),
        ("buy " + "9" * 5000, "at most 200"),
        (None, "not a move"),
        (True, "not a move"),
        (-1, "not a move"),
    ],
)
def test_what_is_no_move_says_why(typed, cause):
    with pytest.raises(regalia.IllegalMove, match=cause):
        table().play(typed)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (position({"cards": [1]}), "cards[0] is card 1, which is in two places"),
        (position({"nobles": [1]}), "noble 1, who is in two places"),
        (position(holding(red=3), holding(red=2)), "red held above the game's 4"),
        (position(holding(red=-1)), "tokens.red must be a whole number"),
        (position(holding(red=4, blue=4, white=3)), "holds 11 tokens"),
        (position(holding(pink=1)), "has no key 'pink'"),
        (position({"reserved": [5, 6, 7, 8]}), "0 to 3 entries"),
        (position({"blind": [5]}), "not in reserved"),
        (position({}, {}, {}, {}, {}), "2 to 4 entries"),
        (position(market=[[41], [], []]), "belongs to level 2"),
        (position(nobles=[11]), "from 1 to 10"),
        (position(nobles=[1, 2, 3, 4]), "0 to 3 entries"),
        (position(to_move=2), "from 0 to 1"),
        (position(round=101), "from 1 to 100"),
        (position(phase="return"), "no token too many"),
        (position(phase="over"), "nothing has ended"),
        (position(phase="pay", purchase={"card": 17, "payment": {"red": 3}}), "no open offer"),
        (position(marcet=[]), "did you mean market?"),
        (position(game="chess"), "cannot be 'chess'"),
        ([], "expected an object"),
        ('{"game": "splendor",\n "players": [}', "line 2: this is not JSON"),
        ('{"game": "splendor", "game": "splendor"}', "given twice"),
        ("[" * 50_000, "nested too deeply"),
        (" " * 100_001, "longer than 100,000"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_an_impossible_position_is_refused_with_its_cause(given, cause):
    with pytest.raises(regalia.BadPosition, match=re.escape(cause)):
        regalia.from_position(given)


def test_a_position_reads_the_same_however_it_is_saved():
    clean = position({"tokens": {"red": 2}, "cards": [9], "reserved": [50], "blind": [50]})
    text = json.dumps(clean, indent=1)
    persian = text.translate(str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹"))
    forms = [
        text.upper().replace("\n", "\r\n").encode("utf-8-sig"),
        persian.replace("\n", "\u200f\n").encode("utf-16"),
        text.encode("utf-16-be"),
        text.replace('"', "”").replace("9\n", "9,\n"),
    ]
    for form in forms:
        assert regalia.from_position(form).position() == regalia.from_position(clean).position()


@pytest.mark.parametrize(
    "keywords",
    [
        {"players": 5},
        {"players": True},
        {"target": 0},
        {"short_takes": 2},
        {"colour": 1},
        {"seed": "x"},
        {"chance": "x"},
    ],
)
def test_a_bad_argument_is_refused_by_name(keywords):
    with pytest.raises(regalia.BadOption, match=next(iter(keywords))):
        regalia.new("splendor", **keywords)
