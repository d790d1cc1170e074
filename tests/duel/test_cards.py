"""Reserving, paying, abilities and jokers."""

from collections import Counter

import pytest

import regalia
from regalia.core.game import aids_of
from tests.duel.tables import (
    BARE,
    CARDS,
    board,
    buying,
    listed,
    privileges,
    refused,
    seat,
    table,
    tokens,
)
from tests.support.games import play

KINDS = ("white", "blue", "green", "red", "black", "pearl")
# Four white bonuses, one green and two black.
BONUSES_FOR_57 = {"cards": [1, 2, 3, 5, 12, 21, 22]}


@pytest.mark.parametrize(
    ("level", "sums"),
    [
        (1, [30, 11, 6, 29, 26, 22, 22, 26, 26, 10]),
        (2, [24, 37, 9, 28, 26, 38, 38, 26, 26, 14]),
        (3, [13, 44, 13, 12, 29, 21, 21, 29, 29, 5]),
    ],
)
def test_each_level_has_the_printed_cards_points_crowns_bonuses_and_costs(level, sums):
    cards = [card for card in CARDS.values() if card["level"] == level]
    printed = [sum(card[key] for card in cards) for key in ("points", "crowns", "bonus_count")]
    costs = [sum(card["cost"].get(kind, 0) for card in cards) for kind in KINDS]
    assert [len(cards), *printed, *costs] == sums


def test_the_bonuses_and_abilities_are_shared_out_as_printed():
    cards = CARDS.values()
    bonuses = dict.fromkeys(KINDS[:5], 11) | {"joker": 9, "none": 3}
    assert Counter(card["bonus"] for card in cards) == bonuses
    abilities = {"none": 46, "extra_turn": 6, "take_gem": 5, "privilege": 5, "steal": 5}
    assert Counter(card["ability"] for card in cards) == abilities
    assert len({repr(card | {"id": 0}) for card in cards}) == 67
    assert not any(card["crowns"] and card["ability"] != "none" for card in cards)


def test_reserving_takes_a_chosen_gold_and_one_of_twelve_cards_or_three_decks():
    game = table({"reserved": [55, 57]})
    assert listed(game, "gold") == ["gold b3", "gold e4"]
    assert refused(game, "reserve 30") == "gold-first"
    assert len(play(game, "gold e4").legal_moves()) == len(listed(game, "reserve")) == 15
    assert refused(game, "take a1") == "choose-reserve"
    assert (tokens(play(game, "reserve 30")), game.to_move) == ({"gold": 1}, 1)


def test_there_is_no_reserving_with_three_cards_in_hand_or_no_gold_on_the_board():
    assert refused(table({"reserved": [55, 57, 59]}), "gold b3") == "reserve-full"
    game = table(board=board("w...."))
    assert game.view(None)["bag"]["gold"] == 3
    assert refused(game, "gold a1") == "no-gold"


def test_a_reserved_card_gives_nothing_and_buying_it_refills_nothing():
    game = buying(4, {"reserved": [4, 67]}, offer=[])
    before = game.view(None)
    assert (seat(game)["points"], seat(game)["crowns"]) == (0, 0)
    after = play(game, "buy 4").view(None)
    assert (after["pyramid"], after["decks"]) == (before["pyramid"], before["decks"])
    assert (seat(game)["cards"], seat(game)["crowns"]) == ([4], 1)


def test_a_card_reserved_from_the_pyramid_stays_known_and_one_from_a_deck_shows_only_its_level():
    game = play(table(), "gold b3", "reserve 30", "gold e4", "reserve deck 2")
    assert game.view(1)["players"][0]["reserved"] == [{"card": 30, "level": 1, "blind": False}]
    assert game.view(0)["players"][1]["reserved"] == [{"card": None, "level": 2, "blind": True}]
    assert CARDS[seat(game, 1)["reserved"][0]["card"]]["level"] == 2


def test_a_record_may_leave_out_a_blind_card_until_it_is_bought():
    game = table({"tokens": {"blue": 3}}, chance="manual", board=board("*ww.."))
    play(game, "gold a1", "reserve deck 1", "deal ?", "take b1", "buy 4", "pay")
    assert (seat(game)["cards"], seat(game)["reserved"]) == ([4], [])
    assert regalia.from_record(game.record()).position() == game.position()


