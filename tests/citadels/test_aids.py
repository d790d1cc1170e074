"""What the table warns of, and what the editor is told, in Citadels."""

from itertools import islice

import pytest

import regalia
from regalia.core.game import aids_of
from tests.citadels.tables import EIGHT, Table, revised, seat
from tests.support.games import walk


def aids(table):
    return aids_of(table.game, table.game.to_move, True)


def gathered(make, character, *seats, **keys):
    return make(*seats, **keys).call(character).play("gather coins")


def test_an_income_in_cards_is_never_offered_as_a_gain_and_the_park_is_pointed_out():
    table = gathered(revised, "patrician", seat("patrician", city="park manor"))
    found = aids(table)
    assert (found["gains"], found["forfeits"]["end"]) == ([], ["income"])
    assert found["cautions"] == {"income": "park"}
    with_a_card = gathered(revised, "patrician", seat("patrician", 0, "palace", "park manor"))
    assert not aids(with_a_card)["cautions"]


@pytest.mark.parametrize(
    ("player", "lost"),
    [
        (seat("king", 0, "castle", "manor palace"), ["income", "build castle"]),
        (seat("king", 0, "fortress", "framework"), ["use framework fortress"]),
        (seat("king", 0, "necropolis", "temple"), ["use necropolis temple"]),
        (seat("king", 0, "fortress", "museum"), []),
    ],
)
def test_ending_a_turn_names_every_way_to_build_that_it_gives_up(player, lost):
    assert aids(gathered(revised, "king", player))["forfeits"]["end"] == lost


def test_in_the_last_round_ending_a_turn_names_a_point_that_it_gives_up():
    players = seat("king", 0, "fortress", "museum"), seat("warlord", city=EIGHT)
    assert aids(gathered(revised, "king", *players))["forfeits"]["end"] == ["use museum fortress"]


def test_a_character_that_no_rival_can_hold_is_pointed_out():
    players = seat("assassin king"), seat("thief warlord")
    table = Table(*players, players=2, face_up=["bishop"]).call("assassin")
    assert aids(table)["cautions"] == {"kill bishop": "face-up", "kill king": "own-character"}


def test_a_warning_against_a_character_is_true_and_misses_none_that_the_view_rules_out():
    met = set()
    for players in (2, 4, 7):
        game = regalia.new("citadels", players, players)
        for moment in islice(walk(game, players), 150):
            named = [move for move in moment.legal_moves() if move.startswith(("kill", "rob"))]
            if not named:
                continue
            mover = moment.to_move
            cautions = aids_of(moment, mover, True)["cautions"]
            rivals = [
                other for at, other in enumerate(moment.view(mover)["players"]) if at != mover
            ]
            possible = {character for rival in rivals for character in rival["suspects"]}
            for move in named:
                assert (move in cautions) == (move.split()[1] not in possible)
            met |= set(cautions.values())
    assert met >= {"face-up", "own-character", "unheld"}


def test_an_attack_on_ones_own_city_and_a_reach_into_an_empty_hand_are_pointed_out():
    players = seat("warlord", city="temple armory"), seat(city="tavern")
    assert aids(gathered(revised, "warlord", *players))["cautions"] == {
        "destroy 0 temple": "own-district",
        "destroy 0 armory": "own-district",
        "use armory 0 temple": "own-district",
    }
    magician = Table(seat("magician"), seat(hand="temple"), seat(hand="manor")).call("magician")
    assert aids(magician)["cautions"] == {"swap 3": "empty-hand"}


def test_a_spy_who_knows_a_hand_is_told_which_colours_it_lacks():
    players = seat("spy king"), seat("assassin warlord", hand="palace")
    table = revised(*players, players=2).call("spy")
    assert not aids(table)["cautions"]
    position = table.play("spy 1 red").game.position()
    position["turn"]["power_uses"] = 0
    cautions = aids_of(regalia.from_position(position), 0, True)["cautions"]
    assert set(cautions) == {f"spy 1 {colour}" for colour in ("blue", "green", "red", "purple")}


def test_a_card_that_is_never_built_has_no_price():
    table = gathered(revised, "king", seat("king", 0, "secret-vault keep", "factory"))
    assert aids(table)["prices"] == {"keep": 2}


def test_a_haunted_district_says_which_colour_it_counts_as():
    city = Table(seat("king", city="manor temple tavern keep haunted-city")).call("king")
    colours = {built["card"]: built["counts_as"] for built in aids(city)["cities"][0]["districts"]}
    assert (colours["haunted-city"], len(set(colours.values()))) == ("red", 5)


@pytest.mark.parametrize(
    ("player", "keys", "why"),
    [
        (seat(city="castle castle"), {}, "repeated"),
        (seat(city="castle castle"), {"in_deck": "quarry"}, None),
        (seat(city="castle castle castle"), {"in_deck": "quarry"}, "repeated"),
        (seat(city="castle castle castle"), {"in_deck": "quarry", "edition": "2016"}, None),
        (seat(city="castle castle castle"), {"cast": "wizard"}, None),
        (seat(city="castle", beautified="castle"), {}, "no-artist"),
        (seat(city="castle", beautified="castle"), {"cast": "artist"}, None),
        (seat(city=EIGHT), {}, "complete"),
    ],
)
def test_a_position_that_no_game_reaches_still_opens_and_is_called_impossible(player, keys, why):
    cause = aids(Table(player, **keys))["impossible"]
    assert (cause and cause["details"]["why"]) == why
