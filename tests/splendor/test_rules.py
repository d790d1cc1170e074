import json
from pathlib import Path

import pytest

import regalia
from regalia.core.rollouts import perft
from tests.splendor.tables import (
    CARDS,
    MARKET,
    bonuses,
    holding,
    table,
    takes,
    tokens,
    two_nobles_in_reach,
)
from tests.support.games import play

PERFT = json.loads((Path(__file__).parent / "perft.json").read_text())
THREE = "take white blue green"


def refused(game, move):
    before = game.position()
    with pytest.raises(regalia.IllegalMove) as caught:
        game.play(move)
    assert game.position() == before
    return str(caught.value)


@pytest.mark.parametrize("case", PERFT)
def test_move_trees_match_an_independent_count(case):
    state = regalia.from_position(case["position"], chance="manual")._referee.state
    assert [perft(state, depth + 1) for depth in range(len(case["counts"]))] == case["counts"]


@pytest.mark.parametrize(("players", "length"), [(2, 96.6), (3, 129.7), (4, 194.0)])
def test_random_games_last_as_long_as_in_other_engines(players, length):
    result = regalia.new("splendor", players, chance="manual").rollouts(30_000, seed=1)
    assert result.decisions / 30_000 == pytest.approx(length, abs=0.6)


@pytest.mark.parametrize(("players", "pile"), [(2, 4), (3, 5), (4, 7)])
def test_the_table_is_laid_for_the_number_of_players(players, pile):
    view = regalia.new("splendor", players).view(None)
    assert list(view["bank"].values()) == [pile] * 5 + [5]
    assert len(view["nobles"]) == players + 1
    assert (view["decks"], view["to_move"]) == ([36, 26, 16], 0)


def test_three_different_gems_must_be_three():
    assert refused(table(), "take white blue") == "take 3 different gems, not 2"


def test_with_two_piles_left_one_takes_one_of_each():
    game = table(holding(white=4, blue=3), holding(blue=1, green=4, red=1, black=1))
    assert takes(game) == ["take red black"]


def test_short_takes_allow_one_or_two_gems():
    game = table(options={"short_takes": True})
    assert len(takes(game)) == 10 + 10 + 5 + 5
    assert tokens(play(game, "take red"), 0) == {"red": 1}


@pytest.mark.parametrize(
    ("red", "short_takes", "sizes"),
    [(0, False, {2, 3}), (1, False, {2}), (1, True, {1, 2}), (2, False, {1}), (3, True, set())],
)
def test_under_a_strict_limit_a_take_must_fit(red, short_takes, sizes):
    options = {"strict_limit": True, "short_takes": short_takes}
    game = table(holding(white=3, blue=3, green=1, red=red), options=options)
    assert {len(move.split()) - 1 for move in takes(game)} == sizes
    if red:
        assert f"have room for {3 - red} more" in refused(game, "take white blue black")


def test_under_a_strict_limit_a_full_hand_reserves_without_gold():
    game = table(holding(white=3, blue=3, green=3, red=1), options={"strict_limit": True})
    assert "gold" not in tokens(play(game, "reserve 41"), 0)
    assert game.to_move == 1


@pytest.mark.parametrize("short_takes", [False, True])
def test_under_a_strict_limit_nobody_ever_returns_a_token(short_takes):
    for seed in range(10):
        game = regalia.new(
            "splendor", 2 + seed % 3, seed, strict_limit=True, short_takes=short_takes
        )
        bot = regalia.bot("random", seed)
        while not game.is_over:
            game.play(bot.choose(game))
        assert not any(move.startswith("return") for move in game.history)
        assert regalia.from_record(game.record()).position() == game.position()


def test_two_alike_need_a_pile_of_four():
    assert "needs a pile of 4, and it has 3" in refused(table({}, holding(red=1)), "take red red")


def test_holding_eight_one_may_take_two_alike():
    game = play(table(holding(white=4, blue=4)), "take red red")
    assert (tokens(game, 0)["red"], game.to_move) == (2, 1)


def test_holding_nine_one_takes_three_and_returns_exactly_two():
    game = play(table(holding(red=4, black=4, gold=1)), THREE)
    assert "return 2" in refused(game, "take red red")
    assert play(game, "return white").to_move == 0
    assert play(game, "return gold").to_move == 1
    assert sum(tokens(game, 0).values()) == 10