def test_with_an_empty_deck_the_slot_stays_empty_and_that_deck_cannot_be_reserved_from():
    mover = {"cards": [55, 56, 58], "reserved": [57]}
    rival = {"cards": [60, 62, 64], "reserved": [59, 61, 63]}
    game = play(table(mover, rival), "gold b3")
    assert refused(game, "reserve deck 3") == "deck-empty"
    game.play("reserve 67")
    assert (game.view(None)["pyramid"][2], game.to_move) == ([None, 66, 65], 1)


def test_after_reserving_the_refill_is_seen_before_tokens_are_returned():
    mover = {"tokens": {"white": 4, "blue": 4, "green": 2}}
    game = play(table(mover, board=board("*...."), chance="manual"), "gold a1", "reserve 30")
    assert game.view(0)["dealing"] == {"level": 1, "column": 0}
    assert play(game, "deal 1").view(0)["phase"] == "return"


def test_after_buying_the_refill_follows_the_payment_and_precedes_the_jokers_colour():
    game = buying(27, {"cards": [1, 7], "tokens": {"gold": 1}}, chance="manual")
    phases = [play(game, move).view(0)["phase"] for move in ("buy 27", "pay", "deal 2")]
    assert phases == ["pay", "refill", "copy"]


def test_with_late_refill_no_choice_is_made_with_the_new_card_in_view():
    mover = {"cards": [1, 7], "tokens": {"white": 4, "blue": 1}, "privileges": 1}
    options = {"late_refill": True}
    game = buying(27, mover, options=options, board=board("g...."), chance="manual")
    assert [play(game, move).view(0)["phase"] for move in ("buy 27", "copy blue")] == [
        "copy",
        "refill",
    ]
    assert play(game, "deal 2").to_move == 1
    full = {"tokens": {"white": 4, "blue": 4, "green": 2}}
    game = table(full, options=options, board=board("*...."), chance="manual")
    assert play(game, "gold a1", "reserve 30").view(0)["phase"] == "return"
    assert play(game, "return gold").view(0)["phase"] == "refill"


def test_a_price_of_nothing_uses_the_action_and_spare_bonuses_give_nothing():
    game = play(table({"cards": [6, 7, 8, 10]}, offer=[4]), "buy 4")
    assert (game.to_move, tokens(game)) == (1, {})


def test_a_cards_bonus_does_not_cut_its_own_price_and_nothing_cuts_a_pearl():
    game = table({"cards": [21, 22], "tokens": {"white": 3, "pearl": 1}}, offer=[33], board=BARE)
    assert refused(game, "buy 33") == "cannot-afford"
    game = table({"cards": [6, 7, 12, 13]}, offer=[3], board=BARE)
    assert game.view(0)["prices"][0] == {
        "card": 3,
        "due": {"pearl": 1},
        "lacking": {"pearl": 1},
        "short": 1,
    }


def test_gold_may_stand_for_a_gem_or_a_pearl_that_the_buyer_holds():
    held = {"green": 2, "black": 3, "pearl": 1, "gold": 1}
    game = play(table(BONUSES_FOR_57 | {"tokens": held}, offer=[57], board=BARE), "buy 57")
    left = {move: tokens(play(game.copy(), move)) for move in game.legal_moves()}
    assert left == {
        "pay": {"gold": 1},
        "keep green": {"green": 1},
        "keep black": {"black": 1},
        "keep pearl": {"pearl": 1},
    }


def test_a_card_that_is_one_token_too_dear_cannot_be_bought():
    held = {"green": 2, "black": 2, "gold": 1}
    game = table(BONUSES_FOR_57 | {"tokens": held}, offer=[57], board=BARE)
    assert refused(game, "buy 57") == "cannot-afford"


def test_exactly_the_price_is_paid():
    game = table({"cards": [7], "tokens": {"blue": 4, "red": 1}}, offer=[4], board=BARE)
    assert tokens(play(game, "buy 4")) == {"blue": 2, "red": 1}


def test_take_gem_must_take_one_gem_of_the_cards_colour():
    game = play(buying(1, board=board("wwwbg", ".pp..")), "buy 1")
    assert game.legal_moves() == ["gem a1", "gem b1", "gem c1"]
    assert refused(game, "gem d1") == "wrong-gem"
    assert (tokens(play(game, "gem b1")), privileges(game)) == ({"white": 1}, [0, 0])


def test_take_gem_asks_only_where_there_is_a_choice_and_takes_only_from_the_board():
    game = play(buying(1, board=board("..w..")), "buy 1")
    assert (tokens(game), game.to_move) == ({"white": 1}, 1)
    game = play(buying(1, rival={"tokens": {"white": 2}}), "buy 1")
    assert (tokens(game), tokens(game, 1), game.to_move) == ({}, {"white": 2}, 1)


