import pytest

from tests.citadels.tables import EIGHT, SEVEN, Table, revised, score, seat

FOUR_COLOURS = "manor temple tavern watchtower"


def king(coins=0, hand="", city="", *others, edition="classic", **keys):
    return Table(seat("king", coins, hand, city), *others, edition=edition, **keys)


def test_40_library_and_observatory_together():
    table = king(city="library observatory", chance="manual").play(
        "gather cards, deal manor, deal temple, deal docks"
    )
    assert (table.play("keep manor, keep docks").hand(0), table.buried) == (
        ["manor", "docks"],
        [["temple"]],
    )
    assert len(king(city="library observatory", edition="2016").play("gather cards").hand(0)) == 3


def test_41_they_and_the_gold_mine_change_only_gathering():
    city = "library observatory gold-mine smithy"
    table = (
        revised(seat("navigator", 2, city=city)).call("navigator").play("bonus coins, use smithy")
    )
    assert (table.coins[0], len(table.hand(0)), table.play("gather coins").coins[0]) == (4, 3, 7)


@pytest.mark.parametrize(("edition", "coins"), [("classic", 1), ("2016", 2)])
def test_42_a_district_works_in_the_turn_it_is_built_and_once_a_turn(edition, coins):
    table = king(3, "laboratory temple manor", edition=edition).play(
        "gather coins, build laboratory, use laboratory temple"
    )
    assert (table.coins[0], table.buried, table.legal("use")) == (coins, [["temple"]], [])


def test_43_the_school_of_magic_adds_to_income_only_where_there_is_one():
    assert king(city="school-of-magic").play("income").coins[0] == 1
    assert not Table(seat("architect", city="school-of-magic")).call("architect").legal("income")
    assert score("manor temple tavern school-of-magic") == 11
    table = revised(seat("abbot", city="school-of-magic temple")).play("income cards 1")
    assert (table.coins[0], len(table.hand(0)), table.legal("income")) == (1, 1, [])


def test_44_the_haunted_city_earns_nothing_and_once_recoloured_is_not_purple():
    assert not king(city="haunted-city").legal("income")
    assert score("manor temple tavern haunted-city") == 7
    assert score("manor temple tavern keep haunted-city") == 10 + 3


def test_45_its_one_colour_serves_every_bonus_and_the_best_is_taken():
    assert score("manor temple tavern wishing-well haunted-city") == 12 + 3
    assert score("manor castle capitol ivory-tower haunted-quarter", "2016") == 19 + 3
    assert score("ivory-tower haunted-quarter", "2016") == 7 + 5


@pytest.mark.parametrize(
    ("edition", "name", "bonus"), [("classic", "haunted-city", 0), ("2016", "haunted-quarter", 3)]
)
def test_46_only_the_classic_one_stays_purple_when_built_in_the_last_round(edition, name, bonus):
    table = king(0, name, "manor temple tavern keep", seat(city=EIGHT), edition=edition)
    assert table.play(f"gather coins, build {name}").end_round().game.scores[0] == 10 + bonus


def test_46_a_swap_in_the_last_round_does_not_count_as_building_it():
    table = Table(
        seat("diplomat", city="manor temple tavern keep market"),
        seat("king", city="haunted-city"),
        seat(city=EIGHT),
    )
    table.call("diplomat").play("gather coins, exchange 1 haunted-city, cede market, end")
    assert (table.game.is_over, table.game.scores[0]) == (True, 13)


def test_47_the_classic_quarry_allows_pairs_and_the_2016_one_any_number():
    holdings = 9, "temple tavern", "quarry temple temple tavern"
    assert king(*holdings).play("gather coins").legal("build") == ["build tavern"]
    assert len(king(*holdings, edition="2016").play("gather coins").legal("build")) == 2


def test_49_the_classic_armory_hits_a_complete_city_whose_bonus_and_last_round_stand():
    table = king(0, "", "armory", seat(city=EIGHT)).play("use armory 1 castle").end_round()
    assert (table.game.is_over, table.game.scores[:2], table.buried[0]) == (
        True,
        [0, 12 + 4],
        ["castle", "armory"],
    )


def test_50_the_2016_armory_neither_hits_a_complete_city_nor_fires_from_one():
    assert king(0, "", "armory docks", seat(city=SEVEN), edition="2016").legal("use") == [
        "use armory 0 docks"
    ]
    assert not king(0, "", f"armory {SEVEN}", seat(city="docks"), edition="2016").legal("use")


