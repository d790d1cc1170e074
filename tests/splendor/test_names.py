"""Cards and nobles that are named by what is printed on them."""

import random

import pytest

import regalia
from regalia import registry
from regalia.splendor.formats.piece_names import card_name
from tests.splendor.tables import CARDS, position, table

CATALOG = registry.find("splendor").catalog()
EXPANDED = regalia.new("splendor", 2, 1, expansions=["orient", "strongholds"])


def named(card, rng):
    cost = [f"{count} {gem}" for gem, count in (card["cost"] or card["discard"]).items()]
    rng.shuffle(cost)
    return f"{card['bonus'].replace('none', 'gold')} for {' '.join(cost)}"


def test_every_card_is_found_by_its_bonus_and_its_cost_in_any_order():
    rng = random.Random(1)
    for game, cards in ((table(), CARDS), (EXPANDED, CARDS + CATALOG["orient"])):
        for card in cards:
            for verb in ("buy", "reserve", "deal"):
                assert game.move_text(f"{verb} {named(card, rng)}") == f"{verb} {card['id']}"
            assert game.move_text(f"buy {card_name(card['id'])}") == f"buy {card['id']}"


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("BUY Red for ۱ Green، ۲ Blue", "buy 25"),
        ("buy ruby for 2 sapphires and 1 emerald", "buy 25"),
        ("buy red card for 2blue + green", "buy 25"),
        ("buy red blue 2 green 1", "buy 25"),
        ("reserve double white for 4 blue 3 green", "reserve 101"),
        ("reserve 2 white for 4 blue 3 green", "reserve 101"),
        ("buy white for 2 black cards", "buy 116"),
        ("spend gold for 3 blue", "spend 92"),
        ("discard red for 3 white", "discard 31"),
        ("free red for 3 white", "free 31"),
        ("place red for 3 white", "place 31"),
        ("remove red for 3 white", "remove 31"),
        ("move red for 3 white to 17", "move 31 17"),
        ("move red for 3 white 17", "move 31 17"),
        ("move 17 red for 3 white", "move 17 31"),
        ("move red for 3 white double white for 4 blue 3 green", "move 31 101"),
        ("deal noble for 4 black 4 red", "deal noble 1"),
        ("noble 3 blue 3 green 3 red", "noble 4"),
        ("claim noble 4 red 4 black", "claim noble 1"),
    ],
)
def test_a_name_stands_wherever_an_id_does(typed, move):
    assert EXPANDED.move_text(typed) == move


@pytest.mark.parametrize(
    ("typed", "why", "first"),
    [
        ("buy red for 2 blue 2 green", "unknown-card", "red for 2 blue 1 green (card 25)"),
        ("buy blue for 2 blue 1 green", "unknown-card", "red for 2 blue 1 green (card 25)"),
        ("buy double red for 3 white", "unknown-card", "red for 3 white (card 31)"),
        ("buy gold for 3 white", "unknown-card", "red for 3 white (card 31)"),
        ("buy red", "ambiguous-card", "red for 2 blue 1 green (card 25)"),
        ("deal noble 4 red 3 black", "unknown-noble", "4 red 4 black (noble 1)"),
    ],
)
def test_a_name_that_fits_no_piece_or_several_is_refused_with_the_nearest(typed, why, first):
    with pytest.raises(regalia.IllegalMove) as refusal:
        table().play(typed)
    assert (refusal.value.code, refusal.value.details["why"]) == ("unknown-move", why)
    assert refusal.value.details["nearest"].startswith(first)
    assert first in str(refusal.value)


def test_a_cost_alone_is_enough_only_while_one_card_has_it():
    assert table().move_text("buy for 3 white") == "buy 31"
    with pytest.raises(regalia.IllegalMove, match=r"2 cards fit.*\(card 31\).*\(card 91\)"):
        EXPANDED.move_text("buy for 3 white")


def test_a_record_of_names_is_written_back_in_numbers():
    game, rng = (
        regalia.new("splendor", 2, 3, expansions=["orient", "strongholds"]),
        random.Random(3),
    )
    while not game.is_over:
        game.play(rng.choice(game.legal_moves()))
    lines = game.record().split("\n\n")[0].split("\n")
    for move in game.history:
        verb, *ids = move.split()
        is_of_cards = verb != "noble" and ids and all(map(str.isdecimal, ids))
        lines.append(" ".join([verb, *(card_name(int(id)) for id in ids)]) if is_of_cards else move)
    assert sum(" for " in line for line in lines) > 50
    assert regalia.from_record("\n".join(lines)).record() == game.record()


def test_a_position_takes_names_in_its_lists_and_as_keys():
    def given(name):
        player = {"cards": [name(25), name(96)], "copies": {str(name(96)): "red"}}
        player |= {"reserved": [name(50)], "blind": [50], "strongholds": [name(17)]}
        market = [[name(card) for card in row] for row in position()["market"]]
        return position(player, market=market, options={"expansions": ["orient", "strongholds"]})

    by_name = given(card_name) | {"nobles": ["4 red 4 black", 2, 3]}
    assert regalia.from_position(by_name).position() == regalia.from_position(given(int)).position()
    with pytest.raises(regalia.BadPosition, match=r"cards\[0\] cannot be .*\(card 25\)"):
        table({"cards": ["red for 2 blue 2 green"]})
