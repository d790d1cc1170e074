import re
from collections import Counter

import pytest

import regalia
from tests.citadels.tables import BASE_CAST, EDITIONS, position, seat

WITH_NINTH = [*BASE_CAST, "artist"]


def draft(players, seed=1, **options):
    """Each decision's seat, verb and number of choices, and the game after the draft."""
    game, steps = regalia.new("citadels", players, seed, **options), []
    while (verb := game.legal_moves()[0].split()[0]) in ("pick", "discard"):
        steps.append((game.to_move, verb, len(game.legal_moves())))
        game.play(game.legal_moves()[0])
    return steps, game


@pytest.mark.parametrize(("edition", "cards"), [("classic", 66), ("2016", 68)])
def test_everyone_starts_with_four_cards_and_two_coins(edition, cards):
    view = regalia.new("citadels", 4, edition=edition).view(0)
    assert {(player["hand_size"], player["coins"]) for player in view["players"]} == {(4, 2)}
    assert view["deck_size"] == cards - 16


def test_the_editions_have_all_their_cards():
    counts = {
        name: (len(own["characters"]), len(own["districts"]) - 17) for name, own in EDITIONS.items()
    }
    assert counts == {"classic": (18, 24), "2016": (27, 30)}


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(
    ("players", "cast", "face_up", "packs"),
    [
        (4, BASE_CAST, 2, "5432"), (5, BASE_CAST, 1, "65432"), (6, BASE_CAST, 0, "765432"),
        (7, BASE_CAST, 0, "7654322"), (4, WITH_NINTH, 3, "5432"), (5, WITH_NINTH, 2, "65432"),
        (6, WITH_NINTH, 1, "765432"), (7, WITH_NINTH, 0, "8765432"), (8, WITH_NINTH, 0, "87654322"),
        (3, WITH_NINTH, 0, "876432"),
    ],
)  # fmt: skip
def test_the_pack_travels_from_the_crown(edition, players, cast, face_up, packs):
    steps, game = draft(players, edition=edition, characters=cast)
    assert steps == [(at % players, "pick", int(size)) for at, size in enumerate(packs)]
    assert len(game.view(None)["face_up"]) == face_up


def test_three_players_draft_two_each():
    assert [(who, size) for who, _, size in draft(3)[0]] == [
        (0, 7),
        (1, 6),
        (2, 5),
        (0, 4),
        (1, 3),
        (2, 2),
    ]


def test_with_two_players_only_the_first_discard_is_random():
    steps, game = draft(2)
    assert steps == [
        (0, "pick", 7),
        (1, "pick", 6),
        (1, "discard", 5),
        (0, "pick", 4),
        (0, "discard", 3),
        (1, "pick", 2),
    ]
    assert sum(move.startswith("deal down") for move in game.history) == 1


def test_the_seventh_player_may_take_the_face_down_card():
    game = regalia.new("citadels", 7, seed=1)
    for _ in range(6):
        game.play(game.legal_moves()[0])
    hidden = next(move for move in game.history if move.startswith("deal down")).split()[-1]
    assert f"pick {hidden}" in game.legal_moves()


