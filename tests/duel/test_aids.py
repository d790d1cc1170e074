"""What the table is told beside the view."""

from regalia.core.game import aids_of
from tests.duel.tables import board, buying, table
from tests.support.games import play


def codes(game, key):
    return {move: cause["code"] for move, cause in aids_of(game, 0, True)[key].items()}


def test_a_line_whose_ends_can_be_taken_says_what_breaks_it():
    refusals = codes(table(), "refusals")
    assert (refusals["take a3 b3 c3"], refusals["take c3 d3 e3"]) == ("cell-gold", "cell-empty")


def test_with_a_gold_to_take_every_card_and_deck_can_be_reserved():
    assert codes(table(), "unreservable") == codes(play(table(), "gold b3"), "unreservable") == {}


def test_without_a_gold_or_without_room_nothing_can_be_reserved():
    no_gold = codes(table(board=board("wb...")), "unreservable")
    full = codes(table({"reserved": [55, 57, 59]}), "unreservable")
    assert (list(no_gold.values()), list(full.values())) == (
        ["no-gold"] * 15,
        ["reserve-full"] * 15,
    )


def test_an_empty_deck_is_known_before_the_gold_is_taken():
    mover = {"cards": [56, 58, 60], "reserved": [55, 57]}
    game = table(mover, {"cards": [62, 64], "reserved": [59, 61, 63]})
    assert codes(game, "unreservable") == {"reserve deck 3": "deck-empty"}
    assert codes(play(game, "gold b3"), "unreservable") == {"reserve deck 3": "deck-empty"}


def test_a_purchase_says_whether_it_wins():
    nine_in_red = {"cards": [45, 61, 62]}
    wins = {
        card: aids_of(buying(card, nine_in_red), 0, True)["outcomes"][f"buy {card}"]["wins"]
        for card in (20, 5)
    }
    assert wins == {20: True, 5: False}


def test_a_purchase_wins_if_the_colour_of_its_joker_or_its_royal_would():
    def wins(card, mover):
        return aids_of(buying(card, mover), 0, True)["outcomes"][f"buy {card}"]["wins"]

    assert wins(27, {"cards": [45, 61, 62]})
    assert wins(27, {"cards": [45, 61, 62, 1]})
    assert not wins(27, {"cards": [45, 61, 1]})
    seventeen = {"cards": [55, 57, 9, 54, 60], "royals": [1]}
    assert wins(4, seventeen)
    assert not wins(4, seventeen | {"cards": [55, 57, 9, 54]})