def test_steal_takes_a_gem_or_a_pearl_and_never_gold():
    game = play(buying(31, rival={"tokens": {"gold": 1, "red": 1}}), "buy 31")
    assert (tokens(game), tokens(game, 1), game.to_move) == ({"red": 1}, {"gold": 1}, 1)
    game = play(buying(31, rival={"tokens": {"gold": 1}}, board=board("w....")), "buy 31")
    assert (tokens(game), tokens(game, 1), game.to_move) == ({}, {"gold": 1}, 1)
    game = play(buying(31, rival={"tokens": {"gold": 1, "red": 1, "pearl": 1}}), "buy 31")
    assert game.legal_moves() == ["steal red", "steal pearl"]


@pytest.mark.parametrize(
    ("before", "after"), [((0, 2), [1, 2]), ((1, 2), [2, 1]), ((3, 0), [3, 0])]
)
def test_the_privilege_ability_takes_from_the_rival_only_if_the_supply_is_empty(before, after):
    game = buying(33, {"privileges": before[0]}, {"privileges": before[1]})
    assert privileges(play(game, "buy 33")) == after


def test_an_extra_turn_starts_once_tokens_are_returned_and_has_every_step():
    held = {"white": 4, "red": 4, "black": 1, "pearl": 1}
    mover = {"cards": [7, 8, 12, 13], "tokens": held, "privileges": 3}
    game = table(
        mover, {"tokens": {"blue": 4, "green": 4, "pearl": 1}}, [3], board=board("kkk**", "*....")
    )
    play(game, "privilege a1", "privilege b1", "privilege c1", "buy 3")
    assert (game.view(0)["phase"], game.view(0)["turn"]) == ("return", 1)
    play(game, "return white", "return red")
    assert (game.to_move, game.view(0)["turn"]) == (0, 2)
    dealt = play(game, "replenish").history[-3:]
    assert sorted(dealt) == ["deal pearl", "deal red", "deal white"]


def test_an_extra_turn_may_earn_another_and_an_ability_acts_only_once():
    held = {"blue": 2, "green": 4, "red": 2, "pearl": 2}
    game = play(table({"tokens": held}, offer=[3, 6], board=board("w....")), "buy 3", "buy 6")
    assert (game.to_move, game.view(0)["turn"]) == (0, 3)
    assert play(game, "take a1").to_move == 1


def test_a_joker_needs_a_bonus_to_be_bought_but_not_to_be_reserved():
    mover = {"cards": [30], "reserved": [2]}
    game = buying(27, mover, board=board("*...."))
    assert refused(game, "buy 27") == "nothing-to-copy"
    assert seat(play(game, "gold a1", "reserve 27"))["reserved"][1]["card"] == 27
    assert refused(buying(27, {"reserved": [27]}, offer=[]), "buy 27") == "nothing-to-copy"


def test_a_joker_gives_one_bonus_even_in_the_colour_of_a_double_card():
    player = seat(play(buying(27, {"cards": [30, 32]}), "buy 27"))
    assert (player["jokers"], player["bonuses"]["white"]) == ({"27": "white"}, 3)
    assert (player["colour_points"]["white"], player["points"]) == (2, 5)


def test_each_jokers_colour_is_chosen_afresh_among_the_bonuses_held():
    game = play(buying(27, {"cards": [2, 7, 28], "jokers": {"28": "white"}}), "buy 27")
    assert game.legal_moves() == ["copy white", "copy blue"]
    assert refused(game, "copy red") == "no-such-bonus"
    assert seat(play(game, "copy blue"))["jokers"] == {"27": "blue", "28": "white"}


def test_a_joker_copies_no_ability_and_keeps_its_own():
    game = play(buying(27, {"cards": [3]}), "buy 27")
    assert game.to_move == 1
    game = play(buying(66, {"cards": [16, 17, 44]}), "buy 66")
    assert (game.to_move, seat(game)["jokers"]) == (0, {"66": "red"})


@pytest.mark.parametrize("whites", ["w....", "ww..."])
def test_the_aids_count_a_cards_gem_among_the_tokens_to_return(whites):
    mover = {"cards": [16, 17, 21, 22], "tokens": {"blue": 4, "green": 4, "red": 2}}
    game = table(mover, offer=[1], board=board(whites))
    assert aids_of(game, 0, True)["outcomes"]["buy 1"]["returns"] == 1