@pytest.mark.parametrize(("edition", "odds"), [("classic", 1 / 8), ("2016", 1 / 6)])
def test_5_rank_4_is_never_face_up_but_may_be_face_down(edition, odds):
    game = regalia.new("citadels", 4, edition=edition, chance="manual")
    while not game.legal_moves()[0].startswith("deal down"):
        assert "deal up king" not in game.legal_moves()
        game.play(game.legal_moves()[0])
    assert dict(game.chance_outcomes())["deal down king"] == pytest.approx(odds)


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (8, {"characters": BASE_CAST}, "8 players need a character of rank 9"),
        (3, {"edition": "2016", "characters": BASE_CAST}, "3 players need"),
        (2, {"characters": WITH_NINTH}, "without rank 9"),
        (4, {"characters": [*BASE_CAST, "queen"]}, "queen needs at least 5"),
        (
            2,
            {"characters": [*BASE_CAST[:3], "emperor", *BASE_CAST[4:]]},
            "emperor needs at least 3",
        ),
        (4, {"characters": [*BASE_CAST, "witch"]}, "one character of rank 1, and has 2"),
        (4, {"characters": BASE_CAST[1:]}, "one character of rank 1, and has 0"),
        (
            4,
            {"characters": [*BASE_CAST[:7], "diplomat"], "purple": ["graveyard"]},
            "graveyard must be left out",
        ),
        (4, {"city_size": 7, "purple": ["bell-tower"]}, "bell-tower must be left out"),
        (4, {"characters": [*BASE_CAST[:7], "marshal"]}, "cannot be 'marshal'"),
        (4, {"purple": ["ball-room"]}, "cannot be 'ball-room'"),
        (4, {"purple": ["keep", "Keep"]}, "names keep twice"),
        (4, {"city_size": 9}, "from 5 to 8"),
        (4, {"city_size": 4}, "from 5 to 8"),
        (4, {"preset": "quick", "purple": ["bell-tower"]}, "cities of 5, the bell-tower"),
        (4, {"preset": "cunning-agents"}, "choose from first-game"),
    ],
)
def test_an_illegal_mix_is_refused_with_the_reason(players, options, cause):
    with pytest.raises(regalia.BadOption, match=cause):
        regalia.new("citadels", players, **options)


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("players", range(2, 9))
def test_every_preset_fits_every_table(edition, players):
    for preset in EDITIONS[edition]["presets"]:
        options = regalia.new("citadels", players, edition=edition, preset=preset).options
        usual_size = 7 if edition == "2016" and players > 3 else 8
        assert options["city_size"] == (5 if preset == "quick" else usual_size)
        assert edition == "classic" or len(options["purple"]) == 14


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_quick_preset_is_the_first_game_with_smaller_cities(edition):
    first = regalia.new("citadels", edition=edition).options
    for given, size in (({}, 5), ({"city_size": 6}, 6)):
        quick = regalia.new("citadels", edition=edition, preset="quick", **given).options
        assert quick == first | {"city_size": size}


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("size", [5, 6])
def test_a_short_game_ends_with_the_round_that_completes_a_city(edition, size):
    for players in range(2, 9):
        game = regalia.new(
            "citadels", players, players, edition=edition, preset="random", city_size=size
        )
        assert "bell-tower" not in game.options["purple"]
        player, rounds_with_full_city = regalia.bot("greedy", 1), set()
        while not game.is_over:
            game.play(player.choose(game))
            view = game.view(None)
            if max(seat["size"] for seat in view["players"]) >= size:
                rounds_with_full_city.add(view["round"])
        assert rounds_with_full_city == {view["round"]}
        assert regalia.from_record(game.record()).winners == game.winners


def test_the_hebrew_preset_has_both_house_rules():
    options = regalia.new("citadels", preset="hebrew").options
    assert (options["city_size"], options["gather_first"], options["spare_own_city"]) == (
        8,
        True,
        True,
    )


def test_names_are_read_as_people_write_them():
    game = regalia.new("citadels", edition=2016, purple="Thieves’ Den, school of magic")
    assert game.options["purple"] == ["school-of-magic", "thieves-den"]
    assert game.move_text("Destroy ۱, Town Hall") == "destroy 1 town-hall"
    with pytest.raises(regalia.IllegalMove, match="did you mean temple"):
        game.play("build tempel")


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (
            position(seat(hand="palace palace", city="palace"), seat(city="palace")),
            "one palace too many",
        ),
        (position(seat("king"), seat("king")), "king, who is in two places"),
        (position(seat("king thief")), "must have 1 of the characters, not 2"),
        (position(seat(coins=-1)), "coins must be a whole number"),
        (position(seat(city="temple", beautified="manor")), "not in the city"),
        (position(seat("king"), killed="king"), "marked"),
        (position(seat(), museum=["temple"]), "museum that is in no city"),
        (position(seat(), crown=4), "from 0 to 3"),
        (position(seat(city="secret-vault"), edition="2016"), "never built"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_impossible_position_is_refused(given, cause):
    with pytest.raises(regalia.BadPosition, match=re.escape(cause)):
        regalia.from_position(given)


def test_deals_follow_the_number_of_copies():
    odds = Counter(dict(regalia.new("citadels", chance="manual").chance_outcomes()))
    assert (odds["deal manor"], odds["deal keep"], odds["deal library"]) == (5 / 66, 2 / 66, 1 / 66)
