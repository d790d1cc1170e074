"""Lines, privileges and replenishing."""

from collections import Counter

import pytest

import regalia
from regalia.core.game import aids_of
from tests.duel.tables import BARE, board, buying, listed, privileges, refused, table, tokens
from tests.support.games import play

# With these tokens in the rival's hand, four are left in the bag.
FOUR_IN_THE_BAG = {"tokens": {"white": 1, "blue": 1}}
THREE_RESERVED = {"reserved": [55, 57, 59]}


def filled(game):
    return [event["cell"] for event in game.events(None) if event["type"] == "fill"]


def test_a_game_starts_with_a_full_board_and_one_privilege_for_the_second_player():
    game = regalia.new("splendor-duel", seed=1)
    view = game.view(None)
    assert Counter("".join(view["board"])) == dict.fromkeys("wbgrk", 4) | {"p": 2, "*": 3}
    assert [len(row) for row in view["pyramid"]] == [5, 4, 3]
    assert (view["decks"], view["royals"]) == ([25, 20, 10], [1, 2, 3, 4])
    assert (game.to_move, privileges(game), view["supply"]) == (0, [0, 1], 2)
    assert not any(view["bag"].values())


def test_tokens_are_laid_along_the_spiral():
    events = regalia.new("splendor-duel", seed=1).events(None)
    cells = " ".join(event["cell"] for event in events if event["type"] == "deal-token")
    assert cells == "c3 c4 b4 b3 b2 c2 d2 d3 d4 d5 c5 b5 a5 a4 a3 a2 a1 b1 c1 d1 e1 e2 e3 e4 e5"


def test_a_token_leaves_the_bag_with_odds_by_its_count():
    game = play(table(rival={"tokens": {"white": 1}}, chance="manual"), "replenish")
    kinds = ("blue", "green", "red", "black", "gold")
    assert game.chance_outcomes() == [(f"deal {kind}", 1 / 5) for kind in kinds]
    game = play(table(board=BARE, chance="manual"), "replenish")
    assert dict(game.chance_outcomes())["deal pearl"] == 2 / 25


def test_the_board_has_65_lines_and_a_full_board_of_gems_would_have_145():
    game = table()
    assert Counter(move.count(" ") for move in listed(game, "take")) == {1: 17, 2: 33, 3: 15}
    assert {"take e3", "take d2 e2", "take a1 b2 c3", "take b4 c3 d2"} <= set(game.legal_moves())
    every = [game.move_text(number) for number in range(146)]
    assert Counter(move.count(" ") for move in every if "take" in move) == {1: 25, 2: 72, 3: 48}


@pytest.mark.parametrize(
    ("cells", "code"),
    [
        ("a3 c3", "unknown-move"),
        ("c3 e3", "unknown-move"),
        ("a1 c1", "unknown-move"),
        ("a1 b1 b2", "unknown-move"),
        ("a5 b1", "unknown-move"),
        ("a3 b3", "cell-gold"),
        ("a3 b3 c3", "cell-gold"),
        ("c3 d3 e3", "cell-empty"),
    ],
)
def test_a_line_does_not_skip_bend_wrap_or_cross_gold_or_a_gap(cells, code):
    assert refused(table(), f"take {cells}") == code


def test_a_line_has_no_direction_and_may_be_shorter_than_it_could_be():
    game = play(table(), "take c1 b1")
    assert (game.history, tokens(game)) == (["take b1 c1"], {"white": 2})


def test_only_three_alike_or_both_pearls_give_the_rival_a_privilege_and_only_one():
    gained = {move: privileges(play(table(), move))[1] for move in listed(table(), "take")}
    giving = ["take a1 b1 c1", "take a2 b2 c2", "take b2 c2", "take b2 c2 d2"]
    assert {move: count for move, count in gained.items() if count} == dict.fromkeys(giving, 1)
    outcomes = aids_of(table(), 0, True)["outcomes"]
    warned = sorted(move for move, outcome in outcomes.items() if outcome["gives_privilege"])
    assert warned == ["replenish", *giving]


def test_with_an_empty_supply_a_privilege_comes_from_the_other_player():
    assert privileges(play(table({"privileges": 2}, {"privileges": 1}), "take a1 b1 c1")) == [1, 2]
    assert privileges(play(table({}, {"privileges": 3}), "take a1 b1 c1")) == [0, 3]