def test_holding_ten_a_reserve_brings_gold_and_any_token_goes_back_after_the_refill():
    game = play(table(holding(white=4, blue=4, red=2)), "reserve 41")
    assert game.view(0)["market"][1][0] is not None
    assert game.legal_moves() == ["return white", "return blue", "return red", "return gold"]


def test_one_may_reserve_when_the_gold_is_gone():
    game = play(table({}, holding(gold=5)), "reserve 41")
    assert (tokens(game, 0), game.position()["players"][0]["reserved"]) == ({}, [41])


def test_three_reserved_cards_are_the_most():
    assert "already hold 3" in refused(table({"reserved": [5, 6, 7]}), "reserve deck 1")


def test_an_empty_deck_cannot_be_reserved_from_and_leaves_its_slot_empty():
    game = table({}, {"cards": list(range(75, 91))}, options={"target": 99}, nobles=[])
    assert refused(game, "reserve deck 3") == "deck 3 is empty"
    assert play(game, "reserve 72").view(0)["market"][2] == [71, None, 73, 74]


def test_only_its_owner_sees_a_blind_reserve():
    game = play(table(), "reserve deck 2", "reserve 71")
    (card,) = game.position()["players"][0]["reserved"]
    assert game.view(0)["players"][0]["reserved"] == [{"card": card, "level": 2, "blind": True}]
    for other in (1, None):
        assert game.view(other)["players"][0]["reserved"][0]["card"] is None
        assert [e["card"] for e in game.events(other) if e["type"] == "draw"] == [None]
    assert game.view(0)["players"][1]["reserved"][0]["card"] == 71


def test_a_refusal_does_not_tell_whether_a_rival_holds_the_card():
    held = table({}, {"reserved": [50], "blind": [50]})
    assert refused(held, "buy 50") == refused(
        table({}, {"reserved": [51], "blind": [51]}), "buy 50"
    )


def test_bonuses_cut_the_price_and_the_rest_goes_to_the_bank():
    game = table({"cards": bonuses(red=2), "tokens": {"red": 2}})
    assert {"card": 17, "due": {"red": 1}, "lacking": {}, "short": 0} in game.view(0)["prices"]
    view = play(game, "buy 17").view(0)
    assert (view["bank"]["red"], view["players"][0]["bonuses"]["green"]) == (3, 1)
    assert view["market"][0][:3] == MARKET[0][:3]
    assert CARDS[view["market"][0][3] - 1]["level"] == 1


def test_a_card_too_dear_says_what_is_lacking():
    assert refused(table(holding(red=1)), "buy 17") == "card 17 needs 2 more red"


def test_gold_makes_up_for_missing_gems_without_a_question():
    game = play(table(holding(red=1, gold=2)), "buy 17")
    assert (tokens(game, 0), game.to_move) == ({}, 1)


def test_spare_gold_may_stand_for_a_gem_that_is_held():
    game = play(table(holding(red=3, gold=2)), "buy 17")
    assert game.legal_moves() == ["keep red", "pay"]
    assert tokens(play(game.copy(), "pay"), 0) == {"gold": 2}
    assert tokens(play(game.copy(), "keep red", "pay"), 0) == {"red": 1, "gold": 1}
    assert tokens(play(game, "keep red", "keep red"), 0) == {"red": 2}
    assert game.to_move == 1


def test_buying_a_reserved_card_frees_its_place_and_keeps_the_others_hidden():
    game = play(table({"reserved": [6, 50], "blind": [50], "tokens": {"blue": 3}}), "buy 6")
    assert game.view(1)["players"][0]["reserved"] == [{"card": None, "level": 2, "blind": True}]
    assert game.view(1)["market"] == MARKET


def test_a_card_dealt_unseen_is_named_when_it_is_bought():
    game = regalia.from_position(table(holding(blue=3)).position(), chance="manual")
    play(game, "reserve deck 1")
    assert "deal ?" not in game.legal_moves()
    play(game, "deal ?", "take white green red")
    assert game.view(0)["decks"][0] == 35
    assert regalia.from_position(game.position()).position() == game.position()
    assert "needs" in refused(game, "buy 9")
    play(game, "buy 6", "pay")
    assert (game.view(0)["decks"][0], game.position()["players"][0]["cards"]) == (35, [6])
    assert regalia.from_record(game.record()).position() == game.position()