def test_51_the_armory_ignores_keep_wall_and_shield():
    table = Table(seat("warlord", city="armory"), seat("bishop", city="keep great-wall")).call(
        "warlord"
    )
    assert table.play("use armory 1 keep").city(1) == ["great-wall"]


def ring(*others, city=""):
    return king(3, "bell-tower", city, *others).play(
        "gather coins, build bell-tower, use bell-tower"
    )


def completion(table):
    return [player["points"]["completion"] for player in table.view()["players"]]


def test_52_the_bell_completes_every_city_of_seven_at_once():
    table = ring(seat(city=SEVEN), seat("warlord"), city="manor castle temple church tavern market")
    assert completion(table) == [4, 4, 0, 0]
    assert not table.call("warlord").play("gather coins").legal("destroy")
    assert completion(ring(seat(city=SEVEN), seat(city=EIGHT))) == [0, 2, 4, 0]


def test_53_losing_the_bell_restores_eight_only_if_no_city_is_complete():
    def size_after(*others):
        table = ring(seat("warlord", 9), *others).call("warlord")
        return table.play("gather coins, destroy 0 bell-tower").view()["size_to_complete"]

    assert (size_after(), size_after(seat(city=SEVEN))) == (8, 7)
    table = ring(seat("diplomat", city="palace")).call("diplomat")
    assert (
        table.play("gather coins, exchange 0 bell-tower, cede palace").view()["size_to_complete"]
        == 7
    )


def test_54_the_lighthouse_finds_any_card_which_may_be_built_at_once():
    table = Table(
        seat("architect", 9, "lighthouse"), buried=["university"], in_deck="university"
    ).call("architect")
    table.play("gather coins, build lighthouse, use lighthouse, keep university, build university")
    assert (table.city(0), table.buried) == (["university", "lighthouse"], [])


def test_55_the_factory_cuts_the_price_and_the_refund_but_not_the_value():
    table = (
        Table(seat("alchemist", 3, "library", "factory"))
        .call("alchemist")
        .play("gather coins, build library")
    )
    assert (table.coins[0], table.game.scores[0], table.play("end").coins[0]) == (0, 12, 5)


def test_56_coins_on_districts_and_tucked_cards_are_not_held():
    table = Table(
        seat("artist", 0, "temple manor", "imperial-treasury map-room museum poor-house")
    ).call("artist")
    table.play("gather coins, beautify museum, beautify map-room, use museum temple")
    assert table.game.scores[0] == 18 + 2 + 1 + 1
    assert table.play("end").coins[0] == 1


def test_56_the_secret_vault_is_never_built_and_scores_from_the_hand_only_at_the_end():
    table = king(9, "secret-vault", "map-room", seat(city=SEVEN), edition="2016").play(
        "gather coins"
    )
    assert (table.legal("build"), table.game.scores[0]) == ([], 6)
    assert (table.end_round().game.scores[0], table.view()["players"][0]["hand"]) == (
        9,
        ["secret-vault"],
    )


def test_57_the_basilica_reads_value():
    assert score("basilica temple manor castle", "2016") == 12 + 2
    assert (
        score("basilica temple manor castle", "2016", beautified="basilica temple castle") == 15 + 3
    )


def test_58_the_monument_counts_double_only_toward_completion_and_needs_a_small_city():
    assert score("monument manor temple church tavern market", "2016") == 13 + 4
    assert score("monument capitol", "2016") == 9
    assert king(9, "monument", FOUR_COLOURS, edition="2016").play("gather coins").legal("build")
    assert (
        not king(9, "monument", f"{FOUR_COLOURS} docks", edition="2016")
        .play("gather coins")
        .legal("build")
    )


def test_58_the_capitol_may_count_itself_and_the_statue_follows_the_last_crown():
    assert score("capitol keep stables", "2016") == 10 + 3
    table = revised(seat("assassin"), seat("king", city="statue"), seat(city=SEVEN)).play(
        "kill king"
    )
    assert (table.game.scores[1], table.end_round().game.scores[1]) == (3, 8)