def test_tokens_taken_by_privilege_never_give_the_rival_one():
    game = play(table({"privileges": 3}), "privilege b2", "privilege c2", "privilege a1")
    game.play("take b1 c1")
    assert (tokens(game), privileges(game)) == ({"white": 3, "pearl": 2}, [0, 0])


def test_a_privilege_takes_a_gem_or_a_pearl_and_cannot_be_spent_for_nothing():
    game = table({"privileges": 1})
    assert len(listed(game, "privilege")) == 17
    assert (refused(game, "privilege b3"), refused(game, "privilege d3")) == (
        "cell-gold",
        "cell-empty",
    )
    assert refused(table(), "privilege a1") == "no-privilege"
    assert not listed(table({"privileges": 3}, board=board("*....")), "privilege")


def test_a_privilege_gained_in_a_turn_waits_for_the_next():
    game = play(buying(33, board=board("ggg..")), "buy 33")
    assert (game.to_move, privileges(game)) == (1, [1, 0])
    assert listed(play(game, "take a1"), "privilege") == ["privilege b1", "privilege c1"]


def test_replenishing_fills_the_first_empty_cells_of_the_spiral_and_moves_no_token():
    game = table(rival=FOUR_IN_THE_BAG)
    assert aids_of(game, None, False)["refill"] == ["c4", "d3", "d4", "c5"]
    before = "".join(game.view(None)["board"])
    after = "".join(play(game, "replenish").view(None)["board"])
    assert filled(game) == ["c4", "d3", "d4", "c5"]
    assert all(old in (".", new) for old, new in zip(before, after, strict=True))
    assert after[20:22] == ".."


def test_privileges_come_before_replenishing_and_one_just_spent_can_pass_to_the_rival():
    game = play(table({"privileges": 3}, FOUR_IN_THE_BAG), "privilege c3", "replenish")
    assert (filled(game), privileges(game)) == (["c3", "c4", "d3", "d4"], [2, 1])
    assert refused(game, "privilege a1") == "privilege-too-late"


def test_the_player_sees_the_new_tokens_and_then_acts_and_cannot_replenish_twice():
    game = play(table(rival=FOUR_IN_THE_BAG), "replenish")
    assert game.to_move == 0
    assert "take c4" in game.legal_moves() or "gold c4" in game.legal_moves()
    assert refused(game, "replenish") == "bag-empty"


def test_tokens_paid_reach_the_bag_too_late_for_that_turn():
    game = play(buying(4), "replenish", "buy 4")
    assert (game.to_move, game.view(None)["bag"]["blue"]) == (1, 3)


def test_a_player_with_no_action_must_replenish_and_the_rival_gains_a_privilege():
    game = table(THREE_RESERVED | {"privileges": 2}, board=board("*...."))
    assert game.legal_moves() == ["replenish"]
    assert refused(game, "pass") == "cannot-pass"
    assert privileges(play(game, "replenish")) == [2, 1]


def test_a_player_with_any_action_need_not_replenish_and_cannot_pass():
    game = table({"reserved": [55, 57]}, board=board("*...."))
    assert sorted(game.legal_moves()) == ["gold a1", "replenish"]


def test_with_no_action_and_an_empty_bag_the_player_passes_and_returns_tokens():
    mover = THREE_RESERVED | {"tokens": {"white": 4, "blue": 4, "green": 2}, "privileges": 2}
    rival = {"tokens": {"red": 4, "black": 4, "pearl": 2}}
    game = table(mover, rival, offer=[26, 27, 28, 29, 30], board=board("gg***"))
    assert play(game, "privilege a1", "privilege b1").legal_moves() == ["pass"]
    play(game, "pass", "return white", "return blue", "replenish")
    assert (game.to_move, len(filled(game))) == (1, 2)


def test_a_full_hand_forbids_no_line_and_any_tokens_may_go_back_but_only_the_excess():
    game = table({"tokens": {"blue": 4, "green": 4, "gold": 2}}, board=board("wwp.."))
    game.play("take a1 b1 c1")
    kinds = ["blue", "gold", "green", "pearl", "white"]
    assert sorted(game.legal_moves()) == [f"return {kind}" for kind in kinds]
    play(game, "return gold", "return pearl", "return white")
    assert (game.to_move, sum(tokens(game).values())) == (1, 10)


def test_the_limit_waits_for_the_end_of_the_turn():
    mover = {"tokens": {"blue": 4, "green": 4, "red": 2}, "privileges": 1}
    game = play(table(mover, offer=[4], board=board("w....")), "privilege a1")
    assert not listed(game, "return")
    assert play(game, "buy 4").to_move == 1