def stuck(seat):
    gems = [{"white": 4, "blue": 4, "green": 2}, {"red": 4, "black": 4, "green": 2}][seat]
    return {"tokens": gems, "reserved": [[77, 78, 80], [82, 84, 86]][seat]}


def test_passing_is_only_for_those_with_no_move_and_all_passing_ends_the_game():
    assert "only when nothing else" in refused(table(), "pass")
    game = table(stuck(0), stuck(1), market=[[], [], [71, 72, 73, 74]])
    assert game.legal_moves() == ["pass"]
    assert play(game, "pass", "pass").view(0)["result"]["reason"] == "passes"


def test_a_noble_comes_unasked_after_any_kind_of_turn():
    game = play(table({"cards": bonuses(red=4, black=4)}), THREE)
    assert (game.scores, game.view(0)["nobles"]) == ([3, 0], [2, 3])


def test_of_two_nobles_one_is_chosen_now_and_the_other_comes_next_turn():
    game = play(regalia.from_position(two_nobles_in_reach()), "buy 17")
    assert game.legal_moves() == ["noble 3", "noble 5"]
    assert play(game, "noble 5").scores == [3, 0]
    assert play(game, THREE, THREE).scores == [6, 0]


def test_undoing_a_noble_puts_it_back_once():
    game = play(regalia.from_position(two_nobles_in_reach()), "buy 17", "noble 5")
    game.undo()
    assert (game.view(0)["nobles"], game.scores) == ([3, 5, 9], [0, 0])


def test_the_extra_nobles_come_only_when_asked_for():
    def nobles(**options):
        return {
            n
            for seed in range(40)
            for n in regalia.new("splendor", 4, seed, **options).view(0)["nobles"]
        }

    assert (max(nobles()), max(nobles(extra_nobles=True))) == (10, 12)


FIFTEEN = [[78, 82, 86], [90, 76, 52, 58]]


def test_the_round_is_played_out_once_someone_reaches_the_target():
    game = table({"cards": [78, 82, 76], "reserved": [8], "tokens": {"green": 4}}, nobles=[])
    assert not play(game, "buy 8").is_over
    assert (play(game, THREE).winners, game.to_move, game.legal_moves()) == ([0], None, [])
    assert refused(game, THREE) == "the game is over"


def test_a_longer_game_goes_past_fifteen():
    assert not play(table({"cards": FIFTEEN[0]}, options={"target": 21}), THREE, THREE).is_over


def test_a_tie_goes_to_fewer_bought_cards_and_nobles_do_not_count():
    first = {"cards": FIFTEEN[0] + bonuses(white=4, black=5)}
    second = {"cards": [90, 76, *bonuses(blue=4, red=4)], "nobles": [4, 5], "reserved": [50]}
    game = play(table(first, second, {"cards": [52, 58, 64]}, to_move=2), THREE)
    assert (game.scores, game.winners, game.places) == ([15, 15, 9], [1], [2, 1, 3])
    assert game.view(0)["result"]["tie_break"]


def test_level_on_points_and_cards_is_a_shared_win():
    game = play(table({"cards": [*FIFTEEN[0], 5]}, {"cards": FIFTEEN[1]}, to_move=1), THREE)
    assert (game.winners, game.rollouts(2).wins) == ([0, 1], [1, 1])


def test_the_game_is_scored_after_a_hundred_rounds():
    game = play(table(round=100), THREE)
    assert play(game, THREE).view(0)["result"]["reason"] == "round-limit"


def test_a_seed_fixes_each_deck_however_the_game_is_played():
    def deals(*moves):
        game = play(regalia.new("splendor", seed=4), *moves)
        return sorted(move for move in game.history if move.startswith("deal"))

    one, two, three = (f"reserve deck {level}" for level in (1, 2, 3))
    assert deals(one, two, one, three) == deals(three, one, THREE, one, two)


def test_undo_is_fair_only_while_nothing_hidden_was_shown():
    fairness = [play(table(), move).undo_is_fair for move in (THREE, "reserve 1", "reserve deck 1")]
    assert fairness == [True, False, False]