def test_59_framework_and_necropolis_use_the_limit_and_may_cost_a_keep():
    table = king(0, "palace temple manor", "framework manor", edition="2016").play("gather coins")
    assert table.legal("use") == ["use framework palace", "use framework temple"]
    assert (table.play("use framework palace").city(0), table.legal("build")) == (
        ["manor", "palace"],
        [],
    )
    table = king(0, "necropolis temple", "keep", edition="2016").play(
        "gather coins, use necropolis keep"
    )
    assert (table.city(0), table.coins[0], table.legal("build")) == (["necropolis"], 2, [])


def test_the_thieves_den_takes_cards_for_coins():
    table = king(2, "thieves-den temple manor docks", edition="2016").play(
        "gather coins, use thieves-den, spend temple"
    )
    assert "done" not in table.legal()
    table.play("spend manor, done")
    assert (table.city(0), table.coins[0], table.buried) == (
        ["thieves-den"],
        0,
        [["manor", "temple"]],
    )


def test_the_stables_are_outside_the_limit():
    assert king(9, "stables temple church", edition="2016").play(
        "gather coins, build temple"
    ).legal("build") == ["build stables"]


def test_the_wishing_well_counts_itself_only_in_2016():
    assert (score("wishing-well keep"), score("wishing-well keep", "2016")) == (9, 10)


def at_the_theater(players):
    table = revised(seat(city="theater"), players=players)
    while not table.legal("use theater"):
        table.play(table.legal()[0])
    return table, [table.view(at)["players"][at]["characters"] for at in (0, 1)]


def test_the_theater_swaps_characters_after_the_draft():
    table, (own, theirs) = at_the_theater(4)
    table.play("use theater 1")
    assert [player["characters"] for player in table.game.position()["players"][:2]] == [
        theirs,
        own,
    ]


def test_60_with_two_characters_the_owner_picks_one_to_give_and_gets_one_at_random():
    table, (own, theirs) = at_the_theater(2)
    table.game = table.game.copy(chance="manual")
    assert table.play("use theater 1").legal() == [f"offer {name}" for name in own]
    assert table.play(f"offer {own[0]}").game.chance_outcomes() == [
        (f"deal {name}", 0.5) for name in theirs
    ]
    assert set(table.play(f"deal {theirs[1]}").view(0)["players"][0]["characters"]) == {
        own[1],
        theirs[1],
    }


def test_a_university_and_a_temple_are_nine_points_and_five_colours_three_more():
    assert (score("university temple"), score(f"{FOUR_COLOURS} keep")) == (9, 12)


def test_71_first_to_complete_goes_by_order_and_every_district_scores():
    seats = seat("king", 9, "docks", SEVEN), seat("architect", 9, "docks harbor", SEVEN)
    table = Table(*seats).play("gather coins, build docks").call("architect")
    table.play("gather coins, build docks, build harbor").end_round()
    assert (table.game.is_over, table.game.scores[:2]) == (True, [17 + 4, 21 + 2])


def test_a_short_game_ends_at_seven_and_any_game_after_a_hundred_rounds():
    assert king(0, "", SEVEN, options={"city_size": 7}).end_round().game.is_over
    assert king(round=100).end_round().view()["result"]["reason"] == "round-limit"


def winners(*seats, edition="classic", first="gather coins"):
    return Table(*seats, edition=edition, round=100).play(first).end_round().game.winners


def test_72_a_classic_tie_goes_to_district_values_then_coins_and_is_then_shared():
    assert winners(
        seat("thief", 9, city="university"), seat("king", city="manor castle", beautified="manor")
    ) == [1]
    assert winners(seat("thief", 1, city="manor"), seat("king", city="docks")) == [0]
    assert winners(seat("thief", city="manor"), seat("king", city="docks")) == [0, 1]


def test_73_a_2016_tie_goes_to_the_highest_rank_shown():
    def winner(second, first):
        killer = "witch" if "bewitch" in first else "assassin"
        return winners(
            seat("magician", city="manor"),
            seat(second, city="docks"),
            seat(killer),
            edition="2016",
            first=first,
        )

    assert winner("warlord", "gather coins") == winner("king", "kill king") == [1]
    assert winner("warlord", "kill warlord") == [0]
    seats = seat("witch", city="manor"), seat("thief", city="docks"), seat("warlord")
    assert winners(*seats, edition="2016", first="gather coins, bewitch warlord") == [1]
